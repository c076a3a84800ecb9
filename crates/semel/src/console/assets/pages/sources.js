// Each configured source, with how its last run went.

import { call, get } from "../api.js";
import { el, fill, link } from "../dom.js";
import { count, number, sentence, time } from "../format.js";
import { badge, button, callout, card, empty, facts, faint, notify, row } from "../widgets.js";

/** @typedef {import("../types.js").Source} Source */

const EXAMPLE = '[sources.gh]\nkind = "github"\nsecret = "${GH_SECRET}"';

/** @type {(run: import("../types.js").Run) => string} */
const summary = ({ fetched, duplicates, errors, new: fresh }) =>
  `${number(fetched)} fetched, ${number(fresh)} new, ${count(duplicates, "duplicate")}, ${count(errors, "error")}`;

/** @param {Source} source */
function state({ trouble, succeeded_at, poll }) {
  if (poll?.running) return badge("polling");
  if (trouble || poll?.last_run?.errors) return badge("failing", "bad");
  return succeeded_at || poll?.last_run ? badge("working", "good") : badge("nothing yet");
}

/** @type {(source: Source, refresh: () => Promise<void>) => HTMLElement} */
function sourceCard(source, refresh) {
  const { name, kind, scope, succeeded_at, trouble, poll } = source;
  const run = poll?.last_run;
  const pollNow = async () => {
    notify("plain", `Polling ${name}…`);
    const tally = await call("POST", `sources/${encodeURIComponent(name)}/run`);
    notify(tally.errors > 0 ? "warn" : "good", `${name}: ${summary(tally)}.`);
    await refresh();
  };
  const failures = run?.failures.length ? run.failures : trouble ? [trouble.last_error] : [];
  return card(
    null,
    row(
      el("h2", {}, name),
      faint(kind),
      state(source),
      poll && el("div", { class: "end" }, button("Poll now", pollNow)),
    ),
    facts({
      Events: link(["search", scope], `From ${scope}`),
      "Last run": run && [time(run.finished_at), faint(` ${summary(run)}`)],
      "Next run": time(poll?.next_run_at),
      "Last success": !run && time(succeeded_at),
      Failing: trouble && ["since ", time(trouble.since), faint(` ${count(trouble.failures, "failure")}`)],
    }),
    failures.map((failure) => callout("bad", sentence(failure))),
  );
}

export async function sources() {
  const holder = el("div", { class: "columns" });
  const refresh = async () => {
    /** @type {Source[]} */
    const items = (await get("sources")).items;
    const advice =
      "Events can also come by hook, poller, broker or outbox. Add a source to semel.toml, such as:";
    const cards = items.map((source) => sourceCard(source, refresh));
    fill(holder, items.length > 0 ? cards : card(null, empty("No sources", advice, EXAMPLE)));
  };
  await refresh();
  return [el("h1", {}, "Sources"), holder];
}
