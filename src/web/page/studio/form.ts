// Fields that each stand for one entry of an INI file. The rest of the file, comments and all, stays as it is.
import { make } from "../dom";
import type { Context } from "./context";
import type { Entry } from "./desk";
import { tellFault } from "./notices";
import { latestOnly } from "./tools";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Place = Pick<Entry, "kind" | "name" | "key">;

let fieldsMade = 0;

export class Form {
    private readonly fields: { place: Place; control: Control; remark: HTMLElement }[] = [];
    readonly check = latestOnly(() => this.markFaults());

    /** `start` is the text of a file that does not exist yet. With `anywhere`, headings only group the keys. */
    constructor(
        private readonly context: Context,
        private readonly file: { path: string; start: string; anywhere: boolean },
        private readonly otherFaults: HTMLElement,
    ) {}

    field(place: Place, label: string, control: Control, help = ""): HTMLElement {
        const remark = make("p", { className: "fault", id: `remark-${fieldsMade}` });
        const explanation = make("small", { id: `help-${fieldsMade}` }, help);
        control.id = `field-${fieldsMade++}`;
        control.setAttribute("aria-describedby", `${explanation.id} ${remark.id}`);
        control.oninput = () => this.write({ ...place, value: control.value.trim() });
        this.fields.push({ place, control, remark });
        return make(
            "div",
            { className: "field" },
            make("label", { htmlFor: control.id }, label),
            control,
            explanation,
            remark,
        );
    }

    private write(entry: Place & { value: string }): void {
        const { desk, workspace } = this.context;
        const { path, start, anywhere } = this.file;
        try {
            workspace.edit(path, desk.set(workspace.files.get(path) ?? start, entry, anywhere), this);
        } catch (error) {
            tellFault(`${path}: ${(error as Error).message}`);
        }
        this.check();
    }

    private async markFaults(): Promise<void> {
        const { desk, tools, workspace } = this.context;
        const { path, anywhere } = this.file;
        const bytes = workspace.files.get(path);
        const findings = new Set(bytes ? await tools.check(path) : []);
        const outline = desk.outline(bytes ?? "");
        const identity = ({ kind, name, key }: Place): string => (anywhere ? key : [kind, name, key].join("\n"));
        const lines = new Map(outline.map((entry) => [identity(entry), entry.line]));
        for (const { place, control, remark } of this.fields) {
            const own = [...findings].filter(({ line }) => line === lines.get(identity(place)));
            for (const finding of own) findings.delete(finding);
            remark.textContent = own.map(({ cause }) => cause).join(" ");
            control.ariaInvalid = String(own.some(({ isNote }) => !isNote));
        }
        const rest = [...findings].filter(({ isNote }) => !isNote);
        this.otherFaults.textContent = rest.map(({ line, cause }) => `${path}, line ${line}: ${cause}`).join("\n");
    }
}
