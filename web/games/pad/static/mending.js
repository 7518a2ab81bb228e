// Touching a score on a pad's sheet opens the form that corrects it.
// It has the whole round, since numbers that must add up cannot be changed one at a time.

import { openDrawer } from "../drawers.js";
import { toast } from "../messages.js";
import { words } from "../wording.js";

let commandNow = null; // gives the words for what the form holds, or null if nothing is changed

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const labelled = (text, input) => element("label", { className: "field" }, element("span", {}, text), input);
const isChanged = (input) => input.value !== "" && input.value !== input.defaultValue;

// A phone's keyboard for digits has no minus.
function numberFor({ least }, saved) {
  return element("input", { type: "number", defaultValue: saved ?? "", inputMode: least < 0 ? "" : "numeric" });
}

function choiceOf(pairs, chosen) {
  return element("select", {}, ...pairs.map(([value, text]) => new Option(text, value, false, value === chosen)));
}

function aboutRound(cell, columns) {
  const isWhole = cell.closest("[data-whole-rounds]");
  const cells = [...new Set([cell, ...(isWhole ? cell.closest("tr").querySelectorAll(".mendable") : [])])];
  const rows = cells.map(({ dataset }) => {
    const values = JSON.parse(dataset.values);
    return { name: dataset.player, isOut: values.out, inputs: columns.map((column) => numberFor(column, values[column.name])) };
  });
  const wasOut = rows.find((row) => row.isOut)?.name;
  const out = wasOut && choiceOf(rows.map(({ name }) => [name, name]), wasOut);
  commandNow = () => {
    const given = rows.flatMap(({ name, inputs }) => {
      const changes = inputs.flatMap((input, at) => (isChanged(input) ? [`${columns[at].name}=${input.value}`] : []));
      return changes.length ? [name, ...changes] : [];
    });
    if (out && out.value !== wasOut) given.push(`out=${out.value}`);
    return given.length ? ["correct", cell.dataset.round, ...given] : null;
  };
  return [
    element("h3", {}, words("mending_round", { number: cell.dataset.round })),
    ...rows.map(({ name, inputs }) => {
      if (columns.length === 1) return labelled(name, inputs[0]);
      const row = element("div", { className: "row" }, ...inputs.map((input, at) => labelled(columns[at].label, input)));
      return element("fieldset", {}, element("legend", { className: "name" }, name), row);
    }),
    ...(out ? [labelled(words("who_was_out"), out)] : []),
  ];
}

function aboutBox({ dataset: { round, player, box, values } }, columns) {
  const [card, own] = [JSON.parse(values), columns.find(({ name }) => name === box)];
  const free = columns.filter((column) => column === own || !(own.optional || column.optional || column.name in card));
  const [which, value] = [choiceOf(free.map(({ name, label }) => [name, label]), box), numberFor(own, card[box])];
  commandNow = () => (isChanged(value) || which.value !== box ? ["correct", round, player, which.value, value.value] : null);
  return [element("h3", { className: "name" }, player), labelled(words("which_box"), which), labelled(words("mending_score"), value)];
}

document.addEventListener("click", ({ target }) => {
  const cell = target.closest(".mendable");
  if (!cell) return;
  const form = document.querySelector("#mending form");
  form.firstElementChild.replaceChildren(...(cell.dataset.box ? aboutBox : aboutRound)(cell, JSON.parse(form.dataset.columns)));
  openDrawer(form.closest("dialog"));
});

// Before forms.js, which sends it.
document.addEventListener("submit", (event) => {
  if (!event.target.closest("#mending")) return;
  const command = commandNow();
  if (command) return void (event.target.dataset.words = JSON.stringify(command));
  event.preventDefault();
  toast(words("nothing_changed"), "warn");
}, true);
