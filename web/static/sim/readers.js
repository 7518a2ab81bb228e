// The readers, and the tags on them. What lies there is the server's to say, so a reload keeps it.

const TAP_SHOWN_MS = 450;

const group = document.getElementById("readers");
const pads = [...group.children];

let chosen = pads[0];
let readers = [];
let passing = null; // the pad and the UID of a tap that is being shown

const numberOf = (pad) => Number(pad.dataset.reader);
const lyingOn = (pad) => readers[numberOf(pad) - 1]?.uids ?? [];

function pictureOf(uid) {
  const known = document.querySelector(`#box [data-uid="${uid}"]`);
  return known?.cloneNode(true) ?? Object.assign(document.createElement("kbd"), { textContent: uid });
}

function draw(pad) {
  const laid = pad.querySelector(".laid");
  const uids = [...new Set([...lyingOn(pad), ...(passing?.pad === pad ? [passing.uid] : [])])];
  if (laid.dataset.uids === uids.join()) return;
  laid.dataset.uids = uids.join();
  laid.replaceChildren(...uids.map(pictureOf));
}

export function showReaders(latest) {
  if (!readers.length && latest.some(({ uids }) => uids.length)) document.getElementById("leave").checked = true;
  readers = latest;
  for (const pad of pads) {
    const { seat, player, fault } = readers[numberOf(pad) - 1] ?? {};
    const whose = player ?? (seat ? group.dataset.seat.replace("{number}", seat) : group.dataset.shared);
    const label = pad.querySelector(".whose");
    if (label.textContent !== whose) label.textContent = whose;
    pad.classList.toggle("unplugged", fault === "unplugged");
    draw(pad);
  }
}

export function choose(pad) {
  chosen = pad;
  for (const each of pads) each.ariaPressed = each === pad;
}

function uidOf({ dataset: { uid, fresh, bytes } }) {
  if (uid) return uid;
  const random = [...crypto.getRandomValues(new Uint8Array(bytes - 1))];
  return (fresh + random.map((byte) => byte.toString(16).padStart(2, "0")).join("")).toUpperCase();
}

export function present(element, work) {
  const [pad, uid, reader] = [chosen, uidOf(element), numberOf(chosen)];
  if ("unlisted" in pad.dataset) {
    work("keys", { device: "reader", keys: `${uid}\n` });
  } else if (document.getElementById("leave").checked) {
    work("cards", () => {
      const others = lyingOn(pad).filter((each) => each !== uid);
      return { reader, uids: others.length < lyingOn(pad).length ? others : [...others, uid] };
    });
    return;
  } else {
    work("tap", { reader, uid });
  }
  const shown = (passing = { pad, uid });
  pads.forEach(draw);
  setTimeout(() => {
    if (passing === shown) passing = null;
    draw(pad);
  }, TAP_SHOWN_MS);
}

export function clearReaders(work) {
  for (const pad of pads.filter((each) => !("unlisted" in each.dataset))) {
    work("cards", { reader: numberOf(pad), uids: [] });
  }
}
