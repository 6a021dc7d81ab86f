// What the studio's parts share.
import type { Exhibit } from "../exhibit/exhibit";
import type { Files } from "../files";
import type { Desk } from "./desk";
import type { Tools } from "./tools";
import type { Workspace } from "./workspace";

export interface Context {
    workspace: Workspace;
    desk: Desk;
    tools: Tools;
    exhibit: Exhibit;
    shipped: { scenes: Files; languages: Files };
}

/** The names that the languages give themselves, by their codes. */
export function languagesOf({ desk, workspace, shipped }: Context): Map<string, string> {
    const own = desk.pathsOf(workspace.files, "language").map((path) => [path, workspace.files.get(path)] as const);
    const names = new Map<string, string>();
    for (const [path, bytes] of [...shipped.languages, ...own]) {
        const code = desk.describe(path).stem;
        const name = desk.outline(bytes ?? "").find(({ kind, key }) => kind === "language" && key === "name")?.value;
        names.set(code, name ?? names.get(code) ?? code);
    }
    return names;
}
