// The peer on Commotion's work: ten hidden hands of 52 cards, and a flip of three.
const { ActivePlayers } = require("boardgame.io/core");

const COLOURS = ["red", "blue", "yellow", "green"];
const DECK = COLOURS.flatMap((colour) => [
  "start",
  "stop",
  ...Array.from({ length: 11 }, (_, index) => `${colour}-${index + 2}`),
]);

const dealt = (cards) => ({
  front: cards.slice(0, 5),
  feeders: cards.slice(5, 18),
  faceDown: cards.slice(18),
  faceUp: [],
});

function flip({ G, playerID }) {
  const hand = G.hands[playerID];
  if (!hand.faceDown.length) [hand.faceDown, hand.faceUp] = [hand.faceUp.reverse(), []];
  hand.faceUp.unshift(...hand.faceDown.splice(0, 3).reverse());
  G.count += 1;
}

function seen({ front, feeders, faceDown, faceUp }, isOwn) {
  const open = { front, feeders: feeders.length };
  return isOwn ? { ...open, playmaker: faceUp[0], faceDown: faceDown.length, faceUp: faceUp.length } : open;
}

module.exports = {
  name: "hands",
  disableUndo: true, // or it would store every earlier state with each new one
  setup: ({ ctx, random }) => ({ count: 0, hands: ctx.playOrder.map(() => dealt(random.Shuffle(DECK))) }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { move: { move: flip, client: false } },
  playerView: ({ G, playerID }) => ({
    count: G.count,
    hands: G.hands.map((hand, seat) => seen(hand, `${seat}` === playerID)),
  }),
};
