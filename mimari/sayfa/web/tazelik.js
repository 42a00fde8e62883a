// The one rule for what is out of date: a part of the screen belongs to the present address, or it
// is faded. An element names the panel that it shows in data-panel; "ana" is its view's first.
// The grid is a part like any other, and may be drawn on just when it belongs to the address.

import { acilis, dil, soz } from "./acilis.js";
import { al, gorunum, metin } from "./adres.js";
import { bul, calisirken, hepsi, kapat } from "./ogeler.js";

const GECIKME = 200; // ms; an answer that comes sooner than this would only make the screen blink

/** The address that each panel on the screen was drawn for. @type {Map<string, string>} */
const cizilenler = new Map();
/** The timers of those that are about to fade. @type {Map<string, number>} */
const solacaklar = new Map();
/** @type {Set<string>} */
const solanlar = new Set();
/** The lit cells of each training grid that "akis" has brought. @type {Map<string, number[]>} */
const ornekler = new Map();

/** Hears "soldu" when a panel fades, or a control starts or stops waiting. */
export const solma = new EventTarget();
export const solanVar = () => paneller().some((is) => solanlar.has(is));

export const paneller = () => Object.keys(acilis.paneller[gorunum()]);

/** The settings that a panel depends on. @param {string} is */
export const panelinAdresi = (is) =>
  metin([...acilis.ilgisizler[gorunum()], ...acilis.paneller[gorunum()][is]], { dil });

export const eskiler = () => paneller().filter((is) => cizilenler.get(is) !== panelinAdresi(is));

const ornek = () => ["no", "gorev", "tohum", "izgara"].map(al).join();

/**
 * The lit cells of the address's grid. A drawing is read from the address itself. They are unknown
 * only if "akis" has never come for this grid; so then it is out of date, and is being asked for.
 */
export function izgaraninYananlari() {
  const cizim = new RegExp(`^[0-9a-f]{${Math.ceil(acilis.boy ** 2 / 4)}}$`);
  if (!cizim.test(al("izgara"))) return ornekler.get(ornek());
  const bitler = BigInt(`0x${al("izgara")}`);
  return [...Array(acilis.boy ** 2).keys()].filter((no) => (bitler >> BigInt(no)) & 1n);
}

/**
 * @param {string} is @param {any} icerik
 * @param {boolean} guncel false for an epoch on the way to the address's
 */
export function cizildi(is, icerik, guncel) {
  if (is === "akis" && !al("izgara")) ornekler.set(ornek(), icerik.yananlar);
  if (is === paneller()[0]) cizilenler.delete(is === "akis" ? "agac" : "akis"); // they share lines
  if (guncel) cizilenler.set(is, panelinAdresi(is));
  else cizilenler.delete(is);
}

/** Fade what is out of date, and bring back what is not. @param {boolean} hemen no answer is near */
export function tazeligiEsle(hemen) {
  const eskidiler = eskiler();
  for (const is of paneller()) {
    if (!eskidiler.includes(is) || hemen) {
      clearTimeout(solacaklar.get(is));
      solacaklar.delete(is);
      soldur(is, eskidiler.includes(is));
    } else if (solanlar.has(is)) {
      soldur(is, true);
    } else if (!solacaklar.has(is)) {
      solacaklar.set(is, setTimeout(gecikti, GECIKME, is));
    }
  }
}

/** @param {string} is */
function gecikti(is) {
  solacaklar.delete(is);
  if (!eskiler().includes(is)) return;
  soldur(is, true);
  solma.dispatchEvent(new Event("soldu"));
}

/** @param {string} is @param {boolean} soluk */
function soldur(is, soluk) {
  if (!soluk && !solanlar.size) return;
  if (soluk) solanlar.add(is);
  else solanlar.delete(is);
  const ad =
    is === paneller()[0] ? `:is([data-panel=ana], [data-panel=${is}])` : `[data-panel=${is}]`;
  for (const oge of hepsi(soluk ? ad : `${ad}.eski`)) {
    oge.classList.toggle("eski", soluk);
    const neden = soluk ? soz("This is out of date, so it cannot be saved yet.") : "";
    for (const dugme of hepsi(".kaydet", oge)) kapat(dugme, neden);
  }
}

export const bekleyenVar = () => Boolean(bul("#sayfa [aria-busy=true]"));

/** A control shows that it waits for Python until this is done. @param {HTMLElement} oge @param {Promise<void>} is */
export async function beklet(oge, is) {
  /** @param {number} fark */
  const say = (fark) => {
    oge.dataset.bekleyen = String(Number(oge.dataset.bekleyen ?? 0) + fark);
    oge.ariaBusy = String(oge.dataset.bekleyen !== "0");
    solma.dispatchEvent(new Event("soldu"));
  };
  say(1);
  await calisirken(is.finally(() => say(-1)));
}
