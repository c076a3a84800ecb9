const utf8 = new TextEncoder();

/**
 * Makes an id from the fields that identify something, so that every process arrives at the same one.
 *
 * It is the SHA-256, in hex, of the parts as netstrings (`6:refund,7:order_7,`), as in the Rust and Python clients.
 * An integer stands for its decimal text.
 */
export async function deriveId(...parts: (string | number | bigint)[]): Promise<string> {
  const netstrings = parts.map(asText).map((text) => `${utf8.encode(text).length}:${text},`);
  const digest = await crypto.subtle.digest("SHA-256", utf8.encode(netstrings.join("")));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Anything else, such as a missing field or half of a surrogate pair, would give different things one id. */
function asText(part: unknown, index: number): string {
  const isText = typeof part === "string" && !/\p{Surrogate}/u.test(part);
  if (isText || typeof part === "bigint" || Number.isSafeInteger(part)) return String(part);
  throw new TypeError(
    `part ${index} of the id is neither Unicode text nor an exact integer; pass one of those`,
  );
}
