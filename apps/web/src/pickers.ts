/** The controls that pick the scenario, the game, the pilot and the cone. */
import type { Cockpit, Settings, Wasm } from "dockit-wasm";

import { attempt, element, say } from "./page";

interface OwnScenario {
    text: string | Uint8Array;
    file: string;
}

export class Pickers {
    private readonly scenario = element("scenario", HTMLSelectElement);
    private readonly game = element("game", HTMLSelectElement);
    private readonly pilot = element("pilot", HTMLSelectElement);
    private readonly cone = element("cone", HTMLInputElement);
    /** It stands in the list for the latest file, link or place on the map. */
    private readonly ownOption = new Option("", "");
    private own: OwnScenario = { text: "", file: "" };
    private builtIn = "";
    private settings: Settings = {};

    constructor(
        wasm: Wasm,
        private readonly cockpit: Cockpit,
    ) {
        for (const { name, summary } of wasm.scenarios())
            this.scenario.add(Object.assign(new Option(name), { title: summary }));
        for (const { name, summary } of wasm.games())
            this.game.add(Object.assign(new Option(name), { title: summary }));
        this.onChange(this.scenario, () => ({}));
        this.onChange(this.game, () => ({ game: this.game.value }));
        this.onChange(this.pilot, () => ({ pilot: this.pilot.value }));
        this.onChange(this.cone, () => {
            if (this.cone.validity.badInput) throw new Error("The cone must be a number of degrees.");
            return { cone: this.cone.value === "" ? undefined : this.cone.valueAsNumber };
        });
    }

    /** `builtIn` is empty for the user's own scenario. If it throws, nothing has changed. */
    open(builtIn: string, settings: Settings = {}, own = this.own): void {
        try {
            if (builtIn === "") this.cockpit.openText(own.text, own.file, settings);
            else this.cockpit.openBuiltIn(builtIn, settings);
            [this.builtIn, this.settings, this.own] = [builtIn, settings, own];
            say("");
        } finally {
            this.showOpened();
        }
    }

    openOwn(text: string | Uint8Array, file: string): void {
        this.open("", {}, { text, file });
    }

    private onChange(control: HTMLElement, changes: () => Settings): void {
        control.addEventListener("change", () => {
            attempt(() => {
                this.open(this.scenario.value, { ...this.settings, ...changes() });
                forgetLink();
            });
        });
    }

    private showOpened(): void {
        const opened = this.cockpit.opened();
        if (this.builtIn === "" && this.own.file !== "") {
            this.ownOption.text = opened.name || this.own.file;
            this.scenario.add(this.ownOption);
        }
        this.scenario.value = this.builtIn;
        this.game.value = opened.game;
        this.pilot.value = opened.pilot;
        this.cone.value = opened.cone?.toString() ?? "";
        this.cone.placeholder = opened.ownCone.toFixed(1);
    }
}

/** Takes a link's flight out of the address, once the page has moved on to another. */
export function forgetLink(): void {
    if (location.hash !== "") history.replaceState(null, "", location.href.split("#")[0]);
}
