// The keypad of web/live/keypad.py. A row is saved as soon as it is whole.

import { showing } from "./commands.js";
import { topDialog } from "./drawers.js";
import { allSaved, cellsOf, isUnsaved, onTheirWay, rowOf, save, shownIn, takeUp, typed } from "./entries.js";
import { sendPart } from "./forms.js";
import { unsettle } from "./guard.js";
import { clearToasts, toast } from "./messages.js";
import { returnToPlay } from "./tabs.js";
import { words } from "./wording.js";

const region = document.getElementById("counts");
let board = null;
let cursor = null; // the cell that takes the next digit
let isBegun = false; // whether that digit adds to the cell's number, or replaces it
let justLeft = null; // the cell that Delete goes back to
let hasMovedItself = false; // so an OK now is for the number just typed
let drawn = "";

const isEmpty = (cell) => shownIn(cell) === "";
const countsAtOnce = () => "atOnce" in board.dataset;
const figures = () => [...region.querySelectorAll("td > b, td > button > b")].map((each) => each.textContent).join();

function draw() {
  for (const cell of cellsOf(region)) {
    cell.querySelector("b").textContent = shownIn(cell).replace("-", "−");
    cell.setAttribute("aria-current", cell === cursor);
    cell.classList.toggle("begun", cell === cursor && isBegun);
    cell.classList.toggle("changed", isUnsaved(cell));
  }
  drawn = figures();
}

function moveTo(cell) {
  const left = cursor?.isConnected && rowOf(cursor);
  if (cell && rowOf(cell) !== left) takeUp(rowOf(cell));
  [cursor, isBegun, justLeft, hasMovedItself] = [cell ?? null, false, null, false];
  cursor?.scrollIntoView({ block: "nearest" });
  if (left && !countsAtOnce()) save(left, (each) => each === cursor && isBegun).then(draw);
}

/** To the rest of the row, and then to whatever is still missing. */
function moveOn() {
  if (!cursor) return;
  const [cells, done] = [cellsOf(region), cursor];
  const [later, earlier] = [cells.slice(cells.indexOf(done) + 1), cells.slice(0, cells.indexOf(done))];
  moveTo(later.find((cell) => rowOf(cell) === rowOf(done)) ?? [...later, ...earlier].find(isEmpty));
  justLeft = done;
}

const isLastToAdd = () => countsAtOnce() && cursor === cellsOf(region).at(-1);

async function add() {
  const cells = cellsOf(region);
  const unfinished = cells.find((cell) => !/\d/.test(shownIn(cell)));
  if (unfinished) return moveTo(unfinished);
  await save(rowOf(cells[0]), () => false);
  draw();
}

function write(text) {
  typed.set(cursor, text);
  [isBegun, justLeft, hasMovedItself] = [true, null, false];
}

function enter(digit) {
  const text = (isBegun ? shownIn(cursor) : "") + digit;
  const { least, most } = cursor.dataset;
  const [size, largest] = [Math.abs(text), text.startsWith("-") ? -least : Number(most)];
  if (size > largest) return toast(words("out_of_range", { label: cursor.firstChild.textContent, least, most }), "bad");
  write(String(Number(text)));
  const mayGetItsSign = least < 0 && !text.startsWith("-");
  if ((size > 0 && (size * 10 <= largest || mayGetItsSign)) || isLastToAdd()) return;
  moveOn();
  hasMovedItself = true;
}

/** It never skips an empty cell, or every later number would land one place out. */
function confirm() {
  if (isLastToAdd() && !hasMovedItself) return add();
  if (!hasMovedItself && cursor && !isEmpty(cursor)) moveOn();
  hasMovedItself = false;
}

function erase() {
  if (justLeft?.isConnected) moveTo(justLeft);
  if (!cursor) return;
  if (!isEmpty(cursor)) return write(shownIn(cursor).slice(0, -1));
  typed.delete(cursor);
  isBegun = false;
}

function changeSign() {
  const text = isBegun ? shownIn(cursor) : "";
  write(text.startsWith("-") ? text.slice(1) : `-${text}`);
}

async function score(key) {
  clearToasts();
  moveTo(cursor);
  const pressedFor = drawn;
  await allSaved();
  const unsaved = cellsOf(region).find(isUnsaved);
  if (unsaved) {
    moveTo(unsaved);
    toast(words("count_unsaved", { name: rowOf(unsaved).dataset.name }), "bad");
  } else if (key.isConnected && figures() !== pressedFor) {
    toast(words("counts_changed"), "warn");
  } else if (key.isConnected) {
    await sendPart(key, showing());
  }
  draw();
}

function press(key) {
  if (key.matches("[data-saved]")) moveTo(key);
  else if (key.matches(".score")) (countsAtOnce() ? add : score)(key);
  else if (key.matches(".erase")) erase();
  else if (key.matches(".ok")) confirm();
  else if (!cursor) toast(words("touch_a_number"), "warn");
  else if (key.matches(".sign")) changeSign();
  else enter(key.dataset.digit);
  draw();
}

/** What was typed for a row that has gone must not turn up in another round or game. */
function forgetWhatHasGone() {
  const gone = [...typed.keys()].filter((cell) => !cell.isConnected);
  const lost = gone.find((cell) => isUnsaved(cell) && !isEmpty(cell) && !onTheirWay.has(rowOf(cell)));
  if (lost && !board?.isConnected) toast(words("count_too_late", { name: rowOf(lost).dataset.name }), "warn");
  gone.forEach((cell) => typed.delete(cell));
}

function follow() {
  forgetWhatHasGone();
  const before = drawn;
  board = region.firstElementChild;
  const missing = cellsOf(region).find(isEmpty);
  if (cursor ? !cursor.isConnected : missing) moveTo(missing);
  draw();
  const key = region.querySelector(".score");
  // This phone's own saves change no figure, so someone else has changed what Score would score.
  if (key && drawn !== before) unsettle(key);
}

region.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-saved], .keypad > button");
  if (key) press(key);
});

document.addEventListener("keydown", (event) => {
  const keys = { Backspace: ".erase", Enter: ".ok", "-": ".sign" };
  const selector = /^\d$/.test(event.key) ? `[data-digit="${event.key}"]` : keys[event.key];
  const key = selector && region.querySelector(selector);
  const isForAnother = event.key === "Enter" && !isBegun && !hasMovedItself;
  if (!key?.offsetWidth || key.matches(":disabled") || topDialog() || isForAnother) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(key);
});

// A move that is worth a question, such as ending the game, would drop what is typed.
document.addEventListener("submit", (event) => {
  const unsaved = "confirm" in event.target.dataset && cellsOf(region).find((cell) => isUnsaved(cell) && !isEmpty(cell));
  if (!unsaved) return;
  event.preventDefault();
  returnToPlay();
  toast(words("count_unsaved", { name: rowOf(unsaved).dataset.name }), "bad");
}, true);

document.addEventListener("table:patched", follow);
follow();
