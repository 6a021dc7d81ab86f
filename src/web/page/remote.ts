// Calls into a worker, one at a time. A worker that fails or takes too long is ended, and the next call gets a new one.
import { changesBetween, type Files } from "./files";
import type { Kit } from "./kit";
import type { Answer, Calls, Question } from "./worker";

export interface Terms {
    seconds: number;
    files?: Files; // what the worker's content folder must hold; without them it stays as it is
    transfer?: Transferable[];
}

export class Remote {
    private worker: Worker | null = null;
    private sent: Files = new Map();
    private queue: Promise<unknown> = Promise.resolve();

    constructor(private readonly kit: Kit) {}

    call<Name extends keyof Calls>(
        terms: Terms,
        name: Name,
        ...values: Parameters<Calls[Name]>
    ): Promise<ReturnType<Calls[Name]>> {
        const result = this.queue.then(() => this.ask(terms, name, values));
        this.queue = result.catch(() => null);
        return result as Promise<ReturnType<Calls[Name]>>;
    }

    private async ask(terms: Terms, name: keyof Calls, values: unknown[]): Promise<unknown> {
        const files = terms.files ?? this.sent;
        const changes = changesBetween(this.sent, files);
        const question: Question = { kit: this.worker ? null : this.kit, changes, name, values };
        const worker = (this.worker ??= new Worker(this.kit.script));
        this.sent = files;
        let timer = 0;
        const answer = await new Promise<Answer>((resolve) => {
            worker.onmessage = (event: MessageEvent<Answer>) => resolve(event.data);
            worker.onerror = (event) => resolve({ failure: event.message });
            timer = setTimeout(() => resolve({ failure: `it took over ${terms.seconds} s` }), terms.seconds * 1000);
            worker.postMessage(question, terms.transfer ?? []);
        });
        clearTimeout(timer);
        if ("result" in answer) return answer.result;
        worker.terminate();
        this.worker = null;
        this.sent = new Map();
        throw new Error(answer.failure);
    }
}
