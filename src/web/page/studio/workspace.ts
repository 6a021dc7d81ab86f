// The museum's content folder, and the bin of all that was deleted or replaced. Every change is stored at once.
import { type Bytes, type Changes, changesBetween, type Files } from "../files";
import { type Discard, Storage, type Stored } from "./storage";

/** `origin` is whoever made the change, so that they can pass over their own. */
type Listener = (changes: Changes, origin: unknown) => void;

export function areEqual(first: Bytes | undefined, second: Bytes | null | undefined): boolean {
    return first?.length === second?.length && (first ?? []).every((byte, index) => byte === second?.[index]);
}

export class Workspace {
    files: Files = new Map();
    bin: Discard[] = [];
    private storage: Storage | null = null;
    private readonly listeners: Listener[] = [];
    private readonly otherTabs = new BroadcastChannel("orrery-studio");
    private unstoredFiles: Changes = new Map();
    private unstoredBin = new Map<string, Discard | null>();

    /** `tellTrouble` gets why the work cannot be stored, and null once it can. */
    constructor(private readonly tellTrouble: (cause: string | null) => void) {
        this.otherTabs.onmessage = () => void this.load();
        // A tab that closes during a write never hears that the write has ended.
        addEventListener("pagehide", () => this.isStored || this.otherTabs.postMessage(null));
    }

    get isStored(): boolean {
        return !this.unstoredFiles.size && !this.unstoredBin.size;
    }

    async load(): Promise<void> {
        try {
            // Work that could not be read must not be written over.
            const storage = this.storage ?? (await Storage.open());
            this.adopt(await storage.read());
            this.storage = storage;
        } catch (error) {
            this.tellTrouble(String(error));
        }
    }

    private adopt(stored: Stored): void {
        const changes = changesBetween(this.files, stored.files);
        for (const [path, bytes] of changes)
            if (this.unstoredFiles.has(path) || (bytes && areEqual(this.files.get(path), bytes))) changes.delete(path);
        if (!this.unstoredBin.size) this.bin = stored.bin.sort((first, second) => first.time - second.time);
        this.apply(changes, null);
    }

    listen(listener: Listener): void {
        this.listeners.push(listener);
    }

    private apply(changes: Changes, origin: unknown): void {
        const files = new Map(this.files);
        for (const [path, bytes] of changes) {
            if (bytes) files.set(path, bytes);
            else files.delete(path);
        }
        this.files = files;
        for (const listener of this.listeners) listener(changes, origin);
    }

    /** What fails stays waiting, and is tried again with the next change. */
    private async store(changes: Changes): Promise<void> {
        const files = (this.unstoredFiles = new Map([...this.unstoredFiles, ...changes]));
        const bin = (this.unstoredBin = new Map(this.unstoredBin));
        if (!this.storage) return;
        try {
            await this.storage.write(files, bin);
            if (files === this.unstoredFiles)
                [this.unstoredFiles, this.unstoredBin] = [new Map<never, never>(), new Map<never, never>()];
            this.otherTabs.postMessage(null);
            this.tellTrouble(null);
        } catch (error) {
            this.tellTrouble(String(error));
        }
    }

    /** An edit of a text, which the editor's own Undo takes back. */
    edit(path: string, text: string, origin: unknown): void {
        const changes: Changes = new Map([[path, new TextEncoder().encode(text)]]);
        void this.store(changes);
        this.apply(changes, origin);
    }

    /** What is lost goes to the bin. A name that differs only in case is the same, as it is on a stick. */
    change(label: string, wanted: Changes, origin: unknown = null): Discard | null {
        const byFoldedPath = new Map([...wanted].map(([path, bytes]) => [path.toLowerCase(), bytes]));
        const met = [...this.files].filter(([path]) => byFoldedPath.has(path.toLowerCase()));
        const lost = met.filter(([path, bytes]) => !areEqual(bytes, byFoldedPath.get(path.toLowerCase())));
        const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
        const discard = lost.length ? { id, time: Date.now(), label, files: new Map(lost) } : null;
        if (discard) {
            this.bin = [...this.bin, discard];
            this.unstoredBin.set(id, discard);
        }
        const changes: Changes = new Map([...met.map(([path]) => [path, null] as const), ...wanted]);
        void this.store(changes);
        this.apply(changes, origin);
        return discard;
    }

    private takeFromBin(discards: Discard[]): void {
        this.bin = this.bin.filter((kept) => !discards.some(({ id }) => id === kept.id));
        for (const { id } of discards) this.unstoredBin.set(id, null);
    }

    /** `added` are files that came in its place, and now go to the bin themselves. */
    restore(discard: Discard, added: string[] = []): void {
        this.takeFromBin([discard]);
        this.change("Replaced by Undo", new Map([...added.map((path) => [path, null] as const), ...discard.files]));
    }

    emptyBin(): void {
        this.takeFromBin(this.bin);
        this.change("", new Map());
    }
}
