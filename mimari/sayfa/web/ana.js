// Start the page, and tie its controls to the address.

import { acilis, dil, dilYukle, soz } from "./acilis.js";
import { al, degistir, git, metin, olaylar, verilen } from "./adres.js";
import { ileti, ilkCizim, oynat, oynatVeyaDurdur, sonrakiTur, turAdi, yenile } from "./dongu.js";
import { bas, bul, cevir, girdi, hepsi } from "./ogeler.js";
import { aglariEsle, yiginKur } from "./yigin.js";

/** What else a control resets. @type {Record<string, Record<string, string | number>>} */
const SIFIRLANANLAR = {
  derinlik: { tur: 0 },
  baslangic: { tur: 0 },
  gorev: { tur: 0, izgara: "", etiket: "" },
  no: { izgara: "", etiket: "" },
  desen: { nokta: "" },
};
const seviyeler = () => al("buyut").split(",").filter(Boolean);

/** Everything that depends on the language. */
function kur() {
  document.documentElement.lang = dil;
  cevir(document);
  yiginKur();
  oynat(false);
  const kurallar = Object.keys(acilis.kurallar).map((ad) => new Option(ad));
  bul("[data-ayar=kural]").replaceChildren(...kurallar);
  document.body.style.setProperty("--ileri", acilis.palet.deger);
  document.body.style.setProperty("--geri", acilis.palet.egim);
  for (const [ad, [min, max]] of Object.entries(acilis.sinirlar)) {
    for (const oge of hepsi(`[data-ayar="${ad}"]`)) Object.assign(oge, { min, max });
  }
  ilkCizim();
}

/** A scene stays chosen while one draws, picks a cell or trains in it. */
function sahneyiEsle() {
  const serbest = ["dil", "no", "izgara", "etiket", "hucre", "nokta", "buyut", "agac_turu"];
  const sirala = (/** @type {string} */ adres) => adres.split("&").sort().join("&");
  const sahneler = hepsi("#sahneler button").map((oge) => oge.dataset.sahne ?? "");
  const adaylar = [metin(...serbest), metin(...serbest, "tur")];
  const secilen = adaylar
    .flatMap((adres) => sahneler.filter((sahne) => sirala(sahne) === adres))
    .at(0);
  for (const oge of hepsi("#sahneler button")) bas(oge, oge.dataset.sahne === secilen);
  for (const oge of hepsi("#bakis p"))
    oge.hidden = oge.dataset.sahne !== (secilen ?? al("gorunum"));
}

/** Make the controls show the address. */
function esle() {
  const gorunum = al("gorunum") === "agac" ? "agac" : "yigin";
  for (const oge of hepsi("[data-icin]")) oge.hidden = oge.dataset.icin !== gorunum;
  for (const oge of hepsi("[data-gorunum]")) bas(oge, oge.dataset.gorunum === gorunum);
  for (const oge of hepsi("[data-dil]")) bas(oge, oge.dataset.dil === dil);
  for (const oge of hepsi("[data-ayar]")) {
    const yaziliyor = oge === document.activeElement && oge.matches("[type=number]");
    if (!yaziliyor) Object.assign(oge, { value: al(oge.dataset.ayar ?? "") });
  }
  bul("#derinlik").textContent = girdi("[data-ayar=derinlik]").value;
  girdi("#buyut").disabled = seviyeler().length + 1 >= acilis.en_cok_seviye;
  sahneyiEsle();
  aglariEsle();
}

async function degisti() {
  try {
    if (await dilYukle(verilen("dil"))) kur();
  } catch {
    return (
      acilis &&
      ileti(
        soz("The server does not answer. Start it again with: python3 -m mimari sayfa"),
        soz("Try again"),
        degisti,
      )
    );
  }
  bul("#bekleme").hidden = true;
  bul("#sayfa").hidden = false;
  esle();
  yenile();
}

for (const oge of hepsi("[data-ayar]")) {
  const ad = oge.dataset.ayar ?? "";
  const kontrol = girdi(`[data-ayar="${ad}"]`);
  kontrol.oninput = () => {
    if (kontrol.type === "number" && !kontrol.value) return; // half typed
    degistir({ [ad]: kontrol.value, ...SIFIRLANANLAR[ad] });
  };
}
for (const oge of hepsi("[data-gorunum]")) {
  oge.onclick = () => {
    oynat(false);
    degistir({ gorunum: oge.dataset.gorunum ?? "" });
  };
}
for (const oge of hepsi("[data-dil]")) oge.onclick = () => degistir({ dil: oge.dataset.dil ?? "" });
for (const oge of hepsi("#sahneler button")) oge.onclick = () => git(oge.dataset.sahne ?? "");
bul("#oynat").onclick = oynatVeyaDurdur;
bul("#adim").onclick = () => {
  oynat(false);
  degistir({ [turAdi()]: sonrakiTur() });
};
bul("#sifirla").onclick = () => {
  oynat(false);
  degistir(turAdi() === "tur" ? { tur: 0 } : { agac_turu: 0, buyut: "" });
};
bul("#buyut").onclick = () => degistir({ buyut: [...seviyeler(), al("agac_turu")].join(",") });
olaylar.addEventListener("degisti", degisti);
olaylar.addEventListener("gidildi", () => oynat(false));
degisti();
