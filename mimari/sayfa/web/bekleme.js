// Say why the page does not start. This is no module, so it runs where the others cannot.

/** @param {string} ad */
function nedeniGoster(ad) {
  const neden = document.getElementById(ad);
  if (!neden || document.querySelector("#bekleme .neden")) return;
  neden.hidden = false;
  neden.className = "neden";
}

addEventListener(
  "error",
  (olay) => {
    if (location.protocol === "file:") nedeniGoster("dosya");
    else if (olay.error instanceof SyntaxError) nedeniGoster("eski-tarayici");
    else if (!(olay.target instanceof HTMLImageElement)) nedeniGoster("yenile");
  },
  true,
);
if (location.protocol === "file:") nedeniGoster("dosya");
