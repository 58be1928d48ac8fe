// Usage: DOCKIT=path/to/dockit node tests/timing.js
// Prints the milliseconds that each of the page's actions takes, on a small input and a large one.
import { devices, dockit, launch, pageUrl, toJson, visit } from "./browser.js";

const builtIn = (name) => JSON.parse(dockit(["scenarios", name]));

function tenShips() {
    const scenario = builtIn("traffic");
    const position = (i) => [i * 200 - 900, (i % 3) * 300 - 300, 2500 + i * 100];
    scenario.start.ships = Array.from({ length: 10 }, (_, i) => ({ ...scenario.start.ships[0], position: position(i) }));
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

/** Runs in the page. */
async function timeActions(text) {
    const { cockpit } = window.dockit;
    const time = (times, work) => {
        const began = performance.now();
        for (let i = 0; i < times; ++i) work(i);
        return (performance.now() - began) / times;
    };
    const frame = () => (cockpit.update(1 / 60), cockpit.draw());
    const times = { "open a file": time(3, () => cockpit.openText(text, "file", {})) };
    times["first seek, to the end"] = time(1, () => cockpit.seek(100_000));
    const { length } = cockpit.status();
    times["frame while looking ahead"] = time(20, frame);
    time(500, frame);
    times["seek"] = time(200, (i) => cockpit.seek((i * 7919) % length));
    cockpit.seek(length > 50_000 ? length - 1 : 20);
    for (const view of ["front", "outside"]) {
        cockpit.show(view, view === "outside");
        times[`frame, ${view}`] = time(500, frame);
    }
    times["save"] = time(3, () => cockpit.save(true));

    const began = performance.now();
    history.replaceState(null, "", "#");
    document.getElementById("share").click();
    while (location.hash === "") await new Promise((resolve) => setTimeout(resolve));
    times["share"] = performance.now() - began;

    cockpit.seek(length - 9);
    cockpit.key("x", true);
    times["take over"] = time(1, () => cockpit.update(0.01));
    cockpit.key("x", false);
    return times;
}

/** Runs in the page, with the map open. */
async function timeMap() {
    const began = performance.now();
    let longest = 0;
    for (let last = began; last - began < 4000; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, performance.now() - last);
    }
    return { "longest frame in 4 s": longest, progress: document.getElementById("map-progress").textContent };
}

const browser = await launch();
await visit(browser, devices.desktop, async (visitor, page) => {
    const firstFrame = async (url) => {
        await page.addInitScript(() => {
            const request = window.requestAnimationFrame;
            window.requestAnimationFrame = (frame) => (window.dockit && (window.firstFrame ??= performance.now()), request(frame));
        });
        await visitor.go(url);
        return page.evaluate(() => window.firstFrame);
    };
    const table = {};
    for (const [name, scenario] of Object.entries({ front: builtIn("front"), "ten ships": tenShips(), "100,000 ticks": longFlight(), "the same, ace and ten ships": siege() })) {
        const load = await firstFrame(pageUrl.href);
        const times = { "load to first frame": load, ...(await page.evaluate(timeActions, toJson(scenario))) };
        times["load a link to first frame"] = await firstFrame(page.url());
        for (const [action, time] of Object.entries(times)) (table[action] ??= {})[name] = Number(time.toPrecision(2));
    }
    console.table(table);
    for (const pilot of ["classic", "ace"]) {
        await visitor.go(pageUrl.href);
        await visitor.pick("Pilot", pilot);
        await visitor.use("Crash map");
        console.log(await page.evaluate(timeMap));
    }
}).finally(() => browser.close());
