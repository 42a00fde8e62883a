// The stack's view: the two nets' cards, and the chosen cell's arithmetic.

import { acilis, soz } from "./acilis.js";
import { al, degistir } from "./adres.js";
import { haritalariGoster, olcekGoster, YONLER, yonAdi } from "./haritalar.js";
import { izgaraGoster, izgaraKur, kucukIzgara } from "./izgara.js";
import { bas, bul, cevir, dugme, girdi, hepsi, yap } from "./ogeler.js";

const YANLAR = ["sol", "sag"];

export function yiginKur() {
  izgaraKur();
  olcekGoster(bul("#olcek"));
  bul("#aglar").replaceChildren(...YANLAR.map(kartKur));
}

/** @param {string} yan */
function kartKur(yan) {
  const kalip = /** @type {HTMLTemplateElement} */ (bul("#ag"));
  const kart = bul(".ag", document.importNode(kalip.content, true));
  const [baglanti, sozcukler] = [girdi("select", kart), girdi("input", kart)];
  const yazilanlar = () => sozcukler.value.split(/[:\s]+/).filter(Boolean);
  const uygula = (/** @type {string[]} */ liste) =>
    degistir({ [yan]: [baglanti.value, ...liste].join(":"), tur: 0 });
  cevir(kart);
  bul(".haritalar", kart).ariaLabel = yan === "sol" ? soz("Left net") : soz("Right net");
  baglanti.onchange = sozcukler.onchange = () => uygula(yazilanlar());
  const grubu = (/** @type {string} */ yazi) =>
    acilis.sozcukler.find(({ ad }) => ad === yazi.split("=")[0])?.grup;
  for (const { yazi: sozcuk, grup } of acilis.sozcukler) {
    const ac = () => {
      const otekiler = yazilanlar().filter((yazi) => grubu(yazi) !== grup);
      uygula(yazilanlar().includes(sozcuk) ? otekiler : [...otekiler, sozcuk]);
    };
    bul(".sozcukler", kart).append(dugme(sozcuk, ac));
  }
  return kart;
}

/** Make the nets' controls show the address. */
export function aglariEsle() {
  for (const [no, kart] of hepsi(".ag").entries()) {
    const [baglanti, ...sozcukler] = al(YANLAR[no]).split(":");
    if (kart.dataset.ag === al(YANLAR[no])) continue; // leave alone what is being typed
    kart.dataset.ag = al(YANLAR[no]);
    girdi("select", kart).value = baglanti;
    girdi("input", kart).value = sozcukler.join(":");
    for (const oge of hepsi(".sozcukler button", kart)) {
      bas(oge, sozcukler.includes(oge.textContent ?? ""));
    }
  }
}

/** @param {import("./tipler.js").Akis} akis */
export function akisGoster(akis) {
  izgaraGoster(akis.yananlar, akis.secilen?.alan ?? []);
  for (const [no, kart] of hepsi(".ag").entries()) {
    bul("h2", kart).textContent = akis.aglar[no].ad;
    bul(".cikis", kart).textContent = akis.aglar[no].cikis;
    haritalariGoster(bul(".haritalar", kart), no, akis.aglar[no]);
  }
  aritmetikGoster(akis.secilen);
}

/** @param {import("./tipler.js").Secilen | null} secilen */
function aritmetikGoster(secilen) {
  const kap = bul("#aritmetik");
  kap.classList.toggle("acik", Boolean(secilen));
  if (!secilen)
    return kap.replaceChildren(soz("Choose a cell in any map to see its arithmetic, both ways."));
  const kapat = dugme(soz("Close"), () => degistir({ hucre: "" }));
  kap.replaceChildren(kapat, kucukIzgara(), yap("h2", "", secilen.baslik));
  kap.append(yap("p", "ipucu", secilen.not));
  for (const yon of YONLER) {
    kap.append(yap("h3", yon, yonAdi(yon)));
    for (const [ne, sayilar, sonuc] of secilen[yon]) {
      kap.append(yap("p", "islem", yap("span", "", ne), `${sayilar} = `, yap("b", "", sonuc)));
    }
  }
}

/** @param {import("./tipler.js").Egitim} egitim */
export function egitimGoster(egitim) {
  for (const [no, kart] of hepsi(".ag").entries()) {
    bul(".puan b", kart).textContent = egitim.aglar[no].sinama;
    bul(".puan small", kart).textContent = `${soz("baseline")} ${egitim.aglar[no].taban}`;
    bul(".tani", kart).textContent = egitim.aglar[no].tani;
  }
}
