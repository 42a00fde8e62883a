// The controls that change a setting. A bad value is refused at its own field, and never enters the
// address.

import { acilis, dil, soz } from "./acilis.js";
import { al, degistir, metin, olaylar } from "./adres.js";
import { sor, yarimKalanlar, yarimKaldi } from "./motor.js";
import { bul, girdi, hepsi, yap } from "./ogeler.js";
import { beklet } from "./tazelik.js";

/** What else a control resets. @type {Record<string, Record<string, string | number>>} */
const SIFIRLANANLAR = {
  derinlik: { tur: 0 },
  baslangic: { tur: 0 },
  gorev: { tur: 0, etiket: "" },
  tohum: { etiket: "" },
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
  const balon = Object.assign(yap("small", "ret", neden), { role: "alert", translate: false });
  (alan.closest("label") ?? alan.parentElement)?.append(balon);
  const tasan = balon.getBoundingClientRect().right + 8 - document.documentElement.clientWidth;
  balon.style.left = `${Math.min(0, -tasan)}px`;
  const { top, bottom } = balon.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) {
    balon.style.left = "";
    balon.classList.add("yuzen"); // its field is off the screen
  }
}

function retleriSil() {
  for (const balon of hepsi(".ret")) balon.remove();
  for (const alan of hepsi("[aria-invalid]")) alan.ariaInvalid = null;
}

/** Is this number field's value within its limits? If not, say so. @param {HTMLInputElement} alan */
function sayiUygun(alan) {
  if (alan.validity.valid && /^-?\d+$/.test(alan.value)) return true;
  const sinirlar = {
    ad: bul("span", alan.parentElement ?? alan).textContent ?? "",
    alt: alan.min,
    ust: alan.max,
  };
  reddet(alan, soz("{ad} is a whole number from {alt} to {ust}.", sinirlar));
  return false;
}

/**
 * Make a change once Python has accepted it. It is worked out when its turn comes.
 * @param {HTMLElement} alan @param {string} ad the setting
 * @param {() => Record<string, string | number>} degerleri @param {() => void} sonra
 * @param {import("./adres.js").Hareket} hareket
 */
export function oner(alan, ad, degerleri, sonra, hareket = {}) {
  const sorulanSahne = sahne;
  const dene = async () => {
    const degerler = degerleri();
    if (sorulanSahne !== sahne || String(degerler[ad]) === al(ad)) return;
    yarimKalanlar.delete(ad);
    const { hata } = await sor([], metin([], { ...degerler, dil }));
    if (sorulanSahne !== sahne) return;
    if (hata) reddet(alan, hata);
    else degistir(degerler, hareket);
  };
  const denenen = sira.then(dene).catch((hata) => {
    reddet(alan, hata.message);
    const degerler = degerleri(); // its control is about to show the address again
    const yeniden = () => sorulanSahne === sahne && oner(alan, ad, () => degerler, sonra);
    yarimKaldi(ad, hata, yeniden);
  });
  sira = beklet(alan.closest("label") ?? alan, denenen).then(sonra);
}

/** A drawing is no example, so that field is then empty. @param {string} ad */
const gorunenDeger = (ad) => (ad === "no" && al("izgara") ? "" : al(ad));

/** Make the controls show the address, but for one that is being changed. */
export function alanlariEsle() {
  for (const oge of hepsi("[data-ayar]:not([data-degisiyor])")) {
    Object.assign(oge, { value: gorunenDeger(oge.dataset.ayar ?? "") });
  }
  bul("#derinlik").textContent = girdi("[data-ayar=derinlik]").value;
}

for (const oge of hepsi("[data-ayar]")) {
  const ad = oge.dataset.ayar ?? "";
  const alan = girdi(`[data-ayar="${ad}"]`);
  const degerler = () => ({ [ad]: alan.value, ...SIFIRLANANLAR[ad] });
  let sayac = 0;
  let hareket = {}; // a drag of the slider
  const bitti = () => {
    clearTimeout(sayac);
    delete alan.dataset.degisiyor;
    alanlariEsle();
  };
  const uygula = () => {
    if (alan.value === gorunenDeger(ad) || (alan.type === "number" && !sayiUygun(alan))) return;
    degistir(degerler());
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
    if (alan.type !== "range") return;
    alanlariEsle(); // its label follows the thumb
    const sonra = () => alan.value === deger && bitti();
    const buHareket = hareket;
    // A drag skips the depths that it has passed, but a later press is a thing of its own.
    const degerleri = () => ({ ...degerler(), [ad]: buHareket === hareket ? alan.value : deger });
    oner(alan, ad, degerleri, sonra, hareket);
  };
  alan.onchange = () => {
    if (alan.type !== "range") {
      uygula();
      bitti();
    }
    hareket = {};
  };
  alan.onblur = () => {
    if (alan.type !== "range") bitti();
    hareket = {};
  };
  olaylar.addEventListener("gidildi", bitti);
}
// A finger cannot pick one depth on the slider.
for (const oge of hepsi("[data-fark]")) {
  oge.onclick = () => {
    const alan = girdi("[data-ayar=derinlik]");
    alan.valueAsNumber += Number(oge.dataset.fark);
    for (const ad of ["input", "change"]) alan.dispatchEvent(new Event(ad));
  };
}
olaylar.addEventListener("gidildi", () => {
  sahne++;
  retleriSil();
});
for (const ad of ["pointerdown", "input"]) addEventListener(ad, retleriSil, true);
addEventListener("keydown", retleriSil, true);
// A finger cannot hover over a disabled button for its reason.
addEventListener("pointerdown", ({ clientX, clientY }) => {
  const dugme = document.elementFromPoint(clientX, clientY);
  if (dugme instanceof HTMLButtonElement && dugme.disabled) reddet(dugme, dugme.title);
});
