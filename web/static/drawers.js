// Opens and closes drawers: see macros/drawers.html.

/** The dialog in front, if any. One that opens from another comes later in the page. */
export function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
}

export function openDrawer(drawer) {
  drawer.showModal();
  drawer.dispatchEvent(new Event("drawer:opened", { bubbles: true }));
}

/** Those that hold `element`, from the inside out, as far as one that stays. */
export function drawersToClose(element) {
  const drawer = element.parentElement.closest(".drawer");
  return drawer && !("stays" in drawer.dataset) ? [drawer, ...drawersToClose(drawer)] : [];
}

export function closeEveryDrawer() {
  document.querySelectorAll(".drawer[open]").forEach((drawer) => drawer.close());
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const opener = target.closest("[data-opens]");
  if (opener) {
    openDrawer(document.getElementById(opener.dataset.opens) ?? opener.nextElementSibling);
  } else if (target.matches("dialog, .drawer .close")) {
    event.preventDefault();
    target.closest("dialog").close();
  }
});
