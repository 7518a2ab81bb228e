// Reads out each round's scores on the big screen, in the browser's own voice.

const choice = document.querySelector("#voice input");
const speech = () => document.querySelector("#spoken p");
let said = { ...speech().dataset };

function say(text) {
  speechSynthesis.cancel();
  if (!choice.checked) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang }));
}

if ("speechSynthesis" in window) {
  choice.parentElement.hidden = false;
  choice.checked = localStorage.voice === "on";
  choice.addEventListener("change", () => {
    localStorage.voice = choice.checked ? "on" : "off";
    say(speech().textContent);
  });
  document.addEventListener("table:patched", () => {
    const { game, scored } = speech().dataset;
    if (game === said.game && Number(scored) > Number(said.scored)) say(speech().textContent);
    said = { game, scored };
  });
}
