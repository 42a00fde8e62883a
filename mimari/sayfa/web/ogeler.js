// Small helpers for the document. Text always goes in as text.

import { soz } from "./acilis.js";

/** @param {string} secici @param {ParentNode} kok @returns {HTMLElement[]} */
export const hepsi = (secici, kok = document) => Array.from(kok.querySelectorAll(secici));

/** @param {string} secici @param {ParentNode} kok */
export const bul = (secici, kok = document) =>
  /** @type {HTMLElement} */ (kok.querySelector(secici));

/** A control. @param {string} secici @param {ParentNode} kok */
export const girdi = (secici, kok = document) => /** @type {HTMLInputElement} */ (bul(secici, kok));

/** @param {string} etiket @param {string} sinif @param {(Node | string)[]} icerik */
export function yap(etiket, sinif, ...icerik) {
  const oge = document.createElement(etiket);
  if (sinif) oge.className = sinif;
  oge.append(...icerik);
  return oge;
}

/** @param {string} metin @param {(olay: MouseEvent) => void} basinca */
export function dugme(metin, basinca) {
  const oge = yap("button", "", metin);
  oge.setAttribute("type", "button"); // or in a form it would submit
  oge.onclick = basinca;
  return oge;
}

/** @param {Element} oge @param {boolean} basili */
export function bas(oge, basili) {
  if (oge.ariaPressed !== String(basili)) oge.ariaPressed = String(basili);
}

/** Disable a button for this reason, or enable it if there is none. @param {HTMLElement} oge @param {string} neden */
export function kapat(oge, neden) {
  if (oge.title !== neden) Object.assign(oge, { disabled: Boolean(neden), title: neden });
}

/** Put these elements' texts into the chosen language. @param {ParentNode} kok */
export function cevir(kok) {
  for (const oge of hepsi("[data-soz]", kok)) {
    oge.dataset.soz ||= oge.textContent ?? "";
    oge.textContent = soz(oge.dataset.soz);
  }
  for (const oge of hepsi("[data-etiket]", kok)) oge.ariaLabel = soz(oge.dataset.etiket ?? "");
}

/**
 * Make many buttons one stop for Tab. An arrow key moves to the nearest one in its direction.
 * @param {HTMLElement} kap
 */
export function oklarlaGez(kap) {
  /** @type {Record<string, number[]>} */
  const yonler = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  for (const [no, oge] of hepsi("button", kap).entries()) oge.tabIndex = no ? -1 : 0;
  kap.onkeydown = (olay) => {
    if (olay.altKey || olay.metaKey || olay.ctrlKey) return; // Alt+Left is the browser's Back
    if (!yonler[olay.key] || !(olay.target instanceof HTMLElement)) return;
    olay.preventDefault();
    const [dx, dy] = yonler[olay.key];
    const burasi = olay.target.getBoundingClientRect();
    let [enYakin, enAz] = [olay.target, Infinity];
    for (const aday of hepsi("button", kap)) {
      const orasi = aday.getBoundingClientRect();
      const [x, y] = [orasi.x - burasi.x, orasi.y - burasi.y];
      const uzaklik = x * dx + y * dy + 9 * Math.abs(x * dy + y * dx);
      if (x * dx + y * dy > 2 && uzaklik < enAz) [enYakin, enAz] = [aday, uzaklik];
    }
    for (const oge of hepsi("[tabindex='0']", kap)) oge.tabIndex = -1;
    enYakin.tabIndex = 0;
    enYakin.focus();
  };
}

let isSayisi = 0;

/** The page counts as busy until this is done. @template T @param {Promise<T>} is */
export async function calisirken(is) {
  isSayisi++;
  document.body.ariaBusy = "true";
  try {
    return await is;
  } finally {
    document.body.ariaBusy = String(--isSayisi > 0);
  }
}

/** Set a text, and leave the element alone if it has it. @param {Element} oge @param {string} metin */
export function yazdir(oge, metin) {
  if (oge.textContent !== metin) oge.textContent = metin;
}

/** A line that floats over the page, and so moves nothing. With `care`, it has a button. */
export function ileti(yazi = "", care = "", basinca = () => {}) {
  if (!yazi && bul("#ileti").hidden) return;
  bul("#ileti").hidden = !yazi;
  yazdir(bul("#ileti span"), yazi);
  yazdir(bul("#ileti button"), care);
  Object.assign(bul("#ileti button"), { hidden: !care, onclick: basinca });
}
