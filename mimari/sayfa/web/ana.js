// Start the page, and tie its buttons to the address.

import { acilis, dil, dilSec } from "./acilis.js";
import { agacta, al, degistir, git, gorunum, liste, metin, olaylar, verilen } from "./adres.js";
import { agacEsle, agacKur } from "./agac.js";
import { alanlariEsle } from "./alanlar.js";
import { durdur, durumuEsle, ilkSahneyiCiz, oynatVeyaDurdur, turAdi, yenile } from "./dongu.js";
import { bas, bul, cevir, hepsi } from "./ogeler.js";
import { yiginEsle, yiginKur } from "./yigin.js";

const sahneler = hepsi("#sahneler button");
/** What holds figures, commands or names, which a browser's own translation must leave alone. */
const CEVRILMEYENLER = `[data-panel], .sekiller, #derinlik, #olcek, #ileti span, #noktalar,
  .sozcukler button, option:not([data-soz])`;

/** Everything that depends on the language. */
function kur() {
  document.documentElement.lang = dil;
  cevir(document);
  yiginKur();
  agacKur();
  for (const oge of hepsi(CEVRILMEYENLER)) oge.translate = false;
}

/**
 * A scene's caption is true of that scene, so it stands only until something of its own view is
 * changed. The trees' captions stay true as the training goes on.
 */
function sahneyiEsle() {
  const ilgisizler = ["dil", "hucre", ...acilis.ilgisizler[gorunum()]];
  if (Number(al("agac_turu")) > Number(acilis.varsayilanlar.agac_turu))
    ilgisizler.push("agac_turu");
  const no = sahneler.findIndex((oge) => oge.dataset.sahne === metin(ilgisizler));
  const gorunen = no < 0 ? sahneler.length + Number(agacta()) : no;
  if (sahneler[no]?.ariaPressed !== "true") ortala(sahneler[no]);
  for (const [i, oge] of sahneler.entries()) bas(oge, i === no);
  for (const [i, oge] of hepsi("#bakis p").entries()) oge.classList.toggle("acik", i === gorunen);
}

/** On a phone the scenes scroll sideways. @param {HTMLElement | undefined} sahne */
function ortala(sahne) {
  if (!sahne) return;
  requestAnimationFrame(() => {
    const sira = bul("#sahneler");
    sira.scrollLeft =
      sahne.offsetLeft - sira.offsetLeft - (sira.clientWidth - sahne.offsetWidth) / 2;
  });
}

function degisti() {
  if (dilSec(verilen("dil"))) kur();
  for (const oge of hepsi("[data-icin]")) gizle(oge, oge.dataset.icin !== gorunum());
  // The master seed is the tree's control, but it changes the stack too, which must then show it.
  gizle(bul("#ana-tohum"), !agacta() && al("tohum") === acilis.varsayilanlar.tohum);
  for (const oge of hepsi("[data-gorunum]")) bas(oge, oge.dataset.gorunum === gorunum());
  for (const oge of hepsi("[data-dil]")) bas(oge, oge.dataset.dil === dil);
  ilkSahneyiCiz();
  yenile();
  alanlariEsle();
  sahneyiEsle();
  yiginEsle();
  agacEsle();
  durumuEsle();
}

/** @param {HTMLElement} oge @param {boolean} gizli */
function gizle(oge, gizli) {
  if (oge.hidden !== gizli) oge.hidden = gizli;
}

for (const oge of hepsi("[data-gorunum]")) {
  oge.onclick = () => {
    durdur();
    degistir({ gorunum: oge.dataset.gorunum ?? "" });
  };
}
for (const oge of hepsi("[data-dil]")) {
  oge.onclick = () => degistir({ dil: oge.dataset.dil ?? "" }, { girildi: true });
}
for (const oge of sahneler) oge.onclick = () => git(oge.dataset.sahne ?? "");
bul("#oynat").onclick = oynatVeyaDurdur;
bul("#adim").onclick = () => {
  durdur();
  degistir({ [turAdi()]: Number(al(turAdi())) + 1 });
};
bul("#sifirla").onclick = () => {
  durdur();
  degistir(agacta() ? { agac_turu: 0, buyut: "" } : { tur: 0 });
};
bul("#buyut").onclick = () => {
  degistir({ buyut: [...liste("buyut"), al("agac_turu")].join(",") });
};
olaylar.addEventListener("degisti", degisti);
olaylar.addEventListener("gidildi", durdur);

document.body.style.setProperty("--ileri", acilis.palet.deger);
document.body.style.setProperty("--geri", acilis.palet.egim);
degisti();
bul("#bekleme").hidden = true;
bul("#sayfa").hidden = false;
