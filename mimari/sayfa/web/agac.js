// The tree's view: two trees, and the points that the user adds.

import { acilis, soz } from "./acilis.js";
import { al, degistir, liste } from "./adres.js";
import { reddet } from "./alanlar.js";
import { bas, bul, dugme, girdi, hepsi, kapat, yap, yazdir } from "./ogeler.js";
import { sekilGoster } from "./sekil.js";

const kartlar = hepsi("#agac > .kart");
const kollar = () => ["tam", al("kural")];

/** Are there points of two classes, and so trees to train? */
export let agacVar = true;

export function agacKur() {
  const kurallar = Object.entries(acilis.kurallar);
  bul("[data-ayar=kural]").replaceChildren(...kurallar.map(([ad]) => new Option(ad)));
  const satirlar = kurallar.flatMap(([kural, aciklama]) => [
    dugme(kural, () => degistir({ kural })),
    yap("span", "", aciklama),
  ]);
  bul("#kurallar").replaceChildren(...satirlar);
  delete bul("#noktalar").dataset.nokta;
}

/** Make the controls show the address. */
export function agacEsle() {
  for (const oge of hepsi("#kurallar button")) bas(oge, oge.textContent === al("kural"));
  for (const [no, kol] of kollar().entries()) {
    yazdir(bul(".kural", kartlar[no]), acilis.kurallar[kol] ?? "");
  }
  kapat(bul("#noktalari-sil"), al("nokta") ? "" : soz("You have added no points."));
  const kap = bul("#noktalar");
  if (kap.dataset.nokta === al("nokta")) return;
  kap.dataset.nokta = al("nokta");
  kap.replaceChildren(...liste("nokta").map(noktaDugmesi));
}

/** @param {string} nokta @param {number} no */
function noktaDugmesi(nokta, no) {
  const [x, y, sinif] = nokta.split(":");
  const yazi = `${hepsi("#sinif option")[Number(sinif)]?.textContent} (${x}, ${y})`;
  const oge = dugme(`${yazi} ×`, (olay) => {
    if (olay.detail > 1) return; // a double click's second half lands on the next point
    const kalanlar = liste("nokta").filter((_, i) => i !== no);
    degistir({ nokta: kalanlar.join(",") });
    (hepsi("#noktalar button")[no] ?? bul("#nokta [type=submit]")).focus({ preventScroll: true });
  });
  oge.ariaLabel = soz("Remove the point {yazi}", { yazi });
  return oge;
}

/** @param {import("./tipler.js").Agac} agac */
export function agacGoster(agac) {
  agacVar = agac.var;
  for (const [no, kart] of kartlar.entries()) {
    const ad = `${no + 1}-${kollar()[no]}`;
    yazdir(bul(".tani", kart), agac.cumleler[no]);
    sekilGoster(bul(".kapilar", kart), `agac-${ad}`, agac.agaclar[no]);
    sekilGoster(bul(".duzlem", kart), `duzlem-${ad}`, agac.duzlemler[no]);
  }
}

/** @param {number} x @param {number} y */
function noktaEkle(x, y) {
  if (liste("nokta").length >= acilis.en_cok_nokta) {
    return reddet(
      bul("#sinif"),
      soz("At most {n} points can be added.", { n: acilis.en_cok_nokta }),
    );
  }
  const nokta = `${x}:${y}:${girdi("#sinif").value}`;
  degistir({ nokta: [...liste("nokta"), nokta].join(",") });
}

/**
 * With a decimal point or a decimal comma; null if it is refused. The field is one of text, since a
 * field of numbers drops the mark that the browser's language does not use. @param {string} ad
 */
function koordinat(ad) {
  const alan = girdi(`[name=${ad}]`);
  const sayi = Number(alan.value.trim().replace(",", ".") || Number.NaN);
  if (Math.abs(sayi) <= acilis.yarim) return sayi;
  const sinirlar = { ad, alt: -acilis.yarim, ust: acilis.yarim };
  reddet(alan, soz("{ad} is a number from {alt} to {ust}.", sinirlar));
  return null;
}

// The figure takes the click, since the drawing inside it is replaced at every epoch.
for (const sekil of hepsi("#agac figure.duzlem")) {
  sekil.onclick = (olay) => {
    const duzlem = bul("[data-duzlem]", sekil);
    if (!duzlem || olay.target !== sekil) return;
    const kutu = duzlem.getBoundingClientRect();
    const x = (2 * (olay.clientX - kutu.left)) / kutu.width - 1;
    const y = 1 - (2 * (olay.clientY - kutu.top)) / kutu.height;
    const yer = (/** @type {number} */ u) => Number((u * Number(duzlem.dataset.duzlem)).toFixed(2));
    if (Math.abs(x) <= 1 && Math.abs(y) <= 1) noktaEkle(yer(x), yer(y));
  };
}
// One class, chosen in either place: beside the planes for a click, and beside x and y.
const siniflar = [girdi("#sinif"), girdi("[name=sinif]")];
siniflar[1].append(...hepsi("#sinif option").map((secenek) => secenek.cloneNode(true)));
for (const alan of siniflar) {
  alan.onchange = () => {
    for (const oteki of siniflar) oteki.value = alan.value;
  };
}
for (const alan of [girdi("[name=x]"), girdi("[name=y]")]) {
  alan.onfocus = () => alan.select(); // so that what is typed takes the old number's place
}
bul("#nokta").onsubmit = (olay) => {
  olay.preventDefault();
  const y = koordinat("y");
  const x = koordinat("x"); // of two refusals, this one stays
  if (x === null || y === null) return;
  noktaEkle(x, y);
  girdi("#nokta input:focus")?.select(); // after Enter, the field still has the focus
};
bul("#noktalari-sil").onclick = () => degistir({ nokta: "" });
