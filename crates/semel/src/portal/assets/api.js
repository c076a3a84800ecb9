// Calls to the API. The portal token goes out only as a header.

const PATIENCE_MS = 120_000;

export const session = {
  token: "",
  /** Runs when the server no longer takes the token. */
  onRefused: () => {},
};

/**
 * @param {string} method
 * @param {string} path Below `v1/`, which is relative so that a path prefix is kept.
 * @param {unknown} [body]
 */
export async function call(method, path, body) {
  const { token } = session;
  const headers = new Headers({ authorization: `Bearer ${token}` });
  if (body !== undefined) headers.set("content-type", "application/json");
  const request = { method, headers, signal: AbortSignal.timeout(PATIENCE_MS), body: JSON.stringify(body) };
  const response = await fetch(`v1/${path}`, request).catch(() => {
    throw new Error("The server does not answer. Try again in a moment.");
  });
  // A late answer to an old token must not end the session of a new one.
  if (response.status === 401 && token === session.token) session.onRefused();
  const isJson = response.headers.get("content-type")?.includes("json");
  const answer = isJson ? await response.json() : null;
  if (!response.ok) throw new Error(answer?.detail ?? `The answer was ${response.status}.`);
  return answer;
}

/**
 * @param {string} path
 * @param {Record<string, string | null>} [query]
 */
export function get(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return call("GET", given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path);
}

/**
 * Every page of a list that is known to be short.
 * @template Item
 * @param {string} path
 * @returns {Promise<Item[]>}
 */
export async function getAll(path) {
  /** @type {import("./types.js").List<Item>} */
  let page = await get(path);
  const { items } = page;
  while (page.next !== null) {
    page = await get(path, { after: page.next });
    items.push(...page.items);
  }
  return items;
}

/** @param {string} id */
export const endpointPath = (id) => `endpoints/${encodeURIComponent(id)}`;
