// A seeded random walk over the lists, sliders, files, links and keys. After every step, the controls must describe the
// flight on screen, and the command must agree with it. `SEED=5 node tests/walk.test.js` takes another walk.
import assert from "node:assert/strict";

import { dockit, replay, testVisits, toJson } from "./browser.js";

const steps = 80;
let state = Number(process.env.SEED ?? 1);

function below(count) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
}

const oneOf = (items) => items[below(items.length)];

const cockpitKeys = [
    ..."/,.xscpjakbn[]-+r12345vqetgzihwuyo",
    ..."Space Home End PageUp PageDown Enter Backspace Escape".split(" "),
];

const files = {
    "keys.json": toJson({ pilot: "manual", place: { distance: 2000 }, keys: [{ key: "faster", from: 3, to: 9 }] }),
    "tuned.json": toJson({ game: "c64", tuning: { speed_cap: 30 }, place: { distance: 6000, off_axis: 100 } }),
    "state.json": toJson({ ...JSON.parse(dockit(["scenarios", "side"])), name: "" }),
};

/** The flags that say what the controls say. */
async function flagsShown(visitor, page, source) {
    const { game, pilot } = await visitor.pickers();
    const own = Object.keys(JSON.parse(source ?? "{}").tuning ?? {});
    const sliders = await page.$$eval("#sliders > div", (rows) =>
        rows.map((row) => [row.firstChild.textContent, row.querySelector("input").value, row.matches(".changed")]),
    );
    const set = sliders.filter(([name, , changed]) => changed || own.includes(name));
    return ["--game", game, "--pilot", pilot, ...set.flatMap(([name, value]) => ["--set", `${name}=${value}`])];
}

async function walk(visitor, page) {
    const links = [];
    const pickIn = async (list) => {
        await visitor.pick(list, { index: below(await page.getByLabel(list).locator("option").count()) });
    };
    const press = async (key) => {
        await page.evaluate((position) => window.dockit.cockpit.seek(position), below(40));
        await page.press("#cockpit", key);
        await page.evaluate(() => {
            window.dockit.cockpit.update(0.25);
            return new Promise(requestAnimationFrame);
        });
    };
    const moves = {
        scenario: () => pickIn("Scenario"),
        game: () => pickIn("Game"),
        pilot: () => pickIn("Pilot"),
        async slider() {
            const [name, value] = oneOf([
                ["speed_cap", 10 + below(30)],
                ["docking_point", 8 + 2 * below(9)],
            ]);
            await page.getByLabel(name).fill(String(value), { force: true });
        },
        async file() {
            const name = oneOf(Object.keys(files));
            const { id } = await page.evaluate(() => window.dockit.cockpit.flight());
            await visitor.drop(name, files[name]);
            await page.waitForFunction((before) => window.dockit.cockpit.flight().id !== before, id);
        },
        async link() {
            links.push(await visitor.share());
            await page.goto(oneOf(links));
            await page.evaluate(() => new Promise(requestAnimationFrame));
        },
        key: () => press(oneOf([..."sxcpar", "Space"])),
        undo: () => press("u"),
    };

    await visitor.use("Tune");
    // The maps would only take the processor.
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => undefined);
    const taken = [];
    let compared = 0;
    for (let step = 0; step < steps; ++step) {
        const move = oneOf(Object.keys(moves));
        const before = await visitor.pickers();
        await moves[move]();
        const shown = await visitor.pickers();
        taken.push(`${move} → ${Object.values(shown)}`);
        try {
            await visitor.ending();
            const saved = await visitor.flight();
            const { name, game, pilot = "classic" } = JSON.parse(saved);
            assert.deepEqual([shown.game, shown.pilot], [game, pilot]);
            assert.ok(shown.scenario.endsWith(name ?? ""));
            await visitor.endsAs(replay(saved));

            const isFresh = !["key", "undo", "link"].includes(move) && toJson(before) !== toJson(shown);
            if (!isFresh || shown.scenario.startsWith("the link")) continue;
            const file = files[shown.scenario];
            const flags = await flagsShown(visitor, page, file);
            await visitor.endsAs(JSON.parse(dockit(["fly", "--json", file ? "-" : shown.scenario, ...flags], file)));
            ++compared;
        } catch (error) {
            throw new Error(`after\n${taken.slice(-8).join("\n")}`, { cause: error });
        }
    }
    assert.ok(compared > steps / 8);
}

/** Presses every key and every button that shows, in a random order, in mid-flight and at an ending. */
async function pressEverything(visitor, page) {
    const presses = cockpitKeys.flatMap((key) =>
        [20, 100_000].flatMap((at) => [true, false].map((tap) => [key, at, tap])),
    );
    while (presses.length > 0) {
        const [[key, at, byPointer]] = presses.splice(below(presses.length), 1);
        const seen = await page.evaluate(
            ([name, position, pointer]) => {
                const { cockpit, wasm } = window.dockit;
                cockpit.seek(position);
                const box = pointer ? cockpit.buttonBox(name) : null;
                if (box) cockpit.pointerDown(0, box.x + box.width / 2, box.y + box.height / 2);
                else cockpit.key(name, "", true);
                cockpit.update(0.1);
                cockpit.releaseAll();
                cockpit.takeSaveRequest();
                const saved = JSON.parse(cockpit.save(false));
                return { flight: cockpit.flight(), saved, constants: wasm.constants().map((each) => each.name) };
            },
            [key, at, byPointer],
        );
        assert.deepEqual([seen.flight.name, seen.flight.game], [seen.saved.name ?? "", seen.saved.game], key);
        assert.ok(seen.constants.includes("speed_cap"), key);
    }
    await visitor.endsAs(replay(await visitor.flight()));
}

const everything = { "every key and button leaves the page whole": pressEverything };
await testVisits({
    desktop: { "the controls always describe the flight on screen": walk, ...everything },
    phone: everything,
});
