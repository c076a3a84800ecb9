// The entries under [events], and for one of them the messages that an event would make.

import { call, get, getEvent, getRules, parseExactly, ruleFor } from "../api.js";
import { el, fill, form, link } from "../dom.js";
import { badge, callout, card, describe, empty, facts, faint, row, table } from "../widgets.js";

/** @typedef {import("../types.js").Rule} Rule */

const TYPING_PAUSE_MS = 300;

/** @type {(dedup: NonNullable<Rule["dedup"]>) => string} */
const key = ({ key_by, ignore }) =>
  (key_by.join(", ") || "the type alone") + (ignore.length > 0 ? `, without ${ignore.join(", ")}` : "");

/** @type {(rule: Rule) => import("../dom.js").Child} */
const traits = (rule) =>
  Object.entries({ ...rule, "on change": rule.dedup?.on_change.length })
    .filter(
      ([name, value]) =>
        value && ["when", "digest", "throttle", "critical", "sensitive", "on change"].includes(name),
    )
    .flatMap(([name]) => [badge(name), " "]);

/** @type {import("../widgets.js").Column<Rule>[]} */
const COLUMNS = [
  {
    label: "Type",
    cell: (rule) =>
      el("div", {}, link(["rules", rule.type], rule.type), el("div", {}, faint(rule.description))),
  },
  { label: "Channels", cell: (rule) => rule.channels.join(", ") },
  { label: "Window", kind: "tight", cell: (rule) => rule.dedup?.window ?? faint("none") },
  { label: "Key", cell: (rule) => rule.dedup && el("code", {}, key(rule.dedup)) },
  { label: "Also", cell: traits },
];

/** @type {(message: import("../types.js").Message, kind: string) => HTMLElement} */
const message = ({ channel, title, body, link, html }, kind) =>
  el(
    "div",
    { class: "message" },
    row(badge(channel + kind, "good")),
    el("h3", {}, title),
    body && el("p", {}, body),
    link && el("code", {}, link),
    html && el("details", {}, el("summary", {}, "HTML"), el("code", {}, html)),
  );

/**
 * The latest event that this rule took, or else an outline of one.
 * @param {Rule[]} rules
 * @param {Rule} rule
 */
async function sample(rules, rule) {
  /** @type {import("../types.js").List<import("../types.js").ListedEvent>} */
  const { items } = await get("events", { type: rule.type.endsWith("*") ? null : rule.type, limit: "200" });
  const latest = items.find((it) => ruleFor(rules, it.type) === rule && it.source !== "digest");
  const event = latest && (await getEvent(latest.event));
  const { type, subject, data } = event ?? {
    type: rule.type.replace("*", "example"),
    subject: "example",
    data: {},
  };
  return { isReal: Boolean(event), text: JSON.stringify({ type, subject, data }, null, 2) };
}

/** @type {(rules: Rule[], rule: Rule) => Promise<HTMLElement>} */
async function preview(rules, rule) {
  const { isReal, text } = await sample(rules, rule);
  const messages = el("div", { class: "stack", "aria-live": "polite" });
  const render = async () => {
    const asked = editor.value;
    try {
      /** @type {Record<"messages" | "digests", import("../types.js").Message[]>} */
      const wording = await call("POST", "rules/preview", parseExactly(asked));
      const all = [
        ...wording.messages.map((it) => message(it, "")),
        ...wording.digests.map((it) => message(it, " digest")),
      ];
      if (asked === editor.value) fill(messages, all);
    } catch (error) {
      if (asked === editor.value) fill(messages, callout("bad", describe(error)));
    }
  };
  let timer = 0;
  const input = () => {
    clearTimeout(timer);
    timer = window.setTimeout(render, TYPING_PAUSE_MS);
  };
  const editor = el("textarea", { rows: "14", spellcheck: "false", input }, text);
  await render();
  const origin = isReal ? "The latest event of this type." : "No such event has come yet.";
  const label = el("label", {}, faint(`${origin} Edit it freely: nothing is sent.`), editor);
  return el("div", { class: "columns" }, card("Event", form({}, render, label)), card("Messages", messages));
}

export async function rules(type = "") {
  const all = await getRules();
  if (!type) return [el("h1", {}, "Rules"), card(null, table(COLUMNS, all))];
  const rule = ruleFor(all, type);
  if (!rule)
    return card(
      null,
      empty("No rule matches this type", "Add an entry, and reload with SIGHUP.", `[events."${type}"]`),
    );
  const settings = facts({
    Description: rule.description,
    Category: rule.category,
    Channels: rule.channels.join(", "),
    When: rule.when && el("code", {}, rule.when),
    Window: rule.dedup?.window ?? "none",
    Key: rule.dedup && el("code", {}, key(rule.dedup)),
    Group: rule.dedup?.group,
    "On change of": rule.dedup?.on_change.join(", "),
    Digest: rule.digest,
    Throttle: rule.throttle,
    Expires: rule.expires,
  });
  return [
    row(el("h1", {}, faint("Rule "), rule.type), traits(rule)),
    card(null, settings),
    await preview(all, rule),
  ];
}
