// Keep the screen in step with the address. One request is out at a time, and an answer is drawn
// only if the settings that it was asked for still stand, so a slow one never undoes a newer.

import { acilis, dil, soz } from "./acilis.js";
import { al, degistir, git, liste, metin, olaylar, verilenAdlar } from "./adres.js";
import { agacGoster, agacVar } from "./agac.js";
import { hazir, sor, yukleme, yuklemeYazisi } from "./motor.js";
import { bul, calisirken, girdi, hepsi, ileti, yazdir } from "./ogeler.js";
import { indir, sekilGoster, sekilKabi } from "./sekil.js";
import { akisGoster, egitimGoster, ilkGoster } from "./yigin.js";

/** What draws each panel that is not simply a figure. @type {Record<string, (icerik: any, tur: number) => void>} */
const CIZERLER = { akis: akisGoster, egitim: egitimGoster, ilk: ilkGoster, agac: agacGoster };

/** The address that each panel on the screen was drawn for. @type {Map<string, string>} */
const cizilenler = new Map();
let oynuyor = false;
let mesgul = false;
let cizilenTur = 0;

export const agacta = () => al("gorunum") === "agac";
export const turAdi = () => (agacta() ? "agac_turu" : "tur");
const gorunum = () => (agacta() ? "agac" : "yigin");
const hedef = () => Number(al(turAdi()));
const oynatmaAdimi = () => (agacta() ? 2 : 1);
const ilerleyebilir = () => hedef() < acilis.sinirlar[turAdi()][1] && (!agacta() || agacVar);
const adres = (is = "") => metin(acilis.paneller[gorunum()][is] ?? [], { dil });

export function dugmeleriEsle() {
  oynuyor &&= ilerleyebilir();
  yazdir(bul("#oynat"), oynuyor ? soz("Pause") : soz("Play"));
  for (const ad of ["#oynat", "#adim"]) girdi(ad).disabled = !ilerleyebilir();
  girdi("#buyut").disabled = !agacVar || liste("buyut").length + 1 >= acilis.en_cok_seviye;
}

/** @param {boolean} acik */
export function oynat(acik) {
  oynuyor = acik;
  dugmeleriEsle();
}

/** Pausing gives up the one step that is on its way, but never the epochs that are being redone. */
export function oynatVeyaDurdur() {
  oynat(!oynuyor);
  const tekAdim = hedef() - cizilenTur <= oynatmaAdimi() && !gelecekSeviyeler().length;
  degistir(!oynuyor && tekAdim ? { [turAdi()]: cizilenTur } : {});
}

const gelecekSeviyeler = () =>
  agacta() ? liste("buyut").filter((tur) => Number(tur) > cizilenTur) : [];

/** Draw the first scene, which came with the page. */
export function ilkCizim() {
  if (!metin(["dil"])) ciz(acilis.ilk);
}

/** @param {import("./tipler.js").Cevap} cevap */
function ciz({ tur, ...parcalar }) {
  const ana = parcalar.akis ?? parcalar.agac;
  if (ana) {
    cizilenler.delete(parcalar.akis ? "agac" : "akis"); // the two views share the lines below
    if (parcalar.akis && hedef() === acilis.ders_turu && cizilenTur < tur) oynuyor = false;
    cizilenTur = tur;
    yazdir(bul("#tur"), String(tur));
    yazdir(bul("#komutlar"), ana.komutlar.join("\n"));
    ileti(parcalar.akis?.uyari || durumYazisi());
  }
  for (const [is, parca] of Object.entries(parcalar)) {
    if (is in CIZERLER) CIZERLER[is](parca, tur);
    else sekilGoster(sekilKabi(gorunum(), is), is, String(parca));
    cizilenler.set(is, adres(is));
  }
  if (tur < hedef()) cizilenler.clear(); // training comes a little at a time, so ask again
  dugmeleriEsle();
}

function durumYazisi() {
  const turlar = { tur: cizilenTur, hedef: hedef(), liste: gelecekSeviyeler().join(", ") };
  const cumleler = [];
  if (cizilenTur < hedef()) cumleler.push(soz("Retraining: epoch {tur} of {hedef}.", turlar));
  if (turlar.liste) cumleler.push(soz("A level is still to come at epoch {liste}.", turlar));
  return cumleler.join(" ");
}

/** What to ask for next. At the start and after a stroke, one panel comes first and alone. */
function siradakiler() {
  const eskiler = Object.keys(acilis.paneller[gorunum()]).filter(
    (is) => cizilenler.get(is) !== adres(is),
  );
  if (hedef() > cizilenTur + oynatmaAdimi()) return eskiler.slice(0, 4); // while retraining
  if (!hazir) return eskiler.slice(0, 1);
  return eskiler[0] === "akis" && hedef() <= cizilenTur ? ["akis"] : eskiler;
}

/** @param {string} yazi @param {string} care @param {() => void} basinca */
function dur(yazi, care, basinca) {
  oynat(false);
  cizilenler.clear();
  ileti(yazi, care, basinca);
}

/** @param {unknown} hata */
const koptu = (hata) => dur(String(Object(hata).message), soz("Try again"), yenile);

export async function yenile() {
  if (mesgul) return;
  mesgul = true;
  await calisirken(dongu());
}

async function dongu() {
  try {
    while (await birIstek());
  } catch (hata) {
    koptu(hata);
  }
  mesgul = false;
}

/** @returns {Promise<boolean>} whether there may be more to do */
async function birIstek() {
  const isler = siradakiler();
  if (!isler.length && hazir) {
    if (!oynuyor) return false;
    degistir({ [turAdi()]: Math.min(hedef() + oynatmaAdimi(), acilis.sinirlar[turAdi()][1]) });
    return true;
  }
  const sorulanlar = () => [gorunum(), ...isler.map(adres)].join();
  const sorulan = sorulanlar();
  const basliyor = !hazir;
  if (basliyor) ileti(yuklemeYazisi());
  const cevap = await sor(isler, adres());
  if (basliyor) ileti();
  if (sorulan !== sorulanlar()) return true;
  if (cevap.hata) return await bozukAdres(cevap.hata);
  ciz(cevap);
  if (isler.join() === "akis") await nefes();
  return true;
}

/** Let the maps be painted, and a stroke go on, before the slower panels are asked for. */
const nefes = () =>
  new Promise((bitti) => {
    setTimeout(bitti, 60);
    olaylar.addEventListener("degisti", bitti, { once: true });
  });

/** Only a link can hold a bad setting. Offer the scene without it. @param {string} hata */
async function bozukAdres(hata) {
  const bozuk = adres();
  let kalan = "";
  for (const ad of verilenAdlar()) {
    if (!kalan && !(await sor([], metin([ad]))).hata) kalan = metin([ad]);
  }
  if (bozuk !== adres()) return true;
  const ekrandaki = (/** @type {string} */ ad) =>
    bul(`label:has([data-ayar="${ad}"]) [data-soz]`)?.textContent ?? ad;
  const yazi = `${soz("These settings cannot be shown:")} ${hata.replace(/^\w+/, ekrandaki)}`;
  dur(yazi, kalan ? soz("Leave that out") : soz("Start over"), () => git(kalan));
  return false;
}

/** A figure that is drawn only to be saved, at the epoch on the screen. @param {string} is */
async function kaydet(is) {
  const istenen = metin([], { dil, tur: cizilenTur });
  const tur = cizilenTur;
  while ((await sor([], istenen)).tur < tur); // a server that was restarted has to train again
  const sekil = Object(await sor([is], istenen))[is];
  if (sekil) indir(`${is === "dokum" ? "akis" : is}.svg`, sekil);
}

yukleme.addEventListener("ilerledi", () => ileti(yuklemeYazisi()));
for (const oge of hepsi("[data-kaydet]")) {
  oge.onclick = () => calisirken(kaydet(oge.dataset.kaydet ?? "").catch(koptu));
}
