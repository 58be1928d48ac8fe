// ace, the docking autopilot. ace.h describes each call in full.
// A number that ace cannot use gives a status. A value of the wrong kind, or a misspelt field, throws a TypeError.
import { enums, layouts } from "./generated/tables.js";
import type * as t from "./generated/types.js";
import { bytes, library, Scratch, textAt } from "./library.js";
import { checkedInteger, enumValue, type Fields, get, put, read } from "./structs.js";

/** What a pilot or a queue remembers. It lives in JavaScript, so there is nothing to free. */
abstract class Remembering {
    /** Its whole memory. Give this to the constructor, in the same version of the package, to make a copy. */
    readonly state: Uint8Array;

    protected constructor(size: number, saved?: Uint8Array) {
        this.state = saved ? Uint8Array.from(saved) : new Uint8Array(size);
        if (this.state.length !== size) throw new RangeError(`the saved state must be ${String(size)} bytes`);
    }

    /** @internal Lends the memory to a call, and keeps the call's changes. */
    protected lend<Result>(work: (scratch: Scratch, address: number) => Result): Result {
        return Scratch.run((scratch) => {
            const address = scratch.copy(this.state);
            const result = work(scratch, address);
            this.state.set(bytes.subarray(address, address + this.state.length));
            return result;
        });
    }
}

function path(scratch: Scratch, most: number, plan: (points: number) => number): t.AceVec3[] {
    if (checkedInteger("most", most) < 0) throw new RangeError("most: it cannot be negative");
    const { size } = layouts.ace_vec3;
    const points = scratch.zeros(most * size);
    return Array.from({ length: plan(points) }, (_, i) => read("ace_vec3", points + i * size));
}

/** The pilot of one ship that flies where it points. */
export class AcePilot extends Remembering {
    public constructor(saved?: Uint8Array) {
        super(layouts.ace_pilot.size, saved);
    }

    /** Decides one step. */
    decide(input: Fields<t.AceInput>): t.AceCommand {
        return this.lend((scratch, pilot) =>
            get(scratch, "ace_command", (command) => {
                library().ace_decide(command, pilot, put(scratch, "ace_input", input));
            }),
        );
    }

    /** The on/off keys that come nearest to the command that was just given for this input. Call it once a step. */
    pressKeys(command: t.AceCommand, input: Fields<t.AceInput>): t.AceKeys {
        return this.lend((scratch, pilot) =>
            get(scratch, "ace_keys", (keys) => {
                library().ace_press_keys(
                    keys,
                    pilot,
                    put(scratch, "ace_input", input),
                    put(scratch, "ace_command", command),
                );
            }),
        );
    }

    /** Up to `most` points of the route ahead. */
    planPath(input: Fields<t.AceInput>, most = 64): t.AceVec3[] {
        return this.lend((scratch, pilot) =>
            path(scratch, most, (points) =>
                library().ace_plan_path(pilot, put(scratch, "ace_input", input), points, most),
            ),
        );
    }
}

/** The pilot of one ship that drifts, and is flown by thrust and torque. */
export class AceDriftPilot extends Remembering {
    public constructor(saved?: Uint8Array) {
        super(layouts.ace_drift_pilot.size, saved);
    }

    /** Decides one step. */
    decide(input: Fields<t.AceDriftInput>): t.AceDriftCommand {
        return this.lend((scratch, pilot) =>
            get(scratch, "ace_drift_command", (command) => {
                library().ace_drift_decide(command, pilot, put(scratch, "ace_drift_input", input));
            }),
        );
    }

    /** Up to `most` points of the route ahead. */
    planPath(input: Fields<t.AceDriftInput>, most = 64): t.AceVec3[] {
        return this.lend((scratch, pilot) =>
            path(scratch, most, (points) =>
                library().ace_drift_plan_path(pilot, put(scratch, "ace_drift_input", input), points, most),
            ),
        );
    }
}

const clearance = (value: number): t.AceClearance => Object.keys(enums.ace_clearance)[value] as t.AceClearance;

/** The approach controller of one port: first come, first served. `ship` is any whole number that tells ships apart. */
export class AceQueue extends Remembering {
    public constructor(saved?: Uint8Array) {
        super(layouts.ace_queue.size, saved);
    }

    /** Asks for the port. Call it on every step, and put the answer in the port's `clearance`. */
    request(ship: number | bigint, now: number, input: Fields<t.AceInput>): t.AceClearance {
        return this.lend((scratch, queue) =>
            clearance(library().ace_queue_request(queue, BigInt(ship), put(scratch, "ace_input", input), now)),
        );
    }

    /** The same, for a ship that drifts. */
    requestDrift(ship: number | bigint, now: number, input: Fields<t.AceDriftInput>): t.AceClearance {
        return this.lend((scratch, queue) => {
            const address = put(scratch, "ace_drift_input", input);
            return clearance(library().ace_drift_queue_request(queue, BigInt(ship), address, now));
        });
    }

    /** Gives up a ship's place at once. */
    leave(ship: number | bigint): void {
        this.lend((_, queue) => {
            library().ace_queue_leave(queue, BigInt(ship));
        });
    }
}

/** A few words for a player, such as "lining up with the slot". */
export function describePhase(phase: t.AcePhase): string {
    return textAt(library().ace_phase_description(enumValue("ace_phase", phase)));
}

/** A few words on the cause, such as "the ship is too big for the slot". */
export function describeStatus(status: t.AceStatus): string {
    return textAt(library().ace_status_description(enumValue("ace_status", status)));
}
