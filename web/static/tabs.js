// The scoreboard's tabs.

import { closeEveryDrawer } from "./drawers.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const [playTab] = tabs;

function choose(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  chosen.classList.remove("waiting");
}

/** Whether the stage is out of sight, behind a drawer or another tab. */
export function isAwayFromPlay() {
  return playTab.getAttribute("aria-selected") === "false" || document.querySelector(".drawer[open]") !== null;
}

/** Marks the Play tab, without taking the reader away from what they are reading. */
export function beckon() {
  playTab.classList.toggle("waiting", playTab.getAttribute("aria-selected") === "false");
}

export function returnToPlay() {
  closeEveryDrawer();
  choose(playTab);
}

for (const tab of tabs) tab.addEventListener("click", () => choose(tab));
