// Finding, printing and importing library cards.

import { toast } from "../messages.js";

const NOT_SENT = { error: { message: "The file did not reach the table. Choose it again: importing twice adds nothing." } };
const TOO_LARGE = { error: { message: "That file is too large for a library. Check that it is the right one." } };

const find = document.getElementById("find");
const upload = document.getElementById("import");
const cards = [...document.querySelectorAll("#cards > div")].map((card) => {
  const parts = card.querySelectorAll(".kind span, h3, .says, .does li");
  return [card, [...parts].map((part) => part.textContent).join(" ").toLowerCase()];
});

function narrow() {
  const wanted = find.value.trim().toLowerCase();
  for (const [card, words] of cards) card.hidden = !words.includes(wanted);
  const count = cards.filter(([card]) => !card.hidden).length;
  document.getElementById("count").textContent = count === 1 ? "1 card." : `${count} cards.`;
}

async function imported(file) {
  if (file.size > Number(upload.dataset.largest)) return TOO_LARGE;
  return fetch("/api/import/cards", { method: "POST", body: file })
    .then((response) => response.json())
    .catch(() => NOT_SENT);
}

upload?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const reply = await imported(upload.elements.file.files[0]);
  if (reply.ok) {
    sessionStorage.imported = reply.said.join(" ");
    return location.assign("/library?show=invented");
  }
  // It stays in sight, since it may list rows to mend.
  Object.assign(upload.querySelector("output"), { textContent: reply.error.message, className: "notice bad", hidden: false });
});

find.addEventListener("input", narrow);
document.getElementById("print").onclick = () => print();
narrow();
if (sessionStorage.imported) toast(sessionStorage.imported);
sessionStorage.removeItem("imported");
