/** One crash map, and the worker that fills it. */
import type { Settings, CrashMap, Wasm } from "dockit-wasm";

import { say } from "./page";
import type { Flown, Job } from "./worker";

const enoughFlights = 100_000;

export class Survey {
    map?: CrashMap;
    private worker?: Worker;
    private job: Job = { id: 0, settings: {}, first: 0, end: 0 };

    constructor(
        private readonly wasm: Wasm,
        private readonly onProgress: () => void,
    ) {}

    /** It goes on with the map that it has, if the settings are the same. */
    run(settings: Settings): void {
        if (this.map === undefined || JSON.stringify(settings) !== JSON.stringify(this.job.settings)) {
            const map = new this.wasm.CrashMap(settings);
            this.map?.delete();
            this.map = map;
        }
        this.worker ??= this.hire();
        this.assign(settings, this.map.flights(), enoughFlights);
    }

    pause(): void {
        this.assign(this.job.settings, 0, 0);
    }

    private assign(settings: Settings, first: number, end: number): void {
        this.job = { id: this.job.id + 1, settings, first, end };
        this.worker?.postMessage(this.job);
    }

    /** A page that was opened from file:// may start a worker only from a blob. */
    private hire(): Worker {
        const worker = new Worker(
            URL.createObjectURL(
                new Blob([document.scripts.namedItem("script")?.text ?? ""], { type: "text/javascript" }),
            ),
        );
        worker.addEventListener("message", ({ data }: MessageEvent<Flown>) => {
            if (data.id !== this.job.id) return;
            this.map?.add(data.rows);
            this.onProgress();
        });
        worker.addEventListener("error", () => {
            say("The crash map needs a web worker, and this browser would not run it.", "error");
        });
        return worker;
    }
}
