import assert from "node:assert/strict";
import { test } from "node:test";

import { verifyWebhook, WebhookError } from "semel-client";

import { eventually, serve, setUp } from "./support.js";

/** The one that Standard Webhooks publishes. */
const VECTOR = {
  secret: "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
  body: '{"test": 2432232314}',
  headers: {
    "Webhook-Id": "msg_p5jXN8AQM9LWM0D4loKWxJek",
    "Webhook-Timestamp": "1614265330",
    "Webhook-Signature": "v1,other v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=",
  },
  toleranceMs: Infinity,
};

test("Semel's own webhook is verified", async (t) => {
  let request;
  const hook = await serve(t, ({ headers }, body) => {
    request = { headers, body };
    return new Response();
  });
  await setUp(t).semel.send({ type: "hook", to: [{ addresses: { hook } }], data: { name: "Zoë" } });
  await eventually(() => request);

  const { id, data } = await verifyWebhook({
    ...request,
    secret: [VECTOR.secret, process.env.WEBHOOK_SECRET],
  });

  assert.deepEqual([id, data], [request.headers["webhook-id"], { name: "Zoë" }]);
  await assert.rejects(verifyWebhook({ ...request, secret: VECTOR.secret }), WebhookError);
});

test("the published vector passes only whole and in time", async () => {
  assert.equal((await verifyWebhook({ ...VECTOR, headers: new Headers(VECTOR.headers) })).test, 2432232314);

  const withHeader = (name) =>
    ["", "1", "v1,", "é"].map((value) => ({ headers: { ...VECTOR.headers, [name]: value } }));
  const changes = [{ toleranceMs: undefined }, { body: `${VECTOR.body} ` }];
  for (const change of [...changes, ...Object.keys(VECTOR.headers).flatMap(withHeader)]) {
    await assert.rejects(verifyWebhook({ ...VECTOR, ...change }), WebhookError);
  }
});

test("an empty secret and a parsed body are the caller's mistakes", async () => {
  for (const change of [{ secret: "whsec_" }, { secret: undefined }, { body: {} }]) {
    await assert.rejects(verifyWebhook({ ...VECTOR, ...change }), TypeError);
  }
});
