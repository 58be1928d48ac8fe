/** Scenario files: reading one that was picked or dropped, and saving one. */

const mostMegabytes = 64;
const gzipMagic = [0x1f, 0x8b];

/** All of a stream, unless it is too large. `name` is for the message. */
export async function readAll(stream: ReadableStream<Uint8Array>, name: string): Promise<Uint8Array> {
    const reader = stream.getReader();
    const parts: Uint8Array[] = [];
    for (let size = 0; size <= mostMegabytes * 2 ** 20; size += parts[parts.length - 1].length) {
        const { done, value } = await reader.read().catch(() => {
            throw new Error(`${name}: it is damaged or cut off`);
        });
        if (done) return new Uint8Array(await new Blob(parts).arrayBuffer());
        parts.push(value);
    }
    await reader.cancel();
    throw new Error(`${name}: it holds over ${String(mostMegabytes)} MB, which is the page's limit`);
}

export async function readFile(file: File): Promise<Uint8Array> {
    const head = new Uint8Array(await file.slice(0, gzipMagic.length).arrayBuffer());
    const gzipped = gzipMagic.every((byte, i) => head[i] === byte);
    return readAll(
        gzipped ? file.stream().pipeThrough<Uint8Array>(new DecompressionStream("gzip")) : file.stream(),
        file.name,
    );
}

export function download(name: string, text: string): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();
    URL.revokeObjectURL(link.href);
}
