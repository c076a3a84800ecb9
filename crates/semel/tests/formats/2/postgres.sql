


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
    cut bigint DEFAULT 0 NOT NULL,
    priority text DEFAULT 'few'::text NOT NULL,
    queue text COLLATE pg_catalog."C"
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
            overrides_suppression = excluded.overrides_suppression, cut = excluded.cut, queue = excluded.queue,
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

CREATE FUNCTION semel_store.due(its_channel text, ready_max bigint, each_destination bigint, busy text, last_critical text, last_other text, lapsed_max bigint, node bigint, offer_ms bigint) RETURNS record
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
    ids bigint[];
    is_contended boolean;
    names text[];
    room bigint;
    work record;
BEGIN
    SELECT array_agg(id ORDER BY due_at, id) FILTER (WHERE strpos(busy, right(queue, 16)) = 0), count(*) > ready_max
    INTO ids, is_contended FROM (
        SELECT id, due_at, queue FROM semel_store.deliveries
        WHERE state = 'queued' AND channel = its_channel AND due_at <= latest AND due_at <= greatest(now_ms, updated_at)
            AND (offered_to = node OR offered_until <= now_ms)
        ORDER BY due_at, id LIMIT ready_max + 1
    ) first;
    IF is_contended THEN
        ids := '{}';
        FOR rank IN 0..1 LOOP
            room := ready_max - cardinality(ids);
            names := semel_store.next_queues(
                its_channel, rank, (ARRAY[last_critical, last_other])[rank + 1], busy, room, now_ms
            );
            -- One from each queue, then a second from each, and so on.
            ids := ids || ARRAY(
                SELECT h.id FROM unnest(names) WITH ORDINALITY q (name, position), unnest(ARRAY(
                    SELECT id FROM semel_store.deliveries
                    WHERE channel = its_channel AND queue = q.name AND due_at <= latest
                        AND due_at <= greatest(now_ms, updated_at) AND (offered_to = node OR offered_until <= now_ms)
                    ORDER BY due_at, id LIMIT least(
                        CASE WHEN right(q.name, 1) = '/' THEN room ELSE each_destination END,
                        2 * room / greatest(cardinality(names), 1)
                    )
                )) WITH ORDINALITY h (id, turn)
                ORDER BY h.turn, q.position LIMIT room
            );
        END LOOP;
    END IF;

    -- An offer that is lost in a crash costs a race at most.
    PERFORM set_config('synchronous_commit', 'off', true);
    WITH offered AS (
        UPDATE semel_store.deliveries d SET offered_to = node, offered_until = now_ms + offer_ms
        WHERE id = ANY (ARRAY(
            SELECT w.id FROM unnest(ids) chosen (id), LATERAL (
                SELECT id FROM semel_store.deliveries
                WHERE id = chosen.id AND coalesce(queue, '') <> '' AND (offered_to = node OR offered_until <= now_ms)
                FOR UPDATE SKIP LOCKED
            ) w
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
            FROM offered d ORDER BY array_position(ids, d.id)
        ) AS ready,
        ARRAY(
            SELECT ROW(id, nonce) FROM semel_store.deliveries
            WHERE state = 'sending' AND channel = its_channel AND due_at <= now_ms
            ORDER BY due_at, id LIMIT lapsed_max
        ) AS lapsed,
        (
            SELECT due_at FROM semel_store.deliveries
            WHERE state = 'queued' AND channel = its_channel AND due_at > now_ms ORDER BY due_at LIMIT 1
        ) AS next_at,
        is_contended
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

CREATE FUNCTION semel_store.next_queues(its_channel text, rank integer, last_served text, busy text, most bigint, now_ms bigint) RETURNS text[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    bounds text[] := ARRAY[greatest(last_served COLLATE "C", rank::text), (rank + 1)::text, rank::text];
    names text[] := '{}';
    name text;
    is_due boolean;
BEGIN
    FOR leg IN 1..2 LOOP
        name := bounds[2 * leg - 1];
        WHILE cardinality(names) < most LOOP
            SELECT queue, due_at <= greatest(now_ms, updated_at) INTO name, is_due FROM semel_store.deliveries
            WHERE channel = its_channel AND queue > name AND queue <= bounds[3 - leg] ORDER BY queue, due_at LIMIT 1;
            EXIT WHEN NOT FOUND;
            IF is_due AND strpos(busy, right(name, 16)) = 0 THEN
                names := names || name;
            END IF;
        END LOOP;
    END LOOP;
    RETURN names;
END $$;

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
1798719799998	7712136655021156498	t
1798719801775	6265788771927184338	t
1798719801873	1794254729797096718	t
1798719801882	5708316889074254069	t
1798719801932	3108662850296707148	t
1798719802016	5628654801256110539	t
1798719802042	3068602665697122117	t
1798719802057	3344045837680949474	t
1798719802071	425781101913660986	t
1798719802113	6153426703222070720	t
1798719802126	5708911238779374268	t
1798719802133	6914016280004778545	t
1798719802143	3652787279779654743	t
1798719802181	5348780645679587944	t
1798719802191	672719236288133795	t
1798719802201	2991481355455619595	t
1798719802211	7542850634758657815	t
1798719802215	5208279603352132128	t
1798719802230	7803151620912550140	t
1798719802238	3358583573623064160	t
1798719802246	6900956793642496146	t
1798719802256	998818316086175798	t
1798719802263	4424459624495934349	t
1798719802274	827166138426298156	t
1798719802282	4073701619795239968	t
1798719802293	3656051723895751550	t
1798719802302	4412410117504589548	t
1798719802313	7830612558777712497	t
1798719802324	7348383255880011729	t
1798719802331	8330227166841481287	t
1798719802339	3126377069837421626	t
1798719802349	1209409486827719034	t
1798719802355	6655993875195685083	t
1798719802362	4777698769814141565	t
1798719802373	5504836159467398382	t
1798719802378	2408116817361571925	t
1798719802394	2812389418003956090	t
1798719802436	8600293323168979518	t
1798719802451	1090660345215073714	t
1798719802459	330223547193889698	t
1798719802475	3423609672418090788	t
1798719802492	4583790188675011191	t
1798719802502	2441434932951161136	t
1798719802510	262129881523464923	t
1798719802541	187141061637406060	t
1798719802560	7984064763358749178	t
1798719802577	2725804658598606611	t
1798719802582	7522635110082374012	t
1798719802609	381468639427376580	t
1798719802618	7529912731725032816	t
1798719802812	5486845023341132225	t
1798719803133	1827353527800571567	t
1798719803217	9157603892148851837	t
1798719803230	4484339588805715409	t
1798719803254	4669933616286216031	t
1798719803326	8389206766353368013	t
1798719803358	4189003550444221784	t
1798719803374	1426358482508055203	t
1798719803395	8993666901420660123	t
1798719803414	7774777194324564169	t
1798719803430	3666928188177876032	t
1798719803437	4590296830482690041	t
1798719803457	7104759901344324384	t
1798719803488	2029405825925014711	t
1798719803505	7727218789222260286	t
1798719803616	3437750692314163294	t
1798719803648	3892663621724893521	t
1798719803669	3032461741542446213	t
1798719803680	3663806687684653762	t
1798719803696	5481853220266103776	t
1798719803712	4793726790590649060	t
1798719803722	5871219331666556946	t
1798719803732	2311869656884831017	t
1798719803760	4059115491017777800	t
1798719803765	4667431779516159364	t
1798719803785	4220601281351273990	t
1798719803800	7510226590180864058	t
1798719803829	3852662335401339950	t
1798719803845	2100057672833107842	t
1798719803852	5290585463889748033	t
1798719803867	95363750793583094	t
1798719803926	5166137690202198416	t
1798719803945	6850888817197476786	t
1798719804090	3172213251622149231	t
1798719804100	6741709959320768646	t
1798719804121	8748203375583146133	t
1798719804135	8840229325450607105	t
1798719804148	5777585297614044501	t
1798719804166	7422619301635526465	t
1798719804175	6571389121702054052	t
1798719804818	7954717174515035129	t
1798719804842	2612803083941145750	t
1798719804857	5650722685751144895	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886094415119320984	1886094415119320983	default	reader	sent		\N	\N	1798719802016	\\x01010105696e626f78
1886094415146208072	1886094415146208071	default	reader	sent		\N	\N	1798719802042	\\x01010105696e626f78
1886094415146208075	1886094415146208074	default	reader	sent		\N	\N	1798719802042	\\x01010105696e626f78
1886094415146208078	1886094415146208077	default	reader	sent		\N	\N	1798719802042	\\x01010105696e626f78
1886094415162197828	1886094415162197827	default	ada	sent		\N	\N	1798719802057	\\x01010105696e626f78
1886094415162197830	1886094415162197827	default	dee	suppressed_by_prefs		\N	\N	1798719802057	\\x020203046e6f74650105696e626f78
1886094415176648735	1886094415176648734	default	ada	sent		\N	\N	1798719802071	\\x01010105696e626f78
1886094415221181737	1886094415221181736	default	ada	sent		\N	\N	1798719802113	\\x01010105696e626f78
1886094415221181740	1886094415221181739	default	ada	deduped		1886094415221181736	\N	1798719802113	\\x0109d0b4da8196b8e0ac34feffffffffffffffff01
1886094415221181742	1886094415221181741	default	ada	sent		\N	\N	1798719802113	\\x01010105696e626f78
1886094415221181745	1886094415221181744	default	ada	throttled		\N	\N	1798719802113	\\x010c000180e093cb0b0082acbce5df9d02
1886094415221181747	1886094415221181746	default	ada	sent		\N	\N	1798719802113	\\x01010105696e626f78
1886094415221181750	1886094415221181749	default	ada	digested		\N	\N	1798719802113	\\x020c000180e093cb0b0082acbce5df9d020e0182acbce5df9d02
1886094415234866581	1886094415234866580	default	ada	filtered		\N	\N	1798719802126	\\x0112117375626a65637420213d202764756c6c27
1886094415234866583	1886094415234866582	default	nobody	no_address		\N	\N	1798719802126	\\x0202040105656d61696c
1886094415242436978	1886094415242436977	default	ada	digested		\N	\N	1798719802133	\\x010e01aaacbce5df9d02
1886094415242436981	1886094415242436980	default	ada	digested		\N	\N	1798719802133	\\x010e02aaacbce5df9d02
1886094415251941143	1886094415251941142	default	ada	sent		\N	\N	1798719802143	\\x020f03010105696e626f78
1886094415242436971	1886094415242436970	default	ada	digested		\N	1886094415251941142	1798719802133	\\x010e01aaacbce5df9d02
1886094415242436974	1886094415242436973	default	ada	digested		\N	1886094415251941142	1798719802133	\\x010e02aaacbce5df9d02
1886094415242436976	1886094415242436975	default	ada	digested		\N	1886094415251941142	1798719802133	\\x010e03aaacf0c0d968
1886094415468272765	1886094415468272764	default	reader	sent		\N	\N	1798719802349	\\x01010105696e626f78
1886094415498858567	1886094415498858566	default	ada	sent		\N	\N	1798719802378	\\x01010105656d61696c
1886094415583809026	1886094415583809025	default	cy	sent		\N	\N	1798719802459	\\x01010105656d61696c
1886094415629370057	1886094415629370056	default	\N	sent		\N	\N	1798719802502	\\x01010104676f6e65
1886094415689277518	1886094415689277517	default	\N	sent		\N	\N	1798719802560	\\x01010104676f6e65
1886094415740745189	1886094415740745188	default	\N	sent		\N	\N	1798719802609	\\x0101010468656c64
1886094416379089697	1886094416379089696	default	\N	sent		\N	\N	1798719803217	\\x01010104686f6f6b
1886094416526277506	1886094416526277505	default	\N	sent		\N	\N	1798719803358	\\x010101057061636564
1886094416585634866	1886094416585634865	default	\N	sent		\N	\N	1798719803414	\\x01010104686f6f6b
1886094416663077634	1886094416663077633	default	\N	sent		\N	\N	1798719803488	\\x010101057061636564
1886094416918331385	1886094416918331384	default	hal	sent		\N	\N	1798719803732	\\x01010105656d61696c
1886094416918331388	1886094416918331387	default	\N	sent		\N	\N	1798719803732	\\x010101057465727365
1886094417020338237	1886094417020338236	default	ops	sent		\N	\N	1798719803829	\\x01010105696e626f78
1886094417020338240	1886094417020338239	default	fay	sent		\N	\N	1798719803829	\\x01010105696e626f78
1886094417020338243	1886094417020338242	default	fay	throttled		\N	\N	1798719803829	\\x020c000180e093cb0b00eac6bce5df9d020d
1886094417060180603	1886094417060180602	default	reader	sent		\N	\N	1798719803867	\\x01010105696e626f78
1886094417304491757	1886094417304491756	acme	\N	sent		\N	\N	1798719804100	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886094417304491765	1886094417304491764	acme	\N	sent		\N	\N	1798719804100	\\x01010404616d7170056b61666b61046e617473057265646973
1886094417304491771	1886094417304491770	acme	bob@acme.test	sent		\N	\N	1798719804100	\\x01010105656d61696c
1886094417304491774	1886094417304491773	acme	\N	sent		\N	\N	1798719804100	\\x01010104686f6f6b
1886094417304491777	1886094417304491776	acme	\N	sent		\N	\N	1798719804100	\\x01010104686f6f6b
1886094417304491780	1886094417304491779	acme	ada	digested		\N	\N	1798719804100	\\x010e01b8b5f2c0d968
1886094417304491783	1886094417304491782	acme	ada	digested		\N	\N	1798719804100	\\x010e02b8b5f2c0d968
1886094417304491785	1886094417304491784	acme	topic:0	no_address		\N	\N	1798719804100	\\x0111
1886094417304491786	1886094417304491784	acme	topic:1	no_address		\N	\N	1798719804100	\\x0111
1886094417304491787	1886094417304491784	acme	topic:10	no_address		\N	\N	1798719804100	\\x0111
1886094417304491788	1886094417304491784	acme	topic:11	no_address		\N	\N	1798719804100	\\x0111
1886094417304491789	1886094417304491784	acme	topic:12	no_address		\N	\N	1798719804100	\\x0111
1886094417304491790	1886094417304491784	acme	topic:13	no_address		\N	\N	1798719804100	\\x0111
1886094417304491791	1886094417304491784	acme	topic:14	no_address		\N	\N	1798719804100	\\x0111
1886094417304491792	1886094417304491784	acme	topic:15	no_address		\N	\N	1798719804100	\\x0111
1886094417304491793	1886094417304491784	acme	topic:16	no_address		\N	\N	1798719804100	\\x0111
1886094417304491794	1886094417304491784	acme	topic:17	no_address		\N	\N	1798719804100	\\x0111
1886094417304491795	1886094417304491784	acme	topic:18	no_address		\N	\N	1798719804100	\\x0111
1886094417304491796	1886094417304491784	acme	topic:19	no_address		\N	\N	1798719804100	\\x0111
1886094417304491797	1886094417304491784	acme	topic:2	no_address		\N	\N	1798719804100	\\x0111
1886094417304491798	1886094417304491784	acme	topic:20	no_address		\N	\N	1798719804100	\\x0111
1886094417304491799	1886094417304491784	acme	topic:21	no_address		\N	\N	1798719804100	\\x0111
1886094417304491800	1886094417304491784	acme	topic:22	no_address		\N	\N	1798719804100	\\x0111
1886094417304491801	1886094417304491784	acme	topic:23	no_address		\N	\N	1798719804100	\\x0111
1886094417304491802	1886094417304491784	acme	topic:24	no_address		\N	\N	1798719804100	\\x0111
1886094417304491803	1886094417304491784	acme	topic:25	no_address		\N	\N	1798719804100	\\x0111
1886094417304491804	1886094417304491784	acme	topic:26	no_address		\N	\N	1798719804100	\\x0111
1886094417304491805	1886094417304491784	acme	topic:27	no_address		\N	\N	1798719804100	\\x0111
1886094417304491806	1886094417304491784	acme	topic:28	no_address		\N	\N	1798719804100	\\x0111
1886094417304491807	1886094417304491784	acme	topic:29	no_address		\N	\N	1798719804100	\\x0111
1886094417304491808	1886094417304491784	acme	topic:3	no_address		\N	\N	1798719804100	\\x0111
1886094417304491809	1886094417304491784	acme	topic:30	no_address		\N	\N	1798719804100	\\x0111
1886094417304491810	1886094417304491784	acme	topic:31	no_address		\N	\N	1798719804100	\\x0111
1886094417304491811	1886094417304491784	acme	topic:32	no_address		\N	\N	1798719804100	\\x0111
1886094417304491812	1886094417304491784	acme	topic:33	no_address		\N	\N	1798719804100	\\x0111
1886094417304491813	1886094417304491784	acme	topic:34	no_address		\N	\N	1798719804100	\\x0111
1886094417304491814	1886094417304491784	acme	topic:35	no_address		\N	\N	1798719804100	\\x0111
1886094417304491815	1886094417304491784	acme	topic:36	no_address		\N	\N	1798719804100	\\x0111
1886094417304491816	1886094417304491784	acme	topic:37	no_address		\N	\N	1798719804100	\\x0111
1886094417304491817	1886094417304491784	acme	topic:38	no_address		\N	\N	1798719804100	\\x0111
1886094417304491818	1886094417304491784	acme	topic:39	no_address		\N	\N	1798719804100	\\x0111
1886094417304491819	1886094417304491784	acme	topic:4	no_address		\N	\N	1798719804100	\\x0111
1886094417304491820	1886094417304491784	acme	topic:40	no_address		\N	\N	1798719804100	\\x0111
1886094417304491821	1886094417304491784	acme	topic:41	no_address		\N	\N	1798719804100	\\x0111
1886094417304491822	1886094417304491784	acme	topic:42	no_address		\N	\N	1798719804100	\\x0111
1886094417304491823	1886094417304491784	acme	topic:43	no_address		\N	\N	1798719804100	\\x0111
1886094417304491824	1886094417304491784	acme	topic:44	no_address		\N	\N	1798719804100	\\x0111
1886094417304491825	1886094417304491784	acme	topic:45	no_address		\N	\N	1798719804100	\\x0111
1886094417304491826	1886094417304491784	acme	topic:46	no_address		\N	\N	1798719804100	\\x0111
1886094417304491827	1886094417304491784	acme	topic:47	no_address		\N	\N	1798719804100	\\x0111
1886094417304491828	1886094417304491784	acme	topic:48	no_address		\N	\N	1798719804100	\\x0111
1886094417304491829	1886094417304491784	acme	topic:49	no_address		\N	\N	1798719804100	\\x0111
1886094417304491830	1886094417304491784	acme	topic:5	no_address		\N	\N	1798719804100	\\x0111
1886094417304491831	1886094417304491784	acme	topic:50	no_address		\N	\N	1798719804100	\\x0111
1886094417304491832	1886094417304491784	acme	topic:51	no_address		\N	\N	1798719804100	\\x0111
1886094417304491833	1886094417304491784	acme	topic:52	no_address		\N	\N	1798719804100	\\x0111
1886094417304491834	1886094417304491784	acme	topic:53	no_address		\N	\N	1798719804100	\\x0111
1886094417304491835	1886094417304491784	acme	topic:54	no_address		\N	\N	1798719804100	\\x0111
1886094417304491836	1886094417304491784	acme	topic:55	no_address		\N	\N	1798719804100	\\x0111
1886094417304491837	1886094417304491784	acme	topic:56	no_address		\N	\N	1798719804100	\\x0111
1886094417304491838	1886094417304491784	acme	topic:57	no_address		\N	\N	1798719804100	\\x0111
1886094417304491839	1886094417304491784	acme	topic:58	no_address		\N	\N	1798719804100	\\x0111
1886094417304491840	1886094417304491784	acme	topic:59	no_address		\N	\N	1798719804100	\\x0111
1886094417304491841	1886094417304491784	acme	topic:6	no_address		\N	\N	1798719804100	\\x0111
1886094417304491842	1886094417304491784	acme	topic:60	no_address		\N	\N	1798719804100	\\x0111
1886094417304491843	1886094417304491784	acme	topic:61	no_address		\N	\N	1798719804100	\\x0111
1886094417304491844	1886094417304491784	acme	topic:62	no_address		\N	\N	1798719804100	\\x0111
1886094417304491845	1886094417304491784	acme	topic:63	no_address		\N	\N	1798719804100	\\x0111
1886094417304491846	1886094417304491784	acme	topic:64	no_address		\N	\N	1798719804100	\\x0111
1886094417304491847	1886094417304491784	acme	topic:65	no_address		\N	\N	1798719804100	\\x0111
1886094417304491848	1886094417304491784	acme	topic:66	no_address		\N	\N	1798719804100	\\x0111
1886094417304491849	1886094417304491784	acme	topic:67	no_address		\N	\N	1798719804100	\\x0111
1886094417304491850	1886094417304491784	acme	topic:68	no_address		\N	\N	1798719804100	\\x0111
1886094417304491851	1886094417304491784	acme	topic:69	no_address		\N	\N	1798719804100	\\x0111
1886094417304491852	1886094417304491784	acme	topic:7	no_address		\N	\N	1798719804100	\\x0111
1886094417304491853	1886094417304491784	acme	topic:70	no_address		\N	\N	1798719804100	\\x0111
1886094417304491854	1886094417304491784	acme	topic:71	no_address		\N	\N	1798719804100	\\x0111
1886094417304491855	1886094417304491784	acme	topic:72	no_address		\N	\N	1798719804100	\\x0111
1886094417304491856	1886094417304491784	acme	topic:73	no_address		\N	\N	1798719804100	\\x0111
1886094417304491857	1886094417304491784	acme	topic:74	no_address		\N	\N	1798719804100	\\x0111
1886094417304491858	1886094417304491784	acme	topic:75	no_address		\N	\N	1798719804100	\\x0111
1886094417304491859	1886094417304491784	acme	topic:76	no_address		\N	\N	1798719804100	\\x0111
1886094417304491860	1886094417304491784	acme	topic:77	no_address		\N	\N	1798719804100	\\x0111
1886094417304491861	1886094417304491784	acme	topic:78	no_address		\N	\N	1798719804100	\\x0111
1886094417304491862	1886094417304491784	acme	topic:79	no_address		\N	\N	1798719804100	\\x0111
1886094417304491863	1886094417304491784	acme	topic:8	no_address		\N	\N	1798719804100	\\x0111
1886094417304491864	1886094417304491784	acme	topic:80	no_address		\N	\N	1798719804100	\\x0111
1886094417304491865	1886094417304491784	acme	topic:81	no_address		\N	\N	1798719804100	\\x0111
1886094417304491866	1886094417304491784	acme	topic:82	no_address		\N	\N	1798719804100	\\x0111
1886094417304491867	1886094417304491784	acme	topic:83	no_address		\N	\N	1798719804100	\\x0111
1886094417304491868	1886094417304491784	acme	topic:84	no_address		\N	\N	1798719804100	\\x0111
1886094417304491869	1886094417304491784	acme	topic:85	no_address		\N	\N	1798719804100	\\x0111
1886094417304491870	1886094417304491784	acme	topic:86	no_address		\N	\N	1798719804100	\\x0111
1886094417304491871	1886094417304491784	acme	topic:87	no_address		\N	\N	1798719804100	\\x0111
1886094417304491872	1886094417304491784	acme	topic:88	no_address		\N	\N	1798719804100	\\x0111
1886094417304491873	1886094417304491784	acme	topic:89	no_address		\N	\N	1798719804100	\\x0111
1886094417304491874	1886094417304491784	acme	topic:9	no_address		\N	\N	1798719804100	\\x0111
1886094417304491875	1886094417304491784	acme	topic:90	no_address		\N	\N	1798719804100	\\x0111
1886094417304491876	1886094417304491784	acme	topic:91	no_address		\N	\N	1798719804100	\\x0111
1886094417304491877	1886094417304491784	acme	topic:92	no_address		\N	\N	1798719804100	\\x0111
1886094417304491878	1886094417304491784	acme	topic:93	no_address		\N	\N	1798719804100	\\x0111
1886094417304491879	1886094417304491784	acme	topic:94	no_address		\N	\N	1798719804100	\\x0111
1886094417304491880	1886094417304491784	acme	topic:95	no_address		\N	\N	1798719804100	\\x0111
1886094417304491881	1886094417304491784	acme	topic:96	no_address		\N	\N	1798719804100	\\x0111
1886094417304491882	1886094417304491784	acme	topic:97	no_address		\N	\N	1798719804100	\\x0111
1886094417304491883	1886094417304491784	acme	topic:98	no_address		\N	\N	1798719804100	\\x0111
1886094417304491884	1886094417304491784	acme	topic:99	no_address		\N	\N	1798719804100	\\x0111
1886094417304491888	1886094417304491887	acme	fay	sent		\N	\N	1798719804100	\\x01010105696e626f78
1886094417304491891	1886094417304491890	acme	fay	throttled		\N	\N	1798719804100	\\x020c00010f00b8b5f2c0d9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut, priority, queue) FROM stdin;
1886094415498858568	1617661609	default	1886094415498858566	1886094415498858567	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\\xed9b9db428c4afef9c60b717a00bf29a0000	f	f	\N	1798719802378	1798719802436	1798719802436	8600293323168979518	166396075976771750	0	letter	letter	t	\N	f	0	few	\N
1886094415629370058	728024884	default	1886094415629370056	1886094415629370057	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798719802502	1798719802541	1798719802541	187141061637406060	166396075976771750	0	alarm	\N	f	\N	f	0	few	\N
1886094415689277519	4003635836	default	1886094415689277517	1886094415689277518	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798719802560	1798719802582	1798719802582	7522635110082374012	166396075976771750	0	alarm	\N	f	\N	f	0	few	\N
1886094416585634867	3111455332	default	1886094416585634865	1886094416585634866	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798719803414	1798719803457	1798719803457	7104759901344324384	166396075976771750	0	regret	\N	f	\N	f	0	few	\N
1886094415740745190	1667255271	default	1886094415740745188	1886094415740745189	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798719802609	1798719803133	\N	1827353527800571567	166396075976771750	0	doubt	\N	f	\N	f	0	few	\N
1886094416379089698	2250976722	default	1886094416379089696	1886094416379089697	hook	\N	\N	expired	1	1	0	f	\N	1798719803317	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798719803217	1798719803326	1798719803326	8389206766353368013	166396075976771750	0	brief	\N	f	\N	f	0	few	\N
1886094416526277507	2744421667	default	1886094416526277505	1886094416526277506	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798719803358	1798719803395	1798719803395	8993666901420660123	166396075976771750	0	trickle	\N	f	\N	f	0	few	\N
1886094415583809027	161931588	default	1886094415583809025	1886094415583809026	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\\x1c2b6d970e3b18f622af730e57befa3f0000	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798719802459	1798719803696	1798719803696	5481853220266103776	166396075976771750	0	letter	letter	t	\N	t	0	few	\N
1886094416918331389	835126203	default	1886094416918331387	1886094416918331388	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798719803732	1798719803785	1798719803785	4220601281351273990	166396075976771750	0	essay	\N	t	\N	f	3033	few	\N
1886094416918331386	2944360219	default	1886094416918331384	1886094416918331385	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\\x0df57b5905a1d788f560cf1634ed30eb0000	f	f	\N	1798719803732	1798719803800	1798719803800	7510226590180864058	166396075976771750	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0	few	\N
1886094417304491759	1768753577	acme	1886094417304491756	1886094417304491757	slow	\N	\N	sending	1	1	0	f	1798719829135	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\\xeda2b7387335092a84ceddce50fdb80a0000	f	f	\N	1798719804100	1798719804135	\N	8840229325450607105	166396075976771750	0	news	\N	t	\N	f	0	few	\N
1886094417304491758	431482322	acme	1886094417304491756	1886094417304491757	hook	\N	\N	queued	1	1	0	f	1798719820801	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719804100	1798719804166	\N	7422619301635526465	166396075976771750	0	news	\N	t	\N	f	0	few	1acme/few/
1886094417304491760	3487675508	acme	1886094417304491756	1886094417304491757	slack	\N	\N	queued	1	1	0	f	1798719818866	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719804100	1798719804166	\N	7422619301635526465	166396075976771750	0	news	\N	t	\N	f	0	few	1acme/few/
1886094417304491761	972675712	acme	1886094417304491756	1886094417304491757	discord	\N	\N	queued	1	1	0	f	1798719819790	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719804100	1798719804175	\N	6571389121702054052	166396075976771750	0	news	\N	t	\N	f	0	few	1acme/few/
1886094416663077635	2231021263	default	1886094416663077633	1886094416663077634	paced	\N	\N	queued	0	0	0	f	1798719803488	\N	\N	\N	\N	f	f	\N	1798719803488	1798719803488	\N	2029405825925014711	166396075976771750	1798719807499	trickle	\N	f	\N	f	0	few	1default/few/
1886094417304491778	3655474260	acme	1886094417304491776	1886094417304491777	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901fedbc0c4a5b8e0ac34be8bc1e60e00	t	f	\N	1798719804100	1798719804100	\N	6741709959320768646	0	0	status	\N	f	\N	f	0	few	1acme/few/
1886094417304491775	3973072318	acme	1886094417304491773	1886094417304491774	hook	\N	\N	queued	1	1	0	f	1798719816826	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef9000184dcc0c4a5b8e0ac34d4b888cf0d	t	f	HTTP 503 Service Unavailable	1798719804100	1798719804166	\N	7422619301635526465	166396075976771750	0	status	\N	f	\N	f	0	few	1acme/few/
1886094417304491762	3666055423	acme	1886094417304491756	1886094417304491757	ntfy	\N	\N	queued	1	1	0	f	1798719819370	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719804100	1798719804175	\N	6571389121702054052	166396075976771750	0	news	\N	t	\N	f	0	few	1acme/few/
1886094417304491763	3555706450	acme	1886094417304491756	1886094417304491757	telegram	\N	\N	queued	1	1	0	f	1798719816625	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798719804100	1798719804175	\N	6571389121702054052	166396075976771750	0	news	\N	t	\N	f	0	few	1acme/few/
1886094417304491767	953900084	acme	1886094417304491764	1886094417304491765	kafka	\N	\N	queued	1	1	0	f	1798719818648	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798719804100	1798719804818	\N	7954717174515035129	166396075976771750	0	published	\N	f	\N	f	0	few	1acme/few/
1886094417304491772	63603925	acme	1886094417304491770	1886094417304491771	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798719817138	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798719804100	1798719804148	\N	5777585297614044501	166396075976771750	0	letter	letter	t	\N	f	0	few	1acme/few/
1886094417304491766	848215927	acme	1886094417304491764	1886094417304491765	amqp	\N	\N	queued	1	1	0	f	1798719819631	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798719804100	1798719804166	\N	7422619301635526465	166396075976771750	0	published	\N	f	\N	f	0	few	1acme/few/
1886094417304491768	3796951522	acme	1886094417304491764	1886094417304491765	nats	\N	\N	queued	1	1	0	f	1798719818986	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798719804100	1798719804166	\N	7422619301635526465	166396075976771750	0	published	\N	f	\N	f	0	few	1acme/few/
1886094417304491769	904994731	acme	1886094417304491764	1886094417304491765	redis	\N	\N	queued	1	1	0	f	1798719818461	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798719804100	1798719804166	\N	7422619301635526465	166396075976771750	0	published	\N	f	\N	f	0	few	1acme/few/
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886094413003386977		secret	tokens	\N	1798719799998	"2Elf-ewX7dVy5p1LMQNtkd9RHi2A5VjTUp4vCHPZeUo"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886094414866736266		renames	configuration	\N	1798719801775	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886094414979246680		poller	feed	\N	1798719801882	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719802016,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798719801882]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886094415360261896	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798719802246	{"scope":"default","key":"unknown","fence":1841889077500255,"lease_ends_at":1798719802247}	b876fca4-57d1-d47e-adc9-1be0df307224
1886094414979246681		poller	posts	\N	1798719801882	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719802324,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798719802313]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886094414979246679		poller	backlog	\N	1798719801882	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719802339,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798719802331]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886094415474988812	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798719802355	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886094415474988811	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798719802355	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886094415481732896	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798719802362	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886094415481732895	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798719802362	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886094415618050480	default	suppression	cy@acme.test	cy	1798719802492	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886094415953516073		findings	default	\N	1798719802812	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 80 events for 18 unique keys within an hour, 4.44 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798719802812}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886094416680520536		api_key	key_becf84c9b33a044fd61b6eb2	\N	1798719803505	{"hash":"becf84c9b33a044fd61b6eb22bd5c892a27defacdd15b9bb0d91c6c68f006b34","name":"old","scopes":["read"],"tenant":"default"}	d75aa787-5488-659b-89bc-cf54083a0f65
1886094416830942519	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798719803648	{"at":1798719803648}	3edf3320-afff-0b5d-8106-0b9334925d88
1886094416830942520	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798719803648	{"at":1798719803648}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886094414969034959		poller	states	\N	1798719801873	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798719803867,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798719803852]]}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886094415583809027	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a32333a3232202b303030300d0a4d6573736167652d49443a203c646c765f3161326363306530633562383865303330396136653134344061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c7374724877774e6c6f626e6630427a63575775686c63787a68544b4f69796d4b576c5157623834336c635f79362d306e504e77303e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886094415629370058	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32322e3530325a222c226576656e74223a226576745f31613263633065306338366663326338222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094415689277519	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32322e3536305a222c226576656e74223a226576745f31613263633065306363303165303464222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094415740745190	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32322e3630395a222c226576656e74223a226576745f31613263633065306366313333356534222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094416379089698	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32332e3231375a222c226576656e74223a226576745f31613263633065306635316639333230222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094416585634867	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32332e3431345a222c226576656e74223a226576745f31613263633065313031366633343331222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886094417304491778	data		\\x22757022
1886094417304491772	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a32333a3234202b303030300d0a4d6573736167652d49443a203c646c765f3161326363306531326334383136666330336361383464354061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577949795f4441325769496961536b6371384a68786c756d59484175304259554b7474526e76425570595f4c776643664f792d58513e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886094417304491758	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32342e3130305a222c226576656e74223a226576745f31613263633065313263343831366563222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094417304491759	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32342e3130305a222c226576656e74223a226576745f31613263633065313263343831366563222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094417304491760	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886094417304491761	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886094417304491762	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886094417304491763	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886094417304491766	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32342e3130305a222c226576656e74223a226576745f31613263633065313263343831366634222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094417304491767	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32342e3130305a222c226576656e74223a226576745f31613263633065313263343831366634222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094417304491768	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32342e3130305a222c226576656e74223a226576745f31613263633065313263343831366634222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094417304491769	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32342e3130305a222c226576656e74223a226576745f31613263633065313263343831366634222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886094417304491775	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431323a32333a32342e3130305a222c226576656e74223a226576745f31613263633065313263343831366664222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886094415119320983	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798719802016	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886094415146208071	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798719802042	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886094415146208074	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798719802042	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886094415146208077	default	post	posts	11	11	\N	\N	1798719802042	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886094415162197827	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798719802057	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886094415176648734	default	plain	api	\N	p	\N	\N	1798719802071	plain	sent=1	t	f	f	f	\N
1886094415221181736	default	note	api	\N	a	\N	\N	1798719802113	note	sent=1	t	f	f	f	\N
1886094415221181739	default	note	api	\N	a	\N	\N	1798719802113	note	deduped=1	f	f	f	f	\N
1886094415221181741	default	ping	api	\N	a	\N	\N	1798719802113	ping	sent=1	t	f	f	f	\N
1886094415221181744	default	ping	api	\N	a	\N	\N	1798719802113	ping	throttled=1	f	f	f	f	\N
1886094415221181746	default	flood	api	\N	a	\N	\N	1798719802113	flood	sent=1	t	f	f	f	\N
1886094415221181749	default	flood	api	\N	a	\N	\N	1798719802113	flood	digested=1	f	f	f	f	\N
1886094415234866580	default	plain	api	\N	dull	\N	\N	1798719802126	plain	filtered=1	f	f	f	f	\N
1886094415234866582	default	letter	api	\N	a	\N	\N	1798719802126	letter	no_address=1	f	f	f	f	\N
1886094415242436970	default	comment	api	\N	a	\N	\N	1798719802133	comment	digested=1	f	f	f	f	\N
1886094415242436973	default	comment	api	\N	b	\N	\N	1798719802133	comment	digested=1	f	f	f	f	\N
1886094415242436975	default	comment	api	\N	c	\N	\N	1798719802133	comment	digested=1	f	f	f	f	\N
1886094415242436977	default	comment	api	\N	d	\N	\N	1798719802133	comment	digested=1	f	f	f	f	\N
1886094415242436980	default	comment	api	\N	e	\N	\N	1798719802133	comment	digested=1	f	f	f	f	\N
1886094415251941142	default	comment	digest	\N	\N	\N	\N	1798719802143	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cc0e0b15fa16a","subject":"a","time":"2026-12-31T12:23:22.133Z","data":null},{"event":"evt_1a2cc0e0b15fa16d","subject":"b","time":"2026-12-31T12:23:22.133Z","data":null},{"event":"evt_1a2cc0e0b15fa16f","subject":"c","time":"2026-12-31T12:23:22.133Z","data":null}]}
1886094415468272764	default	post	shop	sale	\N	\N	\N	1798719802349	post	sent=1	t	f	f	f	{"id": "sale"}
1886094415498858566	default	letter	api	\N	a	\N	\N	1798719802378	letter	sent=1	f	f	f	f	\N
1886094415583809025	default	letter	api	\N	a	\N	\N	1798719802459	letter	sent=1	f	f	f	f	\N
1886094415629370056	default	alarm	api	\N	\N	\N	\N	1798719802502	alarm	sent=1	f	f	f	f	\N
1886094415689277517	default	alarm	api	\N	\N	\N	\N	1798719802560	alarm	sent=1	f	f	f	f	\N
1886094415740745188	default	doubt	api	\N	\N	\N	\N	1798719802609	doubt	sent=1	f	f	f	f	\N
1886094416379089696	default	brief	api	\N	\N	\N	\N	1798719803217	brief	sent=1	f	f	f	f	\N
1886094416526277505	default	trickle	api	\N	\N	\N	\N	1798719803358	trickle	sent=1	f	f	f	f	\N
1886094416585634865	default	regret	api	\N	\N	\N	\N	1798719803414	regret	sent=1	f	f	f	f	\N
1886094416663077633	default	trickle	api	\N	\N	\N	\N	1798719803488	trickle	sent=1	f	f	f	f	\N
1886094416918331384	default	nudge	api	\N	a	\N	\N	1798719803732	nudge	sent=1	f	f	f	f	\N
1886094416918331387	default	essay	api	\N	\N	\N	\N	1798719803732	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886094417020338236	default	alertmanager.alert	api	\N	db	\N	\N	1798719803829	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886094417020338239	default	gauge	api	\N	\N	\N	k1	1798719803829	gauge	sent=1	t	f	f	f	"down"
1886094417020338242	default	gauge	api	\N	\N	\N	k1	1798719803829	gauge	throttled=1	t	f	f	f	"up"
1886094417060180602	default	post	states	db	db	\N	\N	1798719803867	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886094417304491756	acme	news	api	\N	a	\N	\N	1798719804100	news	sent=1	f	f	f	f	\N
1886094417304491764	acme	published	api	\N	a	\N	\N	1798719804100	published	sent=1	f	f	f	f	\N
1886094417304491770	acme	letter	api	\N	\N	\N	\N	1798719804100	letter	sent=1	f	f	f	f	\N
1886094417304491773	acme	status	api	\N	db	\N	k1	1798719804100	status	sent=1	f	f	t	f	\N
1886094417304491776	acme	status	api	\N	db	\N	k1	1798719804100	status	sent=1	f	f	t	f	\N
1886094417304491779	acme	like	api	\N	a	\N	\N	1798719804100	like	digested=1	f	f	f	f	\N
1886094417304491782	acme	like	api	\N	b	\N	\N	1798719804100	like	digested=1	f	f	f	f	\N
1886094417304491784	acme	plain	api	\N	a	\N	\N	1798719804100	plain		f	f	f	f	\N
1886094417304491885	acme	note	api	\N	for the team	\N	\N	1798719804100	note		f	f	f	t	\N
1886094417304491887	acme	level	api	\N	\N	\N	k1	1798719804100	level	sent=1	t	f	f	f	"down"
1886094417304491890	acme	level	api	\N	\N	\N	k1	1798719804100	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886090638373531731	1886090638373531729	default	ada	f	1798716200231	plain: pruned	\N	\N
1886094415119320985	1886094415119320983	default	reader	f	1798719802016	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886094415146208073	1886094415146208071	default	reader	f	1798719802042	1	\N	
1886094415146208076	1886094415146208074	default	reader	f	1798719802042	2	\N	
1886094415146208079	1886094415146208077	default	reader	f	1798719802042	11	\N	
1886094415162197829	1886094415162197827	default	ada	f	1798719802057	Zoë	https://acme.test	A note
1886094415176648736	1886094415176648734	default	ada	f	1798719802071	plain: p	\N	\N
1886094415221181738	1886094415221181736	default	ada	f	1798719802113	a	https://acme.test	A note
1886094415221181743	1886094415221181741	default	ada	f	1798719802113	ping: a	\N	\N
1886094415251941144	1886094415251941142	default	ada	f	1798719802143	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886094415221181748	1886094415221181746	default	ada	t	1798719802113	flood: a	\N	\N
1886094415468272766	1886094415468272764	default	reader	f	1798719802349	post	\N	
1886094417020338238	1886094417020338236	default	ops	f	1798719803829	alertmanager.alert: db	\N	\N
1886094417020338241	1886094417020338239	default	fay	f	1798719803829	gauge	\N	\N
1886094417060180604	1886094417060180602	default	reader	f	1798719803867	db	\N	
1886094417304491889	1886094417304491887	acme	fay	f	1798719804100	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886090638373531729	plain	1	1886090638373531730	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through) FROM stdin;
default	ada	1886093785973129216
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	7712136655021156498	0	1798719799998	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	1426358482508055203	0	4909119803375	\\xe0e6f1eea2fbb106
1c2b6d97-0e3b-18f6-22af-730e57befa3f	5481853220266103776	3032461741542446213	1798719803696	\N
8ddb4572-063c-dce7-2179-462a7f886c95	95363750793583094	0	9223372036854775807	\\x01
c628a485-3671-7d92-ef44-0c815e01ded7	2392230925718119826	0	1798719780000	\\x0100010000000000000100000103617069010000019ef3e6b590ce5a0105706c61696e010001000000000000010000
080c669d-862d-0e8c-9a51-1e873a45642f	6265788771927184338	0	1798719801775	\N
8aeada11-5276-4cc8-a650-55c76779c85a	3108662850296707148	0	1798719801932	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798719801932	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798719802016	\N
8154f74f-0258-d687-2a40-f7e708c477f6	5628654801256110539	5708316889074254069	1798719802016	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	5628654801256110539	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798719802016	\N
af417395-4563-e13c-e09e-427048fe074b	0	0	1798719802016	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798719802016	\N
cde7a332-8747-3f31-0e23-70a6493cda04	5628654801256110539	0	9223372036854775807	\\x00000000000000000000000000000000ae9ec8a095b8e0ac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798719802016	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	5628654801256110539	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798719802016	\N
1ab9e7ce-0b83-8218-0a7d-645defe5a546	3068602665697122117	0	9223372036854775807	\\x0000000000000000000000000000000094ad9aba95b8e0ac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	3068602665697122117	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798719802042	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798719802042	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798719802042	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798719802042	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798719802042	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	3068602665697122117	0	9223372036854775807	\\x000000000000000000000000000000009aad9aba95b8e0ac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	3068602665697122117	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798719802042	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	3068602665697122117	0	9223372036854775807	\\x000000000000000000000000000000008ead9aba95b8e0ac340100000000000000
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798719802057	\N
73196248-b1e2-497b-7614-19a82867444e	3344045837680949474	0	9223372036854775807	\\x800002869dbac995b8e0ac34889dbac995b8e0ac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	3344045837680949474	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688869dbac995b8e0ac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	425781101913660986	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922bca09ed795b8e0ac3401000000000000000101
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	6153426703222070720	0	4909119802113	\\x0182acf0c0d968
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	6153426703222070720	0	4909123402113	\\x01eeb4da8196b8e0ac3482acbce5df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	6153426703222070720	0	4909119802113	\\x0182acf0c0d968
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	6153426703222070720	0	9223372036854775807	\\x800002d0b4da8196b8e0ac34d2b4da8196b8e0ac34feffffffffffffffff0101000000
cec10aee-1674-3857-1e58-9112ad607a75	0	0	1798719802126	\N
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798719802126	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	6914016280004778545	0	4909119802133	\\x01e685fd9596b8e0ac34aaacbce5df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	5208279603352132128	0	9223372036854775807	\\xcdbdb6c183e6a203010d4aeb964d4e5bb5f91637f73f3e507d0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000ceadbce5df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	7803151620912550140	2991481355455619595	9223372036854775807	\\xd1ceb5c183e6a20301cb19674cc0aac8273394347a4d4de4f80114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	3358583573623064160	7542850634758657815	1798723402238	\\xea9eb6c183e6a203012aa1096d21a699dae1e02846a270eaa80114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	6900956793642496146	0	9223372036854775807	\\xdfb2b8c183e6a2030187c41fc540f84cb0caa9fc9fb2c26bd50114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc0301008eaef0c0d968
b876fca4-57d1-d47e-adc9-1be0df307224	6900956793642496146	0	1798719802246	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	4424459624495934349	998818316086175798	1798719802263	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	4424459624495934349	998818316086175798	9223372036854775807	\\xa786b9c183e6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	827166138426298156	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	827166138426298156	0	9223372036854775807	\\x00
ce8d46c3-a554-5a66-e581-61266fe2ffaa	4073701619795239968	0	9223372036854775807	\\x00d4aebce5df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	4073701619795239968	0	9223372036854775807	\\x019c875ab1b8e5213a
7a43cfc4-b70e-9367-a255-d45f0983b574	3656051723895751550	0	9223372036854775807	\\x0195d2b1ec49844758
f76cda00-bb8f-e20a-6ddb-e3ef32c6b0c5	4412410117504589548	3656051723895751550	9223372036854775807	\\x01
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	7348383255880011729	3068602665697122117	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	7348383255880011729	7830612558777712497	1798719802324	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798719802324	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	3126377069837421626	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	3126377069837421626	5628654801256110539	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	3126377069837421626	8330227166841481287	1798719802339	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	1209409486827719034	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442f8f1aced97b8e0ac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798719802349	\N
3889757d-fb94-2447-1c97-e2076c103708	6655993875195685083	0	1798719802355	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	6655993875195685083	0	1798719802355	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	4777698769814141565	0	1798719802362	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	4777698769814141565	0	1798719802362	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	5504836159467398382	0	1798719802373	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798719802378	\N
ed9b9db4-28c4-afef-9c60-b717a00bf29a	8600293323168979518	2408116817361571925	1798719802436	\N
00c30d70-72a3-f0e0-1369-133be5099e25	1090660345215073714	0	1798719802451	\N
c961526e-b22f-5305-a853-2a56aceb5dac	4583790188675011191	0	1798719802492	\N
028a7149-39c9-2cde-fcf2-3fef43d9f426	7522635110082374012	7984064763358749178	9223372036854775807	\\x8000029a818fc099b8e0ac349c818fc099b8e0ac34feffffffffffffffff010001000104676f6e6501019e818fc099b8e0ac34fcc48af50e
4e1943c7-2350-b503-086b-56cc56a79f51	1827353527800571567	381468639427376580	9223372036854775807	\\x800002c8d799f199b8e0ac34cad799f199b8e0ac34a2ddf7c0d968010100010468656c640101ccd799f199b8e0ac34e797819b06
79b62291-8826-5c3e-272e-7ab101757bf9	7984064763358749178	0	9223372036854775807	\\x9a818fc099b8e0ac34
0101043a-b8d1-60c0-51ab-9300fd034c9d	0	0	1798719802812	\N
01dd3a10-6246-3804-2e04-65ea8d1c77cc	0	0	1798719802812	\N
0b4457a7-f654-c396-fe64-78a180092e5e	0	0	1798719802812	\N
0c8364db-0442-8882-d4cf-5ba3e3bb9aba	0	0	1798719802812	\N
111e3d25-dfc6-ee5e-e2fb-236082fe1403	0	0	1798719802812	\N
132fef17-7f9f-e7f5-7883-1edaa4182fb3	0	0	1798719802812	\N
171dda9d-3a0a-4534-49b7-408fd76f888b	0	0	1798719802812	\N
1978a965-a223-a441-8f74-df1d6521ed51	0	0	1798719802812	\N
21893a77-d8cb-63e1-fdd2-b0edbff3d1a5	0	0	1798719802812	\N
261e3448-ba91-a591-d91c-54f9b93026a4	0	0	1798719802812	\N
2a61335f-a213-a582-fa17-a271e7e599fb	0	0	1798719802812	\N
2be5cbda-6269-8a36-ee48-c747d68cc774	0	0	1798719802812	\N
2f8f0b72-bf44-0ef0-3807-5bf19c9fa267	0	0	1798719802812	\N
324d9545-d3b8-7e71-7071-2fc3fe95a90d	0	0	1798719802812	\N
33bb14f1-1570-af09-d048-b07732c47a0c	0	0	1798719802812	\N
35353827-f66f-cee6-47d9-8502dc349e85	0	0	1798719802812	\N
3547fc74-565c-6844-1efe-95c441d61063	0	0	1798719802812	\N
376f4054-343f-5ad9-f6c6-99e29dbfb859	0	0	1798719802812	\N
38475157-c9ad-3a2e-57b5-874d34b50bfd	0	0	1798719802812	\N
39f709f6-8895-5d21-d31f-d3a84c2847d3	0	0	1798719802812	\N
40cdc1cb-9a1b-a4ed-1939-9f7151425e85	0	0	1798719802812	\N
488634ea-0451-024e-d8b6-83b8adc4ec0b	0	0	1798719802812	\N
4aeba9c4-2641-1ecc-19f7-03cab55af773	0	0	1798719802812	\N
563861a6-1dec-9e96-69af-7d27afb927b8	0	0	1798719802812	\N
5910fe96-7c7b-75ab-0493-9c96b14e444d	0	0	1798719802812	\N
5bebe449-b8db-ce80-48ac-94680d04af61	0	0	1798719802812	\N
65ee3ac8-a77a-1306-fc3c-d5dade482e0f	0	0	1798719802812	\N
6bd936fa-3614-440f-f1c1-24e4078ff380	0	0	1798719802812	\N
6ebfcc0f-fe32-6825-c327-37df9c539ea9	0	0	1798719802812	\N
7740bb60-b18a-802f-feb8-e7c3da03228a	0	0	1798719802812	\N
78a9f68a-aed8-0176-3986-b667bb2e3544	0	0	1798719802812	\N
8593661b-ef62-b912-0557-6802590eff2a	0	0	1798719802812	\N
8b995a3b-e13b-af62-8059-a962dd76f960	0	0	1798719802812	\N
90522f42-d663-2a5b-bd79-2ef51fd1338c	0	0	1798719802812	\N
927d4d7a-1334-2a1b-6671-77b74585fb1f	0	0	1798719802812	\N
950a9071-2958-0651-ecba-312ef1cb43f3	0	0	1798719802812	\N
95f25ecc-24be-d0cd-ff8f-1ab05406b2b9	0	0	1798719802812	\N
a1f9c9f9-776f-cc97-cf33-5206c507eca3	0	0	1798719802812	\N
a340a536-8da0-9480-df4c-1763d99d3c7d	0	0	1798719802812	\N
a458ea9a-d184-3e6e-c7c9-8f540d3001c3	0	0	1798719802812	\N
a74a421d-1649-b0c7-8702-fa9f89d004e8	0	0	1798719802812	\N
aa4b2a25-2384-b337-0f34-bf99333be467	0	0	1798719802812	\N
b086b2db-2e4d-4acc-5a88-00d036076af3	5486845023341132225	0	1798719840000	\\x00000000000000000000000000000000000000000000000000000000
b1dd078c-ef77-1c69-99bd-ecf5cef30ee8	0	0	1798719802812	\N
b8d09f37-e8ca-193a-6815-414d2227b12c	0	0	1798719802812	\N
ba1296ee-80f3-270d-bb54-126d86c0f4c6	0	0	1798719802812	\N
ba75f016-e521-08cc-82e4-465a63a2c303	0	0	1798719802812	\N
bc1ff3cf-6553-45d1-bf42-b9e2fbfe7353	0	0	1798719802812	\N
bfe98a22-e9e5-8996-a52e-637684c40157	5486845023341132225	0	1798719802812	\N
c210ede2-7096-1808-92b6-23427df07821	0	0	1798719802812	\N
c873aca8-3979-cc3e-f084-4646f62a145a	0	0	1798719802812	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798719802812	\N
d0128141-2964-3c36-9642-639eb45f41b8	0	0	1798719802812	\N
dccf52ae-8f17-e550-11cc-84717de770e9	0	0	1798719802812	\N
e272a28b-3b01-c825-8c6b-436faee90967	0	0	1798719802812	\N
e2b34f04-2579-fdb2-fa94-06eed7e0a527	0	0	1798719802812	\N
e2ffe9a2-7ccc-308e-f7d6-52474bbf0850	0	0	1798719802812	\N
eaaee277-3eac-1125-5c1b-d6789dd61c5c	0	0	1798719802812	\N
eba11604-33e5-edf0-b103-57be2ef24b88	0	0	1798719802812	\N
ed72234c-708c-7756-ed3d-d4a3a8f8224b	0	0	1798719802812	\N
efed23f5-3522-2fb8-534a-32192b7b13bb	0	0	1798719802812	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798719802812	\N
ffa7dd96-6468-c36e-ab19-1c3f1c83a065	0	0	1798719802812	\N
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	8389206766353368013	9157603892148851837	9223372036854775807	\\x800002c0ccfcd19eb8e0ac34c2ccfcd19eb8e0ac34e2e6f7c0d9680001000104686f6f6b0101c4ccfcd19eb8e0ac34d2dbacb108
f7e2dfa2-f6ee-773d-851a-2b76313602a9	0	0	1798719803326	\N
1a24044e-e1a6-2646-27f0-401d0d1b90b0	7104759901344324384	7774777194324564169	9223372036854775807	\\x800002e2d0f996a0b8e0ac34e4d0f996a0b8e0ac34ece9f7c0d9680001000104686f6f6b0101e6d0f996a0b8e0ac34e494d4cb0b
3f8ed992-2d03-ddf4-0092-0dd93112c313	0	0	1798719803457	\N
d75aa787-5488-659b-89bc-cf54083a0f65	7727218789222260286	0	1798719803505	\N
097b0086-b9e4-9a02-d78a-8df88ad19c5b	3892663621724893521	0	1798719803648	\N
1738f06c-a808-438a-d436-948454f234c7	3892663621724893521	3437750692314163294	1798719803648	\N
3edf3320-afff-0b5d-8106-0b9334925d88	3892663621724893521	0	1798719803648	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	3892663621724893521	0	1798719803648	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	5871219331666556946	4793726790590649060	1798719803722	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798719803732	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	2311869656884831017	0	4909119803732	\\x01a8c5f0c0d968
603fcdb6-5c57-0646-be11-f927f73da51e	4667431779516159364	0	4909119803765	\\x01eac5f0c0d968
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	4220601281351273990	2311869656884831017	1798719863732	\\x800002f6ff9dd4a2b8e0ac34f8ff9dd4a2b8e0ac34e8eef7c0d968010000010574657273650101faff9dd4a2b8e0ac34bb879c8e03
0df57b59-05a1-d788-f560-cf1634ed30eb	7510226590180864058	2311869656884831017	1798719803800	\N
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	7510226590180864058	2311869656884831017	9223372036854775807	\\x800002f0ff9dd4a2b8e0ac34f2ff9dd4a2b8e0ac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01f4ff9dd4a2b8e0ac349bbefdfb0a
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798719803829	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	3852662335401339950	0	4909119803829	\\x01eac6f0c0d968
50545a26-c983-6e50-1f5d-124b506f7768	3852662335401339950	0	9223372036854775807	\\x800002fe80c2b5a3b8e0ac348081c2b5a3b8e0ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94fe80c2b5a3b8e0ac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	3852662335401339950	0	4940742203829	\\x8881c2b5a3b8e0ac348481c2b5a3b8e0ac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	3852662335401339950	0	9223372036854775807	\\x800002f880c2b5a3b8e0ac34fa80c2b5a3b8e0ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2f880c2b5a3b8e0ac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798719803829	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798719803829	\N
76cbcc66-69bf-1190-73c7-b240b75002df	2100057672833107842	5486845023341132225	1799324603845	\\x8000020304676f6e650002020201f8b6f0c0d968000468656c6400010101018ac7f0c0d9680004686f6f6b00020002018ac7f0c0d968000000
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798719803867	\N
4d27be79-51db-02bd-d4ca-76b47606d472	95363750793583094	0	9223372036854775807	\\x00000000000000000000000000000000f4c9c1dba3b8e0ac340100000000000000
7fdef603-60ee-e4e8-355e-b7c5e000b148	95363750793583094	3108662850296707148	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
95e8bf39-ea71-494b-1476-152567910a51	95363750793583094	5290585463889748033	1798719803867	\N
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798719803867	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	95363750793583094	3108662850296707148	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
8a967094-5ed1-0806-ea29-9ee077a28557	5166137690202198416	0	9223372036854775807	\\x016fd1b28ae3f981e7
e5fdd44a-7be3-906d-5637-adebd678113f	5166137690202198416	0	9223372036854775807	\\x01056f72646572
415200ec-6aa1-aa14-2947-60a3afd484f2	6850888817197476786	5166137690202198416	1798719803945	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	6741709959320768646	0	9223372036854775807	\\x800002deddc0c4a5b8e0ac34e0ddc0c4a5b8e0ac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38cdeddc0c4a5b8e0ac340000
24e1db28-092d-f866-2601-c65b46725b3d	6741709959320768646	0	1798719819100	\\x0188cbf0c0d968
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798719804100	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798719804100	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798719804100	\N
0c6c9a20-4ae5-b53d-db4d-d3087466eb9e	7422619301635526465	6741709959320768646	1798719804166	\N
0f50f92c-d8ff-eea0-514b-633faa9c19a8	7422619301635526465	6741709959320768646	1798719804166	\N
14abe097-4c19-e18a-081c-4e650c8437c1	7422619301635526465	6741709959320768646	1798719804166	\N
354a71ce-2bce-0c9d-7002-af817e75f830	6571389121702054052	6741709959320768646	1798719804175	\N
5363f20b-0211-947a-519c-c72cc923e7c3	6571389121702054052	6741709959320768646	1798719804175	\N
24588bc3-36e0-a794-3559-3bb97bca1812	7954717174515035129	6741709959320768646	1798719804818	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	6741709959320768646	0	9223372036854775807	\\x800002d8dbc0c4a5b8e0ac34dadbc0c4a5b8e0ac34c8f4f7c0d9680606000604686f6f6b0101dcdbc0c4a5b8e0ac34d2cbdfcd0104736c6f770101dedbc0c4a5b8e0ac34a993b4cb0605736c61636b0101e0dbc0c4a5b8e0ac34f4e886ff0c07646973636f72640101e2dbc0c4a5b8e0ac3480b5e7cf03046e7466790101e4dbc0c4a5b8e0ac34ffa18ed40d0874656c656772616d0101e6dbc0c4a5b8e0ac34d28cbf9f0d
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798719804100	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	6741709959320768646	0	9223372036854775807	\\x80000280dcc0c4a5b8e0ac3482dcc0c4a5b8e0ac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa660880dcc0c4a5b8e0ac34000104686f6f6b010184dcc0c4a5b8e0ac34d4b888cf0d
89946e99-5d35-28d0-208f-2e784c60cef9	6741709959320768646	0	9223372036854775807	\\x84dcc0c4a5b8e0ac34d4b888cf0d
948a6252-152e-a9b4-4b89-e03bde4a7cc3	6741709959320768646	0	9223372036854775807	\\x80dcc0c4a5b8e0ac34
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	6741709959320768646	0	1830342219100	\\xe8ddc0c4a5b8e0ac34e4ddc0c4a5b8e0ac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798719804100	\N
d49e4e49-3cac-d653-7a9b-bfc11d1adcc6	0	0	1798719804100	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	6741709959320768646	0	1798719819100	\\x018adcc0c4a5b8e0ac34b8b5f2c0d968
eda2b738-7335-092a-84ce-ddce50fdb80a	6741709959320768646	0	9223372036854775807	\\xdedbc0c4a5b8e0ac34a993b4cb06
fdadd634-d1e2-6c7a-acd3-f50339b480df	6741709959320768646	0	9223372036854775807	\\x800002e8dbc0c4a5b8e0ac34eadbc0c4a5b8e0ac34c8f4f7c0d9680404000404616d71700101ecdbc0c4a5b8e0ac34f7feba9403056b61666b610101eedbc0c4a5b8e0ac34b4b8edc603046e6174730101f0dbc0c4a5b8e0ac34e2c3c3920e0572656469730101f2dbc0c4a5b8e0ac34abbfc4af03
31f2bc19-244a-7527-6167-30c291c07554	7422619301635526465	6741709959320768646	1798719804166	\N
9ab5e210-cd8d-3e0d-bd2a-f58dd8aba059	7422619301635526465	6741709959320768646	1798719804166	\N
5d770e13-4c02-64dc-0b61-6cbce2f01bf4	6571389121702054052	6741709959320768646	1798719804175	\N
8d14fb92-8a19-b3a8-372a-0281acc9a982	2612803083941145750	2100057672833107842	1798723380000	\\x5f3c180101020601011e018080800205036170695912000993df8ed1e0b221e8b6a1f7b1822a85ddfdaedcae018cebf8d8cdf556bf93dba481ac2bcebd8acae22ecc8dcbecc2b206c5f8fcd6b5c2739dfb9abfc2953c046665656401000001e099cdc4c7b60205706f7374730300000399a5fef0d78672c8f5fadebca923f4cad8e7aa975b0473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391005616c61726d02000200000000000002000012616c6572746d616e616765722e616c65727401000100000000000000000005627269656601000100000000000001000007636f6d6d656e7405000000000005000005000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e02000100000000010001000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
0be94f82-1bc4-002d-f8af-822aea5b509a	0	0	1798719804857	\N
0f040616-ef91-f211-1848-f00ad110d393	0	0	1798719804857	\N
15b845f0-6c76-672e-ccd7-ae876807785a	5650722685751144895	0	1798719840000	\\x00000000000000000000000000000000000000000000000000000000
18fd3e39-b24b-79ef-c4c1-5a6491acbb73	0	0	1798719804857	\N
1af65470-cda2-bfa4-545b-d3f1fc3f46a5	0	0	1798719804857	\N
1ee66955-27c7-8605-4200-c5b7097351b6	0	0	1798719804857	\N
26fd86f2-66f0-ea60-1e73-ae1d5d7165f2	0	0	1798719804857	\N
349a71c3-74d7-8fe2-0308-57c7ff73488f	0	0	1798719804857	\N
34e7e64d-a9f2-7724-2489-82e90d355599	0	0	1798719804857	\N
3bea5dd0-3049-615d-2766-d5a634688f52	0	0	1798719804857	\N
3cd4f448-b3fc-4572-ee37-a95f99bc841b	0	0	1798719804857	\N
3dc32232-a98d-665c-fa89-15808c020b1a	0	0	1798719804857	\N
3ec932b2-8817-ece9-a29e-480997d79fa0	5650722685751144895	0	1798723380000	\\x0b000600000102000005000001036170690b080003abf988e0c5ef21f7befaff9fb10db7d2898efff32b08066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
425a10af-0d80-2fea-d4c2-27cf0a253503	0	0	1798719804857	\N
4392ebe8-ea25-2ad4-25b5-461c560b1318	0	0	1798719804857	\N
44f57fcb-b90a-7d14-fb72-356650369da3	0	0	1798719804857	\N
451395b4-0130-d54b-6097-75c291d60fbb	0	0	1798719804857	\N
47673046-f40f-308a-59a2-6a0c17f85cff	0	0	1798719804857	\N
48fb79ca-8f9b-e7e4-7028-71012f349dcf	0	0	1798719804857	\N
5745cbbd-03d9-1776-1941-8664620ed83d	0	0	1798719804857	\N
5935baf9-3acf-f522-4c91-fc29d2b7b2e9	0	0	1798719804857	\N
5e0fd937-0723-6d5a-e152-9fd15ac6a362	0	0	1798719804857	\N
6230636d-f74f-39b3-0e0a-5c8db824e082	0	0	1798719804857	\N
62831b46-42f0-54bd-ec6a-5b59a7000a53	0	0	1798719804857	\N
64f80c2f-fa54-4147-77e5-3f8b79323d20	0	0	1798719804857	\N
67283f31-282d-f461-baa6-ace45f81b095	0	0	1798719804857	\N
6809fc63-fc6e-85d2-802a-413d1f0f1ff6	0	0	1798719804857	\N
6bee4111-ee67-8eae-21ff-1621edbba36b	0	0	1798719804857	\N
7085b5c1-bd2b-3212-65a7-2a96b2d206d9	0	0	1798719804857	\N
736c34c5-c390-6da6-fa33-3d90fd3e2519	0	0	1798719804857	\N
78786f58-b6ac-f2fb-d1e4-67a511d8e02f	0	0	1798719804857	\N
7b9734dd-a6d0-0fe6-a6cc-48ac003d112e	0	0	1798719804857	\N
7d663dfc-c565-3254-1266-8e89056a6664	0	0	1798719804857	\N
8810815d-705f-f4a0-500a-530c7e3bcd7b	0	0	1798719804857	\N
8c0a116e-8444-13f0-81ca-c8056af44e9c	0	0	1798719804857	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798719804857	\N
8f74d7b1-f549-893b-7b68-5f891b121232	0	0	1798719804857	\N
9c13f2be-3008-a697-752c-83989d4f7946	5650722685751144895	0	1799324604857	\\x8000020a04616d71700001000101f2d6f0c0d9680007646973636f72640001000101f2d6f0c0d9680005656d61696c0001000101f2d6f0c0d9680004686f6f6b0002000201f2d6f0c0d96800056b61666b610001000101f2d6f0c0d96800046e6174730001000101f2d6f0c0d96800046e7466790001000101f2d6f0c0d968000572656469730001000101f2d6f0c0d9680005736c61636b0001000101f2d6f0c0d968000874656c656772616d0001000101f2d6f0c0d968000000
9ff5d4bf-1625-cc58-ff48-088a0e881322	0	0	1798719804857	\N
a5b4544f-68b9-7ad9-f809-e40e2e9f547a	0	0	1798719804857	\N
a611a271-d432-2388-037b-242dd277ff60	0	0	1798719804857	\N
a86367d5-93ae-c2a9-6c1d-ee06524a7f5a	0	0	1798719804857	\N
b1d832f1-f24e-3c8a-5f16-041db19068df	0	0	1798719804857	\N
b3d6b683-3d70-c42e-9fa1-0f3a7e14fcdf	0	0	1798719804857	\N
b3dca1ea-fa79-b9a8-655c-e92091303c32	0	0	1798719804857	\N
b5fd8bd7-2c2f-bb48-5ce9-78030b9d3bb8	0	0	1798719804857	\N
be87409e-5094-e1c2-b6d4-bd9ac7df4984	0	0	1798719804857	\N
bf84a141-5c86-e525-5a15-6464caa7f9e8	0	0	1798719804857	\N
c20452cd-8ebd-66ed-568f-b5a799cf4858	0	0	1798719804857	\N
c71561a9-7ca3-57bb-1623-8cb622d033fb	0	0	1798719804857	\N
cd59eeec-5a0a-c02e-a34e-5176cd5bcf96	0	0	1798719804857	\N
da52f47a-e31c-db43-9e22-e501a107de95	0	0	1798719804857	\N
e9766450-1651-0260-5385-e1051d02aca4	0	0	1798719804857	\N
ea3b7f25-ebad-1cf8-49fc-238fd6a2cc07	0	0	1798719804857	\N
ea54848a-330b-1da8-09e6-22365d1ac583	0	0	1798719804857	\N
eb64ec39-c75c-de75-60f3-d4a8ac2e2ef0	0	0	1798719804857	\N
f0e98d92-b5c4-7999-c795-f39d9690e9db	0	0	1798719804857	\N
f379eb7c-f0d1-c227-551e-6e2f9887c529	0	0	1798719804857	\N
f41e9ef2-325f-e272-6d7b-61114ec08136	0	0	1798719804857	\N
f479e821-0d4c-e01d-feaf-884d6f7fd0c9	0	0	1798719804857	\N
f60e079c-d29a-94ca-7beb-c199310e570d	0	0	1798719804857	\N
f61bb49d-168e-dfa1-3acb-c441090e1127	0	0	1798719804857	\N
ff093c49-1b87-6b3b-3f9e-2baaf83e03f4	0	0	1798719804857	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	4
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886090638373531729	1798719799975
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"00:23","to":"01:23"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886094415221181751	1886094415221181750	{"event":"evt_1a2cc0e0b01b4d35","subject":"a","time":"2026-12-31T12:23:22.113Z","data":null}
1886094415242436979	1886094415242436978	{"event":"evt_1a2cc0e0b15fa171","subject":"d","time":"2026-12-31T12:23:22.133Z","data":null}
1886094415242436979	1886094415242436981	{"event":"evt_1a2cc0e0b15fa174","subject":"e","time":"2026-12-31T12:23:22.133Z","data":null}
1886094417304491781	1886094417304491780	{"event":"evt_1a2cc0e12c481703","subject":"a","time":"2026-12-31T12:23:24.100Z","data":null}
1886094417304491781	1886094417304491783	{"event":"evt_1a2cc0e12c481706","subject":"b","time":"2026-12-31T12:23:24.100Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886094415221181751	default	ada	\N	4909119802113	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909119802113,"only":null}}	6153426703222070720	0	0	\N
1886094415242436979	default	ada	\N	4909119802133	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909119802133,"only":null}}	6914016280004778545	0	0	\N
1886094417020338244	default	fay	1886094417020338242	4909119803829	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798719803829,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	3852662335401339950	0	0	\N
1886094417304491781	acme	ada	\N	1798719819100	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798719819100,"only":null}}	6741709959320768646	0	0	\N
1886094417304491886	acme	\N	1886094417304491885	1798719819100	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798719804100,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	6741709959320768646	0	0	1798719804100
1886094417304491892	acme	fay	1886094417304491890	1798719834100	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798719804100,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	6741709959320768646	0	0	\N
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

CREATE INDEX deliveries_by_queue ON semel_store.deliveries USING btree (channel, queue, due_at, id) WHERE (queue IS NOT NULL);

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


