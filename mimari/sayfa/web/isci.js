// The static site's worker: it starts Pyodide, and hands each request to cevap.cevapla.

// The collector need not walk the standard library again and again.
const HAZIRLIK = "import gc; gc.freeze()";

/** @param {Response} cevap */
function icerik(cevap) {
  if (!cevap.ok) throw new Error(`${cevap.status} ${cevap.url}`);
  return cevap.arrayBuffer();
}

// Streaming needs the host to send the right type for .wasm, and Pyodide waits for ever without it.
/** @param {Response | PromiseLike<Response>} kaynak @param {WebAssembly.Imports} [girdiler] */
WebAssembly.instantiateStreaming = async (kaynak, girdiler) => {
  try {
    return await WebAssembly.instantiate(await icerik(await kaynak), girdiler);
  } catch (hata) {
    postMessage(false);
    throw hata;
  }
};

/** @returns {Promise<(istek: string) => string>} */
async function baslat() {
  const indexURL = new URL("pyodide/", location.href).href;
  const yukleyiciler = [import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)];
  const [paket, pyodide] = await Promise.all([
    fetch("mimari.zip").then(icerik),
    Promise.all(yukleyiciler).then(([{ loadPyodide }, modul]) =>
      loadPyodide({ indexURL, createPyodideModule: modul.default }),
    ),
  ]);
  pyodide.unpackArchive(paket, "zip");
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
  console.error(hata);
  postMessage(false);
}

export {};
