// Back may remove, hide or lock the control that has the keyboard's focus. The nearest one that is
// left then takes it, so that the user need not start again from the top of the page.

import { olaylar } from "./adres.js";
import { hepsi } from "./ogeler.js";

/** What had the focus when the scene was left, and all that holds it. @type {Element[]} */
let atalar = [];

/** @param {Element | null} oge */
const kullanilir = (oge) =>
  oge instanceof HTMLElement && oge.offsetParent && !oge.closest(":disabled, [inert]");

export function odagiKoru() {
  if (!atalar.length || kullanilir(document.activeElement)) return;
  const adaylar = atalar.flatMap((ata) => hepsi("button, input, select", ata));
  adaylar.find(kullanilir)?.focus({ preventScroll: true });
}

olaylar.addEventListener("gidildi", () => {
  atalar = [];
  for (let oge = document.activeElement; oge && oge !== document.body; oge = oge.parentElement) {
    atalar.push(oge);
  }
});
for (const ad of ["pointerdown", "keydown"]) {
  addEventListener(ad, () => {
    atalar = [];
  });
}
