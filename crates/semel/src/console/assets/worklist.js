// A list of things that wait for a person, with actions on one, on those ticked, or on all.

import { el } from "./dom.js";
import { count } from "./format.js";
import { button, confirm, describe, faint, notify, row, table } from "./widgets.js";

/**
 * @template Item
 * @typedef {object} Action
 * @property {string} label
 * @property {string} done Its past tense.
 * @property {string} [risk] What cannot be undone. The person is then asked first.
 * @property {(item: Item) => Promise<unknown>} one
 * @property {() => Promise<[number, number]>} [all] Gives how many were changed, and how many were not.
 */

/**
 * @template Item
 * @typedef {object} Worklist
 * @property {[string, string]} noun For one, and for many.
 * @property {import("./widgets.js").Column<Item>[]} columns
 * @property {Action<Item>[]} actions
 */

/**
 * @template Item
 * @param {Action<Item>} action
 * @param {Item[]} items
 * @returns {Promise<[number, number, string | undefined]>} Changed, not changed, and the first failure.
 */
async function actOnEach(action, items) {
  /** @type {string[]} */
  const failures = [];
  // The oldest first, which keeps their order.
  for (const item of items.toReversed())
    await action.one(item).catch((error) => failures.push(describe(error)));
  return [items.length - failures.length, failures.length, failures[0]];
}

/**
 * @template Item
 * @param {Worklist<Item>} list
 * @param {Item[]} items
 * @param {boolean} hasMore Whether there are further pages.
 * @param {() => Promise<void>} refresh
 */
export function worklist({ noun, columns, actions }, items, hasMore, refresh) {
  /** @type {(action: Action<Item>, chosen: Item[] | "all") => Promise<void>} */
  const perform = async (action, chosen) => {
    const what = chosen === "all" ? `all ${noun[1]}, also those not shown` : count(chosen.length, ...noun);
    const needsAsking = action.risk ?? (chosen === "all" || chosen.length > 1);
    if (needsAsking && !(await confirm(`${action.label}: ${what}? ${action.risk ?? ""}`, action.label)))
      return;
    const [changed, left, failure] =
      chosen === "all" && action.all
        ? [...(await action.all()), undefined]
        : await actOnEach(action, chosen === "all" ? items : chosen);
    const rest = left > 0 ? ` ${left} did not change. ${failure ?? ""}` : "";
    notify(left > 0 ? "warn" : "good", `${action.done} ${count(changed, ...noun)}.${rest}`);
    await refresh();
  };

  const boxes = new Map(
    items.map((item) => [item, el("input", { type: "checkbox", "aria-label": "Select" })]),
  );
  const ticked = () => items.filter((item) => boxes.get(item)?.checked);
  const buttons = actions.map((action) => {
    const untouched = hasMore && action.all ? "all" : items;
    return { action, element: button("", () => perform(action, ticked().length > 0 ? ticked() : untouched)) };
  });
  const relabel = () => {
    for (const { action, element } of buttons) {
      const scope = hasMore && !action.all ? "all shown" : "all";
      element.textContent = `${action.label} ${ticked().length > 0 ? `${ticked().length} selected` : scope}`;
    }
  };
  const tickAll = () => boxes.forEach((box) => (box.checked = master.checked));
  const master = el("input", { type: "checkbox", "aria-label": "Select all shown", change: tickAll });
  /** @param {Item} item */
  const own = (item) => row(actions.map((action) => button(action.label, () => perform(action, [item]))));

  relabel();
  const total = faint(count(items.length, ...noun), hasMore && " shown");
  return el(
    "div",
    { class: "stack", change: relabel },
    row(total, el("div", { class: "row end" }, ...buttons.map(({ element }) => element))),
    table([{ head: master, cell: (item) => boxes.get(item) }, ...columns, { cell: own }], items),
  );
}
