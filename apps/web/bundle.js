// Usage: node bundle.js MODULE.js PAGE.html
// Puts the page's script, its styles and Emscripten's module into one HTML file.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { argv } from "node:process";

import { buildSync } from "esbuild";

const [module, page] = argv.slice(2);

function bundled(entry) {
    const options = { bundle: true, minify: true, write: false, target: "es2022" };
    return buildSync({ ...options, entryPoints: [entry], alias: { "dockit-wasm": resolve(module) } }).outputFiles[0]
        .text;
}

// The page carries a copy of pako, and so its licence.
const licence = `/* pako: ${readFileSync("node_modules/pako/LICENSE", "utf8")} */`;

writeFileSync(
    page,
    readFileSync("src/index.html", "utf8")
        .replace("<style></style>", () => `<style>${bundled("src/page.css")}</style>`)
        .replace("</script>", () => `${licence}${bundled("src/main.ts")}</script>`),
);
