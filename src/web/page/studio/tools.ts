// The studio's way to the program's commands.
import type { Bytes, Files } from "../files";
import type { Kit } from "../kit";
import { CONTENT } from "../program";
import { Remote, type Terms } from "../remote";
import type { Given, Outcome } from "../worker/tools";
import type { Workspace } from "./workspace";

export interface Finding {
    path: string;
    line: number; // 0 for the whole file
    cause: string;
    isNote: boolean;
}

const MOST_SECONDS = 120;

/** A command's `file:line: cause`. */
export function findingsIn({ done, messages }: Outcome): Finding[] {
    return messages.map((message) => {
        const [, path = "", line = "0", note, cause = message] =
            /^(.+?\.\w+)(?::(\d+))?: (note: )?(.*)/.exec(message) ?? [];
        return { path, line: Number(line), cause, isNote: done || Boolean(note) };
    });
}

export class Tools {
    readonly remote: Remote;

    constructor(
        kit: Kit,
        private readonly workspace: Workspace,
    ) {
        this.remote = new Remote(kit);
    }

    get terms(): Terms {
        return { seconds: MOST_SECONDS, files: this.workspace.files };
    }

    run(words: string[], given: Given = new Map()): Promise<Outcome> {
        return this.remote.call(this.terms, "run", words, given);
    }

    /** One file among the others, or for "" the whole folder. */
    async check(path: string): Promise<Finding[]> {
        try {
            return findingsIn(
                await this.run(path ? ["check", "--content", CONTENT, `${CONTENT}/${path}`] : ["check", CONTENT]),
            );
        } catch (error) {
            return [{ path, line: 0, cause: `the check was stopped: ${(error as Error).message}`, isNote: false }];
        }
    }

    shipped(folder: string): Promise<Files> {
        return this.remote.call(this.terms, "shipped", folder);
    }

    async pack(files: Files): Promise<Bytes> {
        const outcome = await this.remote.call(this.terms, "pack", files);
        const zip = outcome.files.get("packed.zip");
        if (!outcome.done || !zip) throw new Error(outcome.messages.join("\n"));
        return zip;
    }
}

/** Wraps slow work so that only one run is under way, and at most one more follows, however often it is asked for. */
export function latestOnly(work: () => Promise<void>): () => void {
    let [isRunning, isWanted] = [false, false];
    const run = async (): Promise<void> => {
        for (isRunning = true; isWanted;) {
            isWanted = false;
            await work();
        }
    };
    return () => {
        isWanted = true;
        if (!isRunning) void run().finally(() => (isRunning = false));
    };
}
