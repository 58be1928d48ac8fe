/** The panel beside the cockpit. It shows the crash map, alone or over the sliders, while the flight goes on. */
import type { Wasm } from "dockit-wasm";

import type { Flights } from "./flights";
import { MapPanel } from "./map";
import { attempt, element, onClick, setText } from "./page";
import { addSliders } from "./sliders";

const titles = { map: "Where approaches crash", tuning: "Tune the docking computer" };
type Part = keyof typeof titles;

export class Workshop {
    private readonly panel = element("workshop", HTMLElement);
    private readonly map: MapPanel;
    private part?: Part;

    constructor(wasm: Wasm, flights: Flights) {
        addSliders(wasm, flights);
        this.map = new MapPanel(wasm, flights, () => {
            // On a small screen the flight needs the room.
            if (element("cockpit", HTMLElement).clientWidth < 1.5 * this.panel.clientWidth) this.close();
        });
        for (const part of ["map", "tuning"] as const) {
            onClick(`show-${part}`, () => {
                this.show(this.part === part ? undefined : part);
            });
        }
        onClick("workshop-close", () => void this.close());
        flights.watch((_, isNew) => {
            attempt(() => {
                if (isNew && this.part !== undefined) this.map.run();
            });
        });
    }

    /** Says whether it was open. */
    close(): boolean {
        const wasOpen = this.part !== undefined;
        this.show(undefined);
        return wasOpen;
    }

    private show(part: Part | undefined): void {
        this.part = part;
        this.panel.hidden = part === undefined;
        for (const each of Object.keys(titles)) {
            element(`show-${each}`, HTMLElement).setAttribute("aria-expanded", String(each === part));
            element(`${each}-part`, HTMLElement).hidden = each !== part;
        }
        if (part === undefined) {
            this.map.pause();
            return;
        }
        setText("workshop-title", titles[part]);
        this.map.run();
        this.panel.scrollTop = 0;
    }
}
