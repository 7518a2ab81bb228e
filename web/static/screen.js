// Nobody scrolls a television, so the type is as large as lets everything fit.

const SCALES = [1.15, 1, 0.9, 0.8, 0.7, 0.62, 0.55, 0.48];
const page = document.documentElement;

const isCutOff = (box) => box.scrollWidth > box.clientWidth;

function fit() {
  for (const scale of SCALES) {
    page.style.setProperty("--scale", scale);
    if (page.scrollHeight <= innerHeight && ![...document.querySelectorAll(".panel")].some(isCutOff)) return;
  }
}

document.addEventListener("table:patched", fit);
addEventListener("resize", fit);
