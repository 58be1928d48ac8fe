/** Forwards keys, pointers and gamepads to the cockpit, which decides what they mean. */
import type { Cockpit } from "dockit-wasm";

const pixelsPerNotch = 100;
const linesPerNotch = 3;

/** Whether the control that has the focus has its own use for this key. */
function belongsToPage(event: KeyboardEvent): boolean {
    const { target, key } = event;
    if (document.querySelector("dialog[open]") !== null || target instanceof HTMLSelectElement) return true;
    if (target instanceof HTMLInputElement) return target.type !== "range" || key.length > 1;
    return target instanceof HTMLButtonElement && key === " ";
}

function forwardKeys(cockpit: Cockpit): void {
    // A key's character can change while it is down, as Shift comes and goes.
    const namesByCode = new Map<string, string>();
    window.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || belongsToPage(event)) return;
        const name = namesByCode.get(event.code) ?? (event.key === " " ? "space" : event.key.replace(/^Arrow/, ""));
        namesByCode.set(event.code, name);
        if (cockpit.key(name, true)) event.preventDefault();
    });
    window.addEventListener("keyup", (event) => {
        cockpit.key(namesByCode.get(event.code) ?? "", false);
        namesByCode.delete(event.code);
    });
    window.addEventListener("blur", () => {
        namesByCode.clear();
        cockpit.releaseAll();
    });
}

function forwardPointers(cockpit: Cockpit, canvas: HTMLCanvasElement): void {
    const place = (event: PointerEvent): [number, number] => [
        event.offsetX * window.devicePixelRatio,
        event.offsetY * window.devicePixelRatio,
    ];
    canvas.addEventListener("pointerdown", (event) => {
        canvas.setPointerCapture(event.pointerId);
        cockpit.pointerDown(event.pointerId, ...place(event));
    });
    canvas.addEventListener("pointermove", (event) => {
        cockpit.pointerMove(event.pointerId, ...place(event));
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
        canvas.addEventListener(type, (event) => {
            cockpit.pointerUp(event.pointerId);
        });
    }
    const scroll = (event: WheelEvent): void => {
        event.preventDefault();
        cockpit.scroll(
            -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? pixelsPerNotch : linesPerNotch),
        );
    };
    canvas.addEventListener("wheel", scroll, { passive: false });
    // A long press on a steering button is not a call for a menu.
    canvas.addEventListener("contextmenu", (event) => {
        event.preventDefault();
    });
}

export function forwardInput(cockpit: Cockpit, canvas: HTMLCanvasElement): void {
    forwardKeys(cockpit);
    forwardPointers(cockpit, canvas);
}

/** Gamepads send no events, so call this on every frame. Some browsers offer them only to secure pages. */
export function pollGamepad(cockpit: Cockpit): void {
    const pad = "getGamepads" in navigator ? navigator.getGamepads().find((found) => found !== null) : undefined;
    const buttons = pad?.buttons.reduce((bits, button, i) => bits | (Number(button.pressed) << i), 0) ?? 0;
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
    cockpit.gamepad(buttons >>> 0, leftX, leftY, rightX, rightY);
}
