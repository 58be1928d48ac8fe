// The page, as its visitors use it.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { devices, dockit, launch, pageUrl, visit } from "./browser.js";

const replay = (scenario) => JSON.parse(dockit(["fly", "--json", "-"], scenario));
const picture = (page) => page.evaluate(() => document.getElementById("cockpit").toDataURL());
const message = (page, pattern) => page.getByRole("alert").filter({ hasText: pattern }).waitFor();

const onEveryDevice = {
    async "a docking is under way on arrival"(visitor, page) {
        await visitor.hears(/docking computer, in the safe zone/);
        const before = await picture(page);
        await visitor.flies(3);
        assert.notEqual(await picture(page), before);
        const { x, width } = await page.getByRole("button", { name: "Share" }).boundingBox();
        assert.ok(x + width <= page.viewportSize().width);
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
        assert.deepEqual(
            JSON.parse(saved).keys.map((press) => press.key),
            ["faster", "roll_left", "climb"],
        );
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

    async "a shared link reopens the same flight, tick and view"(visitor, page) {
        await visitor.pick("Game", "c64");
        await visitor.hold("s", "s", 3);
        await visitor.press("5", "i", "k");
        await visitor.use("Share");
        await message(page, /address bar/);
        const [flight, { position }] = [await visitor.flight(), await visitor.status()];
        await visitor.go(page.url());
        const status = await visitor.status();
        assert.equal(await visitor.flight(), flight);
        assert.deepEqual(
            [status.position, status.paused, status.view, status.inspector],
            [position, true, "outside", true],
        );
        assert.equal(await page.getByLabel("Game").inputValue(), "c64");
    },

    async "a click on the crash map flies from there"(visitor, page) {
        await visitor.use("Crash map");
        await page.getByText(/of [\d,]{3,} approaches crashed/).waitFor();
        await visitor.pointIn(page.getByRole("img"), 0.75, 0.5);
        await page.getByRole("dialog").waitFor({ state: "hidden" });
        const angle = parseInt(JSON.parse(await visitor.flight()).name);
        assert.ok(angle > 110 && angle < 175, `${angle}`);
        await visitor.flies(2);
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

const onDesktop = {
    async "a dropped file opens, gzipped or not, and its name stays text"(visitor, page) {
        const name = '<img src=x onerror="console.error(1)"> é';
        const scenario = JSON.stringify({ name, game: "NES", place: { distance: 3000 } }, null, 1);
        for (const bytes of [`\uFEFF${scenario.replaceAll("\n", "\r\n")}`, gzipSync(scenario)]) {
            await visitor.pick("Scenario", "side");
            await visitor.drop("mine.json", bytes);
            await page.locator("#scenario option:checked", { hasText: name }).waitFor({ state: "attached" });
            assert.equal(await page.getByLabel("Game").inputValue(), "nes");
        }
        assert.equal(await page.locator("img").count(), 0);
    },

    async "a bad file gets a message, and the flight goes on"(visitor, page) {
        await visitor.drop("<b>bad.json", '{"place": {},\n"gmae": "disc"}');
        await message(page, /<b>bad\.json:2: .*gmae/);
        await visitor.drop("cut.json.gz", gzipSync("{}".repeat(99)).subarray(0, 15));
        await message(page, /cut\.json\.gz: .*cut off/);
        await visitor.drop("bomb.gz", gzipSync(Buffer.alloc(70 << 20, " ")));
        await message(page, /bomb\.gz: .*limit/);
        assert.equal(JSON.parse(await visitor.flight()).name, "front");
        await visitor.flies(2);
    },

    async "a bad link gets a message, and a flight all the same"(visitor, page) {
        for (const [fragment, cause] of [
            ["v=2&flight=AAAA", /version 2/],
            ["v=1&flight=eJyr", /cut off/],
            ["x", /not a link/],
        ]) {
            await visitor.go(`${pageUrl.href}#${fragment}`);
            await message(page, cause);
            await visitor.flies(2);
        }
    },

    async "the controls are labelled, and work from the keyboard"(visitor, page) {
        const reached = [];
        for (let i = 0; i < 10; ++i) {
            await page.keyboard.press("Tab");
            const [id, label] = await page.evaluate(() => {
                const control = document.activeElement;
                const source = control.matches("button") ? control : control.labels?.[0];
                return [control.id, control.ariaLabel ?? source?.textContent];
            });
            assert.ok(label, `#${id} has no label`);
            reached.push(id);
        }
        assert.deepEqual(reached, [
            "scenario",
            "game",
            "pilot",
            "cone",
            "show-map",
            "open",
            "save",
            "share",
            "cockpit",
            "timeline",
        ]);
        await page.keyboard.press("Home");
        await visitor.hears(/paused at tick 0/);
        await page.getByLabel("Cone").fill("69");
        await page.keyboard.press("Enter");
        assert.equal(JSON.parse(await visitor.flight()).approach_cone, 69);
        await page.getByLabel("Cone").fill("200");
        await page.keyboard.press("Enter");
        await message(page, /approach_cone/);
        assert.equal(await page.getByLabel("Cone").inputValue(), "69");
    },

    async "a gamepad flies the ship"(visitor, page) {
        await page.evaluate(() => {
            navigator.getGamepads = () => [
                null,
                { buttons: [{ pressed: false }, { pressed: true }], axes: [1, 0, 0, 0] },
            ];
        });
        await visitor.hears(/by hand/);
        await visitor.flies(1); // Taking over has a tick to itself.
        assert.ok(JSON.parse(await visitor.flight()).keys.some((press) => press.key === "roll_right"));
    },
};

await test("the page is one file of under 1.5 MB", () => assert.ok(statSync(pageUrl).size < 1_500_000));

const browser = await launch();
for (const [size, device] of Object.entries(devices)) {
    for (const [name, act] of Object.entries({ ...onEveryDevice, ...(device.hasTouch ? {} : onDesktop) })) {
        await test(`${size}: ${name}`, () => visit(browser, device, act));
    }
}
await browser.close();
