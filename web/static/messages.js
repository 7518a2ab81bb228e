// Telling the person something, and asking them.

import { words } from "./wording.js";

const toasts = document.getElementById("toasts");
const dialog = document.getElementById("ask");
const SHOWN_MS = { good: 4000, warn: 12000, bad: 12000 };

function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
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
  toasts.append(shown);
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
