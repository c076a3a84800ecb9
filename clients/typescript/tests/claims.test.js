import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, setUp } from "./support.js";

const CLAIM = { scope: "shipping", key: "order_7" };

test("work runs again after an error and never after a success", async (t) => {
  const { semel } = setUp(t);
  await assert.rejects(
    semel.once(CLAIM, () => Promise.reject(new Error("no van"))),
    /no van/,
  );

  const first = await semel.once({ ...CLAIM, fingerprint: "Paris" }, () => semel.once(CLAIM, assert.fail));

  assert.deepEqual(first, { state: "ran", result: { state: "in_progress" } });
  assert.deepEqual(await semel.once(CLAIM, assert.fail), { ...first, state: "done" });
  await assert.rejects(semel.once({ ...CLAIM, fingerprint: "Rome" }, assert.fail), { code: "id_reused" });
});

test("the lease is renewed while the work runs", async (t) => {
  const statuses = [];
  const semel = await setUp(t).through(async (_, forward) => {
    const answer = await forward();
    statuses.push(answer.status);
    return answer;
  });

  const { state } = await semel.once({ ...CLAIM, leaseMs: 600 }, () => eventually(() => statuses.length > 3));

  assert.deepEqual([state, ...statuses.slice(0, 4)], ["ran", 200, 200, 200, 200]);
});

test("a holder that is cut off learns of it and is fenced", async (t) => {
  const { semel: rival, through } = setUp(t);
  let isCut = false;
  const semel = await through((_, forward) => (isCut ? undefined : forward()));

  const { state, result, error } = await semel.once({ ...CLAIM, leaseMs: 300 }, async ({ signal }) => {
    isCut = true;
    await eventually(() => signal.aborted);
    await eventually(async () => (await rival.once(CLAIM, () => "rival")).state === "ran");
    isCut = false;
    return "late";
  });

  assert.deepEqual([state, result, error.code], ["unrecorded", "late", "fenced"]);
});

test("a lost grant is not taken for somebody else's work", async (t) => {
  const semel = await setUp(t).losingFirstAnswer();
  await assert.rejects(semel.once(CLAIM, assert.fail), { retryable: true });
});

test("work whose result is not JSON is still done", async (t) => {
  const { semel } = setUp(t);

  const { state, error } = await semel.once(CLAIM, () => 1n);

  assert.deepEqual([state, error.kind], ["unrecorded", "malformed"]);
  assert.deepEqual(await semel.once(CLAIM, assert.fail), { state: "done", result: null });
});
