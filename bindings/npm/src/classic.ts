// The classic game, exact to the bit. dockit.h describes each call in full.
// Bad input throws an error that names the field and the cause.
import { enums, type Functions, MESSAGE_SIZE, STATE_JSON_SIZE, type Structs } from "./generated/tables.js";
import type * as t from "./generated/types.js";
import { library, namesFrom, Scratch, textAt, view } from "./library.js";
import { checkedInteger, checkedKeys, type Fields, get, put, read } from "./structs.js";

export const version = (): string => textAt(library().dockit_version());

/** The versions of Elite, such as "disc" and "nes". */
export const gameNames = (): string[] => namesFrom(library().dockit_game_name);

/** The docking computer's constants that can be tuned. */
export const constantNames = (): string[] => namesFrom(library().dockit_constant_name);

type FunctionName = keyof Functions & `dockit_${string}`;

/** Calls a function whose last parameter is the error, and throws if it fails. */
function call(scratch: Scratch, name: FunctionName, ...parameters: number[]): void {
    const error = scratch.zeros(MESSAGE_SIZE);
    const status = (library()[name] as (...all: number[]) => number)(...parameters, error);
    if (status === enums.dockit_status.ok) return;
    throw status === enums.dockit_status.bad_input ? new RangeError(textAt(error)) : new Error(textAt(error));
}

/** Calls a function whose last parameters are a struct to fill and the error, and returns that struct. */
function ask<Type extends keyof Structs>(
    type: Type,
    name: FunctionName,
    parameters: (scratch: Scratch) => number[],
): Structs[Type] {
    return Scratch.run((scratch) =>
        get(scratch, type, (answer) => {
            call(scratch, name, ...parameters(scratch), answer);
        }),
    );
}

/** The number or pointer that `fill` writes. */
function word(scratch: Scratch, fill: (address: number) => void): number {
    const address = scratch.zeros(4);
    fill(address);
    return view.getInt32(address, true);
}

function utf8(scratch: Scratch, text: string): [address: number, size: number] {
    const encoded = new TextEncoder().encode(text);
    return [scratch.copy(encoded), encoded.length];
}

const forgotten = new FinalizationRegistry<() => void>((release) => {
    release();
});

/** An object in the library's memory. */
abstract class Handle {
    #address: number;
    readonly #release: () => void;

    protected constructor(make: (scratch: Scratch, made: number) => void, free: (address: number) => void) {
        this.#address = Scratch.run((scratch) => word(scratch, make.bind(null, scratch)));
        this.#release = free.bind(null, this.#address);
        forgotten.register(this, this.#release, this);
    }

    /** @internal */
    get address(): number {
        if (this.#address === 0) throw new Error(`this ${this.constructor.name} has been freed`);
        return this.#address;
    }

    /** Frees it now. Otherwise it is freed some time after it is garbage. */
    free(): void {
        if (forgotten.unregister(this)) this.#release();
        this.#address = 0;
    }
}

/** One version of Elite, whose docking computer can be tuned. */
export class Rules extends Handle {
    /** The game with this name, or the disc version. Or else the rules of a scenario, with its tuning. */
    public constructor(game?: string | Scenario) {
        super((scratch, made) => {
            const original = word(scratch, (found) => {
                if (!(game instanceof Scenario)) call(scratch, "dockit_find_game", scratch.text(game), found);
                else call(scratch, "dockit_scenario_start", game.address, put(scratch, "dockit_state", {}), found);
            });
            call(scratch, "dockit_rules_copy", original, made);
        }, library().dockit_rules_free);
    }

    /** One of constantNames(). */
    get(constant: string): number {
        return Scratch.run((scratch) =>
            word(scratch, (value) => {
                call(scratch, "dockit_rules_get", this.address, scratch.text(constant), value);
            }),
        );
    }

    set(constant: string, value: number): void {
        Scratch.run((scratch) => {
            call(scratch, "dockit_rules_set", this.address, scratch.text(constant), checkedInteger(constant, value));
        });
    }

    readState(json: string): t.State {
        return ask("dockit_state", "dockit_state_read", (scratch) => [...utf8(scratch, json), this.address]);
    }

    /** A state as files have it. Unlike JSON.stringify, this keeps the sign of a zero, which changes flights. */
    writeState(state: Fields<t.State>): string {
        return Scratch.run((scratch) => {
            const json = scratch.zeros(STATE_JSON_SIZE);
            const address = put(scratch, "dockit_state", state);
            call(scratch, "dockit_state_write", address, this.address, json, STATE_JSON_SIZE);
            return textAt(json);
        });
    }

    /** Flies one tick, and returns the next state. A tick that ends the flight returns the state as it was. */
    step(state: Fields<t.State>, keys: readonly t.Key[] = []): { state: t.State; tick: t.Tick } {
        return Scratch.run((scratch) => {
            const address = put(scratch, "dockit_state", state);
            const tick = get(scratch, "dockit_tick", (report) => {
                call(scratch, "dockit_step", address, checkedKeys(keys), this.address, report);
            });
            return { state: read("dockit_state", address), tick };
        });
    }

    /** Whether the station appears, and where. */
    safeZone(planet: Fields<t.Body>): t.Zone {
        return ask("dockit_zone", "dockit_safe_zone", (scratch) => [put(scratch, "dockit_body", planet), this.address]);
    }

    /** The docking computer's decision for the player, or for one of the state's ships. */
    decide(state: Fields<t.State>, ship?: number): t.Decision {
        return ask("dockit_decision", ship === undefined ? "dockit_decide" : "dockit_decide_for_ship", (scratch) => [
            put(scratch, "dockit_state", state),
            ...(ship === undefined ? [] : [checkedInteger("ship", ship)]),
            this.address,
        ]);
    }

    /** Its decision for the player, for a caller who keeps no State. */
    decideFrom(around: Fields<t.Surroundings>): t.Decision {
        return ask("dockit_decision", "dockit_decide_from", (scratch) => [
            put(scratch, "dockit_surroundings", around),
            this.address,
        ]);
    }

    /** What touching the station would do. */
    dockingTest(state: Fields<t.State>): t.Docking {
        return ask("dockit_docking", "dockit_docking_test", (scratch) => [
            put(scratch, "dockit_state", state),
            this.address,
        ]);
    }

    /** The same, for a caller who keeps no State. */
    dockingTestFrom(around: Fields<t.Surroundings>): t.Docking {
        return ask("dockit_docking", "dockit_docking_test_from", (scratch) => [
            put(scratch, "dockit_surroundings", around),
            this.address,
        ]);
    }
}

/** A game and a pilot, by name, that replace a scenario's own. */
export interface Overrides {
    game?: string;
    pilot?: string;
}

/** A start, the rules, and who presses which keys. */
export class Scenario extends Handle {
    private constructor(make: (scratch: Scratch, made: number) => void) {
        super(make, library().dockit_scenario_free);
    }

    /** A scenario such as "approach". */
    static builtIn(name: string, { game, pilot }: Overrides = {}): Scenario {
        return new Scenario((scratch, made) => {
            call(scratch, "dockit_scenario_built_in", ...[name, game, pilot].map((text) => scratch.text(text)), made);
        });
    }

    /** From the text of a scenario's file. */
    static read(json: string, { game, pilot }: Overrides = {}): Scenario {
        return new Scenario((scratch, made) => {
            const names = [scratch.text(game), scratch.text(pilot)];
            call(scratch, "dockit_scenario_read", ...utf8(scratch, json), ...names, made);
        });
    }

    /** Adds one of constantNames() to its tuning. */
    set(constant: string, value: number): void {
        Scratch.run((scratch) => {
            call(scratch, "dockit_scenario_set", this.address, scratch.text(constant), checkedInteger(constant, value));
        });
    }

    /** Its first state, and a copy of its rules. */
    start(): { state: t.State; rules: Rules } {
        const state = Scratch.run((scratch) =>
            get(scratch, "dockit_state", (start) => {
                call(scratch, "dockit_scenario_start", this.address, start, scratch.zeros(4));
            }),
        );
        return { state, rules: new Rules(this) };
    }

    /** Flies it to its end. */
    fly(): t.Result {
        return ask("dockit_result", "dockit_fly", () => [this.address]);
    }
}

/** A scenario being flown tick by tick, with its keys and its pilot. */
export class Flight extends Handle {
    public constructor(scenario: Scenario) {
        super((scratch, made) => {
            call(scratch, "dockit_flight_new", scenario.address, made);
        }, library().dockit_flight_free);
    }

    /** Flies one tick, with these keys added to the scenario's. The flight must not be over. */
    advance(keys: readonly t.Key[] = []): t.Tick {
        return ask("dockit_tick", "dockit_flight_advance", () => [this.address, checkedKeys(keys)]);
    }

    /** The result so far, whose `last` is the present state. */
    result(): t.Result {
        return ask("dockit_result", "dockit_flight_result", () => [this.address]);
    }
}
