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

/** A number as it is, an object of the library's, or something to copy into memory. */
type Argument = number | Handle | ((scratch: Scratch) => number);

function struct<Type extends keyof Structs>(type: Type, value: Fields<Structs[Type]>): Argument {
    return (scratch) => put(scratch, type, value);
}

function asName(name: string | undefined): Argument {
    return (scratch) => scratch.text(name);
}

function utf8(text: string): [address: Argument, size: number] {
    const encoded = new TextEncoder().encode(text);
    return [(scratch) => scratch.copy(encoded), encoded.length];
}

/** Calls a function whose last parameter is the error, and throws if it fails. */
function call(name: FunctionName, ...given: Argument[]): void {
    Scratch.run((scratch, c) => {
        const passed = given.map((argument) => {
            if (typeof argument === "function") return argument(scratch);
            return argument instanceof Handle ? argument.address : argument;
        });
        const error = scratch.zeros(MESSAGE_SIZE);
        const status = (c[name] as (...all: number[]) => number)(...passed, error);
        if (status === enums.dockit_status.ok) return;
        throw status === enums.dockit_status.bad_input ? new RangeError(textAt(error)) : new Error(textAt(error));
    });
}

/** The same for a function that fills a struct, which is its last parameter before the error. It returns the struct. */
function ask<Type extends keyof Structs>(type: Type, name: FunctionName, ...given: Argument[]): Structs[Type] {
    return Scratch.run((scratch) =>
        get(scratch, type, (answer) => {
            call(name, ...given, answer);
        }),
    );
}

/** The same for a function that gives a number or a pointer. */
function word(name: FunctionName, ...given: Argument[]): number {
    return Scratch.run((scratch) => {
        const answer = scratch.zeros(4);
        call(name, ...given, answer);
        return view.getInt32(answer, true);
    });
}

const forgotten = new FinalizationRegistry<() => void>((release) => {
    release();
});

/** An object in the library's memory. */
abstract class Handle {
    #address: number;
    readonly #release: () => void;

    protected constructor(address: number, free: (address: number) => void) {
        this.#address = address;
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
        const original =
            game instanceof Scenario
                ? word("dockit_scenario_start", game, struct("dockit_state", {}))
                : word("dockit_find_game", asName(game));
        super(word("dockit_rules_copy", original), library().dockit_rules_free);
    }

    /** One of constantNames(). */
    get(constant: string): number {
        return word("dockit_rules_get", this, asName(constant));
    }

    set(constant: string, value: number): void {
        call("dockit_rules_set", this, asName(constant), checkedInteger(constant, value));
    }

    readState(json: string): t.State {
        return ask("dockit_state", "dockit_state_read", ...utf8(json), this);
    }

    /** A state as files have it. Unlike JSON.stringify, this keeps the sign of a zero, which changes flights. */
    writeState(state: Fields<t.State>): string {
        return Scratch.run((scratch) => {
            const json = scratch.zeros(STATE_JSON_SIZE);
            call("dockit_state_write", struct("dockit_state", state), this, json, STATE_JSON_SIZE);
            return textAt(json);
        });
    }

    /** Flies one tick, and returns the next state. A tick that ends the flight returns the state as it was. */
    step(state: Fields<t.State>, keys: readonly t.Key[] = []): { state: t.State; tick: t.Tick } {
        return Scratch.run((scratch) => {
            const address = put(scratch, "dockit_state", state);
            const tick = ask("dockit_tick", "dockit_step", address, checkedKeys(keys), this);
            return { state: read("dockit_state", address), tick };
        });
    }

    /** Whether the station appears, and where. */
    safeZone(planet: Fields<t.Body>): t.Zone {
        return ask("dockit_zone", "dockit_safe_zone", struct("dockit_body", planet), this);
    }

    /** The docking computer's decision for the player, or for one of the state's ships. */
    decide(state: Fields<t.State>, ship?: number): t.Decision {
        const given = struct("dockit_state", state);
        if (ship === undefined) return ask("dockit_decision", "dockit_decide", given, this);
        return ask("dockit_decision", "dockit_decide_for_ship", given, checkedInteger("ship", ship), this);
    }

    /** Its decision for the player, for a caller who keeps no State. */
    decideFrom(around: Fields<t.Surroundings>): t.Decision {
        return ask("dockit_decision", "dockit_decide_from", struct("dockit_surroundings", around), this);
    }

    /** What touching the station would do. */
    dockingTest(state: Fields<t.State>): t.Docking {
        return ask("dockit_docking", "dockit_docking_test", struct("dockit_state", state), this);
    }

    /** The same, for a caller who keeps no State. */
    dockingTestFrom(around: Fields<t.Surroundings>): t.Docking {
        return ask("dockit_docking", "dockit_docking_test_from", struct("dockit_surroundings", around), this);
    }
}

/** A game and a pilot, by name, that replace a scenario's own. */
export interface Overrides {
    game?: string;
    pilot?: string;
}

/** A start, the rules, and who presses which keys. */
export class Scenario extends Handle {
    private constructor(address: number) {
        super(address, library().dockit_scenario_free);
    }

    /** A scenario such as "approach". */
    static builtIn(name: string, { game, pilot }: Overrides = {}): Scenario {
        return new Scenario(word("dockit_scenario_built_in", asName(name), asName(game), asName(pilot)));
    }

    /** From the text of a scenario's file. */
    static read(json: string, { game, pilot }: Overrides = {}): Scenario {
        return new Scenario(word("dockit_scenario_read", ...utf8(json), asName(game), asName(pilot)));
    }

    /** Adds one of constantNames() to its tuning. */
    set(constant: string, value: number): void {
        call("dockit_scenario_set", this, asName(constant), checkedInteger(constant, value));
    }

    /** Its first state, and a copy of its rules. */
    start(): { state: t.State; rules: Rules } {
        const state = Scratch.run((scratch) =>
            get(scratch, "dockit_state", (start) => {
                call("dockit_scenario_start", this, start, scratch.zeros(4));
            }),
        );
        return { state, rules: new Rules(this) };
    }

    /** Flies it to its end. */
    fly(): t.Result {
        return ask("dockit_result", "dockit_fly", this);
    }
}

/** A scenario being flown tick by tick, with its keys and its pilot. */
export class Flight extends Handle {
    public constructor(scenario: Scenario) {
        super(word("dockit_flight_new", scenario.address), library().dockit_flight_free);
    }

    /** Flies one tick, with these keys added to the scenario's. The flight must not be over. */
    advance(keys: readonly t.Key[] = []): t.Tick {
        return ask("dockit_tick", "dockit_flight_advance", this, checkedKeys(keys));
    }

    /** The result so far, whose `last` is the present state. */
    result(): t.Result {
        return ask("dockit_result", "dockit_flight_result", this);
    }
}
