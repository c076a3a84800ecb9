// The latest events, or all that one text may name: an event, a sender's id, a subject, a type or a recipient.

import { get, getEvent, nullOn } from "../api.js";
import { outcomeBadges, timeline } from "../decisions.js";
import { el, link } from "../dom.js";
import { time } from "../format.js";
import { card, empty, faint, paged, row, table } from "../widgets.js";
import { event } from "./event.js";
import { eventHeading, recipient } from "./recipient.js";

/** @typedef {import("../types.js").ListedEvent} ListedEvent */

const FIELDS = {
  id: "With this id",
  subject: "With this subject",
  type: "Of this type",
  source: "From this source",
};

/** @type {import("../widgets.js").Column<ListedEvent>[]} */
const COLUMNS = [
  { label: "Received", kind: "tight", cell: (it) => time(it.received_at) },
  { label: "Type", cell: (it) => link(["events", it.event], it.type) },
  { label: "Subject", cell: (it) => it.subject },
  { label: "Source", cell: (it) => faint(it.source) },
  {
    label: "Outcome",
    cell: (it) => el("span", {}, ...outcomeBadges(it).map((badge) => badge && [badge, " "])),
  },
];

export const noEvents = () =>
  empty(
    "No events yet",
    "Send one twice, and watch the second being dropped.",
    "semel send order.paid --to ada",
  );

async function latest() {
  /** @type {(items: ListedEvent[]) => HTMLElement} */
  const draw = (items) => (items.length > 0 ? table(COLUMNS, items) : noEvents());
  return [
    el("h1", {}, "Events"),
    card(null, await paged((after) => get("events", { after, limit: "50" }), draw)),
  ];
}

/**
 * The server looks through a stretch of the history at a time, so a search may go on where it has found nothing.
 * @param {string} text
 */
async function matches(text) {
  const lists = Object.entries(FIELDS).map(async ([field, title]) => {
    let [found, hasMore] = [0, false];
    /** @type {(items: ListedEvent[], more: boolean) => HTMLElement} */
    const draw = (items, more) => {
      [found, hasMore] = [items.length, more];
      return found > 0 ? table(COLUMNS, items) : faint(more ? "None among the latest." : "None.");
    };
    const list = await paged((after) => get("events", { [field]: text, after, limit: "50" }), draw);
    return { found, hasMore, card: card(title, list) };
  });
  return (await Promise.all(lists)).sort((a, b) => b.found - a.found);
}

export async function search(text = "") {
  if (!text) return latest();
  if (text.startsWith("evt_") && (await getEvent(text))) return event(text);
  const [history, lists] = await Promise.all([
    get(`recipients/${encodeURIComponent(text)}/history`, { limit: "3" }).catch(nullOn(400, 404)),
    matches(text),
  ]);
  const isRecipient = history?.items?.length > 0;
  const found = lists.filter((list) => list.found > 0);
  if (isRecipient && found.length === 0) return recipient(text);

  const advice =
    "Search takes a whole event id, sender's id, subject, type, source or recipient. " +
    "An event that was refused is not stored, and old ones are pruned.";
  return [
    el("h1", {}, `Search for “${text}”`),
    isRecipient &&
      card(
        "The recipient",
        timeline(history.items, eventHeading),
        row(link(["recipients", text], "Whole timeline")),
      ),
    !isRecipient && found.length === 0 && card(null, empty("Nothing found", advice)),
    ...(found.length > 0 ? found : lists.filter((list) => list.hasMore)).map((list) => list.card),
  ];
}
