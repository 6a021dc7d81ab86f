// What lies around the exhibit in every page.
import { byId, make } from "../dom";
import { carriedGzip, type Kit } from "../kit";
import { Exhibit } from "./exhibit";

async function showCredits(): Promise<void> {
    const licences = (await carriedGzip("licences").json()) as [names: string, terms: string][];
    byId("libraries", HTMLElement).replaceChildren(
        ...licences.map(([names, terms]) => make("details", {}, make("summary", {}, names), make("pre", {}, terms))),
    );
    byId("credits", HTMLDialogElement).showModal();
}

export function startExhibit(kit: Kit): Exhibit {
    const stage = byId("stage", HTMLElement);
    const fullScreen = byId("full-screen", HTMLButtonElement);
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.onclick = () => void stage.requestFullscreen().then(() => stage.focus());
    byId("about", HTMLButtonElement).onclick = () => void showCredits();
    stage.focus();
    return new Exhibit(kit, stage);
}
