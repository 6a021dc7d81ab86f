// The studio's pages, of which one shows at a time.

const tabs = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[role=tab]")];

export function showPage(name: string): void {
    for (const tab of tabs()) {
        const page = document.getElementById(tab.getAttribute("aria-controls") ?? "");
        const isChosen = page?.id === name;
        tab.ariaSelected = String(isChosen);
        tab.tabIndex = isChosen ? 0 : -1;
        page?.toggleAttribute("hidden", !isChosen);
        if (isChosen) page.dispatchEvent(new Event("shown"));
    }
}

export function startTabs(): void {
    tabs().forEach((tab, index, all) => {
        tab.onclick = () => showPage(tab.getAttribute("aria-controls") ?? "");
        tab.onkeydown = ({ key }) => {
            const next = all.at((index + (key === "ArrowRight" ? 1 : -1)) % all.length);
            if (key !== "ArrowRight" && key !== "ArrowLeft") return;
            next?.focus();
            next?.click();
        };
    });
}
