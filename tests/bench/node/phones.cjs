// Twelve phones for each server, in one process. Servers take turns in blocks, so that a noisy
// moment falls on all alike. Reads a plan on standard input; prints, for each server,
// each command's time and the mean CPU of a command, in ms, and the mean resident MiB.
const fs = require("node:fs");
const http = require("node:http");
const { once } = require("node:events");
const { setTimeout: pause } = require("node:timers/promises");
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const PHONES = 12;
const SEATS = 10;
const BLOCK = 50;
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

async function streaming({ url, stream, tokens, commands, languages }) {
  const phones = progress();
  const signed = (token, phone = tokens.indexOf(token)) => ({
    ...(token && { Authorization: `Bearer ${token}` }),
    "Accept-Language": languages[phone % languages.length],
  });
  for (const [phone, token] of tokens.entries()) {
    const [response] = await once(http.get(url + stream, { headers: signed(token, phone) }), "response");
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
    const headers = { ...signed(token), "Content-Type": "application/json", Prefer: "return=minimal" };
    const request = http.request(`${url}/api/commands`, { method: "POST", headers });
    request.end(JSON.stringify({ line, id: `${process.pid}/${step}`, seen: phones.held[tokens.indexOf(token)] }));
    const [response] = await once(request, "response");
    await once(response.resume(), "end");
    if (response.statusCode !== 200) throw new Error(`${line}: ${response.statusCode}`);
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
