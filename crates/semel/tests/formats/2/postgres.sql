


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
1886095230867017309	1	email	1798720579985	9	delivered	\N	250	OK
1886095230914389258	1	email	1798720580025	2	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886095230936733655	1	gone	1798720580043	1	refused	HTTP 410 Gone	410	\N
1886095230955390318	1	gone	1798720580065	1	refused	HTTP 410 Gone	410	\N
1886095230980747805	1	held	1798720580087	501	unanswered	no answer within 500ms	\N	\N
1886095231587164252	1	hook	1798720580696	10	failed	HTTP 503 Service Unavailable	503	\N
1886095231722619541	1	paced	1798720580800	2	delivered	\N	200	\N
1886095231760923009	1	hook	1798720580835	4	failed	HTTP 503 Service Unavailable	503	\N
1886095231815548788	1	first	1798720580884	2	refused	HTTP 410 Gone	410	\N
1886095231815548788	2	spare	1798720580897	2	failed	HTTP 503 Service Unavailable	503	\N
1886095230914389258	2	email	1798720580998	1	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886095231974048876	1	terse	1798720581049	2	delivered	\N	200	\N
1886095231974048873	1	email	1798720581054	9	delivered	\N	250	OK
1886095232195745119	1	ntfy	1798720581259	2	failed	HTTP 503 Service Unavailable	503	\N
1886095232195745125	1	nats	1798720581259	1	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886095232195745115	1	hook	1798720581269	4	failed	HTTP 503 Service Unavailable	503	\N
1886095232195745117	1	slack	1798720581269	5	failed	HTTP 503 Service Unavailable	503	\N
1886095232195745118	1	discord	1798720581269	5	failed	HTTP 503 Service Unavailable	503	\N
1886095232195745120	1	telegram	1798720581269	6	failed	HTTP 503 Service Unavailable	503	\N
1886095232195745123	1	amqp	1798720581269	5	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886095232195745126	1	redis	1798720581269	1	failed	cannot connect: Connection refused (os error 111)	\N	\N
1886095232195745132	1	hook	1798720581269	2	failed	HTTP 503 Service Unavailable	503	\N
1886095232195745129	1	email	1798720581269	10	failed	the server did not take the recipient: 452 4.2.2 Mailbox full	452	4.2.2 Mailbox full
1886095232195745124	1	kafka	1798720581269	668	failed	cannot connect: the broker does not answer	\N	\N
\.

COPY semel_store.commits (loaded_at, id, has_landed) FROM stdin;
1798720578212	2058270738567604130	t
1798720578226	587707008148600067	t
1798720578282	8797911629419485864	t
1798720578304	6572104015852612174	t
1798720579232	7609723185839449553	t
1798720579654	8019882147203444449	t
1798720579708	5834257588455256184	t
1798720579725	3144187699309505906	t
1798720579758	6077069414863436656	t
1798720579764	2207958592868352414	t
1798720579775	2260424100471298921	t
1798720579781	891670756910827506	t
1798720579793	3997422237991184606	t
1798720579799	8683156742877865969	t
1798720579820	7050023175050552570	t
1798720579830	5245434691492937407	t
1798720579835	8692666360943478020	t
1798720579841	5771603616155034670	t
1798720579858	6527627613992022395	t
1798720579865	2099566229983293487	t
1798720579872	4903171311124834224	t
1798720579876	2342617522303301698	t
1798720579880	3757656549304133896	t
1798720579884	3945965134791287986	t
1798720579888	2152735751716453939	t
1798720579892	806758489286433654	t
1798720579898	9187584324376810450	t
1798720579902	6363452270751654869	t
1798720579905	360256248183625666	t
1798720579908	3403583033672861107	t
1798720579910	4296803252806633644	t
1798720579913	466241028431721350	t
1798720579921	7920085358216107651	t
1798720579929	944923059658258801	t
1798720579936	5979776747443002854	t
1798720579944	7550905174661509905	t
1798720579952	8615649796400483102	t
1798720579957	7187347527449174797	t
1798720579963	1098749176202306634	t
1798720579969	6905449838188678795	t
1798720579974	7348225939687771139	t
1798720579985	7806887542315580180	t
1798720580002	8657816470505286339	t
1798720580015	4770861437666220291	t
1798720580019	8790961549802971329	t
1798720580025	6365910426581682346	t
1798720580031	7710867890538272119	t
1798720580040	1329358414031965351	t
1798720580043	8085780332454948977	t
1798720580048	1116920550536321988	t
1798720580058	5024609739602315848	t
1798720580065	1876083042457161011	t
1798720580070	2216653346948014771	t
1798720580082	6663071822995834636	t
1798720580087	6656938469685185353	t
1798720580593	8507689873694162536	t
1798720580660	9189044398093292640	t
1798720580681	3361919696487518359	t
1798720580696	3816162282648781987	t
1798720580714	2111973396051946966	t
1798720580768	1047497790641978782	t
1798720580790	7779168307127197396	t
1798720580800	8787134046416746807	t
1798720580811	6774537704905282435	t
1798720580826	625586556359089420	t
1798720580835	2703194774827806718	t
1798720580847	6091363376167365517	t
1798720580859	7389735667944342652	t
1798720580873	7282779399291384805	t
1798720580878	8606463901768774707	t
1798720580884	339311580998282488	t
1798720580889	8263160520638391077	t
1798720580897	9000135018823471299	t
1798720580902	4655886248169047556	t
1798720580909	7012259509552941585	t
1798720580971	6769489664872210959	t
1798720580980	8692385998621989150	t
1798720580993	7818339570241444188	t
1798720580998	1419498196875256827	t
1798720581008	38964603142238852	t
1798720581018	4241033137220552582	t
1798720581023	7553895146694746714	t
1798720581029	8349792135323353610	t
1798720581049	1532871566690927140	t
1798720581054	1450099826036050294	t
1798720581060	3985671477982093760	t
1798720581069	7364817968592047522	t
1798720581086	3521295872864178196	t
1798720581094	5903949539025033112	t
1798720581100	7635488209199341874	t
1798720581126	978701406694646550	t
1798720581132	7985639418227372807	t
1798720581234	5108230629862772256	t
1798720581241	5037753900989528100	t
1798720581259	8712518566443242217	t
1798720581269	9131693966897406991	t
1798720581277	2944183886416150871	t
1798720581286	8860842121267597975	t
1798720581292	167279917038483640	t
1798720581698	5426274257579508091	t
1798720581948	5915824867209111933	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886095230658597335	1886095230658597334	default	reader	sent		\N	\N	1798720579775	\\x01010105696e626f78
1886095230664723603	1886095230664723602	default	reader	sent		\N	\N	1798720579781	\\x01010105696e626f78
1886095230664723606	1886095230664723605	default	reader	sent		\N	\N	1798720579781	\\x01010105696e626f78
1886095230664723609	1886095230664723608	default	reader	sent		\N	\N	1798720579781	\\x01010105696e626f78
1886095230677878835	1886095230677878834	default	ada	sent		\N	\N	1798720579793	\\x01010105696e626f78
1886095230677878837	1886095230677878834	default	dee	suppressed_by_prefs		\N	\N	1798720579793	\\x020203046e6f74650105696e626f78
1886095230684108296	1886095230684108295	default	ada	sent		\N	\N	1798720579799	\\x01010105696e626f78
1886095230706145308	1886095230706145307	default	ada	sent		\N	\N	1798720579820	\\x01010105696e626f78
1886095230706145311	1886095230706145310	default	ada	deduped		1886095230706145307	\N	1798720579820	\\x0109b6e0e2ecd1e7e0ac34feffffffffffffffff01
1886095230706145313	1886095230706145312	default	ada	sent		\N	\N	1798720579820	\\x01010105696e626f78
1886095230706145316	1886095230706145315	default	ada	throttled		\N	\N	1798720579820	\\x010c000180e093cb0b00d8a39be6df9d02
1886095230706145318	1886095230706145317	default	ada	sent		\N	\N	1798720579820	\\x01010105696e626f78
1886095230706145321	1886095230706145320	default	ada	digested		\N	\N	1798720579820	\\x020c000180e093cb0b00d8a39be6df9d020e01d8a39be6df9d02
1886095230716243954	1886095230716243953	default	ada	filtered		\N	\N	1798720579830	\\x0112117375626a65637420213d202764756c6c27
1886095230716243956	1886095230716243955	default	nobody	no_address		\N	\N	1798720579830	\\x0202040105656d61696c
1886095230721502465	1886095230721502464	default	ada	digested		\N	\N	1798720579835	\\x010e01f6a39be6df9d02
1886095230721502468	1886095230721502467	default	ada	digested		\N	\N	1798720579835	\\x010e02f6a39be6df9d02
1886095230727758864	1886095230727758863	default	ada	sent		\N	\N	1798720579841	\\x020f03010105696e626f78
1886095230721502458	1886095230721502457	default	ada	digested		\N	1886095230727758863	1798720579835	\\x010e01f6a39be6df9d02
1886095230721502461	1886095230721502460	default	ada	digested		\N	1886095230727758863	1798720579835	\\x010e02f6a39be6df9d02
1886095230721502463	1886095230721502462	default	ada	digested		\N	1886095230727758863	1798720579835	\\x010e03f6a3cfc1d968
1886095230844514980	1886095230844514979	default	reader	sent		\N	\N	1798720579952	\\x01010105696e626f78
1886095230867017308	1886095230867017307	default	ada	sent		\N	\N	1798720579974	\\x01010105656d61696c
1886095230914389257	1886095230914389256	default	cy	sent		\N	\N	1798720580019	\\x01010105656d61696c
1886095230936733654	1886095230936733653	default	\N	sent		\N	\N	1798720580040	\\x01010104676f6e65
1886095230955390317	1886095230955390316	default	\N	sent		\N	\N	1798720580058	\\x01010104676f6e65
1886095230980747804	1886095230980747803	default	\N	sent		\N	\N	1798720580082	\\x0101010468656c64
1886095231587164251	1886095231587164250	default	\N	sent		\N	\N	1798720580660	\\x01010104686f6f6b
1886095231722619540	1886095231722619539	default	\N	sent		\N	\N	1798720580790	\\x010101057061636564
1886095231760923008	1886095231760923007	default	\N	sent		\N	\N	1798720580826	\\x01010104686f6f6b
1886095231809712057	1886095231809712056	default	\N	sent		\N	\N	1798720580873	\\x010101057061636564
1886095231815548787	1886095231815548786	default	\N	sent		\N	\N	1798720580878	\\x010101056669727374
1886095231974048872	1886095231974048871	default	hal	sent		\N	\N	1798720581029	\\x01010105656d61696c
1886095231974048875	1886095231974048874	default	\N	sent		\N	\N	1798720581029	\\x010101057465727365
1886095232033036387	1886095232033036386	default	ops	sent		\N	\N	1798720581086	\\x01010105696e626f78
1886095232033036390	1886095232033036389	default	fay	sent		\N	\N	1798720581086	\\x01010105696e626f78
1886095232033036393	1886095232033036392	default	fay	throttled		\N	\N	1798720581086	\\x020c000180e093cb0b00bcb79be6df9d020d
1886095232048049448	1886095232048049447	default	reader	sent		\N	\N	1798720581100	\\x01010105696e626f78
1886095232195745114	1886095232195745113	acme	\N	sent		\N	\N	1798720581241	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886095232195745122	1886095232195745121	acme	\N	sent		\N	\N	1798720581241	\\x01010404616d7170056b61666b61046e617473057265646973
1886095232195745128	1886095232195745127	acme	bob@acme.test	sent		\N	\N	1798720581241	\\x01010105656d61696c
1886095232195745131	1886095232195745130	acme	\N	sent		\N	\N	1798720581241	\\x01010104686f6f6b
1886095232195745134	1886095232195745133	acme	\N	sent		\N	\N	1798720581241	\\x01010104686f6f6b
1886095232195745137	1886095232195745136	acme	ada	digested		\N	\N	1798720581241	\\x010e01a2a4d1c1d968
1886095232195745140	1886095232195745139	acme	ada	digested		\N	\N	1798720581241	\\x010e02a2a4d1c1d968
1886095232195745142	1886095232195745141	acme	topic:0	no_address		\N	\N	1798720581241	\\x0111
1886095232195745143	1886095232195745141	acme	topic:1	no_address		\N	\N	1798720581241	\\x0111
1886095232195745144	1886095232195745141	acme	topic:10	no_address		\N	\N	1798720581241	\\x0111
1886095232195745145	1886095232195745141	acme	topic:11	no_address		\N	\N	1798720581241	\\x0111
1886095232195745146	1886095232195745141	acme	topic:12	no_address		\N	\N	1798720581241	\\x0111
1886095232195745147	1886095232195745141	acme	topic:13	no_address		\N	\N	1798720581241	\\x0111
1886095232195745148	1886095232195745141	acme	topic:14	no_address		\N	\N	1798720581241	\\x0111
1886095232195745149	1886095232195745141	acme	topic:15	no_address		\N	\N	1798720581241	\\x0111
1886095232195745150	1886095232195745141	acme	topic:16	no_address		\N	\N	1798720581241	\\x0111
1886095232195745151	1886095232195745141	acme	topic:17	no_address		\N	\N	1798720581241	\\x0111
1886095232195745152	1886095232195745141	acme	topic:18	no_address		\N	\N	1798720581241	\\x0111
1886095232195745153	1886095232195745141	acme	topic:19	no_address		\N	\N	1798720581241	\\x0111
1886095232195745154	1886095232195745141	acme	topic:2	no_address		\N	\N	1798720581241	\\x0111
1886095232195745155	1886095232195745141	acme	topic:20	no_address		\N	\N	1798720581241	\\x0111
1886095232195745156	1886095232195745141	acme	topic:21	no_address		\N	\N	1798720581241	\\x0111
1886095232195745157	1886095232195745141	acme	topic:22	no_address		\N	\N	1798720581241	\\x0111
1886095232195745158	1886095232195745141	acme	topic:23	no_address		\N	\N	1798720581241	\\x0111
1886095232195745159	1886095232195745141	acme	topic:24	no_address		\N	\N	1798720581241	\\x0111
1886095232195745160	1886095232195745141	acme	topic:25	no_address		\N	\N	1798720581241	\\x0111
1886095232195745161	1886095232195745141	acme	topic:26	no_address		\N	\N	1798720581241	\\x0111
1886095232195745162	1886095232195745141	acme	topic:27	no_address		\N	\N	1798720581241	\\x0111
1886095232195745163	1886095232195745141	acme	topic:28	no_address		\N	\N	1798720581241	\\x0111
1886095232195745164	1886095232195745141	acme	topic:29	no_address		\N	\N	1798720581241	\\x0111
1886095232195745165	1886095232195745141	acme	topic:3	no_address		\N	\N	1798720581241	\\x0111
1886095232195745166	1886095232195745141	acme	topic:30	no_address		\N	\N	1798720581241	\\x0111
1886095232195745167	1886095232195745141	acme	topic:31	no_address		\N	\N	1798720581241	\\x0111
1886095232195745168	1886095232195745141	acme	topic:32	no_address		\N	\N	1798720581241	\\x0111
1886095232195745169	1886095232195745141	acme	topic:33	no_address		\N	\N	1798720581241	\\x0111
1886095232195745170	1886095232195745141	acme	topic:34	no_address		\N	\N	1798720581241	\\x0111
1886095232195745171	1886095232195745141	acme	topic:35	no_address		\N	\N	1798720581241	\\x0111
1886095232195745172	1886095232195745141	acme	topic:36	no_address		\N	\N	1798720581241	\\x0111
1886095232195745173	1886095232195745141	acme	topic:37	no_address		\N	\N	1798720581241	\\x0111
1886095232195745174	1886095232195745141	acme	topic:38	no_address		\N	\N	1798720581241	\\x0111
1886095232195745175	1886095232195745141	acme	topic:39	no_address		\N	\N	1798720581241	\\x0111
1886095232195745176	1886095232195745141	acme	topic:4	no_address		\N	\N	1798720581241	\\x0111
1886095232195745177	1886095232195745141	acme	topic:40	no_address		\N	\N	1798720581241	\\x0111
1886095232195745178	1886095232195745141	acme	topic:41	no_address		\N	\N	1798720581241	\\x0111
1886095232195745179	1886095232195745141	acme	topic:42	no_address		\N	\N	1798720581241	\\x0111
1886095232195745180	1886095232195745141	acme	topic:43	no_address		\N	\N	1798720581241	\\x0111
1886095232195745181	1886095232195745141	acme	topic:44	no_address		\N	\N	1798720581241	\\x0111
1886095232195745182	1886095232195745141	acme	topic:45	no_address		\N	\N	1798720581241	\\x0111
1886095232195745183	1886095232195745141	acme	topic:46	no_address		\N	\N	1798720581241	\\x0111
1886095232195745184	1886095232195745141	acme	topic:47	no_address		\N	\N	1798720581241	\\x0111
1886095232195745185	1886095232195745141	acme	topic:48	no_address		\N	\N	1798720581241	\\x0111
1886095232195745186	1886095232195745141	acme	topic:49	no_address		\N	\N	1798720581241	\\x0111
1886095232195745187	1886095232195745141	acme	topic:5	no_address		\N	\N	1798720581241	\\x0111
1886095232195745188	1886095232195745141	acme	topic:50	no_address		\N	\N	1798720581241	\\x0111
1886095232195745189	1886095232195745141	acme	topic:51	no_address		\N	\N	1798720581241	\\x0111
1886095232195745190	1886095232195745141	acme	topic:52	no_address		\N	\N	1798720581241	\\x0111
1886095232195745191	1886095232195745141	acme	topic:53	no_address		\N	\N	1798720581241	\\x0111
1886095232195745192	1886095232195745141	acme	topic:54	no_address		\N	\N	1798720581241	\\x0111
1886095232195745193	1886095232195745141	acme	topic:55	no_address		\N	\N	1798720581241	\\x0111
1886095232195745194	1886095232195745141	acme	topic:56	no_address		\N	\N	1798720581241	\\x0111
1886095232195745195	1886095232195745141	acme	topic:57	no_address		\N	\N	1798720581241	\\x0111
1886095232195745196	1886095232195745141	acme	topic:58	no_address		\N	\N	1798720581241	\\x0111
1886095232195745197	1886095232195745141	acme	topic:59	no_address		\N	\N	1798720581241	\\x0111
1886095232195745198	1886095232195745141	acme	topic:6	no_address		\N	\N	1798720581241	\\x0111
1886095232195745199	1886095232195745141	acme	topic:60	no_address		\N	\N	1798720581241	\\x0111
1886095232195745200	1886095232195745141	acme	topic:61	no_address		\N	\N	1798720581241	\\x0111
1886095232195745201	1886095232195745141	acme	topic:62	no_address		\N	\N	1798720581241	\\x0111
1886095232195745202	1886095232195745141	acme	topic:63	no_address		\N	\N	1798720581241	\\x0111
1886095232195745203	1886095232195745141	acme	topic:64	no_address		\N	\N	1798720581241	\\x0111
1886095232195745204	1886095232195745141	acme	topic:65	no_address		\N	\N	1798720581241	\\x0111
1886095232195745205	1886095232195745141	acme	topic:66	no_address		\N	\N	1798720581241	\\x0111
1886095232195745206	1886095232195745141	acme	topic:67	no_address		\N	\N	1798720581241	\\x0111
1886095232195745207	1886095232195745141	acme	topic:68	no_address		\N	\N	1798720581241	\\x0111
1886095232195745208	1886095232195745141	acme	topic:69	no_address		\N	\N	1798720581241	\\x0111
1886095232195745209	1886095232195745141	acme	topic:7	no_address		\N	\N	1798720581241	\\x0111
1886095232195745210	1886095232195745141	acme	topic:70	no_address		\N	\N	1798720581241	\\x0111
1886095232195745211	1886095232195745141	acme	topic:71	no_address		\N	\N	1798720581241	\\x0111
1886095232195745212	1886095232195745141	acme	topic:72	no_address		\N	\N	1798720581241	\\x0111
1886095232195745213	1886095232195745141	acme	topic:73	no_address		\N	\N	1798720581241	\\x0111
1886095232195745214	1886095232195745141	acme	topic:74	no_address		\N	\N	1798720581241	\\x0111
1886095232195745215	1886095232195745141	acme	topic:75	no_address		\N	\N	1798720581241	\\x0111
1886095232195745216	1886095232195745141	acme	topic:76	no_address		\N	\N	1798720581241	\\x0111
1886095232195745217	1886095232195745141	acme	topic:77	no_address		\N	\N	1798720581241	\\x0111
1886095232195745218	1886095232195745141	acme	topic:78	no_address		\N	\N	1798720581241	\\x0111
1886095232195745219	1886095232195745141	acme	topic:79	no_address		\N	\N	1798720581241	\\x0111
1886095232195745220	1886095232195745141	acme	topic:8	no_address		\N	\N	1798720581241	\\x0111
1886095232195745221	1886095232195745141	acme	topic:80	no_address		\N	\N	1798720581241	\\x0111
1886095232195745222	1886095232195745141	acme	topic:81	no_address		\N	\N	1798720581241	\\x0111
1886095232195745223	1886095232195745141	acme	topic:82	no_address		\N	\N	1798720581241	\\x0111
1886095232195745224	1886095232195745141	acme	topic:83	no_address		\N	\N	1798720581241	\\x0111
1886095232195745225	1886095232195745141	acme	topic:84	no_address		\N	\N	1798720581241	\\x0111
1886095232195745226	1886095232195745141	acme	topic:85	no_address		\N	\N	1798720581241	\\x0111
1886095232195745227	1886095232195745141	acme	topic:86	no_address		\N	\N	1798720581241	\\x0111
1886095232195745228	1886095232195745141	acme	topic:87	no_address		\N	\N	1798720581241	\\x0111
1886095232195745229	1886095232195745141	acme	topic:88	no_address		\N	\N	1798720581241	\\x0111
1886095232195745230	1886095232195745141	acme	topic:89	no_address		\N	\N	1798720581241	\\x0111
1886095232195745231	1886095232195745141	acme	topic:9	no_address		\N	\N	1798720581241	\\x0111
1886095232195745232	1886095232195745141	acme	topic:90	no_address		\N	\N	1798720581241	\\x0111
1886095232195745233	1886095232195745141	acme	topic:91	no_address		\N	\N	1798720581241	\\x0111
1886095232195745234	1886095232195745141	acme	topic:92	no_address		\N	\N	1798720581241	\\x0111
1886095232195745235	1886095232195745141	acme	topic:93	no_address		\N	\N	1798720581241	\\x0111
1886095232195745236	1886095232195745141	acme	topic:94	no_address		\N	\N	1798720581241	\\x0111
1886095232195745237	1886095232195745141	acme	topic:95	no_address		\N	\N	1798720581241	\\x0111
1886095232195745238	1886095232195745141	acme	topic:96	no_address		\N	\N	1798720581241	\\x0111
1886095232195745239	1886095232195745141	acme	topic:97	no_address		\N	\N	1798720581241	\\x0111
1886095232195745240	1886095232195745141	acme	topic:98	no_address		\N	\N	1798720581241	\\x0111
1886095232195745241	1886095232195745141	acme	topic:99	no_address		\N	\N	1798720581241	\\x0111
1886095232195745245	1886095232195745244	acme	fay	sent		\N	\N	1798720581241	\\x01010105696e626f78
1886095232195745248	1886095232195745247	acme	fay	throttled		\N	\N	1798720581241	\\x020c00010f00a2a4d1c1d9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut, priority, queue, fallback_from) FROM stdin;
1886095230867017309	2194552765	default	1886095230867017307	1886095230867017308	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\\xed9b9db428c4afef9c60b717a00bf29a0000	f	f	\N	1798720579974	1798720580002	1798720580002	8657816470505286339	1053318118766308972	0	letter	letter	t	\N	f	0	few	\N	\N
1886095230936733655	1760592976	default	1886095230936733653	1886095230936733654	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798720580040	1798720580048	1798720580048	1116920550536321988	1053318118766308972	0	alarm	\N	f	\N	f	0	few	\N	\N
1886095230955390318	1881071407	default	1886095230955390316	1886095230955390317	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798720580058	1798720580070	1798720580070	2216653346948014771	1053318118766308972	0	alarm	\N	f	\N	f	0	few	\N	\N
1886095231760923009	1904051164	default	1886095231760923007	1886095231760923008	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798720580826	1798720580859	1798720580859	7389735667944342652	1053318118766308972	0	regret	\N	f	\N	f	0	few	\N	\N
1886095230980747805	1663381158	default	1886095230980747803	1886095230980747804	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798720580082	1798720580593	\N	8507689873694162536	1053318118766308972	0	doubt	\N	f	\N	f	0	few	\N	\N
1886095231587164252	2004392126	default	1886095231587164250	1886095231587164251	hook	\N	\N	expired	1	1	0	f	\N	1798720580760	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798720580660	1798720580768	1798720580768	1047497790641978782	1053318118766308972	0	brief	\N	f	\N	f	0	few	\N	\N
1886095231722619541	2847219900	default	1886095231722619539	1886095231722619540	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798720580790	1798720580811	1798720580811	6774537704905282435	1053318118766308972	0	trickle	\N	f	\N	f	0	few	\N	\N
1886095231815548788	3643134430	default	1886095231815548786	1886095231815548787	spare	\N	\N	queued	2	1	0	f	4672730180902	\N	8084754c-7735-3612-94ca-e9fed6c1d735	60000	\N	t	f	HTTP 503 Service Unavailable	1798720580878	1798720580902	\N	4655886248169047556	1053318118766308972	0	detour	\N	f	\N	f	0	few	1default/few/	first
1886095231974048876	2667688218	default	1886095231974048874	1886095231974048875	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798720581029	1798720581060	1798720581060	3985671477982093760	1053318118766308972	0	essay	\N	t	\N	f	3033	few	\N	\N
1886095230914389258	1464554056	default	1886095230914389256	1886095230914389257	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\\x1c2b6d970e3b18f622af730e57befa3f0000	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798720580019	1798720581008	1798720581008	38964603142238852	1053318118766308972	0	letter	letter	t	\N	t	0	few	\N	\N
1886095232195745119	872012740	acme	1886095232195745113	1886095232195745114	ntfy	\N	\N	queued	1	1	0	f	1798720593892	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720581241	1798720581277	\N	2944183886416150871	1053318118766308972	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886095231974048873	2634119043	default	1886095231974048871	1886095231974048872	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\\x0df57b5905a1d788f560cf1634ed30eb0000	f	f	\N	1798720581029	1798720581069	1798720581069	7364817968592047522	1053318118766308972	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0	few	\N	\N
1886095232195745135	1208873318	acme	1886095232195745133	1886095232195745134	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901d8d5aef9dce7e0ac348fef8ed10200	t	f	\N	1798720581241	1798720581241	\N	5037753900989528100	0	0	status	\N	f	\N	f	0	few	1acme/few/	\N
1886095232195745125	1083644397	acme	1886095232195745121	1886095232195745122	nats	\N	\N	queued	1	1	0	f	1798720597267	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798720581241	1798720581277	\N	2944183886416150871	1053318118766308972	0	published	\N	f	\N	f	0	few	1acme/few/	\N
1886095232195745115	1728727075	acme	1886095232195745113	1886095232195745114	hook	\N	\N	queued	1	1	0	f	1798720595401	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720581241	1798720581286	\N	8860842121267597975	1053318118766308972	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886095232195745117	2157872987	acme	1886095232195745113	1886095232195745114	slack	\N	\N	queued	1	1	0	f	1798720593391	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720581241	1798720581286	\N	8860842121267597975	1053318118766308972	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886095232195745118	3634923570	acme	1886095232195745113	1886095232195745114	discord	\N	\N	queued	1	1	0	f	1798720595206	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720581241	1798720581286	\N	8860842121267597975	1053318118766308972	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886095232195745120	282155	acme	1886095232195745113	1886095232195745114	telegram	\N	\N	queued	1	1	0	f	1798720593601	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798720581241	1798720581286	\N	8860842121267597975	1053318118766308972	0	news	\N	t	\N	f	0	few	1acme/few/	\N
1886095232195745123	4056946085	acme	1886095232195745121	1886095232195745122	amqp	\N	\N	queued	1	1	0	f	1798720595446	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798720581241	1798720581286	\N	8860842121267597975	1053318118766308972	0	published	\N	f	\N	f	0	few	1acme/few/	\N
1886095231809712058	3631528944	default	1886095231809712056	1886095231809712057	paced	\N	\N	queued	0	0	0	f	1798720580873	\N	\N	\N	\N	f	f	\N	1798720580873	1798720580873	\N	7282779399291384805	1053318118766308972	1798720584882	trickle	\N	f	\N	f	0	few	1default/few/	\N
1886095232195745116	2704412258	acme	1886095232195745113	1886095232195745114	slow	\N	\N	sending	1	1	0	f	1798720606269	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\\xeda2b7387335092a84ceddce50fdb80a0000	f	f	\N	1798720581241	1798720581269	\N	9131693966897406991	1053318118766308972	0	news	\N	t	\N	f	0	few	\N	\N
1886095232195745126	2737850735	acme	1886095232195745121	1886095232195745122	redis	\N	\N	queued	1	1	0	f	1798720599091	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798720581241	1798720581286	\N	8860842121267597975	1053318118766308972	0	published	\N	f	\N	f	0	few	1acme/few/	\N
1886095232195745132	706983823	acme	1886095232195745130	1886095232195745131	hook	\N	\N	queued	1	1	0	f	1798720597786	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90001ded5aef9dce7e0ac34e6e2b7c004	t	f	HTTP 503 Service Unavailable	1798720581241	1798720581286	\N	8860842121267597975	1053318118766308972	0	status	\N	f	\N	f	0	few	1acme/few/	\N
1886095232195745129	2281520238	acme	1886095232195745127	1886095232195745128	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798720598632	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798720581241	1798720581292	\N	167279917038483640	1053318118766308972	0	letter	letter	t	\N	f	0	few	1acme/few/	\N
1886095232195745124	1537314839	acme	1886095232195745121	1886095232195745122	kafka	\N	\N	queued	1	1	0	f	1798720597773	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798720581241	1798720581948	\N	5915824867209111933	1053318118766308972	0	published	\N	f	\N	f	0	few	1acme/few/	\N
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886095229020168600		secret	tokens	\N	1798720578212	"hqMsfSzXeXK9LloVZfVjmNeZevMfWbClfB0FmoOMw6g"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886095229034838351		renames	configuration	\N	1798720578226	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","detour":"detour","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886095230605991205		poller	feed	\N	1798720579725	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720579775,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798720579725]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886095230781197091	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798720579892	{"scope":"default","key":"unknown","fence":1841889873809762,"lease_ends_at":1798720579893}	b876fca4-57d1-d47e-adc9-1be0df307224
1886095230605991206		poller	posts	\N	1798720579725	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720579929,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798720579921]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886095230605991204		poller	backlog	\N	1798720579725	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720579944,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798720579936]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886095230849909393	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798720579957	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886095230849909392	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798720579957	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886095230855670588	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798720579963	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886095230855670587	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798720579963	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886095230927607177	default	suppression	cy@acme.test	cy	1798720580031	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886095231608647398		findings	default	\N	1798720580681	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 145 events for 83 unique keys within an hour, 1.75 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798720580681}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886095231847881556		api_key	key_f9b81f716627bbda500a459a	\N	1798720580909	{"hash":"f9b81f716627bbda500a459ad8ebb93d9ee10402150ab433f6e2166e634b799a","name":"old","scopes":["read"],"tenant":"default"}	f976e012-3419-da4b-502f-60e9e56b6c2a
1886095231921944827	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798720580980	{"at":1798720580980}	3edf3320-afff-0b5d-8106-0b9334925d88
1886095231921944828	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798720580980	{"at":1798720580980}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886095230588613324		poller	states	\N	1798720579708	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798720581100,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798720581094]]}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886095230914389258	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a33363a3230202b303030300d0a4d6573736167652d49443a203c646c765f3161326363313965396233356535306135373462353234384061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c733571625077646c6f6c67697359563471595a3064594b42686435794963397975675a794d5f3732382d496f62544a46784f57453e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886095230936733655	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32302e3034305a222c226576656e74223a226576745f31613263633139653963386164376435222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886095230955390318	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32302e3035385a222c226576656e74223a226576745f31613263633139653964613738353663222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886095230980747805	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32302e3038325a222c226576656e74223a226576745f31613263633139653966326137323162222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886095231587164252	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32302e3636305a222c226576656e74223a226576745f31613263633139656333346661303561222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886095231760923009	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32302e3832365a222c226576656e74223a226576745f31613263633139656364616166393766222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886095231815548788	movable		\\x7b226368616e6e656c223a227370617265222c2264617461223a225c22687573685c22222c22656e76656c6f7065223a7b2261646472657373223a22687474703a2f2f6f7574736964652e746573742f686f6f6b222c22636f6e74656e74223a227b5c22747970655c223a5c226465746f75725c222c5c2274696d657374616d705c223a5c22323032362d31322d33315431323a33363a32302e3837385a5c222c5c226576656e745c223a5c226576745f316132636331396564306563376637325c222c5c2274656e616e745c223a5c2264656661756c745c222c5c22736f757263655c223a5c226170695c222c5c227375626a6563745c223a6e756c6c2c5c22646174615c223a5c22687573685c227d222c226b696e64223a22776562686f6f6b227d7d
1886095232195745135	data		\\x22757022
1886095232195745119	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886095232195745125	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32312e3234315a222c226576656e74223a226576745f31613263633139656537393564353631222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886095232195745115	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32312e3234315a222c226576656e74223a226576745f31613263633139656537393564353539222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886095232195745116	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32312e3234315a222c226576656e74223a226576745f31613263633139656537393564353539222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886095232195745117	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886095232195745118	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886095232195745120	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886095232195745123	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32312e3234315a222c226576656e74223a226576745f31613263633139656537393564353631222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886095232195745124	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32312e3234315a222c226576656e74223a226576745f31613263633139656537393564353631222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886095232195745126	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32312e3234315a222c226576656e74223a226576745f31613263633139656537393564353631222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886095232195745129	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031323a33363a3231202b303030300d0a4d6573736167652d49443a203c646c765f3161326363313965653739356435363938376664336336654061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577a7975635f423257676b33634a786a62786d5f516936566c71762d3541656c73304a4a686a526c54496168616e3666396e4a34773e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886095232195745132	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431323a33363a32312e3234315a222c226576656e74223a226576745f31613263633139656537393564353661222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
\.

COPY semel_store.erasures (tenant, recipient, through, stepped_at) FROM stdin;
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886095230658597334	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798720579775	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886095230664723602	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798720579781	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886095230664723605	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798720579781	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886095230664723608	default	post	posts	11	11	\N	\N	1798720579781	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886095230677878834	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798720579793	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886095230684108295	default	plain	api	\N	p	\N	\N	1798720579799	plain	sent=1	t	f	f	f	\N
1886095230706145307	default	note	api	\N	a	\N	\N	1798720579820	note	sent=1	t	f	f	f	\N
1886095230706145310	default	note	api	\N	a	\N	\N	1798720579820	note	deduped=1	f	f	f	f	\N
1886095230706145312	default	ping	api	\N	a	\N	\N	1798720579820	ping	sent=1	t	f	f	f	\N
1886095230706145315	default	ping	api	\N	a	\N	\N	1798720579820	ping	throttled=1	f	f	f	f	\N
1886095230706145317	default	flood	api	\N	a	\N	\N	1798720579820	flood	sent=1	t	f	f	f	\N
1886095230706145320	default	flood	api	\N	a	\N	\N	1798720579820	flood	digested=1	f	f	f	f	\N
1886095230716243953	default	plain	api	\N	dull	\N	\N	1798720579830	plain	filtered=1	f	f	f	f	\N
1886095230716243955	default	letter	api	\N	a	\N	\N	1798720579830	letter	no_address=1	f	f	f	f	\N
1886095230721502457	default	comment	api	\N	a	\N	\N	1798720579835	comment	digested=1	f	f	f	f	\N
1886095230721502460	default	comment	api	\N	b	\N	\N	1798720579835	comment	digested=1	f	f	f	f	\N
1886095230721502462	default	comment	api	\N	c	\N	\N	1798720579835	comment	digested=1	f	f	f	f	\N
1886095230721502464	default	comment	api	\N	d	\N	\N	1798720579835	comment	digested=1	f	f	f	f	\N
1886095230721502467	default	comment	api	\N	e	\N	\N	1798720579835	comment	digested=1	f	f	f	f	\N
1886095230727758863	default	comment	digest	\N	\N	\N	\N	1798720579841	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cc19e8fb6acf9","subject":"a","time":"2026-12-31T12:36:19.835Z","data":null},{"event":"evt_1a2cc19e8fb6acfc","subject":"b","time":"2026-12-31T12:36:19.835Z","data":null},{"event":"evt_1a2cc19e8fb6acfe","subject":"c","time":"2026-12-31T12:36:19.835Z","data":null}]}
1886095230844514979	default	post	shop	sale	\N	\N	\N	1798720579952	post	sent=1	t	f	f	f	{"id": "sale"}
1886095230867017307	default	letter	api	\N	a	\N	\N	1798720579974	letter	sent=1	f	f	f	f	\N
1886095230914389256	default	letter	api	\N	a	\N	\N	1798720580019	letter	sent=1	f	f	f	f	\N
1886095230936733653	default	alarm	api	\N	\N	\N	\N	1798720580040	alarm	sent=1	f	f	f	f	\N
1886095230955390316	default	alarm	api	\N	\N	\N	\N	1798720580058	alarm	sent=1	f	f	f	f	\N
1886095230980747803	default	doubt	api	\N	\N	\N	\N	1798720580082	doubt	sent=1	f	f	f	f	\N
1886095231587164250	default	brief	api	\N	\N	\N	\N	1798720580660	brief	sent=1	f	f	f	f	\N
1886095231722619539	default	trickle	api	\N	\N	\N	\N	1798720580790	trickle	sent=1	f	f	f	f	\N
1886095231760923007	default	regret	api	\N	\N	\N	\N	1798720580826	regret	sent=1	f	f	f	f	\N
1886095231809712056	default	trickle	api	\N	\N	\N	\N	1798720580873	trickle	sent=1	f	f	f	f	\N
1886095231815548786	default	detour	api	\N	\N	\N	\N	1798720580878	detour	sent=1	f	f	t	f	\N
1886095231974048871	default	nudge	api	\N	a	\N	\N	1798720581029	nudge	sent=1	f	f	f	f	\N
1886095231974048874	default	essay	api	\N	\N	\N	\N	1798720581029	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886095232033036386	default	alertmanager.alert	api	\N	db	\N	\N	1798720581086	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886095232033036389	default	gauge	api	\N	\N	\N	k1	1798720581086	gauge	sent=1	t	f	f	f	"down"
1886095232033036392	default	gauge	api	\N	\N	\N	k1	1798720581086	gauge	throttled=1	t	f	f	f	"up"
1886095232048049447	default	post	states	db	db	\N	\N	1798720581100	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886095232195745113	acme	news	api	\N	a	\N	\N	1798720581241	news	sent=1	f	f	f	f	\N
1886095232195745121	acme	published	api	\N	a	\N	\N	1798720581241	published	sent=1	f	f	f	f	\N
1886095232195745127	acme	letter	api	\N	\N	\N	\N	1798720581241	letter	sent=1	f	f	f	f	\N
1886095232195745130	acme	status	api	\N	db	\N	k1	1798720581241	status	sent=1	f	f	t	f	\N
1886095232195745133	acme	status	api	\N	db	\N	k1	1798720581241	status	sent=1	f	f	t	f	\N
1886095232195745136	acme	like	api	\N	a	\N	\N	1798720581241	like	digested=1	f	f	f	f	\N
1886095232195745139	acme	like	api	\N	b	\N	\N	1798720581241	like	digested=1	f	f	f	f	\N
1886095232195745141	acme	plain	api	\N	a	\N	\N	1798720581241	plain		f	f	f	f	\N
1886095232195745242	acme	note	api	\N	for the team	\N	\N	1798720581241	note		f	f	f	t	\N
1886095232195745244	acme	level	api	\N	\N	\N	k1	1798720581241	level	sent=1	t	f	f	f	"down"
1886095232195745247	acme	level	api	\N	\N	\N	k1	1798720581241	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886095229093191325	1886095229093191323	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191328	1886095229093191326	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191331	1886095229093191329	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191334	1886095229093191332	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191337	1886095229093191335	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191340	1886095229093191338	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191343	1886095229093191341	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191346	1886095229093191344	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191349	1886095229093191347	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191352	1886095229093191350	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191355	1886095229093191353	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191358	1886095229093191356	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191361	1886095229093191359	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191364	1886095229093191362	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191367	1886095229093191365	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191370	1886095229093191368	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191373	1886095229093191371	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191376	1886095229093191374	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191379	1886095229093191377	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191382	1886095229093191380	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191385	1886095229093191383	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191388	1886095229093191386	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191391	1886095229093191389	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191394	1886095229093191392	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191397	1886095229093191395	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191400	1886095229093191398	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191403	1886095229093191401	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191406	1886095229093191404	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191409	1886095229093191407	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191412	1886095229093191410	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191415	1886095229093191413	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191418	1886095229093191416	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191421	1886095229093191419	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191424	1886095229093191422	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191427	1886095229093191425	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191430	1886095229093191428	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191433	1886095229093191431	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191436	1886095229093191434	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191439	1886095229093191437	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191442	1886095229093191440	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191445	1886095229093191443	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191448	1886095229093191446	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191451	1886095229093191449	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191454	1886095229093191452	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191457	1886095229093191455	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191460	1886095229093191458	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191463	1886095229093191461	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191466	1886095229093191464	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191469	1886095229093191467	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191472	1886095229093191470	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191475	1886095229093191473	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191478	1886095229093191476	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191481	1886095229093191479	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191484	1886095229093191482	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191487	1886095229093191485	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191490	1886095229093191488	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191493	1886095229093191491	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191496	1886095229093191494	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191499	1886095229093191497	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191502	1886095229093191500	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191505	1886095229093191503	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191508	1886095229093191506	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191511	1886095229093191509	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229093191514	1886095229093191512	default	ivy	f	1798720578282	chatter: a	\N	\N
1886095229116586909	1886095229116586907	default	ada	f	1798720578304	plain: pruned	\N	\N
1886095230658597336	1886095230658597334	default	reader	f	1798720579775	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886095230664723604	1886095230664723602	default	reader	f	1798720579781	1	\N	
1886095230664723607	1886095230664723605	default	reader	f	1798720579781	2	\N	
1886095230664723610	1886095230664723608	default	reader	f	1798720579781	11	\N	
1886095230677878836	1886095230677878834	default	ada	f	1798720579793	Zoë	https://acme.test	A note
1886095230684108297	1886095230684108295	default	ada	f	1798720579799	plain: p	\N	\N
1886095230706145309	1886095230706145307	default	ada	f	1798720579820	a	https://acme.test	A note
1886095230706145314	1886095230706145312	default	ada	f	1798720579820	ping: a	\N	\N
1886095230727758865	1886095230727758863	default	ada	f	1798720579841	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886095230706145319	1886095230706145317	default	ada	t	1798720579820	flood: a	\N	\N
1886095230844514981	1886095230844514979	default	reader	f	1798720579952	post	\N	
1886095232033036388	1886095232033036386	default	ops	f	1798720581086	alertmanager.alert: db	\N	\N
1886095232033036391	1886095232033036389	default	fay	f	1798720581086	gauge	\N	\N
1886095232048049449	1886095232048049447	default	reader	f	1798720581100	db	\N	
1886095232195745246	1886095232195745244	acme	fay	f	1798720581241	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886095229093191323	chatter	1	1886095229093191324	\N
1886095229093191326	chatter	1	1886095229093191327	\N
1886095229093191329	chatter	1	1886095229093191330	\N
1886095229093191332	chatter	1	1886095229093191333	\N
1886095229093191335	chatter	1	1886095229093191336	\N
1886095229093191338	chatter	1	1886095229093191339	\N
1886095229093191341	chatter	1	1886095229093191342	\N
1886095229093191344	chatter	1	1886095229093191345	\N
1886095229093191347	chatter	1	1886095229093191348	\N
1886095229093191350	chatter	1	1886095229093191351	\N
1886095229093191353	chatter	1	1886095229093191354	\N
1886095229093191356	chatter	1	1886095229093191357	\N
1886095229093191359	chatter	1	1886095229093191360	\N
1886095229093191362	chatter	1	1886095229093191363	\N
1886095229093191365	chatter	1	1886095229093191366	\N
1886095229093191368	chatter	1	1886095229093191369	\N
1886095229093191371	chatter	1	1886095229093191372	\N
1886095229093191374	chatter	1	1886095229093191375	\N
1886095229093191377	chatter	1	1886095229093191378	\N
1886095229093191380	chatter	1	1886095229093191381	\N
1886095229093191383	chatter	1	1886095229093191384	\N
1886095229093191386	chatter	1	1886095229093191387	\N
1886095229093191389	chatter	1	1886095229093191390	\N
1886095229093191392	chatter	1	1886095229093191393	\N
1886095229093191395	chatter	1	1886095229093191396	\N
1886095229093191398	chatter	1	1886095229093191399	\N
1886095229093191401	chatter	1	1886095229093191402	\N
1886095229093191404	chatter	1	1886095229093191405	\N
1886095229093191407	chatter	1	1886095229093191408	\N
1886095229093191410	chatter	1	1886095229093191411	\N
1886095229093191413	chatter	1	1886095229093191414	\N
1886095229093191416	chatter	1	1886095229093191417	\N
1886095229093191419	chatter	1	1886095229093191420	\N
1886095229093191422	chatter	1	1886095229093191423	\N
1886095229093191425	chatter	1	1886095229093191426	\N
1886095229093191428	chatter	1	1886095229093191429	\N
1886095229093191431	chatter	1	1886095229093191432	\N
1886095229093191434	chatter	1	1886095229093191435	\N
1886095229093191437	chatter	1	1886095229093191438	\N
1886095229093191440	chatter	1	1886095229093191441	\N
1886095229093191443	chatter	1	1886095229093191444	\N
1886095229093191446	chatter	1	1886095229093191447	\N
1886095229093191449	chatter	1	1886095229093191450	\N
1886095229093191452	chatter	1	1886095229093191453	\N
1886095229093191455	chatter	1	1886095229093191456	\N
1886095229093191458	chatter	1	1886095229093191459	\N
1886095229093191461	chatter	1	1886095229093191462	\N
1886095229093191464	chatter	1	1886095229093191465	\N
1886095229093191467	chatter	1	1886095229093191468	\N
1886095229093191470	chatter	1	1886095229093191471	\N
1886095229093191473	chatter	1	1886095229093191474	\N
1886095229093191476	chatter	1	1886095229093191477	\N
1886095229093191479	chatter	1	1886095229093191480	\N
1886095229093191482	chatter	1	1886095229093191483	\N
1886095229093191485	chatter	1	1886095229093191486	\N
1886095229093191488	chatter	1	1886095229093191489	\N
1886095229093191491	chatter	1	1886095229093191492	\N
1886095229093191494	chatter	1	1886095229093191495	\N
1886095229093191497	chatter	1	1886095229093191498	\N
1886095229093191500	chatter	1	1886095229093191501	\N
1886095229093191503	chatter	1	1886095229093191504	\N
1886095229093191506	chatter	1	1886095229093191507	\N
1886095229093191509	chatter	1	1886095229093191510	\N
1886095229093191512	chatter	1	1886095229093191513	\N
1886095229116586907	plain	1	1886095229116586908	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through, unread, late) FROM stdin;
default	ivy	0	64	{}
default	ada	1886095229116586909	5	{}
default	fay	0	1	{}
default	ops	0	1	{}
default	reader	0	6	{}
acme	fay	0	1	{}
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	2058270738567604130	0	1798720578212	\N
389a8084-073a-0dbf-1d0a-ce6b379aec19	0	0	1798720578282	\N
a0693384-718c-e4d9-dd81-8dc2d58e9faa	8797911629419485864	0	4909120578282	\\xd48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968
d1dcc384-f6ee-9166-a06b-56d4649dd0d2	8797911629419485864	0	4909120578282	\\x80000220d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d968d48bcfc1d96801
46cfac10-5d63-179f-900a-afaf3588ada3	6572104015852612174	0	1798720638304	\\x800002b6eeec80c6e7e0ac34b8eeec80c6e7e0ac34c0b5d6c1d96801000000
01dd3a10-6246-3804-2e04-65ea8d1c77cc	0	0	1798720579232	\N
0781347c-3b7a-8690-e828-3600f69f77d4	0	0	1798720579232	\N
0b4457a7-f654-c396-fe64-78a180092e5e	0	0	1798720579232	\N
0c8364db-0442-8882-d4cf-5ba3e3bb9aba	0	0	1798720579232	\N
111e3d25-dfc6-ee5e-e2fb-236082fe1403	0	0	1798720579232	\N
171dda9d-3a0a-4534-49b7-408fd76f888b	0	0	1798720579232	\N
1978a965-a223-a441-8f74-df1d6521ed51	0	0	1798720579232	\N
21893a77-d8cb-63e1-fdd2-b0edbff3d1a5	0	0	1798720579232	\N
2f8f0b72-bf44-0ef0-3807-5bf19c9fa267	0	0	1798720579232	\N
300e5eca-2cf3-530d-e383-89252a97dd46	0	0	1798720579232	\N
324d9545-d3b8-7e71-7071-2fc3fe95a90d	0	0	1798720579232	\N
3305cbc0-51d5-408f-c72c-b052041b5d59	0	0	1798720579232	\N
33bb14f1-1570-af09-d048-b07732c47a0c	0	0	1798720579232	\N
35353827-f66f-cee6-47d9-8502dc349e85	0	0	1798720579232	\N
3547fc74-565c-6844-1efe-95c441d61063	0	0	1798720579232	\N
3560e908-2dc3-8818-2931-486808dae63e	0	0	1798720579232	\N
376f4054-343f-5ad9-f6c6-99e29dbfb859	0	0	1798720579232	\N
38475157-c9ad-3a2e-57b5-874d34b50bfd	0	0	1798720579232	\N
39f709f6-8895-5d21-d31f-d3a84c2847d3	0	0	1798720579232	\N
488634ea-0451-024e-d8b6-83b8adc4ec0b	0	0	1798720579232	\N
52537491-f10a-8577-31bf-d167ca3f925f	0	0	1798720579232	\N
563861a6-1dec-9e96-69af-7d27afb927b8	0	0	1798720579232	\N
5910fe96-7c7b-75ab-0493-9c96b14e444d	0	0	1798720579232	\N
5bebe449-b8db-ce80-48ac-94680d04af61	0	0	1798720579232	\N
65ee3ac8-a77a-1306-fc3c-d5dade482e0f	0	0	1798720579232	\N
68ce8464-0e0b-6283-d3b4-398796ef2b88	7609723185839449553	0	1798720620000	\\x00000000000000000000000000000000000000000000000000000000
6bd936fa-3614-440f-f1c1-24e4078ff380	0	0	1798720579232	\N
6bec04a5-872c-62f7-148f-beba7dc43cd1	0	0	1798720579232	\N
6e8074e9-eee9-7ffb-14c4-6a27cf7d8481	0	0	1798720579232	\N
6ebfcc0f-fe32-6825-c327-37df9c539ea9	0	0	1798720579232	\N
7740bb60-b18a-802f-feb8-e7c3da03228a	0	0	1798720579232	\N
78a9f68a-aed8-0176-3986-b667bb2e3544	0	0	1798720579232	\N
8593661b-ef62-b912-0557-6802590eff2a	0	0	1798720579232	\N
873f0df3-519d-2aca-1d5a-fd1444f6f8fe	0	0	1798720579232	\N
8d14fb92-8a19-b3a8-372a-0281acc9a982	0	0	1798720579232	\N
90522f42-d663-2a5b-bd79-2ef51fd1338c	0	0	1798720579232	\N
927d4d7a-1334-2a1b-6671-77b74585fb1f	0	0	1798720579232	\N
950a9071-2958-0651-ecba-312ef1cb43f3	0	0	1798720579232	\N
95f25ecc-24be-d0cd-ff8f-1ab05406b2b9	0	0	1798720579232	\N
9b8454ae-e839-6208-7812-9fdc5157d457	0	0	1798720579232	\N
a2db0bf5-6237-dde5-1381-cec6e4278bf4	0	0	1798720579232	\N
a340a536-8da0-9480-df4c-1763d99d3c7d	0	0	1798720579232	\N
a458ea9a-d184-3e6e-c7c9-8f540d3001c3	0	0	1798720579232	\N
aa4b2a25-2384-b337-0f34-bf99333be467	0	0	1798720579232	\N
ba1296ee-80f3-270d-bb54-126d86c0f4c6	0	0	1798720579232	\N
ba75f016-e521-08cc-82e4-465a63a2c303	0	0	1798720579232	\N
bc1ff3cf-6553-45d1-bf42-b9e2fbfe7353	0	0	1798720579232	\N
bc21e922-0c5e-858a-54eb-56c8b3523498	0	0	1798720579232	\N
c210ede2-7096-1808-92b6-23427df07821	0	0	1798720579232	\N
c873aca8-3979-cc3e-f084-4646f62a145a	0	0	1798720579232	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798720579232	\N
d0128141-2964-3c36-9642-639eb45f41b8	0	0	1798720579232	\N
d3c5cacc-c0bb-3a78-293d-71dab8624d20	0	0	1798720579232	\N
e272a28b-3b01-c825-8c6b-436faee90967	0	0	1798720579232	\N
e2b34f04-2579-fdb2-fa94-06eed7e0a527	0	0	1798720579232	\N
e2ffe9a2-7ccc-308e-f7d6-52474bbf0850	0	0	1798720579232	\N
eaaee277-3eac-1125-5c1b-d6789dd61c5c	0	0	1798720579232	\N
eba11604-33e5-edf0-b103-57be2ef24b88	0	0	1798720579232	\N
ed72234c-708c-7756-ed3d-d4a3a8f8224b	0	0	1798720579232	\N
efed23f5-3522-2fb8-534a-32192b7b13bb	0	0	1798720579232	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798720579232	\N
ffa7dd96-6468-c36e-ab19-1c3f1c83a065	0	0	1798720579232	\N
080c669d-862d-0e8c-9a51-1e873a45642f	8019882147203444449	587707008148600067	1798720579654	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798720579758	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798720579758	\N
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798720579758	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798720579758	\N
8aeada11-5276-4cc8-a650-55c76779c85a	2207958592868352414	0	1798720579764	\N
8154f74f-0258-d687-2a40-f7e708c477f6	2260424100471298921	3144187699309505906	1798720579775	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	2260424100471298921	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
af417395-4563-e13c-e09e-427048fe074b	0	0	1798720579775	\N
cde7a332-8747-3f31-0e23-70a6493cda04	2260424100471298921	0	9223372036854775807	\\x00000000000000000000000000000000acc7b6bfd1e7e0ac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798720579775	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	2260424100471298921	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798720579775	\N
1ab9e7ce-0b83-8218-0a7d-645defe5a546	891670756910827506	0	9223372036854775807	\\x00000000000000000000000000000000aab2a2c5d1e7e0ac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	891670756910827506	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798720579781	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798720579781	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798720579781	\N
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	944923059658258801	891670756910827506	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	944923059658258801	7920085358216107651	1798720579929	\N
5e133217-0159-7ed9-6d05-f437eacbec4d	7550905174661509905	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	7550905174661509905	6077069414863436656	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	7550905174661509905	5979776747443002854	1798720579944	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	6905449838188678795	0	1798720579969	\N
bfe98a22-e9e5-8996-a52e-637684c40157	3361919696487518359	0	1798720580681	\N
7fdef603-60ee-e4e8-355e-b7c5e000b148	7635488209199341874	6077069414863436656	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
8ddb4572-063c-dce7-2179-462a7f886c95	7635488209199341874	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	7635488209199341874	5903949539025033112	1798720581100	\N
76cbcc66-69bf-1190-73c7-b240b75002df	5426274257579508091	3361919696487518359	1799325381698	\\x80000205056669727374000100010184c1cfc1d9680004676f6e65000202020192b1cfc1d968000468656c64000101010192b1cfc1d9680004686f6f6b000200020184c1cfc1d96800057370617265000100010184c1cfc1d968000000
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798720579781	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798720579781	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	891670756910827506	0	9223372036854775807	\\x00000000000000000000000000000000b0b2a2c5d1e7e0ac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	891670756910827506	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798720579781	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	891670756910827506	0	9223372036854775807	\\x00000000000000000000000000000000a4b2a2c5d1e7e0ac340100000000000000
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798720579793	\N
73196248-b1e2-497b-7614-19a82867444e	3997422237991184606	0	9223372036854775807	\\x800002e4a0e8d1d1e7e0ac34e6a0e8d1d1e7e0ac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	3997422237991184606	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688e4a0e8d1d1e7e0ac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	8683156742877865969	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f89228ed8e0d7d1e7e0ac3401000000000000000101
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	7050023175050552570	0	4909120579820	\\x80000201d8a3cfc1d96800
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	7050023175050552570	0	4909124179820	\\x01d4e0e2ecd1e7e0ac34d8a39be6df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	7050023175050552570	0	4909120579820	\\x80000201d8a3cfc1d96800
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	7050023175050552570	0	9223372036854775807	\\x800002b6e0e2ecd1e7e0ac34b8e0e2ecd1e7e0ac34feffffffffffffffff0101000000
cec10aee-1674-3857-1e58-9112ad607a75	0	0	1798720579830	\N
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798720579830	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	8692666360943478020	0	4909120579835	\\x0184b4b5fbd1e7e0ac34f6a39be6df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	3757656549304133896	0	9223372036854775807	\\xcac292bd86e6a203015fd763d91d35aa7403b9f21e26b315e80114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000d0a49be6df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	3945965134791287986	4903171311124834224	9223372036854775807	\\x868292bd86e6a20301fb5b52cbce91c4cd459b4b8335c2a0d40114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	2152735751716453939	2342617522303301698	1798724179888	\\xbba692bd86e6a20301b9050dc99d473bc9914a9f3abf52973d0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	806758489286433654	0	9223372036854775807	\\xe2a293bd86e6a2030107ea0e45b9a0d7a3061c92174cd7f4b00114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100eaa4cfc1d968
b876fca4-57d1-d47e-adc9-1be0df307224	806758489286433654	0	1798720579892	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	6363452270751654869	9187584324376810450	1798720579902	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	6363452270751654869	9187584324376810450	9223372036854775807	\\xe7d693bd86e6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	360256248183625666	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	360256248183625666	0	9223372036854775807	\\x00
33b6c2aa-3676-af07-eec5-38cb5741eefa	3403583033672861107	0	9223372036854775807	\\x0088a59be6df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	3403583033672861107	0	9223372036854775807	\\x01a572fd9ffcc0e9dd
7a43cfc4-b70e-9367-a255-d45f0983b574	4296803252806633644	0	9223372036854775807	\\x01b530b8107a4d9111
d3d9cee7-3a1c-b091-dfed-cad89934ac77	466241028431721350	4296803252806633644	9223372036854775807	\\x01
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798720579929	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	8615649796400483102	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442c6caddf0d2e7e0ac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798720579952	\N
3889757d-fb94-2447-1c97-e2076c103708	7187347527449174797	0	1798720579957	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	7187347527449174797	0	1798720579957	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	1098749176202306634	0	1798720579963	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	1098749176202306634	0	1798720579963	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798720579974	\N
ed9b9db4-28c4-afef-9c60-b717a00bf29a	8657816470505286339	7348225939687771139	1798720580002	\N
00c30d70-72a3-f0e0-1369-133be5099e25	4770861437666220291	0	1798720580015	\N
c961526e-b22f-5305-a853-2a56aceb5dac	7710867890538272119	0	1798720580031	\N
1c2b6d97-0e3b-18f6-22af-730e57befa3f	38964603142238852	7818339570241444188	1798720581008	\N
a68b03f3-f3e5-0104-16aa-d865a720a9b1	5024609739602315848	0	9223372036854775807	\\xd895bcdad3e7e0ac34
028a7149-39c9-2cde-fcf2-3fef43d9f426	2216653346948014771	5024609739602315848	9223372036854775807	\\x800002d895bcdad3e7e0ac34da95bcdad3e7e0ac34feffffffffffffffff010001000104676f6e650101dc95bcdad3e7e0ac34afbefb8007
4e1943c7-2350-b503-086b-56cc56a79f51	8507689873694162536	6663071822995834636	9223372036854775807	\\x800002b6c8d3f2d3e7e0ac34b8c8d3f2d3e7e0ac34a4d1d6c1d968010100010468656c640101bac8d3f2d3e7e0ac34a6dd949906
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	1047497790641978782	9189044398093292640	9223372036854775807	\\x800002b481fdb4d8e7e0ac34b681fdb4d8e7e0ac34a8dad6c1d9680001000104686f6f6b0101b881fdb4d8e7e0ac34beb1e2bb07
b37a8422-f431-3f34-09b6-2778aac9266d	0	0	1798720580768	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	8787134046416746807	0	4909120580801	\\x80b8a6d4a8fbb106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	7389735667944342652	625586556359089420	9223372036854775807	\\x800002fee5d7dad9e7e0ac3480e6d7dad9e7e0ac34f4dcd6c1d9680001000104686f6f6b010182e6d7dad9e7e0ac34dc87f68b07
4a0f79f5-44dc-3d60-c413-b814d1ad8cdf	0	0	1798720580859	\N
16b246c8-3658-8bce-c632-57ee95a9c265	8263160520638391077	0	1799325380889	\\xe8fde38edae7e0ac34dea397c90d
8084754c-7735-3612-94ca-e9fed6c1d735	8263160520638391077	8606463901768774707	9223372036854775807	\\x800002e4fde38edae7e0ac34e6fde38edae7e0ac34dcddd6c1d968010100020566697273740101e8fde38edae7e0ac34dea397c90d0573706172650101e8fde38edae7e0ac34dea397c90d
f976e012-3419-da4b-502f-60e9e56b6c2a	7012259509552941585	0	1798720580909	\N
097b0086-b9e4-9a02-d78a-8df88ad19c5b	8692385998621989150	0	1798720580980	\N
1738f06c-a808-438a-d436-948454f234c7	8692385998621989150	6769489664872210959	1798720580980	\N
3edf3320-afff-0b5d-8106-0b9334925d88	8692385998621989150	0	1798720580980	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	8692385998621989150	0	1798720580980	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	7553895146694746714	4241033137220552582	1798720581023	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798720581029	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	8349792135323353610	0	4909120581029	\\x80000201cab6cfc1d96800
603fcdb6-5c57-0646-be11-f927f73da51e	1450099826036050294	0	4909120581054	\\x80000201fcb6cfc1d96800
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	3985671477982093760	8349792135323353610	1798720641029	\\x800002d491f8a5dbe7e0ac34d691f8a5dbe7e0ac348ae0d6c1d968010000010574657273650101d891f8a5dbe7e0ac349ae286f809
0df57b59-05a1-d788-f560-cf1634ed30eb	7364817968592047522	8349792135323353610	1798720581069	\N
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	7364817968592047522	8349792135323353610	9223372036854775807	\\x800002ce91f8a5dbe7e0ac34d091f8a5dbe7e0ac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01d291f8a5dbe7e0ac3483ef85e809
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798720581086	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	3521295872864178196	0	4909120581086	\\x80000201bcb7cfc1d96800
50545a26-c983-6e50-1f5d-124b506f7768	3521295872864178196	0	9223372036854775807	\\x800002cae198dedbe7e0ac34cce198dedbe7e0ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94cae198dedbe7e0ac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	3521295872864178196	0	4940742981086	\\xd4e198dedbe7e0ac34d0e198dedbe7e0ac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	3521295872864178196	0	9223372036854775807	\\x800002c4e198dedbe7e0ac34c6e198dedbe7e0ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2c4e198dedbe7e0ac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798720581086	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798720581086	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798720581100	\N
4d27be79-51db-02bd-d4ca-76b47606d472	7635488209199341874	0	9223372036854775807	\\x00000000000000000000000000000000ceb4c1ecdbe7e0ac340100000000000000
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798720581100	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	7635488209199341874	6077069414863436656	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
8a967094-5ed1-0806-ea29-9ee077a28557	978701406694646550	0	9223372036854775807	\\x0195d686e5093af7bb
e5fdd44a-7be3-906d-5637-adebd678113f	978701406694646550	0	9223372036854775807	\\x01056f72646572
e356e8ef-c3f8-8fe4-f214-78154cca7439	7985639418227372807	978701406694646550	1798720581132	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	5037753900989528100	0	9223372036854775807	\\x800002b8d7aef9dce7e0ac34bad7aef9dce7e0ac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38cb8d7aef9dce7e0ac340000
0ea04735-057b-2144-bff1-5db36ebc7fe9	5037753900989528100	0	9223372036854775807	\\xdad5aef9dce7e0ac34
0c6c9a20-4ae5-b53d-db4d-d3087466eb9e	8860842121267597975	5037753900989528100	1798720581286	\N
24588bc3-36e0-a794-3559-3bb97bca1812	5915824867209111933	5037753900989528100	1798720581948	\N
24e1db28-092d-f866-2601-c65b46725b3d	5037753900989528100	0	1798720596241	\\x80000201f2b9cfc1d96800
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798720581241	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798720581241	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798720581241	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	5037753900989528100	0	9223372036854775807	\\x800002b2d5aef9dce7e0ac34b4d5aef9dce7e0ac34b2e3d6c1d9680606000604686f6f6b0101b6d5aef9dce7e0ac34a390a9b80604736c6f770101b8d5aef9dce7e0ac34e29cc8890a05736c61636b0101bad5aef9dce7e0ac34db8efa840807646973636f72640101bcd5aef9dce7e0ac34b290a2c50d046e7466790101bed5aef9dce7e0ac34c4b7e79f030874656c656772616d0101c0d5aef9dce7e0ac34ab9c11
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798720581241	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	5037753900989528100	0	9223372036854775807	\\x800002dad5aef9dce7e0ac34dcd5aef9dce7e0ac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608dad5aef9dce7e0ac34000104686f6f6b0101ded5aef9dce7e0ac34e6e2b7c004
89946e99-5d35-28d0-208f-2e784c60cef9	5037753900989528100	0	9223372036854775807	\\xded5aef9dce7e0ac34e6e2b7c004
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	5037753900989528100	0	1830342996241	\\xc2d7aef9dce7e0ac34bed7aef9dce7e0ac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798720581241	\N
d49e4e49-3cac-d653-7a9b-bfc11d1adcc6	0	0	1798720581241	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	5037753900989528100	0	1798720596241	\\x01e4d5aef9dce7e0ac34a2a4d1c1d968
eda2b738-7335-092a-84ce-ddce50fdb80a	5037753900989528100	0	9223372036854775807	\\xb8d5aef9dce7e0ac34e29cc8890a
fdadd634-d1e2-6c7a-acd3-f50339b480df	5037753900989528100	0	9223372036854775807	\\x800002c2d5aef9dce7e0ac34c4d5aef9dce7e0ac34b2e3d6c1d9680404000404616d71700101c6d5aef9dce7e0ac34a5abc08e0f056b61666b610101c8d5aef9dce7e0ac3497a086dd05046e6174730101cad5aef9dce7e0ac34edb3dc84040572656469730101ccd5aef9dce7e0ac34ef92c1990a
31f2bc19-244a-7527-6167-30c291c07554	2944183886416150871	5037753900989528100	1798720581277	\N
354a71ce-2bce-0c9d-7002-af817e75f830	2944183886416150871	5037753900989528100	1798720581277	\N
0f50f92c-d8ff-eea0-514b-633faa9c19a8	8860842121267597975	5037753900989528100	1798720581286	\N
14abe097-4c19-e18a-081c-4e650c8437c1	8860842121267597975	5037753900989528100	1798720581286	\N
5363f20b-0211-947a-519c-c72cc923e7c3	8860842121267597975	5037753900989528100	1798720581286	\N
5d770e13-4c02-64dc-0b61-6cbce2f01bf4	8860842121267597975	5037753900989528100	1798720581286	\N
9ab5e210-cd8d-3e0d-bd2a-f58dd8aba059	8860842121267597975	5037753900989528100	1798720581286	\N
0be94f82-1bc4-002d-f8af-822aea5b509a	0	0	1798720581698	\N
0f040616-ef91-f211-1848-f00ad110d393	0	0	1798720581698	\N
18fd3e39-b24b-79ef-c4c1-5a6491acbb73	0	0	1798720581698	\N
1af65470-cda2-bfa4-545b-d3f1fc3f46a5	0	0	1798720581698	\N
1ee66955-27c7-8605-4200-c5b7097351b6	0	0	1798720581698	\N
1f2788b0-4186-c4a4-8009-1943eacf9357	5426274257579508091	0	1798724160000	\\x0b000600000102000005000001036170690b080003f7befaff9fb10db7d2898efff32babf988e0c5ef2108066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
1fc9ae38-2c88-89e7-bc54-4223ea4a3a56	0	0	1798720581698	\N
26fd86f2-66f0-ea60-1e73-ae1d5d7165f2	0	0	1798720581698	\N
30b56cb2-10f3-e0f6-63a3-46cc2941c06f	0	0	1798720581698	\N
349a71c3-74d7-8fe2-0308-57c7ff73488f	0	0	1798720581698	\N
34e7e64d-a9f2-7724-2489-82e90d355599	0	0	1798720581698	\N
3bea5dd0-3049-615d-2766-d5a634688f52	0	0	1798720581698	\N
3cd4f448-b3fc-4572-ee37-a95f99bc841b	0	0	1798720581698	\N
3dc32232-a98d-665c-fa89-15808c020b1a	0	0	1798720581698	\N
3ec932b2-8817-ece9-a29e-480997d79fa0	0	0	1798720581698	\N
425a10af-0d80-2fea-d4c2-27cf0a253503	0	0	1798720581698	\N
4392ebe8-ea25-2ad4-25b5-461c560b1318	0	0	1798720581698	\N
44f57fcb-b90a-7d14-fb72-356650369da3	0	0	1798720581698	\N
451395b4-0130-d54b-6097-75c291d60fbb	0	0	1798720581698	\N
48fb79ca-8f9b-e7e4-7028-71012f349dcf	0	0	1798720581698	\N
5935baf9-3acf-f522-4c91-fc29d2b7b2e9	0	0	1798720581698	\N
5e0fd937-0723-6d5a-e152-9fd15ac6a362	0	0	1798720581698	\N
6230636d-f74f-39b3-0e0a-5c8db824e082	0	0	1798720581698	\N
62831b46-42f0-54bd-ec6a-5b59a7000a53	0	0	1798720581698	\N
67283f31-282d-f461-baa6-ace45f81b095	0	0	1798720581698	\N
6bee4111-ee67-8eae-21ff-1621edbba36b	0	0	1798720581698	\N
7085b5c1-bd2b-3212-65a7-2a96b2d206d9	0	0	1798720581698	\N
786d9385-7b8a-847b-3a62-a597852ceeed	0	0	1798720581698	\N
82f18ba8-9052-f372-eb0f-9192f1995565	0	0	1798720581698	\N
8810815d-705f-f4a0-500a-530c7e3bcd7b	0	0	1798720581698	\N
8c0a116e-8444-13f0-81ca-c8056af44e9c	0	0	1798720581698	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798720581698	\N
8f74d7b1-f549-893b-7b68-5f891b121232	0	0	1798720581698	\N
9c13f2be-3008-a697-752c-83989d4f7946	5426274257579508091	0	1799325381698	\\x8000020904616d7170000100010184c1cfc1d9680007646973636f7264000100010184c1cfc1d9680005656d61696c000100010184c1cfc1d9680004686f6f6b000200020184c1cfc1d96800046e617473000100010184c1cfc1d96800046e746679000100010184c1cfc1d96800057265646973000100010184c1cfc1d9680005736c61636b000100010184c1cfc1d968000874656c656772616d000100010184c1cfc1d968000000
9e1eff03-a543-3e5e-046e-cff7134b68f5	5426274257579508091	3361919696487518359	1798724160000	\\xa1013c5a01010206010160018080800405036170699b0152000b9dfb9abfc2953ce8b6a1f7b1822a9ef3e6b590ce5a8cebf8d8cdf556c5f8fcd6b5c27385ddfdaedcae01cebd8acae22e93df8ed1e0b22183f989b4cffe68bf93dba481ac2bcc8dcbecc2b206046665656401000001e099cdc4c7b60205706f7374730300000399a5fef0d78672c8f5fadebca923f4cad8e7aa975b0473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391205616c61726d02000200000000000002000012616c6572746d616e616765722e616c657274010001000000000000000000056272696566010001000000000000010000076368617474657240004000000000000040000007636f6d6d656e74050000000000050000050000066465746f757201000100000000000001000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e03000200000000010002000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
a180f920-d6ae-121f-a936-2c7f2a9b4bea	0	0	1798720581698	\N
a611a271-d432-2388-037b-242dd277ff60	0	0	1798720581698	\N
a86367d5-93ae-c2a9-6c1d-ee06524a7f5a	0	0	1798720581698	\N
b3dca1ea-fa79-b9a8-655c-e92091303c32	0	0	1798720581698	\N
b5fd8bd7-2c2f-bb48-5ce9-78030b9d3bb8	0	0	1798720581698	\N
be87409e-5094-e1c2-b6d4-bd9ac7df4984	0	0	1798720581698	\N
bf84a141-5c86-e525-5a15-6464caa7f9e8	0	0	1798720581698	\N
c20452cd-8ebd-66ed-568f-b5a799cf4858	0	0	1798720581698	\N
c4c76b0f-7ea6-cea3-03e1-70d669c884b4	0	0	1798720581698	\N
c71561a9-7ca3-57bb-1623-8cb622d033fb	0	0	1798720581698	\N
cd59eeec-5a0a-c02e-a34e-5176cd5bcf96	0	0	1798720581698	\N
cf59376c-26a6-fa4b-25fd-33a8c7ed668c	0	0	1798720581698	\N
d7f5334a-7fd4-2c38-f9fa-24fbd41cc774	5426274257579508091	0	1798720620000	\\x00000000000000000000000000000000000000000000000000000000
da52f47a-e31c-db43-9e22-e501a107de95	0	0	1798720581698	\N
de76e35b-eb1d-ea4b-6dd3-1ea91d19eb6e	0	0	1798720581698	\N
e636f582-bd18-563b-3517-fcf1becb8d28	0	0	1798720581698	\N
e9766450-1651-0260-5385-e1051d02aca4	0	0	1798720581698	\N
ea3b7f25-ebad-1cf8-49fc-238fd6a2cc07	0	0	1798720581698	\N
ea54848a-330b-1da8-09e6-22365d1ac583	0	0	1798720581698	\N
eb64ec39-c75c-de75-60f3-d4a8ac2e2ef0	0	0	1798720581698	\N
f0e98d92-b5c4-7999-c795-f39d9690e9db	0	0	1798720581698	\N
f1a4bbb7-d2f6-9e85-80c3-39d88758988f	0	0	1798720581698	\N
f21dfee5-70d1-3433-4e25-10df123ad724	0	0	1798720581698	\N
f379eb7c-f0d1-c227-551e-6e2f9887c529	0	0	1798720581698	\N
f41e9ef2-325f-e272-6d7b-61114ec08136	0	0	1798720581698	\N
f479e821-0d4c-e01d-feaf-884d6f7fd0c9	0	0	1798720581698	\N
f5db8ca4-e48d-dd47-f82c-d94a370b19a3	0	0	1798720581698	\N
f61bb49d-168e-dfa1-3acb-c441090e1127	0	0	1798720581698	\N
ff093c49-1b87-6b3b-3f9e-2baaf83e03f4	0	0	1798720581698	\N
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
1886095229116586907	1798720578194
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"00:36","to":"01:36"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886095230706145322	1886095230706145321	{"event":"evt_1a2cc19e8ecc5828","subject":"a","time":"2026-12-31T12:36:19.820Z","data":null}
1886095230721502466	1886095230721502465	{"event":"evt_1a2cc19e8fb6ad00","subject":"d","time":"2026-12-31T12:36:19.835Z","data":null}
1886095230721502466	1886095230721502468	{"event":"evt_1a2cc19e8fb6ad03","subject":"e","time":"2026-12-31T12:36:19.835Z","data":null}
1886095232195745138	1886095232195745137	{"event":"evt_1a2cc19ee795d570","subject":"a","time":"2026-12-31T12:36:21.241Z","data":null}
1886095232195745138	1886095232195745140	{"event":"evt_1a2cc19ee795d573","subject":"b","time":"2026-12-31T12:36:21.241Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886095230706145322	default	ada	\N	4909120579820	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909120579820,"only":null}}	7050023175050552570	0	0	\N
1886095230721502466	default	ada	\N	4909120579835	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909120579835,"only":null}}	8692666360943478020	0	0	\N
1886095232033036394	default	fay	1886095232033036392	4909120581086	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798720581086,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	3521295872864178196	0	0	\N
1886095232195745138	acme	ada	\N	1798720596241	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798720596241,"only":null}}	5037753900989528100	0	0	\N
1886095232195745243	acme	\N	1886095232195745242	1798720596241	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798720581241,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false}}	5037753900989528100	0	0	1798720581241
1886095232195745249	acme	fay	1886095232195745247	1798720611241	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798720581241,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	5037753900989528100	0	0	\N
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


