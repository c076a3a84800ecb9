// The <semel-bell> element. Importing this module, in a browser, defines it.

import { STYLE } from "./bell-style.js";
import { SemelError } from "./error.js";
import { LiveInbox, type InboxPage } from "./live-inbox.js";
import type { InboxItem } from "./types.js";

const BADGE_MAX = 99;

/**
 * `<semel-bell url="…" recipient="…" token="rt_…">` shows a person's unread count and inbox, live.
 *
 * It fires `semel-token-expired` when it needs a new `token`, and `semel-select`, with the item as `detail`, when
 * one is clicked. Cancelling that event keeps the browser from following the item's link.
 */
export class SemelBell extends HTMLElement {
  static readonly observedAttributes = ["url", "recipient", "token"];

  readonly #badge = make("span", "badge");
  readonly #bell = make("button", "bell", icon(), this.#badge);
  readonly #readAll = make("button", "action read-all", "Mark all as read");
  readonly #status = make("p", "status");
  readonly #list = make("ul", "list");
  readonly #older = make("button", "action older", "Show older");
  readonly #header: HTMLElement = make(
    "header",
    "header",
    make("strong", "heading", "Notifications"),
    this.#readAll,
  );
  readonly #panel = make("section", "panel", this.#header, this.#status, this.#list, this.#older);
  #rows = new Map<string, HTMLLIElement>();
  #inbox: LiveInbox | undefined;
  #connection: AbortController | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // Unlike a <style>, this passes a strict Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#bell, this.#panel);
    this.#bell.onclick = () => {
      this.#setOpen(this.#bell.ariaExpanded !== "true");
    };
    this.#panel.onkeydown = this.#bell.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      this.#setOpen(false);
      this.#bell.focus();
    };
    this.#readAll.onclick = () => {
      this.#bell.focus();
      this.#inbox?.markRead({ all: true });
    };
    this.#older.onclick = () => this.#inbox?.loadOlder();
    this.#setOpen(false);
    this.#clear();
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().includes(this)) this.#setOpen(false);
    };
    document.addEventListener("click", closeIfOutside, { signal });
    document.addEventListener("visibilitychange", this.#restart, { signal });
    this.#restart();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#restart();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // What one person was shown must not stay on the page for the next, or after signing out.
    if (name !== "token" || !after) this.#clear();
    this.#restart();
  }

  /** A hidden tab gives up its stream, since a browser opens only a few connections to one server. */
  readonly #restart = (): void => {
    this.#inbox?.close();
    this.#inbox = undefined;
    const [url, recipient, token] = SemelBell.observedAttributes.map((name) => this.getAttribute(name));
    if (!this.#connection || document.hidden || !url || !recipient || !token) return;
    const listener = { onPage: this.#show.bind(this), onError: this.#showError.bind(this) };
    this.#inbox = new LiveInbox(new URL(url, document.baseURI).href, recipient, token, listener);
  };

  #setOpen(isOpen: boolean): void {
    this.#panel.hidden = !isOpen;
    this.#bell.ariaExpanded = String(isOpen);
  }

  #setStatus(text: string): void {
    this.#status.textContent = text;
    this.#status.hidden = !text;
  }

  #clear(): void {
    this.#show({ items: [], unread: 0, next: null });
    this.#setStatus("Loading…");
  }

  #show({ items, unread, next }: InboxPage): void {
    this.#badge.textContent = unread > BADGE_MAX ? `${BADGE_MAX}+` : String(unread);
    this.#badge.hidden = this.#readAll.hidden = unread === 0;
    this.#bell.ariaLabel = `Notifications, ${unread} unread`;
    this.#older.hidden = next === null;
    this.#setStatus(items.length > 0 ? "" : "No notifications yet.");

    // Rows that stay are not moved, so that they keep the focus.
    const rows = new Map<string, HTMLLIElement>();
    for (const [index, item] of items.entries()) {
      const row = this.#rows.get(item.id) ?? this.#makeRow(item);
      row.classList.toggle("unread", !item.read);
      if (this.#list.children[index] !== row)
        this.#list.insertBefore(row, this.#list.children[index] ?? null);
      rows.set(item.id, row);
    }
    for (const [id, row] of this.#rows) if (!rows.has(id)) row.remove();
    this.#rows = rows;
  }

  #showError(error: unknown): void {
    this.#setStatus("Notifications are unavailable right now.");
    if (error instanceof SemelError && error.status === 401) this.#fire("semel-token-expired");
  }

  #makeRow(item: InboxItem): HTMLLIElement {
    const when = new Date(item.created_at).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const content = [
      make("span", "title", item.title),
      make("span", "body", item.body),
      make("time", "time", when),
    ];
    const href = webLink(item.link);
    const control = href
      ? Object.assign(make("a", "item", ...content), { href })
      : make("button", "item", ...content);
    control.onclick = (event) => {
      this.#inbox?.markRead({ ids: [item.id] });
      if (!this.#fire("semel-select", item)) event.preventDefault();
    };
    return make("li", "row", control);
  }

  #fire(type: string, detail?: InboxItem): boolean {
    return this.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }
}

/** Strings become text nodes, never markup. The names are both classes and parts, for the page's own styles. */
function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  names: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = element.part.value = names;
  element.append(...children);
  return element;
}

/** A link comes from an event's data, and a `javascript:` one would run in the page. */
function webLink(link: string | null): string | undefined {
  if (!link || !URL.canParse(link, document.baseURI)) return undefined;
  const { protocol, href } = new URL(link, document.baseURI);
  return protocol === "https:" || protocol === "http:" ? href : undefined;
}

function icon(): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, path] = [
    document.createElementNS(namespace, "svg"),
    document.createElementNS(namespace, "path"),
  ];
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", "M4 17h16l-2-3V9A6 6 0 0 0 6 9v5zM10 21h4");
  svg.append(path);
  return svg;
}

declare global {
  interface HTMLElementTagNameMap {
    "semel-bell": SemelBell;
  }
  interface HTMLElementEventMap {
    "semel-select": CustomEvent<InboxItem>;
    "semel-token-expired": CustomEvent<null>;
  }
}

if (!customElements.get("semel-bell")) customElements.define("semel-bell", SemelBell);
