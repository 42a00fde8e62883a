// Showing and saving the figures that Python draws.

import { soz } from "./acilis.js";
import { bul, dugme } from "./ogeler.js";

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
  if (!svg) return kap.replaceChildren();
  const kaydet = bul("button", kap) ?? kap.appendChild(dugme("", () => {})); // it keeps its focus
  kaydet.textContent = soz("kaydet");
  kaydet.onclick = () => indir(`${ad}.svg`, svg);
  bul("svg", kap)?.remove();
  kap.prepend(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}
