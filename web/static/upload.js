// Sends a file to the table as it is, and keeps the answer in sight, since it may list rows to mend.

import { words } from "./wording.js";

const TOO_LARGE = { error: { message: words("file_too_large") } };
const NOT_SENT = { error: { message: words("file_not_sent") } };

/** Show a reply in the form's <output>. */
export function show(form, { ok, said, error }) {
  const output = form.querySelector("output");
  output.textContent = ok ? said.join("\n") : error.message;
  output.className = `notice ${ok ? "good" : "bad"}`;
  output.hidden = false;
  output.scrollIntoView({ block: "nearest" });
}

/** `kind` names an importer. Resolves to the reply, which it has shown. */
export async function upload(form, kind, file, options = {}) {
  const reply = file.size > Number(form.dataset.largest) ? TOO_LARGE : await deliver(form, kind, file, options);
  show(form, reply);
  return reply;
}

function deliver(form, kind, body, options) {
  Object.assign(form.querySelector("output"), { textContent: words("reading_file"), className: "notice", hidden: false });
  const headers = { "Content-Type": "application/octet-stream" };
  return fetch(`/api/import/${kind}?${new URLSearchParams(options)}`, { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => NOT_SENT);
}
