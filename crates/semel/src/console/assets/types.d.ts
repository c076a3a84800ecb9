// The parts of the API's answers that the console reads. For the type checker alone; this is not served.

export interface List<Item> {
  items: Item[];
  next: string | null;
}

export type Counter =
  | "sent"
  | "deduped"
  | "digested"
  | "throttled"
  | "suppressed_by_prefs"
  | "filtered"
  | "no_address"
  | "scheduled"
  | "silenced";
/** Those with no counter come only after the receipt. */
export type Outcome = Counter | "cancelled" | "skipped" | "acknowledged";
export type Counters = Record<Counter, number>;

export interface ListedEvent extends Counters {
  event: string;
  type: string;
  id: string | null;
  source: string;
  subject: string | null;
  dedup_key: string | null;
  data: unknown;
  received_at: string;
  pending: boolean;
  sensitive: boolean;
}

export interface ExplainedEvent extends ListedEvent {
  decisions: Decision[];
  next: string | null;
}

export interface Decision {
  event: string;
  type: string;
  subject: string | null;
  recipient: string | null;
  outcome: Outcome;
  reason: string;
  duplicate_of: string | null;
  digest: string | null;
  deliveries: Delivery[];
  decided_at: string;
}

export interface Delivery {
  id: string;
  event: string;
  channel: string;
  recipient: string | null;
  state: "queued" | "sending" | "delivered" | "dead" | "unknown" | "expired" | "cancelled";
  attempts: number;
  last_error: string | null;
  cut: number | null;
  next_attempt_at: string | null;
  updated_at: string;
}

export interface Recipient {
  name?: string;
  timezone?: string;
  addresses?: Record<string, string>;
  preferences?: Record<string, Record<string, boolean>>;
  quiet_hours?: { from: string; to: string };
}

export interface Rule {
  type: string;
  description: string | null;
  category: string | null;
  channels: string[];
  when: string | null;
  dedup: {
    window: string;
    key_by: string[];
    ignore: string[];
    on_change: string[];
    group: string | null;
  } | null;
  digest: string | null;
  throttle: string | null;
  expires: string | null;
  critical: boolean;
  sensitive: boolean;
}

export interface Message {
  channel: string;
  title: string;
  body: string;
  link: string | null;
  html: string | null;
}

export interface Health {
  sources: { source: string; events: number; unique: number; ratio: number }[];
  types: { type: string; events: number; sent: number; dedup_rate: number }[];
  findings: { kind: string; type: string | null; source: string | null; detail: string; since: string }[];
  series: { at: string; received: number; sent: number; dropped: number }[];
}

export interface RejectedItem {
  id: string;
  source: string;
  type: string | null;
  reason: string;
  created_at: string;
  bytes: number;
  sensitive: boolean;
}

export interface Claim {
  scope: string;
  key: string;
  claimed_at: string;
  lease_ended_at: string;
}

export interface Run {
  finished_at: string;
  fetched: number;
  new: number;
  duplicates: number;
  errors: number;
  failures: string[];
}

export interface Source {
  name: string;
  kind: string;
  scope: string;
  succeeded_at: string | null;
  trouble: { since: string; failures: number; last_error: string } | null;
  poll: { running: boolean; next_run_at: string; last_run: Run | null } | null;
}
