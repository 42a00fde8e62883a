// The way to Python: the local server, or a worker that runs Pyodide.

import { soz } from "./acilis.js";

const BASLAMA_SURESI = 90000;
const CEVAP_SURESI = 30000;
const baslamadi = () => soz("Python did not start. Check that the host serves the whole folder.");
const durgun = document.documentElement.dataset.bicim === "durgun";

/** @type {Promise<Worker> | null} */
let isci = null;
export let hazir = !durgun;

/** @returns {Promise<Worker>} */
function baslat() {
  return new Promise((oldu, olmadi) => {
    const yeni = new Worker("isci.js", { type: "module" });
    const birak = () => {
      yeni.terminate();
      olmadi(new Error(baslamadi()));
    };
    const sayac = setTimeout(birak, BASLAMA_SURESI);
    yeni.onerror = birak;
    yeni.onmessage = (olay) => {
      clearTimeout(sayac);
      hazir = olay.data;
      if (hazir) oldu(yeni);
      else birak();
    };
  });
}

/** @param {string} istek @returns {Promise<string>} */
async function isciyeSor(istek) {
  try {
    isci ??= baslat();
    const calisan = await isci;
    const kanal = new MessageChannel();
    calisan.postMessage(istek, [kanal.port2]);
    return await new Promise((oldu, olmadi) => {
      kanal.port1.onmessage = ({ data }) => (data ? oldu(data) : olmadi(new Error(baslamadi())));
    });
  } catch {
    isci?.then(
      (eski) => eski.terminate(),
      () => {},
    );
    [isci, hazir] = [null, false];
    throw new Error(baslamadi());
  }
}

/** @param {string} istek */
async function sunucuyaSor(istek) {
  try {
    const signal = AbortSignal.timeout(CEVAP_SURESI);
    const cevap = await fetch("istek", { method: "POST", body: istek, signal });
    if (cevap.ok) return await cevap.text();
    return JSON.stringify({ hata: `${cevap.status} ${cevap.statusText}` });
  } catch {
    throw new Error(
      soz("The server does not answer. Start it again with: python3 -m mimari sayfa"),
    );
  }
}

/** @param {string[]} isler @param {string} adres @returns {Promise<import("./tipler.js").Cevap>} */
export async function sor(isler, adres) {
  const istek = JSON.stringify({ isler, adres });
  return JSON.parse(await (durgun ? isciyeSor(istek) : sunucuyaSor(istek)));
}

if (durgun) {
  isci = baslat(); // at once, while the page's own files are still arriving
  isci.catch(() => {}); // the first request reports it
}
