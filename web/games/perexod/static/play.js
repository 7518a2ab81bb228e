// Previews a deal as its numbers change, and tells of a card that comes up out of sight.

import { lineFor } from "../answers.js";
import { send } from "../commands.js";
import { toast } from "../messages.js";
import { beckon, isAwayFromPlay } from "../tabs.js";
import { words } from "../wording.js";

const OWN_REPLY_MS = 300;

function show(form, sentences) {
  const lines = sentences.map(([className, textContent]) => Object.assign(document.createElement("span"), { className, textContent }));
  form.querySelector(".quote").replaceChildren(...lines);
}

// While `data-preview` is set, forms.js asks before sending. A quote on the page makes that needless.
async function quote(form) {
  form.dataset.preview = "";
  const line = lineFor(form);
  const isBegun = [...form.querySelectorAll("[type=number]")].some((input) => input.valueAsNumber);
  if (!isBegun || !form.checkValidity()) return show(form, []);
  const reply = await send(`preview ${line}`, { quiet: true });
  if (line !== lineFor(form)) return;
  if (!reply.ok) return show(form, [["notice bad", reply.error.message]]);
  show(form, [["notice", words("deal_quote", { outcome: reply.said.join(" ") })], ...reply.warnings.map((text) => ["notice warn", text])]);
  delete form.dataset.preview;
}

document.addEventListener("input", ({ target: { form } }) => form?.matches(".deal") && quote(form));
document.addEventListener("reset", ({ target }) => {
  if (!target.matches(".deal")) return;
  target.dataset.preview = "";
  show(target, []);
});

// Prices, holdings or the limit may have moved under a quote.
document.addEventListener("table:patched", () => document.querySelectorAll(".deal:has(.quote > *)").forEach(quote));

const told = new WeakSet(document.querySelectorAll(".turned"));
document.addEventListener("table:patched", () => {
  for (const card of document.querySelectorAll(".turned")) {
    if (told.has(card)) continue;
    told.add(card);
    card.closest(".revealed").scrollTop = 0;
    beckon();
    // By then a drawer that this phone played the card from has closed.
    setTimeout(() => isAwayFromPlay() && toast(card.dataset.news), OWN_REPLY_MS);
  }
});
