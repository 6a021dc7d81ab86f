// Completes and explains headings, keys and values in the editor.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";

import { lastPart } from "../files";
import type { Context } from "./context";
import type { Entry, Key, Role } from "./desk";

export function explanationOf(key: Key): string {
    const units = key.words.length ? `, in ${key.words.join(", ")}` : "";
    const takes = key.kind === "number" ? `Takes ${key.needs}${units}` : "";
    return [key.meaning, takes, key.usual && `Default: ${key.usual}`].filter(Boolean).join(". ") + ".";
}

export class Assistance {
    constructor(
        private readonly context: Context,
        private readonly role: Role,
    ) {}

    private keysAt(state: EditorState, position: number): { keys: Key[]; outline: Entry[] } {
        const { desk } = this.context;
        const outline = desk.outline(state.doc.toString());
        const line = state.doc.lineAt(position).number;
        const kind = outline.filter((entry) => entry.line <= line).at(-1)?.kind;
        const section = { scene: kind || null, settings: "" }[this.role as string];
        return { keys: desk.keys.filter((key) => key.section === section), outline };
    }

    /** The one that is given on that line. */
    keyAt(state: EditorState, position: number): Key | undefined {
        const { keys, outline } = this.keysAt(state, position);
        const name = outline.find(({ line }) => line === state.doc.lineAt(position).number)?.key.split(".")[0];
        return keys.find((key) => key.name.toLowerCase() === name);
    }

    private headings(closing: string): Completion[] {
        const keys = this.context.desk.keys.filter(({ section }) => this.role === (section ? "scene" : "settings"));
        const named = new Map(keys.map((key) => [key.section || key.heading, key.isSectionNamed]));
        named.delete("");
        return [...named].map(([label, isNamed]) => ({
            label,
            apply: label + (isNamed ? " " : closing),
            detail: isNamed ? "NAME" : "",
        }));
    }

    private valuesFor(key: Key, outline: Entry[]): string[] {
        const { desk, workspace } = this.context;
        if (key.kind === "picture") return desk.pathsOf(workspace.files, "picture").map(lastPart);
        if (key.kind !== "reference") return key.words;
        const kinds = key.needs === "body" ? ["body", "galaxy"] : [key.needs];
        return outline.filter((entry) => !entry.key && kinds.includes(entry.kind)).map(({ name }) => name);
    }

    private completeValue({ state, pos }: CompletionContext, typed: string): CompletionResult | null {
        const key = this.keyAt(state, pos);
        // A unit follows a number, and a list has several words.
        const pattern = { number: /(?<=\d\s+)[^\s\d]*$/, choices: /[\w-]*$/ }[key?.kind ?? ""] ?? /(?<=^\s*)(\S.*)?$/;
        const word = pattern.exec(typed)?.[0];
        if (!key || word === undefined) return null;
        const labels = this.valuesFor(key, this.keysAt(state, pos).outline);
        return labels.includes(word) ? null : { from: pos - word.length, options: labels.map((label) => ({ label })) };
    }

    readonly complete = (request: CompletionContext): CompletionResult | null => {
        const { state, pos } = request;
        const line = state.doc.lineAt(pos);
        const [before, after] = [state.sliceDoc(line.from, pos), state.sliceDoc(pos, line.to)];
        const [, bracket, word] = /^\s*(\[?)(\w*)$/.exec(before) ?? [];
        if (word === undefined)
            return before.includes("=") ? this.completeValue(request, before.replace(/^.*?=/, "")) : null;
        if (bracket) return { from: pos - word.length, options: this.headings(after.includes("]") ? "" : "]") };
        if (!word && !request.explicit) return null;
        const options = this.keysAt(state, pos).keys.map((key) => ({
            label: key.name,
            apply: after.includes("=") ? key.name : `${key.name} = `,
            info: explanationOf(key),
            type: "key",
        }));
        return { from: pos - word.length, options, validFor: /^\w*$/ };
    };
}
