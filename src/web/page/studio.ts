// The script of orrery.html: the exhibit, and the studio behind it.
import { byId } from "./dom";
import { TOUR } from "./exhibit/exhibit";
import { startExhibit } from "./exhibit/frame";
import { type Kit, openKit, tellFailureToStart } from "./kit";
import { Program } from "./program";
import type { Context } from "./studio/context";
import { Desk } from "./studio/desk";
import { offerChoice, offerDrop, wholeIn } from "./studio/given";
import { Intake } from "./studio/intake";
import { Languages } from "./studio/languages";
import { busyWith } from "./studio/notices";
import { Outputs } from "./studio/outputs";
import { Preview } from "./studio/preview";
import { startSettings } from "./studio/settings";
import { Shelf } from "./studio/shelf";
import { showPage, startTabs } from "./studio/tabs";
import { Texts } from "./studio/texts";
import { Tools } from "./studio/tools";
import { showUsage } from "./studio/usage";
import { Workspace } from "./studio/workspace";
import type { Given } from "./worker/tools";

const pristine = document.documentElement.cloneNode(true) as HTMLElement;

function tellStorageTrouble(cause: string | null): void {
    byId("unstored", HTMLElement).hidden = cause === null;
    byId("unstored-cause", HTMLElement).textContent = cause;
}

function offerWaysInAndOut(context: Context, texts: Texts): (given: Given) => Promise<void> {
    const [intake, outputs] = [new Intake(context, texts), new Outputs(context, texts, pristine)];
    const take = (given: Promise<Given>): void => busyWith(given.then((files) => intake.take(files)));
    for (const id of ["open-folder", "first-folder"]) offerChoice(id, { webkitdirectory: true }, take);
    for (const id of ["open-zip", "first-zip"]) offerChoice(id, { accept: ".zip" }, take);
    for (const id of ["add-files", "add-to-scene", "first-table"]) offerChoice(id, { multiple: true }, take);
    offerChoice("open-export", { webkitdirectory: true }, (given) =>
        busyWith(given.then((files) => showUsage(context, files))),
    );
    byId("save-zip", HTMLButtonElement).onclick = () => busyWith(outputs.saveZip());
    byId("save-page", HTMLButtonElement).onclick = () => busyWith(outputs.savePage());
    return (given) =>
        byId("usage-page", HTMLElement).hidden || !wholeIn(given) ? intake.take(given) : showUsage(context, given);
}

interface Studio {
    preview: Preview;
    takeDrop(given: Given): Promise<void>;
}

async function openStudio(kit: Kit, parts: Pick<Context, "workspace" | "exhibit">): Promise<Studio> {
    const tools = new Tools(kit, parts.workspace);
    const [program, scenes, languages] = await Promise.all([
        Program.start(kit.module),
        tools.shipped("scenes"),
        tools.shipped("languages"),
    ]);
    const context: Context = { ...parts, tools, desk: new Desk(program), shipped: { scenes, languages } };
    const preview = new Preview(context);
    const texts = new Texts(context, preview);
    new Shelf(context, texts);
    new Languages(context, preview);
    startSettings(context);
    startTabs();
    showPage("texts-page");
    return { preview, takeDrop: offerWaysInAndOut(context, texts) };
}

async function start(): Promise<void> {
    const workspace = new Workspace(tellStorageTrouble);
    const [kit] = await Promise.all([openKit(), workspace.load()]);
    const exhibit = startExhibit(kit);
    let studio: Promise<Studio> | undefined;
    // The address keeps the place, so that a reload comes back to the studio.
    const follow = async (): Promise<void> => {
        const isInStudio = location.hash === "#studio";
        if (isInStudio) studio ??= openStudio(kit, { workspace, exhibit });
        else if (!studio) exhibit.show({ ...TOUR, files: workspace.files });
        (await studio)?.preview.enterStudio(isInStudio);
        document.body.classList.toggle("studio", isInStudio);
        (isInStudio
            ? document.querySelector<HTMLElement>("[aria-selected=true]")
            : byId("stage", HTMLElement)
        )?.focus();
    };
    exhibit.watcher = { stopped: tellFailureToStart };
    addEventListener("hashchange", () => busyWith(follow()));
    addEventListener("beforeunload", (event) => workspace.isStored || event.preventDefault());
    offerDrop((given) => {
        location.hash = "#studio";
        busyWith(Promise.all([given, follow()]).then(async ([files]) => (await studio)?.takeDrop(files)));
    });
    await follow();
}

start().catch(tellFailureToStart);
