// One instance of the C program, with its own memory and files. src/web/exports.h lists what can be called.
import createProgram, { type FileSystem, type Linked } from "linked-program";

import type { Bytes } from "./files";

export const SHARE = "/usr/share/orrery";
export const CONTENT = "/content";
export const END_FIELD = "\x1f";

type Value = string | number | boolean;

export class Program {
    private constructor(
        private readonly linked: Linked,
        private readonly streams: { output: string[]; messages: string[] },
    ) {}

    static async start(module: WebAssembly.Module): Promise<Program> {
        const streams = { output: [] as string[], messages: [] as string[] };
        const linked = await new Promise<Linked>((resolve, reject) => {
            createProgram({
                instantiateWasm(imports, receive) {
                    WebAssembly.instantiate(module, imports).then(receive, reject);
                    return {};
                },
                preRun: [(early) => (early.ENV.ORRERY_SHARE = SHARE)],
                print: (line) => streams.output.push(line),
                printErr: (line) => streams.messages.push(line),
            }).then(resolve, reject);
        });
        return new Program(linked, streams);
    }

    get disk(): FileSystem {
        return this.linked.FS;
    }

    /** Views of it last only until the next call, which may make it grow. */
    get memory(): ArrayBuffer {
        return this.linked.HEAPU8.buffer;
    }

    /** A pointer comes back as a number too. */
    call(name: string, ...values: Value[]): number {
        return (
            this.linked.ccall(
                name,
                "number",
                values.map((value) => typeof value),
                values,
            ) >>> 0
        );
    }

    textAt(pointer: number): string {
        return this.linked.UTF8ToString(pointer);
    }

    text(name: string, ...values: Value[]): string | null {
        const pointer = this.call(name, ...values);
        const text = pointer ? this.textAt(pointer) : null;
        this.linked._free(pointer);
        return text;
    }

    records(name: string, ...values: Value[]): string[][] {
        const records = (this.text(name, ...values) ?? "").split("\x1e").slice(0, -1);
        return records.map((record) => record.split(END_FIELD));
    }

    /** The lines since the last call. */
    take(stream: "output" | "messages"): string[] {
        return this.streams[stream].splice(0);
    }

    write(path: string, bytes: Uint8Array | string): void {
        this.disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.disk.writeFile(path, bytes);
    }

    private entriesOf(path: string): string[] | null {
        if (!this.disk.isDir(this.disk.stat(path).mode)) return null;
        return this.disk.readdir(path).filter((name) => name !== "." && name !== "..");
    }

    readFolder(folder: string, inside = "", files = new Map<string, Bytes>()): Map<string, Bytes> {
        if (!this.disk.analyzePath(folder).exists) return files;
        const entries = this.entriesOf(`${folder}/${inside}`);
        if (!entries) return files.set(inside, this.disk.readFile(`${folder}/${inside}`));
        for (const name of entries) this.readFolder(folder, inside ? `${inside}/${name}` : name, files);
        return files;
    }

    /** A file or a folder, which need not exist. */
    remove(path: string): void {
        if (!this.disk.analyzePath(path).exists) return;
        const entries = this.entriesOf(path);
        for (const name of entries ?? []) this.remove(`${path}/${name}`);
        if (entries) this.disk.rmdir(path);
        else this.disk.unlink(path);
    }
}
