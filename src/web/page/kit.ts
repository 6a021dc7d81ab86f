// Unpacks what the page carries in its inert script elements.
import type { Bytes } from "./files";

/** All that a worker needs. */
export interface Kit {
    module: WebAssembly.Module;
    script: string;
    share: Bytes;
    museum: Bytes | null;
}

export function carriedText(id: string): string {
    return document.getElementById(id)?.textContent ?? "";
}

function carriedBytes(id: string): Bytes {
    const text = atob(carriedText(id));
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
}

export function carriedGzip(id: string): Response {
    return new Response(new Blob([carriedBytes(id)]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export async function openKit(): Promise<Kit> {
    const module = carriedGzip("program")
        .arrayBuffer()
        .then((bytes) => WebAssembly.compile(bytes));
    return {
        script: URL.createObjectURL(new Blob([carriedText("worker")], { type: "text/javascript" })),
        share: carriedBytes("share"),
        museum: carriedText("museum") ? carriedBytes("museum") : null,
        module: await module,
    };
}

export function tellFailureToStart(error: unknown): void {
    const line = document.getElementById("loading");
    line?.replaceChildren(
        `Orrery cannot start here. It needs Edge, Chrome or Firefox of 2023 or later. (${String(error)})`,
    );
    line?.removeAttribute("hidden");
}
