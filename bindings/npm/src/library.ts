// The C library in WebAssembly, and its memory.
import type { Functions } from "./generated/tables.js";
import { base64 } from "./generated/wasm.js";

interface Exports extends Functions {
    memory: WebAssembly.Memory;
    malloc: (size: number) => number;
    free: (address: number) => void;
    _initialize: () => void;
}

let loading: Promise<void> | undefined;
let loaded: Exports | undefined;

/** The library's memory. Both are replaced when it grows, which any allocation may make it do. */
export let bytes: Uint8Array;
export let view: DataView;

export function library(): Exports {
    if (!loaded) throw new Error("dockit is not loaded: call `await init()` first");
    return loaded;
}

function viewMemory(): void {
    bytes = new Uint8Array(library().memory.buffer);
    view = new DataView(bytes.buffer);
}

/** All that the C++ runtime asks of a system. The environment is empty. */
const system = {
    environ_sizes_get: (count: number, size: number): number => {
        for (const address of [count, size]) view.setInt32(address, 0);
        return 0;
    },
    environ_get: (): number => 0,
    proc_exit: (): never => {
        throw new Error("a fault in dockit stopped it");
    },
};

async function load(): Promise<void> {
    const text = atob(base64);
    const code = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    const imports = { env: { emscripten_notify_memory_growth: viewMemory }, wasi_snapshot_preview1: system };
    const { instance } = await WebAssembly.instantiate(code, imports);
    loaded = instance.exports as unknown as Exports;
    viewMemory();
    loaded._initialize();
}

/** Loads the library. Await it once before using anything else. */
export function init(): Promise<void> {
    return (loading ??= load());
}

/** The text that starts at an address and ends at a zero. */
export function textAt(address: number): string {
    return new TextDecoder().decode(bytes.subarray(address, bytes.indexOf(0, address)));
}

/** The names from index 0 to the first that is null. */
export function namesFrom(nameAt: (index: number) => number): string[] {
    const names: string[] = [];
    for (let address; (address = nameAt(names.length)); ) names.push(textAt(address));
    return names;
}

/** The memory of one call. */
export class Scratch {
    readonly #blocks: number[] = [];

    static run<Result>(work: (scratch: Scratch, c: Functions) => Result): Result {
        const scratch = new Scratch();
        try {
            return work(scratch, library());
        } finally {
            for (const block of scratch.#blocks) library().free(block);
        }
    }

    zeros(size: number): number {
        const address = size < 2 ** 30 ? library().malloc(size) : 0;
        if (address === 0) throw new RangeError("dockit is out of memory");
        this.#blocks.push(address);
        bytes.fill(0, address, address + size);
        return address;
    }

    /** A copy, followed by a zero. */
    copy(data: Uint8Array): number {
        const address = this.zeros(data.length + 1);
        bytes.set(data, address);
        return address;
    }

    /** A C string, or a null pointer. */
    text(text: string | null | undefined): number {
        return text === undefined || text === null ? 0 : this.copy(new TextEncoder().encode(text));
    }
}
