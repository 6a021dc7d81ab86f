// Runs the exhibit, and copies its frames to the page's canvas.
import type { Bytes } from "../files";
import { CONTENT, type Program } from "../program";

const DATA = "/data";
const RECORDING = "/tmp/visit.orrery";

export interface Panel {
    width: number;
    height: number;
    widthMm: number;
    heightMm: number;
}

export interface Order {
    scene: string; // a file of the content folder; empty for the tour
    overrides: Record<string, string>;
    editing: boolean;
    recording: boolean;
}

export type Input =
    { kind: number; id: number; x: number; y: number; time: number } | { key: string; down: boolean; time: number };

export interface Draft {
    name: string;
    text: string;
    isOpened: boolean; // by Open or New
}

export interface Shown {
    samples: Int16Array;
    staffPage: string;
    draft: Draft | null;
    states: Map<string, Bytes>; // that the on-screen editor has saved, with their pictures
    messages: string[];
}

interface ShowCalls {
    attach(canvas: OffscreenCanvas): void;
    open(order: Order, panel: Panel): boolean;
    frame(panel: Panel, inputs: Input[], now: number, local: number): Shown;
    endVisit(): Map<string, Bytes>;
}

class Screening {
    private show = 0;
    private panel = "";
    private staffPage = "closed";
    context: OffscreenCanvasRenderingContext2D | null = null;

    constructor(private readonly program: Program) {}

    open(order: Order, panel: Panel): boolean {
        const { program } = this;
        const overrides = Object.entries(order.overrides)
            .map((pair) => pair.join("="))
            .join("\n");
        program.remove(`${DATA}/saved`);
        const show = program.call(
            "show_open",
            CONTENT,
            DATA,
            order.scene && `${CONTENT}/${order.scene}`,
            overrides,
            order.editing,
            order.recording ? `${RECORDING}.new` : "",
            panel.width,
            panel.height,
        );
        // The checker tells of the content's faults.
        program.take("messages");
        if (!show) return false;
        this.close("");
        if (order.recording) program.disk.rename(`${RECORDING}.new`, RECORDING);
        this.show = show;
        return true;
    }

    private close(state: string): void {
        if (this.show) this.program.call("show_close", this.show, state);
        this.show = 0;
        this.panel = "";
    }

    endVisit(): Map<string, Bytes> {
        this.close("/tmp/state.csv");
        return new Map(["visit.orrery", "state.csv"].map((name) => [name, this.program.disk.readFile(`/tmp/${name}`)]));
    }

    private fit(panel: Panel): void {
        if (JSON.stringify(panel) === this.panel || !this.context) return;
        this.panel = JSON.stringify(panel);
        if (!this.program.call("show_set_panel", this.show, panel.width, panel.height, panel.widthMm, panel.heightMm))
            throw new Error(this.program.take("messages").join(" "));
        Object.assign(this.context.canvas, { width: panel.width, height: panel.height });
    }

    private draw({ width, height }: Panel): void {
        const { program, show } = this;
        const count = program.call("show_draw", show);
        const [pixels, changes] = [program.call("show_pixels", show), program.call("show_changes", show)];
        const image = new ImageData(new Uint8ClampedArray(program.memory, pixels, width * height * 4), width, height);
        for (let index = 0; index < count; index++) {
            const [x = 0, y = 0, across = 0, down = 0] = new Int32Array(program.memory, changes + index * 16, 4);
            this.context?.putImageData(image, 0, 0, x, y, across, down);
        }
    }

    private takeStates(staffPage: string): Map<string, Bytes> {
        const turned = staffPage !== this.staffPage;
        this.staffPage = staffPage;
        if (!turned) return new Map();
        return new Map([...this.program.readFolder(`${DATA}/saved`)].filter(([path]) => path.startsWith("states/")));
    }

    frame(panel: Panel, inputs: Input[], now: number, local: number): Shown {
        const { program, show } = this;
        this.fit(panel);
        for (const input of inputs) {
            if ("key" in input) program.call("show_key", show, input.key, input.down, input.time);
            else program.call("show_input", show, input.kind, input.id, input.x, input.y, input.time);
        }
        const count = program.call("show_advance", show, now, local);
        const samples = new Int16Array(program.memory, program.call("show_samples", show), count * 2).slice();
        this.draw(panel);
        const staffPage = program.textAt(program.call("show_staff_page", show));
        const [name, text, opened] = program.records("show_take_draft", show, `${CONTENT}/scenes`)[0] ?? [];
        const draft = text ? { name: name ?? "", text, isOpened: Boolean(opened) } : null;
        return { samples, staffPage, draft, states: this.takeStates(staffPage), messages: program.take("messages") };
    }
}

export function showCalls(program: Program): ShowCalls {
    const screening = new Screening(program);
    return {
        attach: (canvas) => void (screening.context = canvas.getContext("2d", { alpha: false })),
        open: (order, panel) => screening.open(order, panel),
        frame: (panel, inputs, now, local) => screening.frame(panel, inputs, now, local),
        endVisit: () => screening.endVisit(),
    };
}
