/** The page's elements, and its line for messages. */

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
    return found;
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

export function messageOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

/** Does the work, and shows why if it fails. */
export function attempt(work: () => Promise<void> | void): void {
    new Promise<void>((resolve) => {
        resolve(work());
    }).catch((error: unknown) => {
        say(messageOf(error), "error");
    });
}
