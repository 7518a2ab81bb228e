// The peer's game: any player sets a number. The server decides, as Tallymate's does.
const { ActivePlayers } = require("boardgame.io/core");

module.exports = {
  name: "counter",
  setup: () => ({ count: 0 }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { move: { move: ({ G }) => void (G.count += 1), client: false } },
};
