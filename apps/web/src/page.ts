/** The page's elements, and its line for messages. */

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
    return found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

/** A screen reader speaks again whenever the text is set, so the same text is left alone. */
export function setText(id: string, text: string): void {
    const holder = element(id, HTMLElement);
    if (holder.textContent !== text) holder.textContent = text;
}

const newsMilliseconds = 5000;
let newsTimer = 0;

/** News goes away by itself. An error stays until it is dismissed or replaced. */
export function say(text: string, kind: "news" | "error" = "news"): void {
    element("message-text", HTMLElement).textContent = text;
    element("message", HTMLElement).className = text === "" ? "" : kind;
    window.clearTimeout(newsTimer);
    if (kind === "news" && text !== "") newsTimer = window.setTimeout(say, newsMilliseconds, "");
}

/** Takes the message away, and says whether there was one. */
export function dismiss(): boolean {
    const showing = element("message", HTMLElement).className !== "";
    say("");
    return showing;
}

/** Does the work, and shows why if it fails. */
export function attempt(work: () => Promise<void> | void): void {
    new Promise<void>((resolve) => {
        resolve(work());
    }).catch((error: unknown) => {
        say(error instanceof Error ? error.message : String(error), "error");
    });
}

export function onClick(id: string, work: () => Promise<void> | void): void {
    element(id, HTMLElement).addEventListener("click", () => {
        attempt(work);
    });
}
