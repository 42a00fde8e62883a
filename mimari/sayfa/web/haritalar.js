// One net's maps, forward and backward, and the legend of their scale.

import { acilis, dil, soz } from "./acilis.js";
import { al, degistir } from "./adres.js";
import { bas, bul, hepsi, oklarlaGez, yap, yazdir } from "./ogeler.js";

export const YONLER = /** @type {const} */ (["ileri", "geri"]);

/** For each net: what watches its cells' width, and the cells. @type {Map<HTMLElement, [ResizeObserver, HTMLElement[]]>} */
const gozculer = new Map();
/** @type {WeakMap<HTMLElement, string>} */
const renkler = new WeakMap();

/** @param {"ileri" | "geri"} yon */
export const yonAdi = (yon) => (yon === "ileri" ? `↓ ${soz("forward")}` : `↑ ${soz("gradient")}`);

/** @param {HTMLElement} oge @param {import("./tipler.js").Hucre} hucre */
function boya(oge, [metin, renk]) {
  const eski = oge.textContent;
  if (eski === metin && renkler.get(oge) === renk) return oge;
  renkler.set(oge, renk);
  if (oge.firstChild instanceof Text) oge.firstChild.nodeValue = metin;
  else oge.textContent = metin; // it is new, or a browser's translation has wrapped its text
  if (eski?.length !== metin.length) oge.style.setProperty("--harf", String(metin.length));
  oge.style.backgroundColor = renk;
  oge.classList.toggle("sifir", metin === "0");
  return oge;
}

/** @param {HTMLElement} kap */
export function olcekGoster(kap) {
  const adlar = { deger: yonAdi("ileri"), eksi: soz("below 0"), egim: yonAdi("geri") };
  kap.replaceChildren();
  for (const [cins, ad] of Object.entries(adlar)) {
    const hucreler = [["0", ""], ...acilis.olcek[cins]];
    kap.append(yap("span", "", ad), ...hucreler.map((hucre) => boya(yap("span", "hucre"), hucre)));
  }
}

/** @param {string} yer net.layer.channel @param {"ileri" | "geri"} yon */
function haritaKur(yer, yon) {
  const harita = yap("div", `harita ${yon}`);
  const [, t, k] = yer.split(".");
  harita.role = "group";
  harita.ariaLabel = `${soz("Layer")} ${t}, ${soz("channel")} ${k}, ${yonAdi(yon)}`;
  for (let no = 0; no < acilis.yan ** 2; no++) {
    const hucre = harita.appendChild(yap("button", "hucre"));
    const ad = `${yer}.${no}`;
    hucre.dataset.hucre = ad;
    hucre.onclick = () => degistir({ hucre: al("hucre") === ad ? "" : ad });
  }
  return harita;
}

/** @param {HTMLElement} kap @param {number} no @param {import("./tipler.js").Ag} ag */
function kur(kap, no, ag) {
  const sayisi = ag.katmanlar[0].kanallar.length;
  const basliklar = [0, 1].slice(0, sayisi).map((k) => {
    const ad = yap("small", "", `${soz("channel")} ${k}${k + 2 < sayisi ? `, ${k + 2} …` : ""}`);
    return yap("div", "kanal", ad, ...YONLER.map((yon) => yap("span", yon, yonAdi(yon))));
  });
  kap.style.setProperty("--yan", String(acilis.yan));
  kap.replaceChildren(yap("div", "yonler", yap("div", "kanallar", ...basliklar)));
  for (const [t, katman] of ag.katmanlar.entries()) {
    const kanallar = katman.kanallar.map((_, k) =>
      yap(
        "div",
        "kanal",
        yap("small", "", `${soz("channel")} ${k}`),
        ...YONLER.map((yon) => haritaKur(`${no}.${t}.${k}`, yon)),
      ),
    );
    const ozet = yap(
      "div",
      "ozet",
      `${soz("Layer")} ${t}`,
      yap("span", "cubuk"),
      yap("b", ""),
      yap("small", ""),
    );
    ozet.title = soz("largest gradient");
    kap.append(yap("div", "katman", ozet, yap("div", "kanallar", ...kanallar)));
  }
  oklarlaGez(kap);
  const [eski] = gozculer.get(kap) ?? [];
  eski?.disconnect();
  const gozcu = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width) kap.style.setProperty("--hucre-eni", `${contentRect.width}px`);
  });
  gozcu.observe(bul(".hucre", kap));
  gozculer.set(kap, [gozcu, hepsi(".hucre", kap)]);
}

/**
 * The cells are made once for each shape of net, and after that only repainted.
 * @param {HTMLElement} kap @param {number} no @param {import("./tipler.js").Ag} ag
 */
export function haritalariGoster(kap, no, ag) {
  const kalip = `${dil} ${ag.katmanlar.length}x${ag.katmanlar[0].kanallar.length}`;
  if (kap.dataset.kalip !== kalip) kur(kap, no, ag);
  kap.dataset.kalip = kalip;
  const degerler = ag.katmanlar.flatMap((t) => t.kanallar.flatMap((k) => [...k.ileri, ...k.geri]));
  const secilen = al("hucre");
  for (const [i, oge] of (gozculer.get(kap)?.[1] ?? []).entries()) {
    bas(boya(oge, degerler[i]), oge.dataset.hucre === secilen);
  }
  for (const [t, ozet] of hepsi(".ozet", kap).entries()) {
    const [metin, koyuluk] = ag.katmanlar[t].en_buyuk;
    yazdir(bul("b", ozet), `↑ ${metin}`);
    bul(".cubuk", ozet).style.setProperty("--k", String(koyuluk));
    if (!t) yazdir(bul("small", ozet), ag.katmanlar[t].kapali ? soz("⊘ stops here") : "");
  }
}
