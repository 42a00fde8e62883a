// The settings. They live in the address, after the #, so that a link shows the same scene.

import { acilis } from "./acilis.js";

let ayarlar = new URLSearchParams(location.hash.slice(1));
let bekleyen = false;

/** Hears "degisti" after every change. */
export const olaylar = new EventTarget();

/** @param {string} ad */
export const verilen = (ad) => ayarlar.get(ad);

/** @param {string} ad */
export const al = (ad) => ayarlar.get(ad) ?? acilis.varsayilanlar[ad];

/** The settings as text, without these. @param {string[]} haric */
export function metin(...haric) {
  const kalanlar = new URLSearchParams([...ayarlar].filter(([ad]) => !haric.includes(ad)));
  kalanlar.sort();
  return String(kalanlar).replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/** @param {Record<string, string | number>} degerler */
export function degistir(degerler) {
  for (const [ad, deger] of Object.entries(degerler)) {
    if (ad !== "dil" && String(deger) === acilis.varsayilanlar[ad]) ayarlar.delete(ad);
    else ayarlar.set(ad, String(deger));
  }
  // Browsers refuse a flood of changes to the history, so the address follows a moment later.
  if (!bekleyen) setTimeout(adreseYaz, 150);
  bekleyen = true;
  olaylar.dispatchEvent(new Event("degisti"));
}

function adreseYaz() {
  bekleyen = false;
  history.replaceState(null, "", `#${metin()}`);
}

/** Go to another scene, in the same language. @param {string} adres */
export function git(adres) {
  const secilen = verilen("dil");
  history.pushState(null, "", location.href);
  ayarlar = new URLSearchParams(adres);
  olaylar.dispatchEvent(new Event("gidildi"));
  degistir(secilen === "tr" || secilen === "en" ? { dil: secilen } : {});
}

addEventListener("hashchange", () => {
  ayarlar = new URLSearchParams(location.hash.slice(1));
  olaylar.dispatchEvent(new Event("gidildi"));
  olaylar.dispatchEvent(new Event("degisti"));
});
