// Start the page, and tie its buttons to the address.

import { acilis, dil, dilSec } from "./acilis.js";
import { al, degistir, git, liste, metin, olaylar, verilen } from "./adres.js";
import { agacEsle, agacKur } from "./agac.js";
import { alanlariEsle } from "./alanlar.js";
import {
  agacta,
  dugmeleriEsle,
  ilkCizim,
  oynat,
  oynatVeyaDurdur,
  turAdi,
  yenile,
} from "./dongu.js";
import { bas, bul, cevir, hepsi } from "./ogeler.js";
import { yiginEsle, yiginKur } from "./yigin.js";

const sahneler = hepsi("#sahneler button");

/** Everything that depends on the language. */
function kur() {
  document.documentElement.lang = dil;
  cevir(document);
  yiginKur();
  agacKur();
  ilkCizim();
}

/** A scene's caption is true of that scene, so it stands only until something is changed. */
function sahneyiEsle() {
  const adres = metin(["dil", "hucre"]);
  const no = sahneler.findIndex((oge) => oge.dataset.sahne === adres);
  const gorunen = no < 0 ? sahneler.length + Number(agacta()) : no;
  for (const [i, oge] of sahneler.entries()) bas(oge, i === no);
  for (const [i, oge] of hepsi("#bakis p").entries()) oge.classList.toggle("acik", i === gorunen);
}

function degisti() {
  if (dilSec(verilen("dil"))) kur();
  const gorunum = agacta() ? "agac" : "yigin";
  for (const oge of hepsi("[data-icin]")) oge.hidden = oge.dataset.icin !== gorunum;
  for (const oge of hepsi("[data-gorunum]")) bas(oge, oge.dataset.gorunum === gorunum);
  for (const oge of hepsi("[data-dil]")) bas(oge, oge.dataset.dil === dil);
  alanlariEsle();
  sahneyiEsle();
  dugmeleriEsle();
  yiginEsle();
  agacEsle();
  yenile();
}

for (const oge of hepsi("[data-gorunum]")) {
  oge.onclick = () => {
    oynat(false);
    degistir({ gorunum: oge.dataset.gorunum ?? "" }, "gorunum");
  };
}
for (const oge of hepsi("[data-dil]")) oge.onclick = () => degistir({ dil: oge.dataset.dil ?? "" });
for (const oge of sahneler) oge.onclick = () => git(oge.dataset.sahne ?? "");
bul("#oynat").onclick = oynatVeyaDurdur;
bul("#adim").onclick = () => {
  oynat(false);
  degistir({ [turAdi()]: Number(al(turAdi())) + 1 });
};
bul("#sifirla").onclick = () => {
  oynat(false);
  degistir(agacta() ? { agac_turu: 0, buyut: "" } : { tur: 0 }, "yeni");
};
bul("#buyut").onclick = () => {
  degistir({ buyut: [...liste("buyut"), al("agac_turu")].join(",") }, "buyut");
};
olaylar.addEventListener("degisti", degisti);
olaylar.addEventListener("gidildi", () => oynat(false));

document.body.style.setProperty("--ileri", acilis.palet.deger);
document.body.style.setProperty("--geri", acilis.palet.egim);
degisti();
bul("#bekleme").hidden = true;
bul("#sayfa").hidden = false;
