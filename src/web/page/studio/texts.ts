// The page with a file's text, its faults and the choice of file.
import type { EditorState } from "@codemirror/state";

import { byId, make } from "../dom";
import type { Bytes, Changes } from "../files";
import type { Draft } from "../worker/show";
import { Assistance, explanationOf } from "./assistance";
import type { Context } from "./context";
import { Editor } from "./editor";
import { listFindings } from "./findings";
import { ask, tellFault, tellWithUndo } from "./notices";
import type { Preview } from "./preview";
import { showPage } from "./tabs";
import { type Finding, latestOnly } from "./tools";

/** A scene's name ends after 63 bytes, and a number may have to follow. */
const MOST_STEM_BYTES = 55;

const HINT = "Type a letter on a new line to see the keys, or [ for the sections. Ctrl+Space lists them.";

export class Texts {
    private path = "";
    private scene = ""; // the last that was open, which goes on showing beside other files
    private readonly chooser = byId("text-file", HTMLSelectElement);
    private readonly editor: Editor;
    private readonly check = latestOnly(() => this.runCheck());

    constructor(
        private readonly context: Context,
        private readonly preview: Preview,
    ) {
        this.editor = new Editor(byId("editor", HTMLElement), {
            typed: (text) => context.workspace.edit(this.path, text, this),
            moved: (state) => this.explain(state),
        });
        this.chooser.onchange = () => this.choose(this.chooser.value);
        byId("delete-text", HTMLButtonElement).onclick = () => this.delete();
        for (const id of ["new-scene", "first-scene"]) byId(id, HTMLButtonElement).onclick = () => void this.create();
        preview.onDraft = (draft) => this.takeDraft(draft);
        context.workspace.listen((changes, origin) => this.follow(changes, origin));
        this.follow(new Map(), null);
    }

    private get paths(): string[] {
        const { desk, workspace } = this.context;
        return [
            ...desk.pathsOf(workspace.files, "scene"),
            ...desk.pathsOf(workspace.files, "settings", "journeys", "language"),
        ];
    }

    private follow(changes: Changes, origin: unknown): void {
        const { desk, workspace } = this.context;
        if (origin === this) return this.check();
        const { paths } = this;
        this.chooser.replaceChildren(...paths.map((path) => new Option(path)));
        if (!paths.includes(this.scene))
            this.preview.showScene((this.scene = desk.pathsOf(workspace.files, "scene")[0] ?? ""));
        if (changes.has(this.path) || !paths.includes(this.path))
            this.choose(paths.includes(this.path) ? this.path : (paths[0] ?? ""));
        this.chooser.value = this.path;
        byId("welcome", HTMLElement).hidden = paths.length > 0;
        byId("writing", HTMLElement).hidden = paths.length === 0;
        this.check();
    }

    private choose(path: string): void {
        const { desk, workspace } = this.context;
        const { role } = desk.describe(path);
        const editor = byId("editor", HTMLElement);
        if (path !== this.path) this.show([]);
        this.chooser.value = this.path = path;
        if (role === "scene") this.preview.showScene((this.scene = path));
        try {
            this.editor.open(
                path,
                desk.decode(workspace.files.get(path) ?? new Uint8Array()),
                new Assistance(this.context, role),
            );
            editor.hidden = false;
        } catch {
            // The check says why it cannot be read, and typing must not replace it.
            editor.hidden = true;
        }
        this.check();
    }

    open(path: string, line = 0): void {
        if (!this.paths.includes(path)) return showPage("files-page");
        showPage("texts-page");
        this.choose(path);
        this.editor.goTo(line);
    }

    private explain(state: EditorState): void {
        const assistance = new Assistance(this.context, this.context.desk.describe(this.path).role);
        const key = assistance.keyAt(state, state.selection.main.head);
        byId("key-help", HTMLElement).replaceChildren(
            ...(key ? [make("b", {}, key.name), " ", explanationOf(key)] : [HINT]),
        );
    }

    private show(findings: Finding[]): void {
        listFindings(byId("findings", HTMLElement), findings, this.path, ({ path, line }) =>
            this.open(path || this.path, line),
        );
        this.editor.mark(findings.filter(({ path }) => path === this.path));
        byId("slow", HTMLElement).hidden = !findings.some(({ cause }) => cause.includes("Pi Zero"));
    }

    private async runCheck(): Promise<void> {
        const {
            path,
            context: { tools, workspace },
        } = this;
        const bytes = workspace.files.get(path);
        const verdict = byId("verdict", HTMLElement);
        const findings = path ? await tools.check(path) : [];
        if (path !== this.path || bytes !== workspace.files.get(path)) return;
        this.show(findings);
        const faults = findings.filter(({ isNote }) => !isNote).length;
        verdict.textContent = faults ? `${faults} ${faults === 1 ? "fault" : "faults"}` : "No faults";
        verdict.className = faults ? "fault" : "sound";
    }

    private delete(): void {
        const {
            path,
            context: { workspace },
        } = this;
        tellWithUndo(`Deleted ${path}.`, workspace, workspace.change("Deleted", new Map([[path, null]])));
    }

    /** A name as a scene's file, which no other has. */
    freePath(name: string): string {
        const { desk, workspace } = this.context;
        const words = name
            .toLowerCase()
            .replace(/\.ini$/, "")
            .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["scene"];
        const room = new Uint8Array(MOST_STEM_BYTES);
        const stem = new TextDecoder().decode(
            room.subarray(0, new TextEncoder().encodeInto(words.join("-"), room).written),
        );
        const isTaken = (path: string): boolean => workspace.files.has(desk.pathFor(workspace.files, "scene", path));
        let path = `scenes/${stem}.ini`;
        for (let number = 2; isTaken(path); number++) path = `scenes/${stem}-${number}.ini`;
        return path;
    }

    add(path: string, bytes: Bytes): void {
        this.context.workspace.change("Replaced", new Map([[path, bytes]]));
        this.open(path);
    }

    private async create(): Promise<void> {
        const { desk, shipped } = this.context;
        const [model, name] = [byId("new-model", HTMLSelectElement), byId("new-name", HTMLInputElement)];
        const titleOf = (bytes: Bytes): string => desk.outline(bytes).find(({ key }) => key === "title")?.value ?? "";
        byId("shipped-scenes", HTMLOptGroupElement).replaceChildren(
            ...[...shipped.scenes].sort().map(([file, bytes]) => new Option(titleOf(bytes), file)),
        );
        if (!(await ask("new-dialog"))) return;
        try {
            const copied = shipped.scenes.get(model.value);
            const text = copied ? desk.decode(copied) : byId(model.value, HTMLScriptElement).text.trimStart();
            const title = name.value.trim();
            const titled = title ? this.retitled(text, title) : text;
            const path = this.freePath(title || (copied ? model.value : "my-scene"));
            this.add(path, new TextEncoder().encode(titled));
        } catch (error) {
            tellFault(error);
        }
        name.value = "";
    }

    /** The old title's translations go with it. */
    private retitled(text: string, title: string): string {
        const { desk } = this.context;
        const old = desk.outline(text).filter(({ kind, key }) => kind === "scene" && /^title\b/.test(key));
        return old.reduce(
            (changed, entry) => desk.set(changed, { ...entry, value: entry.key === "title" ? title : "" }),
            text,
        );
    }

    /** Open, New and Save as lead to another file, with which the on-screen editor starts afresh. */
    private takeDraft({ name, text, isOpened }: Draft): void {
        const { desk, workspace } = this.context;
        if (!isOpened && desk.describe(this.scene).stem === name.toLowerCase())
            return workspace.edit(this.scene, text, this.preview);
        const path = name ? desk.pathFor(workspace.files, "scene", `scenes/${name}.ini`) : this.freePath("my scene");
        // What it has opened may be older than the file.
        if (!isOpened || !workspace.files.has(path)) {
            const discard = workspace.change("Saved over", new Map([[path, new TextEncoder().encode(text)]]));
            if (discard) tellWithUndo(`Replaced ${path}. The old one is in the bin.`, workspace, discard);
        }
        this.choose(path);
        this.preview.refresh();
    }
}
