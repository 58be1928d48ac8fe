/** The C++ in ../wasm. A function that is given bad input throws an Error whose message is fit to show. */
declare module "dockit-wasm" {
    export interface Choice {
        name: string;
        summary: string;
    }

    /** Values of the docking computer's constants, by name. */
    export type Tuning = Record<string, number>;

    export interface Constant {
        name: string;
        low: number;
        high: number;
        step: number;
        meaning: string;
    }

    export interface Preset extends Choice {
        tuning: Tuning;
    }

    export interface Stop {
        name: string;
        title: string;
        text: string;
    }

    /** Each one that is given replaces the flight's own. A constant that `tuning` leaves out is the game's own. */
    export interface Settings {
        game?: string;
        pilot?: string;
        tuning?: Tuning;
    }

    export interface Flight extends Required<Settings> {
        /** It differs for each file, link and start from the map that has been opened. */
        id: string;
        /** A file's name, "the link", "the map" or "the tour". It is empty for a built-in scenario. */
        origin: string;
        name: string;
        /** Whether the docking computer's constants steer the player's ship. */
        steered: boolean;
        /** The name of the tour's stop, or empty. */
        stop: string;
    }

    export interface Viewpoint {
        view: string;
        inspector: boolean;
        framing: string;
        magnification: number;
        bearing: number;
        elevation: number;
        ship: number;
    }

    export interface Status {
        /** Ticks flown. */
        position: number;
        length: number;
        paused: boolean;
        over: boolean;
        help: boolean;
        canUndo: boolean;
        /** Such as "after tick 640". */
        clock: string;
        summary: string;
        advice: string;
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
        /** With the changes that the user has made so far. */
        openBuiltIn(name: string): void;
        /** For a memory dump, gives a note of the game that it was read as and of what was left out. */
        openFile(bytes: string | Uint8Array, name: string): string;
        openLink(scenario: Uint8Array): void;
        /** That flight of the map, or else a start at the place, with the present game, pilot and tuning. */
        openFromMap(place: Place, approach: number | undefined): void;
        /** Changes in a row by one `slider` are one step of undo. */
        change(settings: Settings & { slider?: string }): void;
        /** Keeps the flight on screen, or during the tour the one from before it. */
        remember(as: string): void;
        /** With its keys, its moment and its view. */
        recall(as: string): void;
        /** From its start, with its changes. */
        reopen(as: string): void;
        undo(): void;
        tourTo(stop: string): void;
        /** Goes back to the flight from before the tour. Says whether there was a tour to leave. */
        leaveTour(): boolean;
        flight(): Flight;

        resize(width: number, height: number, density: number): void;
        /** What is left out takes its default. */
        show(viewpoint: Partial<Viewpoint>): void;
        viewpoint(): Viewpoint;
        seek(position: number): void;
        key(name: string, position: string, down: boolean): boolean;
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
        status(): Status;
    }

    export interface Place {
        angle: number;
        distance: number;
    }

    export interface CrashMap {
        /** Takes the next of what `flyApproaches` gives. */
        add(rows: Uint8Array): void;
        flights(): number;
        /** A row of the table under the map, for its first flights. */
        figures(flights: number): string[];
        draw(width: number, height: number): Picture;
        placeAt(x: number, y: number): Place | null;
        /** The number of the nearest flight that crashed, if the map shows crashes there. */
        crashAt(place: Place): number | undefined;
        delete(): void;
    }

    export interface Wasm {
        scenarios(): Choice[];
        games(): Choice[];
        pilots(): Choice[];
        tour(): Stop[];
        constants(): Constant[];
        presets(): Preset[];
        ownValues(game: string): Tuning;
        inWords(constant: string, value: number): string;
        flyApproaches(settings: Settings, first: number, count: number): Uint8Array;
        /** Scenarios in, and a line of JSON out for each one's result. */
        fly(scenarios: string): string;
        Cockpit: new (builtIn: string, touch: boolean) => Cockpit;
        CrashMap: new (settings: Settings) => CrashMap;
    }

    export default function load(imports: { Inflater: unknown }): Promise<Wasm>;
}
