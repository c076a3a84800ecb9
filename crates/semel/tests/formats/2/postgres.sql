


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

CREATE TYPE semel_store.queue_share AS (
	name text,
	most bigint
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

CREATE FUNCTION semel_store.due(its_channel text, ready_max bigint, last_critical text, last_other text, resumed semel_store.queue_share[], aside_after text, aside_max bigint, overdue_max bigint, lapsed_max bigint, node bigint, offer_ms bigint) RETURNS record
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
    ids bigint[];
    is_contended boolean;
    room bigint;
    overdue bigint[];
    work record;
BEGIN
    SELECT * INTO ids, is_contended
    FROM semel_store.in_turns(its_channel, ready_max, ARRAY[last_critical, last_other], node, now_ms);
    room := CASE WHEN is_contended THEN 0 ELSE ready_max - cardinality(ids) END;
    overdue := semel_store.queue_head(its_channel, 'later', now_ms, room + overdue_max, node, now_ms);
    ids := ids || overdue[:room] || ARRAY(
        SELECT unnest(semel_store.queue_head(its_channel, name, 9223372036854775807, most, node, now_ms))
        FROM unnest(resumed)
    );
    overdue := overdue[room + 1:];

    -- An offer that is lost in a crash costs a race at most.
    PERFORM set_config('synchronous_commit', 'off', true);
    WITH offered AS (
        UPDATE semel_store.deliveries d SET offered_to = node, offered_until = now_ms + offer_ms
        WHERE id = ANY (ARRAY(
            SELECT w.id FROM unnest(ids) chosen (id), LATERAL (
                SELECT id FROM semel_store.deliveries v
                WHERE id = chosen.id AND state || '' = 'queued' AND (offered_to = node OR offered_until <= now_ms)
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
            WHERE channel = its_channel AND queue = 'sending' AND due_at <= now_ms ORDER BY due_at, id LIMIT lapsed_max
        ) AS lapsed,
        (
            SELECT due_at FROM semel_store.deliveries
            WHERE channel = its_channel AND queue = 'later' AND due_at > now_ms ORDER BY due_at LIMIT 1
        ) AS next_at,
        is_contended OR cardinality(overdue) > 0 AS is_contended,
        ARRAY(
            SELECT ROW(d.id, d.nonce) FROM unnest(overdue) late (id),
                LATERAL (SELECT id, nonce FROM semel_store.deliveries WHERE id = late.id OFFSET 0) d
        ) AS overdue,
        ARRAY(
            SELECT ROW(name)
            FROM unnest(semel_store.queue_names(its_channel, greatest(aside_after COLLATE "C", 'a'), 'b', aside_max)) name
        ) AS aside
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

CREATE FUNCTION semel_store.in_turns(its_channel text, ready_max bigint, last_served text[], node bigint, now_ms bigint, OUT ids bigint[], OUT has_more boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    room bigint;
    last text;
    names text[];
    most bigint;
    turns bigint[];
BEGIN
    ids := '{}';
    FOR rank IN 0..1 LOOP
        room := ready_max - cardinality(ids);
        last := greatest(last_served[rank + 1] COLLATE "C", rank::text);
        -- Twice as many, since another node may have been offered all that some of them hold.
        names := semel_store.queue_names(its_channel, last, (rank + 1)::text, 2 * room + 1);
        names := names || semel_store.queue_names(its_channel, rank::text, last, 2 * room + 1 - cardinality(names));
        most := least(greatest(2 * room / greatest(cardinality(names), 1), 1), room + 1);
        SELECT array_agg(h.id ORDER BY h.turn, q.position), count(*) > room OR coalesce(max(h.turn), 0) = most
        INTO turns, has_more
        FROM unnest(names) WITH ORDINALITY q (name, position),
            unnest(semel_store.queue_head(its_channel, q.name, 9223372036854775807, most, node, now_ms))
                WITH ORDINALITY h (id, turn);
        ids := ids || turns[:room];
        EXIT WHEN has_more;
    END LOOP;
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

CREATE FUNCTION semel_store.queue_head(its_channel text, name text, due_by bigint, most bigint, node bigint, now_ms bigint) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN ARRAY(
        SELECT id FROM semel_store.deliveries
        WHERE channel = its_channel AND queue = name AND due_at <= due_by
            AND (offered_to = node OR offered_until <= now_ms)
        ORDER BY due_at, id LIMIT most
    );
END $$;

CREATE FUNCTION semel_store.queue_names(its_channel text, name text, through text, most bigint) RETURNS text[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    names text[] := '{}';
BEGIN
    WHILE cardinality(names) < most LOOP
        SELECT queue INTO name FROM semel_store.deliveries
        WHERE channel = its_channel AND queue > name AND queue <= through ORDER BY queue LIMIT 1;
        EXIT WHEN NOT FOUND;
        names := names || name;
    END LOOP;
    RETURN names;
END $$;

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
1886115437097778262	1	email	1798739850143	7	delivered	\N	250	OK
1886115437132441493	1	email	1798739850174	1	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886115437148581114	1	gone	1798739850188	1	refused	HTTP 410 Gone	410	\N
1886115437165282678	1	gone	1798739850205	0	refused	HTTP 410 Gone	410	\N
1886115437181536385	1	held	1798739850220	501	unanswered	no answer within 500ms	\N	\N
1886115437765924840	1	hook	1798739850779	4	failed	HTTP 503 Service Unavailable	503	\N
1886115437930548287	1	paced	1798739850943	1	delivered	\N	200	\N
1886115437955320911	1	hook	1798739850958	1	failed	HTTP 503 Service Unavailable	503	\N
1886115437981743334	1	first	1798739850983	1	refused	HTTP 410 Gone	410	\N
1886115437981743334	2	spare	1798739850990	1	failed	HTTP 503 Service Unavailable	503	\N
1886115437132441493	2	email	1798739851065	2	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886115438093967532	1	terse	1798739851103	2	delivered	\N	200	\N
1886115438093967529	1	email	1798739851108	8	delivered	\N	250	OK
1886115438300887616	1	amqp	1798739851292	2	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886115438300887619	1	redis	1798739851300	1	failed	cannot connect: Connection refused (os error 111)	\N	\N
1886115438300887608	1	hook	1798739851300	3	failed	HTTP 503 Service Unavailable	503	\N
1886115438300887610	1	slack	1798739851300	3	failed	HTTP 503 Service Unavailable	503	\N
1886115438300887611	1	discord	1798739851300	4	failed	HTTP 503 Service Unavailable	503	\N
1886115438300887612	1	ntfy	1798739851300	2	failed	HTTP 503 Service Unavailable	503	\N
1886115438300887613	1	telegram	1798739851300	3	failed	HTTP 503 Service Unavailable	503	\N
1886115438300887618	1	nats	1798739851300	2	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886115438300887622	1	email	1798739851300	5	failed	the server did not take the recipient: 452 4.2.2 Mailbox full	452	4.2.2 Mailbox full
1886115438300887625	1	hook	1798739851300	2	failed	HTTP 503 Service Unavailable	503	\N
1886115438300887617	1	kafka	1798739851300	668	failed	cannot connect: the broker does not answer	\N	\N
\.

COPY semel_store.commits (loaded_at, id, has_landed) FROM stdin;
1798739848610	8011777179900394836	t
1798739848618	4950222929803730962	t
1798739848685	5469643734543905917	t
1798739848699	472440754855705884	t
1798739849622	2468464310094960407	t
1798739849923	6010965293423887154	t
1798739849955	961360304800657904	t
1798739849975	5411062072556374860	t
1798739850000	8054134311949675372	t
1798739850018	6223936774183507017	t
1798739850022	2064827081820029173	t
1798739850028	3049941319570507795	t
1798739850034	1605139669508570698	t
1798739850040	2371326573522759781	t
1798739850043	6338346946629526140	t
1798739850051	2429026347020288256	t
1798739850057	1812173079123839109	t
1798739850059	8875556863429592637	t
1798739850062	3593863861871607949	t
1798739850072	6874536371496222787	t
1798739850076	8525476559552329932	t
1798739850079	8789627943218885250	t
1798739850082	1391237427211252435	t
1798739850084	1397520222207107907	t
1798739850086	7549917012372719039	t
1798739850088	3581664022127720063	t
1798739850090	8147830900041143487	t
1798739850094	979491436736936528	t
1798739850098	8772620512170576913	t
1798739850100	4817223963270461639	t
1798739850102	600734649024835216	t
1798739850104	1939679297383866379	t
1798739850107	8665602748786308362	t
1798739850111	2023840468135617169	t
1798739850115	8090937397566779436	t
1798739850119	3658563573188306040	t
1798739850122	5998859788578768721	t
1798739850126	6853118417109085320	t
1798739850128	5705226174088684520	t
1798739850131	3033973486235831280	t
1798739850135	1567447755447995890	t
1798739850137	1978022906475822861	t
1798739850143	7823909426097452017	t
1798739850156	4352791373393323074	t
1798739850167	2768778772293574618	t
1798739850170	6057353607131868126	t
1798739850174	5067378617780795854	t
1798739850178	5034091309256499122	t
1798739850185	2577121152841626990	t
1798739850188	363613611697957973	t
1798739850191	4022060031827629002	t
1798739850201	5871371268531298282	t
1798739850205	2320506170350789532	t
1798739850208	5868529240860482668	t
1798739850217	136927520617958433	t
1798739850220	710429480098419366	t
1798739850725	4593221628831404027	t
1798739850774	8672721412841237039	t
1798739850779	1241699979937003814	t
1798739850786	5711854028668412781	t
1798739850877	7064224804658537193	t
1798739850931	5180829404533004964	t
1798739850938	7598835258708389493	t
1798739850943	5897287109793606498	t
1798739850949	1781027854522502556	t
1798739850955	6300572343065270876	t
1798739850958	7002878185739438345	t
1798739850962	2245946433451880504	t
1798739850972	4700913833676271082	t
1798739850976	6391252060034247950	t
1798739850980	1432750879189312406	t
1798739850983	4410308986269394624	t
1798739850987	579902627569195376	t
1798739850990	8829343865044706225	t
1798739850993	4550165737153270747	t
1798739851007	6646837553014361197	t
1798739851041	5836561945491578755	t
1798739851048	774059945034946046	t
1798739851060	4785658114707670702	t
1798739851065	8432860226632115244	t
1798739851071	5767330503526839883	t
1798739851079	4111173721976125156	t
1798739851083	7944253602504302160	t
1798739851087	5518908394335067393	t
1798739851103	7126411766373146457	t
1798739851108	5376651631004380432	t
1798739851111	6715796113620805697	t
1798739851121	4448757974574176332	t
1798739851137	8642710528249499294	t
1798739851143	1759905614010687619	t
1798739851148	8741190850047568300	t
1798739851187	1667267744744323056	t
1798739851192	8898981345618105536	t
1798739851280	8164098171423604164	t
1798739851284	2025713287670612771	t
1798739851292	176500046433981179	t
1798739851300	3146298691327631507	t
1798739851304	2368176694423924132	t
1798739851310	6679127106894139229	t
1798739851312	501542122502135140	t
1798739851945	8250124474597771849	t
1798739851976	1056751373620054832	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886115436973341656	1886115436973341655	default	reader	sent		\N	\N	1798739850018	\\x01010105696e626f78
1886115436977411025	1886115436977411024	default	reader	sent		\N	\N	1798739850022	\\x01010105696e626f78
1886115436977411028	1886115436977411027	default	reader	sent		\N	\N	1798739850022	\\x01010105696e626f78
1886115436977411031	1886115436977411030	default	reader	sent		\N	\N	1798739850022	\\x01010105696e626f78
1886115436996065935	1886115436996065934	default	ada	sent		\N	\N	1798739850040	\\x01010105696e626f78
1886115436996065937	1886115436996065934	default	dee	suppressed_by_prefs		\N	\N	1798739850040	\\x020203046e6f74650105696e626f78
1886115436999301772	1886115436999301771	default	ada	sent		\N	\N	1798739850043	\\x01010105696e626f78
1886115437007710941	1886115437007710940	default	ada	sent		\N	\N	1798739850051	\\x01010105696e626f78
1886115437007710944	1886115437007710943	default	ada	deduped		1886115437007710940	\N	1798739850051	\\x0109b8abcdc3e6ffe9ac34feffffffffffffffff01
1886115437007710946	1886115437007710945	default	ada	sent		\N	\N	1798739850051	\\x01010105696e626f78
1886115437007710949	1886115437007710948	default	ada	throttled		\N	\N	1798739850051	\\x010c000180e093cb0b0086cdcbf8df9d02
1886115437007710951	1886115437007710950	default	ada	sent		\N	\N	1798739850051	\\x01010105696e626f78
1886115437007710954	1886115437007710953	default	ada	digested		\N	\N	1798739850051	\\x020c000180e093cb0b0086cdcbf8df9d020e0186cdcbf8df9d02
1886115437013914056	1886115437013914055	default	ada	filtered		\N	\N	1798739850057	\\x0112117375626a65637420213d202764756c6c27
1886115437013914058	1886115437013914057	default	nobody	no_address		\N	\N	1798739850057	\\x0202040105656d61696c
1886115437016211702	1886115437016211701	default	ada	digested		\N	\N	1798739850059	\\x010e0196cdcbf8df9d02
1886115437016211705	1886115437016211704	default	ada	digested		\N	\N	1798739850059	\\x010e0296cdcbf8df9d02
1886115437018983956	1886115437018983955	default	ada	sent		\N	\N	1798739850062	\\x020f03010105696e626f78
1886115437016211695	1886115437016211694	default	ada	digested		\N	1886115437018983955	1798739850059	\\x010e0196cdcbf8df9d02
1886115437016211698	1886115437016211697	default	ada	digested		\N	1886115437018983955	1798739850059	\\x010e0296cdcbf8df9d02
1886115437016211700	1886115437016211699	default	ada	digested		\N	1886115437018983955	1798739850059	\\x010e0396cdffd3d968
1886115437086489717	1886115437086489716	default	reader	sent		\N	\N	1798739850126	\\x01010105696e626f78
1886115437097778261	1886115437097778260	default	ada	sent		\N	\N	1798739850137	\\x01010105656d61696c
1886115437132441492	1886115437132441491	default	cy	sent		\N	\N	1798739850170	\\x01010105656d61696c
1886115437148581113	1886115437148581112	default	\N	sent		\N	\N	1798739850185	\\x01010104676f6e65
1886115437165282677	1886115437165282676	default	\N	sent		\N	\N	1798739850201	\\x01010104676f6e65
1886115437181536384	1886115437181536383	default	\N	sent		\N	\N	1798739850217	\\x0101010468656c64
1886115437765924839	1886115437765924838	default	\N	sent		\N	\N	1798739850774	\\x01010104686f6f6b
1886115437930548286	1886115437930548285	default	\N	sent		\N	\N	1798739850931	\\x010101057061636564
1886115437955320910	1886115437955320909	default	\N	sent		\N	\N	1798739850955	\\x01010104686f6f6b
1886115437977470051	1886115437977470050	default	\N	sent		\N	\N	1798739850976	\\x010101057061636564
1886115437981743333	1886115437981743332	default	\N	sent		\N	\N	1798739850980	\\x010101056669727374
1886115438093967528	1886115438093967527	default	hal	sent		\N	\N	1798739851087	\\x01010105656d61696c
1886115438093967531	1886115438093967530	default	\N	sent		\N	\N	1798739851087	\\x010101057465727365
1886115438145936285	1886115438145936284	default	ops	sent		\N	\N	1798739851137	\\x01010105696e626f78
1886115438145936288	1886115438145936287	default	fay	sent		\N	\N	1798739851137	\\x01010105696e626f78
1886115438145936291	1886115438145936290	default	fay	throttled		\N	\N	1798739851137	\\x020c000180e093cb0b0082decbf8df9d020d
1886115438157444774	1886115438157444773	default	reader	sent		\N	\N	1798739851148	\\x01010105696e626f78
1886115438300887607	1886115438300887606	acme	\N	sent		\N	\N	1798739851284	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886115438300887615	1886115438300887614	acme	\N	sent		\N	\N	1798739851284	\\x01010404616d7170056b61666b61046e617473057265646973
1886115438300887621	1886115438300887620	acme	bob@acme.test	sent		\N	\N	1798739851284	\\x01010105656d61696c
1886115438300887624	1886115438300887623	acme	\N	sent		\N	\N	1798739851284	\\x01010104686f6f6b
1886115438300887627	1886115438300887626	acme	\N	sent		\N	\N	1798739851284	\\x01010104686f6f6b
1886115438300887630	1886115438300887629	acme	ada	digested		\N	\N	1798739851284	\\x010e01d8ca81d4d968
1886115438300887633	1886115438300887632	acme	ada	digested		\N	\N	1798739851284	\\x010e02d8ca81d4d968
1886115438300887635	1886115438300887634	acme	topic:0	no_address		\N	\N	1798739851284	\\x0111
1886115438300887636	1886115438300887634	acme	topic:1	no_address		\N	\N	1798739851284	\\x0111
1886115438300887637	1886115438300887634	acme	topic:10	no_address		\N	\N	1798739851284	\\x0111
1886115438300887638	1886115438300887634	acme	topic:11	no_address		\N	\N	1798739851284	\\x0111
1886115438300887639	1886115438300887634	acme	topic:12	no_address		\N	\N	1798739851284	\\x0111
1886115438300887640	1886115438300887634	acme	topic:13	no_address		\N	\N	1798739851284	\\x0111
1886115438300887641	1886115438300887634	acme	topic:14	no_address		\N	\N	1798739851284	\\x0111
1886115438300887642	1886115438300887634	acme	topic:15	no_address		\N	\N	1798739851284	\\x0111
1886115438300887643	1886115438300887634	acme	topic:16	no_address		\N	\N	1798739851284	\\x0111
1886115438300887644	1886115438300887634	acme	topic:17	no_address		\N	\N	1798739851284	\\x0111
1886115438300887645	1886115438300887634	acme	topic:18	no_address		\N	\N	1798739851284	\\x0111
1886115438300887646	1886115438300887634	acme	topic:19	no_address		\N	\N	1798739851284	\\x0111
1886115438300887647	1886115438300887634	acme	topic:2	no_address		\N	\N	1798739851284	\\x0111
1886115438300887648	1886115438300887634	acme	topic:20	no_address		\N	\N	1798739851284	\\x0111
1886115438300887649	1886115438300887634	acme	topic:21	no_address		\N	\N	1798739851284	\\x0111
1886115438300887650	1886115438300887634	acme	topic:22	no_address		\N	\N	1798739851284	\\x0111
1886115438300887651	1886115438300887634	acme	topic:23	no_address		\N	\N	1798739851284	\\x0111
1886115438300887652	1886115438300887634	acme	topic:24	no_address		\N	\N	1798739851284	\\x0111
1886115438300887653	1886115438300887634	acme	topic:25	no_address		\N	\N	1798739851284	\\x0111
1886115438300887654	1886115438300887634	acme	topic:26	no_address		\N	\N	1798739851284	\\x0111
1886115438300887655	1886115438300887634	acme	topic:27	no_address		\N	\N	1798739851284	\\x0111
1886115438300887656	1886115438300887634	acme	topic:28	no_address		\N	\N	1798739851284	\\x0111
1886115438300887657	1886115438300887634	acme	topic:29	no_address		\N	\N	1798739851284	\\x0111
1886115438300887658	1886115438300887634	acme	topic:3	no_address		\N	\N	1798739851284	\\x0111
1886115438300887659	1886115438300887634	acme	topic:30	no_address		\N	\N	1798739851284	\\x0111
1886115438300887660	1886115438300887634	acme	topic:31	no_address		\N	\N	1798739851284	\\x0111
1886115438300887661	1886115438300887634	acme	topic:32	no_address		\N	\N	1798739851284	\\x0111
1886115438300887662	1886115438300887634	acme	topic:33	no_address		\N	\N	1798739851284	\\x0111
1886115438300887663	1886115438300887634	acme	topic:34	no_address		\N	\N	1798739851284	\\x0111
1886115438300887664	1886115438300887634	acme	topic:35	no_address		\N	\N	1798739851284	\\x0111
1886115438300887665	1886115438300887634	acme	topic:36	no_address		\N	\N	1798739851284	\\x0111
1886115438300887666	1886115438300887634	acme	topic:37	no_address		\N	\N	1798739851284	\\x0111
1886115438300887667	1886115438300887634	acme	topic:38	no_address		\N	\N	1798739851284	\\x0111
1886115438300887668	1886115438300887634	acme	topic:39	no_address		\N	\N	1798739851284	\\x0111
1886115438300887669	1886115438300887634	acme	topic:4	no_address		\N	\N	1798739851284	\\x0111
1886115438300887670	1886115438300887634	acme	topic:40	no_address		\N	\N	1798739851284	\\x0111
1886115438300887671	1886115438300887634	acme	topic:41	no_address		\N	\N	1798739851284	\\x0111
1886115438300887672	1886115438300887634	acme	topic:42	no_address		\N	\N	1798739851284	\\x0111
1886115438300887673	1886115438300887634	acme	topic:43	no_address		\N	\N	1798739851284	\\x0111
1886115438300887674	1886115438300887634	acme	topic:44	no_address		\N	\N	1798739851284	\\x0111
1886115438300887675	1886115438300887634	acme	topic:45	no_address		\N	\N	1798739851284	\\x0111
1886115438300887676	1886115438300887634	acme	topic:46	no_address		\N	\N	1798739851284	\\x0111
1886115438300887677	1886115438300887634	acme	topic:47	no_address		\N	\N	1798739851284	\\x0111
1886115438300887678	1886115438300887634	acme	topic:48	no_address		\N	\N	1798739851284	\\x0111
1886115438300887679	1886115438300887634	acme	topic:49	no_address		\N	\N	1798739851284	\\x0111
1886115438300887680	1886115438300887634	acme	topic:5	no_address		\N	\N	1798739851284	\\x0111
1886115438300887681	1886115438300887634	acme	topic:50	no_address		\N	\N	1798739851284	\\x0111
1886115438300887682	1886115438300887634	acme	topic:51	no_address		\N	\N	1798739851284	\\x0111
1886115438300887683	1886115438300887634	acme	topic:52	no_address		\N	\N	1798739851284	\\x0111
1886115438300887684	1886115438300887634	acme	topic:53	no_address		\N	\N	1798739851284	\\x0111
1886115438300887685	1886115438300887634	acme	topic:54	no_address		\N	\N	1798739851284	\\x0111
1886115438300887686	1886115438300887634	acme	topic:55	no_address		\N	\N	1798739851284	\\x0111
1886115438300887687	1886115438300887634	acme	topic:56	no_address		\N	\N	1798739851284	\\x0111
1886115438300887688	1886115438300887634	acme	topic:57	no_address		\N	\N	1798739851284	\\x0111
1886115438300887689	1886115438300887634	acme	topic:58	no_address		\N	\N	1798739851284	\\x0111
1886115438300887690	1886115438300887634	acme	topic:59	no_address		\N	\N	1798739851284	\\x0111
1886115438300887691	1886115438300887634	acme	topic:6	no_address		\N	\N	1798739851284	\\x0111
1886115438300887692	1886115438300887634	acme	topic:60	no_address		\N	\N	1798739851284	\\x0111
1886115438300887693	1886115438300887634	acme	topic:61	no_address		\N	\N	1798739851284	\\x0111
1886115438300887694	1886115438300887634	acme	topic:62	no_address		\N	\N	1798739851284	\\x0111
1886115438300887695	1886115438300887634	acme	topic:63	no_address		\N	\N	1798739851284	\\x0111
1886115438300887696	1886115438300887634	acme	topic:64	no_address		\N	\N	1798739851284	\\x0111
1886115438300887697	1886115438300887634	acme	topic:65	no_address		\N	\N	1798739851284	\\x0111
1886115438300887698	1886115438300887634	acme	topic:66	no_address		\N	\N	1798739851284	\\x0111
1886115438300887699	1886115438300887634	acme	topic:67	no_address		\N	\N	1798739851284	\\x0111
1886115438300887700	1886115438300887634	acme	topic:68	no_address		\N	\N	1798739851284	\\x0111
1886115438300887701	1886115438300887634	acme	topic:69	no_address		\N	\N	1798739851284	\\x0111
1886115438300887702	1886115438300887634	acme	topic:7	no_address		\N	\N	1798739851284	\\x0111
1886115438300887703	1886115438300887634	acme	topic:70	no_address		\N	\N	1798739851284	\\x0111
1886115438300887704	1886115438300887634	acme	topic:71	no_address		\N	\N	1798739851284	\\x0111
1886115438300887705	1886115438300887634	acme	topic:72	no_address		\N	\N	1798739851284	\\x0111
1886115438300887706	1886115438300887634	acme	topic:73	no_address		\N	\N	1798739851284	\\x0111
1886115438300887707	1886115438300887634	acme	topic:74	no_address		\N	\N	1798739851284	\\x0111
1886115438300887708	1886115438300887634	acme	topic:75	no_address		\N	\N	1798739851284	\\x0111
1886115438300887709	1886115438300887634	acme	topic:76	no_address		\N	\N	1798739851284	\\x0111
1886115438300887710	1886115438300887634	acme	topic:77	no_address		\N	\N	1798739851284	\\x0111
1886115438300887711	1886115438300887634	acme	topic:78	no_address		\N	\N	1798739851284	\\x0111
1886115438300887712	1886115438300887634	acme	topic:79	no_address		\N	\N	1798739851284	\\x0111
1886115438300887713	1886115438300887634	acme	topic:8	no_address		\N	\N	1798739851284	\\x0111
1886115438300887714	1886115438300887634	acme	topic:80	no_address		\N	\N	1798739851284	\\x0111
1886115438300887715	1886115438300887634	acme	topic:81	no_address		\N	\N	1798739851284	\\x0111
1886115438300887716	1886115438300887634	acme	topic:82	no_address		\N	\N	1798739851284	\\x0111
1886115438300887717	1886115438300887634	acme	topic:83	no_address		\N	\N	1798739851284	\\x0111
1886115438300887718	1886115438300887634	acme	topic:84	no_address		\N	\N	1798739851284	\\x0111
1886115438300887719	1886115438300887634	acme	topic:85	no_address		\N	\N	1798739851284	\\x0111
1886115438300887720	1886115438300887634	acme	topic:86	no_address		\N	\N	1798739851284	\\x0111
1886115438300887721	1886115438300887634	acme	topic:87	no_address		\N	\N	1798739851284	\\x0111
1886115438300887722	1886115438300887634	acme	topic:88	no_address		\N	\N	1798739851284	\\x0111
1886115438300887723	1886115438300887634	acme	topic:89	no_address		\N	\N	1798739851284	\\x0111
1886115438300887724	1886115438300887634	acme	topic:9	no_address		\N	\N	1798739851284	\\x0111
1886115438300887725	1886115438300887634	acme	topic:90	no_address		\N	\N	1798739851284	\\x0111
1886115438300887726	1886115438300887634	acme	topic:91	no_address		\N	\N	1798739851284	\\x0111
1886115438300887727	1886115438300887634	acme	topic:92	no_address		\N	\N	1798739851284	\\x0111
1886115438300887728	1886115438300887634	acme	topic:93	no_address		\N	\N	1798739851284	\\x0111
1886115438300887729	1886115438300887634	acme	topic:94	no_address		\N	\N	1798739851284	\\x0111
1886115438300887730	1886115438300887634	acme	topic:95	no_address		\N	\N	1798739851284	\\x0111
1886115438300887731	1886115438300887634	acme	topic:96	no_address		\N	\N	1798739851284	\\x0111
1886115438300887732	1886115438300887634	acme	topic:97	no_address		\N	\N	1798739851284	\\x0111
1886115438300887733	1886115438300887634	acme	topic:98	no_address		\N	\N	1798739851284	\\x0111
1886115438300887734	1886115438300887634	acme	topic:99	no_address		\N	\N	1798739851284	\\x0111
1886115438300887738	1886115438300887737	acme	fay	sent		\N	\N	1798739851284	\\x01010105696e626f78
1886115438300887741	1886115438300887740	acme	fay	throttled		\N	\N	1798739851284	\\x020c00010f00d8ca81d4d9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut, priority, queue, fallback_from) FROM stdin;
1886115437097778262	1173876795	default	1886115437097778260	1886115437097778261	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\\xed9b9db428c4afef9c60b717a00bf29a0000	f	f	\N	1798739850137	1798739850156	1798739850156	4352791373393323074	2742185633870503558	0	letter	letter	t	\N	f	0	few	\N	\N
1886115437148581114	3074604791	default	1886115437148581112	1886115437148581113	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798739850185	1798739850191	1798739850191	4022060031827629002	2742185633870503558	0	alarm	\N	f	\N	f	0	few	\N	\N
1886115437165282678	3437786401	default	1886115437165282676	1886115437165282677	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798739850201	1798739850208	1798739850208	5868529240860482668	2742185633870503558	0	alarm	\N	f	\N	f	0	few	\N	\N
1886115437955320911	3642855633	default	1886115437955320909	1886115437955320910	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798739850955	1798739850972	1798739850972	4700913833676271082	2742185633870503558	0	regret	\N	f	\N	f	0	few	\N	\N
1886115437181536385	993257990	default	1886115437181536383	1886115437181536384	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798739850217	1798739850725	\N	4593221628831404027	2742185633870503558	0	doubt	\N	f	\N	f	0	few	\N	\N
1886115437765924840	1655481836	default	1886115437765924838	1886115437765924839	hook	\N	\N	expired	1	1	0	f	\N	1798739850874	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798739850774	1798739850877	1798739850877	7064224804658537193	2742185633870503558	0	brief	\N	f	\N	f	0	few	\N	\N
1886115437930548287	1961866978	default	1886115437930548285	1886115437930548286	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798739850931	1798739850949	1798739850949	1781027854522502556	2742185633870503558	0	trickle	\N	f	\N	f	0	few	\N	\N
1886115438093967532	1349847607	default	1886115438093967530	1886115438093967531	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798739851087	1798739851111	1798739851111	6715796113620805697	2742185633870503558	0	essay	\N	t	\N	f	3033	few	\N	\N
1886115437981743334	4264126287	default	1886115437981743332	1886115437981743333	spare	\N	\N	queued	2	1	0	f	4657197450993	\N	8084754c-7735-3612-94ca-e9fed6c1d735	60000	\N	t	f	HTTP 503 Service Unavailable	1798739850980	1798739850993	\N	4550165737153270747	2742185633870503558	0	detour	\N	f	\N	f	0	few	later	first
1886115438093967529	3311907651	default	1886115438093967527	1886115438093967528	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\\x0df57b5905a1d788f560cf1634ed30eb0000	f	f	\N	1798739851087	1798739851121	1798739851121	4448757974574176332	2742185633870503558	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0	few	\N	\N
1886115437132441493	3145607120	default	1886115437132441491	1886115437132441492	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\\x1c2b6d970e3b18f622af730e57befa3f0000	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798739850170	1798739851071	1798739851071	5767330503526839883	2742185633870503558	0	letter	letter	t	\N	t	0	few	\N	\N
1886115438300887609	4242903241	acme	1886115438300887606	1886115438300887607	slow	\N	\N	sending	1	1	0	f	1798739876300	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\\xeda2b7387335092a84ceddce50fdb80a0000	f	f	\N	1798739851284	1798739851300	\N	3146298691327631507	2742185633870503558	0	news	\N	t	\N	f	0	few	sending	\N
1886115438300887616	1306218825	acme	1886115438300887614	1886115438300887615	amqp	\N	\N	queued	1	1	0	f	1798739865599	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798739851284	1798739851304	\N	2368176694423924132	2742185633870503558	0	published	\N	f	\N	f	0	few	later	\N
1886115438300887628	167113811	acme	1886115438300887626	1886115438300887627	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90192e9ef94f0ffe9ac34d4eeeacf0f00	t	f	\N	1798739851284	1798739851284	\N	2025713287670612771	0	0	status	\N	f	\N	f	0	few	later	\N
1886115438300887608	1797546307	acme	1886115438300887606	1886115438300887607	hook	\N	\N	queued	1	1	0	f	1798739868202	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	news	\N	t	\N	f	0	few	later	\N
1886115438300887610	207556900	acme	1886115438300887606	1886115438300887607	slack	\N	\N	queued	1	1	0	f	1798739865202	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	news	\N	t	\N	f	0	few	later	\N
1886115438300887611	2416876245	acme	1886115438300887606	1886115438300887607	discord	\N	\N	queued	1	1	0	f	1798739864722	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	news	\N	t	\N	f	0	few	later	\N
1886115438300887612	939978604	acme	1886115438300887606	1886115438300887607	ntfy	\N	\N	queued	1	1	0	f	1798739868652	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	news	\N	t	\N	f	0	few	later	\N
1886115438300887613	499252211	acme	1886115438300887606	1886115438300887607	telegram	\N	\N	queued	1	1	0	f	1798739865202	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	news	\N	t	\N	f	0	few	later	\N
1886115437977470052	950313254	default	1886115437977470050	1886115437977470051	paced	\N	\N	queued	0	0	0	f	1798739850976	\N	\N	\N	\N	f	f	\N	1798739850976	1798739850976	\N	6391252060034247950	2742185633870503558	1798739854983	trickle	\N	f	\N	f	0	few	1default/few	\N
1886115438300887619	1501662710	acme	1886115438300887614	1886115438300887615	redis	\N	\N	queued	1	1	0	f	1798739865965	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798739851284	1798739851310	\N	6679127106894139229	2742185633870503558	0	published	\N	f	\N	f	0	few	later	\N
1886115438300887618	3025587627	acme	1886115438300887614	1886115438300887615	nats	\N	\N	queued	1	1	0	f	1798739869042	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	published	\N	f	\N	f	0	few	later	\N
1886115438300887622	1518120301	acme	1886115438300887620	1886115438300887621	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798739863792	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	letter	letter	t	\N	f	0	few	later	\N
1886115438300887625	4193957716	acme	1886115438300887623	1886115438300887624	hook	\N	\N	queued	1	1	0	f	1798739863852	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef9000198e9ef94f0ffe9ac34d3e8d74f	t	f	HTTP 503 Service Unavailable	1798739851284	1798739851312	\N	501542122502135140	2742185633870503558	0	status	\N	f	\N	f	0	few	later	\N
1886115438300887617	1876599097	acme	1886115438300887614	1886115438300887615	kafka	\N	\N	queued	1	1	0	f	1798739868266	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798739851284	1798739851976	\N	1056751373620054832	2742185633870503558	0	published	\N	f	\N	f	0	few	later	\N
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886115435496080259		secret	tokens	\N	1798739848610	"JDXjkOgbjSRulNYB9KKktgGdEKfo7hJiafFvM7Gz5NI"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886115435504525305		renames	configuration	\N	1798739848618	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","detour":"detour","doubt":"doubt","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","status":"status","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886115436927905182		poller	feed	\N	1798739849975	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798739850018,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798739849975]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886115437048502666	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798739850090	{"scope":"default","key":"unknown","fence":1841909606492678,"lease_ends_at":1798739850091}	b876fca4-57d1-d47e-adc9-1be0df307224
1886115436927905183		poller	posts	\N	1798739849975	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798739850115,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798739850111]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886115436927905181		poller	backlog	\N	1798739849975	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798739850122,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798739850119]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886115437088747337	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798739850128	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886115437088747336	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798739850128	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886115437091403790	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798739850131	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886115437091403789	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798739850131	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886115437140296573	default	suppression	cy@acme.test	cy	1798739850178	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886115437937582707		findings	default	\N	1798739850938	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 146 events for 84 unique keys within an hour, 1.74 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798739850938}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886115438009904034		api_key	key_bd18cc7636e625d27aacf074	\N	1798739851007	{"hash":"bd18cc7636e625d27aacf07401c0584bea1274432f55c80c2e1717f58c6ed600","name":"old","scopes":["read"],"tenant":"default"}	f7fc3beb-ac22-f555-c2c6-6d1e6ffdd092
1886115438053291541	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798739851048	{"at":1798739851048}	3edf3320-afff-0b5d-8106-0b9334925d88
1886115438053291542	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798739851048	{"at":1798739851048}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886115436906648662		poller	states	\N	1798739849955	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798739851148,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798739851143]]}	95e8bf39-ea71-494b-1476-152567910a51
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886115437132441493	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031373a35373a3330202b303030300d0a4d6573736167652d49443a203c646c765f3161326364336666336261386537393562623765323764304061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c73394d375f30396c6f727173734e5f43627334677a705442356945515239446a794f6c6e344b373273346a464e4a337457534a383e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886115437148581114	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33302e3138355a222c226576656e74223a226576745f31613263643366663363396632636638222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886115437165282678	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33302e3230315a222c226576656e74223a226576745f31613263643366663364396530353734222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886115437181536385	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33302e3231375a222c226576656e74223a226576745f31613263643366663365393630383766222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886115437765924840	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33302e3737345a222c226576656e74223a226576745f31613263643366663631366231376536222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886115437955320911	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33302e3935355a222c226576656e74223a226576745f31613263643366663663623530633464222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886115437981743334	movable		\\x7b226368616e6e656c223a227370617265222c2264617461223a225c22687573685c22222c22656e76656c6f7065223a7b2261646472657373223a22687474703a2f2f6f7574736964652e746573742f686f6f6b222c22636f6e74656e74223a227b5c22747970655c223a5c226465746f75725c222c5c2274696d657374616d705c223a5c22323032362d31322d33315431373a35373a33302e3938305a5c222c5c226576656e745c223a5c226576745f316132636433666636653438333865345c222c5c2274656e616e745c223a5c2264656661756c745c222c5c22736f757263655c223a5c226170695c222c5c227375626a6563745c223a6e756c6c2c5c22646174615c223a5c22687573685c227d222c226b696e64223a22776562686f6f6b227d7d
1886115438300887628	data		\\x22757022
1886115438300887616	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33312e3238345a222c226576656e74223a226576745f31613263643366663831346466613365222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886115438300887608	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33312e3238345a222c226576656e74223a226576745f31613263643366663831346466613336222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886115438300887609	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33312e3238345a222c226576656e74223a226576745f31613263643366663831346466613336222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886115438300887610	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886115438300887611	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886115438300887612	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886115438300887613	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886115438300887617	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33312e3238345a222c226576656e74223a226576745f31613263643366663831346466613365222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886115438300887618	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33312e3238345a222c226576656e74223a226576745f31613263643366663831346466613365222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886115438300887619	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33312e3238345a222c226576656e74223a226576745f31613263643366663831346466613365222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886115438300887622	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031373a35373a3331202b303030300d0a4d6573736167652d49443a203c646c765f3161326364336666383134646661343635613763616436644061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a5731686157796f34505f54325767344a734e646b333275374e5935786c4e6a48625f557853515048524e5065615137454f673546394c447a773e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886115438300887625	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431373a35373a33312e3238345a222c226576656e74223a226576745f31613263643366663831346466613437222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
\.

COPY semel_store.erasures (tenant, recipient, through, stepped_at) FROM stdin;
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data) FROM stdin;
1886115436973341655	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798739850018	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}
1886115436977411024	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798739850022	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}
1886115436977411027	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798739850022	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}
1886115436977411030	default	post	posts	11	11	\N	\N	1798739850022	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}
1886115436996065934	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798739850040	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}
1886115436999301771	default	plain	api	\N	p	\N	\N	1798739850043	plain	sent=1	t	f	f	f	\N
1886115437007710940	default	note	api	\N	a	\N	\N	1798739850051	note	sent=1	t	f	f	f	\N
1886115437007710943	default	note	api	\N	a	\N	\N	1798739850051	note	deduped=1	f	f	f	f	\N
1886115437007710945	default	ping	api	\N	a	\N	\N	1798739850051	ping	sent=1	t	f	f	f	\N
1886115437007710948	default	ping	api	\N	a	\N	\N	1798739850051	ping	throttled=1	f	f	f	f	\N
1886115437007710950	default	flood	api	\N	a	\N	\N	1798739850051	flood	sent=1	t	f	f	f	\N
1886115437007710953	default	flood	api	\N	a	\N	\N	1798739850051	flood	digested=1	f	f	f	f	\N
1886115437013914055	default	plain	api	\N	dull	\N	\N	1798739850057	plain	filtered=1	f	f	f	f	\N
1886115437013914057	default	letter	api	\N	a	\N	\N	1798739850057	letter	no_address=1	f	f	f	f	\N
1886115437016211694	default	comment	api	\N	a	\N	\N	1798739850059	comment	digested=1	f	f	f	f	\N
1886115437016211697	default	comment	api	\N	b	\N	\N	1798739850059	comment	digested=1	f	f	f	f	\N
1886115437016211699	default	comment	api	\N	c	\N	\N	1798739850059	comment	digested=1	f	f	f	f	\N
1886115437016211701	default	comment	api	\N	d	\N	\N	1798739850059	comment	digested=1	f	f	f	f	\N
1886115437016211704	default	comment	api	\N	e	\N	\N	1798739850059	comment	digested=1	f	f	f	f	\N
1886115437018983955	default	comment	digest	\N	\N	\N	\N	1798739850062	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cd3ff34bb60ee","subject":"a","time":"2026-12-31T17:57:30.059Z","data":null},{"event":"evt_1a2cd3ff34bb60f1","subject":"b","time":"2026-12-31T17:57:30.059Z","data":null},{"event":"evt_1a2cd3ff34bb60f3","subject":"c","time":"2026-12-31T17:57:30.059Z","data":null}]}
1886115437086489716	default	post	shop	sale	\N	\N	\N	1798739850126	post	sent=1	t	f	f	f	{"id": "sale"}
1886115437097778260	default	letter	api	\N	a	\N	\N	1798739850137	letter	sent=1	f	f	f	f	\N
1886115437132441491	default	letter	api	\N	a	\N	\N	1798739850170	letter	sent=1	f	f	f	f	\N
1886115437148581112	default	alarm	api	\N	\N	\N	\N	1798739850185	alarm	sent=1	f	f	f	f	\N
1886115437165282676	default	alarm	api	\N	\N	\N	\N	1798739850201	alarm	sent=1	f	f	f	f	\N
1886115437181536383	default	doubt	api	\N	\N	\N	\N	1798739850217	doubt	sent=1	f	f	f	f	\N
1886115437765924838	default	brief	api	\N	\N	\N	\N	1798739850774	brief	sent=1	f	f	f	f	\N
1886115437930548285	default	trickle	api	\N	\N	\N	\N	1798739850931	trickle	sent=1	f	f	f	f	\N
1886115437955320909	default	regret	api	\N	\N	\N	\N	1798739850955	regret	sent=1	f	f	f	f	\N
1886115437977470050	default	trickle	api	\N	\N	\N	\N	1798739850976	trickle	sent=1	f	f	f	f	\N
1886115437981743332	default	detour	api	\N	\N	\N	\N	1798739850980	detour	sent=1	f	f	t	f	\N
1886115438093967527	default	nudge	api	\N	a	\N	\N	1798739851087	nudge	sent=1	f	f	f	f	\N
1886115438093967530	default	essay	api	\N	\N	\N	\N	1798739851087	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "
1886115438145936284	default	alertmanager.alert	api	\N	db	\N	\N	1798739851137	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}
1886115438145936287	default	gauge	api	\N	\N	\N	k1	1798739851137	gauge	sent=1	t	f	f	f	"down"
1886115438145936290	default	gauge	api	\N	\N	\N	k1	1798739851137	gauge	throttled=1	t	f	f	f	"up"
1886115438157444773	default	post	states	db	db	\N	\N	1798739851148	post	sent=1	t	f	f	f	{"id":"db","status":"down"}
1886115438300887606	acme	news	api	\N	a	\N	\N	1798739851284	news	sent=1	f	f	f	f	\N
1886115438300887614	acme	published	api	\N	a	\N	\N	1798739851284	published	sent=1	f	f	f	f	\N
1886115438300887620	acme	letter	api	\N	\N	\N	\N	1798739851284	letter	sent=1	f	f	f	f	\N
1886115438300887623	acme	status	api	\N	db	\N	k1	1798739851284	status	sent=1	f	f	t	f	\N
1886115438300887626	acme	status	api	\N	db	\N	k1	1798739851284	status	sent=1	f	f	t	f	\N
1886115438300887629	acme	like	api	\N	a	\N	\N	1798739851284	like	digested=1	f	f	f	f	\N
1886115438300887632	acme	like	api	\N	b	\N	\N	1798739851284	like	digested=1	f	f	f	f	\N
1886115438300887634	acme	plain	api	\N	a	\N	\N	1798739851284	plain		f	f	f	f	\N
1886115438300887735	acme	note	api	\N	for the team	\N	\N	1798739851284	note		f	f	f	t	\N
1886115438300887737	acme	level	api	\N	\N	\N	k1	1798739851284	level	sent=1	t	f	f	f	"down"
1886115438300887740	acme	level	api	\N	\N	\N	k1	1798739851284	level	throttled=1	t	f	f	f	"up"
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886115435575440111	1886115435575440109	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440114	1886115435575440112	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440117	1886115435575440115	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440120	1886115435575440118	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440123	1886115435575440121	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440126	1886115435575440124	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440129	1886115435575440127	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440132	1886115435575440130	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440135	1886115435575440133	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440138	1886115435575440136	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440141	1886115435575440139	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440144	1886115435575440142	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440147	1886115435575440145	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440150	1886115435575440148	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440153	1886115435575440151	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440156	1886115435575440154	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440159	1886115435575440157	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440162	1886115435575440160	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440165	1886115435575440163	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440168	1886115435575440166	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440171	1886115435575440169	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440174	1886115435575440172	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440177	1886115435575440175	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440180	1886115435575440178	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440183	1886115435575440181	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440186	1886115435575440184	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440189	1886115435575440187	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440192	1886115435575440190	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440195	1886115435575440193	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440198	1886115435575440196	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440201	1886115435575440199	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440204	1886115435575440202	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440207	1886115435575440205	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440210	1886115435575440208	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440213	1886115435575440211	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440216	1886115435575440214	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440219	1886115435575440217	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440222	1886115435575440220	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440225	1886115435575440223	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440228	1886115435575440226	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440231	1886115435575440229	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440234	1886115435575440232	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440237	1886115435575440235	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440240	1886115435575440238	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440243	1886115435575440241	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440246	1886115435575440244	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440249	1886115435575440247	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440252	1886115435575440250	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440255	1886115435575440253	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440258	1886115435575440256	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440261	1886115435575440259	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440264	1886115435575440262	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440267	1886115435575440265	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440270	1886115435575440268	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440273	1886115435575440271	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440276	1886115435575440274	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440279	1886115435575440277	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440282	1886115435575440280	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440285	1886115435575440283	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440288	1886115435575440286	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440291	1886115435575440289	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440294	1886115435575440292	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440297	1886115435575440295	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435575440300	1886115435575440298	default	ivy	f	1798739848685	chatter: a	\N	\N
1886115435590018831	1886115435590018829	default	ada	f	1798739848699	plain: pruned	\N	\N
1886115436973341657	1886115436973341655	default	reader	f	1798739850018	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886115436977411026	1886115436977411024	default	reader	f	1798739850022	1	\N	
1886115436977411029	1886115436977411027	default	reader	f	1798739850022	2	\N	
1886115436977411032	1886115436977411030	default	reader	f	1798739850022	11	\N	
1886115436996065936	1886115436996065934	default	ada	f	1798739850040	Zoë	https://acme.test	A note
1886115436999301773	1886115436999301771	default	ada	f	1798739850043	plain: p	\N	\N
1886115437007710942	1886115437007710940	default	ada	f	1798739850051	a	https://acme.test	A note
1886115437007710947	1886115437007710945	default	ada	f	1798739850051	ping: a	\N	\N
1886115437018983957	1886115437018983955	default	ada	f	1798739850062	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886115437007710952	1886115437007710950	default	ada	t	1798739850051	flood: a	\N	\N
1886115437086489718	1886115437086489716	default	reader	f	1798739850126	post	\N	
1886115438145936286	1886115438145936284	default	ops	f	1798739851137	alertmanager.alert: db	\N	\N
1886115438145936289	1886115438145936287	default	fay	f	1798739851137	gauge	\N	\N
1886115438157444775	1886115438157444773	default	reader	f	1798739851148	db	\N	
1886115438300887739	1886115438300887737	acme	fay	f	1798739851284	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886115435575440109	chatter	1	1886115435575440110	\N
1886115435575440112	chatter	1	1886115435575440113	\N
1886115435575440115	chatter	1	1886115435575440116	\N
1886115435575440118	chatter	1	1886115435575440119	\N
1886115435575440121	chatter	1	1886115435575440122	\N
1886115435575440124	chatter	1	1886115435575440125	\N
1886115435575440127	chatter	1	1886115435575440128	\N
1886115435575440130	chatter	1	1886115435575440131	\N
1886115435575440133	chatter	1	1886115435575440134	\N
1886115435575440136	chatter	1	1886115435575440137	\N
1886115435575440139	chatter	1	1886115435575440140	\N
1886115435575440142	chatter	1	1886115435575440143	\N
1886115435575440145	chatter	1	1886115435575440146	\N
1886115435575440148	chatter	1	1886115435575440149	\N
1886115435575440151	chatter	1	1886115435575440152	\N
1886115435575440154	chatter	1	1886115435575440155	\N
1886115435575440157	chatter	1	1886115435575440158	\N
1886115435575440160	chatter	1	1886115435575440161	\N
1886115435575440163	chatter	1	1886115435575440164	\N
1886115435575440166	chatter	1	1886115435575440167	\N
1886115435575440169	chatter	1	1886115435575440170	\N
1886115435575440172	chatter	1	1886115435575440173	\N
1886115435575440175	chatter	1	1886115435575440176	\N
1886115435575440178	chatter	1	1886115435575440179	\N
1886115435575440181	chatter	1	1886115435575440182	\N
1886115435575440184	chatter	1	1886115435575440185	\N
1886115435575440187	chatter	1	1886115435575440188	\N
1886115435575440190	chatter	1	1886115435575440191	\N
1886115435575440193	chatter	1	1886115435575440194	\N
1886115435575440196	chatter	1	1886115435575440197	\N
1886115435575440199	chatter	1	1886115435575440200	\N
1886115435575440202	chatter	1	1886115435575440203	\N
1886115435575440205	chatter	1	1886115435575440206	\N
1886115435575440208	chatter	1	1886115435575440209	\N
1886115435575440211	chatter	1	1886115435575440212	\N
1886115435575440214	chatter	1	1886115435575440215	\N
1886115435575440217	chatter	1	1886115435575440218	\N
1886115435575440220	chatter	1	1886115435575440221	\N
1886115435575440223	chatter	1	1886115435575440224	\N
1886115435575440226	chatter	1	1886115435575440227	\N
1886115435575440229	chatter	1	1886115435575440230	\N
1886115435575440232	chatter	1	1886115435575440233	\N
1886115435575440235	chatter	1	1886115435575440236	\N
1886115435575440238	chatter	1	1886115435575440239	\N
1886115435575440241	chatter	1	1886115435575440242	\N
1886115435575440244	chatter	1	1886115435575440245	\N
1886115435575440247	chatter	1	1886115435575440248	\N
1886115435575440250	chatter	1	1886115435575440251	\N
1886115435575440253	chatter	1	1886115435575440254	\N
1886115435575440256	chatter	1	1886115435575440257	\N
1886115435575440259	chatter	1	1886115435575440260	\N
1886115435575440262	chatter	1	1886115435575440263	\N
1886115435575440265	chatter	1	1886115435575440266	\N
1886115435575440268	chatter	1	1886115435575440269	\N
1886115435575440271	chatter	1	1886115435575440272	\N
1886115435575440274	chatter	1	1886115435575440275	\N
1886115435575440277	chatter	1	1886115435575440278	\N
1886115435575440280	chatter	1	1886115435575440281	\N
1886115435575440283	chatter	1	1886115435575440284	\N
1886115435575440286	chatter	1	1886115435575440287	\N
1886115435575440289	chatter	1	1886115435575440290	\N
1886115435575440292	chatter	1	1886115435575440293	\N
1886115435575440295	chatter	1	1886115435575440296	\N
1886115435575440298	chatter	1	1886115435575440299	\N
1886115435590018829	plain	1	1886115435590018830	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through, unread, late) FROM stdin;
default	ivy	0	64	{}
default	ada	1886115435590018831	5	{}
default	fay	0	1	{}
default	ops	0	1	{}
default	reader	0	6	{}
acme	fay	0	1	{}
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	8011777179900394836	0	1798739848610	\N
389a8084-073a-0dbf-1d0a-ce6b379aec19	0	0	1798739848685	\N
a0693384-718c-e4d9-dd81-8dc2d58e9faa	5469643734543905917	0	4909139848685	\\xdab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968
d1dcc384-f6ee-9166-a06b-56d4649dd0d2	5469643734543905917	0	4909139848685	\\x80000220dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d968dab7ffd3d96801
46cfac10-5d63-179f-900a-afaf3588ada3	472440754855705884	0	1798739908699	\\x8000029a9ccbfbdbffe9ac349c9ccbfbdbffe9ac34b6e186d4d96801000000
02774596-4fe5-115e-e508-31db18b1f086	0	0	1798739849622	\N
093f1038-2433-fee7-264e-e345d9938d7c	0	0	1798739849622	\N
0c834f5a-9c62-839a-bdb1-3b7a44347fc9	0	0	1798739849622	\N
0f81e73a-721b-b2f8-e5f4-ef47c7efb859	0	0	1798739849622	\N
0f880fc6-3f63-9c65-ebdf-4496b9bb60c2	0	0	1798739849622	\N
116db1b9-66c2-011b-6d46-335cdaccc1d2	0	0	1798739849622	\N
1bd09efe-476e-8b9f-520e-2e7d7ca1a3f1	0	0	1798739849622	\N
1eb39a6a-0d31-93f3-4d8f-2cd57b936af6	0	0	1798739849622	\N
1ee33ade-160f-c067-92ef-d41af6552afd	0	0	1798739849622	\N
1feb2aa4-83f3-a8d0-9bee-bb4c38d018e1	0	0	1798739849622	\N
279cf8cd-b433-48c4-989f-5deba6000a35	0	0	1798739849622	\N
2b052802-3169-07db-3d3e-4b35f1fbaeb4	0	0	1798739849622	\N
2bb05ffe-56f8-b582-e9db-dd4e50f29c29	0	0	1798739849622	\N
32dcc0f1-e558-f47d-b5cb-a7a5c8447311	0	0	1798739849622	\N
34409732-0acc-e35e-4820-d474adc7cdce	0	0	1798739849622	\N
4e78da8d-fcb9-de87-297f-58a9557d37b3	0	0	1798739849622	\N
51cf1fff-b9fb-1908-5fe7-ab9053fe41c1	0	0	1798739849622	\N
5299c2e7-e517-cbb1-2d39-0cd412584f8f	0	0	1798739849622	\N
54a98bf0-fa93-4bda-dd21-ad013fb598a3	0	0	1798739849622	\N
5cc9dd6c-d8f7-d157-9570-13c3f9054738	0	0	1798739849622	\N
606caa4e-0ec4-fab7-f4f7-2f49211fe167	0	0	1798739849622	\N
6eef0c56-1278-da54-1048-c2b1a06a4182	0	0	1798739849622	\N
6f52fa5f-11fd-f6e4-906a-2b8867799b26	0	0	1798739849622	\N
716fc9e2-fa5a-d617-6f9b-09a4ff34f55f	0	0	1798739849622	\N
78789055-085b-78bb-3f1e-ba0b90451c46	0	0	1798739849622	\N
7a84b5e0-18ad-a97e-9e09-d3c933c331a1	0	0	1798739849622	\N
7a9e01f7-3e03-7c3d-6179-585f344f7c80	0	0	1798739849622	\N
7d240398-ae9e-f0c1-8fa5-eeb2c08cd3d8	0	0	1798739849622	\N
7ebfd2ba-70b7-203e-c9e5-db197d893c0f	0	0	1798739849622	\N
7f37d5cd-e8c7-4ca0-8cbf-a03b38dbe081	0	0	1798739849622	\N
80481eba-fc4a-5211-b3ae-8a704ea18f65	0	0	1798739849622	\N
80c16eae-263b-9c02-8ce2-f9e6adf52bae	0	0	1798739849622	\N
84aa0967-370b-355d-3fcd-f151b80ba933	0	0	1798739849622	\N
967e7826-6861-dd3f-85f3-a56d5fbebdb9	0	0	1798739849622	\N
986e210e-c881-de47-a885-94a06077a160	0	0	1798739849622	\N
98c1b551-2bc6-8815-af3f-be5e706be33f	0	0	1798739849622	\N
98fbbb8a-622e-8936-1c7c-eb4574f2b116	0	0	1798739849622	\N
9a98f809-9da2-6a3c-7393-591dc06c6a42	0	0	1798739849622	\N
9cf808f5-5897-97a0-4594-253c8735564f	0	0	1798739849622	\N
a474cba0-ebc5-8f19-be0d-40b3c0cb1699	0	0	1798739849622	\N
ab281fb7-8e30-50ff-b77f-b73d2204b362	0	0	1798739849622	\N
ac50b9bb-bb5b-1b91-4354-a06ccf6b58b4	0	0	1798739849622	\N
ada53149-49d4-bdcc-837f-33e6688e42e5	0	0	1798739849622	\N
ade6c072-cc71-a4d5-0df7-13b5d2eb98c5	0	0	1798739849622	\N
b510bdf7-fe43-a956-5f10-735f303a2038	2468464310094960407	0	1798739880000	\\x00000000000000000000000000000000000000000000000000000000
b7a01153-48f7-fb71-40ea-318858a3dc37	0	0	1798739849622	\N
baa6c081-2072-8dc9-fa92-5ba5dab53c13	0	0	1798739849622	\N
c54d5d79-2b08-b203-7724-389e34f60fdc	0	0	1798739849622	\N
c81cdb38-b19f-c3d1-8431-15c3e9430f84	0	0	1798739849622	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798739849622	\N
cf806d0f-7313-bb76-c6dd-9588e99af3c4	0	0	1798739849622	\N
d0639a96-98be-7a39-1120-6f52d57c8062	0	0	1798739849622	\N
d9b42911-34ed-bf36-f177-b971308b5fda	0	0	1798739849622	\N
ea1fcce9-6fad-2daa-197c-5a7b7e9c2656	0	0	1798739849622	\N
ea7e7453-5874-4aaa-6218-fa807f0555c4	0	0	1798739849622	\N
ecd6e5bc-4b66-89e6-710e-b360e194c84b	0	0	1798739849622	\N
f1379c12-1b14-b3a5-2b5b-349734a17886	0	0	1798739849622	\N
f20f37b9-68a9-4fc4-0329-19d7942bddcf	0	0	1798739849622	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798739849622	\N
f5f56042-e389-29b5-f50c-4572e2ab33b2	0	0	1798739849622	\N
f770b457-a7b0-b1b9-0bbc-70096226a338	0	0	1798739849622	\N
fa239ed5-67d6-7bf4-e493-187ce57efa78	0	0	1798739849622	\N
080c669d-862d-0e8c-9a51-1e873a45642f	6010965293423887154	4950222929803730962	1798739849923	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798739850000	\N
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798739850018	\N
8154f74f-0258-d687-2a40-f7e708c477f6	6223936774183507017	5411062072556374860	1798739850018	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	6223936774183507017	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798739850018	\N
af417395-4563-e13c-e09e-427048fe074b	0	0	1798739850018	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798739850018	\N
cde7a332-8747-3f31-0e23-70a6493cda04	6223936774183507017	0	9223372036854775807	\\x00000000000000000000000000000000aeefe9a2e6ffe9ac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798739850018	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	6223936774183507017	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798739850018	\N
1ab9e7ce-0b83-8218-0a7d-645defe5a546	2064827081820029173	0	9223372036854775807	\\x00000000000000000000000000000000a6cfdaa6e6ffe9ac340100000000000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	2064827081820029173	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798739850022	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798739850022	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798739850022	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798739850022	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798739850022	\N
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	8090937397566779436	2064827081820029173	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
5e133217-0159-7ed9-6d05-f437eacbec4d	5998859788578768721	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	5998859788578768721	6223936774183507017	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	5998859788578768721	3658563573188306040	1798739850122	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	1567447755447995890	0	1798739850135	\N
bfe98a22-e9e5-8996-a52e-637684c40157	7598835258708389493	0	1798739850938	\N
7fdef603-60ee-e4e8-355e-b7c5e000b148	8741190850047568300	8054134311949675372	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
8ddb4572-063c-dce7-2179-462a7f886c95	8741190850047568300	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	8741190850047568300	1759905614010687619	1798739851148	\N
76cbcc66-69bf-1190-73c7-b240b75002df	8250124474597771849	7598835258708389493	1799344651945	\\x800002050566697273740001000101d2eaffd3d9680004676f6e650002020201f4daffd3d968000468656c640001010101f4daffd3d9680004686f6f6b0002000201d2eaffd3d968000573706172650001000101d2eaffd3d968000000
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	2064827081820029173	0	9223372036854775807	\\x00000000000000000000000000000000accfdaa6e6ffe9ac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	2064827081820029173	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798739850022	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	2064827081820029173	0	9223372036854775807	\\x00000000000000000000000000000000a0cfdaa6e6ffe9ac340100000000000000
8aeada11-5276-4cc8-a650-55c76779c85a	3049941319570507795	0	1798739850028	\N
9cdab1dc-5d52-8873-c377-2ee1328d6f02	3049941319570507795	0	9223372036854775807	\\x0103646565
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798739850040	\N
73196248-b1e2-497b-7614-19a82867444e	2371326573522759781	0	9223372036854775807	\\x8000029ceabfb8e6ffe9ac349eeabfb8e6ffe9ac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	2371326573522759781	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f666889ceabfb8e6ffe9ac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	6338346946629526140	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f892296eacabbe6ffe9ac3401000000000000000101
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	2429026347020288256	0	4909139850051	\\x8000020186cdffd3d96800
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	2429026347020288256	0	4909143450051	\\x01d6abcdc3e6ffe9ac3486cdcbf8df9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	2429026347020288256	0	4909139850051	\\x8000020186cdffd3d96800
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	2429026347020288256	0	9223372036854775807	\\x800002b8abcdc3e6ffe9ac34baabcdc3e6ffe9ac34feffffffffffffffff0101000000
10636914-75d4-3a89-6f1d-395fcb95ceea	0	0	1798739850057	\N
cec10aee-1674-3857-1e58-9112ad607a75	0	0	1798739850057	\N
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798739850057	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	8875556863429592637	0	4909139850059	\\x01ee83dbcbe6ffe9ac3496cdcbf8df9d02
cb56c32c-df04-cbe5-b259-25d985dde452	1397520222207107907	0	9223372036854775807	\\xb4a1b6fecfe6a20301b1fc35f3ceeb67458ce552e9dd04c15f0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030000c8cdcbf8df9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	7549917012372719039	8789627943218885250	9223372036854775807	\\x89f8b5fecfe6a20301968110ad3d794d67c45addb187a0de0a0114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	3581664022127720063	1391237427211252435	1798743450088	\\xe191b6fecfe6a20301e032f7a5a45ec2cdfee095b31dd675c50114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	8147830900041143487	0	9223372036854775807	\\x86d4b6fecfe6a2030166131ce16336dca00733cc17e0207e930114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030100d6cdffd3d968
b876fca4-57d1-d47e-adc9-1be0df307224	8147830900041143487	0	1798739850090	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	8772620512170576913	979491436736936528	1798739850098	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	8772620512170576913	979491436736936528	9223372036854775807	\\xc6f3b6fecfe6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	4817223963270461639	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	4817223963270461639	0	9223372036854775807	\\x00
3ee945d0-68a6-f157-db18-ccdd7cc89873	600734649024835216	0	9223372036854775807	\\x00eccdcbf8df9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	600734649024835216	0	9223372036854775807	\\x019af1a77bc27d9109
7a43cfc4-b70e-9367-a255-d45f0983b574	1939679297383866379	0	9223372036854775807	\\x01bbd5139416708ac3
44905ed2-7143-a99a-f762-1c684b7fc32f	8665602748786308362	1939679297383866379	9223372036854775807	\\x01
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	8090937397566779436	2023840468135617169	1798739850115	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798739850115	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	6853118417109085320	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd442e8f1dd8ee7ffe9ac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798739850126	\N
3889757d-fb94-2447-1c97-e2076c103708	5705226174088684520	0	1798739850128	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	5705226174088684520	0	1798739850128	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	3033973486235831280	0	1798739850131	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	3033973486235831280	0	1798739850131	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798739850137	\N
ed9b9db4-28c4-afef-9c60-b717a00bf29a	4352791373393323074	1978022906475822861	1798739850156	\N
00c30d70-72a3-f0e0-1369-133be5099e25	2768778772293574618	0	1798739850167	\N
c961526e-b22f-5305-a853-2a56aceb5dac	5034091309256499122	0	1798739850178	\N
1c2b6d97-0e3b-18f6-22af-730e57befa3f	5767330503526839883	4785658114707670702	1798739851071	\N
42817152-173c-a71f-09ec-100bc535ef3c	5871371268531298282	0	9223372036854775807	\\xe895f0d9e7ffe9ac34
028a7149-39c9-2cde-fcf2-3fef43d9f426	5868529240860482668	5871371268531298282	9223372036854775807	\\x800002e895f0d9e7ffe9ac34ea95f0d9e7ffe9ac34feffffffffffffffff010001000104676f6e650101ec95f0d9e7ffe9ac34a1eaa1e70c
4e1943c7-2350-b503-086b-56cc56a79f51	4593221628831404027	136927520617958433	9223372036854775807	\\x800002fea1b0e9e7ffe9ac3480a2b0e9e7ffe9ac3492f986d4d968010100010468656c64010182a2b0e9e7ffe9ac3486d4cfd903
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	7064224804658537193	8672721412841237039	9223372036854775807	\\x800002ccdfd896ecffe9ac34cedfd896ecffe9ac34ec8187d4d9680001000104686f6f6b0101d0dfd896ecffe9ac34eccbb29506
7895d019-88d1-fdcd-a601-6ddcc0fa71bb	0	0	1798739850877	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	5897287109793606498	0	4909139850944	\\xb0e8de9db8fcb106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	4700913833676271082	6300572343065270876	9223372036854775807	\\x8000029ab1a8cbedffe9ac349cb1a8cbedffe9ac34d68487d4d9680001000104686f6f6b01019eb1a8cbedffe9ac34d1a186c90d
d55f4bea-6c2b-73ec-c841-af86df57ed1d	0	0	1798739850972	\N
2188cceb-bae0-1d86-11b4-1652b132a85e	579902627569195376	0	1799344650987	\\xcce3c1e4edffe9ac34cfcea5f10f
8084754c-7735-3612-94ca-e9fed6c1d735	579902627569195376	1432750879189312406	9223372036854775807	\\x800002c8e3c1e4edffe9ac34cae3c1e4edffe9ac34888587d4d968010100020566697273740101cce3c1e4edffe9ac34cfcea5f10f0573706172650101cce3c1e4edffe9ac34cfcea5f10f
f7fc3beb-ac22-f555-c2c6-6d1e6ffdd092	6646837553014361197	0	1798739851007	\N
097b0086-b9e4-9a02-d78a-8df88ad19c5b	774059945034946046	0	1798739851048	\N
1738f06c-a808-438a-d436-948454f234c7	774059945034946046	5836561945491578755	1798739851048	\N
3edf3320-afff-0b5d-8106-0b9334925d88	774059945034946046	0	1798739851048	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	774059945034946046	0	1798739851048	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	7944253602504302160	4111173721976125156	1798739851083	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798739851087	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	5518908394335067393	0	4909139851087	\\x800002019eddffd3d96800
603fcdb6-5c57-0646-be11-f927f73da51e	5376651631004380432	0	4909139851108	\\x80000201c8ddffd3d96800
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	6715796113620805697	5518908394335067393	1798739911087	\\x800002d482c5cfeeffe9ac34d682c5cfeeffe9ac34de8687d4d968010000010574657273650101d882c5cfeeffe9ac34b794d48305
0df57b59-05a1-d788-f560-cf1634ed30eb	4448757974574176332	5518908394335067393	1798739851121	\N
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	4448757974574176332	5518908394335067393	9223372036854775807	\\x800002ce82c5cfeeffe9ac34d082c5cfeeffe9ac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01d282c5cfeeffe9ac34c3e69eab0c
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798739851137	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	8642710528249499294	0	4909139851137	\\x8000020182deffd3d96800
50545a26-c983-6e50-1f5d-124b506f7768	8642710528249499294	0	9223372036854775807	\\x800002beee8c81efffe9ac34c0ee8c81efffe9ac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94beee8c81efffe9ac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	8642710528249499294	0	4940762251137	\\xc8ee8c81efffe9ac34c4ee8c81efffe9ac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	8642710528249499294	0	9223372036854775807	\\x800002b8ee8c81efffe9ac34baee8c81efffe9ac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f2b8ee8c81efffe9ac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798739851137	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798739851137	\N
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798739851148	\N
4d27be79-51db-02bd-d4ca-76b47606d472	8741190850047568300	0	9223372036854775807	\\x00000000000000000000000000000000cada898cefffe9ac340100000000000000
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798739851148	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	8741190850047568300	8054134311949675372	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
8a967094-5ed1-0806-ea29-9ee077a28557	1667267744744323056	0	9223372036854775807	\\x0124efc78566b5d1ef
e5fdd44a-7be3-906d-5637-adebd678113f	1667267744744323056	0	9223372036854775807	\\x01056f72646572
8c8caa3b-0b35-ffe7-c997-a44949541f14	8898981345618105536	1667267744744323056	1798739851192	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	2025713287670612771	0	9223372036854775807	\\x800002f2eaef94f0ffe9ac34f4eaef94f0ffe9ac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38cf2eaef94f0ffe9ac340000
0c6c9a20-4ae5-b53d-db4d-d3087466eb9e	6679127106894139229	2025713287670612771	1798739851310	\N
0f50f92c-d8ff-eea0-514b-633faa9c19a8	501542122502135140	2025713287670612771	1798739851312	\N
24e1db28-092d-f866-2601-c65b46725b3d	2025713287670612771	0	1798739866284	\\x80000201a8e0ffd3d96800
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798739851284	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798739851284	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798739851284	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	2025713287670612771	0	9223372036854775807	\\x800002ece8ef94f0ffe9ac34eee8ef94f0ffe9ac34e88987d4d9680606000604686f6f6b0101f0e8ef94f0ffe9ac34c3c291d90604736c6f770101f2e8ef94f0ffe9ac34c9a196e70f05736c61636b0101f4e8ef94f0ffe9ac34a4a2fc6207646973636f72640101f6e8ef94f0ffe9ac34d5b5ba8009046e7466790101f8e8ef94f0ffe9ac34ecde9bc0030874656c656772616d0101fae8ef94f0ffe9ac34f3f787ee01
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798739851284	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	2025713287670612771	0	9223372036854775807	\\x80000294e9ef94f0ffe9ac3496e9ef94f0ffe9ac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa660894e9ef94f0ffe9ac34000104686f6f6b010198e9ef94f0ffe9ac34d3e8d74f
89946e99-5d35-28d0-208f-2e784c60cef9	2025713287670612771	0	9223372036854775807	\\x98e9ef94f0ffe9ac34d3e8d74f
a555655c-e57a-ed16-6bb7-d805847fad98	0	0	1798739851284	\N
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	2025713287670612771	0	1830362266284	\\xfceaef94f0ffe9ac34f8eaef94f0ffe9ac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798739851284	\N
d49e4e49-3cac-d653-7a9b-bfc11d1adcc6	0	0	1798739851284	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	2025713287670612771	0	1798739866284	\\x019ee9ef94f0ffe9ac34d8ca81d4d968
eda2b738-7335-092a-84ce-ddce50fdb80a	2025713287670612771	0	9223372036854775807	\\xf2e8ef94f0ffe9ac34c9a196e70f
f4cff500-b639-442e-7307-3f33e5f3c1c5	2025713287670612771	0	9223372036854775807	\\x94e9ef94f0ffe9ac34
fdadd634-d1e2-6c7a-acd3-f50339b480df	2025713287670612771	0	9223372036854775807	\\x800002fce8ef94f0ffe9ac34fee8ef94f0ffe9ac34e88987d4d9680404000404616d7170010180e9ef94f0ffe9ac34c9a2edee04056b61666b61010182e9ef94f0ffe9ac34b9c2eafe06046e617473010184e9ef94f0ffe9ac34ab9bdba20b057265646973010186e9ef94f0ffe9ac34f69b86cc05
9ab5e210-cd8d-3e0d-bd2a-f58dd8aba059	2368176694423924132	2025713287670612771	1798739851304	\N
14abe097-4c19-e18a-081c-4e650c8437c1	501542122502135140	2025713287670612771	1798739851312	\N
31f2bc19-244a-7527-6167-30c291c07554	501542122502135140	2025713287670612771	1798739851312	\N
354a71ce-2bce-0c9d-7002-af817e75f830	501542122502135140	2025713287670612771	1798739851312	\N
5363f20b-0211-947a-519c-c72cc923e7c3	501542122502135140	2025713287670612771	1798739851312	\N
5d770e13-4c02-64dc-0b61-6cbce2f01bf4	501542122502135140	2025713287670612771	1798739851312	\N
052efb85-4d20-731e-5f32-c8d700c17324	0	0	1798739851945	\N
076cfb23-1df1-35d4-6ba3-0b4bff2cecc8	0	0	1798739851945	\N
09dca5d1-3c10-4029-6cec-f9908845afbe	0	0	1798739851945	\N
114b4e9b-1943-d09c-e8e9-d32e0dc9fdbf	8250124474597771849	7598835258708389493	1798743420000	\\xa1013c5a01010206010160018080800405036170699b0152000b9dfb9abfc2953cbf93dba481ac2bcebd8acae22e93df8ed1e0b221c5f8fcd6b5c27385ddfdaedcae01e8b6a1f7b1822acc8dcbecc2b2069ef3e6b590ce5a8cebf8d8cdf55683f989b4cffe68046665656401000001e099cdc4c7b60205706f73747303000003c8f5fadebca923f4cad8e7aa975b99a5fef0d786720473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391205616c61726d02000200000000000002000012616c6572746d616e616765722e616c657274010001000000000000000000056272696566010001000000000000010000076368617474657240004000000000000040000007636f6d6d656e74050000000000050000050000066465746f757201000100000000000001000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e03000200000000010002000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
11dbde47-d3f9-e064-0a1c-00597076b59c	0	0	1798739851945	\N
170e177b-e4bb-d825-0096-86ac8d180bc8	0	0	1798739851945	\N
1712d420-d20a-1c2f-86b7-ac1556123bb8	0	0	1798739851945	\N
1be1d397-5f10-0cd8-14a6-f35cff7dc5d4	0	0	1798739851945	\N
1d7628b7-a0e1-6b3c-2359-adbf21cc5b9a	0	0	1798739851945	\N
1e4678bf-8582-2f5e-08a6-8f1a55545d2a	0	0	1798739851945	\N
2242a970-abd9-1641-31de-e4e309d0d41c	0	0	1798739851945	\N
248c1f48-5178-884d-d6ee-81912f07289f	0	0	1798739851945	\N
26842f57-288b-93ac-fb32-546897e454a5	0	0	1798739851945	\N
268a830a-eebb-e7ab-605d-2c6f5c4f8498	0	0	1798739851945	\N
29997d86-232b-eec6-4f5c-e1b713c45844	0	0	1798739851945	\N
2ab2b201-e8ea-4040-e906-369848e3933e	0	0	1798739851945	\N
326745e9-ea23-5aad-c4ca-777bbdf7172f	0	0	1798739851945	\N
35304eab-1bdb-fab6-cd04-3e6eef92f706	0	0	1798739851945	\N
39098a8b-f2bd-2139-3af0-19a4d5fbc85e	0	0	1798739851945	\N
3c561bba-5700-f3c7-c1b5-1f4d43326ee8	0	0	1798739851945	\N
439370ef-1747-a266-8edc-75fe3277c48f	0	0	1798739851945	\N
43b694cd-dfb3-cec6-66a0-0d0c00737454	0	0	1798739851945	\N
54be2aeb-ec08-ae72-9092-d6abff1fb896	0	0	1798739851945	\N
5571790a-77b3-e597-99f1-be96fd33c9eb	0	0	1798739851945	\N
564a5667-4ae8-857f-f628-4dc4d01c539d	0	0	1798739851945	\N
56d1fb33-4f6d-a88c-cd81-1fce849896d3	0	0	1798739851945	\N
5a7c5617-8c7d-3872-b11c-393feef9fe62	0	0	1798739851945	\N
5f8b37a2-d9e7-a87f-4ef2-7fc341287181	8250124474597771849	0	1798739880000	\\x00000000000000000000000000000000000000000000000000000000
687a26b7-b0cf-c1e0-7e18-0a87adb7b4d4	0	0	1798739851945	\N
7ac09dd6-c39a-d821-7df7-a14d5039137b	0	0	1798739851945	\N
7bea833d-0da2-00ae-1841-fb8504fd3320	0	0	1798739851945	\N
81b9133e-a625-9197-55a1-f38b8cab87f1	0	0	1798739851945	\N
863bd38a-3cda-f848-81b2-9bc692239a7b	0	0	1798739851945	\N
88b62c43-6f92-f0f2-1a0f-70f81414aa05	0	0	1798739851945	\N
8a9d2288-2d4f-a740-9c98-becb8c63d3c7	0	0	1798739851945	\N
8e18cd99-ea8b-2a9c-f874-8d9e32e30324	0	0	1798739851945	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798739851945	\N
8f50c94b-2021-1600-b1e0-307bf47f580d	0	0	1798739851945	\N
9c13f2be-3008-a697-752c-83989d4f7946	8250124474597771849	0	1799344651945	\\x8000020904616d71700001000101d2eaffd3d9680007646973636f72640001000101d2eaffd3d9680005656d61696c0001000101d2eaffd3d9680004686f6f6b0002000201d2eaffd3d96800046e6174730001000101d2eaffd3d96800046e7466790001000101d2eaffd3d968000572656469730001000101d2eaffd3d9680005736c61636b0001000101d2eaffd3d968000874656c656772616d0001000101d2eaffd3d968000000
9e193b9d-032f-a263-702f-a9cf7f9cbad6	0	0	1798739851945	\N
a22e147f-e56d-2c0b-fdd4-f9f1ab831916	0	0	1798739851945	\N
a8261677-01d8-f4e4-fd3e-818209441d97	0	0	1798739851945	\N
b4325281-1430-4edf-d893-224afbda1a8a	0	0	1798739851945	\N
b962f603-e717-6079-0f07-4eaf75ca3046	0	0	1798739851945	\N
bb815a3e-140c-4dbe-ab09-3407fc598542	0	0	1798739851945	\N
bca57cb0-c6dd-6f7d-b888-5bab69e8021b	0	0	1798739851945	\N
c6b9eae9-6953-3f05-210a-b3e7c6c06d6a	0	0	1798739851945	\N
c8d24ed8-e354-c29b-8503-43531b3133b7	0	0	1798739851945	\N
c9c83f6f-8abe-7acc-6f41-7afa360730aa	0	0	1798739851945	\N
cee6a304-2a15-ad93-cfff-f554a61d8f85	0	0	1798739851945	\N
d0ab7569-7344-df02-852c-e9646f0b9c9f	0	0	1798739851945	\N
d13d258c-a6b4-fb73-8349-fdc34d1c2b06	0	0	1798739851945	\N
d141ae31-b70c-b9d9-d001-497659557365	0	0	1798739851945	\N
e112da08-1a85-46e7-f186-b0c9f675ca49	0	0	1798739851945	\N
e25016d5-4ad3-bcc8-8aae-b70b01b404e6	8250124474597771849	0	1798743420000	\\x0b000600000102000005000001036170690b080003b7d2898efff32bf7befaff9fb10dabf988e0c5ef2108066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
e5aeca09-f171-c60e-91d4-df9452444500	0	0	1798739851945	\N
e87cb1f5-26b2-b492-9ee9-e231d6582c87	0	0	1798739851945	\N
ee5e1332-48b8-0d29-bd67-083ad2c81db2	0	0	1798739851945	\N
f003bbab-64c4-bd23-39fe-7e74622dc809	0	0	1798739851945	\N
f59c0632-0533-b09b-4251-5ac07991264a	0	0	1798739851945	\N
f9cb2728-46ff-ceac-877f-f063bb1ba724	0	0	1798739851945	\N
fa847d0c-97d3-d11b-53f1-a304675f0e0f	0	0	1798739851945	\N
fd36f724-0cf8-ed78-a94d-24a269280e74	0	0	1798739851945	\N
fdfd7b80-919a-1883-ac8b-7398e730aa74	0	0	1798739851945	\N
24588bc3-36e0-a794-3559-3bb97bca1812	1056751373620054832	2025713287670612771	1798739851976	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	5
\.

COPY semel_store.pruned_events (id, after) FROM stdin;
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886115435590018829	1798739848595
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"05:57","to":"06:57"}}
\.

COPY semel_store.task_items (task, decision, content) FROM stdin;
1886115437007710955	1886115437007710954	{"event":"evt_1a2cd3ff3439aae9","subject":"a","time":"2026-12-31T17:57:30.051Z","data":null}
1886115437016211703	1886115437016211702	{"event":"evt_1a2cd3ff34bb60f5","subject":"d","time":"2026-12-31T17:57:30.059Z","data":null}
1886115437016211703	1886115437016211705	{"event":"evt_1a2cd3ff34bb60f8","subject":"e","time":"2026-12-31T17:57:30.059Z","data":null}
1886115438300887631	1886115438300887630	{"event":"evt_1a2cd3ff814dfa4d","subject":"a","time":"2026-12-31T17:57:31.284Z","data":null}
1886115438300887631	1886115438300887633	{"event":"evt_1a2cd3ff814dfa50","subject":"b","time":"2026-12-31T17:57:31.284Z","data":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886115437007710955	default	ada	\N	4909139850051	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"flood","lists_data":true,"expires":null},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909139850051,"only":null}}	2429026347020288256	0	0	\N
1886115437016211703	default	ada	\N	4909139850059	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"comment","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909139850059,"only":null}}	8875556863429592637	0	0	\N
1886115438145936292	default	fay	1886115438145936290	4909139851137	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798739851137,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"gauge","lists_data":true,"expires":null}}}	8642710528249499294	0	0	\N
1886115438300887631	acme	ada	\N	1798739866284	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{"dedup":null,"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"like","lists_data":true,"expires":null},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798739866284,"only":null}}	2025713287670612771	0	0	\N
1886115438300887736	acme	\N	1886115438300887735	1798739866284	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798739851284,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67],"on_change":null,"group_by":null,"throttle":null,"cap":null,"report":null},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"note","lists_data":false,"expires":null},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0},"in_inbox":false,"behind":null}}	2025713287670612771	0	0	1798739851284
1886115438300887742	acme	fay	1886115438300887740	1798739881284	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798739851284,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8],"group_by":null,"throttle":null,"cap":null,"report":null},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"category":null,"critical":false,"pattern":"level","lists_data":false,"expires":null}}}	2025713287670612771	0	0	\N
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

CREATE INDEX deliveries_given_up ON semel_store.deliveries USING btree (state, channel) WHERE (state = ANY (ARRAY['dead'::text, 'unknown'::text]));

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


