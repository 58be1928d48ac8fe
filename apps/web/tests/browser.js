// Opens the built page in headless Chromium, from file://, as a desktop or a phone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

export const pageUrl = new URL("../../../build/web/index.html", import.meta.url);

export const devices = {
    desktop: { viewport: { width: 1280, height: 800 } },
    phone: { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

function isProgram(path) {
    try {
        accessSync(path, constants.X_OK);
        return true;
    } catch {
        return false;
    }
}

/** The program that this variable names, or else the first of these that is on the PATH. */
export function program(variable, ...names) {
    const folders = process.env.PATH.split(delimiter);
    const path = process.env[variable] ?? names.flatMap((name) => folders.map((f) => join(f, name))).find(isProgram);
    assert.ok(path, `there is no ${names[0]} on the PATH; install it, or set ${variable}`);
    return path;
}

export function launch() {
    const executablePath = program("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs the native command, and returns what it printed. */
export function dockit(args, input) {
    return execFileSync(process.env.DOCKIT, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** The result of `dockit fly` on a scenario's text. */
export function replay(scenario, ...flags) {
    return JSON.parse(dockit(["fly", "--json", "-", ...flags], scenario));
}

export function jsonLines(text) {
    return text
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
}

/** JSON.stringify would write −0 as 0. */
export function toJson(value) {
    return JSON.stringify(value, (_, item) => (Object.is(item, -0) ? "-0.0" : item)).replaceAll('"-0.0"', "-0.0");
}

const endingWords = { docked: /^docked/, crashed: /^crashed/, hit_planet: /^hit the planet/, timeout: /^timed out/ };

/** A visitor, who uses keys on a desktop and the buttons on the screen on a phone. */
class Visitor {
    constructor(page, touch) {
        this.page = page;
        this.touch = touch;
    }

    async go(url) {
        await this.page.goto("about:blank");
        await this.page.goto(url);
        await this.page.waitForFunction(() => window.dockit);
    }

    status() {
        return this.page.evaluate(() => window.dockit.cockpit.status());
    }

    /** The flight so far, as the text of a scenario. */
    flight() {
        return this.page.evaluate(() => window.dockit.cockpit.save(false));
    }

    /** Goes to the end of the flight, and gives how it ended and the ticks that came before that one. */
    ending() {
        return this.page.evaluate(() => {
            window.dockit.cockpit.seek(10_000_000);
            const { summary, position } = window.dockit.cockpit.status();
            return { summary, position };
        });
    }

    /** Fails unless the flight on screen ends as the native command's result does. */
    async endsAs({ outcome, ticks }) {
        const { summary, position } = await this.ending();
        assert.match(summary, endingWords[outcome]);
        assert.equal(position, outcome === "timeout" ? ticks : ticks + 1);
    }

    async pickers() {
        const text = (list) => list.selectedOptions[0]?.text;
        const [scenario, game, pilot] = await Promise.all(
            ["#scenario", "#game", "#pilot"].map((id) => this.page.$eval(id, text)),
        );
        return { scenario, game, pilot };
    }

    /** Waits for the list of scenarios to show this entry. */
    sees(scenario) {
        return this.page.waitForFunction(
            (text) => document.getElementById("scenario").selectedOptions[0].text === text,
            scenario,
        );
    }

    message(pattern) {
        return this.page.getByRole("alert").filter({ hasText: pattern }).waitFor();
    }

    /** Shares the flight, and gives the link. */
    async share() {
        await this.use("Share");
        await this.message(/address bar/);
        return this.page.url();
    }

    slide(constant, value) {
        return this.page.getByLabel(constant, { exact: true }).fill(String(value));
    }

    /** Waits for the line that a screen reader is given. */
    hears(pattern) {
        return this.page.getByRole("status").filter({ hasText: pattern }).waitFor({ state: "attached" });
    }

    async flies(ticks) {
        const until = (await this.status()).position + ticks;
        await this.page.waitForFunction((tick) => window.dockit.cockpit.status().position >= tick, until);
    }

    async buttonFor(key) {
        const centre = await this.page.waitForFunction((name) => {
            const box = window.dockit.cockpit.buttonBox(name);
            const { left, top } = document.getElementById("cockpit").getBoundingClientRect();
            const scale = window.devicePixelRatio;
            return box && { x: left + (box.x + box.width / 2) / scale, y: top + (box.y + box.height / 2) / scale };
        }, key);
        return centre.jsonValue();
    }

    async press(...keys) {
        for (const key of keys) {
            if (this.touch) await this.pointAt(await this.buttonFor(key));
            else await this.page.keyboard.press(key);
        }
    }

    warp() {
        return this.press(...Array(7).fill("+"));
    }

    /** Holds a key, given as the cockpit and as Playwright name it, for some ticks. */
    async hold(name, key, ticks) {
        if (this.touch) {
            await this.touches([await this.buttonFor(name)]);
            await this.flies(ticks);
            await this.touches([]);
        } else {
            await this.page.keyboard.down(key);
            await this.flies(ticks);
            await this.page.keyboard.up(key);
        }
    }

    async touches(touchPoints) {
        this.devTools ??= await this.page.context().newCDPSession(this.page);
        await this.devTools.send("Input.dispatchTouchEvent", {
            type: touchPoints.length ? "touchStart" : "touchEnd",
            touchPoints,
        });
    }

    pointAt({ x, y }) {
        return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
    }

    /** Clicks or taps an element, at shares of its width and height. */
    async pointIn(locator, across = 0.5, down = 0.5) {
        const box = await locator.boundingBox();
        await this.pointAt({ x: box.x + across * box.width, y: box.y + down * box.height });
    }

    use(name, role = "button") {
        const control = this.page.getByRole(role, { name, exact: true });
        return this.touch ? control.tap() : control.click();
    }

    pick(label, value) {
        return this.page.getByLabel(label, { exact: true }).selectOption(value);
    }

    async drop(name, bytes) {
        const dataTransfer = await this.page.evaluateHandle(
            ([fileName, content]) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([new Uint8Array(content)], fileName));
                return transfer;
            },
            [name, [...Buffer.from(bytes)]],
        );
        await this.page.dispatchEvent("#cockpit", "drop", { dataTransfer });
    }
}

/** Runs `act` with a new visitor to the page. It fails on any error in the console, and on any request to a network. */
export async function visit(browser, device, act) {
    const context = await browser.newContext(device);
    try {
        const page = await context.newPage();
        page.setDefaultTimeout(Number(process.env.PATIENCE ?? 30) * 1000);
        const faults = [];
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("request", (request) => /^http/.test(request.url()) && faults.push(request.url()));
        const visitor = new Visitor(page, device.hasTouch);
        await visitor.go(pageUrl.href);
        await act(visitor, page);
        assert.deepEqual(faults, []);
    } finally {
        await context.close();
    }
}

/** Makes a test of each act, on each of the devices named. */
export async function testVisits(actsByDevice) {
    const browser = await launch();
    for (const [device, acts] of Object.entries(actsByDevice)) {
        for (const [name, act] of Object.entries(acts)) {
            await test(`${device}: ${name}`, () => visit(browser, devices[device], act));
        }
    }
    await browser.close();
}
