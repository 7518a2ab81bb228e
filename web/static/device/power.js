// Once the Pi has agreed to restart or shut down, say what happens next in place of the buttons.

const power = document.querySelector("#power");

power.addEventListener("table:sent", ({ target }) => {
  target.nextElementSibling.hidden = false;
  power.querySelectorAll("form").forEach((form) => (form.hidden = true));
  // After a restart the page comes back by itself, and must not go on saying so.
  const live = document.querySelector("#live");
  const reloadOnceBack = () => live.dataset.connected === "true" && location.reload();
  new MutationObserver(reloadOnceBack).observe(live, { attributeFilter: ["data-connected"] });
});
