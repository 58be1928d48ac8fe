/** Forwards pointers and gamepads to the cockpit, which decides what they mean. */
import type { Cockpit } from "dockit-wasm";

const pixelsPerNotch = 100;
const linesPerNotch = 3;

export function forwardPointers(cockpit: Cockpit, canvas: HTMLCanvasElement): void {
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

/** A browser may offer gamepads only to secure pages, and throws if the site's policy forbids them. */
function standardGamepad(): Gamepad | null | undefined {
    try {
        return navigator.getGamepads().find((pad) => pad?.mapping === "standard");
    } catch {
        return undefined;
    }
}

/** Gamepads send no events, so call this on every frame. */
export function pollGamepad(cockpit: Cockpit): void {
    const pad = standardGamepad();
    const buttons = pad?.buttons.reduce((bits, button, i) => bits | (Number(button.pressed) << i), 0) ?? 0;
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
    cockpit.gamepad(buttons >>> 0, leftX, leftY, rightX, rightY);
}
