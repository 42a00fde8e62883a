// Only a link can hold a bad setting. Find the least that must go for Python to accept the rest.

import { dil, soz } from "./acilis.js";
import { al, metin, verilenAdlar } from "./adres.js";
import { sor } from "./motor.js";
import { bul } from "./ogeler.js";

/** The settings that are lists, and what parts their items. */
const AYIRICILAR = new Map(Object.entries({ nokta: ",", buyut: ",", sol: ":", sag: ":" }));
/** The view decides which settings are read. With the epochs last, few trials train anything. */
const SIRA = new Map(Object.entries({ gorunum: -1, tur: 1, agac_turu: 1 }));

/** @returns {Promise<{kalan: string, cumle: string}>} the address that is left, and what went and why */
export async function onar() {
  const adlar = verilenAdlar().filter((ad) => ad !== "dil"); // an unknown language is passed over
  adlar.sort((a, b) => (SIRA.get(a) ?? 0) - (SIRA.get(b) ?? 0));
  const verilenler = adlar.map((ad) => [ad, al(ad)]);
  /** @type {Record<string, string>} */
  const kalanlar = {};
  const gidenler = [];
  const nedenler = new Set();

  /** Keep this value, if Python accepts it beside those kept so far. @param {string} ad @param {string} deger */
  async function dene(ad, deger) {
    const ayarlar = { tur: "0", agac_turu: "0", dil, ...kalanlar, [ad]: deger };
    const { hata } = await sor([], String(new URLSearchParams(ayarlar)));
    if (!hata) kalanlar[ad] = deger;
    return hata;
  }

  for (const [ad, deger] of verilenler) {
    if (!(await dene(ad, deger))) continue;
    const ayirici = AYIRICILAR.get(ad) ?? "";
    const parcalar = ayirici ? deger.split(ayirici) : [deger];
    for (const parca of parcalar) {
      const oncekiler = Object.hasOwn(kalanlar, ad) ? kalanlar[ad] + ayirici : "";
      const hata = await dene(ad, oncekiler + parca);
      if (!hata) continue;
      gidenler.push(parcalar.length > 1 ? `“${parca}” (${ad})` : `“${ad}=${parca}”`);
      nedenler.add(hata.replace(/^\w+/, ekrandaki));
    }
  }
  const gidenAdlar = adlar.filter((ad) => !Object.hasOwn(kalanlar, ad));
  const degerler = { liste: gidenler.join(", "), neden: [...nedenler].join("; ") };
  const cumle = gidenler.length ? soz("The link's {liste} cannot be shown: {neden}", degerler) : "";
  return { kalan: metin(gidenAdlar, kalanlar), cumle };
}

/** A setting's name as its control shows it. @param {string} ad */
const ekrandaki = (ad) => bul(`label:has([data-ayar="${ad}"]) [data-soz]`)?.textContent ?? ad;
