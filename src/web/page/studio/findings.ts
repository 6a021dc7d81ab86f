// Faults and notes as a list.
import { button, make } from "../dom";
import type { Finding } from "./tools";

const MOST_LISTED = 50;

export function listFindings(
    list: HTMLElement,
    findings: Finding[],
    here: string,
    go: (finding: Finding) => void,
): void {
    const faultsFirst = [...findings].sort((first, second) => Number(first.isNote) - Number(second.isNote));
    list.replaceChildren(
        ...faultsFirst.slice(0, MOST_LISTED).map((finding) => {
            const { path, line, cause, isNote } = finding;
            const place = [path === here ? "" : path, line ? `line ${line}` : ""].filter(Boolean).join(", ");
            const link = button(`${isNote ? "Note" : "Fault"}${place && ` in ${place}`}`, () => go(finding));
            return make("li", { className: isNote ? "note" : "fault" }, link, " ", cause);
        }),
    );
    if (findings.length > MOST_LISTED) list.append(make("li", {}, `and ${findings.length - MOST_LISTED} more`));
}
