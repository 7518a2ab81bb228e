// Keeps the page's regions up to date, and says so when it cannot.
// After each update it fires `table:patched` on the document (detail: the regions that changed).

import { setClock, tick } from "./clock.js";
import { morph } from "./morph.js";

const SILENCE_MS = 12000; // the table pings every 5 s, and EventSource never notices a dead link
const RETRY_MS = 1000;

const live = document.getElementById("live");
let source = null;
let timer = null;

function setConnected(connected) {
  if (live.dataset.connected === String(connected)) return;
  live.dataset.connected = connected;
  live.disabled = !connected;
  document.getElementById("offline").hidden = connected;
}

function hangUp() {
  source?.close();
  clearTimeout(timer);
}

function cutOff() {
  hangUp();
  setConnected(false);
  timer = setTimeout(connect, RETRY_MS * (0.5 + Math.random()));
}

function expectMore() {
  clearTimeout(timer);
  timer = setTimeout(cutOff, SILENCE_MS);
}

// Whatever grows or shrinks above it, the field being typed in or the part being read stays put.
function keepingPlace(change) {
  const regions = [...live.querySelectorAll(".region")];
  const field = document.activeElement?.closest("#live :is(input, textarea):not(dialog *)");
  const heights = regions.map((region) => (field ? `${region.getBoundingClientRect().height}px` : ""));
  const anchor = field ?? (scrollY > 0 && regions.find((region) => region.getBoundingClientRect().top > 0));
  const top = anchor && anchor.getBoundingClientRect().top;
  // The page cannot scroll above its top, so while someone types nothing may shrink.
  regions.forEach((region, index) => (region.style.minHeight = heights[index]));
  change();
  if (field && !field.isConnected) regions.forEach((region) => (region.style.minHeight = ""));
  if (anchor?.offsetHeight) scrollBy(0, anchor.getBoundingClientRect().top - top);
}

function patch({ seq, layout, lang, regions }) {
  if (layout !== live.dataset.layout || lang !== document.documentElement.lang) {
    hangUp();
    return location.reload();
  }
  keepingPlace(() => {
    for (const [name, [digest, html]] of Object.entries(regions)) {
      const region = document.getElementById(name);
      morph(region, html);
      region.dataset.digest = digest;
    }
  });
  live.dataset.seq = seq;
  setConnected(true);
  tick();
  document.dispatchEvent(new CustomEvent("table:patched", { detail: Object.keys(regions) }));
}

function connect() {
  hangUp();
  const held = [...document.querySelectorAll(".region")].map((region) => region.dataset.digest);
  const query = new URLSearchParams(location.search);
  query.set("live", held.join("."));
  source = new EventSource(`${location.pathname}?${query}`);
  source.onerror = cutOff;
  const handlers = { regions: patch, ping: ({ now }) => setClock(now) };
  for (const [name, handle] of Object.entries(handlers)) {
    source.addEventListener(name, ({ data }) => {
      expectMore();
      handle(JSON.parse(data));
    });
  }
  expectMore();
}

// A hidden tab gives its stream back: a browser has only six connections to one address.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return connect();
  hangUp();
  setConnected(false);
});
addEventListener("offline", cutOff);
addEventListener("online", connect);

live.disabled = false;
// After every module has run, so that none misses the first update.
addEventListener("DOMContentLoaded", connect);
