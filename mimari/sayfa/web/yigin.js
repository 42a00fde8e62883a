// The stack's view: the two nets' cards, their answers, and their first layers.

import { acilis, soz } from "./acilis.js";
import { al, olaylar } from "./adres.js";
import { oner } from "./alanlar.js";
import { aritmetikEsle, aritmetikGoster } from "./aritmetik.js";
import { haritalariGoster, olcekGoster } from "./haritalar.js";
import { alaniGoster, izgaraEsle, izgaraKur } from "./izgara.js";
import { bas, bul, dugme, girdi, hepsi, yap, yazdir } from "./ogeler.js";
import { sekilGoster } from "./sekil.js";

const YANLAR = ["sol", "sag"];
const kartlar = YANLAR.map(kartKur);
bul("#aglar").append(...kartlar);

/** A net's connection, and then its words. @param {string} yan */
const parcalari = (yan) => al(yan).split(":");

/** @param {string} yan */
function kartKur(yan) {
  const kalip = /** @type {HTMLTemplateElement} */ (bul("#ag"));
  const kart = bul(".ag", document.importNode(kalip.content, true));
  const baglanti = girdi("select", kart);
  const sozcukler = girdi("input", kart);
  baglanti.onchange = () => {
    const secilen = baglanti.value;
    agOner(yan, baglanti, ([, ...kalanlar]) => [secilen, ...kalanlar]);
  };
  const gonder = () => {
    const yazilanlar = sozcukler.value.split(/[:\s]+/).filter(Boolean);
    agOner(yan, sozcukler, ([ilk]) => [ilk, ...yazilanlar]);
  };
  sozcukler.onchange = gonder;
  // Words that Python never got are no change the second time, so Enter sends them too.
  sozcukler.addEventListener("keydown", ({ key }) => key === "Enter" && gonder());
  sozcukler.onblur = () => agOner(yan, sozcukler, (ayni) => ayni);
  return kart;
}

/** @param {string} yan @param {HTMLElement} alan @param {(parcalar: string[]) => string[]} degisim */
function agOner(yan, alan, degisim) {
  const degerleri = () => ({ [yan]: degisim(parcalari(yan)).join(":"), tur: 0 });
  oner(alan, yan, degerleri, () => kartiEsle(YANLAR.indexOf(yan), true));
}

export function yiginKur() {
  izgaraKur();
  olcekGoster(bul("#olcek"));
  const grubu = (/** @type {string} */ yazi) =>
    acilis.sozcukler.find(({ ad }) => ad === yazi.split("=")[0])?.grup;
  for (const [no, kart] of kartlar.entries()) {
    bul(".haritalar", kart).ariaLabel = no ? soz("Right net") : soz("Left net");
    const satirlar = acilis.sozcukler.flatMap(({ yazi, grup, aciklama }) => {
      const degisim = (/** @type {string[]} */ parcalar) => {
        const otekiler = parcalar.filter((parca) => grubu(parca) !== grup);
        return parcalar.includes(yazi) ? otekiler : [...otekiler, yazi];
      };
      const sec = dugme(yazi, () => agOner(YANLAR[no], girdi("input", kart), degisim));
      return [sec, yap("span", "", aciklama)];
    });
    bul(".sozcukler", kart).replaceChildren(...satirlar);
    kartiEsle(no, true);
  }
}

/** @param {number} no @param {boolean} zorla even if the net is the one that it last showed */
function kartiEsle(no, zorla) {
  const kart = kartlar[no];
  const degisti = kart.dataset.ag !== al(YANLAR[no]);
  if (!degisti && !zorla) return;
  kart.dataset.ag = al(YANLAR[no]);
  const [baglanti, ...sozcukler] = parcalari(YANLAR[no]);
  const alan = girdi("input", kart);
  const atlamali = baglanti.startsWith("atlamal"); // a link may spell it with Turkish letters
  girdi("select", kart).value = atlamali ? "atlamali" : "duz";
  if (degisti || alan !== document.activeElement) alan.value = sozcukler.join(":"); // a typo stays to be mended
  for (const [i, oge] of hepsi(".sozcukler button", kart).entries()) {
    bas(oge, sozcukler.includes(acilis.sozcukler[i].yazi));
    oge.hidden = acilis.sozcukler[i].dala_ozgu && !atlamali;
  }
}

/** Make the controls and the grid show the address. */
export function yiginEsle() {
  for (const no of kartlar.keys()) kartiEsle(no, false);
  izgaraEsle();
  aritmetikEsle();
}

/** The task's two answers, in words. @param {boolean} evet */
function yanitYazisi(evet) {
  if (al("gorev") === "yakinlik") return evet ? soz("Near") : soz("Far");
  return evet ? soz("A trace") : soz("No trace");
}

/** @param {number | null} etiket */
function etiketYazisi(etiket) {
  if (etiket === null) return soz("No label, so no gradient: choose one below.");
  const yanit = yanitYazisi(etiket === 1);
  return al("etiket") ? soz("Your label: {yanit}", { yanit }) : soz("Label: {yanit}", { yanit });
}

/** @param {import("./tipler.js").Akis} akis */
export function akisGoster({ aglar, etiket, etiket_notu, secilen }) {
  izgaraEsle();
  alaniGoster(secilen?.alan ?? []);
  yazdir(bul("#etiket"), etiketYazisi(etiket));
  yazdir(bul("#etiket-notu"), etiket_notu);
  for (const [no, ag] of aglar.entries()) {
    const satir = hepsi(".yanit")[no];
    const tasti = ag.olasilik === "?";
    const dogru = Number(ag.evet) === etiket;
    let hukum = dogru ? soz("✓ right") : soz("✗ wrong");
    if (etiket === null) hukum = "";
    const sayilar = {
      p: ag.olasilik,
      kayip: etiket === null ? "—" : ag.kayip,
      evet: yanitYazisi(true),
    };
    satir.dataset.dogru = String(tasti || etiket === null ? "" : dogru);
    yazdir(bul("code", satir), ag.ad);
    yazdir(bul("b", satir), tasti ? soz("No answer") : `${yanitYazisi(ag.evet)} ${hukum}`);
    yazdir(bul("small", satir), soz("P({evet}) = {p}; from 0.5 up, it says yes", sayilar));
    yazdir(bul("h2", kartlar[no]), ag.ad);
    yazdir(bul(".baglanti", kartlar[no]), ag.atlamali ? soz("with skips") : soz("plain"));
    bul(".cikis", kartlar[no]).textContent = soz("Probability {p}, loss {kayip}", sayilar);
    haritalariGoster(bul(".haritalar", kartlar[no]), no, ag);
  }
  aritmetikGoster(secilen);
}

/** @param {import("./tipler.js").Egitim} egitim */
export function egitimGoster(egitim) {
  const n = acilis.boy * (acilis.boy - 2);
  for (const [no, puan] of egitim.aglar.entries()) {
    const [yatay, dikey] = puan.bulunanlar;
    const bulunan = soz(
      "Of the {n} runs each way on a dark grid, it calls {yatay} horizontal and {dikey} vertical ones a trace.",
      { n, yatay, dikey },
    );
    yazdir(bul(".puan b", kartlar[no]), puan.sinama);
    yazdir(bul(".puan small", kartlar[no]), `${soz("test baseline")} ${puan.taban}`);
    yazdir(bul(".tani span", kartlar[no]), puan.cumle);
    yazdir(bul(".tani small", kartlar[no]), puan.oneri);
    yazdir(hepsi(".bulunan")[no], puan.bulunanlar.length ? bulunan : "");
  }
}

/** @param {{sekiller: string[]}} ilk */
export function ilkGoster({ sekiller }) {
  for (const [no, kap] of hepsi("#ilk figure").entries()) {
    sekilGoster(kap, `ilk-katman-${no + 1}`, sekiller[no]);
  }
}

olaylar.addEventListener("gidildi", () => {
  for (const kart of kartlar) delete kart.dataset.ag;
});
