// Files and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync, gunzipSync, gzipSync } from "node:zlib";

import { dockit, jsonLines, pageUrl, replay, testVisits, toJson } from "./browser.js";

const linkTo = (scenario) => `${pageUrl.href}#v=1&flight=${deflateSync(scenario).toString("base64url")}`;
const mine = JSON.stringify({ name: "mine", place: { distance: 3000 } }, null, 1);

/** The cause that the command gives for refusing these bytes. */
function refusal(bytes) {
    try {
        replay(bytes);
    } catch (error) {
        return error.stderr.trim().replace(/^.*?standard input/, "");
    }
    assert.fail("the command read it");
}

async function sharedLinkReopens(visitor, page) {
    await visitor.pick("Game", "c64");
    await visitor.hold("s", "s", 3);
    await visitor.press("5", "z", "i", "k");
    await page.evaluate(() => window.dockit.cockpit.scroll(2));
    const look = () => page.evaluate(() => window.dockit.cockpit.viewpoint());
    const [flight, { position }, before] = [await visitor.flight(), await visitor.status(), await look()];
    await visitor.go(await visitor.share());
    const [status, after] = [await visitor.status(), await look()];
    assert.equal(await visitor.flight(), flight);
    assert.deepEqual([status.position, status.paused], [position, true]);
    assert.deepEqual([after.view, after.framing, after.inspector], ["outside", before.framing, true]);
    assert.ok(before.magnification > 1.2 && Math.abs(after.magnification - before.magnification) < 0.01);
    assert.deepEqual(await visitor.pickers(), { scenario: "the link: front", game: "c64", pilot: "classic" });
}

const acts = {
    "a shared link reopens the same flight, tick and view": sharedLinkReopens,

    async "a dropped file opens as the command reads it, and its name stays text"(visitor, page) {
        const name = '<img src=x onerror="console.error(1)"> é';
        const scenario = JSON.stringify({ name, game: "NES", place: { distance: 3000 } }, null, 1);
        const long = scenario.replace(
            "{",
            `{${Array.from({ length: 99_999 }, (_, i) => " \t\n"[((i * i) % 7) % 3]).join("")}`,
        );
        const twoMembers = Buffer.concat([gzipSync(long.slice(0, -30)), gzipSync(long.slice(-30))]);
        for (const bytes of [`\uFEFF${scenario.replaceAll("\n", "\r\n")}`, gzipSync(scenario), twoMembers]) {
            await visitor.pick("Scenario", "side");
            await visitor.drop("mine.json", bytes);
            await visitor.sees(`mine.json: ${name}`);
            await visitor.endsAs(replay(bytes));
        }
        assert.equal(await page.locator("img").count(), 0);
    },

    async "a bad file gets the command's message, and the flight goes on"(visitor, page) {
        const cases = {
            "<b>typo.json": ['{"place": {},\n"gmae": "disc"}', /gmae/],
            "cut.json.gz": [gzipSync(mine).subarray(0, 25), /cut off/],
            "tail.json.gz": [Buffer.concat([gzipSync(mine), Buffer.from(mine)]), /followed by/],
            "bomb.gz": [gzipSync(Buffer.alloc(70 << 20, " ")), /limit/],
            "curly.json": [mine.replace('"mine"', "“mine”"), /curly/],
        };
        for (const [name, [bytes, cause]] of Object.entries(cases)) {
            await visitor.drop(name, bytes);
            await visitor.message(name);
            const message = await page.getByRole("alert").textContent();
            assert.match(message.replace(name, ""), cause);
            assert.equal(message, name + refusal(bytes));
        }
        await visitor.drop("wide.json", Buffer.from(`\uFEFF${mine}`, "utf16le"));
        await visitor.message(/wide\.json.*UTF-16/);
        await visitor.sees("front");
        await visitor.flies(2);
    },

    async "a memory dump of each version opens, and one that is cut short is refused"(visitor) {
        const path = new URL("../../../tests/recordings/memory.jsonl.gz", import.meta.url);
        const samples = new Map(
            jsonLines(gunzipSync(readFileSync(path)).toString()).map((sample) => [sample.game, sample]),
        );
        assert.equal(samples.size, 8);
        const dumpOf = (game) => {
            const dump = Buffer.alloc(0x10000);
            for (const [address, hex] of samples.get(game).memory) dump.write(hex, address, "hex");
            return dump;
        };
        for (const [game, { state }] of samples) {
            await visitor.drop(game, game === "nes" ? gzipSync(dumpOf(game)) : dumpOf(game));
            await visitor.sees(game);
            await visitor.message(new RegExp(`dump of the game ${game}. Left out`));
            assert.equal((await visitor.pickers()).game, game);
            assert.deepEqual(JSON.parse(await visitor.flight()).start, state);
        }
        await visitor.drop("short.bin", dumpOf("disc").subarray(0, 0x200));
        await visitor.message(/short\.bin.*short/);
    },

    async "a file or link that is moved to another game is flown by that game's computer"(visitor) {
        const side = dockit(["scenarios", "side"]).replace('"side"', '"mine"');
        for (const open of [
            () => visitor.drop("s.json", side).then(() => visitor.sees("s.json: mine")),
            () => visitor.go(linkTo(side)),
        ]) {
            await open();
            await visitor.pick("Game", "cassette");
            assert.match((await visitor.ending()).summary, /^docked/);
        }
    },

    async "a file whose computer is off shows as manual, and picking classic makes it fly"(visitor) {
        const off = { ...JSON.parse(dockit(["scenarios", "side"])), name: "" };
        off.start.player.autopilot = false;
        await visitor.drop("off.json", toJson(off));
        await visitor.sees("off.json");
        assert.equal((await visitor.pickers()).pilot, "manual");
        await visitor.pick("Pilot", "ace");
        await visitor.pick("Pilot", "classic");
        await visitor.hears(/^docking computer/);
        assert.match((await visitor.ending()).summary, /^docked/);
        await visitor.pick("Pilot", "manual");
        await visitor.hears(/^by hand/);
    },

    async "a link's game and tuning go on to the next scenario"(visitor) {
        await visitor.go(linkTo(JSON.stringify({ game: "c64", tuning: { speed_cap: 30 }, place: {} })));
        await visitor.pick("Scenario", "side");
        const { game, tuning } = JSON.parse(await visitor.flight());
        assert.deepEqual([game, tuning], ["c64", { speed_cap: 30 }]);
    },

    async "Back, Leave and Undo return from the tour to the same keys, moment and view"(visitor, page) {
        const mine = async () => [
            await visitor.flight(),
            (await visitor.status()).position,
            await page.evaluate(() => window.dockit.cockpit.viewpoint()),
        ];
        await visitor.hold("s", "s", 3);
        await visitor.press("2", "k");
        const before = await mine();
        const back = () => page.goBack().then(() => page.goBack());
        for (const leave of [back, () => visitor.use("Leave"), () => visitor.use("Undo")]) {
            await visitor.use("Tour");
            await visitor.use("Next", "link");
            await page.getByText("2 of 10").waitFor();
            await leave();
            await visitor.sees("front");
            assert.deepEqual(await mine(), before);
        }
    },

    async "a file keeps its keys while the user is away from it"(visitor) {
        const keys = [{ key: "dive", from: 2, to: 9 }];
        await visitor.drop("keys.json", JSON.stringify({ pilot: "manual", place: {}, keys }));
        await visitor.sees("keys.json");
        const flight = await visitor.flight();
        await visitor.pick("Scenario", "side");
        await visitor.pick("Pilot", "ace");
        await visitor.pick("Scenario", { label: "keys.json" });
        assert.equal(await visitor.flight(), flight);
        assert.equal((await visitor.pickers()).pilot, "manual");
    },

    async "links that 0.1.0 wrote open at their moment"(visitor, page) {
        for (const link of jsonLines(readFileSync(new URL("links-0.1.0.jsonl", import.meta.url), "utf8"))) {
            await visitor.go(pageUrl.href + link.fragment);
            const { position, paused } = await visitor.status();
            const { view, inspector } = await page.evaluate(() => window.dockit.cockpit.viewpoint());
            assert.deepEqual([paused ? position : null, view, inspector], [link.position, link.view, link.inspector]);
            // Those links hold none of ace's presses, so a later ace takes its own time.
            if (link.ticks === null) assert.match((await visitor.ending()).summary, /^docked/);
            else await visitor.endsAs(link);
        }
    },

    async "a link shared from an ending holds that ending, and ace's presses"(visitor) {
        await visitor.pick("Scenario", "behind");
        await visitor.pick("Pilot", "ace");
        await visitor.warp();
        await visitor.hears(/^docked/);
        await visitor.go(await visitor.share());
        assert.ok((await visitor.status()).over);
        const result = replay(await visitor.flight(), "--pilot", "manual");
        assert.equal(result.outcome, "docked");
        await visitor.endsAs(result);
    },

    async "a link to a built-in scenario adds nothing to the list"(visitor, page) {
        const entries = await page.locator("#scenario option").count();
        await visitor.pick("Scenario", "side");
        await visitor.pick("Game", "nes");
        await visitor.go(await visitor.share());
        assert.deepEqual(await visitor.pickers(), { scenario: "side", game: "nes", pilot: "classic" });
        assert.equal(await page.locator("#scenario option").count(), entries);
    },

    async "Back and Forward change the flight"(visitor, page) {
        await visitor.pick("Scenario", "side");
        await page.goto(linkTo(mine));
        await visitor.sees("the link: mine");
        await page.goBack();
        await visitor.sees("side");
        await page.goForward();
        await visitor.sees("the link: mine");
        await visitor.pick("Scenario", "behind");
        assert.equal(page.url(), pageUrl.href);
        await page.goBack();
        await visitor.sees("the link: mine");
    },

    async "the clipboard is called during the click"(_, page) {
        const copied = await page.evaluate(() => {
            let text;
            navigator.clipboard.writeText = async (given) => void (text = given);
            document.getElementById("share").click();
            return text;
        });
        assert.match(copied, /#v=1&.*flight=/);
    },

    async "a bad link gets a message, and a flight all the same"(visitor) {
        for (const [link, cause] of [
            [`${pageUrl.href}#v=2&flight=AAAA`, /version 2/],
            [linkTo(mine).slice(0, -8), /cut off/],
            [linkTo(Buffer.alloc(70 << 20, " ")), /limit/],
            [`${linkTo(mine)}&tick=soon`, /tick/],
            [`${pageUrl.href}#tour=nowhere`, /nowhere/],
            [`${pageUrl.href}#x`, /not a link/],
        ]) {
            await visitor.go(link);
            await visitor.message(cause);
            await visitor.flies(2);
        }
    },
};

await testVisits({ desktop: acts, phone: { "a shared link reopens the same flight": sharedLinkReopens } });
