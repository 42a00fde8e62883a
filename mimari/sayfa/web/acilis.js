// The page's words, defaults and limits, in the chosen language.

/** @type {Record<string, import("./tipler.js").Acilis>} */
const diller = await (await fetch(new URL("acilis.json", import.meta.url))).json();

export let dil = "";
export let acilis = diller.en;

/** Take up the language asked for, or else the browser's. @param {string | null} istenen */
export function dilSec(istenen) {
  const adaylar = [istenen ?? "", ...navigator.languages].map((ad) => ad.slice(0, 2));
  const eski = dil;
  dil = adaylar.find((ad) => ad === "tr" || ad === "en") ?? "en";
  acilis = diller[dil];
  return dil !== eski;
}

/**
 * An English sentence, in the chosen language and with its {fields} filled.
 * @param {string} metin @param {Record<string, string | number | boolean>} degerler
 */
export const soz = (metin, degerler = {}) =>
  (acilis.sozler[metin] ?? metin).replace(/{(\w+)}/g, (_, ad) => String(degerler[ad]));
