// Sends any form that carries an offer's words, or holds several parts that do.
//
//   data-words    the words, with { name } for each blank; on the form, or on parts sent in order
//   data-confirm  a question to ask first
//   data-question the same, as { text, labels }, when it names the answers to blanks
//   data-preview  show what the command would do first
//   data-check    a question to ask first, only if the command would be warned of
//   data-exact    refuse it if anyone has moved since the form was begun
//   data-says     show what the table said of it
//   data-post     instead of a command, POST the fields as JSON to this path
//   data-then     afterwards: "reload", or a path to go to

import { lineFor, miscount, questionOf } from "./answers.js";
import { post, report, send, showing } from "./commands.js";
import { drawersToClose } from "./drawers.js";
import "./guard.js";
import "./names.js";
import { ask, clearToasts, toast } from "./messages.js";
import { words } from "./wording.js";

// A command is judged against what its sender was looking at when they began it.
const begunAt = new WeakMap();
let pressedAt = null;
const busy = new WeakSet();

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

/** Asks any question first. Resolves to the reply, or to null if nothing was sent. */
export async function sendPart(part, seen, line = lineFor(part), question = part.dataset.confirm) {
  const warned = [];
  if (!(await isAgreed(part, line, seen, warned, question))) return null;
  const reply = await send(line, { seen, exact: "exact" in part.dataset, quiet: true });
  report({ ...reply, warnings: reply.warnings?.filter((warning) => !warned.includes(warning)) });
  if (reply.ok && "says" in part.dataset) toast(reply.said.join(" "));
  return reply;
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
  const steps = parts.map((part) => [part, lineFor(part, submitter), questionOf(part, submitter)]);
  let reply = null;
  for (const [part, line, question] of steps) {
    reply = await sendPart(part, seen, line, question);
    if (!reply?.ok) break;
  }
  return reply;
}

function finish(form, drawers, reply) {
  const { then } = form.dataset;
  form.dispatchEvent(new CustomEvent("table:sent", { bubbles: true, detail: reply }));
  if (then) {
    sessionStorage.warnings = JSON.stringify(reply.warnings ?? []);
    if (then === "reload") location.reload();
    else location.assign(then);
    return;
  }
  form.reset();
  drawers.forEach((drawer) => drawer.close());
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
  // The update may take the form out of the page before the reply comes.
  const drawers = drawersToClose(form);
  const reply = await deliver(form, event.submitter, seen).finally(() => busy.delete(form));
  if (reply?.ok) finish(form, drawers, reply);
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

document.addEventListener("click", ({ target }) => {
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
