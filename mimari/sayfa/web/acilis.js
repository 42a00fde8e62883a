// The page's words, defaults and limits, in the chosen language.

/** @type {import("./tipler.js").Acilis} */
export let acilis;
export let dil = "";
/** @type {Record<string, import("./tipler.js").Acilis>} */
let diller;

/** Load the language asked for, or else the browser's. @param {string | null} istenen */
export async function dilYukle(istenen) {
  const adaylar = [istenen ?? "", ...navigator.languages].map((ad) => ad.slice(0, 2));
  const yeni = adaylar.find((ad) => ad === "tr" || ad === "en") ?? "en";
  if (yeni === dil) return false;
  diller ??= await (await fetch("acilis.json")).json();
  acilis = diller[yeni];
  dil = yeni;
  return true;
}

/** An English sentence, in the chosen language. @param {string} metin */
export const soz = (metin) => acilis?.sozler[metin] ?? metin;
