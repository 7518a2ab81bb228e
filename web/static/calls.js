// Calls the phone's owner with a sound and a vibration: to their turn, to a vote and at Go.

import { toast } from "./messages.js";
import { beckon, isAwayFromPlay } from "./tabs.js";

const CALLS = {
  turn: { hertz: [660, 880], buzzes: [90, 60, 90] },
  vote: { hertz: [740, 740, 740], buzzes: [50, 60, 50, 60, 50] },
  go: { hertz: [1047, 1319, 1568], buzzes: [250] },
  time: { hertz: [1568, 1175, 1568, 1175, 1568, 1175, 784], buzzes: [300, 100, 300] },
  refused: { hertz: [], buzzes: [40] },
};
const NOTE_SECONDS = 0.13;
const VOLUME = 0.3;

const toggle = document.getElementById("sound");
let audio = null;

const isMuted = () => localStorage.muted === "yes";
const showToggle = () => toggle.setAttribute("aria-checked", !isMuted());

function sound(hertz, place) {
  const start = audio.currentTime + place * NOTE_SECONDS;
  const [note, loudness] = [new OscillatorNode(audio, { type: "triangle", frequency: hertz }), new GainNode(audio)];
  loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.01, start + NOTE_SECONDS);
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(start + NOTE_SECONDS);
}

export function call(kind) {
  if (isMuted() || !audio) return;
  CALLS[kind].hertz.forEach(sound);
  navigator.vibrate?.(CALLS[kind].buzzes);
}

function standingCall() {
  const hint = document.querySelector("[data-call]");
  return hint && { kind: hint.dataset.call, key: `${hint.dataset.call} ${hint.dataset.occasion}` };
}

let standing = standingCall();

document.addEventListener("table:patched", () => {
  const [before, now] = [standing, standingCall()];
  standing = now;
  if (!now || now.key === before?.key) return;
  call(now.kind);
  beckon();
  if (isAwayFromPlay()) toast(document.querySelector(".headline").textContent, "warn");
});

// A browser lets a page sound and vibrate only once it has been touched.
addEventListener("click", () => (audio ??= new AudioContext()).resume(), true);
toggle.addEventListener("click", () => {
  localStorage.muted = isMuted() ? "no" : "yes";
  showToggle();
  call("turn");
});
showToggle();
