// Suggests Feeders for whoever is picked for a game of Commotion.

import { words } from "../wording.js";

const notice = document.getElementById("handicap");
const picked = document.querySelector(".picked");
const rows = () => [...picked.children];
let suggested = new Map();
let asked = 0;

async function suggest() {
  const turn = ++asked;
  const query = new URLSearchParams(rows().map((row) => ["player", row.dataset.name]));
  const reply = await fetch(`/api/handicap?${query}`).then((answer) => answer.json()).catch(() => ({}));
  if (turn !== asked) return;
  suggested = new Map(Object.entries(reply.feeders ?? {}));
  notice.hidden = new Set(suggested.values()).size < 2;
  const each = [...suggested].map(([name, count]) => `${name} ${count}`);
  notice.firstElementChild.textContent = words("suggested_feeders", { feeders: each.join(", ") });
}

notice.querySelector("button").addEventListener("click", () => {
  const feeders = document.querySelector('[data-each="feeders"]');
  for (const row of feeders.children) row.querySelector("input").value = suggested.get(row.dataset.name) ?? "";
  const tick = document.querySelector('[name="own-feeders"]');
  tick.checked = true;
  tick.dispatchEvent(new Event("input", { bubbles: true }));
  feeders.closest("details").open = true;
  feeders.scrollIntoView({ block: "center" });
});

new MutationObserver(suggest).observe(picked, { childList: true });
suggest();
