// Stacked bars over time, made of plain boxes so that they fit any width.

import { el } from "./dom.js";
import { number } from "./format.js";

/** @typedef {{ label: string, tone: import("./format.js").Tone, value: number }} Part */
/** @typedef {{ at: Date, parts: Part[] }} Bar */

/** @type {(date: Date) => string} */
const clock = (date) =>
  date.toLocaleTimeString(undefined, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

/** @type {(bar: Bar) => number} */
const total = (bar) => bar.parts.reduce((sum, part) => sum + part.value, 0);

/**
 * A round number from `value` up, whose half is round too.
 * @param {number} value
 */
function ceiling(value) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return ([2, 4, 6, 8].find((step) => step * magnitude >= value) ?? 10) * magnitude;
}

/**
 * @param {string} description For those who do not see it.
 * @param {Bar[]} bars
 */
export function chart(description, bars) {
  const top = ceiling(Math.max(...bars.map(total)));
  /** @param {Bar} bar */
  const draw = ({ at, parts }) => {
    const boxes = parts.map(({ tone, value }) => {
      const box = el("div", { class: tone });
      box.style.height = `${(100 * value) / top}%`;
      return box;
    });
    const title = [clock(at), ...parts.map(({ label, value }) => `${number(value)} ${label}`)].join("\n");
    return el("div", { class: "bar", title }, boxes);
  };
  const ticks = [bars.at(0), bars.at(bars.length / 2), bars.at(-1)];
  return el(
    "div",
    { class: "chart", role: "img", "aria-label": description },
    el("div", { class: "scale" }, ...[top, top / 2, 0].map((value) => el("span", {}, number(value)))),
    el("div", { class: "bars" }, bars.map(draw)),
    el("div", { class: "axis" }, ...ticks.map((bar) => bar && el("span", {}, clock(bar.at)))),
  );
}
