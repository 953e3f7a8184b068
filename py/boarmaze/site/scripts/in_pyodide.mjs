// Build step: runs one function of in_pyodide.py in the same Pyodide that the site ships.
// Usage, in a folder that holds request.json: node in_pyodide.mjs PYODIDE STDLIB FUNCTION
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, name] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
writeFileSync("response.json", pyodide.globals.get("answer")(name, readFileSync("request.json", "utf8")));
