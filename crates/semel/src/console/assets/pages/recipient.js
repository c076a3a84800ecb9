// One person's timeline, which answers "why did she not get it?" and "why twice?".

import { get, nullOn } from "../api.js";
import { timeline } from "../decisions.js";
import { el, link } from "../dom.js";
import { number } from "../format.js";
import { card, empty, facts, faint, paged } from "../widgets.js";

/** @typedef {import("../types.js").Decision} Decision */

/** @param {Decision} decision */
export const eventHeading = ({ event, type, subject }) => [
  link(["events", event], type),
  subject && el("span", {}, subject),
];

/** @param {Decision[]} decisions Newest first. */
function history(decisions) {
  if (decisions.length === 0) {
    return empty(
      "No event has named this recipient",
      "Check the id's spelling, the tenant, and the topics that they are in.",
    );
  }
  return timeline(decisions, eventHeading, ({ event, type, subject, outcome, duplicate_of }, index) => {
    if (duplicate_of) return link(["events", event], "See it beside its winner");
    /** @param {Decision} other */
    const isAlike = (other) => other.outcome === "sent" && other.type === type && other.subject === subject;
    // An earlier step of the same event is no repeat.
    const earlier =
      outcome === "sent" && decisions.slice(index + 1).find((it) => it.event !== event && isAlike(it));
    return earlier && link(["compare", earlier.event, event], "They had one like it before. Why twice?");
  });
}

/** @param {import("../types.js").Recipient} record */
function describeRecord({ name, timezone, addresses, preferences, quiet_hours }) {
  const muted = Object.entries(preferences ?? {}).flatMap(([category, channels]) =>
    Object.entries(channels)
      .filter(([, isOn]) => !isOn)
      .map(
        ([channel]) =>
          `${category === "*" ? "everything" : category} on ${channel === "*" ? "every channel" : channel}`,
      ),
  );
  return {
    Name: name,
    Addresses:
      Object.entries(addresses ?? {})
        .map(([channel, address]) => `${channel}: ${address}`)
        .join(", ") || "none",
    Muted: muted.join(", ") || "nothing",
    "Time zone": timezone,
    "Quiet hours": quiet_hours && `${quiet_hours.from} to ${quiet_hours.to}`,
  };
}

export async function recipient(id = "") {
  const path = `recipients/${encodeURIComponent(id)}`;
  const [record, inbox, list] = await Promise.all([
    get(path).catch(nullOn(404)),
    get(`${path}/inbox`, { limit: "1" }),
    paged((after) => get(`${path}/history`, { after, limit: "50" }), history),
  ]);
  const about = facts({ ...(record && describeRecord(record)), Inbox: `${number(inbox.unread)} unread` });
  const unregistered =
    !record && faint("There is no record, so only the inbox and an event's own addresses reach them.");
  return [el("h1", {}, faint("Recipient "), id), card(null, about, unregistered), card("Timeline", list)];
}
