export type { Claim, Grant, Outcome } from "./claims.js";
export { Semel, type SeenOptions } from "./client.js";
export { SemelError, type ErrorKind } from "./error.js";
export { deriveId } from "./ids.js";
export type { Options } from "./transport.js";
export type * from "./types.js";
export { verifyWebhook, WebhookError, type SignedRequest } from "./webhooks.js";
