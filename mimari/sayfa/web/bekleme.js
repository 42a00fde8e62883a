// Say why the page does not start. This is no module, so it runs where the others cannot.

/** @param {string} ad */
function nedeniGoster(ad) {
  const neden = document.getElementById(ad);
  if (!neden || document.querySelector("#bekleme .neden")) return;
  neden.hidden = false;
  neden.className = "neden";
}

/** A browser runs no module that its host sends as plain text. @param {HTMLScriptElement} betik */
async function betigiYokla(betik) {
  const cevap = await fetch(betik.src).catch(() => null);
  const cinsi = cevap?.headers.get("Content-Type") ?? "";
  nedeniGoster(cevap?.ok && !cinsi.includes("script") ? "betik-cinsi" : "yenile");
}

addEventListener(
  "error",
  (olay) => {
    if (location.protocol === "file:") nedeniGoster("dosya");
    else if (olay.error instanceof SyntaxError) nedeniGoster("eski-tarayici");
    else if (olay.target instanceof HTMLScriptElement) betigiYokla(olay.target);
    else if (!(olay.target instanceof HTMLImageElement)) nedeniGoster("yenile");
  },
  true,
);
if (location.protocol === "file:") nedeniGoster("dosya");
