-- Times are milliseconds since 1970. An id's number is the hexadecimal after its prefix:
-- evt_18f3… is `WHERE id = x'18f3…'::bigint`.
--
-- Rows travel whole, so the order of a table's columns is the order of its fields in rows.rs.

-- One row. The name of its first column tells Semel's schema from somebody else's.
CREATE TABLE semel_store.meta (semel_format bigint NOT NULL, functions_revision bigint NOT NULL);
INSERT INTO semel_store.meta VALUES (1, 0);

-- One row, which the node that is pruning holds locked.
CREATE TABLE semel_store.pruning (
    -- Events up to this id are pruned, or wait for a delivery or task to let go of them.
    events_through bigint NOT NULL,
    sweep_began_at bigint NOT NULL
);
INSERT INTO semel_store.pruning VALUES (0, 0);

-- Events that a commit has let go of, and that the sweep may have passed already.
CREATE TABLE semel_store.freed_events (id bigint NOT NULL);
CREATE INDEX freed_events_by_id ON semel_store.freed_events (id);

-- Recent commits, for a node that did not hear how its own ended.
CREATE TABLE semel_store.commits (
    loaded_at bigint,
    id bigint,
    has_landed boolean NOT NULL,
    PRIMARY KEY (loaded_at, id)
);

-- Ledger entries, windows and all other keyed records. A row without a value is there to be locked and to carry a
-- version: for a key that is absent or deleted, or as the guard of rows in another table.
CREATE TABLE semel_store.keys (
    key uuid PRIMARY KEY,
    -- The commit that last wrote it, or 0 if none has lately.
    version bigint NOT NULL,
    -- The version which that commit had loaded. An upsert has no other way to carry its condition.
    replaced bigint NOT NULL,
    expires_at bigint NOT NULL,
    value bytea
);
CREATE INDEX keys_by_expiry ON semel_store.keys (expires_at);

CREATE TABLE semel_store.recipients (
    tenant text COLLATE "C",
    id text COLLATE "C",
    record text NOT NULL,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE semel_store.events (
    id bigint PRIMARY KEY,
    tenant text COLLATE "C" NOT NULL,
    type text NOT NULL,
    source text NOT NULL,
    sender_id text,
    subject text,
    time text,
    dedup_key text,
    received_at bigint NOT NULL,
    rule text NOT NULL,
    -- The receipt's counters that are not zero, as in "sent=2 deduped=1".
    counters text NOT NULL,
    in_inbox boolean NOT NULL,
    digest boolean NOT NULL,
    sensitive boolean NOT NULL,
    pending boolean NOT NULL,
    data text
);

CREATE TABLE semel_store.decisions (
    id bigint PRIMARY KEY,
    event bigint NOT NULL,
    tenant text COLLATE "C" NOT NULL,
    recipient text COLLATE "C",
    outcome text NOT NULL,
    reason text NOT NULL,
    duplicate_of bigint,
    -- The event that summed this one up.
    digest bigint,
    decided_at bigint NOT NULL
);
CREATE INDEX decisions_by_event ON semel_store.decisions (event, id);
CREATE INDEX decisions_by_person ON semel_store.decisions (recipient, tenant, id) WHERE recipient IS NOT NULL;

CREATE TABLE semel_store.inbox (
    id bigint PRIMARY KEY,
    event bigint NOT NULL,
    tenant text COLLATE "C" NOT NULL,
    recipient text COLLATE "C" NOT NULL,
    read boolean NOT NULL,
    created_at bigint NOT NULL,
    title text NOT NULL,
    link text,
    -- NULL where it is a listing of the event's data, which is made when it is read.
    body text
);
CREATE INDEX inbox_by_person ON semel_store.inbox (recipient, tenant, id) INCLUDE (read);

-- A person's inbox items up to this id are read, whatever their own flag says.
CREATE TABLE semel_store.inbox_marks (
    tenant text COLLATE "C",
    recipient text COLLATE "C",
    read_through bigint NOT NULL,
    PRIMARY KEY (tenant, recipient)
);
CREATE INDEX inbox_marks_by_age ON semel_store.inbox_marks (read_through);

-- What inbox items still show of an event that has been pruned.
CREATE TABLE semel_store.inbox_events (
    id bigint PRIMARY KEY,
    type text NOT NULL,
    -- How many it had, less those of people erased since.
    decisions bigint NOT NULL,
    -- Dates its last item, which is younger than the event if that went through a large topic.
    last_decision bigint NOT NULL,
    data text
);
CREATE INDEX inbox_events_by_age ON semel_store.inbox_events (last_decision);

CREATE TABLE semel_store.deliveries (
    id bigint PRIMARY KEY,
    nonce bigint NOT NULL,
    tenant text COLLATE "C" NOT NULL,
    event bigint NOT NULL,
    decision bigint NOT NULL,
    channel text COLLATE "C" NOT NULL,
    recipient text COLLATE "C",
    address text,
    state text COLLATE "C" NOT NULL,
    attempts bigint NOT NULL,
    round_attempts bigint NOT NULL,
    round_unanswered bigint NOT NULL,
    may_have_arrived boolean NOT NULL,
    due_at bigint,
    expires_at bigint,
    window_key uuid,
    window_ms bigint,
    place bytea,
    sensitive boolean NOT NULL,
    inline_address boolean NOT NULL,
    last_error text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    finished_at bigint,
    -- The commit that last wrote it.
    version bigint NOT NULL,
    -- The node that was last told that it is due, and until when no other is. Only a hint, outside the version.
    offered_to bigint NOT NULL,
    offered_until bigint NOT NULL
);
CREATE INDEX deliveries_by_event ON semel_store.deliveries (event, decision);
CREATE INDEX deliveries_by_state ON semel_store.deliveries (tenant, state, id);
CREATE INDEX deliveries_open ON semel_store.deliveries (state, channel, due_at, id)
    WHERE state IN ('queued', 'sending', 'dead', 'unknown');
CREATE INDEX deliveries_finished ON semel_store.deliveries (finished_at) WHERE finished_at IS NOT NULL;

CREATE TABLE semel_store.envelopes (
    delivery bigint PRIMARY KEY,
    kind text NOT NULL,
    address text NOT NULL,
    -- UTF-8. As text it could not hold a NUL.
    content bytea NOT NULL
);

-- Open digests, and events that are on their way through a large topic.
CREATE TABLE semel_store.tasks (
    id bigint PRIMARY KEY,
    tenant text COLLATE "C" NOT NULL,
    recipient text COLLATE "C",
    event bigint,
    due_at bigint NOT NULL,
    state text NOT NULL,
    -- As in `deliveries`. The version stands for the task's items too.
    version bigint NOT NULL,
    offered_to bigint NOT NULL,
    offered_until bigint NOT NULL
);
CREATE INDEX tasks_by_time ON semel_store.tasks (due_at, id);
CREATE INDEX tasks_by_person ON semel_store.tasks (recipient, tenant) WHERE recipient IS NOT NULL;
CREATE INDEX tasks_by_event ON semel_store.tasks (event) WHERE event IS NOT NULL;

CREATE TABLE semel_store.task_items (
    task bigint,
    decision bigint,
    content text NOT NULL,
    PRIMARY KEY (task, decision)
);

CREATE TABLE semel_store.members (
    tenant text COLLATE "C",
    topic text COLLATE "C",
    recipient text COLLATE "C",
    PRIMARY KEY (tenant, topic, recipient)
);
CREATE INDEX members_by_person ON semel_store.members (recipient, tenant);

-- Named records of every kind, such as API keys, rejected items and the signing secret.
CREATE TABLE semel_store.entries (
    id bigint PRIMARY KEY,
    tenant text COLLATE "C" NOT NULL,
    kind text COLLATE "C" NOT NULL,
    name text NOT NULL,
    recipient text COLLATE "C",
    created_at bigint NOT NULL,
    value text NOT NULL,
    -- Its guard in `keys`. Being a hash of tenant, kind and name, it is also what an entry is looked up by.
    guard uuid NOT NULL UNIQUE
);
CREATE INDEX entries_by_kind ON semel_store.entries (tenant, kind, id);
CREATE INDEX entries_by_person ON semel_store.entries (recipient, tenant) WHERE recipient IS NOT NULL;

-- What the functions take and give, besides whole rows.
CREATE TYPE semel_store.key_name AS (key uuid);
CREATE TYPE semel_store.row_id AS (id bigint);
CREATE TYPE semel_store.row_version AS (id bigint, version bigint);
CREATE TYPE semel_store.person AS (tenant text, id text);
-- Without an item, all of them.
CREATE TYPE semel_store.inbox_selection AS (tenant text, recipient text, item bigint);
CREATE TYPE semel_store.member_range AS (tenant text, topic text, after text, most bigint);
-- `range` is a position among the ranges that were asked for, from 1.
CREATE TYPE semel_store.range_member AS (range bigint, recipient text);
CREATE TYPE semel_store.membership AS (tenant text, topic text, recipient text, is_member boolean);
CREATE TYPE semel_store.flushed AS (decision bigint, digest bigint);
CREATE TYPE semel_store.progress AS (event bigint, counters text, in_inbox boolean, pending boolean);
