// Checks a program that works as fly_lines.c does against the recorded flights and steps of the original games.
// Usage: node recordings.mjs PROGRAM [ARGUMENT...]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const recordings = new URL("../recordings/", import.meta.url);
const lines = (text) => text.toString().trimEnd().split("\n");
const read = (path) => lines(gunzipSync(readFileSync(new URL(path, recordings))));
const filesIn = (folder) => readdirSync(new URL(folder, recordings)).map((file) => `${folder}/${file}`);

/** JSON.stringify would write −0 as 0. */
const toJson = (value) =>
    JSON.stringify(value, (_, item) => (Object.is(item, -0) ? "-0.0" : item)).replaceAll('"-0.0"', "-0.0");

function fly(scenarios) {
    const options = { input: scenarios.join("\n"), maxBuffer: 1 << 28 };
    return lines(execFileSync(process.argv[2], process.argv.slice(3), options)).map((line) => JSON.parse(line));
}

const flights = ["flights", "tuned"].flatMap(filesIn).flatMap(read);
const steps = filesIn("steps").flatMap((path) =>
    read(path).map((line) => ({ game: /(\w+)\./.exec(path)[1], ...JSON.parse(line) })),
);
const oneTick = ({ game, before, keys }) =>
    toJson({ game, max_ticks: 1, start: before, keys: keys.map((key) => ({ key, from: 0, to: 1 })) });

const results = fly([...flights, ...steps.map(oneTick)]);
assert.ok(flights.length > 1000 && steps.length > 1000);
flights.forEach((flight, i) => assert.deepEqual(results[i], JSON.parse(flight).expect));
steps.forEach((step, i) => assert.deepEqual(results[flights.length + i].last, step.after));
console.log(`${flights.length} recorded flights and ${steps.length} recorded steps match`);
