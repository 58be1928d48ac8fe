/** The lists that pick the scenario, the game and the pilot. */
import type { Choice, Cockpit, Wasm } from "dockit-wasm";

import type { Flights } from "./flights";
import { create, element } from "./page";

export function addPickers(wasm: Wasm, flights: Flights): void {
    const picker = (
        id: string,
        choices: Choice[],
        pick: (cockpit: Cockpit, name: string) => void,
    ): HTMLSelectElement => {
        const list = element(id, HTMLSelectElement);
        list.append(...choices.map(({ name, summary }) => create("option", { title: summary }, name)));
        list.addEventListener("change", () => {
            flights.act((cockpit) => {
                pick(cockpit, list.value);
            });
        });
        return list;
    };
    const scenarios = picker("scenario", wasm.scenarios(), (cockpit, name) => {
        if (name === "") cockpit.reopen("own");
        else cockpit.openBuiltIn(name);
    });
    const games = picker("game", wasm.games(), (cockpit, game) => {
        cockpit.change({ game });
    });
    const pilots = picker("pilot", wasm.pilots(), (cockpit, pilot) => {
        cockpit.change({ pilot });
    });
    // It stands for the latest file, link or start from the map, as the user left it.
    const own = create("option", { value: "" });
    // A start that only the tour has. It is listed just while it is on screen.
    const toured = create("option", {}, "the tour");
    flights.watch(({ origin, name, game, pilot }) => {
        toured.remove();
        if (origin === toured.text) {
            scenarios.add(toured);
        } else if (origin !== "") {
            flights.cockpit.remember("own");
            own.text = ["", origin].includes(name) ? origin : `${origin}: ${name}`;
            scenarios.add(own);
        }
        scenarios.value = origin === toured.text ? origin : origin === "" ? name : "";
        [games.value, pilots.value] = [game, pilot];
    });
}
