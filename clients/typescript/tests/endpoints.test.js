import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Semel, verifyWebhook, WebhookError } from "semel-client";

import { eventually, key, serve, setUp, url as semelUrl } from "./support.js";

async function receiver(t, delayMs = 0) {
  const requests = [];
  const url = await serve(t, async ({ headers }, body) => {
    requests.push({ headers, body });
    await sleep(delayMs);
    return new Response("thanks");
  });
  return { url, requests };
}

test("an endpoint is added, changed and deleted in its tenant alone", async (t) => {
  const [{ semel }, { url }] = [setUp(t), await receiver(t)];
  const acme = semel.forTenant(`Ärzte ${crypto.randomUUID()}`);
  const { secret, ...endpoint } = await acme.createEndpoint({
    url,
    types: ["task.*"],
    headers: { "X-Team": "7" },
    rate: "10/s",
  });
  assert.equal(await acme.getEndpointSecret(endpoint.id), secret);
  assert.deepEqual(await acme.listEndpoints(), [endpoint]);
  assert.equal(await semel.getEndpoint(endpoint.id), null);

  await acme.updateEndpoint(endpoint.id, { rate: null, headers: { "X-Team": null } });
  assert.deepEqual(await acme.getEndpoint(endpoint.id), { ...endpoint, rate: null, headers: {} });
  await acme.deleteEndpoint(endpoint.id);
  assert.deepEqual(await acme.listEndpoints(), []);
});

test("both secrets sign until the old one is ended", async (t) => {
  const [{ semel }, { url, requests }] = [setUp(t), await receiver(t)];
  const { id, secret: first } = await semel.createEndpoint({ url });
  const second = await semel.rotateEndpointSecret(id);
  const { verdict, response } = await semel.testEndpoint(id, { type: "task.done" });
  assert.deepEqual([verdict, response], ["delivered", "thanks"]);
  for (const secret of [first, second]) {
    assert.equal((await verifyWebhook({ secret, ...requests[0] })).type, "task.done");
  }

  const third = await semel.rotateEndpointSecret(id, { keep: "0s" });
  await semel.testEndpoint(id);
  assert.equal((await verifyWebhook({ secret: third, ...requests[1] })).type, "semel.test");
  await assert.rejects(verifyWebhook({ secret: [first, second], ...requests[1] }), WebhookError);
});

test("what came while it was disabled is recovered", async (t) => {
  const [{ semel }, { url, requests }, since] = [setUp(t), await receiver(t), new Date(2020, 0)];
  const { id, secret } = await semel.createEndpoint({ url });
  await semel.updateEndpoint(id, { enabled: false });
  const { event } = await semel.send({ type: "task.done" });
  await assert.rejects(semel.recoverEndpoint(id, { since }), { code: "endpoint_disabled" });

  await semel.updateEndpoint(id, { enabled: true });
  assert.equal((await semel.recoverEndpoint(id, { since })).skipped, 0);
  await eventually(() => requests.length > 0);
  assert.equal((await verifyWebhook({ secret, ...requests[0] })).event, event);
});

test("a test outwaits a slow endpoint", async (t) => {
  const [tenant, { url }] = [crypto.randomUUID(), await receiver(t, 600)];
  const { id } = await new Semel({ url: semelUrl, key, tenant }).createEndpoint({ url });
  const hasty = new Semel({ url: semelUrl, key, tenant, timeoutMs: 300 });
  assert.equal((await hasty.testEndpoint(id)).verdict, "delivered");
});

test("a lost answer adds no twin", async (t) => {
  const [{ semel, losingFirstAnswer }, { url }] = [setUp(t), await receiver(t)];
  await assert.rejects((await losingFirstAnswer()).createEndpoint({ url }), { kind: "unanswered" });
  assert.equal((await semel.listEndpoints()).length, 1);
});

test("a portal token opens its tenant's endpoints", async (t) => {
  const [{ semel }, { url }] = [setUp(t), await receiver(t)];
  await semel.createEndpoint({ url });
  const portal = await semel.createPortalToken({ ttl: "5m" });
  assert(portal.url.endsWith(`/portal#token=${portal.token}`));
  const customer = new Semel({ url: semelUrl, key: portal.token });
  assert.deepEqual(await customer.listEndpoints(), await semel.listEndpoints());
});

test("mistakes are caught before a request", async (t) => {
  const { semel } = setUp(t);
  assert.throws(() => semel.forTenant(undefined), TypeError);
  await assert.rejects(semel.deleteEndpoint(".."), TypeError);
});
