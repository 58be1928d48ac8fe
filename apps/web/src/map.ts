/** The crash map of the flight's game, pilot and tuning, and its figures beside those of the untouched computer. */
import type { CrashMap, Place, Wasm } from "dockit-wasm";

import type { Flights } from "./flights";
import { create, element } from "./page";
import { fitToScreen, paint } from "./paint";
import { Survey } from "./survey";

export class MapPanel {
    private readonly canvas = element("map", HTMLCanvasElement);
    private readonly untouched: Survey;
    private readonly tuned: Survey;
    private running: [label: string, survey: Survey][] = [];

    /** `onFly` is called when a start from the map has been opened. */
    constructor(
        wasm: Wasm,
        private readonly flights: Flights,
        private readonly onFly: () => void,
    ) {
        const draw = this.draw.bind(this);
        this.untouched = new Survey(wasm, draw);
        this.tuned = new Survey(wasm, draw);
        new ResizeObserver(draw).observe(this.canvas);

        this.canvas.addEventListener("pointermove", (event) => {
            this.canvas.style.cursor = this.map?.placeAt(event.offsetX, event.offsetY) ? "crosshair" : "";
        });
        const [angle, distance] = ["map-angle", "map-distance"].map((id) => element(id, HTMLInputElement));
        this.canvas.addEventListener("click", (event) => {
            const place = this.map?.placeAt(event.offsetX, event.offsetY);
            if (!place) return;
            [angle.valueAsNumber, distance.valueAsNumber] = [Math.round(place.angle), Math.round(place.distance)];
            this.fly(place);
        });
        element("map-part", HTMLFormElement).addEventListener("submit", (event) => {
            event.preventDefault();
            this.fly({ angle: angle.valueAsNumber, distance: distance.valueAsNumber });
        });
    }

    /** Maps the flight on screen. */
    run(): void {
        this.pause();
        const { game, pilot, tuning } = this.flights.current;
        const hasPilot = pilot !== "manual";
        element("workshop", HTMLElement).classList.toggle("no-pilot", !hasPilot);
        if (!hasPilot) return;
        this.untouched.run({ game, pilot });
        this.running.push(["Untouched", this.untouched]);
        if (Object.keys(tuning).length > 0) {
            this.tuned.run({ game, pilot, tuning });
            this.running.push(["Tuned", this.tuned]);
        }
        this.draw();
    }

    pause(): void {
        for (const [, survey] of this.running.splice(0)) survey.pause();
    }

    private get map(): CrashMap | undefined {
        return this.running.at(-1)?.[1].map;
    }

    private draw(): void {
        if (this.map === undefined) return;
        const density = fitToScreen(this.canvas);
        paint(this.canvas, this.map.draw(this.canvas.clientWidth, this.canvas.clientHeight), density);
        // Each survey has its own pace, and the rows must be of the same starts.
        const flights = Math.min(...this.running.map(([, { map }]) => map?.flights() ?? 0));
        const row = ([label, { map }]: [string, Survey]): HTMLElement =>
            create(
                "tr",
                {},
                create("th", { scope: "row" }, label),
                ...(map?.figures(flights) ?? []).map((figure) => create("td", {}, figure)),
            );
        element("figures", HTMLElement).replaceChildren(...this.running.map(row));
    }

    private fly(place: Place): void {
        const approach = element("map-crash", HTMLInputElement).checked ? this.map?.crashAt(place) : undefined;
        this.flights.act((cockpit) => {
            cockpit.openFromMap(place, approach);
            this.onFly();
        });
    }
}
