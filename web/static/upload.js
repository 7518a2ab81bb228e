// Sends a file to the table as it is: first for a preview, and to be stored only once that is agreed.

import { words } from "./wording.js";

const TOO_LARGE = { error: { message: words("file_too_large") } };
const NOT_SENT = { error: { message: words("file_not_sent") } };
const IN_SIGHT = ["sheet", "game", "title", "encoding"];
const QUESTIONS = ["in_doubt", "which_game", "which_sheet"];

/** Show a reply in the form's <output>, where it stays, since it may list rows to mend. */
export function show(form, { ok, said, error }) {
  const output = form.querySelector("output");
  output.textContent = ok ? said.join("\n") : error.message;
  output.className = `notice ${ok ? "good" : QUESTIONS.includes(error.code) ? "warn" : "bad"}`;
  output.hidden = false;
  output.scrollIntoView({ block: "nearest" });
}

/** `kind` names an importer. Resolves to the reply, which it has shown, once the file is stored. */
export function upload(form, kind, file, options = {}) {
  form.querySelector(".preview")?.remove();
  if (file.size > Number(form.dataset.largest)) {
    show(form, TOO_LARGE);
    return Promise.resolve(TOO_LARGE);
  }
  const output = form.querySelector("output");
  const box = make("fieldset", { className: "preview stack", tabIndex: -1, ariaLabel: words("preview") });
  output.after(box);
  // What is stored must be what was shown, so a change to the form itself withdraws the preview.
  form.addEventListener("input", ({ target }) => box.contains(target) || box.remove());

  return new Promise((stored) => {
    async function send(route, chosen) {
      box.disabled = true;
      Object.assign(output, { textContent: words("reading_file"), className: "notice", hidden: false });
      const reply = await deliver(route, file, { ...options, ...chosen });
      box.disabled = false;
      return reply;
    }

    async function store(chosen) {
      const reply = await send(kind, chosen);
      if (reply.ok) box.remove();
      show(form, reply);
      if (reply.ok) stored(reply);
    }

    async function preview(chosen) {
      const reply = await send(`${kind}/preview`, chosen);
      if (!box.isConnected) return (output.hidden = !form.querySelector(".preview"));
      const action = reply.ok
        ? !reply.needless && button(words("import_this"), "primary", () => store(chosen))
        : reply.error.code === "in_doubt" && button(words("right_as_shown"), "", () => preview({ ...chosen, as_shown: "on" }));
      const lines = (reply.said ?? []).map((line) => make("li", { textContent: line }));
      const { asked, others } = controls(reply, chosen, preview);
      box.replaceChildren(
        ...asked, // straight under the doubt that they settle
        ...(lines.length ? [make("ul", { className: "found" }, ...lines)] : []),
        ...(action ? [action] : []),
        ...others,
      );
      if (reply.ok) Object.assign(output, { textContent: reply.needless ?? words("not_stored_yet") });
      else show(form, reply);
      box.focus({ preventScroll: true });
      output.scrollIntoView({ block: "start" });
    }

    preview({});
  });
}

function controls({ ok, fields = [] }, chosen, preview) {
  const rest = fields.filter(({ asked }) => !asked);
  const columns = rest.filter(({ name }) => name === "columns");
  const control = (field) =>
    labelled(field, (value) => {
      const next = { ...chosen, as_shown: "", [field.name]: value };
      // Fields of one name, such as the columns' roles, make one list with commas.
      const alike = fields.filter(({ name }) => name === field.name);
      if (alike.length > 1) {
        const before = (chosen[field.name] ?? "").split(",");
        next[field.name] = alike.map((each, at) => (each === field ? value : (before[at] ?? ""))).join(",");
      }
      if (field.name === "game") next.title = "";
      if (field.name === "title") next.game = "";
      if (["sheet", "skip_rows"].includes(field.name)) next.columns = "";
      if (["sheet", "skip_rows", "columns"].includes(field.name) && next.wins?.includes(",")) next.wins = "";
      preview(next);
    });
  const rarer = rest.filter(({ name }) => name !== "columns" && !IN_SIGHT.includes(name));
  const inSight = IN_SIGHT.flatMap((wanted) => rest.filter(({ name }) => name === wanted));
  const fold = (summary, within, open) =>
    make("details", { className: "fold", open }, make("summary", { textContent: words(summary) }), make("div", { className: "stack" }, ...within.map(control)));
  const others = [
    ...inSight.map(control),
    ...(columns.length ? [fold("column_roles", columns, true)] : []),
    ...(rarer.length ? [fold("more_choices", rarer, !ok || rarer.some(({ value }) => value))] : []),
  ];
  return { asked: fields.filter(({ asked }) => asked).map(control), others };
}

function labelled({ name, label, value, optional, asked, choices }, changed) {
  const offered = optional ? [{ value: "", label: words(asked ? "choose" : "as_the_file_shows") }, ...choices] : choices;
  const input = choices.length
    ? make("select", {}, ...offered.map((each) => new Option(each.label, each.value)))
    : make("input", { type: name === "date" ? "date" : "text", autocomplete: "off" });
  input.value = value;
  input.dataset.option = name;
  input.onchange = () => changed(input.value);
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || choices.length) return;
    event.preventDefault(); // it would send the form, and so start the preview afresh
    input.blur();
  };
  return make("label", { className: "field" }, make("span", { textContent: label }), input);
}

const button = (textContent, className, onclick) => make("button", { type: "button", textContent, className, onclick });

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function deliver(route, body, options) {
  const headers = { "Content-Type": "application/octet-stream" };
  return fetch(`/api/import/${route}?${new URLSearchParams(options)}`, { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => NOT_SENT);
}
