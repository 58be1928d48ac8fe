// The crash map and the sliders.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";

import { dockit, pageUrl, replay, testVisits } from "./browser.js";

const number = (text) => Number(text.replace(/[,%]/g, ""));
const tuningOf = async (visitor) => JSON.parse(await visitor.flight()).tuning ?? {};

/** Waits until a row of the table has this many flights, and gives its figures. */
async function figures(page, label, least) {
    const row = await page.waitForFunction(
        ([name, flights]) => {
            const rows = Array.from(document.getElementById("figures").rows, (tr) =>
                Array.from(tr.cells, (td) => td.textContent),
            );
            return rows.find(([first, count]) => first === name && count?.replace(",", "") >= flights);
        },
        [label, least],
    );
    const [flights, crash, timeOut, scrape, median] = (await row.jsonValue()).slice(1).map(number);
    return { flights, crash, timeOut, scrape, median };
}

function assertSurveyAgrees(shown, ...flags) {
    const csv = dockit(["survey", "--flights", String(shown.flights), "--max-ticks", "20000", "--csv", "-", ...flags]);
    const [head, ...lines] = csv
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split(","));
    const rows = lines.map((line) => Object.fromEntries(head.map((name, i) => [name, line[i]])));
    const docked = rows.filter((row) => row.outcome === "docked");
    const timeOuts = rows.filter((row) => row.outcome === "timeout").length;
    const counts = {
        crash: rows.length - docked.length - timeOuts,
        timeOut: timeOuts,
        scrape: docked.filter((row) => row.scrapes > 0).length,
    };
    for (const [name, count] of Object.entries(counts)) {
        assert.ok(Math.abs(shown[name] - (100 * count) / rows.length) < 0.0051, `${name}: ${shown[name]}%, ${count}`);
    }
    assert.equal(shown.median, docked.map((row) => Number(row.ticks)).sort((a, b) => a - b)[(docked.length - 1) >> 1]);
}

const onEveryDevice = {
    async "the map fills while the flight goes on, and a click flies from there"(visitor, page) {
        await visitor.pick("Game", "c64");
        await visitor.use("Crash map");
        await figures(page, "Untouched", 100);
        await visitor.flies(2);
        await visitor.pointIn(page.getByRole("img"), 0.8, 0.5);
        const { scenario, game } = await visitor.pickers();
        const [, angle] = scenario.match(/^the map: (\d+)°/);
        assert.ok(angle > 110 && angle < 175, angle);
        assert.equal(game, "c64");
        await visitor.flies(2);
    },

    async "a preset flies the flight again, and Reset undoes it"(visitor) {
        await visitor.pick("Scenario", "behind");
        await visitor.use("Tune");
        await visitor.use("go_round");
        assert.match((await visitor.ending()).summary, /^docked/);
        await visitor.use("Reset");
        assert.match((await visitor.ending()).summary, /^crashed/);
    },
};

const onDesktop = {
    async "a slider maps the tuned computer beside the untouched one, as the command does"(visitor, page) {
        await visitor.use("Tune");
        await visitor.slide("docking_point", 24);
        await visitor.endsAs(JSON.parse(dockit(["fly", "front", "--json", "--set", "docking_point=24"])));
        const [untouched, tuned] = [await figures(page, "Untouched", 2000), await figures(page, "Tuned", 2000)];
        await visitor.use("Close");
        assert.ok(tuned.crash < untouched.crash);
        assertSurveyAgrees(untouched);
        assertSurveyAgrees(tuned, "--set", "docking_point=24");
    },

    async "both rows are of the same starts while the map fills"(visitor, page) {
        await visitor.use("Tune");
        await figures(page, "Untouched", 500);
        await visitor.slide("docking_point", 24);
        await figures(page, "Tuned", 1);
        const [untouched, tuned] = await page.locator("#figures td:first-of-type").allTextContents();
        assert.equal(untouched, tuned);
    },

    async "a run of key presses on one slider is one step of undo"(visitor, page) {
        await page.click("#show-tuning");
        await visitor.slide("docking_point", 24);
        await page.getByLabel("speed_cap").focus();
        await visitor.press("ArrowRight", "ArrowRight", "ArrowRight");
        assert.ok("speed_cap" in (await tuningOf(visitor)));
        await visitor.use("Undo");
        assert.deepEqual(await tuningOf(visitor), { docking_point: 24 });
    },

    async "a link carries the tuning, and a game and tuning outlast a start from the map"(visitor, page) {
        await visitor.pick("Game", "master");
        await visitor.use("Tune");
        await visitor.slide("speed_cap", 39);
        await visitor.go(await visitor.share());
        assert.equal(await page.getByLabel("speed_cap").inputValue(), "39");
        await visitor.use("Crash map");
        await visitor.use("Fly");
        await visitor.pick("Scenario", "side");
        assert.equal((await visitor.pickers()).game, "master");
        assert.deepEqual(await tuningOf(visitor), { speed_cap: 39 });
    },

    async "a cone that came with a link can be cleared"(visitor, page) {
        const scenario = { place: { distance: 9000, off_axis: 30 } };
        const flight = deflateSync(JSON.stringify({ ...scenario, approach_cone: 60 })).toString("base64url");
        await visitor.go(`${pageUrl.href}#v=1&flight=${flight}`);
        assert.equal(await page.getByLabel("min_approach").inputValue(), "18");
        await page.click("#show-tuning");
        await visitor.use("Reset");
        assert.equal(await page.getByLabel("min_approach").inputValue(), "35");
        await visitor.endsAs(replay(JSON.stringify(scenario)));
    },

    async "on an early map, every spot with a crash's colour replays a crash"(_, page) {
        const endings = await page.evaluate(() => {
            const { wasm, cockpit } = window.dockit;
            const map = new wasm.CrashMap({});
            map.add(wasm.flyApproaches({}, 0, 600));
            const { shapes, points } = map.draw(420, 300);
            // The first filled shape on the chart is all that has flights. Those after it have crashes.
            const blocks = [];
            for (let i = 0; i < shapes.length; i += 5) {
                const path = Array.from(points.subarray(2 * shapes[i + 3], 2 * (shapes[i + 3] + shapes[i + 4])));
                if (shapes[i] === 1 && Number.isNaN(path[8])) blocks.push(path);
            }
            const found = [];
            for (let i = 0, path = blocks[1]; i < path.length; i += 10) {
                const place = map.placeAt(path[i] + 2, path[i + 1] + 2);
                cockpit.openFromMap(place, map.crashAt(place));
                cockpit.seek(20_000);
                found.push(cockpit.status().summary.split(":")[0]);
            }
            return found;
        });
        assert.ok(endings.length > 5);
        assert.deepEqual(
            endings.filter((ending) => !/crashed|hit the planet/.test(ending)),
            [],
        );
    },

    async "it shows timeouts, has no map for manual, and leaves errors in sight"(visitor, page) {
        await visitor.pick("Game", "article");
        await visitor.use("Crash map");
        assert.ok((await figures(page, "Untouched", 60)).timeOut > 70);
        await page.getByLabel("Distance", { exact: true }).fill("-5");
        await visitor.use("Fly");
        await visitor.message(/distance/);
        await visitor.use("Dismiss");
        await visitor.pick("Pilot", "manual");
        await page.getByText("A crash map needs an autopilot").waitFor();
        assert.ok(await page.locator("#map").isHidden());
        await visitor.use("Tune");
        await page.getByText("steer only the pilot classic").waitFor();
    },
};

await testVisits({ desktop: { ...onEveryDevice, ...onDesktop }, phone: onEveryDevice });
