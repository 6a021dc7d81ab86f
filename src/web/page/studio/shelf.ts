// The page that lists the files, and the bin.
import { button, byId, make } from "../dom";
import { type Bytes, lastPart } from "../files";
import type { Context } from "./context";
import { ask, download, tellWithUndo } from "./notices";
import type { Discard } from "./storage";
import type { Texts } from "./texts";

function sizeOf({ length }: Bytes): string {
    return length < 1e6 ? `${Math.ceil(length / 1e3)} kB` : `${(length / 1e6).toFixed(1)} MB`;
}

export class Shelf {
    private readonly page = byId("files-page", HTMLElement);
    private thumbnails: string[] = [];

    constructor(
        private readonly context: Context,
        private readonly texts: Texts,
    ) {
        this.page.addEventListener("shown", () => this.fill());
        context.workspace.listen(() => this.page.hidden || this.fill());
        byId("empty-bin", HTMLButtonElement).onclick = async () =>
            (await ask("bin-dialog")) && context.workspace.emptyBin();
    }

    private rowOf(path: string, bytes: Bytes): HTMLElement {
        const { desk, workspace } = this.context;
        const { role } = desk.describe(path);
        const src = role === "picture" ? URL.createObjectURL(new Blob([bytes])) : "";
        this.thumbnails.push(src);
        const isText = ["scene", "settings", "journeys", "language"].includes(role);
        const remove = (): void => {
            tellWithUndo(`Deleted ${path}.`, workspace, workspace.change("Deleted", new Map([[path, null]])));
            this.page.focus();
        };
        return make(
            "li",
            {},
            src ? make("img", { src, alt: "", loading: "lazy" }) : make("span", { className: "role" }, role),
            make("span", { className: "name" }, path, make("small", {}, sizeOf(bytes))),
            ...(isText ? [button("Edit", () => this.texts.open(path), `Edit ${path}`)] : []),
            button("Save", () => download(lastPart(path), bytes), `Save ${path}`),
            button("Delete", remove, `Delete ${path}`),
        );
    }

    private rowOfDiscard(discard: Discard): HTMLElement {
        const [first = "", ...more] = discard.files.keys();
        const what = more.length ? `${first} and ${more.length} more` : first;
        const restore = (): void => {
            this.context.workspace.restore(discard);
            this.page.focus();
        };
        const when = make("small", {}, `${discard.label}, ${new Date(discard.time).toLocaleString()}`);
        return make(
            "li",
            {},
            make("span", { className: "name" }, what, when),
            button("Bring back", restore, `Bring back ${what}`),
        );
    }

    private fill(): void {
        const { files, bin } = this.context.workspace;
        for (const address of this.thumbnails.splice(0)) URL.revokeObjectURL(address);
        const sorted = [...files].sort(([first], [second]) => first.localeCompare(second));
        byId("files", HTMLElement).replaceChildren(...sorted.map(([path, bytes]) => this.rowOf(path, bytes)));
        byId("bin", HTMLElement).replaceChildren(...bin.map((discard) => this.rowOfDiscard(discard)).reverse());
        byId("bin-part", HTMLElement).hidden = bin.length === 0;
    }
}
