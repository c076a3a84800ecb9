// The console in a real browser. With SCREENSHOTS set to a folder, a picture of every page is saved there.

import assert from "node:assert/strict";
import { test } from "node:test";

import { browse, eventually, follow, open, press, run, sees, serve, signIn } from "./support.js";

const BUS = "[channels.bus]\nkind = 'webhook'\nurl = 'RECEIVER'\nretry = []\non_unknown = 'hold'\n";
const HOOK = "[sources.shop]\nkind = 'json'\nsecret = 'hook-secret'\nevent = 'order.paid'\n";
const POLLER =
  "[sources.news]\nkind = 'poll'\nurls = ['RECEIVER']\nevery = '1h'\nitems = '$[*]'\nid = 'id'\nevent = 'order.paid'\n";
const orders = (settings = "") => `[events."order.*"]\nchannels = ['bus']\n${settings}\n`;

async function search(page, text) {
  await page.locator("h1").click();
  await page.keyboard.press("/");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function agree(page, name) {
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

test("a key opens it, and a revoked one ends the session", async (t) => {
  const semel = await serve(t);
  const page = await browse(t, semel.url);
  await signIn(page, "wrong");
  await sees(page, "This key is not valid.");

  const { id, key } = await semel.api("POST", "keys", { scopes: ["read"] });
  await signIn(page, key);
  await sees(page, "No events yet");
  assert.deepEqual(await page.context().cookies(), []);
  await fetch(`${semel.url}/v1/keys/${id}`, {
    method: "DELETE",
    headers: { authorization: "Bearer console-test-key" },
  });
  await follow(page, "Rules");
  await sees(page, "This key is not valid any more.");
});

test("a tenant sees its own events alone", async (t) => {
  const semel = await serve(t);
  await semel.send({ type: "order.paid", to: ["ada"] });
  const page = await browse(t, `${semel.url}/#/search`);
  await signIn(page, undefined, "acme");
  await sees(page, "No events yet");
  await press(page, "Sign out");
  await signIn(page);
  await sees(page, "order.paid");
});

test("the overview counts the hour and shows a finding as it comes", async (t) => {
  const semel = await serve(t);
  const page = await open(t, semel);
  await sees(page, "No events yet");
  for (let n = 0; n < 30; n++) await semel.send({ type: "order.paid", subject: `o${n % 10}`, to: ["ada"] });

  await sees(page, "fanout");
  await eventually(
    async () => (await page.locator(".figures strong").allTextContents()).join() === "30,10,20,1",
  );
  assert.match(await page.getByRole("row", { name: "api" }).innerText(), /30\s+10\s+3\.00/);
  assert.equal(await page.getByRole("img", { name: /each minute/ }).count(), 2);
});

test("a search says why she did not get it, beside the winner", async (t) => {
  const semel = await serve(t, "[events.invited]\ndedup = { key_by = ['subject'] }");
  const invite = (id, team) =>
    semel.send(
      `{"type": "invited", "id": "${id}", "subject": "i1", "to": ["ada"], "data": {"team": ${team}}}`,
    );
  await invite("req-1", "9007199254740992");
  const dropped = await invite("req-2", "9007199254740993");
  await semel.api("PUT", "recipients/ada", { preferences: { invited: { inbox: false } } });
  await invite("req-3", "1");
  const page = await open(t, semel);

  await search(page, "ada");
  await sees(page, "invited on inbox");
  assert.deepEqual(await page.locator(".timeline .badge").allTextContents(), ["muted", "duplicate", "sent"]);
  await follow(page, "See it beside its winner");
  await sees(page, "They differ in data.team.");
  assert.match(
    await page.getByRole("row", { name: "data.team" }).innerText(),
    /9007199254740992\s+9007199254740993/,
  );

  await search(page, "req-2");
  await sees(page, "With this id");
  await search(page, dropped.event);
  await sees(page, "Beside its winner");
  await search(page, "nobody/../at all?");
  await sees(page, "Nothing found");
});

test("a timeline says why twice", async (t) => {
  const semel = await serve(t);
  for (const at of ["09:00:01", "09:00:02"])
    await semel.send({ type: "invited", to: ["ada"], data: { at, team: 1 } });
  const page = await open(t, semel, "recipients/ada");
  await follow(page, "Why twice?");
  await sees(page, "They differ in data.at, which the key includes");
});

test("dead deliveries are retried and cancelled, singly and in bulk", async (t) => {
  const semel = await serve(t, BUS + orders());
  const inState = (state, count) =>
    eventually(async () => (await semel.list(`deliveries?state=${state}`)).length === count);
  semel.receiver.reply = [410, "gone"];
  await semel.api("POST", "events/batch", {
    events: Array.from({ length: 55 }, (_, n) => ({ type: "order.paid", data: n })),
  });
  await inState("dead", 55);
  semel.receiver.reply = [200, ""];
  const page = await open(t, semel, "attention");

  await press(page, "Retry");
  await sees(page, "Queued 1 dead delivery.");
  await eventually(() => page.evaluate(() => document.activeElement.className === "stack"));
  for (const index of [0, 1]) await page.getByLabel("Select", { exact: true }).nth(index).check();
  await press(page, "Cancel 2 selected");
  await agree(page, "Cancel");
  await inState("cancelled", 2);
  await press(page, "Retry all");
  await agree(page, "Go back");
  assert.equal((await semel.list("deliveries?state=dead")).length, 52);
  await press(page, "Retry all");
  await agree(page, "Retry");
  await sees(page, "No dead deliveries");
  await inState("delivered", 53);
});

test("an unknown delivery is sent again only after a warning, and not with a read key", async (t) => {
  const semel = await serve(t, BUS + orders());
  semel.receiver.reply = null;
  await semel.send({ type: "order.paid" });
  await eventually(async () => (await semel.list("deliveries?state=unknown")).length === 1);
  semel.receiver.reply = [200, ""];
  const page = await browse(t, `${semel.url}/#/attention`);
  const retry = async (key) => {
    await signIn(page, key);
    await press(page, "Retry");
    await sees(page, "will arrive twice");
    await agree(page, "Retry");
  };

  await retry((await semel.api("POST", "keys", { scopes: ["read"] })).key);
  await sees(page, "lacks the scope");
  await press(page, "Sign out");
  await retry();
  await eventually(() => semel.receiver.requests === 2);
});

test("rejected items are shown, run again and discarded", async (t) => {
  const semel = await serve(t, BUS + HOOK + orders("dedup = { key_by = ['data.order'] }"));
  for (const body of ["not JSON", { number: 7 }]) await semel.api("POST", "hooks/shop", body, "hook-secret");
  const page = await open(t, semel, "attention");
  await page.getByText("Payload").first().click();
  await sees(page, '"number": 7');

  await semel.reload(BUS + HOOK + orders());
  await press(page, "Retry all");
  await agree(page, "Retry");
  await sees(page, "Took in 1 rejected item. 1 did not change.");
  await page.getByText("1 rejected item", { exact: true }).waitFor();
  await press(page, "Discard");
  await agree(page, "Discard");
  await sees(page, "No rejected items");
  await eventually(() => semel.receiver.requests === 1);
});

test("unknown claims are settled either way", async (t) => {
  const semel = await serve(t);
  const claim = async (key) =>
    (await semel.api("POST", "claims", { key, lease: "100ms", on_expiry: "hold" })).state;
  for (const key of ["a", "b", "c"]) await claim(key);
  await eventually(async () => (await semel.list("claims?state=unknown")).length === 3);
  const page = await open(t, semel, "attention");

  await press(page, "Release");
  await agree(page, "Release");
  await sees(page, "2 unknown claims");
  await press(page, "Mark done all");
  await agree(page, "Mark done");
  await sees(page, "No unknown claims");
  assert.deepEqual([await claim("a"), await claim("b"), await claim("c")], ["done", "done", "granted"]);
});

test("a rule previews its messages as the event is edited", async (t) => {
  const digest = "digest = { window = '5m', title = '{{ data.count }} orders' }";
  const semel = await serve(t, BUS + orders(`title = 'Paid {{ data.total }}'\n${digest}`));
  await semel.send({ type: "order.paid", data: { total: 12 } });
  const page = await open(t, semel, "rules");
  await follow(page, "order.*");
  await sees(page, "Paid 12");
  await sees(page, "2 orders");

  await page.getByRole("textbox").fill('{"type": "order.paid", "data": {"total": 99}}');
  await sees(page, "Paid 99");
  await page.getByRole("textbox").fill('{"type": "other"}');
  await sees(page, "No entry under [events] matches");
  assert.equal((await semel.list("events")).length, 1);
});

test("a source shows its last run, and polls when asked", async (t) => {
  const semel = await serve(t, BUS + POLLER + HOOK + orders());
  await semel.api("POST", "sources/news/run");
  const page = await open(t, semel, "sources");
  await sees(page, "0 fetched, 0 new");
  semel.receiver.reply = [200, '[{"id": 1}]'];
  await press(page, "Poll now");
  await sees(page, "news: 1 fetched, 1 new");
  semel.receiver.reply = [404, ""];
  await press(page, "Poll now");
  await page.getByText("failing", { exact: true }).waitFor();
});

test("every page keeps users' text as text, fits the screen, and is light or dark", async (t) => {
  const markup = `<img src=x onerror="document.title='ran'"><b>${"long".repeat(20)}`;
  const rules = `[events."*"]\nchannels = ['bus', 'inbox']\ntitle = '{{ subject }}'\nhtml = '{{ data | safe }}'\n`;
  const semel = await serve(t, BUS + HOOK + rules);
  semel.receiver.reply = [410, markup];
  const event = { type: markup, source: markup, subject: markup, to: [markup], data: { [markup]: markup } };
  const [, { event: dropped }] = [await semel.send(event), await semel.send(event)];
  await semel.api("POST", "hooks/shop", markup, "hook-secret");
  await semel.api("POST", "claims", { key: markup, lease: "100ms", on_expiry: "hold" });
  await eventually(
    async () =>
      (await semel.list("claims")).length + (await semel.list("deliveries?state=dead")).length === 2,
  );
  const policy = (await fetch(semel.url)).headers.get("content-security-policy");
  assert.match(policy, /^default-src 'none'; script-src 'self';/);

  const paths = [
    "",
    "search",
    `events/${dropped}`,
    `recipients/${encodeURIComponent(markup)}`,
    "rules",
    "rules/*",
    "sources",
  ];
  paths.push(...["dead", "unknown", "rejected", "claims"].map((queue) => `attention/${queue}`));
  for (const [width, colorScheme, paper] of [
    [1200, "light", "rgb(246, 246, 243)"],
    [360, "dark", "rgb(18, 20, 23)"],
  ]) {
    const page = await open(t, semel, "", { viewport: { width, height: 800 }, colorScheme });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    for (const [index, path] of paths.entries()) {
      await page.evaluate((path) => (location.hash = `#/${path}`), path);
      await page.reload();
      await page.locator("main h1").waitFor();
      assert.equal(await page.locator("main img, main b").count(), 0, path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, path);
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${colorScheme}-${index}.png`, fullPage: true });
    }
    assert.equal(await background(), paper);
    await press(page, "Theme");
    await page.reload();
    await page.locator("main h1").waitFor();
    assert.notEqual(await background(), paper);
  }
});

test("the demo says what was stopped, and its link opens the console", async (t) => {
  const { url, log } = await run(t, ["demo"]);
  const told = () => log.join("\n");
  await eventually(() => told().includes("Webhooks received"));
  assert.match(told(), /Emails received: 1\. Stopped: 4 duplicates/);
  assert.match(told(), /Emails received: 1\. Stopped: the retries\. The delivery is `unknown`/);
  assert.match(told(), /Webhooks received: 43\./);

  const page = await browse(t, url);
  await sees(page, "article.published");
  assert.doesNotMatch(page.url(), /key=/);
});
