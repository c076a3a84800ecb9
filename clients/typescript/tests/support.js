// What the tests share. `scripts/test-clients` starts the server, and names it in the environment.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

import { Semel } from "semel-client";

export const { SEMEL_URL: url, SEMEL_API_KEY: key } = process.env;
export const PATIENCE_MS = 45_000;

export async function eventually(probe) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await probe())) {
    assert(performance.now() < deadline, `waited in vain for ${probe}`);
    await sleep(20);
  }
}

/** Gives the URL of a server. `answer(request, body)` is a Response, or nothing to hang up. */
export async function serve(test, answer, port = 0) {
  const server = createServer(async (request, response) => {
    const reply = await answer(request, await buffer(request));
    if (!reply) return response.destroy();
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Clients in a tenant of one test's own. */
export function setUp(test) {
  const tenant = crypto.randomUUID();
  const headers = {
    authorization: `Bearer ${key}`,
    "semel-tenant": tenant,
    "content-type": "application/json",
  };

  const inbox = async (recipient) =>
    (await fetch(`${url}/v1/recipients/${recipient}/inbox`, { headers })).json();

  /** A client whose requests pass `proxy(path, forward)`, which answers as in `serve`. */
  const through = async (proxy) => {
    const answer = ({ url: path }, body) =>
      proxy(path, () => fetch(url + path, { method: "POST", headers, body }));
    return new Semel({ url: await serve(test, answer), key });
  };

  const losingFirstAnswer = () => {
    let answers = 0;
    return through(async (_, forward) => {
      const answer = await forward();
      return answers++ > 0 ? answer : undefined;
    });
  };

  return { semel: new Semel({ url, key, tenant }), inbox, through, losingFirstAnswer };
}
