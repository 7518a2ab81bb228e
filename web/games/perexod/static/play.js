// Previews a deal as its numbers change, announces cards that are off screen, and closes the hand.

import { send } from "../commands.js";
import { lineFor } from "../forms.js";
import { toast } from "../messages.js";
import { words } from "../wording.js";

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

// Someone who has scrolled down to deal or to write would miss a card being played.
const told = new WeakSet(document.querySelectorAll(".turned"));
document.addEventListener("table:patched", () => {
  for (const card of document.querySelectorAll(".turned")) {
    if (!told.has(card) && card.getBoundingClientRect().top < 0) {
      const [kind, title] = [".kind span", "h3"].map((part) => card.querySelector(part).textContent);
      toast(words("card_revealed", { kind, title }), "good", { label: words("see_card"), run: () => card.scrollIntoView() });
    }
    told.add(card);
  }
});

function closeHand() {
  document.querySelector(".hand")?.removeAttribute("open");
}

// What a card, a proposal or a turn's end brings about is at the top of the page.
document.addEventListener("submit", ({ target }) => {
  if (!target.matches(".dock form, .moves form:not(.deal)")) return;
  closeHand();
  scrollTo(0, 0);
});
document.addEventListener("click", ({ target }) => target.closest(".dock") || closeHand());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeHand());
