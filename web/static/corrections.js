// Touching a cell of the score sheet opens the form that corrects it.

import { openDrawer } from "./drawers.js";
import { words } from "./wording.js";

/** Such as a latecomer, who cannot have called Out in a round before they came. */
function hideWhatDidNotApply(form, round) {
  const rules = JSON.parse(form.dataset.only ?? "[]");
  for (const choice of form.querySelectorAll("[type=radio], option")) {
    const { name } = choice.closest("[name]");
    const rule = rules.find((each) => each.name === name && each.value === choice.value);
    const applies = !rule || rule.spans.some(([from, to]) => from <= round && round <= to);
    (choice.closest(".pick") ?? choice).hidden = choice.disabled = !applies;
  }
}

function open({ round, player, facts }) {
  const form = document.querySelector("#correction form");
  const [roundInput, playerInput] = form.querySelectorAll("[type=hidden]");
  form.reset();
  roundInput.value = round;
  playerInput.value = player;
  for (const [name, value] of Object.entries(JSON.parse(facts))) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  hideWhatDidNotApply(form, Number(round));
  form.querySelector("h3").textContent = words("correcting", { name: player, number: round });
  openDrawer(form.closest("dialog"));
}

document.addEventListener("click", ({ target }) => {
  const cell = target.closest(".sheet .cell");
  if (cell) open(cell.dataset);
});
