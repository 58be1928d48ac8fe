// `host` and `browser` play the game, `layouts` prints C assertions of how the package lays out each struct, and
// `lines` works as ../fly_lines.c does.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

import { init, Rules, Scenario } from "dockit";

import { play } from "./host.js";
import { layouts } from "./node_modules/dockit/generated/tables.js";

const page = `<!doctype html><link rel="icon" href="data:,">
<script type="importmap">{"imports": {"dockit": "/node_modules/dockit/index.js"}}</script>`;

async function playInBrowser(tools, executablePath) {
    const { chromium } = createRequire(tools)("playwright-core");
    const server = createServer(({ url }, response) => {
        response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
        response.end(url === "/" ? page : readFileSync(`.${url}`));
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    try {
        const tab = await browser.newPage();
        await tab.goto(`http://127.0.0.1:${server.address().port}/`);
        return await tab.evaluate(async () => (await import("/host.js")).play());
    } finally {
        await browser.close();
        server.close();
    }
}

function assertions() {
    const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const lines = Object.entries(layouts).flatMap(([struct, { size, fields }]) => [
        `SIZE(${struct}, ${size})`,
        ...Object.entries(fields).map(
            ([name, field]) => `FIELD(${struct}, ${snake(name)}, ${field.offset}, ${field.size * (field.length ?? 1)})`,
        ),
    ]);
    return lines.join("\n");
}

async function flyLines() {
    await init();
    const fly = (line) => {
        const scenario = Scenario.read(line);
        const { outcome, ticks, scrapes, last } = scenario.fly();
        const state = new Rules(scenario).writeState(last);
        return `{"outcome":"${outcome}","ticks":${ticks},"scrapes":${scrapes},"last":${state}}`;
    };
    return (await text(process.stdin)).split("\n").map(fly).join("\n");
}

const actions = { host: play, browser: playInBrowser, layouts: assertions, lines: flyLines };
console.log(await actions[process.argv[2]](...process.argv.slice(3)));
