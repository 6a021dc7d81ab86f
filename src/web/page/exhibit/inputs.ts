// Gathers fingers, the mouse and keys as the events of src/input/event.h.
import type { Input } from "../worker/show";

const [DOWN, MOVE, UP, CANCEL, TYPED] = [0, 1, 2, 3, 7];
const RANGE = 65535;
const CONTROL_CHARACTERS: Record<string, number> = { Backspace: 8, Tab: 9, Enter: 10, Escape: 27, Delete: 127 };

function typedBy(event: KeyboardEvent): number {
    const character = [...event.key].length === 1 ? (event.key.codePointAt(0) ?? 0) : 0;
    // Windows reports AltGr as Ctrl with Alt.
    if ((event.ctrlKey && !event.altKey) || event.metaKey) return /^[a-z]$/i.test(event.key) ? character & 0x1f : 0;
    return CONTROL_CHARACTERS[event.key] ?? character;
}

export class Inputs {
    /** While staff's pages are open, they take Tab and Ctrl. Shift with Tab always leaves. */
    forStaff = false;
    private waiting: Input[] = [];
    private readonly contacts = new Map<number, number>();
    private contactsBegun = 0;

    constructor(
        private readonly stage: HTMLElement,
        private readonly picture: () => DOMRect,
    ) {
        stage.addEventListener("pointerdown", (event) => this.land(event));
        stage.addEventListener("pointermove", (event) => {
            const steps = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
            for (const step of steps.length ? steps : [event]) this.touch(MOVE, step);
        });
        stage.addEventListener("pointerup", (event) => this.lift(UP, event));
        stage.addEventListener("lostpointercapture", (event) => this.lift(CANCEL, event));
        stage.addEventListener("contextmenu", (event) => event.preventDefault());
        stage.addEventListener("keydown", (event) => this.press(event));
        stage.addEventListener("keyup", ({ key, timeStamp }) =>
            this.waiting.push({ key, down: false, time: timeStamp }),
        );
        stage.addEventListener("blur", ({ timeStamp }) => this.waiting.push({ key: "", down: false, time: timeStamp }));
    }

    take(): Input[] {
        return this.waiting.splice(0);
    }

    private land(event: PointerEvent): void {
        if (event.button !== 0 || !(event.target instanceof HTMLCanvasElement)) return;
        this.stage.setPointerCapture(event.pointerId);
        this.stage.focus({ preventScroll: true });
        this.contacts.set(event.pointerId, this.contactsBegun++);
        this.touch(DOWN, event);
    }

    private lift(kind: number, event: PointerEvent): void {
        this.touch(kind, event);
        this.contacts.delete(event.pointerId);
    }

    private touch(kind: number, event: PointerEvent): void {
        const id = this.contacts.get(event.pointerId);
        if (id === undefined) return;
        const box = this.picture();
        const x = Math.round(((event.clientX - box.left) / box.width) * RANGE);
        const y = Math.round(((event.clientY - box.top) / box.height) * RANGE);
        this.waiting.push({ kind, id, x, y, time: event.timeStamp });
    }

    private press(event: KeyboardEvent): void {
        const isChord = event.ctrlKey || event.metaKey || event.altKey;
        if (event.key === "Tab" ? event.shiftKey || !this.forStaff : isChord && !this.forStaff) return;
        const typed = typedBy(event);
        if (!isChord) this.waiting.push({ key: event.key, down: true, time: event.timeStamp });
        if (typed) this.waiting.push({ kind: TYPED, id: typed, x: 0, y: 0, time: event.timeStamp });
        if (typed || /^(Arrow|Page|Home)/.test(event.key)) event.preventDefault();
    }
}
