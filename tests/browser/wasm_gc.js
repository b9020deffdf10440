// Notes each WebAssembly module that the page compiles. The test puts wasmparser above this.

const modules = [];

function usesGc(bytes) {
  const { BinaryReader, BinaryReaderState: State, TypeKind } = exports;
  const reader = new BinaryReader();
  reader.setData(bytes.buffer, 0, bytes.length);
  while (reader.read()) {
    const { state, result } = reader;
    if (state === State.TYPE_SECTION_ENTRY && result.form !== TypeKind.func) return true;
    // Every instruction of wasm-gc starts with this byte.
    if (state === State.CODE_OPERATOR && result.code >> 8 === 0xfb) return true;
    if (state === State.END_WASM) return false;
  }
  throw reader.error ?? new Error("the module is cut short");
}

function note(source) {
  if (source instanceof WebAssembly.Module) return; // It was noted when it was compiled.
  modules.push(Uint8Array.from(ArrayBuffer.isView(source) ? source : new Uint8Array(source)));
}

for (const name of ["compile", "instantiate", "validate"]) {
  const real = WebAssembly[name];
  WebAssembly[name] = (source, ...rest) => (note(source), real(source, ...rest));
}
for (const name of ["compileStreaming", "instantiateStreaming"]) {
  const real = WebAssembly[name];
  WebAssembly[name] = async (source, ...rest) => {
    note(await (await source).clone().arrayBuffer());
    return real(source, ...rest);
  };
}
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [source, ...rest]) => (note(source), new Module(source, ...rest)),
});

globalThis.compiledModules = () => modules.map((bytes) => [bytes.length, usesGc(bytes)]);
