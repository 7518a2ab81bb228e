// Sends a file of games. The page is then loaded again, since its counts and lists have changed.

import { show, upload } from "../upload.js";

const form = document.getElementById("import");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [file] = form.elements.file.files;
  const reply = await upload(form, "games", file, { name: file.name });
  if (!reply.ok) return;
  sessionStorage.importedGames = JSON.stringify(reply);
  location.reload();
});

if (sessionStorage.importedGames) show(form, JSON.parse(sessionStorage.importedGames));
sessionStorage.removeItem("importedGames");
