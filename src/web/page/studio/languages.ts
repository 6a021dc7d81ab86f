// The page with a translation beside its English. The lines are those that `orrery translate` writes.
import { byId, make } from "../dom";
import { CONTENT } from "../program";
import { type Context, languagesOf } from "./context";
import type { Entry } from "./desk";
import { Form } from "./form";
import { busyWith } from "./notices";
import type { Preview } from "./preview";

interface Group {
    title: string;
    isOwn: boolean;
    entries: Entry[];
}

export class Languages {
    private readonly page = byId("languages-page", HTMLElement);
    private readonly chooser = byId("language", HTMLSelectElement);

    constructor(
        private readonly context: Context,
        private readonly preview: Preview,
    ) {
        this.page.addEventListener("shown", () => this.list(this.chooser.value));
        context.workspace.listen(
            (changes, origin) => this.page.hidden || origin !== null || !changes.size || this.list(this.chooser.value),
        );
        this.chooser.onchange = () => this.choose(this.chooser.value);
        byId("add-language", HTMLFormElement).onsubmit = (event) => {
            event.preventDefault();
            busyWith(this.add(byId("language-code", HTMLInputElement).value.trim().toLowerCase()));
        };
    }

    private pathOf(code: string): string {
        return this.context.desk.pathFor(this.context.workspace.files, "language", `languages/${code}.ini`);
    }

    private async blankFor(code: string): Promise<Entry[]> {
        const { done, output, messages } = await this.context.tools.run([
            "translate",
            "--content",
            CONTENT,
            "--",
            code,
        ]);
        if (!done) throw new Error(messages[0]?.replace(/^orrery translate: /, ""));
        return this.context.desk.outline(output);
    }

    private async add(code: string): Promise<void> {
        const { desk, workspace } = this.context;
        const head = (await this.blankFor(code)).filter(({ kind, key }) => kind === "language" && key);
        if (!languagesOf(this.context).has(code)) {
            const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
            const text = head.reduce(
                (lines, entry) => desk.set(lines, entry.key === "name" ? { ...entry, value: name } : entry),
                "",
            );
            workspace.edit(this.pathOf(code), text, this);
        }
        this.list(code);
        this.preview.showLanguage(code);
    }

    private choose(code: string): void {
        busyWith(this.fill(code));
        if (code) this.preview.showLanguage(code);
    }

    private list(chosen: string): void {
        const others = [...languagesOf(this.context)].filter(([code]) => code !== "en");
        this.chooser.replaceChildren(
            new Option("Choose…", ""),
            ...others.map(([code, name]) => new Option(name, code)),
        );
        this.chooser.value = others.some(([code]) => code === chosen) ? chosen : "";
        busyWith(this.fill(this.chooser.value));
    }

    /** The museum's own scenes come first. */
    private groupsOf(outline: Entry[]): Group[] {
        const { desk, workspace } = this.context;
        const own = desk.pathsOf(workspace.files, "scene").map((path) => desk.describe(path).stem);
        const titles: Record<string, string | undefined> = {
            language: "The language itself",
            scene: "Scene",
            journey: "Journey",
        };
        const groups: Group[] = [];
        for (const entry of outline) {
            const title = `${titles[entry.kind] ?? entry.comment.replace(/\.$/, "")} ${entry.name}`.trim();
            if (!entry.key)
                groups.push({ title, isOwn: entry.kind === "scene" && own.includes(entry.name), entries: [] });
            else if (entry.comment) groups.at(-1)?.entries.push(entry);
        }
        return groups.sort((first, second) => Number(second.isOwn) - Number(first.isOwn));
    }

    /** There are some 900 lines, so a group gets its fields when it is opened. */
    private partFor({ title, isOwn, entries }: Group, form: Form, lang: string): HTMLElement {
        const count = make("small");
        const part = make("details", {}, make("summary", {}, title, count));
        const recount = (): void => {
            count.textContent = `${entries.filter(({ value }) => value).length} of ${entries.length}`;
        };
        part.ontoggle = () => {
            for (const entry of part.children.length > 1 ? [] : entries) {
                const control = make("textarea", {
                    value: entry.value,
                    lang,
                    dir: "auto",
                    rows: Math.ceil(entry.comment.length / 36),
                });
                control.addEventListener("input", () => {
                    entry.value = control.value.trim();
                    recount();
                });
                part.append(form.field(entry, entry.comment, control, entry.key));
            }
            form.check();
        };
        part.open = isOwn;
        recount();
        return part;
    }

    private async fill(code: string): Promise<void> {
        const groups = code ? this.groupsOf(await this.blankFor(code)) : [];
        const file = { path: this.pathOf(code), start: "[language]\nformat = 1\n", anywhere: false };
        const form = new Form(this.context, file, byId("language-faults", HTMLElement));
        if (code === this.chooser.value)
            byId("translation", HTMLElement).replaceChildren(...groups.map((group) => this.partFor(group, form, code)));
    }
}
