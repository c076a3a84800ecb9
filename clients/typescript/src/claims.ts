// Running work once, under a claim.

import { SemelError } from "./error.js";
import type { Transport } from "./transport.js";

export interface Claim {
  scope: string;
  key: string;
  /** Stands for the work's input. The same key with another one is refused with `id_reused`. */
  fingerprint?: string;
  /** How long the claim outlives a holder that has died: 30 s by default. The work may take longer. */
  leaseMs?: number;
  /** How long the result is remembered: `7d` by default, or `forever`. */
  window?: string;
  /** If the holder dies, the next caller runs the work (the default), or it is held for a person. */
  onExpiry?: "retry" | "hold";
}

export interface Grant {
  /** Higher for each holder of the key. */
  fence: number;
  /** Aborted once the claim can no longer be relied on. */
  signal: AbortSignal;
}

export type Outcome<T> =
  /** The work ran here, and its result is stored. */
  | { state: "ran"; result: T }
  /** It had been done. The result went through JSON, and is `null` if a person settled the claim. */
  | { state: "done"; result: T | null }
  /** Somebody else is at it. They may yet fail, so ask again later. */
  | { state: "in_progress" }
  /** An earlier holder vanished under `hold`, and the claim waits for a person. */
  | { state: "unknown" }
  /** It ran here, but its result is not known to be stored. The code is `fenced` if the claim was lost. */
  | { state: "unrecorded"; result: T; error: SemelError };

type Standing<T> =
  | { state: "granted"; token: string; fence: number }
  | { state: "done"; result: T | null }
  | { state: "in_progress" | "unknown" };

interface Holder {
  scope: string;
  key: string;
  token: string;
}

/** A longer delay makes a timer fire at once. */
const TIMER_MAX_MS = 2 ** 31 - 1;

export async function once<T>(
  transport: Transport,
  claim: Claim,
  work: (grant: Grant) => T | Promise<T>,
): Promise<Outcome<T>> {
  const leaseMs = Math.ceil(claim.leaseMs ?? 30_000);
  const standing = await take<T>(transport, claim, leaseMs);
  if (standing.state === "done") return { state: "done", result: standing.result };
  if (standing.state !== "granted") return { state: standing.state };

  const holder = { scope: claim.scope, key: claim.key, token: standing.token };
  const lease = new Lease(transport, holder, Math.min(leaseMs, TIMER_MAX_MS));
  try {
    return await complete(transport, holder, await work({ fence: standing.fence, signal: lease.signal }));
  } catch (error) {
    // The work's error matters more. A claim that cannot be released lapses.
    await transport.call("POST", "/v1/claims/release", holder).catch(() => undefined);
    throw error;
  } finally {
    lease.stop();
  }
}

async function take<T>(transport: Transport, claim: Claim, leaseMs: number): Promise<Standing<T>> {
  const { scope, key, fingerprint, window, onExpiry } = claim;
  const request = { scope, key, fingerprint, window, on_expiry: onExpiry, lease: `${leaseMs}ms` };
  const { value, followsDoubt } = await transport.exchange("POST", "/v1/claims", request);
  const standing = value as Standing<T>;
  // The holder may be this very call, and then nobody is doing the work.
  if (standing.state === "in_progress" && followsDoubt) {
    throw new SemelError(
      "unavailable",
      "an answer was lost, and may have been this claim's grant; try again later",
    );
  }
  return standing;
}

/** Never throws, since the work is done and must not be released. */
async function complete<T>(transport: Transport, holder: Holder, result: T): Promise<Outcome<T>> {
  try {
    await transport.call("POST", "/v1/claims/complete", { ...holder, result });
    return { state: "ran", result };
  } catch (cause) {
    const error =
      cause instanceof SemelError ? cause : new SemelError("malformed", "the result is not JSON", { cause });
    // If only the result is at fault, the work must still count as done.
    if (!error.retryable) await transport.call("POST", "/v1/claims/complete", holder).catch(() => undefined);
    return { state: "unrecorded", result, error };
  }
}

/** Renews a claim until it is stopped or refused. */
class Lease {
  readonly #lost = new AbortController();
  readonly signal = this.#lost.signal;
  #timers: number[] = [];
  #isStopped = false;

  constructor(
    private readonly transport: Transport,
    private readonly holder: Holder,
    private readonly lengthMs: number,
  ) {
    this.#schedule();
  }

  stop(): void {
    this.#isStopped = true;
    this.#timers.forEach(clearTimeout);
  }

  #schedule(): void {
    this.#timers.forEach(clearTimeout);
    if (this.#isStopped) return;
    const lapse = () => {
      this.#lost.abort(new SemelError("unavailable", "the claim's lease went by without a renewal"));
    };
    this.#timers = [
      setTimeout(() => void this.#renew(), this.lengthMs / 3),
      setTimeout(lapse, this.lengthMs),
    ];
  }

  async #renew(): Promise<void> {
    try {
      // One silent connection must not use up the lease.
      const policy = { timeoutMs: this.lengthMs / 3, retryForMs: (this.lengthMs * 2) / 3 };
      await this.transport.call("POST", "/v1/claims/extend", this.holder, policy);
    } catch (error) {
      if (!this.#isStopped) this.#lost.abort(error);
      // A lapsed lease can be taken up again for as long as nobody else has the claim.
      if (error instanceof SemelError && error.kind === "refused") this.stop();
    }
    this.#schedule();
  }
}
