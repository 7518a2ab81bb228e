// Sending commands to the table.

import { toast } from "./messages.js";
import { words } from "./wording.js";

const RETRY_AFTER_MS = [200, 800, 2000];
const PATIENCE_MS = 5000;
const NO_ANSWER = { ok: false, error: { code: "no_answer", message: words("no_answer") } };

/** The seq that this page is showing, or null on a page that is not live. */
export function showing() {
  const seq = document.getElementById("live")?.dataset.seq;
  return seq === undefined ? null : Number(seq);
}

/** The line that the table splits into these words. */
export function lineOf(...parts) {
  const bare = /^[^\s\x1c-\x1f\x85"“„”]+$/;
  return parts.map((word) => (bare.test(word) ? word : `"${String(word).replaceAll('"', '""')}"`)).join(" ");
}

/** An offer's `data-words`, with each blank filled by `valuesOf(name)`. */
export function filledIn(spelt, valuesOf) {
  return JSON.parse(spelt).flatMap((word) => {
    if (typeof word === "string") return [word];
    const values = valuesOf(word.name);
    if (word.optional && !values.join("")) return [];
    return word.keyed ? [`${word.name}=${values.join(",")}`] : values;
  });
}

/** Resolves to whether the page came to show something later than `seq` in good time. */
export async function pageIsPast(seq) {
  const giveUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  while (showing() <= seq) {
    const patched = new Promise((resolve) => document.addEventListener("table:patched", resolve, { once: true }));
    if (!(await Promise.race([patched, giveUp]))) return false;
  }
  return true;
}

/** POST some JSON. It never throws: a lost link is a refusal too. */
export async function post(path, body) {
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json", Prefer: "return=minimal" },
      body: JSON.stringify(body),
      signal: impatience.signal,
    });
    return await response.json();
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Give a command and resolve to its reply. Every try has the same id, so it counts once.
 * `shortCut` is tried first, and resolves to a reply or to null.
 */
export async function send(line, { seen = showing(), exact = false, quiet = false, shortCut } = {}) {
  // crypto.randomUUID needs HTTPS.
  const body = { line, seen, exact, id: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  let reply = (shortCut && (await shortCut(body))) ?? (await post("/api/commands", body));
  for (const pause of RETRY_AFTER_MS) {
    if (reply !== NO_ANSWER) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    reply = await post("/api/commands", body);
  }
  if (!quiet) report(reply);
  return reply;
}

/** Show a reply's refusal or warnings. */
export function report({ ok, error, warnings = [] }) {
  if (ok) {
    warnings.forEach((warning) => toast(warning, "warn"));
  } else {
    const mayInsist = error.remedy && "keeper" in document.body.dataset;
    toast(error.message, error.code === "stale" ? "warn" : "bad", mayInsist && { label: words("insist"), run: () => send(error.remedy) });
  }
}
