// The settings. They live in the address, after the #, so that a link shows the same scene, and
// each thing that the user does makes an entry in the history, so that Back undoes it.

import { acilis } from "./acilis.js";

/** @typedef {Record<string, string | number>} Degerler */
/** @typedef {{girildi?: boolean, cizgi?: boolean}} Hareket one thing that the user does, such as a stroke */

const ARALIK = 400; // ms between two writes to one entry; Safari takes 100 writes in 30 seconds
// A new entry costs the browser as much as a redraw, so a stroke's waits until the maps are painted.
const CIZGI_ARASI = 100; // ms, and so less than a hand needs to reach Back

/**
 * The only reading of an address. Of a setting that is given twice, the later value counts.
 * @param {string} adres
 */
export const oku = (adres) => new URLSearchParams([...new Map(new URLSearchParams(adres))]);

/** Each entry's settings, which the address itself may not have caught up with. */
const girisler = new Map();
let ayarlar = oku(location.hash.slice(1));
let giris = Date.now();
let sonGiris = giris;
/** Is the present entry one that the browser has not taken yet? */
let girisBekliyor = false;
let sayac = 0;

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

/** Tell the browser now of a stroke's entry. */
export function girisiYap() {
  if (girisBekliyor) yaz();
}

/** @param {string} adres @param {Hareket} hareket */
function gec(adres, hareket) {
  const yeni = oku(adres);
  const yeniGiris = !hareket.girildi && yazisi(yeni) !== metin();
  if (yeniGiris) {
    hareket.girildi = true;
    yaz();
    if (!girisBekliyor) giris = ++sonGiris; // or else the browser has refused one, and they share it
    girisBekliyor = true;
  }
  ayarlar = yeni;
  girisler.set(giris, metin());
  if (yeniGiris && !hareket.cizgi) yaz();
  else sayac ||= setTimeout(yaz, yeniGiris ? CIZGI_ARASI : ARALIK);
  olaylar.dispatchEvent(new Event("degisti"));
}

const yazilmis = () => history.state === giris && location.hash.slice(1) === metin();

/** Bring the address up to date now; or, if the browser refuses a flood of writes, when it can. */
function yaz() {
  clearTimeout(sayac);
  try {
    if (girisBekliyor) history.pushState(giris, "", `#${metin()}`);
    else if (!yazilmis()) history.replaceState(giris, "", `#${metin()}`);
  } catch {} // Safari and Firefox refuse with an error, and Chromium without one
  girisBekliyor &&= history.state !== giris;
  sayac = yazilmis() ? 0 : setTimeout(yaz, ARALIK);
}

/** The language is the user's, and no part of a scene or of the history. @param {string} adres */
function dilli(adres) {
  const yeni = oku(adres);
  const secilen = verilen("dil");
  if (secilen === "tr" || secilen === "en") yeni.set("dil", secilen);
  return String(yeni);
}

addEventListener("popstate", ({ state }) => {
  const adres = girisler.get(state) ?? location.hash.slice(1);
  const elleYazilan = state === null && oku(adres).has("dil");
  girisBekliyor = false;
  giris = state ?? ++sonGiris;
  olaylar.dispatchEvent(new Event("gidildi"));
  gec(elleYazilan ? adres : dilli(adres), { girildi: true });
  yaz();
});
