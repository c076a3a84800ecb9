// The last hour: what came in, what went out, what was stopped, and what looks wrong.

import { get } from "../api.js";
import { chart } from "../chart.js";
import { el, link } from "../dom.js";
import { number, percent, sentence, time } from "../format.js";
import { badge, callout, card, faint, row, table } from "../widgets.js";
import { noEvents } from "./search.js";

/** @typedef {import("../types.js").Health} Health */

const ROWS_MAX = 12;

/** @type {Record<string, string[]>} */
const REMEDIES = { channel_failing: ["attention"], source_failing: ["sources"] };

/** @param {Health["findings"][number]} finding */
function findingLine({ kind, type, source, detail, since }) {
  const about = type ?? source;
  // No page lists queued deliveries, so the detail of `channel_missing` names its command instead.
  const target = REMEDIES[kind] ?? (about !== null && ["search", about]);
  const name = el("strong", {}, kind.replaceAll("_", " "));
  return callout(
    "warn",
    name,
    faint(" since ", time(since), ": "),
    sentence(detail),
    " ",
    target && link(target, "Look into it"),
  );
}

/** @type {(label: string, value: string, tone?: string) => HTMLElement} */
const figure = (label, value, tone = "") =>
  el("div", { class: `card ${tone}` }, faint(label), el("strong", {}, value));

/** @type {<Item extends { events: number }>(items: Item[]) => Item[]} */
const busiest = (items) => items.toSorted((a, b) => b.events - a.events).slice(0, ROWS_MAX);

/** @param {Health["series"]} series */
function charts(series) {
  const received = series.map(({ at, received }) => ({
    at: new Date(at),
    parts: [{ label: "received", tone: /** @type {const} */ ("plain"), value: received }],
  }));
  const outcomes = series.map(({ at, sent, dropped }) => ({
    at: new Date(at),
    parts: [
      { label: "sent", tone: /** @type {const} */ ("good"), value: sent },
      { label: "dropped", tone: /** @type {const} */ ("held"), value: dropped },
    ],
  }));
  return [
    card(row("Events a minute", badge("received")), chart("Events received in each minute", received)),
    card(
      row("Notifications a minute", badge("sent", "good"), badge("dropped", "held")),
      chart("Notifications sent and dropped in each minute", outcomes),
    ),
  ];
}

/** @param {Health} health */
function tables({ sources, types, findings }) {
  /** @param {Health["sources"][number]} it */
  const ratio = ({ source, ratio }) =>
    findings.some((finding) => finding.kind === "fanout" && finding.source === source)
      ? badge(ratio.toFixed(2), "warn")
      : ratio.toFixed(2);
  const bySource = table(
    [
      { label: "Source", cell: (it) => link(["search", it.source], it.source) },
      { label: "Events", kind: "number", cell: (it) => number(it.events) },
      { label: "Unique", kind: "number", cell: (it) => number(it.unique) },
      { label: "Ratio", kind: "number", cell: ratio },
    ],
    busiest(sources),
  );
  const byType = table(
    [
      { label: "Type", cell: (it) => link(["search", it.type], it.type) },
      { label: "Events", kind: "number", cell: (it) => number(it.events) },
      { label: "Sent", kind: "number", cell: (it) => number(it.sent) },
      { label: "Deduped", kind: "number", cell: (it) => percent(it.dedup_rate) },
    ],
    busiest(types),
  );
  return [card("Busiest sources", bySource), card("Busiest types", byType)];
}

export async function overview() {
  /** @type {Health} */
  const health = await get("health");
  /** @type {(name: "received" | "sent" | "dropped") => number} */
  const total = (name) => health.series.reduce((sum, minute) => sum + minute[name], 0);
  const isQuiet = total("received") === 0;
  const hasHistory = !isQuiet || (await get("events", { limit: "1" })).items.length > 0;
  return [
    el("h1", {}, "The last hour"),
    el(
      "div",
      { class: "figures" },
      figure("Received", number(total("received"))),
      figure("Sent", number(total("sent")), "good"),
      figure("Dropped", number(total("dropped")), "held"),
      figure("Open findings", number(health.findings.length), health.findings.length > 0 ? "warn" : ""),
    ),
    ...health.findings.map(findingLine),
    hasHistory
      ? el("div", { class: "columns" }, charts(health.series), !isQuiet && tables(health))
      : card(null, noEvents()),
  ];
}
