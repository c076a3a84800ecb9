// The blocks that pages are made of.

import { el, fill } from "./dom.js";
import { sentence } from "./format.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./format.js").Tone} Tone */
/**
 * @template Row
 * @typedef {{ label?: string, head?: Child, kind?: "number" | "tight", cell: (row: Row) => Child }} Column
 */

const NOTICE_MS = 8000;
/** Beyond this many columns, a narrow screen shows each row as a list. */
const NARROW_COLUMNS_MAX = 4;

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => el("div", { class: "row" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const faint = (...children) => el("span", { class: "faint" }, ...children);

/** @type {(text: string, tone?: Tone) => HTMLElement} */
export const badge = (text, tone = "plain") => el("span", { class: `badge ${tone}` }, text);

/** @type {(tone: Tone, ...children: Child[]) => HTMLElement} */
export const callout = (tone, ...children) => el("p", { class: `callout ${tone}` }, ...children);

/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) =>
  el("section", { class: "card" }, title !== null && el("h2", {}, title), ...children);

/** @type {(title: string, advice: string, example?: string) => HTMLElement} */
export const empty = (title, advice, example) =>
  el(
    "div",
    { class: "empty" },
    el("strong", {}, title),
    el("p", {}, advice),
    example && el("pre", {}, example),
  );

/** @type {(value: unknown) => HTMLElement} */
export const payload = (value) =>
  el("pre", { tabindex: "0" }, typeof value === "string" ? value : JSON.stringify(value, null, 2));

/** @type {(error: unknown) => string} */
export const describe = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * Names and values. A pair with no value is left out.
 * @param {Record<string, Child>} pairs
 */
export function facts(pairs) {
  const given = Object.entries(pairs).filter(([, value]) => value);
  return el("dl", {}, ...given.map(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));
}

/**
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function table(columns, rows) {
  const heads = columns.map(({ label, head, kind }) =>
    el("th", { class: kind, scope: "col" }, head ?? label),
  );
  /** @param {Row} item */
  const cells = (item) =>
    columns.map(({ label, kind, cell }) => el("td", { class: kind, "data-label": label }, cell(item)));
  return el(
    "table",
    { class: columns.length > NARROW_COLUMNS_MAX && "wide" },
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, ...rows.map((item) => el("tr", {}, cells(item)))),
  );
}

/**
 * A list with a button for its next page. All that has come so far is drawn again.
 * @template Item
 * @param {(after: string | null) => Promise<import("./types.js").List<Item>>} fetchPage
 * @param {(items: Item[], hasMore: boolean) => Child} draw
 */
export async function paged(fetchPage, draw) {
  const holder = el("div", { class: "stack" });
  /** @type {(before: Item[], after: string | null) => Promise<void>} */
  const load = async (before, after) => {
    const { items, next } = await fetchPage(after);
    const all = [...before, ...items];
    fill(
      holder,
      draw(all, next !== null),
      next !== null && row(button("Look further back", () => load(all, next))),
    );
  };
  await load([], null);
  return holder;
}

/**
 * A button that cannot be pressed twice at once, and shows a failure as a notice.
 * @param {string} label
 * @param {() => unknown} act
 * @param {"primary" | "quiet"} [kind]
 */
export function button(label, act, kind) {
  let isBusy = false;
  const click = async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await act();
    } catch (error) {
      notify("bad", describe(error));
    }
    isBusy = false;
  };
  return el("button", { type: "button", class: kind, click }, label);
}

export const notices = el("div", { id: "notice", role: "status" });

/**
 * @param {Tone} tone
 * @param {string} text
 */
export function notify(tone, text) {
  const notice = el("p", { class: tone }, text);
  fill(notices, notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirm(question, yes) {
  const dialog = el("dialog", { "aria-label": yes });
  const answers = [
    button("Go back", () => dialog.close()),
    button(yes, () => dialog.close("yes"), "primary"),
  ];
  fill(dialog, el("p", {}, question), row(answers));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
