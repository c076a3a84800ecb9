-- Times are milliseconds since 1970. An id's number is the hexadecimal after its prefix:
-- evt_18f3… is `WHERE id = 0x18f3…`.

CREATE TABLE meta (
    format INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    -- The position of the next row of key_log.
    key_log_end INTEGER NOT NULL,
    -- The newest decision that has been pruned. Those that are kept below it may be cut off from their chains.
    last_pruned_decision INTEGER NOT NULL
) STRICT;
INSERT INTO meta VALUES (1, 0, 1, 0);

-- Ledger entries, windows and all other keyed records, packed. A position counts the records written before it.
CREATE TABLE key_log (
    position INTEGER PRIMARY KEY,
    last_expiry INTEGER NOT NULL,
    -- CRC-32 of the position and the last expiry (8 bytes each, little-endian) and the records.
    checksum INTEGER NOT NULL,
    records BLOB NOT NULL
) STRICT;

CREATE TABLE recipients (
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (tenant, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    tenant TEXT NOT NULL,
    type TEXT NOT NULL,
    source TEXT NOT NULL,
    sender_id TEXT,
    subject TEXT,
    time TEXT,
    dedup_key TEXT,
    received_at INTEGER NOT NULL,
    rule TEXT NOT NULL,
    -- The receipt's counters that are not zero, as in "sent=2 deduped=1".
    counters TEXT NOT NULL,
    in_inbox INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    sensitive INTEGER NOT NULL,
    pending INTEGER NOT NULL,
    data TEXT
) STRICT;

-- A person's decisions, and their inbox items, each name the one before in `previous`. The newest are in key_log.
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    event INTEGER NOT NULL,
    tenant TEXT NOT NULL,
    recipient TEXT,
    outcome TEXT NOT NULL,
    reason TEXT NOT NULL,
    duplicate_of INTEGER,
    decided_at INTEGER NOT NULL,
    previous INTEGER,
    -- The event that summed this one up.
    digest INTEGER
) STRICT;
CREATE INDEX decisions_by_event ON decisions (event);

CREATE TABLE inbox (
    id INTEGER PRIMARY KEY,
    event INTEGER NOT NULL,
    tenant TEXT NOT NULL,
    recipient TEXT NOT NULL,
    read INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    previous INTEGER,
    title TEXT NOT NULL,
    link TEXT,
    -- NULL where it is a listing of the event's data, which is made when it is read.
    body TEXT
) STRICT;

-- What inbox items still show of an event that has been pruned.
CREATE TABLE inbox_events (
    id INTEGER PRIMARY KEY,
    type TEXT NOT NULL,
    -- How many it had, less those of people erased since.
    decisions INTEGER NOT NULL,
    -- Dates its last item, which is younger than the event if that went through a large topic.
    last_decision INTEGER NOT NULL,
    data TEXT
) STRICT;
CREATE INDEX inbox_events_by_age ON inbox_events (last_decision);

CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY,
    nonce INTEGER NOT NULL,
    tenant TEXT NOT NULL,
    event INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    channel TEXT NOT NULL,
    recipient TEXT,
    address TEXT,
    state TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    round_attempts INTEGER NOT NULL,
    round_unanswered INTEGER NOT NULL,
    may_have_arrived INTEGER NOT NULL,
    due_at INTEGER,
    expires_at INTEGER,
    window_key BLOB,
    window_ms INTEGER,
    last_error TEXT,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    finished_at INTEGER,
    place BLOB,
    sensitive INTEGER NOT NULL,
    inline_address INTEGER NOT NULL
) STRICT;
CREATE INDEX deliveries_by_recipient ON deliveries (tenant, recipient) WHERE recipient IS NOT NULL;
CREATE INDEX deliveries_by_event ON deliveries (event, decision);
CREATE INDEX deliveries_by_state ON deliveries (tenant, state);
CREATE INDEX deliveries_undelivered ON deliveries (state, channel, due_at) WHERE state != 'delivered';
CREATE INDEX deliveries_finished ON deliveries (finished_at) WHERE finished_at IS NOT NULL;

CREATE TABLE envelopes (
    delivery INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    address TEXT NOT NULL,
    content TEXT NOT NULL
) STRICT;

-- Open digests, and events that are on their way through a large topic.
CREATE TABLE tasks (
    id INTEGER PRIMARY KEY,
    tenant TEXT NOT NULL,
    recipient TEXT,
    event INTEGER,
    due_at INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX tasks_by_time ON tasks (due_at);
CREATE INDEX tasks_by_recipient ON tasks (tenant, recipient) WHERE recipient IS NOT NULL;
CREATE INDEX tasks_by_event ON tasks (event) WHERE event IS NOT NULL;

CREATE TABLE task_items (
    decision INTEGER PRIMARY KEY,
    task INTEGER NOT NULL,
    content TEXT NOT NULL
) STRICT;
CREATE INDEX task_items_by_task ON task_items (task);

CREATE TABLE members (
    tenant TEXT NOT NULL,
    topic TEXT NOT NULL,
    recipient TEXT NOT NULL,
    PRIMARY KEY (tenant, topic, recipient)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_recipient ON members (tenant, recipient);

-- Named records of every kind, such as API keys, rejected items and the signing secret.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    tenant TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    recipient TEXT,
    created_at INTEGER NOT NULL,
    value TEXT NOT NULL,
    UNIQUE (tenant, kind, name)
) STRICT;
CREATE INDEX entries_by_kind ON entries (tenant, kind);
CREATE INDEX entries_by_recipient ON entries (tenant, recipient) WHERE recipient IS NOT NULL;
