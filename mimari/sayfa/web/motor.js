// The way to Python: the local server, or a worker that runs Pyodide.

import { soz } from "./acilis.js";

const DURMA_SURESI = 30000; // with no byte of a download
const BASLAMA_SURESI = 120000; // after the last byte
const CEVAP_SURESI = 30000;
const indirilecek = Number(document.documentElement.dataset.indirilecek); // 0 on the local server

/** @type {Promise<Worker> | null} */
let isci = null;
let inen = 0;
export let hazir = !indirilecek;
/** Sends "ilerledi" while Python is on its way. */
export const yukleme = new EventTarget();

function baslamadi() {
  // Firefox may run the page's scripts from a file, but not Python.
  if (location.protocol === "file:")
    return soz("If the page does not start, open it from a web address, not as a file.");
  return soz("Python did not start. Reload, or check that the host has every file.");
}

export function yuklemeYazisi() {
  if (inen >= indirilecek)
    return soz("Python is starting in your browser. This takes a few seconds.");
  const degerler = {
    yuzde: Math.floor((100 * inen) / indirilecek),
    mb: Math.round(indirilecek / 1e6),
  };
  return soz("Downloading Python ({mb} MB): {yuzde}%", degerler);
}

/** The worker sends the bytes that it has so far, then whether it started. @returns {Promise<Worker>} */
function baslat() {
  return new Promise((oldu, olmadi) => {
    const yeni = new Worker(new URL("isci.js", import.meta.url), { type: "module" });
    let sayac = 0;
    /** @param {string} neden */
    const birak = (neden) => {
      clearTimeout(sayac);
      yeni.terminate();
      olmadi(new Error(neden));
    };
    /** @param {number} bayt */
    const ilerle = (bayt) => {
      inen = bayt;
      clearTimeout(sayac);
      if (inen >= indirilecek) sayac = setTimeout(() => birak(baslamadi()), BASLAMA_SURESI);
      else sayac = setTimeout(() => birak(soz("The download has stalled.")), DURMA_SURESI);
      yukleme.dispatchEvent(new Event("ilerledi"));
    };
    ilerle(0);
    yeni.onerror = () => birak(baslamadi());
    yeni.onmessage = ({ data }) => {
      if (typeof data === "number") return ilerle(data);
      if (!data) return birak(baslamadi());
      clearTimeout(sayac);
      hazir = true;
      oldu(yeni);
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
  } catch (hata) {
    isci?.then(
      (eski) => eski.terminate(),
      () => {},
    );
    [isci, hazir] = [null, false];
    throw hata;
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
  const istek = JSON.stringify({ isler, adres: Object.fromEntries(new URLSearchParams(adres)) });
  return JSON.parse(await (indirilecek ? isciyeSor(istek) : sunucuyaSor(istek)));
}

if (indirilecek) {
  // A worker cannot start while the page is busy, so the first picture waits a moment for it.
  isci = baslat();
  await new Promise((uyandi) => {
    yukleme.addEventListener("ilerledi", uyandi, { once: true });
    isci?.catch(uyandi); // the first request reports it
  });
}
