-- Times are milliseconds since 1970. An id's number is the hexadecimal after its prefix:
-- evt_18f3… is `WHERE id = 0x18f3…`.

CREATE TABLE meta (
    format INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    -- The position of the next row of key_log.
    key_log_end INTEGER NOT NULL
) STRICT;
INSERT INTO meta VALUES (1, 0, 1);

-- Ledger entries, windows and all other keyed records, packed. A position counts the records written before it.
CREATE TABLE key_log (
    position INTEGER PRIMARY KEY,
    last_expiry INTEGER NOT NULL,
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
    data TEXT
) STRICT;

-- Each person's newest decision and inbox item. Each of those rows names the one before it in `previous`.
CREATE TABLE timelines (
    tenant TEXT NOT NULL,
    recipient TEXT NOT NULL,
    last_decision INTEGER,
    last_inbox INTEGER,
    unread INTEGER NOT NULL,
    -- Inbox items up to this id are read, whatever their own flag says.
    read_through INTEGER NOT NULL,
    PRIMARY KEY (tenant, recipient)
) STRICT, WITHOUT ROWID;

CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    event INTEGER NOT NULL,
    tenant TEXT NOT NULL,
    recipient TEXT,
    outcome TEXT NOT NULL,
    reason TEXT NOT NULL,
    duplicate_of INTEGER,
    decided_at INTEGER NOT NULL,
    previous INTEGER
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
    body TEXT NOT NULL
) STRICT;

-- What inbox items still show of an event that has been pruned.
CREATE TABLE inbox_events (
    id INTEGER PRIMARY KEY,
    type TEXT NOT NULL,
    data TEXT
) STRICT;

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
    finished_at INTEGER
) STRICT;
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
