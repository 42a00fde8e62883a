// The static site's worker: it starts Pyodide, and hands each request to cevap.cevapla.

// The package is imported from its zip. The collector need not walk the standard library again and again.
const HAZIRLIK = "import gc, sys; gc.freeze(); sys.path.insert(0, '/mimari.zip')";

let inen = 0;
let neden = "";

/**
 * Tell the page why Python did not start. The first cause counts, but a host's policy is reported a
 * moment after the errors that it causes.
 * @param {unknown} hata @param {string} [sebep]
 */
function olmadi(hata, sebep = "hata") {
  console.error(hata);
  if (!neden || neden === "hata") neden = sebep;
  if (/Content Security Policy|CSP/.test(String(hata))) neden = "yasak";
  setTimeout(() => postMessage(neden), 100);
}

addEventListener("securitypolicyviolation", () => {
  neden = "yasak";
});

/** A gzipped file, counted and unpacked as it comes. @param {string} ad @param {string} tip */
async function indir(ad, tip = "") {
  const cevap = await fetch(`${ad}.bin`).catch((hata) => {
    neden ||= "hat";
    throw hata;
  });
  if (!cevap.ok || !cevap.body) {
    neden ||= cevap.status === 429 || cevap.status >= 500 ? "mesgul" : "eksik";
    throw new Error(`${cevap.status} ${cevap.url}`);
  }
  const sayac = new TransformStream({
    transform(parca, cikis) {
      inen += parca.length;
      postMessage(inen);
      cikis.enqueue(parca);
    },
  });
  cevap.body.pipeTo(sayac.writable).catch((hata) => olmadi(hata, "hat"));
  const govde = sayac.readable.pipeThrough(new DecompressionStream("gzip"));
  return new Response(govde, { headers: { "Content-Type": tip } });
}

/** @param {string} ad */
const baytlar = async (ad) => (await indir(ad)).arrayBuffer();

/** @param {string} ad */
async function modul(ad) {
  const metin = new Blob([await baytlar(ad)], { type: "text/javascript" });
  return import(URL.createObjectURL(metin));
}

/** @returns {Promise<(istek: string) => string>} */
async function baslat() {
  postMessage(0);
  if (!(globalThis.DecompressionStream && globalThis.WebAssembly?.compileStreaming)) {
    neden = "eski";
    throw new Error("no DecompressionStream or WebAssembly");
  }
  const wasm = WebAssembly.compileStreaming(indir("pyodide.asm.wasm", "application/wasm"));
  const kutuphane = baytlar("python_stdlib.zip");
  const kilit = baytlar("pyodide-lock.json");
  const paket = baytlar("mimari.zip");
  const moduller = Promise.all([modul("pyodide.mjs"), modul("pyodide.asm.mjs")]);
  // Pyodide asks for its files itself, and is handed these. It would wait for ever on a failure.
  Promise.all([wasm, kutuphane, kilit, paket]).catch(olmadi);
  globalThis.fetch = async (yol) =>
    new Response(await (String(yol).endsWith(".zip") ? kutuphane : kilit));
  WebAssembly.instantiateStreaming = async (_, girdiler) => {
    const module = await wasm;
    const ornek = WebAssembly.instantiate(module, girdiler);
    ornek.catch(olmadi);
    return { module, instance: await ornek };
  };
  const [{ loadPyodide }, cekirdek] = await moduller;
  const indexURL = new URL(".", location.href).href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule: cekirdek.default });
  pyodide.FS.writeFile("/mimari.zip", new Uint8Array(await paket));
  pyodide.runPython(HAZIRLIK);
  return pyodide.pyimport("mimari.sayfa.cevap").cevapla;
}

try {
  const cevapla = await baslat();
  addEventListener("message", ({ data, ports }) => {
    try {
      ports[0].postMessage(cevapla(data));
    } catch (hata) {
      console.error(hata);
      ports[0].postMessage(null);
    }
  });
  postMessage(true);
} catch (hata) {
  olmadi(hata);
}

export {};
