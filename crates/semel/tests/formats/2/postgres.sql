


SET client_encoding = 'UTF8';
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;


CREATE SCHEMA semel_store;

CREATE TYPE semel_store.flushed AS (
	decision bigint,
	digest bigint
);

CREATE TYPE semel_store.inbox_selection AS (
	tenant text,
	recipient text,
	item bigint
);

CREATE TYPE semel_store.key_name AS (
	key uuid
);

CREATE TYPE semel_store.member_range AS (
	tenant text,
	topic text,
	after text,
	most bigint
);

CREATE TYPE semel_store.membership AS (
	tenant text,
	topic text,
	recipient text,
	is_member boolean
);

CREATE TYPE semel_store.person AS (
	tenant text,
	id text
);

CREATE TYPE semel_store.progress AS (
	event bigint,
	counters text,
	in_inbox boolean,
	pending boolean
);

CREATE TYPE semel_store.range_member AS (
	range bigint,
	recipient text
);

CREATE TYPE semel_store.row_id AS (
	id bigint
);

CREATE TYPE semel_store.row_version AS (
	id bigint,
	version bigint
);



CREATE TABLE semel_store.inbox (
    id bigint NOT NULL,
    event bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    recipient text NOT NULL COLLATE pg_catalog."C",
    read boolean NOT NULL,
    created_at bigint NOT NULL,
    title text NOT NULL,
    link text,
    body text
);

CREATE FUNCTION semel_store.add_items(items semel_store.inbox[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    lowest bigint := (SELECT min(id) FROM unnest(items));
    marks semel_store.inbox_marks[];
    mark semel_store.inbox_marks;
BEGIN
    INSERT INTO semel_store.inbox SELECT * FROM unnest(items);
    WITH counted AS (
        INSERT INTO semel_store.inbox_marks AS m
        SELECT tenant, recipient, 0, count(*) FROM unnest(items) GROUP BY 1, 2 ORDER BY 1, 2
        ON CONFLICT (tenant, recipient) DO UPDATE SET unread = m.unread + excluded.unread
        RETURNING m
    )
    SELECT ARRAY(SELECT m FROM counted WHERE (m).read_through >= lowest) INTO marks;
    FOREACH mark IN ARRAY marks LOOP
        UPDATE semel_store.inbox_marks SET late = late || ARRAY(
            SELECT i.id FROM unnest(items) i
            WHERE (i.tenant, i.recipient) = (mark.tenant, mark.recipient) AND i.id <= mark.read_through
        ) WHERE (tenant, recipient) = (mark.tenant, mark.recipient);
    END LOOP;
END $$;

CREATE FUNCTION semel_store.amend_history(flushed semel_store.flushed[], progress semel_store.progress[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    f record;
    p semel_store.progress;
BEGIN
    FOR f IN SELECT digest, array_agg(decision) AS decisions FROM unnest(flushed) GROUP BY digest LOOP
        UPDATE semel_store.decisions SET digest = f.digest WHERE id = ANY (f.decisions);
    END LOOP;
    FOREACH p IN ARRAY progress LOOP
        UPDATE semel_store.events SET (counters, in_inbox, pending) = (p.counters, p.in_inbox, p.pending)
        WHERE id = p.event;
    END LOOP;
    INSERT INTO semel_store.freed_events SELECT event FROM unnest(progress) WHERE NOT pending;
END $$;

CREATE TABLE semel_store.decisions (
    id bigint NOT NULL,
    event bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    recipient text COLLATE pg_catalog."C",
    outcome text NOT NULL,
    reason text NOT NULL,
    duplicate_of bigint,
    digest bigint,
    decided_at bigint NOT NULL,
    causes bytea
);

CREATE TABLE semel_store.deliveries (
    id bigint NOT NULL,
    nonce bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    event bigint NOT NULL,
    decision bigint NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    recipient text COLLATE pg_catalog."C",
    address text,
    state text NOT NULL COLLATE pg_catalog."C",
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
    version bigint NOT NULL,
    offered_to bigint NOT NULL,
    offered_until bigint NOT NULL,
    type text DEFAULT ''::text NOT NULL,
    category text,
    templated boolean DEFAULT true NOT NULL,
    throttles bytea,
    overrides_suppression boolean DEFAULT false NOT NULL,
    cut bigint DEFAULT 0 NOT NULL
);

CREATE TABLE semel_store.entries (
    id bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    recipient text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    value text NOT NULL,
    guard uuid NOT NULL
);

CREATE TABLE semel_store.envelopes (
    delivery bigint NOT NULL,
    kind text NOT NULL,
    address text NOT NULL,
    content bytea NOT NULL
);

CREATE TABLE semel_store.events (
    id bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    source text NOT NULL,
    sender_id text,
    subject text,
    "time" text,
    dedup_key text,
    received_at bigint NOT NULL,
    rule text NOT NULL,
    counters text NOT NULL,
    in_inbox boolean NOT NULL,
    digest boolean NOT NULL,
    sensitive boolean NOT NULL,
    pending boolean NOT NULL,
    data text
);

CREATE TABLE semel_store.keys (
    key uuid NOT NULL,
    version bigint NOT NULL,
    replaced bigint NOT NULL,
    expires_at bigint NOT NULL,
    value bytea
);

CREATE TABLE semel_store.recipients (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    record text NOT NULL
);

CREATE TABLE semel_store.task_items (
    task bigint NOT NULL,
    decision bigint NOT NULL,
    content text NOT NULL
);

CREATE TABLE semel_store.tasks (
    id bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    recipient text COLLATE pg_catalog."C",
    event bigint,
    due_at bigint NOT NULL,
    state text NOT NULL,
    version bigint NOT NULL,
    offered_to bigint NOT NULL,
    offered_until bigint NOT NULL,
    keeps_keys_from bigint
);

CREATE FUNCTION semel_store.commit(known_format bigint, loaded_at bigint, commit_id bigint, too_old_at bigint, erased_rows_max bigint, loaded_keys semel_store.keys[], loaded_deliveries semel_store.row_version[], saved_recipients semel_store.recipients[], read_items semel_store.inbox_selection[], new_events semel_store.events[], new_decisions semel_store.decisions[], new_items semel_store.inbox[], new_deliveries semel_store.deliveries[], changed_deliveries semel_store.deliveries[], saved_envelopes semel_store.envelopes[], deleted_envelopes semel_store.row_id[], loaded_tasks semel_store.row_version[], new_tasks semel_store.tasks[], changed_tasks semel_store.tasks[], new_task_items semel_store.task_items[], ended_tasks semel_store.row_id[], cleared_entries semel_store.key_name[], saved_entries semel_store.entries[], memberships semel_store.membership[], flushed semel_store.flushed[], progress semel_store.progress[], erased semel_store.person[]) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '2000'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    AS $$
BEGIN
    PERFORM semel_store.require_writable(known_format), semel_store.require_sync();
    -- First, so that `has_landed` either waits for this commit or shuts it out.
    INSERT INTO semel_store.commits VALUES (loaded_at, commit_id, true);

    PERFORM semel_store.take_keys(loaded_keys);
    IF cardinality(loaded_deliveries) > 0 THEN
        PERFORM semel_store.take_deliveries(loaded_deliveries);
    END IF;
    IF cardinality(loaded_tasks) > 0 THEN
        PERFORM semel_store.take_tasks(loaded_tasks);
    END IF;

    IF cardinality(saved_recipients) > 0 THEN
        INSERT INTO semel_store.recipients SELECT * FROM unnest(saved_recipients)
        ON CONFLICT (tenant, id) DO UPDATE SET record = excluded.record;
    END IF;
    IF cardinality(read_items) > 0 THEN
        PERFORM semel_store.mark_read(read_items, new_items);
    END IF;
    INSERT INTO semel_store.events SELECT * FROM unnest(new_events);
    INSERT INTO semel_store.decisions SELECT * FROM unnest(new_decisions);
    IF cardinality(new_items) > 0 THEN
        PERFORM semel_store.add_items(new_items);
    END IF;
    IF cardinality(new_deliveries) > 0 THEN
        INSERT INTO semel_store.deliveries SELECT * FROM unnest(new_deliveries);
    END IF;
    IF cardinality(changed_deliveries) > 0 THEN
        INSERT INTO semel_store.deliveries SELECT * FROM unnest(changed_deliveries) ON CONFLICT (id) DO UPDATE SET
            channel = excluded.channel, inline_address = excluded.inline_address, throttles = excluded.throttles,
            overrides_suppression = excluded.overrides_suppression, cut = excluded.cut,
            address = excluded.address, state = excluded.state, attempts = excluded.attempts,
            round_attempts = excluded.round_attempts, round_unanswered = excluded.round_unanswered,
            may_have_arrived = excluded.may_have_arrived, due_at = excluded.due_at,
            expires_at = excluded.expires_at, last_error = excluded.last_error, updated_at = excluded.updated_at,
            finished_at = excluded.finished_at, place = excluded.place, version = excluded.version, offered_until = 0;
    END IF;
    IF cardinality(saved_envelopes) > 0 THEN
        INSERT INTO semel_store.envelopes SELECT * FROM unnest(saved_envelopes)
        ON CONFLICT (delivery) DO UPDATE
        SET (kind, address, content) = (excluded.kind, excluded.address, excluded.content);
    END IF;
    IF cardinality(deleted_envelopes) > 0 THEN
        DELETE FROM semel_store.envelopes WHERE delivery = ANY (ARRAY(SELECT id FROM unnest(deleted_envelopes)));
    END IF;
    IF cardinality(new_tasks) + cardinality(changed_tasks) + cardinality(new_task_items) > 0 THEN
        PERFORM semel_store.write_tasks(new_tasks, changed_tasks, new_task_items);
    END IF;
    IF cardinality(ended_tasks) > 0 THEN
        PERFORM semel_store.end_tasks(ARRAY(SELECT id FROM unnest(ended_tasks)));
    END IF;
    IF cardinality(cleared_entries) > 0 THEN
        DELETE FROM semel_store.entries WHERE guard = ANY (ARRAY(SELECT key FROM unnest(cleared_entries)));
        INSERT INTO semel_store.entries SELECT * FROM unnest(saved_entries);
    END IF;
    IF cardinality(memberships) > 0 THEN
        PERFORM semel_store.write_members(memberships);
    END IF;
    IF cardinality(flushed) + cardinality(progress) > 0 THEN
        PERFORM semel_store.amend_history(flushed, progress);
    END IF;
    IF cardinality(erased) > 0 THEN
        PERFORM semel_store.erase(tenant, id, commit_id, erased_rows_max) FROM unnest(erased);
    END IF;

    -- Last, so that the waits above count.
    IF semel_store.now_ms() >= too_old_at THEN
        RAISE serialization_failure;
    END IF;
    RETURN true;
EXCEPTION WHEN serialization_failure OR unique_violation OR deadlock_detected OR lock_not_available THEN
    RETURN false;
END $$;

CREATE FUNCTION semel_store.due(its_channel text, ready_max bigint, lapsed_max bigint, node bigint, offer_ms bigint) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '2000'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    AS $$
DECLARE
    now_ms bigint := semel_store.now_ms();
    -- The newest id shows how far the clock had come, if it has stepped back since.
    latest bigint := greatest(now_ms, (SELECT max(id) FROM semel_store.deliveries) >> 20);
    work record;
BEGIN
    -- An offer that is lost in a crash costs a race at most.
    PERFORM set_config('synchronous_commit', 'off', true);
    WITH offered AS (
        UPDATE semel_store.deliveries d SET offered_to = node, offered_until = now_ms + offer_ms
        WHERE id = ANY (ARRAY(
            SELECT id FROM semel_store.deliveries
            WHERE state = 'queued' AND channel = its_channel AND due_at <= latest
                AND due_at <= greatest(now_ms, updated_at)
                AND (offered_to = node OR offered_until <= now_ms)
            ORDER BY due_at, id LIMIT ready_max FOR UPDATE SKIP LOCKED
        ))
        RETURNING d.*
    )
    SELECT
        now_ms,
        ARRAY(
            SELECT ROW(
                ROW(d.*),
                (SELECT ROW(e.*) FROM semel_store.events e WHERE e.id = d.event),
                (SELECT ROW(r.*) FROM semel_store.recipients r WHERE (r.tenant, r.id) = (d.tenant, d.recipient)),
                (SELECT ROW(v.*) FROM semel_store.envelopes v WHERE v.delivery = d.id)
            )
            FROM offered d ORDER BY d.due_at, d.id
        ) AS ready,
        ARRAY(
            SELECT ROW(id, nonce) FROM semel_store.deliveries
            WHERE state = 'sending' AND channel = its_channel AND due_at <= now_ms
            ORDER BY due_at, id LIMIT lapsed_max
        ) AS lapsed,
        (
            SELECT due_at FROM semel_store.deliveries
            WHERE state = 'queued' AND channel = its_channel AND due_at > now_ms ORDER BY due_at LIMIT 1
        ) AS next_at
    INTO work;
    RETURN work;
END $$;

CREATE FUNCTION semel_store.due_tasks(ready_max bigint, node bigint, offer_ms bigint, scanned_max bigint) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '2000'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    AS $$
DECLARE
    now_ms bigint := semel_store.now_ms();
    served text[];
    work record;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
    served := ARRAY(
        SELECT name FROM unnest(semel_store.waiting_tenants(now_ms, scanned_max)) name, LATERAL (
            SELECT due_at, id FROM semel_store.tasks
            WHERE tenant = ANY (ARRAY[name]) AND due_at <= now_ms AND (offered_to = node OR offered_until <= now_ms)
            ORDER BY tenant, due_at, id LIMIT 1
        ) first ORDER BY first.due_at, first.id LIMIT ready_max
    );
    WITH offered AS (
        UPDATE semel_store.tasks t SET offered_to = node, offered_until = now_ms + offer_ms
        WHERE id = ANY (ARRAY(
            SELECT share.id FROM unnest(served) name, LATERAL (
                SELECT id FROM semel_store.tasks
                WHERE tenant = ANY (ARRAY[name]) AND due_at <= now_ms
                    AND (offered_to = node OR offered_until <= now_ms)
                ORDER BY tenant, due_at, id LIMIT ready_max / greatest(cardinality(served), 1) FOR UPDATE SKIP LOCKED
            ) share
        ))
        RETURNING t.*
    )
    SELECT
        now_ms,
        ARRAY(SELECT ROW(t.*) FROM offered t ORDER BY t.due_at, t.id) AS ready,
        (SELECT due_at FROM semel_store.tasks WHERE due_at > now_ms ORDER BY due_at LIMIT 1) AS next_at
    INTO work;
    RETURN work;
END $$;

CREATE FUNCTION semel_store.end_tasks(ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH ended AS (DELETE FROM semel_store.tasks WHERE id = ANY (ids) RETURNING event)
    INSERT INTO semel_store.freed_events SELECT event FROM ended WHERE event IS NOT NULL;
    DELETE FROM semel_store.task_items WHERE task = ANY (ids);
END $$;

CREATE FUNCTION semel_store.erase(its_tenant text, person text, commit_id bigint, rows_max bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM semel_store.end_tasks(ARRAY(
        SELECT id FROM semel_store.tasks WHERE (tenant, recipient) = (its_tenant, person) ORDER BY id FOR UPDATE
    ));
    -- Waits for a step of an earlier erasure of theirs, whose place this one takes.
    PERFORM FROM semel_store.erasures WHERE (tenant, recipient) = (its_tenant, person) FOR UPDATE;
    -- So the items that are left for later steps are not counted.
    PERFORM FROM semel_store.inbox_marks WHERE (tenant, recipient) = (its_tenant, person) FOR UPDATE;
    PERFORM semel_store.mark_all_read(its_tenant, person);
    PERFORM semel_store.erase_rows(its_tenant, person, 9223372036854775807, rows_max);

    WITH entries AS (DELETE FROM semel_store.entries WHERE (tenant, recipient) = (its_tenant, person) RETURNING guard)
    INSERT INTO semel_store.keys AS k SELECT guard, commit_id, 0, semel_store.now_ms() FROM entries ORDER BY guard
    ON CONFLICT (key) DO UPDATE SET (version, replaced, expires_at) = (commit_id, k.version, excluded.expires_at);
    DELETE FROM semel_store.members WHERE (tenant, recipient) = (its_tenant, person);
    DELETE FROM semel_store.recipients WHERE (tenant, id) = (its_tenant, person);
END $$;

CREATE FUNCTION semel_store.erase_rows(its_tenant text, person text, last bigint, rows_max bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    their_decisions bigint[];
    their_items bigint[];
    rest bigint;
    their_deliveries bigint[];
    their_events bigint[];
    shown_events bigint[];
BEGIN
    -- The person is a list for the same reason as in `newest_item`.
    their_decisions := ARRAY(
        SELECT id FROM semel_store.decisions
        WHERE recipient = ANY (ARRAY[person]) AND tenant = its_tenant AND id <= last
        ORDER BY recipient DESC, id DESC LIMIT rows_max + 1
    );
    their_items := ARRAY(
        SELECT id FROM semel_store.inbox
        WHERE recipient = ANY (ARRAY[person]) AND tenant = its_tenant AND id <= last
        ORDER BY recipient DESC, id DESC LIMIT rows_max + 1
    );
    rest := greatest(their_decisions[rows_max + 1], their_items[rows_max + 1]);
    IF rest IS NULL THEN
        DELETE FROM semel_store.erasures WHERE (tenant, recipient) = (its_tenant, person);
    ELSE
        INSERT INTO semel_store.erasures VALUES (its_tenant, person, rest, semel_store.now_ms())
        ON CONFLICT (tenant, recipient) DO UPDATE SET (through, stepped_at) = (excluded.through, excluded.stepped_at);
        their_decisions := ARRAY(SELECT id FROM unnest(their_decisions) id WHERE id > rest);
        their_items := ARRAY(SELECT id FROM unnest(their_items) id WHERE id > rest);
    END IF;

    -- Rows are locked in the order that other commits keep. A decision lasts as long as its deliveries do, so
    -- they need no index by person.
    their_deliveries := ARRAY(
        SELECT v.id FROM semel_store.decisions d,
        LATERAL (SELECT id FROM semel_store.deliveries WHERE event = d.event AND decision = d.id OFFSET 0) v
        WHERE d.id = ANY (their_decisions)
    );
    PERFORM FROM semel_store.deliveries WHERE id = ANY (their_deliveries) ORDER BY id FOR UPDATE;
    DELETE FROM semel_store.deliveries WHERE id = ANY (their_deliveries);
    DELETE FROM semel_store.envelopes WHERE delivery = ANY (their_deliveries);

    -- Without these locks, two nodes that each erased one of an event's last two people would both leave its data.
    their_events := ARRAY(
        SELECT id FROM semel_store.events WHERE id = ANY (ARRAY(
            SELECT event FROM semel_store.decisions WHERE id = ANY (their_decisions)
        )) ORDER BY id FOR UPDATE
    );
    DELETE FROM semel_store.decisions WHERE id = ANY (their_decisions);
    UPDATE semel_store.events e SET (subject, dedup_key, data) = (NULL, NULL, NULL)
    WHERE id = ANY (their_events) AND NOT pending
        AND NOT EXISTS (SELECT FROM semel_store.decisions WHERE event = e.id OFFSET 0);
    INSERT INTO semel_store.freed_events SELECT unnest(their_events);

    WITH items AS (DELETE FROM semel_store.inbox WHERE id = ANY (their_items) RETURNING event)
    SELECT array_agg(event) INTO shown_events FROM items;
    UPDATE semel_store.inbox_events SET decisions = decisions - 1 WHERE id = ANY (shown_events);
    DELETE FROM semel_store.inbox_events WHERE id = ANY (shown_events) AND decisions < 1;
    IF rest IS NULL THEN
        PERFORM FROM semel_store.inbox_marks WHERE (tenant, recipient) = (its_tenant, person) FOR UPDATE;
        PERFORM semel_store.forget_empty_inbox(its_tenant, person);
    END IF;
END $$;

CREATE FUNCTION semel_store.first_id_at(time_ms bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT greatest(time_ms, 0) << 20
$$;

CREATE FUNCTION semel_store.forget_empty_inbox(its_tenant text, person text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF semel_store.newest_item(its_tenant, person) IS NULL THEN
        DELETE FROM semel_store.inbox_marks WHERE (tenant, recipient) = (its_tenant, person);
    END IF;
END $$;

CREATE FUNCTION semel_store.has_landed(its_loaded_at bigint, commit_id bigint, OUT answer boolean) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '2000'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    AS $$
BEGIN
    PERFORM semel_store.require_sync();
    INSERT INTO semel_store.commits AS c VALUES (its_loaded_at, commit_id, false)
    ON CONFLICT (loaded_at, id) DO UPDATE SET has_landed = c.has_landed
    RETURNING c.has_landed INTO answer;
END $$;

CREATE FUNCTION semel_store.inbox_shows_from(before bigint) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    -- An item's decision is from the same commit, which gives out fewer ids than this.
    SELECT least(before, (SELECT min(id) FROM semel_store.inbox)) - (1 << 24)
$$;

CREATE FUNCTION semel_store.key_horizon(now_ms bigint) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN least(now_ms, (SELECT min(keeps_keys_from) FROM semel_store.tasks WHERE keeps_keys_from IS NOT NULL));
END $$;

CREATE FUNCTION semel_store.load(known_format bigint, wanted_keys semel_store.key_name[], wanted_people semel_store.person[], wanted_deliveries semel_store.row_id[], wanted_entries semel_store.key_name[], wanted_tasks semel_store.row_id[], wanted_items semel_store.row_id[], wanted_ranges semel_store.member_range[], OUT now_ms bigint, OUT key_horizon bigint, OUT has_synchronous_standby boolean, OUT keys semel_store.keys[], OUT recipients semel_store.recipients[], OUT deliveries semel_store.deliveries[], OUT entries semel_store.entries[], OUT tasks semel_store.tasks[], OUT task_items semel_store.task_items[], OUT members semel_store.range_member[]) RETURNS record
    LANGUAGE plpgsql STABLE
    SET lock_timeout TO '2000'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    AS $$
BEGIN
    PERFORM semel_store.require_writable(known_format);
    now_ms := semel_store.now_ms();
    key_horizon := semel_store.key_horizon(now_ms);
    has_synchronous_standby := current_setting('synchronous_standby_names') <> '';
    keys := ARRAY(
        SELECT k FROM unnest(wanted_keys) w, LATERAL (SELECT k FROM semel_store.keys k WHERE key = w.key OFFSET 0) f
    );
    recipients := ARRAY(
        SELECT r FROM unnest(wanted_people) w,
        LATERAL (SELECT r FROM semel_store.recipients r WHERE (tenant, id) = (w.tenant, w.id) OFFSET 0) f
    );
    IF cardinality(wanted_deliveries) > 0 THEN
        deliveries := ARRAY(
            SELECT d FROM unnest(wanted_deliveries) w,
            LATERAL (
                SELECT d FROM semel_store.deliveries d WHERE id = w.id AND NOT EXISTS (
                    SELECT FROM semel_store.erasures
                    WHERE (tenant, recipient) = (d.tenant, d.recipient) AND through >= d.decision OFFSET 0
                ) OFFSET 0
            ) f
        );
    END IF;
    IF cardinality(wanted_entries) > 0 THEN
        entries := ARRAY(
            SELECT e FROM unnest(wanted_entries) w,
            LATERAL (SELECT e FROM semel_store.entries e WHERE guard = w.key OFFSET 0) f
        );
    END IF;
    IF cardinality(wanted_tasks) > 0 THEN
        tasks := ARRAY(
            SELECT t FROM unnest(wanted_tasks) w,
            LATERAL (SELECT t FROM semel_store.tasks t WHERE id = w.id OFFSET 0) f
        );
    END IF;
    IF cardinality(wanted_items) > 0 THEN
        task_items := ARRAY(
            SELECT i FROM unnest(wanted_items) w,
            LATERAL (SELECT i, decision FROM semel_store.task_items i WHERE task = w.id OFFSET 0) f
            ORDER BY f.decision
        );
    END IF;
    IF cardinality(wanted_ranges) > 0 THEN
        members := ARRAY(
            SELECT ROW(w.ordinality, m.recipient)::semel_store.range_member
            FROM unnest(wanted_ranges) WITH ORDINALITY w, LATERAL (
                SELECT recipient FROM semel_store.members
                WHERE tenant = w.tenant AND topic = w.topic AND recipient > w.after ORDER BY recipient LIMIT w.most
            ) m ORDER BY m.recipient
        );
    END IF;
END $$;

CREATE FUNCTION semel_store.lock(known_format bigint, wanted_keys semel_store.key_name[], wanted_deliveries semel_store.row_id[], wanted_tasks semel_store.row_id[]) RETURNS void
    LANGUAGE plpgsql
    SET lock_timeout TO '2000'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    AS $$
BEGIN
    PERFORM semel_store.require_writable(known_format);
    INSERT INTO semel_store.keys SELECT key, 0, 0, semel_store.now_ms() FROM unnest(wanted_keys) ORDER BY key
    ON CONFLICT (key) DO UPDATE SET version = 0 WHERE false;
    PERFORM (SELECT id FROM semel_store.deliveries WHERE id = w.id FOR UPDATE)
    FROM (SELECT id FROM unnest(wanted_deliveries) ORDER BY id) w;
    PERFORM (SELECT id FROM semel_store.tasks WHERE id = w.id FOR UPDATE)
    FROM (SELECT id FROM unnest(wanted_tasks) ORDER BY id) w;
END $$;

CREATE FUNCTION semel_store.mark_all_read(its_tenant text, person text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE semel_store.inbox_marks SET unread = 0, late = '{}', read_through = greatest(
        read_through, semel_store.newest_item(its_tenant, person)
    ) WHERE (tenant, recipient) = (its_tenant, person);
END $$;

CREATE FUNCTION semel_store.mark_read(selections semel_store.inbox_selection[], coming semel_store.inbox[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    s record;
    mark semel_store.inbox_marks;
    marked bigint;
BEGIN
    INSERT INTO semel_store.inbox_marks SELECT *, 0 FROM (
        SELECT tenant COLLATE "C", recipient COLLATE "C" FROM unnest(selections)
        UNION SELECT tenant, recipient FROM unnest(coming)
    ) people ORDER BY 1, 2
    ON CONFLICT (tenant, recipient) DO UPDATE SET unread = 0 WHERE false;

    FOR s IN
        SELECT tenant, recipient, bool_or(item IS NULL) AS is_all, array_agg(item) AS items
        FROM unnest(selections) GROUP BY tenant, recipient
    LOOP
        IF s.is_all THEN
            PERFORM semel_store.mark_all_read(s.tenant, s.recipient);
        ELSE
            SELECT * INTO mark FROM semel_store.inbox_marks WHERE (tenant, recipient) = (s.tenant, s.recipient);
            UPDATE semel_store.inbox SET read = true
            WHERE id = ANY (s.items) AND (tenant, recipient) = (s.tenant, s.recipient) AND NOT read
                AND (id > mark.read_through OR id = ANY (mark.late));
            GET DIAGNOSTICS marked = ROW_COUNT;
            UPDATE semel_store.inbox_marks SET unread = unread - marked
            WHERE (tenant, recipient) = (s.tenant, s.recipient);
        END IF;
        PERFORM semel_store.forget_empty_inbox(s.tenant, s.recipient);
    END LOOP;
END $$;

CREATE FUNCTION semel_store.newest_item(its_tenant text, person text) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT id FROM semel_store.inbox WHERE recipient = ANY (ARRAY[person]) AND tenant = its_tenant
        ORDER BY recipient DESC, id DESC LIMIT 1
    );
END $$;

CREATE FUNCTION semel_store.next_events(after bigint, before bigint, rows_max bigint) RETURNS bigint[]
    LANGUAGE sql STABLE
    AS $$
    SELECT array_agg(id ORDER BY id) FROM (
        SELECT id, sum(bytes) OVER (ORDER BY id) - bytes AS bytes_before FROM (
            SELECT id, coalesce(octet_length(data), 0) AS bytes FROM semel_store.events
            WHERE id > after AND id < before ORDER BY id LIMIT rows_max
        ) e
    ) sized
    WHERE bytes_before <= 16 * 1024 * 1024 AND id <= coalesce((
        SELECT event FROM semel_store.decisions WHERE event > after AND event < before
        ORDER BY event LIMIT 1 OFFSET rows_max
    ), before)
$$;

CREATE FUNCTION semel_store.now_ms() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT floor(date_part('epoch', clock_timestamp()) * 1000)::bigint
$$;

CREATE FUNCTION semel_store.prune(known_format bigint, history_ms bigint, inbox_ms bigint, settling_ms bigint, rows_max bigint, erased_rows_max bigint) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '2000'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    AS $$
DECLARE
    now_ms bigint := semel_store.now_ms();
    history_from bigint := semel_store.first_id_at(now_ms - history_ms);
    inbox_from bigint := semel_store.first_id_at(now_ms - inbox_ms);
    turn semel_store.pruning;
    erasure semel_store.erasures;
    of_keys bigint;
    of_deliveries record;
    freed bigint[];
    swept bigint[];
    has_decisions boolean;
    has_items boolean;
BEGIN
    PERFORM semel_store.require_writable(known_format);
    SELECT * INTO turn FROM semel_store.pruning FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN false;
    END IF;

    -- Pruning waits for erasures, or it would count rows that are nobody's any more.
    SELECT * INTO erasure FROM semel_store.erasures ORDER BY stepped_at LIMIT 1 FOR UPDATE;
    IF FOUND THEN
        PERFORM semel_store.require_sync();
        PERFORM semel_store.erase_rows(erasure.tenant, erasure.recipient, erasure.through, erased_rows_max);
        RETURN true;
    END IF;

    -- A step that is lost in a crash is taken again.
    PERFORM set_config('synchronous_commit', 'off', true);
    of_keys := semel_store.prune_keys(semel_store.key_horizon(now_ms) - settling_ms, rows_max);
    of_deliveries := semel_store.prune_deliveries(now_ms - history_ms, rows_max);
    freed := semel_store.take_freed_events(rows_max);
    swept := semel_store.next_events(turn.events_through, history_from, rows_max);
    PERFORM semel_store.prune_events(
        swept || ARRAY(SELECT id FROM unnest(of_deliveries.freed_events || freed) id WHERE id <= turn.events_through),
        semel_store.inbox_shows_from(inbox_from)
    );
    has_decisions := semel_store.prune_decisions(2 * rows_max);
    -- Last, and fewer, since a commit for any of these people waits from here to the end of the step.
    has_items := semel_store.prune_inbox(inbox_from, rows_max / 4);

    IF swept IS NOT NULL THEN
        UPDATE semel_store.pruning SET events_through = swept[cardinality(swept)];
    -- With a very short history, a slow commit can land behind the sweep. So it starts over now and then.
    ELSIF turn.sweep_began_at < now_ms - settling_ms THEN
        UPDATE semel_store.pruning SET events_through = 0, sweep_began_at = now_ms;
    END IF;
    RETURN has_decisions OR has_items OR greatest(of_keys, of_deliveries.most, cardinality(freed)) >= rows_max
        OR EXISTS (SELECT FROM semel_store.events WHERE id > swept[cardinality(swept)] AND id < history_from);
END $$;

CREATE FUNCTION semel_store.prune_decisions(rows_max bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    listed semel_store.pruned_events;
    ids bigint[] := '{}';
    finished bigint[] := '{}';
    more bigint[];
BEGIN
    FOR listed IN SELECT * FROM semel_store.pruned_events ORDER BY id LIMIT rows_max LOOP
        more := ARRAY(
            SELECT id FROM semel_store.decisions
            WHERE (event, id) > (listed.id, listed.after) AND event <= listed.id ORDER BY event, id LIMIT rows_max
        );
        ids := ids || more;
        rows_max := rows_max - cardinality(more);
        IF rows_max = 0 THEN
            UPDATE semel_store.pruned_events SET after = more[cardinality(more)] WHERE id = listed.id;
            EXIT;
        END IF;
        finished := finished || listed.id;
    END LOOP;
    DELETE FROM semel_store.decisions WHERE id = ANY (ids);
    DELETE FROM semel_store.pruned_events WHERE id = ANY (finished);
    RETURN EXISTS (SELECT FROM semel_store.pruned_events);
END $$;

CREATE FUNCTION semel_store.prune_deliveries(finished_before bigint, rows_max bigint, OUT most bigint, OUT freed_events bigint[]) RETURNS record
    LANGUAGE sql
    AS $$
    WITH deliveries AS (
        DELETE FROM semel_store.deliveries WHERE id = ANY (ARRAY(
            SELECT id FROM semel_store.deliveries WHERE finished_at < finished_before
            ORDER BY finished_at LIMIT rows_max FOR UPDATE SKIP LOCKED
        )) RETURNING id, event
    ), envelopes AS (
        DELETE FROM semel_store.envelopes WHERE delivery = ANY (ARRAY(SELECT id FROM deliveries))
    )
    SELECT count(*), array_agg(DISTINCT event) FROM deliveries
$$;

CREATE FUNCTION semel_store.prune_events(candidates bigint[], inbox_shows_from bigint) RETURNS void
    LANGUAGE sql
    AS $$
    WITH events AS (
        DELETE FROM semel_store.events e
        WHERE id = ANY (candidates) AND NOT pending
            AND NOT EXISTS (SELECT FROM semel_store.deliveries WHERE event = e.id OFFSET 0)
            AND NOT EXISTS (SELECT FROM semel_store.tasks WHERE event = e.id OFFSET 0)
        RETURNING id, type, data, in_inbox
    ), listed AS (
        INSERT INTO semel_store.pruned_events SELECT id, 0 FROM events
    )
    INSERT INTO semel_store.inbox_events SELECT e.id, e.type, d.count, d.last, e.data FROM events e,
    LATERAL (SELECT count(*), max(id) AS last FROM semel_store.decisions WHERE event = e.id AND e.in_inbox) d
    WHERE e.in_inbox AND d.last >= inbox_shows_from
$$;

CREATE FUNCTION semel_store.prune_inbox(before bigint, rows_max bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    items semel_store.inbox_selection[];
    shows_from bigint;
    events bigint;
BEGIN
    WITH pruned AS (
        DELETE FROM semel_store.inbox WHERE id = ANY (ARRAY(
            SELECT id FROM semel_store.inbox WHERE id < before ORDER BY id LIMIT rows_max FOR UPDATE SKIP LOCKED
        )) RETURNING tenant, recipient, CASE WHEN NOT read THEN id END AS item
    )
    SELECT ARRAY(SELECT ROW(tenant, recipient, item)::semel_store.inbox_selection FROM pruned) INTO items;

    shows_from := semel_store.inbox_shows_from(before);
    DELETE FROM semel_store.inbox_events WHERE id = ANY (ARRAY(
        SELECT id FROM semel_store.inbox_events WHERE last_decision < shows_from
        ORDER BY last_decision LIMIT rows_max FOR UPDATE SKIP LOCKED
    ));
    GET DIAGNOSTICS events = ROW_COUNT;
    PERFORM semel_store.uncount_items(items);
    RETURN greatest(cardinality(items), events) >= rows_max;
END $$;

CREATE FUNCTION semel_store.prune_keys(ended_before bigint, rows_max bigint, OUT most bigint) RETURNS bigint
    LANGUAGE sql
    AS $$
    WITH keys AS (
        DELETE FROM semel_store.keys WHERE key = ANY (ARRAY(
            SELECT key FROM semel_store.keys WHERE expires_at < ended_before
            ORDER BY expires_at LIMIT rows_max FOR UPDATE SKIP LOCKED
        )) RETURNING 1
    ), commits AS (
        DELETE FROM semel_store.commits WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM semel_store.commits WHERE loaded_at < ended_before
            ORDER BY loaded_at LIMIT rows_max FOR UPDATE SKIP LOCKED
        )) RETURNING 1
    )
    SELECT greatest((SELECT count(*) FROM keys), (SELECT count(*) FROM commits))
$$;

CREATE FUNCTION semel_store.require_sync() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF current_setting('synchronous_commit') <> 'remote_apply' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
END $$;

CREATE FUNCTION semel_store.require_writable(known_format bigint) RETURNS void
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF current_setting('transaction_read_only')::boolean THEN
        RAISE read_only_sql_transaction USING MESSAGE = 'the server is read-only';
    END IF;
    IF (SELECT semel_format FROM semel_store.meta) IS DISTINCT FROM known_format THEN
        RAISE feature_not_supported USING MESSAGE = 'the store has another format';
    END IF;
END $$;

CREATE FUNCTION semel_store.take_deliveries(loaded semel_store.row_version[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (
        SELECT FROM (SELECT * FROM unnest(loaded) ORDER BY id OFFSET 0) l
        WHERE l.version <> coalesce((
            SELECT version FROM semel_store.deliveries d WHERE id = l.id AND NOT EXISTS (
                SELECT FROM semel_store.erasures
                WHERE (tenant, recipient) = (d.tenant, d.recipient) AND through >= d.decision OFFSET 0
            ) FOR UPDATE
        ), 0)
    ) THEN
        RAISE serialization_failure;
    END IF;
END $$;

CREATE FUNCTION semel_store.take_freed_events(rows_max bigint) RETURNS bigint[]
    LANGUAGE sql
    AS $$
    WITH taken AS (
        DELETE FROM semel_store.freed_events WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM semel_store.freed_events ORDER BY id LIMIT rows_max
        )) RETURNING id
    )
    SELECT array_agg(id) FROM taken
$$;

CREATE FUNCTION semel_store.take_keys(loaded semel_store.keys[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    written bigint;
BEGIN
    -- A row that fails the WHERE is locked all the same.
    WITH taken AS (
        INSERT INTO semel_store.keys AS k SELECT * FROM unnest(loaded) ORDER BY key
        ON CONFLICT (key) DO UPDATE
        SET (version, replaced, expires_at, value) = (excluded.version, k.version, excluded.expires_at, excluded.value)
        WHERE excluded.version <> 0 AND k.version IN (0, excluded.replaced)
        RETURNING version
    )
    SELECT count(*) INTO written FROM taken WHERE version <> 0;

    -- A statement of its own, so that it sees the commits that the one above waited for.
    IF written <> (SELECT count(*) FROM unnest(loaded) WHERE version <> 0) OR EXISTS (
        SELECT FROM unnest(loaded) l
        WHERE l.version = 0 AND (SELECT version FROM semel_store.keys WHERE key = l.key) NOT IN (0, l.replaced)
    ) THEN
        RAISE serialization_failure;
    END IF;
END $$;

CREATE FUNCTION semel_store.take_tasks(loaded semel_store.row_version[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (
        SELECT FROM (SELECT * FROM unnest(loaded) ORDER BY id OFFSET 0) l
        WHERE l.version <> coalesce((SELECT version FROM semel_store.tasks WHERE id = l.id FOR UPDATE), 0)
    ) THEN
        RAISE serialization_failure;
    END IF;
END $$;

CREATE FUNCTION semel_store.uncount_items(items semel_store.inbox_selection[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    s record;
BEGIN
    FOR s IN
        SELECT tenant, recipient, array_agg(item) AS unflagged FROM unnest(items)
        GROUP BY tenant, recipient ORDER BY tenant COLLATE "C", recipient COLLATE "C"
    LOOP
        UPDATE semel_store.inbox_marks SET unread = unread - (
            SELECT count(*) FROM unnest(s.unflagged) id WHERE id > read_through OR id = ANY (late)
        ) WHERE (tenant, recipient) = (s.tenant, s.recipient);
        PERFORM semel_store.forget_empty_inbox(s.tenant, s.recipient);
    END LOOP;
END $$;

CREATE FUNCTION semel_store.waiting_tenants(now_ms bigint, scanned_max bigint) RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    due text[] := ARRAY(SELECT tenant FROM semel_store.tasks WHERE due_at <= now_ms ORDER BY due_at LIMIT scanned_max);
BEGIN
    IF cardinality(due) < scanned_max THEN
        RETURN ARRAY(SELECT DISTINCT unnest(due));
    END IF;
    RETURN ARRAY(
        WITH RECURSIVE tenants (name) AS (
            SELECT min(tenant) FROM semel_store.tasks
            UNION ALL SELECT (SELECT min(tenant) FROM semel_store.tasks WHERE tenant > name)
            FROM tenants WHERE name IS NOT NULL
        )
        SELECT name FROM tenants WHERE name IS NOT NULL
    );
END $$;

CREATE FUNCTION semel_store.write_members(memberships semel_store.membership[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO semel_store.members SELECT tenant, topic, recipient FROM unnest(memberships) WHERE is_member
    ON CONFLICT DO NOTHING;
    DELETE FROM semel_store.members WHERE ctid = ANY (ARRAY(
        SELECT m.ctid FROM unnest(memberships) w, LATERAL (
            SELECT ctid FROM semel_store.members
            WHERE (tenant, topic, recipient) = (w.tenant, w.topic, w.recipient) OFFSET 0
        ) m WHERE NOT w.is_member
    ));
END $$;

CREATE FUNCTION semel_store.write_tasks(added semel_store.tasks[], changed semel_store.tasks[], items semel_store.task_items[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO semel_store.tasks SELECT * FROM unnest(added);
    INSERT INTO semel_store.tasks SELECT * FROM unnest(changed) ON CONFLICT (id) DO UPDATE
    SET (due_at, state, version, offered_until) = (excluded.due_at, excluded.state, excluded.version, 0);
    INSERT INTO semel_store.task_items SELECT * FROM unnest(items);
END $$;

CREATE TABLE semel_store.commits (
    loaded_at bigint NOT NULL,
    id bigint NOT NULL,
    has_landed boolean NOT NULL
);

CREATE TABLE semel_store.erasures (
    tenant text NOT NULL COLLATE pg_catalog."C",
    recipient text NOT NULL COLLATE pg_catalog."C",
    through bigint NOT NULL,
    stepped_at bigint NOT NULL
);

CREATE TABLE semel_store.freed_events (
    id bigint NOT NULL
);

CREATE TABLE semel_store.inbox_events (
    id bigint NOT NULL,
    type text NOT NULL,
    decisions bigint NOT NULL,
    last_decision bigint NOT NULL,
    data text
);

CREATE TABLE semel_store.inbox_marks (
    tenant text NOT NULL COLLATE pg_catalog."C",
    recipient text NOT NULL COLLATE pg_catalog."C",
    read_through bigint NOT NULL,
    unread bigint DEFAULT 0 NOT NULL,
    late bigint[] DEFAULT '{}'::bigint[] NOT NULL
)
WITH (fillfactor='70');

CREATE TABLE semel_store.members (
    tenant text NOT NULL COLLATE pg_catalog."C",
    topic text NOT NULL COLLATE pg_catalog."C",
    recipient text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE semel_store.meta (
    semel_format bigint NOT NULL,
    functions_revision bigint NOT NULL
);

CREATE TABLE semel_store.pruned_events (
    id bigint NOT NULL,
    after bigint NOT NULL
);

CREATE TABLE semel_store.pruning (
    events_through bigint NOT NULL,
    sweep_began_at bigint NOT NULL
);

COPY semel_store.commits (loaded_at, id, has_landed) FROM stdin;
1798719900641	6339784758309192870	t
1798719900654	925594667999078569	t
1798719900759	6483611894771838726	t
1798719900790	7675140673059456552	t
1798719901647	2572202702094218551	t
1798719902547	8319526938325423399	t
1798719902641	4927033446800551856	t
1798719902674	3950219899744550370	t
1798719902732	1254085574155419510	t
1798719902751	2879238258735079548	t
1798719902796	3314279300360433169	t
1798719902817	8706213535479902468	t
1798719902841	3293364015397267746	t
1798719902852	591191553323636952	t
1798719902927	4860052506159274841	t
1798719902968	5505147493806884541	t
1798719902997	2223951214903029041	t
1798719903021	2935647373104292121	t
1798719903094	6579397307134420865	t
1798719903116	2126696107887095622	t
1798719903137	4585623604828077205	t
1798719903153	3218868672980785393	t
1798719903174	8194229910388389264	t
1798719903197	7743200189379622761	t
1798719903211	2407605908089658076	t
1798719903229	7853817835614899166	t
1798719903257	6324238449148217431	t
1798719903282	308792024554160038	t
1798719903298	2648891163382377017	t
1798719903308	7388812789580865163	t
1798719903321	4761386423347437401	t
1798719903330	2331194669385583591	t
1798719903378	5022087516175957127	t
1798719903401	2612288227283566115	t
1798719903423	4509308498178482106	t
1798719903430	2388439691418909267	t
1798719903443	8447805074562770480	t
1798719903468	2251490804225429829	t
1798719903478	8412063707517027147	t
1798719903492	4635726952051424187	t
1798719903502	7180762579351872694	t
1798719903522	1823592112201568342	t
1798719903551	2892793544866650551	t
1798719903569	5076326747598944346	t
1798719903579	2241876671014903617	t
1798719903586	5035089085516032797	t
1798719903604	7627583891149869306	t
1798719903609	4172520940141744839	t
1798719903628	1717680863234914643	t
1798719903638	2137043129606987068	t
1798719903646	8628879536704557201	t
1798719903659	4979595198784861048	t
1798719903674	3299965119157682583	t
1798719903679	3783318111265864168	t
1798719903697	5763189135786286284	t
1798719903705	2174510004235133981	t
1798719904216	7588255354264159246	t
1798719904312	5371747304326345014	t
1798719904328	4473718014372047143	t
1798719904341	1129930952697095246	t
1798719904415	6570268913033563382	t
1798719904438	2309892346052039274	t
1798719904453	270248197716910910	t
1798719904467	1958518778773650118	t
1798719904476	184183852565051022	t
1798719904486	3092879959574933641	t
1798719904504	7276591851769144280	t
1798719904521	7613301737656727508	t
1798719904538	8703509887754061964	t
1798719904558	8149659547232031115	t
1798719904596	8295308571030581045	t
1798719904645	7345997180222743473	t
1798719904684	4933949178853306874	t
1798719904718	8113114527070658443	t
1798719904733	1416363446457431672	t
1798719904758	6375009075990901721	t
1798719904782	4222185459681672221	t
1798719904798	59350874568519014	t
1798719904818	5325642278274135012	t
1798719904868	731328589428948597	t
1798719904896	8556268680157953292	t
1798719904918	1689549577982704462	t
1798719904960	5927946242679979804	t
1798719904973	2088065034691120179	t
1798719904989	2183510193462761063	t
1798719905052	189397883967735894	t
1798719905067	3108496685359362682	t
1798719905329	7789337294034303853	t
1798719905360	2750905275820419343	t
1798719905399	8593813254517736839	t
1798719905407	970625847850857452	t
1798719905420	7580035415067702544	t
1798719905442	1592525624359367234	t
1798719905482	766141554401501708	t
1798719905497	1064752638644162078	t
1798719905512	6262882258430616970	t
1798719905617	7948593523458874671	t
1798719906117	2910351158400228632	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886094523483510222	1886094523483510221	acme	\N	sent		\N	\N	1798719905360	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886094523483510230	1886094523483510229	acme	\N	sent		\N	\N	1798719905360	\\x01010404616d7170056b61666b61046e617473057265646973
1886094523483510236	1886094523483510235	acme	bob@acme.test	sent		\N	\N	1798719905360	\\x01010105656d61696c
1886094523483510239	1886094523483510238	acme	\N	sent		\N	\N	1798719905360	\\x01010104686f6f6b
1886094523483510242	1886094523483510241	acme	\N	sent		\N	\N	1798719905360	\\x01010104686f6f6b
1886094523483510245	1886094523483510244	acme	ada	digested		\N	\N	1798719905360	\\x010e01d0e3fec0d968
1886094523483510248	1886094523483510247	acme	ada	digested		\N	\N	1798719905360	\\x010e02d0e3fec0d968
1886094523483510250	1886094523483510249	acme	topic:0	no_address		\N	\N	1798719905360	\\x0111
1886094523483510251	1886094523483510249	acme	topic:1	no_address		\N	\N	1798719905360	\\x0111
1886094523483510252	1886094523483510249	acme	topic:10	no_address		\N	\N	1798719905360	\\x0111
1886094523483510253	1886094523483510249	acme	topic:11	no_address		\N	\N	1798719905360	\\x0111
1886094523483510254	1886094523483510249	acme	topic:12	no_address		\N	\N	1798719905360	\\x0111
1886094523483510255	1886094523483510249	acme	topic:13	no_address		\N	\N	1798719905360	\\x0111
1886094523483510256	1886094523483510249	acme	topic:14	no_address		\N	\N	1798719905360	\\x0111
1886094523483510257	1886094523483510249	acme	topic:15	no_address		\N	\N	1798719905360	\\x0111
1886094523483510258	1886094523483510249	acme	topic:16	no_address		\N	\N	1798719905360	\\x0111
1886094523483510259	1886094523483510249	acme	topic:17	no_address		\N	\N	1798719905360	\\x0111
1886094523483510260	1886094523483510249	acme	topic:18	no_address		\N	\N	1798719905360	\\x0111
1886094523483510261	1886094523483510249	acme	topic:19	no_address		\N	\N	1798719905360	\\x0111
1886094523483510262	1886094523483510249	acme	topic:2	no_address		\N	\N	1798719905360	\\x0111
1886094523483510263	1886094523483510249	acme	topic:20	no_address		\N	\N	1798719905360	\\x0111
1886094523483510264	1886094523483510249	acme	topic:21	no_address		\N	\N	1798719905360	\\x0111
1886094523483510265	1886094523483510249	acme	topic:22	no_address		\N	\N	1798719905360	\\x0111
1886094523483510266	1886094523483510249	acme	topic:23	no_address		\N	\N	1798719905360	\\x0111
1886094523483510267	1886094523483510249	acme	topic:24	no_address		\N	\N	1798719905360	\\x0111
1886094523483510268	1886094523483510249	acme	topic:25	no_address		\N	\N	1798719905360	\\x0111
1886094523483510269	1886094523483510249	acme	topic:26	no_address		\N	\N	1798719905360	\\x0111
1886094523483510270	1886094523483510249	acme	topic:27	no_address		\N	\N	1798719905360	\\x0111
1886094523483510271	1886094523483510249	acme	topic:28	no_address		\N	\N	1798719905360	\\x0111
1886094523483510272	1886094523483510249	acme	topic:29	no_address		\N	\N	1798719905360	\\x0111
1886094523483510273	1886094523483510249	acme	topic:3	no_address		\N	\N	1798719905360	\\x0111
1886094523483510274	1886094523483510249	acme	topic:30	no_address		\N	\N	1798719905360	\\x0111
1886094523483510275	1886094523483510249	acme	topic:31	no_address		\N	\N	1798719905360	\\x0111
1886094523483510276	1886094523483510249	acme	topic:32	no_address		\N	\N	1798719905360	\\x0111
1886094523483510277	1886094523483510249	acme	topic:33	no_address		\N	\N	1798719905360	\\x0111
1886094523483510278	1886094523483510249	acme	topic:34	no_address		\N	\N	1798719905360	\\x0111
1886094523483510279	1886094523483510249	acme	topic:35	no_address		\N	\N	1798719905360	\\x0111
1886094523483510280	1886094523483510249	acme	topic:36	no_address		\N	\N	1798719905360	\\x0111
1886094523483510281	1886094523483510249	acme	topic:37	no_address		\N	\N	1798719905360	\\x0111
1886094523483510282	1886094523483510249	acme	topic:38	no_address		\N	\N	1798719905360	\\x0111
1886094523483510283	1886094523483510249	acme	topic:39	no_address		\N	\N	1798719905360	\\x0111
1886094523483510284	1886094523483510249	acme	topic:4	no_address		\N	\N	1798719905360	\\x0111
1886094523483510285	1886094523483510249	acme	topic:40	no_address		\N	\N	1798719905360	\\x0111
1886094523483510286	1886094523483510249	acme	topic:41	no_address		\N	\N	1798719905360	\\x0111
1886094523483510287	1886094523483510249	acme	topic:42	no_address		\N	\N	1798719905360	\\x0111
1886094523483510288	1886094523483510249	acme	topic:43	no_address		\N	\N	1798719905360	\\x0111
1886094523483510289	1886094523483510249	acme	topic:44	no_address		\N	\N	1798719905360	\\x0111
1886094523483510290	1886094523483510249	acme	topic:45	no_address		\N	\N	1798719905360	\\x0111
1886094523483510291	1886094523483510249	acme	topic:46	no_address		\N	\N	1798719905360	\\x0111
1886094523483510292	1886094523483510249	acme	topic:47	no_address		\N	\N	1798719905360	\\x0111
1886094523483510293	1886094523483510249	acme	topic:48	no_address		\N	\N	1798719905360	\\x0111
1886094523483510294	1886094523483510249	acme	topic:49	no_address		\N	\N	1798719905360	\\x0111
1886094523483510295	1886094523483510249	acme	topic:5	no_address		\N	\N	1798719905360	\\x0111
1886094523483510296	1886094523483510249	acme	topic:50	no_address		\N	\N	1798719905360	\\x0111
1886094523483510297	1886094523483510249	acme	topic:51	no_address		\N	\N	1798719905360	\\x0111
1886094523483510298	1886094523483510249	acme	topic:52	no_address		\N	\N	1798719905360	\\x0111
1886094523483510299	1886094523483510249	acme	topic:53	no_address		\N	\N	1798719905360	\\x0111
1886094523483510300	1886094523483510249	acme	topic:54	no_address		\N	\N	1798719905360	\\x0111
1886094523483510301	1886094523483510249	acme	topic:55	no_address		\N	\N	1798719905360	\\x0111
1886094523483510302	1886094523483510249	acme	topic:56	no_address		\N	\N	1798719905360	\\x0111
1886094523483510303	1886094523483510249	acme	topic:57	no_address		\N	\N	1798719905360	\\x0111
1886094523483510304	1886094523483510249	acme	topic:58	no_address		\N	\N	1798719905360	\\x0111
1886094523483510305	1886094523483510249	acme	topic:59	no_address		\N	\N	1798719905360	\\x0111
1886094523483510306	1886094523483510249	acme	topic:6	no_address		\N	\N	1798719905360	\\x0111
1886094523483510307	1886094523483510249	acme	topic:60	no_address		\N	\N	1798719905360	\\x0111
1886094520794708431	1886094520794708430	default	reader	sent		\N	\N	1798719902796	\\x01010105696e626f78
1886094520794708434	1886094520794708433	default	ada	sent		\N	\N	1798719902796	\\x01010105696e626f78
1886094520794708436	1886094520794708433	default	dee	suppressed_by_prefs		\N	\N	1798719902796	\\x020203046e6f74650105696e626f78
1886094520842355123	1886094520842355122	default	ada	sent		\N	\N	1798719902841	\\x01010105696e626f78
1886094520853731192	1886094520853731191	default	reader	sent		\N	\N	1798719902852	\\x01010105696e626f78
1886094520853731195	1886094520853731194	default	reader	sent		\N	\N	1798719902852	\\x01010105696e626f78
1886094520853731198	1886094520853731197	default	reader	sent		\N	\N	1798719902852	\\x01010105696e626f78
1886094520931758267	1886094520931758266	default	ada	sent		\N	\N	1798719902927	\\x01010105696e626f78
1886094520931758270	1886094520931758269	default	ada	deduped		1886094520931758266	\N	1798719902927	\\x0109f4c295cfa9bee0ac34feffffffffffffffff01
1886094520931758272	1886094520931758271	default	ada	sent		\N	\N	1798719902927	\\x01010105696e626f78
1886094520931758275	1886094520931758274	default	ada	throttled		\N	\N	1798719902927	\\x010c000180e093cb0b009ed3c8e5df9d02
1886094520931758277	1886094520931758276	default	ada	sent		\N	\N	1798719902927	\\x01010105696e626f78
1886094520931758280	1886094520931758279	default	ada	digested		\N	\N	1798719902927	\\x020c000180e093cb0b009ed3c8e5df9d020e019ed3c8e5df9d02
1886094520974859574	1886094520974859573	default	ada	filtered		\N	\N	1798719902968	\\x0112117375626a65637420213d202764756c6c27
1886094520974859576	1886094520974859575	default	nobody	no_address		\N	\N	1798719902968	\\x0202040105656d61696c
1886094521005779332	1886094521005779331	default	ada	digested		\N	\N	1798719902997	\\x010e01aad4c8e5df9d02
1886094521005779335	1886094521005779334	default	ada	digested		\N	\N	1798719902997	\\x010e02aad4c8e5df9d02
1886094521030340251	1886094521030340250	default	ada	sent		\N	\N	1798719903021	\\x020f03010105696e626f78
1886094521005779325	1886094521005779324	default	ada	digested		\N	1886094521030340250	1798719902997	\\x010e01aad4c8e5df9d02
1886094521005779328	1886094521005779327	default	ada	digested		\N	1886094521030340250	1798719902997	\\x010e02aad4c8e5df9d02
1886094521005779330	1886094521005779329	default	ada	digested		\N	1886094521030340250	1798719902997	\\x010e03aad4fcc0d968
1886094521473589620	1886094521473589619	default	reader	sent		\N	\N	1798719903443	\\x01010105696e626f78
1886094521534958707	1886094521534958706	default	ada	sent		\N	\N	1798719903502	\\x01010105656d61696c
1886094521623226047	1886094521623226046	default	cy	sent		\N	\N	1798719903586	\\x01010105656d61696c
1886094521666936654	1886094521666936653	default	\N	sent		\N	\N	1798719903628	\\x01010104676f6e65
1886094521700108537	1886094521700108536	default	\N	sent		\N	\N	1798719903659	\\x01010104676f6e65
1886094521739295572	1886094521739295571	default	\N	sent		\N	\N	1798719903697	\\x0101010468656c64
1886094522384034512	1886094522384034511	default	\N	sent		\N	\N	1798719904312	\\x01010104686f6f6b
1886094522516258860	1886094522516258859	default	\N	sent		\N	\N	1798719904438	\\x010101057061636564
1886094522556843790	1886094522556843789	default	\N	sent		\N	\N	1798719904476	\\x01010104686f6f6b
1886094522621695179	1886094522621695178	default	\N	sent		\N	\N	1798719904538	\\x010101057061636564
1886094522914496271	1886094522914496270	default	hal	sent		\N	\N	1798719904818	\\x01010105656d61696c
1886094522914496274	1886094522914496273	default	\N	sent		\N	\N	1798719904818	\\x010101057465727365
1886094523063503941	1886094523063503940	default	ops	sent		\N	\N	1798719904960	\\x01010105696e626f78
1886094523063503944	1886094523063503943	default	fay	sent		\N	\N	1798719904960	\\x01010105696e626f78
1886094523063503947	1886094523063503946	default	fay	throttled		\N	\N	1798719904960	\\x020c000180e093cb0b0080f3c8e5df9d020d
1886094523094102740	1886094523094102739	default	reader	sent		\N	\N	1798719904989	\\x01010105696e626f78
1886094523483510308	1886094523483510249	acme	topic:61	no_address		\N	\N	1798719905360	\\x0111
1886094523483510309	1886094523483510249	acme	topic:62	no_address		\N	\N	1798719905360	\\x0111
1886094523483510310	1886094523483510249	acme	topic:63	no_address		\N	\N	1798719905360	\\x0111
1886094523483510311	1886094523483510249	acme	topic:64	no_address		\N	\N	1798719905360	\\x0111
1886094523483510312	1886094523483510249	acme	topic:65	no_address		\N	\N	1798719905360	\\x0111
1886094523483510313	1886094523483510249	acme	topic:66	no_address		\N	\N	1798719905360	\\x0111
1886094523483510314	1886094523483510249	acme	topic:67	no_address		\N	\N	1798719905360	\\x0111
1886094523483510315	1886094523483510249	acme	topic:68	no_address		\N	\N	1798719905360	\\x0111
1886094523483510316	1886094523483510249	acme	topic:69	no_address		\N	\N	1798719905360	\\x0111
1886094523483510317	1886094523483510249	acme	topic:7	no_address		\N	\N	1798719905360	\\x0111
1886094523483510318	1886094523483510249	acme	topic:70	no_address		\N	\N	1798719905360	\\x0111
1886094523483510319	1886094523483510249	acme	topic:71	no_address		\N	\N	1798719905360	\\x0111
1886094523483510320	1886094523483510249	acme	topic:72	no_address		\N	\N	1798719905360	\\x0111
1886094523483510321	1886094523483510249	acme	topic:73	no_address		\N	\N	1798719905360	\\x0111
1886094523483510322	1886094523483510249	acme	topic:74	no_address		\N	\N	1798719905360	\\x0111
1886094523483510323	1886094523483510249	acme	topic:75	no_address		\N	\N	1798719905360	\\x0111
1886094523483510324	1886094523483510249	acme	topic:76	no_address		\N	\N	1798719905360	\\x0111
1886094523483510325	1886094523483510249	acme	topic:77	no_address		\N	\N	1798719905360	\\x0111
1886094523483510326	1886094523483510249	acme	topic:78	no_address		\N	\N	1798719905360	\\x0111
1886094523483510327	1886094523483510249	acme	topic:79	no_address		\N	\N	1798719905360	\\x0111
1886094523483510328	1886094523483510249	acme	topic:8	no_address		\N	\N	1798719905360	\\x0111
1886094523483510329	1886094523483510249	acme	topic:80	no_address		\N	\N	1798719905360	\\x0111
1886094523483510330	1886094523483510249	acme	topic:81	no_address		\N	\N	1798719905360	\\x0111
1886094523483510331	1886094523483510249	acme	topic:82	no_address		\N	\N	1798719905360	\\x0111
1886094523483510332	1886094523483510249	acme	topic:83	no_address		\N	\N	1798719905360	\\x0111
1886094523483510333	1886094523483510249	acme	topic:84	no_address		\N	\N	1798719905360	\\x0111
1886094523483510334	1886094523483510249	acme	topic:85	no_address		\N	\N	1798719905360	\\x0111
1886094523483510335	1886094523483510249	acme	topic:86	no_address		\N	\N	1798719905360	\\x0111
1886094523483510336	1886094523483510249	acme	topic:87	no_address		\N	\N	1798719905360	\\x0111
1886094523483510337	1886094523483510249	acme	topic:88	no_address		\N	\N	1798719905360	\\x0111
1886094523483510338	1886094523483510249	acme	topic:89	no_address		\N	\N	1798719905360	\\x0111
1886094523483510339	1886094523483510249	acme	topic:9	no_address		\N	\N	1798719905360	\\x0111
1886094523483510340	1886094523483510249	acme	topic:90	no_address		\N	\N	1798719905360	\\x0111
1886094523483510341	1886094523483510249	acme	topic:91	no_address		\N	\N	1798719905360	\\x0111
1886094523483510342	1886094523483510249	acme	topic:92	no_address		\N	\N	1798719905360	\\x0111
1886094523483510343	1886094523483510249	acme	topic:93	no_address		\N	\N	1798719905360	\\x0111
1886094523483510344	1886094523483510249	acme	topic:94	no_address		\N	\N	1798719905360	\\x0111
1886094523483510345	1886094523483510249	acme	topic:95	no_address		\N	\N	1798719905360	\\x0111
1886094523483510346	1886094523483510249	acme	topic:96	no_address		\N	\N	1798719905360	\\x0111
1886094523483510347	1886094523483510249	acme	topic:97	no_address		\N	\N	1798719905360	\\x0111
1886094523483510348	1886094523483510249	acme	topic:98	no_address		\N	\N	1798719905360	\\x0111
1886094523483510349	1886094523483510249	acme	topic:99	no_address		\N	\N	1798719905360	\\x0111
1886094523483510353	1886094523483510352	acme	fay	sent		\N	\N	1798719905360	\\x01010105696e626f78
1886094523483510356	1886094523483510355	acme	fay	throttled		\N	\N	1798719905360	\\x020c00010f00d0e3fec0d9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut) FROM stdin;
1886094521534958708	938574547	default	1886094521534958706	1886094521534958707	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798719903502	1798719903551	1798719903551	2892793544866650551	5304959715523894407	0	letter	letter	t	\N	f	0
1886094522556843791	2904456755	default	1886094522556843789	1886094522556843790	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798719904476	1798719904521	1798719904521	7613301737656727508	5304959715523894407	0	regret	\N	f	\N	f	0
1886094521666936655	3016581260	default	1886094521666936653	1886094521666936654	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798719903628	1798719903646	1798719903646	8628879536704557201	5304959715523894407	0	alarm	\N	f	\N	f	0
1886094521700108538	723240968	default	1886094521700108536	1886094521700108537	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798719903659	1798719903679	1798719903679	3783318111265864168	5304959715523894407	0	alarm	\N	f	\N	f	0
1886094521739295573	4178245494	default	1886094521739295571	1886094521739295572	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798719903697	1798719904216	\N	7588255354264159246	5304959715523894407	0	doubt	\N	f	\N	f	0
1886094522384034513	3382859771	default	1886094522384034511	1886094522384034512	hook	\N	\N	expired	1	1	0	f	\N	1798719904412	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798719904312	1798719904415	1798719904415	6570268913033563382	5304959715523894407	0	brief	\N	f	\N	f	0
1886094521623226048	3726720441	default	1886094521623226046	1886094521623226047	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\N	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798719903586	1798719904758	1798719904758	6375009075990901721	5304959715523894407	0	letter	letter	t	\N	t	0
1886094522516258861	2974740090	default	1886094522516258859	1886094522516258860	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798719904438	1798719904467	1798719904467	1958518778773650118	5304959715523894407	0	trickle	\N	f	\N	f	0
1886094522914496275	2183290791	default	1886094522914496273	1886094522914496274	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798719904818	1798719904896	1798719904896	8556268680157953292	5304959715523894407	0	essay	\N	t	\N	f	3033
1886094522914496272	2803294961	default	1886094522914496270	1886094522914496271	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\N	f	f	\N	1798719904818	1798719904918	1798719904918	1689549577982704462	5304959715523894407	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0
1886094523483510224	2403975782	acme	1886094523483510221	1886094523483510222	slow	\N	\N	sending	1	1	0	f	1798719930420	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	\N	1798719905360	1798719905420	\N	7580035415067702544	5304959715523894407	0	news	\N	t	\N	f	0
1886094523483510228	4201849103	acme	1886094523483510221	1886094523483510222	telegram	\N	\N	queued	1	1	0	f	1798719919027	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719905360	1798719905497	\N	1064752638644162078	5304959715523894407	0	news	\N	t	\N	f	0
1886094523483510231	3798280805	acme	1886094523483510229	1886094523483510230	amqp	\N	\N	queued	1	1	0	f	1798719919417	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798719905360	1798719905497	\N	1064752638644162078	5304959715523894407	0	published	\N	f	\N	f	0
1886094523483510225	618179891	acme	1886094523483510221	1886094523483510222	slack	\N	\N	queued	1	1	0	f	1798719917602	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719905360	1798719905512	\N	6262882258430616970	5304959715523894407	0	news	\N	t	\N	f	0
1886094522621695180	2417160636	default	1886094522621695178	1886094522621695179	paced	\N	\N	queued	0	0	0	f	1798719904538	\N	\N	\N	\N	f	f	\N	1798719904538	1798719904538	\N	8703509887754061964	5304959715523894407	1798719909062	trickle	\N	f	\N	f	0
1886094523483510243	155494631	acme	1886094523483510241	1886094523483510242	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901c0d7dad0bcbee0ac34bab9c18c0400	t	f	\N	1798719905360	1798719905360	\N	2750905275820419343	0	0	status	\N	f	\N	f	0
1886094523483510226	1121748017	acme	1886094523483510221	1886094523483510222	discord	\N	\N	queued	1	1	0	f	1798719921282	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719905360	1798719905442	\N	1592525624359367234	5304959715523894407	0	news	\N	t	\N	f	0
1886094523483510227	3429085263	acme	1886094523483510221	1886094523483510222	ntfy	\N	\N	queued	1	1	0	f	1798719918342	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719905360	1798719905442	\N	1592525624359367234	5304959715523894407	0	news	\N	t	\N	f	0
1886094523483510240	1099979962	acme	1886094523483510238	1886094523483510239	hook	\N	\N	queued	1	1	0	f	1798719920737	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90001c6d7dad0bcbee0ac34e7d1924a	t	f	HTTP 503 Service Unavailable	1798719905360	1798719905482	\N	766141554401501708	5304959715523894407	0	status	\N	f	\N	f	0
1886094523483510223	407256002	acme	1886094523483510221	1886094523483510222	hook	\N	\N	queued	1	1	0	f	1798719918982	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719905360	1798719905497	\N	1064752638644162078	5304959715523894407	0	news	\N	t	\N	f	0
1886094523483510233	853071450	acme	1886094523483510229	1886094523483510230	nats	\N	\N	queued	1	1	0	f	1798719923287	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798719905360	1798719905497	\N	1064752638644162078	5304959715523894407	0	published	\N	f	\N	f	0
1886094523483510234	1873805336	acme	1886094523483510229	1886094523483510230	redis	\N	\N	queued	1	1	0	f	1798719918412	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798719905360	1798719905497	\N	1064752638644162078	5304959715523894407	0	published	\N	f	\N	f	0
1886094523483510237	2766110732	acme	1886094523483510235	1886094523483510236	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798719920047	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798719905360	1798719905512	\N	6262882258430616970	5304959715523894407	0	letter	letter	t	\N	f	0
1886094523483510232	788096535	acme	1886094523483510229	1886094523483510230	kafka	\N	\N	queued	1	1	0	f	1798719919227	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798719905360	1798719906117	\N	2910351158400228632	5304959715523894407	0	published	\N	f	\N	f	0
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886094518534699971		secret	tokens	\N	1798719900641	"OgMzgMpMhamwJr1XEPp2fxUra63vflGDAcvjVCydbz0"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886094518548690162		renames	configuration	\N	1798719900654	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886094520667081833		poller	feed	\N	1798719902674	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719902796,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798719902674]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886094521248473799	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798719903229	{"scope":"default","key":"unknown","fence":1841889180906712,"lease_ends_at":1798719903230}	b876fca4-57d1-d47e-adc9-1be0df307224
1886094520667081834		poller	posts	\N	1798719902674	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719903401,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798719903378]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886094520667081832		poller	backlog	\N	1798719902674	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719903430,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798719903423]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886094521498881708	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798719903468	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886094521498881707	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798719903468	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886094521509628679	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798719903478	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886094521509628678	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798719903478	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886094521605202665		findings	default	\N	1798719903569	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 141 events for 80 unique keys within an hour, 1.76 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798719903569}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886094521647454949	default	suppression	cy@acme.test	cy	1798719903609	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886094522642350798		api_key	key_49fcda2f099e76738e31dc48	\N	1798719904558	{"hash":"49fcda2f099e76738e31dc489b90f0e79dbb66cb7498426febb9a177cfc858e1","name":"old","scopes":["read"],"tenant":"default"}	74a0bb6c-711f-ebe6-fb67-02ecb62f92f3
1886094522774299868	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798719904684	{"at":1798719904684}	3edf3320-afff-0b5d-8106-0b9334925d88
1886094522774299869	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798719904684	{"at":1798719904684}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886094520632621706		poller	states	\N	1798719902641	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719904989,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798719904973]]}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886094521623226048	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a32353a3033202b303030300d0a4d6573736167652d49443a203c646c765f3161326363306639373632396136633064653231336462394061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c73784e3338774e6c6f763470775f4d677448692d4b6f785058645a386a574c4f694471623742474e5f435875506e4a71523878303e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886094521666936655	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30332e3632385a222c226576656e74223a226576745f31613263633066393738633439663464222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094521700108538	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30332e3635395a222c226576656e74223a226576745f31613263633066393761626563386638222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094521739295573	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30332e3639375a222c226576656e74223a226576745f31613263633066393764313462623533222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094522384034513	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30342e3331325a222c226576656e74223a226576745f31613263633066396133383261616366222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094522556843791	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30342e3437365a222c226576656e74223a226576745f31613263633066396164636638373064222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094523483510243	data		\\x22757022
1886094523483510227	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886094523483510226	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886094523483510223	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30352e3336305a222c226576656e74223a226576745f31613263633066396535306235356364222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094523483510224	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30352e3336305a222c226576656e74223a226576745f31613263633066396535306235356364222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094523483510231	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30352e3336305a222c226576656e74223a226576745f31613263633066396535306235356435222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094523483510232	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30352e3336305a222c226576656e74223a226576745f31613263633066396535306235356435222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094523483510233	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30352e3336305a222c226576656e74223a226576745f31613263633066396535306235356435222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094523483510234	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30352e3336305a222c226576656e74223a226576745f31613263633066396535306235356435222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094523483510237	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a32353a3035202b303030300d0a4d6573736167652d49443a203c646c765f3161326363306639653530623535646461346466383030634061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a573168615779672d667a413257683965316a6d6f674e554272504376737465686d483370566169377237394143686a4d746847485461356d773e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886094523483510240	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431323a32353a30352e3336305a222c226576656e74223a226576745f31613263633066396535306235356465222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
1886094523483510225	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886094523483510228	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
\.

COPY semel_store.erasures (tenant, recipient, through, stepped_at) FROM stdin;
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886094523483510221	acme	news	api	\N	a	\N	\N	1798719905360	news	sent=1	f	f	f	f	\N
1886094523483510229	acme	published	api	\N	a	\N	\N	1798719905360	published	sent=1	f	f	f	f	\N
1886094523483510235	acme	letter	api	\N	\N	\N	\N	1798719905360	letter	sent=1	f	f	f	f	\N
1886094523483510238	acme	status	api	\N	db	\N	k1	1798719905360	status	sent=1	f	f	t	f	\N
1886094523483510241	acme	status	api	\N	db	\N	k1	1798719905360	status	sent=1	f	f	t	f	\N
1886094523483510244	acme	like	api	\N	a	\N	\N	1798719905360	like	digested=1	f	f	f	f	\N
1886094523483510247	acme	like	api	\N	b	\N	\N	1798719905360	like	digested=1	f	f	f	f	\N
1886094523483510249	acme	plain	api	\N	a	\N	\N	1798719905360	plain		f	f	f	f	\N
1886094523483510350	acme	note	api	\N	for the team	\N	\N	1798719905360	note		f	f	f	t	\N
1886094523483510352	acme	level	api	\N	\N	\N	k1	1798719905360	level	sent=1	t	f	f	f	"down"
1886094523483510355	acme	level	api	\N	\N	\N	k1	1798719905360	level	throttled=1	t	f	f	f	"up"
1886094520794708430	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798719902796	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886094520794708433	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798719902796	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886094520842355122	default	plain	api	\N	p	\N	\N	1798719902841	plain	sent=1	t	f	f	f	\N
1886094520853731191	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798719902852	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886094520853731194	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798719902852	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886094520853731197	default	post	posts	11	11	\N	\N	1798719902852	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886094520931758266	default	note	api	\N	a	\N	\N	1798719902927	note	sent=1	t	f	f	f	\N
1886094520931758269	default	note	api	\N	a	\N	\N	1798719902927	note	deduped=1	f	f	f	f	\N
1886094520931758271	default	ping	api	\N	a	\N	\N	1798719902927	ping	sent=1	t	f	f	f	\N
1886094520931758274	default	ping	api	\N	a	\N	\N	1798719902927	ping	throttled=1	f	f	f	f	\N
1886094520931758276	default	flood	api	\N	a	\N	\N	1798719902927	flood	sent=1	t	f	f	f	\N
1886094520931758279	default	flood	api	\N	a	\N	\N	1798719902927	flood	digested=1	f	f	f	f	\N
1886094520974859573	default	plain	api	\N	dull	\N	\N	1798719902968	plain	filtered=1	f	f	f	f	\N
1886094520974859575	default	letter	api	\N	a	\N	\N	1798719902968	letter	no_address=1	f	f	f	f	\N
1886094521005779324	default	comment	api	\N	a	\N	\N	1798719902997	comment	digested=1	f	f	f	f	\N
1886094521005779327	default	comment	api	\N	b	\N	\N	1798719902997	comment	digested=1	f	f	f	f	\N
1886094521005779329	default	comment	api	\N	c	\N	\N	1798719902997	comment	digested=1	f	f	f	f	\N
1886094521005779331	default	comment	api	\N	d	\N	\N	1798719902997	comment	digested=1	f	f	f	f	\N
1886094521005779334	default	comment	api	\N	e	\N	\N	1798719902997	comment	digested=1	f	f	f	f	\N
1886094521030340250	default	comment	digest	\N	\N	\N	\N	1798719903021	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cc0f9515c297c","subject":"a","time":"2026-12-31T12:25:02.997Z","data":null},{"event":"evt_1a2cc0f9515c297f","subject":"b","time":"2026-12-31T12:25:02.997Z","data":null},{"event":"evt_1a2cc0f9515c2981","subject":"c","time":"2026-12-31T12:25:02.997Z","data":null}]}
1886094521473589619	default	post	shop	sale	\N	\N	\N	1798719903443	post	sent=1	t	f	f	f	{"id": "sale"}
1886094521534958706	default	letter	api	\N	a	\N	\N	1798719903502	letter	sent=1	f	f	f	f	\N
1886094521623226046	default	letter	api	\N	a	\N	\N	1798719903586	letter	sent=1	f	f	f	f	\N
1886094521666936653	default	alarm	api	\N	\N	\N	\N	1798719903628	alarm	sent=1	f	f	f	f	\N
1886094521700108536	default	alarm	api	\N	\N	\N	\N	1798719903659	alarm	sent=1	f	f	f	f	\N
1886094521739295571	default	doubt	api	\N	\N	\N	\N	1798719903697	doubt	sent=1	f	f	f	f	\N
1886094522384034511	default	brief	api	\N	\N	\N	\N	1798719904312	brief	sent=1	f	f	f	f	\N
1886094522516258859	default	trickle	api	\N	\N	\N	\N	1798719904438	trickle	sent=1	f	f	f	f	\N
1886094522556843789	default	regret	api	\N	\N	\N	\N	1798719904476	regret	sent=1	f	f	f	f	\N
1886094522621695178	default	trickle	api	\N	\N	\N	\N	1798719904538	trickle	sent=1	f	f	f	f	\N
1886094522914496270	default	nudge	api	\N	a	\N	\N	1798719904818	nudge	sent=1	f	f	f	f	\N
1886094522914496273	default	essay	api	\N	\N	\N	\N	1798719904818	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886094523063503940	default	alertmanager.alert	api	\N	db	\N	\N	1798719904960	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886094523063503943	default	gauge	api	\N	\N	\N	k1	1798719904960	gauge	sent=1	t	f	f	f	"down"
1886094523063503946	default	gauge	api	\N	\N	\N	k1	1798719904960	gauge	throttled=1	t	f	f	f	"up"
1886094523094102739	default	post	states	db	db	\N	\N	1798719904989	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886094518658711037	1886094518658711035	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711040	1886094518658711038	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711043	1886094518658711041	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711046	1886094518658711044	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711049	1886094518658711047	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711052	1886094518658711050	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711055	1886094518658711053	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711058	1886094518658711056	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711061	1886094518658711059	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711064	1886094518658711062	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711067	1886094518658711065	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711070	1886094518658711068	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711073	1886094518658711071	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711076	1886094518658711074	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711079	1886094518658711077	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711082	1886094518658711080	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711085	1886094518658711083	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711088	1886094518658711086	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711091	1886094518658711089	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711094	1886094518658711092	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711097	1886094518658711095	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711100	1886094518658711098	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711103	1886094518658711101	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711106	1886094518658711104	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711109	1886094518658711107	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711112	1886094518658711110	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711115	1886094518658711113	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711118	1886094518658711116	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711121	1886094518658711119	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711124	1886094518658711122	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711127	1886094518658711125	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711130	1886094518658711128	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711133	1886094518658711131	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711136	1886094518658711134	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711139	1886094518658711137	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711142	1886094518658711140	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711145	1886094518658711143	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711148	1886094518658711146	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711151	1886094518658711149	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711154	1886094518658711152	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711157	1886094518658711155	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711160	1886094518658711158	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711163	1886094518658711161	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711166	1886094518658711164	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711169	1886094518658711167	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711172	1886094518658711170	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711175	1886094518658711173	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711178	1886094518658711176	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711181	1886094518658711179	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711184	1886094518658711182	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711187	1886094518658711185	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711190	1886094518658711188	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711193	1886094518658711191	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711196	1886094518658711194	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711199	1886094518658711197	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711202	1886094518658711200	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711205	1886094518658711203	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711208	1886094518658711206	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711211	1886094518658711209	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711214	1886094518658711212	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711217	1886094518658711215	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711220	1886094518658711218	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711223	1886094518658711221	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518658711226	1886094518658711224	default	ivy	f	1798719900759	chatter: a	\N	\N
1886094518691322593	1886094518691322591	default	ada	f	1798719900790	plain: pruned	\N	\N
1886094520794708432	1886094520794708430	default	reader	f	1798719902796	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886094520794708435	1886094520794708433	default	ada	f	1798719902796	Zoë	https://acme.test	A note
1886094520842355124	1886094520842355122	default	ada	f	1798719902841	plain: p	\N	\N
1886094520853731193	1886094520853731191	default	reader	f	1798719902852	1	\N	
1886094520853731196	1886094520853731194	default	reader	f	1798719902852	2	\N	
1886094520853731199	1886094520853731197	default	reader	f	1798719902852	11	\N	
1886094520931758268	1886094520931758266	default	ada	f	1798719902927	a	https://acme.test	A note
1886094520931758273	1886094520931758271	default	ada	f	1798719902927	ping: a	\N	\N
1886094521030340252	1886094521030340250	default	ada	f	1798719903021	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886094520931758278	1886094520931758276	default	ada	t	1798719902927	flood: a	\N	\N
1886094521473589621	1886094521473589619	default	reader	f	1798719903443	post	\N	
1886094523063503942	1886094523063503940	default	ops	f	1798719904960	alertmanager.alert: db	\N	\N
1886094523063503945	1886094523063503943	default	fay	f	1798719904960	gauge	\N	\N
1886094523094102741	1886094523094102739	default	reader	f	1798719904989	db	\N	
1886094523483510354	1886094523483510352	acme	fay	f	1798719905360	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886094518658711035	chatter	1	1886094518658711036	\N
1886094518658711038	chatter	1	1886094518658711039	\N
1886094518658711041	chatter	1	1886094518658711042	\N
1886094518658711044	chatter	1	1886094518658711045	\N
1886094518658711047	chatter	1	1886094518658711048	\N
1886094518658711050	chatter	1	1886094518658711051	\N
1886094518658711053	chatter	1	1886094518658711054	\N
1886094518658711056	chatter	1	1886094518658711057	\N
1886094518658711059	chatter	1	1886094518658711060	\N
1886094518658711062	chatter	1	1886094518658711063	\N
1886094518658711065	chatter	1	1886094518658711066	\N
1886094518658711068	chatter	1	1886094518658711069	\N
1886094518658711071	chatter	1	1886094518658711072	\N
1886094518658711074	chatter	1	1886094518658711075	\N
1886094518658711077	chatter	1	1886094518658711078	\N
1886094518658711080	chatter	1	1886094518658711081	\N
1886094518658711083	chatter	1	1886094518658711084	\N
1886094518658711086	chatter	1	1886094518658711087	\N
1886094518658711089	chatter	1	1886094518658711090	\N
1886094518658711092	chatter	1	1886094518658711093	\N
1886094518658711095	chatter	1	1886094518658711096	\N
1886094518658711098	chatter	1	1886094518658711099	\N
1886094518658711101	chatter	1	1886094518658711102	\N
1886094518658711104	chatter	1	1886094518658711105	\N
1886094518658711107	chatter	1	1886094518658711108	\N
1886094518658711110	chatter	1	1886094518658711111	\N
1886094518658711113	chatter	1	1886094518658711114	\N
1886094518658711116	chatter	1	1886094518658711117	\N
1886094518658711119	chatter	1	1886094518658711120	\N
1886094518658711122	chatter	1	1886094518658711123	\N
1886094518658711125	chatter	1	1886094518658711126	\N
1886094518658711128	chatter	1	1886094518658711129	\N
1886094518658711131	chatter	1	1886094518658711132	\N
1886094518658711134	chatter	1	1886094518658711135	\N
1886094518658711137	chatter	1	1886094518658711138	\N
1886094518658711140	chatter	1	1886094518658711141	\N
1886094518658711143	chatter	1	1886094518658711144	\N
1886094518658711146	chatter	1	1886094518658711147	\N
1886094518658711149	chatter	1	1886094518658711150	\N
1886094518658711152	chatter	1	1886094518658711153	\N
1886094518658711155	chatter	1	1886094518658711156	\N
1886094518658711158	chatter	1	1886094518658711159	\N
1886094518658711161	chatter	1	1886094518658711162	\N
1886094518658711164	chatter	1	1886094518658711165	\N
1886094518658711167	chatter	1	1886094518658711168	\N
1886094518658711170	chatter	1	1886094518658711171	\N
1886094518658711173	chatter	1	1886094518658711174	\N
1886094518658711176	chatter	1	1886094518658711177	\N
1886094518658711179	chatter	1	1886094518658711180	\N
1886094518658711182	chatter	1	1886094518658711183	\N
1886094518658711185	chatter	1	1886094518658711186	\N
1886094518658711188	chatter	1	1886094518658711189	\N
1886094518658711191	chatter	1	1886094518658711192	\N
1886094518658711194	chatter	1	1886094518658711195	\N
1886094518658711197	chatter	1	1886094518658711198	\N
1886094518658711200	chatter	1	1886094518658711201	\N
1886094518658711203	chatter	1	1886094518658711204	\N
1886094518658711206	chatter	1	1886094518658711207	\N
1886094518658711209	chatter	1	1886094518658711210	\N
1886094518658711212	chatter	1	1886094518658711213	\N
1886094518658711215	chatter	1	1886094518658711216	\N
1886094518658711218	chatter	1	1886094518658711219	\N
1886094518658711221	chatter	1	1886094518658711222	\N
1886094518658711224	chatter	1	1886094518658711225	\N
1886094518691322591	plain	1	1886094518691322592	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through, unread, late) FROM stdin;
default	ivy	0	64	{}
default	ada	1886094518691322593	5	{}
default	fay	0	1	{}
default	ops	0	1	{}
default	reader	0	6	{}
acme	fay	0	1	{}
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	6339784758309192870	0	1798719900641	\N
389a8084-073a-0dbf-1d0a-ce6b379aec19	0	0	1798719900759	\N
a0693384-718c-e4d9-dd81-8dc2d58e9faa	6483611894771838726	0	4909119900759	\\xaeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968
d1dcc384-f6ee-9166-a06b-56d4649dd0d2	6483611894771838726	0	4909119900759	\\x80000220aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d968aeb1fcc0d96801
46cfac10-5d63-179f-900a-afaf3588ada3	7675140673059456552	0	1798719960790	\\x800002beebc2f698bee0ac34c0ebc2f698bee0ac34acdb83c1d96801000000
01dd3a10-6246-3804-2e04-65ea8d1c77cc	0	0	1798719901647	\N
0b4457a7-f654-c396-fe64-78a180092e5e	0	0	1798719901647	\N
0c8364db-0442-8882-d4cf-5ba3e3bb9aba	0	0	1798719901647	\N
111e3d25-dfc6-ee5e-e2fb-236082fe1403	0	0	1798719901647	\N
132fef17-7f9f-e7f5-7883-1edaa4182fb3	0	0	1798719901647	\N
171dda9d-3a0a-4534-49b7-408fd76f888b	0	0	1798719901647	\N
1978a965-a223-a441-8f74-df1d6521ed51	0	0	1798719901647	\N
21893a77-d8cb-63e1-fdd2-b0edbff3d1a5	0	0	1798719901647	\N
261e3448-ba91-a591-d91c-54f9b93026a4	0	0	1798719901647	\N
2a61335f-a213-a582-fa17-a271e7e599fb	0	0	1798719901647	\N
2be5cbda-6269-8a36-ee48-c747d68cc774	0	0	1798719901647	\N
2f8f0b72-bf44-0ef0-3807-5bf19c9fa267	0	0	1798719901647	\N
324d9545-d3b8-7e71-7071-2fc3fe95a90d	0	0	1798719901647	\N
3305cbc0-51d5-408f-c72c-b052041b5d59	0	0	1798719901647	\N
33bb14f1-1570-af09-d048-b07732c47a0c	0	0	1798719901647	\N
35353827-f66f-cee6-47d9-8502dc349e85	0	0	1798719901647	\N
3547fc74-565c-6844-1efe-95c441d61063	0	0	1798719901647	\N
376f4054-343f-5ad9-f6c6-99e29dbfb859	0	0	1798719901647	\N
38475157-c9ad-3a2e-57b5-874d34b50bfd	0	0	1798719901647	\N
39f709f6-8895-5d21-d31f-d3a84c2847d3	0	0	1798719901647	\N
488634ea-0451-024e-d8b6-83b8adc4ec0b	0	0	1798719901647	\N
4aeba9c4-2641-1ecc-19f7-03cab55af773	0	0	1798719901647	\N
563861a6-1dec-9e96-69af-7d27afb927b8	0	0	1798719901647	\N
5910fe96-7c7b-75ab-0493-9c96b14e444d	0	0	1798719901647	\N
5bebe449-b8db-ce80-48ac-94680d04af61	0	0	1798719901647	\N
65ee3ac8-a77a-1306-fc3c-d5dade482e0f	0	0	1798719901647	\N
6bd936fa-3614-440f-f1c1-24e4078ff380	0	0	1798719901647	\N
6ebfcc0f-fe32-6825-c327-37df9c539ea9	0	0	1798719901647	\N
7740bb60-b18a-802f-feb8-e7c3da03228a	0	0	1798719901647	\N
78a9f68a-aed8-0176-3986-b667bb2e3544	0	0	1798719901647	\N
817929da-1dd1-4f61-ff6c-9d0d0aed925a	2572202702094218551	0	1798719960000	\\x00000000000000000000000000000000000000000000000000000000
8593661b-ef62-b912-0557-6802590eff2a	0	0	1798719901647	\N
8b995a3b-e13b-af62-8059-a962dd76f960	0	0	1798719901647	\N
8d14fb92-8a19-b3a8-372a-0281acc9a982	0	0	1798719901647	\N
90522f42-d663-2a5b-bd79-2ef51fd1338c	0	0	1798719901647	\N
927d4d7a-1334-2a1b-6671-77b74585fb1f	0	0	1798719901647	\N
950a9071-2958-0651-ecba-312ef1cb43f3	0	0	1798719901647	\N
95f25ecc-24be-d0cd-ff8f-1ab05406b2b9	0	0	1798719901647	\N
a1f9c9f9-776f-cc97-cf33-5206c507eca3	0	0	1798719901647	\N
a340a536-8da0-9480-df4c-1763d99d3c7d	0	0	1798719901647	\N
a458ea9a-d184-3e6e-c7c9-8f540d3001c3	0	0	1798719901647	\N
a74a421d-1649-b0c7-8702-fa9f89d004e8	0	0	1798719901647	\N
aa4b2a25-2384-b337-0f34-bf99333be467	0	0	1798719901647	\N
b1dd078c-ef77-1c69-99bd-ecf5cef30ee8	0	0	1798719901647	\N
b8d09f37-e8ca-193a-6815-414d2227b12c	0	0	1798719901647	\N
ba1296ee-80f3-270d-bb54-126d86c0f4c6	0	0	1798719901647	\N
ba75f016-e521-08cc-82e4-465a63a2c303	0	0	1798719901647	\N
bc1ff3cf-6553-45d1-bf42-b9e2fbfe7353	0	0	1798719901647	\N
c210ede2-7096-1808-92b6-23427df07821	0	0	1798719901647	\N
c873aca8-3979-cc3e-f084-4646f62a145a	0	0	1798719901647	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798719901647	\N
d0128141-2964-3c36-9642-639eb45f41b8	0	0	1798719901647	\N
dccf52ae-8f17-e550-11cc-84717de770e9	0	0	1798719901647	\N
e272a28b-3b01-c825-8c6b-436faee90967	0	0	1798719901647	\N
e2b34f04-2579-fdb2-fa94-06eed7e0a527	0	0	1798719901647	\N
e2ffe9a2-7ccc-308e-f7d6-52474bbf0850	0	0	1798719901647	\N
eaaee277-3eac-1125-5c1b-d6789dd61c5c	0	0	1798719901647	\N
eba11604-33e5-edf0-b103-57be2ef24b88	0	0	1798719901647	\N
ed72234c-708c-7756-ed3d-d4a3a8f8224b	0	0	1798719901647	\N
efed23f5-3522-2fb8-534a-32192b7b13bb	0	0	1798719901647	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798719901647	\N
ffa7dd96-6468-c36e-ab19-1c3f1c83a065	0	0	1798719901647	\N
080c669d-862d-0e8c-9a51-1e873a45642f	8319526938325423399	925594667999078569	1798719902547	\N
8aeada11-5276-4cc8-a650-55c76779c85a	3950219899744550370	0	1798719902674	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798719902732	\N
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798719902796	\N
73196248-b1e2-497b-7614-19a82867444e	3314279300360433169	0	9223372036854775807	\\x800002a2e7bbcca8bee0ac34a4e7bbcca8bee0ac34feffffffffffffffff0101000000
8154f74f-0258-d687-2a40-f7e708c477f6	3314279300360433169	3950219899744550370	1798719902796	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	3314279300360433169	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
a4556b4f-299b-31bf-ac60-9884fc58e58e	3314279300360433169	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688a2e7bbcca8bee0ac340100010000000000
af417395-4563-e13c-e09e-427048fe074b	0	0	1798719902796	\N
cde7a332-8747-3f31-0e23-70a6493cda04	3314279300360433169	0	9223372036854775807	\\x000000000000000000000000000000009ce7bbcca8bee0ac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798719902796	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	3314279300360433169	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798719902796	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798719902817	\N
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798719902817	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798719902817	\N
76cbcc66-69bf-1190-73c7-b240b75002df	8295308571030581045	0	1799324704596	\\x8000020304676f6e650002020201a8edfcc0d968000468656c640001010101a8edfcc0d9680004686f6f6b0002000201a8edfcc0d968000000
7fdef603-60ee-e4e8-355e-b7c5e000b148	2183510193462761063	1254085574155419510	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
8ddb4572-063c-dce7-2179-462a7f886c95	2183510193462761063	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	2183510193462761063	2088065034691120179	1798719904989	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	2183510193462761063	1254085574155419510	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
e30f8f00-61ff-b863-7e8d-b4c9058e147c	3293364015397267746	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922e486f4f9a8bee0ac3401000000000000000101
1ab9e7ce-0b83-8218-0a7d-645defe5a546	591191553323636952	0	9223372036854775807	\\x00000000000000000000000000000000f4dde084a9bee0ac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	591191553323636952	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798719902852	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798719902852	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798719902852	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798719902852	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798719902852	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	591191553323636952	0	9223372036854775807	\\x00000000000000000000000000000000fadde084a9bee0ac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	591191553323636952	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798719902852	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	591191553323636952	0	9223372036854775807	\\x00000000000000000000000000000000eedde084a9bee0ac340100000000000000
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	4860052506159274841	0	4909119902927	\\x800002019ed3fcc0d96800
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	4860052506159274841	0	4909123502927	\\x0192c395cfa9bee0ac349ed3c8e5df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	4860052506159274841	0	4909119902927	\\x800002019ed3fcc0d96800
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	4860052506159274841	0	9223372036854775807	\\x800002f4c295cfa9bee0ac34f6c295cfa9bee0ac34feffffffffffffffff0101000000
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798719902968	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	2223951214903029041	0	4909119902997	\\x018aa6e195aabee0ac34aad4c8e5df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	8194229910388389264	0	9223372036854775807	\\x8eb1dcf283e6a20301ae941ab12c2fada7bc8d4bbddc3681160114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc0300008cd7c8e5df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	7743200189379622761	4585623604828077205	9223372036854775807	\\xe98bdaf283e6a2030157f4de3c7cf6157bcff28b1f902a73fc0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	2407605908089658076	3218868672980785393	1798723503211	\\xbf8cdbf283e6a203012c98175ed41b15b2fb29a0d2da9a442a0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	7853817835614899166	0	9223372036854775807	\\xd8e9dff283e6a20301d199b1e22b9f44ee309288e80bb4865c0114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100fcd7fcc0d968
b876fca4-57d1-d47e-adc9-1be0df307224	7853817835614899166	0	1798719903229	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	308792024554160038	6324238449148217431	1798719903282	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	308792024554160038	6324238449148217431	9223372036854775807	\\x99cee1f283e6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	2648891163382377017	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	2648891163382377017	0	9223372036854775807	\\x00
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	7388812789580865163	0	9223372036854775807	\\x01decaa74e0bd6c224
e234ce32-b2f5-ef1d-b029-ef027d878688	7388812789580865163	0	9223372036854775807	\\x0098d9c8e5df9d0200
7a43cfc4-b70e-9367-a255-d45f0983b574	4761386423347437401	0	9223372036854775807	\\x01e8fed2cc297dd85c
927de5a9-dc96-5053-5a7d-2710ab42b61d	2331194669385583591	4761386423347437401	9223372036854775807	\\x01
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	2612288227283566115	591191553323636952	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	2612288227283566115	5022087516175957127	1798719903401	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798719903401	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	2388439691418909267	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	2388439691418909267	8706213535479902468	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	2388439691418909267	4509308498178482106	1798719903430	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	8447805074562770480	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442e685f3d3adbee0ac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798719903443	\N
3889757d-fb94-2447-1c97-e2076c103708	2251490804225429829	0	1798719903468	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	2251490804225429829	0	1798719903468	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	8412063707517027147	0	1798719903478	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	8412063707517027147	0	1798719903478	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	4635726952051424187	0	1798719903492	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798719903502	\N
bfe98a22-e9e5-8996-a52e-637684c40157	5076326747598944346	0	1798719903569	\N
00c30d70-72a3-f0e0-1369-133be5099e25	2241876671014903617	0	1798719903579	\N
c961526e-b22f-5305-a853-2a56aceb5dac	4172520940141744839	0	1798719903609	\N
74a0bb6c-711f-ebe6-fb67-02ecb62f92f3	8149659547232031115	0	1798719904558	\N
a64dc594-0414-32c0-dc5f-794fcbc4c68a	4979595198784861048	0	9223372036854775807	\\xf0a3f6abafbee0ac34
028a7149-39c9-2cde-fcf2-3fef43d9f426	3783318111265864168	4979595198784861048	9223372036854775807	\\x800002f0a3f6abafbee0ac34f2a3f6abafbee0ac34feffffffffffffffff010001000104676f6e650101f4a3f6abafbee0ac348890efd802
4e1943c7-2350-b503-086b-56cc56a79f51	7588255354264159246	5763189135786286284	9223372036854775807	\\x800002a6eda5d1afbee0ac34a8eda5d1afbee0ac34e28884c1d968010100010468656c640101aaeda5d1afbee0ac34f6eeabc80f
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	6570268913033563382	5371747304326345014	9223372036854775807	\\x8000029eab95b8b4bee0ac34a0ab95b8b4bee0ac34b09284c1d9680001000104686f6f6b0101a2ab95b8b4bee0ac34fbaf89cd0c
89d7b04a-06ba-aad7-f811-b55ab585e78f	0	0	1798719904415	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	270248197716910910	0	4909119904454	\\x90c6a4cfa3fbb106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	7613301737656727508	184183852565051022	9223372036854775807	\\x8000029a9cfcdcb5bee0ac349c9cfcdcb5bee0ac34f89484c1d9680001000104686f6f6b01019e9cfcdcb5bee0ac34b3fcf9e80a
c14f60b5-ae37-2f7a-c16f-e7b416c1901f	0	0	1798719904521	\N
097b0086-b9e4-9a02-d78a-8df88ad19c5b	4933949178853306874	0	1798719904684	\N
1738f06c-a808-438a-d436-948454f234c7	4933949178853306874	7345997180222743473	1798719904684	\N
3edf3320-afff-0b5d-8106-0b9334925d88	4933949178853306874	0	1798719904684	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	4933949178853306874	0	1798719904684	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	59350874568519014	4222185459681672221	1798719904798	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798719904818	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	5325642278274135012	0	4909119904818	\\x80000201e4f0fcc0d96800
603fcdb6-5c57-0646-be11-f927f73da51e	731328589428948597	0	4909119904868	\\x80000201c8f1fcc0d96800
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	8556268680157953292	5325642278274135012	1798719964818	\\x800002a2fc86b2b8bee0ac34a4fc86b2b8bee0ac34a49a84c1d968010000010574657273650101a6fc86b2b8bee0ac34a7bf899108
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	1689549577982704462	5325642278274135012	9223372036854775807	\\x8000029cfc86b2b8bee0ac349efc86b2b8bee0ac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01a0fc86b2b8bee0ac34f1c5dbb80a
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798719904960	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	5927946242679979804	0	4909119904960	\\x8000020180f3fcc0d96800
50545a26-c983-6e50-1f5d-124b506f7768	5927946242679979804	0	9223372036854775807	\\x8000028eb194c0b9bee0ac3490b194c0b9bee0ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff948eb194c0b9bee0ac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	5927946242679979804	0	4940742304960	\\x98b194c0b9bee0ac3494b194c0b9bee0ac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	5927946242679979804	0	9223372036854775807	\\x80000288b194c0b9bee0ac348ab194c0b9bee0ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f288b194c0b9bee0ac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798719904960	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798719904960	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798719904989	\N
4d27be79-51db-02bd-d4ca-76b47606d472	2183510193462761063	0	9223372036854775807	\\x00000000000000000000000000000000a6cbabddb9bee0ac340100000000000000
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798719904989	\N
8a967094-5ed1-0806-ea29-9ee077a28557	189397883967735894	0	9223372036854775807	\\x01d6a530c2bd770f41
e5fdd44a-7be3-906d-5637-adebd678113f	189397883967735894	0	9223372036854775807	\\x01056f72646572
cdfeb174-72fa-ae88-7175-1e2ae41588d0	3108496685359362682	189397883967735894	1798719905067	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	2750905275820419343	0	9223372036854775807	\\x800002a0d9dad0bcbee0ac34a2d9dad0bcbee0ac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38ca0d9dad0bcbee0ac340000
24e1db28-092d-f866-2601-c65b46725b3d	2750905275820419343	0	1798719920360	\\x80000201a0f9fcc0d96800
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798719905360	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798719905360	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798719905360	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	2750905275820419343	0	9223372036854775807	\\x8000029ad7dad0bcbee0ac349cd7dad0bcbee0ac34e0a284c1d9680606000604686f6f6b01019ed7dad0bcbee0ac34c2f798c20104736c6f770101a0d7dad0bcbee0ac34e684a7fa0805736c61636b0101a2d7dad0bcbee0ac34b3dae2a60207646973636f72640101a4d7dad0bcbee0ac34b188f29604046e7466790101a6d7dad0bcbee0ac34cfe08ee30c0874656c656772616d0101a8d7dad0bcbee0ac348fc2ccd30f
6c6d8359-d42d-11e7-1b24-ae17a69b34e6	2750905275820419343	0	9223372036854775807	\\xc2d7dad0bcbee0ac34
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798719905360	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	2750905275820419343	0	9223372036854775807	\\x800002c2d7dad0bcbee0ac34c4d7dad0bcbee0ac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608c2d7dad0bcbee0ac34000104686f6f6b0101c6d7dad0bcbee0ac34e7d1924a
89946e99-5d35-28d0-208f-2e784c60cef9	2750905275820419343	0	9223372036854775807	\\xc6d7dad0bcbee0ac34e7d1924a
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	2750905275820419343	0	1830342320360	\\xaad9dad0bcbee0ac34a6d9dad0bcbee0ac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798719905360	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	2750905275820419343	0	1798719920360	\\x01ccd7dad0bcbee0ac34d0e3fec0d968
fdadd634-d1e2-6c7a-acd3-f50339b480df	2750905275820419343	0	9223372036854775807	\\x800002aad7dad0bcbee0ac34acd7dad0bcbee0ac34e0a284c1d9680404000404616d71700101aed7dad0bcbee0ac34e5d494930e056b61666b610101b0d7dad0bcbee0ac3497cce5f702046e6174730101b2d7dad0bcbee0ac34daace396030572656469730101b4d7dad0bcbee0ac349880c0fd06
0be94f82-1bc4-002d-f8af-822aea5b509a	0	0	1798719905617	\N
0f040616-ef91-f211-1848-f00ad110d393	0	0	1798719905617	\N
18fd3e39-b24b-79ef-c4c1-5a6491acbb73	0	0	1798719905617	\N
1af65470-cda2-bfa4-545b-d3f1fc3f46a5	0	0	1798719905617	\N
1ee66955-27c7-8605-4200-c5b7097351b6	0	0	1798719905617	\N
26fd86f2-66f0-ea60-1e73-ae1d5d7165f2	0	0	1798719905617	\N
300e5eca-2cf3-530d-e383-89252a97dd46	7948593523458874671	8295308571030581045	1798723500000	\\xa0013c590101020601015f018080800205036170699a0152000acc8dcbecc2b2069ef3e6b590ce5a9dfb9abfc2953ce8b6a1f7b1822acebd8acae22ec5f8fcd6b5c273bf93dba481ac2b85ddfdaedcae018cebf8d8cdf55693df8ed1e0b221046665656401000001e099cdc4c7b60205706f73747303000003f4cad8e7aa975bc8f5fadebca92399a5fef0d786720473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391105616c61726d02000200000000000002000012616c6572746d616e616765722e616c657274010001000000000000000000056272696566010001000000000000010000076368617474657240004000000000000040000007636f6d6d656e7405000000000005000005000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e03000200000000010002000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
30b56cb2-10f3-e0f6-63a3-46cc2941c06f	0	0	1798719905617	\N
349a71c3-74d7-8fe2-0308-57c7ff73488f	0	0	1798719905617	\N
34e7e64d-a9f2-7724-2489-82e90d355599	0	0	1798719905617	\N
3bea5dd0-3049-615d-2766-d5a634688f52	0	0	1798719905617	\N
3cd4f448-b3fc-4572-ee37-a95f99bc841b	0	0	1798719905617	\N
3dc32232-a98d-665c-fa89-15808c020b1a	0	0	1798719905617	\N
3ec932b2-8817-ece9-a29e-480997d79fa0	0	0	1798719905617	\N
425a10af-0d80-2fea-d4c2-27cf0a253503	0	0	1798719905617	\N
4392ebe8-ea25-2ad4-25b5-461c560b1318	0	0	1798719905617	\N
44f57fcb-b90a-7d14-fb72-356650369da3	0	0	1798719905617	\N
451395b4-0130-d54b-6097-75c291d60fbb	0	0	1798719905617	\N
47673046-f40f-308a-59a2-6a0c17f85cff	0	0	1798719905617	\N
48fb79ca-8f9b-e7e4-7028-71012f349dcf	0	0	1798719905617	\N
4ba3eb71-b4ec-3d05-dd69-b9f94e427379	7948593523458874671	0	1798719960000	\\x00000000000000000000000000000000000000000000000000000000
5935baf9-3acf-f522-4c91-fc29d2b7b2e9	0	0	1798719905617	\N
5e0fd937-0723-6d5a-e152-9fd15ac6a362	0	0	1798719905617	\N
6230636d-f74f-39b3-0e0a-5c8db824e082	0	0	1798719905617	\N
62831b46-42f0-54bd-ec6a-5b59a7000a53	0	0	1798719905617	\N
67283f31-282d-f461-baa6-ace45f81b095	0	0	1798719905617	\N
6809fc63-fc6e-85d2-802a-413d1f0f1ff6	0	0	1798719905617	\N
6bee4111-ee67-8eae-21ff-1621edbba36b	0	0	1798719905617	\N
7085b5c1-bd2b-3212-65a7-2a96b2d206d9	0	0	1798719905617	\N
736c34c5-c390-6da6-fa33-3d90fd3e2519	0	0	1798719905617	\N
78786f58-b6ac-f2fb-d1e4-67a511d8e02f	0	0	1798719905617	\N
7b9734dd-a6d0-0fe6-a6cc-48ac003d112e	0	0	1798719905617	\N
7d663dfc-c565-3254-1266-8e89056a6664	0	0	1798719905617	\N
8810815d-705f-f4a0-500a-530c7e3bcd7b	0	0	1798719905617	\N
8c0a116e-8444-13f0-81ca-c8056af44e9c	0	0	1798719905617	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798719905617	\N
8f74d7b1-f549-893b-7b68-5f891b121232	0	0	1798719905617	\N
9c13f2be-3008-a697-752c-83989d4f7946	7948593523458874671	0	1799324705617	\\x8000020904616d71700001000101a2fdfcc0d9680007646973636f72640001000101a2fdfcc0d9680005656d61696c0001000101a2fdfcc0d9680004686f6f6b0002000201a2fdfcc0d96800046e6174730001000101a2fdfcc0d96800046e7466790001000101a2fdfcc0d968000572656469730001000101a2fdfcc0d9680005736c61636b0001000101a2fdfcc0d968000874656c656772616d0001000101a2fdfcc0d968000000
9ff5d4bf-1625-cc58-ff48-088a0e881322	0	0	1798719905617	\N
a5b4544f-68b9-7ad9-f809-e40e2e9f547a	0	0	1798719905617	\N
a611a271-d432-2388-037b-242dd277ff60	0	0	1798719905617	\N
a86367d5-93ae-c2a9-6c1d-ee06524a7f5a	0	0	1798719905617	\N
b1d832f1-f24e-3c8a-5f16-041db19068df	0	0	1798719905617	\N
b3d6b683-3d70-c42e-9fa1-0f3a7e14fcdf	0	0	1798719905617	\N
b3dca1ea-fa79-b9a8-655c-e92091303c32	0	0	1798719905617	\N
b5fd8bd7-2c2f-bb48-5ce9-78030b9d3bb8	0	0	1798719905617	\N
be87409e-5094-e1c2-b6d4-bd9ac7df4984	0	0	1798719905617	\N
bf84a141-5c86-e525-5a15-6464caa7f9e8	0	0	1798719905617	\N
c20452cd-8ebd-66ed-568f-b5a799cf4858	0	0	1798719905617	\N
c4c76b0f-7ea6-cea3-03e1-70d669c884b4	7948593523458874671	0	1798723500000	\\x0b000600000102000005000001036170690b080003f7befaff9fb10dabf988e0c5ef21b7d2898efff32b08066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
c71561a9-7ca3-57bb-1623-8cb622d033fb	0	0	1798719905617	\N
cd59eeec-5a0a-c02e-a34e-5176cd5bcf96	0	0	1798719905617	\N
da52f47a-e31c-db43-9e22-e501a107de95	0	0	1798719905617	\N
e9766450-1651-0260-5385-e1051d02aca4	0	0	1798719905617	\N
ea3b7f25-ebad-1cf8-49fc-238fd6a2cc07	0	0	1798719905617	\N
ea54848a-330b-1da8-09e6-22365d1ac583	0	0	1798719905617	\N
eb64ec39-c75c-de75-60f3-d4a8ac2e2ef0	0	0	1798719905617	\N
f0e98d92-b5c4-7999-c795-f39d9690e9db	0	0	1798719905617	\N
f379eb7c-f0d1-c227-551e-6e2f9887c529	0	0	1798719905617	\N
f41e9ef2-325f-e272-6d7b-61114ec08136	0	0	1798719905617	\N
f479e821-0d4c-e01d-feaf-884d6f7fd0c9	0	0	1798719905617	\N
f60e079c-d29a-94ca-7beb-c199310e570d	0	0	1798719905617	\N
f61bb49d-168e-dfa1-3acb-c441090e1127	0	0	1798719905617	\N
ff093c49-1b87-6b3b-3f9e-2baaf83e03f4	0	0	1798719905617	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	4
\.

COPY semel_store.pruned_events (id, after) FROM stdin;
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886094518691322591	1798719900597
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"00:25","to":"01:25"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886094520931758281	1886094520931758280	{"event":"evt_1a2cc0f94cf2b0c7","subject":"a","time":"2026-12-31T12:25:02.927Z","data":null}
1886094521005779333	1886094521005779332	{"event":"evt_1a2cc0f9515c2983","subject":"d","time":"2026-12-31T12:25:02.997Z","data":null}
1886094521005779333	1886094521005779335	{"event":"evt_1a2cc0f9515c2986","subject":"e","time":"2026-12-31T12:25:02.997Z","data":null}
1886094523483510246	1886094523483510245	{"event":"evt_1a2cc0f9e50b55e4","subject":"a","time":"2026-12-31T12:25:05.360Z","data":null}
1886094523483510246	1886094523483510248	{"event":"evt_1a2cc0f9e50b55e7","subject":"b","time":"2026-12-31T12:25:05.360Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886094520931758281	default	ada	\N	4909119902927	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909119902927,"only":null}}	4860052506159274841	0	0	\N
1886094521005779333	default	ada	\N	4909119902997	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909119902997,"only":null}}	2223951214903029041	0	0	\N
1886094523063503948	default	fay	1886094523063503946	4909119904960	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798719904960,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	5927946242679979804	0	0	\N
1886094523483510246	acme	ada	\N	1798719920360	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798719920360,"only":null}}	2750905275820419343	0	0	\N
1886094523483510351	acme	\N	1886094523483510350	1798719920360	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798719905360,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	2750905275820419343	0	0	1798719905360
1886094523483510357	acme	fay	1886094523483510355	1798719935360	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798719905360,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	2750905275820419343	0	0	\N
\.

ALTER TABLE ONLY semel_store.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (loaded_at, id);

ALTER TABLE ONLY semel_store.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY semel_store.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY semel_store.entries
    ADD CONSTRAINT entries_guard_key UNIQUE (guard);

ALTER TABLE ONLY semel_store.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY semel_store.envelopes
    ADD CONSTRAINT envelopes_pkey PRIMARY KEY (delivery);

ALTER TABLE ONLY semel_store.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (tenant, recipient);

ALTER TABLE ONLY semel_store.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY semel_store.inbox_events
    ADD CONSTRAINT inbox_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY semel_store.inbox_marks
    ADD CONSTRAINT inbox_marks_pkey PRIMARY KEY (tenant, recipient);

ALTER TABLE ONLY semel_store.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY semel_store.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (key);

ALTER TABLE ONLY semel_store.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (tenant, topic, recipient);

ALTER TABLE ONLY semel_store.pruned_events
    ADD CONSTRAINT pruned_events_pkey PRIMARY KEY (id);

ALTER TABLE ONLY semel_store.recipients
    ADD CONSTRAINT recipients_pkey PRIMARY KEY (tenant, id);

ALTER TABLE ONLY semel_store.task_items
    ADD CONSTRAINT task_items_pkey PRIMARY KEY (task, decision);

ALTER TABLE ONLY semel_store.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);

CREATE INDEX decisions_by_event ON semel_store.decisions USING btree (event, id);

CREATE INDEX decisions_by_person ON semel_store.decisions USING btree (recipient, tenant, id) WHERE (recipient IS NOT NULL);

CREATE INDEX deliveries_by_event ON semel_store.deliveries USING btree (event, decision);

CREATE INDEX deliveries_by_state ON semel_store.deliveries USING btree (tenant, state, id);

CREATE INDEX deliveries_finished ON semel_store.deliveries USING btree (finished_at) WHERE (finished_at IS NOT NULL);

CREATE INDEX deliveries_open ON semel_store.deliveries USING btree (state, channel, due_at, id) WHERE (state = ANY (ARRAY['queued'::text, 'sending'::text, 'dead'::text, 'unknown'::text]));

CREATE INDEX entries_by_kind ON semel_store.entries USING btree (tenant, kind, id);

CREATE INDEX entries_by_person ON semel_store.entries USING btree (recipient, tenant) WHERE (recipient IS NOT NULL);

CREATE INDEX freed_events_by_id ON semel_store.freed_events USING btree (id);

CREATE INDEX inbox_by_person ON semel_store.inbox USING btree (recipient, tenant, id) INCLUDE (read);

CREATE INDEX inbox_events_by_age ON semel_store.inbox_events USING btree (last_decision);

CREATE INDEX keys_by_expiry ON semel_store.keys USING btree (expires_at);

CREATE INDEX members_by_person ON semel_store.members USING btree (recipient, tenant);

CREATE INDEX tasks_by_event ON semel_store.tasks USING btree (event) WHERE (event IS NOT NULL);

CREATE INDEX tasks_by_person ON semel_store.tasks USING btree (recipient, tenant) WHERE (recipient IS NOT NULL);

CREATE INDEX tasks_by_tenant ON semel_store.tasks USING btree (tenant, due_at, id);

CREATE INDEX tasks_by_time ON semel_store.tasks USING btree (due_at, id);

CREATE INDEX tasks_keeping_keys ON semel_store.tasks USING btree (keeps_keys_from) WHERE (keeps_keys_from IS NOT NULL);


