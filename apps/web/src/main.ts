/** Joins the page's controls to the cockpit, and runs it. */
import load, { type Cockpit, type Wasm } from "dockit-wasm";

import { download, readFile } from "./files";
import { Inflater } from "./inflater";
import { forwardInput, pollGamepad } from "./input";
import { fromFragment, toFragment } from "./link";
import { MapDialog } from "./map";
import { attempt, element, say } from "./page";
import { fitToScreen, paint } from "./paint";
import { forgetLink, Pickers } from "./pickers";
import { Timeline } from "./timeline";

declare global {
    interface Window {
        /** For scripts and the browser's console. */
        dockit: { wasm: Wasm; cockpit: Cockpit };
    }
}

/** A first-time visitor has the station in sight at once. */
const firstScenario = "front";
const canvas = element("cockpit", HTMLCanvasElement);

function onClick(id: string, work: () => Promise<void> | void): void {
    element(id, HTMLButtonElement).addEventListener("click", () => {
        attempt(work);
    });
}

function save(cockpit: Cockpit): void {
    download("flight.json", cockpit.save(true));
    say("Saved. To replay it: dockit fly flight.json");
}

async function share(cockpit: Cockpit): Promise<void> {
    const { view, inspector, paused, position } = cockpit.status();
    const scenario = new TextEncoder().encode(cockpit.save(false));
    history.replaceState(
        null,
        "",
        await toFragment({ scenario, view, inspector, tick: paused ? position : undefined }),
    );
    try {
        await navigator.clipboard.writeText(location.href);
        say("The link to this flight is copied, and is in the address bar.");
    } catch {
        say("The link to this flight is in the address bar.");
    }
}

async function openLink(cockpit: Cockpit, pickers: Pickers): Promise<void> {
    if (location.hash === "") return;
    const { scenario, view, inspector, tick } = await fromFragment(location.hash);
    pickers.openOwn(scenario, "the link");
    cockpit.show(view, inspector);
    if (tick !== undefined) cockpit.seek(tick);
}

function acceptFiles(pickers: Pickers): void {
    const open = (files: File[]): void => {
        if (files.length === 0) return;
        attempt(async () => {
            if (files.length > 1) throw new Error("Drop one scenario file at a time.");
            pickers.openOwn(await readFile(files[0]), files[0].name);
            forgetLink();
        });
    };
    const chooser = element("file", HTMLInputElement);
    onClick("open", () => {
        chooser.click();
    });
    chooser.addEventListener("change", () => {
        open(Array.from(chooser.files ?? []));
        chooser.value = "";
    });
    window.addEventListener("dragover", (event) => {
        event.preventDefault();
    });
    window.addEventListener("drop", (event) => {
        event.preventDefault();
        open(Array.from(event.dataTransfer?.files ?? []));
    });
}

/** After a control is worked by mouse or finger the keys fly the ship again. Worked by keys, it keeps the focus. */
function returnFocusAfterPointing(): void {
    let pointing = false;
    window.addEventListener("pointerdown", () => (pointing = true));
    window.addEventListener("keydown", () => (pointing = false));
    const refocus = (): void => {
        if (pointing) canvas.focus();
    };
    window.addEventListener("change", refocus);
    element("timeline", HTMLInputElement).addEventListener("pointerup", refocus);
    element("map-dialog", HTMLDialogElement).addEventListener("close", refocus);
    for (const button of document.querySelectorAll("header button, #dismiss"))
        button.addEventListener("click", refocus);
}

function run(cockpit: Cockpit, map: MapDialog): void {
    const timeline = new Timeline(cockpit);
    const summary = element("summary", HTMLElement);
    const fly = (seconds: number): void => {
        const density = fitToScreen(canvas);
        cockpit.resize(canvas.width, canvas.height, density);
        pollGamepad(cockpit);
        cockpit.update(seconds);
        if (cockpit.takeSaveRequest()) save(cockpit);
        const picture = cockpit.draw();
        if (picture !== null) paint(canvas, picture);
        const status = cockpit.status();
        timeline.show(status, cockpit.timelineBox(), density);
        if (summary.textContent !== status.summary) summary.textContent = status.summary;
    };
    let last = performance.now();
    const frame = (now: number): void => {
        if (map.showing) map.work();
        else fly((now - last) / 1000);
        last = now;
        requestAnimationFrame(frame);
    };
    frame(last);
    performance.mark("flying");
}

attempt(async () => {
    const wasm = await load({ Inflater });
    const cockpit = new wasm.Cockpit();
    const pickers = new Pickers(wasm, cockpit);
    const map = new MapDialog(wasm, (scenario) => {
        pickers.openOwn(scenario, "the map");
        forgetLink();
    });
    pickers.open(firstScenario);

    forwardInput(cockpit, canvas);
    acceptFiles(pickers);
    onClick("save", () => {
        save(cockpit);
    });
    onClick("share", () => share(cockpit));
    onClick("show-map", () => {
        const { game, pilot, cone } = cockpit.opened();
        map.show({ game, pilot: pilot === "manual" ? "classic" : pilot, cone });
    });
    onClick("dismiss", () => {
        say("");
    });
    returnFocusAfterPointing();
    window.addEventListener("hashchange", () => {
        attempt(() => openLink(cockpit, pickers));
    });
    try {
        await openLink(cockpit, pickers);
    } finally {
        window.dockit = { wasm, cockpit };
        run(cockpit, map);
    }
});
