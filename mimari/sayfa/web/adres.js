// The settings. They live in the address, after the #, so that a link shows the same scene, and
// each kind of change makes an entry in the history, so that Back undoes it.

import { acilis } from "./acilis.js";

/** @typedef {Record<string, string | number>} Degerler */

const ARALIK = 350; // ms between writes, since browsers refuse a flood of changes to the history

/** Each entry's settings, which the address itself may not have caught up with. */
const girisler = new Map();
let ayarlar = new URLSearchParams(location.hash.slice(1));
let giris = Date.now();
let sonGiris = giris;
let sonCins = "";
let sayac = 0;

/** Hears "degisti" after every change, and before that "gidildi" if the whole scene was left. */
export const olaylar = new EventTarget();

/** @param {string} ad */
export const verilen = (ad) => ayarlar.get(ad);

/** @param {string} ad */
export const al = (ad) => ayarlar.get(ad) ?? acilis.varsayilanlar[ad];

/** A setting that is a list. @param {string} ad */
export const liste = (ad) => al(ad).split(",").filter(Boolean);

export const verilenAdlar = () => [...ayarlar.keys()];

/** The settings as text: without these, and as they would be with those. */
export function metin(/** @type {string[]} */ haric = [], /** @type {Degerler} */ degerler = {}) {
  const yeni = new URLSearchParams(ayarlar);
  for (const [ad, deger] of Object.entries(degerler)) yeni.set(ad, String(deger));
  for (const [ad, deger] of [...yeni]) {
    if (haric.includes(ad) || (ad !== "dil" && deger === acilis.varsayilanlar[ad])) yeni.delete(ad);
  }
  yeni.sort();
  return String(yeni).replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/**
 * Changes of one kind in a row share an entry. With no kind, as for an epoch, none is made. With
 * "yeni", as for anything that replaces the user's work, one always is.
 * @param {Degerler} degerler @param {string} [cins]
 */
export function degistir(degerler, cins) {
  gec(metin([], degerler), cins);
}

/** Go to another scene, in the same language. @param {string} adres */
export function git(adres) {
  olaylar.dispatchEvent(new Event("gidildi"));
  gec(dilli(adres), "yeni");
}

/** @param {string} adres @param {string} [cins] */
function gec(adres, cins) {
  const yeniGiris = cins && (cins === "yeni" || cins !== sonCins) && adres !== metin();
  if (yeniGiris) yaz();
  ayarlar = new URLSearchParams(adres);
  if (yeniGiris) {
    giris = ++sonGiris;
    sonCins = cins;
    history.pushState(giris, "", `#${metin()}`);
  }
  girisler.set(giris, metin());
  sayac ||= setTimeout(yaz, ARALIK);
  olaylar.dispatchEvent(new Event("degisti"));
}

/** Bring the address up to date now. */
export function yaz() {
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
  giris = state ?? ++sonGiris;
  sonCins = "";
  olaylar.dispatchEvent(new Event("gidildi"));
  gec(elleYazilan ? adres : dilli(adres));
  yaz();
});
