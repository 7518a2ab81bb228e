// Sends a score sheet.

import { upload } from "../upload.js";

const form = document.getElementById("import");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { file, ...options } = Object.fromEntries(new FormData(form));
  upload(form, "games", file, { ...options, name: file.name });
});
