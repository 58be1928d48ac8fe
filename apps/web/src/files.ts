/** Opening a file that was picked or dropped, and saving one. The library's reader makes sense of the bytes. */
import type { Cockpit } from "dockit-wasm";

import type { Flights } from "./flights";
import { attempt, element, onClick, say } from "./page";

const mostMegabytes = 64;

/** `name` is for the message. */
export function refuseIfLarge(bytes: number, name: string): void {
    if (bytes > mostMegabytes * 2 ** 20) {
        throw new Error(`${name}: it holds over ${String(mostMegabytes)} MB, which is the page's limit`);
    }
}

export function acceptFiles(flights: Flights): void {
    const open = (files: File[]): void => {
        if (files.length === 0) return;
        attempt(async () => {
            if (files.length > 1) throw new Error("Drop one file at a time.");
            const [file] = files;
            refuseIfLarge(file.size, file.name);
            const bytes = await file.arrayBuffer().catch(() => {
                throw new Error(`${file.name}: it cannot be read`);
            });
            flights.act((cockpit) => {
                say(cockpit.openFile(new Uint8Array(bytes), file.name));
            });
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

export function save(cockpit: Cockpit): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([cockpit.save(true)], { type: "application/json" }));
    link.download = "flight.json";
    link.click();
    URL.revokeObjectURL(link.href);
    say("Saved. To replay it: dockit fly flight.json");
}
