/** A flight in a link's fragment: #v=1&view=outside&why=1&tick=120&flight=..., the last being a deflated scenario. */
import { readAll } from "./files";

const version = "1";

export interface Shared {
    scenario: Uint8Array;
    view: string;
    inspector: boolean;
    /** Where it opens, paused. Without one it plays from the start. */
    tick?: number;
}

export async function toFragment({ scenario, view, inspector, tick }: Shared): Promise<string> {
    const packed = await readAll(
        new Blob([scenario]).stream().pipeThrough<Uint8Array>(new CompressionStream("deflate")),
        "the flight",
    );
    const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
    const fields = new URLSearchParams({ v: version, view });
    if (inspector) fields.set("why", "1");
    if (tick !== undefined) fields.set("tick", String(tick));
    fields.set("flight", base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    return `#${fields.toString()}`;
}

export async function fromFragment(fragment: string): Promise<Shared> {
    const fields = new URLSearchParams(fragment.slice(1));
    const [given, flight, tick] = [fields.get("v"), fields.get("flight"), fields.get("tick")];
    if (given === null) throw new Error("the link: it is not a link to a flight");
    if (given !== version) throw new Error(`the link: its format is version ${given}, and this page reads ${version}`);
    if (flight === null || !/^[\w-]+$/.test(flight) || flight.length % 4 === 1) {
        throw new Error("the link: it is damaged or cut off");
    }
    if (tick !== null && !/^\d{1,8}$/.test(tick)) throw new Error(`the link: "${tick}" is not a tick`);
    const packed = Uint8Array.from(atob(flight.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    return {
        scenario: await readAll(
            new Blob([packed]).stream().pipeThrough<Uint8Array>(new DecompressionStream("deflate")),
            "the link",
        ),
        view: fields.get("view") ?? "front",
        inspector: fields.get("why") === "1",
        tick: tick === null ? undefined : Number(tick),
    };
}
