// The tree's view: two trees, and the points that the user adds.

import { al, degistir } from "./adres.js";
import { bul, girdi, hepsi } from "./ogeler.js";
import { sekilGoster } from "./sekil.js";

const kartlar = hepsi("#agac > .kart");

/** @param {import("./tipler.js").Agac} agac */
export function agacGoster(agac) {
  for (const [no, kart] of kartlar.entries()) {
    bul(".tani", kart).textContent = agac.agaclar[no].tani;
    sekilGoster(bul("figure", kart), "agac", agac.agaclar[no].sekil);
  }
}

/** @param {number} x @param {number} y */
function noktaEkle(x, y) {
  const nokta = `${x.toFixed(2)}:${y.toFixed(2)}:${girdi("#nokta select").value}`;
  degistir({ nokta: [al("nokta"), nokta].filter(Boolean).join(",") });
}

for (const kart of kartlar) {
  kart.onclick = (olay) => {
    const duzlem = bul("[data-duzlem]", kart);
    if (!duzlem) return;
    const [kutu, yarim] = [duzlem.getBoundingClientRect(), Number(duzlem.dataset.duzlem)];
    const x = (2 * (olay.clientX - kutu.left)) / kutu.width - 1;
    const y = 1 - (2 * (olay.clientY - kutu.top)) / kutu.height;
    if (olay.detail && Math.abs(x) <= 1 && Math.abs(y) <= 1) noktaEkle(x * yarim, y * yarim);
  };
}
bul("#nokta").onsubmit = (olay) => {
  olay.preventDefault();
  noktaEkle(girdi("[name=x]").valueAsNumber, girdi("[name=y]").valueAsNumber);
};
bul("#noktalari-sil").onclick = () => degistir({ nokta: "" });
