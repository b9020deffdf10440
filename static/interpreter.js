// What PyScript takes for Pyodide. The real one comes packed, and the loader unpacks it.
export const { loadPyodide, version } = await ginRummy.pyodide;
