// The list of players in a new game: pick known ones, add new ones, and put them in order.

import { words } from "./wording.js";

function setUp(box) {
  const list = box.querySelector(".picked");
  const newcomer = box.querySelector(".newcomer");
  const known = [...box.querySelectorAll(".known button")];
  const same = (one, other) => one.toLowerCase() === other.toLowerCase();
  const isPicked = (name) => [...list.children].some((row) => same(row.dataset.name, name));

  function add(typed) {
    const name = known.find((button) => same(button.value, typed))?.value ?? typed;
    if (!name || isPicked(name)) return;
    const row = box.querySelector("template").content.firstElementChild.cloneNode(true);
    row.dataset.name = row.querySelector("input").value = row.querySelector(".name").textContent = name;
    row.querySelector(".up").setAttribute("aria-label", words("move_name_up", { name }));
    row.querySelector(".drop").setAttribute("aria-label", words("remove_name", { name }));
    list.append(row);
    offerTheRest();
  }

  function offerTheRest() {
    for (const button of known) button.hidden = isPicked(button.value);
  }

  function addNewcomer() {
    add(newcomer.value.trim().replace(/\s+/g, " "));
    newcomer.value = "";
  }

  box.addEventListener("click", ({ target }) => {
    const row = target.closest("li");
    if (target.matches(".known button")) add(target.value);
    if (target.matches(".add")) {
      addNewcomer();
      newcomer.focus();
    }
    if (target.matches(".up")) row.after(row.previousElementSibling);
    if (target.matches(".drop")) {
      row.remove();
      offerTheRest();
    }
  });
  newcomer.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    addNewcomer();
  });
  // A name that was typed but not added is surely meant to play.
  box.form.addEventListener("submit", addNewcomer);
  JSON.parse(box.dataset.picked).forEach(add);
}

const ready = new WeakSet();

function setUpAll() {
  for (const box of document.querySelectorAll(".names")) {
    if (!ready.has(box)) setUp(box);
    ready.add(box);
  }
}

setUpAll();
document.addEventListener("table:patched", setUpAll);
