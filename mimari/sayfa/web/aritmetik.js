// The chosen cell's arithmetic, in a sheet at the foot of the window.

import { acilis, soz } from "./acilis.js";
import { al, degistir } from "./adres.js";
import { YONLER, yonAdi } from "./haritalar.js";
import { kucukIzgara } from "./izgara.js";
import { bul, hepsi, yap } from "./ogeler.js";

const kap = bul("#aritmetik");

/** @param {import("./tipler.js").Secilen | null} secilen */
export function aritmetikGoster(secilen) {
  if (kap.hidden !== !secilen) kap.hidden = !secilen;
  if (!secilen) return bul("div", kap).replaceChildren();
  const sayilar = { n: secilen.alan.length, hepsi: acilis.boy ** 2 };
  const notu = soz("It can see {n} of the grid's {hepsi} cells, which are yellow there.", sayilar);
  const ust = yap("div", "", kucukIzgara(), yap("h2", "", secilen.baslik), yap("p", "ipucu", notu));
  const yonler = YONLER.map((yon) => {
    const islemler = secilen[yon].map(([ne, ifade, sonuc]) =>
      yap("p", "islem", yap("span", "", ne), `${ifade} = `, yap("b", "", sonuc)),
    );
    return yap("div", "", yap("h3", yon, yonAdi(yon)), ...islemler);
  });
  bul("div", kap).replaceChildren(ust, ...yonler);
}

function kapat() {
  hepsi("[data-hucre]")
    .find((oge) => oge.dataset.hucre === al("hucre"))
    ?.focus({ preventScroll: true });
  degistir({ hucre: "" });
}

bul("button", kap).onclick = kapat;
addEventListener("keydown", ({ key }) => key === "Escape" && al("hucre") && kapat());
