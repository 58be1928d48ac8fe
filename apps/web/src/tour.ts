/** The tour's card: a stop's words as real text, and links to the stops on either side. */
import type { Stop, Wasm } from "dockit-wasm";

import type { Flights } from "./flights";
import { element, onClick, setText } from "./page";

function pointAt(id: string, stop: Stop | undefined): void {
    const link = element(id, HTMLAnchorElement);
    link.hidden = stop === undefined;
    link.href = `#tour=${stop?.name ?? ""}`;
}

export function addTour(wasm: Wasm, flights: Flights): void {
    const stops = wasm.tour();
    const goTo = (stop: string): void => {
        flights.act((cockpit) => {
            cockpit.tourTo(stop);
        });
    };
    onClick("tour", () => {
        goTo(stops[0].name);
        element("stop-next", HTMLElement).focus();
    });
    onClick("stop-replay", () => {
        goTo(flights.current.stop);
    });
    onClick("stop-close", () => {
        flights.act((cockpit) => {
            cockpit.leaveTour();
        });
    });
    flights.watch(({ stop }) => {
        const index = stops.findIndex(({ name }) => name === stop);
        element("stop", HTMLElement).hidden = index < 0;
        if (index < 0) return;
        setText("stop-title", `${String(index + 1)} of ${String(stops.length)}: ${stops[index].title}`);
        setText("stop-text", stops[index].text);
        pointAt("stop-back", stops[index - 1]);
        pointAt("stop-next", stops[index + 1]);
    });
}
