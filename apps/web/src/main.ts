/** Joins the page's controls to the cockpit, and runs it. */
import load, { type Cockpit, type Wasm } from "dockit-wasm";

import { followAddress, share } from "./address";
import { acceptFiles, save } from "./files";
import { Flights } from "./flights";
import { Inflater } from "./inflater";
import { forwardPointers, pollGamepad } from "./input";
import { forwardKeys } from "./keyboard";
import { attempt, dismiss, element, onClick, setText } from "./page";
import { fitToScreen, paint } from "./paint";
import { addPickers } from "./pickers";
import { Timeline } from "./timeline";
import { addTour } from "./tour";
import { serve } from "./worker";
import { Workshop } from "./workshop";

declare global {
    interface Window {
        /** For scripts and the browser's console. */
        dockit: { wasm: Wasm; cockpit: Cockpit };
    }
}

/** A first-time visitor has the station in sight at once. */
const firstScenario = "front";

function run(flights: Flights, canvas: HTMLCanvasElement): void {
    const { cockpit } = flights;
    const timeline = new Timeline(cockpit);
    let last = performance.now();
    const frame = (now: number): void => {
        requestAnimationFrame(frame);
        const density = fitToScreen(canvas);
        cockpit.resize(canvas.width, canvas.height, density);
        pollGamepad(cockpit);
        cockpit.update((now - last) / 1000);
        last = now;
        flights.poll();
        if (cockpit.takeSaveRequest()) save(cockpit);
        const picture = cockpit.draw();
        if (picture !== null) paint(canvas, picture);
        const status = cockpit.status();
        timeline.show(status, cockpit.timelineBox(), density);
        setText("summary", status.summary);
        setText("advice", status.advice);
        element("undo", HTMLButtonElement).disabled = !status.canUndo;
    };
    frame(last);
    performance.mark("flying");
}

function start(wasm: Wasm): void {
    const cockpit = new wasm.Cockpit(firstScenario, matchMedia("(pointer: coarse)").matches);
    const flights = new Flights(cockpit);
    const canvas = element("cockpit", HTMLCanvasElement);
    addPickers(wasm, flights);
    addTour(wasm, flights);
    const workshop = new Workshop(wasm, flights);
    followAddress(flights);

    forwardKeys(cockpit, () => dismiss() || (!cockpit.status().help && workshop.close()));
    forwardPointers(cockpit, canvas);
    acceptFiles(flights);
    onClick("undo", () => {
        flights.act(() => {
            cockpit.undo();
        });
    });
    onClick("save", () => {
        save(cockpit);
    });
    onClick("share", () => share(cockpit));
    onClick("dismiss", () => void dismiss());
    window.dockit = { wasm, cockpit };
    run(flights, canvas);
}

if ("document" in globalThis) {
    attempt(async () => {
        start(await load({ Inflater }));
    });
} else {
    serve(load({ Inflater }));
}
