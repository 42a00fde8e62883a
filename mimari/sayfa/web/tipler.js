// The shapes of what Python sends: see cevap.py and acilis.py.

/** @typedef {[text: string, shade: number]} Hucre */
/** @typedef {[what: string, numbers: string, result: string]} Islem */
/** @typedef {{kanallar: {ileri: Hucre[], geri: Hucre[]}[], en_buyuk: Hucre}} Katman */
/** @typedef {{ad: string, katmanlar: Katman[], cikis: string}} Ag */
/** @typedef {{baslik: string, ileri: Islem[], geri: Islem[], alan: number[], not: string}} Secilen */

/**
 * @typedef {object} Akis
 * @property {number} tur
 * @property {number[]} yananlar
 * @property {Ag[]} aglar
 * @property {Secilen | null} secilen
 * @property {string[]} komutlar
 * @property {string} uyari
 */

/** @typedef {{sinama: string, taban: string, tani: string}} Puan */
/** @typedef {{tur: number, aglar: Puan[], egri: string, katman: string}} Egitim */
/** @typedef {{sekil: string, tani: string}} Panel */
/** @typedef {{tur: number, agaclar: Panel[], kayip: string, komutlar: string[]}} Agac */

/**
 * @typedef {object} Cevap
 * @property {string} [hata]
 * @property {Akis} [akis]
 * @property {Egitim} [egitim]
 * @property {{sekil: string}} [derinlik]
 * @property {{sekil: string}} [dokum]
 * @property {Agac} [agac]
 */

/**
 * @typedef {object} Acilis
 * @property {Record<string, string>} sozler
 * @property {{ad: string, adres: string, bakis: string}[]} sahneler
 * @property {Record<string, string>} varsayilanlar
 * @property {Record<string, [number, number]>} sinirlar
 * @property {Record<string, Record<string, string>>} secenekler
 * @property {Record<string, string>} sozcukler for each word, the group in which only one may stand
 * @property {Hucre[]} olcek
 * @property {number} ders_turu the lesson's last epoch, where Play pauses by itself
 * @property {number} boy
 * @property {number} yan
 * @property {number} en_cok_seviye
 * @property {Akis} akis
 */

export {};
