// The settings. They live in the address, after the #, so that a link shows the same scene, and
// each thing that the user does makes an entry in the history, so that Back undoes it.

import { acilis } from "./acilis.js";

/** @typedef {Record<string, string | number>} Degerler */
/** @typedef {{girildi?: boolean, cizgi?: boolean}} Hareket one thing that the user does, such as a stroke */

// Browsers refuse a flood of changes to the history: Safari takes 100 in ten seconds.
const ARALIK = 350; // ms between two writes to one entry
const EN_COK_GIRIS = 32; // new entries in ten seconds, each with up to two writes
// A new entry costs the browser as much as a redraw, so a stroke's waits until the maps are painted.
const CIZGI_ARASI = 100; // ms, and so less than a hand needs to reach Back

/** Each entry's settings, which the address itself may not have caught up with. */
const girisler = new Map();
let ayarlar = new URLSearchParams(location.hash.slice(1));
let giris = Date.now();
let sonGiris = giris;
/** When the latest entries were made. @type {number[]} */
let girisAnlari = [];
let sayac = 0;
/** The timer of an entry that the browser has not been told of yet. */
let bekleyenGiris = 0;

/** Hears "degisti" after every change, and before that "gidildi" if the whole scene was left. */
export const olaylar = new EventTarget();

/** @param {string} ad */
export const verilen = (ad) => ayarlar.get(ad);

/** @param {string} ad */
export const al = (ad) => ayarlar.get(ad) ?? acilis.varsayilanlar[ad];

/** A setting that is a list. @param {string} ad */
export const liste = (ad) => al(ad).split(",").filter(Boolean);

export const agacta = () => al("gorunum") === "agac";
export const gorunum = () => (agacta() ? "agac" : "yigin");

export const verilenAdlar = () => [...ayarlar.keys()];

/** The settings as text: without these, and as they would be with those. */
export function metin(/** @type {string[]} */ haric = [], /** @type {Degerler} */ degerler = {}) {
  const yeni = new URLSearchParams(ayarlar);
  for (const [ad, deger] of Object.entries(degerler)) yeni.set(ad, String(deger));
  for (const ad of haric) yeni.delete(ad);
  return yazisi(yeni);
}

/** One text for one scene: sorted, and without defaults. @param {URLSearchParams} degerler */
function yazisi(degerler) {
  const kalanlar = [...degerler].filter(
    ([ad, u]) => ad === "dil" || u !== acilis.varsayilanlar[ad],
  );
  const yeni = new URLSearchParams(kalanlar);
  yeni.sort();
  return String(yeni).replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/**
 * Changes that are given the same `hareket` share an entry. Any other change has its own.
 * @param {Degerler} degerler @param {Hareket} hareket
 */
export function degistir(degerler, hareket = {}) {
  gec(metin([], degerler), hareket);
}

/** Go to another scene, in the same language. @param {string} adres */
export function git(adres) {
  olaylar.dispatchEvent(new Event("gidildi"));
  gec(dilli(adres), {});
}

/** Make an entry now, for changes that are still to come. @returns {Hareket} */
export function girisAc() {
  yeniGiris(metin());
  girisiYap();
  return { girildi: true };
}

/** Past the browsers' limit, a change shares the last entry. @param {string} adres */
function yeniGiris(adres) {
  girisAnlari = girisAnlari.filter((an) => performance.now() - an < 10000);
  if (girisAnlari.length >= EN_COK_GIRIS) return;
  girisAnlari.push(performance.now());
  yaz();
  giris = ++sonGiris;
  girisler.set(giris, adres);
  bekleyenGiris = setTimeout(girisiYap, CIZGI_ARASI);
}

export function girisiYap() {
  if (!bekleyenGiris) return;
  clearTimeout(bekleyenGiris);
  bekleyenGiris = 0;
  history.pushState(giris, "", `#${girisler.get(giris)}`);
}

/** @param {string} adres @param {Hareket} hareket */
function gec(adres, hareket) {
  const yeni = new URLSearchParams(adres);
  if (!hareket.girildi && yazisi(yeni) !== metin()) {
    hareket.girildi = true;
    yeniGiris(yazisi(yeni));
    if (!hareket.cizgi) girisiYap();
  }
  ayarlar = yeni;
  girisler.set(giris, metin());
  sayac ||= setTimeout(yaz, ARALIK);
  olaylar.dispatchEvent(new Event("degisti"));
}

/** Bring the address up to date now. */
function yaz() {
  girisiYap();
  clearTimeout(sayac);
  sayac = 0;
  if (history.state !== giris || location.hash.slice(1) !== metin()) {
    history.replaceState(giris, "", `#${metin()}`);
  }
}

/** The language is the user's, and no part of a scene or of the history. @param {string} adres */
function dilli(adres) {
  const yeni = new URLSearchParams(adres);
  const secilen = verilen("dil");
  if (secilen === "tr" || secilen === "en") yeni.set("dil", secilen);
  return String(yeni);
}

addEventListener("popstate", ({ state }) => {
  const adres = girisler.get(state) ?? location.hash.slice(1);
  const elleYazilan = state === null && new URLSearchParams(adres).has("dil");
  clearTimeout(bekleyenGiris);
  bekleyenGiris = 0;
  giris = state ?? ++sonGiris;
  olaylar.dispatchEvent(new Event("gidildi"));
  gec(elleYazilan ? adres : dilli(adres), { girildi: true });
  yaz();
});
