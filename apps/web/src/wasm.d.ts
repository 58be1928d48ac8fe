/** The C++ in ../wasm. A function that is given bad input throws an Error whose message is fit to show. */
declare module "dockit-wasm" {
    export interface Choice {
        name: string;
        summary: string;
    }

    /** Each one that is given replaces the scenario's own. */
    export interface Settings {
        game?: string;
        pilot?: string;
        cone?: number;
    }

    export interface Opened extends Settings {
        name: string;
        game: string;
        pilot: string;
        /** The game's, which applies if there is no `cone`. */
        ownCone: number;
    }

    export interface Status {
        position: number;
        length: number;
        paused: boolean;
        view: string;
        inspector: boolean;
        summary: string;
    }

    /** A draw list where it lies in the module's memory. It lasts until the next call into the module. */
    export interface Picture {
        shapes: Uint32Array;
        points: Float32Array;
    }

    export interface Box {
        x: number;
        y: number;
        width: number;
        height: number;
    }

    /** See src/cockpit/cockpit.hpp. Places are in the canvas's own pixels. */
    export interface Cockpit {
        openBuiltIn(name: string, settings: Settings): void;
        openText(text: string | Uint8Array, file: string, settings: Settings): void;
        resize(width: number, height: number, density: number): void;
        show(view: string, inspector: boolean): void;
        seek(position: number): void;
        key(name: string, down: boolean): boolean;
        gamepad(buttons: number, leftX: number, leftY: number, rightX: number, rightY: number): void;
        pointerDown(id: number, x: number, y: number): void;
        pointerMove(id: number, x: number, y: number): void;
        pointerUp(id: number): void;
        scroll(notches: number): void;
        releaseAll(): void;
        update(seconds: number): void;
        /** Null if nothing has changed since the last call. */
        draw(): Picture | null;
        takeSaveRequest(): boolean;
        /** The flight so far, as a scenario. */
        save(pretty: boolean): string;
        timelineBox(): Box;
        /** The button that does what this key does, if it is showing. */
        buttonBox(key: string): Box | null;
        opened(): Opened;
        status(): Status;
    }

    export interface Place {
        angle: number;
        distance: number;
    }

    export interface CrashMap {
        fly(count: number): void;
        flights(): number;
        crashes(): number;
        draw(width: number, height: number): Picture;
        placeAt(x: number, y: number): Place | null;
        /** A scenario that starts there. */
        approach(angle: number, distance: number, preferCrash: boolean): string;
        delete(): void;
    }

    export interface Wasm {
        scenarios(): Choice[];
        games(): Choice[];
        /** Scenarios in, and a line of JSON out for each one's result. */
        fly(scenarios: string): string;
        Cockpit: new () => Cockpit;
        CrashMap: new (settings: Settings) => CrashMap;
    }

    export default function load(imports: { Inflater: unknown }): Promise<Wasm>;
}
