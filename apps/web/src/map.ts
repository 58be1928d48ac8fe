/** The dialog with the crash map, which fills in as its flights are flown. */
import type { CrashMap, Settings, Wasm } from "dockit-wasm";

import { element, messageOf } from "./page";
import { fitToScreen, paint } from "./paint";

const enoughFlights = 100_000;
/** Flying takes this much of each frame, which leaves the rest for painting and for the user. */
const sliceMilliseconds = 12;
const flightsAtOnce = 2;
const repaintMilliseconds = 150;

export class MapDialog {
    private readonly dialog = element("map-dialog", HTMLDialogElement);
    private readonly canvas = element("map", HTMLCanvasElement);
    private readonly progress = element("map-progress", HTMLElement);
    private readonly problem = element("map-problem", HTMLElement);
    private readonly angle = element("map-angle", HTMLInputElement);
    private readonly distance = element("map-distance", HTMLInputElement);
    private map?: CrashMap;
    private subject = "";
    private paintedAt = 0;

    constructor(
        private readonly wasm: Wasm,
        private readonly open: (scenario: string) => void,
    ) {
        this.canvas.addEventListener("pointermove", (event) => {
            this.canvas.style.cursor = this.map?.placeAt(event.offsetX, event.offsetY) ? "crosshair" : "";
        });
        this.canvas.addEventListener("click", (event) => {
            const place = this.map?.placeAt(event.offsetX, event.offsetY);
            if (!place) return;
            this.angle.valueAsNumber = place.angle;
            this.distance.valueAsNumber = place.distance;
            this.fly();
        });
        element("map-form", HTMLFormElement).addEventListener("submit", (event) => {
            event.preventDefault();
            this.fly();
        });
    }

    get showing(): boolean {
        return this.dialog.open;
    }

    /** It goes on with the map that it has, if the settings are the same. */
    show({ game, pilot, cone }: Settings): void {
        const subject = [game, pilot, ...(cone === undefined ? [] : [`${String(cone)}° cone`])].join(", ");
        if (subject !== this.subject) {
            const map = new this.wasm.CrashMap({ game, pilot, cone });
            this.map?.delete();
            [this.map, this.subject] = [map, subject];
        }
        this.problem.textContent = "";
        this.dialog.showModal();
        this.paintedAt = -Infinity;
    }

    /** Call this on every frame while it shows. */
    work(): void {
        const { map } = this;
        if (map === undefined) return;
        const began = performance.now();
        while (map.flights() < enoughFlights && performance.now() - began < sliceMilliseconds) map.fly(flightsAtOnce);
        if (began - this.paintedAt < repaintMilliseconds) return;
        this.paintedAt = began;
        const density = fitToScreen(this.canvas);
        paint(this.canvas, map.draw(this.canvas.clientWidth, this.canvas.clientHeight), density);
        const share = (100 * map.crashes()) / map.flights();
        this.progress.textContent = `${this.subject}: ${share.toFixed(1)}% of ${map.flights().toLocaleString("en")} approaches crashed`;
    }

    private fly(): void {
        if (this.map === undefined) return;
        try {
            const preferCrash = element("map-crash", HTMLInputElement).checked;
            this.open(this.map.approach(this.angle.valueAsNumber, this.distance.valueAsNumber, preferCrash));
        } catch (error) {
            this.problem.textContent = messageOf(error);
            return;
        }
        this.dialog.close();
        element("cockpit", HTMLCanvasElement).focus();
    }
}
