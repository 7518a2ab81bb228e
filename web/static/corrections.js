// Touching a cell of the score sheet opens the form that corrects it.

import { openDrawer } from "./drawers.js";
import { words } from "./wording.js";

function open({ round, player, facts }) {
  const form = document.querySelector("#correction form");
  const [roundInput, playerInput] = form.querySelectorAll("[type=hidden]");
  form.reset();
  roundInput.value = round;
  playerInput.value = player;
  for (const [name, value] of Object.entries(JSON.parse(facts))) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  form.querySelector("h3").textContent = words("correcting", { name: player, number: round });
  openDrawer(form.closest("dialog"));
}

document.addEventListener("click", ({ target }) => {
  const cell = target.closest(".sheet .cell");
  if (cell) open(cell.dataset);
});
