// All that waits for a person: dead and unknown deliveries, rejected items, and unknown claims.

import { call, get } from "../api.js";
import { recipientLink } from "../decisions.js";
import { address, el, fill, link } from "../dom.js";
import { number, sentence, time } from "../format.js";
import { badge, card, describe, empty, faint, paged, payload } from "../widgets.js";
import { worklist } from "../worklist.js";

/** @typedef {import("../types.js").Delivery} Delivery */
/** @typedef {import("../types.js").RejectedItem} RejectedItem */
/** @typedef {import("../types.js").Claim} Claim */
/**
 * @template Item
 * @typedef {import("../worklist.js").Worklist<Item> & {
 *   title: string, about: string, path: string, state?: string }} Queue
 */

const PAGE = "50";

/** @type {(state: "dead" | "unknown", about: string, risk?: string) => Queue<Delivery>} */
const deliveries = (state, about, risk) => ({
  title: state === "dead" ? "Dead deliveries" : "Unknown deliveries",
  about,
  path: "deliveries",
  state,
  noun: [`${state} delivery`, `${state} deliveries`],
  columns: [
    { label: "Ended", kind: "tight", cell: (it) => link(["events", it.event], time(it.updated_at)) },
    { label: "Channel", kind: "tight", cell: (it) => it.channel },
    { label: "Recipient", cell: (it) => recipientLink(it.recipient) },
    { label: "Attempts", kind: "number", cell: (it) => it.attempts },
    { label: "Last error", cell: (it) => el("code", {}, it.last_error) },
  ],
  actions: [
    {
      label: "Retry",
      done: "Queued",
      risk,
      one: (it) => call("POST", `deliveries/${it.id}/retry`),
      all: () => call("POST", "deliveries/retry", { state }).then((it) => [it.retried, it.skipped]),
    },
    {
      label: "Cancel",
      done: "Cancelled",
      one: (it) => call("POST", `deliveries/${it.id}/cancel`),
      all: () => call("POST", "deliveries/cancel", { state }).then((it) => [it.cancelled, it.skipped]),
    },
  ],
});

/**
 * Fetched when it is opened, since it may be large.
 * @param {RejectedItem} item
 */
function rejectedPayload({ id, bytes, sensitive }) {
  if (sensitive) return faint("Its type is sensitive, so it is not shown.");
  const holder = el("div");
  const toggle = async () => {
    if (holder.hasChildNodes()) return;
    const shown = await get(`rejected/${id}`).then(
      (item) => payload(item.payload ?? item.payload_base64),
      describe,
    );
    fill(holder, shown);
  };
  return el("details", { toggle }, el("summary", {}, `Payload, ${number(bytes)} bytes`), holder);
}

/** @type {Queue<RejectedItem>} */
const REJECTED = {
  title: "Rejected items",
  about:
    "What a source brought that could not become an event. Mend the configuration, reload it, and retry.",
  path: "rejected",
  noun: ["rejected item", "rejected items"],
  columns: [
    { label: "Came", kind: "tight", cell: (it) => time(it.created_at) },
    { label: "Source", kind: "tight", cell: (it) => it.source },
    { label: "Type", cell: (it) => it.type },
    { label: "Reason", cell: (it) => el("div", {}, sentence(it.reason), rejectedPayload(it)) },
  ],
  actions: [
    {
      label: "Retry",
      done: "Took in",
      one: (it) => call("POST", `rejected/${it.id}/retry`),
      all: () =>
        call("POST", "rejected/retry").then((it) => [it.accepted + it.duplicates, it.rejected + it.skipped]),
    },
    {
      label: "Discard",
      done: "Discarded",
      risk: "Its sender may never send it again.",
      one: (it) => call("DELETE", `rejected/${it.id}`),
      all: () => call("POST", "rejected/discard").then((it) => [it.discarded, 0]),
    },
  ],
};

/** @type {(as: "done" | "released") => (claim: Claim) => Promise<unknown>} */
const settle = (as) => (claim) => call("POST", "claims/settle", { scope: claim.scope, key: claim.key, as });

/** @type {Queue<Claim>} */
const CLAIMS = {
  title: "Unknown claims",
  about: "Work whose holder went silent. Find out whether it was done, and say so here.",
  path: "claims",
  state: "unknown",
  noun: ["unknown claim", "unknown claims"],
  columns: [
    { label: "Claimed", kind: "tight", cell: (it) => time(it.claimed_at) },
    { label: "Lapsed", kind: "tight", cell: (it) => time(it.lease_ended_at) },
    { label: "Scope", cell: (it) => it.scope },
    { label: "Key", cell: (it) => el("code", {}, it.key) },
  ],
  actions: [
    { label: "Mark done", done: "Settled", risk: "The work will not be run again.", one: settle("done") },
    {
      label: "Release",
      done: "Released",
      risk: "The next caller will do the work, perhaps twice.",
      one: settle("released"),
    },
  ],
};

/** @type {Record<string, Queue<any>>} */
const QUEUES = {
  dead: deliveries(
    "dead",
    "Refused for good, out of attempts, or stopped by a failing template or a changed address. None arrived.",
  ),
  unknown: deliveries(
    "unknown",
    "Handed over with no answer, so they may have arrived. Retry risks a second copy, and cancel a loss.",
    "A message that did arrive will arrive twice.",
  ),
  rejected: REJECTED,
  claims: CLAIMS,
};

/** @type {(queue: Queue<unknown>, after: string | null) => Promise<import("../types.js").List<unknown>>} */
const fetchPage = ({ path, state }, after) => get(path, { state, after, limit: PAGE });

/**
 * @param {string} wanted Without one, the first queue that holds anything.
 * @param {() => Promise<void>} refresh
 */
async function draw(wanted, refresh) {
  const firstPages = await Promise.all(
    Object.entries(QUEUES).map(async ([name, queue]) => ({ name, queue, ...(await fetchPage(queue, null)) })),
  );
  const shown =
    firstPages.find(({ name }) => name === wanted) ??
    firstPages.find(({ items }) => items.length > 0) ??
    firstPages[0];
  if (!shown) return [];
  history.replaceState(null, "", address(["attention", shown.name]));

  const tabs = firstPages.map(({ name, queue, items, next }) => {
    const size = items.length > 0 && badge(`${items.length}${next ? "+" : ""}`, "warn");
    return el(
      "a",
      { href: address(["attention", name]), "aria-current": name === shown.name && "page" },
      queue.title,
      " ",
      size,
    );
  });
  const { queue } = shown;
  const list = await paged(
    async (after) => (after ? fetchPage(queue, after) : shown),
    (items, hasMore) =>
      items.length > 0
        ? [faint(queue.about), worklist(queue, items, hasMore, refresh)]
        : empty(`No ${queue.noun[1]}`, queue.about),
  );
  return [el("nav", { "aria-label": "Queues" }, tabs), card(null, list)];
}

export async function attention(name = "") {
  const holder = el("div", { class: "stack", tabindex: "-1" });
  const refresh = async () => {
    fill(holder, await draw(location.hash.split("/")[2] ?? "", refresh));
    // The button that was pressed is gone, and the keyboard would otherwise start from the top.
    holder.focus();
  };
  fill(holder, await draw(name, refresh));
  return [el("h1", {}, "Needs attention"), holder];
}
