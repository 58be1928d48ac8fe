/** A slider for each of the docking computer's constants, and buttons for the presets. The library lists both. */
import type { Constant, Preset, Tuning, Wasm } from "dockit-wasm";

import type { Flights } from "./flights";
import { create, element, setText } from "./page";

function tune(flights: Flights, tuning: Tuning, slider?: string): void {
    flights.act((cockpit) => {
        cockpit.change({ tuning, slider });
    });
}

function presetButton(wasm: Wasm, flights: Flights, { name, summary, tuning }: Preset): HTMLElement {
    const button = create("button", { title: summary }, name);
    button.addEventListener("click", () => {
        tune(flights, tuning);
    });
    flights.watch((flight) => {
        const values = (changed: Tuning): string => JSON.stringify({ ...wasm.ownValues(flight.game), ...changed });
        const inUse = values(tuning) === values(flight.tuning);
        button.setAttribute("aria-pressed", String(inUse));
        if (inUse) setText("preset-summary", summary);
    });
    return button;
}

function slider(wasm: Wasm, flights: Flights, { name, low, high, step, meaning }: Constant): HTMLElement {
    const id = `constant-${name}`;
    const input = create("input", { id, type: "range", min: String(low), max: String(high), step: String(step) });
    const reading = create("span", {});
    const note = create("small", { id: `${id}-meaning` });
    const row = create("div", {}, create("label", { htmlFor: id }, name), reading, input, note);
    const inWords = (value: number): string => {
        const words = wasm.inWords(name, value);
        return parseFloat(words) === value ? words : `${String(value)} (${words})`;
    };
    const read = (): void => {
        reading.textContent = inWords(input.valueAsNumber);
        input.setAttribute("aria-valuetext", reading.textContent);
    };
    input.setAttribute("aria-describedby", note.id);
    input.addEventListener("input", read);
    input.addEventListener("change", () => {
        tune(flights, { ...flights.current.tuning, [name]: input.valueAsNumber }, name);
    });
    flights.watch(({ game, tuning }) => {
        const own = wasm.ownValues(game)[name];
        const changed = name in tuning;
        input.valueAsNumber = changed ? tuning[name] : own;
        note.textContent = changed ? `${meaning}. Untouched: ${inWords(own)}` : meaning;
        row.classList.toggle("changed", changed);
        read();
    });
    return row;
}

export function addSliders(wasm: Wasm, flights: Flights): void {
    flights.watch(({ tuning, steered }) => {
        element("show-tuning", HTMLElement).classList.toggle("changed", Object.keys(tuning).length > 0);
        element("unsteered", HTMLElement).hidden = steered;
        // A preset that is in use then puts its own words here.
        setText("preset-summary", "Your own tuning");
    });
    const presets = [{ name: "Reset", summary: "The game's own constants", tuning: {} }, ...wasm.presets()];
    element("presets", HTMLElement).append(...presets.map((preset) => presetButton(wasm, flights, preset)));
    element("sliders", HTMLElement).append(...wasm.constants().map((constant) => slider(wasm, flights, constant)));
}
