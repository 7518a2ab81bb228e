// The table's clock, and the timers that run on it.

let offset = null;

/** Milliseconds on the table's clock, or null until the first ping. */
export function tableNow() {
  return offset === null ? null : performance.now() + offset;
}

export function setClock(now) {
  offset = now - performance.now();
  tick();
}

export function tick() {
  for (const timer of document.querySelectorAll(".timer")) {
    const { since, until, down } = timer.dataset;
    const end = until ? Number(until) : tableNow();
    if (end === null) continue;
    const seconds = Math.max(0, down ? Math.ceil((down - end) / 1000) : Math.floor((end - since) / 1000));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    timer.toggleAttribute("data-spent", Boolean(down) && seconds === 0);
    if (timer.textContent !== text) timer.textContent = text;
  }
}

setInterval(tick, 250);
