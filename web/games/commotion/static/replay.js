// Plays the last round again, quickly enough to fit between two rounds.

import { words } from "../wording.js";

const LENGTH_MS = 10000;
const LONGEST_WAIT_MS = 500;

const region = document.getElementById("replay");
let timer = null;

function partsOf(replay) {
  const [piles, caption, button, slider, cards] = ["ul", "p", "button", "input", "template"].map((tag) =>
    replay.querySelector(tag),
  );
  return { piles, caption, button, slider, cards: cards.content, plays: JSON.parse(replay.dataset.plays) };
}

function captionOf({ at, name, card }, cards) {
  const { cardName } = cards.querySelector(`[data-card="${card}"]`).dataset;
  return words("replay_caption", { seconds: (at / 1000).toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }), name, card: cardName });
}

/** The Arena after `count` cards. A finished pile keeps its place, so that none of them moves. */
function show({ piles, caption, slider, cards, plays }, count) {
  const tops = [];
  for (const { pile, card } of plays.slice(0, count)) tops[pile] = card;
  while (piles.children.length > tops.length) piles.lastElementChild.remove();
  tops.forEach((card, pile) => {
    const old = piles.children[pile];
    if (old?.dataset.card === card) return;
    const fresh = cards.querySelector(`[data-card="${card}"]`).cloneNode(true);
    old ? old.replaceWith(fresh) : piles.append(fresh);
  });
  const last = plays[count - 1];
  caption.textContent = last ? captionOf(last, cards) : words("replay_go");
  slider.value = count;
  piles.hidden = caption.hidden = slider.hidden = false;
}

function pause({ button }) {
  clearTimeout(timer);
  timer = null;
  button.textContent = words("replay_play");
}

function play(parts, count) {
  show(parts, count);
  const { plays, button } = parts;
  if (count === plays.length || !button.isConnected) return pause(parts);
  button.textContent = words("replay_pause");
  const speed = Math.max(1, plays.at(-1).at / LENGTH_MS);
  const wait = (plays[count].at - (plays[count - 1]?.at ?? 0)) / speed;
  timer = setTimeout(play, Math.min(wait, LONGEST_WAIT_MS), parts, count + 1);
}

region.addEventListener("click", ({ target }) => {
  if (!target.matches(".replay button")) return;
  const parts = partsOf(target.closest(".replay"));
  if (timer === null) play(parts, Number(parts.slider.value) % parts.plays.length);
  else pause(parts);
});

region.addEventListener("input", ({ target }) => {
  const parts = partsOf(target.closest(".replay"));
  pause(parts);
  show(parts, Number(target.value));
});
