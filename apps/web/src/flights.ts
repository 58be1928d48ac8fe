/**
 * Tells the page's controls which flight is on screen. They keep no state of their own: the cockpit holds the flight that
 * was opened and what the user has changed, and its keys and buttons can change both.
 */
import type { Cockpit, Flight } from "dockit-wasm";

import { attempt, dismiss } from "./page";

export class Flights {
    private readonly listeners: ((flight: Flight, isNew: boolean) => void)[] = [];
    current: Flight;

    constructor(readonly cockpit: Cockpit) {
        this.current = cockpit.flight();
    }

    /** Calls `listener` now, after every `act`, and whenever another flight comes on screen. */
    watch(listener: (flight: Flight, isNew: boolean) => void): void {
        this.listeners.push(listener);
        listener(this.current, false);
    }

    /** Does what a control asks for. If that is refused, the page says why and the control goes back. */
    act(work: (cockpit: Cockpit) => void): void {
        attempt(() => {
            dismiss();
            try {
                work(this.cockpit);
            } finally {
                this.poll(true);
            }
        });
    }

    /** Call this on every frame. */
    poll(always = false): void {
        const flight = this.cockpit.flight();
        const isNew = JSON.stringify(flight) !== JSON.stringify(this.current);
        this.current = flight;
        if (isNew || always) for (const listener of this.listeners) listener(flight, isNew);
    }
}
