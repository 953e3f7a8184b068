// Build step: runs one function of in_pyodide.py in the same Pyodide that the site ships.
// Usage, in a folder that holds library.zip and request.json: node in_pyodide.mjs PYODIDE FUNCTION
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node's own report would quote the failing line of Pyodide, which is 1 MB long.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [folder, name] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
// The bytecode keeps its line numbers. Its columns would only place the carets of a traceback.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: "library.zip", env });
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
writeFileSync("response.json", pyodide.globals.get("answer")(name, readFileSync("request.json", "utf8")));
