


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
1798716607699	6576732554623223690	t
1798716609091	1225039005439839220	t
1798716609171	6605261627915954179	t
1798716609199	2089074113016460161	t
1798716609206	2736693870483439704	t
1798716609210	5725189139745860249	t
1798716609218	2113969162799147048	t
1798716609221	6494589410475027737	t
1798716609223	8325992664596853711	t
1798716609234	1466714425438884300	t
1798716609240	289580363743229338	t
1798716609242	1830016266664295034	t
1798716609245	7583141875035108015	t
1798716609255	3293349520246311547	t
1798716609258	5226714977222772250	t
1798716609262	7755186641219582700	t
1798716609264	3306277037054683422	t
1798716609266	904244794981219792	t
1798716609268	7124990472636062576	t
1798716609270	8236313541630357281	t
1798716609272	261954550704465485	t
1798716609276	4742495050776495695	t
1798716609279	9131996855512800731	t
1798716609281	8851751833439155273	t
1798716609284	51150720638791171	t
1798716609286	4433099801895142510	t
1798716609288	8153139116580763587	t
1798716609292	6122308435880452553	t
1798716609297	529648316039568429	t
1798716609301	5322977722501124471	t
1798716609305	1327947916661640706	t
1798716609309	8523708694256700125	t
1798716609311	1637519935005436392	t
1798716609314	5464743575843774830	t
1798716609317	3662793970745858902	t
1798716609319	2455031299723501063	t
1798716609324	6944337792489880582	t
1798716609340	1867957152698379609	t
1798716609354	3062392148774607961	t
1798716609357	6973971983370341561	t
1798716609363	7073560497189894365	t
1798716609368	3713539499100916402	t
1798716609375	5473529537028760314	t
1798716609378	8386355839793326157	t
1798716609381	4887025647904683979	t
1798716609389	4131858041686926399	t
1798716609392	2235498373138862601	t
1798716609395	6601096538107904105	t
1798716609403	1960484011412329212	t
1798716609406	2630327249355955580	t
1798716609910	6418191872039779928	t
1798716609955	7518491165795638649	t
1798716609958	4140562168253077059	t
1798716609963	5303995209842630451	t
1798716610059	9073460069858255302	t
1798716610103	4065904205650047271	t
1798716610106	8871415900817332972	t
1798716610108	5881940643438765508	t
1798716610111	5501314098105686873	t
1798716610113	5651822043340110418	t
1798716610116	8116886570267074536	t
1798716610118	686610018586400858	t
1798716610123	8370026560914701336	t
1798716610127	6230695118982209227	t
1798716610129	413974158175990047	t
1798716610159	5710294430720276042	t
1798716610165	8715258155309116512	t
1798716610172	7610648346148093036	t
1798716610174	1420451201493317153	t
1798716610178	436873860742803146	t
1798716610186	4597376737162566686	t
1798716610188	3945690457255886183	t
1798716610191	587023506332140730	t
1798716610206	2899983387694424623	t
1798716610210	1074682009935241800	t
1798716610213	1329209675687474260	t
1798716610219	4691085599192144019	t
1798716610226	2744971227678535674	t
1798716610230	4355300278650328923	t
1798716610233	8482562755686748669	t
1798716610265	2172854022294199206	t
1798716610268	1225277599617767878	t
1798716610341	1127760973350918555	t
1798716610345	8074159605969984467	t
1798716610353	7745768724944173871	t
1798716610358	297749812204609880	t
1798716610362	835096441902287240	t
1798716610367	8872527110139878335	t
1798716610371	1364653073520987181	t
1798716610374	1553991769397421073	t
1798716611027	2157328864641347911	t
1798716611117	3569037227341034514	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886091067219491776	1886091067219491775	default	reader	sent		\N	\N	1798716609210	\\x01010105696e626f78
1886091067227693717	1886091067227693716	default	reader	sent		\N	\N	1798716609218	\\x01010105696e626f78
1886091067227693720	1886091067227693719	default	reader	sent		\N	\N	1798716609218	\\x01010105696e626f78
1886091067227693723	1886091067227693722	default	reader	sent		\N	\N	1798716609218	\\x01010105696e626f78
1886091067230696533	1886091067230696532	default	ada	sent		\N	\N	1798716609221	\\x01010105696e626f78
1886091067230696535	1886091067230696532	default	dee	suppressed_by_prefs		\N	\N	1798716609221	\\x020203046e6f74650105696e626f78
1886091067232880253	1886091067232880252	default	ada	sent		\N	\N	1798716609223	\\x01010105696e626f78
1886091067244645148	1886091067244645147	default	ada	sent		\N	\N	1798716609234	\\x01010105696e626f78
1886091067244645151	1886091067244645150	default	ada	deduped		1886091067244645147	\N	1798716609234	\\x0109b6acbcd2a5f5deac34feffffffffffffffff01
1886091067244645153	1886091067244645152	default	ada	sent		\N	\N	1798716609234	\\x01010105696e626f78
1886091067244645156	1886091067244645155	default	ada	throttled		\N	\N	1798716609234	\\x010c000180e093cb0b00a4cbb6e2df9d02
1886091067244645158	1886091067244645157	default	ada	sent		\N	\N	1798716609234	\\x01010105696e626f78
1886091067244645161	1886091067244645160	default	ada	digested		\N	\N	1798716609234	\\x020c000180e093cb0b00a4cbb6e2df9d020e01a4cbb6e2df9d02
1886091067250780892	1886091067250780891	default	ada	filtered		\N	\N	1798716609240	\\x0112117375626a65637420213d202764756c6c27
1886091067250780894	1886091067250780893	default	nobody	no_address		\N	\N	1798716609240	\\x0202040105656d61696c
1886091067252716304	1886091067252716303	default	ada	digested		\N	\N	1798716609242	\\x010e01b4cbb6e2df9d02
1886091067252716307	1886091067252716306	default	ada	digested		\N	\N	1798716609242	\\x010e02b4cbb6e2df9d02
1886091067256396456	1886091067256396455	default	ada	sent		\N	\N	1798716609245	\\x020f03010105696e626f78
1886091067252716297	1886091067252716296	default	ada	digested		\N	1886091067256396455	1798716609242	\\x010e01b4cbb6e2df9d02
1886091067252716300	1886091067252716299	default	ada	digested		\N	1886091067256396455	1798716609242	\\x010e02b4cbb6e2df9d02
1886091067252716302	1886091067252716301	default	ada	digested		\N	1886091067256396455	1798716609242	\\x010e03b4cbeabdd968
1886091067323595191	1886091067323595190	default	reader	sent		\N	\N	1798716609309	\\x01010105696e626f78
1886091067334207369	1886091067334207368	default	ada	sent		\N	\N	1798716609319	\\x01010105656d61696c
1886091067374109639	1886091067374109638	default	cy	sent		\N	\N	1798716609357	\\x01010105656d61696c
1886091067392562023	1886091067392562022	default	\N	sent		\N	\N	1798716609375	\\x01010104676f6e65
1886091067406992682	1886091067406992681	default	\N	sent		\N	\N	1798716609389	\\x01010104676f6e65
1886091067422277936	1886091067422277935	default	\N	sent		\N	\N	1798716609403	\\x0101010468656c64
1886091068000476459	1886091068000476458	default	\N	sent		\N	\N	1798716609955	\\x01010104686f6f6b
1886091068155935514	1886091068155935513	default	\N	sent		\N	\N	1798716610103	\\x010101057061636564
1886091068164521096	1886091068164521095	default	\N	sent		\N	\N	1798716610111	\\x01010104686f6f6b
1886091068181400765	1886091068181400764	default	\N	sent		\N	\N	1798716610127	\\x010101057061636564
1886091068248053630	1886091068248053629	default	hal	sent		\N	\N	1798716610191	\\x01010105656d61696c
1886091068248053633	1886091068248053632	default	\N	sent		\N	\N	1798716610191	\\x010101057465727365
1886091068284425177	1886091068284425176	default	ops	sent		\N	\N	1798716610226	\\x01010105696e626f78
1886091068284425180	1886091068284425179	default	fay	sent		\N	\N	1798716610226	\\x01010105696e626f78
1886091068284425183	1886091068284425182	default	fay	throttled		\N	\N	1798716610226	\\x020c000180e093cb0b00e4dab6e2df9d020d
1886091068292093369	1886091068292093368	default	reader	sent		\N	\N	1798716610233	\\x01010105696e626f78
1886091068409356664	1886091068409356663	acme	\N	sent		\N	\N	1798716610345	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886091068409356672	1886091068409356671	acme	\N	sent		\N	\N	1798716610345	\\x01010404616d7170056b61666b61046e617473057265646973
1886091068409356678	1886091068409356677	acme	bob@acme.test	sent		\N	\N	1798716610345	\\x01010105656d61696c
1886091068409356681	1886091068409356680	acme	\N	sent		\N	\N	1798716610345	\\x01010104686f6f6b
1886091068409356684	1886091068409356683	acme	\N	sent		\N	\N	1798716610345	\\x01010104686f6f6b
1886091068409356687	1886091068409356686	acme	ada	digested		\N	\N	1798716610345	\\x010e0182c7ecbdd968
1886091068409356690	1886091068409356689	acme	ada	digested		\N	\N	1798716610345	\\x010e0282c7ecbdd968
1886091068409356692	1886091068409356691	acme	topic:0	no_address		\N	\N	1798716610345	\\x0111
1886091068409356693	1886091068409356691	acme	topic:1	no_address		\N	\N	1798716610345	\\x0111
1886091068409356694	1886091068409356691	acme	topic:10	no_address		\N	\N	1798716610345	\\x0111
1886091068409356695	1886091068409356691	acme	topic:11	no_address		\N	\N	1798716610345	\\x0111
1886091068409356696	1886091068409356691	acme	topic:12	no_address		\N	\N	1798716610345	\\x0111
1886091068409356697	1886091068409356691	acme	topic:13	no_address		\N	\N	1798716610345	\\x0111
1886091068409356698	1886091068409356691	acme	topic:14	no_address		\N	\N	1798716610345	\\x0111
1886091068409356699	1886091068409356691	acme	topic:15	no_address		\N	\N	1798716610345	\\x0111
1886091068409356700	1886091068409356691	acme	topic:16	no_address		\N	\N	1798716610345	\\x0111
1886091068409356701	1886091068409356691	acme	topic:17	no_address		\N	\N	1798716610345	\\x0111
1886091068409356702	1886091068409356691	acme	topic:18	no_address		\N	\N	1798716610345	\\x0111
1886091068409356703	1886091068409356691	acme	topic:19	no_address		\N	\N	1798716610345	\\x0111
1886091068409356704	1886091068409356691	acme	topic:2	no_address		\N	\N	1798716610345	\\x0111
1886091068409356705	1886091068409356691	acme	topic:20	no_address		\N	\N	1798716610345	\\x0111
1886091068409356706	1886091068409356691	acme	topic:21	no_address		\N	\N	1798716610345	\\x0111
1886091068409356707	1886091068409356691	acme	topic:22	no_address		\N	\N	1798716610345	\\x0111
1886091068409356708	1886091068409356691	acme	topic:23	no_address		\N	\N	1798716610345	\\x0111
1886091068409356709	1886091068409356691	acme	topic:24	no_address		\N	\N	1798716610345	\\x0111
1886091068409356710	1886091068409356691	acme	topic:25	no_address		\N	\N	1798716610345	\\x0111
1886091068409356711	1886091068409356691	acme	topic:26	no_address		\N	\N	1798716610345	\\x0111
1886091068409356712	1886091068409356691	acme	topic:27	no_address		\N	\N	1798716610345	\\x0111
1886091068409356713	1886091068409356691	acme	topic:28	no_address		\N	\N	1798716610345	\\x0111
1886091068409356714	1886091068409356691	acme	topic:29	no_address		\N	\N	1798716610345	\\x0111
1886091068409356715	1886091068409356691	acme	topic:3	no_address		\N	\N	1798716610345	\\x0111
1886091068409356716	1886091068409356691	acme	topic:30	no_address		\N	\N	1798716610345	\\x0111
1886091068409356717	1886091068409356691	acme	topic:31	no_address		\N	\N	1798716610345	\\x0111
1886091068409356718	1886091068409356691	acme	topic:32	no_address		\N	\N	1798716610345	\\x0111
1886091068409356719	1886091068409356691	acme	topic:33	no_address		\N	\N	1798716610345	\\x0111
1886091068409356720	1886091068409356691	acme	topic:34	no_address		\N	\N	1798716610345	\\x0111
1886091068409356721	1886091068409356691	acme	topic:35	no_address		\N	\N	1798716610345	\\x0111
1886091068409356722	1886091068409356691	acme	topic:36	no_address		\N	\N	1798716610345	\\x0111
1886091068409356723	1886091068409356691	acme	topic:37	no_address		\N	\N	1798716610345	\\x0111
1886091068409356724	1886091068409356691	acme	topic:38	no_address		\N	\N	1798716610345	\\x0111
1886091068409356725	1886091068409356691	acme	topic:39	no_address		\N	\N	1798716610345	\\x0111
1886091068409356726	1886091068409356691	acme	topic:4	no_address		\N	\N	1798716610345	\\x0111
1886091068409356727	1886091068409356691	acme	topic:40	no_address		\N	\N	1798716610345	\\x0111
1886091068409356728	1886091068409356691	acme	topic:41	no_address		\N	\N	1798716610345	\\x0111
1886091068409356729	1886091068409356691	acme	topic:42	no_address		\N	\N	1798716610345	\\x0111
1886091068409356730	1886091068409356691	acme	topic:43	no_address		\N	\N	1798716610345	\\x0111
1886091068409356731	1886091068409356691	acme	topic:44	no_address		\N	\N	1798716610345	\\x0111
1886091068409356732	1886091068409356691	acme	topic:45	no_address		\N	\N	1798716610345	\\x0111
1886091068409356733	1886091068409356691	acme	topic:46	no_address		\N	\N	1798716610345	\\x0111
1886091068409356734	1886091068409356691	acme	topic:47	no_address		\N	\N	1798716610345	\\x0111
1886091068409356735	1886091068409356691	acme	topic:48	no_address		\N	\N	1798716610345	\\x0111
1886091068409356736	1886091068409356691	acme	topic:49	no_address		\N	\N	1798716610345	\\x0111
1886091068409356737	1886091068409356691	acme	topic:5	no_address		\N	\N	1798716610345	\\x0111
1886091068409356738	1886091068409356691	acme	topic:50	no_address		\N	\N	1798716610345	\\x0111
1886091068409356739	1886091068409356691	acme	topic:51	no_address		\N	\N	1798716610345	\\x0111
1886091068409356740	1886091068409356691	acme	topic:52	no_address		\N	\N	1798716610345	\\x0111
1886091068409356741	1886091068409356691	acme	topic:53	no_address		\N	\N	1798716610345	\\x0111
1886091068409356742	1886091068409356691	acme	topic:54	no_address		\N	\N	1798716610345	\\x0111
1886091068409356743	1886091068409356691	acme	topic:55	no_address		\N	\N	1798716610345	\\x0111
1886091068409356744	1886091068409356691	acme	topic:56	no_address		\N	\N	1798716610345	\\x0111
1886091068409356745	1886091068409356691	acme	topic:57	no_address		\N	\N	1798716610345	\\x0111
1886091068409356746	1886091068409356691	acme	topic:58	no_address		\N	\N	1798716610345	\\x0111
1886091068409356747	1886091068409356691	acme	topic:59	no_address		\N	\N	1798716610345	\\x0111
1886091068409356748	1886091068409356691	acme	topic:6	no_address		\N	\N	1798716610345	\\x0111
1886091068409356749	1886091068409356691	acme	topic:60	no_address		\N	\N	1798716610345	\\x0111
1886091068409356750	1886091068409356691	acme	topic:61	no_address		\N	\N	1798716610345	\\x0111
1886091068409356751	1886091068409356691	acme	topic:62	no_address		\N	\N	1798716610345	\\x0111
1886091068409356752	1886091068409356691	acme	topic:63	no_address		\N	\N	1798716610345	\\x0111
1886091068409356753	1886091068409356691	acme	topic:64	no_address		\N	\N	1798716610345	\\x0111
1886091068409356754	1886091068409356691	acme	topic:65	no_address		\N	\N	1798716610345	\\x0111
1886091068409356755	1886091068409356691	acme	topic:66	no_address		\N	\N	1798716610345	\\x0111
1886091068409356756	1886091068409356691	acme	topic:67	no_address		\N	\N	1798716610345	\\x0111
1886091068409356757	1886091068409356691	acme	topic:68	no_address		\N	\N	1798716610345	\\x0111
1886091068409356758	1886091068409356691	acme	topic:69	no_address		\N	\N	1798716610345	\\x0111
1886091068409356759	1886091068409356691	acme	topic:7	no_address		\N	\N	1798716610345	\\x0111
1886091068409356760	1886091068409356691	acme	topic:70	no_address		\N	\N	1798716610345	\\x0111
1886091068409356761	1886091068409356691	acme	topic:71	no_address		\N	\N	1798716610345	\\x0111
1886091068409356762	1886091068409356691	acme	topic:72	no_address		\N	\N	1798716610345	\\x0111
1886091068409356763	1886091068409356691	acme	topic:73	no_address		\N	\N	1798716610345	\\x0111
1886091068409356764	1886091068409356691	acme	topic:74	no_address		\N	\N	1798716610345	\\x0111
1886091068409356765	1886091068409356691	acme	topic:75	no_address		\N	\N	1798716610345	\\x0111
1886091068409356766	1886091068409356691	acme	topic:76	no_address		\N	\N	1798716610345	\\x0111
1886091068409356767	1886091068409356691	acme	topic:77	no_address		\N	\N	1798716610345	\\x0111
1886091068409356768	1886091068409356691	acme	topic:78	no_address		\N	\N	1798716610345	\\x0111
1886091068409356769	1886091068409356691	acme	topic:79	no_address		\N	\N	1798716610345	\\x0111
1886091068409356770	1886091068409356691	acme	topic:8	no_address		\N	\N	1798716610345	\\x0111
1886091068409356771	1886091068409356691	acme	topic:80	no_address		\N	\N	1798716610345	\\x0111
1886091068409356772	1886091068409356691	acme	topic:81	no_address		\N	\N	1798716610345	\\x0111
1886091068409356773	1886091068409356691	acme	topic:82	no_address		\N	\N	1798716610345	\\x0111
1886091068409356774	1886091068409356691	acme	topic:83	no_address		\N	\N	1798716610345	\\x0111
1886091068409356775	1886091068409356691	acme	topic:84	no_address		\N	\N	1798716610345	\\x0111
1886091068409356776	1886091068409356691	acme	topic:85	no_address		\N	\N	1798716610345	\\x0111
1886091068409356777	1886091068409356691	acme	topic:86	no_address		\N	\N	1798716610345	\\x0111
1886091068409356778	1886091068409356691	acme	topic:87	no_address		\N	\N	1798716610345	\\x0111
1886091068409356779	1886091068409356691	acme	topic:88	no_address		\N	\N	1798716610345	\\x0111
1886091068409356780	1886091068409356691	acme	topic:89	no_address		\N	\N	1798716610345	\\x0111
1886091068409356781	1886091068409356691	acme	topic:9	no_address		\N	\N	1798716610345	\\x0111
1886091068409356782	1886091068409356691	acme	topic:90	no_address		\N	\N	1798716610345	\\x0111
1886091068409356783	1886091068409356691	acme	topic:91	no_address		\N	\N	1798716610345	\\x0111
1886091068409356784	1886091068409356691	acme	topic:92	no_address		\N	\N	1798716610345	\\x0111
1886091068409356785	1886091068409356691	acme	topic:93	no_address		\N	\N	1798716610345	\\x0111
1886091068409356786	1886091068409356691	acme	topic:94	no_address		\N	\N	1798716610345	\\x0111
1886091068409356787	1886091068409356691	acme	topic:95	no_address		\N	\N	1798716610345	\\x0111
1886091068409356788	1886091068409356691	acme	topic:96	no_address		\N	\N	1798716610345	\\x0111
1886091068409356789	1886091068409356691	acme	topic:97	no_address		\N	\N	1798716610345	\\x0111
1886091068409356790	1886091068409356691	acme	topic:98	no_address		\N	\N	1798716610345	\\x0111
1886091068409356791	1886091068409356691	acme	topic:99	no_address		\N	\N	1798716610345	\\x0111
1886091068409356795	1886091068409356794	acme	fay	sent		\N	\N	1798716610345	\\x01010105696e626f78
1886091068409356798	1886091068409356797	acme	fay	throttled		\N	\N	1798716610345	\\x020c00010f0082c7ecbdd9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut) FROM stdin;
1886091067334207370	300828335	default	1886091067334207368	1886091067334207369	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798716609319	1798716609340	1798716609340	1867957152698379609	434428004475126865	0	letter	letter	t	\N	f	0
1886091068164521097	589541540	default	1886091068164521095	1886091068164521096	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798716610111	1798716610123	1798716610123	8370026560914701336	434428004475126865	0	regret	\N	f	\N	f	0
1886091067392562024	581322696	default	1886091067392562022	1886091067392562023	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798716609375	1798716609381	1798716609381	4887025647904683979	434428004475126865	0	alarm	\N	f	\N	f	0
1886091068181400766	370170220	default	1886091068181400764	1886091068181400765	paced	\N	\N	queued	0	0	0	f	1798716610127	\N	\N	\N	\N	f	f	\N	1798716610127	1798716610127	\N	6230695118982209227	434428004475126865	1798716614133	trickle	\N	f	\N	f	0
1886091067406992683	2793268872	default	1886091067406992681	1886091067406992682	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798716609389	1798716609395	1798716609395	6601096538107904105	434428004475126865	0	alarm	\N	f	\N	f	0
1886091067422277937	3439237015	default	1886091067422277935	1886091067422277936	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798716609403	1798716609910	\N	6418191872039779928	434428004475126865	0	doubt	\N	f	\N	f	0
1886091068409356669	2099212259	acme	1886091068409356663	1886091068409356664	ntfy	\N	\N	queued	1	1	0	f	1798716628037	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798716610345	1798716610367	\N	8872527110139878335	434428004475126865	0	news	\N	t	\N	f	0
1886091068000476460	71829761	default	1886091068000476458	1886091068000476459	hook	\N	\N	expired	1	1	0	f	\N	1798716610055	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798716609955	1798716610059	1798716610059	9073460069858255302	434428004475126865	0	brief	\N	f	\N	f	0
1886091067374109640	2154873296	default	1886091067374109638	1886091067374109639	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\N	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798716609357	1798716610178	1798716610178	436873860742803146	434428004475126865	0	letter	letter	t	\N	t	0
1886091068155935515	1869962607	default	1886091068155935513	1886091068155935514	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798716610103	1798716610108	1798716610108	5881940643438765508	434428004475126865	0	trickle	\N	f	\N	f	0
1886091068409356673	2611502848	acme	1886091068409356671	1886091068409356672	amqp	\N	\N	queued	1	1	0	f	1798716626657	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798716610345	1798716610367	\N	8872527110139878335	434428004475126865	0	published	\N	f	\N	f	0
1886091068409356675	1219207078	acme	1886091068409356671	1886091068409356672	nats	\N	\N	queued	1	1	0	f	1798716626372	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798716610345	1798716610367	\N	8872527110139878335	434428004475126865	0	published	\N	f	\N	f	0
1886091068248053634	917035596	default	1886091068248053632	1886091068248053633	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798716610191	1798716610213	1798716610213	1329209675687474260	434428004475126865	0	essay	\N	t	\N	f	3033
1886091068248053631	2023517030	default	1886091068248053629	1886091068248053630	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\N	f	f	\N	1798716610191	1798716610219	1798716610219	4691085599192144019	434428004475126865	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0
1886091068409356676	946872011	acme	1886091068409356671	1886091068409356672	redis	\N	\N	queued	1	1	0	f	1798716626402	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798716610345	1798716610367	\N	8872527110139878335	434428004475126865	0	published	\N	f	\N	f	0
1886091068409356667	2025093277	acme	1886091068409356663	1886091068409356664	slack	\N	\N	queued	1	1	0	f	1798716622746	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798716610345	1798716610371	\N	1364653073520987181	434428004475126865	0	news	\N	t	\N	f	0
1886091068409356668	4132234867	acme	1886091068409356663	1886091068409356664	discord	\N	\N	queued	1	1	0	f	1798716623991	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798716610345	1798716610371	\N	1364653073520987181	434428004475126865	0	news	\N	t	\N	f	0
1886091068409356670	3365587183	acme	1886091068409356663	1886091068409356664	telegram	\N	\N	queued	1	1	0	f	1798716627381	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798716610345	1798716610371	\N	1364653073520987181	434428004475126865	0	news	\N	t	\N	f	0
1886091068409356674	3079980086	acme	1886091068409356671	1886091068409356672	kafka	\N	\N	queued	1	1	0	f	1798716628967	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798716610345	1798716611027	\N	2157328864641347911	434428004475126865	0	published	\N	f	\N	f	0
1886091068409356666	405783547	acme	1886091068409356663	1886091068409356664	slow	\N	\N	sending	1	1	0	f	1798716635358	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	\N	1798716610345	1798716610358	\N	297749812204609880	434428004475126865	0	news	\N	t	\N	f	0
1886091068409356665	605737931	acme	1886091068409356663	1886091068409356664	hook	\N	\N	queued	1	1	0	f	1798716625427	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798716610345	1798716610367	\N	8872527110139878335	434428004475126865	0	news	\N	t	\N	f	0
1886091068409356685	3015587915	acme	1886091068409356683	1886091068409356684	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90194869da9aef5deac3483a4bac00200	t	f	\N	1798716610345	1798716610345	\N	8074159605969984467	0	0	status	\N	f	\N	f	0
1886091068409356682	672043523	acme	1886091068409356680	1886091068409356681	hook	\N	\N	queued	1	1	0	f	1798716623427	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef900019a869da9aef5deac34cbf0f89d0b	t	f	HTTP 503 Service Unavailable	1798716610345	1798716610362	\N	835096441902287240	434428004475126865	0	status	\N	f	\N	f	0
1886091068409356679	61492347	acme	1886091068409356677	1886091068409356678	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798716623724	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798716610345	1798716610374	\N	1553991769397421073	434428004475126865	0	letter	letter	t	\N	f	0
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886091065634841317		secret	tokens	\N	1798716607699	"8KJVVZf6wjXzjvxsMtlg58RHe4IJhfvyCZZT8Nphwt4"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886091067095191935		renames	configuration	\N	1798716609091	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886091067208185072		poller	feed	\N	1798716609199	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798716609210,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798716609199]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886091067284371767	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798716609272	{"scope":"default","key":"unknown","fence":1841885807894894,"lease_ends_at":1798716609273}	b876fca4-57d1-d47e-adc9-1be0df307224
1886091067208185073		poller	posts	\N	1798716609199	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798716609297,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798716609292]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886091067208185071		poller	backlog	\N	1798716609199	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798716609305,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798716609301]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886091067325936887	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798716609311	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886091067325936886	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798716609311	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886091067328816409	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798716609314	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886091067328816408	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798716609314	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886091067385148568	default	suppression	cy@acme.test	cy	1798716609368	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886091068166811290		findings	default	\N	1798716610113	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 82 events for 20 unique keys within an hour, 4.10 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798716610113}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886091068183038354		api_key	key_0de00e97a77ef899fd467c5d	\N	1798716610129	{"hash":"0de00e97a77ef899fd467c5db47ea6fa1f024e6c2b6263c860d25bad12e7a89a","name":"old","scopes":["read"],"tenant":"default"}	0126ab97-294d-b540-0830-26096b0e1dfd
1886091068221190521	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798716610165	{"at":1798716610165}	3edf3320-afff-0b5d-8106-0b9334925d88
1886091068221190522	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798716610165	{"at":1798716610165}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886091067178373359		poller	states	\N	1798716609171	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798716610233,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798716610230]]}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886091067374109640	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031313a33303a3039202b303030300d0a4d6573736167652d49443a203c646c765f3161326362646435333464663033633838303730633164304061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c736d73337176646c6f38576173507731696e79534c4d4c344e4555634a65596e79444e4861427254733677323548666d636478733e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886091067392562024	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431313a33303a30392e3337355a222c226576656e74223a226576745f31613263626464353335663839333636222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886091067406992683	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431313a33303a30392e3338395a222c226576656e74223a226576745f31613263626464353336643463353239222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886091067422277937	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431313a33303a30392e3430335a222c226576656e74223a226576745f31613263626464353337626530313266222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886091068000476460	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431313a33303a30392e3935355a222c226576656e74223a226576745f31613263626464353561333439643261222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886091068164521097	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3131315a222c226576656e74223a226576745f31613263626464353633666262633837222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886091068409356685	data		\\x22757022
1886091068409356665	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3334355a222c226576656e74223a226576745f31613263626464353732393361313737222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886091068409356674	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3334355a222c226576656e74223a226576745f31613263626464353732393361313766222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886091068409356682	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3334355a222c226576656e74223a226576745f31613263626464353732393361313838222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
1886091068409356666	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3334355a222c226576656e74223a226576745f31613263626464353732393361313737222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886091068409356667	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886091068409356668	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886091068409356669	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886091068409356670	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886091068409356673	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3334355a222c226576656e74223a226576745f31613263626464353732393361313766222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886091068409356675	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3334355a222c226576656e74223a226576745f31613263626464353732393361313766222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886091068409356676	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a33303a31302e3334355a222c226576656e74223a226576745f31613263626464353732393361313766222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886091068409356679	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031313a33303a3130202b303030300d0a4d6573736167652d49443a203c646c765f3161326362646435373239336131383730336161346337624061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577a53334f71393257692d4e4c57634142786c6749454a42692d3243486341643262497a5958327937626d417942486265614b70513e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886091067219491775	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798716609210	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886091067227693716	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798716609218	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886091067227693719	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798716609218	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886091067227693722	default	post	posts	11	11	\N	\N	1798716609218	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886091067230696532	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798716609221	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886091067232880252	default	plain	api	\N	p	\N	\N	1798716609223	plain	sent=1	t	f	f	f	\N
1886091067244645147	default	note	api	\N	a	\N	\N	1798716609234	note	sent=1	t	f	f	f	\N
1886091067244645150	default	note	api	\N	a	\N	\N	1798716609234	note	deduped=1	f	f	f	f	\N
1886091067244645152	default	ping	api	\N	a	\N	\N	1798716609234	ping	sent=1	t	f	f	f	\N
1886091067244645155	default	ping	api	\N	a	\N	\N	1798716609234	ping	throttled=1	f	f	f	f	\N
1886091067244645157	default	flood	api	\N	a	\N	\N	1798716609234	flood	sent=1	t	f	f	f	\N
1886091067244645160	default	flood	api	\N	a	\N	\N	1798716609234	flood	digested=1	f	f	f	f	\N
1886091067250780891	default	plain	api	\N	dull	\N	\N	1798716609240	plain	filtered=1	f	f	f	f	\N
1886091067250780893	default	letter	api	\N	a	\N	\N	1798716609240	letter	no_address=1	f	f	f	f	\N
1886091067252716296	default	comment	api	\N	a	\N	\N	1798716609242	comment	digested=1	f	f	f	f	\N
1886091067252716299	default	comment	api	\N	b	\N	\N	1798716609242	comment	digested=1	f	f	f	f	\N
1886091067252716301	default	comment	api	\N	c	\N	\N	1798716609242	comment	digested=1	f	f	f	f	\N
1886091067252716303	default	comment	api	\N	d	\N	\N	1798716609242	comment	digested=1	f	f	f	f	\N
1886091067252716306	default	comment	api	\N	e	\N	\N	1798716609242	comment	digested=1	f	f	f	f	\N
1886091067256396455	default	comment	digest	\N	\N	\N	\N	1798716609245	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cbdd52da2b308","subject":"a","time":"2026-12-31T11:30:09.242Z","data":null},{"event":"evt_1a2cbdd52da2b30b","subject":"b","time":"2026-12-31T11:30:09.242Z","data":null},{"event":"evt_1a2cbdd52da2b30d","subject":"c","time":"2026-12-31T11:30:09.242Z","data":null}]}
1886091067323595190	default	post	shop	sale	\N	\N	\N	1798716609309	post	sent=1	t	f	f	f	{"id": "sale"}
1886091067334207368	default	letter	api	\N	a	\N	\N	1798716609319	letter	sent=1	f	f	f	f	\N
1886091067374109638	default	letter	api	\N	a	\N	\N	1798716609357	letter	sent=1	f	f	f	f	\N
1886091067392562022	default	alarm	api	\N	\N	\N	\N	1798716609375	alarm	sent=1	f	f	f	f	\N
1886091067406992681	default	alarm	api	\N	\N	\N	\N	1798716609389	alarm	sent=1	f	f	f	f	\N
1886091067422277935	default	doubt	api	\N	\N	\N	\N	1798716609403	doubt	sent=1	f	f	f	f	\N
1886091068000476458	default	brief	api	\N	\N	\N	\N	1798716609955	brief	sent=1	f	f	f	f	\N
1886091068155935513	default	trickle	api	\N	\N	\N	\N	1798716610103	trickle	sent=1	f	f	f	f	\N
1886091068164521095	default	regret	api	\N	\N	\N	\N	1798716610111	regret	sent=1	f	f	f	f	\N
1886091068181400764	default	trickle	api	\N	\N	\N	\N	1798716610127	trickle	sent=1	f	f	f	f	\N
1886091068248053629	default	nudge	api	\N	a	\N	\N	1798716610191	nudge	sent=1	f	f	f	f	\N
1886091068248053632	default	essay	api	\N	\N	\N	\N	1798716610191	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886091068284425176	default	alertmanager.alert	api	\N	db	\N	\N	1798716610226	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886091068284425179	default	gauge	api	\N	\N	\N	k1	1798716610226	gauge	sent=1	t	f	f	f	"down"
1886091068284425182	default	gauge	api	\N	\N	\N	k1	1798716610226	gauge	throttled=1	t	f	f	f	"up"
1886091068292093368	default	post	states	db	db	\N	\N	1798716610233	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886091068409356663	acme	news	api	\N	a	\N	\N	1798716610345	news	sent=1	f	f	f	f	\N
1886091068409356671	acme	published	api	\N	a	\N	\N	1798716610345	published	sent=1	f	f	f	f	\N
1886091068409356677	acme	letter	api	\N	\N	\N	\N	1798716610345	letter	sent=1	f	f	f	f	\N
1886091068409356680	acme	status	api	\N	db	\N	k1	1798716610345	status	sent=1	f	f	t	f	\N
1886091068409356683	acme	status	api	\N	db	\N	k1	1798716610345	status	sent=1	f	f	t	f	\N
1886091068409356686	acme	like	api	\N	a	\N	\N	1798716610345	like	digested=1	f	f	f	f	\N
1886091068409356689	acme	like	api	\N	b	\N	\N	1798716610345	like	digested=1	f	f	f	f	\N
1886091068409356691	acme	plain	api	\N	a	\N	\N	1798716610345	plain		f	f	f	f	\N
1886091068409356792	acme	note	api	\N	for the team	\N	\N	1798716610345	note		f	f	f	t	\N
1886091068409356794	acme	level	api	\N	\N	\N	k1	1798716610345	level	sent=1	t	f	f	f	"down"
1886091068409356797	acme	level	api	\N	\N	\N	k1	1798716610345	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886087290960202703	1886087290960202701	default	ada	f	1798713007888	plain: pruned	\N	\N
1886091067219491777	1886091067219491775	default	reader	f	1798716609210	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886091067227693718	1886091067227693716	default	reader	f	1798716609218	1	\N	
1886091067227693721	1886091067227693719	default	reader	f	1798716609218	2	\N	
1886091067227693724	1886091067227693722	default	reader	f	1798716609218	11	\N	
1886091067230696534	1886091067230696532	default	ada	f	1798716609221	Zoë	https://acme.test	A note
1886091067232880254	1886091067232880252	default	ada	f	1798716609223	plain: p	\N	\N
1886091067244645149	1886091067244645147	default	ada	f	1798716609234	a	https://acme.test	A note
1886091067244645154	1886091067244645152	default	ada	f	1798716609234	ping: a	\N	\N
1886091067256396457	1886091067256396455	default	ada	f	1798716609245	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886091067244645159	1886091067244645157	default	ada	t	1798716609234	flood: a	\N	\N
1886091067323595192	1886091067323595190	default	reader	f	1798716609309	post	\N	
1886091068284425178	1886091068284425176	default	ops	f	1798716610226	alertmanager.alert: db	\N	\N
1886091068284425181	1886091068284425179	default	fay	f	1798716610226	gauge	\N	\N
1886091068292093370	1886091068292093368	default	reader	f	1798716610233	db	\N	
1886091068409356796	1886091068409356794	acme	fay	f	1798716610345	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886087290960202701	plain	1	1886087290960202702	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through) FROM stdin;
default	ada	1886090438073384960
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	6576732554623223690	0	1798716607699	\N
4ce69836-6c1a-cf7d-e65d-2db796ab2c06	9222927958367263177	0	1798716600000	\\x0100010000000000000100000103617069010000019ef3e6b590ce5a0105706c61696e010001000000000000010000
080c669d-862d-0e8c-9a51-1e873a45642f	1225039005439839220	0	1798716609091	\N
8aeada11-5276-4cc8-a650-55c76779c85a	2089074113016460161	0	1798716609199	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798716609206	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798716609210	\N
8154f74f-0258-d687-2a40-f7e708c477f6	5725189139745860249	2089074113016460161	1798716609210	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	5725189139745860249	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798716609210	\N
af417395-4563-e13c-e09e-427048fe074b	0	0	1798716609210	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798716609210	\N
cde7a332-8747-3f31-0e23-70a6493cda04	5725189139745860249	0	9223372036854775807	\\x00000000000000000000000000000000feeebdbaa5f5deac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798716609210	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	5725189139745860249	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798716609210	\N
1ab9e7ce-0b83-8218-0a7d-645defe5a546	2113969162799147048	0	9223372036854775807	\\x00000000000000000000000000000000ae8aa7c2a5f5deac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	2113969162799147048	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798716609218	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798716609218	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798716609218	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798716609218	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798716609218	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	2113969162799147048	0	9223372036854775807	\\x00000000000000000000000000000000b48aa7c2a5f5deac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	2113969162799147048	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798716609218	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	2113969162799147048	0	9223372036854775807	\\x00000000000000000000000000000000a88aa7c2a5f5deac340100000000000000
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798716609221	\N
73196248-b1e2-497b-7614-19a82867444e	6494589410475027737	0	9223372036854775807	\\x800002a8d195c5a5f5deac34aad195c5a5f5deac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	6494589410475027737	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688a8d195c5a5f5deac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	8325992664596853711	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922f899a0c7a5f5deac3401000000000000000101
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	1466714425438884300	0	4909116609234	\\x01a4cbeabdd968
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	1466714425438884300	0	4909120209234	\\x01d4acbcd2a5f5deac34a4cbb6e2df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	1466714425438884300	0	4909116609234	\\x01a4cbeabdd968
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	1466714425438884300	0	9223372036854775807	\\x800002b6acbcd2a5f5deac34b8acbcd2a5f5deac34feffffffffffffffff0101000000
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798716609240	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	1830016266664295034	0	4909116609242	\\x01a2cc95daa5f5deac34b4cbb6e2df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	904244794981219792	0	9223372036854775807	\\x8796afaaf7e5a203019f0a43717a5757b017e8f4303b66554a0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000e4cbb6e2df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	7124990472636062576	7755186641219582700	9223372036854775807	\\xb2f2aeaaf7e5a20301c76b918e9c780ffb191ad04015fb82960114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	8236313541630357281	3306277037054683422	1798720209270	\\x9182afaaf7e5a20301b184004d9c9697d30e0a5cae60d96bdb0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	261954550704465485	0	9223372036854775807	\\xeec2afaaf7e5a203014498f1756239c61a9101b26c4e767b1d0114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100f2cbeabdd968
b876fca4-57d1-d47e-adc9-1be0df307224	261954550704465485	0	1798716609272	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	9131996855512800731	4742495050776495695	1798716609279	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	9131996855512800731	4742495050776495695	9223372036854775807	\\x85e0afaaf7e5a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	8851751833439155273	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	8851751833439155273	0	9223372036854775807	\\x00
1b070401-2f60-6da7-2c42-8eb039b81cc9	51150720638791171	0	9223372036854775807	\\x0088ccb6e2df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	51150720638791171	0	9223372036854775807	\\x01568e2430637f918c
7a43cfc4-b70e-9367-a255-d45f0983b574	4433099801895142510	0	9223372036854775807	\\x01dc7886c14298dd3d
56fb32b6-94c7-464f-e956-765543e53dd8	8153139116580763587	4433099801895142510	9223372036854775807	\\x01
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	529648316039568429	2113969162799147048	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	529648316039568429	6122308435880452553	1798716609297	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798716609297	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	1327947916661640706	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	1327947916661640706	5725189139745860249	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	1327947916661640706	5322977722501124471	1798716609305	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	8523708694256700125	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442ece6e19da6f5deac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798716609309	\N
3889757d-fb94-2447-1c97-e2076c103708	1637519935005436392	0	1798716609311	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	1637519935005436392	0	1798716609311	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	5464743575843774830	0	1798716609314	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	5464743575843774830	0	1798716609314	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	3662793970745858902	0	1798716609317	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798716609319	\N
00c30d70-72a3-f0e0-1369-133be5099e25	3062392148774607961	0	1798716609354	\N
c961526e-b22f-5305-a853-2a56aceb5dac	3713539499100916402	0	1798716609368	\N
4e1943c7-2350-b503-086b-56cc56a79f51	6418191872039779928	1960484011412329212	9223372036854775807	\\x800002de84f0fba6f5deac34e084f0fba6f5deac34b6f7f1bdd968010100010468656c640101e284f0fba6f5deac3497affae70c
0d377fee-6756-d717-aad2-322ad692cbc3	4131858041686926399	0	9223372036854775807	\\xd294a6eda6f5deac34
028a7149-39c9-2cde-fcf2-3fef43d9f426	6601096538107904105	4131858041686926399	9223372036854775807	\\x800002d294a6eda6f5deac34d494a6eda6f5deac34feffffffffffffffff010001000104676f6e650101d694a6eda6f5deac3488cdf7b30a
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	9073460069858255302	7518491165795638649	9223372036854775807	\\x800002d4f4a4a3abf5deac34d6f4a4a3abf5deac348680f2bdd9680001000104686f6f6b0101d8f4a4a3abf5deac348192a022
6a7706f1-272f-3bb5-4f03-1e2cedc80e4e	0	0	1798716610059	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	8871415900817332972	0	4909116610107	\\xa0cac6898bfbb106
00f3eb92-cc86-6744-f42b-b775ce09b716	0	0	1798716610113	\N
0101043a-b8d1-60c0-51ab-9300fd034c9d	0	0	1798716610113	\N
04056bdd-155b-1688-9ee3-df146803efcd	0	0	1798716610113	\N
260eebb7-33ce-3157-a939-690eea8fa5a2	0	0	1798716610113	\N
26a7ad86-de85-6070-15ab-c115bba634d2	0	0	1798716610113	\N
27b7d027-1f09-902b-b34f-4444e04bd069	0	0	1798716610113	\N
7fdef603-60ee-e4e8-355e-b7c5e000b148	8482562755686748669	2736693870483439704	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
29ebbe42-9b81-8bf8-4d28-156764e75d6e	0	0	1798716610113	\N
37eafadf-5d55-6e61-758e-ff8ff130d29a	0	0	1798716610113	\N
39bf6efe-9b20-af72-be78-b22d9daa5494	0	0	1798716610113	\N
3ea9e6a1-bd04-99a2-0392-bdbe28dcf47f	0	0	1798716610113	\N
40cdc1cb-9a1b-a4ed-1939-9f7151425e85	0	0	1798716610113	\N
4aeba9c4-2641-1ecc-19f7-03cab55af773	0	0	1798716610113	\N
4c99c180-12d7-c29e-68f9-c61493feecf6	0	0	1798716610113	\N
4cd1c11b-5d0b-76e3-9aea-840cb831effc	0	0	1798716610113	\N
4d597838-e8c8-824a-f90f-b4fdb31756dc	0	0	1798716610113	\N
4eea58d3-731a-5f04-3c4d-6f2a5f90c975	0	0	1798716610113	\N
539c695c-778c-1a39-bb72-653470c6cf4e	0	0	1798716610113	\N
587302f5-9a21-c5e7-c91b-3e6259edbae1	0	0	1798716610113	\N
58addc07-6fee-33a2-1324-1e235d4c43aa	0	0	1798716610113	\N
5a6e1c29-8f92-7089-c2fc-5e1f924fa3e9	0	0	1798716610113	\N
611fe031-c2bc-eb21-e942-3a686a61ec0e	0	0	1798716610113	\N
641126e7-3ac7-fb57-565e-b43776a734ad	0	0	1798716610113	\N
728ad5ac-2b33-f921-b526-f706386b57ab	0	0	1798716610113	\N
76c955e2-db62-bfbf-2087-6eae86cf234c	5651822043340110418	0	1798716660000	\\x00000000000000000000000000000000000000000000000000000000
7bb1147c-fb82-d757-6790-14ca8d5a0897	0	0	1798716610113	\N
7e9f77ad-61fa-1a50-73ee-2396d68319cd	0	0	1798716610113	\N
81b32f7e-f688-8418-5d39-cf28ce8f83ee	0	0	1798716610113	\N
8838e8b0-c89f-590e-f84c-5572756d0da0	0	0	1798716610113	\N
897068fe-e888-dc84-5b55-5d0bdea36bf1	0	0	1798716610113	\N
8d1c4236-2817-4753-864e-7529fd6f435f	0	0	1798716610113	\N
92ee7027-ac10-1238-25f1-3161770dfee8	0	0	1798716610113	\N
972a790a-154e-389f-e6c8-6c15f5fd4851	0	0	1798716610113	\N
995f41de-46d3-8a85-2158-39a918a28e4d	0	0	1798716610113	\N
9bf154c7-7bfd-92ad-7f5e-fbe534228901	0	0	1798716610113	\N
9cc22056-92a7-f219-7118-03dd6a9cb8ff	0	0	1798716610113	\N
a5b138d7-9f45-4da3-899a-c5f4fa8efdcb	0	0	1798716610113	\N
ac9e0f31-96f7-1c2b-39a3-87c8737e4744	0	0	1798716610113	\N
ad7bd180-09d0-f552-0b56-f273bd9c5061	0	0	1798716610113	\N
b0263fcc-e115-79e8-8369-be9c50b3bd7e	0	0	1798716610113	\N
b1dd078c-ef77-1c69-99bd-ecf5cef30ee8	0	0	1798716610113	\N
b41996aa-5bfc-4672-4344-558f58bfd404	0	0	1798716610113	\N
b6d447ed-8882-8a57-afe3-f04aad67e317	0	0	1798716610113	\N
b8d09f37-e8ca-193a-6815-414d2227b12c	0	0	1798716610113	\N
bbc3b6b7-4a28-48fd-ef19-64ed5f188796	0	0	1798716610113	\N
bbc6fa44-9766-f3e8-293b-b4ba865db45c	0	0	1798716610113	\N
bc5e4d93-d839-e8cf-8d25-01305d630fc2	0	0	1798716610113	\N
bfe98a22-e9e5-8996-a52e-637684c40157	5651822043340110418	0	1798716610113	\N
c628a485-3671-7d92-ef44-0c815e01ded7	0	0	1798716610113	\N
c9ef4797-5fbd-43ac-7441-96fefddca1a4	0	0	1798716610113	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798716610113	\N
cf014f00-aa04-34db-4aa3-815f8348b7fa	0	0	1798716610113	\N
d10c90c9-0a91-1e63-c539-4ccfff6c806a	0	0	1798716610113	\N
d6f4f933-e480-bf41-c6d5-8d1fca16a843	0	0	1798716610113	\N
dccf52ae-8f17-e550-11cc-84717de770e9	0	0	1798716610113	\N
e7b9986f-ebe5-7bb7-0b74-335ff9abb44e	0	0	1798716610113	\N
ea59d2a6-ed5a-8400-1b90-d63ab3226360	0	0	1798716610113	\N
f2776fac-89b9-9056-a671-653f9b138cdb	0	0	1798716610113	\N
f2d64d7e-9c2e-ba44-f811-0620a6ffa55c	0	0	1798716610113	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798716610113	\N
f65d53d1-e80b-a619-bbfd-8089f8739806	0	0	1798716610113	\N
f792fa41-7304-ef56-5f65-98cef6b31565	0	0	1798716610113	\N
fba57eb6-ffa3-24a3-65ad-7cc67dd601ca	0	0	1798716610113	\N
fe777c96-35f4-e30b-fbec-af1960d679e9	0	0	1798716610113	\N
1a24044e-e1a6-2646-27f0-401d0d1b90b0	8370026560914701336	5501314098105686873	9223372036854775807	\\x8000028ef2ddbfacf5deac3490f2ddbfacf5deac34be82f2bdd9680001000104686f6f6b010192f2ddbfacf5deac34a4e18e9902
be9c9b90-8d5b-de95-e387-a0a4418a09d1	0	0	1798716610123	\N
0126ab97-294d-b540-0830-26096b0e1dfd	413974158175990047	0	1798716610129	\N
097b0086-b9e4-9a02-d78a-8df88ad19c5b	8715258155309116512	0	1798716610165	\N
1738f06c-a808-438a-d436-948454f234c7	8715258155309116512	5710294430720276042	1798716610165	\N
3edf3320-afff-0b5d-8106-0b9334925d88	8715258155309116512	0	1798716610165	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	8715258155309116512	0	1798716610165	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	3945690457255886183	4597376737162566686	1798716610188	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798716610191	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	587023506332140730	0	4909116610191	\\x019edaeabdd968
603fcdb6-5c57-0646-be11-f927f73da51e	1074682009935241800	0	4909116610210	\\x01c4daeabdd968
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	1329209675687474260	587023506332140730	1798716670191	\\x80000280deb28fadf5deac3482deb28fadf5deac34de83f2bdd96801000001057465727365010184deb28fadf5deac34ccb4a3b503
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	4691085599192144019	587023506332140730	9223372036854775807	\\x800002faddb28fadf5deac34fcddb28fadf5deac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01feddb28fadf5deac34e6d6f1c407
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798716610226	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	2744971227678535674	0	4909116610226	\\x01e4daeabdd968
50545a26-c983-6e50-1f5d-124b506f7768	2744971227678535674	0	9223372036854775807	\\x800002b6cf8ab2adf5deac34b8cf8ab2adf5deac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94b6cf8ab2adf5deac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	2744971227678535674	0	4940739010226	\\xc0cf8ab2adf5deac34bccf8ab2adf5deac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	2744971227678535674	0	9223372036854775807	\\x800002b0cf8ab2adf5deac34b2cf8ab2adf5deac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2b0cf8ab2adf5deac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798716610226	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798716610226	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798716610233	\N
4d27be79-51db-02bd-d4ca-76b47606d472	8482562755686748669	0	9223372036854775807	\\x00000000000000000000000000000000f0d6b2b9adf5deac340100000000000000
8ddb4572-063c-dce7-2179-462a7f886c95	8482562755686748669	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	8482562755686748669	4355300278650328923	1798716610233	\N
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798716610233	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	8482562755686748669	2736693870483439704	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
8a967094-5ed1-0806-ea29-9ee077a28557	2172854022294199206	0	9223372036854775807	\\x01eb0734d28e3aaf7b
e5fdd44a-7be3-906d-5637-adebd678113f	2172854022294199206	0	9223372036854775807	\\x01056f72646572
387b5053-2cc8-57c2-647d-1eeaa20fc809	1225277599617767878	2172854022294199206	1798716610268	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	8074159605969984467	0	9223372036854775807	\\x800002f4879da9aef5deac34f6879da9aef5deac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38cf4879da9aef5deac340000
13c97543-42cb-7ddc-6cc8-111009308821	8074159605969984467	0	9223372036854775807	\\x96869da9aef5deac34
24e1db28-092d-f866-2601-c65b46725b3d	8074159605969984467	0	1798716625345	\\x01d2dceabdd968
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798716610345	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798716610345	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798716610345	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	8074159605969984467	0	9223372036854775807	\\x800002ee859da9aef5deac34f0859da9aef5deac349286f2bdd9680606000604686f6f6b0101f2859da9aef5deac34cba7eba00204736c6f770101f4859da9aef5deac34fb87bfc10105736c61636b0101f6859da9aef5deac349df1d1c50707646973636f72640101f8859da9aef5deac34f3ccb3b20f046e7466790101fa859da9aef5deac34e3dffde8070874656c656772616d0101fc859da9aef5deac34ef91ebc40c
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798716610345	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	8074159605969984467	0	9223372036854775807	\\x80000296869da9aef5deac3498869da9aef5deac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa660896869da9aef5deac34000104686f6f6b01019a869da9aef5deac34cbf0f89d0b
89946e99-5d35-28d0-208f-2e784c60cef9	8074159605969984467	0	9223372036854775807	\\x9a869da9aef5deac34cbf0f89d0b
76cbcc66-69bf-1190-73c7-b240b75002df	3569037227341034514	5651822043340110418	1799321411117	\\x8000020304676f6e65000202020182d9eabdd968000468656c64000101010182d9eabdd9680004686f6f6b0002000201dae8eabdd968000000
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	8074159605969984467	0	1830339025345	\\xfe879da9aef5deac34fa879da9aef5deac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798716610345	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	8074159605969984467	0	1798716625345	\\x01a0869da9aef5deac3482c7ecbdd968
fdadd634-d1e2-6c7a-acd3-f50339b480df	8074159605969984467	0	9223372036854775807	\\x800002fe859da9aef5deac3480869da9aef5deac349286f2bdd9680404000404616d7170010182869da9aef5deac3480bea1dd09056b61666b61010184869da9aef5deac34b688d3bc0b046e617473010186869da9aef5deac34a6bfaec504057265646973010188869da9aef5deac34cbbdc0c303
0155a0c3-6e16-29dc-539b-0a422455e859	0	0	1798716611117	\N
06ddf6c5-bb91-8fb9-91c9-c122dfd5a002	0	0	1798716611117	\N
091f4648-a587-fc57-5f62-c36b94ced588	0	0	1798716611117	\N
0c752119-4881-acba-1f83-1d122965c7d5	0	0	1798716611117	\N
15750db4-58e6-a093-d4fb-3911e64e0298	0	0	1798716611117	\N
18bb0255-8e99-3e12-1ab6-abe1693951b9	0	0	1798716611117	\N
1c973c4a-8bd6-ba1f-eaf7-40be7eec0dbd	0	0	1798716611117	\N
1d8ffb46-4203-9196-ef0a-49d65b0ee6bd	0	0	1798716611117	\N
261e3448-ba91-a591-d91c-54f9b93026a4	3569037227341034514	5651822043340110418	1798720200000	\\x5f3c180101020601011e018080800205036170695912000993df8ed1e0b2218cebf8d8cdf556cebd8acae22e9dfb9abfc2953c85ddfdaedcae01bf93dba481ac2bc5f8fcd6b5c273e8b6a1f7b1822acc8dcbecc2b206046665656401000001e099cdc4c7b60205706f73747303000003f4cad8e7aa975b99a5fef0d78672c8f5fadebca9230473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391005616c61726d02000200000000000002000012616c6572746d616e616765722e616c65727401000100000000000000000005627269656601000100000000000001000007636f6d6d656e7405000000000005000005000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e02000100000000010001000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
301467ea-465c-bc80-a12e-b8da51dced79	0	0	1798716611117	\N
311fd5a2-b48d-67e6-7335-6c1e19c4e94b	0	0	1798716611117	\N
324bcf5b-e3d7-4c4b-7ec7-a0da45de46bc	0	0	1798716611117	\N
3b5cb3b9-6382-4434-668e-8035cf34f3e9	0	0	1798716611117	\N
44f917a9-5ba0-6c6b-9bbe-12e5f587a0bb	0	0	1798716611117	\N
47673046-f40f-308a-59a2-6a0c17f85cff	0	0	1798716611117	\N
491ee9c6-a9ae-31a1-34da-6eccd88ace4b	0	0	1798716611117	\N
49297d86-da57-2de1-a5aa-3a2e326363d5	0	0	1798716611117	\N
4ef4fa2e-28c4-0782-a549-d5353235eaf7	0	0	1798716611117	\N
504a150c-a0ba-d1d3-43fe-4ac821f32e1a	0	0	1798716611117	\N
55863777-d5b2-ec06-4ce6-f30864f0a4df	0	0	1798716611117	\N
5745cbbd-03d9-1776-1941-8664620ed83d	0	0	1798716611117	\N
575488bf-f4e6-d6b6-ee10-8429cf271780	0	0	1798716611117	\N
593f4c9b-7d4f-a905-17b9-6b1f4cc706eb	0	0	1798716611117	\N
64f80c2f-fa54-4147-77e5-3f8b79323d20	0	0	1798716611117	\N
6809fc63-fc6e-85d2-802a-413d1f0f1ff6	0	0	1798716611117	\N
69a96802-8bf4-3bb7-1708-3e3aa71b5516	0	0	1798716611117	\N
70ed1dff-9556-7069-0737-4e9b7ce47d44	0	0	1798716611117	\N
736c34c5-c390-6da6-fa33-3d90fd3e2519	0	0	1798716611117	\N
741f7070-29b3-c3f1-b6ac-1927ffe06717	0	0	1798716611117	\N
752aa7bc-3aab-16ec-a2f4-8165ce8863c6	0	0	1798716611117	\N
7e4fa736-a039-e8ea-2972-5a8b169e41a8	0	0	1798716611117	\N
7ec8ce04-65a7-bb23-e545-226a0f4cb148	0	0	1798716611117	\N
85b90b00-7650-5426-af17-29125f705304	0	0	1798716611117	\N
8695afed-a5bf-5d5a-dfdd-c72c39004d6c	0	0	1798716611117	\N
88f2f5e4-27b6-be8a-aa36-f0fc9d4664d4	0	0	1798716611117	\N
8dd16e4d-49c3-d6f5-a6a1-b0751924ba99	0	0	1798716611117	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798716611117	\N
98d9dea6-5e70-55ed-4b2f-5241012308b4	0	0	1798716611117	\N
9b98c863-18fa-cf61-953c-60f74f3a21d4	0	0	1798716611117	\N
9c13f2be-3008-a697-752c-83989d4f7946	3569037227341034514	0	1799321411117	\\x8000020a04616d71700001000101dae8eabdd9680007646973636f72640001000101dae8eabdd9680005656d61696c0001000101dae8eabdd9680004686f6f6b0002000201dae8eabdd96800056b61666b610001000101dae8eabdd96800046e6174730001000101dae8eabdd96800046e7466790001000101dae8eabdd968000572656469730001000101dae8eabdd9680005736c61636b0001000101dae8eabdd968000874656c656772616d0001000101dae8eabdd968000000
9ff5d4bf-1625-cc58-ff48-088a0e881322	3569037227341034514	0	1798720200000	\\x0b000600000102000005000001036170690b080003b7d2898efff32bf7befaff9fb10dabf988e0c5ef2108066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
a1d383a9-4886-886b-1713-fb84a65c8199	0	0	1798716611117	\N
a259afd0-3b91-b0b1-9a9b-53e1ebb24b03	0	0	1798716611117	\N
a9d61c39-17de-7e79-b8c4-e9996fa4273f	0	0	1798716611117	\N
b419452a-fa77-55c8-aabb-61b0467752f3	0	0	1798716611117	\N
bba98f71-6fd8-d3de-b121-d44b3d7632ae	0	0	1798716611117	\N
bd91bc17-567d-c94b-8286-7c4b5ba4792e	0	0	1798716611117	\N
cd178638-4a7b-d7e0-d26a-f1a39cebeb02	0	0	1798716611117	\N
ce6fa47b-5c20-0a19-4c12-38c88f7ceef2	0	0	1798716611117	\N
d1bff806-484f-50b6-0062-b0f10938637c	0	0	1798716611117	\N
d2ecd887-2cf2-c104-136d-a3ccec3aac5f	0	0	1798716611117	\N
d321d7c9-8c69-39f3-f559-d2624baf1be1	0	0	1798716611117	\N
d6bfc6ae-5f26-d7bf-4df7-6538910e36ea	0	0	1798716611117	\N
d86ebca1-d4d5-1ec2-d1f0-89f9f0a9fbe9	0	0	1798716611117	\N
df49721b-6f3a-35b8-2031-74fe4774f8ac	0	0	1798716611117	\N
e0be4fa6-a720-6d4f-5546-a6db6d539f83	0	0	1798716611117	\N
eb679831-32fa-aedd-4bc2-c6bbb97a59fa	0	0	1798716611117	\N
ec0924d8-6fe4-0222-332c-aece3552559f	0	0	1798716611117	\N
edc3f9c5-9696-07ba-e3ae-387617995c19	0	0	1798716611117	\N
ee1c4000-d3e4-970d-8fb7-8a889e074995	0	0	1798716611117	\N
f4aee8bf-a947-21b6-51ec-a8df88c4133b	3569037227341034514	0	1798716660000	\\x00000000000000000000000000000000000000000000000000000000
f60e079c-d29a-94ca-7beb-c199310e570d	0	0	1798716611117	\N
f9ae98a7-e77d-8934-cc72-78118962f706	0	0	1798716611117	\N
fa94f3c2-13d8-21fe-2a32-25bb7bd226d0	0	0	1798716611117	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	3
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886087290960202701	1798716607678
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"23:30","to":"00:30"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886091067244645162	1886091067244645161	{"event":"evt_1a2cbdd52d278b28","subject":"a","time":"2026-12-31T11:30:09.234Z","data":null}
1886091067252716305	1886091067252716304	{"event":"evt_1a2cbdd52da2b30f","subject":"d","time":"2026-12-31T11:30:09.242Z","data":null}
1886091067252716305	1886091067252716307	{"event":"evt_1a2cbdd52da2b312","subject":"e","time":"2026-12-31T11:30:09.242Z","data":null}
1886091068409356688	1886091068409356687	{"event":"evt_1a2cbdd57293a18e","subject":"a","time":"2026-12-31T11:30:10.345Z","data":null}
1886091068409356688	1886091068409356690	{"event":"evt_1a2cbdd57293a191","subject":"b","time":"2026-12-31T11:30:10.345Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886091067244645162	default	ada	\N	4909116609234	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909116609234,"only":null}}	1466714425438884300	0	0	\N
1886091067252716305	default	ada	\N	4909116609242	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909116609242,"only":null}}	1830016266664295034	0	0	\N
1886091068284425184	default	fay	1886091068284425182	4909116610226	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798716610226,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	2744971227678535674	0	0	\N
1886091068409356688	acme	ada	\N	1798716625345	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798716625345,"only":null}}	8074159605969984467	0	0	\N
1886091068409356793	acme	\N	1886091068409356792	1798716625345	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798716610345,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	8074159605969984467	0	0	1798716610345
1886091068409356799	acme	fay	1886091068409356797	1798716640345	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798716610345,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	8074159605969984467	0	0	\N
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


