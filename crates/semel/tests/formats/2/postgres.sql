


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
    priority text DEFAULT 'few'::text NOT NULL,
    queue text COLLATE pg_catalog."C",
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

CREATE FUNCTION semel_store.commit(known_format bigint, loaded_at bigint, commit_id bigint, too_old_at bigint, erased_rows_max bigint, loaded_keys semel_store.keys[], loaded_deliveries semel_store.row_version[], saved_recipients semel_store.recipients[], read_items semel_store.inbox_selection[], new_events semel_store.events[], new_decisions semel_store.decisions[], new_items semel_store.inbox[], new_deliveries semel_store.deliveries[], changed_deliveries semel_store.deliveries[], saved_envelopes semel_store.envelopes[], deleted_envelopes semel_store.row_id[], loaded_tasks semel_store.row_version[], new_tasks semel_store.tasks[], changed_tasks semel_store.tasks[], new_task_items semel_store.task_items[], ended_tasks semel_store.row_id[], cleared_entries semel_store.key_name[], saved_entries semel_store.entries[], memberships semel_store.membership[], flushed semel_store.flushed[], progress semel_store.progress[], erased semel_store.person[], logged_attempts semel_store.attempts[]) RETURNS boolean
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
            overrides_suppression = excluded.overrides_suppression, cut = excluded.cut, queue = excluded.queue,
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

CREATE FUNCTION semel_store.delete_attempts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM semel_store.attempts WHERE delivery = ANY (ARRAY(SELECT id FROM deleted));
    RETURN NULL;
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
                SELECT id FROM semel_store.deliveries v
                WHERE id = chosen.id AND coalesce(queue, '') <> '' AND (offered_to = node OR offered_until <= now_ms)
                    AND NOT EXISTS (
                        SELECT FROM semel_store.erasures
                        WHERE (tenant, recipient) = (v.tenant, v.recipient) AND through >= v.decision OFFSET 0
                    )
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

COPY semel_store.attempts (delivery, number, channel, began_at, duration_ms, verdict, error, status, response) FROM stdin;
1886096501230978071	1	email	1798721791491	7	delivered	\N	250	OK
1886096501261812209	1	email	1798721791521	2	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886096501278061703	1	gone	1798721791534	1	refused	HTTP 410 Gone	410	\N
1886096501291173502	1	gone	1798721791549	0	refused	HTTP 410 Gone	410	\N
1886096501301160145	1	held	1798721791557	501	unanswered	no answer within 500ms	\N	\N
1886096501880636305	1	hook	1798721792111	1	failed	HTTP 503 Service Unavailable	503	\N
1886096502039395219	1	paced	1798721792265	1	delivered	\N	200	\N
1886096502061249187	1	hook	1798721792282	1	failed	HTTP 503 Service Unavailable	503	\N
1886096502080722769	1	first	1798721792302	1	refused	HTTP 410 Gone	410	\N
1886096502080722769	2	spare	1798721792310	1	failed	HTTP 503 Service Unavailable	503	\N
1886096501261812209	2	email	1798721792387	3	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886096502195488618	1	terse	1798721792418	1	delivered	\N	200	\N
1886096502195488615	1	email	1798721792423	8	delivered	\N	250	OK
1886096502410793261	1	discord	1798721792623	3	failed	HTTP 503 Service Unavailable	503	\N
1886096502410793269	1	redis	1798721792630	3	failed	cannot connect: Connection refused (os error 111)	\N	\N
1886096502410793275	1	hook	1798721792630	4	failed	HTTP 503 Service Unavailable	503	\N
1886096502410793258	1	hook	1798721792630	8	failed	HTTP 503 Service Unavailable	503	\N
1886096502410793260	1	slack	1798721792630	8	failed	HTTP 503 Service Unavailable	503	\N
1886096502410793262	1	ntfy	1798721792630	8	failed	HTTP 503 Service Unavailable	503	\N
1886096502410793263	1	telegram	1798721792630	7	failed	HTTP 503 Service Unavailable	503	\N
1886096502410793266	1	amqp	1798721792630	7	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886096502410793268	1	nats	1798721792630	6	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886096502410793272	1	email	1798721792630	10	failed	the server did not take the recipient: 452 4.2.2 Mailbox full	452	4.2.2 Mailbox full
1886096502410793267	1	kafka	1798721792630	667	failed	cannot connect: the broker does not answer	\N	\N
\.

COPY semel_store.commits (loaded_at, id, has_landed) FROM stdin;
1798721789851	5755469471714964136	t
1798721789859	2064573714410223202	t
1798721789919	1692865718115912464	t
1798721789933	1973681135482759117	t
1798721790865	4352071232588404869	t
1798721791254	3442781899899466452	t
1798721791296	3065420445522732056	t
1798721791322	2120246018179103238	t
1798721791352	2062078094000304676	t
1798721791355	5761598773963760105	t
1798721791362	4699820874252329556	t
1798721791372	5994465727789943135	t
1798721791380	8353138437260812784	t
1798721791384	4093512507320111018	t
1798721791396	350938635748515652	t
1798721791402	3741472720552843314	t
1798721791406	4403298574763098419	t
1798721791409	2864631186456476572	t
1798721791422	8378402901958002108	t
1798721791426	6906500462124581772	t
1798721791431	2556353088448301038	t
1798721791433	4985065169638686813	t
1798721791436	2872227048365225428	t
1798721791438	4824464956351134055	t
1798721791440	3074650976267700758	t
1798721791442	86266383404147394	t
1798721791446	8468518610365120914	t
1798721791450	1042129839710931338	t
1798721791452	7418366497802095878	t
1798721791454	5406081317469873143	t
1798721791456	545313083784775016	t
1798721791458	1115407732459486169	t
1798721791462	4395083698656854488	t
1798721791467	8829593737448915853	t
1798721791470	8896991695513602596	t
1798721791473	890274526165106156	t
1798721791476	331375291813592922	t
1798721791479	4918408043134357843	t
1798721791482	3129322577417305637	t
1798721791484	6594941375243878770	t
1798721791487	4506643121885484601	t
1798721791491	6332546637619713746	t
1798721791501	6455055826878462133	t
1798721791514	2581917640093583784	t
1798721791517	8979101526893966304	t
1798721791521	6817630051928769841	t
1798721791526	1325959961303956108	t
1798721791532	261017846753003643	t
1798721791534	6073629807074473651	t
1798721791537	5628550590867811341	t
1798721791545	6739174013775543203	t
1798721791549	7219960838991200294	t
1798721791551	621968139821370521	t
1798721791554	3931982436486080509	t
1798721791557	3265785506217848308	t
1798721792063	3178503555912216534	t
1798721792107	7455412412063317969	t
1798721792111	4119405916269144108	t
1798721792114	9125462123847893393	t
1798721792210	1899291514691662354	t
1798721792258	1103660985566927583	t
1798721792265	2507214908638940026	t
1798721792270	7312854152922764142	t
1798721792272	1664762425063863117	t
1798721792279	1302136744690091230	t
1798721792282	1854450028178673582	t
1798721792285	3952392860251165107	t
1798721792289	6439955764643905369	t
1798721792294	4322336482068766012	t
1798721792298	6911669836497477469	t
1798721792302	1960594834942233050	t
1798721792306	8463339238388075320	t
1798721792310	117314869674439980	t
1798721792314	7455783785365681134	t
1798721792326	1410504534161887142	t
1798721792362	6657854806474655182	t
1798721792371	8015048862573595733	t
1798721792382	6639482586013434252	t
1798721792387	2448495589464566637	t
1798721792393	3934742480144230247	t
1798721792400	6615720517403628492	t
1798721792403	8271900072361190673	t
1798721792407	5933180678884159962	t
1798721792418	1636496905336990340	t
1798721792423	4614331543426857930	t
1798721792427	3450380455043706143	t
1798721792435	3989075939298256865	t
1798721792453	1969770104464078147	t
1798721792459	4423609545476621904	t
1798721792464	7122329800552863363	t
1798721792499	950106399096541455	t
1798721792503	1994890766633393096	t
1798721792607	9088438528472485879	t
1798721792612	3246933742737712472	t
1798721792623	4824855542982131403	t
1798721792630	1934485152388232931	t
1798721792635	8132353823299207311	t
1798721792643	4851224126703561409	t
1798721792647	6153953470962871594	t
1798721793279	8989919781246360211	t
1798721793308	644924364482605659	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886096501092865014	1886096501092865013	default	reader	sent		\N	\N	1798721791355	\\x01010105696e626f78
1886096501099294611	1886096501099294610	default	reader	sent		\N	\N	1798721791362	\\x01010105696e626f78
1886096501099294614	1886096501099294613	default	reader	sent		\N	\N	1798721791362	\\x01010105696e626f78
1886096501099294617	1886096501099294616	default	reader	sent		\N	\N	1798721791362	\\x01010105696e626f78
1886096501118184383	1886096501118184382	default	ada	sent		\N	\N	1798721791380	\\x01010105696e626f78
1886096501118184385	1886096501118184382	default	dee	suppressed_by_prefs		\N	\N	1798721791380	\\x020203046e6f74650105696e626f78
1886096501122436567	1886096501122436566	default	ada	sent		\N	\N	1798721791384	\\x01010105696e626f78
1886096501134864273	1886096501134864272	default	ada	sent		\N	\N	1798721791396	\\x01010105696e626f78
1886096501134864276	1886096501134864275	default	ada	deduped		1886096501134864272	\N	1798721791396	\\x0109a0be81a4cbb1e1ac34feffffffffffffffff01
1886096501134864278	1886096501134864277	default	ada	sent		\N	\N	1798721791396	\\x01010105696e626f78
1886096501134864281	1886096501134864280	default	ada	throttled		\N	\N	1798721791396	\\x010c000180e093cb0b00c896afe7df9d02
1886096501134864283	1886096501134864282	default	ada	sent		\N	\N	1798721791396	\\x01010105696e626f78
1886096501134864286	1886096501134864285	default	ada	digested		\N	\N	1798721791396	\\x020c000180e093cb0b00c896afe7df9d020e01c896afe7df9d02
1886096501141950799	1886096501141950798	default	ada	filtered		\N	\N	1798721791402	\\x0112117375626a65637420213d202764756c6c27
1886096501141950801	1886096501141950800	default	nobody	no_address		\N	\N	1798721791402	\\x0202040105656d61696c
1886096501145667731	1886096501145667730	default	ada	digested		\N	\N	1798721791406	\\x010e01dc96afe7df9d02
1886096501145667734	1886096501145667733	default	ada	digested		\N	\N	1798721791406	\\x010e02dc96afe7df9d02
1886096501148691066	1886096501148691065	default	ada	sent		\N	\N	1798721791409	\\x020f03010105696e626f78
1886096501145667724	1886096501145667723	default	ada	digested		\N	1886096501148691065	1798721791406	\\x010e01dc96afe7df9d02
1886096501145667727	1886096501145667726	default	ada	digested		\N	1886096501148691065	1798721791406	\\x010e02dc96afe7df9d02
1886096501145667729	1886096501145667728	default	ada	digested		\N	1886096501148691065	1798721791406	\\x010e03dc96e3c2d968
1886096501219309604	1886096501219309603	default	reader	sent		\N	\N	1798721791476	\\x01010105696e626f78
1886096501230978070	1886096501230978069	default	ada	sent		\N	\N	1798721791487	\\x01010105656d61696c
1886096501261812208	1886096501261812207	default	cy	sent		\N	\N	1798721791517	\\x01010105656d61696c
1886096501278061702	1886096501278061701	default	\N	sent		\N	\N	1798721791532	\\x01010104676f6e65
1886096501291173501	1886096501291173500	default	\N	sent		\N	\N	1798721791545	\\x01010104676f6e65
1886096501301160144	1886096501301160143	default	\N	sent		\N	\N	1798721791554	\\x0101010468656c64
1886096501880636304	1886096501880636303	default	\N	sent		\N	\N	1798721792107	\\x01010104686f6f6b
1886096502039395218	1886096502039395217	default	\N	sent		\N	\N	1798721792258	\\x010101057061636564
1886096502061249186	1886096502061249185	default	\N	sent		\N	\N	1798721792279	\\x01010104686f6f6b
1886096502076931277	1886096502076931276	default	\N	sent		\N	\N	1798721792294	\\x010101057061636564
1886096502080722768	1886096502080722767	default	\N	sent		\N	\N	1798721792298	\\x010101056669727374
1886096502195488614	1886096502195488613	default	hal	sent		\N	\N	1798721792407	\\x01010105656d61696c
1886096502195488617	1886096502195488616	default	\N	sent		\N	\N	1798721792407	\\x010101057465727365
1886096502243450946	1886096502243450945	default	ops	sent		\N	\N	1798721792453	\\x01010105696e626f78
1886096502243450949	1886096502243450948	default	fay	sent		\N	\N	1798721792453	\\x01010105696e626f78
1886096502243450952	1886096502243450951	default	fay	throttled		\N	\N	1798721792453	\\x020c000180e093cb0b008aa7afe7df9d020d
1886096502255107277	1886096502255107276	default	reader	sent		\N	\N	1798721792464	\\x01010105696e626f78
1886096502410793257	1886096502410793256	acme	\N	sent		\N	\N	1798721792612	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886096502410793265	1886096502410793264	acme	\N	sent		\N	\N	1798721792612	\\x01010404616d7170056b61666b61046e617473057265646973
1886096502410793271	1886096502410793270	acme	bob@acme.test	sent		\N	\N	1798721792612	\\x01010105656d61696c
1886096502410793274	1886096502410793273	acme	\N	sent		\N	\N	1798721792612	\\x01010104686f6f6b
1886096502410793277	1886096502410793276	acme	\N	sent		\N	\N	1798721792612	\\x01010104686f6f6b
1886096502410793280	1886096502410793279	acme	ada	digested		\N	\N	1798721792612	\\x010e01f893e5c2d968
1886096502410793283	1886096502410793282	acme	ada	digested		\N	\N	1798721792612	\\x010e02f893e5c2d968
1886096502410793285	1886096502410793284	acme	topic:0	no_address		\N	\N	1798721792612	\\x0111
1886096502410793286	1886096502410793284	acme	topic:1	no_address		\N	\N	1798721792612	\\x0111
1886096502410793287	1886096502410793284	acme	topic:10	no_address		\N	\N	1798721792612	\\x0111
1886096502410793288	1886096502410793284	acme	topic:11	no_address		\N	\N	1798721792612	\\x0111
1886096502410793289	1886096502410793284	acme	topic:12	no_address		\N	\N	1798721792612	\\x0111
1886096502410793290	1886096502410793284	acme	topic:13	no_address		\N	\N	1798721792612	\\x0111
1886096502410793291	1886096502410793284	acme	topic:14	no_address		\N	\N	1798721792612	\\x0111
1886096502410793292	1886096502410793284	acme	topic:15	no_address		\N	\N	1798721792612	\\x0111
1886096502410793293	1886096502410793284	acme	topic:16	no_address		\N	\N	1798721792612	\\x0111
1886096502410793294	1886096502410793284	acme	topic:17	no_address		\N	\N	1798721792612	\\x0111
1886096502410793295	1886096502410793284	acme	topic:18	no_address		\N	\N	1798721792612	\\x0111
1886096502410793296	1886096502410793284	acme	topic:19	no_address		\N	\N	1798721792612	\\x0111
1886096502410793297	1886096502410793284	acme	topic:2	no_address		\N	\N	1798721792612	\\x0111
1886096502410793298	1886096502410793284	acme	topic:20	no_address		\N	\N	1798721792612	\\x0111
1886096502410793299	1886096502410793284	acme	topic:21	no_address		\N	\N	1798721792612	\\x0111
1886096502410793300	1886096502410793284	acme	topic:22	no_address		\N	\N	1798721792612	\\x0111
1886096502410793301	1886096502410793284	acme	topic:23	no_address		\N	\N	1798721792612	\\x0111
1886096502410793302	1886096502410793284	acme	topic:24	no_address		\N	\N	1798721792612	\\x0111
1886096502410793303	1886096502410793284	acme	topic:25	no_address		\N	\N	1798721792612	\\x0111
1886096502410793304	1886096502410793284	acme	topic:26	no_address		\N	\N	1798721792612	\\x0111
1886096502410793305	1886096502410793284	acme	topic:27	no_address		\N	\N	1798721792612	\\x0111
1886096502410793306	1886096502410793284	acme	topic:28	no_address		\N	\N	1798721792612	\\x0111
1886096502410793307	1886096502410793284	acme	topic:29	no_address		\N	\N	1798721792612	\\x0111
1886096502410793308	1886096502410793284	acme	topic:3	no_address		\N	\N	1798721792612	\\x0111
1886096502410793309	1886096502410793284	acme	topic:30	no_address		\N	\N	1798721792612	\\x0111
1886096502410793310	1886096502410793284	acme	topic:31	no_address		\N	\N	1798721792612	\\x0111
1886096502410793311	1886096502410793284	acme	topic:32	no_address		\N	\N	1798721792612	\\x0111
1886096502410793312	1886096502410793284	acme	topic:33	no_address		\N	\N	1798721792612	\\x0111
1886096502410793313	1886096502410793284	acme	topic:34	no_address		\N	\N	1798721792612	\\x0111
1886096502410793314	1886096502410793284	acme	topic:35	no_address		\N	\N	1798721792612	\\x0111
1886096502410793315	1886096502410793284	acme	topic:36	no_address		\N	\N	1798721792612	\\x0111
1886096502410793316	1886096502410793284	acme	topic:37	no_address		\N	\N	1798721792612	\\x0111
1886096502410793317	1886096502410793284	acme	topic:38	no_address		\N	\N	1798721792612	\\x0111
1886096502410793318	1886096502410793284	acme	topic:39	no_address		\N	\N	1798721792612	\\x0111
1886096502410793319	1886096502410793284	acme	topic:4	no_address		\N	\N	1798721792612	\\x0111
1886096502410793320	1886096502410793284	acme	topic:40	no_address		\N	\N	1798721792612	\\x0111
1886096502410793321	1886096502410793284	acme	topic:41	no_address		\N	\N	1798721792612	\\x0111
1886096502410793322	1886096502410793284	acme	topic:42	no_address		\N	\N	1798721792612	\\x0111
1886096502410793323	1886096502410793284	acme	topic:43	no_address		\N	\N	1798721792612	\\x0111
1886096502410793324	1886096502410793284	acme	topic:44	no_address		\N	\N	1798721792612	\\x0111
1886096502410793325	1886096502410793284	acme	topic:45	no_address		\N	\N	1798721792612	\\x0111
1886096502410793326	1886096502410793284	acme	topic:46	no_address		\N	\N	1798721792612	\\x0111
1886096502410793327	1886096502410793284	acme	topic:47	no_address		\N	\N	1798721792612	\\x0111
1886096502410793328	1886096502410793284	acme	topic:48	no_address		\N	\N	1798721792612	\\x0111
1886096502410793329	1886096502410793284	acme	topic:49	no_address		\N	\N	1798721792612	\\x0111
1886096502410793330	1886096502410793284	acme	topic:5	no_address		\N	\N	1798721792612	\\x0111
1886096502410793331	1886096502410793284	acme	topic:50	no_address		\N	\N	1798721792612	\\x0111
1886096502410793332	1886096502410793284	acme	topic:51	no_address		\N	\N	1798721792612	\\x0111
1886096502410793333	1886096502410793284	acme	topic:52	no_address		\N	\N	1798721792612	\\x0111
1886096502410793334	1886096502410793284	acme	topic:53	no_address		\N	\N	1798721792612	\\x0111
1886096502410793335	1886096502410793284	acme	topic:54	no_address		\N	\N	1798721792612	\\x0111
1886096502410793336	1886096502410793284	acme	topic:55	no_address		\N	\N	1798721792612	\\x0111
1886096502410793337	1886096502410793284	acme	topic:56	no_address		\N	\N	1798721792612	\\x0111
1886096502410793338	1886096502410793284	acme	topic:57	no_address		\N	\N	1798721792612	\\x0111
1886096502410793339	1886096502410793284	acme	topic:58	no_address		\N	\N	1798721792612	\\x0111
1886096502410793340	1886096502410793284	acme	topic:59	no_address		\N	\N	1798721792612	\\x0111
1886096502410793341	1886096502410793284	acme	topic:6	no_address		\N	\N	1798721792612	\\x0111
1886096502410793342	1886096502410793284	acme	topic:60	no_address		\N	\N	1798721792612	\\x0111
1886096502410793343	1886096502410793284	acme	topic:61	no_address		\N	\N	1798721792612	\\x0111
1886096502410793344	1886096502410793284	acme	topic:62	no_address		\N	\N	1798721792612	\\x0111
1886096502410793345	1886096502410793284	acme	topic:63	no_address		\N	\N	1798721792612	\\x0111
1886096502410793346	1886096502410793284	acme	topic:64	no_address		\N	\N	1798721792612	\\x0111
1886096502410793347	1886096502410793284	acme	topic:65	no_address		\N	\N	1798721792612	\\x0111
1886096502410793348	1886096502410793284	acme	topic:66	no_address		\N	\N	1798721792612	\\x0111
1886096502410793349	1886096502410793284	acme	topic:67	no_address		\N	\N	1798721792612	\\x0111
1886096502410793350	1886096502410793284	acme	topic:68	no_address		\N	\N	1798721792612	\\x0111
1886096502410793351	1886096502410793284	acme	topic:69	no_address		\N	\N	1798721792612	\\x0111
1886096502410793352	1886096502410793284	acme	topic:7	no_address		\N	\N	1798721792612	\\x0111
1886096502410793353	1886096502410793284	acme	topic:70	no_address		\N	\N	1798721792612	\\x0111
1886096502410793354	1886096502410793284	acme	topic:71	no_address		\N	\N	1798721792612	\\x0111
1886096502410793355	1886096502410793284	acme	topic:72	no_address		\N	\N	1798721792612	\\x0111
1886096502410793356	1886096502410793284	acme	topic:73	no_address		\N	\N	1798721792612	\\x0111
1886096502410793357	1886096502410793284	acme	topic:74	no_address		\N	\N	1798721792612	\\x0111
1886096502410793358	1886096502410793284	acme	topic:75	no_address		\N	\N	1798721792612	\\x0111
1886096502410793359	1886096502410793284	acme	topic:76	no_address		\N	\N	1798721792612	\\x0111
1886096502410793360	1886096502410793284	acme	topic:77	no_address		\N	\N	1798721792612	\\x0111
1886096502410793361	1886096502410793284	acme	topic:78	no_address		\N	\N	1798721792612	\\x0111
1886096502410793362	1886096502410793284	acme	topic:79	no_address		\N	\N	1798721792612	\\x0111
1886096502410793363	1886096502410793284	acme	topic:8	no_address		\N	\N	1798721792612	\\x0111
1886096502410793364	1886096502410793284	acme	topic:80	no_address		\N	\N	1798721792612	\\x0111
1886096502410793365	1886096502410793284	acme	topic:81	no_address		\N	\N	1798721792612	\\x0111
1886096502410793366	1886096502410793284	acme	topic:82	no_address		\N	\N	1798721792612	\\x0111
1886096502410793367	1886096502410793284	acme	topic:83	no_address		\N	\N	1798721792612	\\x0111
1886096502410793368	1886096502410793284	acme	topic:84	no_address		\N	\N	1798721792612	\\x0111
1886096502410793369	1886096502410793284	acme	topic:85	no_address		\N	\N	1798721792612	\\x0111
1886096502410793370	1886096502410793284	acme	topic:86	no_address		\N	\N	1798721792612	\\x0111
1886096502410793371	1886096502410793284	acme	topic:87	no_address		\N	\N	1798721792612	\\x0111
1886096502410793372	1886096502410793284	acme	topic:88	no_address		\N	\N	1798721792612	\\x0111
1886096502410793373	1886096502410793284	acme	topic:89	no_address		\N	\N	1798721792612	\\x0111
1886096502410793374	1886096502410793284	acme	topic:9	no_address		\N	\N	1798721792612	\\x0111
1886096502410793375	1886096502410793284	acme	topic:90	no_address		\N	\N	1798721792612	\\x0111
1886096502410793376	1886096502410793284	acme	topic:91	no_address		\N	\N	1798721792612	\\x0111
1886096502410793377	1886096502410793284	acme	topic:92	no_address		\N	\N	1798721792612	\\x0111
1886096502410793378	1886096502410793284	acme	topic:93	no_address		\N	\N	1798721792612	\\x0111
1886096502410793379	1886096502410793284	acme	topic:94	no_address		\N	\N	1798721792612	\\x0111
1886096502410793380	1886096502410793284	acme	topic:95	no_address		\N	\N	1798721792612	\\x0111
1886096502410793381	1886096502410793284	acme	topic:96	no_address		\N	\N	1798721792612	\\x0111
1886096502410793382	1886096502410793284	acme	topic:97	no_address		\N	\N	1798721792612	\\x0111
1886096502410793383	1886096502410793284	acme	topic:98	no_address		\N	\N	1798721792612	\\x0111
1886096502410793384	1886096502410793284	acme	topic:99	no_address		\N	\N	1798721792612	\\x0111
1886096502410793388	1886096502410793387	acme	fay	sent		\N	\N	1798721792612	\\x01010105696e626f78
1886096502410793391	1886096502410793390	acme	fay	throttled		\N	\N	1798721792612	\\x020c00010f00f893e5c2d9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut, priority, queue, fallback_from) FROM stdin;
1886096501230978071	3874271716	default	1886096501230978069	1886096501230978070	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\\xed9b9db428c4afef9c60b717a00bf29a0000	f	f	\N	1798721791487	1798721791501	1798721791501	6455055826878462133	6077007431582819257	0	letter	letter	t	\N	f	0	few	\N	\N
1886096502410793259	3881062695	acme	1886096502410793256	1886096502410793257	slow	\N	\N	sending	1	1	0	f	1798721817630	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\\xeda2b7387335092a84ceddce50fdb80a0000	f	f	\N	1798721792612	1798721792630	\N	1934485152388232931	6077007431582819257	0	news	\N	t	\N	f	0	few	\N	\N
1886096501278061703	3350279884	default	1886096501278061701	1886096501278061702	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798721791532	1798721791537	1798721791537	5628550590867811341	6077007431582819257	0	alarm	\N	f	\N	f	0	few	\N	\N
1886096501291173502	3242156592	default	1886096501291173500	1886096501291173501	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798721791545	1798721791551	1798721791551	621968139821370521	6077007431582819257	0	alarm	\N	f	\N	f	0	few	\N	\N
1886096502061249187	1560857283	default	1886096502061249185	1886096502061249186	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798721792279	1798721792289	1798721792289	6439955764643905369	6077007431582819257	0	regret	\N	f	\N	f	0	few	\N	\N
1886096501301160145	991752374	default	1886096501301160143	1886096501301160144	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798721791554	1798721792063	\N	3178503555912216534	6077007431582819257	0	doubt	\N	f	\N	f	0	few	\N	\N
1886096501880636305	1118282766	default	1886096501880636303	1886096501880636304	hook	\N	\N	expired	1	1	0	f	\N	1798721792207	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798721792107	1798721792210	1798721792210	1899291514691662354	6077007431582819257	0	brief	\N	f	\N	f	0	few	\N	\N
1886096502039395219	1648913066	default	1886096502039395217	1886096502039395218	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798721792258	1798721792270	1798721792270	7312854152922764142	6077007431582819257	0	trickle	\N	f	\N	f	0	few	\N	\N
1886096502080722769	3819654276	default	1886096502080722767	1886096502080722768	spare	\N	\N	queued	2	1	0	f	4361691392314	\N	8084754c-7735-3612-94ca-e9fed6c1d735	60000	\N	t	f	HTTP 503 Service Unavailable	1798721792298	1798721792314	\N	7455783785365681134	6077007431582819257	0	detour	\N	f	\N	f	0	few	1default/few/	first
1886096502195488618	2806015454	default	1886096502195488616	1886096502195488617	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798721792407	1798721792427	1798721792427	3450380455043706143	6077007431582819257	0	essay	\N	t	\N	f	3033	few	\N	\N
1886096501261812209	1728880231	default	1886096501261812207	1886096501261812208	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\\x1c2b6d970e3b18f622af730e57befa3f0000	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798721791517	1798721792393	1798721792393	3934742480144230247	6077007431582819257	0	letter	letter	t	\N	t	0	few	\N	\N
1886096502410793261	1666244582	acme	1886096502410793256	1886096502410793257	discord	\N	\N	queued	1	1	0	f	1798721808025	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798721792612	1798721792635	\N	8132353823299207311	6077007431582819257	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886096502195488615	2431817647	default	1886096502195488613	1886096502195488614	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\\x0df57b5905a1d788f560cf1634ed30eb0000	f	f	\N	1798721792407	1798721792435	1798721792435	3989075939298256865	6077007431582819257	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0	few	\N	\N
1886096502410793278	3172683283	acme	1886096502410793276	1886096502410793277	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901f6c4eae4d4b1e1ac34f9a3e4af0100	t	f	\N	1798721792612	1798721792612	\N	3246933742737712472	0	0	status	\N	f	\N	f	0	few	1acme/few/	\N
1886096502410793258	1750629531	acme	1886096502410793256	1886096502410793257	hook	\N	\N	queued	1	1	0	f	1798721810347	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798721792612	1798721792647	\N	6153953470962871594	6077007431582819257	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886096502410793260	3383728402	acme	1886096502410793256	1886096502410793257	slack	\N	\N	queued	1	1	0	f	1798721808127	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798721792612	1798721792647	\N	6153953470962871594	6077007431582819257	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886096502410793262	905549774	acme	1886096502410793256	1886096502410793257	ntfy	\N	\N	queued	1	1	0	f	1798721808622	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798721792612	1798721792647	\N	6153953470962871594	6077007431582819257	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886096502410793263	1157192234	acme	1886096502410793256	1886096502410793257	telegram	\N	\N	queued	1	1	0	f	1798721808457	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798721792612	1798721792647	\N	6153953470962871594	6077007431582819257	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886096502410793266	3040804934	acme	1886096502410793264	1886096502410793265	amqp	\N	\N	queued	1	1	0	f	1798721809972	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798721792612	1798721792647	\N	6153953470962871594	6077007431582819257	0	published	\N	f	\N	f	0	few	1acme/few/	\N
1886096502076931278	666698318	default	1886096502076931276	1886096502076931277	paced	\N	\N	queued	0	0	0	f	1798721792294	\N	\N	\N	\N	f	f	\N	1798721792294	1798721792294	\N	4322336482068766012	6077007431582819257	1798721796300	trickle	\N	f	\N	f	0	few	1default/few/	\N
1886096502410793269	3999871018	acme	1886096502410793264	1886096502410793265	redis	\N	\N	queued	1	1	0	f	1798721808333	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798721792612	1798721792643	\N	4851224126703561409	6077007431582819257	0	published	\N	f	\N	f	0	few	1acme/few/	\N
1886096502410793275	368644601	acme	1886096502410793273	1886096502410793274	hook	\N	\N	queued	1	1	0	f	1798721809503	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90001fcc4eae4d4b1e1ac34939cede80b	t	f	HTTP 503 Service Unavailable	1798721792612	1798721792643	\N	4851224126703561409	6077007431582819257	0	status	\N	f	\N	f	0	few	1acme/few/	\N
1886096502410793268	141942257	acme	1886096502410793264	1886096502410793265	nats	\N	\N	queued	1	1	0	f	1798721807947	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798721792612	1798721792647	\N	6153953470962871594	6077007431582819257	0	published	\N	f	\N	f	0	few	1acme/few/	\N
1886096502410793272	2252170625	acme	1886096502410793270	1886096502410793271	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798721807737	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798721792612	1798721792647	\N	6153953470962871594	6077007431582819257	0	letter	letter	t	\N	f	0	few	1acme/few/	\N
1886096502410793267	231738733	acme	1886096502410793264	1886096502410793265	kafka	\N	\N	queued	1	1	0	f	1798721808203	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798721792612	1798721793308	\N	644924364482605659	6077007431582819257	0	published	\N	f	\N	f	0	few	1acme/few/	\N
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886096499515329021		secret	tokens	\N	1798721789851	"dAwpp6cjwLVIn6WqWDeJrarb7erOR1FexFUwJ1PTYVw"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886096499524238055		renames	configuration	\N	1798721789859	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","detour":"detour","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886096501057376355		poller	feed	\N	1798721791322	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798721791355,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798721791322]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886096501183999559	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798721791442	{"scope":"default","key":"unknown","fence":1841891114437499,"lease_ends_at":1798721791443}	b876fca4-57d1-d47e-adc9-1be0df307224
1886096501057376356		poller	posts	\N	1798721791322	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798721791467,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798721791462]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886096501057376354		poller	backlog	\N	1798721791322	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798721791473,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798721791470]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886096501222461661	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798721791479	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886096501222461660	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798721791479	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886096501225707328	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798721791482	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886096501225707327	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798721791482	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886096501272170300	default	suppression	cy@acme.test	cy	1798721791526	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886096502054202098		findings	default	\N	1798721792272	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 147 events for 85 unique keys within an hour, 1.73 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798721792272}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886096502110596685		api_key	key_5b38299846d1826db561f809	\N	1798721792326	{"hash":"5b38299846d1826db561f8090d104065adecdd0415e6d62728be0bdce898178a","name":"old","scopes":["read"],"tenant":"default"}	59604023-802e-7ff0-7a92-1d4cd2e14fa3
1886096502157992978	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798721792371	{"at":1798721792371}	3edf3320-afff-0b5d-8106-0b9334925d88
1886096502157992979	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798721792371	{"at":1798721792371}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886096501030713659		poller	states	\N	1798721791296	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798721792464,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798721792459]]}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886096501261812209	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a35363a3331202b303030300d0a4d6573736167652d49443a203c646c765f3161326363326336363164313431663136373063396536374061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c7375706a6a77746c6f7775306f33343459776f5f6f63636b436d32754435593242347830436b7a724e6641646632687250375f453e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886096501278061703	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33312e3533325a222c226576656e74223a226576745f31613263633263363632633933343835222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886096501291173502	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33312e3534355a222c226576656e74223a226576745f31613263633263363633393134363763222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886096501301160145	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33312e3535345a222c226576656e74223a226576745f31613263633263363634323961386366222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886096501880636305	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3130375a222c226576656e74223a226576745f31613263633263363836623363333866222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886096502061249187	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3237395a222c226576656e74223a226576745f31613263633263363931373762326131222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886096502080722769	movable		\\x7b226368616e6e656c223a227370617265222c2264617461223a225c22687573685c22222c22656e76656c6f7065223a7b2261646472657373223a22687474703a2f2f6f7574736964652e746573742f686f6f6b222c22636f6e74656e74223a227b5c22747970655c223a5c226465746f75725c222c5c2274696d657374616d705c223a5c22323032362d31322d33315431323a35363a33322e3239385a5c222c5c226576656e745c223a5c226576745f316132636332633639326130643734665c222c5c2274656e616e745c223a5c2264656661756c745c222c5c22736f757263655c223a5c226170695c222c5c227375626a6563745c223a6e756c6c2c5c22646174615c223a5c22687573685c227d222c226b696e64223a22776562686f6f6b227d7d
1886096502410793278	data		\\x22757022
1886096502410793261	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886096502410793258	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3631325a222c226576656e74223a226576745f31613263633263366136346435313238222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886096502410793259	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3631325a222c226576656e74223a226576745f31613263633263366136346435313238222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886096502410793260	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886096502410793262	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886096502410793263	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886096502410793266	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3631325a222c226576656e74223a226576745f31613263633263366136346435313330222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886096502410793267	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3631325a222c226576656e74223a226576745f31613263633263366136346435313330222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886096502410793268	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3631325a222c226576656e74223a226576745f31613263633263366136346435313330222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886096502410793269	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3631325a222c226576656e74223a226576745f31613263633263366136346435313330222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886096502410793272	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a35363a3332202b303030300d0a4d6573736167652d49443a203c646c765f3161326363326336613634643531333838363364363538314061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577a4971655043325769555765784970627a69366b6d49307036564f76437a534e34592d4b76466d42724371565a735738437139413e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886096502410793275	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431323a35363a33322e3631325a222c226576656e74223a226576745f31613263633263366136346435313339222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
\.

COPY semel_store.erasures (tenant, recipient, through, stepped_at) FROM stdin;
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886096501092865013	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798721791355	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886096501099294610	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798721791362	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886096501099294613	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798721791362	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886096501099294616	default	post	posts	11	11	\N	\N	1798721791362	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886096501118184382	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798721791380	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886096501122436566	default	plain	api	\N	p	\N	\N	1798721791384	plain	sent=1	t	f	f	f	\N
1886096501134864272	default	note	api	\N	a	\N	\N	1798721791396	note	sent=1	t	f	f	f	\N
1886096501134864275	default	note	api	\N	a	\N	\N	1798721791396	note	deduped=1	f	f	f	f	\N
1886096501134864277	default	ping	api	\N	a	\N	\N	1798721791396	ping	sent=1	t	f	f	f	\N
1886096501134864280	default	ping	api	\N	a	\N	\N	1798721791396	ping	throttled=1	f	f	f	f	\N
1886096501134864282	default	flood	api	\N	a	\N	\N	1798721791396	flood	sent=1	t	f	f	f	\N
1886096501134864285	default	flood	api	\N	a	\N	\N	1798721791396	flood	digested=1	f	f	f	f	\N
1886096501141950798	default	plain	api	\N	dull	\N	\N	1798721791402	plain	filtered=1	f	f	f	f	\N
1886096501141950800	default	letter	api	\N	a	\N	\N	1798721791402	letter	no_address=1	f	f	f	f	\N
1886096501145667723	default	comment	api	\N	a	\N	\N	1798721791406	comment	digested=1	f	f	f	f	\N
1886096501145667726	default	comment	api	\N	b	\N	\N	1798721791406	comment	digested=1	f	f	f	f	\N
1886096501145667728	default	comment	api	\N	c	\N	\N	1798721791406	comment	digested=1	f	f	f	f	\N
1886096501145667730	default	comment	api	\N	d	\N	\N	1798721791406	comment	digested=1	f	f	f	f	\N
1886096501145667733	default	comment	api	\N	e	\N	\N	1798721791406	comment	digested=1	f	f	f	f	\N
1886096501148691065	default	comment	digest	\N	\N	\N	\N	1798721791409	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cc2c65ae5088b","subject":"a","time":"2026-12-31T12:56:31.406Z","data":null},{"event":"evt_1a2cc2c65ae5088e","subject":"b","time":"2026-12-31T12:56:31.406Z","data":null},{"event":"evt_1a2cc2c65ae50890","subject":"c","time":"2026-12-31T12:56:31.406Z","data":null}]}
1886096501219309603	default	post	shop	sale	\N	\N	\N	1798721791476	post	sent=1	t	f	f	f	{"id": "sale"}
1886096501230978069	default	letter	api	\N	a	\N	\N	1798721791487	letter	sent=1	f	f	f	f	\N
1886096501261812207	default	letter	api	\N	a	\N	\N	1798721791517	letter	sent=1	f	f	f	f	\N
1886096501278061701	default	alarm	api	\N	\N	\N	\N	1798721791532	alarm	sent=1	f	f	f	f	\N
1886096501291173500	default	alarm	api	\N	\N	\N	\N	1798721791545	alarm	sent=1	f	f	f	f	\N
1886096501301160143	default	doubt	api	\N	\N	\N	\N	1798721791554	doubt	sent=1	f	f	f	f	\N
1886096501880636303	default	brief	api	\N	\N	\N	\N	1798721792107	brief	sent=1	f	f	f	f	\N
1886096502039395217	default	trickle	api	\N	\N	\N	\N	1798721792258	trickle	sent=1	f	f	f	f	\N
1886096502061249185	default	regret	api	\N	\N	\N	\N	1798721792279	regret	sent=1	f	f	f	f	\N
1886096502076931276	default	trickle	api	\N	\N	\N	\N	1798721792294	trickle	sent=1	f	f	f	f	\N
1886096502080722767	default	detour	api	\N	\N	\N	\N	1798721792298	detour	sent=1	f	f	t	f	\N
1886096502195488613	default	nudge	api	\N	a	\N	\N	1798721792407	nudge	sent=1	f	f	f	f	\N
1886096502195488616	default	essay	api	\N	\N	\N	\N	1798721792407	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886096502243450945	default	alertmanager.alert	api	\N	db	\N	\N	1798721792453	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886096502243450948	default	gauge	api	\N	\N	\N	k1	1798721792453	gauge	sent=1	t	f	f	f	"down"
1886096502243450951	default	gauge	api	\N	\N	\N	k1	1798721792453	gauge	throttled=1	t	f	f	f	"up"
1886096502255107276	default	post	states	db	db	\N	\N	1798721792464	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886096502410793256	acme	news	api	\N	a	\N	\N	1798721792612	news	sent=1	f	f	f	f	\N
1886096502410793264	acme	published	api	\N	a	\N	\N	1798721792612	published	sent=1	f	f	f	f	\N
1886096502410793270	acme	letter	api	\N	\N	\N	\N	1798721792612	letter	sent=1	f	f	f	f	\N
1886096502410793273	acme	status	api	\N	db	\N	k1	1798721792612	status	sent=1	f	f	t	f	\N
1886096502410793276	acme	status	api	\N	db	\N	k1	1798721792612	status	sent=1	f	f	t	f	\N
1886096502410793279	acme	like	api	\N	a	\N	\N	1798721792612	like	digested=1	f	f	f	f	\N
1886096502410793282	acme	like	api	\N	b	\N	\N	1798721792612	like	digested=1	f	f	f	f	\N
1886096502410793284	acme	plain	api	\N	a	\N	\N	1798721792612	plain		f	f	f	f	\N
1886096502410793385	acme	note	api	\N	for the team	\N	\N	1798721792612	note		f	f	f	t	\N
1886096502410793387	acme	level	api	\N	\N	\N	k1	1798721792612	level	sent=1	t	f	f	f	"down"
1886096502410793390	acme	level	api	\N	\N	\N	k1	1798721792612	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886096499586669597	1886096499586669595	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669600	1886096499586669598	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669603	1886096499586669601	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669606	1886096499586669604	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669609	1886096499586669607	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669612	1886096499586669610	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669615	1886096499586669613	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669618	1886096499586669616	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669621	1886096499586669619	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669624	1886096499586669622	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669627	1886096499586669625	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669630	1886096499586669628	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669633	1886096499586669631	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669636	1886096499586669634	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669639	1886096499586669637	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669642	1886096499586669640	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669645	1886096499586669643	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669648	1886096499586669646	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669651	1886096499586669649	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669654	1886096499586669652	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669657	1886096499586669655	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669660	1886096499586669658	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669663	1886096499586669661	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669666	1886096499586669664	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669669	1886096499586669667	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669672	1886096499586669670	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669675	1886096499586669673	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669678	1886096499586669676	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669681	1886096499586669679	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669684	1886096499586669682	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669687	1886096499586669685	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669690	1886096499586669688	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669693	1886096499586669691	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669696	1886096499586669694	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669699	1886096499586669697	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669702	1886096499586669700	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669705	1886096499586669703	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669708	1886096499586669706	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669711	1886096499586669709	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669714	1886096499586669712	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669717	1886096499586669715	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669720	1886096499586669718	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669723	1886096499586669721	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669726	1886096499586669724	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669729	1886096499586669727	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669732	1886096499586669730	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669735	1886096499586669733	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669738	1886096499586669736	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669741	1886096499586669739	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669744	1886096499586669742	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669747	1886096499586669745	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669750	1886096499586669748	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669753	1886096499586669751	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669756	1886096499586669754	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669759	1886096499586669757	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669762	1886096499586669760	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669765	1886096499586669763	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669768	1886096499586669766	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669771	1886096499586669769	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669774	1886096499586669772	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669777	1886096499586669775	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669780	1886096499586669778	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669783	1886096499586669781	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499586669786	1886096499586669784	default	ivy	f	1798721789919	chatter: a	\N	\N
1886096499600841704	1886096499600841702	default	ada	f	1798721789933	plain: pruned	\N	\N
1886096501092865015	1886096501092865013	default	reader	f	1798721791355	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886096501099294612	1886096501099294610	default	reader	f	1798721791362	1	\N	
1886096501099294615	1886096501099294613	default	reader	f	1798721791362	2	\N	
1886096501099294618	1886096501099294616	default	reader	f	1798721791362	11	\N	
1886096501118184384	1886096501118184382	default	ada	f	1798721791380	Zoë	https://acme.test	A note
1886096501122436568	1886096501122436566	default	ada	f	1798721791384	plain: p	\N	\N
1886096501134864274	1886096501134864272	default	ada	f	1798721791396	a	https://acme.test	A note
1886096501134864279	1886096501134864277	default	ada	f	1798721791396	ping: a	\N	\N
1886096501148691067	1886096501148691065	default	ada	f	1798721791409	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886096501134864284	1886096501134864282	default	ada	t	1798721791396	flood: a	\N	\N
1886096501219309605	1886096501219309603	default	reader	f	1798721791476	post	\N	
1886096502243450947	1886096502243450945	default	ops	f	1798721792453	alertmanager.alert: db	\N	\N
1886096502243450950	1886096502243450948	default	fay	f	1798721792453	gauge	\N	\N
1886096502255107278	1886096502255107276	default	reader	f	1798721792464	db	\N	
1886096502410793389	1886096502410793387	acme	fay	f	1798721792612	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886096499586669595	chatter	1	1886096499586669596	\N
1886096499586669598	chatter	1	1886096499586669599	\N
1886096499586669601	chatter	1	1886096499586669602	\N
1886096499586669604	chatter	1	1886096499586669605	\N
1886096499586669607	chatter	1	1886096499586669608	\N
1886096499586669610	chatter	1	1886096499586669611	\N
1886096499586669613	chatter	1	1886096499586669614	\N
1886096499586669616	chatter	1	1886096499586669617	\N
1886096499586669619	chatter	1	1886096499586669620	\N
1886096499586669622	chatter	1	1886096499586669623	\N
1886096499586669625	chatter	1	1886096499586669626	\N
1886096499586669628	chatter	1	1886096499586669629	\N
1886096499586669631	chatter	1	1886096499586669632	\N
1886096499586669634	chatter	1	1886096499586669635	\N
1886096499586669637	chatter	1	1886096499586669638	\N
1886096499586669640	chatter	1	1886096499586669641	\N
1886096499586669643	chatter	1	1886096499586669644	\N
1886096499586669646	chatter	1	1886096499586669647	\N
1886096499586669649	chatter	1	1886096499586669650	\N
1886096499586669652	chatter	1	1886096499586669653	\N
1886096499586669655	chatter	1	1886096499586669656	\N
1886096499586669658	chatter	1	1886096499586669659	\N
1886096499586669661	chatter	1	1886096499586669662	\N
1886096499586669664	chatter	1	1886096499586669665	\N
1886096499586669667	chatter	1	1886096499586669668	\N
1886096499586669670	chatter	1	1886096499586669671	\N
1886096499586669673	chatter	1	1886096499586669674	\N
1886096499586669676	chatter	1	1886096499586669677	\N
1886096499586669679	chatter	1	1886096499586669680	\N
1886096499586669682	chatter	1	1886096499586669683	\N
1886096499586669685	chatter	1	1886096499586669686	\N
1886096499586669688	chatter	1	1886096499586669689	\N
1886096499586669691	chatter	1	1886096499586669692	\N
1886096499586669694	chatter	1	1886096499586669695	\N
1886096499586669697	chatter	1	1886096499586669698	\N
1886096499586669700	chatter	1	1886096499586669701	\N
1886096499586669703	chatter	1	1886096499586669704	\N
1886096499586669706	chatter	1	1886096499586669707	\N
1886096499586669709	chatter	1	1886096499586669710	\N
1886096499586669712	chatter	1	1886096499586669713	\N
1886096499586669715	chatter	1	1886096499586669716	\N
1886096499586669718	chatter	1	1886096499586669719	\N
1886096499586669721	chatter	1	1886096499586669722	\N
1886096499586669724	chatter	1	1886096499586669725	\N
1886096499586669727	chatter	1	1886096499586669728	\N
1886096499586669730	chatter	1	1886096499586669731	\N
1886096499586669733	chatter	1	1886096499586669734	\N
1886096499586669736	chatter	1	1886096499586669737	\N
1886096499586669739	chatter	1	1886096499586669740	\N
1886096499586669742	chatter	1	1886096499586669743	\N
1886096499586669745	chatter	1	1886096499586669746	\N
1886096499586669748	chatter	1	1886096499586669749	\N
1886096499586669751	chatter	1	1886096499586669752	\N
1886096499586669754	chatter	1	1886096499586669755	\N
1886096499586669757	chatter	1	1886096499586669758	\N
1886096499586669760	chatter	1	1886096499586669761	\N
1886096499586669763	chatter	1	1886096499586669764	\N
1886096499586669766	chatter	1	1886096499586669767	\N
1886096499586669769	chatter	1	1886096499586669770	\N
1886096499586669772	chatter	1	1886096499586669773	\N
1886096499586669775	chatter	1	1886096499586669776	\N
1886096499586669778	chatter	1	1886096499586669779	\N
1886096499586669781	chatter	1	1886096499586669782	\N
1886096499586669784	chatter	1	1886096499586669785	\N
1886096499600841702	plain	1	1886096499600841703	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through, unread, late) FROM stdin;
default	ivy	0	64	{}
default	ada	1886096499600841704	5	{}
default	fay	0	1	{}
default	ops	0	1	{}
default	reader	0	6	{}
acme	fay	0	1	{}
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	5755469471714964136	0	1798721789851	\N
389a8084-073a-0dbf-1d0a-ce6b379aec19	0	0	1798721789919	\N
a0693384-718c-e4d9-dd81-8dc2d58e9faa	1692865718115912464	0	4909121789919	\\xbeffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968
d1dcc384-f6ee-9166-a06b-56d4649dd0d2	1692865718115912464	0	4909121789919	\\x80000220beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d968beffe2c2d96801
46cfac10-5d63-179f-900a-afaf3588ada3	1973681135482759117	0	1798721849933	\\x800002ccef86edbfb1e1ac34ceef86edbfb1e1ac349aa9eac2d96801000000
01dd3a10-6246-3804-2e04-65ea8d1c77cc	0	0	1798721790865	\N
0781347c-3b7a-8690-e828-3600f69f77d4	0	0	1798721790865	\N
0b4457a7-f654-c396-fe64-78a180092e5e	0	0	1798721790865	\N
0c8364db-0442-8882-d4cf-5ba3e3bb9aba	0	0	1798721790865	\N
117eff0e-e481-198d-998d-c884602d79d1	0	0	1798721790865	\N
13f2b7e2-6fd7-057d-f3ce-d25a04814b06	4352071232588404869	0	1798721820000	\\x00000000000000000000000000000000000000000000000000000000
1978a965-a223-a441-8f74-df1d6521ed51	0	0	1798721790865	\N
1d0dd188-a2c3-d679-d81b-870b4025fd9d	0	0	1798721790865	\N
21893a77-d8cb-63e1-fdd2-b0edbff3d1a5	0	0	1798721790865	\N
23a9b8cb-6f37-c6c3-20c1-f1e7ade7b1d5	0	0	1798721790865	\N
2f794f0a-29b7-a9b7-37fc-ebc20e00a2c8	0	0	1798721790865	\N
300e5eca-2cf3-530d-e383-89252a97dd46	0	0	1798721790865	\N
324d9545-d3b8-7e71-7071-2fc3fe95a90d	0	0	1798721790865	\N
3305cbc0-51d5-408f-c72c-b052041b5d59	0	0	1798721790865	\N
33bb14f1-1570-af09-d048-b07732c47a0c	0	0	1798721790865	\N
35353827-f66f-cee6-47d9-8502dc349e85	0	0	1798721790865	\N
3560e908-2dc3-8818-2931-486808dae63e	0	0	1798721790865	\N
376f4054-343f-5ad9-f6c6-99e29dbfb859	0	0	1798721790865	\N
488634ea-0451-024e-d8b6-83b8adc4ec0b	0	0	1798721790865	\N
52537491-f10a-8577-31bf-d167ca3f925f	0	0	1798721790865	\N
563861a6-1dec-9e96-69af-7d27afb927b8	0	0	1798721790865	\N
5bebe449-b8db-ce80-48ac-94680d04af61	0	0	1798721790865	\N
65ee3ac8-a77a-1306-fc3c-d5dade482e0f	0	0	1798721790865	\N
6bd936fa-3614-440f-f1c1-24e4078ff380	0	0	1798721790865	\N
6bec04a5-872c-62f7-148f-beba7dc43cd1	0	0	1798721790865	\N
6e8074e9-eee9-7ffb-14c4-6a27cf7d8481	0	0	1798721790865	\N
7740bb60-b18a-802f-feb8-e7c3da03228a	0	0	1798721790865	\N
7f79a20d-0a39-9490-ff0a-33686fcd4546	0	0	1798721790865	\N
822ad9cb-919c-cc9c-0fd1-1c09b484a8d8	0	0	1798721790865	\N
84d14c52-2072-5573-c06f-b12b030d24ee	0	0	1798721790865	\N
8593661b-ef62-b912-0557-6802590eff2a	0	0	1798721790865	\N
873f0df3-519d-2aca-1d5a-fd1444f6f8fe	0	0	1798721790865	\N
8d14fb92-8a19-b3a8-372a-0281acc9a982	0	0	1798721790865	\N
950a9071-2958-0651-ecba-312ef1cb43f3	0	0	1798721790865	\N
9b8454ae-e839-6208-7812-9fdc5157d457	0	0	1798721790865	\N
9e1eff03-a543-3e5e-046e-cff7134b68f5	0	0	1798721790865	\N
9fae5205-210a-8480-bc9b-8ecef12b5597	0	0	1798721790865	\N
a2db0bf5-6237-dde5-1381-cec6e4278bf4	0	0	1798721790865	\N
a340a536-8da0-9480-df4c-1763d99d3c7d	0	0	1798721790865	\N
aa4b2a25-2384-b337-0f34-bf99333be467	0	0	1798721790865	\N
b4a132eb-eae9-ef3f-3df9-b41648d1d456	0	0	1798721790865	\N
ba75f016-e521-08cc-82e4-465a63a2c303	0	0	1798721790865	\N
bc21e922-0c5e-858a-54eb-56c8b3523498	0	0	1798721790865	\N
be198a95-4e69-d1b2-dc90-9290855233ad	0	0	1798721790865	\N
c0b114b1-b1e3-2666-6814-e392690f566a	0	0	1798721790865	\N
c210ede2-7096-1808-92b6-23427df07821	0	0	1798721790865	\N
c509d8fd-e95b-a133-9f7a-51ce069de53d	0	0	1798721790865	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798721790865	\N
d3c5cacc-c0bb-3a78-293d-71dab8624d20	0	0	1798721790865	\N
dc727ca3-1d79-0372-b1bd-de6f30b6fb26	0	0	1798721790865	\N
dd1e1527-b72e-9c89-8d04-11efa9888fc7	0	0	1798721790865	\N
e03fdbd5-579e-1571-d0d9-494e013be657	0	0	1798721790865	\N
e272a28b-3b01-c825-8c6b-436faee90967	0	0	1798721790865	\N
e2b34f04-2579-fdb2-fa94-06eed7e0a527	0	0	1798721790865	\N
e7d58b9a-1c84-7fa4-0638-5fcab56adc53	0	0	1798721790865	\N
eba11604-33e5-edf0-b103-57be2ef24b88	0	0	1798721790865	\N
efed23f5-3522-2fb8-534a-32192b7b13bb	0	0	1798721790865	\N
f1861abb-ba99-f2cb-4e8c-36e7a6d80274	0	0	1798721790865	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798721790865	\N
fc9dbb07-f8e9-0aa0-9b72-18a25af82bbc	0	0	1798721790865	\N
fd8673b7-0fd2-aab3-c83a-36bc15f31101	0	0	1798721790865	\N
ffa7dd96-6468-c36e-ab19-1c3f1c83a065	0	0	1798721790865	\N
080c669d-862d-0e8c-9a51-1e873a45642f	3442781899899466452	2064573714410223202	1798721791254	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798721791352	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798721791355	\N
8154f74f-0258-d687-2a40-f7e708c477f6	5761598773963760105	2120246018179103238	1798721791355	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	5761598773963760105	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798721791355	\N
af417395-4563-e13c-e09e-427048fe074b	0	0	1798721791355	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798721791355	\N
cde7a332-8747-3f31-0e23-70a6493cda04	5761598773963760105	0	9223372036854775807	\\x00000000000000000000000000000000eacffafbcab1e1ac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798721791355	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	5761598773963760105	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798721791355	\N
1ab9e7ce-0b83-8218-0a7d-645defe5a546	4699820874252329556	0	9223372036854775807	\\x00000000000000000000000000000000aabe8b82cbb1e1ac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	4699820874252329556	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798721791362	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798721791362	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798721791362	\N
8aeada11-5276-4cc8-a650-55c76779c85a	4699820874252329556	0	1798721791362	\N
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	8829593737448915853	4699820874252329556	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	8829593737448915853	4395083698656854488	1798721791467	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	890274526165106156	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	890274526165106156	5761598773963760105	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	890274526165106156	8896991695513602596	1798721791473	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	6594941375243878770	0	1798721791484	\N
bfe98a22-e9e5-8996-a52e-637684c40157	1664762425063863117	0	1798721792272	\N
7fdef603-60ee-e4e8-355e-b7c5e000b148	7122329800552863363	2062078094000304676	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
8ddb4572-063c-dce7-2179-462a7f886c95	7122329800552863363	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	7122329800552863363	4423609545476621904	1798721792464	\N
76cbcc66-69bf-1190-73c7-b240b75002df	8989919781246360211	1664762425063863117	1799326593279	\\x800002050566697273740001000101feb3e3c2d9680004676f6e650002020201a0a4e3c2d968000468656c640001010101a0a4e3c2d9680004686f6f6b0002000201feb3e3c2d968000573706172650001000101feb3e3c2d968000000
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798721791362	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798721791362	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	4699820874252329556	0	9223372036854775807	\\x00000000000000000000000000000000b0be8b82cbb1e1ac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	4699820874252329556	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798721791362	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	4699820874252329556	0	9223372036854775807	\\x00000000000000000000000000000000a4be8b82cbb1e1ac340100000000000000
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798721791380	\N
73196248-b1e2-497b-7614-19a82867444e	8353138437260812784	0	9223372036854775807	\\x800002fcae8d94cbb1e1ac34feae8d94cbb1e1ac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	8353138437260812784	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688fcae8d94cbb1e1ac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	4093512507320111018	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f8922acb79498cbb1e1ac3401000000000000000101
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	350938635748515652	0	4909121791396	\\x80000201c896e3c2d96800
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	350938635748515652	0	4909125391396	\\x01bebe81a4cbb1e1ac34c896afe7df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	350938635748515652	0	4909121791396	\\x80000201c896e3c2d96800
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	350938635748515652	0	9223372036854775807	\\x800002a0be81a4cbb1e1ac34a2be81a4cbb1e1ac34feffffffffffffffff0101000000
cec10aee-1674-3857-1e58-9112ad607a75	0	0	1798721791402	\N
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798721791402	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	4403298574763098419	0	4909121791406	\\x01a8a2a8aecbb1e1ac34dc96afe7df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	2872227048365225428	0	9223372036854775807	\\xc3e3dc8c8be6a20301fa19183f8cf76c2e66ca2a43645f43280114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc0300009897afe7df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	4824464956351134055	2556353088448301038	9223372036854775807	\\xebbadc8c8be6a2030151c4040ab26f7f26db20f58f2a9f52b20114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	3074650976267700758	4985065169638686813	1798725391440	\\x97cbdc8c8be6a20301e2fbdbeea6a5db5a710f5b9cf7f3d1600114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	86266383404147394	0	9223372036854775807	\\xfb96dd8c8be6a20301807901071ab158475ebd0b051df54f560114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100a697e3c2d968
b876fca4-57d1-d47e-adc9-1be0df307224	86266383404147394	0	1798721791442	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	1042129839710931338	8468518610365120914	1798721791450	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	1042129839710931338	8468518610365120914	9223372036854775807	\\xf1b1dd8c8be6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	7418366497802095878	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	7418366497802095878	0	9223372036854775807	\\x00
09d60153-01ba-794c-85da-fbbbce89b772	5406081317469873143	0	9223372036854775807	\\x00bc97afe7df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	5406081317469873143	0	9223372036854775807	\\x014602d97f7516a18a
7a43cfc4-b70e-9367-a255-d45f0983b574	545313083784775016	0	9223372036854775807	\\x010bccefb28daea807
29d3e97e-75c2-f7ac-7301-efbf21e636f6	1115407732459486169	545313083784775016	9223372036854775807	\\x01
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798721791467	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	331375291813592922	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442c6e0c5f4cbb1e1ac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798721791476	\N
3889757d-fb94-2447-1c97-e2076c103708	4918408043134357843	0	1798721791479	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	4918408043134357843	0	1798721791479	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	3129322577417305637	0	1798721791482	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	3129322577417305637	0	1798721791482	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798721791487	\N
ed9b9db4-28c4-afef-9c60-b717a00bf29a	6455055826878462133	4506643121885484601	1798721791501	\N
00c30d70-72a3-f0e0-1369-133be5099e25	2581917640093583784	0	1798721791514	\N
c961526e-b22f-5305-a853-2a56aceb5dac	1325959961303956108	0	1798721791526	\N
1c2b6d97-0e3b-18f6-22af-730e57befa3f	3934742480144230247	6639482586013434252	1798721792393	\N
aeb1c18d-df26-57af-37dc-2653d9f3bc6a	6739174013775543203	0	9223372036854775807	\\xf8998ab9ccb1e1ac34
028a7149-39c9-2cde-fcf2-3fef43d9f426	621968139821370521	6739174013775543203	9223372036854775807	\\x800002f8998ab9ccb1e1ac34fa998ab9ccb1e1ac34feffffffffffffffff010001000104676f6e650101fc998ab9ccb1e1ac34b0c4fd890c
4e1943c7-2350-b503-086b-56cc56a79f51	3178503555912216534	3931982436486080509	9223372036854775807	\\x8000029ea3cdc2ccb1e1ac34a0a3cdc2ccb1e1ac34c4c2eac2d968010100010468656c640101a2a3cdc2ccb1e1ac34b6e1f3d803
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	1899291514691662354	7455412412063317969	9223372036854775807	\\x8000029e8e9eebd0b1e1ac34a08e9eebd0b1e1ac3496cbeac2d9680001000104686f6f6b0101a28e9eebd0b1e1ac348ec89e9504
ed8120bd-7d79-1366-ff88-3178f04ee8ac	0	0	1798721792210	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	2507214908638940026	0	4909121792266	\\xd0acd2d7b1fbb106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	6439955764643905369	1302136744690091230	9223372036854775807	\\x800002c2cabd97d2b1e1ac34c4cabd97d2b1e1ac34eecdeac2d9680001000104686f6f6b0101c6cabd97d2b1e1ac34c395a3e805
4d86cd33-a89f-3404-2bb2-ca6721e7b3f4	0	0	1798721792289	\N
8084754c-7735-3612-94ca-e9fed6c1d735	8463339238388075320	6911669836497477469	9223372036854775807	\\x8000029edd86aad2b1e1ac34a0dd86aad2b1e1ac3494ceeac2d968010100020566697273740101a2dd86aad2b1e1ac348499ad9d0e0573706172650101a2dd86aad2b1e1ac348499ad9d0e
b436fe6b-7e5e-1b72-21e9-3940edfe8c8e	8463339238388075320	0	1799326592306	\\xa2dd86aad2b1e1ac348499ad9d0e
59604023-802e-7ff0-7a92-1d4cd2e14fa3	1410504534161887142	0	1798721792326	\N
097b0086-b9e4-9a02-d78a-8df88ad19c5b	8015048862573595733	0	1798721792371	\N
1738f06c-a808-438a-d436-948454f234c7	8015048862573595733	6657854806474655182	1798721792371	\N
3edf3320-afff-0b5d-8106-0b9334925d88	8015048862573595733	0	1798721792371	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	8015048862573595733	0	1798721792371	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	8271900072361190673	6615720517403628492	1798721792403	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798721792407	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	5933180678884159962	0	4909121792407	\\x80000201aea6e3c2d96800
603fcdb6-5c57-0646-be11-f927f73da51e	4614331543426857930	0	4909121792423	\\x80000201cea6e3c2d96800
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	3450380455043706143	5933180678884159962	1798721852407	\\x800002d09dc097d3b1e1ac34d29dc097d3b1e1ac34eecfeac2d968010000010574657273650101d49dc097d3b1e1ac34decb81ba0a
0df57b59-05a1-d788-f560-cf1634ed30eb	3989075939298256865	5933180678884159962	1798721792435	\N
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	3989075939298256865	5933180678884159962	9223372036854775807	\\x800002ca9dc097d3b1e1ac34cc9dc097d3b1e1ac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01ce9dc097d3b1e1ac34afafca8709
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798721792453	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	1969770104464078147	0	4909121792453	\\x800002018aa7e3c2d96800
50545a26-c983-6e50-1f5d-124b506f7768	1969770104464078147	0	9223372036854775807	\\x80000288819fc5d3b1e1ac348a819fc5d3b1e1ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff9488819fc5d3b1e1ac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	1969770104464078147	0	4940744192453	\\x92819fc5d3b1e1ac348e819fc5d3b1e1ac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	1969770104464078147	0	9223372036854775807	\\x80000282819fc5d3b1e1ac3484819fc5d3b1e1ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f282819fc5d3b1e1ac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798721792453	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798721792453	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798721792464	\N
4d27be79-51db-02bd-d4ca-76b47606d472	7122329800552863363	0	9223372036854775807	\\x0000000000000000000000000000000098f3add0d3b1e1ac340100000000000000
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798721792464	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	7122329800552863363	2062078094000304676	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
8a967094-5ed1-0806-ea29-9ee077a28557	950106399096541455	0	9223372036854775807	\\x01907c57f258567bf4
e5fdd44a-7be3-906d-5637-adebd678113f	950106399096541455	0	9223372036854775807	\\x01056f72646572
354a11d8-41ae-c170-14da-18f1d714fa63	1994890766633393096	950106399096541455	1798721792503	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	3246933742737712472	0	9223372036854775807	\\x800002d6c6eae4d4b1e1ac34d8c6eae4d4b1e1ac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38cd6c6eae4d4b1e1ac340000
17364c5a-80c7-8919-7da5-1bdf73bf844e	3246933742737712472	0	9223372036854775807	\\xf8c4eae4d4b1e1ac34
0c6c9a20-4ae5-b53d-db4d-d3087466eb9e	4851224126703561409	3246933742737712472	1798721792643	\N
0f50f92c-d8ff-eea0-514b-633faa9c19a8	6153953470962871594	3246933742737712472	1798721792647	\N
14abe097-4c19-e18a-081c-4e650c8437c1	6153953470962871594	3246933742737712472	1798721792647	\N
24e1db28-092d-f866-2601-c65b46725b3d	3246933742737712472	0	1798721807612	\\x80000201c8a9e3c2d96800
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798721792612	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798721792612	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798721792612	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	3246933742737712472	0	9223372036854775807	\\x800002d0c4eae4d4b1e1ac34d2c4eae4d4b1e1ac3488d3eac2d9680606000604686f6f6b0101d4c4eae4d4b1e1ac349bf9e1c20604736c6f770101d6c4eae4d4b1e1ac34a7a2d1ba0e05736c61636b0101d8c4eae4d4b1e1ac3492b2becd0c07646973636f72640101dac4eae4d4b1e1ac34e6bfc39a06046e7466790101dcc4eae4d4b1e1ac34ceafe6af030874656c656772616d0101dec4eae4d4b1e1ac34aab4e5a704
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798721792612	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	3246933742737712472	0	9223372036854775807	\\x800002f8c4eae4d4b1e1ac34fac4eae4d4b1e1ac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608f8c4eae4d4b1e1ac34000104686f6f6b0101fcc4eae4d4b1e1ac34939cede80b
89946e99-5d35-28d0-208f-2e784c60cef9	3246933742737712472	0	9223372036854775807	\\xfcc4eae4d4b1e1ac34939cede80b
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	3246933742737712472	0	1830344207612	\\xe0c6eae4d4b1e1ac34dcc6eae4d4b1e1ac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798721792612	\N
d49e4e49-3cac-d653-7a9b-bfc11d1adcc6	0	0	1798721792612	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	3246933742737712472	0	1798721807612	\\x0182c5eae4d4b1e1ac34f893e5c2d968
eda2b738-7335-092a-84ce-ddce50fdb80a	3246933742737712472	0	9223372036854775807	\\xd6c4eae4d4b1e1ac34a7a2d1ba0e
fdadd634-d1e2-6c7a-acd3-f50339b480df	3246933742737712472	0	9223372036854775807	\\x800002e0c4eae4d4b1e1ac34e2c4eae4d4b1e1ac3488d3eac2d9680404000404616d71700101e4c4eae4d4b1e1ac34c680fca90b056b61666b610101e6c4eae4d4b1e1ac34ed9ac06e046e6174730101e8c4eae4d4b1e1ac34f1bbd7430572656469730101eac4eae4d4b1e1ac34aae0a4f30e
5d770e13-4c02-64dc-0b61-6cbce2f01bf4	8132353823299207311	3246933742737712472	1798721792635	\N
31f2bc19-244a-7527-6167-30c291c07554	6153953470962871594	3246933742737712472	1798721792647	\N
354a71ce-2bce-0c9d-7002-af817e75f830	6153953470962871594	3246933742737712472	1798721792647	\N
5363f20b-0211-947a-519c-c72cc923e7c3	6153953470962871594	3246933742737712472	1798721792647	\N
9ab5e210-cd8d-3e0d-bd2a-f58dd8aba059	6153953470962871594	3246933742737712472	1798721792647	\N
0be94f82-1bc4-002d-f8af-822aea5b509a	0	0	1798721793279	\N
0c985d02-920c-a527-4e51-85c13a589cfb	0	0	1798721793279	\N
0f040616-ef91-f211-1848-f00ad110d393	0	0	1798721793279	\N
142ca95f-b697-fe6a-26d9-2d3ebbc2c082	0	0	1798721793279	\N
194bffbb-9279-f072-b760-902106b83315	0	0	1798721793279	\N
1af65470-cda2-bfa4-545b-d3f1fc3f46a5	0	0	1798721793279	\N
1f2788b0-4186-c4a4-8009-1943eacf9357	0	0	1798721793279	\N
1fc9ae38-2c88-89e7-bc54-4223ea4a3a56	0	0	1798721793279	\N
26fd86f2-66f0-ea60-1e73-ae1d5d7165f2	0	0	1798721793279	\N
29a998c3-4d2a-519d-b6ee-bdceba50fbdc	0	0	1798721793279	\N
2b47f676-09b4-6509-e567-9a496fbc5f3c	0	0	1798721793279	\N
2c6a9599-521b-1a4a-cd09-6f27c093f0c8	0	0	1798721793279	\N
30b56cb2-10f3-e0f6-63a3-46cc2941c06f	0	0	1798721793279	\N
34e7e64d-a9f2-7724-2489-82e90d355599	0	0	1798721793279	\N
352a47af-4346-5e2f-25ce-0468d1322d4b	0	0	1798721793279	\N
3639edf5-2979-6c2a-618c-384f6beccd85	0	0	1798721793279	\N
3aabe45e-904a-22bd-63f7-1fca95ec57d1	8989919781246360211	0	1798721820000	\\x00000000000000000000000000000000000000000000000000000000
3bea5dd0-3049-615d-2766-d5a634688f52	0	0	1798721793279	\N
3dc32232-a98d-665c-fa89-15808c020b1a	0	0	1798721793279	\N
3ec932b2-8817-ece9-a29e-480997d79fa0	0	0	1798721793279	\N
48fb79ca-8f9b-e7e4-7028-71012f349dcf	0	0	1798721793279	\N
49e33c89-f69d-e8dd-f71c-206fc0014fa4	0	0	1798721793279	\N
56e484ef-07fd-edbe-d0fd-92aaae3dd29b	0	0	1798721793279	\N
5e0fd937-0723-6d5a-e152-9fd15ac6a362	0	0	1798721793279	\N
5e399f7e-1fce-90d5-24c5-14cc0fb77a6d	0	0	1798721793279	\N
6230636d-f74f-39b3-0e0a-5c8db824e082	0	0	1798721793279	\N
63b0211b-2fdd-4fd2-2148-8c29a696e4b5	8989919781246360211	0	1798725360000	\\x0b000600000102000005000001036170690b080003abf988e0c5ef21b7d2898efff32bf7befaff9fb10d08066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
67283f31-282d-f461-baa6-ace45f81b095	0	0	1798721793279	\N
7085b5c1-bd2b-3212-65a7-2a96b2d206d9	0	0	1798721793279	\N
786d9385-7b8a-847b-3a62-a597852ceeed	0	0	1798721793279	\N
82f18ba8-9052-f372-eb0f-9192f1995565	0	0	1798721793279	\N
8369a88f-fa43-fb60-9dcc-4844bdfd32c3	0	0	1798721793279	\N
86ac505c-0e5e-6491-67b3-330f4be67103	0	0	1798721793279	\N
8d4adba1-a9e1-0246-4947-43e53470e75a	0	0	1798721793279	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798721793279	\N
9c13f2be-3008-a697-752c-83989d4f7946	8989919781246360211	0	1799326593279	\\x8000020904616d71700001000101feb3e3c2d9680007646973636f72640001000101feb3e3c2d9680005656d61696c0001000101feb3e3c2d9680004686f6f6b0002000201feb3e3c2d96800046e6174730001000101feb3e3c2d96800046e7466790001000101feb3e3c2d968000572656469730001000101feb3e3c2d9680005736c61636b0001000101feb3e3c2d968000874656c656772616d0001000101feb3e3c2d968000000
a180f920-d6ae-121f-a936-2c7f2a9b4bea	0	0	1798721793279	\N
a611a271-d432-2388-037b-242dd277ff60	0	0	1798721793279	\N
a86367d5-93ae-c2a9-6c1d-ee06524a7f5a	0	0	1798721793279	\N
ac258438-053b-1b37-c609-d0b76a26c71a	0	0	1798721793279	\N
b5fd8bd7-2c2f-bb48-5ce9-78030b9d3bb8	0	0	1798721793279	\N
bf760a89-3a45-844f-8d29-0c651630e42b	0	0	1798721793279	\N
bf84a141-5c86-e525-5a15-6464caa7f9e8	0	0	1798721793279	\N
c4c76b0f-7ea6-cea3-03e1-70d669c884b4	0	0	1798721793279	\N
c71561a9-7ca3-57bb-1623-8cb622d033fb	0	0	1798721793279	\N
cd59eeec-5a0a-c02e-a34e-5176cd5bcf96	0	0	1798721793279	\N
cec9c8ea-2531-dea5-b360-e41be75af941	8989919781246360211	1664762425063863117	1798725360000	\\xa1013c5a01010206010160018080800405036170699b0152000bc5f8fcd6b5c27383f989b4cffe689dfb9abfc2953ccc8dcbecc2b206e8b6a1f7b1822a85ddfdaedcae0193df8ed1e0b221cebd8acae22e9ef3e6b590ce5a8cebf8d8cdf556bf93dba481ac2b046665656401000001e099cdc4c7b60205706f73747303000003f4cad8e7aa975bc8f5fadebca92399a5fef0d786720473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391205616c61726d02000200000000000002000012616c6572746d616e616765722e616c657274010001000000000000000000056272696566010001000000000000010000076368617474657240004000000000000040000007636f6d6d656e74050000000000050000050000066465746f757201000100000000000001000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e03000200000000010002000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
cf59376c-26a6-fa4b-25fd-33a8c7ed668c	0	0	1798721793279	\N
d9756f81-3d9f-4f56-434d-50be264a9f02	0	0	1798721793279	\N
da52f47a-e31c-db43-9e22-e501a107de95	0	0	1798721793279	\N
de76e35b-eb1d-ea4b-6dd3-1ea91d19eb6e	0	0	1798721793279	\N
de80b92d-caa1-7363-f8a7-f412efc0ce66	0	0	1798721793279	\N
e62d9c1d-3402-dbdd-6db8-f7d5aeaccaf4	0	0	1798721793279	\N
e636f582-bd18-563b-3517-fcf1becb8d28	0	0	1798721793279	\N
e9766450-1651-0260-5385-e1051d02aca4	0	0	1798721793279	\N
ea54848a-330b-1da8-09e6-22365d1ac583	0	0	1798721793279	\N
eb64ec39-c75c-de75-60f3-d4a8ac2e2ef0	0	0	1798721793279	\N
f0e98d92-b5c4-7999-c795-f39d9690e9db	0	0	1798721793279	\N
f1a4bbb7-d2f6-9e85-80c3-39d88758988f	0	0	1798721793279	\N
f21dfee5-70d1-3433-4e25-10df123ad724	0	0	1798721793279	\N
f379eb7c-f0d1-c227-551e-6e2f9887c529	0	0	1798721793279	\N
f479e821-0d4c-e01d-feaf-884d6f7fd0c9	0	0	1798721793279	\N
f5db8ca4-e48d-dd47-f82c-d94a370b19a3	0	0	1798721793279	\N
ff093c49-1b87-6b3b-3f9e-2baaf83e03f4	0	0	1798721793279	\N
24588bc3-36e0-a794-3559-3bb97bca1812	644924364482605659	3246933742737712472	1798721793308	\N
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
1886096499600841702	1798721789833
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"00:56","to":"01:56"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886096501134864287	1886096501134864286	{"event":"evt_1a2cc2c65a402f9d","subject":"a","time":"2026-12-31T12:56:31.396Z","data":null}
1886096501145667732	1886096501145667731	{"event":"evt_1a2cc2c65ae50892","subject":"d","time":"2026-12-31T12:56:31.406Z","data":null}
1886096501145667732	1886096501145667734	{"event":"evt_1a2cc2c65ae50895","subject":"e","time":"2026-12-31T12:56:31.406Z","data":null}
1886096502410793281	1886096502410793280	{"event":"evt_1a2cc2c6a64d513f","subject":"a","time":"2026-12-31T12:56:32.612Z","data":null}
1886096502410793281	1886096502410793283	{"event":"evt_1a2cc2c6a64d5142","subject":"b","time":"2026-12-31T12:56:32.612Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886096501134864287	default	ada	\N	4909121791396	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909121791396,"only":null}}	350938635748515652	0	0	\N
1886096501145667732	default	ada	\N	4909121791406	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909121791406,"only":null}}	4403298574763098419	0	0	\N
1886096502243450953	default	fay	1886096502243450951	4909121792453	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798721792453,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	1969770104464078147	0	0	\N
1886096502410793281	acme	ada	\N	1798721807612	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798721807612,"only":null}}	3246933742737712472	0	0	\N
1886096502410793386	acme	\N	1886096502410793385	1798721807612	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798721792612,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	3246933742737712472	0	0	1798721792612
1886096502410793392	acme	fay	1886096502410793390	1798721822612	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798721792612,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	3246933742737712472	0	0	\N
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

CREATE INDEX deliveries_by_queue ON semel_store.deliveries USING btree (channel, queue, due_at, id) WHERE (queue IS NOT NULL);

CREATE INDEX deliveries_by_state ON semel_store.deliveries USING btree (tenant, state, id);

CREATE INDEX deliveries_finished ON semel_store.deliveries USING btree (finished_at) WHERE (finished_at IS NOT NULL);

CREATE INDEX deliveries_open ON semel_store.deliveries USING btree (state, channel, due_at, id) WHERE (state = ANY (ARRAY['queued'::text, 'sending'::text, 'dead'::text, 'unknown'::text]));

CREATE INDEX entries_by_kind ON semel_store.entries USING btree (tenant, kind, id);

CREATE INDEX entries_by_person ON semel_store.entries USING btree (recipient, tenant) WHERE (recipient IS NOT NULL);

CREATE INDEX entries_rejected ON semel_store.entries USING btree (id) WHERE (kind = 'rejected'::text);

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

CREATE TRIGGER attempts_follow_deliveries AFTER DELETE ON semel_store.deliveries REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION semel_store.delete_attempts();


