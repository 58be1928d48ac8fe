import assert from "node:assert/strict";
import { test } from "node:test";

import * as dockit from "dockit";

import { drifting, pointing } from "./host.js";

const { AceDriftPilot, AcePilot, AceQueue, Flight, Rules, Scenario } = dockit;

assert.throws(() => new AcePilot().decide({}), /await init/);
await Promise.all([dockit.init(), dockit.init()]);

test("ace gives a status for unusable numbers", () => {
    const decide = (changes) => new AcePilot().decide({ ...pointing(), ...changes });
    assert.equal(decide({ port: null, obstacles: [] }).phase, "search");
    assert.equal(decide({ timeStep: NaN }).status, "not_finite");
    assert.equal(decide({ obstacles: [{ radius: -1 }] }).status, "bad_obstacle");
    assert.equal(decide({ port: { ...pointing().port, clearance: "refused" } }).status, "port_hostile");
    assert.match(dockit.describeStatus("ship_too_big"), /too big/);
    assert.match(dockit.describePhase("line_up"), /slot/);
});

test("a value of the wrong kind is refused by name", () => {
    for (const [input, message] of [
        [{ limits: { topSped: 1 } }, /^input\.limits: .*topSpeed.* not "topSped"/],
        [{ timeStep: "1" }, /^input\.timeStep: expected a number/],
        [{ ship: { position: [1, 2, 3] } }, /^input\.ship\.position: .*not an array/],
        [{ ship: { position: Float32Array.of(1, 2, 3) } }, /^input\.ship\.position: /],
        [{ obstacles: [{}, { halfEdges: [{}, {}, {}, {}] }] }, /^input\.obstacles\[1\]\.halfEdges: .*at most 3/],
        [{ port: { clearance: "yes" } }, /^input\.port\.clearance: .*granted, wait, refused/],
        [undefined, /^input: expected an object/],
    ]) {
        assert.throws(() => new AcePilot().decide(input), { message });
        assert.throws(() => new AcePilot().decide(input), TypeError);
    }
});

test("an engine's own vectors will do", () => {
    class Vector {
        parts = [1000, 200, 3600];
    }
    for (const [i, axis] of ["x", "y", "z"].entries()) {
        Object.defineProperty(Vector.prototype, axis, { get: () => new Vector().parts[i] });
    }
    const input = pointing();
    input.ship.position = new Vector();
    assert.deepEqual(new AcePilot().decide(input), new AcePilot().decide(pointing()));
});

test("far obstacles change nothing, though the memory must grow for them", () => {
    const far = Array(200_000).fill({ position: { x: 1e9 }, radius: 1 });
    const input = pointing();
    const crowded = { ...input, obstacles: [...input.obstacles, ...far] };
    assert.deepEqual(new AcePilot().decide(crowded), new AcePilot().decide(input));
});

test("a pilot can be copied, plans a path and presses keys", () => {
    const pilot = new AcePilot();
    const command = pilot.decide(pointing());
    assert.notDeepEqual(pilot.state, new AcePilot().state);
    assert.deepEqual(new AcePilot(pilot.state).decide(pointing()), pilot.decide(pointing()));
    assert.throws(() => new AceDriftPilot(pilot.state), RangeError);
    assert.equal(pilot.pressKeys(command, pointing()).pitch, Math.sign(command.pitchRate));
    assert.deepEqual(pilot.planPath(pointing(), 1), [pointing().ship.position]);
    assert.deepEqual(new AceDriftPilot().planPath(drifting())[0], drifting().ship.position);
});

test("one queue serves both kinds of ship", () => {
    const [queue, first, second] = [new AceQueue(), pointing(), drifting()];
    first.ship.position = second.ship.position = { z: 400 };
    assert.equal(queue.request(2n ** 63n, 0, first), "granted");
    assert.equal(queue.requestDrift(2, 0, second), "wait");
    queue.leave(2n ** 63n);
    assert.equal(queue.requestDrift(2, 0, second), "granted");
});

test("a flight is the same whole, by steps and by ticks", () => {
    const behind = Scenario.builtIn("behind");
    assert.equal(behind.fly().cause, "back_of_station");
    behind.set("avoid_station", 1);
    const whole = behind.fly();
    assert.equal(whole.outcome, "docked");

    const { state, rules } = behind.start();
    const flight = new Flight(behind);
    behind.free();
    assert.equal(rules.get("avoid_station"), 1);
    let step = { state };
    do {
        step = rules.step(step.state);
        assert.deepEqual(flight.advance(), step.tick);
    } while (step.tick.outcome === "flying");
    assert.deepEqual(step.state, whole.last);
    assert.deepEqual(flight.result(), whole);
    assert.throws(() => flight.advance(), /over/);
    assert.equal(Scenario.builtIn("behind", { game: "nes", pilot: "ace" }).fly().outcome, "docked");
});

test("the parts of a tick", () => {
    assert.ok(dockit.gameNames().includes("nes") && dockit.constantNames().includes("docking_point"));
    const { state, rules } = Scenario.builtIn("front", { pilot: "manual" }).start();
    assert.equal(rules.safeZone(state.planet).inside, true);
    const { position: stationPosition, nose: stationNose, roof: stationRoof } = state.station;
    const around = { stationPosition, stationNose, stationRoof, planetPosition: state.planet.position, hasStation: true };
    assert.deepEqual(rules.decideFrom({ ...around, speed: state.player.speed }), rules.decide(state));
    assert.deepEqual(rules.dockingTestFrom(around), rules.dockingTest(state));

    state.ships.push({ body: { ...state.planet, roll: -0 }, speed: 7, acceleration: 0, topSpeed: 20 });
    assert.deepEqual(rules.readState(rules.writeState(state)), state);
    assert.notEqual(rules.decide(state, 0).phase, "manual");
    const next = rules.step(state, ["faster", "dive"]);
    assert.deepEqual([next.tick.keys, next.state.player.speed], [["faster", "dive"], state.player.speed + 1]);
});

test("the classic game refuses bad input, and goes on working", () => {
    const rules = new Rules();
    for (let i = 0; i < 3000; i++) assert.throws(() => Scenario.read("{"), RangeError);
    assert.throws(() => new Rules("amiga"), /amiga/);
    assert.throws(() => rules.set("docking_point", -1), /docking_point/);
    assert.throws(() => rules.set("docking_point", 1.5), /whole number/);
    assert.throws(() => rules.step(Scenario.builtIn("front").start().state, ["fire"]), /keys: .*faster/);
    rules.free();
    rules.free();
    assert.throws(() => rules.get("docking_point"), /freed/);
});
