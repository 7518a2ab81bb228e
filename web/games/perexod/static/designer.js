// The card designer: effects picked from the vocabulary, a live preview, and a draft that is kept.

import { post } from "../commands.js";
import { toast } from "../messages.js";
import { morph } from "../morph.js";
import { words } from "../wording.js";

const PAUSE_MS = 150;
const KEPT = ["kind", "day", "title", "text"];
const designers = new WeakMap();

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function picker(label, options, value) {
  const select = make("select", {}, ...options);
  // A card that was typed or imported may have a number that the list does not.
  if (value !== undefined && !options.some((option) => option.value === value)) select.append(new Option(value));
  if (value !== undefined) select.value = value;
  return make("label", { className: "field" }, make("span", {}, words(label)), select);
}

function optionsOf({ words: choices, numbers: [start, stop], chanceOnly }) {
  const numbers = Array.from({ length: stop - start }, (_, index) => new Option(start + index));
  const named = choices.map(([word, label]) => make("option", { value: word, className: chanceOnly.includes(word) ? "chance-only" : "" }, words(label)));
  // The likely numbers come first, then the words, then the rest.
  return [...numbers.slice(0, 6), ...named, ...numbers.slice(6)];
}

class Designer {
  constructor(form) {
    this.form = form;
    this.vocabulary = JSON.parse(form.dataset.vocabulary);
    this.effects = form.querySelector(".effects");
    this.asked = 0;
    form.addEventListener("input", ({ target }) => {
      if (target.name === "kind") form.elements.day.value = form.dataset.today;
      this.changed();
    });
    form.addEventListener("table:sent", () => {
      localStorage.removeItem(this.storageKey);
      toast(words("card_kept"));
    });
    form.querySelector(".add-effect").onclick = () => {
      this.addEffect([]).querySelector("select").focus();
      this.changed();
    };
  }

  /** Starts on a card, or on a blank. Each has its own unfinished copy, which outlives a reload. */
  open({ card, replaces = "" }) {
    const { elements, dataset } = this.form;
    const given = card && JSON.parse(card);
    this.storageKey = [`perexod draft ${dataset.owner}`, ...(card ? [replaces, card] : [])].join(" ");
    const start = given && { ...given, day: given.day ?? dataset.today, effects: given.effects.map((each) => this.answers(each)) };
    const draft = JSON.parse(localStorage.getItem(this.storageKey)) ?? start;
    this.form.reset();
    this.effects.replaceChildren();
    this.form.querySelector(".preview").replaceChildren();
    elements.replaces.value = replaces;
    if (draft) {
      for (const name of KEPT) elements[name].value = draft[name];
      draft.effects.forEach((answers) => this.addEffect(answers));
    }
    this.changed();
  }

  answers(spelt) {
    const [verb, ...rest] = spelt.split(" ");
    return [verb, ...rest.filter((_, place) => this.vocabulary[verb].parts[place].label)];
  }

  addEffect([verb, ...answers]) {
    const verbs = Object.entries(this.vocabulary).map(([value, { label }]) => new Option(words(label), value));
    const head = picker("effect", verbs, verb);
    const drop = make("button", { type: "button", className: "small", ariaLabel: words("remove_effect") }, "✕");
    const slots = make("div", { className: "slots" });
    const row = make("div", { className: "effect-row" }, head, drop, slots);
    const fill = (values) => {
      const { parts, starts } = this.vocabulary[head.lastChild.value];
      const wanted = values.length ? values : starts[this.form.elements.kind.value];
      const blanks = parts.filter((part) => part.label);
      slots.replaceChildren(...blanks.map((slot, index) => picker(slot.label, optionsOf(slot), wanted[index])));
    };
    head.addEventListener("input", () => fill([]));
    drop.onclick = () => {
      row.remove();
      this.changed();
    };
    fill(answers);
    return this.effects.appendChild(row);
  }

  spelt([verb, ...answers]) {
    return [verb, ...this.vocabulary[verb].parts.map((part) => (part.label ? answers.shift() : part))].join(" ");
  }

  changed() {
    const { elements, dataset } = this.form;
    const isEvent = elements.kind.value === "event";
    elements.day.forEach((radio) => (radio.disabled = !isEvent));
    // One that is already picked stays, and the preview says why it will not do.
    this.form.querySelectorAll(".chance-only").forEach((option) => (option.disabled = isEvent && !option.selected));
    const effects = [...this.effects.children].map((row) => [...row.querySelectorAll("select")].map((select) => select.value));
    elements.effects.value = effects.map((effect) => this.spelt(effect)).join("; ");
    this.form.querySelector(".add-effect").hidden = effects.length >= Number(dataset.mostEffects);

    const draft = { ...Object.fromEntries(KEPT.map((name) => [name, elements[name].value])), effects };
    if (draft.title || draft.text || effects.length) localStorage.setItem(this.storageKey, JSON.stringify(draft));
    else localStorage.removeItem(this.storageKey);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.preview(), PAUSE_MS);
  }

  async preview() {
    if (!this.form.closest("dialog").open) return;
    const { kind, day, title, text, effects } = this.form.elements;
    const asked = ++this.asked;
    const reply = await post("/api/cards/preview", {
      kind: kind.value,
      day: kind.value === "event" ? day.value : "",
      title: title.value,
      text: text.value,
      effects: effects.value,
    });
    if (asked !== this.asked) return;
    const shown = this.form.querySelector(".preview");
    if (reply.ok) morph(shown, reply.html);
    else shown.replaceChildren(make("p", { className: "notice bad" }, reply.error.message));
  }
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest('[data-opens="designer"]');
  if (!opener) return;
  const form = document.querySelector("#designer form");
  if (!designers.has(form)) designers.set(form, new Designer(form));
  designers.get(form).open(opener.dataset);
});
