/** Keeps the address and the flight on screen in step, so that links, Back and Forward work. */
import type { Cockpit } from "dockit-wasm";

import type { Flights } from "./flights";
import { fromFragment, toFragment } from "./link";
import { say } from "./page";

function openAddress(cockpit: Cockpit): void {
    const fields = new URLSearchParams(location.hash.slice(1));
    const stop = fields.get("tour");
    if (location.hash === "") {
        cockpit.recall("home");
    } else if (stop !== null) {
        cockpit.tourTo(stop);
    } else {
        const { scenario, viewpoint, position } = fromFragment(fields);
        cockpit.openLink(scenario);
        cockpit.show(viewpoint);
        if (position !== undefined) cockpit.seek(position);
    }
}

export function followAddress(flights: Flights): void {
    let following = false;
    // "home" is the flight that the address with no fragment stands for.
    let atHome = true;
    const follow = (): void => {
        if (atHome) flights.cockpit.remember("home");
        atHome = location.hash === "";
        following = true;
        flights.act(openAddress);
        following = false;
    };
    window.addEventListener("hashchange", follow);
    flights.watch(({ stop }, isNew) => {
        if (following || !isNew) return;
        if (atHome && stop !== "") flights.cockpit.remember("home");
        atHome = stop === "";
        // The link that is left stays in the history, so Back returns to its flight.
        const fragment = stop === "" ? "" : `#tour=${stop}`;
        if (location.hash !== fragment) history.pushState(null, "", location.href.split("#")[0] + fragment);
    });
    if (location.hash !== "") follow();
}

/** Nothing is awaited before the clipboard is called, because Safari allows that only during the click. */
export async function share(cockpit: Cockpit): Promise<void> {
    const { paused, over, position } = cockpit.status();
    history.replaceState(
        null,
        "",
        toFragment(cockpit.save(false), cockpit.viewpoint(), paused || over ? position : undefined),
    );
    try {
        await navigator.clipboard.writeText(location.href);
        say("The link to this flight is copied, and is in the address bar.");
    } catch {
        say("The link to this flight is in the address bar.");
    }
}
