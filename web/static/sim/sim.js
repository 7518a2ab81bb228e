// The device's buttons, knob, number pad and faults. All of them go to the emulated chips, never the game.

import { post, report } from "../commands.js";
import { buzz } from "./buzzer.js";
import { choose, clearReaders, present, showReaders } from "./readers.js";

const LOOK_EVERY_MS = 100;
const CLICK_MS = 200; // a shorter press is sent whole, so that a slow link cannot make it a hold
const DETENT_DEGREES = 18;

const oled = document.getElementById("oled");
const knob = document.getElementById("knob");

let queue = Promise.resolve();
let picture = null;
let knobAngle = 0;
const fingers = new Map(); // the timer of each button that is down; null once its pin is down too

function show(state) {
  if (state.oled !== picture && oled.complete) {
    picture = state.oled;
    oled.src = `/api/sim/oled.png?${picture}`;
  }
  buzz(state);
  showReaders(state.readers);
  for (const button of document.querySelectorAll("[data-part]")) {
    const { part, number } = button.dataset;
    button.ariaPressed = (part === "reader" ? state.readers[number - 1]?.fault : state.faults[part]) === button.value;
  }
}

async function look() {
  if (!document.hidden) {
    const state = await fetch("/api/sim/state").then((response) => response.json()).catch(() => ({}));
    if (state.ok) show(state);
    else await new Promise((resolve) => setTimeout(resolve, 10 * LOOK_EVERY_MS));
  }
  setTimeout(look, LOOK_EVERY_MS);
}

/** One at a time, so that inputs reach the pins in the order they were made. `body` may be a function. */
function work(route, body) {
  queue = queue.then(async () => {
    const reply = await post(`/api/sim/${route}`, typeof body === "function" ? body() : body);
    (reply.ok ? show : report)(reply);
  });
}

function push(element) {
  if (fingers.has(element)) return;
  element.classList.add("down");
  const stay = () => {
    fingers.set(element, null);
    work("button", { finger: true, button: element.dataset.button, move: "push" });
  };
  fingers.set(element, setTimeout(stay, CLICK_MS));
}

function release(element) {
  if (!fingers.has(element)) return;
  const timer = fingers.get(element);
  clearTimeout(timer);
  fingers.delete(element);
  element.classList.remove("down");
  work("button", { finger: true, button: element.dataset.button, move: timer === null ? "release" : null });
}

/** Enter and Space belong to whichever control has the focus. */
function buttonFor({ key, target, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey || target.closest("dialog")) return null;
  const control = ["Enter", " "].includes(key) && target.closest("button, a, summary, input");
  if (control) return control.dataset.button ? control : null;
  return document.querySelector(`[aria-keyshortcuts="${CSS.escape(key === " " ? "Space" : key)}"]`);
}

for (const element of document.querySelectorAll("[data-button]")) {
  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    push(element);
  };
  element.onpointerup = element.onpointercancel = () => release(element);
  element.oncontextmenu = (event) => event.preventDefault();
}

for (const [type, act] of Object.entries({ keydown: push, keyup: release })) {
  document.addEventListener(type, (event) => {
    const element = buttonFor(event);
    if (!element) return;
    event.preventDefault();
    act(element);
  });
}
addEventListener("blur", () => [...fingers.keys()].forEach(release));

function turn(button) {
  knobAngle += { up: DETENT_DEGREES, down: -DETENT_DEGREES }[button] ?? 0;
  knob.style.rotate = `${knobAngle}deg`;
  work("button", { finger: true, button, move: "knob" });
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  // So that Enter and Space go back to OK and Action. A label moves the focus after its click.
  const control = target.closest("label")?.control ?? target.closest("button, summary, input");
  if (clicks && control) setTimeout(() => control.blur());
  const element = target.closest("button");
  if (!element) return;
  const { button, part, number, uid, fresh, reader, keys, detent } = element.dataset;
  if (clicks) element.blur();
  if (uid || fresh) present(element, work);
  else if (reader) choose(element);
  else if (keys) work("keys", { finger: true, device: "numpad", keys: JSON.parse(keys) });
  else if (detent) turn(detent);
  else if (part) work("fault", { part, fault: element.value, reader: Number(number) });
  else if (button && !clicks) work("button", { finger: true, button }); // as a screen reader presses it
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "leave" && !target.checked) clearReaders(work);
});

look();
