// A content folder in memory.

export type Bytes = Uint8Array<ArrayBuffer>;

/** By their paths within the folder. A file's bytes are replaced, never changed, so identity tells whether it is new. */
export type Files = ReadonlyMap<string, Bytes>;

/** Null removes a file. */
export type Changes = Map<string, Bytes | null>;

export function changesBetween(before: Files, after: Files): Changes {
    const changes: Changes = new Map();
    for (const path of before.keys()) if (!after.has(path)) changes.set(path, null);
    for (const [path, bytes] of after) if (before.get(path) !== bytes) changes.set(path, bytes);
    return changes;
}

export function lastPart(path: string): string {
    return path.slice(path.lastIndexOf("/") + 1);
}
