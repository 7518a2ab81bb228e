// The keypad's rows: what each shows, and saving it without ever overwriting a count unseen.

import { filledIn, lineOf, pageIsPast, report, send, showing } from "./commands.js";
import { ask, toast } from "./messages.js";
import { words } from "./wording.js";

export const typed = new Map(); // by cell: what it shows that the table does not hold
const knownAs = new WeakMap(); // by row: its saved numbers when this phone last took it up
export const onTheirWay = new Set(); // rows that have been sent, and not yet answered
let saving = Promise.resolve();

export const cellsOf = (parent) => [...parent.querySelectorAll("[data-saved]")];
export const rowOf = (cell) => cell.closest("tr");
export const shownIn = (cell) => typed.get(cell) ?? cell.dataset.saved;
export const isUnsaved = (cell) => shownIn(cell) !== cell.dataset.saved;

const listed = (numbers) => numbers.join(" / ");
const savedIn = (row) => listed(cellsOf(row).map((cell) => cell.dataset.saved));

/** What is typed in this row from now on replaces what it holds now, and nothing later. */
export function takeUp(row) {
  if (!cellsOf(row).some(isUnsaved)) knownAs.set(row, savedIn(row));
}

async function mayReplace(row, numbers) {
  const saved = savedIn(row);
  const isUnseen = saved !== knownAs.get(row) && cellsOf(row).some((cell) => cell.dataset.saved);
  knownAs.set(row, saved);
  return !isUnseen || ask(words("replace_count", { name: row.dataset.name, saved, typed: numbers }));
}

/** Resolves to whether the row is settled: saved, or left as someone else entered it. */
async function store(row, answers) {
  const numbers = listed([...answers.values()]);
  while (row.isConnected && savedIn(row) !== numbers) {
    const seen = showing();
    if (!(await mayReplace(row, numbers))) return true;
    const line = lineOf(...filledIn(row.dataset.words, (name) => [answers.get(name)]));
    // Refused if anyone has moved since `seen`. Then the row is looked at again.
    onTheirWay.add(row);
    const reply = await send(line, { seen, exact: true, quiet: true });
    if (!reply.ok) onTheirWay.delete(row);
    if (!reply.ok && !row.isConnected) toast(words("count_too_late", { name: row.dataset.name }), "warn");
    const isOvertaken = reply.error?.code === "stale";
    if (reply.ok) knownAs.set(row, numbers);
    if (!isOvertaken) report(reply);
    if (!reply.ok && !isOvertaken) return false;
    const isCaughtUp = await pageIsPast(seen);
    onTheirWay.delete(row);
    if (!isCaughtUp) return false;
    if (reply.ok) break;
  }
  return row.isConnected;
}

/** Saves the row if it is whole. `isBeingTyped` says which cells to leave alone afterwards. */
export function save(row, isBeingTyped) {
  const shown = new Map(cellsOf(row).map((cell) => [cell, shownIn(cell)]));
  const isWhole = [...shown.values()].every((text) => /\d/.test(text));
  if (!isWhole || ![...shown.keys()].some((cell) => typed.has(cell))) return saving;
  const answers = new Map([...shown].map(([cell, text]) => [cell.dataset.key, text]));
  saving = saving.then(async () => {
    if (!(await store(row, answers))) return;
    for (const [cell, text] of shown) if (typed.get(cell) === text && !isBeingTyped(cell)) typed.delete(cell);
  });
  return saving;
}

export const allSaved = () => saving;
