// The exhibit on the page: keeps a worker showing what was last asked for, a frame for each of the browser's. A hidden
// page gets no frames, so it does no work.
import type { Bytes, Files } from "../files";
import type { Kit } from "../kit";
import { Remote } from "../remote";
import type { Order, Panel, Shown } from "../worker/show";
import { Inputs } from "./inputs";
import { Speaker } from "./speaker";

const [LEAST_SIDE, MOST_SIDE] = [160, 4096];
const MILLIMETRES_IN_A_CSS_PIXEL = 25.4 / 96;
const [SECONDS_TO_OPEN, SECONDS_FOR_A_FRAME] = [60, 10];

/** How a kiosk is mounted says nothing about a browser's window, and no PIN guards it. */
export const IN_A_WINDOW = {
    rotation: "0",
    size: "auto",
    touch_matrix: "1 0 0 0 1 0",
    table: "no",
    reach_top: "0",
    reach_bottom: "100",
    power: "auto",
    pin: "",
};

export interface Wish extends Order {
    files: Files;
    panel: Panel | null; // null fills the stage
}

export const TOUR: Wish = {
    files: new Map(),
    scene: "",
    overrides: IN_A_WINDOW,
    editing: false,
    recording: false,
    panel: null,
};

export interface Watcher {
    opened?(wish: Wish, isSound: boolean): void;
    shown?(shown: Shown): void;
    stopped?(cause: string): void;
}

function localTime(): number {
    const now = new Date();
    const parts = [now.getMonth() + 1, now.getDate(), now.getHours(), now.getMinutes()];
    return parts.reduce((digits, part) => digits * 100 + part, now.getFullYear());
}

export class Exhibit {
    watcher: Watcher = {};
    private readonly remote: Remote;
    private readonly inputs: Inputs;
    private readonly speaker: Speaker;
    private canvas = document.createElement("canvas");
    private isAttached = false;
    private wished: Wish | null = null; // and not yet tried
    private showing: Wish | null = null;
    private lastSound = TOUR;
    private visitWanted: ((files: Map<string, Bytes>) => void) | null = null;

    constructor(
        kit: Kit,
        private readonly stage: HTMLElement,
    ) {
        this.remote = new Remote(kit);
        this.inputs = new Inputs(stage, () => this.canvas.getBoundingClientRect());
        this.speaker = new Speaker(stage);
        stage.prepend(this.canvas);
        void this.run();
    }

    show(wish: Wish): void {
        this.wished = wish;
    }

    /** The recording and the last state. Nothing shows from then on until the next wish. */
    endVisit(): Promise<Map<string, Bytes>> {
        if (!this.showing?.recording) return Promise.reject(new Error("The preview is not running."));
        return new Promise((resolve) => (this.visitWanted = resolve));
    }

    private panelFor(wish: Wish): Panel {
        if (wish.panel) return wish.panel;
        const { width, height } = this.stage.getBoundingClientRect();
        const sharpest = Math.max(devicePixelRatio, LEAST_SIDE / Math.max(Math.min(width, height), 1));
        const scale = Math.min(sharpest, MOST_SIDE / Math.max(width, height, 1));
        const pixels = (length: number): number => Math.max(Math.round(length * scale), LEAST_SIDE);
        const millimetres = (length: number): number => Math.round(length * MILLIMETRES_IN_A_CSS_PIXEL);
        return {
            width: pixels(width),
            height: pixels(height),
            widthMm: millimetres(width),
            heightMm: millimetres(height),
        };
    }

    /** A canvas can be handed to only one worker, once. */
    private async attach(): Promise<void> {
        const canvas = document.createElement("canvas");
        this.canvas.replaceWith(canvas);
        this.canvas = canvas;
        const offscreen = canvas.transferControlToOffscreen();
        await this.remote.call({ seconds: SECONDS_TO_OPEN, transfer: [offscreen] }, "attach", offscreen);
        this.isAttached = true;
    }

    private async tryToOpen(wish: Wish): Promise<boolean> {
        const { files, scene, overrides, editing, recording } = wish;
        const terms = { seconds: SECONDS_TO_OPEN, files };
        if (!(await this.remote.call(terms, "open", { scene, overrides, editing, recording }, this.panelFor(wish))))
            return false;
        this.showing = this.lastSound = wish;
        this.stage.classList.toggle("fitted", wish.panel !== null);
        this.stage.style.setProperty("--shape", wish.panel ? String(wish.panel.width / wish.panel.height) : "");
        return true;
    }

    /** In place of a faulty scene, the last sound one goes on, on the screen that was wished for. */
    private async open(wish: Wish): Promise<void> {
        if (!this.isAttached) await this.attach();
        const isSound = await this.tryToOpen(wish);
        const last = this.lastSound;
        const screenOf = ({ overrides, panel }: Wish): string => JSON.stringify([overrides, panel]);
        if (!isSound && (!this.showing || last.editing || screenOf(last) !== screenOf(wish)))
            await this.tryToOpen({ ...wish, files: last.files, scene: last.scene, editing: false });
        this.watcher.opened?.(wish, isSound);
    }

    private async step(now: number): Promise<void> {
        if (this.visitWanted && this.showing?.recording) {
            const deliver = this.visitWanted;
            [this.showing, this.visitWanted] = [null, null];
            deliver(await this.remote.call({ seconds: SECONDS_FOR_A_FRAME }, "endVisit"));
        }
        const { wished } = this;
        this.wished = null;
        if (wished) await this.open(wished);
        if (!this.showing) return;
        const panel = this.panelFor(this.showing);
        const terms = { seconds: SECONDS_FOR_A_FRAME };
        const shown = await this.remote.call(terms, "frame", panel, this.inputs.take(), now, localTime());
        this.speaker.play(shown.samples);
        this.inputs.forStaff = shown.staffPage !== "closed";
        if (!this.stage.classList.contains("playing")) performance.mark("playing");
        this.stage.classList.toggle("playing", true);
        this.watcher.shown?.(shown);
    }

    private async run(): Promise<void> {
        for (;;) {
            const now = await new Promise(requestAnimationFrame);
            await this.step(now).catch((error: unknown) => {
                [this.isAttached, this.showing] = [false, null];
                this.stage.classList.remove("playing");
                this.watcher.stopped?.(error instanceof Error ? error.message : String(error));
            });
        }
    }
}
