// A worker's side of remote.ts. Whatever takes long, or might never end, runs here.
import type { Bytes, Changes } from "./files";
import type { Kit } from "./kit";
import { CONTENT, Program } from "./program";
import { showCalls } from "./worker/show";
import { toolCalls } from "./worker/tools";

export type Calls = ReturnType<typeof showCalls> & ReturnType<typeof toolCalls>;

export interface Question {
    kit: Kit | null; // in the first only
    changes: Changes; // to the content folder
    name: keyof Calls;
    values: unknown[];
}

export type Answer = { result: unknown } | { failure: string };

function unpack(program: Program, zip: Bytes, folder: string): void {
    program.write("/tmp/carried.zip", zip);
    if (!program.call("tool_unpack", "/tmp/carried.zip", folder)) throw new Error("this page's file is damaged");
    program.remove("/tmp/carried.zip");
}

async function start(kit: Kit): Promise<{ program: Program; calls: Calls }> {
    const program = await Program.start(kit.module);
    unpack(program, kit.share, "/usr/share");
    if (kit.museum) unpack(program, kit.museum, CONTENT);
    program.disk.mkdirTree(CONTENT);
    return { program, calls: { ...showCalls(program), ...toolCalls(program) } };
}

let started: ReturnType<typeof start>;

async function answer({ kit, changes, name, values }: Question): Promise<Answer> {
    if (kit) started = start(kit);
    const { program, calls } = await started;
    for (const [path, bytes] of changes) {
        if (bytes) program.write(`${CONTENT}/${path}`, bytes);
        else program.remove(`${CONTENT}/${path}`);
    }
    return { result: (calls[name] as (...values: unknown[]) => unknown)(...values) };
}

onmessage = (event: MessageEvent<Question>): void => {
    answer(event.data).then(postMessage, (error: unknown) => {
        postMessage({ failure: error instanceof Error ? error.message : String(error) });
    });
};
