// The zip for the stick, and the page for a website.
import { byId, make } from "../dom";
import type { Bytes, Files } from "../files";
import type { Context } from "./context";
import { listFindings } from "./findings";
import { ask, download, tell } from "./notices";
import type { Texts } from "./texts";

function base64(bytes: Bytes): Promise<string> {
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([bytes]));
    return new Promise((resolve) => (reader.onload = () => resolve((reader.result as string).replace(/^.*,/, ""))));
}

export class Outputs {
    /** `pristine` is the document as it was before any script ran. */
    constructor(
        private readonly context: Context,
        private readonly texts: Texts,
        private readonly pristine: HTMLElement,
    ) {}

    /** A zip may have faults, since it also keeps unfinished work. A public page may not: one could hide the PIN. */
    private async mayGoOn(isPublic: boolean): Promise<boolean> {
        const { tools, workspace } = this.context;
        if (!workspace.files.size)
            throw new Error("There is nothing to save yet. Make a scene, or open the card's folder.");
        const faults = (await tools.check("")).filter(({ isNote }) => !isNote);
        listFindings(byId("faults", HTMLElement), faults, "", ({ path, line }) => {
            byId("faults-dialog", HTMLDialogElement).close();
            this.texts.open(path, line);
        });
        byId("save-anyway", HTMLButtonElement).hidden = isPublic;
        return !faults.length || ask("faults-dialog");
    }

    async saveZip(): Promise<void> {
        const { tools, workspace } = this.context;
        if (!(await this.mayGoOn(false))) return;
        download("orrery.zip", await tools.pack(workspace.files));
        tell(
            "Saved orrery.zip. Copy it onto an empty stick, and choose USB stick, then Update from the stick, in the kiosk's staff mode.",
        );
    }

    /** The settings are written afresh, without the PIN or any comment that may hold it. */
    private publicFiles(): Files {
        const { desk, workspace } = this.context;
        const files = new Map(workspace.files);
        const settings = [...desk.settingsIn(files)].filter(([key]) => key !== "pin");
        for (const path of desk.pathsOf(files, "settings", "state", "other")) files.delete(path);
        const text = settings.reduce(
            (lines, [key, value]) => desk.set(lines, { kind: "exhibit", name: "", key, value }),
            "",
        );
        return files.set("orrery.ini", new TextEncoder().encode(text));
    }

    async savePage(): Promise<void> {
        const { desk, tools, workspace } = this.context;
        if (!(await this.mayGoOn(true))) return;
        const museum = make(
            "script",
            { type: "text/plain", id: "museum" },
            await base64(await tools.pack(this.publicFiles())),
        );
        const page = this.pristine.cloneNode(true) as HTMLElement;
        for (const part of page.querySelectorAll("[data-studio]")) part.remove();
        const name = desk.settingsIn(workspace.files).get("name");
        for (const title of name ? page.querySelectorAll("title, h1") : []) title.textContent = name ?? "";
        page.querySelector("#visit")?.removeAttribute("type");
        page.querySelector("#visit")?.before(museum);
        download("exhibit.html", `<!doctype html>\n${page.outerHTML}\n`);
        tell("Saved exhibit.html. It needs no other file, and has neither the studio nor your PIN.");
    }
}
