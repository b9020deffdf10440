// In the single-file build only: answers the loader's requests from the files packed inside it.
"use strict";

globalThis.ginRummyEmbedded = true;

(() => {
  const files = JSON.parse(document.querySelector("#embedded").textContent);
  const realFetch = fetch;
  globalThis.fetch = (address) => realFetch(`data:;base64,${files[address]}`);
})();
