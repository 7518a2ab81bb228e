// The pad editor. The form is all the state there is: the table draws it again after each change.

import { post, report } from "../commands.js";
import { ask, clearToasts } from "../messages.js";
import { morph } from "../morph.js";
import { words } from "../wording.js";

const PAUSE_MS = 200;
const STORAGE_KEY = `pad draft ${location.search}`;

const form = document.getElementById("editor");
const restored = document.getElementById("restored");
let changes = 0;
let timer = null;
let isSaving = false;
let lastRow = 0;

const typed = () => Object.fromEntries(new FormData(form));
const rowsOf = (kind) => form.elements[kind].value.split(" ").filter(Boolean);

/** Resolves to whether the form now shows these fields. */
async function draw(fields = typed()) {
  const asked = ++changes;
  clearTimeout(timer);
  const reply = await post("/api/pads/preview", { fields });
  // Only a reply to the very latest text may touch it.
  if (asked !== changes) return false;
  if (!reply.ok) {
    report(reply);
    return false;
  }
  morph(form, reply.html);
  // A formula follows a label that has changed.
  for (const field of form.querySelectorAll("input, textarea")) {
    if (field.matches("[type=radio], [type=checkbox]")) field.checked = field.defaultChecked;
    else if (field.value !== field.defaultValue) field.value = field.defaultValue;
  }
  return true;
}

function changed() {
  changes += 1;
  localStorage.setItem(STORAGE_KEY, JSON.stringify(typed()));
  clearTimeout(timer);
  timer = setTimeout(draw, PAUSE_MS);
}

function setRows(kind, rows) {
  form.elements[kind].value = rows.join(" ");
  changed();
  return draw();
}

async function addRow(kind) {
  // Never the number of a row that was removed, whose fields may still be in the form.
  const row = (lastRow = Math.max(Date.now(), lastRow + 1));
  if (!(await setRows(kind, [...rowsOf(kind), row]))) return;
  const first = form.querySelector(`[data-key="${row}"] :is(input:not([type=hidden]), textarea)`);
  first?.focus();
  first?.select();
}

async function removeRow({ kind, key }) {
  if (await ask(words("remove_row"))) setRows(kind, rowsOf(kind).filter((row) => row !== key));
}

function raiseRow({ kind, key }) {
  const rows = rowsOf(kind);
  const at = rows.indexOf(key);
  if (at > 0) rows.splice(at - 1, 2, key, rows[at - 1]);
  setRows(kind, rows);
}

function typeInto(field, word) {
  const { length } = field.value;
  const [from, to] = field === document.activeElement ? [field.selectionStart, field.selectionEnd] : [length, length];
  const before = /[^\s(]$/.test(field.value.slice(0, from)) && word !== ")" ? " " : "";
  const after = /^[^\s)]/.test(field.value.slice(to)) && word !== "(" ? " " : "";
  field.setRangeText(before + word + after, from, to, "end");
  changed();
}

function goToVerdict() {
  const fault = document.getElementById("fault");
  const place = fault?.parentElement.querySelector("[aria-invalid], button") ?? document.getElementById("trial");
  place.closest("details")?.setAttribute("open", "");
  fault?.classList.remove("dismissed");
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: "start" });
}

async function save() {
  clearToasts();
  form.elements.tried.value = "on";
  const reply = await post("/api/pads", { fields: typed() });
  if (reply.ok) {
    localStorage.removeItem(STORAGE_KEY);
    sessionStorage.warnings = JSON.stringify(reply.warnings);
    return location.assign(`/pads?${new URLSearchParams({ saved: reply.key })}`);
  }
  if ((await draw()) && form.querySelector("#fault.bad")) goToVerdict();
  else report(reply);
}

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isSaving) return;
  isSaving = true;
  save().finally(() => (isSaving = false));
});
// A phone's Go key would otherwise save a pad that is half made.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});
// A chip leaves the caret where it is, and the keyboard up or down.
form.addEventListener("mousedown", (event) => event.target.closest("[data-types]") && event.preventDefault());
form.addEventListener("click", ({ target }) => {
  if (target.id === "fault") return target.classList.add("dismissed");
  const button = target.closest("button");
  const { types, adds, removes, raises } = button?.dataset ?? {};
  if (types) typeInto(button.closest(".formula").querySelector("textarea"), types);
  else if (adds) addRow(adds);
  else if (removes !== undefined) removeRow(button.closest("[data-kind]").dataset);
  else if (raises !== undefined) raiseRow(button.closest("[data-kind]").dataset);
  else if (button?.id === "verdict") goToVerdict();
});

restored.querySelector("button").onclick = async () => {
  if (!(await ask(words("discard")))) return;
  localStorage.removeItem(STORAGE_KEY);
  location.reload();
};

const unsaved = JSON.parse(localStorage.getItem(STORAGE_KEY));
if (unsaved) {
  form.inert = true;
  restored.hidden = !(await draw(unsaved));
  form.inert = false;
}
