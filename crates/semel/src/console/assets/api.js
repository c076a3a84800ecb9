// Calls to the API. The key lives in this tab's session storage, and goes out only as a header.

const PATIENCE_MS = 120_000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 if no answer came.
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export const session = {
  key: () => sessionStorage.getItem("semel.key"),
  tenant: () => sessionStorage.getItem("semel.tenant"),
  /**
   * @param {string} key
   * @param {string} tenant Empty for the key's own.
   */
  open(key, tenant) {
    sessionStorage.setItem("semel.key", key);
    sessionStorage.setItem("semel.tenant", tenant);
  },
  close: () => sessionStorage.clear(),
};

/**
 * Parses JSON, and keeps the text of any number that a double would round, where the browser can.
 * @param {string} text
 */
export function parseExactly(text) {
  const raw = /** @type {{ rawJSON?: (text: string) => unknown }} */ (JSON).rawJSON;
  /** @type {(name: string, value: unknown, context?: { source?: string }) => unknown} */
  const revive = (_, value, context) => {
    const source = typeof value === "number" ? context?.source : undefined;
    return raw && source && Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER ? raw(source) : value;
  };
  return JSON.parse(text, revive);
}

/**
 * A header holds bytes, one to a character.
 * @param {string} text
 */
const asUtf8 = (text) => String.fromCharCode(...new TextEncoder().encode(text));

/**
 * @param {string} method
 * @param {string} path Below `/v1/`.
 * @param {unknown} [body]
 */
export async function call(method, path, body) {
  const headers = new Headers({ authorization: `Bearer ${asUtf8(session.key() ?? "")}` });
  const tenant = session.tenant();
  if (tenant) headers.set("semel-tenant", asUtf8(tenant));
  if (body !== undefined) headers.set("content-type", "application/json");
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`v1/${path}`, { method, headers, signal, body: JSON.stringify(body) }).catch(
    () => {
      throw new ApiError(0, "Semel does not answer. Check that it is running, and try again.");
    },
  );
  const isJson = response.headers.get("content-type")?.includes("json");
  const answer = isJson ? parseExactly(await response.text()) : null;
  if (!response.ok)
    throw new ApiError(response.status, answer?.detail ?? `The answer was ${response.status}.`);
  return answer;
}

/**
 * @param {string} path
 * @param {Record<string, string | null | undefined>} [query]
 */
export function get(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return call("GET", given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path);
}

/**
 * For use with `catch`: gives null for these statuses, and passes other failures on.
 * @param {...number} statuses
 * @returns {(error: unknown) => null}
 */
export const nullOn =
  (...statuses) =>
  (error) => {
    if (error instanceof ApiError && statuses.includes(error.status)) return null;
    throw error;
  };

/**
 * @param {string} id
 * @returns {Promise<import("./types.js").ExplainedEvent | null>} Null if it has been pruned.
 */
export const getEvent = (id) => get(`events/${encodeURIComponent(id)}`).catch(nullOn(404));

/** @returns {Promise<import("./types.js").Rule[]>} */
export const getRules = async () => (await get("rules")).items;

/**
 * The most specific entry for a type, as the server chooses it.
 * @param {import("./types.js").Rule[]} rules
 * @param {string} type
 */
export function ruleFor(rules, type) {
  const wild = rules.filter((rule) => rule.type.endsWith("*") && type.startsWith(rule.type.slice(0, -1)));
  return rules.find((rule) => rule.type === type) ?? wild.sort((a, b) => b.type.length - a.type.length).at(0);
}
