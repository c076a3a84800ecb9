// Two events side by side, and why they counted as one or as two.

import { el, link } from "./dom.js";
import { span, time } from "./format.js";
import { callout, faint } from "./widgets.js";

/** @typedef {import("./types.js").ExplainedEvent} ExplainedEvent */
/** @typedef {import("./types.js").Rule} Rule */

const ROWS_MAX = 200;
/** Equal values that are still shown, so that a large payload does not bury what differs. */
const EQUAL_ROWS_MAX = 12;
const ABOUT_DELIVERY = ["source", "id"];

/**
 * Each value below `path`, by the path that a key field would name it with.
 * @param {string} path
 * @param {unknown} value
 * @returns {[string, string][]}
 */
function leaves(path, value) {
  if (value == null) return [];
  const json = JSON.stringify(value);
  if (!/^[[{]./.test(json) || json.length === 2) return [[path, json]];
  return Object.entries(value).flatMap(([name, child]) =>
    leaves(Array.isArray(value) ? `${path}[${name}]` : `${path}.${name}`, child),
  );
}

/** @param {ExplainedEvent} event */
function fields({ type, source, id, subject, dedup_key, data }) {
  const own = Object.entries({ type, source, id, subject, dedup_key, data });
  return new Map(own.flatMap(([name, value]) => leaves(name, value)));
}

/** @type {(path: string, roots: string[]) => boolean} */
const liesIn = (path, roots) =>
  roots.some((root) => path === root || path.startsWith(`${root}.`) || path.startsWith(`${root}[`));

/** @type {(paths: string[]) => string} */
const some = (paths) =>
  paths.slice(0, 4).join(", ") + (paths.length > 4 ? ` and ${paths.length - 4} more` : "");

/**
 * @param {string[]} differing
 * @param {string} gap
 */
function whyOnce(differing, gap) {
  const content = differing.filter((path) => !ABOUT_DELIVERY.includes(path));
  const opening = `It came ${gap} after its winner, with the same key.`;
  return content.length === 0
    ? callout("good", `${opening} Their content is the same too.`)
    : callout(
        "warn",
        `${opening} They differ in ${some(content)}. If that makes them two things, add it to key_by.`,
      );
}

/**
 * @param {string[]} differing
 * @param {string} gap
 * @param {Rule["dedup"] | undefined} dedup
 * @param {boolean} hasOwnKey
 */
function whyTwice(differing, gap, dedup, hasOwnKey) {
  if (!dedup) return callout("warn", "This type has no window, so only a repeated id is dropped.");
  const key = [
    ...(hasOwnKey ? ["dedup_key"] : dedup.key_by),
    ...dedup.on_change,
    ...(dedup.group ? [] : ["type"]),
  ];
  const decisive = differing.filter((path) => liesIn(path, key) && !liesIn(path, dedup.ignore));
  return callout(
    "warn",
    decisive.length > 0
      ? `They differ in ${some(decisive)}, which the key includes, so they count as two. If they are one, leave it out.`
      : `Their keys look the same. This one came ${gap} later, and the window is ${dedup.window}. ` +
          "A window also reopens when all of its deliveries fail.",
  );
}

/**
 * @param {ExplainedEvent} earlier
 * @param {ExplainedEvent} later
 * @param {Rule | undefined} rule The one that is in force today.
 */
export function comparison(earlier, later, rule) {
  const [left, right] = [fields(earlier), fields(later)];
  const paths = [...new Set([...left.keys(), ...right.keys()])];
  const differing = paths.filter((path) => left.get(path) !== right.get(path));
  const equal = paths.filter((path) => left.get(path) === right.get(path));
  const chosen = new Set([...differing.slice(0, ROWS_MAX), ...equal.slice(0, EQUAL_ROWS_MAX)]);
  const gap = span(Math.abs(Date.parse(later.received_at) - Date.parse(earlier.received_at)));
  const wasDropped = later.decisions.some((decision) => decision.duplicate_of === earlier.event);
  const hasOwnKey = Boolean(earlier.dedup_key ?? later.dedup_key);

  /** @type {(label: string, event: ExplainedEvent) => HTMLElement} */
  const head = (label, event) =>
    el("th", {}, link(["events", event.event], label), " at ", time(event.received_at));
  /** @param {string} path */
  const line = (path) => {
    const cells = [path, left.get(path), right.get(path)].map((text) =>
      el("td", {}, text ?? faint("absent")),
    );
    return el("tr", { class: left.get(path) !== right.get(path) && "differs" }, cells);
  };
  const heads = [
    head(wasDropped ? "Winner" : "Earlier", earlier),
    head(wasDropped ? "Dropped" : "Later", later),
  ];
  return [
    later.sensitive && callout("plain", "This type is sensitive, so its data cannot be compared."),
    wasDropped ? whyOnce(differing, gap) : whyTwice(differing, gap, rule?.dedup, hasOwnKey),
    el(
      "table",
      { class: "comparison" },
      el("thead", {}, el("tr", {}, el("th", {}, "Field"), heads)),
      el("tbody", {}, paths.filter((path) => chosen.has(path)).map(line)),
    ),
    chosen.size < paths.length && faint(`${paths.length - chosen.size} more fields are not shown.`),
  ];
}
