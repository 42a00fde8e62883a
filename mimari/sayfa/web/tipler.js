// The shapes of what Python sends: see cevap.py and acilis.py.

/** @typedef {string[]} Hucre its text and its colour */
/** @typedef {[what: string, numbers: string, result: string]} Islem */
/** @typedef {{kanallar: {ileri: Hucre[], geri: Hucre[]}[], en_buyuk: [string, number], kapali: boolean}} Katman */
/** @typedef {{ad: string, atlamali: boolean, katmanlar: Katman[], olasilik: string, kayip: string, evet: boolean}} Ag */
/** @typedef {{baslik: string, ileri: Islem[], geri: Islem[], alan: number[]}} Secilen */

/**
 * @typedef {object} Akis
 * @property {number[]} yananlar
 * @property {number | null} etiket
 * @property {string} etiket_notu
 * @property {Ag[]} aglar
 * @property {Secilen | null} secilen
 * @property {string[]} komutlar
 * @property {string} uyari
 */

/** @typedef {{sinama: string, taban: string, tani: string, cumle: string, oneri: string, bulunanlar: number[]}} Puan */
/** @typedef {{aglar: Puan[]}} Egitim */
/** @typedef {{agaclar: string[], duzlemler: string[], cumleler: string[], var: boolean, komutlar: string[]}} Agac */

/**
 * @typedef {object} Cevap
 * @property {string} [hata]
 * @property {Akis} [akis]
 * @property {number} tur
 * @property {Agac} [agac]
 */

/**
 * @typedef {object} Acilis
 * @property {Record<string, string>} sozler
 * @property {Record<string, Record<string, string[]>>} paneller by view, what each ignores
 * @property {Record<string, string[]>} ilgisizler by view, the settings of the other one
 * @property {Record<string, string>} varsayilanlar
 * @property {Record<string, [number, number]>} sinirlar
 * @property {Record<string, string>} kurallar
 * @property {{ad: string, yazi: string, grup: string, aciklama: string, dala_ozgu: boolean}[]} sozcukler
 * @property {Record<string, string>} palet
 * @property {Record<string, Hucre[]>} olcek
 * @property {number} ders_turu the lesson's last epoch, where Play pauses by itself
 * @property {number} boy
 * @property {number} yan
 * @property {number} yarim the plane runs this far each way from 0
 * @property {number} en_cok_seviye
 * @property {number} en_cok_nokta
 * @property {Cevap} ilk
 */

export {};
