// The grid that the user draws on.

import { acilis, soz } from "./acilis.js";
import { degistir, girisiYap, olaylar } from "./adres.js";
import { bas, bul, kapat, oklarlaGez, yap } from "./ogeler.js";
import { indir } from "./sekil.js";
import { izgaraninYananlari } from "./tazelik.js";

const kap = bul("#izgara");
const { boy } = acilis;
const hucreler = Array.from({ length: boy * boy }, () => kap.appendChild(yap("button", "")));
/** What is lit on the screen. @type {Set<number>} */
let yananlar = new Set();
/** The stroke under way: whether it lights cells, and where it last was. @type {{yak: boolean, x: number, y: number, hareket: {}} | null} */
let firca = null;

export function izgaraKur() {
  for (const [no, hucre] of hucreler.entries()) {
    hucre.ariaLabel = `${soz("row")} ${Math.floor(no / boy)}, ${soz("column")} ${no % boy}`;
  }
}

/** Show the address's grid. Nobody may draw on, or save, one that is about to be replaced. */
export function izgaraEsle() {
  const yeni = izgaraninYananlari();
  if (kap.inert !== !yeni) kap.inert = !yeni;
  kapat(bul("#izgara-kaydet"), yeni ? "" : soz("This is out of date, so it cannot be saved yet."));
  if (!yeni) return;
  yananlar = new Set(yeni);
  for (const [no, hucre] of hucreler.entries()) bas(hucre, yananlar.has(no));
}

/** @param {number[]} alan the chosen cell's receptive field */
export function alaniGoster(alan) {
  for (const [no, hucre] of hucreler.entries()) hucre.classList.toggle("alanda", alan.includes(no));
}

/** A small copy, for a screen that cannot show the grid beside the maps. */
export function kucukIzgara() {
  const kopyalar = hucreler.map((hucre, no) =>
    yap("span", yananlar.has(no) ? "yanan" : hucre.className),
  );
  return yap("div", "kucuk", ...kopyalar);
}

/** @param {number[]} numaralar @param {boolean} yak @param {{}} hareket */
function boya(numaralar, yak, hareket = {}) {
  if (!kap.inert && numaralar.every((no) => yananlar.has(no) === yak)) return;
  const yeni = [...hucreler.keys()].filter((no) =>
    numaralar.includes(no) ? yak : yananlar.has(no),
  );
  const bitler = yeni.reduce((toplam, no) => toplam | (1n << BigInt(no)), 0n);
  const izgara = bitler.toString(16).padStart(Math.ceil(boy ** 2 / 4), "0");
  degistir({ izgara, etiket: "" }, hareket); // a chosen label goes with its drawing
}

/** Where the pointer is, in cells. @param {PointerEvent} olay */
function yeri({ clientX, clientY }) {
  const kutu = kap.getBoundingClientRect();
  return {
    x: (boy * (clientX - kutu.x)) / kutu.width,
    y: (boy * (clientY - kutu.y)) / kutu.height,
  };
}

/** Paint every cell from where the stroke last was, since a quick hand passes several at once. @param {PointerEvent} olay */
function surukle(olay) {
  if (!firca) return;
  const yer = yeri(olay);
  const adim = Math.ceil(Math.max(Math.abs(yer.x - firca.x), Math.abs(yer.y - firca.y), 1));
  const gecilenler = [];
  for (let k = 1; k <= adim; k++) {
    const j = Math.floor(firca.x + ((yer.x - firca.x) * k) / adim);
    const i = Math.floor(firca.y + ((yer.y - firca.y) * k) / adim);
    if (Math.min(i, j) >= 0 && Math.max(i, j) < boy) gecilenler.push(i * boy + j);
  }
  firca = { ...firca, ...yer };
  boya(gecilenler, firca.yak, firca.hareket);
}

document.body.style.setProperty("--boy", String(boy));
oklarlaGez(kap);
for (const [no, hucre] of hucreler.entries()) {
  hucre.onclick = (olay) => olay.detail === 0 && boya([no], !yananlar.has(no), { cizgi: true }); // by keyboard
}
kap.addEventListener("pointerdown", (olay) => {
  if (olay.button) return;
  const { x, y } = yeri(olay);
  firca = {
    yak: !yananlar.has(Math.floor(y) * boy + Math.floor(x)),
    x,
    y,
    hareket: { cizgi: true },
  };
  surukle(olay);
});
addEventListener("pointermove", surukle);
for (const ad of ["pointerup", "pointercancel"]) {
  addEventListener(ad, () => {
    firca = null;
    girisiYap();
  });
}
olaylar.addEventListener("gidildi", () => {
  firca = null;
});
bul("#temizle").onclick = () => boya([...hucreler.keys()], false);
bul("#izgara-kaydet").onclick = () => {
  const sonlar = (/** @type {number} */ no) => ((no + 1) % acilis.boy ? " " : "\n");
  indir(
    "izgara.txt",
    hucreler.map((_, no) => (yananlar.has(no) ? "#" : ".") + sonlar(no)).join(""),
  );
};
