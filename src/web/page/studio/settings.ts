// The page with orrery.ini as a form: a field for each key that the reader takes.
import { byId, make } from "../dom";
import { lastPart } from "../files";
import { type Context, languagesOf } from "./context";
import type { Key, Role } from "./desk";
import { Form } from "./form";

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");

function suggestionsFor(context: Context, key: string): string[] {
    const { desk, shipped, workspace } = context;
    const files = (role: Role): string[] => desk.pathsOf(workspace.files, role).map(lastPart);
    const lists: [RegExp, () => string[]][] = [
        [/^scene$/, () => [...files("scene"), ...shipped.scenes.keys()].map((file) => desk.describe(file).stem)],
        [/language$/, () => [...languagesOf(context).keys()]],
        [/^(logo|tour_picture)$/, () => files("picture")],
        [/^(typeface|fallback_font)$/, () => files("font")],
        [/^rotation$/, () => ["0", "90", "180", "270"]],
        [/^time_zone$/, () => Intl.supportedValuesOf("timeZone")],
    ];
    return lists.find(([pattern]) => pattern.test(key))?.[1]() ?? [];
}

function fieldFor(context: Context, form: Form, key: Key, name: string, value: string): HTMLElement {
    const usual = key.usual && `Default: ${key.usual}`;
    const words = [...new Set([...key.words, value])].filter(Boolean);
    const control =
        key.kind === "choice"
            ? make("select", {}, new Option(usual, ""), ...words.map((word) => new Option(word)))
            : make("input", { placeholder: usual, spellcheck: false, autocomplete: "off", dir: "auto" });
    control.value = value;
    const field = form.field({ kind: key.heading, name: "", key: name }, capital(name), control, key.meaning);
    const list = make(
        "datalist",
        { id: `list-${name}` },
        ...suggestionsFor(context, name).map((word) => new Option(word)),
    );
    if (list.children.length) control.setAttribute("list", field.appendChild(list).id);
    return field;
}

export function startSettings(context: Context): void {
    const { desk, workspace } = context;
    const page = byId("settings-page", HTMLElement);
    const fill = (): void => {
        const path = desk.pathFor(workspace.files, "settings", "orrery.ini");
        const form = new Form(
            context,
            { path, start: "format = 1\n", anywhere: true },
            byId("settings-faults", HTMLElement),
        );
        const given = desk.settingsIn(workspace.files);
        const groups = new Map<string, HTMLElement>();
        for (const key of desk.keys.filter(({ section, heading }) => !section && heading)) {
            const group = groups.get(key.heading) ?? make("fieldset", {}, make("legend", {}, capital(key.heading)));
            const translations = [...given.keys()].filter((name) => name.startsWith(`${key.name}.`));
            for (const name of [key.name, ...translations])
                group.append(fieldFor(context, form, key, name, given.get(name) ?? ""));
            groups.set(key.heading, group);
        }
        byId("settings", HTMLElement).replaceChildren(...groups.values());
        form.check();
    };
    page.addEventListener("shown", fill);
    workspace.listen((changes, origin) => page.hidden || origin !== null || !changes.size || fill());
}
