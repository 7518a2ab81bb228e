// Sends a tag file as it is, and keeps the answer in sight, since it may list rows to mend.

const form = document.getElementById("upload");
const output = form.querySelector("output");
const NOT_SENT = { error: { message: "The file did not reach the table. Choose it again and retry." } };

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { file, uid_format: format } = form.elements;
  const reply = await fetch(`/api/import/tags?uid_format=${format.value}`, { method: "POST", body: file.files[0] })
    .then((response) => response.json())
    .catch(() => NOT_SENT);
  output.textContent = reply.ok ? reply.said.join("\n") : reply.error.message;
  output.className = `notice ${reply.ok ? "good" : "bad"}`;
  output.hidden = false;
});
