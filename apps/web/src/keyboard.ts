/** Shares the keyboard between the cockpit and the page's own controls. */
import type { Cockpit } from "dockit-wasm";

import { element } from "./page";

const punctuation: Partial<Record<string, string>> = {
    Comma: ",",
    Period: ".",
    Slash: "/",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
};

/** The key's name as the cockpit spells it, and the name of the key in the same position on a US keyboard. */
function namesOf({ key, code }: KeyboardEvent): [name: string, position: string] {
    return [key === " " ? "space" : key.replace(/^Arrow/, ""), punctuation[code] ?? code.replace(/^(Key|Digit)/, "")];
}

/** Option and AltGr type other characters. Alt with a plain letter, a digit or an arrow is the browser's. */
function isShortcut(event: KeyboardEvent): boolean {
    if (event.getModifierState("AltGraph")) return false;
    return event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Dead" && /^\w+$/.test(event.key));
}

/**
 * Whether the control that has the focus has its own use for the key. One that was clicked gives the flying keys back,
 * and a list never takes letters, with which it would pick another flight.
 */
function belongsToPage({ target, key }: KeyboardEvent, clicked: boolean): boolean {
    if (key === "Escape") return false;
    if (target instanceof HTMLInputElement && target.type === "number") return true;
    const isTuning = target instanceof HTMLElement && target.matches("#sliders input");
    if (clicked && !isTuning) return false;
    if (target instanceof HTMLSelectElement) return key.length > 1 || key === " ";
    if (target instanceof HTMLInputElement && target.type === "range") return key.length > 1;
    if (target instanceof HTMLAnchorElement) return key === "Enter";
    return target instanceof HTMLElement && target.matches("button, input") && (key === " " || key === "Enter");
}

/** Escape goes to `onEscape` first, which says whether it closed anything. */
export function forwardKeys(cockpit: Cockpit, onEscape: () => boolean): void {
    let clicked = false;
    window.addEventListener("pointerdown", () => (clicked = true));
    // A key's character can change while it is down, as Shift comes and goes.
    const namesByCode = new Map<string, [string, string]>();
    window.addEventListener("keydown", (event) => {
        if (event.key === "Tab") clicked = false;
        if (isShortcut(event) || belongsToPage(event, clicked) || (event.key === "Escape" && onEscape())) return;
        const names = namesByCode.get(event.code) ?? namesOf(event);
        namesByCode.set(event.code, names);
        const used = cockpit.key(...names, true);
        if (used || (event.target instanceof HTMLSelectElement && event.key.length === 1)) event.preventDefault();
        if (used && clicked) element("cockpit", HTMLElement).focus();
    });
    window.addEventListener("keyup", (event) => {
        const names = namesByCode.get(event.code);
        if (names !== undefined) cockpit.key(...names, false);
        namesByCode.delete(event.code);
    });
    window.addEventListener("blur", () => {
        namesByCode.clear();
        cockpit.releaseAll();
    });
}
