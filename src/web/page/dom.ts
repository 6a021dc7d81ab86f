// Finds and makes elements. Users' text only ever becomes a text node or a property, never markup.

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
    const element = document.getElementById(id);
    if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
    return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

export function button(label: string, onclick: () => void, ariaLabel: string | null = null): HTMLButtonElement {
    return make("button", { type: "button", onclick, ariaLabel }, label);
}
