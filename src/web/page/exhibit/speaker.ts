// Plays the synthesiser's samples. A browser allows that only after a touch or a key.

const RATE = 48000;

/** In seconds: enough for a late frame, and the most that may pile up. */
const LEAD = 0.07;
const MOST_LEAD = 0.3;

export class Speaker {
    private context: AudioContext | null = null;
    private next = 0;

    constructor(stage: HTMLElement) {
        for (const type of ["pointerup", "mousedown", "keydown"]) stage.addEventListener(type, () => this.wake());
        document.addEventListener("visibilitychange", () => {
            void (document.hidden ? this.context?.suspend() : this.context?.resume());
        });
    }

    private wake(): void {
        this.context ??= new AudioContext({ sampleRate: RATE });
        void this.context.resume();
    }

    /** Left and right take turns. */
    play(samples: Int16Array): void {
        const { context } = this;
        if (context?.state !== "running" || !samples.length || this.next > context.currentTime + MOST_LEAD) return;
        const buffer = context.createBuffer(2, samples.length / 2, RATE);
        for (const side of [0, 1]) {
            const channel = buffer.getChannelData(side);
            for (let index = 0; index < channel.length; index++)
                channel[index] = (samples[2 * index + side] ?? 0) / 32768;
        }
        if (this.next <= context.currentTime) this.next = Math.ceil((context.currentTime + LEAD) * RATE) / RATE;
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(this.next);
        this.next += buffer.duration;
    }
}
