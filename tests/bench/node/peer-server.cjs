// Serves one of the peer's games: in memory, or with a folder in its FlatFile store.
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const [game, dir] = process.argv.slice(2);
const db = dir && new FlatFile({ dir, logging: false });

Server({ games: [require(`./${game}.cjs`)], origins: [Origins.LOCALHOST], db })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
