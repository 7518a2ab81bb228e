// Touching a cell of the score sheet opens the form that corrects it.

import { words } from "./wording.js";

const form = () => document.querySelector("#correction form");

function open({ round, player, facts }) {
  const [roundInput, playerInput] = form().querySelectorAll("[type=hidden]");
  form().reset();
  roundInput.value = round;
  playerInput.value = player;
  for (const [name, value] of Object.entries(JSON.parse(facts))) {
    if (form().elements[name]) form().elements[name].value = value;
  }
  form().querySelector("h2").textContent = words("correcting", { name: player, number: round });
  // Not modal, or a refusal would be hidden behind it.
  form().parentElement.show();
}

function close() {
  form()?.parentElement.close();
}

document.addEventListener("click", ({ target }) => {
  const cell = target.closest(".sheet .cell");
  if (cell) open(cell.dataset);
  else if (target.matches("#correction .cancel")) close();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
document.addEventListener("table:sent", ({ target }) => target === form() && close());
