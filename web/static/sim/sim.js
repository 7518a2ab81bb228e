// The device's buttons, reader and faults. All of them go to the emulated chips, never the game.

import { post, report } from "../commands.js";
import { buzz } from "./buzzer.js";

const LOOK_EVERY_MS = 100;
const CLICK_MS = 200; // a shorter press is sent whole, so that a slow link cannot make it a hold
const TAP_SHOWN_MS = 450;

const oled = document.getElementById("oled");
const laid = Object.assign(document.createElement("div"), { className: "laid", inert: true });
document.getElementById("reader").append(laid);

let queue = Promise.resolve();
let picture = null;
const resting = new Map(); // the button of each tag that is left on the reader, by UID
const fingers = new Map(); // the timer of each button that is down; null once its pin is down too

function show(state) {
  if (state.oled !== picture && oled.complete) {
    picture = state.oled;
    oled.src = `/api/sim/oled.png?${picture}`;
  }
  buzz(state);
  for (const button of document.querySelectorAll("[data-part]")) {
    button.ariaPressed = state.faults[button.dataset.part] === button.value;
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

/** One at a time, so that inputs reach the pins in the order they were made. */
function work(route, body) {
  queue = queue.then(async () => {
    const reply = await post(`/api/sim/${route}`, body);
    (reply.ok ? show : report)(reply);
  });
}

function push(element) {
  if (fingers.has(element)) return;
  element.classList.add("down");
  const stay = () => {
    fingers.set(element, null);
    work("button", { button: element.dataset.button, move: "push" });
  };
  fingers.set(element, setTimeout(stay, CLICK_MS));
}

function release(element) {
  if (!fingers.has(element)) return;
  const timer = fingers.get(element);
  clearTimeout(timer);
  fingers.delete(element);
  element.classList.remove("down");
  work("button", { button: element.dataset.button, move: timer === null ? "release" : null });
}

function uidOf({ dataset: { uid, fresh, bytes } }) {
  if (uid) return uid;
  const random = [...crypto.getRandomValues(new Uint8Array(bytes - 1))];
  return fresh + random.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function drawReader(...passing) {
  laid.replaceChildren(...[...resting.values(), ...passing].map((each) => each.cloneNode(true)));
}

function present(element) {
  if (document.getElementById("leave").checked) {
    const [down] = [...resting].find(([, each]) => each === element) ?? [];
    down ? resting.delete(down) : resting.set(uidOf(element), element);
    work("cards", { uids: [...resting.keys()] });
    drawReader();
  } else {
    work("tap", { uid: uidOf(element) });
    drawReader(element);
    setTimeout(drawReader, TAP_SHOWN_MS);
  }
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

document.addEventListener("click", ({ target, detail: clicks }) => {
  const element = target.closest("button");
  if (!element) return;
  const { button, part, uid, fresh } = element.dataset;
  if (clicks) element.blur(); // so that Enter and Space go back to OK and Action
  if (uid || fresh) present(element);
  else if (part) work("fault", { part, fault: element.value });
  else if (button && !clicks) work("button", { button }); // as a screen reader presses it
});

document.addEventListener("change", ({ target }) => {
  if (target.id !== "leave" || target.checked) return;
  resting.clear();
  work("cards", { uids: [] });
  drawReader();
});

look();
