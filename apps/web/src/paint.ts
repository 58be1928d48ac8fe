/** Paints a draw list on a canvas. src/canvas/draw_list.hpp describes the list. */
import type { Picture } from "dockit-wasm";

const wordsPerShape = 5;
const stroke = 0;
const fill = 1;

function cssColour(word: number): string {
    const bytes = [word & 255, (word >>> 8) & 255, (word >>> 16) & 255, (word >>> 24) / 255];
    return `rgba(${bytes.join()})`;
}

function trace(context: CanvasRenderingContext2D, points: Float32Array, first: number, count: number): void {
    context.beginPath();
    let penDown = false;
    for (let i = 2 * first; i < 2 * (first + count); i += 2) {
        const lifted = Number.isNaN(points[i]);
        if (!lifted && penDown) context.lineTo(points[i], points[i + 1]);
        if (!lifted && !penDown) context.moveTo(points[i], points[i + 1]);
        penDown = !lifted;
    }
}

export function paint(canvas: HTMLCanvasElement, { shapes, points }: Picture, scale = 1): void {
    const context = canvas.getContext("2d", { alpha: false });
    if (context === null) throw new Error("This browser cannot draw on a canvas.");
    const floats = new Float32Array(shapes.buffer, shapes.byteOffset, shapes.length);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.lineCap = context.lineJoin = "round";
    context.save();
    for (let i = 0; i < shapes.length; i += wordsPerShape) {
        const count = shapes[i + 4];
        trace(context, points, shapes[i + 3], count);
        if (shapes[i] === stroke) {
            context.strokeStyle = cssColour(shapes[i + 1]);
            context.lineWidth = floats[i + 2];
            context.stroke();
        } else if (shapes[i] === fill) {
            context.fillStyle = cssColour(shapes[i + 1]);
            context.fill();
        } else {
            context.restore();
            context.save();
            if (count > 0) context.clip();
        }
    }
    context.restore();
}

/** Gives the canvas one pixel for each of the screen's, and returns how many there are in a CSS pixel. */
export function fitToScreen(canvas: HTMLCanvasElement): number {
    const density = window.devicePixelRatio;
    const width = Math.max(1, Math.round(canvas.clientWidth * density));
    const height = Math.max(1, Math.round(canvas.clientHeight * density));
    // Setting either of these wipes the canvas, even to the value that it has.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return density;
}
