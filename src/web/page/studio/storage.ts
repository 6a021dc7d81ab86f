// The studio's work in the browser's IndexedDB. Format 1 has `files`, with bytes by path, and `bin`, with Discards.
import type { Bytes, Changes } from "../files";

const NAME = "orrery-studio";
const FORMAT = 1;

/** What one deletion or replacement took away. */
export interface Discard {
    id: string;
    time: number;
    label: string;
    files: Map<string, Bytes>;
}

export interface Stored {
    files: Map<string, Bytes>;
    bin: Discard[];
}

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error ?? new Error("the browser refused"));
    });
}

export class Storage {
    private constructor(private readonly database: IDBDatabase) {}

    static async open(): Promise<Storage> {
        const request = indexedDB.open(NAME, FORMAT);
        request.onupgradeneeded = () => {
            request.result.createObjectStore("files");
            request.result.createObjectStore("bin");
        };
        return new Storage(await settled(request));
    }

    async read(): Promise<Stored> {
        const transaction = this.database.transaction(["files", "bin"]);
        const [paths, contents, bin] = await Promise.all([
            settled(transaction.objectStore("files").getAllKeys()),
            settled(transaction.objectStore("files").getAll() as IDBRequest<Bytes[]>),
            settled(transaction.objectStore("bin").getAll() as IDBRequest<Discard[]>),
        ]);
        return { files: new Map(contents.map((bytes, index) => [paths[index] as string, bytes])), bin };
    }

    /** All or nothing. It is committed at once, so that it outlasts a tab that is closed straight after a key. */
    write(files: Changes, bin: Map<string, Discard | null>): Promise<void> {
        return new Promise((resolve, reject) => {
            const transaction = this.database.transaction(["files", "bin"], "readwrite");
            transaction.oncomplete = () => resolve();
            transaction.onabort = () => reject(transaction.error ?? new Error("the browser refused"));
            for (const [name, changes] of [
                ["files", files],
                ["bin", bin],
            ] as const) {
                for (const [key, value] of changes) {
                    if (value) transaction.objectStore(name).put(value, key);
                    else transaction.objectStore(name).delete(key);
                }
            }
            transaction.commit();
        });
    }
}
