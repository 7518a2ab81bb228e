// Finding, printing and importing library cards.

import { toast } from "../messages.js";
import { upload } from "../upload.js";
import { words } from "../wording.js";

const find = document.getElementById("find");
const form = document.getElementById("import");
const cards = [...document.querySelectorAll("#cards > div")].map((card) => {
  const parts = card.querySelectorAll(".kind span, h3, .says, .does li");
  return [card, [...parts].map((part) => part.textContent).join(" ").toLowerCase()];
});

function narrow() {
  const wanted = find.value.trim().toLowerCase();
  for (const [card, text] of cards) card.hidden = !text.includes(wanted);
  const count = cards.filter(([card]) => !card.hidden).length;
  document.getElementById("count").textContent = words("cards_shown", { count });
}

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const reply = await upload(form, "cards", form.elements.file.files[0]);
  if (!reply.ok) return;
  sessionStorage.imported = reply.said.join(" ");
  location.assign("/library?show=invented");
});

find.addEventListener("input", narrow);
document.getElementById("print").onclick = () => print();
narrow();
if (sessionStorage.imported) toast(sessionStorage.imported);
sessionStorage.removeItem("imported");
