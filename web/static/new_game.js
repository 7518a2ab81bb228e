// The New game page shows only what applies, and sends only what it shows.
//
//   data-when, data-is  a part applies while the input of that name has one of these values
//   data-each           an option with a row for each player

import { words } from "./wording.js";

const form = document.getElementById("setup");
const picked = form.querySelector(".picked");
const inputsIn = (part) => [...part.querySelectorAll("input, select")];
const counts = (input) => !input.disabled && (input.checked || !["radio", "checkbox"].includes(input.type));

function followPlayers(box) {
  const { label } = box.closest(".rule").dataset;
  const rows = new Map([...box.children].map((row) => [row.dataset.name, row]));
  const newRow = (name) => {
    const row = box.nextElementSibling.content.firstElementChild.cloneNode(true);
    row.dataset.name = name;
    row.querySelector(".name").textContent = words("own_rule", { name, rule: label });
    return row;
  };
  box.replaceChildren(...[...picked.children].map(({ dataset: { name } }) => rows.get(name) ?? newRow(name)));
}

function showWhatApplies() {
  // In the page's order, since each part depends only on those above it.
  for (const part of form.querySelectorAll("[data-when]")) {
    const answer = inputsIn(form).find((input) => input.name === part.dataset.when && counts(input));
    part.hidden = !JSON.parse(part.dataset.is).includes(answer?.value);
    // A disabled input is not sent, and cannot stop Start by being invalid.
    for (const input of inputsIn(part)) input.disabled = Boolean(input.closest("[hidden]"));
  }
  for (const row of form.querySelectorAll("[data-each] > *")) {
    const [input] = inputsIn(row);
    if (input.disabled) delete input.dataset.option;
    else input.dataset.option = `${row.parentElement.dataset.each}.${row.dataset.name}`;
  }
}

/** House rules are remembered, so the closed fold says which are not the usual ones. */
function sayWhatIsChanged() {
  const changed = [...form.querySelectorAll(".rule")].flatMap((rule) => {
    const { label, usual } = rule.dataset;
    const given = inputsIn(rule).filter((input) => counts(input) && input.value && input.value !== usual && !input.name.startsWith("own-"));
    const values = given.map((input) => {
      const shown = (input.selectedOptions?.[0] ?? input.closest(".pick"))?.textContent ?? input.value;
      return [input.closest("[data-name]")?.dataset.name, shown].filter(Boolean).join(" ");
    });
    return values.length ? [words("changed_rule", { rule: label, value: values.join(", ") })] : [];
  });
  form.querySelector("#house-rules small")?.replaceChildren(changed.join(" · "));
}

function update() {
  showWhatApplies();
  sayWhatIsChanged();
}

function updatePlayers() {
  form.querySelectorAll("[data-each]").forEach(followPlayers);
  update();
}

form.addEventListener("input", update);
// The browser can point at a wrong value only if it is in sight.
form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
new MutationObserver(updatePlayers).observe(picked, { childList: true });
updatePlayers();
