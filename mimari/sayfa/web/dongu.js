// Keep the screen in step with the address. One request is out at a time, and an answer is drawn
// only if the settings that it was asked for still stand, so a slow one never undoes a newer.

import { acilis, dil, soz } from "./acilis.js";
import { al, degistir, git, metin } from "./adres.js";
import { agacGoster } from "./agac.js";
import { hazir, sor } from "./motor.js";
import { bul } from "./ogeler.js";
import { indir, sekilGoster, sekilKabi } from "./sekil.js";
import { akisGoster, egitimGoster } from "./yigin.js";

/** What draws each panel that is not simply a figure. @type {Record<string, (icerik: any) => void>} */
const CIZERLER = { akis: akisGoster, egitim: egitimGoster, agac: agacGoster };

/** The address that each part on the screen was drawn for. @type {Map<string, string>} */
const cizilenler = new Map();
let [oynuyor, mesgul, cizilenTur] = [false, false, 0];

const agacta = () => al("gorunum") === "agac";
export const turAdi = () => (agacta() ? "agac_turu" : "tur");
const paneller = () => acilis.paneller[agacta() ? "agac" : "yigin"];
const adres = (/** @type {string} */ is) => `${metin("dil", ...(paneller()[is] ?? []))}&dil=${dil}`;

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
  bul("#oynat").textContent = acik ? soz("Pause") : soz("Play");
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
  if (!metin("dil")) ciz(acilis.ilk);
}

/** @param {import("./tipler.js").Cevap} cevap */
function ciz({ tur, ...parcalar }) {
  const ana = parcalar.akis ?? parcalar.agac;
  if (ana) {
    cizilenler.delete(parcalar.akis ? "agac" : "akis"); // the two views share the lines below
    if (parcalar.akis && tur === acilis.ders_turu && cizilenTur < tur) oynat(false);
    cizilenTur = tur;
    bul("#tur").textContent = String(tur);
    bul("#komutlar").textContent = ana.komutlar.join("\n");
    ileti(parcalar.akis?.uyari ?? "");
  }
  for (const [is, parca] of Object.entries(parcalar)) {
    if (is in CIZERLER) CIZERLER[is](parca);
    else sekilGoster(sekilKabi(agacta() ? "agac" : "yigin", is), is, String(parca));
    cizilenler.set(is, adres(is));
  }
  // Training comes a little at a time, so ask again until it has caught up.
  if (tur < Number(al(turAdi()))) cizilenler.clear();
}

/** What to ask for next. The maps come first and alone, unless the nets are training. */
function siradakiler() {
  const eskiler = Object.keys(paneller()).filter((is) => cizilenler.get(is) !== adres(is));
  return eskiler[0] === "akis" && Number(al("tur")) <= cizilenTur ? ["akis"] : eskiler;
}

/** @param {string} yazi @param {string} care @param {() => void} basinca */
function dur(yazi, care, basinca) {
  oynat(false);
  cizilenler.clear();
  ileti(yazi, care, basinca);
}

export async function yenile() {
  if (mesgul) return;
  mesgul = true;
  document.body.ariaBusy = "true";
  try {
    while (await birIstek());
  } catch (hata) {
    dur(hata instanceof Error ? hata.message : String(hata), soz("Try again"), yenile);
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
  if (basliyor) ileti(soz("Python is starting in your browser. This takes a few seconds."));
  const cevap = await sor(isler, sorulan);
  if (basliyor) ileti("");
  if (sorulan !== adres(isler[0])) return true;
  if (cevap.hata)
    dur(`${soz("These settings cannot be shown:")} ${cevap.hata}`, soz("Start over"), () =>
      git(""),
    );
  else ciz(cevap);
  return !cevap.hata;
}

bul("#dokum").onclick = async () => {
  const cevap = await sor(["dokum"], adres("akis")).catch(() => null);
  if (cevap?.dokum) return indir("akis.svg", cevap.dokum);
  cizilenler.clear();
  yenile(); // which says what is wrong
};
