// The grid that the user draws on.

import { acilis, soz } from "./acilis.js";
import { degistir } from "./adres.js";
import { bas, bul, hepsi, oklarlaGez, yap } from "./ogeler.js";
import { indir } from "./sekil.js";

const kap = bul("#izgara");
/** @type {Set<number>} */
let yananlar = new Set();
/** Does the stroke under way light cells, or darken them? @type {boolean | null} */
let firca = null;

export function izgaraKur() {
  const { boy } = acilis;
  document.body.style.setProperty("--boy", String(boy));
  kap.replaceChildren();
  for (let no = 0; no < boy * boy; no++) {
    const hucre = kap.appendChild(yap("button", ""));
    hucre.ariaLabel = `${soz("row")} ${Math.floor(no / boy)}, ${soz("column")} ${no % boy}`;
    hucre.onclick = (olay) => olay.detail === 0 && boya(hucre, !yananlar.has(no)); // by keyboard
    bas(hucre, yananlar.has(no));
  }
  oklarlaGez(kap);
}

/** @param {number[]} yeni @param {number[]} alan the chosen cell's receptive field */
export function izgaraGoster(yeni, alan) {
  yananlar = new Set(yeni);
  for (const [no, hucre] of hepsi("button", kap).entries()) {
    bas(hucre, yananlar.has(no));
    hucre.classList.toggle("alanda", alan.includes(no));
  }
}

/** A small copy, for a screen that cannot show the grid beside the maps. */
export function kucukIzgara() {
  const hucreler = [...kap.children].map((hucre, no) =>
    yap("span", yananlar.has(no) ? "yanan" : hucre.className),
  );
  return yap("div", "kucuk", ...hucreler);
}

/** @param {Element | null} hucre @param {boolean} yak */
function boya(hucre, yak) {
  const no = hucre ? [...kap.children].indexOf(hucre) : -1;
  if (!hucre || no < 0 || yananlar.has(no) === yak) return;
  if (yak) yananlar.add(no);
  else yananlar.delete(no);
  bas(hucre, yak);
  adreseYaz();
}

function adreseYaz() {
  const bitler = [...yananlar].reduce((toplam, no) => toplam | (1n << BigInt(no)), 0n);
  degistir({ izgara: bitler.toString(16).padStart(Math.ceil(acilis.boy ** 2 / 4), "0") });
}

kap.addEventListener("pointerdown", (olay) => {
  if (!(olay.target instanceof HTMLButtonElement) || olay.button) return;
  firca = olay.target.ariaPressed !== "true";
  boya(olay.target, firca);
});
kap.addEventListener("pointermove", (olay) => {
  if (firca !== null) boya(document.elementFromPoint(olay.clientX, olay.clientY), firca);
});
for (const ad of ["pointerup", "pointercancel"]) {
  addEventListener(ad, () => {
    firca = null;
  });
}
bul("#temizle").onclick = () => {
  izgaraGoster([], []);
  adreseYaz();
};
bul("#izgara-kaydet").onclick = () => {
  const sonlar = (/** @type {number} */ no) => ((no + 1) % acilis.boy ? " " : "\n");
  const hucreler = [...kap.children].map((_, no) => (yananlar.has(no) ? "#" : ".") + sonlar(no));
  indir("izgara.txt", hucreler.join(""));
};
