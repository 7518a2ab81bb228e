// The rack is far down the page. What follows a play or a challenge happens at its top.

const PICKING = "#rack form";
const RACK = "#rack .rack";
const shown = () => [PICKING, RACK].filter((part) => document.querySelector(part));
let before = shown();

document.addEventListener("table:patched", () => {
  const now = shown();
  if (before.some((part) => !now.includes(part))) scrollTo({ top: 0 });
  before = now;
});
