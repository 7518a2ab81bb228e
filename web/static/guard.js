// A tap means what was under the finger. A control ignores taps for half a second after it appears,
// moves or changes its meaning, whoever caused that, and after it was itself pressed.
//
//   data-means      on a control, its meaning in place of its label; round controls, more of theirs
//   data-repeats    it may be pressed again at once, as a digit may
//   data-unguarded  it and all inside it are raced for, and take every tap

import { topDialog } from "./drawers.js";

const SETTLE_MS = 500;
const JITTER_PX = 6;
// A dialog counts, since a tap on the dimmed page round it closes it.
const CONTROLS = "button, a[href], summary, input:is([type=radio], [type=checkbox]), dialog";
const MARK = "aria-disabled";

const changedAt = new WeakMap();
let looks = new Map();
let press = null; // the pointerdown or keydown that the next click comes from

const isUnsettled = (control, at) => at < (changedAt.get(control) ?? -Infinity) + SETTLE_MS;

function unmarkOnceSettled(control) {
  const left = changedAt.get(control) + SETTLE_MS - performance.now();
  if (left > 0) setTimeout(unmarkOnceSettled, left, control);
  else control.removeAttribute(MARK);
}

/** For a change of meaning that the control itself does not show. */
export function unsettle(control) {
  changedAt.set(control, performance.now());
  if (control.matches(`dialog, [${MARK}]`)) return;
  control.setAttribute(MARK, "true");
  unmarkOnceSettled(control);
}

function meaningOf(control) {
  if (control.matches("dialog")) return "";
  const label = control.dataset.means ?? control.getAttribute("aria-label") ?? control.textContent;
  const { words, confirm } = (control.form ?? control).dataset;
  const subject = control.parentElement.closest("[data-means]")?.dataset.means;
  return [label, control.name, control.value, control.href, words, confirm, subject].join("\n");
}

// From the layout, which neither scrolling nor an animation changes.
function middleOf(control) {
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let box = control; box; box = box.offsetParent) [x, y] = [x + box.offsetLeft, y + box.offsetTop];
  return { x, y };
}

function canBeTapped(control) {
  const isFolded = control.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *");
  return control.offsetWidth > 0 && !isFolded && !control.matches(":disabled") && !control.closest("[data-unguarded]");
}

function survey() {
  const [before, dialog] = [looks, topDialog()];
  looks = new Map();
  const controls = dialog ? [dialog, ...dialog.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
  for (const control of controls.filter(canBeTapped)) {
    const [old, look] = [before.get(control), { meaning: meaningOf(control), ...middleOf(control) }];
    const isSame = old?.meaning === look.meaning && Math.hypot(old.x - look.x, old.y - look.y) <= JITTER_PX;
    looks.set(control, isSame ? old : look);
  }
  for (const [control, look] of looks) if (look !== before.get(control)) unsettle(control);
}

function judge(event) {
  const control = event.target.closest(CONTROLS);
  const isTap = event.isTrusted && press?.type !== "keydown";
  if (!isTap || !control || control.closest("[data-unguarded]")) return;
  if (control.matches("dialog") && control !== event.target) return;
  // From when the finger landed, so that a change under a resting finger counts too.
  if (isUnsettled(control, press?.timeStamp ?? event.timeStamp)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (!("repeats" in control.dataset)) {
    unsettle(control);
  }
}

new MutationObserver((changes) => changes.some((each) => each.attributeName !== MARK) && survey()).observe(
  document.body,
  { subtree: true, childList: true, attributes: true, characterData: true },
);
for (const type of ["change", "resize", "load"]) addEventListener(type, survey);
for (const type of ["pointerdown", "keydown"]) addEventListener(type, ({ timeStamp }) => (press = { type, timeStamp }), true);
addEventListener("click", judge, true);
// A screen reader's click has no press of its own. A label's comes in two parts, hence the wait.
addEventListener("click", ({ isTrusted }) => {
  const spent = press;
  if (isTrusted) setTimeout(() => press === spent && (press = null));
}, true);
survey();
