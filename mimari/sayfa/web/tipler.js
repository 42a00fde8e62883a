// The shapes of what Python sends: see cevap.py and acilis.py.

/** @typedef {string[]} Hucre its text and its colour */
/** @typedef {[what: string, numbers: string, result: string]} Islem */
/** @typedef {{kanallar: {ileri: Hucre[], geri: Hucre[]}[], en_buyuk: [string, number]}} Katman */
/** @typedef {{ad: string, katmanlar: Katman[], cikis: string}} Ag */
/** @typedef {{baslik: string, ileri: Islem[], geri: Islem[], alan: number[], not: string}} Secilen */

/**
 * @typedef {object} Akis
 * @property {number[]} yananlar
 * @property {Ag[]} aglar
 * @property {Secilen | null} secilen
 * @property {string[]} komutlar
 * @property {string} uyari
 */

/** @typedef {{sinama: string, taban: string, tani: string}} Puan */
/** @typedef {{aglar: Puan[]}} Egitim */
/** @typedef {{sekil: string, tani: string}} Panel */
/** @typedef {{agaclar: Panel[], komutlar: string[]}} Agac */

/**
 * @typedef {object} Cevap
 * @property {string} [hata]
 * @property {Akis} [akis]
 * @property {number} tur
 * @property {string} [dokum]
 * @property {Agac} [agac]
 */

/**
 * @typedef {object} Acilis
 * @property {Record<string, string>} sozler
 * @property {Record<string, Record<string, string[]>>} paneller by view, what each ignores
 * @property {Record<string, string>} varsayilanlar
 * @property {Record<string, [number, number]>} sinirlar
 * @property {Record<string, string>} kurallar
 * @property {{ad: string, yazi: string, grup: string, aciklama: string, dala_ozgu: boolean}[]} sozcukler
 * @property {Record<string, string>} palet
 * @property {Record<string, Hucre[]>} olcek
 * @property {number} ders_turu the lesson's last epoch, where Play pauses by itself
 * @property {number} boy
 * @property {number} yan
 * @property {number} en_cok_seviye
 * @property {Cevap} ilk
 */

export {};
