// The exhibit beside the text, on the kiosk's screen.
import { byId } from "../dom";
import { IN_A_WINDOW, TOUR, type Wish } from "../exhibit/exhibit";
import type { Draft, Panel, Shown } from "../worker/show";
import { type Context, languagesOf } from "./context";
import { busyWith, download, tellFault, tellWithUndo } from "./notices";
import { areEqual } from "./workspace";

const SIZES = ["width", "height", "width-mm", "height-mm"];
const USUAL_SCREEN = "1920 1080 527 296";

const field = (name: string): HTMLInputElement => byId(`preview-${name}`, HTMLInputElement);
const choice = (name: string): HTMLSelectElement => byId(`preview-${name}`, HTMLSelectElement);

export class Preview {
    /** Gets each change that is made in the on-screen editor. */
    onDraft: (draft: Draft) => void = () => undefined;
    private scene = "";
    private isInStudio = false;
    private mounting = "";
    private awaited: Wish | null = null; // until it has opened, drafts are of an older text
    private readonly arrange = byId("arrange", HTMLButtonElement);

    constructor(private readonly context: Context) {
        context.exhibit.watcher = {
            opened: (wish, isSound) => this.opened(wish, isSound),
            shown: (shown) => this.shown(shown),
            stopped: (cause) => this.stopped(cause),
        };
        context.workspace.listen((changes, origin) => {
            if (origin !== this && changes.size) this.follow();
        });
        const form = byId("preview-form", HTMLFormElement);
        form.onsubmit = (event) => event.preventDefault();
        form.onchange = ({ target }) => {
            if (target === choice("screen")) this.fillSizes(choice("screen").value);
            form.reportValidity();
            this.refresh();
        };
        this.arrange.onclick = () => this.setArranging(this.arrange.ariaPressed !== "true");
        byId("save-visit", HTMLButtonElement).onclick = () => busyWith(this.saveVisit());
        this.follow();
    }

    enterStudio(isInStudio: boolean): void {
        this.isInStudio = isInStudio;
        this.setArranging(false);
    }

    showScene(path: string): void {
        if (path === this.scene) return;
        this.scene = path;
        this.refresh();
    }

    showLanguage(code: string): void {
        choice("language").value = code;
        this.refresh();
    }

    private setArranging(isOn: boolean): void {
        this.arrange.ariaPressed = String(isOn);
        this.refresh();
    }

    private fillSizes(screen: string): void {
        const numbers = screen.split(" ");
        if (numbers.length !== SIZES.length) return;
        SIZES.map(field).forEach((input, index) => {
            input.valueAsNumber = Math.min(Math.max(Number(numbers[index]), Number(input.min)), Number(input.max));
        });
    }

    /** The preview takes up what the settings say of the kiosk's screen, whenever that changes. */
    private followMounting(settings: Map<string, string>): void {
        const given = ["mode", "size", "rotation", "table", "language"].map((key) => settings.get(key) ?? "");
        if (given.join("\n") === this.mounting) return;
        this.mounting = given.join("\n");
        const [mode = "", size = "", rotation = "", table = "", language = ""] = given;
        const pair = (text: string, start: number): string[] => {
            const numbers = text.match(/\d+([.,]\d+)?/g)?.map((number) => String(Number.parseInt(number)));
            return numbers?.length === 2 ? numbers : USUAL_SCREEN.split(" ").slice(start, start + 2);
        };
        this.fillSizes([...pair(mode, 0), ...pair(size, 2)].join(" "));
        choice("screen").value = /\d/.test(mode + size) || Number.parseInt(rotation) ? "own" : "window";
        choice("rotation").value = String(((Number.parseInt(rotation) || 0) + 360) % 360);
        field("table").checked = /^(y|on|true|1)/i.test(table);
        choice("language").value = language.toLowerCase() || "en";
    }

    private follow(): void {
        const { desk, workspace } = this.context;
        const language = choice("language").value;
        choice("language").replaceChildren(
            ...[...languagesOf(this.context)].map(([code, name]) => new Option(name, code)),
        );
        choice("language").value = language;
        this.followMounting(desk.settingsIn(workspace.files));
        this.refresh();
    }

    /** Upright, as a visitor sees it. The exhibit draws the same on a turned panel, and turns only the finished frame. */
    private panel(): Panel | null {
        if (choice("screen").value === "window") return null;
        const [width = 0, height = 0, widthMm = 0, heightMm = 0] = SIZES.map((name) => field(name).valueAsNumber);
        return Number(choice("rotation").value) % 180
            ? { width: height, height: width, widthMm: heightMm, heightMm: widthMm }
            : { width, height, widthMm, heightMm };
    }

    private overrides(panel: Panel | null): Record<string, string> {
        const { rotation, touch_matrix, pin } = IN_A_WINDOW;
        return {
            ...(panel ? { rotation, touch_matrix, pin, size: `${panel.widthMm} x ${panel.heightMm} mm` } : IN_A_WINDOW),
            table: field("table").checked ? "yes" : "no",
            language: choice("language").value || "en",
            languages: "",
            ...(this.scene && { idle_reset: "never", idle_warning: "never" }),
        };
    }

    refresh(): void {
        const {
            exhibit,
            workspace: { files },
        } = this.context;
        const sizes = byId("preview-sizes", HTMLFieldSetElement);
        sizes.hidden = sizes.disabled = choice("screen").value === "window";
        this.arrange.disabled = !this.scene;
        if (!this.isInStudio) return exhibit.show({ ...TOUR, files });
        if (!byId("preview-form", HTMLFormElement).checkValidity()) return;
        const panel = this.panel();
        const editing = this.arrange.ariaPressed === "true";
        this.awaited = { files, scene: this.scene, overrides: this.overrides(panel), editing, recording: true, panel };
        exhibit.show(this.awaited);
    }

    private opened(wish: Wish, isSound: boolean): void {
        if (wish === this.awaited) this.awaited = null;
        byId("stale", HTMLElement).hidden = isSound;
        if (!isSound) this.arrange.ariaPressed = "false";
    }

    private stopped(cause: string): void {
        tellFault(`The preview was stopped, because ${cause}. Your text is safe; change it to try again.`);
        if (!this.isInStudio && !this.awaited) this.context.exhibit.show((this.awaited = TOUR));
    }

    private shown({ draft, staffPage, states, messages }: Shown): void {
        const { workspace } = this.context;
        if (this.awaited) return;
        if (draft) this.onDraft(draft);
        if (staffPage === "closed" && this.arrange.ariaPressed === "true") this.setArranging(false);
        if (messages.length) tellFault(messages.join("\n"));
        if ([...states].some(([path, bytes]) => !areEqual(workspace.files.get(path), bytes)))
            tellWithUndo(
                "The running state is among your files.",
                workspace,
                workspace.change("Saved over", states, this),
            );
    }

    private async saveVisit(): Promise<void> {
        const { exhibit, tools } = this.context;
        const visit = await exhibit.endVisit();
        this.refresh();
        download("visit.zip", await tools.pack(visit));
    }
}
