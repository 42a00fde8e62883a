// The controls that change a setting. A bad value is refused at its own field, and never enters the
// address.

import { acilis, dil, soz } from "./acilis.js";
import { al, degistir, metin, olaylar } from "./adres.js";
import { sor } from "./motor.js";
import { bul, calisirken, girdi, hepsi, yap } from "./ogeler.js";

/** What else a control resets. @type {Record<string, Record<string, string | number>>} */
const SIFIRLANANLAR = {
  derinlik: { tur: 0 },
  baslangic: { tur: 0 },
  gorev: { tur: 0, etiket: "" },
  no: { izgara: "", etiket: "" },
};
const YAZMA_ARASI = 700; // ms after the last key at which a number counts as typed

/** Changes that wait for Python's word, in order. */
let sira = Promise.resolve();
let sahne = 0;

/** @param {HTMLElement} alan @param {string} neden */
export function reddet(alan, neden) {
  retleriSil();
  alan.ariaInvalid = "true";
  const balon = Object.assign(yap("small", "ret", neden), { role: "alert" });
  (alan.closest("label") ?? alan.parentElement)?.append(balon);
  const tasan = balon.getBoundingClientRect().right + 8 - document.documentElement.clientWidth;
  balon.style.left = `${Math.min(0, -tasan)}px`;
}

function retleriSil() {
  for (const balon of hepsi(".ret")) balon.remove();
  for (const alan of hepsi("[aria-invalid]")) alan.ariaInvalid = null;
}

/** Is this number field's value within its limits? If not, say so. @param {HTMLInputElement} alan */
export function sayiUygun(alan) {
  const tam = alan.step !== "any";
  if (alan.value && alan.validity.valid && (!tam || /^-?\d+$/.test(alan.value))) return true;
  const sinirlar = {
    ad: bul("span", alan.parentElement ?? alan).textContent ?? "",
    alt: alan.min,
    ust: alan.max,
  };
  const neden = tam
    ? soz("{ad} is a whole number from {alt} to {ust}.", sinirlar)
    : soz("{ad} is a number from {alt} to {ust}.", sinirlar);
  reddet(alan, neden);
  return false;
}

/**
 * Make a change once Python has accepted it. It is worked out when its turn comes.
 * @param {HTMLElement} alan @param {string} cins
 * @param {() => Record<string, string | number>} degerleri @param {() => void} [sonra]
 */
export function oner(alan, cins, degerleri, sonra) {
  const sorulanSahne = sahne;
  const dene = async () => {
    const degerler = degerleri();
    if (sorulanSahne !== sahne || String(degerler[cins]) === al(cins)) return;
    const { hata } = await sor([], metin([], { ...degerler, dil }));
    if (sorulanSahne !== sahne) return;
    if (hata) reddet(alan, hata);
    else degistir(degerler, cins);
  };
  sira = calisirken(sira.then(dene).catch((hata) => reddet(alan, hata.message))).then(sonra);
}

/** Make the controls show the address, but for one that is being changed. */
export function alanlariEsle() {
  for (const oge of hepsi("[data-ayar]:not([data-degisiyor])")) {
    Object.assign(oge, { value: al(oge.dataset.ayar ?? "") });
  }
  bul("#derinlik").textContent = girdi("[data-ayar=derinlik]").value;
}

for (const oge of hepsi("[data-ayar]")) {
  const ad = oge.dataset.ayar ?? "";
  const alan = girdi(`[data-ayar="${ad}"]`);
  const degerler = () => ({ [ad]: alan.value, ...SIFIRLANANLAR[ad] });
  let sayac = 0;
  const bitti = () => {
    clearTimeout(sayac);
    delete alan.dataset.degisiyor;
    alanlariEsle();
  };
  const uygula = () => {
    if (alan.value === al(ad) || (alan.type === "number" && !sayiUygun(alan))) return;
    degistir(degerler(), ad === "no" && al("izgara") ? "yeni" : ad);
  };
  if (ad in acilis.sinirlar) {
    const [min, max] = acilis.sinirlar[ad];
    Object.assign(alan, { min, max });
  }
  alan.oninput = () => {
    const deger = alan.value;
    alan.dataset.degisiyor = "";
    clearTimeout(sayac);
    if (alan.type === "number") sayac = setTimeout(() => alan.value && uygula(), YAZMA_ARASI);
    if (alan.type === "range") oner(alan, ad, degerler, () => alan.value === deger && bitti());
  };
  if (alan.type !== "range") {
    alan.onblur = bitti;
    alan.onchange = () => {
      uygula();
      bitti();
    };
  }
  olaylar.addEventListener("gidildi", bitti);
}
olaylar.addEventListener("gidildi", () => {
  sahne++;
  retleriSil();
});
for (const ad of ["pointerdown", "input"]) addEventListener(ad, retleriSil, true);
addEventListener("keydown", retleriSil, true);
