// Gets files from the user: by a button's file dialog, or dropped.
import { byId, make } from "../dom";
import type { Given } from "../worker/tools";

/** Far more than a card has, but not a whole disk that was chosen by mistake. */
const MOST_FILES = 20_000;

function gather(files: File[]): Promise<Given> {
    if (files.length > MOST_FILES)
        return Promise.reject(
            new Error(`That is more than ${MOST_FILES} files. Choose the folder with the content alone.`),
        );
    return Promise.resolve(new Map(files.map((file) => [file.webkitRelativePath || file.name, file])));
}

export function offerChoice(id: string, kind: Partial<HTMLInputElement>, take: (given: Promise<Given>) => void): void {
    const input = make("input", { type: "file", ...kind });
    byId(id, HTMLButtonElement).onclick = () => input.click();
    input.onchange = () => {
        take(gather([...(input.files ?? [])]));
        input.value = "";
    };
}

/** Chromium will not read a dropped folder in a page that was opened as a file. */
async function gatherDrop({ items, files }: DataTransfer): Promise<Given> {
    if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory))
        throw new Error("A folder cannot be dropped. Choose it with Open a folder, under Files, or drop a zip of it.");
    return gather([...files]);
}

export function offerDrop(take: (given: Promise<Given>) => void): void {
    const follow = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        document.body.classList.toggle("dropping", event.type === "dragover");
        if (event.type === "drop" && !document.querySelector("dialog[open]")) take(gatherDrop(event.dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow, { capture: true });
}

/** The folder or the zip, if that is what was given. */
export function wholeIn(given: Given): string | null {
    const [first = ""] = given.keys();
    if (first.includes("/")) return first.replace(/\/.*/, "");
    return given.size === 1 && /\.zip$/i.test(first) ? first : null;
}
