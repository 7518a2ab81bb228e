// Sends any form that carries an offer's words, or holds several parts that do.
//
//   data-words    the words, with { name } for each blank; on the form, or on parts sent in order
//                 (a button that is a part goes only if it was pressed)
//   data-if-changed  on a part: skip it unless one of its inputs was changed
//   data-confirm  a question to ask first
//   data-question the same, as { text, labels }, when it names the answers to blanks
//   data-preview  show what the command would do first
//   data-check    a question to ask first, only if the command would be warned of
//   data-post     instead of a command, POST the fields as JSON to this path
//   data-then     afterwards: "reload", or a path to go to

import { lineOf, post, report, send, showing } from "./commands.js";
import "./names.js";
import { ask, clearToasts, toast } from "./messages.js";
import { words } from "./wording.js";

// A command is judged against what its sender was looking at when they began it.
const begunAt = new WeakMap();
let pressedAt = null;
const busy = new WeakSet();

function valuesOf(part, name, submitter) {
  if (submitter?.name === name) return [submitter.value];
  return [...part.querySelectorAll("input, select, textarea")]
    .filter((input) => input.name === name && !input.disabled)
    .filter((input) => input.checked || !["radio", "checkbox"].includes(input.type))
    .map((input) => input.value);
}

/** The line that a form, or a part of one, would send as it stands. */
export function lineFor(part, submitter) {
  const filled = JSON.parse(part.dataset.words).flatMap((word) => {
    if (typeof word === "string") return [word];
    const values = valuesOf(part, word.name, submitter);
    if (word.optional && !values.join("")) return [];
    return word.keyed ? [`${word.name}=${values.join(",")}`] : values;
  });
  const options = [...part.querySelectorAll("[data-option]")].filter((input) => input.value);
  return lineOf(...filled, ...options.map((input) => `${input.dataset.option}=${input.value}`));
}

function isWanted(part, submitter) {
  if (part.matches("button")) return part === submitter;
  const inputs = [...part.querySelectorAll("input")];
  return !("ifChanged" in part.dataset) || inputs.some((input) => input.value !== input.defaultValue);
}

function miscount(form) {
  for (const group of form.querySelectorAll("[data-most]")) {
    const { least, most } = group.dataset;
    const count = group.querySelectorAll("input[name]:checked, input[type=hidden]").length;
    if (count < least || count > most) {
      const label = group.querySelector("legend").textContent;
      return words(least === most ? "pick_exactly" : "pick_between", { label, least, most });
    }
  }
  return null;
}

/** A part's question, naming the answers that it would send. */
function questionOf(part, submitter) {
  if (!part.dataset.question) return part.dataset.confirm;
  const { text, labels } = JSON.parse(part.dataset.question);
  const named = (name) => valuesOf(part, name, submitter).map((value) => new Map(Object.entries(labels[name])).get(value) ?? value).join(", ");
  if (!Object.keys(labels).every(named)) return part.dataset.confirm;
  // Isolated, so that right-to-left names keep their order.
  return text.replace(/\{(\w+)\}/g, (whole, name) => (labels[name] ? named(name).replace(/.*[\u0590-\u08ff].*/, "\u2068$&\u2069") : whole));
}

/** The warnings that it shows are added to `warned`. */
async function isAgreed(form, line, seen, warned = [], confirm = form.dataset.confirm) {
  const { check, preview } = form.dataset;
  if (preview === undefined && !check) return !confirm || ask(confirm);
  const reply = await send(`preview ${line}`, { seen, quiet: true });
  if (!reply.ok) {
    report(reply);
    return false;
  }
  if (check && !reply.warnings.length) return true;
  clearToasts();
  warned.push(...reply.warnings);
  return check ? ask(check, [], reply.warnings) : ask(confirm ?? words("go_ahead"), reply.said, reply.warnings);
}

/** Resolves to the last reply, or to null if nothing was sent. */
async function deliver(form, submitter, seen) {
  if (form.dataset.post) {
    const body = Object.fromEntries(new FormData(form));
    if (submitter?.name) body[submitter.name] = submitter.value;
    if (!(await isAgreed(form))) return null;
    const reply = await post(form.dataset.post, body);
    report(reply);
    return reply;
  }
  const parts = form.dataset.words ? [form] : [...form.querySelectorAll("[data-words]")];
  const steps = parts.filter((part) => isWanted(part, submitter)).map((part) => [part, lineFor(part, submitter), questionOf(part, submitter)]);
  let reply = null;
  const warned = [];
  for (const [part, line, question] of steps) {
    if (!(await isAgreed(part, line, seen, warned, question))) break;
    reply = await send(line, { seen, quiet: true });
    report({ ...reply, warnings: reply.warnings?.filter((warning) => !warned.includes(warning)) });
    if (!reply.ok) break;
  }
  return reply;
}

function finish(form, reply) {
  const { then } = form.dataset;
  form.dispatchEvent(new CustomEvent("table:sent", { bubbles: true, detail: reply }));
  if (then) {
    sessionStorage.warnings = JSON.stringify(reply.warnings ?? []);
    if (then === "reload") location.reload();
    else location.assign(then);
    return;
  }
  form.reset();
  form.closest("details.offer")?.removeAttribute("open");
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-words], [data-post]") && !form.querySelector("[data-words]")) return;
  event.preventDefault();
  if (busy.has(form)) return;
  clearToasts();
  // Put a phone's keyboard away, or it would cover the answer.
  if (matchMedia("(pointer: coarse)").matches && document.activeElement.matches("input")) document.activeElement.blur();
  const problem = miscount(form);
  if (problem) return toast(problem, "bad");
  const seen = begunAt.get(form) ?? pressedAt ?? showing();
  begunAt.delete(form);
  busy.add(form);
  const reply = await deliver(form, event.submitter, seen).finally(() => busy.delete(form));
  if (reply?.ok) finish(form, reply);
});

document.addEventListener("input", ({ target: { form } }) => {
  if (form && !begunAt.has(form)) begunAt.set(form, showing());
});
document.addEventListener("reset", ({ target }) => begunAt.delete(target));
document.addEventListener("pointerdown", () => (pressedAt = showing()));
document.addEventListener("keydown", () => (pressedAt = null));

document.addEventListener("focusin", ({ target }) => {
  if (target.type === "number") target.select();
});

document.addEventListener("click", (event) => {
  const { target } = event;
  // The second half of a double tap on Go would land on the Stop that has taken its place.
  if (event.detail > 1 && target.matches(".primary")) event.preventDefault();
  const step = target.closest("[data-step]");
  if (step) {
    const input = step.parentElement.querySelector("input");
    input.stepUp(Number(step.dataset.step));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (target.dataset.fills) target.form.elements[target.dataset.fills].value = target.value;
  // A form that unfolds below the screen's edge would look as if nothing had happened.
  const fold = target.closest(".fold > summary")?.parentElement;
  if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  if (!target.closest(".menu")) document.querySelector(".menu").open = false;
});

// What the table warned of just before this page was opened.
report({ ok: true, warnings: JSON.parse(sessionStorage.warnings ?? "[]") });
sessionStorage.removeItem("warnings");
