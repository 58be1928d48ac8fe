// Writes the generated files of the packages. Usage: node main.js VERSION
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { csharp } from "./csharp.js";
import { readHeaders } from "./header.js";
import { singleFile } from "./single_file.js";
import { tables, types } from "./typescript.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const version = process.argv[2];
const api = readHeaders(`${root}/include/dockit`);
const wasm = readFileSync(`${root}/build/ports/wasm/dockit.wasm`, "base64");
const manifest = JSON.parse(readFileSync(`${root}/bindings/npm/package.json`, "utf8"));

const files = {
    "dist/ace/ace.cpp": singleFile(root, version),
    "dist/csharp/Generated.cs": csharp(api),
    "build/ports/npm/package.json": JSON.stringify({ ...manifest, version }, null, 2),
    "bindings/npm/src/generated/types.ts": types(api),
    "bindings/npm/src/generated/tables.ts": tables(api),
    "bindings/npm/src/generated/wasm.ts": `export const base64: string = "${wasm}";\n`,
};
for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(resolve(root, path)), { recursive: true });
    writeFileSync(resolve(root, path), text);
}
