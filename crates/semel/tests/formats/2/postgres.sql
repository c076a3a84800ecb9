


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
1798704161361	4822925990491432230	t
1798704165612	6105994819133683649	t
1798704165631	8992740310129156959	t
1798704165652	8964378336022343242	t
1798704165662	7824140205069896044	t
1798704165669	419948022183124534	t
1798704165680	8537386161808347371	t
1798704165695	3208292614977455230	t
1798704165712	3848507290915027610	t
1798704165746	2837904067687377661	t
1798704165790	2759539209061374012	t
1798704165819	7518064076161205414	t
1798704165902	9170376423245526873	t
1798704165971	1519565461314066364	t
1798704165996	6850795387063796553	t
1798704166010	3608520618499779052	t
1798704166029	6393012825913059599	t
1798704166032	260513416774982300	t
1798704166051	7102598450000790360	t
1798704166058	5580883229816882450	t
1798704166063	2824669140862766604	t
1798704166080	2075944856360568708	t
1798704166107	6578225513417686728	t
1798704166117	8326455576964305367	t
1798704166128	2396132053692623792	t
1798704166132	3172650687962385147	t
1798704166139	6076896597891053155	t
1798704166150	4340050776931012905	t
1798704166160	5124768924539209571	t
1798704166171	2592528576399547091	t
1798704166176	3705544560704371887	t
1798704166186	5297312338944725571	t
1798704166200	1587229004828385520	t
1798704166216	1450871138357007459	t
1798704166228	5062802480758508018	t
1798704166242	716061776083539761	t
1798704166259	6181780712259875458	t
1798704166316	7169335283266221383	t
1798704166337	3183109305207220276	t
1798704166349	4385978633213852791	t
1798704166371	7872424011786538723	t
1798704166385	257102469682800793	t
1798704166404	322375595775705826	t
1798704166408	9121787485181501341	t
1798704166421	2303264595084793046	t
1798704166438	2497028152412661916	t
1798704166445	8705930435194495365	t
1798704166452	7343135937592539781	t
1798704166467	3060199303628529363	t
1798704166471	2092133244798506643	t
1798704166991	4462808162325353232	t
1798704167059	6241421141767962725	t
1798704167088	5017813750555360541	t
1798704167112	4992521094221818955	t
1798704167178	4283791800321804948	t
1798704167199	4092446284773407591	t
1798704167227	929021238265234459	t
1798704167265	6240868501025715496	t
1798704167299	4112476060026361336	t
1798704167316	7708040256610796341	t
1798704167341	4036260131011437026	t
1798704167380	5409105328599416944	t
1798704167410	7615759663530044285	t
1798704167435	5420924536680547370	t
1798704167477	7448499660481382676	t
1798704167546	5944972535609087139	t
1798704167601	4567260660622887503	t
1798704167647	8722683755137028597	t
1798704167659	2176267675891800927	t
1798704167698	7319938131576850892	t
1798704167721	125354936154870210	t
1798704167743	4403165585796237191	t
1798704167760	6857332888531797032	t
1798704167781	3542226391578313360	t
1798704167892	7951943179166493981	t
1798704167942	1516338331306457609	t
1798704167967	3357131709125968401	t
1798704168047	2090225490413637915	t
1798704168070	7603425650979638129	t
1798704168132	7097088355347068697	t
1798704168489	9084531511438754905	t
1798704168497	1717393302066863170	t
1798704168523	2711648574063063785	t
1798704168855	3073533644475346690	t
1798704168873	8540920293933026820	t
1798704168912	1774628263843907320	t
1798704168963	2589386062194511241	t
1798704168993	5584209544473601583	t
1798704169058	8784020203236540363	t
1798704169103	7259268335548490572	t
1798704169499	7000401354735295300	t
1798704169668	6832429839556316843	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at) FROM stdin;
1886078019220727525	1886078019220727524	default	reader	sent	sent to inbox	\N	\N	1798704165669
1886078019232631264	1886078019232631263	default	ada	sent	sent to inbox	\N	\N	1798704165680
1886078019232631266	1886078019232631263	default	dee	suppressed_by_prefs	not sent; preferences mute note on inbox	\N	\N	1798704165680
1886078019248456959	1886078019248456958	default	ada	sent	sent to inbox	\N	\N	1798704165695
1886078019266060961	1886078019266060960	default	reader	sent	sent to inbox	\N	\N	1798704165712
1886078019266060964	1886078019266060963	default	reader	sent	sent to inbox	\N	\N	1798704165712
1886078019266060967	1886078019266060966	default	reader	sent	sent to inbox	\N	\N	1798704165712
1886078019301775846	1886078019301775845	default	ada	sent	sent to inbox	\N	\N	1798704165746
1886078019301775849	1886078019301775848	default	ada	deduped	duplicate of evt_1a2cb1f7372799e5, whose window never closes	1886078019301775845	\N	1798704165746
1886078019301775851	1886078019301775850	default	ada	sent	sent to inbox	\N	\N	1798704165746
1886078019301775854	1886078019301775853	default	ada	throttled	over this type's throttle, 1 per 36000d, until 2125-07-25T08:02:45.746Z	\N	\N	1798704165746
1886078019301775856	1886078019301775855	default	ada	sent	sent to inbox	\N	\N	1798704165746
1886078019301775859	1886078019301775858	default	ada	digested	over this type's throttle, 1 per 36000d, until 2125-07-25T08:02:45.746Z; event 1 of a digest that is due at 2125-07-25T08:02:45.746Z	\N	\N	1798704165746
1886078019347557656	1886078019347557655	default	ada	filtered	the condition `subject != 'dull'` does not hold	\N	\N	1798704165790
1886078019347557658	1886078019347557657	default	nobody	no_address	not sent; no address for email	\N	\N	1798704165790
1886078019377895760	1886078019377895759	default	ada	digested	event 1 of a digest that is due at 2125-07-25T08:02:45.819Z	\N	\N	1798704165819
1886078019377895763	1886078019377895762	default	ada	digested	event 2 of a digest that is due at 2125-07-25T08:02:45.819Z	\N	\N	1798704165819
1886078019465397229	1886078019465397228	default	ada	sent	a digest of 3, sent to inbox	\N	\N	1798704165902
1886078019377895753	1886078019377895752	default	ada	digested	event 1 of a digest that is due at 2125-07-25T08:02:45.819Z	\N	1886078019465397228	1798704165819
1886078019377895756	1886078019377895755	default	ada	digested	event 2 of a digest that is due at 2125-07-25T08:02:45.819Z	\N	1886078019465397228	1798704165819
1886078019377895758	1886078019377895757	default	ada	digested	event 3 of a digest that is due at 2026-12-31T08:02:45.819Z	\N	1886078019465397228	1798704165819
1886078019763265802	1886078019763265801	default	reader	sent	sent to inbox	\N	\N	1798704166186
1886078019821799941	1886078019821799940	default	ada	sent	sent to email	\N	\N	1798704166242
1886078019934242510	1886078019934242509	default	cy	sent	sent to email	\N	\N	1798704166349
1886078019991354608	1886078019991354607	default	\N	sent	sent to gone	\N	\N	1798704166404
1886078020027400197	1886078020027400196	default	\N	sent	sent to gone	\N	\N	1798704166438
1886078020058333344	1886078020058333343	default	\N	sent	sent to held	\N	\N	1798704166467
1886078020678789903	1886078020678789902	default	\N	sent	sent to hook	\N	\N	1798704167059
1886078020825191410	1886078020825191409	default	\N	sent	sent to paced	\N	\N	1798704167199
1886078020930222423	1886078020930222422	default	\N	sent	sent to hook	\N	\N	1798704167299
1886078021046961734	1886078021046961733	default	\N	sent	sent to paced	\N	\N	1798704167410
1886078021413794769	1886078021413794768	default	hal	sent	sent to email	\N	\N	1798704167760
1886078021413794772	1886078021413794771	default	\N	sent	sent to terse	\N	\N	1798704167760
1886078021714426852	1886078021714426851	default	ops	sent	sent to inbox	\N	\N	1798704168047
1886078021714426855	1886078021714426854	default	fay	sent	sent to inbox	\N	\N	1798704168047
1886078021714426858	1886078021714426857	default	fay	throttled	over this type's throttle, 1 per 36000d, until 2125-07-25T08:02:48.047Z; it is told then, unless a later state has come	\N	\N	1798704168047
1886078021803376182	1886078021803376181	default	reader	sent	sent to inbox	\N	\N	1798704168132
1886078022580466819	1886078022580466818	acme	\N	sent	sent to hook, slow, slack, discord, ntfy, telegram	\N	\N	1798704168873
1886078022580466827	1886078022580466826	acme	\N	sent	sent to amqp, kafka, nats, redis	\N	\N	1798704168873
1886078022580466833	1886078022580466832	acme	bob@acme.test	sent	sent to email	\N	\N	1798704168873
1886078022580466836	1886078022580466835	acme	\N	sent	sent to hook	\N	\N	1798704168873
1886078022580466839	1886078022580466838	acme	\N	sent	sent to hook	\N	\N	1798704168873
1886078022580466842	1886078022580466841	acme	ada	digested	event 1 of a digest that is due at 2026-12-31T08:03:03.873Z	\N	\N	1798704168873
1886078022580466845	1886078022580466844	acme	ada	digested	event 2 of a digest that is due at 2026-12-31T08:03:03.873Z	\N	\N	1798704168873
1886078022580466847	1886078022580466846	acme	topic:0	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466848	1886078022580466846	acme	topic:1	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466849	1886078022580466846	acme	topic:10	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466850	1886078022580466846	acme	topic:11	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466851	1886078022580466846	acme	topic:12	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466852	1886078022580466846	acme	topic:13	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466853	1886078022580466846	acme	topic:14	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466854	1886078022580466846	acme	topic:15	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466855	1886078022580466846	acme	topic:16	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466856	1886078022580466846	acme	topic:17	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466857	1886078022580466846	acme	topic:18	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466858	1886078022580466846	acme	topic:19	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466859	1886078022580466846	acme	topic:2	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466860	1886078022580466846	acme	topic:20	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466861	1886078022580466846	acme	topic:21	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466862	1886078022580466846	acme	topic:22	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466863	1886078022580466846	acme	topic:23	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466864	1886078022580466846	acme	topic:24	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466865	1886078022580466846	acme	topic:25	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466866	1886078022580466846	acme	topic:26	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466867	1886078022580466846	acme	topic:27	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466868	1886078022580466846	acme	topic:28	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466869	1886078022580466846	acme	topic:29	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466870	1886078022580466846	acme	topic:3	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466871	1886078022580466846	acme	topic:30	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466872	1886078022580466846	acme	topic:31	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466873	1886078022580466846	acme	topic:32	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466874	1886078022580466846	acme	topic:33	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466875	1886078022580466846	acme	topic:34	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466876	1886078022580466846	acme	topic:35	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466877	1886078022580466846	acme	topic:36	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466878	1886078022580466846	acme	topic:37	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466879	1886078022580466846	acme	topic:38	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466880	1886078022580466846	acme	topic:39	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466881	1886078022580466846	acme	topic:4	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466882	1886078022580466846	acme	topic:40	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466883	1886078022580466846	acme	topic:41	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466884	1886078022580466846	acme	topic:42	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466885	1886078022580466846	acme	topic:43	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466886	1886078022580466846	acme	topic:44	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466887	1886078022580466846	acme	topic:45	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466888	1886078022580466846	acme	topic:46	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466889	1886078022580466846	acme	topic:47	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466890	1886078022580466846	acme	topic:48	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466891	1886078022580466846	acme	topic:49	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466892	1886078022580466846	acme	topic:5	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466893	1886078022580466846	acme	topic:50	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466894	1886078022580466846	acme	topic:51	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466895	1886078022580466846	acme	topic:52	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466896	1886078022580466846	acme	topic:53	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466897	1886078022580466846	acme	topic:54	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466898	1886078022580466846	acme	topic:55	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466899	1886078022580466846	acme	topic:56	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466900	1886078022580466846	acme	topic:57	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466901	1886078022580466846	acme	topic:58	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466902	1886078022580466846	acme	topic:59	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466903	1886078022580466846	acme	topic:6	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466904	1886078022580466846	acme	topic:60	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466905	1886078022580466846	acme	topic:61	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466906	1886078022580466846	acme	topic:62	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466907	1886078022580466846	acme	topic:63	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466908	1886078022580466846	acme	topic:64	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466909	1886078022580466846	acme	topic:65	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466910	1886078022580466846	acme	topic:66	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466911	1886078022580466846	acme	topic:67	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466912	1886078022580466846	acme	topic:68	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466913	1886078022580466846	acme	topic:69	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466914	1886078022580466846	acme	topic:7	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466915	1886078022580466846	acme	topic:70	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466916	1886078022580466846	acme	topic:71	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466917	1886078022580466846	acme	topic:72	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466918	1886078022580466846	acme	topic:73	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466919	1886078022580466846	acme	topic:74	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466920	1886078022580466846	acme	topic:75	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466921	1886078022580466846	acme	topic:76	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466922	1886078022580466846	acme	topic:77	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466923	1886078022580466846	acme	topic:78	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466924	1886078022580466846	acme	topic:79	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466925	1886078022580466846	acme	topic:8	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466926	1886078022580466846	acme	topic:80	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466927	1886078022580466846	acme	topic:81	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466928	1886078022580466846	acme	topic:82	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466929	1886078022580466846	acme	topic:83	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466930	1886078022580466846	acme	topic:84	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466931	1886078022580466846	acme	topic:85	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466932	1886078022580466846	acme	topic:86	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466933	1886078022580466846	acme	topic:87	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466934	1886078022580466846	acme	topic:88	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466935	1886078022580466846	acme	topic:89	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466936	1886078022580466846	acme	topic:9	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466937	1886078022580466846	acme	topic:90	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466938	1886078022580466846	acme	topic:91	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466939	1886078022580466846	acme	topic:92	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466940	1886078022580466846	acme	topic:93	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466941	1886078022580466846	acme	topic:94	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466942	1886078022580466846	acme	topic:95	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466943	1886078022580466846	acme	topic:96	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466944	1886078022580466846	acme	topic:97	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466945	1886078022580466846	acme	topic:98	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466946	1886078022580466846	acme	topic:99	no_address	the topic has no members	\N	\N	1798704168873
1886078022580466950	1886078022580466949	acme	fay	sent	sent to inbox	\N	\N	1798704168873
1886078022580466953	1886078022580466952	acme	fay	throttled	over this type's throttle, 1 per 15s, until 2026-12-31T08:03:03.873Z; it is told then, unless a later state has come	\N	\N	1798704168873
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut) FROM stdin;
1886078019821799942	1763052238	default	1886078019821799940	1886078019821799941	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798704166242	1798704166316	1798704166316	7169335283266221383	4316291639246902899	0	letter	letter	t	\N	f	0
1886078020930222424	1829731195	default	1886078020930222422	1886078020930222423	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798704167299	1798704167380	1798704167380	5409105328599416944	4316291639246902899	0	regret	\N	f	\N	f	0
1886078019991354609	3591406249	default	1886078019991354607	1886078019991354608	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798704166404	1798704166421	1798704166421	2303264595084793046	4316291639246902899	0	alarm	\N	f	\N	f	0
1886078020027400198	1161821745	default	1886078020027400196	1886078020027400197	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798704166438	1798704166452	1798704166452	7343135937592539781	4316291639246902899	0	alarm	\N	f	\N	f	0
1886078020058333345	3841637599	default	1886078020058333343	1886078020058333344	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798704166467	1798704166991	\N	4462808162325353232	4316291639246902899	0	doubt	\N	f	\N	f	0
1886078021046961735	3025405729	default	1886078021046961733	1886078021046961734	paced	\N	\N	queued	0	0	0	f	1798704167410	\N	\N	\N	\N	f	f	\N	1798704167410	1798704167410	\N	7615759663530044285	4316291639246902899	1798704172465	trickle	\N	f	\N	f	0
1886078020678789904	1878368390	default	1886078020678789902	1886078020678789903	hook	\N	\N	expired	1	1	0	f	\N	1798704167159	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798704167059	1798704167178	1798704167178	4283791800321804948	4316291639246902899	0	brief	\N	f	\N	f	0
1886078019934242511	2589954504	default	1886078019934242509	1886078019934242510	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\N	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798704166349	1798704167698	1798704167698	7319938131576850892	4316291639246902899	0	letter	letter	t	\N	t	0
1886078020825191411	3604828503	default	1886078020825191409	1886078020825191410	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798704167199	1798704167265	1798704167265	6240868501025715496	4316291639246902899	0	trickle	\N	f	\N	f	0
1886078022580466829	273725823	acme	1886078022580466826	1886078022580466827	kafka	\N	\N	queued	1	1	0	f	1798704187578	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798704168873	1798704169668	\N	6832429839556316843	4316291639246902899	0	published	\N	f	\N	f	0
1886078021413794770	685473214	default	1886078021413794768	1886078021413794769	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\N	f	f	\N	1798704167760	1798704167942	1798704167942	1516338331306457609	4316291639246902899	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0
1886078021413794773	3714153832	default	1886078021413794771	1886078021413794772	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798704167760	1798704167967	1798704167967	3357131709125968401	4316291639246902899	0	essay	\N	t	\N	f	3033
1886078022580466821	518826555	acme	1886078022580466818	1886078022580466819	slow	\N	\N	sending	1	1	0	f	1798704193963	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	\N	1798704168873	1798704168963	\N	2589386062194511241	4316291639246902899	0	news	\N	t	\N	f	0
1886078022580466828	297909263	acme	1886078022580466826	1886078022580466827	amqp	\N	\N	queued	1	1	0	f	1798704185448	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798704168873	1798704168993	\N	5584209544473601583	4316291639246902899	0	published	\N	f	\N	f	0
1886078022580466820	4108279290	acme	1886078022580466818	1886078022580466819	hook	\N	\N	queued	1	1	0	f	1798704181913	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798704168873	1798704169103	\N	7259268335548490572	4316291639246902899	0	news	\N	t	\N	f	0
1886078022580466822	1805265337	acme	1886078022580466818	1886078022580466819	slack	\N	\N	queued	1	1	0	f	1798704181643	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798704168873	1798704169103	\N	7259268335548490572	4316291639246902899	0	news	\N	t	\N	f	0
1886078022580466823	3372974881	acme	1886078022580466818	1886078022580466819	discord	\N	\N	queued	1	1	0	f	1798704186683	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798704168873	1798704169103	\N	7259268335548490572	4316291639246902899	0	news	\N	t	\N	f	0
1886078022580466824	2108803059	acme	1886078022580466818	1886078022580466819	ntfy	\N	\N	queued	1	1	0	f	1798704184358	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798704168873	1798704169103	\N	7259268335548490572	4316291639246902899	0	news	\N	t	\N	f	0
1886078022580466825	168855972	acme	1886078022580466818	1886078022580466819	telegram	\N	\N	queued	1	1	0	f	1798704182843	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798704168873	1798704169103	\N	7259268335548490572	4316291639246902899	0	news	\N	t	\N	f	0
1886078022580466840	1570058033	acme	1886078022580466838	1886078022580466839	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901aad2a3a9fffdd8ac34fce0fba60800	t	f	\N	1798704168873	1798704168873	\N	8540920293933026820	0	0	status	\N	f	\N	f	0
1886078022580466830	3299005140	acme	1886078022580466826	1886078022580466827	nats	\N	\N	queued	1	1	0	f	1798704184568	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798704168873	1798704169058	\N	8784020203236540363	4316291639246902899	0	published	\N	f	\N	f	0
1886078022580466831	4013084686	acme	1886078022580466826	1886078022580466827	redis	\N	\N	queued	1	1	0	f	1798704184478	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798704168873	1798704169058	\N	8784020203236540363	4316291639246902899	0	published	\N	f	\N	f	0
1886078022580466837	2229203068	acme	1886078022580466835	1886078022580466836	hook	\N	\N	queued	1	1	0	f	1798704184793	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90001b0d2a3a9fffdd8ac34b1ded4ec05	t	f	HTTP 503 Service Unavailable	1798704168873	1798704169058	\N	8784020203236540363	4316291639246902899	0	status	\N	f	\N	f	0
1886078022580466834	189296633	acme	1886078022580466832	1886078022580466833	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798704186848	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798704168873	1798704169103	\N	7259268335548490572	4316291639246902899	0	letter	letter	t	\N	f	0
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886078014703801704		secret	tokens	\N	1798704161361	"lGf8Q9iSTmIItHMCYaGqY5LXC6OCwXPukxkmM-FwqGw"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886078019181586053		poller	feed	\N	1798704165631	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704165669,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	8154f74f-0258-d687-2a40-f7e708c477f6
1886078019634340291	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798704166063	{"scope":"default","key":"unknown","fence":1841873066049160,"lease_ends_at":1798704166064}	b876fca4-57d1-d47e-adc9-1be0df307224
1886078019181586054		poller	posts	\N	1798704165631	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704166160,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798704166150]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886078019181586052		poller	backlog	\N	1798704165631	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704166176,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886078019778059355	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798704166200	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886078019778059354	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798704166200	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886078019794470020	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798704166216	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886078019794470019	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798704166216	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886078019972170185	default	suppression	cy@acme.test	cy	1798704166385	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886078020042280145		findings	default	\N	1798704166452	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 79 events for 17 unique keys within an hour, 4.65 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798704166452}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886078021073075893		api_key	key_6b801b0dbc162cb553ee884f	\N	1798704167435	{"hash":"6b801b0dbc162cb553ee884f774ea1ccd3b302d29019b4d3d155c746fefbedd4","name":"old","scopes":["read"],"tenant":"default"}	85cec2b2-301a-42d0-6253-fe437e493445
1886078021247216346	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798704167601	{"at":1798704167601}	3edf3320-afff-0b5d-8106-0b9334925d88
1886078021247216347	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798704167601	{"at":1798704167601}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886078019161428007		poller	states	\N	1798704165612	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798704168132,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886078019934242511	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362030383a30323a3436202b303030300d0a4d6573736167652d49443a203c646c765f3161326362316637356364613436636639613566393163384061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c736d74663773646c6f44644d333871746959446f65473634746d794c34485a337654444d624977484a66665451555664515a37593e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886078019991354609	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34362e3430345a222c226576656e74223a226576745f31613263623166373630343162636566222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886078020027400198	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34362e3433385a222c226576656e74223a226576745f31613263623166373632363763303034222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886078020058333345	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34362e3436375a222c226576656e74223a226576745f31613263623166373634336663303966222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886078020678789904	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34372e3035395a222c226576656e74223a226576745f31613263623166373839336232623065222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886078020930222424	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34372e3239395a222c226576656e74223a226576745f31613263623166373938333762393536222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886078022580466840	data		\\x22757022
1886078022580466828	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34382e3837335a222c226576656e74223a226576745f31613263623166376661393437343861222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886078022580466820	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34382e3837335a222c226576656e74223a226576745f31613263623166376661393437343832222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886078022580466821	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34382e3837335a222c226576656e74223a226576745f31613263623166376661393437343832222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886078022580466822	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886078022580466823	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886078022580466824	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886078022580466825	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886078022580466829	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34382e3837335a222c226576656e74223a226576745f31613263623166376661393437343861222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886078022580466830	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34382e3837335a222c226576656e74223a226576745f31613263623166376661393437343861222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886078022580466831	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34382e3837335a222c226576656e74223a226576745f31613263623166376661393437343861222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886078022580466834	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362030383a30323a3438202b303030300d0a4d6573736167652d49443a203c646c765f3161326362316637666139343734393230623438366666394061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577a535f76757832576968767a696e614c394c5a385967796a46415945586d454566734837354162775f4170446a556d512d5974673e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886078022580466837	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315430383a30323a34382e3837335a222c226576656e74223a226576745f31613263623166376661393437343933222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886078019220727524	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798704165669	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886078019232631263	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798704165680	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886078019248456958	default	plain	api	\N	p	\N	\N	1798704165695	plain	sent=1	t	f	f	f	\N
1886078019266060960	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798704165712	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886078019266060963	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798704165712	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886078019266060966	default	post	posts	11	11	\N	\N	1798704165712	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886078019301775845	default	note	api	\N	a	\N	\N	1798704165746	note	sent=1	t	f	f	f	\N
1886078019301775848	default	note	api	\N	a	\N	\N	1798704165746	note	deduped=1	f	f	f	f	\N
1886078019301775850	default	ping	api	\N	a	\N	\N	1798704165746	ping	sent=1	t	f	f	f	\N
1886078019301775853	default	ping	api	\N	a	\N	\N	1798704165746	ping	throttled=1	f	f	f	f	\N
1886078019301775855	default	flood	api	\N	a	\N	\N	1798704165746	flood	sent=1	t	f	f	f	\N
1886078019301775858	default	flood	api	\N	a	\N	\N	1798704165746	flood	digested=1	f	f	f	f	\N
1886078019347557655	default	plain	api	\N	dull	\N	\N	1798704165790	plain	filtered=1	f	f	f	f	\N
1886078019347557657	default	letter	api	\N	a	\N	\N	1798704165790	letter	no_address=1	f	f	f	f	\N
1886078019377895752	default	comment	api	\N	a	\N	\N	1798704165819	comment	digested=1	f	f	f	f	\N
1886078019377895755	default	comment	api	\N	b	\N	\N	1798704165819	comment	digested=1	f	f	f	f	\N
1886078019377895757	default	comment	api	\N	c	\N	\N	1798704165819	comment	digested=1	f	f	f	f	\N
1886078019377895759	default	comment	api	\N	d	\N	\N	1798704165819	comment	digested=1	f	f	f	f	\N
1886078019377895762	default	comment	api	\N	e	\N	\N	1798704165819	comment	digested=1	f	f	f	f	\N
1886078019465397228	default	comment	digest	\N	\N	\N	\N	1798704165902	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cb1f73bb11948","subject":"a","time":"2026-12-31T08:02:45.819Z","data":null},{"event":"evt_1a2cb1f73bb1194b","subject":"b","time":"2026-12-31T08:02:45.819Z","data":null},{"event":"evt_1a2cb1f73bb1194d","subject":"c","time":"2026-12-31T08:02:45.819Z","data":null}]}
1886078019763265801	default	post	shop	sale	\N	\N	\N	1798704166186	post	sent=1	t	f	f	f	{"id": "sale"}
1886078019821799940	default	letter	api	\N	a	\N	\N	1798704166242	letter	sent=1	f	f	f	f	\N
1886078019934242509	default	letter	api	\N	a	\N	\N	1798704166349	letter	sent=1	f	f	f	f	\N
1886078019991354607	default	alarm	api	\N	\N	\N	\N	1798704166404	alarm	sent=1	f	f	f	f	\N
1886078020027400196	default	alarm	api	\N	\N	\N	\N	1798704166438	alarm	sent=1	f	f	f	f	\N
1886078020058333343	default	doubt	api	\N	\N	\N	\N	1798704166467	doubt	sent=1	f	f	f	f	\N
1886078020678789902	default	brief	api	\N	\N	\N	\N	1798704167059	brief	sent=1	f	f	f	f	\N
1886078020825191409	default	trickle	api	\N	\N	\N	\N	1798704167199	trickle	sent=1	f	f	f	f	\N
1886078020930222422	default	regret	api	\N	\N	\N	\N	1798704167299	regret	sent=1	f	f	f	f	\N
1886078021046961733	default	trickle	api	\N	\N	\N	\N	1798704167410	trickle	sent=1	f	f	f	f	\N
1886078021413794768	default	nudge	api	\N	a	\N	\N	1798704167760	nudge	sent=1	f	f	f	f	\N
1886078021413794771	default	essay	api	\N	\N	\N	\N	1798704167760	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886078021714426851	default	alertmanager.alert	api	\N	db	\N	\N	1798704168047	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886078021714426854	default	gauge	api	\N	\N	\N	k1	1798704168047	gauge	sent=1	t	f	f	f	"down"
1886078021714426857	default	gauge	api	\N	\N	\N	k1	1798704168047	gauge	throttled=1	t	f	f	f	"up"
1886078021803376181	default	post	states	db	db	\N	\N	1798704168132	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886078022580466818	acme	news	api	\N	a	\N	\N	1798704168873	news	sent=1	f	f	f	f	\N
1886078022580466826	acme	published	api	\N	a	\N	\N	1798704168873	published	sent=1	f	f	f	f	\N
1886078022580466832	acme	letter	api	\N	\N	\N	\N	1798704168873	letter	sent=1	f	f	f	f	\N
1886078022580466835	acme	status	api	\N	db	\N	k1	1798704168873	status	sent=1	f	f	t	f	\N
1886078022580466838	acme	status	api	\N	db	\N	k1	1798704168873	status	sent=1	f	f	t	f	\N
1886078022580466841	acme	like	api	\N	a	\N	\N	1798704168873	like	digested=1	f	f	f	f	\N
1886078022580466844	acme	like	api	\N	b	\N	\N	1798704168873	like	digested=1	f	f	f	f	\N
1886078022580466846	acme	plain	api	\N	a	\N	\N	1798704168873	plain		f	f	f	f	\N
1886078022580466947	acme	note	api	\N	for the team	\N	\N	1798704168873	note		f	f	f	t	\N
1886078022580466949	acme	level	api	\N	\N	\N	k1	1798704168873	level	sent=1	t	f	f	f	"down"
1886078022580466952	acme	level	api	\N	\N	\N	k1	1798704168873	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886074240246087610	1886074240246087608	default	ada	f	1798700561758	plain: pruned	\N	\N
1886078019220727526	1886078019220727524	default	reader	f	1798704165669	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886078019232631265	1886078019232631263	default	ada	f	1798704165680	Zoë	https://acme.test	A note
1886078019248456960	1886078019248456958	default	ada	f	1798704165695	plain: p	\N	\N
1886078019266060962	1886078019266060960	default	reader	f	1798704165712	1	\N	
1886078019266060965	1886078019266060963	default	reader	f	1798704165712	2	\N	
1886078019266060968	1886078019266060966	default	reader	f	1798704165712	11	\N	
1886078019301775847	1886078019301775845	default	ada	f	1798704165746	a	https://acme.test	A note
1886078019301775852	1886078019301775850	default	ada	f	1798704165746	ping: a	\N	\N
1886078019465397230	1886078019465397228	default	ada	f	1798704165902	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886078019301775857	1886078019301775855	default	ada	t	1798704165746	flood: a	\N	\N
1886078019763265803	1886078019763265801	default	reader	f	1798704166186	post	\N	
1886078021714426853	1886078021714426851	default	ops	f	1798704168047	alertmanager.alert: db	\N	\N
1886078021714426856	1886078021714426854	default	fay	f	1798704168047	gauge	\N	\N
1886078021803376183	1886078021803376181	default	reader	f	1798704168132	db	\N	
1886078022580466951	1886078022580466949	acme	fay	f	1798704168873	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886074240246087608	plain	1	1886074240246087609	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through) FROM stdin;
default	ada	1886077390067597312
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	4822925990491432230	0	1798704161361	\N
469b130c-f2ac-9b9a-3884-77d7ca271240	6374852818912988728	0	1798704120000	\\x0100010000000000000100000103617069010000019ef3e6b590ce5a0105706c61696e010001000000000000010000
8aeada11-5276-4cc8-a650-55c76779c85a	8992740310129156959	0	1798704165631	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798704165652	\N
8154f74f-0258-d687-2a40-f7e708c477f6	419948022183124534	8992740310129156959	1798704165669	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	419948022183124534	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
af417395-4563-e13c-e09e-427048fe074b	0	0	1798704165669	\N
cde7a332-8747-3f31-0e23-70a6493cda04	419948022183124534	0	9223372036854775807	\\x00000000000000000000000000000000c89b97a5e6fdd8ac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798704165669	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	419948022183124534	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798704165669	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798704165680	\N
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798704165680	\N
73196248-b1e2-497b-7614-19a82867444e	8537386161808347371	0	9223372036854775807	\\x800002bea7c4b0e6fdd8ac34c0a7c4b0e6fdd8ac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	8537386161808347371	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688bea7c4b0e6fdd8ac340100010000000000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798704165680	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798704165680	\N
e30f8f00-61ff-b863-7e8d-b4c9058e147c	3208292614977455230	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922fc93d0bfe6fdd8ac3401000000000000000101
1ab9e7ce-0b83-8218-0a7d-645defe5a546	3848507290915027610	0	9223372036854775807	\\x00000000000000000000000000000000c68ab5d0e6fdd8ac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	3848507290915027610	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798704165712	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798704165712	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798704165712	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798704165712	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798704165712	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	3848507290915027610	0	9223372036854775807	\\x00000000000000000000000000000000cc8ab5d0e6fdd8ac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	3848507290915027610	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798704165712	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	3848507290915027610	0	9223372036854775807	\\x00000000000000000000000000000000c08ab5d0e6fdd8ac340100000000000000
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	2837904067687377661	0	4909104165746	\\x01e4cdfbb1d968
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	2837904067687377661	0	4909107765746	\\x01e8e7bcf2e6fdd8ac34e4cdc7d6df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	2837904067687377661	0	4909104165746	\\x01e4cdfbb1d968
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	2837904067687377661	0	9223372036854775807	\\x800002cae7bcf2e6fdd8ac34cce7bcf2e6fdd8ac34feffffffffffffffff0101000000
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798704165790	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	7518064076161205414	0	4909104165819	\\x01a2e588bbe7fdd8ac34f6cec7d6df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	260513416774982300	0	9223372036854775807	\\xe083c9eec7e5a203012cce6b235caa718e43328135cf7b9b810114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000a0d2c7d6df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	7102598450000790360	3608520618499779052	9223372036854775807	\\xb4d4c7eec7e5a20301b57c75c201facf19acc5ef12fe55724c0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	5580883229816882450	6393012825913059599	1798707766058	\\xc8eac8eec7e5a2030109ca859d436ccd881f1ec45815244dfe0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	2824669140862766604	0	9223372036854775807	\\x88fdcaeec7e5a20301eeec45eb9b57c3473ecbdd508620a2920114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100e0d2fbb1d968
b876fca4-57d1-d47e-adc9-1be0df307224	2824669140862766604	0	1798704166063	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	6578225513417686728	2075944856360568708	1798704166107	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	6578225513417686728	2075944856360568708	9223372036854775807	\\xba82cceec7e5a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	8326455576964305367	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	8326455576964305367	0	9223372036854775807	\\x00
247e759e-99cb-b2f2-981a-e6600c4f89b8	2396132053692623792	0	9223372036854775807	\\x00e0d3c7d6df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	2396132053692623792	0	9223372036854775807	\\x01184c6947d708b129
7a43cfc4-b70e-9367-a255-d45f0983b574	3172650687962385147	0	9223372036854775807	\\x0186514742af9b3a75
573d69fb-19da-410b-b729-4bf2bcf68a78	6076896597891053155	3172650687962385147	9223372036854775807	\\x01
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	5124768924539209571	3848507290915027610	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	5124768924539209571	4340050776931012905	1798704166160	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798704166160	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	3705544560704371887	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	3705544560704371887	8537386161808347371	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	3705544560704371887	2592528576399547091	1798704166176	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	5297312338944725571	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd4429284cbaaeafdd8ac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798704166186	\N
3889757d-fb94-2447-1c97-e2076c103708	1587229004828385520	0	1798704166200	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	1587229004828385520	0	1798704166200	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	1450871138357007459	0	1798704166216	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	1450871138357007459	0	1798704166216	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	5062802480758508018	0	1798704166228	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798704166242	\N
00c30d70-72a3-f0e0-1369-133be5099e25	3183109305207220276	0	1798704166337	\N
c961526e-b22f-5305-a853-2a56aceb5dac	257102469682800793	0	1798704166385	\N
028a7149-39c9-2cde-fcf2-3fef43d9f426	7343135937592539781	2497028152412661916	9223372036854775807	\\x8000028880bea6ecfdd8ac348a80bea6ecfdd8ac34feffffffffffffffff010001000104676f6e6501018c80bea6ecfdd8ac34b1fcffa904
b8cf834b-8b86-90b7-9cea-d14710c380d2	2497028152412661916	0	9223372036854775807	\\x8880bea6ecfdd8ac34
0542c638-bde4-4924-70c4-70cd8f4271d9	0	0	1798704166452	\N
07a51e4e-5e86-3f9f-fb57-bda0f55dd62f	0	0	1798704166452	\N
07f98084-d567-8d41-1b32-484da982f696	0	0	1798704166452	\N
09c4084f-5091-8adf-6c90-1047ef74889d	0	0	1798704166452	\N
0a5ee447-8de7-bbd3-4049-10638ef9d878	0	0	1798704166452	\N
147325f3-4251-c604-0fca-747e692d901c	0	0	1798704166452	\N
15d47a4d-dc7e-0aed-01e9-b5f25ef531df	0	0	1798704166452	\N
1754e5d4-b3f3-de04-b0e9-1e4ac243d4e7	0	0	1798704166452	\N
1b74f957-03a1-a5d2-5da4-dcc5baddf953	0	0	1798704166452	\N
1e8cd9b3-aa41-352d-2559-45722fefbdf7	0	0	1798704166452	\N
2c3195b7-1f58-61af-621b-fc7a7419a6b4	0	0	1798704166452	\N
30cf1278-9b50-fdd8-eee7-b533741308a8	0	0	1798704166452	\N
38f30e06-ed27-ec6e-605b-ba99577b6d15	0	0	1798704166452	\N
3a986e7f-90f6-fdef-d20d-d569beb85b6e	0	0	1798704166452	\N
3d565f97-3179-254d-75a8-2de15d6e29a6	0	0	1798704166452	\N
413c7595-8a79-cc91-f84e-075fc61e8f1d	0	0	1798704166452	\N
43bc5544-d6ea-0f30-647c-30a981fc5d96	0	0	1798704166452	\N
47f8348c-b501-3c12-a2c9-b44ec1fc996e	0	0	1798704166452	\N
5093ed0f-68ac-6452-6b3f-cb201677943e	0	0	1798704166452	\N
7fdef603-60ee-e4e8-355e-b7c5e000b148	7097088355347068697	8964378336022343242	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
54285750-0a42-b1f4-ff6d-ae7525a05cb9	0	0	1798704166452	\N
59bf1ed6-5787-ac21-54f3-72a80c3aa8ef	0	0	1798704166452	\N
5ad05e6a-cdde-a491-141a-37000028aa2d	0	0	1798704166452	\N
5e162252-c015-235b-8af9-aa5da6e9566f	0	0	1798704166452	\N
601007b1-afb7-fd54-7ebe-e8632d6bb448	0	0	1798704166452	\N
7159836f-4272-9b24-b1d9-56a64f9c421e	0	0	1798704166452	\N
726b76e4-0fa6-8515-bd3a-b73b20752755	0	0	1798704166452	\N
785b4e69-4c6f-51e0-0f29-d203317661fa	0	0	1798704166452	\N
7acb9145-a4c4-df0f-dc3c-9c4bf4ccf068	0	0	1798704166452	\N
7b25ada5-6716-dfb1-9983-b52544b6b2be	7343135937592539781	0	1798704180000	\\x00000000000000000000000000000000000000000000000000000000
7c3f56fb-1781-232a-6f40-81a64ad60157	0	0	1798704166452	\N
7c4ac9e6-d11e-2265-c67d-7c7f418a8792	0	0	1798704166452	\N
7f214e21-ca10-9aa7-c56f-44a4da572be2	0	0	1798704166452	\N
82861dcd-354d-da07-6264-d29d22b75e86	0	0	1798704166452	\N
8908124e-e80b-5d16-b274-bd622460d815	0	0	1798704166452	\N
8dfe0061-8a06-4b06-5061-e56a6fcd8412	0	0	1798704166452	\N
94531a85-67c3-f4ea-60eb-53d93095d69c	0	0	1798704166452	\N
964ca085-b4c2-2ba1-cc7a-d41904799213	0	0	1798704166452	\N
9c066114-45cf-7892-de9b-0635da0cdc42	0	0	1798704166452	\N
9e81a8ba-4dc3-fcb4-9788-7628bc021347	0	0	1798704166452	\N
9f22ba80-d076-fea8-5c1d-2a7870de1cd3	0	0	1798704166452	\N
a0c2567b-c728-e10f-d97e-9da4e0f9d270	0	0	1798704166452	\N
ab403c37-1ba3-d41d-5bfb-62067418510f	0	0	1798704166452	\N
ace0b1cc-8c7a-54dd-4c62-9bbf4bf71b7a	0	0	1798704166452	\N
ad154f48-efc1-0f95-15e9-a475992b7236	0	0	1798704166452	\N
bd68dc7e-528e-379a-0714-dd01ce792d2a	0	0	1798704166452	\N
be21c233-a8f4-dd88-2d84-542aad032a30	0	0	1798704166452	\N
bfe98a22-e9e5-8996-a52e-637684c40157	7343135937592539781	0	1798704166452	\N
c4c6e482-91aa-fe70-c418-5a8a44ebdb88	0	0	1798704166452	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798704166452	\N
d120a27a-67c1-1b77-3f89-32e953165860	0	0	1798704166452	\N
d77ff758-5482-3d72-c374-477291ba4a1e	0	0	1798704166452	\N
d9dae66a-24a9-fdd5-bf7f-2b21d389ac72	0	0	1798704166452	\N
dd1ccf50-6efb-09a8-329f-196c6221f0d2	0	0	1798704166452	\N
e13d98f5-6ebb-b486-9688-380db22cf2c2	0	0	1798704166452	\N
e45fc22c-8b05-df4e-76e1-c0e6b7cc2246	0	0	1798704166452	\N
e7b62073-d01e-066a-de18-1d32cc5f19a4	0	0	1798704166452	\N
f0b04e95-551e-c8c3-57ac-fc1bc22fd14d	0	0	1798704166452	\N
f1747484-6d14-c009-aa7b-e458338423eb	0	0	1798704166452	\N
f1a4815b-1e66-a1ee-73b3-a69196491cf2	0	0	1798704166452	\N
f1f923e1-90c8-fef7-2987-825e774aa001	0	0	1798704166452	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798704166452	\N
f4f0ab7a-72f3-af84-db30-3d7dd1eb7f3e	0	0	1798704166452	\N
fb33902b-8418-eb60-edac-d219eb60cbc8	0	0	1798704166452	\N
4e1943c7-2350-b503-086b-56cc56a79f51	4462808162325353232	3060199303628529363	9223372036854775807	\\x800002be82fec3ecfdd8ac34c082fec3ecfdd8ac34c68283b2d968010100010468656c640101c282fec3ecfdd8ac34dff9eaa70e
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	4283791800321804948	6241421141767962725	9223372036854775807	\\x8000029cacd993f1fdd8ac349eacd993f1fdd8ac34e68b83b2d9680001000104686f6f6b0101a0acd993f1fdd8ac3486c1d6ff06
e304a0d1-2902-11f4-b6a7-012e82c20389	0	0	1798704167178	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	929021238265234459	0	4909104167228	\\xf0b98cafaefab106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	5409105328599416944	4112476060026361336	9223372036854775807	\\x800002ace5bd83f3fdd8ac34aee5bd83f3fdd8ac34c68f83b2d9680001000104686f6f6b0101b0e5bd83f3fdd8ac34fbf6bde806
1ec650d6-5eef-64af-d8e7-40bb73e1d2ac	0	0	1798704167380	\N
85cec2b2-301a-42d0-6253-fe437e493445	5420924536680547370	0	1798704167435	\N
76cbcc66-69bf-1190-73c7-b240b75002df	7448499660481382676	7343135937592539781	1799308967477	\\x8000020304676f6e650002020201eae8fbb1d968000468656c640001010101eae8fbb1d9680004686f6f6b0002000201eae8fbb1d968000000
097b0086-b9e4-9a02-d78a-8df88ad19c5b	4567260660622887503	0	1798704167601	\N
1738f06c-a808-438a-d436-948454f234c7	4567260660622887503	5944972535609087139	1798704167601	\N
3edf3320-afff-0b5d-8106-0b9334925d88	4567260660622887503	0	1798704167601	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	4567260660622887503	0	1798704167601	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	4403165585796237191	125354936154870210	1798704167743	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798704167760	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	6857332888531797032	0	4909104167760	\\x01a0edfbb1d968
603fcdb6-5c57-0646-be11-f927f73da51e	3542226391578313360	0	4909104167781	\\x01caedfbb1d968
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	1516338331306457609	6857332888531797032	9223372036854775807	\\x800002a0cfd3d0f6fdd8ac34a2cfd3d0f6fdd8ac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01a4cfd3d0f6fdd8ac34befbedc602
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	3357131709125968401	6857332888531797032	1798704227760	\\x800002a6cfd3d0f6fdd8ac34a8cfd3d0f6fdd8ac34e09683b2d968010000010574657273650101aacfd3d0f6fdd8ac34e8fa85eb0d
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798704168047	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	2090225490413637915	0	4909104168047	\\x01def1fbb1d968
50545a26-c983-6e50-1f5d-124b506f7768	2090225490413637915	0	9223372036854775807	\\x800002ccefadeff8fdd8ac34ceefadeff8fdd8ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94ccefadeff8fdd8ac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	2090225490413637915	0	4940726568047	\\xd6efadeff8fdd8ac34d2efadeff8fdd8ac34
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	2090225490413637915	0	9223372036854775807	\\x800002c6efadeff8fdd8ac34c8efadeff8fdd8ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2c6efadeff8fdd8ac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798704168047	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798704168047	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798704168132	\N
4d27be79-51db-02bd-d4ca-76b47606d472	7097088355347068697	0	9223372036854775807	\\x00000000000000000000000000000000eaf897c4f9fdd8ac340100000000000000
8ddb4572-063c-dce7-2179-462a7f886c95	7097088355347068697	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	7097088355347068697	7603425650979638129	1798704168132	\N
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798704168132	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	7097088355347068697	8964378336022343242	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
a96877a3-acd2-7d93-1b19-bbdeaf4bc9c2	9084531511438754905	7448499660481382676	1798707720000	\\x5f3c180101020601011e0180808002050361706959120009e8b6a1f7b1822abf93dba481ac2b8cebf8d8cdf55693df8ed1e0b22185ddfdaedcae019dfb9abfc2953cc5f8fcd6b5c273cebd8acae22ecc8dcbecc2b206046665656401000001e099cdc4c7b60205706f73747303000003f4cad8e7aa975bc8f5fadebca92399a5fef0d786720473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391005616c61726d02000200000000000002000012616c6572746d616e616765722e616c65727401000100000000000000000005627269656601000100000000000001000007636f6d6d656e7405000000000005000005000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e02000100000000010001000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
8a967094-5ed1-0806-ea29-9ee077a28557	1717393302066863170	0	9223372036854775807	\\x018caecaed8430cb9e
e5fdd44a-7be3-906d-5637-adebd678113f	1717393302066863170	0	9223372036854775807	\\x01056f72646572
454cd60c-b626-efd7-811e-32cbe8502c59	2711648574063063785	1717393302066863170	1798704168523	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	8540920293933026820	0	9223372036854775807	\\x8000028ad4a3a9fffdd8ac348cd4a3a9fffdd8ac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38c8ad4a3a9fffdd8ac340000
24e1db28-092d-f866-2601-c65b46725b3d	8540920293933026820	0	1798704183873	\\x01d2fefbb1d968
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798704168873	\N
459094fb-e9a2-94fe-3229-81211004517a	8540920293933026820	0	9223372036854775807	\\xacd2a3a9fffdd8ac34
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798704168873	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798704168873	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	8540920293933026820	0	9223372036854775807	\\x80000284d2a3a9fffdd8ac3486d2a3a9fffdd8ac3492a883b2d9680606000604686f6f6b010188d2a3a9fffdd8ac34fabbfda60f04736c6f7701018ad2a3a9fffdd8ac34bbd4b2f70105736c61636b01018cd2a3a9fffdd8ac34b9d3e8dc0607646973636f726401018ed2a3a9fffdd8ac34a186aec80c046e746679010190d2a3a9fffdd8ac34f38fc7ed070874656c656772616d010192d2a3a9fffdd8ac34a493c250
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798704168873	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	8540920293933026820	0	9223372036854775807	\\x800002acd2a3a9fffdd8ac34aed2a3a9fffdd8ac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608acd2a3a9fffdd8ac34000104686f6f6b0101b0d2a3a9fffdd8ac34b1ded4ec05
89946e99-5d35-28d0-208f-2e784c60cef9	8540920293933026820	0	9223372036854775807	\\xb0d2a3a9fffdd8ac34b1ded4ec05
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	8540920293933026820	0	1830326583873	\\x94d4a3a9fffdd8ac3490d4a3a9fffdd8ac34
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798704168873	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	8540920293933026820	0	1798704183873	\\x01b6d2a3a9fffdd8ac3482e9fdb1d968
fdadd634-d1e2-6c7a-acd3-f50339b480df	8540920293933026820	0	9223372036854775807	\\x80000294d2a3a9fffdd8ac3496d2a3a9fffdd8ac3492a883b2d9680404000404616d7170010198d2a3a9fffdd8ac348ff8868e01056b61666b6101019ad2a3a9fffdd8ac34fff2c28201046e61747301019cd2a3a9fffdd8ac34d4a58ba50c05726564697301019ed2a3a9fffdd8ac348ea0cbf90e
14fc7eb5-cab5-febf-2017-3d5e8058c0d1	0	0	1798704169499	\N
1572dba1-8820-d80d-cf16-5fa5d4a8338c	0	0	1798704169499	\N
15ce821d-a8ce-c26d-c00f-0d87916dea3f	0	0	1798704169499	\N
17c8a71b-e1d8-c6b9-a379-f39ab070b835	0	0	1798704169499	\N
1b84548c-e7f1-899a-ade0-7635360c7500	0	0	1798704169499	\N
1d02c440-83ed-0f9c-dbd3-8bf1cecda004	0	0	1798704169499	\N
20c04bfa-614d-81a4-ddbc-7e8c754accdf	0	0	1798704169499	\N
315f8c85-95b3-b1f9-df84-ed54707e92a1	7000401354735295300	0	1798707720000	\\x0b000600000102000005000001036170690b080003f7befaff9fb10db7d2898efff32babf988e0c5ef2108066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
3397894f-8a54-d1e1-b808-75dafcf3a93d	0	0	1798704169499	\N
39081aeb-02f6-569b-1fa4-73b70516e7fe	0	0	1798704169499	\N
3a44ed4b-1ae6-5f94-5e1c-be65958cb8f9	0	0	1798704169499	\N
3d2fd0f5-c9f1-ce01-47ee-9847563900ab	0	0	1798704169499	\N
4539cf0b-ac0d-b6f9-0f31-557f78ebfc7e	0	0	1798704169499	\N
47d29baf-01ff-91c4-cb00-ccbe633b7c51	0	0	1798704169499	\N
49c1d982-6862-bd7c-9c21-44e9fd216d39	0	0	1798704169499	\N
4da9e532-a61d-2de3-3da6-bfc012473074	0	0	1798704169499	\N
5803d40f-ad1a-2938-22ce-be6d815a97db	0	0	1798704169499	\N
5804abf2-7a5e-ba98-cecf-aabec30a65ee	0	0	1798704169499	\N
5c775cce-cb83-fba2-3fdd-184d1313b04a	0	0	1798704169499	\N
5d2ba136-6589-0efa-c4bd-8308a407ad7b	0	0	1798704169499	\N
5f6c2f27-85bf-b969-99d3-d3d40f344838	0	0	1798704169499	\N
6028c08e-58a4-b480-c258-e445df1e21ad	0	0	1798704169499	\N
655e1e35-bb95-86d6-80d1-23b93238bd29	0	0	1798704169499	\N
665154e8-b976-da20-c7fd-7d4b4f47f711	0	0	1798704169499	\N
666d4946-5bcd-c75f-2536-4092a28c1bac	0	0	1798704169499	\N
66b4db09-a029-5523-fe03-0051a6923196	0	0	1798704169499	\N
6eb94bd2-faab-9b31-5b36-2061a74bccba	0	0	1798704169499	\N
7015e9c1-533a-4ecf-beff-4327b4be7075	0	0	1798704169499	\N
7a20f2a9-4518-53fa-0708-29356f887dcd	0	0	1798704169499	\N
80cce4de-bb67-a628-70eb-4bb4d8fdd78d	0	0	1798704169499	\N
82d51601-cfa1-8da3-b662-8a0e5ff35645	0	0	1798704169499	\N
866bf8cb-505e-958f-7081-37c7a7133df3	0	0	1798704169499	\N
8b4afad5-292a-5b88-3e74-22a1b1eabfc7	0	0	1798704169499	\N
8b69dc47-cff1-4cdc-bd60-7c7147b01f02	0	0	1798704169499	\N
8d0e6b16-5719-405a-3546-44e8751d9340	0	0	1798704169499	\N
8e0b5185-7dc1-527c-ac17-7953c35530d2	0	0	1798704169499	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798704169499	\N
9209c8c0-361d-4f52-05d7-686e6fbbbbe2	0	0	1798704169499	\N
98f0f78b-3c77-ae37-f043-dcd0b8a085bd	0	0	1798704169499	\N
9c13f2be-3008-a697-752c-83989d4f7946	7000401354735295300	0	1799308969499	\\x8000020904616d71700001000101b688fcb1d9680007646973636f72640001000101b688fcb1d9680005656d61696c0001000101b688fcb1d9680004686f6f6b0002000201b688fcb1d96800046e6174730001000101b688fcb1d96800046e7466790001000101b688fcb1d968000572656469730001000101b688fcb1d9680005736c61636b0001000101b688fcb1d968000874656c656772616d0001000101b688fcb1d968000000
9c4b9ea3-e970-4ab7-73ba-f07cbb8971d4	0	0	1798704169499	\N
a32dd906-093f-9f8f-7976-3e5fd967f408	0	0	1798704169499	\N
a7777f37-a306-e25f-4b56-1f723b035400	0	0	1798704169499	\N
ab9cf176-8f1e-5a4f-05cb-fb5368112a6d	7000401354735295300	0	1798704180000	\\x00000000000000000000000000000000000000000000000000000000
acbd46ea-3158-f399-094d-a15217af40c3	0	0	1798704169499	\N
adb57af0-3f80-2d9a-de61-f2f0a6a86792	0	0	1798704169499	\N
ae463426-de79-0073-a831-ea81b48e3982	0	0	1798704169499	\N
ae5d296a-b465-cc1b-9d5b-c4c487acecfd	0	0	1798704169499	\N
b9903248-7e4e-5335-fbf6-9d936bd814b7	0	0	1798704169499	\N
bd9770b8-c386-b09d-59cd-bef2747c811f	0	0	1798704169499	\N
c1aecc8e-9a27-dfc9-7190-2e361b8f8fd2	0	0	1798704169499	\N
c36f4153-8258-a23b-7584-6791e371615e	0	0	1798704169499	\N
c4d26822-48ca-42e2-a000-1374aad025b8	0	0	1798704169499	\N
d068ded0-a6c5-a291-9a0e-e11a6982ca0f	0	0	1798704169499	\N
d08997d5-5fda-e664-61c9-335f041544eb	0	0	1798704169499	\N
d15d9aad-cd05-d262-1a08-c29114006e02	0	0	1798704169499	\N
dc4feb26-6333-eeeb-544f-2c66c3f81a63	0	0	1798704169499	\N
dc545f34-0501-da24-8131-5dffb68a1091	0	0	1798704169499	\N
df3e954e-0b97-5d49-5b98-f09fbd5b7e5e	0	0	1798704169499	\N
e36919be-6d0f-0b4a-ea47-50b815108254	0	0	1798704169499	\N
e4a51fe3-7aec-b4a8-807e-17cace1760aa	0	0	1798704169499	\N
e75f71fc-7f4e-68f6-c273-6057d3672c5d	0	0	1798704169499	\N
f419fe42-c49f-0b37-9d1e-9e11a273d175	0	0	1798704169499	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	2
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886074240246087608	1798704161337
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"20:02","to":"21:02"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886078019301775860	1886078019301775859	{"event":"evt_1a2cb1f7372799f2","subject":"a","time":"2026-12-31T08:02:45.746Z","data":null}
1886078019377895761	1886078019377895760	{"event":"evt_1a2cb1f73bb1194f","subject":"d","time":"2026-12-31T08:02:45.819Z","data":null}
1886078019377895761	1886078019377895763	{"event":"evt_1a2cb1f73bb11952","subject":"e","time":"2026-12-31T08:02:45.819Z","data":null}
1886078022580466843	1886078022580466842	{"event":"evt_1a2cb1f7fa947499","subject":"a","time":"2026-12-31T08:02:48.873Z","data":null}
1886078022580466843	1886078022580466845	{"event":"evt_1a2cb1f7fa94749c","subject":"b","time":"2026-12-31T08:02:48.873Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886078019301775860	default	ada	\N	4909104165746	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909104165746,"only":null}}	2837904067687377661	0	0	\N
1886078019377895761	default	ada	\N	4909104165819	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909104165819,"only":null}}	7518064076161205414	0	0	\N
1886078021714426859	default	fay	1886078021714426857	4909104168047	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798704168047,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	2090225490413637915	0	0	\N
1886078022580466843	acme	ada	\N	1798704183873	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798704183873,"only":null}}	8540920293933026820	0	0	\N
1886078022580466948	acme	\N	1886078022580466947	1798704183873	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798704168873,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	8540920293933026820	0	0	1798704168873
1886078022580466954	acme	fay	1886078022580466952	1798704198873	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798704168873,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	8540920293933026820	0	0	\N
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

CREATE INDEX tasks_keeping_keys ON semel_store.tasks USING btree (keeps_keys_from) WHERE (keeps_keys_from IS NOT NULL);


