// The WebAssembly build flies exactly as the original programs and the native build do.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { devices, dockit, jsonLines, launch, toJson, visit } from "./browser.js";

const recordings = new URL("../../../tests/recordings/", import.meta.url);
const read = (path) => gunzipSync(readFileSync(new URL(path, recordings))).toString();

const browser = await launch();
await visit(browser, devices.desktop, async (visitor, page) => {
    await visitor.press("k");
    const fly = (scenarios) => page.evaluate((text) => window.dockit.wasm.fly(text), scenarios);
    const matches = async (flights) => {
        const results = jsonLines(await fly(flights));
        assert.deepEqual(
            results.map(({ outcome, ticks, scrapes, last }) => ({ outcome, ticks, scrapes, last })),
            jsonLines(flights).map((flight) => flight.expect),
        );
    };

    await test("disc: the 300 flights of the patched program", async () => {
        const flights = read("tuned/disc.jsonl.gz");
        assert.equal(jsonLines(flights).length, 300);
        await matches(flights);
    });

    for (const game of ["cassette", "electron", "disc", "6502sp", "master", "c64", "apple", "nes"]) {
        const file = `${game}.jsonl.gz`;

        await test(`${game}: every recorded flight`, () => matches(read(`flights/${file}`)));

        await test(`${game}: every recorded step`, async () => {
            const steps = jsonLines(read(`steps/${file}`));
            const scenarios = steps.map(({ before, keys }) =>
                toJson({ game, max_ticks: 1, start: before, keys: keys.map((key) => ({ key, from: 0, to: 1 })) }),
            );
            assert.deepEqual(
                jsonLines(await fly(scenarios.join("\n"))).map((result) => result.last),
                steps.map((step) => step.after),
            );
        });

        await test(`${game}: ace flies the recorded starts as it does natively`, async () => {
            const scenarios = jsonLines(read(`flights/${file}`))
                .map(({ name, start }) => toJson({ name, game, start, pilot: "ace", max_ticks: 5000 }))
                .join("\n");
            const native = jsonLines(dockit(["fly", "--json", "-"], scenarios));
            assert.ok(native.some((result) => result.outcome === "docked"));
            assert.deepEqual(jsonLines(await fly(scenarios)), native);
        });
    }
}).finally(() => browser.close());
