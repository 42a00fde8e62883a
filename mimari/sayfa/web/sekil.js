// Showing and saving the figures that Python draws.

import { soz } from "./acilis.js";
import { bul, dugme, yap, yazdir } from "./ogeler.js";

/** @param {string} ad @param {string} icerik */
export function indir(ad, icerik) {
  const baglanti = document.createElement("a");
  baglanti.href = URL.createObjectURL(new Blob([icerik]));
  baglanti.download = ad;
  baglanti.click();
  setTimeout(() => URL.revokeObjectURL(baglanti.href), 10000);
}

/** @param {HTMLElement} kap @param {string} ad @param {string} svg */
export function sekilGoster(kap, ad, svg) {
  const kaydet = bul("button", kap) ?? kap.appendChild(dugme("", () => {})); // it keeps its focus
  kaydet.className = "kaydet";
  yazdir(kaydet, soz("Save as SVG"));
  kaydet.onclick = () => indir(`${ad}.svg`, svg);
  bul("svg", kap)?.remove();
  kap.prepend(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

/** The card of a panel that is a figure. @param {string} gorunum @param {string} ad */
export function sekilKabi(gorunum, ad) {
  if (!bul(`#${ad}-sekli`)) {
    const kap = Object.assign(yap("figure", "kart"), { id: `${ad}-sekli` });
    kap.dataset.panel = ad;
    bul(`#${gorunum} .sekiller`).append(kap);
  }
  return bul(`#${ad}-sekli`);
}
