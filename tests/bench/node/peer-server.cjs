const { Server, Origins } = require("boardgame.io/server");

Server({ games: [require("./counter.cjs")], origins: [Origins.LOCALHOST] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
