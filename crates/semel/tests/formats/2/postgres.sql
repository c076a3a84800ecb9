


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
1798715162168	4366734463733622531	t
1798715164056	4985916639405834485	t
1798715164103	8484924887595530012	t
1798715164115	8290135680295004996	t
1798715164129	768355526662401586	t
1798715164136	1477845294163763503	t
1798715164150	4792689769517840532	t
1798715164155	4785047517958452111	t
1798715164160	3600451842880944111	t
1798715164164	1406414848595366931	t
1798715164167	666449124865991287	t
1798715164182	7312394454156603270	t
1798715164188	2004127941846155414	t
1798715164192	2554044455111868840	t
1798715164196	7356435613992134145	t
1798715164207	1679837075390425083	t
1798715164210	504459697500829300	t
1798715164213	4302347122516595027	t
1798715164216	6594599465806149756	t
1798715164219	1979289801159112241	t
1798715164221	891254194110470811	t
1798715164223	5477106299003310048	t
1798715164226	749512585374023031	t
1798715164232	6827156996673525785	t
1798715164236	2502995856660133258	t
1798715164239	2176852210987818615	t
1798715164241	8707532367694294785	t
1798715164243	6764856337254510817	t
1798715164245	2838389835124973396	t
1798715164250	7984766091941135648	t
1798715164255	8833343242369241535	t
1798715164259	3172419813198311966	t
1798715164263	6917286016170292170	t
1798715164268	394307086692176638	t
1798715164272	2889960972052030196	t
1798715164276	4019052926611436196	t
1798715164280	4315703430692503021	t
1798715164283	5792868963364312413	t
1798715164289	5228539999372465253	t
1798715164302	2835848757679292403	t
1798715164317	511208972753213140	t
1798715164320	4021242578651969052	t
1798715164325	264573618562298392	t
1798715164330	5559005195098501555	t
1798715164339	6180812698418344699	t
1798715164343	1679180770991538694	t
1798715164347	3492368117652249967	t
1798715164356	2882595349583809785	t
1798715164360	5633824644138699803	t
1798715164363	5234033273240299415	t
1798715164367	6919858698637283522	t
1798715164371	17768920319297540	t
1798715164876	8458205430982052881	t
1798715164926	6504083190679739510	t
1798715164930	2394923659609448524	t
1798715164933	3250273981844018096	t
1798715165030	1928554260381910169	t
1798715165072	6242440124594724708	t
1798715165079	7987588249240426013	t
1798715165081	4514838515104907815	t
1798715165085	8442031106848137276	t
1798715165093	3865899892382643969	t
1798715165096	58771568945748328	t
1798715165100	2667771902449669146	t
1798715165110	899759160179469334	t
1798715165114	2051307754741701781	t
1798715165118	1584935204967082678	t
1798715165149	7530912421954209805	t
1798715165156	463886261110364345	t
1798715165162	2968329912801855257	t
1798715165166	590215928174867556	t
1798715165171	782678878336239492	t
1798715165178	3721431345237129522	t
1798715165181	1121129096988334432	t
1798715165184	1174061542123510118	t
1798715165189	8442333777334256424	t
1798715165200	3813110944828469518	t
1798715165205	2834141076771549736	t
1798715165208	4991770293284607323	t
1798715165214	2358472857031095658	t
1798715165218	9142172226231688362	t
1798715165223	1449719308717434746	t
1798715165266	4625499077736623883	t
1798715165269	1911126789868386112	t
1798715165339	3773191072742790036	t
1798715165344	6199287771668528984	t
1798715165358	1473223855088224107	t
1798715165364	7245765089210587354	t
1798715165368	8339964824317841821	t
1798715165379	6017325770683034733	t
1798715165381	1161378952683780150	t
1798715166053	8101545171255438689	t
1798715166081	872549177170923631	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886089551963809826	1886089551963809825	default	reader	sent		\N	\N	1798715164150	\\x01010105696e626f78
1886089551974651748	1886089551974651747	default	reader	sent		\N	\N	1798715164160	\\x01010105696e626f78
1886089551974651751	1886089551974651750	default	reader	sent		\N	\N	1798715164160	\\x01010105696e626f78
1886089551974651754	1886089551974651753	default	reader	sent		\N	\N	1798715164160	\\x01010105696e626f78
1886089551978797941	1886089551978797940	default	ada	sent		\N	\N	1798715164164	\\x01010105696e626f78
1886089551978797943	1886089551978797940	default	dee	suppressed_by_prefs		\N	\N	1798715164164	\\x020203046e6f74650105696e626f78
1886089551981867103	1886089551981867102	default	ada	sent		\N	\N	1798715164167	\\x01010105696e626f78
1886089551997458292	1886089551997458291	default	ada	sent		\N	\N	1798715164182	\\x01010105696e626f78
1886089551997458295	1886089551997458294	default	ada	deduped		1886089551997458291	\N	1798715164182	\\x0109e6dd92968c9ddeac34feffffffffffffffff01
1886089551997458297	1886089551997458296	default	ada	sent		\N	\N	1798715164182	\\x01010105696e626f78
1886089551997458300	1886089551997458299	default	ada	throttled		\N	\N	1798715164182	\\x010c000180e093cb0b00ac9886e1df9d02
1886089551997458302	1886089551997458301	default	ada	sent		\N	\N	1798715164182	\\x01010105696e626f78
1886089551997458305	1886089551997458304	default	ada	digested		\N	\N	1798715164182	\\x020c000180e093cb0b00ac9886e1df9d020e01ac9886e1df9d02
1886089552004260637	1886089552004260636	default	ada	filtered		\N	\N	1798715164188	\\x0112117375626a65637420213d202764756c6c27
1886089552004260639	1886089552004260638	default	nobody	no_address		\N	\N	1798715164188	\\x0202040105656d61696c
1886089552008341774	1886089552008341773	default	ada	digested		\N	\N	1798715164192	\\x010e01c09886e1df9d02
1886089552008341777	1886089552008341776	default	ada	digested		\N	\N	1798715164192	\\x010e02c09886e1df9d02
1886089552012560815	1886089552012560814	default	ada	sent		\N	\N	1798715164196	\\x020f03010105696e626f78
1886089552008341767	1886089552008341766	default	ada	digested		\N	1886089552012560814	1798715164192	\\x010e01c09886e1df9d02
1886089552008341770	1886089552008341769	default	ada	digested		\N	1886089552012560814	1798715164192	\\x010e02c09886e1df9d02
1886089552008341772	1886089552008341771	default	ada	digested		\N	1886089552012560814	1798715164192	\\x010e03c098babcd968
1886089552087974929	1886089552087974928	default	reader	sent		\N	\N	1798715164268	\\x01010105696e626f78
1886089552103771050	1886089552103771049	default	ada	sent		\N	\N	1798715164283	\\x01010105656d61696c
1886089552142218872	1886089552142218871	default	cy	sent		\N	\N	1798715164320	\\x01010105656d61696c
1886089552162176592	1886089552162176591	default	\N	sent		\N	\N	1798715164339	\\x01010104676f6e65
1886089552180256110	1886089552180256109	default	\N	sent		\N	\N	1798715164356	\\x01010104676f6e65
1886089552191687959	1886089552191687958	default	\N	sent		\N	\N	1798715164367	\\x0101010468656c64
1886089552777784981	1886089552777784980	default	\N	sent		\N	\N	1798715164926	\\x01010104686f6f6b
1886089552938916526	1886089552938916525	default	\N	sent		\N	\N	1798715165079	\\x010101057061636564
1886089552953099372	1886089552953099371	default	\N	sent		\N	\N	1798715165093	\\x01010104686f6f6b
1886089552974933068	1886089552974933067	default	\N	sent		\N	\N	1798715165114	\\x010101057061636564
1886089553048581177	1886089553048581176	default	hal	sent		\N	\N	1798715165184	\\x01010105656d61696c
1886089553048581180	1886089553048581179	default	\N	sent		\N	\N	1798715165184	\\x010101057465727365
1886089553080243030	1886089553080243029	default	ops	sent		\N	\N	1798715165214	\\x01010105696e626f78
1886089553080243033	1886089553080243032	default	fay	sent		\N	\N	1798715165214	\\x01010105696e626f78
1886089553080243036	1886089553080243035	default	fay	throttled		\N	\N	1798715165214	\\x020c000180e093cb0b00bca886e1df9d020d
1886089553089253987	1886089553089253986	default	reader	sent		\N	\N	1798715165223	\\x01010105696e626f78
1886089553216403305	1886089553216403304	acme	\N	sent		\N	\N	1798715165344	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886089553216403313	1886089553216403312	acme	\N	sent		\N	\N	1798715165344	\\x01010404616d7170056b61666b61046e617473057265646973
1886089553216403319	1886089553216403318	acme	bob@acme.test	sent		\N	\N	1798715165344	\\x01010105656d61696c
1886089553216403322	1886089553216403321	acme	\N	sent		\N	\N	1798715165344	\\x01010104686f6f6b
1886089553216403325	1886089553216403324	acme	\N	sent		\N	\N	1798715165344	\\x01010104686f6f6b
1886089553216403328	1886089553216403327	acme	ada	digested		\N	\N	1798715165344	\\x010e01f094bcbcd968
1886089553216403331	1886089553216403330	acme	ada	digested		\N	\N	1798715165344	\\x010e02f094bcbcd968
1886089553216403333	1886089553216403332	acme	topic:0	no_address		\N	\N	1798715165344	\\x0111
1886089553216403334	1886089553216403332	acme	topic:1	no_address		\N	\N	1798715165344	\\x0111
1886089553216403335	1886089553216403332	acme	topic:10	no_address		\N	\N	1798715165344	\\x0111
1886089553216403336	1886089553216403332	acme	topic:11	no_address		\N	\N	1798715165344	\\x0111
1886089553216403337	1886089553216403332	acme	topic:12	no_address		\N	\N	1798715165344	\\x0111
1886089553216403338	1886089553216403332	acme	topic:13	no_address		\N	\N	1798715165344	\\x0111
1886089553216403339	1886089553216403332	acme	topic:14	no_address		\N	\N	1798715165344	\\x0111
1886089553216403340	1886089553216403332	acme	topic:15	no_address		\N	\N	1798715165344	\\x0111
1886089553216403341	1886089553216403332	acme	topic:16	no_address		\N	\N	1798715165344	\\x0111
1886089553216403342	1886089553216403332	acme	topic:17	no_address		\N	\N	1798715165344	\\x0111
1886089553216403343	1886089553216403332	acme	topic:18	no_address		\N	\N	1798715165344	\\x0111
1886089553216403344	1886089553216403332	acme	topic:19	no_address		\N	\N	1798715165344	\\x0111
1886089553216403345	1886089553216403332	acme	topic:2	no_address		\N	\N	1798715165344	\\x0111
1886089553216403346	1886089553216403332	acme	topic:20	no_address		\N	\N	1798715165344	\\x0111
1886089553216403347	1886089553216403332	acme	topic:21	no_address		\N	\N	1798715165344	\\x0111
1886089553216403348	1886089553216403332	acme	topic:22	no_address		\N	\N	1798715165344	\\x0111
1886089553216403349	1886089553216403332	acme	topic:23	no_address		\N	\N	1798715165344	\\x0111
1886089553216403350	1886089553216403332	acme	topic:24	no_address		\N	\N	1798715165344	\\x0111
1886089553216403351	1886089553216403332	acme	topic:25	no_address		\N	\N	1798715165344	\\x0111
1886089553216403352	1886089553216403332	acme	topic:26	no_address		\N	\N	1798715165344	\\x0111
1886089553216403353	1886089553216403332	acme	topic:27	no_address		\N	\N	1798715165344	\\x0111
1886089553216403354	1886089553216403332	acme	topic:28	no_address		\N	\N	1798715165344	\\x0111
1886089553216403355	1886089553216403332	acme	topic:29	no_address		\N	\N	1798715165344	\\x0111
1886089553216403356	1886089553216403332	acme	topic:3	no_address		\N	\N	1798715165344	\\x0111
1886089553216403357	1886089553216403332	acme	topic:30	no_address		\N	\N	1798715165344	\\x0111
1886089553216403358	1886089553216403332	acme	topic:31	no_address		\N	\N	1798715165344	\\x0111
1886089553216403359	1886089553216403332	acme	topic:32	no_address		\N	\N	1798715165344	\\x0111
1886089553216403360	1886089553216403332	acme	topic:33	no_address		\N	\N	1798715165344	\\x0111
1886089553216403361	1886089553216403332	acme	topic:34	no_address		\N	\N	1798715165344	\\x0111
1886089553216403362	1886089553216403332	acme	topic:35	no_address		\N	\N	1798715165344	\\x0111
1886089553216403363	1886089553216403332	acme	topic:36	no_address		\N	\N	1798715165344	\\x0111
1886089553216403364	1886089553216403332	acme	topic:37	no_address		\N	\N	1798715165344	\\x0111
1886089553216403365	1886089553216403332	acme	topic:38	no_address		\N	\N	1798715165344	\\x0111
1886089553216403366	1886089553216403332	acme	topic:39	no_address		\N	\N	1798715165344	\\x0111
1886089553216403367	1886089553216403332	acme	topic:4	no_address		\N	\N	1798715165344	\\x0111
1886089553216403368	1886089553216403332	acme	topic:40	no_address		\N	\N	1798715165344	\\x0111
1886089553216403369	1886089553216403332	acme	topic:41	no_address		\N	\N	1798715165344	\\x0111
1886089553216403370	1886089553216403332	acme	topic:42	no_address		\N	\N	1798715165344	\\x0111
1886089553216403371	1886089553216403332	acme	topic:43	no_address		\N	\N	1798715165344	\\x0111
1886089553216403372	1886089553216403332	acme	topic:44	no_address		\N	\N	1798715165344	\\x0111
1886089553216403373	1886089553216403332	acme	topic:45	no_address		\N	\N	1798715165344	\\x0111
1886089553216403374	1886089553216403332	acme	topic:46	no_address		\N	\N	1798715165344	\\x0111
1886089553216403375	1886089553216403332	acme	topic:47	no_address		\N	\N	1798715165344	\\x0111
1886089553216403376	1886089553216403332	acme	topic:48	no_address		\N	\N	1798715165344	\\x0111
1886089553216403377	1886089553216403332	acme	topic:49	no_address		\N	\N	1798715165344	\\x0111
1886089553216403378	1886089553216403332	acme	topic:5	no_address		\N	\N	1798715165344	\\x0111
1886089553216403379	1886089553216403332	acme	topic:50	no_address		\N	\N	1798715165344	\\x0111
1886089553216403380	1886089553216403332	acme	topic:51	no_address		\N	\N	1798715165344	\\x0111
1886089553216403381	1886089553216403332	acme	topic:52	no_address		\N	\N	1798715165344	\\x0111
1886089553216403382	1886089553216403332	acme	topic:53	no_address		\N	\N	1798715165344	\\x0111
1886089553216403383	1886089553216403332	acme	topic:54	no_address		\N	\N	1798715165344	\\x0111
1886089553216403384	1886089553216403332	acme	topic:55	no_address		\N	\N	1798715165344	\\x0111
1886089553216403385	1886089553216403332	acme	topic:56	no_address		\N	\N	1798715165344	\\x0111
1886089553216403386	1886089553216403332	acme	topic:57	no_address		\N	\N	1798715165344	\\x0111
1886089553216403387	1886089553216403332	acme	topic:58	no_address		\N	\N	1798715165344	\\x0111
1886089553216403388	1886089553216403332	acme	topic:59	no_address		\N	\N	1798715165344	\\x0111
1886089553216403389	1886089553216403332	acme	topic:6	no_address		\N	\N	1798715165344	\\x0111
1886089553216403390	1886089553216403332	acme	topic:60	no_address		\N	\N	1798715165344	\\x0111
1886089553216403391	1886089553216403332	acme	topic:61	no_address		\N	\N	1798715165344	\\x0111
1886089553216403392	1886089553216403332	acme	topic:62	no_address		\N	\N	1798715165344	\\x0111
1886089553216403393	1886089553216403332	acme	topic:63	no_address		\N	\N	1798715165344	\\x0111
1886089553216403394	1886089553216403332	acme	topic:64	no_address		\N	\N	1798715165344	\\x0111
1886089553216403395	1886089553216403332	acme	topic:65	no_address		\N	\N	1798715165344	\\x0111
1886089553216403396	1886089553216403332	acme	topic:66	no_address		\N	\N	1798715165344	\\x0111
1886089553216403397	1886089553216403332	acme	topic:67	no_address		\N	\N	1798715165344	\\x0111
1886089553216403398	1886089553216403332	acme	topic:68	no_address		\N	\N	1798715165344	\\x0111
1886089553216403399	1886089553216403332	acme	topic:69	no_address		\N	\N	1798715165344	\\x0111
1886089553216403400	1886089553216403332	acme	topic:7	no_address		\N	\N	1798715165344	\\x0111
1886089553216403401	1886089553216403332	acme	topic:70	no_address		\N	\N	1798715165344	\\x0111
1886089553216403402	1886089553216403332	acme	topic:71	no_address		\N	\N	1798715165344	\\x0111
1886089553216403403	1886089553216403332	acme	topic:72	no_address		\N	\N	1798715165344	\\x0111
1886089553216403404	1886089553216403332	acme	topic:73	no_address		\N	\N	1798715165344	\\x0111
1886089553216403405	1886089553216403332	acme	topic:74	no_address		\N	\N	1798715165344	\\x0111
1886089553216403406	1886089553216403332	acme	topic:75	no_address		\N	\N	1798715165344	\\x0111
1886089553216403407	1886089553216403332	acme	topic:76	no_address		\N	\N	1798715165344	\\x0111
1886089553216403408	1886089553216403332	acme	topic:77	no_address		\N	\N	1798715165344	\\x0111
1886089553216403409	1886089553216403332	acme	topic:78	no_address		\N	\N	1798715165344	\\x0111
1886089553216403410	1886089553216403332	acme	topic:79	no_address		\N	\N	1798715165344	\\x0111
1886089553216403411	1886089553216403332	acme	topic:8	no_address		\N	\N	1798715165344	\\x0111
1886089553216403412	1886089553216403332	acme	topic:80	no_address		\N	\N	1798715165344	\\x0111
1886089553216403413	1886089553216403332	acme	topic:81	no_address		\N	\N	1798715165344	\\x0111
1886089553216403414	1886089553216403332	acme	topic:82	no_address		\N	\N	1798715165344	\\x0111
1886089553216403415	1886089553216403332	acme	topic:83	no_address		\N	\N	1798715165344	\\x0111
1886089553216403416	1886089553216403332	acme	topic:84	no_address		\N	\N	1798715165344	\\x0111
1886089553216403417	1886089553216403332	acme	topic:85	no_address		\N	\N	1798715165344	\\x0111
1886089553216403418	1886089553216403332	acme	topic:86	no_address		\N	\N	1798715165344	\\x0111
1886089553216403419	1886089553216403332	acme	topic:87	no_address		\N	\N	1798715165344	\\x0111
1886089553216403420	1886089553216403332	acme	topic:88	no_address		\N	\N	1798715165344	\\x0111
1886089553216403421	1886089553216403332	acme	topic:89	no_address		\N	\N	1798715165344	\\x0111
1886089553216403422	1886089553216403332	acme	topic:9	no_address		\N	\N	1798715165344	\\x0111
1886089553216403423	1886089553216403332	acme	topic:90	no_address		\N	\N	1798715165344	\\x0111
1886089553216403424	1886089553216403332	acme	topic:91	no_address		\N	\N	1798715165344	\\x0111
1886089553216403425	1886089553216403332	acme	topic:92	no_address		\N	\N	1798715165344	\\x0111
1886089553216403426	1886089553216403332	acme	topic:93	no_address		\N	\N	1798715165344	\\x0111
1886089553216403427	1886089553216403332	acme	topic:94	no_address		\N	\N	1798715165344	\\x0111
1886089553216403428	1886089553216403332	acme	topic:95	no_address		\N	\N	1798715165344	\\x0111
1886089553216403429	1886089553216403332	acme	topic:96	no_address		\N	\N	1798715165344	\\x0111
1886089553216403430	1886089553216403332	acme	topic:97	no_address		\N	\N	1798715165344	\\x0111
1886089553216403431	1886089553216403332	acme	topic:98	no_address		\N	\N	1798715165344	\\x0111
1886089553216403432	1886089553216403332	acme	topic:99	no_address		\N	\N	1798715165344	\\x0111
1886089553216403436	1886089553216403435	acme	fay	sent		\N	\N	1798715165344	\\x01010105696e626f78
1886089553216403439	1886089553216403438	acme	fay	throttled		\N	\N	1798715165344	\\x020c00010f00f094bcbcd9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut) FROM stdin;
1886089552103771051	3464509101	default	1886089552103771049	1886089552103771050	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798715164283	1798715164302	1798715164302	2835848757679292403	7994565630190874301	0	letter	letter	t	\N	f	0
1886089552953099373	4252447789	default	1886089552953099371	1886089552953099372	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798715165093	1798715165110	1798715165110	899759160179469334	7994565630190874301	0	regret	\N	f	\N	f	0
1886089552162176593	3357465457	default	1886089552162176591	1886089552162176592	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798715164339	1798715164347	1798715164347	3492368117652249967	7994565630190874301	0	alarm	\N	f	\N	f	0
1886089552974933069	490544293	default	1886089552974933067	1886089552974933068	paced	\N	\N	queued	0	0	0	f	1798715165114	\N	\N	\N	\N	f	f	\N	1798715165114	1798715165114	\N	2051307754741701781	7994565630190874301	1798715169121	trickle	\N	f	\N	f	0
1886089552180256111	1820314971	default	1886089552180256109	1886089552180256110	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798715164356	1798715164363	1798715164363	5234033273240299415	7994565630190874301	0	alarm	\N	f	\N	f	0
1886089552191687960	2937832713	default	1886089552191687958	1886089552191687959	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798715164367	1798715164876	\N	8458205430982052881	7994565630190874301	0	doubt	\N	f	\N	f	0
1886089553216403310	3697398673	acme	1886089553216403304	1886089553216403305	ntfy	\N	\N	queued	1	1	0	f	1798715179734	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798715165344	1798715165379	\N	6017325770683034733	7994565630190874301	0	news	\N	t	\N	f	0
1886089552777784982	1568598299	default	1886089552777784980	1886089552777784981	hook	\N	\N	expired	1	1	0	f	\N	1798715165026	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798715164926	1798715165030	1798715165030	1928554260381910169	7994565630190874301	0	brief	\N	f	\N	f	0
1886089552142218873	91623231	default	1886089552142218871	1886089552142218872	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\N	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798715164320	1798715165171	1798715165171	782678878336239492	7994565630190874301	0	letter	letter	t	\N	t	0
1886089552938916527	2436650777	default	1886089552938916525	1886089552938916526	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798715165079	1798715165085	1798715165085	8442031106848137276	7994565630190874301	0	trickle	\N	f	\N	f	0
1886089553216403311	1341626360	acme	1886089553216403304	1886089553216403305	telegram	\N	\N	queued	1	1	0	f	1798715180859	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798715165344	1798715165379	\N	6017325770683034733	7994565630190874301	0	news	\N	t	\N	f	0
1886089553216403314	77681545	acme	1886089553216403312	1886089553216403313	amqp	\N	\N	queued	1	1	0	f	1798715179689	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798715165344	1798715165379	\N	6017325770683034733	7994565630190874301	0	published	\N	f	\N	f	0
1886089553048581181	4218604158	default	1886089553048581179	1886089553048581180	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798715165184	1798715165205	1798715165205	2834141076771549736	7994565630190874301	0	essay	\N	t	\N	f	3033
1886089553048581178	2607759915	default	1886089553048581176	1886089553048581177	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\N	f	f	\N	1798715165184	1798715165208	1798715165208	4991770293284607323	7994565630190874301	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0
1886089553216403316	2196912089	acme	1886089553216403312	1886089553216403313	nats	\N	\N	queued	1	1	0	f	1798715178894	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798715165344	1798715165379	\N	6017325770683034733	7994565630190874301	0	published	\N	f	\N	f	0
1886089553216403306	1226722778	acme	1886089553216403304	1886089553216403305	hook	\N	\N	queued	1	1	0	f	1798715178611	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798715165344	1798715165381	\N	1161378952683780150	7994565630190874301	0	news	\N	t	\N	f	0
1886089553216403315	3507968260	acme	1886089553216403312	1886089553216403313	kafka	\N	\N	queued	1	1	0	f	1798715182973	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798715165344	1798715166053	\N	8101545171255438689	7994565630190874301	0	published	\N	f	\N	f	0
1886089553216403307	3046082940	acme	1886089553216403304	1886089553216403305	slow	\N	\N	sending	1	1	0	f	1798715190364	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	\N	1798715165344	1798715165364	\N	7245765089210587354	7994565630190874301	0	news	\N	t	\N	f	0
1886089553216403317	1673968731	acme	1886089553216403312	1886089553216403313	redis	\N	\N	queued	1	1	0	f	1798715182438	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798715165344	1798715165368	\N	8339964824317841821	7994565630190874301	0	published	\N	f	\N	f	0
1886089553216403308	2274203297	acme	1886089553216403304	1886089553216403305	slack	\N	\N	queued	1	1	0	f	1798715182974	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798715165344	1798715165379	\N	6017325770683034733	7994565630190874301	0	news	\N	t	\N	f	0
1886089553216403309	1934871835	acme	1886089553216403304	1886089553216403305	discord	\N	\N	queued	1	1	0	f	1798715181474	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798715165344	1798715165379	\N	6017325770683034733	7994565630190874301	0	news	\N	t	\N	f	0
1886089553216403326	2806429755	acme	1886089553216403324	1886089553216403325	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901f6ddcfa0959ddeac34a9e6e5b90c00	t	f	\N	1798715165344	1798715165344	\N	6199287771668528984	0	0	status	\N	f	\N	f	0
1886089553216403323	3342431017	acme	1886089553216403321	1886089553216403322	hook	\N	\N	queued	1	1	0	f	1798715178009	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90001fcddcfa0959ddeac34bbf09aba0a	t	f	HTTP 503 Service Unavailable	1798715165344	1798715165379	\N	6017325770683034733	7994565630190874301	0	status	\N	f	\N	f	0
1886089553216403320	1704516016	acme	1886089553216403318	1886089553216403319	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798715182586	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798715165344	1798715165381	\N	1161378952683780150	7994565630190874301	0	letter	letter	t	\N	f	0
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886089549886369005		secret	tokens	\N	1798715162168	"PeC0juvb2QCfViGU6kx-IhRElQd67in9cfJyEfNvvgk"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886089551865339633		names	configuration	\N	1798715164056	{"channels":{"email":"smtp"},"categories":{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},"former_channels":{},"former_categories":{}}	3ba2c453-0383-a32b-b6bb-bd10f602b00d
1886089551927214784		poller	feed	\N	1798715164115	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798715164150,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	8154f74f-0258-d687-2a40-f7e708c477f6
1886089552044337780	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798715164226	{"scope":"default","key":"unknown","fence":1841884328168298,"lease_ends_at":1798715164227}	b876fca4-57d1-d47e-adc9-1be0df307224
1886089551927214785		poller	posts	\N	1798715164115	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798715164255,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798715164250]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886089551927214783		poller	backlog	\N	1798715164115	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798715164263,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886089552091892159	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798715164272	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886089552091892158	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798715164272	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886089552096120141	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798715164276	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886089552096120140	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798715164276	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886089552153242072	default	suppression	cy@acme.test	cy	1798715164330	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886089552931482833		findings	default	\N	1798715165072	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 81 events for 19 unique keys within an hour, 4.26 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798715165072}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886089552979672820		api_key	key_253e53bbd258432538c8ff11	\N	1798715165118	{"hash":"253e53bbd258432538c8ff11db50616fe762879be2a3c1371c22c95b9aa86130","name":"old","scopes":["read"],"tenant":"default"}	d18def8c-05fb-a5d3-33c0-344b88819a53
1886089553019398327	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798715165156	{"at":1798715165156}	3edf3320-afff-0b5d-8106-0b9334925d88
1886089553019398328	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798715165156	{"at":1798715165156}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886089551915371201		poller	states	\N	1798715164103	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798715165223,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]}}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886089552142218873	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031313a30363a3034202b303030300d0a4d6573736167652d49443a203c646c765f3161326362633734366130333336373930353736306633664061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c73774a7136764e6c6f446d51475a7470525075507a684f6a4a6c574b49673367376d65524e4146317338474358644f457a6d736f3e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886089552162176593	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30342e3333395a222c226576656e74223a226576745f31613263626337343662333362653466222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886089552180256111	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30342e3335365a222c226576656e74223a226576745f31613263626337343663343739643664222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886089552191687960	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30342e3336375a222c226576656e74223a226576745f31613263626337343663663630643136222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886089552777784982	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30342e3932365a222c226576656e74223a226576745f31613263626337343866653532653934222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886089552953099373	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3039335a222c226576656e74223a226576745f31613263626337343961353834343662222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886089553216403326	data		\\x22757022
1886089553216403317	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3334345a222c226576656e74223a226576745f31613263626337346161303966373730222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886089553216403306	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3334345a222c226576656e74223a226576745f31613263626337346161303966373638222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886089553216403307	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3334345a222c226576656e74223a226576745f31613263626337346161303966373638222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886089553216403308	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886089553216403309	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886089553216403310	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886089553216403311	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886089553216403314	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3334345a222c226576656e74223a226576745f31613263626337346161303966373730222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886089553216403316	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3334345a222c226576656e74223a226576745f31613263626337346161303966373730222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886089553216403320	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031313a30363a3035202b303030300d0a4d6573736167652d49443a203c646c765f3161326362633734616130396637373836353938643962304061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577a4171727138325767754465317378386165797030436f4162465f2d45706a34494f4659493153416a4e496f6f53474b306737513e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886089553216403323	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3334345a222c226576656e74223a226576745f31613263626337346161303966373739222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
1886089553216403315	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431313a30363a30352e3334345a222c226576656e74223a226576745f31613263626337346161303966373730222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886089551963809825	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798715164150	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886089551974651747	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798715164160	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886089551974651750	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798715164160	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886089551974651753	default	post	posts	11	11	\N	\N	1798715164160	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886089551978797940	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798715164164	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886089551981867102	default	plain	api	\N	p	\N	\N	1798715164167	plain	sent=1	t	f	f	f	\N
1886089551997458291	default	note	api	\N	a	\N	\N	1798715164182	note	sent=1	t	f	f	f	\N
1886089551997458294	default	note	api	\N	a	\N	\N	1798715164182	note	deduped=1	f	f	f	f	\N
1886089551997458296	default	ping	api	\N	a	\N	\N	1798715164182	ping	sent=1	t	f	f	f	\N
1886089551997458299	default	ping	api	\N	a	\N	\N	1798715164182	ping	throttled=1	f	f	f	f	\N
1886089551997458301	default	flood	api	\N	a	\N	\N	1798715164182	flood	sent=1	t	f	f	f	\N
1886089551997458304	default	flood	api	\N	a	\N	\N	1798715164182	flood	digested=1	f	f	f	f	\N
1886089552004260636	default	plain	api	\N	dull	\N	\N	1798715164188	plain	filtered=1	f	f	f	f	\N
1886089552004260638	default	letter	api	\N	a	\N	\N	1798715164188	letter	no_address=1	f	f	f	f	\N
1886089552008341766	default	comment	api	\N	a	\N	\N	1798715164192	comment	digested=1	f	f	f	f	\N
1886089552008341769	default	comment	api	\N	b	\N	\N	1798715164192	comment	digested=1	f	f	f	f	\N
1886089552008341771	default	comment	api	\N	c	\N	\N	1798715164192	comment	digested=1	f	f	f	f	\N
1886089552008341773	default	comment	api	\N	d	\N	\N	1798715164192	comment	digested=1	f	f	f	f	\N
1886089552008341776	default	comment	api	\N	e	\N	\N	1798715164192	comment	digested=1	f	f	f	f	\N
1886089552012560814	default	comment	digest	\N	\N	\N	\N	1798715164196	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cbc7462086906","subject":"a","time":"2026-12-31T11:06:04.192Z","data":null},{"event":"evt_1a2cbc7462086909","subject":"b","time":"2026-12-31T11:06:04.192Z","data":null},{"event":"evt_1a2cbc746208690b","subject":"c","time":"2026-12-31T11:06:04.192Z","data":null}]}
1886089552087974928	default	post	shop	sale	\N	\N	\N	1798715164268	post	sent=1	t	f	f	f	{"id": "sale"}
1886089552103771049	default	letter	api	\N	a	\N	\N	1798715164283	letter	sent=1	f	f	f	f	\N
1886089552142218871	default	letter	api	\N	a	\N	\N	1798715164320	letter	sent=1	f	f	f	f	\N
1886089552162176591	default	alarm	api	\N	\N	\N	\N	1798715164339	alarm	sent=1	f	f	f	f	\N
1886089552180256109	default	alarm	api	\N	\N	\N	\N	1798715164356	alarm	sent=1	f	f	f	f	\N
1886089552191687958	default	doubt	api	\N	\N	\N	\N	1798715164367	doubt	sent=1	f	f	f	f	\N
1886089552777784980	default	brief	api	\N	\N	\N	\N	1798715164926	brief	sent=1	f	f	f	f	\N
1886089552938916525	default	trickle	api	\N	\N	\N	\N	1798715165079	trickle	sent=1	f	f	f	f	\N
1886089552953099371	default	regret	api	\N	\N	\N	\N	1798715165093	regret	sent=1	f	f	f	f	\N
1886089552974933067	default	trickle	api	\N	\N	\N	\N	1798715165114	trickle	sent=1	f	f	f	f	\N
1886089553048581176	default	nudge	api	\N	a	\N	\N	1798715165184	nudge	sent=1	f	f	f	f	\N
1886089553048581179	default	essay	api	\N	\N	\N	\N	1798715165184	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886089553080243029	default	alertmanager.alert	api	\N	db	\N	\N	1798715165214	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886089553080243032	default	gauge	api	\N	\N	\N	k1	1798715165214	gauge	sent=1	t	f	f	f	"down"
1886089553080243035	default	gauge	api	\N	\N	\N	k1	1798715165214	gauge	throttled=1	t	f	f	f	"up"
1886089553089253986	default	post	states	db	db	\N	\N	1798715165223	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886089553216403304	acme	news	api	\N	a	\N	\N	1798715165344	news	sent=1	f	f	f	f	\N
1886089553216403312	acme	published	api	\N	a	\N	\N	1798715165344	published	sent=1	f	f	f	f	\N
1886089553216403318	acme	letter	api	\N	\N	\N	\N	1798715165344	letter	sent=1	f	f	f	f	\N
1886089553216403321	acme	status	api	\N	db	\N	k1	1798715165344	status	sent=1	f	f	t	f	\N
1886089553216403324	acme	status	api	\N	db	\N	k1	1798715165344	status	sent=1	f	f	t	f	\N
1886089553216403327	acme	like	api	\N	a	\N	\N	1798715165344	like	digested=1	f	f	f	f	\N
1886089553216403330	acme	like	api	\N	b	\N	\N	1798715165344	like	digested=1	f	f	f	f	\N
1886089553216403332	acme	plain	api	\N	a	\N	\N	1798715165344	plain		f	f	f	f	\N
1886089553216403433	acme	note	api	\N	for the team	\N	\N	1798715165344	note		f	f	f	t	\N
1886089553216403435	acme	level	api	\N	\N	\N	k1	1798715165344	level	sent=1	t	f	f	f	"down"
1886089553216403438	acme	level	api	\N	\N	\N	k1	1798715165344	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886085775206162305	1886085775206162303	default	ada	f	1798711562353	plain: pruned	\N	\N
1886089551963809827	1886089551963809825	default	reader	f	1798715164150	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886089551974651749	1886089551974651747	default	reader	f	1798715164160	1	\N	
1886089551974651752	1886089551974651750	default	reader	f	1798715164160	2	\N	
1886089551974651755	1886089551974651753	default	reader	f	1798715164160	11	\N	
1886089551978797942	1886089551978797940	default	ada	f	1798715164164	Zoë	https://acme.test	A note
1886089551981867104	1886089551981867102	default	ada	f	1798715164167	plain: p	\N	\N
1886089551997458293	1886089551997458291	default	ada	f	1798715164182	a	https://acme.test	A note
1886089551997458298	1886089551997458296	default	ada	f	1798715164182	ping: a	\N	\N
1886089552012560816	1886089552012560814	default	ada	f	1798715164196	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886089551997458303	1886089551997458301	default	ada	t	1798715164182	flood: a	\N	\N
1886089552087974930	1886089552087974928	default	reader	f	1798715164268	post	\N	
1886089553080243031	1886089553080243029	default	ops	f	1798715165214	alertmanager.alert: db	\N	\N
1886089553080243034	1886089553080243032	default	fay	f	1798715165214	gauge	\N	\N
1886089553089253988	1886089553089253986	default	reader	f	1798715165223	db	\N	
1886089553216403437	1886089553216403435	acme	fay	f	1798715165344	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886085775206162303	plain	1	1886085775206162304	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through) FROM stdin;
default	ada	1886088922823393280
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	4366734463733622531	0	1798715162168	\N
9ee287a8-fbfc-8eb7-8b0e-98d90d9c7d46	4665986988675641244	0	1798715160000	\\x0100010000000000000100000103617069010000019ef3e6b590ce5a0105706c61696e010001000000000000010000
3ba2c453-0383-a32b-b6bb-bd10f602b00d	4985916639405834485	0	1798715164056	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798715164129	\N
8aeada11-5276-4cc8-a650-55c76779c85a	1477845294163763503	0	1798715164136	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798715164150	\N
8154f74f-0258-d687-2a40-f7e708c477f6	4792689769517840532	8290135680295004996	1798715164150	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	4792689769517840532	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798715164150	\N
af417395-4563-e13c-e09e-427048fe074b	0	0	1798715164150	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798715164150	\N
cde7a332-8747-3f31-0e23-70a6493cda04	4792689769517840532	0	9223372036854775807	\\x00000000000000000000000000000000c2a087f68b9ddeac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798715164150	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	4792689769517840532	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798715164150	\N
1ab9e7ce-0b83-8218-0a7d-645defe5a546	3600451842880944111	0	9223372036854775807	\\x00000000000000000000000000000000ccddb2808c9ddeac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	3600451842880944111	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798715164160	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798715164160	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798715164160	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798715164160	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798715164160	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	3600451842880944111	0	9223372036854775807	\\x00000000000000000000000000000000d2ddb2808c9ddeac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	3600451842880944111	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798715164160	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	3600451842880944111	0	9223372036854775807	\\x00000000000000000000000000000000c6ddb2808c9ddeac340100000000000000
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798715164164	\N
73196248-b1e2-497b-7614-19a82867444e	1406414848595366931	0	9223372036854775807	\\x800002e8edac848c9ddeac34eaedac848c9ddeac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	1406414848595366931	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688e8edac848c9ddeac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	666449124865991287	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922bcc1a3878c9ddeac3401000000000000000101
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	7312394454156603270	0	4909115164182	\\x01ac98babcd968
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	7312394454156603270	0	4909118764182	\\x0184de92968c9ddeac34ac9886e1df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	7312394454156603270	0	4909115164182	\\x01ac98babcd968
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	7312394454156603270	0	9223372036854775807	\\x800002e6dd92968c9ddeac34e8dd92968c9ddeac34feffffffffffffffff0101000000
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798715164188	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	2554044455111868840	0	4909115164192	\\x019ea4c3a08c9ddeac34c09886e1df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	1979289801159112241	0	9223372036854775807	\\xd9dce3e8f1e5a2030198b46a4a08f11bde4377dccafc9653750114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000f69886e1df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	891254194110470811	4302347122516595027	9223372036854775807	\\x9fa8e3e8f1e5a203010032637e69e2b00a50027f2c30cf97180114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	5477106299003310048	6594599465806149756	1798718764223	\\x83c0e3e8f1e5a20301fa7ca22f227671252124db7808bdaf100114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	749512585374023031	0	9223372036854775807	\\xea96e4e8f1e5a203018282e687062bd064f6c570289342609d0114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc0301008699babcd968
b876fca4-57d1-d47e-adc9-1be0df307224	749512585374023031	0	1798715164226	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	2502995856660133258	6827156996673525785	1798715164236	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	2502995856660133258	6827156996673525785	9223372036854775807	\\x81c7e4e8f1e5a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	2176852210987818615	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	2176852210987818615	0	9223372036854775807	\\x00
7554f49d-4b3f-1e2a-c114-a7892789ba17	8707532367694294785	0	9223372036854775807	\\x00a29986e1df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	8707532367694294785	0	9223372036854775807	\\x012cf329079b47c128
7a43cfc4-b70e-9367-a255-d45f0983b574	6764856337254510817	0	9223372036854775807	\\x01959b3493eec35989
08aa936a-72d5-5070-1cd8-f7a4f8d1651c	2838389835124973396	6764856337254510817	9223372036854775807	\\x01
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	8833343242369241535	3600451842880944111	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	8833343242369241535	7984766091941135648	1798715164255	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798715164255	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	6917286016170292170	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	6917286016170292170	4792689769517840532	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	6917286016170292170	3172419813198311966	1798715164263	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	394307086692176638	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442a090bcec8c9ddeac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798715164268	\N
3889757d-fb94-2447-1c97-e2076c103708	2889960972052030196	0	1798715164272	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	2889960972052030196	0	1798715164272	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	4019052926611436196	0	1798715164276	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	4019052926611436196	0	1798715164276	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	4315703430692503021	0	1798715164280	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798715164283	\N
00c30d70-72a3-f0e0-1369-133be5099e25	511208972753213140	0	1798715164317	\N
c961526e-b22f-5305-a853-2a56aceb5dac	5559005195098501555	0	1798715164330	\N
028a7149-39c9-2cde-fcf2-3fef43d9f426	5234033273240299415	2882595349583809785	9223372036854775807	\\x800002daf5bcc48d9ddeac34dcf5bcc48d9ddeac34feffffffffffffffff010001000104676f6e650101def5bcc48d9ddeac34db9affe306
00f3eb92-cc86-6744-f42b-b775ce09b716	0	0	1798715165072	\N
d995b945-46df-0025-5bce-504a308d0c25	2882595349583809785	0	9223372036854775807	\\xdaf5bcc48d9ddeac34
4e1943c7-2350-b503-086b-56cc56a79f51	8458205430982052881	6919858698637283522	9223372036854775807	\\x800002acb4b0cf8d9ddeac34aeb4b0cf8d9ddeac34dec4c1bcd968010100010468656c640101b0b4b0cf8d9ddeac34898aeff80a
2deb4efb-64d9-9eb3-65a5-2a40ba6f8dfd	0	0	1798715165030	\N
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	1928554260381910169	6504083190679739510	9223372036854775807	\\x800002a8baa9fe919ddeac34aabaa9fe919ddeac34bccdc1bcd9680001000104686f6f6b0101acbaa9fe919ddeac349bd2fbeb05
09d784b0-100a-fe23-1372-a1fd2cbb8ab5	0	0	1798715165072	\N
0aba2ead-7a20-c005-e2cd-92be96c10f6b	0	0	1798715165072	\N
0b90bddc-6b20-0b37-26f8-0f1de492ec6d	0	0	1798715165072	\N
19084d02-c1a1-b2aa-ac24-07f460649be6	0	0	1798715165072	\N
260eebb7-33ce-3157-a939-690eea8fa5a2	0	0	1798715165072	\N
26a7ad86-de85-6070-15ab-c115bba634d2	0	0	1798715165072	\N
270a2f0b-2fce-f5e8-b5fa-e6a1b019595e	0	0	1798715165072	\N
27b7d027-1f09-902b-b34f-4444e04bd069	0	0	1798715165072	\N
29ebbe42-9b81-8bf8-4d28-156764e75d6e	0	0	1798715165072	\N
2b1f1f77-6e6b-963c-5bcd-a9b9cfc383fb	0	0	1798715165072	\N
34b95e16-ef02-7814-678b-95d88b4c4de9	0	0	1798715165072	\N
37eafadf-5d55-6e61-758e-ff8ff130d29a	0	0	1798715165072	\N
39bf6efe-9b20-af72-be78-b22d9daa5494	0	0	1798715165072	\N
8ddb4572-063c-dce7-2179-462a7f886c95	1449719308717434746	0	9223372036854775807	\\x01
3ea9e6a1-bd04-99a2-0392-bdbe28dcf47f	0	0	1798715165072	\N
4c99c180-12d7-c29e-68f9-c61493feecf6	0	0	1798715165072	\N
4cd1c11b-5d0b-76e3-9aea-840cb831effc	0	0	1798715165072	\N
4ce69836-6c1a-cf7d-e65d-2db796ab2c06	0	0	1798715165072	\N
4d597838-e8c8-824a-f90f-b4fdb31756dc	0	0	1798715165072	\N
56509187-3de6-3908-e0b8-b853bb1c68f1	0	0	1798715165072	\N
58addc07-6fee-33a2-1324-1e235d4c43aa	0	0	1798715165072	\N
5918c197-4184-903b-08a6-750c242c91e7	0	0	1798715165072	\N
5a6e1c29-8f92-7089-c2fc-5e1f924fa3e9	0	0	1798715165072	\N
611fe031-c2bc-eb21-e942-3a686a61ec0e	0	0	1798715165072	\N
641126e7-3ac7-fb57-565e-b43776a734ad	0	0	1798715165072	\N
6fa36653-1237-84f4-8877-0dc1c6218170	0	0	1798715165072	\N
78e50322-6c0b-55e7-f183-ae735e62d07e	6242440124594724708	0	1798715220000	\\x00000000000000000000000000000000000000000000000000000000
79b8880a-3d3c-a235-7b01-9737aea0991c	0	0	1798715165072	\N
7af87914-3a90-31bf-acd9-380ff383bf4f	0	0	1798715165072	\N
7c66be75-ef75-b536-1c9e-3cd3f1f0f118	0	0	1798715165072	\N
7e9f77ad-61fa-1a50-73ee-2396d68319cd	0	0	1798715165072	\N
81b32f7e-f688-8418-5d39-cf28ce8f83ee	0	0	1798715165072	\N
8838e8b0-c89f-590e-f84c-5572756d0da0	0	0	1798715165072	\N
897068fe-e888-dc84-5b55-5d0bdea36bf1	0	0	1798715165072	\N
9bf154c7-7bfd-92ad-7f5e-fbe534228901	0	0	1798715165072	\N
9cc22056-92a7-f219-7118-03dd6a9cb8ff	0	0	1798715165072	\N
9dd0b082-7410-b61a-fa73-77cd2abd944c	0	0	1798715165072	\N
9df75d8e-978f-c4dd-e787-64870abe8551	0	0	1798715165072	\N
ac20ea6d-b1a3-4afb-f13e-910d76281780	0	0	1798715165072	\N
ac9e0f31-96f7-1c2b-39a3-87c8737e4744	0	0	1798715165072	\N
ad7bd180-09d0-f552-0b56-f273bd9c5061	0	0	1798715165072	\N
b0263fcc-e115-79e8-8369-be9c50b3bd7e	0	0	1798715165072	\N
b41996aa-5bfc-4672-4344-558f58bfd404	0	0	1798715165072	\N
b447f028-1488-0605-6890-a90993b36d70	0	0	1798715165072	\N
b6d447ed-8882-8a57-afe3-f04aad67e317	0	0	1798715165072	\N
bc5e4d93-d839-e8cf-8d25-01305d630fc2	0	0	1798715165072	\N
bfe98a22-e9e5-8996-a52e-637684c40157	6242440124594724708	0	1798715165072	\N
c9ef4797-5fbd-43ac-7441-96fefddca1a4	0	0	1798715165072	\N
ccca73ee-cf7f-59ff-6277-7adb0e633d46	0	0	1798715165072	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798715165072	\N
cf014f00-aa04-34db-4aa3-815f8348b7fa	0	0	1798715165072	\N
d10c90c9-0a91-1e63-c539-4ccfff6c806a	0	0	1798715165072	\N
d6f4f933-e480-bf41-c6d5-8d1fca16a843	0	0	1798715165072	\N
ddadd122-c674-6972-b9e7-3c5ca792c95b	0	0	1798715165072	\N
ded2b8ad-71ad-35a2-5c4b-1c96f0559dc9	0	0	1798715165072	\N
e0b61768-ea92-300a-105b-b0283871c464	0	0	1798715165072	\N
ea59d2a6-ed5a-8400-1b90-d63ab3226360	0	0	1798715165072	\N
ea8a0c5d-6c24-4650-15fa-f09c0b805b6f	0	0	1798715165072	\N
f2b76bf3-e007-9b8e-7a20-05ed03000384	0	0	1798715165072	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798715165072	\N
f65d53d1-e80b-a619-bbfd-8089f8739806	0	0	1798715165072	\N
f792fa41-7304-ef56-5f65-98cef6b31565	0	0	1798715165072	\N
fba57eb6-ffa3-24a3-65ad-7cc67dd601ca	0	0	1798715165072	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	4514838515104907815	0	4909115165082	\\xd0f6bba780fbb106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	899759160179469334	3865899892382643969	9223372036854775807	\\x800002d691c2a5939ddeac34d891c2a5939ddeac348ad0c1bcd9680001000104686f6f6b0101da91c2a5939ddeac34ade8dceb0f
b3439678-08ee-5936-27fc-ed53f27a9131	0	0	1798715165110	\N
d18def8c-05fb-a5d3-33c0-344b88819a53	1584935204967082678	0	1798715165118	\N
097b0086-b9e4-9a02-d78a-8df88ad19c5b	463886261110364345	0	1798715165156	\N
1738f06c-a808-438a-d436-948454f234c7	463886261110364345	7530912421954209805	1798715165156	\N
3edf3320-afff-0b5d-8106-0b9334925d88	463886261110364345	0	1798715165156	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	463886261110364345	0	1798715165156	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	1121129096988334432	3721431345237129522	1798715165181	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798715165184	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	1174061542123510118	0	4909115165184	\\x0180a8babcd968
603fcdb6-5c57-0646-be11-f927f73da51e	8442333777334256424	0	4909115165189	\\x018aa8babcd968
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	2834141076771549736	1174061542123510118	1798715225184	\\x800002f6d0c980949ddeac34f8d0c980949ddeac34c0d1c1bcd968010000010574657273650101fad0c980949ddeac34fe94cbdb0f
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	4991770293284607323	1174061542123510118	9223372036854775807	\\x800002f0d0c980949ddeac34f2d0c980949ddeac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01f4d0c980949ddeac34ab84bddb09
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798715165214	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	2358472857031095658	0	4909115165214	\\x01bca8babcd968
50545a26-c983-6e50-1f5d-124b506f7768	2358472857031095658	0	9223372036854775807	\\x800002b0cde29e949ddeac34b2cde29e949ddeac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94b0cde29e949ddeac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	2358472857031095658	0	4940737565214	\\xbacde29e949ddeac34b6cde29e949ddeac34
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	2358472857031095658	0	9223372036854775807	\\x800002aacde29e949ddeac34accde29e949ddeac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2aacde29e949ddeac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798715165214	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798715165214	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798715165223	\N
4d27be79-51db-02bd-d4ca-76b47606d472	1449719308717434746	0	9223372036854775807	\\x00000000000000000000000000000000c4c9aea7949ddeac340100000000000000
7fdef603-60ee-e4e8-355e-b7c5e000b148	1449719308717434746	768355526662401586	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
95e8bf39-ea71-494b-1476-152567910a51	1449719308717434746	9142172226231688362	1798715165223	\N
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798715165223	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	1449719308717434746	768355526662401586	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
8a967094-5ed1-0806-ea29-9ee077a28557	4625499077736623883	0	9223372036854775807	\\x01962c2307c73c6b93
e5fdd44a-7be3-906d-5637-adebd678113f	4625499077736623883	0	9223372036854775807	\\x01056f72646572
52823b1c-baca-65c3-2e0f-4ae9fb6c3f58	1911126789868386112	4625499077736623883	1798715165269	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	6199287771668528984	0	9223372036854775807	\\x800002d6dfcfa0959ddeac34d8dfcfa0959ddeac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38cd6dfcfa0959ddeac340000
24e1db28-092d-f866-2601-c65b46725b3d	6199287771668528984	0	1798715180344	\\x01c0aababcd968
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798715165344	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798715165344	\N
52d9461d-c3a9-a108-0a7e-507923342d67	6199287771668528984	0	9223372036854775807	\\xf8ddcfa0959ddeac34
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798715165344	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	6199287771668528984	0	9223372036854775807	\\x800002d0ddcfa0959ddeac34d2ddcfa0959ddeac3480d4c1bcd9680606000604686f6f6b0101d4ddcfa0959ddeac34da9bf9c80404736c6f770101d6ddcfa0959ddeac34fc92beac0b05736c61636b0101d8ddcfa0959ddeac34a1adb6bc0807646973636f72640101daddcfa0959ddeac349b9acf9a07046e7466790101dcddcfa0959ddeac3491a787e30d0874656c656772616d0101deddcfa0959ddeac34f8afdeff04
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798715165344	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	6199287771668528984	0	9223372036854775807	\\x800002f8ddcfa0959ddeac34faddcfa0959ddeac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608f8ddcfa0959ddeac34000104686f6f6b0101fcddcfa0959ddeac34bbf09aba0a
76cbcc66-69bf-1190-73c7-b240b75002df	872549177170923631	6242440124594724708	1799319966081	\\x8000020304676f6e650002020201a0a6babcd968000468656c640001010101a0a6babcd9680004686f6f6b000200020182b6babcd968000000
89946e99-5d35-28d0-208f-2e784c60cef9	6199287771668528984	0	9223372036854775807	\\xfcddcfa0959ddeac34bbf09aba0a
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	6199287771668528984	0	1830337580344	\\xe0dfcfa0959ddeac34dcdfcfa0959ddeac34
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798715165344	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	6199287771668528984	0	1798715180344	\\x0182decfa0959ddeac34f094bcbcd968
fdadd634-d1e2-6c7a-acd3-f50339b480df	6199287771668528984	0	9223372036854775807	\\x800002e0ddcfa0959ddeac34e2ddcfa0959ddeac3480d4c1bcd9680404000404616d71700101e4ddcfa0959ddeac3489a78525056b61666b610101e6ddcfa0959ddeac3484b2dd880d046e6174730101e8ddcfa0959ddeac34d9efc897080572656469730101eaddcfa0959ddeac34dbf89a9e06
04de2208-575d-4c8a-fdb7-a652078166de	0	0	1798715166081	\N
06ddf6c5-bb91-8fb9-91c9-c122dfd5a002	0	0	1798715166081	\N
0c752119-4881-acba-1f83-1d122965c7d5	0	0	1798715166081	\N
115e6a06-c150-0bfc-292b-88ffb9627850	0	0	1798715166081	\N
11da4893-4455-dabb-24c8-99d0ca9bd888	0	0	1798715166081	\N
15750db4-58e6-a093-d4fb-3911e64e0298	0	0	1798715166081	\N
18bb0255-8e99-3e12-1ab6-abe1693951b9	0	0	1798715166081	\N
1d0fafc1-91a0-0861-96a2-3b549dca8636	0	0	1798715166081	\N
1d8ffb46-4203-9196-ef0a-49d65b0ee6bd	0	0	1798715166081	\N
301467ea-465c-bc80-a12e-b8da51dced79	0	0	1798715166081	\N
30195405-bd1a-093e-03d2-81b6a3947c0a	0	0	1798715166081	\N
30f1d913-ab28-1e4d-78c7-aeb4b4d19b63	0	0	1798715166081	\N
311fd5a2-b48d-67e6-7335-6c1e19c4e94b	0	0	1798715166081	\N
3eda096f-f42f-b0eb-c8cd-c4a85034dbea	0	0	1798715166081	\N
45de1d51-f0af-9b02-1391-7df27c7d1fb0	0	0	1798715166081	\N
46498e1d-3552-a812-900c-a57d3db65cca	0	0	1798715166081	\N
504a150c-a0ba-d1d3-43fe-4ac821f32e1a	872549177170923631	0	1798718760000	\\x0b000600000102000005000001036170690b080003b7d2898efff32bf7befaff9fb10dabf988e0c5ef2108066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
55863777-d5b2-ec06-4ce6-f30864f0a4df	0	0	1798715166081	\N
56b69408-5a4c-6246-0a2e-8e9b84800004	0	0	1798715166081	\N
571c13fc-5789-1ede-f20d-98d795b32887	0	0	1798715166081	\N
575488bf-f4e6-d6b6-ee10-8429cf271780	0	0	1798715166081	\N
69a96802-8bf4-3bb7-1708-3e3aa71b5516	0	0	1798715166081	\N
70ed1dff-9556-7069-0737-4e9b7ce47d44	0	0	1798715166081	\N
741f7070-29b3-c3f1-b6ac-1927ffe06717	0	0	1798715166081	\N
744bff04-52a2-9dd8-2639-4f2b41694255	0	0	1798715166081	\N
752aa7bc-3aab-16ec-a2f4-8165ce8863c6	0	0	1798715166081	\N
7bb1147c-fb82-d757-6790-14ca8d5a0897	872549177170923631	6242440124594724708	1798718760000	\\x5f3c180101020601011e0180808002050361706959120009c5f8fcd6b5c2738cebf8d8cdf55685ddfdaedcae01cebd8acae22e93df8ed1e0b2219dfb9abfc2953cbf93dba481ac2bcc8dcbecc2b206e8b6a1f7b1822a046665656401000001e099cdc4c7b60205706f73747303000003f4cad8e7aa975b99a5fef0d78672c8f5fadebca9230473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391005616c61726d02000200000000000002000012616c6572746d616e616765722e616c65727401000100000000000000000005627269656601000100000000000001000007636f6d6d656e7405000000000005000005000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e02000100000000010001000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
7cc2e064-f6ae-b456-4ea0-4b5b5616e2e9	0	0	1798715166081	\N
7e4fa736-a039-e8ea-2972-5a8b169e41a8	0	0	1798715166081	\N
85b90b00-7650-5426-af17-29125f705304	0	0	1798715166081	\N
868913df-240a-03da-0774-855a45672568	0	0	1798715166081	\N
88f2f5e4-27b6-be8a-aa36-f0fc9d4664d4	0	0	1798715166081	\N
8dd16e4d-49c3-d6f5-a6a1-b0751924ba99	0	0	1798715166081	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798715166081	\N
9027faac-52d2-610f-b180-77ea8b95aecf	872549177170923631	0	1798715220000	\\x00000000000000000000000000000000000000000000000000000000
91aaccc6-b9ee-7140-c066-d92b1fba89c8	0	0	1798715166081	\N
9b98c863-18fa-cf61-953c-60f74f3a21d4	0	0	1798715166081	\N
9c13f2be-3008-a697-752c-83989d4f7946	872549177170923631	0	1799319966081	\\x8000020a04616d7170000100010182b6babcd9680007646973636f7264000100010182b6babcd9680005656d61696c000100010182b6babcd9680004686f6f6b000200020182b6babcd96800056b61666b61000100010182b6babcd96800046e617473000100010182b6babcd96800046e746679000100010182b6babcd96800057265646973000100010182b6babcd9680005736c61636b000100010182b6babcd968000874656c656772616d000100010182b6babcd968000000
a1d383a9-4886-886b-1713-fb84a65c8199	0	0	1798715166081	\N
a259afd0-3b91-b0b1-9a9b-53e1ebb24b03	0	0	1798715166081	\N
a54b2de3-8474-e1de-a34a-4abbc189f294	0	0	1798715166081	\N
a6647a26-b910-f76b-6ff7-9d7d5e6314e0	0	0	1798715166081	\N
a9d61c39-17de-7e79-b8c4-e9996fa4273f	0	0	1798715166081	\N
b175c5c6-ec85-f41d-c659-d3076722569b	0	0	1798715166081	\N
b419452a-fa77-55c8-aabb-61b0467752f3	0	0	1798715166081	\N
b55e5132-e51b-a794-a57a-01589c09c337	0	0	1798715166081	\N
bba98f71-6fd8-d3de-b121-d44b3d7632ae	0	0	1798715166081	\N
bff430a0-66b9-7441-a583-03441dfdc524	0	0	1798715166081	\N
c2587d76-6833-83c8-f25e-cb3677b5785b	0	0	1798715166081	\N
c8d3a4b8-3c61-0c8f-4c69-80f51c92559a	0	0	1798715166081	\N
cd178638-4a7b-d7e0-d26a-f1a39cebeb02	0	0	1798715166081	\N
ce6fa47b-5c20-0a19-4c12-38c88f7ceef2	0	0	1798715166081	\N
d1bff806-484f-50b6-0062-b0f10938637c	0	0	1798715166081	\N
d2ecd887-2cf2-c104-136d-a3ccec3aac5f	0	0	1798715166081	\N
d321d7c9-8c69-39f3-f559-d2624baf1be1	0	0	1798715166081	\N
d6bfc6ae-5f26-d7bf-4df7-6538910e36ea	0	0	1798715166081	\N
df49721b-6f3a-35b8-2031-74fe4774f8ac	0	0	1798715166081	\N
e0be4fa6-a720-6d4f-5546-a6db6d539f83	0	0	1798715166081	\N
e640cc1b-18b9-5a80-f716-86f2ee7a74ca	0	0	1798715166081	\N
ebf49369-7576-c018-a6b7-8cf1dedd60f4	0	0	1798715166081	\N
ec0924d8-6fe4-0222-332c-aece3552559f	0	0	1798715166081	\N
ee1c4000-d3e4-970d-8fb7-8a889e074995	0	0	1798715166081	\N
f9ae98a7-e77d-8934-cc72-78118962f706	0	0	1798715166081	\N
fa94f3c2-13d8-21fe-2a32-25bb7bd226d0	0	0	1798715166081	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	3
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886085775206162303	1798715162139
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"23:06","to":"00:06"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886089551997458306	1886089551997458305	{"event":"evt_1a2cbc7461625780","subject":"a","time":"2026-12-31T11:06:04.182Z","data":null}
1886089552008341775	1886089552008341774	{"event":"evt_1a2cbc746208690d","subject":"d","time":"2026-12-31T11:06:04.192Z","data":null}
1886089552008341775	1886089552008341777	{"event":"evt_1a2cbc7462086910","subject":"e","time":"2026-12-31T11:06:04.192Z","data":null}
1886089553216403329	1886089553216403328	{"event":"evt_1a2cbc74aa09f77f","subject":"a","time":"2026-12-31T11:06:05.344Z","data":null}
1886089553216403329	1886089553216403331	{"event":"evt_1a2cbc74aa09f782","subject":"b","time":"2026-12-31T11:06:05.344Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886089551997458306	default	ada	\N	4909115164182	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909115164182,"only":null}}	7312394454156603270	0	0	\N
1886089552008341775	default	ada	\N	4909115164192	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909115164192,"only":null}}	2554044455111868840	0	0	\N
1886089553080243037	default	fay	1886089553080243035	4909115165214	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798715165214,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	2358472857031095658	0	0	\N
1886089553216403329	acme	ada	\N	1798715180344	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798715180344,"only":null}}	6199287771668528984	0	0	\N
1886089553216403434	acme	\N	1886089553216403433	1798715180344	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798715165344,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	6199287771668528984	0	0	1798715165344
1886089553216403440	acme	fay	1886089553216403438	1798715195344	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798715165344,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	6199287771668528984	0	0	\N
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


