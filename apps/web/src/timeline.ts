/** The timeline is a real slider, laid unseen over the strip that the cockpit draws. */
import type { Box, Cockpit, Status } from "dockit-wasm";

import { element } from "./page";

export class Timeline {
    private readonly slider = element("timeline", HTMLInputElement);

    constructor(cockpit: Cockpit) {
        this.slider.addEventListener("input", () => {
            cockpit.seek(this.slider.valueAsNumber);
        });
    }

    show({ position, length, clock }: Status, box: Box, density: number): void {
        this.slider.max = String(length);
        this.slider.valueAsNumber = position;
        this.slider.setAttribute("aria-valuetext", clock);
        const css = (pixels: number): string => `${String(pixels / density)}px`;
        Object.assign(this.slider.style, {
            left: css(box.x),
            top: css(box.y),
            width: css(box.width),
            height: css(box.height),
        });
    }
}
