// Verifying Semel's webhooks, which follow Standard Webhooks.

import type { Webhook } from "./types.js";

export interface SignedRequest {
  /** The channel's `whsec_…`, or several while one is being replaced. */
  secret: string | readonly string[];
  /** Those of a Fetch or a Node request. */
  headers: Headers | Record<string, string | string[] | undefined>;
  /** As it was received, not parsed. */
  body: string | Uint8Array | ArrayBuffer;
  /** How far its timestamp may be from now: 5 minutes by default. */
  toleranceMs?: number;
}

/** The request is not a fresh webhook from Semel. Answer it with 401. */
export class WebhookError extends Error {
  override readonly name = "WebhookError";
}

/** Gives the webhook, or throws a {@link WebhookError}. */
export async function verifyWebhook({
  secret,
  headers,
  body,
  toleranceMs = 300_000,
}: SignedRequest): Promise<Webhook> {
  const keys = await Promise.all([secret].flat().map(importKey));
  const content = bytesOf(body);
  const id = header(headers, "webhook-id");
  const timestamp = header(headers, "webhook-timestamp");
  if (!(Math.abs(Date.now() - Number(timestamp) * 1000) <= toleranceMs)) {
    throw new WebhookError("the webhook's timestamp is too far from now; check both clocks");
  }
  const signed = await new Blob([`${id}.${timestamp}.`, content]).arrayBuffer();
  const signatures = header(headers, "webhook-signature")
    .split(" ")
    .filter((entry) => entry.startsWith("v1,"));
  for (const key of keys) {
    const expected = await crypto.subtle.sign("HMAC", key, signed);
    if (signatures.some((entry) => isSame(fromBase64(entry.slice("v1,".length)), new Uint8Array(expected)))) {
      return { ...(JSON.parse(new TextDecoder().decode(content)) as Webhook), id };
    }
  }
  throw new WebhookError(
    "no signature matches; check the secret, and pass the body exactly as it was received",
  );
}

async function importKey(secret: unknown): Promise<CryptoKey> {
  const key = fromBase64(typeof secret === "string" ? secret.trim().replace(/^whsec_/, "") : "");
  if (key.length === 0)
    throw new TypeError("a webhook's secret is whsec_ and then base64; pass the channel's");
  return crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
}

function bytesOf(body: unknown): Uint8Array<ArrayBuffer> {
  if (typeof body === "string") return new TextEncoder().encode(body);
  if (body instanceof Uint8Array) return new Uint8Array(body);
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  throw new TypeError("the webhook's body has been parsed; pass the text or the bytes that were received");
}

function header(headers: SignedRequest["headers"], name: string): string {
  const entries = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
  const value = entries.find(([key]) => key.toLowerCase() === name)?.[1];
  if (!value) throw new WebhookError(`the header ${name} is missing; give the channel a secret`);
  return [value].flat().join(" ");
}

/** Empty if it is not base64. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

/** Takes as long wherever they differ. */
function isSame(given: Uint8Array, expected: Uint8Array): boolean {
  const difference = expected.reduce((bits, byte, index) => bits | (byte ^ (given[index] ?? 0)), 0);
  return given.length === expected.length && difference === 0;
}
