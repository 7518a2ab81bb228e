// Sends a tag file.

import { upload } from "../upload.js";

const form = document.getElementById("upload");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { file, ...options } = Object.fromEntries(new FormData(form));
  upload(form, "tags", file, options);
});
