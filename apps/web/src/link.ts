/** A flight in a link's fragment: #v=1&view=outside&why=1&tick=120&flight=..., the last being a deflated scenario. */
import type { Viewpoint } from "dockit-wasm";
import { deflate, Inflate } from "pako";

import { refuseIfLarge } from "./files";

const version = "1";
const cameraNumbers = ["magnification", "bearing", "elevation", "ship"] as const;

export interface Shared {
    scenario: Uint8Array;
    viewpoint: Partial<Viewpoint>;
    /** It opens paused after this many ticks. Without that it plays from the start. */
    position?: number;
}

export function toFragment(scenario: string, viewpoint: Viewpoint, position?: number): string {
    const fields = new URLSearchParams({ v: version, view: viewpoint.view });
    if (viewpoint.inspector) fields.set("why", "1");
    if (viewpoint.view === "outside") {
        fields.set("zoom", viewpoint.framing);
        for (const name of cameraNumbers) fields.set(name, String(Number(viewpoint[name].toPrecision(4))));
    }
    if (position !== undefined) fields.set("tick", String(position));
    const base64 = btoa(Array.from(deflate(scenario), (byte) => String.fromCharCode(byte)).join(""));
    fields.set("flight", base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    return `#${fields.toString()}`;
}

function unpacked(flight: string): Uint8Array {
    const damaged = new Error("the link: it is damaged or cut off");
    if (!/^[\w-]+$/.test(flight) || flight.length % 4 === 1) throw damaged;
    const stream = new Inflate();
    const keep = stream.onData.bind(stream);
    let size = 0;
    stream.onData = (chunk): void => {
        refuseIfLarge((size += chunk.length), "the link");
        keep(chunk);
    };
    const packed = Uint8Array.from(atob(flight.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    if (!stream.push(packed, true)) throw damaged;
    return stream.result;
}

export function fromFragment(fields: URLSearchParams): Shared {
    const given = fields.get("v");
    if (given === null) throw new Error("the link: it is not a link to a flight");
    if (given !== version) throw new Error(`the link: its format is version ${given}, and this page reads ${version}`);
    const number = (name: string, form: RegExp): number | undefined => {
        const text = fields.get(name);
        if (text !== null && !form.test(text)) throw new Error(`the link: its ${name} cannot be "${text}"`);
        return text === null ? undefined : Number(text);
    };
    const viewpoint: Partial<Viewpoint> = {
        view: fields.get("view") ?? undefined,
        framing: fields.get("zoom") ?? undefined,
        inspector: fields.get("why") === "1",
    };
    for (const name of cameraNumbers) viewpoint[name] = number(name, /^-?\d{1,9}(\.\d+)?(e-\d+)?$/);
    return { scenario: unpacked(fields.get("flight") ?? ""), viewpoint, position: number("tick", /^\d{1,8}$/) };
}
