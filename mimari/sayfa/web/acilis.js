// The page's words, defaults and limits, in the chosen language.

/** @type {import("./tipler.js").Acilis} */
export let acilis;
export let dil = "";

/** Load the language asked for, or else the browser's. @param {string | null} istenen */
export async function dilYukle(istenen) {
  const adaylar = [istenen ?? "", ...navigator.languages].map((ad) => ad.slice(0, 2));
  const yeni = adaylar.find((ad) => ad === "tr" || ad === "en") ?? "en";
  if (yeni === dil) return false;
  acilis = await (await fetch(`acilis-${yeni}.json`)).json();
  dil = yeni;
  return true;
}

/** @param {string} ad */
export const soz = (ad) => acilis.sozler[ad];
