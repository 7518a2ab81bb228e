// A player's cards in Commotion's `screen` mode. The table judges; this only moves them.

import { call } from "../calls.js";
import { tableNow } from "../clock.js";
import { openSocket, overSocket } from "../command_socket.js";
import { lineOf, send, showing } from "../commands.js";
import { returnToPlay } from "../tabs.js";
import { words } from "../wording.js";

const NEWS_MS = 2500;
const GO_SHOWN_MS = 600;
const SETTLE_MS = 400; // after the reply, for the page's update to arrive

const region = document.getElementById("hand");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const inFlight = new WeakSet();
let holding = region.hasChildNodes();
let sending = Promise.resolve();
let newsTimer = null;
let countdownTimer = null;

/** One at a time, so that a quick 2 then 3 cannot arrive as 3 then 2. */
function sendInTurn(verb, ...rest) {
  const line = lineOf(verb, region.querySelector(".hand").dataset.name, ...rest);
  const seen = showing();
  sending = sending.then(() => send(line, { seen, quiet: true, shortCut: overSocket }));
  return sending;
}

function tell(text) {
  const news = document.getElementById("hand-news");
  if (!news) return;
  news.textContent = text;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (news.textContent = ""), NEWS_MS);
}

function refuse({ error }) {
  tell(error.message);
  call("refused");
}

// Script animations, since an update of the page would wipe a class.
function lift(face) {
  const away = calm.matches ? { opacity: 0.4 } : { translate: "0 -45%", opacity: 0.7 };
  return face.animate([away], { duration: calm.matches ? 0 : 70, fill: "forwards" });
}

function bounceBack(face) {
  if (calm.matches) return;
  const path = ["0 -45%", "0 8%", "0 -6%", "0 0"];
  face.animate({ translate: path }, { duration: 260, easing: "ease-out" });
}

async function lay(button) {
  const { card, slot } = button.dataset;
  // The rules take a front card before the same Playmaker, so that is the one to move.
  const face = (slot ? button : region.querySelector(`[data-card="${card}"]`)).firstElementChild;
  if (inFlight.has(face)) return;
  inFlight.add(face);
  const lifted = lift(face);
  const settle = () => {
    lifted.cancel();
    inFlight.delete(face);
  };
  const reply = await sendInTurn("lay", card, ...(slot ? [`slot=${slot}`] : []));
  // A card that landed is replaced by the update, unless its twin takes its place.
  if (reply.ok) return setTimeout(settle, SETTLE_MS);
  settle();
  bounceBack(face);
  refuse(reply);
}

/** A move would end the countdown for everyone, so an eager finger sends none. */
function isCountingDown() {
  const now = tableNow();
  return now !== null && now < Number(document.getElementById("countdown")?.dataset.goAt);
}

async function press(button) {
  if (isCountingDown()) return refuse({ error: { message: words("too_soon") } });
  if (button.dataset.card) return lay(button);
  const pressed = button.animate([{ opacity: 0.6 }], { duration: 0, fill: "forwards" });
  const reply = await sendInTurn(button.id);
  pressed.cancel();
  if (!reply.ok) refuse(reply);
}

// A card goes as the finger lands. Out ends the round and changes the page, so it takes a whole tap.
region.addEventListener("pointerdown", ({ target, button }) => {
  const slot = target.closest(".slot:enabled");
  if (slot && button === 0) press(slot);
});
region.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button:enabled");
  const byKeyboard = detail === 0;
  if (button && (button.id === "out" || byKeyboard)) press(button);
});

function countDown() {
  clearTimeout(countdownTimer);
  const shown = document.getElementById("countdown");
  if (!shown) return;
  const now = tableNow();
  const left = now === null ? null : shown.dataset.goAt - now;
  const running = left !== null && left > -GO_SHOWN_MS;
  const text = !running ? "" : left > 0 ? String(Math.ceil(left / 1000)) : words("countdown_go");
  if (shown.textContent !== text) {
    shown.textContent = text;
    shown.classList.toggle("word", left <= 0);
    if (running && left <= 0) call("go");
  }
  if (running || now === null) countdownTimer = setTimeout(countDown, 25);
}

/** The cards come up in front of whatever was being read. */
function followTheRound() {
  const wasHolding = holding;
  holding = region.hasChildNodes();
  if (holding && !wasHolding) returnToPlay();
  if (holding) openSocket();
}

document.addEventListener("table:patched", countDown);
document.addEventListener("table:patched", followTheRound);
