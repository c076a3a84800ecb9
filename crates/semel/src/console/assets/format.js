// Numbers, times and outcomes, as people read them.

import { el } from "./dom.js";

/** @typedef {"good" | "held" | "warn" | "bad" | "plain"} Tone */

/** @type {Record<import("./types.js").Counter, [string, Tone]>} */
export const COUNTERS = {
  sent: ["sent", "good"],
  deduped: ["duplicate", "held"],
  digested: ["in a digest", "good"],
  throttled: ["throttled", "warn"],
  suppressed_by_prefs: ["muted", "plain"],
  filtered: ["filtered", "plain"],
  no_address: ["no address", "warn"],
  scheduled: ["scheduled", "held"],
  silenced: ["silenced", "plain"],
};

/** @type {Record<import("./types.js").Outcome, [string, Tone]>} */
export const OUTCOMES = {
  ...COUNTERS,
  cancelled: ["cancelled", "plain"],
  skipped: ["skipped", "plain"],
  acknowledged: ["acknowledged", "good"],
};

/** @type {[number, string][]} */
const UNITS = [
  [86_400_000, "d"],
  [3_600_000, "h"],
  [60_000, "min"],
  [1000, "s"],
];

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/**
 * @param {number} value
 * @param {string} one
 */
export const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;

/** @param {number} milliseconds */
export function span(milliseconds) {
  const [size, unit] = UNITS.find(([size]) => milliseconds >= 2 * size) ?? [1, "ms"];
  return `${Math.round(milliseconds / size)} ${unit}`;
}

/**
 * The time of day for today, else with the date. The exact instant is the tooltip.
 * @param {string | null | undefined} instant
 */
export function time(instant) {
  if (!instant) return null;
  const date = new Date(instant);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday ? "" : `${date.toLocaleDateString(undefined, { month: "short", day: "numeric" })}, `;
  const text = day + date.toLocaleTimeString(undefined, { hourCycle: "h23" });
  return el("time", { datetime: instant, title: instant }, text);
}

/** @param {string} text One of the API's sentences, which begin in lower case and have no full stop. */
export const sentence = (text) =>
  text.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/(?<![.?])$/, ".");
