// Telling the person something, and asking them.

import { topDialog } from "./drawers.js";
import { words } from "./wording.js";

const toasts = document.getElementById("toasts");
const dialog = document.getElementById("ask");
const SHOWN_MS = { good: 4000, warn: 12000, bad: 12000 };

function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

// A drawer hides the page behind it, so toasts go with whatever is in front.
function keepToastsInSight() {
  const home = topDialog()?.querySelector("[data-toasts]") ?? document.querySelector("[data-toasts]:not(dialog *)");
  if (toasts.parentElement !== home) home.append(toasts);
}

export function clearToasts() {
  toasts.replaceChildren();
}

/** `kind` is good, warn or bad. `action` is an optional { label, run }. */
export function toast(text, kind = "good", action = null) {
  const shown = element("div", `notice ${kind}`, "");
  shown.append(element("span", "grow", text));
  if (action) {
    shown.appendChild(element("button", "small", action.label)).onclick = action.run;
  }
  shown.appendChild(element("button", "small", "✕")).setAttribute("aria-label", words("dismiss"));
  shown.onclick = () => shown.remove();
  keepToastsInSight();
  toasts.replaceChildren(...[...toasts.children].filter((each) => each.textContent !== shown.textContent), shown);
  setTimeout(() => shown.remove(), SHOWN_MS[kind]);
}

/** Resolves to whether they said yes. */
export function ask(question, sentences = [], warnings = []) {
  document.getElementById("ask-title").textContent = question;
  document.getElementById("ask-detail").replaceChildren(
    ...sentences.map((text) => element("p", "", text)),
    ...warnings.map((text) => element("p", "notice warn", text)),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

document.addEventListener("table:patched", keepToastsInSight);
document.addEventListener("close", keepToastsInSight, true);
document.addEventListener("drawer:opened", () => {
  clearToasts();
  keepToastsInSight();
});
