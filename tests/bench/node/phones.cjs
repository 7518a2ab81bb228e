// Twelve phones for each server, in one process. Servers take turns in blocks, so that a noisy
// moment falls on all alike. Reads a plan on standard input; prints, for each server,
// each command's time and the mean CPU of a command, in ms, and the mean resident MiB.
const fs = require("node:fs");
const http = require("node:http");
const { once } = require("node:events");
const { text: readText } = require("node:stream/consumers");
const { setTimeout: pause } = require("node:timers/promises");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const WebSocket = require("ws"); // the peer's phones use it too

const PHONES = 12;
const SEATS = 10;
const BLOCK = 50; // shorter turns are steadier, but they favour Tallymate by about 3%
// The peer's store rewrites a match's whole log with each move, so it gets new matches to be fair.
const MATCH = 200;

// Resolves `reached(n)` once every phone holds change n, or the only phone that it concerns.
function progress() {
  const held = Array(PHONES).fill(-1);
  let check = () => {};
  return {
    held,
    hold(phone, number) {
      held[phone] = number;
      check();
    },
    reached: (number, only) =>
      new Promise((resolve) => {
        check = () => (held[only] ?? Math.min(...held)) >= number && resolve(performance.now());
        check();
      }),
  };
}

async function boardgame({ url, game: name }, matchID) {
  const phones = progress();
  const clients = [];
  for (let phone = 0; phone < PHONES; phone++) {
    const multiplayer = SocketIO({ server: url, socketOpts: { transports: ["websocket"] } });
    const game = require(`./${name}.cjs`);
    const playerID = phone < SEATS ? `${phone}` : undefined;
    const client = Client({ game, numPlayers: SEATS, playerID, matchID, multiplayer, debug: false });
    await new Promise((resolve) => {
      client.subscribe((state) => state && resolve(phones.hold(phone, state.G.count)));
      client.start();
    });
    clients.push(client);
  }
  const leave = () => clients.forEach((client) => client.stop());
  return { phones, leave, send: async (step) => clients[step % SEATS].moves.move() };
}

// Each gives a function that sends a command's JSON and resolves to the reply's.
const posting = (url, signed) => async (body) => {
  const headers = { ...signed, "Content-Type": "application/json", Prefer: "return=minimal" };
  const request = http.request(`${url}/api/commands`, { method: "POST", headers }).end(body);
  const [response] = await once(request, "response");
  return readText(response);
};

async function overSocket(url, headers) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/commands`, { headers });
  await once(socket, "open");
  return async (body) => {
    socket.send(body);
    return (await once(socket, "message"))[0];
  };
}

async function streaming({ url, stream, tokens, commands, languages, sockets }) {
  const phones = progress();
  const senders = [];
  for (const [phone, token] of tokens.entries()) {
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      "Accept-Language": languages[phone % languages.length],
    };
    senders.push(await (sockets && token ? overSocket : posting)(url, headers));
    const [response] = await once(http.get(url + stream, { headers }), "response");
    let pending = "";
    response.setEncoding("utf8").on("data", (text) => {
      const events = (pending + text).split("\n\n");
      pending = events.pop();
      for (const event of events) {
        const { seq } = JSON.parse(event.slice(event.indexOf("data: ") + 6));
        if (seq !== undefined) phones.hold(phone, seq);
      }
    });
  }
  await phones.reached(0);
  async function send(step) {
    const [token, line] = commands[step % commands.length];
    const phone = tokens.indexOf(token);
    const reply = await senders[phone](JSON.stringify({ line, id: `${process.pid}/${step}`, seen: phones.held[phone] }));
    if (!JSON.parse(reply).ok) throw new Error(`${line}: ${reply}`);
  }
  // A flip changes only the page of the seat that made it.
  function only(step) {
    const [token, line] = commands[step % commands.length];
    return stream.includes("live") && line.startsWith("flip") ? tokens.indexOf(token) : undefined;
  }
  return { phones, send, only };
}

function cpuMs(pid) {
  const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  return 10 * (Number(user) + Number(system));
}

const residentMib = (pid) => fs.readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1] / 1024;

async function main({ servers, steps, warmUp, pauseMs }) {
  for (const server of servers) {
    Object.assign(server, server.stream && (await streaming(server)), { times: [], cpu: 0, memory: 0 });
  }
  for (let first = 0; first < warmUp + steps; first += BLOCK) {
    for (const server of servers) {
      if (!server.stream && first % MATCH === 0) {
        server.leave?.();
        Object.assign(server, await boardgame(server, `from-${first}`));
        await pause(500);
      }
      const { phones, send, only, times, pid } = server;
      const before = cpuMs(pid);
      for (let step = first; step < first + BLOCK; step++) {
        const arrival = phones.reached(Math.max(...phones.held) + 1, only?.(step));
        const sent = performance.now();
        const [arrived] = await Promise.all([arrival, send(step)]);
        if (step >= warmUp) times.push(arrived - sent);
        if (pauseMs) await pause(pauseMs);
      }
      if (first < warmUp) continue;
      server.cpu += (cpuMs(pid) - before) / steps;
      server.memory += (residentMib(pid) * BLOCK) / steps;
    }
  }
  const figures = servers.map(({ times, cpu, memory }) => ({ times, cpu, memory }));
  process.stdout.write(JSON.stringify(figures), () => process.exit(0));
}

main(JSON.parse(fs.readFileSync(0, "utf8")));
