// Keeps the screen on. Plain HTTP has no navigator.wakeLock, but a playing video holds the screen:
// in Chromium if it is in view, in Safari only if it has a sound track and is not muted.

const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
const video = Object.assign(document.createElement("video"), { className: "awake", playsInline: true });
const draw = () => canvas.getContext("2d").fillRect(0, 0, 16, 16); // no drawing, no frames
let lock = null;
let silence = null;

// A new stream each time, since WebKitGTK does not take the screen again for one that only resumes.
function play() {
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
  const stream = canvas.captureStream();
  if (silence) stream.addTrack(silence.stream.getTracks()[0].clone());
  Object.assign(video, { muted: !silence, srcObject: stream });
  draw();
  return Promise.all([video.play(), silence?.context.resume()]);
}

async function stayAwake(event) {
  if (document.hidden) await Promise.all([video.pause(), silence?.context.suspend()]);
  else if (navigator.wakeLock) {
    if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
  } else if (navigator.audioSession && !silence && event?.type === "click") {
    navigator.audioSession.type = "ambient"; // or even silence would stop the phone's music
    const zeros = new ConstantSourceNode(new AudioContext(), { offset: 0 }); // an unfed track stalls
    silence = zeros.connect(zeros.context.createMediaStreamDestination());
    zeros.start();
    await play();
  } else if (video.paused) await play();
}

if (!navigator.wakeLock) {
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  draw();
  setInterval(draw, 1000);
}
const ask = (event) => stayAwake(event).catch(() => {}); // if refused, the next tap asks again
for (const type of ["click", "visibilitychange", "pageshow"]) addEventListener(type, ask, true);
ask();
