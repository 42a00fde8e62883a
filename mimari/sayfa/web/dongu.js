// Keep the screen in step with the address. One request is out at a time, and an answer is drawn
// only if the settings that it was asked for still stand, so a slow one never undoes a newer.

import { acilis, dil, soz } from "./acilis.js";
import { agacta, al, degistir, git, gorunum, liste, metin, olaylar } from "./adres.js";
import { agacGoster, agacVar } from "./agac.js";
import { hazir, sor, yarimKalanlar, yarimKaldi, yukleme, yuklemeYazisi } from "./motor.js";
import { odagiKoru } from "./odak.js";
import { bul, calisirken, hepsi, ileti, kapat, yazdir } from "./ogeler.js";
import { onar } from "./onarim.js";
import { indir, sekilGoster, sekilKabi } from "./sekil.js";
import {
  beklet,
  bekleyenVar,
  cizildi,
  eskiler,
  panelinAdresi,
  paneller,
  solanVar,
  solma,
  tazeligiEsle,
} from "./tazelik.js";
import { akisGoster, egitimGoster, ilkGoster } from "./yigin.js";

/** What draws each panel that is not simply a figure. @type {Record<string, (icerik: any) => void>} */
const CIZERLER = { akis: akisGoster, egitim: egitimGoster, ilk: ilkGoster, agac: agacGoster };

/** The spell of training that is under way, which is one entry of the history. @type {import("./adres.js").Hareket | null} */
let oyun = null;
let mesgul = false;
let cizilenTur = 0;
let uyari = "";
/** Why nothing can be drawn, and the button that may help. @type {[string, string, () => void] | null} */
let sorun = null;

export const turAdi = () => (agacta() ? "agac_turu" : "tur");
const hedef = () => Number(al(turAdi()));
const sonTur = () => acilis.sinirlar[turAdi()][1];
const oynatmaAdimi = () => (agacta() ? 2 : 1);
const turaBagli = (/** @type {string} */ is) => !acilis.paneller[gorunum()][is].includes(turAdi());

/** Why training cannot go on, if it cannot. */
function egitimEngeli() {
  if (agacta() && !agacVar) return soz("Add points of at least two classes first.");
  return hedef() < sonTur() ? "" : soz("The page trains for at most {n} epochs.", { n: sonTur() });
}

function seviyeEngeli() {
  const n = acilis.en_cok_seviye - 1;
  if (!agacVar) return egitimEngeli();
  if (liste("buyut").length >= n) return soz("At most {n} levels can be added.", { n });
  return hedef() ? "" : soz("Train for an epoch first.");
}

/** Make the buttons, the fading and the floating line true of the present address. */
export function durumuEsle() {
  if (egitimEngeli()) oyun = null;
  yazdir(bul("#oynat"), oyun ? soz("Pause") : soz("Play"));
  for (const ad of ["#oynat", "#adim"]) kapat(bul(ad), egitimEngeli());
  kapat(bul("#buyut"), seviyeEngeli());
  tazeligiEsle(!hazir || sorun !== null);
  iletiyiEsle();
  odagiKoru();
}

function iletiyiEsle() {
  const soluk = solanVar() ? soz("What is faded is out of date.") : "";
  const birlestir = (/** @type {string[]} */ ...cumleler) => cumleler.filter(Boolean).join(" ");
  const bekleyen = !hazir && bekleyenVar() ? soz("What you asked for waits for Python.") : "";
  if (sorun) ileti(birlestir(soluk, sorun[0]), sorun[1], sorun[2]);
  else if (!hazir) ileti(birlestir(soluk, bekleyen, yuklemeYazisi()));
  else if (soluk) ileti(birlestir(soluk, egitimYazisi() || soz("Waiting for Python's answer.")));
  else ileti(uyari || egitimYazisi());
}

function egitimYazisi() {
  const gelecekler = agacta() ? liste("buyut").filter((tur) => Number(tur) > cizilenTur) : [];
  const turlar = { tur: cizilenTur, hedef: hedef(), liste: gelecekler.join(", ") };
  const cumleler = [];
  if (cizilenTur + 1 < hedef()) cumleler.push(soz("Retraining: epoch {tur} of {hedef}.", turlar));
  if (turlar.liste) cumleler.push(soz("Epochs that will still add a level: {liste}.", turlar));
  return cumleler.join(" ");
}

export function durdur() {
  oyun = null;
  durumuEsle();
}

export function oynatVeyaDurdur() {
  oyun = oyun ? null : {};
  durumuEsle();
  yenile();
}

/** The first scene came with the page, so it needs no Python. */
export function ilkSahneyiCiz() {
  const ilkSahne = !metin(["dil", ...acilis.ilgisizler.yigin]);
  if (ilkSahne && eskiler().length) ciz(acilis.ilk);
}

/** @param {import("./tipler.js").Cevap} cevap */
function ciz({ tur, ...parcalar }) {
  const ana = parcalar.akis ?? parcalar.agac;
  if (ana) {
    cizilenTur = tur;
    uyari = parcalar.akis?.uyari ?? "";
    yazdir(bul("#tur"), String(tur));
    yazdir(bul("#komutlar"), ana.komutlar.join("\n"));
  }
  for (const [is, parca] of Object.entries(parcalar)) {
    cizildi(is, parca, tur === hedef() || !turaBagli(is)); // training comes a little at a time
    if (is in CIZERLER) CIZERLER[is](parca);
    else sekilGoster(sekilKabi(gorunum(), is), is, String(parca));
  }
  durumuEsle();
}

/** What to ask for next. At the start and after a stroke, one panel comes first and alone. */
function siradakiler() {
  const isler = eskiler();
  if (!hazir) return isler.slice(0, 1);
  if (hedef() > cizilenTur + oynatmaAdimi()) return isler.slice(0, 4); // while retraining
  return isler[0] === "akis" && hedef() <= cizilenTur ? ["akis"] : isler;
}

/** @param {string} yazi @param {string} care @param {() => void} basinca */
function dur(yazi, care, basinca) {
  sorun = [yazi, care, basinca];
  durdur();
}

/** @param {unknown} hata */
const koptu = (hata) => dur(String(Object(hata).message), soz("Try again"), () => yenile(true));

/** @param {boolean} yokla ask Python something, even if nothing is out of date */
export async function yenile(yokla = false) {
  if (mesgul) return;
  mesgul = true;
  await calisirken(dongu(yokla));
}

/** @param {boolean} yokla */
async function dongu(yokla) {
  try {
    if (sorun) {
      sorun = null;
      iletiyiEsle();
    }
    if (yokla || yarimKalanlar.size) await sor([], "");
    for (const yeniden of yarimKalanlar.values()) yeniden();
    yarimKalanlar.clear();
    while (await birIstek());
  } catch (hata) {
    koptu(hata);
  }
  mesgul = false;
}

/** @returns {Promise<boolean>} whether there may be more to do */
async function birIstek() {
  const isler = siradakiler();
  if (!isler.length && hazir) return oyun !== null && (await birTur());
  const sorulanlar = () => [gorunum(), ...isler.filter(gorunumde).map(panelinAdresi)].join();
  const sorulan = sorulanlar();
  const cevap = await sor(isler, metin([], { dil }));
  if (sorulan !== sorulanlar()) return true;
  if (cevap.hata) return await bozukAdres(cevap.hata);
  ciz(cevap);
  if (isler.join() === "akis") await nefes();
  return true;
}

/** @param {string} is */
const gorunumde = (is) => paneller().includes(is);

/** The address moves on only with the answer, so the screen is never behind it during Play. */
async function birTur() {
  const sorulan = metin();
  const sonraki = { [turAdi()]: Math.min(hedef() + oynatmaAdimi(), sonTur()) };
  const cevap = await sor(paneller().filter(turaBagli), metin([], { ...sonraki, dil }));
  if (!oyun || sorulan !== metin()) return true;
  degistir(sonraki, oyun);
  if (!agacta() && hedef() === acilis.ders_turu) oyun = null;
  if (!cevap.hata) ciz(cevap);
  return true;
}

/** Let the maps be painted, and a stroke go on, before the slower panels are asked for. */
const nefes = () =>
  new Promise((bitti) => {
    setTimeout(bitti, 60);
    olaylar.addEventListener("degisti", bitti, { once: true });
  });

/** Offer the scene without what Python refuses. @param {string} hata */
async function bozukAdres(hata) {
  const bozuk = metin();
  const { kalan, cumle } = await onar();
  if (bozuk !== metin()) return true;
  if (cumle) dur(cumle, soz("Leave that out"), () => git(kalan));
  else koptu(new Error(hata)); // no setting is to blame
  return false;
}

/** A figure that is drawn only to be saved. @param {string} is @param {string} istenen @param {number} tur */
async function kaydet(is, istenen, tur) {
  while ((await sor([], istenen)).tur < tur); // a server that was restarted has to train again
  const sekil = Object(await sor([is], istenen))[is];
  if (sekil) indir(`${is === "dokum" ? "akis" : is}.svg`, sekil);
}

yukleme.addEventListener("ilerledi", iletiyiEsle);
yukleme.addEventListener("koptu", (olay) => koptu(Object(olay).detail));
solma.addEventListener("soldu", iletiyiEsle);
for (const oge of hepsi("[data-kaydet]")) {
  oge.onclick = () => {
    const [is, istenen, tur] = [oge.dataset.kaydet ?? "", metin([], { dil }), hedef()];
    const dene = () => {
      const kayit = kaydet(is, istenen, tur).catch((hata) => yarimKaldi(is, hata, dene));
      beklet(oge, kayit);
    };
    yarimKalanlar.delete(is);
    if (oge.ariaBusy !== "true") dene();
  };
}
