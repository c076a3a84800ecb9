import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { eventually, PATIENCE_MS, serve, setUp, url } from "./support.js";

const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><h1>Acme</h1>
  <p align="right"><semel-bell></semel-bell></p><script type="module" src="/bell.js"></script>`;
const POLICY = `default-src 'self' data:; connect-src ${url}; require-trusted-types-for 'script'`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });
after(() => browser.close());

async function site({ url: path }) {
  if (!path.endsWith(".js")) {
    return new Response(PAGE, {
      headers: { "content-type": "text/html", "content-security-policy": POLICY },
    });
  }
  const script = await readFile(new URL(basename(path), import.meta.resolve("semel-client/bell")));
  return new Response(script, { headers: { "content-type": "text/javascript" } });
}

/** Ada's page, from an origin that Semel allows. */
async function open(t) {
  const { semel, inbox } = setUp(t);
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  t.after(() => page.close());
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(await serve(t, site, Number(process.env.PAGE_PORT)));
  const set = (attributes) =>
    page.locator("semel-bell").evaluate((bell, entries) => {
      for (const [name, value] of entries) bell.setAttribute(name, value);
    }, Object.entries(attributes));
  return {
    page,
    semel,
    inbox,
    set,
    signIn: async (options) =>
      set({ url, recipient: "ada", token: (await semel.createToken("ada", options)).token }),
    note: (data) => semel.send({ type: "note", to: ["ada"], data }),
    bell: (unread) => page.getByRole("button", { name: `Notifications, ${unread} unread` }),
  };
}

test("the bell shows items as they come, and marks them read", async (t) => {
  const { page, inbox, signIn, note, bell } = await open(t);
  await note({ title: "Order 7 is paid", body: "Your receipt is on its way." });
  await signIn();
  await bell(1).click();

  await note({ title: "Grace commented on the roadmap", body: "But not in May" });
  await note({ title: "You are now an owner", link: "/team" });
  await bell(3).waitFor();
  assert.match(await page.getByRole("list").innerText(), /owner.*Grace.*Order 7/s);

  await page.getByRole("button", { name: "Order 7" }).click();
  await bell(2).waitFor();
  await page.getByRole("link", { name: "owner" }).click();
  await page.waitForURL("**/team");
  await eventually(async () => (await inbox("ada")).unread === 1);

  await signIn();
  await bell(1).click();
  await page.getByRole("button", { name: "Mark all as read" }).click();
  await bell(0).press("Escape");
  assert(await page.getByRole("list").isHidden());
});

test("text stays text, and only web links are links", async (t) => {
  const { page, signIn, note, bell } = await open(t);
  const markup = "<img src=x> &amp; <b>bold</b>";
  await note({ title: markup, body: markup, link: " JavaScript:void 0" });
  await signIn();
  await bell(1).click();

  assert.deepEqual(await page.locator(".title, .body").allTextContents(), [markup, markup]);
  assert.equal(await page.locator("img, b, a").count(), 0);
});

test("older items are shown on request, and none after signing out", async (t) => {
  const { page, semel, set, signIn, bell } = await open(t);
  await semel.sendBatch(Array(25).fill({ type: "note", to: ["ada"], data: { title: "Hello" } }));
  await signIn();
  await bell(25).click();
  assert.equal(await page.getByRole("listitem").count(), 20);

  await page.getByRole("button", { name: "Show older" }).click();
  await page.getByRole("listitem").nth(24).waitFor();

  await set({ token: "" });
  assert.equal(await page.getByRole("listitem").count(), 0);
});

test("an expired token is reported, and a new one catches up", async (t) => {
  const { page, signIn, note, bell } = await open(t);
  await page.evaluate(() => addEventListener("semel-token-expired", () => (document.title = "expired")));
  await signIn({ ttl: "1s" });
  await eventually(async () => (await page.title()) === "expired");

  await note({ title: "Meanwhile" });
  await signIn();

  await bell(1).waitFor();
});

test("the bell comes back after an outage", async (t) => {
  const { page, signIn, note, bell } = await open(t);
  await page.context().setOffline(true);
  await signIn();
  await bell(0).click();
  await page.getByText("unavailable").waitFor();

  await note({ title: "Meanwhile" });
  await page.context().setOffline(false);

  await bell(1).waitFor();
});

test("the client's other modules load in a browser", async (t) => {
  const { page } = await open(t);
  const id = await page.evaluate(async () => (await import("/index.js")).deriveId("refund", "order_7"));
  assert.match(id, /^da184e60/);
});
