/** Flies the crash map's approaches off the page's thread. A worker runs the page's own script, which starts here. */
import type { Settings, Wasm } from "dockit-wasm";

/** Fly the flights from `first` up to `end`, in place of any earlier job. */
export interface Job {
    id: number;
    settings: Settings;
    first: number;
    end: number;
}

export interface Flown {
    id: number;
    rows: Uint8Array;
}

/** A batch ends with its lanes idle round the longest flight, so a large one is faster. A new job has to wait for it. */
const batchMilliseconds = 200;
const smallestBatch = 32;

export function serve(loading: Promise<Wasm>): void {
    let latest: Job | undefined;
    const work = async (job: Job): Promise<void> => {
        const wasm = await loading;
        for (let next = job.first, batch = smallestBatch; next < job.end && job === latest; ) {
            const count = Math.min(batch, job.end - next);
            const began = performance.now();
            const rows = wasm.flyApproaches(job.settings, next, count);
            self.postMessage({ id: job.id, rows } satisfies Flown, { transfer: [rows.buffer] });
            next += count;
            const growth = Math.min(4, batchMilliseconds / (performance.now() - began));
            batch = Math.max(smallestBatch, Math.round(count * growth));
            await new Promise((resolve) => setTimeout(resolve));
        }
    };
    self.addEventListener("message", ({ data }: MessageEvent<Job>) => {
        latest = data;
        work(data).catch(reportError);
    });
}
