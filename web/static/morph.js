// Makes an element's children match new HTML by changing as little as it can, so that focus,
// scroll, open folds and typed text survive. The children of [data-keep] belong to a script.

function keyOf(node) {
  const own = node.dataset ? (node.dataset.key ?? node.dataset.words ?? node.getAttribute("id")) : null;
  return `${node.nodeName} ${own ?? node.getAttribute?.("name") ?? ""}`;
}

function copyAttributes(old, fresh) {
  const isTheViewers = (name) => name === "open" || name === "aria-disabled";
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isTheViewers(name)) old.removeAttribute(name);
  }
  // An input that has been typed in ignores its `value` and `checked` attributes.
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isTheViewers(name)) old.setAttribute(name, value);
  }
}

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.isEqualNode(fresh)) {
    copyAttributes(old, fresh);
    if (!old.hasAttribute("data-keep")) updateChildren(old, fresh);
  }
}

function updateChildren(parent, source) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    spare.has(key) ? spare.get(key).push(child) : spare.set(key, [child]);
  }
  const wanted = [...source.childNodes].map((fresh) => {
    const old = spare.get(keyOf(fresh))?.shift();
    if (old) update(old, fresh);
    return old ?? fresh;
  });
  for (const unused of spare.values()) unused.forEach((child) => child.remove());

  // Moving a node drops its focus and an open dialog's backdrop, so the others move around it.
  const held = [document.activeElement, ...document.querySelectorAll("dialog[open]")];
  let place = parent.firstChild;
  for (const child of wanted) {
    if (child === place || held.some((each) => child.contains(each))) place = child.nextSibling;
    else parent.insertBefore(child, place);
  }
}

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  updateChildren(element, template.content);
}
