// Reading what a form holds.

import { filledIn, lineOf } from "./commands.js";
import { isolated, words } from "./wording.js";

function valuesOf(part, name, submitter) {
  if (submitter?.name === name) return [submitter.value];
  return [...part.querySelectorAll("input, select, textarea")]
    .filter((input) => input.name === name && !input.disabled)
    .filter((input) => input.checked || !["radio", "checkbox"].includes(input.type))
    .map((input) => input.value);
}

/** The line that a form, or a part of one, would send as it stands. */
export function lineFor(part, submitter) {
  const filled = filledIn(part.dataset.words, (name) => valuesOf(part, name, submitter));
  const options = [...part.querySelectorAll("[data-option]")].filter((input) => input.value);
  return lineOf(...filled, ...options.map((input) => `${input.dataset.option}=${input.value}`));
}

/** What is wrong with how many are picked, if anything. */
export function miscount(form) {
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
export function questionOf(part, submitter) {
  if (!part.dataset.question) return part.dataset.confirm;
  const { text, labels } = JSON.parse(part.dataset.question);
  const named = (name) => valuesOf(part, name, submitter).map((value) => new Map(Object.entries(labels[name])).get(value) ?? value).join(", ");
  if (!Object.keys(labels).every(named)) return part.dataset.confirm;
  return text.replace(/\{(\w+)\}/g, (whole, name) => (labels[name] ? isolated(named(name)) : whole));
}
