// One person's inbox, kept current through the stream.

import { SemelError } from "./error.js";
import { recipientPath, Transport } from "./transport.js";
import type { InboxItem } from "./types.js";

export interface InboxPage {
  items: InboxItem[];
  unread: number;
  next: string | null;
}

export interface Listener {
  onPage(page: InboxPage): void;
  onError(error: unknown): void;
}

const PAGE = 20;
const ITEMS_MAX = 1000;
const RECONNECT_MS = 5000;

export class LiveInbox {
  readonly #transport: Transport;
  readonly #path: string;
  readonly #token: string;
  #listener: Listener | undefined;
  #stream: EventSource | undefined;
  #reconnection: number | undefined;
  #limit = PAGE;
  #isLoading = false;
  #isStale = false;

  constructor(url: string, recipient: string, token: string, listener: Listener) {
    this.#transport = new Transport({ url, key: token, retryForMs: 2000 });
    this.#path = `${recipientPath(recipient)}/inbox`;
    this.#token = token;
    this.#listener = listener;
    this.#connect();
  }

  close(): void {
    this.#listener = undefined;
    this.#disconnect();
  }

  markRead(selection: { ids: string[] } | { all: true }): void {
    // A click on an item may leave the page.
    this.#transport
      .call("POST", `${this.#path}/read`, selection, { keepalive: true })
      .then(this.#refresh, this.#fail);
  }

  loadOlder(): void {
    this.#limit = Math.min(this.#limit + PAGE, ITEMS_MAX);
    void this.#refresh();
  }

  /** The list is read once the stream is open, so no item falls between the two. */
  #connect(): void {
    const query = `token=${encodeURIComponent(this.#token)}`;
    const stream = new EventSource(`${this.#transport.url}${this.#path}/stream?${query}`);
    stream.onopen = stream.onmessage = this.#refresh;
    stream.onerror = () => {
      // The browser does not say why, but a read of the list does.
      this.#reconnectLater();
      void this.#refresh();
    };
    this.#stream = stream;
  }

  #disconnect(): void {
    this.#stream?.close();
    clearTimeout(this.#reconnection);
  }

  #reconnectLater(): void {
    this.#disconnect();
    const connect = () => {
      this.#connect();
    };
    this.#reconnection = setTimeout(connect, RECONNECT_MS * (0.5 + Math.random() / 2));
  }

  /** One read at a time, so that a burst costs few and an old answer never replaces a newer one. */
  readonly #refresh = async (): Promise<void> => {
    this.#isStale = true;
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        const page = await this.#transport.call<InboxPage>("GET", `${this.#path}?limit=${this.#limit}`);
        this.#listener?.onPage(this.#limit < ITEMS_MAX ? page : { ...page, next: null });
      }
    } catch (error) {
      this.#fail(error);
    }
    this.#isLoading = false;
  };

  readonly #fail = (error: unknown): void => {
    const listener = this.#listener;
    if (error instanceof SemelError && error.kind === "refused") this.close();
    else if (listener) this.#reconnectLater();
    listener?.onError(error);
  };
}
