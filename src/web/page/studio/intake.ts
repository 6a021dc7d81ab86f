// Brings folders, zips, pictures, fonts and tables into the workspace.
import { byId } from "../dom";
import type { Changes } from "../files";
import { GIVEN, type Given, WRITTEN } from "../worker/tools";
import type { Context } from "./context";
import { wholeIn } from "./given";
import { ask, tell, tellFault, tellWithUndo } from "./notices";
import type { Texts } from "./texts";

/** The import's, in src/store/stick.h. It is asked here too, so that a film is refused before it is read. */
const MOST_BYTES = 256 << 20;

const ADVICE: Record<string, string | undefined> = {
    picture: " In a scene, give it to a body as picture, or to [scene] as background.",
    font: " Name it in the settings, as typeface or fallback_font.",
};

export class Intake {
    constructor(
        private readonly context: Context,
        private readonly texts: Texts,
    ) {}

    async take(given: Given): Promise<void> {
        const whole = wholeIn(given);
        if (!given.size) throw new Error("There are no files in that folder.");
        await (whole === null ? this.addFiles(given) : this.open(whole, given));
    }

    private async open(path: string, given: Given): Promise<void> {
        const { tools, workspace } = this.context;
        const { done, files, messages } = await tools.remote.call(tools.terms, "take", path, given);
        if (!done) throw new Error(messages.join("\n"));
        if (!files.size) throw new Error(`${path}: there are no scenes, pictures, languages or settings here.`);
        const gone = [...workspace.files.keys()].filter((old) => !files.has(old)).map((old) => [old, null] as const);
        const added = [...files.keys()].filter((file) => !workspace.files.has(file));
        const discard = workspace.change(`Before opening ${path}`, new Map([...gone, ...files]));
        const moved = discard ? " What you had before is in the bin, under Files." : "";
        tellWithUndo(
            `Opened ${path}: ${files.size} ${files.size === 1 ? "file" : "files"}.${moved}`,
            workspace,
            discard,
            added,
        );
    }

    private async placeOf(name: string, file: Blob, room: number): Promise<string> {
        const { tools } = this.context;
        if (file.size > room)
            throw new Error(`${name}: with this file the content is too large: the limit is ${MOST_BYTES >> 20} MB`);
        const { done, output, messages } = await tools.remote.call(tools.terms, "place", name, file);
        if (!done) throw new Error(messages.join("\n"));
        return output;
    }

    private async addFiles(given: Given): Promise<void> {
        const { desk, workspace } = this.context;
        const [changes, tables]: [Changes, Given] = [new Map<never, never>(), new Map<never, never>()];
        let room = [...workspace.files.values()].reduce((left, bytes) => left - bytes.length, MOST_BYTES);
        for (const [name, file] of given) {
            const place = await this.placeOf(name, file, room).catch(tellFault);
            if (place === "table") tables.set(name, file);
            if (!place || place === "table") continue;
            const { role } = desk.describe(place);
            const path = role === "picture" || role === "font" ? place : desk.pathFor(workspace.files, role, place);
            changes.set(path, new Uint8Array(await file.arrayBuffer()));
            room -= file.size;
        }
        const [first] = changes.keys();
        if (first) {
            const { role } = desk.describe(first);
            const discard = workspace.change("Replaced", changes);
            const advice = discard ? " What it replaces is in the bin." : (ADVICE[role] ?? "");
            tellWithUndo(`Added ${[...changes.keys()].join(", ")}.${advice}`, workspace, discard);
            if (role === "scene") this.texts.open(first);
        }
        if (tables.size) await this.convert(tables);
    }

    /** It asks again after a failure, since a filter may be all that is missing. */
    private async convert(tables: Given): Promise<void> {
        const [name, only] = [byId("table-name", HTMLInputElement), byId("table-only", HTMLInputElement)];
        const fault = byId("table-fault", HTMLElement);
        const names = [...tables.keys()];
        byId("table-files", HTMLElement).textContent = names.join(", ");
        [name.value, only.value, fault.textContent] = [
            names[0]?.replace(/\.\w+$/, "").slice(0, name.maxLength) ?? "",
            "",
            "",
        ];
        while (await ask("table-dialog")) {
            const words = [
                "convert",
                "--out",
                `${WRITTEN}/scene.ini`,
                ...(only.value.trim() ? ["--only", only.value.trim()] : []),
            ];
            const { files, messages } = await this.context.tools.run(
                [...words, ...names.map((file) => `${GIVEN}/${file}`)],
                tables,
            );
            const scene = files.get("scene.ini");
            fault.textContent = messages.join("\n").replaceAll("--only", "the filter");
            if (!scene) continue;
            this.texts.add(this.texts.freePath(name.value), scene);
            return tell(["Made a scene from the table.", ...messages].join("\n"));
        }
    }
}
