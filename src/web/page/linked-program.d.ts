// What emscripten's linker writes, as far as the page uses it.
declare module "linked-program" {
    export interface FileSystem {
        filesystems: { WORKERFS: unknown };
        analyzePath(path: string): { exists: boolean };
        isDir(mode: number): boolean;
        mkdirTree(path: string): void;
        mount(type: unknown, options: { blobs: { name: string; data: Blob }[] }, path: string): void;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        readdir(path: string): string[];
        rename(from: string, to: string): void;
        rmdir(path: string): void;
        stat(path: string): { mode: number };
        unlink(path: string): void;
        unmount(path: string): void;
        writeFile(path: string, bytes: Uint8Array | string): void;
    }

    export interface Linked {
        FS: FileSystem;
        ENV: Record<string, string>;
        HEAPU8: Uint8Array<ArrayBuffer>;
        ccall(name: string, result: "number", types: string[], values: unknown[]): number;
        UTF8ToString(pointer: number): string;
        _free(pointer: number): void;
    }

    export default function createProgram(options: {
        instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
        preRun: ((linked: Linked) => void)[];
        print(line: string): void;
        printErr(line: string): void;
    }): Promise<Linked>;
}
