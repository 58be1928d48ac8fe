// Usage: DOCKIT=path/to/dockit node tests/timing.js
// Prints the milliseconds of the page's own thread that each action takes, on small inputs and large ones.
import { devices, dockit, launch, pageUrl, toJson, visit } from "./browser.js";

const builtIn = (name) => JSON.parse(dockit(["scenarios", name]));

function tenShips() {
    const scenario = builtIn("traffic");
    const position = (i) => [i * 200 - 900, (i % 3) * 300 - 300, 2500 + i * 100];
    scenario.start.ships = Array.from({ length: 10 }, (_, i) => ({
        ...scenario.start.ships[0],
        position: position(i),
    }));
    return scenario;
}

/** The computer is held back by the slower key for 100,000 ticks, and another is pressed 20,000 times to no effect. */
function longFlight() {
    const keys = Array.from({ length: 20_000 }, (_, i) => ({ key: "dock", from: 5 * i, to: 5 * i + 2 }));
    return { ...builtIn("stall"), max_ticks: 100_000, keys: [...keys, { key: "slower", from: 0, to: 100_000 }] };
}

/** The costliest ticks: ace stands off a hostile station while ten ships fly round it. */
function siege() {
    const scenario = { ...tenShips(), pilot: "ace", npc_docking: "never" };
    scenario.start.station.hostile = true;
    return scenario;
}

/** Gives a function that runs `work` in the page so many times, and returns the CPU time of one run. */
async function stopwatch(page) {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    const seconds = async () => {
        const { metrics } = await devTools.send("Performance.getMetrics");
        return metrics.find(({ name }) => name === "ThreadTime").value;
    };
    return async (times, work) => {
        const began = await seconds();
        await page.evaluate(
            `(async () => { for (let i = 0; i < ${times}; ++i) await (${work})(dockit.cockpit, i); })()`,
        );
        return Number(((1000 * ((await seconds()) - began)) / times).toPrecision(2));
    };
}

const frame = (cockpit) => (cockpit.update(1 / 60), void cockpit.draw());
const reopen = (cockpit) => cockpit.openFile(window.scenario, "file");

const share = () => document.getElementById("share").click();

function takeOver(cockpit) {
    cockpit.seek(cockpit.status().position - 9);
    cockpit.key("x", "x", true);
    cockpit.update(0.01);
    cockpit.key("x", "x", false);
}

async function timeActions(visitor, page, scenario) {
    const time = await stopwatch(page);
    await page.evaluate((text) => {
        window.scenario = text;
        // The page's own frames would be counted too.
        window.requestAnimationFrame = () => 0;
    }, toJson(scenario));
    await page.waitForTimeout(500);

    const times = { "open a file": await time(5, reopen) };
    await time(300, frame);
    await time(1, reopen);
    times["frame, while flying ahead"] = await time(30, frame);
    await time(1, reopen);
    times["seek to the end, before any flying ahead"] = await time(1, (cockpit) => cockpit.seek(100_000));
    await time(700, frame);
    times["seek"] = await time(300, (cockpit, i) => cockpit.seek((i * 7919) % cockpit.status().length));
    await time(1, (cockpit) => cockpit.seek(cockpit.status().length > 50_000 ? 99_999 : 20));
    times["frame, front view"] = await time(1000, frame);
    await time(1, (cockpit) => cockpit.show({ view: "outside", inspector: true }));
    times["frame, outside view and tree"] = await time(1000, frame);
    times["save"] = await time(5, (cockpit) => void cockpit.save(true));
    times["share"] = await time(3, share);
    const link = page.url();
    times["take over"] = await time(3, takeOver);

    for (const [action, url] of Object.entries({ "load the page": pageUrl.href, "load a link": link })) {
        await visitor.go(url);
        times[`${action} (wall time)`] = await page.evaluate(() =>
            Math.round(performance.getEntriesByName("flying")[0].startTime),
        );
    }
    return times;
}

const browser = await launch();
const table = {};
const inputs = {
    front: builtIn("front"),
    "ten ships": tenShips(),
    "100,000 ticks": longFlight(),
    "and ace, ten ships": siege(),
};
for (const [name, scenario] of Object.entries(inputs)) {
    await visit(browser, devices.desktop, async (visitor, page) => {
        for (const [action, time] of Object.entries(await timeActions(visitor, page, scenario))) {
            (table[action] ??= {})[name] = time;
        }
    });
}
console.table(table);
await visit(browser, devices.desktop, async (visitor, page) => {
    const time = await stopwatch(page);
    await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
    // The map's worker makes these calls, on batches of about this size.
    for (const [label, settings, batch] of [
        ["classic", {}, 2500],
        ["classic, tuned", { tuning: { speed_cap: 23 } }, 2500],
        ["ace", { pilot: "ace" }, 500],
    ]) {
        await page.evaluate((job) => void (window.job = job), [settings, batch]);
        const fly = (_, i) => void window.dockit.wasm.flyApproaches(window.job[0], i * window.job[1], window.job[1]);
        await time(2, fly);
        console.log(`crash map, flights a second by ${label}:`, Math.round((1000 * batch) / (await time(8, fly))));
    }
});
await browser.close();
