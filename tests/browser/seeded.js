// Makes the page's deals repeat from run to run. They still differ between tabs, and on a reload.
(seed) => {
  if (!location.protocol.startsWith("http")) return;
  const loads = (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  let state = seed * 1000 + loads;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let at = 0; at < bytes.length; at++) {
      state = (Math.imul(state, 1664525) + 1013904223) | 0;
      bytes[at] = state >>> 24;
    }
    return array;
  };
}
