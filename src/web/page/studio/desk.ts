// What the C program knows of file names, INI files and keys. It is quick, so it runs on the page's own thread.
import type { Bytes, Files } from "../files";
import { carriedText } from "../kit";
import type { Program } from "../program";

export type Role = "scene" | "settings" | "journeys" | "language" | "state" | "picture" | "font" | "other";

/** A heading has no key. */
export interface Entry {
    line: number;
    kind: string;
    name: string;
    key: string;
    value: string;
    comment: string;
}

export interface Key {
    section: string; // empty for a setting
    isSectionNamed: boolean;
    name: string;
    kind: string;
    needs: string; // for a reference, the kind of section
    words: string[]; // its choices, or its units
    meaning: string;
    usual: string;
    heading: string; // in the manual
}

/** By heading and key, as board/builder/manual.py writes it. */
type Manual = Record<string, Record<string, [meaning: string, usual: string] | undefined> | undefined>;

const TEXT = "/tmp/text.ini";

function explain(manual: { scenes: Manual; settings: Manual }, section: string, name: string): Partial<Key> {
    const page = section ? manual.scenes : manual.settings;
    // A galaxy and a throw take a body's keys too.
    const headings = section ? [section, "body", "galaxy"] : Object.keys(page);
    const heading = headings.find((candidate) => page[candidate]?.[name]) ?? "";
    const [meaning, usual] = page[heading]?.[name] ?? ["", ""];
    return { meaning, usual, heading };
}

export class Desk {
    readonly keys: Key[];

    constructor(private readonly program: Program) {
        const manual = JSON.parse(carriedText("manual")) as { scenes: Manual; settings: Manual };
        this.keys = program.records("keys_describe").map(
            ([section = "", named, name = "", kind, needs, words]) =>
                ({
                    section,
                    name,
                    kind,
                    needs,
                    isSectionNamed: Boolean(named),
                    words: (words ?? "").split(",").filter(Boolean),
                    ...explain(manual, section, name),
                }) as Key,
        );
        const unexplained = this.keys.filter(({ meaning, name }) => !meaning && name !== "format");
        if (unexplained.length)
            console.error(`The manual lacks ${unexplained.map((key) => `[${key.section}] ${key.name}`).join(", ")}`);
    }

    describe(path: string): { role: Role; stem: string } {
        const [role, stem = ""] = this.program.records("role_describe", path)[0] ?? [];
        return { role: role as Role, stem };
    }

    pathsOf(files: Files, ...roles: Role[]): string[] {
        return [...files.keys()].filter((path) => roles.includes(this.describe(path).role)).sort();
    }

    /** The file of that role and name, however it is spelt, or else where a new one belongs. */
    pathFor(files: Files, role: Role, usual: string): string {
        const { stem } = this.describe(usual);
        return this.pathsOf(files, role).find((path) => this.describe(path).stem === stem) ?? usual;
    }

    private ask(name: string, content: Bytes | string, ...values: (string | boolean)[]): string {
        this.program.write(TEXT, content);
        const answer = this.program.text(name, TEXT, ...values);
        const cause = this.program.take("messages").join(" ").replace(/^\S+ /, "");
        if (answer === null) throw new Error(cause);
        return answer;
    }

    /** These throw for what is not text. */
    decode(bytes: Bytes): string {
        return this.ask("text_decode", bytes);
    }

    set(content: Bytes | string, entry: Pick<Entry, "kind" | "name" | "key" | "value">, anywhere = false): string {
        const { kind, name, key, value } = entry;
        return this.ask("text_set", content, kind, name, key, value.replace(/[^\P{Cc}\n]/gu, " "), anywhere);
    }

    /** Empty for what is not text. */
    outline(content: Bytes | string): Entry[] {
        this.program.write(TEXT, content);
        const records = this.program.records("text_outline", TEXT);
        this.program.take("messages");
        return records.map(([line, kind = "", name = "", key = "", value = "", comment = ""]) => ({
            line: Number(line),
            kind,
            name,
            key,
            value,
            comment,
        }));
    }

    /** What the settings' file gives. */
    settingsIn(files: Files): Map<string, string> {
        const entries = this.outline(files.get(this.pathFor(files, "settings", "orrery.ini")) ?? "");
        return new Map(entries.filter(({ key }) => key).map(({ key, value }) => [key, value]));
    }
}
