/** One zlib stream, for ../wasm/inflate.cpp. */
import { type Z_FlushMode, zlibInflate, zlibInflateInit2, zlibInflateReset, ZStream } from "pako";

export class Inflater {
    private readonly stream = new ZStream();

    constructor(windowBits: number) {
        zlibInflateInit2(this.stream, windowBits);
    }

    inflate(input: Uint8Array, output: Uint8Array, flush: Z_FlushMode): Record<"status" | "read" | "written", number> {
        Object.assign(this.stream, { input, next_in: 0, avail_in: input.length });
        Object.assign(this.stream, { output, next_out: 0, avail_out: output.length });
        const status = zlibInflate(this.stream, flush);
        return { status, read: this.stream.next_in, written: this.stream.next_out };
    }

    reset(): number {
        return zlibInflateReset(this.stream);
    }
}
