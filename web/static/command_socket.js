// A line kept open for a fast game's moves, which costs the table less than a request for each.
// It is only a short cut: whatever it does not answer in good time is posted.

const PATIENCE_MS = 1500; // a link that died in silence never says so
const REOPEN_AFTER_MS = 3000;

let socket = null;
let openedAt = -Infinity;

export function openSocket() {
  if (socket || document.hidden || performance.now() - openedAt < REOPEN_AFTER_MS) return;
  openedAt = performance.now();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/commands`);
  socket.onclose = ({ target }) => target === socket && (socket = null);
}

function closeSocket() {
  socket?.close();
  socket = null;
}

/** Resolves to the reply, or to null. Give it one command at a time. */
export function overSocket(body) {
  openSocket();
  if (socket?.readyState !== WebSocket.OPEN) return null;
  const used = socket;
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const finish = (reply) => {
      waiting.abort();
      clearTimeout(timer);
      // Or its late reply would be taken for the next command's.
      if (!reply && used === socket) closeSocket();
      resolve(reply);
    };
    const timer = setTimeout(finish, PATIENCE_MS, null);
    used.addEventListener("message", ({ data }) => finish(JSON.parse(data)), { signal: waiting.signal });
    used.addEventListener("close", () => finish(null), { signal: waiting.signal });
    used.send(JSON.stringify(body));
  });
}

document.addEventListener("visibilitychange", () => document.hidden && closeSocket());
