// Plays the tones that were heard on the buzzer's pin.

const USUAL_MS = 80;
const VOLUME = 0.04;

const grille = document.getElementById("buzzer");
// The pin gives each note's pitch; its length is looked up.
const lengths = new Map(Object.values(JSON.parse(document.getElementById("device").dataset.sounds)).flat());
let heard = null;
let audio = null;
let freeAt = 0;

// A browser lets a page make sound only after it has been touched.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => (audio ??= new AudioContext()));
}

function play(hertz) {
  const start = Math.max(freeAt, audio.currentTime);
  freeAt = start + (lengths.get(hertz) ?? USUAL_MS) / 1000;
  const note = new OscillatorNode(audio, { type: "square", frequency: hertz });
  note.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  note.start(start);
  note.stop(freeAt);
}

export function buzz({ beeps, tones }) {
  const fresh = heard !== null && beeps > heard ? tones.slice(heard - beeps) : [];
  heard = Math.max(beeps, heard ?? 0);
  grille.classList.toggle("sounding", fresh.length > 0);
  if (audio && document.getElementById("sound").checked) fresh.forEach(play);
}
