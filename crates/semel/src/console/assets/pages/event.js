// One event: what it was, who heard of it, and the event that it lost to or repeats.

import { get, getEvent, getRules, ruleFor } from "../api.js";
import { comparison } from "../comparison.js";
import { outcomeBadges, recipientLink, timeline } from "../decisions.js";
import { el, link } from "../dom.js";
import { time } from "../format.js";
import { badge, card, empty, facts, faint, paged, payload, row } from "../widgets.js";

/** @typedef {import("../types.js").ExplainedEvent} ExplainedEvent */

const DECISIONS_AT_ONCE = 100;
const WINNERS_MAX = 3;

const gone = () =>
  card(null, empty("There is no such event", "It may have been pruned, or be another tenant's."));

/**
 * The last event before this one of the same type and subject, if somebody heard of both.
 * @param {ExplainedEvent} event
 */
async function repeated({ event, type, subject, decisions }) {
  const hearers = new Set(decisions.filter((it) => it.outcome === "sent").map((it) => it.recipient));
  if (hearers.size === 0) return null;
  /** @type {import("../types.js").List<import("../types.js").ListedEvent>} */
  const { items } = await get("events", { type, subject, limit: "200" });
  const before = items.find((it) => it.event < event && it.sent > 0 && it.subject === subject);
  const earlier = before && (await getEvent(before.event));
  return earlier?.decisions.some((it) => it.outcome === "sent" && hearers.has(it.recipient)) ? earlier : null;
}

/** @param {ExplainedEvent} event */
async function neighbours(event) {
  const winners = [...new Set(event.decisions.flatMap((decision) => decision.duplicate_of ?? []))];
  const beside = winners.slice(0, WINNERS_MAX).map(async (id) => {
    const winner = await getEvent(id);
    return card(
      "Beside its winner",
      winner ? comparison(winner, event, undefined) : faint(`${id} has been pruned.`),
    );
  });
  const earlier = await repeated(event);
  const again =
    earlier && card("Why again?", comparison(earlier, event, ruleFor(await getRules(), event.type)));
  return [...(await Promise.all(beside)), again];
}

/** @param {ExplainedEvent} event */
function decisions({ event, decisions, next }) {
  // One answer holds far more than a page should draw at once.
  let [waiting, cursor] = [[...decisions], next];
  const fetchPage = async () => {
    if (waiting.length === 0 && cursor)
      ({ decisions: waiting, next: cursor } = await get(`events/${event}`, { after: cursor }));
    const items = waiting.splice(0, DECISIONS_AT_ONCE);
    return { items, next: waiting.length > 0 ? event : cursor };
  };
  return paged(fetchPage, (items) =>
    items.length > 0 ? timeline(items, (it) => recipientLink(it.recipient)) : faint("It was for nobody."),
  );
}

export async function event(id = "") {
  const found = await getEvent(id);
  if (!found) return gone();
  const { type, subject, source, data } = found;
  const about = facts({
    Event: el("code", {}, found.event),
    Received: time(found.received_at),
    Source: source,
    "Sender's id": found.id,
    Subject: subject,
    "Dedup key": found.dedup_key,
    Rule: link(["rules", type], "See its rule and messages"),
  });
  const content = found.sensitive
    ? faint("This type is sensitive, so its data is not kept.")
    : data !== null && payload(data);
  return [
    row(
      el("h1", {}, type, subject && faint(" ", subject)),
      outcomeBadges(found),
      found.pending && badge("under way"),
    ),
    el(
      "div",
      { class: "columns" },
      card("Decisions", await decisions(found)),
      card("The event", about, content),
    ),
    ...(await neighbours(found)),
  ];
}

export async function compared(earlierId = "", laterId = "") {
  const [earlier, later, rules] = await Promise.all([getEvent(earlierId), getEvent(laterId), getRules()]);
  if (!earlier || !later) return gone();
  return [el("h1", {}, "Why twice?"), card(null, comparison(earlier, later, ruleFor(rules, later.type)))];
}
