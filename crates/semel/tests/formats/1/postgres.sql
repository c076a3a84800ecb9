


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



CREATE TABLE semel_store.decisions (
    id bigint NOT NULL,
    event bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    recipient text COLLATE pg_catalog."C",
    outcome text NOT NULL,
    reason text NOT NULL,
    duplicate_of bigint,
    digest bigint,
    decided_at bigint NOT NULL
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
    offered_until bigint NOT NULL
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
    offered_until bigint NOT NULL
);

CREATE FUNCTION semel_store.commit(known_format bigint, loaded_at bigint, commit_id bigint, too_old_at bigint, settled_through bigint, loaded_keys semel_store.keys[], loaded_deliveries semel_store.row_version[], saved_recipients semel_store.recipients[], read_items semel_store.inbox_selection[], new_events semel_store.events[], new_decisions semel_store.decisions[], new_items semel_store.inbox[], new_deliveries semel_store.deliveries[], changed_deliveries semel_store.deliveries[], saved_envelopes semel_store.envelopes[], deleted_envelopes semel_store.row_id[], loaded_tasks semel_store.row_version[], new_tasks semel_store.tasks[], changed_tasks semel_store.tasks[], new_task_items semel_store.task_items[], ended_tasks semel_store.row_id[], cleared_entries semel_store.key_name[], saved_entries semel_store.entries[], memberships semel_store.membership[], flushed semel_store.flushed[], progress semel_store.progress[], erased semel_store.person[]) RETURNS boolean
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
    work record;
BEGIN
    -- An offer that is lost in a crash costs a race at most.
    PERFORM set_config('synchronous_commit', 'off', true);
    WITH offered AS (
        UPDATE semel_store.deliveries d SET offered_to = node, offered_until = now_ms + offer_ms
        WHERE id = ANY (ARRAY(
            SELECT id FROM semel_store.deliveries
            WHERE state = 'queued' AND channel = its_channel AND due_at <= now_ms
                AND (offered_to = node OR offered_until <= now_ms)
            ORDER BY due_at, id LIMIT ready_max FOR UPDATE SKIP LOCKED
        ))
        RETURNING d.*
    )
    SELECT
        now_ms,
        ARRAY(
            SELECT ROW(
                d,
                (SELECT e FROM semel_store.events e WHERE e.id = d.event),
                (SELECT r FROM semel_store.recipients r WHERE (r.tenant, r.id) = (d.tenant, d.recipient)),
                (SELECT v FROM semel_store.envelopes v WHERE v.delivery = d.id)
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

CREATE FUNCTION semel_store.load(known_format bigint, wanted_keys semel_store.key_name[], wanted_people semel_store.person[], wanted_deliveries semel_store.row_id[], wanted_entries semel_store.key_name[], wanted_tasks semel_store.row_id[], wanted_items semel_store.row_id[], wanted_ranges semel_store.member_range[], OUT now_ms bigint, OUT has_synchronous_standby boolean, OUT keys semel_store.keys[], OUT recipients semel_store.recipients[], OUT deliveries semel_store.deliveries[], OUT entries semel_store.entries[], OUT tasks semel_store.tasks[], OUT task_items semel_store.task_items[], OUT members semel_store.range_member[]) RETURNS record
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

    of_keys := semel_store.prune_keys(now_ms - settling_ms, rows_max);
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

COPY semel_store.commits (loaded_at, id, has_landed) FROM stdin;
1798201926649	560159189476000187	t
1798201931333	8899881897100417656	t
1798201931423	1395587559655421991	t
1798201931467	5096347737694156307	t
1798201931486	3255275328676072379	t
1798201931501	3755397140893041263	t
1798201931526	551919028680771948	t
1798201931548	6267948591575950468	t
1798201931615	8376805986155702180	t
1798201931634	2519657615448511937	t
1798201931648	4150679900369121973	t
1798201931662	4302698347394406208	t
1798201931720	6242362354245789968	t
1798201931730	3893520258450824497	t
1798201931741	5114858024196347713	t
1798201931750	3214228331095880391	t
1798201931764	4460565808240575070	t
1798201931774	1604448051902653156	t
1798201931783	5975410180734458939	t
1798201931794	7357682581110805538	t
1798201931850	3215498714783024246	t
1798201931885	6770688519208997306	t
1798201931909	113518816075160424	t
1798201931929	4127010685034583103	t
1798201931955	5147545570596318741	t
1798201931984	6219718704286310476	t
1798201932031	3973772499435268386	t
1798201932065	5024015479642631591	t
1798201932083	4140406976587073179	t
1798201932113	585170693865705825	t
1798201932139	2844072216268540563	t
1798201932174	8651306812444757531	t
1798201932198	829640776138953987	t
1798201932228	1220399682877561759	t
1798201932253	4330345630511833713	t
1798201932272	7463325579429600132	t
1798201932287	1261456567965321121	t
1798201932387	8699495228122461919	t
1798201932424	4138446921285029777	t
1798201932452	1829763323240165211	t
1798201932487	2702483753030093235	t
1798201932533	6255503542350181500	t
1798201932568	3981341685233971499	t
1798201932597	3205653754185758217	t
1798201932622	3208327539151204835	t
1798201932651	7666685177130927308	t
1798201932669	7295539545147833087	t
1798201932712	7770187039114537116	t
1798201932742	7012284893810861528	t
1798201932766	1604212284101134475	t
1798201933116	3711770313877773439	t
1798201933285	8754542894464286874	t
1798201933388	4013439970061295539	t
1798201933418	1261473624429953070	t
1798201933456	3810128037576860009	t
1798201933499	7668538792715714089	t
1798201933535	3973959968218425801	t
1798201933550	8451549188001998101	t
1798201933565	1906846416690497195	t
1798201933590	6890414956230911428	t
1798201933603	8418862657687391955	t
1798201933618	8426139966443174230	t
1798201933662	581186973323244227	t
1798201933701	4189560194448152678	t
1798201933742	4803170495003628093	t
1798201934127	7670060406924469593	t
1798201934254	8831384520256519248	t
1798201934269	4550543537206465039	t
1798201934325	5346680802872312266	t
1798201934357	4388936983295845812	t
1798201934387	1568236367967170759	t
1798201934431	2808170266798055034	t
1798201934452	8016254288302734650	t
1798201934472	1647061454571091732	t
1798201934496	1060574804662034090	t
1798201935072	4739006289309849062	t
1798201935160	6855905660501259947	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at) FROM stdin;
1885551388490032301	1885551388490032300	default	reader	sent	sent to inbox	\N	\N	1798201931467
1885551388526129349	1885551388526129348	default	reader	sent	sent to inbox	\N	\N	1798201931501
1885551388526129352	1885551388526129351	default	reader	sent	sent to inbox	\N	\N	1798201931501
1885551388526129355	1885551388526129354	default	reader	sent	sent to inbox	\N	\N	1798201931501
1885551388552337526	1885551388552337525	default	ada	sent	sent to inbox	\N	\N	1798201931526
1885551388552337528	1885551388552337525	default	dee	suppressed_by_prefs	not sent; preferences mute note on inbox	\N	\N	1798201931526
1885551388574897970	1885551388574897969	default	ada	sent	sent to inbox	\N	\N	1798201931548
1885551388645370808	1885551388645370807	default	ada	sent	sent to inbox	\N	\N	1798201931615
1885551388645370811	1885551388645370810	default	ada	deduped	duplicate of evt_1a2ad2ff75f3abb7, whose window never closes	1885551388645370807	\N	1798201931615
1885551388645370813	1885551388645370812	default	ada	sent	sent to inbox	\N	\N	1798201931615
1885551388645370816	1885551388645370815	default	ada	throttled	over this type's throttle, 1 per 36000d, until 2125-07-19T12:32:11.615Z	\N	\N	1798201931615
1885551388645370818	1885551388645370817	default	ada	sent	sent to inbox	\N	\N	1798201931615
1885551388645370821	1885551388645370820	default	ada	digested	over this type's throttle, 1 per 36000d, until 2125-07-19T12:32:11.615Z; event 1 of a digest that is due at 2125-07-19T12:32:11.615Z	\N	\N	1798201931615
1885551388665721328	1885551388665721327	default	ada	filtered	the condition `subject != 'dull'` does not hold	\N	\N	1798201931634
1885551388665721330	1885551388665721329	default	nobody	no_address	not sent; no address for email	\N	\N	1798201931634
1885551388680230673	1885551388680230672	default	ada	digested	event 1 of a digest that is due at 2125-07-19T12:32:11.648Z	\N	\N	1798201931648
1885551388680230676	1885551388680230675	default	ada	digested	event 2 of a digest that is due at 2125-07-19T12:32:11.648Z	\N	\N	1798201931648
1885551388694923143	1885551388694923142	default	ada	sent	a digest of 3, sent to inbox	\N	\N	1798201931662
1885551388680230666	1885551388680230665	default	ada	digested	event 1 of a digest that is due at 2125-07-19T12:32:11.648Z	\N	1885551388694923142	1798201931648
1885551388680230669	1885551388680230668	default	ada	digested	event 2 of a digest that is due at 2125-07-19T12:32:11.648Z	\N	1885551388694923142	1798201931648
1885551388680230671	1885551388680230670	default	ada	digested	event 3 of a digest that is due at 2026-12-25T12:32:11.648Z	\N	1885551388694923142	1798201931648
1885551389232259371	1885551389232259370	default	reader	sent	sent to inbox	\N	\N	1798201932174
1885551389334105046	1885551389334105045	default	ada	sent	sent to email	\N	\N	1798201932272
1885551389523793290	1885551389523793289	default	cy	sent	sent to email	\N	\N	1798201932452
1885551389645278952	1885551389645278951	default	\N	sent	sent to gone	\N	\N	1798201932568
1885551389731625730	1885551389731625729	default	\N	sent	sent to gone	\N	\N	1798201932651
1885551389827103856	1885551389827103855	default	\N	sent	sent to held	\N	\N	1798201932742
1885551390504409286	1885551390504409285	default	\N	sent	sent to hook	\N	\N	1798201933388
1885551390658488744	1885551390658488743	default	\N	sent	sent to paced	\N	\N	1798201933535
1885551390716104387	1885551390716104386	default	\N	sent	sent to hook	\N	\N	1798201933590
1885551390833143309	1885551390833143308	default	\N	sent	sent to paced	\N	\N	1798201933701
1885551391428903476	1885551391428903475	acme	\N	sent	sent to hook, slow, slack, discord, ntfy, telegram	\N	\N	1798201934269
1885551391428903484	1885551391428903483	acme	\N	sent	sent to amqp, kafka, nats, redis	\N	\N	1798201934269
1885551391428903490	1885551391428903489	acme	bob@acme.test	sent	sent to email	\N	\N	1798201934269
1885551391428903493	1885551391428903492	acme	\N	sent	sent to hook	\N	\N	1798201934269
1885551391428903496	1885551391428903495	acme	\N	sent	sent to hook	\N	\N	1798201934269
1885551391428903499	1885551391428903498	acme	ada	digested	event 1 of a digest that is due at 2026-12-25T12:32:29.269Z	\N	\N	1798201934269
1885551391428903502	1885551391428903501	acme	ada	digested	event 2 of a digest that is due at 2026-12-25T12:32:29.269Z	\N	\N	1798201934269
1885551391428903504	1885551391428903503	acme	topic:0	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903505	1885551391428903503	acme	topic:1	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903506	1885551391428903503	acme	topic:10	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903507	1885551391428903503	acme	topic:11	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903508	1885551391428903503	acme	topic:12	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903509	1885551391428903503	acme	topic:13	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903510	1885551391428903503	acme	topic:14	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903511	1885551391428903503	acme	topic:15	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903512	1885551391428903503	acme	topic:16	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903513	1885551391428903503	acme	topic:17	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903514	1885551391428903503	acme	topic:18	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903515	1885551391428903503	acme	topic:19	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903516	1885551391428903503	acme	topic:2	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903517	1885551391428903503	acme	topic:20	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903518	1885551391428903503	acme	topic:21	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903519	1885551391428903503	acme	topic:22	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903520	1885551391428903503	acme	topic:23	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903521	1885551391428903503	acme	topic:24	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903522	1885551391428903503	acme	topic:25	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903523	1885551391428903503	acme	topic:26	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903524	1885551391428903503	acme	topic:27	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903525	1885551391428903503	acme	topic:28	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903526	1885551391428903503	acme	topic:29	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903527	1885551391428903503	acme	topic:3	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903528	1885551391428903503	acme	topic:30	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903529	1885551391428903503	acme	topic:31	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903530	1885551391428903503	acme	topic:32	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903531	1885551391428903503	acme	topic:33	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903532	1885551391428903503	acme	topic:34	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903533	1885551391428903503	acme	topic:35	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903534	1885551391428903503	acme	topic:36	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903535	1885551391428903503	acme	topic:37	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903536	1885551391428903503	acme	topic:38	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903537	1885551391428903503	acme	topic:39	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903538	1885551391428903503	acme	topic:4	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903539	1885551391428903503	acme	topic:40	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903540	1885551391428903503	acme	topic:41	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903541	1885551391428903503	acme	topic:42	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903542	1885551391428903503	acme	topic:43	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903543	1885551391428903503	acme	topic:44	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903544	1885551391428903503	acme	topic:45	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903545	1885551391428903503	acme	topic:46	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903546	1885551391428903503	acme	topic:47	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903547	1885551391428903503	acme	topic:48	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903548	1885551391428903503	acme	topic:49	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903549	1885551391428903503	acme	topic:5	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903550	1885551391428903503	acme	topic:50	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903551	1885551391428903503	acme	topic:51	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903552	1885551391428903503	acme	topic:52	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903553	1885551391428903503	acme	topic:53	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903554	1885551391428903503	acme	topic:54	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903555	1885551391428903503	acme	topic:55	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903556	1885551391428903503	acme	topic:56	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903557	1885551391428903503	acme	topic:57	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903558	1885551391428903503	acme	topic:58	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903559	1885551391428903503	acme	topic:59	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903560	1885551391428903503	acme	topic:6	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903561	1885551391428903503	acme	topic:60	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903562	1885551391428903503	acme	topic:61	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903563	1885551391428903503	acme	topic:62	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903564	1885551391428903503	acme	topic:63	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903565	1885551391428903503	acme	topic:64	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903566	1885551391428903503	acme	topic:65	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903567	1885551391428903503	acme	topic:66	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903568	1885551391428903503	acme	topic:67	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903569	1885551391428903503	acme	topic:68	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903570	1885551391428903503	acme	topic:69	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903571	1885551391428903503	acme	topic:7	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903572	1885551391428903503	acme	topic:70	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903573	1885551391428903503	acme	topic:71	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903574	1885551391428903503	acme	topic:72	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903575	1885551391428903503	acme	topic:73	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903576	1885551391428903503	acme	topic:74	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903577	1885551391428903503	acme	topic:75	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903578	1885551391428903503	acme	topic:76	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903579	1885551391428903503	acme	topic:77	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903580	1885551391428903503	acme	topic:78	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903581	1885551391428903503	acme	topic:79	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903582	1885551391428903503	acme	topic:8	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903583	1885551391428903503	acme	topic:80	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903584	1885551391428903503	acme	topic:81	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903585	1885551391428903503	acme	topic:82	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903586	1885551391428903503	acme	topic:83	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903587	1885551391428903503	acme	topic:84	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903588	1885551391428903503	acme	topic:85	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903589	1885551391428903503	acme	topic:86	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903590	1885551391428903503	acme	topic:87	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903591	1885551391428903503	acme	topic:88	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903592	1885551391428903503	acme	topic:89	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903593	1885551391428903503	acme	topic:9	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903594	1885551391428903503	acme	topic:90	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903595	1885551391428903503	acme	topic:91	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903596	1885551391428903503	acme	topic:92	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903597	1885551391428903503	acme	topic:93	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903598	1885551391428903503	acme	topic:94	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903599	1885551391428903503	acme	topic:95	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903600	1885551391428903503	acme	topic:96	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903601	1885551391428903503	acme	topic:97	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903602	1885551391428903503	acme	topic:98	no_address	the topic has no members	\N	\N	1798201934269
1885551391428903603	1885551391428903503	acme	topic:99	no_address	the topic has no members	\N	\N	1798201934269
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until) FROM stdin;
1885551389334105047	1436471000	default	1885551389334105045	1885551389334105046	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798201932272	1798201932387	1798201932387	8699495228122461919	3277410885803300627	0
1885551389523793291	1879357343	default	1885551389523793289	1885551389523793290	email	cy	cy@acme.test	dead	1	1	0	f	\N	\N	\N	\N	\N	f	f	the server did not take the recipient: permanent error (550): 5.1.1 No such user	1798201932452	1798201932533	1798201932533	6255503542350181500	3277410885803300627	0
1885551389645278953	84113010	default	1885551389645278951	1885551389645278952	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798201932568	1798201932622	1798201932622	3208327539151204835	3277410885803300627	0
1885551389731625731	565554507	default	1885551389731625729	1885551389731625730	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798201932651	1798201932712	1798201932712	7770187039114537116	3277410885803300627	0
1885551389827103857	2192296516	default	1885551389827103855	1885551389827103856	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798201932742	1798201933285	\N	8754542894464286874	3277410885803300627	0
1885551390504409287	986453337	default	1885551390504409285	1885551390504409286	hook	\N	\N	expired	1	1	0	f	\N	1798201933488	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798201933388	1798201933499	1798201933499	7668538792715714089	3277410885803300627	0
1885551390658488745	3347197224	default	1885551390658488743	1885551390658488744	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798201933535	1798201933565	1798201933565	1906846416690497195	3277410885803300627	0
1885551390716104388	960353760	default	1885551390716104386	1885551390716104387	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798201933590	1798201933662	1798201933662	581186973323244227	3277410885803300627	0
1885551390833143310	3848792841	default	1885551390833143308	1885551390833143309	paced	\N	\N	queued	0	0	0	f	1798201933701	\N	\N	\N	\N	f	f	\N	1798201933701	1798201933701	\N	4189560194448152678	0	0
1885551391428903497	538420834	acme	1885551391428903495	1885551391428903496	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef9018c89e8bd83c0e9aa34b3a3e8ce0800	t	f	\N	1798201934269	1798201934269	\N	4550543537206465039	0	0
1885551391428903494	2312769971	acme	1885551391428903492	1885551391428903493	hook	\N	\N	queued	1	1	0	f	1798201951561	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef900019289e8bd83c0e9aa34e2ccde8002	t	f	HTTP 503 Service Unavailable	1798201934269	1798201934431	\N	2808170266798055034	3277410885803300627	0
1885551391428903482	886342984	acme	1885551391428903475	1885551391428903476	telegram	\N	\N	queued	1	1	0	f	1798201950112	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798201934269	1798201934452	\N	8016254288302734650	3277410885803300627	0
1885551391428903487	1174481976	acme	1885551391428903483	1885551391428903484	nats	\N	\N	queued	1	1	0	f	1798201951792	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798201934269	1798201934452	\N	8016254288302734650	3277410885803300627	0
1885551391428903488	3614144418	acme	1885551391428903483	1885551391428903484	redis	\N	\N	queued	1	1	0	f	1798201950292	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798201934269	1798201934452	\N	8016254288302734650	3277410885803300627	0
1885551391428903477	1513726750	acme	1885551391428903475	1885551391428903476	hook	\N	\N	queued	1	1	0	f	1798201949472	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798201934269	1798201934472	\N	1647061454571091732	3277410885803300627	0
1885551391428903480	159681499	acme	1885551391428903475	1885551391428903476	discord	\N	\N	queued	1	1	0	f	1798201947897	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798201934269	1798201934472	\N	1647061454571091732	3277410885803300627	0
1885551391428903479	981463119	acme	1885551391428903475	1885551391428903476	slack	\N	\N	queued	1	1	0	f	1798201949151	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798201934269	1798201934496	\N	1060574804662034090	3277410885803300627	0
1885551391428903481	3704167005	acme	1885551391428903475	1885551391428903476	ntfy	\N	\N	queued	1	1	0	f	1798201949496	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798201934269	1798201934496	\N	1060574804662034090	3277410885803300627	0
1885551391428903491	3025380129	acme	1885551391428903489	1885551391428903490	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798201948101	\N	\N	\N	\N	f	t	the server did not take the recipient: transient error (452): 4.2.2 Mailbox full	1798201934269	1798201934496	\N	1060574804662034090	3277410885803300627	0
1885551391428903486	3401146746	acme	1885551391428903483	1885551391428903484	kafka	\N	\N	queued	1	1	0	f	1798201950657	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798201934269	1798201935072	\N	4739006289309849062	3277410885803300627	0
1885551391428903478	4191437014	acme	1885551391428903475	1885551391428903476	slow	\N	\N	sending	1	1	0	f	1798201959387	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	\N	1798201934269	1798201934387	\N	1568236367967170759	3277410885803300627	0
1885551391428903485	335356467	acme	1885551391428903483	1885551391428903484	amqp	\N	\N	queued	1	1	0	f	1798201950722	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798201934269	1798201934387	\N	1568236367967170759	3277410885803300627	0
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1885551383437956158		secret	tokens	\N	1798201926649	"lyspz7HCfKOlINmOeVsGgYHOJ1YgDXdvneiQP2UlRkw"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1885551388349848334		poller	feed	\N	1798201931333	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798201931467,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	8154f74f-0258-d687-2a40-f7e708c477f6
1885551388833216010	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798201931794	{"scope":"default","key":"unknown","fence":1841358778157437,"lease_ends_at":1798201931795}	b876fca4-57d1-d47e-adc9-1be0df307224
1885551388349848335		poller	posts	\N	1798201931333	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798201932065,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1885551389135871709		findings	default	\N	1798201932083	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 75 events for 14 unique keys within an hour, 5.36 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798201932083}]	bfe98a22-e9e5-8996-a52e-637684c40157
1885551388349848333		poller	backlog	\N	1798201931333	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798201932139,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1885551389257359182	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798201932198	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1885551389257359181	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798201932198	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1885551389288123681	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798201932228	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1885551389288123680	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798201932228	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1885551389608388049	default	suppression	cy@acme.test	cy	1798201932533	{"channel":"email","reason":"the server did not take the recipient: permanent error (550): 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1885551390875563519		api_key	key_a68f46d163680c9e17800df0	\N	1798201933742	{"hash":"a68f46d163680c9e17800df03b6c624898f1422d503db6f4a1e7d2266e6a76ae","name":"old","scopes":["read"],"tenant":"default"}	040e3da7-7ec0-2e68-d76f-96d72491dcf6
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1885551389523793291	smtp	cy@acme.test	\\x46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a5375626a6563743a204f6c64206c65747465720d0a446174653a204672692c2032352044656320323032362031323a33323a3132202b303030300d0a4d6573736167652d49443a203c646c765f3161326164326666616134663535386237303034623739664061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c736657633879674d7674656361624e4133616c2d70552d66776e775748636c4b7139627479346475306d42453e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1885551389645278953	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31322e3536385a222c226576656e74223a226576745f31613261643266666231386430656537222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1885551389731625731	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31322e3635315a222c226576656e74223a226576745f31613261643266666236623239623031222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1885551389827103857	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31322e3734325a222c226576656e74223a226576745f31613261643266666263363337633666222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1885551390504409287	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31332e3338385a222c226576656e74223a226576745f31613261643266666534633235386335222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1885551390716104388	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31332e3539305a222c226576656e74223a226576745f31613261643266666631363038656332222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1885551391428903497	data		\\x22757022
1885551391428903485	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31342e3236395a222c226576656e74223a226576745f31613261643330303162646430323362222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1885551391428903477	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31342e3236395a222c226576656e74223a226576745f31613261643330303162646430323333222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1885551391428903480	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1885551391428903482	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1885551391428903486	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31342e3236395a222c226576656e74223a226576745f31613261643330303162646430323362222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1885551391428903487	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31342e3236395a222c226576656e74223a226576745f31613261643330303162646430323362222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1885551391428903488	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31342e3236395a222c226576656e74223a226576745f31613261643330303162646430323362222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1885551391428903491	smtp	bob@acme.test	\\x46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a5375626a6563743a204f6c64206c65747465720d0a446174653a204672692c2032352044656320323032362031323a33323a3134202b303030300d0a4d6573736167652d49443a203c646c765f3161326164333030316264643032343362343533613332314061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577954466a72553633582d6a664a6272576278635f44706f4b7658426a76535046567163314d713178426757673e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1885551391428903494	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31342e3236395a222c226576656e74223a226576745f31613261643330303162646430323434222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
1885551391428903478	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d32355431323a33323a31342e3236395a222c226576656e74223a226576745f31613261643330303162646430323333222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1885551391428903479	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1885551391428903481	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1885551388490032300	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798201931467	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1885551388526129348	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798201931501	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1885551388526129351	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798201931501	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1885551388526129354	default	post	posts	11	11	\N	\N	1798201931501	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1885551388552337525	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798201931526	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1885551388574897969	default	plain	api	\N	p	\N	\N	1798201931548	plain	sent=1	t	f	f	f	\N
1885551388645370807	default	note	api	\N	a	\N	\N	1798201931615	note	sent=1	t	f	f	f	\N
1885551388645370810	default	note	api	\N	a	\N	\N	1798201931615	note	deduped=1	f	f	f	f	\N
1885551388645370812	default	ping	api	\N	a	\N	\N	1798201931615	ping	sent=1	t	f	f	f	\N
1885551388645370815	default	ping	api	\N	a	\N	\N	1798201931615	ping	throttled=1	f	f	f	f	\N
1885551388645370817	default	flood	api	\N	a	\N	\N	1798201931615	flood	sent=1	t	f	f	f	\N
1885551388645370820	default	flood	api	\N	a	\N	\N	1798201931615	flood	digested=1	f	f	f	f	\N
1885551388665721327	default	plain	api	\N	dull	\N	\N	1798201931634	plain	filtered=1	f	f	f	f	\N
1885551388665721329	default	letter	api	\N	a	\N	\N	1798201931634	letter	no_address=1	f	f	f	f	\N
1885551388680230665	default	comment	api	\N	a	\N	\N	1798201931648	comment	digested=1	f	f	f	f	\N
1885551388680230668	default	comment	api	\N	b	\N	\N	1798201931648	comment	digested=1	f	f	f	f	\N
1885551388680230670	default	comment	api	\N	c	\N	\N	1798201931648	comment	digested=1	f	f	f	f	\N
1885551388680230672	default	comment	api	\N	d	\N	\N	1798201931648	comment	digested=1	f	f	f	f	\N
1885551388680230675	default	comment	api	\N	e	\N	\N	1798201931648	comment	digested=1	f	f	f	f	\N
1885551388694923142	default	comment	digest	\N	\N	\N	\N	1798201931662	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2ad2ff78079709","subject":"a","time":"2026-12-25T12:32:11.648Z","data":null},{"event":"evt_1a2ad2ff7807970c","subject":"b","time":"2026-12-25T12:32:11.648Z","data":null},{"event":"evt_1a2ad2ff7807970e","subject":"c","time":"2026-12-25T12:32:11.648Z","data":null}]}
1885551389232259370	default	post	shop	sale	\N	\N	\N	1798201932174	post	sent=1	t	f	f	f	{"id": "sale"}
1885551389334105045	default	letter	api	\N	a	\N	\N	1798201932272	letter	sent=1	f	f	f	f	\N
1885551389523793289	default	letter	api	\N	a	\N	\N	1798201932452	letter	sent=1	f	f	f	f	\N
1885551389645278951	default	alarm	api	\N	\N	\N	\N	1798201932568	alarm	sent=1	f	f	f	f	\N
1885551389731625729	default	alarm	api	\N	\N	\N	\N	1798201932651	alarm	sent=1	f	f	f	f	\N
1885551389827103855	default	doubt	api	\N	\N	\N	\N	1798201932742	doubt	sent=1	f	f	f	f	\N
1885551390504409285	default	brief	api	\N	\N	\N	\N	1798201933388	brief	sent=1	f	f	f	f	\N
1885551390658488743	default	trickle	api	\N	\N	\N	\N	1798201933535	trickle	sent=1	f	f	f	f	\N
1885551390716104386	default	regret	api	\N	\N	\N	\N	1798201933590	regret	sent=1	f	f	f	f	\N
1885551390833143308	default	trickle	api	\N	\N	\N	\N	1798201933701	trickle	sent=1	f	f	f	f	\N
1885551391428903475	acme	news	api	\N	a	\N	\N	1798201934269	news	sent=1	f	f	f	f	\N
1885551391428903483	acme	published	api	\N	a	\N	\N	1798201934269	published	sent=1	f	f	f	f	\N
1885551391428903489	acme	letter	api	\N	\N	\N	\N	1798201934269	letter	sent=1	f	f	f	f	\N
1885551391428903492	acme	status	api	\N	db	\N	k1	1798201934269	status	sent=1	f	f	t	f	\N
1885551391428903495	acme	status	api	\N	db	\N	k1	1798201934269	status	sent=1	f	f	t	f	\N
1885551391428903498	acme	like	api	\N	a	\N	\N	1798201934269	like	digested=1	f	f	f	f	\N
1885551391428903501	acme	like	api	\N	b	\N	\N	1798201934269	like	digested=1	f	f	f	f	\N
1885551391428903503	acme	plain	api	\N	a	\N	\N	1798201934269	plain		f	f	f	f	\N
1885551391428903604	acme	note	api	\N	for the team	\N	\N	1798201934269	note		f	f	f	t	\N
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1885547609060878656	1885547609060878654	default	ada	f	1798198327122	plain: pruned	\N	\N
1885551388490032302	1885551388490032300	default	reader	f	1798201931467	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1885551388526129350	1885551388526129348	default	reader	f	1798201931501	1	\N	
1885551388526129353	1885551388526129351	default	reader	f	1798201931501	2	\N	
1885551388526129356	1885551388526129354	default	reader	f	1798201931501	11	\N	
1885551388552337527	1885551388552337525	default	ada	f	1798201931526	Zoë	https://acme.test	A note
1885551388574897971	1885551388574897969	default	ada	f	1798201931548	plain: p	\N	\N
1885551388645370809	1885551388645370807	default	ada	f	1798201931615	a	https://acme.test	A note
1885551388645370814	1885551388645370812	default	ada	f	1798201931615	ping: a	\N	\N
1885551388694923144	1885551388694923142	default	ada	f	1798201931662	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1885551388645370819	1885551388645370817	default	ada	t	1798201931615	flood: a	\N	\N
1885551389232259372	1885551389232259370	default	reader	f	1798201932174	post	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1885547609060878654	plain	1	1885547609060878655	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through) FROM stdin;
default	ada	1885550759364263936
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	560159189476000187	0	1798201926649	\N
c1725484-fb75-69cb-8de8-defa0336b076	1238499746977851444	0	1798201920000	\\x0100010000000000000100000103617069010000019ef3e6b590ce5a0105706c61696e010001000000000000010000
8aeada11-5276-4cc8-a650-55c76779c85a	1395587559655421991	0	1798201931423	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798201931467	\N
8154f74f-0258-d687-2a40-f7e708c477f6	5096347737694156307	8899881897100417656	1798201931467	\N
84592e71-3f8b-2111-4e91-60e941764c5e	5096347737694156307	0	9223372036854775807	\\x00000000000000000000000000000000d8928bcbedbfe9aa340100000000000000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798201931467	\N
af417395-4563-e13c-e09e-427048fe074b	0	0	1798201931467	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798201931467	\N
b5326135-d230-860d-5461-9aa8cd3efadb	0	0	1798201931467	\N
b57201e9-804a-3601-d9ce-0f156017d19d	0	0	1798201931467	\N
cde7a332-8747-3f31-0e23-70a6493cda04	5096347737694156307	0	9223372036854775807	\\x00000000000000000000000000000000d8928bcbedbfe9aa340100000000000000
f87dc7e4-6079-0488-3097-6e542d3cac17	5096347737694156307	0	9223372036854775807	\\x018b4413071ebfc3d03565f4c02e4d5c32010422393422000000010284592e713f8b21114e9160e941764c5e00cde7a33287473f310e2370a6493cda04000000
1ab9e7ce-0b83-8218-0a7d-645defe5a546	3755397140893041263	0	9223372036854775807	\\x000000000000000000000000000000008ec3c1ededbfe9aa340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	3755397140893041263	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798201931501	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798201931501	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798201931501	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798201931501	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798201931501	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	3755397140893041263	0	9223372036854775807	\\x0000000000000000000000000000000094c3c1ededbfe9aa340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	3755397140893041263	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798201931501	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	3755397140893041263	0	9223372036854775807	\\x0000000000000000000000000000000088c3c1ededbfe9aa340100000000000000
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798201931526	\N
73196248-b1e2-497b-7614-19a82867444e	551919028680771948	0	9223372036854775807	\\xeae1c086eebfe9aa34ece1c086eebfe9aa34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	551919028680771948	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688eae1c086eebfe9aa340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	6267948591575950468	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922e2dc829ceebfe9aa3401000000000000000101
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	8376805986155702180	0	4908601931615	\\x01beddffd2d568
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	8376805986155702180	0	4908605531615	\\x018caf9ddfeebfe9aa34beddcbf7db9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	8376805986155702180	0	4908601931615	\\x01beddffd2d568
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	8376805986155702180	0	9223372036854775807	\\xeeae9ddfeebfe9aa34f0ae9ddfeebfe9aa34feffffffffffffffff0101000000
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798201931634	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	4150679900369121973	0	4908601931648	\\x01a4dcbc80efbfe9aa3480decbf7db9d02
cb56c32c-df04-cbe5-b259-25d985dde452	4460565808240575070	0	9223372036854775807	\\xb4a7fffecbd6a203013a10df651f4f820ef361b71d0bef45240114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000e8dfcbf7db9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	1604448051902653156	5114858024196347713	9223372036854775807	\\xd7e8fdfecbd6a2030162974540ccd57b8d82d807412445900f0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	5975410180734458939	3214228331095880391	1798205531783	\\x89b3fefecbd6a2030125cad298ad1bb386d5c8e268934dd7b30114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	7357682581110805538	0	9223372036854775807	\\xfd9281ffcbd6a20301f4e4d6540085a5d56131fd1fdd8fa9500114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100a6e0ffd2d568
b876fca4-57d1-d47e-adc9-1be0df307224	7357682581110805538	0	1798201931794	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	6770688519208997306	3215498714783024246	1798201931885	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	6770688519208997306	3215498714783024246	9223372036854775807	\\xb0d184ffcbd6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	113518816075160424	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	113518816075160424	0	9223372036854775807	\\x00
061c89b0-0674-5ecd-367a-1bcc05cbc087	4127010685034583103	0	9223372036854775807	\\x00b2e2cbf7db9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	4127010685034583103	0	9223372036854775807	\\x012ae8070979094aa8
7a43cfc4-b70e-9367-a255-d45f0983b574	5147545570596318741	0	9223372036854775807	\\x01a06f52588d94357c
2ef48be9-22a6-2a1d-6189-4c1c41b5de6d	6219718704286310476	5147545570596318741	9223372036854775807	\\x01
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	5024015479642631591	3755397140893041263	9223372036854775807	\\x018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	5024015479642631591	3973772499435268386	1798201932065	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798201932065	\N
0127afac-7908-8ac8-66c1-abbeaee9edb8	0	0	1798201932083	\N
015418b7-095d-de8e-52f5-359934b39bb3	0	0	1798201932083	\N
04e25cbc-ce6a-c43f-8dde-5dca7284fbec	0	0	1798201932083	\N
0e7e7d78-d816-90a6-f233-c6ebc1f43b42	0	0	1798201932083	\N
12c768fd-b3a1-6dca-eef2-48726287701e	0	0	1798201932083	\N
1861e519-a478-ab22-b743-78c3dbb026f0	0	0	1798201932083	\N
1f31a582-f3c4-d920-ed2c-7f7ecc237538	0	0	1798201932083	\N
202da872-fbc3-1837-8971-2bfcbfaf14b1	0	0	1798201932083	\N
310caf2a-fc3a-85f0-1740-658a2d41a549	0	0	1798201932083	\N
335a8100-95f3-e998-7f66-3b85c96aa145	0	0	1798201932083	\N
34536b26-eee4-6ed0-a3c9-1bd5f1bc17a8	0	0	1798201932083	\N
3617e0dd-bf36-0d73-1983-640bafd45e98	0	0	1798201932083	\N
3691059c-69f7-df59-a7f1-e0047ea16355	0	0	1798201932083	\N
43081458-bdb7-94a7-cfda-b405adf3b3f7	0	0	1798201932083	\N
54ace961-867b-54eb-978c-2294164c29ed	0	0	1798201932083	\N
54e6d36d-90b3-d5b3-b74b-9a92abe1a7c5	0	0	1798201932083	\N
57359856-1890-ef03-6cf1-6340b01b8a2c	0	0	1798201932083	\N
5b5c7348-1bb7-8e5d-7584-f7e2e0f69288	0	0	1798201932083	\N
5baa1bda-2153-003d-1d2a-0778e6b0ffb3	0	0	1798201932083	\N
5fd031ad-34d7-1ae3-25a2-7d607ef0bfc6	0	0	1798201932083	\N
6302d2b5-c82f-27fa-aa9d-345687d7ef24	0	0	1798201932083	\N
6baeb11a-5343-b4aa-28dc-5e31727e8b3e	0	0	1798201932083	\N
6c3424fd-5f43-aba4-6a62-7cc9a7cf4426	0	0	1798201932083	\N
6e208b33-4ff8-8407-45cc-d7ee8458836f	0	0	1798201932083	\N
6fc16479-4b82-5c57-850d-176b25b1a357	0	0	1798201932083	\N
72d447f0-ec6b-9ae3-a9b0-ebb0990ea41d	0	0	1798201932083	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	2844072216268540563	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	2844072216268540563	5096347737694156307	9223372036854775807	\\x01f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e4227000000
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	2844072216268540563	585170693865705825	1798201932139	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	4330345630511833713	0	1798201932253	\N
74b5cd9b-2054-87e5-3b4c-ebe3f508c6df	0	0	1798201932083	\N
7997fe60-d0f3-7c48-7378-737fb1f3462f	0	0	1798201932083	\N
7bb2c6a8-f508-d0e6-1b92-30a5af35c4e1	0	0	1798201932083	\N
7d772d7e-3073-c56a-3a34-19d4ef89ac64	0	0	1798201932083	\N
80763fdd-583c-f688-f61e-322dac9ca66e	0	0	1798201932083	\N
853648d2-8b7b-4ce3-dc51-a71b1dc27973	0	0	1798201932083	\N
860171e4-4e10-1238-5ab8-cbd99184706a	0	0	1798201932083	\N
86b77cd5-f943-357e-f792-6833665e7929	0	0	1798201932083	\N
909fc144-a6e1-5129-1fa2-631c2f6f170d	4140406976587073179	0	1798201980000	\\x00000000000000000000000000000000000000000000000000000000
9d1d9dec-cb28-566d-1fae-db58f0e11594	0	0	1798201932083	\N
9e15f317-6bf8-b37c-8d32-7c63bcb4ca6a	0	0	1798201932083	\N
a6764d62-1b49-5783-d257-0c48dc884823	0	0	1798201932083	\N
a7363f93-1d66-a5b4-64b8-904aee020f1a	0	0	1798201932083	\N
a7df3416-6c2a-d971-4bca-b21ad7de2753	0	0	1798201932083	\N
a9efdcd8-dd75-cc5c-4c76-c9751ef8d919	0	0	1798201932083	\N
b2ff785a-1497-62b7-179b-7b77c9674d8e	0	0	1798201932083	\N
b6b7bffb-73eb-48a5-fe8a-a653d4edd027	0	0	1798201932083	\N
b7d6b0fd-604a-95bd-b51c-01dcb0d1f040	0	0	1798201932083	\N
bc4f27d1-4869-bc5f-9adf-99ecfe0a6b39	0	0	1798201932083	\N
bfe98a22-e9e5-8996-a52e-637684c40157	4140406976587073179	0	1798201932083	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798201932083	\N
d5a93b49-eb59-364c-6040-7e912032466b	0	0	1798201932083	\N
d5eee58e-d62c-a9a2-3a2d-caebe2c2bf8b	0	0	1798201932083	\N
d65fc17a-bd23-0509-e9a2-47c9f262abb7	0	0	1798201932083	\N
dec67469-0b50-dbb7-0ced-79cbb87b4760	0	0	1798201932083	\N
df75b292-e6ba-4d2f-8687-87130bb8fee9	0	0	1798201932083	\N
e185a6e0-3aac-d197-a2a7-358d802eda5f	0	0	1798201932083	\N
e1a407b1-f4c8-f6ee-5f39-b24f657c4999	0	0	1798201932083	\N
e1f941db-ad38-b849-1a3b-dc31dfc0a568	0	0	1798201932083	\N
e912daa3-54c9-3d5a-516a-8a41ba25a3fd	0	0	1798201932083	\N
ee082d1a-1e39-650e-c776-4513ae5e81bd	0	0	1798201932083	\N
f19a44b6-266a-3276-3d63-07188c70950a	0	0	1798201932083	\N
f2e70dc0-1f87-04c8-5949-6f6e420ba276	0	0	1798201932083	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798201932083	\N
f43fcaab-bcc4-873f-d0a9-2e9a58753e0b	0	0	1798201932083	\N
fd4a3a35-9a06-7b89-be5d-bf77246f9251	0	0	1798201932083	\N
fd7d8e9e-ea98-1547-9f94-a3e0185f3f03	0	0	1798201932083	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	8651306812444757531	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442d484f78ef3bfe9aa340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798201932174	\N
3889757d-fb94-2447-1c97-e2076c103708	829640776138953987	0	1798201932198	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	829640776138953987	0	1798201932198	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	1220399682877561759	0	1798201932228	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	1220399682877561759	0	1798201932228	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798201932272	\N
00c30d70-72a3-f0e0-1369-133be5099e25	4138446921285029777	0	1798201932424	\N
c961526e-b22f-5305-a853-2a56aceb5dac	6255503542350181500	0	1798201932533	\N
a25536d9-e499-e89a-7ff3-c256b9cd60ff	7666685177130927308	0	9223372036854775807	\\x82ec94ebf6bfe9aa34
028a7149-39c9-2cde-fcf2-3fef43d9f426	7770187039114537116	7666685177130927308	9223372036854775807	\\x82ec94ebf6bfe9aa3484ec94ebf6bfe9aa34feffffffffffffffff0100010000
4e1943c7-2350-b503-086b-56cc56a79f51	8754542894464286874	7012284893810861528	9223372036854775807	\\xdef19bc6f7bfe9aa34e0f19bc6f7bfe9aa34cc9887d3d56801010000
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	7668538792715714089	4013439970061295539	9223372036854775807	\\x8ae392ccfcbfe9aa348ce392ccfcbfe9aa34d8a287d3d56800010000
93266b42-02ae-ad08-3eab-f5c096f9213c	0	0	1798201933499	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	8451549188001998101	0	4908601933551	\\xe0c6bea99e96b811
1a24044e-e1a6-2646-27f0-401d0d1b90b0	581186973323244227	6890414956230911428	9223372036854775807	\\x84bb8496febfe9aa3486bb8496febfe9aa34eca587d3d56800010000
33da8c4d-6425-8f40-bfff-dda4063cafc2	0	0	1798201933662	\N
040e3da7-7ec0-2e68-d76f-96d72491dcf6	4803170495003628093	0	1798201933742	\N
76cbcc66-69bf-1190-73c7-b240b75002df	7670060406924469593	3711770313877773439	1798806734127	\\x0304676f6e650002020201f8f4ffd2d568000468656c640001010101de8480d3d5680004686f6f6b0002000201de8480d3d5680000
b890c949-b820-3f2b-979e-8b22e2bb39ac	7670060406924469593	3711770313877773439	1798205520000	\\x593c130101010601011b018080200403617069540f000793df8ed1e0b221c5f8fcd6b5c2738cebf8d8cdf556cc8dcbecc2b206bf93dba481ac2bcebd8acae22e9dfb9abfc2953c046665656401000001c1a58fe48e932f05706f73747303000003f4cad8e7aa975bc8f5fadebca92399a5fef0d786720473686f7001000001edabe3e9daa3660c05616c61726d02000200000000000002000005627269656601000100000000000001000007636f6d6d656e7405000000000005000005000005646f75627401000100000000000001000005666c6f6f64020001000000010000020000066c6574746572030002000000000001020000046e6f74653f3c020101000000000301010470696e6702000100000100000002000005706c61696e02000100000000010001000004706f73740500050000000000000500000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798201934269	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	4550543537206465039	0	9223372036854775807	\\xe688e8bd83c0e9aa34e888e8bd83c0e9aa34bab087d3d56806060000
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798201934269	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	4550543537206465039	0	9223372036854775807	\\x8e89e8bd83c0e9aa349089e8bd83c0e9aa34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608fa8680d3d56800
89946e99-5d35-28d0-208f-2e784c60cef9	4550543537206465039	0	9223372036854775807	\\x9289e8bd83c0e9aa34e2ccde8002
bff7f67a-5816-6a8f-c316-caa83a3a423c	4550543537206465039	0	9223372036854775807	\\x8e89e8bd83c0e9aa34
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798201934269	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	4550543537206465039	0	1798201949269	\\x019889e8bd83c0e9aa34aaf181d3d568
fdadd634-d1e2-6c7a-acd3-f50339b480df	4550543537206465039	0	9223372036854775807	\\xf688e8bd83c0e9aa34f888e8bd83c0e9aa34bab087d3d56804040000
04d569dc-f229-9371-656b-89d8e229c3cc	0	0	1798201935160	\N
0dee9de3-937a-025f-9d32-75ecda4d5237	0	0	1798201935160	\N
132486e4-bda8-a122-224d-a5f4660adca2	6855905660501259947	0	1798205520000	\\x090005000000020000070000010361706909040004f7befaff9fb10dabf988e0c5ef218cbada90ffea35b7d2898efff32b07066c6574746572010001000000000000010000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000020000
1440bfdb-0097-a01d-536f-87a771364c68	0	0	1798201935160	\N
1525bec1-1aad-ac49-50fa-b9d42761f06e	0	0	1798201935160	\N
17398424-a25c-67e8-c740-b704627e0f3d	0	0	1798201935160	\N
1a4b0444-fb4c-1d0d-ce88-20f393f9c5a9	0	0	1798201935160	\N
1afc0c42-b9f2-049a-2fc2-c08dfe1287d3	0	0	1798201935160	\N
1c376759-2201-5a45-35bb-c147eb50729b	0	0	1798201935160	\N
1e040f51-1f28-685c-bc78-dedc0012629d	0	0	1798201935160	\N
1e8c76e0-cb19-64a8-735d-6140e50235fb	0	0	1798201935160	\N
22ac7741-9482-ecbc-dc8d-90da2a43a0ad	0	0	1798201935160	\N
23807617-20b5-f5a7-90e0-e2584f4ac2a1	0	0	1798201935160	\N
247e4a35-36ae-9ea5-9516-f9488d5bf530	0	0	1798201935160	\N
257f0a15-587f-477d-d5e3-38674a67625d	0	0	1798201935160	\N
26296262-0342-7438-5e4d-ec2236496abe	0	0	1798201935160	\N
28a1df39-abff-7677-4837-119c720b38f4	0	0	1798201935160	\N
2ecc6707-a515-7564-9d78-195c8bc3e1d1	0	0	1798201935160	\N
317b2ffc-3e1c-c68d-f232-ee6ddd7b1868	0	0	1798201935160	\N
36b981a1-91e8-204f-ec5c-de1b38fec6dc	0	0	1798201935160	\N
38110e52-1f49-690d-6b6b-2c5190e1d43c	0	0	1798201935160	\N
3e65ae07-ae57-d1c7-9ae5-594b39e5a5df	0	0	1798201935160	\N
4642dcf1-c987-0175-0739-fb0489e70a8c	0	0	1798201935160	\N
4c18ab01-3d7e-8f0b-0939-e2990b4502d0	0	0	1798201935160	\N
5e51fa32-1c2d-349b-75a7-74a3e7ada724	0	0	1798201935160	\N
5e6e0c27-6f2e-c9d6-3442-ea6a6c38202c	0	0	1798201935160	\N
62017f18-66c2-447b-d566-ee693ddbc44c	0	0	1798201935160	\N
6689b9c5-35cd-c835-0e42-0801544a5e33	0	0	1798201935160	\N
67e9ea57-1328-184d-b73a-a121557b9b2c	0	0	1798201935160	\N
694c7822-1c25-4a40-bb40-70b37a6a00f8	0	0	1798201935160	\N
6ec6a7bd-95d6-edad-a6f8-17cc93c686f2	0	0	1798201935160	\N
72634705-ec07-5c92-0657-484a3a3b742c	0	0	1798201935160	\N
72929d83-ef63-f77f-c56e-919f2c71f331	0	0	1798201935160	\N
7d1983a6-d8e7-7f84-b3b2-d68a0e4ee9ae	0	0	1798201935160	\N
7db71d83-5c72-750c-4c96-ffc9aa6b6d1e	0	0	1798201935160	\N
8ac04497-7548-98ed-55c5-1b65b43863b2	0	0	1798201935160	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798201935160	\N
94ce5b81-43fd-cd2f-8d98-6b30198ad052	0	0	1798201935160	\N
970b0f0d-2b3f-59d3-7bab-6d40d1e39fbb	0	0	1798201935160	\N
9890f564-3e51-713f-6071-cf5c67b15cca	0	0	1798201935160	\N
9c13f2be-3008-a697-752c-83989d4f7946	6855905660501259947	0	1798806735160	\\x0a04616d71700001000101f09480d3d5680007646973636f72640001000101f09480d3d5680005656d61696c0001000101f09480d3d5680004686f6f6b0002000201f09480d3d56800056b61666b610001000101f09480d3d56800046e6174730001000101f09480d3d56800046e7466790001000101f09480d3d568000572656469730001000101f09480d3d5680005736c61636b0001000101f09480d3d568000874656c656772616d0001000101f09480d3d5680000
9df4c078-e7e2-32a5-4df8-364c83f4b16a	0	0	1798201935160	\N
a28bc32c-9db5-277f-de8b-e98d13011987	0	0	1798201935160	\N
a2e38789-8924-e3d6-aa61-a7b8f858fd05	0	0	1798201935160	\N
a625e281-717f-6b8c-bc65-d96902126098	6855905660501259947	0	1798201980000	\\x00000000000000000000000000000000000000000000000000000000
b080c0ca-22a3-3a5d-1483-01b8f4b16a9a	0	0	1798201935160	\N
b66c8bf5-f667-ec1e-e55f-c9bec80991e0	0	0	1798201935160	\N
b99fbd63-f775-fab1-893a-8abef5701afa	0	0	1798201935160	\N
c41d6bdb-8a76-c2aa-29b0-5b0f90c251b6	0	0	1798201935160	\N
d77676e7-3736-73c7-a430-d0eabd6ce5b2	0	0	1798201935160	\N
d99f8916-979a-9b41-923f-169f0c428fa2	0	0	1798201935160	\N
da84e483-6df8-47f8-fe01-139961f38363	0	0	1798201935160	\N
dd3b48b6-afdf-f535-3b08-417b45dcae3a	0	0	1798201935160	\N
e235ed9a-04cc-bc13-8f30-0516d4ecbb41	0	0	1798201935160	\N
e4278972-d424-3c19-c769-348987fc2567	0	0	1798201935160	\N
e6d0f462-7a39-e370-a40d-02b06e98cd9e	0	0	1798201935160	\N
e8fb929e-ee45-e2b7-7241-41228b0fe966	0	0	1798201935160	\N
ec8b7051-a0fc-0304-0365-14a792663479	0	0	1798201935160	\N
ecc3cbec-7699-dec5-95f1-71dffa414e58	0	0	1798201935160	\N
ee6eae90-26e5-46e8-3bdd-031ef5bd6667	0	0	1798201935160	\N
eeadb740-5aee-babc-c53f-e43c70006bcd	0	0	1798201935160	\N
f864a41a-51fa-28e9-0778-a6b335693d94	0	0	1798201935160	\N
fce1c710-6eb0-cb73-fa59-94b1f2a22c29	0	0	1798201935160	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
1	1
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1885547609060878654	1798201926567
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1885551388645370822	1885551388645370821	{"event":"evt_1a2ad2ff75f3abc4","subject":"a","time":"2026-12-25T12:32:11.615Z","data":null}
1885551388680230674	1885551388680230673	{"event":"evt_1a2ad2ff78079710","subject":"d","time":"2026-12-25T12:32:11.648Z","data":null}
1885551388680230674	1885551388680230676	{"event":"evt_1a2ad2ff78079713","subject":"e","time":"2026-12-25T12:32:11.648Z","data":null}
1885551391428903500	1885551391428903499	{"event":"evt_1a2ad3001bdd024a","subject":"a","time":"2026-12-25T12:32:14.269Z","data":null}
1885551391428903500	1885551391428903502	{"event":"evt_1a2ad3001bdd024d","subject":"b","time":"2026-12-25T12:32:14.269Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until) FROM stdin;
1885551388645370822	default	ada	\N	4908601931615	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true}}	8376805986155702180	0	0
1885551388680230674	default	ada	\N	4908601931648	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false}}	4150679900369121973	0	0
1885551391428903500	acme	ada	\N	1798201949269	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false}}	4550543537206465039	0	0
1885551391428903605	acme	\N	1885551391428903604	1798201949269	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798201934269,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false},"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	4550543537206465039	0	0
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

CREATE INDEX freed_events_by_id ON semel_store.freed_events USING btree (id);

CREATE INDEX inbox_by_person ON semel_store.inbox USING btree (recipient, tenant, id) INCLUDE (read);

CREATE INDEX inbox_events_by_age ON semel_store.inbox_events USING btree (last_decision);

CREATE INDEX inbox_marks_by_age ON semel_store.inbox_marks USING btree (read_through);

CREATE INDEX keys_by_expiry ON semel_store.keys USING btree (expires_at);

CREATE INDEX members_by_person ON semel_store.members USING btree (recipient, tenant);

CREATE INDEX tasks_by_event ON semel_store.tasks USING btree (event) WHERE (event IS NOT NULL);

CREATE INDEX tasks_by_person ON semel_store.tasks USING btree (recipient, tenant) WHERE (recipient IS NOT NULL);

CREATE INDEX tasks_by_time ON semel_store.tasks USING btree (due_at, id);


