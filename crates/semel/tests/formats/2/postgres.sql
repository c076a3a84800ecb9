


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



CREATE TABLE semel_store.attempts (
    delivery bigint NOT NULL,
    number bigint NOT NULL,
    channel text NOT NULL,
    began_at bigint NOT NULL,
    duration_ms bigint,
    verdict text NOT NULL,
    error text,
    status bigint,
    response text
);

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
    cut bigint DEFAULT 0 NOT NULL,
    fallback_from text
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

CREATE FUNCTION semel_store.commit(known_format bigint, loaded_at bigint, commit_id bigint, too_old_at bigint, settled_through bigint, loaded_keys semel_store.keys[], loaded_deliveries semel_store.row_version[], saved_recipients semel_store.recipients[], read_items semel_store.inbox_selection[], new_events semel_store.events[], new_decisions semel_store.decisions[], new_items semel_store.inbox[], new_deliveries semel_store.deliveries[], changed_deliveries semel_store.deliveries[], saved_envelopes semel_store.envelopes[], deleted_envelopes semel_store.row_id[], loaded_tasks semel_store.row_version[], new_tasks semel_store.tasks[], changed_tasks semel_store.tasks[], new_task_items semel_store.task_items[], ended_tasks semel_store.row_id[], cleared_entries semel_store.key_name[], saved_entries semel_store.entries[], memberships semel_store.membership[], flushed semel_store.flushed[], progress semel_store.progress[], erased semel_store.person[], logged_attempts semel_store.attempts[]) RETURNS boolean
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
        PERFORM semel_store.mark_read(read_items, settled_through);
    END IF;
    INSERT INTO semel_store.events SELECT * FROM unnest(new_events);
    INSERT INTO semel_store.decisions SELECT * FROM unnest(new_decisions);
    INSERT INTO semel_store.inbox SELECT * FROM unnest(new_items);
    IF cardinality(new_deliveries) > 0 THEN
        INSERT INTO semel_store.deliveries SELECT * FROM unnest(new_deliveries);
    END IF;
    IF cardinality(changed_deliveries) > 0 THEN
        INSERT INTO semel_store.deliveries SELECT * FROM unnest(changed_deliveries) ON CONFLICT (id) DO UPDATE SET
            channel = excluded.channel, inline_address = excluded.inline_address, throttles = excluded.throttles,
            overrides_suppression = excluded.overrides_suppression, cut = excluded.cut,
            fallback_from = excluded.fallback_from,
            address = excluded.address, state = excluded.state, attempts = excluded.attempts,
            round_attempts = excluded.round_attempts, round_unanswered = excluded.round_unanswered,
            may_have_arrived = excluded.may_have_arrived, due_at = excluded.due_at,
            expires_at = excluded.expires_at, last_error = excluded.last_error, updated_at = excluded.updated_at,
            finished_at = excluded.finished_at, place = excluded.place, version = excluded.version, offered_until = 0;
    END IF;
    IF cardinality(logged_attempts) > 0 THEN
        PERFORM semel_store.write_attempts(logged_attempts, 50);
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
        PERFORM semel_store.erase(tenant, id, commit_id) FROM unnest(erased);
    END IF;

    -- Last, so that the waits above count.
    IF semel_store.now_ms() >= too_old_at THEN
        RAISE serialization_failure;
    END IF;
    RETURN true;
EXCEPTION WHEN serialization_failure OR unique_violation OR deadlock_detected OR lock_not_available THEN
    RETURN false;
END $$;

CREATE FUNCTION semel_store.delete_attempts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM semel_store.attempts WHERE delivery = ANY (ARRAY(SELECT id FROM deleted));
    RETURN NULL;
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

CREATE FUNCTION semel_store.due_tasks(ready_max bigint, node bigint, offer_ms bigint) RETURNS record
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
    work record;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true);
    WITH offered AS (
        UPDATE semel_store.tasks t SET offered_to = node, offered_until = now_ms + offer_ms
        WHERE id = ANY (ARRAY(
            SELECT id FROM semel_store.tasks
            WHERE due_at <= now_ms AND (offered_to = node OR offered_until <= now_ms)
            ORDER BY due_at, id LIMIT ready_max FOR UPDATE SKIP LOCKED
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

CREATE FUNCTION semel_store.erase(its_tenant text, person text, commit_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    their_deliveries bigint[];
    their_events bigint[];
    shown_events bigint[];
BEGIN
    -- Rows are locked in the order that other commits keep. A decision lasts as long as its deliveries do, so
    -- they need no index by person.
    their_deliveries := ARRAY(
        SELECT v.id FROM semel_store.decisions d,
        LATERAL (SELECT id FROM semel_store.deliveries WHERE event = d.event AND decision = d.id OFFSET 0) v
        WHERE (d.tenant, d.recipient) = (its_tenant, person)
    );
    PERFORM FROM semel_store.deliveries WHERE id = ANY (their_deliveries) ORDER BY id FOR UPDATE;
    DELETE FROM semel_store.deliveries WHERE id = ANY (their_deliveries);
    DELETE FROM semel_store.envelopes WHERE delivery = ANY (their_deliveries);
    PERFORM semel_store.end_tasks(ARRAY(
        SELECT id FROM semel_store.tasks WHERE (tenant, recipient) = (its_tenant, person) ORDER BY id FOR UPDATE
    ));

    -- Without these locks, two nodes that each erased one of an event's last two people would both leave its data.
    their_events := ARRAY(
        SELECT id FROM semel_store.events WHERE id = ANY (ARRAY(
            SELECT event FROM semel_store.decisions WHERE (tenant, recipient) = (its_tenant, person)
        )) ORDER BY id FOR UPDATE
    );
    DELETE FROM semel_store.decisions WHERE (tenant, recipient) = (its_tenant, person);
    UPDATE semel_store.events e SET (subject, dedup_key, data) = (NULL, NULL, NULL)
    WHERE id = ANY (their_events) AND NOT pending
        AND NOT EXISTS (SELECT FROM semel_store.decisions WHERE event = e.id OFFSET 0);
    INSERT INTO semel_store.freed_events SELECT unnest(their_events);

    DELETE FROM semel_store.inbox_marks WHERE (tenant, recipient) = (its_tenant, person);
    WITH items AS (DELETE FROM semel_store.inbox WHERE (tenant, recipient) = (its_tenant, person) RETURNING event)
    SELECT array_agg(event) INTO shown_events FROM items;
    UPDATE semel_store.inbox_events SET decisions = decisions - 1 WHERE id = ANY (shown_events);
    DELETE FROM semel_store.inbox_events WHERE id = ANY (shown_events) AND decisions < 1;

    WITH entries AS (DELETE FROM semel_store.entries WHERE (tenant, recipient) = (its_tenant, person) RETURNING guard)
    INSERT INTO semel_store.keys AS k SELECT guard, commit_id, 0, semel_store.now_ms() FROM entries ORDER BY guard
    ON CONFLICT (key) DO UPDATE SET (version, replaced, expires_at) = (commit_id, k.version, excluded.expires_at);
    DELETE FROM semel_store.members WHERE (tenant, recipient) = (its_tenant, person);
    DELETE FROM semel_store.recipients WHERE (tenant, id) = (its_tenant, person);
END $$;

CREATE FUNCTION semel_store.first_id_at(time_ms bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT greatest(time_ms, 0) << 20
$$;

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
            LATERAL (SELECT d FROM semel_store.deliveries d WHERE id = w.id OFFSET 0) f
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

CREATE FUNCTION semel_store.mark_read(selections semel_store.inbox_selection[], settled_through bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    s semel_store.inbox_selection;
BEGIN
    INSERT INTO semel_store.inbox_marks AS m
    SELECT DISTINCT tenant, recipient, settled_through FROM unnest(selections) WHERE item IS NULL ORDER BY 1, 2
    ON CONFLICT (tenant, recipient) DO UPDATE SET read_through = greatest(m.read_through, excluded.read_through);

    FOREACH s IN ARRAY selections LOOP
        UPDATE semel_store.inbox SET read = true
        WHERE (tenant, recipient) = (s.tenant, s.recipient) AND NOT read
            AND id BETWEEN coalesce(s.item, settled_through) AND coalesce(s.item, 9223372036854775807);
    END LOOP;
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

CREATE FUNCTION semel_store.prune(known_format bigint, history_ms bigint, inbox_ms bigint, settling_ms bigint, rows_max bigint) RETURNS boolean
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
    turn semel_store.pruning;
    of_keys bigint;
    of_inbox record;
    of_deliveries record;
    freed bigint[];
    swept bigint[];
BEGIN
    PERFORM semel_store.require_writable(known_format);
    -- A step that is lost in a crash is taken again.
    PERFORM set_config('synchronous_commit', 'off', true);
    SELECT * INTO turn FROM semel_store.pruning FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN false;
    END IF;

    of_keys := semel_store.prune_keys(semel_store.key_horizon(now_ms) - settling_ms, rows_max);
    of_inbox := semel_store.prune_inbox(semel_store.first_id_at(now_ms - inbox_ms), rows_max);
    of_deliveries := semel_store.prune_deliveries(now_ms - history_ms, rows_max);
    freed := semel_store.take_freed_events(rows_max);
    swept := semel_store.next_events(turn.events_through, history_from, rows_max);
    PERFORM semel_store.prune_events(
        swept || ARRAY(SELECT id FROM unnest(of_deliveries.freed_events || freed) id WHERE id <= turn.events_through),
        of_inbox.shows_from
    );

    IF swept IS NOT NULL THEN
        UPDATE semel_store.pruning SET events_through = swept[cardinality(swept)];
    -- With a very short history, a slow commit can land behind the sweep. So it starts over now and then.
    ELSIF turn.sweep_began_at < now_ms - settling_ms THEN
        UPDATE semel_store.pruning SET events_through = 0, sweep_began_at = now_ms;
    END IF;
    RETURN greatest(of_keys, of_inbox.most, of_deliveries.most, cardinality(freed)) >= rows_max OR EXISTS (
        SELECT FROM semel_store.events WHERE id > swept[cardinality(swept)] AND id < history_from
    );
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
    ), decisions AS (
        DELETE FROM semel_store.decisions WHERE event = ANY (ARRAY(SELECT id FROM events))
    )
    -- The decisions are still there to be counted, since all parts of a statement see the same instant.
    INSERT INTO semel_store.inbox_events SELECT e.id, e.type, d.count, d.last, e.data FROM events e,
    LATERAL (SELECT count(*), max(id) AS last FROM semel_store.decisions WHERE event = e.id) d
    WHERE e.in_inbox AND d.last >= inbox_shows_from
$$;

CREATE FUNCTION semel_store.prune_inbox(before bigint, rows_max bigint, OUT most bigint, OUT shows_from bigint) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- An item's decision is from the same commit, which gives out fewer ids than this.
    commit_ids_max CONSTANT bigint := 1 << 24;
    oldest bigint;
BEGIN
    DELETE FROM semel_store.inbox WHERE id = ANY (ARRAY(
        SELECT id FROM semel_store.inbox WHERE id < before ORDER BY id LIMIT rows_max FOR UPDATE SKIP LOCKED
    ));
    GET DIAGNOSTICS most = ROW_COUNT;
    oldest := least(before, (SELECT min(id) FROM semel_store.inbox));
    shows_from := oldest - commit_ids_max;

    WITH events AS (
        DELETE FROM semel_store.inbox_events WHERE id = ANY (ARRAY(
            SELECT id FROM semel_store.inbox_events WHERE last_decision < shows_from
            ORDER BY last_decision LIMIT rows_max FOR UPDATE SKIP LOCKED
        )) RETURNING 1
    ), marks AS (
        DELETE FROM semel_store.inbox_marks WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM semel_store.inbox_marks WHERE read_through < oldest
            ORDER BY read_through LIMIT rows_max FOR UPDATE SKIP LOCKED
        )) RETURNING 1
    )
    SELECT greatest(most, (SELECT count(*) FROM events), (SELECT count(*) FROM marks)) INTO most;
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
        WHERE l.version <> coalesce((SELECT version FROM semel_store.deliveries WHERE id = l.id FOR UPDATE), 0)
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

CREATE FUNCTION semel_store.write_attempts(logged semel_store.attempts[], kept_max bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    newest record;
BEGIN
    INSERT INTO semel_store.attempts SELECT * FROM unnest(logged) ON CONFLICT (delivery, number) DO UPDATE
    SET (began_at, duration_ms, verdict, error, status, response) =
        (excluded.began_at, excluded.duration_ms, excluded.verdict, excluded.error, excluded.status, excluded.response);
    FOR newest IN SELECT delivery, number FROM unnest(logged) WHERE number > kept_max LOOP
        DELETE FROM semel_store.attempts WHERE delivery = newest.delivery AND number <= newest.number - kept_max;
    END LOOP;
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
    read_through bigint NOT NULL
);

CREATE TABLE semel_store.members (
    tenant text NOT NULL COLLATE pg_catalog."C",
    topic text NOT NULL COLLATE pg_catalog."C",
    recipient text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE semel_store.meta (
    semel_format bigint NOT NULL,
    functions_revision bigint NOT NULL
);

CREATE TABLE semel_store.pruning (
    events_through bigint NOT NULL,
    sweep_began_at bigint NOT NULL
);

COPY semel_store.attempts (delivery, number, channel, began_at, duration_ms, verdict, error, status, response) FROM stdin;
1886094746216669632	1	email	1798720117798	39	delivered	\N	250	OK
1886094746324411384	1	email	1798720117887	16	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886094746407506159	1	gone	1798720117962	8	refused	HTTP 410 Gone	410	\N
1886094746457585985	1	gone	1798720118015	4	refused	HTTP 410 Gone	410	\N
1886094746488996670	1	held	1798720118042	502	unanswered	no answer within 500ms	\N	\N
1886094747087150689	1	hook	1798720118624	15	failed	HTTP 503 Service Unavailable	503	\N
1886094747247517881	1	paced	1798720118781	23	delivered	\N	200	\N
1886094747357857874	1	hook	1798720118884	26	failed	HTTP 503 Service Unavailable	503	\N
1886094747648296420	1	first	1798720119180	16	refused	HTTP 410 Gone	410	\N
1886094747648296420	2	spare	1798720119260	12	failed	HTTP 503 Service Unavailable	503	\N
1886094746324411384	2	email	1798720119681	24	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886094748435145202	1	terse	1798720120019	23	delivered	\N	200	\N
1886094748435145199	1	email	1798720120059	96	delivered	\N	250	OK
1886094749683992183	1	nats	1798720121114	5	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886094749683992181	1	amqp	1798720121152	28	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886094749683992184	1	redis	1798720121152	20	failed	cannot connect: Connection refused (os error 111)	\N	\N
1886094749683992190	1	hook	1798720121152	43	failed	HTTP 503 Service Unavailable	503	\N
1886094749683992173	1	hook	1798720121152	57	failed	HTTP 503 Service Unavailable	503	\N
1886094749683992175	1	slack	1798720121152	58	failed	HTTP 503 Service Unavailable	503	\N
1886094749683992176	1	discord	1798720121152	53	failed	HTTP 503 Service Unavailable	503	\N
1886094749683992177	1	ntfy	1798720121152	52	failed	HTTP 503 Service Unavailable	503	\N
1886094749683992178	1	telegram	1798720121152	33	failed	HTTP 503 Service Unavailable	503	\N
1886094749683992187	1	email	1798720121152	79	failed	the server did not take the recipient: 452 4.2.2 Mailbox full	452	4.2.2 Mailbox full
1886094749683992182	1	kafka	1798720121152	674	failed	cannot connect: the broker does not answer	\N	\N
\.

COPY semel_store.commits (loaded_at, id, has_landed) FROM stdin;
1798720113968	3240943044448069846	t
1798720116327	9140527264373131067	t
1798720116444	3867142803895947698	t
1798720116490	8394792805613442521	t
1798720116596	8974669167269740714	t
1798720116628	3853301608585523216	t
1798720116647	7840725310828949145	t
1798720116703	1714661579915252991	t
1798720116752	5292932764578696018	t
1798720116774	4410410811225989487	t
1798720116866	1872622561883475105	t
1798720116890	7415427880585297339	t
1798720116932	6441625856871542487	t
1798720116952	1429832702523513039	t
1798720117063	3573283575779572795	t
1798720117108	59803378919208662	t
1798720117137	491706060900128080	t
1798720117180	3506270965767331955	t
1798720117213	6941797445599724878	t
1798720117253	1355071084062313353	t
1798720117339	4871030188192300257	t
1798720117366	6871344746881641743	t
1798720117393	4193274222510065772	t
1798720117429	3560430306924592767	t
1798720117452	6321964348284839417	t
1798720117464	7274556870768254555	t
1798720117481	5358768869684689910	t
1798720117499	1647364556826391822	t
1798720117518	5840597113852907644	t
1798720117549	6708216219885396713	t
1798720117590	371098982006690799	t
1798720117634	5180809919143341262	t
1798720117664	202468044236321623	t
1798720117704	9139978536842262263	t
1798720117720	5546663643251847360	t
1798720117740	1463749522030480970	t
1798720117760	1506520148350896755	t
1798720117775	4225761006991325803	t
1798720117798	7911345452561311042	t
1798720117853	8044561314188702193	t
1798720117864	4530914448597610530	t
1798720117878	711613437657844326	t
1798720117887	5814630274978717176	t
1798720117941	2895561718761792981	t
1798720117957	1669601644609230995	t
1798720117962	9042694985493497233	t
1798720117984	3042067345293861660	t
1798720118005	7859963807416897816	t
1798720118015	7686246336532094454	t
1798720118029	5102404787950985003	t
1798720118035	5055822355673745888	t
1798720118042	1142359300532607647	t
1798720118395	5242035664131877171	t
1798720118554	1426266332312919792	t
1798720118605	8729469900288702638	t
1798720118624	4420647631416181265	t
1798720118664	2108713880270092759	t
1798720118720	3580131322348533796	t
1798720118758	5472463306915501700	t
1798720118781	844483163034822081	t
1798720118829	4961671855965723614	t
1798720118863	7477205609821923301	t
1798720118884	6327886128438781570	t
1798720118951	4596622887018895931	t
1798720119028	6711028907716921059	t
1798720119109	5162809738834836357	t
1798720119140	4659887517081817016	t
1798720119180	6112184906293689620	t
1798720119228	7997951601039995679	t
1798720119260	2885415382488044459	t
1798720119298	3901684084220443570	t
1798720119332	7739170451628079179	t
1798720119420	6179214071708566928	t
1798720119462	8816163826900229201	t
1798720119558	5693035570041895492	t
1798720119633	3614305469542544460	t
1798720119681	7075627031797054379	t
1798720119743	7185082852930046046	t
1798720119801	839527045118443927	t
1798720119862	1370247263798719756	t
1798720119891	7053885541612940581	t
1798720120019	8087796414326939466	t
1798720120059	4702150083247945991	t
1798720120094	5006973671091043033	t
1798720120194	5134676667186063765	t
1798720120259	326800543918970817	t
1798720120283	7958750526715690601	t
1798720120308	18577398214167809	t
1798720120433	1831753972636506195	t
1798720120450	8238845824570854542	t
1798720120483	43009254882599553	t
1798720121052	5152465063435935440	t
1798720121082	4450208068831476070	t
1798720121114	803397936464373042	t
1798720121152	804545142363110804	t
1798720121169	4534524659681313637	t
1798720121225	4848262958929192908	t
1798720121249	3181282355701958594	t
1798720121272	9216762508948347430	t
1798720121491	7099631807983446770	t
1798720121864	7870119310702293520	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886094745033361401	1886094745033361400	default	reader	sent		\N	\N	1798720116647	\\x01010105696e626f78
1886094745092615228	1886094745092615227	default	ada	sent		\N	\N	1798720116703	\\x01010105696e626f78
1886094745092615230	1886094745092615227	default	dee	suppressed_by_prefs		\N	\N	1798720116703	\\x020203046e6f74650105696e626f78
1886094745143391827	1886094745143391826	default	ada	sent		\N	\N	1798720116752	\\x01010105696e626f78
1886094745167038930	1886094745167038929	default	reader	sent		\N	\N	1798720116774	\\x01010105696e626f78
1886094745167038933	1886094745167038932	default	reader	sent		\N	\N	1798720116774	\\x01010105696e626f78
1886094745167038936	1886094745167038935	default	reader	sent		\N	\N	1798720116774	\\x01010105696e626f78
1886094745263438285	1886094745263438284	default	ada	sent		\N	\N	1798720116866	\\x01010105696e626f78
1886094745263438288	1886094745263438287	default	ada	deduped		1886094745263438284	\N	1798720116866	\\x010998e7c382b1cbe0ac34feffffffffffffffff01
1886094745263438290	1886094745263438289	default	ada	sent		\N	\N	1798720116866	\\x01010105696e626f78
1886094745263438293	1886094745263438292	default	ada	throttled		\N	\N	1798720116866	\\x010c000180e093cb0b0084e2e2e5df9d02
1886094745263438295	1886094745263438294	default	ada	sent		\N	\N	1798720116866	\\x01010105696e626f78
1886094745263438298	1886094745263438297	default	ada	digested		\N	\N	1798720116866	\\x020c000180e093cb0b0084e2e2e5df9d020e0184e2e2e5df9d02
1886094745288492137	1886094745288492136	default	ada	filtered		\N	\N	1798720116890	\\x0112117375626a65637420213d202764756c6c27
1886094745288492139	1886094745288492138	default	nobody	no_address		\N	\N	1798720116890	\\x0202040105656d61696c
1886094745332643528	1886094745332643527	default	ada	digested		\N	\N	1798720116932	\\x010e0188e3e2e5df9d02
1886094745332643531	1886094745332643530	default	ada	digested		\N	\N	1798720116932	\\x010e0288e3e2e5df9d02
1886094745353204316	1886094745353204315	default	ada	sent		\N	\N	1798720116952	\\x020f03010105696e626f78
1886094745332643521	1886094745332643520	default	ada	digested		\N	1886094745353204315	1798720116932	\\x010e0188e3e2e5df9d02
1886094745332643524	1886094745332643523	default	ada	digested		\N	1886094745353204315	1798720116932	\\x010e0288e3e2e5df9d02
1886094745332643526	1886094745332643525	default	ada	digested		\N	1886094745353204315	1798720116932	\\x010e0388e396c1d968
1886094746142517058	1886094746142517057	default	reader	sent		\N	\N	1798720117704	\\x01010105696e626f78
1886094746216669631	1886094746216669630	default	ada	sent		\N	\N	1798720117775	\\x01010105656d61696c
1886094746324411383	1886094746324411382	default	cy	sent		\N	\N	1798720117878	\\x01010105656d61696c
1886094746407506158	1886094746407506157	default	\N	sent		\N	\N	1798720117957	\\x01010104676f6e65
1886094746457585984	1886094746457585983	default	\N	sent		\N	\N	1798720118005	\\x01010104676f6e65
1886094746488996669	1886094746488996668	default	\N	sent		\N	\N	1798720118035	\\x0101010468656c64
1886094747087150688	1886094747087150687	default	\N	sent		\N	\N	1798720118605	\\x01010104686f6f6b
1886094747247517880	1886094747247517879	default	\N	sent		\N	\N	1798720118758	\\x010101057061636564
1886094747357857873	1886094747357857872	default	\N	sent		\N	\N	1798720118863	\\x01010104686f6f6b
1886094747615073823	1886094747615073822	default	\N	sent		\N	\N	1798720119109	\\x010101057061636564
1886094747648296419	1886094747648296418	default	\N	sent		\N	\N	1798720119140	\\x010101056669727374
1886094748435145198	1886094748435145197	default	hal	sent		\N	\N	1798720119891	\\x01010105656d61696c
1886094748435145201	1886094748435145200	default	\N	sent		\N	\N	1798720119891	\\x010101057465727365
1886094748821125655	1886094748821125654	default	ops	sent		\N	\N	1798720120259	\\x01010105696e626f78
1886094748821125658	1886094748821125657	default	fay	sent		\N	\N	1798720120259	\\x01010105696e626f78
1886094748821125661	1886094748821125660	default	fay	throttled		\N	\N	1798720120259	\\x020c000180e093cb0b008697e3e5df9d020d
1886094748873088681	1886094748873088680	default	reader	sent		\N	\N	1798720120308	\\x01010105696e626f78
1886094749683992172	1886094749683992171	acme	\N	sent		\N	\N	1798720121082	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886094749683992180	1886094749683992179	acme	\N	sent		\N	\N	1798720121082	\\x01010404616d7170056b61666b61046e617473057265646973
1886094749683992186	1886094749683992185	acme	bob@acme.test	sent		\N	\N	1798720121082	\\x01010105656d61696c
1886094749683992189	1886094749683992188	acme	\N	sent		\N	\N	1798720121082	\\x01010104686f6f6b
1886094749683992192	1886094749683992191	acme	\N	sent		\N	\N	1798720121082	\\x01010104686f6f6b
1886094749683992195	1886094749683992194	acme	ada	digested		\N	\N	1798720121082	\\x010e01a48e99c1d968
1886094749683992198	1886094749683992197	acme	ada	digested		\N	\N	1798720121082	\\x010e02a48e99c1d968
1886094749683992200	1886094749683992199	acme	topic:0	no_address		\N	\N	1798720121082	\\x0111
1886094749683992201	1886094749683992199	acme	topic:1	no_address		\N	\N	1798720121082	\\x0111
1886094749683992202	1886094749683992199	acme	topic:10	no_address		\N	\N	1798720121082	\\x0111
1886094749683992203	1886094749683992199	acme	topic:11	no_address		\N	\N	1798720121082	\\x0111
1886094749683992204	1886094749683992199	acme	topic:12	no_address		\N	\N	1798720121082	\\x0111
1886094749683992205	1886094749683992199	acme	topic:13	no_address		\N	\N	1798720121082	\\x0111
1886094749683992206	1886094749683992199	acme	topic:14	no_address		\N	\N	1798720121082	\\x0111
1886094749683992207	1886094749683992199	acme	topic:15	no_address		\N	\N	1798720121082	\\x0111
1886094749683992208	1886094749683992199	acme	topic:16	no_address		\N	\N	1798720121082	\\x0111
1886094749683992209	1886094749683992199	acme	topic:17	no_address		\N	\N	1798720121082	\\x0111
1886094749683992210	1886094749683992199	acme	topic:18	no_address		\N	\N	1798720121082	\\x0111
1886094749683992211	1886094749683992199	acme	topic:19	no_address		\N	\N	1798720121082	\\x0111
1886094749683992212	1886094749683992199	acme	topic:2	no_address		\N	\N	1798720121082	\\x0111
1886094749683992213	1886094749683992199	acme	topic:20	no_address		\N	\N	1798720121082	\\x0111
1886094749683992214	1886094749683992199	acme	topic:21	no_address		\N	\N	1798720121082	\\x0111
1886094749683992215	1886094749683992199	acme	topic:22	no_address		\N	\N	1798720121082	\\x0111
1886094749683992216	1886094749683992199	acme	topic:23	no_address		\N	\N	1798720121082	\\x0111
1886094749683992217	1886094749683992199	acme	topic:24	no_address		\N	\N	1798720121082	\\x0111
1886094749683992218	1886094749683992199	acme	topic:25	no_address		\N	\N	1798720121082	\\x0111
1886094749683992219	1886094749683992199	acme	topic:26	no_address		\N	\N	1798720121082	\\x0111
1886094749683992220	1886094749683992199	acme	topic:27	no_address		\N	\N	1798720121082	\\x0111
1886094749683992221	1886094749683992199	acme	topic:28	no_address		\N	\N	1798720121082	\\x0111
1886094749683992222	1886094749683992199	acme	topic:29	no_address		\N	\N	1798720121082	\\x0111
1886094749683992223	1886094749683992199	acme	topic:3	no_address		\N	\N	1798720121082	\\x0111
1886094749683992224	1886094749683992199	acme	topic:30	no_address		\N	\N	1798720121082	\\x0111
1886094749683992225	1886094749683992199	acme	topic:31	no_address		\N	\N	1798720121082	\\x0111
1886094749683992226	1886094749683992199	acme	topic:32	no_address		\N	\N	1798720121082	\\x0111
1886094749683992227	1886094749683992199	acme	topic:33	no_address		\N	\N	1798720121082	\\x0111
1886094749683992228	1886094749683992199	acme	topic:34	no_address		\N	\N	1798720121082	\\x0111
1886094749683992229	1886094749683992199	acme	topic:35	no_address		\N	\N	1798720121082	\\x0111
1886094749683992230	1886094749683992199	acme	topic:36	no_address		\N	\N	1798720121082	\\x0111
1886094749683992231	1886094749683992199	acme	topic:37	no_address		\N	\N	1798720121082	\\x0111
1886094749683992232	1886094749683992199	acme	topic:38	no_address		\N	\N	1798720121082	\\x0111
1886094749683992233	1886094749683992199	acme	topic:39	no_address		\N	\N	1798720121082	\\x0111
1886094749683992234	1886094749683992199	acme	topic:4	no_address		\N	\N	1798720121082	\\x0111
1886094749683992235	1886094749683992199	acme	topic:40	no_address		\N	\N	1798720121082	\\x0111
1886094749683992236	1886094749683992199	acme	topic:41	no_address		\N	\N	1798720121082	\\x0111
1886094749683992237	1886094749683992199	acme	topic:42	no_address		\N	\N	1798720121082	\\x0111
1886094749683992238	1886094749683992199	acme	topic:43	no_address		\N	\N	1798720121082	\\x0111
1886094749683992239	1886094749683992199	acme	topic:44	no_address		\N	\N	1798720121082	\\x0111
1886094749683992240	1886094749683992199	acme	topic:45	no_address		\N	\N	1798720121082	\\x0111
1886094749683992241	1886094749683992199	acme	topic:46	no_address		\N	\N	1798720121082	\\x0111
1886094749683992242	1886094749683992199	acme	topic:47	no_address		\N	\N	1798720121082	\\x0111
1886094749683992243	1886094749683992199	acme	topic:48	no_address		\N	\N	1798720121082	\\x0111
1886094749683992244	1886094749683992199	acme	topic:49	no_address		\N	\N	1798720121082	\\x0111
1886094749683992245	1886094749683992199	acme	topic:5	no_address		\N	\N	1798720121082	\\x0111
1886094749683992246	1886094749683992199	acme	topic:50	no_address		\N	\N	1798720121082	\\x0111
1886094749683992247	1886094749683992199	acme	topic:51	no_address		\N	\N	1798720121082	\\x0111
1886094749683992248	1886094749683992199	acme	topic:52	no_address		\N	\N	1798720121082	\\x0111
1886094749683992249	1886094749683992199	acme	topic:53	no_address		\N	\N	1798720121082	\\x0111
1886094749683992250	1886094749683992199	acme	topic:54	no_address		\N	\N	1798720121082	\\x0111
1886094749683992251	1886094749683992199	acme	topic:55	no_address		\N	\N	1798720121082	\\x0111
1886094749683992252	1886094749683992199	acme	topic:56	no_address		\N	\N	1798720121082	\\x0111
1886094749683992253	1886094749683992199	acme	topic:57	no_address		\N	\N	1798720121082	\\x0111
1886094749683992254	1886094749683992199	acme	topic:58	no_address		\N	\N	1798720121082	\\x0111
1886094749683992255	1886094749683992199	acme	topic:59	no_address		\N	\N	1798720121082	\\x0111
1886094749683992256	1886094749683992199	acme	topic:6	no_address		\N	\N	1798720121082	\\x0111
1886094749683992257	1886094749683992199	acme	topic:60	no_address		\N	\N	1798720121082	\\x0111
1886094749683992258	1886094749683992199	acme	topic:61	no_address		\N	\N	1798720121082	\\x0111
1886094749683992259	1886094749683992199	acme	topic:62	no_address		\N	\N	1798720121082	\\x0111
1886094749683992260	1886094749683992199	acme	topic:63	no_address		\N	\N	1798720121082	\\x0111
1886094749683992261	1886094749683992199	acme	topic:64	no_address		\N	\N	1798720121082	\\x0111
1886094749683992262	1886094749683992199	acme	topic:65	no_address		\N	\N	1798720121082	\\x0111
1886094749683992263	1886094749683992199	acme	topic:66	no_address		\N	\N	1798720121082	\\x0111
1886094749683992264	1886094749683992199	acme	topic:67	no_address		\N	\N	1798720121082	\\x0111
1886094749683992265	1886094749683992199	acme	topic:68	no_address		\N	\N	1798720121082	\\x0111
1886094749683992266	1886094749683992199	acme	topic:69	no_address		\N	\N	1798720121082	\\x0111
1886094749683992267	1886094749683992199	acme	topic:7	no_address		\N	\N	1798720121082	\\x0111
1886094749683992268	1886094749683992199	acme	topic:70	no_address		\N	\N	1798720121082	\\x0111
1886094749683992269	1886094749683992199	acme	topic:71	no_address		\N	\N	1798720121082	\\x0111
1886094749683992270	1886094749683992199	acme	topic:72	no_address		\N	\N	1798720121082	\\x0111
1886094749683992271	1886094749683992199	acme	topic:73	no_address		\N	\N	1798720121082	\\x0111
1886094749683992272	1886094749683992199	acme	topic:74	no_address		\N	\N	1798720121082	\\x0111
1886094749683992273	1886094749683992199	acme	topic:75	no_address		\N	\N	1798720121082	\\x0111
1886094749683992274	1886094749683992199	acme	topic:76	no_address		\N	\N	1798720121082	\\x0111
1886094749683992275	1886094749683992199	acme	topic:77	no_address		\N	\N	1798720121082	\\x0111
1886094749683992276	1886094749683992199	acme	topic:78	no_address		\N	\N	1798720121082	\\x0111
1886094749683992277	1886094749683992199	acme	topic:79	no_address		\N	\N	1798720121082	\\x0111
1886094749683992278	1886094749683992199	acme	topic:8	no_address		\N	\N	1798720121082	\\x0111
1886094749683992279	1886094749683992199	acme	topic:80	no_address		\N	\N	1798720121082	\\x0111
1886094749683992280	1886094749683992199	acme	topic:81	no_address		\N	\N	1798720121082	\\x0111
1886094749683992281	1886094749683992199	acme	topic:82	no_address		\N	\N	1798720121082	\\x0111
1886094749683992282	1886094749683992199	acme	topic:83	no_address		\N	\N	1798720121082	\\x0111
1886094749683992283	1886094749683992199	acme	topic:84	no_address		\N	\N	1798720121082	\\x0111
1886094749683992284	1886094749683992199	acme	topic:85	no_address		\N	\N	1798720121082	\\x0111
1886094749683992285	1886094749683992199	acme	topic:86	no_address		\N	\N	1798720121082	\\x0111
1886094749683992286	1886094749683992199	acme	topic:87	no_address		\N	\N	1798720121082	\\x0111
1886094749683992287	1886094749683992199	acme	topic:88	no_address		\N	\N	1798720121082	\\x0111
1886094749683992288	1886094749683992199	acme	topic:89	no_address		\N	\N	1798720121082	\\x0111
1886094749683992289	1886094749683992199	acme	topic:9	no_address		\N	\N	1798720121082	\\x0111
1886094749683992290	1886094749683992199	acme	topic:90	no_address		\N	\N	1798720121082	\\x0111
1886094749683992291	1886094749683992199	acme	topic:91	no_address		\N	\N	1798720121082	\\x0111
1886094749683992292	1886094749683992199	acme	topic:92	no_address		\N	\N	1798720121082	\\x0111
1886094749683992293	1886094749683992199	acme	topic:93	no_address		\N	\N	1798720121082	\\x0111
1886094749683992294	1886094749683992199	acme	topic:94	no_address		\N	\N	1798720121082	\\x0111
1886094749683992295	1886094749683992199	acme	topic:95	no_address		\N	\N	1798720121082	\\x0111
1886094749683992296	1886094749683992199	acme	topic:96	no_address		\N	\N	1798720121082	\\x0111
1886094749683992297	1886094749683992199	acme	topic:97	no_address		\N	\N	1798720121082	\\x0111
1886094749683992298	1886094749683992199	acme	topic:98	no_address		\N	\N	1798720121082	\\x0111
1886094749683992299	1886094749683992199	acme	topic:99	no_address		\N	\N	1798720121082	\\x0111
1886094749683992303	1886094749683992302	acme	fay	sent		\N	\N	1798720121082	\\x01010105696e626f78
1886094749683992306	1886094749683992305	acme	fay	throttled		\N	\N	1798720121082	\\x020c00010f00a48e99c1d9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut, fallback_from) FROM stdin;
1886094746216669632	1762362121	default	1886094746216669630	1886094746216669631	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798720117775	1798720117853	1798720117853	8044561314188702193	933144922216546025	0	letter	letter	t	\N	f	0	\N
1886094747357857874	2362544365	default	1886094747357857872	1886094747357857873	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798720118863	1798720119028	1798720119028	6711028907716921059	933144922216546025	0	regret	\N	f	\N	f	0	\N
1886094746407506159	4042850197	default	1886094746407506157	1886094746407506158	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798720117957	1798720117984	1798720117984	3042067345293861660	933144922216546025	0	alarm	\N	f	\N	f	0	\N
1886094749683992183	1131709171	acme	1886094749683992179	1886094749683992180	nats	\N	\N	queued	1	1	0	f	1798720135329	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798720121082	1798720121169	\N	4534524659681313637	933144922216546025	0	published	\N	f	\N	f	0	\N
1886094746457585985	3836411816	default	1886094746457585983	1886094746457585984	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798720118005	1798720118029	1798720118029	5102404787950985003	933144922216546025	0	alarm	\N	f	\N	f	0	\N
1886094746488996670	3525647086	default	1886094746488996668	1886094746488996669	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798720118035	1798720118554	\N	1426266332312919792	933144922216546025	0	doubt	\N	f	\N	f	0	\N
1886094748435145199	3912325300	default	1886094748435145197	1886094748435145198	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\N	f	f	\N	1798720119891	1798720120194	1798720120194	5134676667186063765	933144922216546025	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0	\N
1886094747087150689	192859783	default	1886094747087150687	1886094747087150688	hook	\N	\N	expired	1	1	0	f	\N	1798720118705	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798720118605	1798720118720	1798720118720	3580131322348533796	933144922216546025	0	brief	\N	f	\N	f	0	\N
1886094747247517881	1087671090	default	1886094747247517879	1886094747247517880	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798720118758	1798720118829	1798720118829	4961671855965723614	933144922216546025	0	trickle	\N	f	\N	f	0	\N
1886094747648296420	65250762	default	1886094747648296418	1886094747648296419	spare	\N	\N	queued	2	1	0	f	4915340919298	\N	8084754c-7735-3612-94ca-e9fed6c1d735	60000	\N	t	f	HTTP 503 Service Unavailable	1798720119140	1798720119298	\N	3901684084220443570	933144922216546025	0	detour	\N	f	\N	f	0	first
1886094749683992181	2097571490	acme	1886094749683992179	1886094749683992180	amqp	\N	\N	queued	1	1	0	f	1798720139015	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798720121082	1798720121225	\N	4848262958929192908	933144922216546025	0	published	\N	f	\N	f	0	\N
1886094746324411384	3276606470	default	1886094746324411382	1886094746324411383	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\N	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798720117878	1798720119743	1798720119743	7185082852930046046	933144922216546025	0	letter	letter	t	\N	t	0	\N
1886094748435145202	2828845422	default	1886094748435145200	1886094748435145201	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798720119891	1798720120094	1798720120094	5006973671091043033	933144922216546025	0	essay	\N	t	\N	f	3033	\N
1886094749683992193	1923867395	acme	1886094749683992191	1886094749683992192	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901fc99a6fad1cbe0ac34a4efa6dc0e00	t	f	\N	1798720121082	1798720121082	\N	4450208068831476070	0	0	status	\N	f	\N	f	0	\N
1886094749683992184	2991690045	acme	1886094749683992179	1886094749683992180	redis	\N	\N	queued	1	1	0	f	1798720137905	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798720121082	1798720121225	\N	4848262958929192908	933144922216546025	0	published	\N	f	\N	f	0	\N
1886094749683992173	3225690840	acme	1886094749683992171	1886094749683992172	hook	\N	\N	queued	1	1	0	f	1798720133984	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720121082	1798720121249	\N	3181282355701958594	933144922216546025	0	news	\N	t	\N	f	0	\N
1886094749683992175	3766726659	acme	1886094749683992171	1886094749683992172	slack	\N	\N	queued	1	1	0	f	1798720134914	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720121082	1798720121249	\N	3181282355701958594	933144922216546025	0	news	\N	t	\N	f	0	\N
1886094749683992176	2489062026	acme	1886094749683992171	1886094749683992172	discord	\N	\N	queued	1	1	0	f	1798720138154	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720121082	1798720121249	\N	3181282355701958594	933144922216546025	0	news	\N	t	\N	f	0	\N
1886094749683992177	2478760691	acme	1886094749683992171	1886094749683992172	ntfy	\N	\N	queued	1	1	0	f	1798720139129	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720121082	1798720121249	\N	3181282355701958594	933144922216546025	0	news	\N	t	\N	f	0	\N
1886094749683992178	176987223	acme	1886094749683992171	1886094749683992172	telegram	\N	\N	queued	1	1	0	f	1798720136999	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720121082	1798720121249	\N	3181282355701958594	933144922216546025	0	news	\N	t	\N	f	0	\N
1886094747615073824	349726650	default	1886094747615073822	1886094747615073823	paced	\N	\N	queued	0	0	0	f	1798720119109	\N	\N	\N	\N	f	f	\N	1798720119109	1798720119109	\N	5162809738834836357	933144922216546025	1798720124662	trickle	\N	f	\N	f	0	\N
1886094749683992182	3675015693	acme	1886094749683992179	1886094749683992180	kafka	\N	\N	queued	1	1	0	f	1798720139114	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798720121082	1798720121864	\N	7870119310702293520	933144922216546025	0	published	\N	f	\N	f	0	\N
1886094749683992174	1284627656	acme	1886094749683992171	1886094749683992172	slow	\N	\N	sending	1	1	0	f	1798720146152	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	\N	1798720121082	1798720121152	\N	804545142363110804	933144922216546025	0	news	\N	t	\N	f	0	\N
1886094749683992190	3951671204	acme	1886094749683992188	1886094749683992189	hook	\N	\N	queued	1	1	0	f	1798720138370	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90001829aa6fad1cbe0ac3483c6af9507	t	f	HTTP 503 Service Unavailable	1798720121082	1798720121225	\N	4848262958929192908	933144922216546025	0	status	\N	f	\N	f	0	\N
1886094749683992187	4005626463	acme	1886094749683992185	1886094749683992186	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798720138192	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798720121082	1798720121272	\N	9216762508948347430	933144922216546025	0	letter	letter	t	\N	f	0	\N
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886094742224607383		secret	tokens	\N	1798720113968	"fV3_P5hYdJIg-2faDxfg6npMTTiPEH203kH_Hv30Btc"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886094744698740222		renames	configuration	\N	1798720116327	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","detour":"detour","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886094744869323288		poller	feed	\N	1798720116490	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720116647,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798720116490]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886094745787733317		findings	default	\N	1798720117366	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 75 events for 14 unique keys within an hour, 5.36 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798720117366}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886094745815699415	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798720117393	{"scope":"default","key":"unknown","fence":1841889400210643,"lease_ends_at":1798720117394}	b876fca4-57d1-d47e-adc9-1be0df307224
1886094744869323289		poller	posts	\N	1798720116490	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720117590,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798720117549]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886094744869323287		poller	backlog	\N	1798720116490	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720117664,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798720117634]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886094746159240152	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798720117720	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886094746159240151	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798720117720	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886094746180091087	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798720117740	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886094746180091086	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798720117740	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886094746390808121	default	suppression	cy@acme.test	cy	1798720117941	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886094747848730242		api_key	key_d01d294a1b6ddf0d7d0d86d7	\N	1798720119332	{"hash":"d01d294a1b6ddf0d7d0d86d7e9d055e7be644fcb01b36c5dccca1601725720bb","name":"old","scopes":["read"],"tenant":"default"}	e057c825-ddf4-73a1-8f58-cad92ef6ff80
1886094748086286526	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798720119558	{"at":1798720119558}	3edf3320-afff-0b5d-8106-0b9334925d88
1886094748086286527	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798720119558	{"at":1798720119558}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886094744821368836		poller	states	\N	1798720116444	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720120308,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798720120283]]}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886094746324411384	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a32383a3337202b303030300d0a4d6573736167652d49443a203c646c765f3161326363313264633736356133663863333464306330364061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c733750475777646c6f444e55494e506f55477832686f71625f714939435a69586a38474d3067464949444556304e7277746e506b3e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886094746407506159	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a32383a33372e3935375a222c226576656e74223a226576745f31613263633132646363353939306564222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094746457585985	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a32383a33382e3030355a222c226576656e74223a226576745f31613263633132646366353562393366222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094746488996670	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431323a32383a33382e3033355a222c226576656e74223a226576745f31613263633132646431333530333363222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094747087150689	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431323a32383a33382e3630355a222c226576656e74223a226576745f31613263633132646634646331653566222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094747357857874	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431323a32383a33382e3836335a222c226576656e74223a226576745f31613263633132653034666563383530222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094747648296420	movable		\\x7b226368616e6e656c223a227370617265222c2264617461223a225c22687573685c22222c22656e76656c6f7065223a7b2261646472657373223a22687474703a2f2f6f7574736964652e746573742f686f6f6b222c22636f6e74656e74223a227b5c22747970655c223a5c226465746f75725c222c5c2274696d657374616d705c223a5c22323032362d31322d33315431323a32383a33392e3134305a5c222c5c226576656e745c223a5c226576745f316132636331326531363465383565325c222c5c2274656e616e745c223a5c2264656661756c745c222c5c22736f757263655c223a5c226170695c222c5c227375626a6563745c223a6e756c6c2c5c22646174615c223a5c22687573685c227d222c226b696e64223a22776562686f6f6b227d7d
1886094749683992193	data		\\x22757022
1886094749683992183	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32383a34312e3038325a222c226576656e74223a226576745f31613263633132653866613463363733222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094749683992173	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a32383a34312e3038325a222c226576656e74223a226576745f31613263633132653866613463363662222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094749683992174	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a32383a34312e3038325a222c226576656e74223a226576745f31613263633132653866613463363662222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094749683992175	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886094749683992176	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886094749683992177	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886094749683992178	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886094749683992181	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32383a34312e3038325a222c226576656e74223a226576745f31613263633132653866613463363733222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094749683992182	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32383a34312e3038325a222c226576656e74223a226576745f31613263633132653866613463363733222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094749683992184	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32383a34312e3038325a222c226576656e74223a226576745f31613263633132653866613463363733222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094749683992187	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a32383a3431202b303030300d0a4d6573736167652d49443a203c646c765f3161326363313265386661346336376265656331303235664061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577a306f3566423257675a324e6971687a674a336a4e6f416b32326e327a444b69543047625a544651736774594f566c7933716e673e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886094749683992190	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431323a32383a34312e3038325a222c226576656e74223a226576745f31613263633132653866613463363763222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886094745033361400	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798720116647	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886094745092615227	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798720116703	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886094745143391826	default	plain	api	\N	p	\N	\N	1798720116752	plain	sent=1	t	f	f	f	\N
1886094745167038929	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798720116774	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886094745167038932	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798720116774	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886094745167038935	default	post	posts	11	11	\N	\N	1798720116774	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886094745263438284	default	note	api	\N	a	\N	\N	1798720116866	note	sent=1	t	f	f	f	\N
1886094745263438287	default	note	api	\N	a	\N	\N	1798720116866	note	deduped=1	f	f	f	f	\N
1886094745263438289	default	ping	api	\N	a	\N	\N	1798720116866	ping	sent=1	t	f	f	f	\N
1886094745263438292	default	ping	api	\N	a	\N	\N	1798720116866	ping	throttled=1	f	f	f	f	\N
1886094745263438294	default	flood	api	\N	a	\N	\N	1798720116866	flood	sent=1	t	f	f	f	\N
1886094745263438297	default	flood	api	\N	a	\N	\N	1798720116866	flood	digested=1	f	f	f	f	\N
1886094745288492136	default	plain	api	\N	dull	\N	\N	1798720116890	plain	filtered=1	f	f	f	f	\N
1886094745288492138	default	letter	api	\N	a	\N	\N	1798720116890	letter	no_address=1	f	f	f	f	\N
1886094745332643520	default	comment	api	\N	a	\N	\N	1798720116932	comment	digested=1	f	f	f	f	\N
1886094745332643523	default	comment	api	\N	b	\N	\N	1798720116932	comment	digested=1	f	f	f	f	\N
1886094745332643525	default	comment	api	\N	c	\N	\N	1798720116932	comment	digested=1	f	f	f	f	\N
1886094745332643527	default	comment	api	\N	d	\N	\N	1798720116932	comment	digested=1	f	f	f	f	\N
1886094745332643530	default	comment	api	\N	e	\N	\N	1798720116932	comment	digested=1	f	f	f	f	\N
1886094745353204315	default	comment	digest	\N	\N	\N	\N	1798720116952	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cc12d8c4876c0","subject":"a","time":"2026-12-31T12:28:36.932Z","data":null},{"event":"evt_1a2cc12d8c4876c3","subject":"b","time":"2026-12-31T12:28:36.932Z","data":null},{"event":"evt_1a2cc12d8c4876c5","subject":"c","time":"2026-12-31T12:28:36.932Z","data":null}]}
1886094746142517057	default	post	shop	sale	\N	\N	\N	1798720117704	post	sent=1	t	f	f	f	{"id": "sale"}
1886094746216669630	default	letter	api	\N	a	\N	\N	1798720117775	letter	sent=1	f	f	f	f	\N
1886094746324411382	default	letter	api	\N	a	\N	\N	1798720117878	letter	sent=1	f	f	f	f	\N
1886094746407506157	default	alarm	api	\N	\N	\N	\N	1798720117957	alarm	sent=1	f	f	f	f	\N
1886094746457585983	default	alarm	api	\N	\N	\N	\N	1798720118005	alarm	sent=1	f	f	f	f	\N
1886094746488996668	default	doubt	api	\N	\N	\N	\N	1798720118035	doubt	sent=1	f	f	f	f	\N
1886094747087150687	default	brief	api	\N	\N	\N	\N	1798720118605	brief	sent=1	f	f	f	f	\N
1886094747247517879	default	trickle	api	\N	\N	\N	\N	1798720118758	trickle	sent=1	f	f	f	f	\N
1886094747357857872	default	regret	api	\N	\N	\N	\N	1798720118863	regret	sent=1	f	f	f	f	\N
1886094747615073822	default	trickle	api	\N	\N	\N	\N	1798720119109	trickle	sent=1	f	f	f	f	\N
1886094747648296418	default	detour	api	\N	\N	\N	\N	1798720119140	detour	sent=1	f	f	t	f	\N
1886094748435145197	default	nudge	api	\N	a	\N	\N	1798720119891	nudge	sent=1	f	f	f	f	\N
1886094748435145200	default	essay	api	\N	\N	\N	\N	1798720119891	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886094748821125654	default	alertmanager.alert	api	\N	db	\N	\N	1798720120259	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886094748821125657	default	gauge	api	\N	\N	\N	k1	1798720120259	gauge	sent=1	t	f	f	f	"down"
1886094748821125660	default	gauge	api	\N	\N	\N	k1	1798720120259	gauge	throttled=1	t	f	f	f	"up"
1886094748873088680	default	post	states	db	db	\N	\N	1798720120308	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886094749683992171	acme	news	api	\N	a	\N	\N	1798720121082	news	sent=1	f	f	f	f	\N
1886094749683992179	acme	published	api	\N	a	\N	\N	1798720121082	published	sent=1	f	f	f	f	\N
1886094749683992185	acme	letter	api	\N	\N	\N	\N	1798720121082	letter	sent=1	f	f	f	f	\N
1886094749683992188	acme	status	api	\N	db	\N	k1	1798720121082	status	sent=1	f	f	t	f	\N
1886094749683992191	acme	status	api	\N	db	\N	k1	1798720121082	status	sent=1	f	f	t	f	\N
1886094749683992194	acme	like	api	\N	a	\N	\N	1798720121082	like	digested=1	f	f	f	f	\N
1886094749683992197	acme	like	api	\N	b	\N	\N	1798720121082	like	digested=1	f	f	f	f	\N
1886094749683992199	acme	plain	api	\N	a	\N	\N	1798720121082	plain		f	f	f	f	\N
1886094749683992300	acme	note	api	\N	for the team	\N	\N	1798720121082	note		f	f	f	t	\N
1886094749683992302	acme	level	api	\N	\N	\N	k1	1798720121082	level	sent=1	t	f	f	f	"down"
1886094749683992305	acme	level	api	\N	\N	\N	k1	1798720121082	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886090967675978669	1886090967675978667	default	ada	f	1798716514278	plain: pruned	\N	\N
1886094745033361402	1886094745033361400	default	reader	f	1798720116647	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886094745092615229	1886094745092615227	default	ada	f	1798720116703	Zoë	https://acme.test	A note
1886094745143391828	1886094745143391826	default	ada	f	1798720116752	plain: p	\N	\N
1886094745167038931	1886094745167038929	default	reader	f	1798720116774	1	\N	
1886094745167038934	1886094745167038932	default	reader	f	1798720116774	2	\N	
1886094745167038937	1886094745167038935	default	reader	f	1798720116774	11	\N	
1886094745263438286	1886094745263438284	default	ada	f	1798720116866	a	https://acme.test	A note
1886094745263438291	1886094745263438289	default	ada	f	1798720116866	ping: a	\N	\N
1886094745353204317	1886094745353204315	default	ada	f	1798720116952	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886094745263438296	1886094745263438294	default	ada	t	1798720116866	flood: a	\N	\N
1886094746142517059	1886094746142517057	default	reader	f	1798720117704	post	\N	
1886094748821125656	1886094748821125654	default	ops	f	1798720120259	alertmanager.alert: db	\N	\N
1886094748821125659	1886094748821125657	default	fay	f	1798720120259	gauge	\N	\N
1886094748873088682	1886094748873088680	default	reader	f	1798720120308	db	\N	
1886094749683992304	1886094749683992302	acme	fay	f	1798720121082	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886090967675978667	plain	1	1886090967675978668	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through) FROM stdin;
default	ada	1886094115867721728
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	3240943044448069846	0	1798720113968	\N
dccf52ae-8f17-e550-11cc-84717de770e9	4672563200367290	0	1798720080000	\\x0100010000000000000100000103617069010000019ef3e6b590ce5a0105706c61696e010001000000000000010000
080c669d-862d-0e8c-9a51-1e873a45642f	9140527264373131067	0	1798720116327	\N
8aeada11-5276-4cc8-a650-55c76779c85a	8394792805613442521	0	1798720116490	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798720116596	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798720116647	\N
8154f74f-0258-d687-2a40-f7e708c477f6	7840725310828949145	8394792805613442521	1798720116647	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	7840725310828949145	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798720116647	\N
af417395-4563-e13c-e09e-427048fe074b	0	0	1798720116647	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798720116647	\N
cde7a332-8747-3f31-0e23-70a6493cda04	7840725310828949145	0	9223372036854775807	\\x00000000000000000000000000000000f09f8ea7afcbe0ac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798720116647	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	7840725310828949145	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798720116647	\N
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798720116703	\N
73196248-b1e2-497b-7614-19a82867444e	1714661579915252991	0	9223372036854775807	\\x800002f6b0cfdfafcbe0ac34f8b0cfdfafcbe0ac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	1714661579915252991	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688f6b0cfdfafcbe0ac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	5292932764578696018	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922a4d98590b0cbe0ac3401000000000000000101
1ab9e7ce-0b83-8218-0a7d-645defe5a546	4410410811225989487	0	9223372036854775807	\\x00000000000000000000000000000000a8a7cca6b0cbe0ac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	4410410811225989487	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798720116774	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798720116774	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798720116774	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798720116774	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798720116774	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	4410410811225989487	0	9223372036854775807	\\x00000000000000000000000000000000aea7cca6b0cbe0ac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	4410410811225989487	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798720116774	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	4410410811225989487	0	9223372036854775807	\\x00000000000000000000000000000000a2a7cca6b0cbe0ac340100000000000000
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	1872622561883475105	0	4909120116866	\\x0184e296c1d968
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	1872622561883475105	0	4909123716866	\\x01b6e7c382b1cbe0ac3484e2e2e5df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	1872622561883475105	0	4909120116866	\\x0184e296c1d968
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	1872622561883475105	0	9223372036854775807	\\x80000298e7c382b1cbe0ac349ae7c382b1cbe0ac34feffffffffffffffff0101000000
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798720116890	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	6441625856871542487	0	4909120116932	\\x0192dbc3c4b1cbe0ac3488e3e2e5df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	6941797445599724878	0	9223372036854775807	\\xf4ee9ddb84e6a20301753cd69d5c27d397df9375ecf02ce67c0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000bae7e2e5df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	1355071084062313353	491706060900128080	9223372036854775807	\\xdf8b99db84e6a20301270db672f5311bddb3c371326bc16f080114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	4871030188192300257	3506270965767331955	1798723717339	\\x81e09bdb84e6a2030120cd8771a333515141d5119334b7a02a0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
01dd3a10-6246-3804-2e04-65ea8d1c77cc	0	0	1798720117366	\N
0349d4ed-0a6f-3965-ee61-666b876c12b0	6871344746881641743	0	1798720140000	\\x00000000000000000000000000000000000000000000000000000000
0b4457a7-f654-c396-fe64-78a180092e5e	0	0	1798720117366	\N
0c8364db-0442-8882-d4cf-5ba3e3bb9aba	0	0	1798720117366	\N
111e3d25-dfc6-ee5e-e2fb-236082fe1403	0	0	1798720117366	\N
132fef17-7f9f-e7f5-7883-1edaa4182fb3	0	0	1798720117366	\N
171dda9d-3a0a-4534-49b7-408fd76f888b	0	0	1798720117366	\N
1978a965-a223-a441-8f74-df1d6521ed51	0	0	1798720117366	\N
21893a77-d8cb-63e1-fdd2-b0edbff3d1a5	0	0	1798720117366	\N
261e3448-ba91-a591-d91c-54f9b93026a4	0	0	1798720117366	\N
2a61335f-a213-a582-fa17-a271e7e599fb	0	0	1798720117366	\N
2be5cbda-6269-8a36-ee48-c747d68cc774	0	0	1798720117366	\N
2f8f0b72-bf44-0ef0-3807-5bf19c9fa267	0	0	1798720117366	\N
300e5eca-2cf3-530d-e383-89252a97dd46	0	0	1798720117366	\N
324d9545-d3b8-7e71-7071-2fc3fe95a90d	0	0	1798720117366	\N
3305cbc0-51d5-408f-c72c-b052041b5d59	0	0	1798720117366	\N
33bb14f1-1570-af09-d048-b07732c47a0c	0	0	1798720117366	\N
35353827-f66f-cee6-47d9-8502dc349e85	0	0	1798720117366	\N
3547fc74-565c-6844-1efe-95c441d61063	0	0	1798720117366	\N
376f4054-343f-5ad9-f6c6-99e29dbfb859	0	0	1798720117366	\N
38475157-c9ad-3a2e-57b5-874d34b50bfd	0	0	1798720117366	\N
39f709f6-8895-5d21-d31f-d3a84c2847d3	0	0	1798720117366	\N
488634ea-0451-024e-d8b6-83b8adc4ec0b	0	0	1798720117366	\N
4aeba9c4-2641-1ecc-19f7-03cab55af773	0	0	1798720117366	\N
563861a6-1dec-9e96-69af-7d27afb927b8	0	0	1798720117366	\N
5910fe96-7c7b-75ab-0493-9c96b14e444d	0	0	1798720117366	\N
5bebe449-b8db-ce80-48ac-94680d04af61	0	0	1798720117366	\N
65ee3ac8-a77a-1306-fc3c-d5dade482e0f	0	0	1798720117366	\N
6bd936fa-3614-440f-f1c1-24e4078ff380	0	0	1798720117366	\N
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	371098982006690799	4410410811225989487	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	371098982006690799	6708216219885396713	1798720117590	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	202468044236321623	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	202468044236321623	7840725310828949145	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	202468044236321623	5180809919143341262	1798720117664	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	1506520148350896755	0	1798720117760	\N
7fdef603-60ee-e4e8-355e-b7c5e000b148	18577398214167809	8974669167269740714	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
8ddb4572-063c-dce7-2179-462a7f886c95	18577398214167809	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	18577398214167809	7958750526715690601	1798720120308	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	18577398214167809	8974669167269740714	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
0781347c-3b7a-8690-e828-3600f69f77d4	8238845824570854542	6179214071708566928	1798723680000	\\x603c190101020601011f018080800405036170695a12000acc8dcbecc2b206cebd8acae22ec5f8fcd6b5c27383f989b4cffe6893df8ed1e0b2218cebf8d8cdf556e8b6a1f7b1822abf93dba481ac2b85ddfdaedcae019dfb9abfc2953c046665656401000001e099cdc4c7b60205706f7374730300000399a5fef0d78672c8f5fadebca923f4cad8e7aa975b0473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391105616c61726d02000200000000000002000012616c6572746d616e616765722e616c65727401000100000000000000000005627269656601000100000000000001000007636f6d6d656e74050000000000050000050000066465746f757201000100000000000001000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e02000100000000010001000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
6e8074e9-eee9-7ffb-14c4-6a27cf7d8481	0	0	1798720117366	\N
6ebfcc0f-fe32-6825-c327-37df9c539ea9	0	0	1798720117366	\N
7740bb60-b18a-802f-feb8-e7c3da03228a	0	0	1798720117366	\N
78a9f68a-aed8-0176-3986-b667bb2e3544	0	0	1798720117366	\N
8593661b-ef62-b912-0557-6802590eff2a	0	0	1798720117366	\N
8b995a3b-e13b-af62-8059-a962dd76f960	0	0	1798720117366	\N
8d14fb92-8a19-b3a8-372a-0281acc9a982	0	0	1798720117366	\N
90522f42-d663-2a5b-bd79-2ef51fd1338c	0	0	1798720117366	\N
927d4d7a-1334-2a1b-6671-77b74585fb1f	0	0	1798720117366	\N
950a9071-2958-0651-ecba-312ef1cb43f3	0	0	1798720117366	\N
95f25ecc-24be-d0cd-ff8f-1ab05406b2b9	0	0	1798720117366	\N
a1f9c9f9-776f-cc97-cf33-5206c507eca3	0	0	1798720117366	\N
a340a536-8da0-9480-df4c-1763d99d3c7d	0	0	1798720117366	\N
a458ea9a-d184-3e6e-c7c9-8f540d3001c3	0	0	1798720117366	\N
a74a421d-1649-b0c7-8702-fa9f89d004e8	0	0	1798720117366	\N
aa4b2a25-2384-b337-0f34-bf99333be467	0	0	1798720117366	\N
ba1296ee-80f3-270d-bb54-126d86c0f4c6	0	0	1798720117366	\N
ba75f016-e521-08cc-82e4-465a63a2c303	0	0	1798720117366	\N
bc1ff3cf-6553-45d1-bf42-b9e2fbfe7353	0	0	1798720117366	\N
bc21e922-0c5e-858a-54eb-56c8b3523498	0	0	1798720117366	\N
bfe98a22-e9e5-8996-a52e-637684c40157	6871344746881641743	0	1798720117366	\N
c210ede2-7096-1808-92b6-23427df07821	0	0	1798720117366	\N
c873aca8-3979-cc3e-f084-4646f62a145a	0	0	1798720117366	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798720117366	\N
d0128141-2964-3c36-9642-639eb45f41b8	0	0	1798720117366	\N
e272a28b-3b01-c825-8c6b-436faee90967	0	0	1798720117366	\N
e2b34f04-2579-fdb2-fa94-06eed7e0a527	0	0	1798720117366	\N
e2ffe9a2-7ccc-308e-f7d6-52474bbf0850	0	0	1798720117366	\N
eaaee277-3eac-1125-5c1b-d6789dd61c5c	0	0	1798720117366	\N
eba11604-33e5-edf0-b103-57be2ef24b88	0	0	1798720117366	\N
ed72234c-708c-7756-ed3d-d4a3a8f8224b	0	0	1798720117366	\N
efed23f5-3522-2fb8-534a-32192b7b13bb	0	0	1798720117366	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798720117366	\N
ffa7dd96-6468-c36e-ab19-1c3f1c83a065	0	0	1798720117366	\N
8bfa6069-e512-2efb-3866-573fbf173ce9	4193274222510065772	0	9223372036854775807	\\xd389a9db84e6a20301f0bf4aaa1dc5b03c574cab0fed1a50c20114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100a4ea96c1d968
b876fca4-57d1-d47e-adc9-1be0df307224	4193274222510065772	0	1798720117393	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	6321964348284839417	3560430306924592767	1798720117452	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	6321964348284839417	3560430306924592767	9223372036854775807	\\x90aaabdb84e6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	7274556870768254555	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	7274556870768254555	0	9223372036854775807	\\x00
6ccdd886-f1fc-fd61-272d-68f09b5cfe2a	5358768869684689910	0	9223372036854775807	\\x00d2ebe2e5df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	5358768869684689910	0	9223372036854775807	\\x010a7f40aab9449783
7a43cfc4-b70e-9367-a255-d45f0983b574	1647364556826391822	0	9223372036854775807	\\x01930f2f449770be8c
214daa23-2d13-4606-39bb-dfca11d7c5a3	5840597113852907644	1647364556826391822	9223372036854775807	\\x01
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798720117590	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	9139978536842262263	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442829df1c8b7cbe0ac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798720117704	\N
3889757d-fb94-2447-1c97-e2076c103708	5546663643251847360	0	1798720117720	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	5546663643251847360	0	1798720117720	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	1463749522030480970	0	1798720117740	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	1463749522030480970	0	1798720117740	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798720117775	\N
00c30d70-72a3-f0e0-1369-133be5099e25	4530914448597610530	0	1798720117864	\N
c961526e-b22f-5305-a853-2a56aceb5dac	2895561718761792981	0	1798720117941	\N
603fcdb6-5c57-0646-be11-f927f73da51e	4702150083247945991	0	4909120120059	\\x01f69397c1d968
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	5006973671091043033	7053885541612940581	1798720179891	\\x800002e087a7d3c8cbe0ac34e287a7d3c8cbe0ac34e6ba9ec1d968010000010574657273650101e487a7d3c8cbe0ac34ee82f3c40a
132e3b2a-9e1f-e316-3516-625364f8eefe	7859963807416897816	0	9223372036854775807	\\xfee4adf5b9cbe0ac34
028a7149-39c9-2cde-fcf2-3fef43d9f426	5102404787950985003	7859963807416897816	9223372036854775807	\\x800002fee4adf5b9cbe0ac3480e5adf5b9cbe0ac34feffffffffffffffff010001000104676f6e65010182e5adf5b9cbe0ac34a8ffaba50e
4e1943c7-2350-b503-086b-56cc56a79f51	1426266332312919792	5055822355673745888	9223372036854775807	\\x800002f88ca893bacbe0ac34fa8ca893bacbe0ac34e69d9ec1d968010100010468656c640101fc8ca893bacbe0ac34eeb594910d
1c5ed055-8deb-b8fa-3e4c-d5d7518af0d7	0	0	1798720118720	\N
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	3580131322348533796	8729469900288702638	9223372036854775807	\\x800002bef9e0cdbecbe0ac34c0f9e0cdbecbe0ac34daa69ec1d9680001000104686f6f6b0101c2f9e0cdbecbe0ac34879dfb5b
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	844483163034822081	0	4909120118782	\\x90d1d79ba5fbb106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	6711028907716921059	7477205609821923301	9223372036854775807	\\x800002a0a1f6cfc0cbe0ac34a2a1f6cfc0cbe0ac34deaa9ec1d9680001000104686f6f6b0101a4a1f6cfc0cbe0ac34eda1c6e608
b1545dbe-40f6-77ad-106e-b1a3f7b9b9c2	0	0	1798720119028	\N
4ce8f0ed-2f9c-78c8-ec33-0f37b315faba	7997951601039995679	0	1799324919228	\\xc897f4e4c2cbe0ac34cacb8e1f
8084754c-7735-3612-94ca-e9fed6c1d735	7997951601039995679	4659887517081817016	9223372036854775807	\\x800002c497f4e4c2cbe0ac34c697f4e4c2cbe0ac3488af9ec1d968010100020566697273740101c897f4e4c2cbe0ac34cacb8e1f0573706172650101c897f4e4c2cbe0ac34cacb8e1f
e057c825-ddf4-73a1-8f58-cad92ef6ff80	7739170451628079179	0	1798720119332	\N
76cbcc66-69bf-1190-73c7-b240b75002df	6179214071708566928	5242035664131877171	1799324919420	\\x800002050566697273740001000101f88997c1d9680004676f6e650002020201f6f996c1d968000468656c640001010101f88997c1d9680004686f6f6b0002000201f88997c1d968000573706172650001000101f88997c1d968000000
097b0086-b9e4-9a02-d78a-8df88ad19c5b	5693035570041895492	0	1798720119558	\N
1738f06c-a808-438a-d436-948454f234c7	5693035570041895492	8816163826900229201	1798720119558	\N
3edf3320-afff-0b5d-8106-0b9334925d88	5693035570041895492	0	1798720119558	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	5693035570041895492	0	1798720119558	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	1370247263798719756	839527045118443927	1798720119862	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798720119891	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	7053885541612940581	0	4909120119891	\\x01a69197c1d968
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	5134676667186063765	7053885541612940581	9223372036854775807	\\x800002da87a7d3c8cbe0ac34dc87a7d3c8cbe0ac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01de87a7d3c8cbe0ac34b4b1c5c90e
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798720120259	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	326800543918970817	0	4909120120259	\\x01869797c1d968
50545a26-c983-6e50-1f5d-124b506f7768	326800543918970817	0	9223372036854775807	\\x800002b2e8b3c3cbcbe0ac34b4e8b3c3cbcbe0ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94b2e8b3c3cbcbe0ac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	326800543918970817	0	4940742520259	\\xbce8b3c3cbcbe0ac34b8e8b3c3cbcbe0ac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	326800543918970817	0	9223372036854775807	\\x800002ace8b3c3cbcbe0ac34aee8b3c3cbcbe0ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2ace8b3c3cbcbe0ac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798720120259	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798720120259	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798720120308	\N
4d27be79-51db-02bd-d4ca-76b47606d472	18577398214167809	0	9223372036854775807	\\x00000000000000000000000000000000d0fafaf4cbcbe0ac340100000000000000
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798720120308	\N
8a967094-5ed1-0806-ea29-9ee077a28557	1831753972636506195	0	9223372036854775807	\\x0145ca54ab9a465281
e5fdd44a-7be3-906d-5637-adebd678113f	1831753972636506195	0	9223372036854775807	\\x01056f72646572
8937232f-78db-e7d8-759c-fae4741d4193	43009254882599553	1831753972636506195	1798720120483	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	4450208068831476070	0	9223372036854775807	\\x800002dc9ba6fad1cbe0ac34de9ba6fad1cbe0ac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38cdc9ba6fad1cbe0ac340000
24e1db28-092d-f866-2601-c65b46725b3d	4450208068831476070	0	1798720136082	\\x01f4a397c1d968
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798720121082	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798720121082	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798720121082	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	4450208068831476070	0	9223372036854775807	\\x800002d699a6fad1cbe0ac34d899a6fad1cbe0ac34b4cd9ec1d9680606000604686f6f6b0101da99a6fad1cbe0ac34d8c590820c04736c6f770101dc99a6fad1cbe0ac34c8b9c7e40405736c61636b0101de99a6fad1cbe0ac3483e08e840e07646973636f72640101e099a6fad1cbe0ac348aa5f0a209046e7466790101e299a6fad1cbe0ac34f3c5fb9d090874656c656772616d0101e499a6fad1cbe0ac34d7b8b254
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798720121082	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	4450208068831476070	0	9223372036854775807	\\x800002fe99a6fad1cbe0ac34809aa6fad1cbe0ac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608fe99a6fad1cbe0ac34000104686f6f6b0101829aa6fad1cbe0ac3483c6af9507
725c5ab9-4d99-1191-01d8-ec9830e5dac9	4450208068831476070	0	9223372036854775807	\\xfe99a6fad1cbe0ac34
89946e99-5d35-28d0-208f-2e784c60cef9	4450208068831476070	0	9223372036854775807	\\x829aa6fad1cbe0ac3483c6af9507
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	4450208068831476070	0	1830342536082	\\xe69ba6fad1cbe0ac34e29ba6fad1cbe0ac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798720121082	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	4450208068831476070	0	1798720136082	\\x01889aa6fad1cbe0ac34a48e99c1d968
fdadd634-d1e2-6c7a-acd3-f50339b480df	4450208068831476070	0	9223372036854775807	\\x800002e699a6fad1cbe0ac34e899a6fad1cbe0ac34b4cd9ec1d9680404000404616d71700101ea99a6fad1cbe0ac34a2cd99e807056b61666b610101ec99a6fad1cbe0ac348d94b1d80d046e6174730101ee99a6fad1cbe0ac34f385d29b040572656469730101f099a6fad1cbe0ac34bda2c6920b
0be94f82-1bc4-002d-f8af-822aea5b509a	0	0	1798720121491	\N
0f040616-ef91-f211-1848-f00ad110d393	0	0	1798720121491	\N
18fd3e39-b24b-79ef-c4c1-5a6491acbb73	0	0	1798720121491	\N
1af65470-cda2-bfa4-545b-d3f1fc3f46a5	0	0	1798720121491	\N
1ee66955-27c7-8605-4200-c5b7097351b6	0	0	1798720121491	\N
216f139d-cff9-f7ab-376e-c1d0786b6a93	7099631807983446770	0	1798720140000	\\x00000000000000000000000000000000000000000000000000000000
26fd86f2-66f0-ea60-1e73-ae1d5d7165f2	0	0	1798720121491	\N
30b56cb2-10f3-e0f6-63a3-46cc2941c06f	0	0	1798720121491	\N
349a71c3-74d7-8fe2-0308-57c7ff73488f	0	0	1798720121491	\N
34e7e64d-a9f2-7724-2489-82e90d355599	0	0	1798720121491	\N
3bea5dd0-3049-615d-2766-d5a634688f52	0	0	1798720121491	\N
3cd4f448-b3fc-4572-ee37-a95f99bc841b	0	0	1798720121491	\N
3dc32232-a98d-665c-fa89-15808c020b1a	0	0	1798720121491	\N
3ec932b2-8817-ece9-a29e-480997d79fa0	0	0	1798720121491	\N
425a10af-0d80-2fea-d4c2-27cf0a253503	0	0	1798720121491	\N
4392ebe8-ea25-2ad4-25b5-461c560b1318	0	0	1798720121491	\N
44f57fcb-b90a-7d14-fb72-356650369da3	0	0	1798720121491	\N
451395b4-0130-d54b-6097-75c291d60fbb	0	0	1798720121491	\N
47673046-f40f-308a-59a2-6a0c17f85cff	0	0	1798720121491	\N
48fb79ca-8f9b-e7e4-7028-71012f349dcf	0	0	1798720121491	\N
5935baf9-3acf-f522-4c91-fc29d2b7b2e9	0	0	1798720121491	\N
5e0fd937-0723-6d5a-e152-9fd15ac6a362	0	0	1798720121491	\N
6230636d-f74f-39b3-0e0a-5c8db824e082	0	0	1798720121491	\N
62831b46-42f0-54bd-ec6a-5b59a7000a53	0	0	1798720121491	\N
67283f31-282d-f461-baa6-ace45f81b095	0	0	1798720121491	\N
6bee4111-ee67-8eae-21ff-1621edbba36b	0	0	1798720121491	\N
7085b5c1-bd2b-3212-65a7-2a96b2d206d9	0	0	1798720121491	\N
786d9385-7b8a-847b-3a62-a597852ceeed	0	0	1798720121491	\N
78786f58-b6ac-f2fb-d1e4-67a511d8e02f	0	0	1798720121491	\N
7b9734dd-a6d0-0fe6-a6cc-48ac003d112e	0	0	1798720121491	\N
7d663dfc-c565-3254-1266-8e89056a6664	0	0	1798720121491	\N
82f18ba8-9052-f372-eb0f-9192f1995565	7099631807983446770	0	1798723680000	\\x0b000600000102000005000001036170690b080003b7d2898efff32bf7befaff9fb10dabf988e0c5ef2108066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
8810815d-705f-f4a0-500a-530c7e3bcd7b	0	0	1798720121491	\N
8c0a116e-8444-13f0-81ca-c8056af44e9c	0	0	1798720121491	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798720121491	\N
8f74d7b1-f549-893b-7b68-5f891b121232	0	0	1798720121491	\N
9c13f2be-3008-a697-752c-83989d4f7946	7099631807983446770	0	1799324921491	\\x8000020904616d71700001000101a6aa97c1d9680007646973636f72640001000101a6aa97c1d9680005656d61696c0001000101a6aa97c1d9680004686f6f6b0002000201a6aa97c1d96800046e6174730001000101a6aa97c1d96800046e7466790001000101a6aa97c1d968000572656469730001000101a6aa97c1d9680005736c61636b0001000101a6aa97c1d968000874656c656772616d0001000101a6aa97c1d968000000
9ff5d4bf-1625-cc58-ff48-088a0e881322	0	0	1798720121491	\N
a5b4544f-68b9-7ad9-f809-e40e2e9f547a	0	0	1798720121491	\N
a611a271-d432-2388-037b-242dd277ff60	0	0	1798720121491	\N
a86367d5-93ae-c2a9-6c1d-ee06524a7f5a	0	0	1798720121491	\N
b1d832f1-f24e-3c8a-5f16-041db19068df	0	0	1798720121491	\N
b3d6b683-3d70-c42e-9fa1-0f3a7e14fcdf	0	0	1798720121491	\N
b3dca1ea-fa79-b9a8-655c-e92091303c32	0	0	1798720121491	\N
b5fd8bd7-2c2f-bb48-5ce9-78030b9d3bb8	0	0	1798720121491	\N
be87409e-5094-e1c2-b6d4-bd9ac7df4984	0	0	1798720121491	\N
bf84a141-5c86-e525-5a15-6464caa7f9e8	0	0	1798720121491	\N
c20452cd-8ebd-66ed-568f-b5a799cf4858	0	0	1798720121491	\N
c4c76b0f-7ea6-cea3-03e1-70d669c884b4	0	0	1798720121491	\N
c71561a9-7ca3-57bb-1623-8cb622d033fb	0	0	1798720121491	\N
cd59eeec-5a0a-c02e-a34e-5176cd5bcf96	0	0	1798720121491	\N
da52f47a-e31c-db43-9e22-e501a107de95	0	0	1798720121491	\N
de76e35b-eb1d-ea4b-6dd3-1ea91d19eb6e	0	0	1798720121491	\N
e9766450-1651-0260-5385-e1051d02aca4	0	0	1798720121491	\N
ea3b7f25-ebad-1cf8-49fc-238fd6a2cc07	0	0	1798720121491	\N
ea54848a-330b-1da8-09e6-22365d1ac583	0	0	1798720121491	\N
eb64ec39-c75c-de75-60f3-d4a8ac2e2ef0	0	0	1798720121491	\N
f0e98d92-b5c4-7999-c795-f39d9690e9db	0	0	1798720121491	\N
f379eb7c-f0d1-c227-551e-6e2f9887c529	0	0	1798720121491	\N
f41e9ef2-325f-e272-6d7b-61114ec08136	0	0	1798720121491	\N
f479e821-0d4c-e01d-feaf-884d6f7fd0c9	0	0	1798720121491	\N
f61bb49d-168e-dfa1-3acb-c441090e1127	0	0	1798720121491	\N
ff093c49-1b87-6b3b-3f9e-2baaf83e03f4	0	0	1798720121491	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	4
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886090967675978667	1798720113926
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"00:28","to":"01:28"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886094745263438299	1886094745263438298	{"event":"evt_1a2cc12d882879d9","subject":"a","time":"2026-12-31T12:28:36.866Z","data":null}
1886094745332643529	1886094745332643528	{"event":"evt_1a2cc12d8c4876c7","subject":"d","time":"2026-12-31T12:28:36.932Z","data":null}
1886094745332643529	1886094745332643531	{"event":"evt_1a2cc12d8c4876ca","subject":"e","time":"2026-12-31T12:28:36.932Z","data":null}
1886094749683992196	1886094749683992195	{"event":"evt_1a2cc12e8fa4c682","subject":"a","time":"2026-12-31T12:28:41.082Z","data":null}
1886094749683992196	1886094749683992198	{"event":"evt_1a2cc12e8fa4c685","subject":"b","time":"2026-12-31T12:28:41.082Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886094745263438299	default	ada	\N	4909120116866	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909120116866,"only":null}}	1872622561883475105	0	0	\N
1886094745332643529	default	ada	\N	4909120116932	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909120116932,"only":null}}	6441625856871542487	0	0	\N
1886094748821125662	default	fay	1886094748821125660	4909120120259	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798720120259,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	326800543918970817	0	0	\N
1886094749683992196	acme	ada	\N	1798720136082	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798720136082,"only":null}}	4450208068831476070	0	0	\N
1886094749683992301	acme	\N	1886094749683992300	1798720136082	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798720121082,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	4450208068831476070	0	0	1798720121082
1886094749683992307	acme	fay	1886094749683992305	1798720151082	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798720121082,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	4450208068831476070	0	0	\N
\.

ALTER TABLE ONLY semel_store.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (delivery, number);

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

CREATE INDEX entries_rejected ON semel_store.entries USING btree (id) WHERE (kind = 'rejected'::text);

CREATE INDEX freed_events_by_id ON semel_store.freed_events USING btree (id);

CREATE INDEX inbox_by_person ON semel_store.inbox USING btree (recipient, tenant, id) INCLUDE (read);

CREATE INDEX inbox_events_by_age ON semel_store.inbox_events USING btree (last_decision);

CREATE INDEX inbox_marks_by_age ON semel_store.inbox_marks USING btree (read_through);

CREATE INDEX keys_by_expiry ON semel_store.keys USING btree (expires_at);

CREATE INDEX members_by_person ON semel_store.members USING btree (recipient, tenant);

CREATE INDEX tasks_by_event ON semel_store.tasks USING btree (event) WHERE (event IS NOT NULL);

CREATE INDEX tasks_by_person ON semel_store.tasks USING btree (recipient, tenant) WHERE (recipient IS NOT NULL);

CREATE INDEX tasks_by_time ON semel_store.tasks USING btree (due_at, id);

CREATE INDEX tasks_keeping_keys ON semel_store.tasks USING btree (keeps_keys_from) WHERE (keeps_keys_from IS NOT NULL);

CREATE TRIGGER attempts_follow_deliveries AFTER DELETE ON semel_store.deliveries REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION semel_store.delete_attempts();


