// Sends a list of clues, from a file or the text box.

import { show, upload } from "../upload.js";
import { words } from "../wording.js";

const form = document.getElementById("upload");
const { file, typed, title } = form.elements;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [chosen] = file.files;
  if (chosen && typed.value.trim()) return show(form, { error: { message: words("file_or_typed") } });
  const name = title.value || (chosen?.name.replace(/\.\w+$/, "").slice(0, title.maxLength) ?? "");
  const reply = await upload(form, "clues", chosen ?? new Blob([typed.value]), { name });
  if (reply.ok) for (const input of [file, typed, title]) input.value = "";
});
