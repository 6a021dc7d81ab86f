// The program's commands and file work, for the studio.
import type { Bytes, Files } from "../files";
import { CONTENT, END_FIELD, type Program, SHARE } from "../program";

/** A user's files, by their paths. They are read only as far as the program asks, so a whole stick may be among them. */
export type Given = Map<string, Blob>;

export interface Outcome {
    done: boolean;
    output: string;
    messages: string[];
    files: Map<string, Bytes>; // that it wrote
}

/** In a command's words, these two stand before the name of a given file and of one that it writes. */
export const GIVEN = "/given";
export const WRITTEN = "/written";

interface ToolCalls {
    run(words: string[], given: Given): Outcome;
    take(path: string, given: Given): Outcome;
    report(path: string, given: Given): Outcome;
    place(name: string, file: Blob): Outcome;
    pack(files: Files): Outcome;
    shipped(folder: string): Map<string, Bytes>;
}

function plainMessage(line: string): string {
    return line.replaceAll(new RegExp(`(?<=^|\\s)(${CONTENT}|${GIVEN}|${WRITTEN})/`, "g"), "").replace(/^orrery: /, "");
}

function work(program: Program, given: Given, job: () => boolean | string): Outcome {
    const { disk } = program;
    for (const folder of [GIVEN, WRITTEN]) disk.mkdirTree(folder);
    disk.mount(disk.filesystems.WORKERFS, { blobs: [...given].map(([name, data]) => ({ name, data })) }, GIVEN);
    const result = job();
    disk.unmount(GIVEN);
    const files = program.readFolder(WRITTEN);
    for (const folder of [WRITTEN, "/tmp/work"]) program.remove(folder);
    const output = typeof result === "string" ? result : program.take("output").join("\n");
    return { done: Boolean(result), output, messages: program.take("messages").map(plainMessage), files };
}

export function toolCalls(program: Program): ToolCalls {
    const succeeds = (...words: string[]): boolean => program.call("tool_run", words.join(END_FIELD)) === 0;
    const report = (folder: string, ending: string): boolean =>
        succeeds("report", "--content", CONTENT, "--out", `${WRITTEN}/usage.${ending}`, folder);
    return {
        run: (words, given) => work(program, given, () => succeeds(...words)),
        take: (path, given) => work(program, given, () => program.call("tool_take", `${GIVEN}/${path}`, WRITTEN) > 0),
        report: (path, given) =>
            work(program, given, () => {
                const folder = given.has(path) ? "/tmp/work" : `${GIVEN}/${path}`;
                if (given.has(path) && !program.call("tool_unpack", `${GIVEN}/${path}`, folder)) return false;
                return report(folder, "html") && report(folder, "csv");
            }),
        place: (name, file) =>
            work(program, new Map([[name, file]]), () => program.text("tool_place", `${GIVEN}/${name}`) ?? false),
        pack: (files) =>
            work(program, new Map(), () => {
                program.disk.mkdirTree("/tmp/work");
                for (const [path, bytes] of files) program.write(`/tmp/work/${path}`, bytes);
                return program.call("tool_pack", "/tmp/work", `${WRITTEN}/packed.zip`) > 0;
            }),
        shipped: (folder) => program.readFolder(`${SHARE}/${folder}`),
    };
}
