// The portal in a real browser. With SCREENSHOTS set to a folder, a picture of every page is saved there.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { test } from "node:test";

import { browse, eventually, follow, press, sees, serve } from "./support.js";

const MARKUP = `<img src=x onerror="document.title='ran'"><b>${"long".repeat(20)}`;
const config = (description) => `
[channels.customers]
kind = 'endpoints'
retry = []
allow_hosts = ['127.0.0.1']
[events."task.done"]
channels = ['customers']
description = '''${description}'''
[events."invoice.paid"]
channels = ['customers']
description = 'An invoice was paid in full.'
[events."*"]
channels = ['customers']
`;

async function start(t, description = "A task was finished.") {
  const semel = await serve(t, config(description));
  const { token, url: portal } = await semel.api("POST", "portal/tokens", {});
  const add = (settings) => semel.api("POST", "endpoints", { url: semel.receiver.url, ...settings });
  const reaches = (state, count) =>
    eventually(async () => (await semel.list(`deliveries?state=${state}`)).length === count);
  return { ...semel, token, portal, add, reaches };
}

async function listen(t, handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name, level: 1 });
const isFocused = (target) => target.evaluate((element) => element === document.activeElement);
const hasFocus = (target) => eventually(() => isFocused(target));

/** Presses Tab until the target has the focus, and then the key. */
async function tabTo(target, key) {
  const { keyboard } = target.page();
  for (let presses = 0; !(await isFocused(target)); presses++) {
    assert(presses < 60, `Tab does not reach ${target}`);
    await keyboard.press("Tab");
  }
  if (key) await keyboard.press(key);
}

test("the keyboard alone takes an endpoint from its first test to its deletion", async (t) => {
  const semel = await start(t);
  const page = await browse(t, semel.portal, { viewport: { width: 360, height: 700 } });
  const hit = (name) => tabTo(button(page, name), "Enter");
  const type = async (label, text) => {
    await tabTo(page.getByLabel(label, { exact: true }));
    await page.keyboard.type(text);
  };
  await sees(page, "No endpoints yet");
  assert.doesNotMatch(page.url(), /pt_/);
  await hit("Add endpoint");
  await hasFocus(heading(page, "Add an endpoint"));
  await type("URL", semel.receiver.url);
  await tabTo(page.getByLabel("All events"), "ArrowDown");
  await hit("Add endpoint");
  await page.getByRole("alert").getByText("Pick at least one type").waitFor();
  await tabTo(page.getByLabel("task.done"), "Space");
  await tabTo(page.locator("summary"), "Enter");
  await hit("Add header");
  await hasFocus(page.getByLabel("Name", { exact: true }));
  await type("Name", "x-team");
  await type("Value", "blue\n");
  await hasFocus(heading(page, semel.receiver.url));
  const [{ id, types }] = await semel.list("endpoints");
  assert.deepEqual(types, ["task.done"]);

  const secret = async () => (await semel.api("GET", `endpoints/${id}/secret`)).secret;
  const first = await secret();
  assert(!(await page.content()).includes(first));
  await hit("Reveal");
  await sees(page, first);
  await hit("Rotate");
  await hit("Rotate secret");
  await page.getByRole("status").getByText("The secret is new").waitFor();
  assert.notEqual(await secret(), first);
  await sees(page, await secret());
  await hasFocus(button(page, "Rotate"));

  semel.receiver.reply = [200, "thank you"];
  await hit("Send test");
  await sees(page, "thank you");

  semel.receiver.reply = [500, "the database is down"];
  await semel.send({ type: "task.done", id: "1" });
  await semel.reaches("dead", 1);
  await hit("Refresh");
  await tabTo(page.locator("summary"), "Enter");
  await page.locator("pre", { hasText: "the database is down" }).waitFor();
  semel.receiver.reply = [200, "mended"];
  await hit("Retry");
  await page.locator("pre", { hasText: "mended" }).waitFor();
  await hasFocus(button(page, "Resend"));
  await page.keyboard.press("Enter");
  await sees(page, "Attempt 3");

  await hit("Delete");
  await page.keyboard.press("Escape");
  await hasFocus(button(page, "Delete"));
  await hit("Delete");
  await hit("Delete endpoint");
  await hasFocus(heading(page, "Endpoints"));
  assert.deepEqual(await semel.list("endpoints"), []);
});

test("an edit keeps what it does not touch, and a refusal says why", async (t) => {
  const semel = await start(t);
  const headers = { "x-kept": "one", "x-dropped": "two" };
  await semel.add({ types: ["task.done", "user.*"], headers, rate: "10/s", description: "Old" });
  const page = await browse(t, semel.portal);
  await follow(page, semel.receiver.url);
  await press(page, "Edit");
  await page.getByLabel("Description").fill("");
  await page.getByLabel("invoice.paid").check();
  await press(page, "Remove header x-dropped");
  await page.getByLabel("Rate limit").fill("fast");
  await press(page, "Save");
  await page.getByRole("alert").getByText("rate").waitFor();
  await page.getByLabel("Rate limit").fill("");
  await press(page, "Save");
  await press(page, "Send test");
  await sees(page, "Test: delivered.");

  const [{ types, rate, description }] = await semel.list("endpoints");
  assert.deepEqual([types.sort(), rate, description], [["invoice.paid", "task.done", "user.*"], null, null]);
  assert.deepEqual(
    [semel.receiver.headers["x-kept"], semel.receiver.headers["x-dropped"]],
    ["one", undefined],
  );
});

test("what came while it was disabled is recovered, in any time zone", async (t) => {
  const semel = await start(t);
  await semel.add();
  const page = await browse(t, semel.portal, { timezoneId: "Asia/Tokyo" });
  await follow(page, semel.receiver.url);
  await press(page, "Disable");
  await sees(page, "This endpoint is disabled.");
  for (let n = 0; n < 22; n++) await semel.send({ type: "task.done", id: `${n}` });
  await semel.reaches("dead", 22);
  await page.getByLabel("Show").selectOption("failed");
  await press(page, "Look further back");
  await hasFocus(page.locator("summary").nth(20));
  await page.getByLabel("Show").selectOption("all");

  await press(page, "Enable");
  await button(page, "Disable").waitFor();
  const inTokyo = (minutes) => new Date(Date.now() + (9 * 60 + minutes) * 60_000).toISOString().slice(0, 16);
  await page.getByLabel("did not arrive since").fill(inTokyo(30));
  await press(page, "Recover");
  await sees(page, "Nothing to send again.");
  await page.getByLabel("did not arrive since").fill(inTokyo(-30));
  await press(page, "Recover");
  await sees(page, "Sending 22 events again.");
  await eventually(async () => (await page.locator("summary .good").count()) === 20);
  assert.equal(semel.receiver.requests, 22);
});

test("it works in another origin's frame under a path prefix, and says when its token has expired", async (t) => {
  const semel = await start(t);
  await semel.add();
  const proxy = await listen(t, (request, response) => {
    if (!request.url.startsWith("/hooks/")) return response.writeHead(404).end();
    const { method, headers } = request;
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    const onward = forward(semel.url + request.url.slice("/hooks".length), { method, headers }, relay);
    request.pipe(onward.on("error", () => response.destroy()));
  });
  const source = (token) => `${proxy}/hooks/portal#token=${token}&theme=dark`;
  const host = await listen(t, (_, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<input><iframe width="800" height="700" src="${source(semel.token)}"></iframe>`);
  });
  const page = await browse(t, host, {}, [proxy]);
  const frame = page.frameLocator("iframe");
  await heading(frame, "Endpoints").waitFor();
  assert(await isFocused(page.locator("body")));
  assert.equal(await frame.locator("html").evaluate((root) => getComputedStyle(root).colorScheme), "dark");
  await follow(frame, semel.receiver.url);
  // As over plain HTTP.
  await frame.locator("html").evaluate(() => delete Navigator.prototype.clipboard);
  await press(frame, "Copy");
  await sees(frame, "The secret is selected.");
  await Promise.all([
    page.waitForEvent("framenavigated"),
    page.frames()[1].evaluate(() => location.reload()),
  ]);
  await press(frame, "Send test");
  await sees(frame, "Test: delivered.");

  const hand = (token) => page.locator("iframe").evaluate((iframe, src) => (iframe.src = src), source(token));
  const brief = await semel.api("POST", "portal/tokens", { ttl: "1s" });
  const ask = () =>
    fetch(`${semel.url}/v1/endpoints`, { headers: { authorization: `Bearer ${brief.token}` } });
  await eventually(async () => (await ask()).status === 401);
  await page.locator("input").focus();
  await hand(brief.token);
  await sees(frame, "This link has expired");
  await hand("");
  await sees(frame, "This link is not complete");
  await hand(semel.token);
  await sees(frame, semel.receiver.url);
  assert(await isFocused(page.locator("input")));
});

test("hostile text stays text, and every page fits a wide and a narrow screen", async (t) => {
  const semel = await start(t, MARKUP);
  const url = `${semel.receiver.url}/${"path".repeat(20)}`;
  await semel.add({ description: "Billing, in production", types: ["invoice.paid"] });
  await semel.add({ url, description: MARKUP, types: ["task.done", MARKUP], headers: { "x-team": "blue" } });
  await semel.send({ type: "task.done", id: "1" });
  await semel.reaches("delivered", 1);
  semel.receiver.reply = [500, MARKUP];
  await semel.send({ type: MARKUP, id: "2" });
  await semel.reaches("dead", 1);
  const policy = (await fetch(semel.portal)).headers.get("content-security-policy");
  assert.match(policy, /^default-src 'none'; script-src 'self';/);

  for (const [width, colorScheme, paper] of [
    [1200, "light", "rgb(246, 246, 243)"],
    [320, "dark", "rgb(18, 20, 23)"],
  ]) {
    const page = await browse(t, semel.portal, { viewport: { width, height: 800 }, colorScheme });
    const check = async (name) => {
      const folder = process.env.SCREENSHOTS;
      if (folder)
        await page.screenshot({ path: `${folder}/portal-${colorScheme}-${name}.png`, fullPage: true });
      assert((await page.locator("main").innerText()).includes(MARKUP), name);
      assert.equal(await page.locator("img, b").count(), 0, name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
    };
    await heading(page, "Endpoints").waitFor();
    await check("list");
    await follow(page, url);
    await press(page, "Reveal");
    await press(page, "Send test");
    await page.locator("summary").first().click();
    await eventually(async () => (await page.locator("pre", { hasText: MARKUP }).count()) === 2);
    await check("endpoint");
    await press(page, "Edit");
    await heading(page, "Edit endpoint").waitFor();
    await check("edit");
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), paper);
  }
});
