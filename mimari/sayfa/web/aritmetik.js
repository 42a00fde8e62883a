// The chosen cell's arithmetic, in a sheet at the foot of the window.

import { acilis, soz } from "./acilis.js";
import { al, degistir } from "./adres.js";
import { YONLER, yonAdi } from "./haritalar.js";
import { kucukIzgara } from "./izgara.js";
import { bul, hepsi, yap } from "./ogeler.js";

const kap = bul("#aritmetik");
let gosterilen = "";

/** The sheet goes as soon as the address has no cell, with no need for Python's answer. */
export function aritmetikEsle() {
  const acik = Boolean(al("hucre")) && bul("div", kap).hasChildNodes();
  if (kap.hidden !== acik) return;
  kap.hidden = !acik;
  document.documentElement.classList.toggle("aritmetikli", acik);
}

/** @param {import("./tipler.js").Secilen | null} secilen */
export function aritmetikGoster(secilen) {
  if (!secilen) {
    gosterilen = "";
    bul("div", kap).replaceChildren();
    return aritmetikEsle();
  }
  const sayilar = { n: secilen.alan.length, hepsi: acilis.boy ** 2 };
  const notu = soz("It can see {n} of the grid's {hepsi} cells, which are yellow there.", sayilar);
  const ust = yap("div", "", kucukIzgara(), yap("h2", "", secilen.baslik), yap("p", "ipucu", notu));
  const yonler = YONLER.map((yon) => {
    const islemler = secilen[yon].map(([ne, ifade, sonuc]) => {
      const hesap = ifade ? [...bolunmezler(`${ifade} =`), yap("b", "", sonuc)] : [];
      return yap("p", "islem", yap("span", "", ne), ...hesap);
    });
    return yap("div", "", yap("h3", yon, yonAdi(yon)), ...islemler);
  });
  bul("div", kap).replaceChildren(ust, ...yonler);
  aritmetikEsle();
  if (gosterilen !== al("hucre")) secilenHucre()?.scrollIntoView({ block: "nearest" });
  gosterilen = al("hucre");
}

/** A line may break only at a space, and so never inside 4.8e-3. @param {string} ifade */
const bolunmezler = (ifade) => ifade.split(" ").flatMap((parca) => [yap("i", "", parca), " "]);

function secilenHucre() {
  const adaylar = hepsi("[data-hucre]").filter((oge) => oge.dataset.hucre === al("hucre"));
  return adaylar.find((oge) => oge === document.activeElement) ?? adaylar[0];
}

function secimiBirak() {
  secilenHucre()?.focus({ preventScroll: true });
  degistir({ hucre: "" });
}

bul("button", kap).onclick = secimiBirak;
addEventListener("keydown", ({ key }) => key === "Escape" && al("hucre") && secimiBirak());
