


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
1798704154857	4084244677187455999	t
1798704155199	3575754089381793622	t
1798704155253	1969844264824392013	t
1798704155435	6859280449819900593	t
1798704155517	2672664986132126032	t
1798704155578	7521159871386735650	t
1798704155617	5903330704768671531	t
1798704155689	8699760806410866475	t
1798704155737	2331090086554871875	t
1798704155810	3087984070545661970	t
1798704155845	4186699167108368031	t
1798704155857	8804290535180459705	t
1798704155874	770378164299863805	t
1798704155909	3678339524783421588	t
1798704155950	5928992952364588931	t
1798704155982	6727348199769319122	t
1798704156009	1311481002974927858	t
1798704156027	4366785664508157524	t
1798704156050	1729665184522789755	t
1798704156074	163995216170907462	t
1798704156082	7863165408277743213	t
1798704156108	1452513408680121832	t
1798704156129	4009667998504748229	t
1798704156149	6710916684674092228	t
1798704156157	137079498721134153	t
1798704156164	6829799297388669049	t
1798704156188	8592807194676688747	t
1798704156203	2172799319423986597	t
1798704156217	8699060431182148128	t
1798704156222	8206386282754033777	t
1798704156237	3689064137182054539	t
1798704156269	4190044676421273861	t
1798704156274	6783281665889112661	t
1798704156289	7340028164955123111	t
1798704156297	8057162886850905292	t
1798704156354	1847788415869529235	t
1798704156378	7570739446409351492	t
1798704156417	2981127445327122077	t
1798704156502	7389352561545388948	t
1798704156528	7539696305850091829	t
1798704156954	7503174554893706384	t
1798704158407	3361850041719430890	t
1798704158475	7402143273332730109	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at) FROM stdin;
1886078008575632913	1886078008575632912	default	reader	sent	sent to inbox	\N	\N	1798704155517
1886078008575632916	1886078008575632915	default	reader	sent	sent to inbox	\N	\N	1798704155517
1886078008575632919	1886078008575632918	default	reader	sent	sent to inbox	\N	\N	1798704155517
1886078008575632922	1886078008575632921	default	reader	sent	sent to inbox	\N	\N	1798704155517
1886078008575632925	1886078008575632924	default	reader	sent	sent to inbox	\N	\N	1798704155517
1886078008575632928	1886078008575632927	default	reader	sent	sent to inbox	\N	\N	1798704155517
1886078008681168634	1886078008681168633	default	reader	sent	sent to inbox	\N	\N	1798704155617
1886078008756155551	1886078008756155550	default	reader	sent	sent to inbox	\N	\N	1798704155689
1886078008806611036	1886078008806611035	default	reader	sent	sent to inbox	\N	\N	1798704155737
1886078008883347895	1886078008883347894	default	ops	sent	sent to inbox	\N	\N	1798704155810
1886078008920126375	1886078008920126374	default	ops	sent	sent to inbox	\N	\N	1798704155845
1886078008932151382	1886078008932151381	default	ops	sent	sent to inbox	\N	\N	1798704155857
1886078008950509587	1886078008950509586	default	ops	sent	sent to inbox	\N	\N	1798704155874
1886078009029591759	1886078009029591758	default	ops	sent	sent to inbox	\N	\N	1798704155950
1886078009063687354	1886078009063687353	default	ops	sent	sent to inbox	\N	\N	1798704155982
1886078009134612668	1886078009134612667	default	Lin@X.test	sent	sent to email	\N	\N	1798704156050
1886078009168728963	1886078009168728962	default	LIN@x.test	sent	sent to email	\N	\N	1798704156082
1886078009195182035	1886078009195182034	default	Mo@X.test	sent	sent to email	\N	\N	1798704156108
1886078009217224602	1886078009217224601	default	ned@x.test	sent	sent to email	\N	\N	1798704156129
1886078009246568596	1886078009246568595	default	Ned@X.test	sent	sent to email	\N	\N	1798704156157
1886078009279222859	1886078009279222858	default	Kim@X.test	sent	sent to email	\N	\N	1798704156188
1886078009309937684	1886078009309937683	default	joe@x.test	sent	sent to email	\N	\N	1798704156217
1886078009331302890	1886078009331302889	default	Uma@X.test	sent	sent to email	\N	\N	1798704156237
1886078011605828984	1886078011605828983	default	ops	sent	sent to inbox	\N	\N	1798704158407
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until) FROM stdin;
1886078009134612669	1593073252	default	1886078009134612667	1886078009134612668	email	Lin@X.test	Lin@X.test	delivered	1	1	0	f	\N	\N	db5cc80b-40aa-a7cd-e168-d1eb1ef8bd01	9223372036854775807	\N	f	t	\N	1798704156050	1798704156149	1798704156149	6710916684674092228	917755612678296910	0
1886078009195182036	1932650916	default	1886078009195182034	1886078009195182035	email	Mo@X.test	Mo@X.test	delivered	1	1	0	f	\N	\N	b42230a7-ae4e-edd0-2b5b-a6765b5b576f	9223372036854775807	\N	f	t	\N	1798704156108	1798704156222	1798704156222	8206386282754033777	917755612678296910	0
1886078009168728964	2738191535	default	1886078009168728962	1886078009168728963	email	LIN@x.test	LIN@x.test	delivered	1	1	0	f	\N	\N	883dfbf4-1c2f-a563-f4f7-483ad5b79ec1	9223372036854775807	\N	f	t	\N	1798704156082	1798704156269	1798704156269	4190044676421273861	917755612678296910	0
1886078009217224603	3945140235	default	1886078009217224601	1886078009217224602	email	ned@x.test	ned@x.test	delivered	1	1	0	f	\N	\N	81918634-c0aa-1902-8662-0e260d74accd	9223372036854775807	\N	f	t	\N	1798704156129	1798704156289	1798704156289	7340028164955123111	917755612678296910	0
1886078009279222860	1820138875	default	1886078009279222858	1886078009279222859	email	Kim@X.test	Kim@X.test	delivered	1	1	0	f	\N	\N	4d7f82a4-f8ae-cce1-798e-19e5d3924776	9223372036854775807	\N	f	t	\N	1798704156188	1798704156297	1798704156297	8057162886850905292	917755612678296910	0
1886078009246568597	1634316170	default	1886078009246568595	1886078009246568596	email	Ned@X.test	Ned@X.test	delivered	1	1	0	f	\N	\N	6860550f-ae64-10dd-c70e-aecdf7487dfe	9223372036854775807	\N	f	t	\N	1798704156157	1798704156354	1798704156354	1847788415869529235	917755612678296910	0
1886078009309937685	4052078968	default	1886078009309937683	1886078009309937684	email	joe@x.test	joe@x.test	delivered	1	1	0	f	\N	\N	3e2cb60c-e935-b506-daa9-d8797885054d	9223372036854775807	\N	f	t	\N	1798704156217	1798704156378	1798704156378	7570739446409351492	917755612678296910	0
1886078009331302891	1637052449	default	1886078009331302889	1886078009331302890	email	Uma@X.test	Uma@X.test	delivered	1	1	0	f	\N	\N	5863b6a1-1595-2714-7e5c-ef4d4a4c5fea	9223372036854775807	\N	f	f	\N	1798704156237	1798704156417	1798704156417	2981127445327122077	917755612678296910	0
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886078007884177459		secret	tokens	\N	1798704154857	"h-hoxZJczgFfx17tb5S6OwP_dY91zTBfmP8uFR-sPCE"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886078008298929872		poller	moved	\N	1798704155253	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704155517,"tally":{"fetched":2,"new":2,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	86432721-d775-4492-d722-8308588665c2
1886078008298929873		poller	shared	\N	1798704155253	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704155517,"tally":{"fetched":2,"new":2,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	5ef4e7fb-5130-3734-f4c0-3cb3bfb76731
1886078008298929874		poller	skipped	\N	1798704155253	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704155517,"tally":{"fetched":2,"new":0,"duplicates":0,"skipped":2,"rejected":0,"errors":0},"failures":[]}}	312e15bf-ac24-d330-2737-5dfc1e5f71e1
1886078008242913715		poller	told	\N	1798704155199	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704155517,"tally":{"fetched":2,"new":2,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	764db656-644e-26c8-764c-19edc4353d07
1886078008298929875		poller	states	\N	1798704155253	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704155617,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886078008575632912	default	post	shared	one	one	\N	\N	1798704155517	*	sent=1	t	f	f	f	{"id":"one","title":"It&#8217;s post 2","link":"http://shared.test/2","summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":null}
1886078008575632915	default	post	shared	one	one	\N	\N	1798704155517	*	sent=1	t	f	f	f	{"id":"one","title":"It&#8217;s post 1","link":"http://shared.test/1","summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":null}
1886078008575632918	default	post	told	http://told.test/2	http://told.test/2	\N	\N	1798704155517	*	sent=1	t	f	f	f	{"id":"http://told.test/2","title":"It&#8217;s post 2","link":"http://told.test/2","summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":null}
1886078008575632921	default	post	told	http://told.test/1	http://told.test/1	\N	\N	1798704155517	*	sent=1	t	f	f	f	{"id":"http://told.test/1","title":"It&#8217;s post 1","link":"http://told.test/1","summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":null}
1886078008575632924	default	post	moved	http://moved.test/2	http://moved.test/2	\N	\N	1798704155517	*	sent=1	t	f	f	f	{"id":"http://moved.test/2","title":"It&#8217;s post 2","link":"http://moved.test/2","summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":null}
1886078008575632927	default	post	moved	http://moved.test/1	http://moved.test/1	\N	\N	1798704155517	*	sent=1	t	f	f	f	{"id":"http://moved.test/1","title":"It&#8217;s post 1","link":"http://moved.test/1","summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":null}
1886078008681168633	default	post	states	db	db	\N	\N	1798704155617	*	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886078008756155550	default	github.member.added	github	d-1	\N	\N	\N	1798704155689	*	sent=1	t	f	f	f	{"action": "added"}
1886078008806611035	default	stripe.invoice.paid	stripe	evt_1	\N	\N	\N	1798704155737	*	sent=1	t	f	f	f	{"data":{"object":{}},"id":"evt_1","pending_webhooks":1,"type":"invoice.paid"}
1886078008883347894	default	status	api	\N	db	\N	\N	1798704155810	status	sent=1	t	f	f	f	"up"
1886078008920126374	default	status	api	\N	db	\N	\N	1798704155845	status	sent=1	t	f	f	f	"down"
1886078008932151381	default	alertmanager.alert	alertmanager	\N	on	\N	\N	1798704155857	alertmanager.alert	sent=1	t	f	f	f	{"annotations":{"at":1798704155},"fingerprint":"on","labels":{"alertname":"on"},"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886078008950509586	default	alertmanager.alert	alertmanager	\N	again	\N	\N	1798704155874	alertmanager.alert	sent=1	t	f	f	f	{"annotations":{"at":1798704155},"fingerprint":"again","labels":{"alertname":"again"},"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886078009029591758	default	alertmanager.alert	alertmanager	\N	off	\N	\N	1798704155950	alertmanager.alert	sent=1	t	f	f	f	{"annotations":{"at":1798704155},"fingerprint":"off","labels":{"alertname":"off"},"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886078009063687353	default	alertmanager.alert	alertmanager	\N	off	\N	\N	1798704155982	alertmanager.alert	sent=1	t	f	f	f	{"annotations":{"at":1798704155},"fingerprint":"off","labels":{"alertname":"off"},"startsAt":"2020-01-31T09:00:00Z","status":"resolved"}
1886078009134612667	default	invite	api	\N	a	\N	\N	1798704156050	invite	sent=1	f	f	f	f	\N
1886078009168728962	default	invite	api	\N	a	\N	\N	1798704156082	invite	sent=1	f	f	f	f	\N
1886078009195182034	default	invite	api	\N	a	\N	\N	1798704156108	invite	sent=1	f	f	f	f	\N
1886078009217224601	default	invite	api	\N	a	\N	\N	1798704156129	invite	sent=1	f	f	f	f	\N
1886078009246568595	default	invite	api	\N	a	\N	\N	1798704156157	invite	sent=1	f	f	f	f	\N
1886078009279222858	default	invite	api	\N	a	\N	\N	1798704156188	invite	sent=1	f	f	f	f	\N
1886078009309937683	default	invite	api	\N	a	\N	\N	1798704156217	invite	sent=1	f	f	f	f	\N
1886078009331302889	default	invite	api	\N	a	\N	\N	1798704156237	invite	sent=1	f	f	f	f	\N
1886078011605828983	default	alertmanager.alert	alertmanager	\N	plain	\N	\N	1798704158407	alertmanager.alert	sent=1	t	f	f	f	{"annotations":{"at":1798704158},"fingerprint":"plain","labels":{"alertname":"plain"},"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886078008575632914	1886078008575632912	default	reader	f	1798704155517	post: one	\N	\N
1886078008575632917	1886078008575632915	default	reader	f	1798704155517	post: one	\N	\N
1886078008575632920	1886078008575632918	default	reader	f	1798704155517	post: http://told.test/2	\N	\N
1886078008575632923	1886078008575632921	default	reader	f	1798704155517	post: http://told.test/1	\N	\N
1886078008575632926	1886078008575632924	default	reader	f	1798704155517	post: http://moved.test/2	\N	\N
1886078008575632929	1886078008575632927	default	reader	f	1798704155517	post: http://moved.test/1	\N	\N
1886078008681168635	1886078008681168633	default	reader	f	1798704155617	post: db	\N	\N
1886078008756155552	1886078008756155550	default	reader	f	1798704155689	github.member.added	\N	\N
1886078008806611037	1886078008806611035	default	reader	f	1798704155737	stripe.invoice.paid	\N	\N
1886078008883347896	1886078008883347894	default	ops	f	1798704155810	status: db	\N	\N
1886078008920126376	1886078008920126374	default	ops	f	1798704155845	status: db	\N	\N
1886078008932151383	1886078008932151381	default	ops	f	1798704155857	alertmanager.alert: on	\N	\N
1886078008950509588	1886078008950509586	default	ops	f	1798704155874	alertmanager.alert: again	\N	\N
1886078009029591760	1886078009029591758	default	ops	f	1798704155950	alertmanager.alert: off	\N	\N
1886078009063687355	1886078009063687353	default	ops	f	1798704155982	alertmanager.alert: off	\N	\N
1886078011605828985	1886078011605828983	default	ops	f	1798704158407	alertmanager.alert: plain	\N	\N
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through) FROM stdin;
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	4084244677187455999	0	1798704154857	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798704155435	\N
05ae5c5e-2fc1-008c-5b2a-bdadcaeb70a4	0	0	1798704155517	\N
10bb6801-1ba0-c332-886f-f8a0f1ceea4b	0	0	1798704155517	\N
1bd6f1d5-4037-319c-9499-a79b60d95289	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000a0989dfd96fdd8ac340100000000000000
25be2ce9-55e3-49b8-938e-45d998f28cb5	0	0	1798704155517	\N
26d426c3-9f14-31e2-ebe9-230b52ecff2c	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000b2989dfd96fdd8ac340100000000000000
2cf9a772-7996-01ef-e6c7-1d3f35b85cd4	0	0	1798704155517	\N
2d41a587-e835-3878-03e9-545f6c76d1b3	0	0	1798704155517	\N
2ede0139-bf09-d314-c05c-b5dea2d12639	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000b8989dfd96fdd8ac340100000000000000
312e15bf-ac24-d330-2737-5dfc1e5f71e1	2672664986132126032	1969844264824392013	1798704155517	\N
31817ebd-d660-6f9c-4a46-685c2ae5a987	0	0	1798704155517	\N
43c336b4-feaa-709d-96d6-674fdf9b16ab	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000be989dfd96fdd8ac340100000000000000
468726e6-675a-a99f-68de-cf966f919052	0	0	1798704155517	\N
50d08f8f-5e4e-a137-ec68-32ee496647ed	2672664986132126032	0	9223372036854775807	\\x019995c98ccc367e3f72d042ffefdc0c6e01052233383222000000010425be2ce955e349b8938e45d998f28cb5002cf9a772799601efe6c71d3f35b85cd400468726e6675aa99f68decf966f91905200bae127b74c49a25387bb471b0e2eb3b0000000
5ef4e7fb-5130-3734-f4c0-3cb3bfb76731	2672664986132126032	1969844264824392013	1798704155517	\N
687d7c98-80e3-de83-99ea-2b22daef3098	0	0	1798704155517	\N
709b8e84-3916-21c2-f8e0-f4a715fe166b	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000be989dfd96fdd8ac340100000000000000
71bea880-312e-075e-b7ae-16b44e8a8de7	0	0	1798704155517	\N
725de0bb-d5ff-56d5-ca4e-6491b96db60e	2672664986132126032	0	9223372036854775807	\\x01c7da00a8b4215f3c8474da179f5b33c60105223337342200000001042ede0139bf09d314c05cb5dea2d126390043c336b4feaa709d96d6674fdf9b16ab00709b8e84391621c2f8e0f4a715fe166b00a4bdddff9d88d6c1469bfb0fbc63eb32000000
764db656-644e-26c8-764c-19edc4353d07	2672664986132126032	3575754089381793622	1798704155517	\N
85862080-b698-fda1-18cd-693f3a4b8a55	0	0	1798704155517	\N
86432721-d775-4492-d722-8308588665c2	2672664986132126032	1969844264824392013	1798704155517	\N
888ea5c8-ab2a-2d05-c2e2-1822c0db6f09	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000a6989dfd96fdd8ac340100000000000000
8b003c0d-478f-5235-f994-5a71547ab05b	0	0	1798704155517	\N
90f9b394-7b26-c7c7-c41f-6afffebb9149	2672664986132126032	0	9223372036854775807	\\x01286d08710b7ba1884ebc17f41fd1db140105223334342200000001031bd6f1d54037319c9499a79b60d9528900888ea5c8ab2a2d05c2e21822c0db6f0900ab30155995a09f88dbca3a13d42b59a4000000
91543f06-f431-a650-4128-c5ee5bc05bd6	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000ac989dfd96fdd8ac340100000000000000
9471afce-d23b-c989-10b6-32522b61b32c	0	0	1798704155517	\N
a4775663-9a89-d8af-e342-c2cdfd5aca9a	0	0	1798704155517	\N
a4bdddff-9d88-d6c1-469b-fb0fbc63eb32	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000b8989dfd96fdd8ac340100000000000000
a581765e-9885-0600-181a-4425cddf4c72	0	0	1798704155517	\N
aaf7bacf-15f5-ee0f-1cb9-d64adeb18651	2672664986132126032	0	9223372036854775807	\\x01c9ec999c1aa86279420e01ad381f86ce01052233373022000000010426d426c39f1431e2ebe9230b52ecff2c0091543f06f431a6504128c5ee5bc05bd600ca47575d17c1f9801295b57166b3925600d9f6b1e15c428d6a944553c308200826000000
ab301559-95a0-9f88-dbca-3a13d42b59a4	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000a6989dfd96fdd8ac340100000000000000
af417395-4563-e13c-e09e-427048fe074b	0	0	1798704155517	\N
b5415802-c151-94fb-9f29-ed80ec6cac7f	0	0	1798704155517	\N
bae127b7-4c49-a253-87bb-471b0e2eb3b0	0	0	1798704155517	\N
ca47575d-17c1-f980-1295-b57166b39256	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000b2989dfd96fdd8ac340100000000000000
cae34f65-a74c-1394-a68c-67c520e7329e	0	0	1798704155517	\N
d9f6b1e1-5c42-8d6a-9445-53c308200826	2672664986132126032	0	9223372036854775807	\\x00000000000000000000000000000000ac989dfd96fdd8ac340100000000000000
ef17525d-a48f-aab8-93dc-40d873b4da4d	0	0	1798704155517	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798704155617	\N
4d27be79-51db-02bd-d4ca-76b47606d472	5903330704768671531	0	9223372036854775807	\\x00000000000000000000000000000000f2fbefe197fdd8ac340100000000000000
8ddb4572-063c-dce7-2179-462a7f886c95	5903330704768671531	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	5903330704768671531	7521159871386735650	1798704155617	\N
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798704155617	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	5903330704768671531	6859280449819900593	9223372036854775807	\\x017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001014d27be7951db02bdd4ca76b47606d472000000
051c5a33-f19f-c99a-8fa2-f684165b37ae	0	0	1798704155689	\N
1d1a9f87-e17f-8f06-bd20-5f3e4ef5fa25	8699760806410866475	0	9223372036854775807	\\x65af9427379fe132a58e6e458cd38eabbcd2b1a998fdd8ac340100000000000000
94746751-d270-369b-ee57-bd3c45ebf2e6	8699760806410866475	0	9223372036854775807	\\x65af9427379fe132a58e6e458cd38eabbcd2b1a998fdd8ac340100000000000000
63c1d03d-c791-67af-045e-d42c82093de0	2331090086554871875	0	9223372036854775807	\\x78a9f70299d80e9558007c2fea882b82b6e1c0d998fdd8ac340100000000000000
98e7633e-02d4-efe9-1e7b-f3d6faf0df6e	0	0	1798704155737	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798704155810	\N
63571926-6113-afaa-6abf-393bb513101b	4186699167108368031	3087984070545661970	9223372036854775807	\\xcccee1c599fdd8ac34cecee1c599fdd8ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff948ab3fab1d96800
2ccb7d07-a2f4-88d5-8aa8-c67361341132	8804290535180459705	0	9223372036854775807	\\xaac19dd199fdd8ac34acc19dd199fdd8ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2a2b3fab1d96800
9fa1b1a0-4322-9e05-3a03-11caedfc09ce	0	0	1798704155857	\N
d4ec3876-6034-31d0-881f-da38b77945e0	770378164299863805	0	9223372036854775807	\\xa4c0dee299fdd8ac34a6c0dee299fdd8ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2c4b3fab1d96800
f8b69a6f-a4bc-882d-8dba-af876299f984	0	0	1798704155874	\N
0542c638-bde4-4924-70c4-70cd8f4271d9	0	0	1798704155909	\N
07a51e4e-5e86-3f9f-fb57-bda0f55dd62f	0	0	1798704155909	\N
07f98084-d567-8d41-1b32-484da982f696	0	0	1798704155909	\N
09c4084f-5091-8adf-6c90-1047ef74889d	0	0	1798704155909	\N
0a5ee447-8de7-bbd3-4049-10638ef9d878	0	0	1798704155909	\N
147325f3-4251-c604-0fca-747e692d901c	0	0	1798704155909	\N
15d47a4d-dc7e-0aed-01e9-b5f25ef531df	0	0	1798704155909	\N
1754e5d4-b3f3-de04-b0e9-1e4ac243d4e7	0	0	1798704155909	\N
1b74f957-03a1-a5d2-5da4-dcc5baddf953	0	0	1798704155909	\N
1e8cd9b3-aa41-352d-2559-45722fefbdf7	0	0	1798704155909	\N
2c3195b7-1f58-61af-621b-fc7a7419a6b4	0	0	1798704155909	\N
30cf1278-9b50-fdd8-eee7-b533741308a8	0	0	1798704155909	\N
38f30e06-ed27-ec6e-605b-ba99577b6d15	0	0	1798704155909	\N
3a986e7f-90f6-fdef-d20d-d569beb85b6e	0	0	1798704155909	\N
3d565f97-3179-254d-75a8-2de15d6e29a6	0	0	1798704155909	\N
413c7595-8a79-cc91-f84e-075fc61e8f1d	0	0	1798704155909	\N
43bc5544-d6ea-0f30-647c-30a981fc5d96	0	0	1798704155909	\N
47f8348c-b501-3c12-a2c9-b44ec1fc996e	0	0	1798704155909	\N
5093ed0f-68ac-6452-6b3f-cb201677943e	0	0	1798704155909	\N
54285750-0a42-b1f4-ff6d-ae7525a05cb9	0	0	1798704155909	\N
59bf1ed6-5787-ac21-54f3-72a80c3aa8ef	0	0	1798704155909	\N
5ad05e6a-cdde-a491-141a-37000028aa2d	0	0	1798704155909	\N
5e162252-c015-235b-8af9-aa5da6e9566f	0	0	1798704155909	\N
601007b1-afb7-fd54-7ebe-e8632d6bb448	0	0	1798704155909	\N
7159836f-4272-9b24-b1d9-56a64f9c421e	0	0	1798704155909	\N
726b76e4-0fa6-8515-bd3a-b73b20752755	0	0	1798704155909	\N
76cbcc66-69bf-1190-73c7-b240b75002df	0	0	1798704155909	\N
785b4e69-4c6f-51e0-0f29-d203317661fa	0	0	1798704155909	\N
7acb9145-a4c4-df0f-dc3c-9c4bf4ccf068	0	0	1798704155909	\N
7b25ada5-6716-dfb1-9983-b52544b6b2be	3678339524783421588	0	1798704180000	\\x00000000000000000000000000000000000000000000000000000000
7c3f56fb-1781-232a-6f40-81a64ad60157	0	0	1798704155909	\N
7c4ac9e6-d11e-2265-c67d-7c7f418a8792	0	0	1798704155909	\N
7f214e21-ca10-9aa7-c56f-44a4da572be2	0	0	1798704155909	\N
82861dcd-354d-da07-6264-d29d22b75e86	0	0	1798704155909	\N
8908124e-e80b-5d16-b274-bd622460d815	0	0	1798704155909	\N
8dfe0061-8a06-4b06-5061-e56a6fcd8412	0	0	1798704155909	\N
94531a85-67c3-f4ea-60eb-53d93095d69c	0	0	1798704155909	\N
964ca085-b4c2-2ba1-cc7a-d41904799213	0	0	1798704155909	\N
9c066114-45cf-7892-de9b-0635da0cdc42	0	0	1798704155909	\N
9e81a8ba-4dc3-fcb4-9788-7628bc021347	0	0	1798704155909	\N
9f22ba80-d076-fea8-5c1d-2a7870de1cd3	0	0	1798704155909	\N
a0c2567b-c728-e10f-d97e-9da4e0f9d270	0	0	1798704155909	\N
ab403c37-1ba3-d41d-5bfb-62067418510f	0	0	1798704155909	\N
ace0b1cc-8c7a-54dd-4c62-9bbf4bf71b7a	0	0	1798704155909	\N
ad154f48-efc1-0f95-15e9-a475992b7236	0	0	1798704155909	\N
bd68dc7e-528e-379a-0714-dd01ce792d2a	0	0	1798704155909	\N
be21c233-a8f4-dd88-2d84-542aad032a30	0	0	1798704155909	\N
bfe98a22-e9e5-8996-a52e-637684c40157	0	0	1798704155909	\N
c4c6e482-91aa-fe70-c418-5a8a44ebdb88	0	0	1798704155909	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798704155909	\N
d120a27a-67c1-1b77-3f89-32e953165860	0	0	1798704155909	\N
d77ff758-5482-3d72-c374-477291ba4a1e	0	0	1798704155909	\N
d9dae66a-24a9-fdd5-bf7f-2b21d389ac72	0	0	1798704155909	\N
dd1ccf50-6efb-09a8-329f-196c6221f0d2	0	0	1798704155909	\N
e13d98f5-6ebb-b486-9688-380db22cf2c2	0	0	1798704155909	\N
e45fc22c-8b05-df4e-76e1-c0e6b7cc2246	0	0	1798704155909	\N
e7b62073-d01e-066a-de18-1d32cc5f19a4	0	0	1798704155909	\N
f0b04e95-551e-c8c3-57ac-fc1bc22fd14d	0	0	1798704155909	\N
f1747484-6d14-c009-aa7b-e458338423eb	0	0	1798704155909	\N
f1a4815b-1e66-a1ee-73b3-a69196491cf2	0	0	1798704155909	\N
f1f923e1-90c8-fef7-2987-825e774aa001	0	0	1798704155909	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798704155909	\N
f4f0ab7a-72f3-af84-db30-3d7dd1eb7f3e	0	0	1798704155909	\N
fb33902b-8418-eb60-edac-d219eb60cbc8	0	0	1798704155909	\N
32f26e83-5708-cf7e-3db3-ddeceb4ae0e3	0	0	1798704155950	\N
4e264e7d-e8e8-f2d4-eb0d-9689925af997	6727348199769319122	5928992952364588931	9223372036854775807	\\xf292d6ce9afdd8ac34f492d6ce9afdd8ac34feffffffffffffffff01010001cf9d263489910ab434a4ac94c8cfe58f9cb5fab1d96800
6ec757f8-45c9-d811-d44a-27ccd045093e	0	0	1798704155982	\N
6e428f20-2773-4d91-99ae-83fae88a2a41	1311481002974927858	0	1798704156009	\N
534698ca-88a1-edac-4ee8-f7662aaeb41b	4366785664508157524	0	1798704156027	\N
9106ca8e-5b74-38dd-b78c-38e90e2ebe9b	0	0	1798704156050	\N
baf15b72-4f79-2464-a78f-676eb718682c	0	0	1798704156050	\N
1cea7337-6616-0223-b828-bfb194040bfd	0	0	1798704156082	\N
696e3f99-ede1-42dd-5141-2fd6d8839581	0	0	1798704156108	\N
c957b72c-909d-bb02-0857-64b4f09268e6	0	0	1798704156108	\N
62ebfacd-243b-d6b3-aee6-5d0a1067311e	0	0	1798704156129	\N
e50c1e80-0c1f-ffc5-dc5d-f10e94bbd730	0	0	1798704156129	\N
db5cc80b-40aa-a7cd-e168-d1eb1ef8bd01	6710916684674092228	1729665184522789755	9223372036854775807	\\xf682a8929bfdd8ac34f882a8929bfdd8ac34feffffffffffffffff0101000000
5c5221ad-4ccd-0254-bc8f-4d890f98fb46	0	0	1798704156157	\N
5a78ed7c-cec8-feaf-4d55-062ac73d9022	0	0	1798704156188	\N
a598c4f0-a5a9-5615-8e50-37f80a64e17b	0	0	1798704156217	\N
b42230a7-ae4e-edd0-2b5b-a6765b5b576f	8206386282754033777	1452513408680121832	9223372036854775807	\\xa4df89cc9bfdd8ac34a6df89cc9bfdd8ac34feffffffffffffffff0101000000
bd8c3b03-6381-8752-9609-5c0588b64b38	0	0	1798704156237	\N
883dfbf4-1c2f-a563-f4f7-483ad5b79ec1	4190044676421273861	7863165408277743213	9223372036854775807	\\x84ceecb29bfdd8ac3486ceecb29bfdd8ac34feffffffffffffffff0101000000
81918634-c0aa-1902-8662-0e260d74accd	7340028164955123111	4009667998504748229	9223372036854775807	\\xb2be8ce19bfdd8ac34b4be8ce19bfdd8ac34feffffffffffffffff0101000000
4d7f82a4-f8ae-cce1-798e-19e5d3924776	8057162886850905292	8592807194676688747	9223372036854775807	\\x94d19c9c9cfdd8ac3496d19c9c9cfdd8ac34feffffffffffffffff0101000000
6860550f-ae64-10dd-c70e-aecdf7487dfe	1847788415869529235	137079498721134153	9223372036854775807	\\xa6c28afd9bfdd8ac34a8c28afd9bfdd8ac34feffffffffffffffff0101000000
3e2cb60c-e935-b506-daa9-d8797885054d	7570739446409351492	8699060431182148128	9223372036854775807	\\xa680c2b99cfdd8ac34a880c2b99cfdd8ac34feffffffffffffffff0101000000
5863b6a1-1595-2714-7e5c-ef4d4a4c5fea	2981127445327122077	3689064137182054539	9223372036854775807	\\xd287f2cd9cfdd8ac34d487f2cd9cfdd8ac34feffffffffffffffff0101000000
ad725ad8-be74-59d0-dde1-432628a5f8b2	7389352561545388948	0	1798704156502	\N
6fd0270d-dfeb-f45c-e918-9f12d418aa91	7539696305850091829	0	1798704156528	\N
06457c3f-0b5b-aad3-f550-7030a18abe09	3361850041719430890	0	9223372036854775807	\\xee9586c7adfdd8ac34f09586c7adfdd8ac34feffffffffffffffff0101000000
3abfd8c7-d861-dfc4-4f47-4bb12e9a206a	0	0	1798704158407	\N
a96877a3-acd2-7d93-1b19-bbdeaf4bc9c2	7402143273332730109	7503174554893706384	1798707720000	\\x180018000000000000180000080c616c6572746d616e6167657205000004a5dacff5be8f56a4b890ac87d336baf78587a0fe15bfb690a78ab366036170690a000002a58c8dfbe8ba42eb9e8d8a83913d0667697468756201000001bef9f1d4defe12056d6f76656402000002cfbdfabdd3c555f7bfe0bbecba190673686172656402000002f5cca0bda59652cfee8496dbd4440673746174657301000001edd1b5e780b5390673747269706501000001a8b39198a18f7004746f6c6402000002c7ac90c5fdbf168abbdf85f8966b0612616c6572746d616e616765722e616c657274050005000000000000050000136769746875622e6d656d6265722e616464656401000100000000000001000006696e7669746508000800000000000008000004706f737407000700000000000007000006737461747573020002000000000000020000137374726970652e696e766f6963652e70616964010001000000000000010000
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
1	1
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
0	1798704154802
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	Pat@X.test	{"addresses":{"email":"Pat@X.test"},"preferences":{"invite":{"email":false}}}
default	Uma@X.test	{"addresses":{"email":"Uma@X.test"},"preferences":{}}
default	Kim@X.test	{"addresses":{},"preferences":{"invite":{"email":false}}}
default	joe@x.test	{"addresses":{},"preferences":{"invite":{"email":false}}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until) FROM stdin;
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


