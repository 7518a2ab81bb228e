// Sends a score sheet to the table, and shows what it made of it.

const form = document.getElementById("import");
const outcome = document.getElementById("outcome");

function show(kind, sentences) {
  const line = (textContent) => Object.assign(document.createElement("p"), { textContent });
  outcome.className = `notice ${kind}`;
  outcome.replaceChildren(...sentences.map(line));
  outcome.scrollIntoView({ block: "nearest" });
}

async function upload(file, options) {
  if (file.size > Number(form.dataset.largest)) {
    return { error: { message: "That file is too large for a score sheet. Check that it is the right one." } };
  }
  try {
    const query = new URLSearchParams({ ...options, name: file.name });
    const headers = { "Content-Type": "application/octet-stream" };
    return await (await fetch(`/api/import/games?${query}`, { method: "POST", headers, body: file })).json();
  } catch {
    return { error: { message: "The file did not get through. Choose it again: importing twice adds nothing." } };
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { file, ...options } = Object.fromEntries(new FormData(form));
  show("", ["Reading the file…"]);
  const reply = await upload(file, options);
  if (reply.ok) show("good", reply.said);
  else show("bad", reply.error.message.split("\n"));
});
