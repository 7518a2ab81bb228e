// Sends a pad's file.

import { upload } from "../upload.js";

const form = document.getElementById("upload");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const reply = await upload(form, "pads", form.elements.file.files[0]);
  if (reply.ok) form.elements.file.value = "";
});
