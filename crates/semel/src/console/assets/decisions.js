// What was decided, as a timeline, with what became of each delivery.

import { el, link } from "./dom.js";
import { count, COUNTERS, OUTCOMES, sentence, time } from "./format.js";
import { badge, faint, row } from "./widgets.js";

/** @typedef {import("./types.js").Decision} Decision */
/** @typedef {import("./types.js").Delivery} Delivery */
/** @typedef {import("./dom.js").Child} Child */

/** @type {Record<Delivery["state"], import("./format.js").Tone>} */
const STATES = {
  queued: "plain",
  sending: "plain",
  delivered: "good",
  dead: "bad",
  unknown: "warn",
  expired: "warn",
  cancelled: "plain",
};

/** @param {string | null} id */
export const recipientLink = (id) => (id === null ? faint("shared channels") : link(["recipients", id], id));

/** @param {import("./types.js").Counters} counters */
export function outcomeBadges(counters) {
  return Object.entries(COUNTERS).map(([name, [label, tone]]) => {
    const value = counters[/** @type {import("./types.js").Counter} */ (name)];
    return value > 0 && badge(value > 1 ? `${label} × ${value}` : label, tone);
  });
}

/** @param {Delivery} delivery */
function deliveryLine({ channel, state, attempts, last_error, cut, next_attempt_at }) {
  return row(
    faint(channel),
    badge(state, STATES[state]),
    attempts > 1 && faint(`after ${count(attempts, "attempt")}`),
    next_attempt_at && faint("next at ", time(next_attempt_at)),
    last_error && el("code", {}, last_error),
    cut !== null && faint(`${count(cut, "character")} did not fit.`),
    state === "delivered" && attempts > 1 && faint("An attempt that got no answer may have arrived too."),
    (state === "dead" || state === "unknown") && link(["attention", state], "Decide what to do"),
  );
}

/**
 * @param {Decision[]} decisions
 * @param {(decision: Decision) => Child} heading
 * @param {(decision: Decision, index: number) => Child} [more]
 */
export function timeline(decisions, heading, more) {
  const entries = decisions.map((decision, index) => {
    const { outcome, reason, digest, deliveries, decided_at } = decision;
    const [label, tone] = OUTCOMES[outcome];
    return el(
      "li",
      { class: tone },
      row(badge(label, tone), heading(decision), el("span", { class: "faint end" }, time(decided_at))),
      el(
        "p",
        { class: "faint" },
        sentence(reason),
        digest && [" ", link(["events", digest], "See the digest")],
      ),
      deliveries.map(deliveryLine),
      more?.(decision, index),
    );
  });
  return el("ol", { class: "timeline" }, entries);
}
