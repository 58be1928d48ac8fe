// Flying on the page, by keys, fingers and gamepad.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import { dockit, pageUrl, replay, testVisits } from "./browser.js";

const picture = (page) => page.evaluate(() => document.getElementById("cockpit").toDataURL());

const onEveryDevice = {
    async "a docking is under way on arrival"(visitor, page) {
        await visitor.hears(/docking computer, in the safe zone/);
        const before = await picture(page);
        await visitor.flies(3);
        assert.notEqual(await picture(page), before);
    },

    async "engaging the computer docks, and retry starts again"(visitor) {
        await visitor.press("p");
        await visitor.hears(/by hand/);
        await visitor.press("c");
        await visitor.hears(/docking computer/);
        await visitor.warp();
        await visitor.hears(/^docked/);
        assert.equal(replay(await visitor.flight()).ticks + 1, (await visitor.status()).position);
        await visitor.press("r");
        await visitor.hears(/^docking computer/);
        assert.deepEqual(JSON.parse(await visitor.flight()).keys ?? [], []);
    },

    async "the computer crashes from behind, and ace docks"(visitor) {
        await visitor.pick("Scenario", "behind");
        await visitor.warp();
        await visitor.hears(/^crashed: .*back of the station/);
        await visitor.press("r", "a");
        await visitor.hears(/^ace/);
        await visitor.warp();
        await visitor.hears(/^docked/);
    },

    async "a flight by hand is saved as a scenario that replays"(visitor, page) {
        await visitor.pick("Pilot", "manual");
        await visitor.hold("space", "Space", 3);
        await visitor.hold("left", "ArrowLeft", 3);
        await visitor.hold("x", "x", 3);
        await visitor.press("a");
        await visitor.warp();
        await visitor.hears(/^docked/);
        const [download] = await Promise.all([page.waitForEvent("download"), visitor.use("Save")]);
        const saved = readFileSync(await download.path(), "utf8");
        const keys = JSON.parse(saved).keys.map((press) => press.key);
        assert.deepEqual(keys.slice(0, 3), ["faster", "roll_left", "climb"]);
        assert.ok(keys.length > 3, "it holds ace's presses too");
        assert.equal(replay(saved).ticks + 1, (await visitor.status()).position);
    },

    async "the timeline scrubs, and the player takes over from there"(visitor, page) {
        await visitor.warp();
        await visitor.hears(/^docked/);
        await visitor.pointIn(page.getByLabel("Timeline"), 0.25);
        await visitor.hears(/paused/);
        const { position, length } = await visitor.status();
        assert.ok(Math.abs(position / length - 0.25) < 0.02);
        await visitor.press("p");
        await visitor.hears(/by hand/);
        const [press] = JSON.parse(await visitor.flight()).keys;
        assert.deepEqual([press.key, press.from], ["cancel", position]);
    },

    async "every view has a picture of its own"(visitor, page) {
        await visitor.press("k");
        const pictures = new Set();
        for (const key of ["1", "2", "3", "4", "5", "i"]) {
            await visitor.press(key);
            await page.evaluate(() => new Promise(requestAnimationFrame));
            pictures.add(await picture(page));
        }
        assert.equal(pictures.size, 6);
    },
};

const keysOf = async (visitor) => (JSON.parse(await visitor.flight()).keys ?? []).map((press) => press.key);

const onDesktop = {
    async "the controls are labelled, and work from the keyboard"(visitor, page) {
        await visitor.pick("Game", "c64");
        await page.waitForFunction(() => !document.getElementById("undo").disabled);
        await page.focus("#scenario");
        const reached = [];
        for (let i = 0; i < 11; ++i) {
            await page.keyboard.press("Tab");
            const label = await page.evaluate(() => {
                const control = document.activeElement;
                return control.ariaLabel ?? (control.matches("button") ? control : control.labels?.[0])?.textContent;
            });
            reached.push(label?.trim().split(".")[0]);
        }
        assert.equal(reached.join(), "Game,Pilot,Tour,Crash map,Tune,Undo,Open,Save,Share,Cockpit,Timeline");
        await page.keyboard.press("Home");
        await visitor.hears(/paused/);
        assert.equal((await visitor.status()).position, 0);
    },

    async "a tick has the story's number"(visitor, page) {
        const [, tick] = dockit(["fly", "approach"]).match(/^\s*(\d+).*safe zone/m);
        await visitor.pick("Scenario", "approach");
        await page.evaluate((before) => window.dockit.cockpit.seek(before), Number(tick));
        await visitor.hears(/outside the safe zone/);
        await page.focus("#cockpit");
        await visitor.press("n");
        await visitor.hears(new RegExp(`in the safe zone.* tick ${tick}$`));
        assert.match(await page.getByLabel("Timeline").getAttribute("aria-valuetext"), new RegExp(`tick ${tick}$`));
    },

    async "a list that was opened and closed leaves the keys to the ship"(visitor, page) {
        const before = await visitor.pickers();
        for (const [list, key] of [
            ["Scenario", "s"],
            ["Game", "c"],
            ["Scenario", "ArrowDown"],
        ]) {
            await page.getByLabel(list).click();
            await page.keyboard.press("Escape");
            await visitor.hold("", key, 2);
        }
        await page.getByLabel("Game").focus();
        await visitor.press("Tab", "m");
        assert.deepEqual(await visitor.pickers(), before);
        assert.deepEqual(
            (await keysOf(visitor)).filter((key) => key !== "dock"),
            ["dive", "climb"],
        );
    },

    async "undo brings back a flight that a list discarded"(visitor) {
        await visitor.hold("x", "x", 2);
        const flight = await visitor.flight();
        await visitor.pick("Scenario", "side");
        await visitor.use("Undo");
        await visitor.sees("front");
        assert.equal(await visitor.flight(), flight);
    },

    async "Escape closes an error, then the help, then the map"(visitor, page) {
        await visitor.use("Crash map");
        await visitor.press("h");
        await visitor.drop("bad.json", "{");
        await visitor.message(/bad/);
        const showing = async () => [
            (await page.getByRole("alert").textContent()) !== "",
            (await visitor.status()).help,
            await page.locator("#workshop").isVisible(),
        ];
        for (const expected of [
            [false, true, true],
            [false, false, true],
            [false, false, false],
        ]) {
            await visitor.press("Escape");
            assert.deepEqual(await showing(), expected);
        }
    },

    async "keys work on any layout, and the browser keeps its shortcuts"(visitor, page) {
        for (const event of [
            { key: "ы", code: "KeyS" },
            { key: "≈", code: "KeyX", altKey: true },
            { key: "!", code: "Slash" },
            { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
            { key: ".", code: "Period", ctrlKey: true },
        ]) {
            await page.dispatchEvent("#cockpit", "keydown", event);
            await visitor.flies(2);
            await page.dispatchEvent("#cockpit", "keyup", event);
        }
        assert.deepEqual(await keysOf(visitor), ["dive", "climb", "slower"]);
    },

    async "the first standard gamepad flies the ship"(visitor, page) {
        await page.evaluate(() => {
            navigator.getGamepads = () => [
                null,
                { mapping: "", buttons: [], axes: [-1, 0, 0, 0] },
                { mapping: "standard", buttons: [{ pressed: false }, { pressed: true }], axes: [1, 0, 0, 0] },
            ];
        });
        await visitor.hears(/by hand/);
        await visitor.flies(2); // Taking over has a tick to itself.
        assert.deepEqual(await keysOf(visitor), ["cancel", "roll_right"]);
    },

    async "it flies where gamepads are forbidden"(visitor, page) {
        await page.addInitScript(() => {
            navigator.getGamepads = () => {
                throw new DOMException("disallowed by permissions policy", "SecurityError");
            };
        });
        await visitor.go(pageUrl.href);
        await visitor.flies(2);
    },
};

await test("the page is one file of under 1.5 MB", () => assert.ok(statSync(pageUrl).size < 1_500_000));
await test("the module has megabytes of stack, whichever Emscripten built it", () => {
    const module = Buffer.from(readFileSync(pageUrl, "utf8").match(/AGFzbQ[\w+/]+/)[0], "base64");
    let at = 8;
    const number = () => (module[at] < 128 ? module[at++] : module[at++] - 128 + 128 * number());
    const globals = 6;
    while (module[at++] !== globals) at = number() + at;
    number(); // The section's size.
    number(); // How many globals there are. The first is the stack pointer, whose value follows its type.
    at += 3;
    assert.ok(number() > 5 * 2 ** 20);
});
await testVisits({ desktop: { ...onEveryDevice, ...onDesktop }, phone: onEveryDevice });
