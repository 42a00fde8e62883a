// Keep the screen in step with the address. One request is out at a time, and an answer is drawn
// only if the settings that it was asked for still stand, so a slow one never undoes a newer.

import { acilis, dil, soz } from "./acilis.js";
import { al, degistir, git, metin } from "./adres.js";
import { agacGoster } from "./agac.js";
import { hazir, sor } from "./motor.js";
import { bul } from "./ogeler.js";
import { indir, sekilGoster } from "./sekil.js";
import { akisGoster, egitimGoster } from "./yigin.js";

const IZGARA = ["no", "izgara", "etiket", "hucre"];
/** The settings that each part does not depend on. @type {Record<string, string[]>} */
const ILGISIZLER = { akis: [], egitim: IZGARA, derinlik: [...IZGARA, "tur"], agac: [] };

/** The address that each part on the screen was drawn for. @type {Map<string, string>} */
const cizilenler = new Map();
let [oynuyor, mesgul, cizilenTur] = [false, false, 0];

const agacta = () => al("gorunum") === "agac";
export const turAdi = () => (agacta() ? "agac_turu" : "tur");
const adres = (/** @type {string} */ is) => `${metin("dil", ...ILGISIZLER[is])}&dil=${dil}`;

/** @param {string} yazi @param {string} [care] @param {() => void} [basinca] */
export function ileti(yazi, care, basinca) {
  bul("#ileti").hidden = !yazi;
  bul("#ileti span").textContent = yazi;
  Object.assign(bul("#ileti button"), { hidden: !care, textContent: care, onclick: basinca });
  bul("main").classList.toggle("eski", Boolean(care));
}

/** @param {boolean} acik */
export function oynat(acik) {
  oynuyor = acik;
  bul("#oynat").textContent = soz(acik ? "durdur" : "oynat");
}

/** Pausing goes back to the epoch on the screen, so the answer on its way is never drawn. */
export function oynatVeyaDurdur() {
  oynat(!oynuyor);
  degistir(oynuyor ? {} : { [turAdi()]: cizilenTur });
}

/** The epoch after one more step, within the limit. */
export const sonrakiTur = () =>
  Math.min(Number(al(turAdi())) + (agacta() ? 2 : 1), acilis.sinirlar[turAdi()][1]);

/** Draw the first picture, which came with the page. */
export function ilkCizim() {
  cizilenler.clear();
  if (!metin("dil")) ciz({ akis: acilis.akis });
}

/** @param {import("./tipler.js").Cevap} cevap */
function ciz(cevap) {
  const ana = cevap.akis ?? cevap.agac;
  if (ana) {
    cizilenler.delete(cevap.akis ? "agac" : "akis"); // the two views share the lines below
    if (cevap.akis && ana.tur === acilis.ders_turu && cizilenTur < ana.tur) oynat(false);
    cizilenTur = ana.tur;
    bul("#tur").textContent = String(ana.tur);
    bul("#komutlar").textContent = ana.komutlar.join("\n");
    ileti(cevap.akis?.uyari ?? "");
  }
  if (cevap.akis) akisGoster(cevap.akis);
  if (cevap.agac) agacGoster(cevap.agac);
  if (cevap.egitim) egitimGoster(cevap.egitim);
  if (cevap.derinlik) sekilGoster(bul("#derinlik-sekli"), "derinlik", cevap.derinlik.sekil);
  for (const [is, parca] of Object.entries(cevap)) {
    // Training comes a little at a time, so a part is asked for again until it has caught up.
    const eksik = typeof parca === "object" && "tur" in parca && parca.tur < Number(al(turAdi()));
    if (eksik) cizilenler.delete(is);
    else cizilenler.set(is, adres(is));
    if (eksik && is === "egitim") cizilenler.delete("akis");
  }
}

/** What to ask for next. The maps come first and alone, unless the nets are training. */
function siradakiler() {
  const gerekenler = agacta() ? ["agac"] : ["akis", "egitim", "derinlik"];
  const eskiler = gerekenler.filter((is) => cizilenler.get(is) !== adres(is));
  const egitiliyor = eskiler[0] === "akis" && Number(al("tur")) > cizilenTur;
  return egitiliyor ? ["akis", "egitim"] : eskiler.slice(0, 1);
}

/** @param {string} yazi @param {string} care @param {() => void} basinca */
function dur(yazi, care, basinca) {
  oynat(false);
  cizilenler.clear();
  ileti(yazi, soz(care), basinca);
}

export async function yenile() {
  if (mesgul) return;
  mesgul = true;
  document.body.ariaBusy = "true";
  try {
    while (await birIstek());
  } catch (hata) {
    dur(soz(hata instanceof Error ? hata.message : "") ?? String(hata), "yeniden", yenile);
  } finally {
    mesgul = false;
    document.body.ariaBusy = "false";
  }
}

/** @returns {Promise<boolean>} whether there may be more to do */
async function birIstek() {
  const isler = siradakiler();
  if (!isler.length) {
    if (sonrakiTur() === cizilenTur) oynat(false);
    if (oynuyor) degistir({ [turAdi()]: sonrakiTur() });
    return oynuyor;
  }
  const [sorulan, basliyor] = [adres(isler[0]), !hazir];
  if (basliyor) ileti(soz("yukleniyor"));
  const cevap = await sor(isler, sorulan);
  if (basliyor) ileti("");
  if (sorulan !== adres(isler[0])) return true;
  if (cevap.hata) dur(`${soz("hatali")} ${cevap.hata}`, "bastan", () => git(""));
  else ciz(cevap);
  return !cevap.hata;
}

bul("#dokum").onclick = async () => {
  const cevap = await sor(["dokum"], adres("akis")).catch(() => null);
  if (cevap?.dokum) return indir("akis.svg", cevap.dokum.sekil);
  cizilenler.clear();
  yenile(); // which says what is wrong
};
