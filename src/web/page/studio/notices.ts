// Tells what has happened, and asks before what cannot be taken back.
import { button, byId, make } from "../dom";
import type { Discard } from "./storage";
import type { Workspace } from "./workspace";

const SECONDS_SHOWN = 12;

function show(className: string, text: string, ...buttons: HTMLButtonElement[]): HTMLElement {
    const notice = make("div", { className: `notice ${className}` }, make("p", {}, text), ...buttons);
    notice.append(button("×", () => undefined, "Dismiss"));
    notice.onclick = ({ target }) => target instanceof HTMLButtonElement && notice.remove();
    const list = byId("notices", HTMLElement);
    for (const older of list.querySelectorAll(".done")) older.remove();
    list.append(notice);
    return notice;
}

export function tell(text: string, ...buttons: HTMLButtonElement[]): void {
    const notice = show("done", text, ...buttons);
    // It lies over the faults, which matter more once typing goes on.
    if (!buttons.length) addEventListener("input", () => notice.remove(), { once: true });
    setTimeout(() => notice.matches(":hover, :focus-within") || notice.remove(), SECONDS_SHOWN * 1000);
}

export function tellWithUndo(text: string, workspace: Workspace, discard: Discard | null, added: string[] = []): void {
    tell(text, ...(discard ? [button("Undo", () => workspace.restore(discard, added))] : []));
}

/** It stays until it is dismissed. */
export function tellFault(fault: unknown): void {
    show("fault", fault instanceof Error ? fault.message : String(fault)).role = "alert";
}

/** For a handler: shows that it is at work, and tells of its failure. */
export function busyWith(work: Promise<unknown>): void {
    const sign = make("span", {}, "Working…");
    byId("working", HTMLElement).append(sign);
    work.catch(tellFault).finally(() => sign.remove());
}

/** True when its form is sent, and false for Cancel or Escape. */
export function ask(id: string): Promise<boolean> {
    const dialog = byId(id, HTMLDialogElement);
    dialog.returnValue = "";
    dialog.querySelector<HTMLElement>(".cancel")?.addEventListener("click", () => dialog.close(), { once: true });
    dialog.showModal();
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

export function download(name: string, content: BlobPart): void {
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
