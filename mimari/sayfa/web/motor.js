// The way to Python: the local server, or a worker that runs Pyodide.

import { soz } from "./acilis.js";
import { oku } from "./adres.js";

const DURMA_SURESI = 30000; // with no byte of a download
const CEVAP_SURESI = 30000;
const indirilecek = Number(document.documentElement.dataset.indirilecek); // 0 on the local server

/** @type {Promise<Worker> | null} */
let isci = null;
let inen = 0;
let yasaklandi = false;
export let hazir = !indirilecek;
/** Sends "ilerledi" while Python is on its way, and "koptu" when something is left undone. */
export const yukleme = new EventTarget();

/** What the user asked for while Python did not answer, by its name. @type {Map<string, () => void>} */
export const yarimKalanlar = new Map();

/** Keep it until Python answers again. @param {string} ad @param {unknown} hata @param {() => void} yeniden */
export function yarimKaldi(ad, hata, yeniden) {
  yarimKalanlar.set(ad, yeniden);
  yukleme.dispatchEvent(new CustomEvent("koptu", { detail: hata }));
}

/** @param {string} neden as isci.js names it */
function baslamadi(neden) {
  // Firefox may run the page's scripts from a file, but not Python.
  if (location.protocol === "file:") return soz("Open the page from a web address, not as a file.");
  /** @type {Record<string, string>} */
  const cumleler = {
    durdu: soz("The download has stalled."),
    hat: soz("The download was cut off. Check the connection."),
    eksik: soz("The host lacks one of Python's files. Reload, or ask whoever put the page there."),
    mesgul: soz("The host is too busy to send Python. Wait a little."),
    yasak: soz("This host's Content-Security-Policy does not let Python run. Use another host."),
    eski: soz("This browser is too old for the page. Update it, or use another."),
  };
  return cumleler[neden] ?? soz("Python stopped with an error. Reload, or use another browser.");
}

export function yuklemeYazisi() {
  if (inen >= indirilecek)
    return soz("Python is starting in your browser. On a slow device this can take minutes.");
  const degerler = {
    yuzde: Math.floor((100 * inen) / indirilecek),
    mb: Math.round(indirilecek / 1e6),
  };
  return soz("Downloading Python ({mb} MB): {yuzde}%", degerler);
}

/** The worker sends the bytes that it has so far, then true, or why it did not start. @returns {Promise<Worker>} */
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
      // After the last byte there is no limit: a slow device only takes longer.
      if (inen < indirilecek) sayac = setTimeout(() => birak(baslamadi("durdu")), DURMA_SURESI);
      yukleme.dispatchEvent(new Event("ilerledi"));
    };
    ilerle(0);
    // The browser tells of a host's policy a moment after the error that it causes.
    yeni.onerror = () => setTimeout(() => birak(baslamadi(yasaklandi ? "yasak" : "hat")), 100);
    yeni.onmessage = ({ data }) => {
      if (typeof data === "number") return ilerle(data);
      if (data !== true) return birak(baslamadi(data));
      clearTimeout(sayac);
      hazir = true;
      yukleme.dispatchEvent(new Event("ilerledi"));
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
      kanal.port1.onmessage = ({ data }) => (data ? oldu(data) : olmadi(new Error(baslamadi(""))));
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
    const komut = `python3 -m mimari sayfa --port ${location.port || 80}`;
    throw new Error(soz("The server does not answer. Start it again with: {komut}", { komut }));
  }
}

/** @param {string[]} isler @param {string} adres @returns {Promise<import("./tipler.js").Cevap>} */
export async function sor(isler, adres) {
  const istek = JSON.stringify({ isler, adres: Object.fromEntries(oku(adres)) });
  return JSON.parse(await (indirilecek ? isciyeSor(istek) : sunucuyaSor(istek)));
}

addEventListener("securitypolicyviolation", () => {
  yasaklandi = true;
});
if (indirilecek) {
  // A worker cannot start while the page is busy, so the first picture waits a moment for it.
  isci = baslat();
  await new Promise((uyandi) => {
    yukleme.addEventListener("ilerledi", uyandi, { once: true });
    isci?.catch(uyandi); // the first request reports it
  });
}
