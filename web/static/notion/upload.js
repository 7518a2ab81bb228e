// Sends a list of clues as it is, from a file or the text box.

const form = document.getElementById("upload");
const { file, typed, title } = form.elements;
const output = form.querySelector("output");

async function load() {
  const [chosen] = file.files;
  if (chosen && typed.value.trim()) return { error: { message: "Choose a file or type the clues, not both." } };
  const name = title.value || (chosen?.name.replace(/\.\w+$/, "").slice(0, title.maxLength) ?? "");
  try {
    const sent = { method: "POST", body: chosen ?? typed.value };
    return await (await fetch(`/api/import/clues?${new URLSearchParams({ name })}`, sent)).json();
  } catch {
    return { error: { message: "The list did not reach the table. Try again." } };
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { ok, said, error } = await load();
  if (ok) form.reset();
  output.textContent = ok ? said.join(" ") : error.message;
  output.className = `notice ${ok ? "good" : "bad"}`;
  output.hidden = false;
});
