// The page flies, shares and maps in Firefox and in WebKit, which is Safari's engine. WebKit needs a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { pageUrl, program, replay } from "./browser.js";

const [width, height] = [1024, 768];

/** Tries until it gives something. */
async function until(what, attempt) {
    for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
        const found = await attempt();
        if (found) return found;
    }
    assert.fail(`gave up waiting for ${what}`);
}

async function firefox() {
    const executablePath = program("FIREFOX", "firefox-esr", "firefox");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width, height } });
    const page = await browser.newPage();
    return {
        go: (url) => page.goto(url),
        evaluate: (expression) => page.evaluate(expression),
        click: (selector) => page.click(selector),
        press: (key) => page.keyboard.press(key),
        close: () => browser.close(),
    };
}

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

/** Debian's WebKit speaks only W3C WebDriver, which is JSON over HTTP. */
async function webkit() {
    const port = await freePort();
    const driver = spawn(program("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { stdio: "ignore" });
    process.on("exit", () => driver.kill());
    driver.unref();
    let base = `http://127.0.0.1:${port}`;
    const send = async (path, body, method = "POST") => {
        const response = await fetch(base + path, { method, body: JSON.stringify(body) });
        const { value } = await response.json();
        assert.ok(response.ok, value?.message);
        return value;
    };
    await until("WebKit's driver", () => send("/status", undefined, "GET").catch(() => false));
    base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", { width, height });
    return {
        go: (url) => send("/url", { url }),
        evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
        async click(selector) {
            const [id] = Object.values(await send("/element", { using: "css selector", value: selector }));
            await send(`/element/${id}/click`, {});
        },
        press(value) {
            const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
            return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
        },
        close: () => send("", undefined, "DELETE"),
    };
}

async function fliesSharesAndMaps({ go, evaluate, click, press }) {
    const holds = (expression) => until(expression, () => evaluate(expression));
    const open = async (url) => {
        await go("about:blank");
        await go(url);
        await holds("Boolean(window.dockit)");
    };
    await open(pageUrl.href);
    assert.ok(await evaluate("document.getElementById('share').getBoundingClientRect().right <= innerWidth"));
    for (const key of "a=======") await press(key);
    await holds("dockit.cockpit.status().summary.startsWith('docked')");
    const [flight, position] = await evaluate("[dockit.cockpit.save(false), dockit.cockpit.status().position]");
    assert.match(flight, /"ace"/);
    assert.equal(replay(flight).ticks + 1, position);

    await click("#share");
    await holds("document.getElementById('message-text').textContent.includes('is copied')");
    await open(await evaluate("location.href"));
    assert.equal(await evaluate("dockit.cockpit.status().position"), position);

    await click("#show-map");
    const row = await holds("document.getElementById('figures').innerText.match(/\\d,\\d{3}\\s+([\\d.]+)%/)");
    assert.ok(row[1] > 1 && row[1] < 5, `${row[1]}% crash`);
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
    await test(`${name}: the page flies, shares and maps`, async () => {
        const browser = await start();
        await fliesSharesAndMaps(browser).finally(browser.close);
    });
}
