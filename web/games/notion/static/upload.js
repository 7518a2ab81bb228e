// Sends a list of clues, from a file or the text box.

import { show, upload } from "../upload.js";

const form = document.getElementById("upload");
const { file, typed, title } = form.elements;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [chosen] = file.files;
  if (chosen && typed.value.trim()) return show(form, { error: { message: "Choose a file or type the clues, not both." } });
  const name = title.value || (chosen?.name.replace(/\.\w+$/, "").slice(0, title.maxLength) ?? "");
  const reply = await upload(form, "clues", chosen ?? new Blob([typed.value]), { name });
  if (reply.ok) for (const input of [file, typed, title]) input.value = "";
});
