// The page that shows the report of kiosks' exports.
import { byId } from "../dom";
import type { Given } from "../worker/tools";
import type { Context } from "./context";
import { wholeIn } from "./given";
import { download, tell } from "./notices";

export async function showUsage({ tools }: Context, given: Given): Promise<void> {
    const { done, files, messages } = await tools.remote.call(tools.terms, "report", wholeIn(given) ?? ".", given);
    if (!done) throw new Error(messages.join("\n"));
    if (messages.length) tell(messages.join("\n"));
    byId("report", HTMLIFrameElement).srcdoc = new TextDecoder().decode(files.get("usage.html"));
    for (const [name, bytes] of files) byId(`save-${name}`, HTMLButtonElement).onclick = () => download(name, bytes);
    byId("report-part", HTMLElement).hidden = false;
}
