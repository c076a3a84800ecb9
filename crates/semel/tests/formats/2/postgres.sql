


SET client_encoding = 'UTF8';
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;


CREATE SCHEMA semel_store;

CREATE TYPE semel_store.amendment AS (
	event bigint,
	course text,
	subject_key uuid,
	in_inbox boolean
);

CREATE TYPE semel_store.flushed AS (
	decision bigint,
	digest bigint
);

CREATE TYPE semel_store.inbox_edit AS (
	item bigint,
	title text,
	body text,
	link text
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

CREATE TYPE semel_store.range_event AS (
	range bigint,
	event bigint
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

CREATE TYPE semel_store.subject_range AS (
	key uuid,
	first_type text,
	last_type text,
	first bigint,
	most bigint
);

CREATE TYPE semel_store.trace AS (
	range bigint,
	id bigint,
	event bigint,
	tenant text,
	recipient text,
	outcome text,
	reason text,
	duplicate_of bigint,
	digest bigint,
	decided_at bigint,
	causes bytea,
	deliveries text,
	is_read boolean,
	task bigint,
	notes text,
	has_task boolean
);

CREATE TYPE semel_store.trace_range AS (
	event bigint,
	first bigint,
	most bigint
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

CREATE FUNCTION semel_store.amend(events semel_store.amendment[], edits semel_store.inbox_edit[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    a semel_store.amendment;
    edit semel_store.inbox_edit;
    items semel_store.inbox_selection[];
BEGIN
    FOREACH a IN ARRAY events LOOP
        UPDATE semel_store.events SET (course, subject_key, in_inbox) = (a.course, a.subject_key, in_inbox OR a.in_inbox)
        WHERE id = a.event;
    END LOOP;
    FOR edit IN SELECT * FROM unnest(edits) WHERE title IS NOT NULL LOOP
        UPDATE semel_store.inbox SET (title, body, link) = (edit.title, edit.body, edit.link) WHERE id = edit.item;
    END LOOP;
    WITH retracted AS (
        DELETE FROM semel_store.inbox WHERE id = ANY (ARRAY(SELECT item FROM unnest(edits) WHERE title IS NULL))
        RETURNING tenant, recipient, CASE WHEN NOT read THEN id END AS item
    )
    SELECT ARRAY(SELECT ROW(tenant, recipient, item)::semel_store.inbox_selection FROM retracted) INTO items;
    PERFORM semel_store.uncount_items(items);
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
    fallback_from text,
    extras text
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
    data text,
    course text,
    subject_key uuid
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
    content text NOT NULL,
    notes text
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

CREATE FUNCTION semel_store.commit(known_format bigint, loaded_at bigint, commit_id bigint, too_old_at bigint, erased_rows_max bigint, loaded_keys semel_store.keys[], loaded_deliveries semel_store.row_version[], saved_recipients semel_store.recipients[], read_items semel_store.inbox_selection[], new_events semel_store.events[], new_decisions semel_store.decisions[], new_items semel_store.inbox[], new_deliveries semel_store.deliveries[], changed_deliveries semel_store.deliveries[], saved_envelopes semel_store.envelopes[], deleted_envelopes semel_store.row_id[], loaded_tasks semel_store.row_version[], new_tasks semel_store.tasks[], changed_tasks semel_store.tasks[], new_task_items semel_store.task_items[], ended_tasks semel_store.row_id[], cleared_entries semel_store.key_name[], saved_entries semel_store.entries[], memberships semel_store.membership[], flushed semel_store.flushed[], progress semel_store.progress[], erased semel_store.person[], logged_attempts semel_store.attempts[], amended semel_store.amendment[], inbox_edits semel_store.inbox_edit[], removed_items semel_store.row_id[]) RETURNS boolean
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
    PERFORM semel_store.pass_fence(loaded_at);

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
            fallback_from = excluded.fallback_from, extras = excluded.extras,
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
    IF cardinality(amended) + cardinality(inbox_edits) > 0 THEN
        PERFORM semel_store.amend(amended, inbox_edits);
    END IF;
    IF cardinality(removed_items) > 0 THEN
        DELETE FROM semel_store.task_items WHERE decision = ANY (ARRAY(SELECT id FROM unnest(removed_items)));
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
    UPDATE semel_store.events e SET (subject, dedup_key, data, course, subject_key) = (NULL, NULL, NULL, NULL, NULL)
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

CREATE FUNCTION semel_store.listed_events(ranges semel_store.subject_range[]) RETURNS semel_store.range_event[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN ARRAY(
        SELECT ROW(w.ordinality, e.id)::semel_store.range_event FROM unnest(ranges) WITH ORDINALITY w, LATERAL (
            -- The sum keeps the plan from walking all events by id.
            SELECT id FROM semel_store.events
            WHERE subject_key = w.key AND type COLLATE "C" BETWEEN w.first_type AND w.last_type AND id + 0 >= w.first
            ORDER BY id + 0 LIMIT w.most
        ) e
        ORDER BY e.id
    );
END $$;

CREATE FUNCTION semel_store.load(known_format bigint, wanted_keys semel_store.key_name[], wanted_people semel_store.person[], wanted_deliveries semel_store.row_id[], wanted_entries semel_store.key_name[], wanted_tasks semel_store.row_id[], wanted_items semel_store.row_id[], wanted_ranges semel_store.member_range[], wanted_events semel_store.row_id[], wanted_traces semel_store.trace_range[], wanted_subjects semel_store.subject_range[], OUT now_ms bigint, OUT key_horizon bigint, OUT has_synchronous_standby boolean, OUT keys semel_store.keys[], OUT recipients semel_store.recipients[], OUT deliveries semel_store.deliveries[], OUT entries semel_store.entries[], OUT tasks semel_store.tasks[], OUT task_items semel_store.task_items[], OUT members semel_store.range_member[], OUT events semel_store.events[], OUT traces semel_store.trace[], OUT listed semel_store.range_event[]) RETURNS record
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
    IF cardinality(wanted_events) > 0 THEN
        events := ARRAY(
            SELECT e FROM unnest(wanted_events) w, LATERAL (SELECT e FROM semel_store.events e WHERE id = w.id OFFSET 0) f
        );
    END IF;
    IF cardinality(wanted_traces) > 0 THEN
        traces := semel_store.traces(wanted_traces);
    END IF;
    IF cardinality(wanted_subjects) > 0 THEN
        listed := semel_store.listed_events(wanted_subjects);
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

CREATE FUNCTION semel_store.pass_fence(loaded_at bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(x'73656d656c'::bigint);
    IF EXISTS (
        SELECT FROM semel_store.keys WHERE key = '73656d65-6c20-6665-6e63-650000000000' AND expires_at + 0 >= loaded_at
    ) THEN
        RAISE serialization_failure;
    END IF;
END $$;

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

CREATE FUNCTION semel_store.raise_fence() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(x'73656d656c'::bigint);
    INSERT INTO semel_store.keys VALUES ('73656d65-6c20-6665-6e63-650000000000', 0, 0, semel_store.now_ms())
    ON CONFLICT (key) DO UPDATE SET expires_at = excluded.expires_at;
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

CREATE FUNCTION semel_store.sweep_deliveries(its_tenant text, rows_max bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    ids bigint[] := ARRAY(SELECT id FROM semel_store.deliveries WHERE tenant = its_tenant ORDER BY state, id LIMIT rows_max);
BEGIN
    PERFORM FROM semel_store.deliveries WHERE id = ANY (ids) ORDER BY id FOR UPDATE;
    DELETE FROM semel_store.deliveries WHERE id = ANY (ids);
    DELETE FROM semel_store.envelopes WHERE delivery = ANY (ids);
    RETURN CASE WHEN cardinality(ids) = rows_max THEN 0 END;
END $$;

CREATE FUNCTION semel_store.sweep_directory(its_tenant text, rows_max bigint, new_version bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    guards uuid[] := ARRAY(
        SELECT guard FROM semel_store.entries WHERE tenant = its_tenant AND kind <> 'restraints' LIMIT rows_max
    );
    removed bigint;
BEGIN
    INSERT INTO semel_store.keys AS k SELECT guard, new_version, 0, semel_store.now_ms() FROM unnest(guards) guard ORDER BY guard
    ON CONFLICT (key) DO UPDATE SET (version, replaced, expires_at) = (new_version, k.version, excluded.expires_at);
    DELETE FROM semel_store.entries WHERE guard = ANY (guards);
    DELETE FROM semel_store.members WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM semel_store.members WHERE tenant = its_tenant LIMIT rows_max
    ));
    GET DIAGNOSTICS removed = ROW_COUNT;
    RETURN CASE WHEN greatest(cardinality(guards), removed) = rows_max THEN 0 END;
END $$;

CREATE FUNCTION semel_store.sweep_events(its_tenant text, after bigint, room bigint, scanned_max bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    horizon bigint := (SELECT id FROM semel_store.events WHERE id > after ORDER BY id LIMIT 1 OFFSET scanned_max);
    its_event bigint;
    removed bigint;
BEGIN
    FOREACH its_event IN ARRAY ARRAY(
        SELECT id FROM semel_store.events
        WHERE id > after AND id <= coalesce(horizon, 9223372036854775807) AND tenant = its_tenant ORDER BY id LIMIT room
    ) LOOP
        DELETE FROM semel_store.decisions WHERE id = ANY (ARRAY(
            SELECT id FROM semel_store.decisions WHERE event = its_event LIMIT room
        ));
        GET DIAGNOSTICS removed = ROW_COUNT;
        IF removed = room THEN
            RETURN its_event - 1;
        END IF;
        DELETE FROM semel_store.events WHERE id = its_event;
        room := room - removed - 1;
        IF room = 0 THEN
            RETURN its_event;
        END IF;
    END LOOP;
    RETURN horizon;
END $$;

CREATE FUNCTION semel_store.sweep_inbox(its_tenant text, room bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    person text;
    shown bigint[];
BEGIN
    FOREACH person IN ARRAY ARRAY(
        SELECT recipient FROM semel_store.inbox_marks WHERE tenant = its_tenant ORDER BY recipient LIMIT room
    ) LOOP
        WITH items AS (
            DELETE FROM semel_store.inbox WHERE id = ANY (ARRAY(
                SELECT id FROM semel_store.inbox WHERE recipient = ANY (ARRAY[person]) AND tenant = its_tenant
                ORDER BY recipient, id LIMIT room
            )) RETURNING event
        )
        SELECT ARRAY(SELECT event FROM items) INTO shown;
        DELETE FROM semel_store.inbox_events WHERE id = ANY (shown);
        PERFORM semel_store.forget_empty_inbox(its_tenant, person);
        room := room - cardinality(shown) - 1;
        IF room <= 0 THEN
            RETURN 0;
        END IF;
    END LOOP;
    RETURN NULL;
END $$;

CREATE FUNCTION semel_store.sweep_tasks(its_tenant text, rows_max bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    ids bigint[] := ARRAY(SELECT id FROM semel_store.tasks WHERE tenant = its_tenant LIMIT rows_max);
BEGIN
    PERFORM FROM semel_store.tasks WHERE id = ANY (ids) ORDER BY id FOR UPDATE;
    PERFORM semel_store.end_tasks(ids);
    RETURN CASE WHEN cardinality(ids) = rows_max THEN 0 END;
END $$;

CREATE FUNCTION semel_store.sweep_tenant(known_format bigint, erasure bigint, rows_max bigint, scanned_max bigint, new_version bigint) RETURNS boolean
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
    stages text[] := '{fence, deliveries, events, inbox, tasks, directory, swept}';
    its_tenant text;
    stage text;
    after bigint;
BEGIN
    PERFORM semel_store.require_writable(known_format), semel_store.require_sync();
    SELECT name, coalesce(value::json ->> 'stage', 'fence'), value::json ->> 'after' INTO its_tenant, stage, after
    FROM semel_store.entries WHERE id = erasure AND kind = 'unfinished_erasure' FOR UPDATE;
    IF NOT FOUND OR stage = 'swept' THEN
        RETURN false;
    END IF;
    CASE stage
        WHEN 'fence' THEN PERFORM semel_store.raise_fence();
        WHEN 'deliveries' THEN after := semel_store.sweep_deliveries(its_tenant, rows_max);
        WHEN 'events' THEN after := semel_store.sweep_events(its_tenant, after, rows_max, scanned_max);
        WHEN 'inbox' THEN after := semel_store.sweep_inbox(its_tenant, rows_max);
        WHEN 'tasks' THEN after := semel_store.sweep_tasks(its_tenant, rows_max / 16);
        WHEN 'directory' THEN after := semel_store.sweep_directory(its_tenant, rows_max, new_version);
    END CASE;
    IF after IS NULL THEN
        stage := stages[array_position(stages, stage) + 1];
    END IF;
    UPDATE semel_store.entries SET value = json_build_object('stage', stage, 'after', coalesce(after, 0))::text
    WHERE id = erasure;
    RETURN true;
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

CREATE FUNCTION semel_store.traces(ranges semel_store.trace_range[]) RETURNS semel_store.trace[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN ARRAY(
        SELECT ROW(
            w.ordinality, d.*,
            (
                SELECT string_agg('dlv_' || lpad(to_hex(id), 16, '0') || lpad(to_hex(nonce), 8, '0'), ' ' ORDER BY id)
                FROM semel_store.deliveries WHERE event = d.event AND decision = d.id
            ),
            (
                SELECT i.read OR EXISTS (
                    SELECT FROM semel_store.inbox_marks
                    WHERE (tenant, recipient) = (i.tenant, i.recipient) AND i.id <= read_through AND i.id <> ALL (late)
                    OFFSET 0
                )
                FROM semel_store.inbox i WHERE i.id = d.id + 1 AND i.event = d.event
            ),
            (SELECT task FROM semel_store.task_items WHERE decision = d.id),
            (SELECT notes FROM semel_store.task_items WHERE decision = d.id),
            EXISTS (SELECT FROM semel_store.tasks WHERE id = d.id OFFSET 0)
        )::semel_store.trace
        FROM unnest(ranges) WITH ORDINALITY w, LATERAL (
            SELECT * FROM semel_store.decisions made
            WHERE (made.event, made.id) >= (w.event, w.first) AND made.event <= w.event AND NOT EXISTS (
                SELECT FROM semel_store.erasures
                WHERE (tenant, recipient) = (made.tenant, made.recipient) AND through >= made.id OFFSET 0
            )
            ORDER BY made.event, made.id LIMIT w.most
        ) d
        ORDER BY d.id
    );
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
1886121801128673119	1	email	1798745919356	9	delivered	\N	250	OK
1886121801164581441	1	email	1798745919389	2	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886121801177050121	1	gone	1798745919400	1	refused	HTTP 410 Gone	410	\N
1886121801188357193	1	gone	1798745919410	1	refused	HTTP 410 Gone	410	\N
1886121801206231800	1	held	1798745919428	501	unanswered	no answer within 500ms	\N	\N
1886121801789240041	1	hook	1798745919984	1	failed	HTTP 503 Service Unavailable	503	\N
1886121801957331959	1	paced	1798745920145	10	delivered	\N	200	\N
1886121801998337096	1	hook	1798745920192	1	failed	HTTP 503 Service Unavailable	503	\N
1886121802042488608	1	first	1798745920230	2	refused	HTTP 410 Gone	410	\N
1886121802042488608	2	spare	1798745920242	1	failed	HTTP 503 Service Unavailable	503	\N
1886121801164581441	2	email	1798745920346	2	bounced	the server did not take the recipient: 550 5.1.1 No such user	550	5.1.1 No such user
1886121802194559712	1	email	1798745920374	10	delivered	\N	250	OK
1886121802194559715	1	terse	1798745920387	9	delivered	\N	200	\N
1886121802434124607	1	bot	1798745920602	6	failed	HTTP 503 Service Unavailable	503	\N
1886121802472823090	1	bot	1798745920653	2	failed	HTTP 503 Service Unavailable	503	\N
1886121802495573484	1	bot	1798745920697	1	failed	HTTP 503 Service Unavailable	503	\N
1886121804732864268	1	customers	1798745922793	0	failed	cannot connect: Connection refused (os error 111)	\N	\N
1886121804806164038	1	discord	1798745922887	11	failed	HTTP 503 Service Unavailable	503	\N
1886121804806164052	1	hook	1798745922890	2	failed	HTTP 503 Service Unavailable	503	\N
1886121804806164035	1	hook	1798745922890	8	failed	HTTP 503 Service Unavailable	503	\N
1886121804806164040	1	telegram	1798745922905	41	failed	HTTP 503 Service Unavailable	503	\N
1886121804806164043	1	amqp	1798745922890	31	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886121804806164046	1	redis	1798745922905	22	failed	cannot connect: Connection refused (os error 111)	\N	\N
1886121804806164037	1	slack	1798745922905	51	failed	HTTP 503 Service Unavailable	503	\N
1886121804806164039	1	ntfy	1798745922905	44	failed	HTTP 503 Service Unavailable	503	\N
1886121804806164045	1	nats	1798745922905	44	failed	cannot connect: IO error: Connection refused (os error 111)	\N	\N
1886121804806164049	1	email	1798745922905	64	failed	the server did not take the recipient: 452 4.2.2 Mailbox full	452	4.2.2 Mailbox full
1886121804806164044	1	kafka	1798745922905	668	failed	cannot connect: the broker does not answer	\N	\N
\.

COPY semel_store.commits (loaded_at, id, has_landed) FROM stdin;
1798745917644	8110789466659895771	t
1798745917661	2793247802681644375	t
1798745917746	31996896015667087	t
1798745917765	7710777450376991980	t
1798745918671	763980550582017673	t
1798745919053	849355775355550506	t
1798745919098	8732229896745980427	t
1798745919177	1646310507494496513	t
1798745919207	5492056244808360387	t
1798745919213	7952819043749013646	t
1798745919220	9150193797839323303	t
1798745919230	717267835215747789	t
1798745919238	3813622342621157895	t
1798745919242	1596484874974515681	t
1798745919259	9157730816389162655	t
1798745919267	1478137718997056745	t
1798745919271	1330688671825874547	t
1798745919277	8645987139553002201	t
1798745919287	1221600942958053192	t
1798745919290	591051040390862561	t
1798745919293	6120005836861702350	t
1798745919295	9175526204127026298	t
1798745919297	5557277571517887157	t
1798745919298	7597899724740087690	t
1798745919300	199975745647231682	t
1798745919302	1762541813946374919	t
1798745919305	2050395117915902242	t
1798745919308	8412802545777850830	t
1798745919312	641100674659003930	t
1798745919316	4959974102343778781	t
1798745919318	1913804491778678578	t
1798745919320	6828830065788005824	t
1798745919324	3898827137413093948	t
1798745919329	5254021213470940233	t
1798745919333	3048175716390849980	t
1798745919336	8000017058669483369	t
1798745919340	1691078672911677745	t
1798745919342	6732809226615568246	t
1798745919345	6719585424368935000	t
1798745919347	4647620530567203735	t
1798745919350	3296535214243090351	t
1798745919356	6557054999401329360	t
1798745919370	2568335214506421329	t
1798745919381	4926059959291856202	t
1798745919384	1590919072795815333	t
1798745919389	669849818298049721	t
1798745919393	4735251827915993803	t
1798745919396	3665361112198136534	t
1798745919400	6620579224370070747	t
1798745919403	4844124560702848985	t
1798745919407	3577050347478419025	t
1798745919410	4169564646294467172	t
1798745919414	7360323166669084810	t
1798745919424	5740675340623092012	t
1798745919428	7999607058366534027	t
1798745919932	728191292845608295	t
1798745919980	481232236295532449	t
1798745919984	2487190345466119693	t
1798745919989	6841709463477450392	t
1798745920066	123649440989929471	t
1798745920084	5816245994349178496	t
1798745920140	6381218793769031011	t
1798745920145	5082697611141211	t
1798745920167	5670101909492806978	t
1798745920179	5295206165659676991	t
1798745920192	6183749089525865610	t
1798745920198	3211709120387474000	t
1798745920207	5795619536118873156	t
1798745920213	571251796490547499	t
1798745920221	2277362701996275858	t
1798745920230	5889624467727493645	t
1798745920236	6738478948740203160	t
1798745920242	5350513248474685846	t
1798745920245	6914358139523107066	t
1798745920256	4313000279746785594	t
1798745920301	8809520285432072085	t
1798745920311	413435527209254584	t
1798745920336	5254668169152354035	t
1798745920346	8253380073100308316	t
1798745920352	4461558956464598568	t
1798745920358	6980886718921874841	t
1798745920362	6759213267543420254	t
1798745920366	4097732907620040517	t
1798745920374	2709498787656454132	t
1798745920387	6417949452817357582	t
1798745920399	7557591164280859962	t
1798745920402	1508903449182950486	t
1798745920433	1307310737444997523	t
1798745920443	8914287850936029616	t
1798745920454	5819496502542875526	t
1798745920491	8987041735374823149	t
1798745920496	4770312330504438238	t
1798745920531	9214974948759209041	t
1798745920543	7200953918435399698	t
1798745920550	4144579696200859584	t
1798745920557	7176290163458657414	t
1798745920567	4466086224219808054	t
1798745920578	7623514714320595214	t
1798745920586	5812188424003297840	t
1798745920595	6472039371267268897	t
1798745920602	7511202109423835117	t
1798745920604	83643662226619244	t
1798745920620	7879527033844852354	t
1798745920632	2512152933618358977	t
1798745920653	3885715867296573093	t
1798745920674	2112474601084582884	t
1798745920693	5181718832848877091	t
1798745920697	7483733265153983508	t
1798745920706	7637227923908465110	t
1798745920709	6400009436533087660	t
1798745920726	3488438536295981601	t
1798745921073	8986934353197060782	t
1798745921078	998068610242694565	t
1798745922713	550210426677945616	t
1798745922778	6786811982408197717	t
1798745922782	5356341019689398608	t
1798745922787	1980846494509549491	t
1798745922793	6336165101945781840	t
1798745922795	4517547403791265592	t
1798745922853	2661899710270770313	t
1798745922857	8885610244818593108	t
1798745922887	5078943990797479792	t
1798745922890	6018480633893500716	t
1798745922905	4829657286109803724	t
1798745922912	2276742650772891014	t
1798745922917	2609801950907754407	t
1798745922959	2874288106120109720	t
1798745922971	6331684100102370772	t
1798745922987	3869754503901581023	t
1798745923083	722597050165426173	t
1798745923586	5399380817038666127	t
\.

COPY semel_store.decisions (id, event, tenant, recipient, outcome, reason, duplicate_of, digest, decided_at, causes) FROM stdin;
1886121800992782656	1886121800992782655	default	reader	sent		\N	\N	1798745919220	\\x01010105696e626f78
1886121801002640439	1886121801002640438	default	ada	sent		\N	\N	1798745919230	\\x01010105696e626f78
1886121801002640441	1886121801002640438	default	dee	suppressed_by_prefs		\N	\N	1798745919230	\\x020203046e6f74650105696e626f78
1886121801011798090	1886121801011798089	default	ada	sent		\N	\N	1798745919238	\\x01010105696e626f78
1886121801016061517	1886121801016061516	default	reader	sent		\N	\N	1798745919242	\\x01010105696e626f78
1886121801016061520	1886121801016061519	default	reader	sent		\N	\N	1798745919242	\\x01010105696e626f78
1886121801016061523	1886121801016061522	default	reader	sent		\N	\N	1798745919242	\\x01010105696e626f78
1886121801033018659	1886121801033018658	default	ada	sent		\N	\N	1798745919259	\\x01010105696e626f78
1886121801033018662	1886121801033018661	default	ada	deduped		1886121801033018658	\N	1798745919259	\\x0109c4b48b9b9ef2ecac34feffffffffffffffff01
1886121801033018664	1886121801033018663	default	ada	sent		\N	\N	1798745919259	\\x01010105696e626f78
1886121801033018667	1886121801033018666	default	ada	throttled		\N	\N	1798745919259	\\x010c000180e093cb0b00b6bcb0fedf9d02
1886121801033018669	1886121801033018668	default	ada	sent		\N	\N	1798745919259	\\x01010105696e626f78
1886121801033018672	1886121801033018671	default	ada	digested		\N	\N	1798745919259	\\x020c000180e093cb0b00b6bcb0fedf9d020e01b6bcb0fedf9d02
1886121801042150813	1886121801042150812	default	ada	filtered		\N	\N	1798745919267	\\x0112117375626a65637420213d202764756c6c27
1886121801042150815	1886121801042150814	default	nobody	no_address		\N	\N	1798745919267	\\x0202040105656d61696c
1886121801045582003	1886121801045582002	default	ada	digested		\N	\N	1798745919271	\\x010e01cebcb0fedf9d02
1886121801045582006	1886121801045582005	default	ada	digested		\N	\N	1798745919271	\\x010e02cebcb0fedf9d02
1886121801051962614	1886121801051962613	default	ada	sent		\N	\N	1798745919277	\\x020f03010105696e626f78
1886121801045581996	1886121801045581995	default	ada	digested		\N	1886121801051962613	1798745919271	\\x010e01cebcb0fedf9d02
1886121801045581999	1886121801045581998	default	ada	digested		\N	1886121801051962613	1798745919271	\\x010e02cebcb0fedf9d02
1886121801045582001	1886121801045582000	default	ada	digested		\N	1886121801051962613	1798745919271	\\x010e03cebce4d9d968
1886121801118306564	1886121801118306563	default	reader	sent		\N	\N	1798745919340	\\x01010105696e626f78
1886121801128673118	1886121801128673117	default	ada	sent		\N	\N	1798745919350	\\x01010105656d61696c
1886121801164581440	1886121801164581439	default	cy	sent		\N	\N	1798745919384	\\x01010105656d61696c
1886121801177050120	1886121801177050119	default	\N	sent		\N	\N	1798745919396	\\x01010104676f6e65
1886121801188357192	1886121801188357191	default	\N	sent		\N	\N	1798745919407	\\x01010104676f6e65
1886121801206231799	1886121801206231798	default	\N	sent		\N	\N	1798745919424	\\x0101010468656c64
1886121801789240040	1886121801789240039	default	\N	sent		\N	\N	1798745919980	\\x01010104686f6f6b
1886121801957331958	1886121801957331957	default	\N	sent		\N	\N	1798745920140	\\x010101057061636564
1886121801998337095	1886121801998337094	default	\N	sent		\N	\N	1798745920179	\\x01010104686f6f6b
1886121802033707726	1886121802033707725	default	\N	sent		\N	\N	1798745920213	\\x010101057061636564
1886121802042488607	1886121802042488606	default	\N	sent		\N	\N	1798745920221	\\x010101056669727374
1886121802194559711	1886121802194559710	default	hal	sent		\N	\N	1798745920366	\\x01010105656d61696c
1886121802194559714	1886121802194559713	default	\N	sent		\N	\N	1798745920366	\\x010101057465727365
1886121802264877648	1886121802264877647	default	ops	sent		\N	\N	1798745920433	\\x01010105696e626f78
1886121802264877651	1886121802264877650	default	fay	sent		\N	\N	1798745920433	\\x01010105696e626f78
1886121802264877654	1886121802264877653	default	fay	throttled		\N	\N	1798745920433	\\x020c000180e093cb0b00e2ceb0fedf9d020d
1886121802286601187	1886121802286601186	default	reader	sent		\N	\N	1798745920454	\\x01010105696e626f78
1886121802367326041	1886121802367326040	later	ada	scheduled		\N	\N	1798745920531	\\x0115a6f0a0a7c56a
1886121802379371249	1886121802379371248	later	ada	scheduled		\N	\N	1798745920543	\\x0115bef0a0a7c56a
1886121802386905468	1886121802386905467	later	ada	scheduled		\N	\N	1798745920550	\\x0115ccf0a0a7c56a
1886121802394199300	1886121802379371248	later	ada	cancelled		\N	\N	1798745920557	\\x011e
1886121802404463742	1886121802386905467	later	\N	acknowledged		\N	\N	1798745920567	\\x011b0103616461
1886121802424886176	1886121802424886175	later	fay	sent		\N	\N	1798745920586	\\x01010105696e626f78
1886121802424886179	1886121802424886178	later	fay	deduped		1886121802424886175	\N	1798745920586	\\x0109be8ebdcaa8f2ecac34feffffffffffffffff01
1886121802424886181	1886121802424886180	later	fay	silenced		\N	\N	1798745920586	\\x021d8ceeb2c2a8f2ecac3484f1a0a7c56a0d
1886121802434124606	1886121802434124605	later	\N	sent		\N	\N	1798745920595	\\x02010103626f7417010103626f74a6f1a0a7c56a0101
1886121802443554653	1886121802434124605	later	\N	acknowledged		\N	\N	1798745920604	\\x011b00
1886121802443554655	1886121802434124605	later	\N	skipped		\N	\N	1798745920604	\\x011b00
1886121802472823089	1886121802472823088	later	\N	sent		\N	\N	1798745920632	\\x02010103626f7417010103626f74f0d1e4d9d96800
1886121802495573483	1886121802472823088	later	\N	sent		\N	\N	1798745920653	\\x021601010103626f74
1886121802553687309	1886121802553687308	later	eve	scheduled		\N	\N	1798745920709	\\x0115aaf2e4d9d968
1886121804655529768	1886121802553687308	later	eve	skipped		\N	\N	1798745922713	\\x011c
1886121804732864267	1886121804732864266	hooked	\N	sent		\N	\N	1798745922787	\\x01010109637573746f6d657273
1886121804806164034	1886121804806164033	acme	\N	sent		\N	\N	1798745922857	\\x01010604686f6f6b04736c6f7705736c61636b07646973636f7264046e7466790874656c656772616d
1886121804806164042	1886121804806164041	acme	\N	sent		\N	\N	1798745922857	\\x01010404616d7170056b61666b61046e617473057265646973
1886121804806164048	1886121804806164047	acme	bob@acme.test	sent		\N	\N	1798745922857	\\x01010105656d61696c
1886121804806164051	1886121804806164050	acme	\N	sent		\N	\N	1798745922857	\\x01010104686f6f6b
1886121804806164054	1886121804806164053	acme	\N	sent		\N	\N	1798745922857	\\x01010104686f6f6b
1886121804806164057	1886121804806164056	acme	ada	digested		\N	\N	1798745922857	\\x010e0182dfe6d9d968
1886121804806164060	1886121804806164059	acme	ada	digested		\N	\N	1798745922857	\\x010e0282dfe6d9d968
1886121804806164062	1886121804806164061	acme	topic:0	no_address		\N	\N	1798745922857	\\x0111
1886121804806164063	1886121804806164061	acme	topic:1	no_address		\N	\N	1798745922857	\\x0111
1886121804806164064	1886121804806164061	acme	topic:10	no_address		\N	\N	1798745922857	\\x0111
1886121804806164065	1886121804806164061	acme	topic:11	no_address		\N	\N	1798745922857	\\x0111
1886121804806164066	1886121804806164061	acme	topic:12	no_address		\N	\N	1798745922857	\\x0111
1886121804806164067	1886121804806164061	acme	topic:13	no_address		\N	\N	1798745922857	\\x0111
1886121804806164068	1886121804806164061	acme	topic:14	no_address		\N	\N	1798745922857	\\x0111
1886121804806164069	1886121804806164061	acme	topic:15	no_address		\N	\N	1798745922857	\\x0111
1886121804806164070	1886121804806164061	acme	topic:16	no_address		\N	\N	1798745922857	\\x0111
1886121804806164071	1886121804806164061	acme	topic:17	no_address		\N	\N	1798745922857	\\x0111
1886121804806164072	1886121804806164061	acme	topic:18	no_address		\N	\N	1798745922857	\\x0111
1886121804806164073	1886121804806164061	acme	topic:19	no_address		\N	\N	1798745922857	\\x0111
1886121804806164074	1886121804806164061	acme	topic:2	no_address		\N	\N	1798745922857	\\x0111
1886121804806164075	1886121804806164061	acme	topic:20	no_address		\N	\N	1798745922857	\\x0111
1886121804806164076	1886121804806164061	acme	topic:21	no_address		\N	\N	1798745922857	\\x0111
1886121804806164077	1886121804806164061	acme	topic:22	no_address		\N	\N	1798745922857	\\x0111
1886121804806164078	1886121804806164061	acme	topic:23	no_address		\N	\N	1798745922857	\\x0111
1886121804806164079	1886121804806164061	acme	topic:24	no_address		\N	\N	1798745922857	\\x0111
1886121804806164080	1886121804806164061	acme	topic:25	no_address		\N	\N	1798745922857	\\x0111
1886121804806164081	1886121804806164061	acme	topic:26	no_address		\N	\N	1798745922857	\\x0111
1886121804806164082	1886121804806164061	acme	topic:27	no_address		\N	\N	1798745922857	\\x0111
1886121804806164083	1886121804806164061	acme	topic:28	no_address		\N	\N	1798745922857	\\x0111
1886121804806164084	1886121804806164061	acme	topic:29	no_address		\N	\N	1798745922857	\\x0111
1886121804806164085	1886121804806164061	acme	topic:3	no_address		\N	\N	1798745922857	\\x0111
1886121804806164086	1886121804806164061	acme	topic:30	no_address		\N	\N	1798745922857	\\x0111
1886121804806164087	1886121804806164061	acme	topic:31	no_address		\N	\N	1798745922857	\\x0111
1886121804806164088	1886121804806164061	acme	topic:32	no_address		\N	\N	1798745922857	\\x0111
1886121804806164089	1886121804806164061	acme	topic:33	no_address		\N	\N	1798745922857	\\x0111
1886121804806164090	1886121804806164061	acme	topic:34	no_address		\N	\N	1798745922857	\\x0111
1886121804806164091	1886121804806164061	acme	topic:35	no_address		\N	\N	1798745922857	\\x0111
1886121804806164092	1886121804806164061	acme	topic:36	no_address		\N	\N	1798745922857	\\x0111
1886121804806164093	1886121804806164061	acme	topic:37	no_address		\N	\N	1798745922857	\\x0111
1886121804806164094	1886121804806164061	acme	topic:38	no_address		\N	\N	1798745922857	\\x0111
1886121804806164095	1886121804806164061	acme	topic:39	no_address		\N	\N	1798745922857	\\x0111
1886121804806164096	1886121804806164061	acme	topic:4	no_address		\N	\N	1798745922857	\\x0111
1886121804806164097	1886121804806164061	acme	topic:40	no_address		\N	\N	1798745922857	\\x0111
1886121804806164098	1886121804806164061	acme	topic:41	no_address		\N	\N	1798745922857	\\x0111
1886121804806164099	1886121804806164061	acme	topic:42	no_address		\N	\N	1798745922857	\\x0111
1886121804806164100	1886121804806164061	acme	topic:43	no_address		\N	\N	1798745922857	\\x0111
1886121804806164101	1886121804806164061	acme	topic:44	no_address		\N	\N	1798745922857	\\x0111
1886121804806164102	1886121804806164061	acme	topic:45	no_address		\N	\N	1798745922857	\\x0111
1886121804806164103	1886121804806164061	acme	topic:46	no_address		\N	\N	1798745922857	\\x0111
1886121804806164104	1886121804806164061	acme	topic:47	no_address		\N	\N	1798745922857	\\x0111
1886121804806164105	1886121804806164061	acme	topic:48	no_address		\N	\N	1798745922857	\\x0111
1886121804806164106	1886121804806164061	acme	topic:49	no_address		\N	\N	1798745922857	\\x0111
1886121804806164107	1886121804806164061	acme	topic:5	no_address		\N	\N	1798745922857	\\x0111
1886121804806164108	1886121804806164061	acme	topic:50	no_address		\N	\N	1798745922857	\\x0111
1886121804806164109	1886121804806164061	acme	topic:51	no_address		\N	\N	1798745922857	\\x0111
1886121804806164110	1886121804806164061	acme	topic:52	no_address		\N	\N	1798745922857	\\x0111
1886121804806164111	1886121804806164061	acme	topic:53	no_address		\N	\N	1798745922857	\\x0111
1886121804806164112	1886121804806164061	acme	topic:54	no_address		\N	\N	1798745922857	\\x0111
1886121804806164113	1886121804806164061	acme	topic:55	no_address		\N	\N	1798745922857	\\x0111
1886121804806164114	1886121804806164061	acme	topic:56	no_address		\N	\N	1798745922857	\\x0111
1886121804806164115	1886121804806164061	acme	topic:57	no_address		\N	\N	1798745922857	\\x0111
1886121804806164116	1886121804806164061	acme	topic:58	no_address		\N	\N	1798745922857	\\x0111
1886121804806164117	1886121804806164061	acme	topic:59	no_address		\N	\N	1798745922857	\\x0111
1886121804806164118	1886121804806164061	acme	topic:6	no_address		\N	\N	1798745922857	\\x0111
1886121804806164119	1886121804806164061	acme	topic:60	no_address		\N	\N	1798745922857	\\x0111
1886121804806164120	1886121804806164061	acme	topic:61	no_address		\N	\N	1798745922857	\\x0111
1886121804806164121	1886121804806164061	acme	topic:62	no_address		\N	\N	1798745922857	\\x0111
1886121804806164122	1886121804806164061	acme	topic:63	no_address		\N	\N	1798745922857	\\x0111
1886121804806164123	1886121804806164061	acme	topic:64	no_address		\N	\N	1798745922857	\\x0111
1886121804806164124	1886121804806164061	acme	topic:65	no_address		\N	\N	1798745922857	\\x0111
1886121804806164125	1886121804806164061	acme	topic:66	no_address		\N	\N	1798745922857	\\x0111
1886121804806164126	1886121804806164061	acme	topic:67	no_address		\N	\N	1798745922857	\\x0111
1886121804806164127	1886121804806164061	acme	topic:68	no_address		\N	\N	1798745922857	\\x0111
1886121804806164128	1886121804806164061	acme	topic:69	no_address		\N	\N	1798745922857	\\x0111
1886121804806164129	1886121804806164061	acme	topic:7	no_address		\N	\N	1798745922857	\\x0111
1886121804806164130	1886121804806164061	acme	topic:70	no_address		\N	\N	1798745922857	\\x0111
1886121804806164131	1886121804806164061	acme	topic:71	no_address		\N	\N	1798745922857	\\x0111
1886121804806164132	1886121804806164061	acme	topic:72	no_address		\N	\N	1798745922857	\\x0111
1886121804806164133	1886121804806164061	acme	topic:73	no_address		\N	\N	1798745922857	\\x0111
1886121804806164134	1886121804806164061	acme	topic:74	no_address		\N	\N	1798745922857	\\x0111
1886121804806164135	1886121804806164061	acme	topic:75	no_address		\N	\N	1798745922857	\\x0111
1886121804806164136	1886121804806164061	acme	topic:76	no_address		\N	\N	1798745922857	\\x0111
1886121804806164137	1886121804806164061	acme	topic:77	no_address		\N	\N	1798745922857	\\x0111
1886121804806164138	1886121804806164061	acme	topic:78	no_address		\N	\N	1798745922857	\\x0111
1886121804806164139	1886121804806164061	acme	topic:79	no_address		\N	\N	1798745922857	\\x0111
1886121804806164140	1886121804806164061	acme	topic:8	no_address		\N	\N	1798745922857	\\x0111
1886121804806164141	1886121804806164061	acme	topic:80	no_address		\N	\N	1798745922857	\\x0111
1886121804806164142	1886121804806164061	acme	topic:81	no_address		\N	\N	1798745922857	\\x0111
1886121804806164143	1886121804806164061	acme	topic:82	no_address		\N	\N	1798745922857	\\x0111
1886121804806164144	1886121804806164061	acme	topic:83	no_address		\N	\N	1798745922857	\\x0111
1886121804806164145	1886121804806164061	acme	topic:84	no_address		\N	\N	1798745922857	\\x0111
1886121804806164146	1886121804806164061	acme	topic:85	no_address		\N	\N	1798745922857	\\x0111
1886121804806164147	1886121804806164061	acme	topic:86	no_address		\N	\N	1798745922857	\\x0111
1886121804806164148	1886121804806164061	acme	topic:87	no_address		\N	\N	1798745922857	\\x0111
1886121804806164149	1886121804806164061	acme	topic:88	no_address		\N	\N	1798745922857	\\x0111
1886121804806164150	1886121804806164061	acme	topic:89	no_address		\N	\N	1798745922857	\\x0111
1886121804806164151	1886121804806164061	acme	topic:9	no_address		\N	\N	1798745922857	\\x0111
1886121804806164152	1886121804806164061	acme	topic:90	no_address		\N	\N	1798745922857	\\x0111
1886121804806164153	1886121804806164061	acme	topic:91	no_address		\N	\N	1798745922857	\\x0111
1886121804806164154	1886121804806164061	acme	topic:92	no_address		\N	\N	1798745922857	\\x0111
1886121804806164155	1886121804806164061	acme	topic:93	no_address		\N	\N	1798745922857	\\x0111
1886121804806164156	1886121804806164061	acme	topic:94	no_address		\N	\N	1798745922857	\\x0111
1886121804806164157	1886121804806164061	acme	topic:95	no_address		\N	\N	1798745922857	\\x0111
1886121804806164158	1886121804806164061	acme	topic:96	no_address		\N	\N	1798745922857	\\x0111
1886121804806164159	1886121804806164061	acme	topic:97	no_address		\N	\N	1798745922857	\\x0111
1886121804806164160	1886121804806164061	acme	topic:98	no_address		\N	\N	1798745922857	\\x0111
1886121804806164161	1886121804806164061	acme	topic:99	no_address		\N	\N	1798745922857	\\x0111
1886121804806164164	1886121804806164163	acme	fay	sent		\N	\N	1798745922857	\\x01010105696e626f78
1886121804806164167	1886121804806164166	acme	fay	throttled		\N	\N	1798745922857	\\x020c00010f0082dfe6d9d9680d
\.

COPY semel_store.deliveries (id, nonce, tenant, event, decision, channel, recipient, address, state, attempts, round_attempts, round_unanswered, may_have_arrived, due_at, expires_at, window_key, window_ms, place, sensitive, inline_address, last_error, created_at, updated_at, finished_at, version, offered_to, offered_until, type, category, templated, throttles, overrides_suppression, cut, priority, queue, fallback_from, extras) FROM stdin;
1886121801128673119	434640284	default	1886121801128673117	1886121801128673118	email	ada	ada@acme.test	delivered	1	1	0	f	\N	\N	\N	\N	\\xed9b9db428c4afef9c60b717a00bf29a0000	f	f	\N	1798745919350	1798745919370	1798745919370	2568335214506421329	1396494542424070553	0	letter	letter	t	\N	f	0	few	\N	\N	\N
1886121801177050121	132552645	default	1886121801177050119	1886121801177050120	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798745919396	1798745919403	1798745919403	4844124560702848985	1396494542424070553	0	alarm	\N	f	\N	f	0	few	\N	\N	\N
1886121801188357193	4242286745	default	1886121801188357191	1886121801188357192	gone	\N	\N	dead	1	1	0	f	\N	\N	028a7149-39c9-2cde-fcf2-3fef43d9f426	9223372036854775807	\N	f	f	HTTP 410 Gone	1798745919407	1798745919414	1798745919414	7360323166669084810	1396494542424070553	0	alarm	\N	f	\N	f	0	few	\N	\N	\N
1886121801998337096	1655453935	default	1886121801998337094	1886121801998337095	hook	\N	\N	cancelled	1	1	0	f	\N	\N	1a24044e-e1a6-2646-27f0-401d0d1b90b0	60000	\N	f	f	HTTP 503 Service Unavailable	1798745920179	1798745920207	1798745920207	5795619536118873156	1396494542424070553	0	regret	\N	f	\N	f	0	few	\N	\N	\N
1886121801206231800	1075749592	default	1886121801206231798	1886121801206231799	held	\N	\N	unknown	1	1	1	t	\N	\N	4e1943c7-2350-b503-086b-56cc56a79f51	60000	\N	f	f	no answer within 500ms	1798745919424	1798745919932	\N	728191292845608295	1396494542424070553	0	doubt	\N	f	\N	f	0	few	\N	\N	\N
1886121801789240041	3001394300	default	1886121801789240039	1886121801789240040	hook	\N	\N	expired	1	1	0	f	\N	1798745920080	4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	60000	\N	f	f	HTTP 503 Service Unavailable	1798745919980	1798745920084	1798745920084	5816245994349178496	1396494542424070553	0	brief	\N	f	\N	f	0	few	\N	\N	\N
1886121801957331959	465723741	default	1886121801957331957	1886121801957331958	paced	\N	\N	delivered	1	1	0	f	\N	\N	\N	\N	\N	f	f	\N	1798745920140	1798745920167	1798745920167	5670101909492806978	1396494542424070553	0	trickle	\N	f	\N	f	0	few	\N	\N	\N
1886121802042488608	1403609401	default	1886121802042488606	1886121802042488607	spare	\N	\N	queued	2	1	0	f	5325939520245	\N	8084754c-7735-3612-94ca-e9fed6c1d735	60000	\N	t	f	HTTP 503 Service Unavailable	1798745920221	1798745920245	\N	6914358139523107066	1396494542424070553	0	detour	\N	f	\N	f	0	few	later	first	\N
1886121802033707727	3183973085	default	1886121802033707725	1886121802033707726	paced	\N	\N	queued	0	0	0	f	1798745920213	\N	\N	\N	\N	f	f	\N	1798745920213	1798745920213	\N	571251796490547499	1396494542424070553	1798745923234	trickle	\N	f	\N	f	0	few	1default/few	\N	\N
1886121801164581441	1926750214	default	1886121801164581439	1886121801164581440	email	cy	cy@acme.test	dead	2	1	0	f	\N	\N	\N	\N	\\x1c2b6d970e3b18f622af730e57befa3f0000	f	f	the server did not take the recipient: 550 5.1.1 No such user	1798745919384	1798745920352	1798745920352	4461558956464598568	1396494542424070553	0	letter	letter	t	\N	t	0	few	\N	\N	\N
1886121802194559712	220688414	default	1886121802194559710	1886121802194559711	email	hal	hal@acme.test	delivered	1	1	0	f	\N	\N	80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	9223372036854775807	\\x0df57b5905a1d788f560cf1634ed30eb0000	f	f	\N	1798745920366	1798745920399	1798745920399	7557591164280859962	1396494542424070553	0	nudge	nudge	f	\\x019b2a3b64546180962311bf05943dfc8c0980e093cb0b00	f	0	few	\N	\N	\N
1886121802194559715	797309986	default	1886121802194559713	1886121802194559714	terse	\N	\N	delivered	1	1	0	f	\N	\N	b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	60000	\N	f	f	\N	1798745920366	1798745920402	1798745920402	1508903449182950486	1396494542424070553	0	essay	\N	t	\N	f	3033	few	\N	\N	\N
1886121802434124607	1108201493	later	1886121802434124605	1886121802434124606	bot	\N	\N	queued	1	1	0	f	4302617920620	\N	e4e33332-3261-33de-2438-c9ffd306198a	60000	\N	f	f	HTTP 503 Service Unavailable	1798745920595	1798745920620	\N	7879527033844852354	1396494542424070553	0	page	\N	f	\N	f	0	few	later	\N	\N
1886121802472823090	3459997940	later	1886121802472823088	1886121802472823089	bot	\N	\N	queued	1	1	0	f	5263731520674	\N	0433523b-9446-d77b-5019-9f71e34c3e6f	60000	\N	f	f	HTTP 503 Service Unavailable	1798745920632	1798745920674	\N	2112474601084582884	1396494542424070553	0	relay	\N	f	\N	f	0	few	later	\N	\N
1886121802495573484	1391955285	later	1886121802472823088	1886121802495573483	bot	\N	\N	queued	1	1	0	f	4557670720706	\N	0433523b-9446-d77b-5019-9f71e34c3e6f	60000	\N	f	f	HTTP 503 Service Unavailable	1798745920653	1798745920706	\N	7637227923908465110	1396494542424070553	0	relay	\N	f	\N	f	0	few	later	\N	{"step":1}
1886121804732864268	2148869855	hooked	1886121804732864266	1886121804732864267	customers	\N	ep_1a2cd9c9cdab871a	queued	1	1	0	f	4943360322795	\N	1b01972f-a3a8-f62a-b6b5-3e05cfadb39a	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798745922787	1798745922795	\N	4517547403791265592	1396494542424070553	0	shipped	\N	f	\N	f	0	few	later	\N	\N
1886121804806164036	3197127147	acme	1886121804806164033	1886121804806164034	slow	\N	\N	sending	1	1	0	f	1798745947905	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\\xeda2b7387335092a84ceddce50fdb80a0000	f	f	\N	1798745922857	1798745922905	\N	4829657286109803724	1396494542424070553	0	news	\N	t	\N	f	0	few	sending	\N	\N
1886121804806164038	3691421665	acme	1886121804806164033	1886121804806164034	discord	\N	\N	queued	1	1	0	f	1798745936615	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798745922857	1798745922905	\N	4829657286109803724	1396494542424070553	0	news	\N	t	\N	f	0	few	later	\N	\N
1886121804806164035	3498313456	acme	1886121804806164033	1886121804806164034	hook	\N	\N	queued	1	1	0	f	1798745936972	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798745922857	1798745922917	\N	2609801950907754407	1396494542424070553	0	news	\N	t	\N	f	0	few	later	\N	\N
1886121804806164040	4019745977	acme	1886121804806164033	1886121804806164034	telegram	\N	\N	queued	1	1	0	f	1798745935784	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798745922857	1798745922959	\N	2874288106120109720	1396494542424070553	0	news	\N	t	\N	f	0	few	later	\N	\N
1886121804806164037	22604733	acme	1886121804806164033	1886121804806164034	slack	\N	\N	queued	1	1	0	f	1798745940056	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798745922857	1798745922971	\N	6331684100102370772	1396494542424070553	0	news	\N	t	\N	f	0	few	later	\N	\N
1886121804806164039	2243329436	acme	1886121804806164033	1886121804806164034	ntfy	\N	\N	queued	1	1	0	f	1798745935811	\N	5acbec1b-b5f5-6d5b-0685-6196ef84d401	60000	\N	f	f	HTTP 503 Service Unavailable	1798745922857	1798745922971	\N	6331684100102370772	1396494542424070553	0	news	\N	t	\N	f	0	few	later	\N	\N
1886121804806164055	486363609	acme	1886121804806164053	1886121804806164054	hook	\N	\N	queued	0	0	0	f	9223372036854775807	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef901a8b9b8a9baf2ecac34bef4879b0600	t	f	\N	1798745922857	1798745922857	\N	8885610244818593108	0	0	status	\N	f	\N	f	0	few	later	\N	\N
1886121804806164052	1667365438	acme	1886121804806164050	1886121804806164051	hook	\N	\N	queued	1	1	0	f	1798745936037	\N	71fad67e-c77e-ed11-666c-53781a07ba9b	9223372036854775807	\\x89946e995d3528d0208f2e784c60cef90001aeb9b8a9baf2ecac34d9a3f5e701	t	f	HTTP 503 Service Unavailable	1798745922857	1798745922912	\N	2276742650772891014	1396494542424070553	0	status	\N	f	\N	f	0	few	later	\N	\N
1886121804806164043	3541870486	acme	1886121804806164041	1886121804806164042	amqp	\N	\N	queued	1	1	0	f	1798745939339	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798745922857	1798745922959	\N	2874288106120109720	1396494542424070553	0	published	\N	f	\N	f	0	few	later	\N	\N
1886121804806164046	89432115	acme	1886121804806164041	1886121804806164042	redis	\N	\N	queued	1	1	0	f	1798745935679	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: Connection refused (os error 111)	1798745922857	1798745922959	\N	2874288106120109720	1396494542424070553	0	published	\N	f	\N	f	0	few	later	\N	\N
1886121804806164045	1770454741	acme	1886121804806164041	1886121804806164042	nats	\N	\N	queued	1	1	0	f	1798745940101	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: IO error: Connection refused (os error 111)	1798745922857	1798745922971	\N	6331684100102370772	1396494542424070553	0	published	\N	f	\N	f	0	few	later	\N	\N
1886121804806164049	2237873202	acme	1886121804806164047	1886121804806164048	email	bob@acme.test	bob@acme.test	queued	1	1	0	f	1798745935617	\N	\N	\N	\N	f	t	the server did not take the recipient: 452 4.2.2 Mailbox full	1798745922857	1798745922987	\N	3869754503901581023	1396494542424070553	0	letter	letter	t	\N	f	0	few	later	\N	\N
1886121804806164044	2846379110	acme	1886121804806164041	1886121804806164042	kafka	\N	\N	queued	1	1	0	f	1798745937926	\N	fdadd634-d1e2-6c7a-acd3-f50339b480df	60000	\N	f	f	cannot connect: the broker does not answer	1798745922857	1798745923586	\N	5399380817038666127	1396494542424070553	0	published	\N	f	\N	f	0	few	later	\N	\N
\.

COPY semel_store.entries (id, tenant, kind, name, recipient, created_at, value, guard) FROM stdin;
1886121799340496500		secret	tokens	\N	1798745917644	"McfAuWI6jNdN8CgabhKWKZ9Tsb-PdceeitimiwH-U4E"	6afe553c-b0ab-93e1-bb88-a4d47fb34f8f
1886121800417292898	default	tenant		\N	1798745918671	{}	4f1ff377-5ce0-62c8-e010-5585e9b9366a
1886121799358015068		renames	configuration	\N	1798745917661	{"in_use":[{"alarm":"alarm","alertmanager.alert":"alertmanager.alert","brief":"brief","comment":"comment","detour":"detour","doubt":"doubt","echo":"echo","essay":"essay","flood":"flood","gauge":"gauge","letter":"letter","level":"level","like":"like","news":"news","note":"note","nudge":"nudge","page":"page","ping":"ping","plain":"plain","post":"post","published":"published","regret":"regret","relay":"relay","reminder":"reminder","shipped":"shipped","status":"status","tip":"tip","trickle":"trickle"},{"letter smtp":"email","nudge smtp":"email"}],"log":[]}	080c669d-862d-0e8c-9a51-1e873a45642f
1886121800947161073		poller	feed	\N	1798745919177	{"fence":1,"leased_until":null,"holds":[],"last_run":{"finished_at":1798745919220,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[139,68,19,7,30,191,195,208,53,101,244,192,46,77,92,50],1798745919177]]}	8154f74f-0258-d687-2a40-f7e708c477f6
1886121801078886042	default	held_claim	8bfa6069e5122efb3866573fbf173ce9	\N	1798745919302	{"scope":"default","key":"unknown","fence":1841915821366099,"lease_ends_at":1798745919303}	b876fca4-57d1-d47e-adc9-1be0df307224
1886121800947161074		poller	posts	\N	1798745919177	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798745919329,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[142,100,183,2,65,0,85,42,250,51,95,40,13,70,191,107],1798745919324]]}	652f69f3-cdf7-4ac3-ba4b-781c325bb1cc
1886121800864743057		poller	backlog	\N	1798745919098	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798745919336,"tally":{"fetched":1,"new":0,"duplicates":1,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[249,200,249,236,126,89,213,168,2,227,71,218,140,149,200,134],1798745919333]]}	f540d8c4-b094-17c4-ede4-0bfdf58a4efc
1886121801120951755	default	rejected	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798745919342	{"source":"shop","kind":"post","reason":"the payload has no text or number at `id`; mend the source's `id`","notes":{},"bytes":18,"is_sensitive":false}	642a9e42-4c43-0c9c-0732-84847dd54d52
1886121801120951754	default	rejected_body	rej_1f3dc60c198e6765757307bd5cd226e4	\N	1798745919342	{"text":"{\\"nameless\\": true}"}	3889757d-fb94-2447-1c97-e2076c103708
1886121801124053113	default	rejected	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798745919345	{"source":"shop","kind":"post","reason":"the body is not UTF-8 (from byte 0); send it in UTF-8","notes":{},"bytes":1,"is_sensitive":false}	1af22f21-cb91-43ad-824f-deafd532bc7f
1886121801124053112	default	rejected_body	rej_e61ac5baccda60403b186a8716ad9b11	\N	1798745919345	{"base64":"/w=="}	b2dac5ac-4b12-4e62-b4bd-84aa586c97ae
1886121801174120129	default	suppression	cy@acme.test	cy	1798745919393	{"channel":"email","reason":"the server did not take the recipient: 550 5.1.1 No such user"}	c961526e-b22f-5305-a853-2a56aceb5dac
1886121801880019957		findings	default	\N	1798745920066	[{"finding":{"kind":"fanout","type":null,"source":"api","field":null,"detail":"the source \\"api\\" brought 146 events for 84 unique keys within an hour, 1.74 for each; look for a sender that retries or runs twice, or raise `health.fanout_ratio` from 1.5"},"since":1798745920066}]	bfe98a22-e9e5-8996-a52e-637684c40157
1886121802078653266		api_key	key_54d9768c4532e289bb4bd550	\N	1798745920256	{"hash":"54d9768c4532e289bb4bd5503d94db9129a1b530c111098b883710c55c535c59","name":"old","scopes":["read"],"tenant":"default"}	6c0e283d-201e-f5a0-4dcd-e63057be8e25
1886121802136334222	default	erasure	2d569b6b87021d4d0d51448eeda217df	\N	1798745920311	{"at":1798745920311}	3edf3320-afff-0b5d-8106-0b9334925d88
1886121802136334223	default	erasure	904d17f4e987ba6b804965b0399da27e	\N	1798745920311	{"at":1798745920311}	db523a19-457b-b9ae-61b5-eb73c8ffc02e
1886121800864743056		poller	states	\N	1798745919098	{"fence":2,"leased_until":null,"holds":[],"last_run":{"finished_at":1798745920454,"tally":{"fetched":1,"new":1,"duplicates":0,"skipped":0,"rejected":0,"errors":0},"failures":[]},"good_runs":[[[122,126,158,231,235,181,29,167,28,195,200,200,157,41,235,60],1798745920443]]}	95e8bf39-ea71-494b-1476-152567910a51
1886121802416413575	later	restraints		\N	1798745920578	{"silences":[{"id":1886121802416413574,"pattern":"gauge","values":{},"from":1798745920578,"until":1830368320578,"comment":"Works"}],"stops":[]}	ef41bce4-fb09-acd2-a2b1-01c295a2a566
1886121802940376943	later	tenant		\N	1798745921078	{}	a97ecfd8-5bf1-6198-2952-dded20c00e2c
1886121804723619611	hooked	endpoints		\N	1798745922778	[{"id":1886121804723619610,"tenant":"hooked","url":"http://127.0.0.1:36961/in","types":[],"description":null,"headers":{"x-team":"a"},"rate":"1/36000d","is_ordered":false,"disabled_reason":null,"failing_since":1798745922795,"secret":"whsec_36rMmXe/9Jw/UmXwX/u4c6ta6xGF64q1+mQUgFne51s=","old_secrets":[{"secret":"whsec_OhIC4hA1pa9Vv2ibRpAH5s7FH5PdyfBX/eUuSJnQnSw=","until":1798832322782}],"created_at":1798745922778}]	11ed7938-faca-4f85-9a39-c8a82fcb5f08
1886121805043247934	acme	tenant		\N	1798745923083	{}	f694b41c-1473-9f70-feff-674dce271ac8
1886121805043247935	hooked	tenant		\N	1798745923083	{}	a80b1cd1-d9d3-199f-e676-b0cd6f30a279
\.

COPY semel_store.envelopes (delivery, kind, address, content) FROM stdin;
1886121801164581441	smtp	cy@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a2063794061636d652e746573740d0a446174653a205468752c2033312044656320323032362031393a33383a3339202b303030300d0a4d6573736167652d49443a203c646c765f3161326364396338663938386561343137326437653030364061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4232526c5a6d46316248514359336b4762475630644756794257567459576c73734c376b32646c6f6b745f616c4270584544413241387a2d63504f7257747a5a6a345544346976744d764c68683947496845773e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
1886121801177050121	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431393a33383a33392e3339365a222c226576656e74223a226576745f31613263643963386661343732633037222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886121801188357193	webhook	http://outside.test/gone	\\x7b2274797065223a22616c61726d222c2274696d657374616d70223a22323032362d31322d33315431393a33383a33392e3430375a222c226576656e74223a226576745f31613263643963386661663362343437222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886121801206231800	webhook	http://outside.test/silent	\\x7b2274797065223a22646f756274222c2274696d657374616d70223a22323032362d31322d33315431393a33383a33392e3432345a222c226576656e74223a226576745f31613263643963386663303437326636222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886121801789240041	webhook	http://outside.test/hook	\\x7b2274797065223a226272696566222c2274696d657374616d70223a22323032362d31322d33315431393a33383a33392e3938305a222c226576656e74223a226576745f31613263643963393165633437326537222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886121801998337096	webhook	http://outside.test/hook	\\x7b2274797065223a22726567726574222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34302e3137395a222c226576656e74223a226576745f31613263643963393262336230343436222c2274656e616e74223a2264656661756c74222c22736f75726365223a22617069222c227375626a656374223a6e756c6c2c2264617461223a6e756c6c7d
1886121802042488608	movable		\\x7b226368616e6e656c223a227370617265222c2264617461223a225c22687573685c22222c22656e76656c6f7065223a7b2261646472657373223a22687474703a2f2f6f7574736964652e746573742f686f6f6b222c22636f6e74656e74223a227b5c22747970655c223a5c226465746f75725c222c5c2274696d657374616d705c223a5c22323032362d31322d33315431393a33383a34302e3232315a5c222c5c226576656e745c223a5c226576745f316132636439633932646463623731655c222c5c2274656e616e745c223a5c2264656661756c745c222c5c22736f757263655c223a5c226170695c222c5c227375626a6563745c223a6e756c6c2c5c22646174615c223a5c22687573685c227d222c226b696e64223a22776562686f6f6b227d7d
1886121802434124607	slack_bot	C1	\\x2a706167653a20612a
1886121802472823090	slack_bot	C1	\\x2a72656c61793a20622a
1886121802495573484	slack_bot	C1	\\x2a72656c61793a20622a
1886121804732864268	endpoints		\\x7b2274797065223a2273686970706564222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3738375a222c226576656e74223a226576745f31613263643963396365333839373061222c2274656e616e74223a22686f6f6b6564222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886121804806164055	data		\\x22757022
1886121804806164038	discord	http://outside.test/discord?wait=true	\\x7b22616c6c6f7765645f6d656e74696f6e73223a7b227061727365223a5b5d7d2c22636f6e74656e74223a222a2a4f6c64206e6577732a2a227d
1886121804806164035	webhook	http://outside.test/hook	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3835375a222c226576656e74223a226576745f31613263643963396432393730653431222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886121804806164043	amqp	["amq.topic","published"]	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3835375a222c226576656e74223a226576745f31613263643963396432393730653439222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886121804806164052	webhook	http://outside.test/hook	\\x7b2274797065223a22737461747573222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3835375a222c226576656e74223a226576745f31613263643963396432393730653532222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a226462222c2264617461223a22646f776e227d
1886121804806164036	webhook	http://outside.test/silent	\\x7b2274797065223a226e657773222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3835375a222c226576656e74223a226576745f31613263643963396432393730653431222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886121804806164037	slack	http://outside.test/slack	\\x7b2274657874223a222a4f6c64206e6577732a227d
1886121804806164039	ntfy	http://outside.test/ntfy/#topic	\\x7b226d657373616765223a224f6c64206e657773222c22746f706963223a22746f706963227d
1886121804806164040	telegram	-1	\\x3c623e4f6c64206e6577733c2f623e
1886121804806164044	kafka	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3835375a222c226576656e74223a226576745f31613263643963396432393730653439222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886121804806164045	nats	orders.new	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3835375a222c226576656e74223a226576745f31613263643963396432393730653439222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886121804806164046	redis	orders	\\x7b2274797065223a227075626c6973686564222c2274696d657374616d70223a22323032362d31322d33315431393a33383a34322e3835375a222c226576656e74223a226576745f31613263643963396432393730653439222c2274656e616e74223a2261636d65222c22736f75726365223a22617069222c227375626a656374223a2261222c2264617461223a6e756c6c7d
1886121804806164049	smtp	bob@acme.test	\\x5375626a6563743a204f6c64206c65747465720d0a46726f6d3a2068656c6c6f4061636d652e746573740d0a546f3a20626f624061636d652e746573740d0a446174653a205468752c2033312044656320323032362031393a33383a3432202b303030300d0a4d6573736167652d49443a203c646c765f3161326364396339643239373065353138353633336333324061636d652e746573743e0d0a4c6973742d556e7375627363726962653a203c68747470733a2f2f6e6f746966792e61636d652e746573742f756e7375627363726962652f756e5f4247466a6257554e596d39695147466a625755756447567a64415a735a5852305a5849465a57316861577a53394f545a325767483231635a336836794d666b397a495f7a3548683461674155313330466f6c48545279445a4f6d636544413e0d0a4c6973742d556e7375627363726962652d506f73743a204c6973742d556e7375627363726962653d4f6e652d436c69636b0d0a4d494d452d56657273696f6e3a20312e300d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d7574662d380d0a436f6e74656e742d5472616e736665722d456e636f64696e673a20376269740d0a0d0a4f6c64206c65747465720d0a
\.

COPY semel_store.erasures (tenant, recipient, through, stepped_at) FROM stdin;
\.

COPY semel_store.events (id, tenant, type, source, sender_id, subject, "time", dedup_key, received_at, rule, counters, in_inbox, digest, sensitive, pending, data, course, subject_key) FROM stdin;
1886121800992782655	default	post	feed	2cfecfd7e157138dfefa33d46b68bfe0	2cfecfd7e157138dfefa33d46b68bfe0	\N	\N	1798745919220	post	sent=1	t	f	f	f	{"id":"2cfecfd7e157138dfefa33d46b68bfe0","title":"Old","link":null,"summary":null,"content":null,"author":null,"published":null,"updated":null,"categories":[],"enclosure":null,"feed":"Feed"}	\N	\N
1886121801002640438	default	note	api	first	Zoë	2020-01-31T09:00:00Z	k1	1798745919230	note	sent=1 suppressed_by_prefs=1	t	f	f	f	{"list":[true,null],"nul":"\\u0000","total":12.5}	\N	\N
1886121801011798089	default	plain	api	\N	p	\N	\N	1798745919238	plain	sent=1	t	f	f	f	\N	\N	\N
1886121801016061516	default	post	posts	1	1	2001-01-01T00:00:00Z	\N	1798745919242	post	sent=1	t	f	f	f	{"at":"2001-01-01T00:00:00Z","id":1}	\N	\N
1886121801016061519	default	post	posts	2	2	2002-01-01T00:00:00Z	\N	1798745919242	post	sent=1	t	f	f	f	{"at":"2002-01-01T00:00:00Z","id":2}	\N	\N
1886121801016061522	default	post	posts	11	11	\N	\N	1798745919242	post	sent=1	t	f	f	f	{"at":"2011-01-01T00:00:00Z","id":11}	\N	\N
1886121801033018658	default	note	api	\N	a	\N	\N	1798745919259	note	sent=1	t	f	f	f	\N	\N	\N
1886121801033018661	default	note	api	\N	a	\N	\N	1798745919259	note	deduped=1	f	f	f	f	\N	\N	\N
1886121801033018663	default	ping	api	\N	a	\N	\N	1798745919259	ping	sent=1	t	f	f	f	\N	\N	\N
1886121801033018666	default	ping	api	\N	a	\N	\N	1798745919259	ping	throttled=1	f	f	f	f	\N	\N	\N
1886121801033018668	default	flood	api	\N	a	\N	\N	1798745919259	flood	sent=1	t	f	f	f	\N	\N	\N
1886121801033018671	default	flood	api	\N	a	\N	\N	1798745919259	flood	digested=1	f	f	f	f	\N	\N	dca3691a-9a5e-ba11-a19f-540d9ac65770
1886121801042150812	default	plain	api	\N	dull	\N	\N	1798745919267	plain	filtered=1	f	f	f	f	\N	\N	\N
1886121801042150814	default	letter	api	\N	a	\N	\N	1798745919267	letter	no_address=1	f	f	f	f	\N	\N	\N
1886121801045581995	default	comment	api	\N	a	\N	\N	1798745919271	comment	digested=1	f	f	f	f	\N	\N	dca3691a-9a5e-ba11-a19f-540d9ac65770
1886121801045581998	default	comment	api	\N	b	\N	\N	1798745919271	comment	digested=1	f	f	f	f	\N	\N	c029c852-97e5-78d4-46d0-bf39ff57bb5c
1886121801045582000	default	comment	api	\N	c	\N	\N	1798745919271	comment	digested=1	f	f	f	f	\N	\N	0cfbf8cb-85c2-fd70-5a0c-117a60c1bf1f
1886121801045582002	default	comment	api	\N	d	\N	\N	1798745919271	comment	digested=1	f	f	f	f	\N	\N	8c9ed22c-592a-5545-bf1e-b776dcade831
1886121801045582005	default	comment	api	\N	e	\N	\N	1798745919271	comment	digested=1	f	f	f	f	\N	\N	359bbdf9-2aef-2f94-7ed6-a7c748625f9b
1886121801051962613	default	comment	digest	\N	\N	\N	\N	1798745919277	comment	sent=1	t	t	f	f	{"count":3,"events":[{"event":"evt_1a2cd9c8f27120ab","subject":"a","time":"2026-12-31T19:38:39.271Z","data":null},{"event":"evt_1a2cd9c8f27120ae","subject":"b","time":"2026-12-31T19:38:39.271Z","data":null},{"event":"evt_1a2cd9c8f27120b0","subject":"c","time":"2026-12-31T19:38:39.271Z","data":null}]}	\N	\N
1886121801118306563	default	post	shop	sale	\N	\N	\N	1798745919340	post	sent=1	t	f	f	f	{"id": "sale"}	\N	\N
1886121801128673117	default	letter	api	\N	a	\N	\N	1798745919350	letter	sent=1	f	f	f	f	\N	\N	\N
1886121801164581439	default	letter	api	\N	a	\N	\N	1798745919384	letter	sent=1	f	f	f	f	\N	\N	\N
1886121801177050119	default	alarm	api	\N	\N	\N	\N	1798745919396	alarm	sent=1	f	f	f	f	\N	\N	\N
1886121801188357191	default	alarm	api	\N	\N	\N	\N	1798745919407	alarm	sent=1	f	f	f	f	\N	\N	\N
1886121801206231798	default	doubt	api	\N	\N	\N	\N	1798745919424	doubt	sent=1	f	f	f	f	\N	\N	\N
1886121801789240039	default	brief	api	\N	\N	\N	\N	1798745919980	brief	sent=1	f	f	f	f	\N	\N	\N
1886121801957331957	default	trickle	api	\N	\N	\N	\N	1798745920140	trickle	sent=1	f	f	f	f	\N	\N	\N
1886121801998337094	default	regret	api	\N	\N	\N	\N	1798745920179	regret	sent=1	f	f	f	f	\N	\N	\N
1886121802033707725	default	trickle	api	\N	\N	\N	\N	1798745920213	trickle	sent=1	f	f	f	f	\N	\N	\N
1886121802042488606	default	detour	api	\N	\N	\N	\N	1798745920221	detour	sent=1	f	f	t	f	\N	\N	\N
1886121802194559710	default	nudge	api	\N	a	\N	\N	1798745920366	nudge	sent=1	f	f	f	f	\N	\N	\N
1886121802194559713	default	essay	api	\N	\N	\N	\N	1798745920366	essay	sent=1	f	f	f	f	"word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word "	\N	\N
1886121802264877647	default	alertmanager.alert	api	\N	db	\N	\N	1798745920433	alertmanager.alert	sent=1	t	f	f	f	{"startsAt":"2020-01-31T09:00:00Z","status":"firing"}	\N	\N
1886121802264877650	default	gauge	api	\N	\N	\N	k1	1798745920433	gauge	sent=1	t	f	f	f	"down"	\N	\N
1886121802264877653	default	gauge	api	\N	\N	\N	k1	1798745920433	gauge	throttled=1	f	f	f	f	"up"	\N	\N
1886121802286601186	default	post	states	db	db	\N	\N	1798745920454	post	sent=1	t	f	f	f	{"id":"db","status":"down"}	\N	\N
1886121802367326040	later	reminder	api	\N	a	\N	\N	1798745920531	reminder	scheduled=1	f	f	f	f	\N	{"delay":{"secs":31622400,"nanos":0}}	833648f1-99f8-1a11-05ec-db51f15ba2d0
1886121802379371248	later	reminder	api	\N	b	\N	\N	1798745920543	reminder	scheduled=1	f	f	f	f	\N	{"delay":{"secs":31622400,"nanos":0}}	e77e0487-ad06-683a-909d-7e748ffe0cac
1886121802386905467	later	reminder	api	\N	c	\N	\N	1798745920550	reminder	scheduled=1	f	f	f	f	\N	{"delay":{"secs":31622400,"nanos":0},"acknowledgement":{"by":"ada","at":1798745920567}}	c580ffc7-3663-1a24-b913-cfa378d7c138
1886121802424886175	later	echo	api	\N	\N	\N	k1	1798745920586	echo	sent=1	t	f	f	f	"a"	\N	\N
1886121802424886178	later	echo	api	\N	\N	\N	k1	1798745920586	echo	deduped=1	f	f	f	f	"a"	\N	\N
1886121802424886180	later	gauge	api	\N	\N	\N	k1	1798745920586	gauge	silenced=1	f	f	f	f	"down"	\N	\N
1886121802434124605	later	page	api	\N	a	\N	\N	1798745920595	page	sent=1	f	f	f	f	\N	{"steps":[{"after":{"secs":31622400,"nanos":0},"shared":["bot"],"unless":["acknowledged"],"fingerprint":0,"sources":[null,null,null,null]}],"dedup":[250,251,50,16,113,77,187,241,131,246,152,185,135,42,242,193],"acknowledgement":{"by":null,"at":1798745920604}}	833648f1-99f8-1a11-05ec-db51f15ba2d0
1886121802472823088	later	relay	api	\N	b	\N	\N	1798745920632	relay	sent=1	f	f	f	f	\N	{"steps":[{"after":{"secs":0,"nanos":0},"shared":["bot"],"fingerprint":0,"sources":[null,null,null,null]}]}	8ddc539a-1ced-03d4-e76d-5f3bec78c90a
1886121802553687308	later	tip	api	\N	a	\N	\N	1798745920709	tip	scheduled=1	f	f	f	f	\N	{"delay":{"secs":2,"nanos":0},"topics":["team"]}	833648f1-99f8-1a11-05ec-db51f15ba2d0
1886121804732864266	hooked	shipped	api	\N	a	\N	\N	1798745922787	shipped	sent=1	f	f	f	f	\N	\N	\N
1886121804806164033	acme	news	api	\N	a	\N	\N	1798745922857	news	sent=1	f	f	f	f	\N	\N	\N
1886121804806164041	acme	published	api	\N	a	\N	\N	1798745922857	published	sent=1	f	f	f	f	\N	\N	\N
1886121804806164047	acme	letter	api	\N	\N	\N	\N	1798745922857	letter	sent=1	f	f	f	f	\N	\N	\N
1886121804806164050	acme	status	api	\N	db	\N	k1	1798745922857	status	sent=1	f	f	t	f	\N	\N	\N
1886121804806164053	acme	status	api	\N	db	\N	k1	1798745922857	status	sent=1	f	f	t	f	\N	\N	\N
1886121804806164056	acme	like	api	\N	a	\N	\N	1798745922857	like	digested=1	f	f	f	f	\N	\N	6af72277-cb69-1fb2-7570-328f2028c2aa
1886121804806164059	acme	like	api	\N	b	\N	\N	1798745922857	like	digested=1	f	f	f	f	\N	\N	0dd33e8b-0154-db7e-fb2d-cddc94174e56
1886121804806164061	acme	plain	api	\N	a	\N	\N	1798745922857	plain		f	f	f	f	\N	\N	\N
1886121804806164162	acme	note	api	\N	for the team	\N	\N	1798745922857	note		f	f	f	t	\N	\N	2e7ac561-b929-cbc0-87f1-39c31115fa44
1886121804806164163	acme	level	api	\N	\N	\N	k1	1798745922857	level	sent=1	t	f	f	f	"down"	\N	\N
1886121804806164166	acme	level	api	\N	\N	\N	k1	1798745922857	level	throttled=1	f	f	f	f	"up"	\N	\N
\.

COPY semel_store.freed_events (id) FROM stdin;
\.

COPY semel_store.inbox (id, event, tenant, recipient, read, created_at, title, link, body) FROM stdin;
1886121799446717731	1886121799446717729	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717734	1886121799446717732	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717737	1886121799446717735	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717740	1886121799446717738	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717743	1886121799446717741	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717746	1886121799446717744	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717749	1886121799446717747	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717752	1886121799446717750	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717755	1886121799446717753	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717758	1886121799446717756	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717761	1886121799446717759	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717764	1886121799446717762	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717767	1886121799446717765	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717770	1886121799446717768	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717773	1886121799446717771	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717776	1886121799446717774	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717779	1886121799446717777	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717782	1886121799446717780	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717785	1886121799446717783	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717788	1886121799446717786	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717791	1886121799446717789	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717794	1886121799446717792	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717797	1886121799446717795	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717800	1886121799446717798	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717803	1886121799446717801	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717806	1886121799446717804	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717809	1886121799446717807	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717812	1886121799446717810	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717815	1886121799446717813	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717818	1886121799446717816	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717821	1886121799446717819	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717824	1886121799446717822	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717827	1886121799446717825	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717830	1886121799446717828	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717833	1886121799446717831	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717836	1886121799446717834	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717839	1886121799446717837	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717842	1886121799446717840	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717845	1886121799446717843	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717848	1886121799446717846	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717851	1886121799446717849	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717854	1886121799446717852	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717857	1886121799446717855	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717860	1886121799446717858	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717863	1886121799446717861	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717866	1886121799446717864	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717869	1886121799446717867	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717872	1886121799446717870	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717875	1886121799446717873	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717878	1886121799446717876	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717881	1886121799446717879	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717884	1886121799446717882	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717887	1886121799446717885	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717890	1886121799446717888	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717893	1886121799446717891	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717896	1886121799446717894	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717899	1886121799446717897	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717902	1886121799446717900	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717905	1886121799446717903	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717908	1886121799446717906	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717911	1886121799446717909	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717914	1886121799446717912	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717917	1886121799446717915	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799446717920	1886121799446717918	default	ivy	f	1798745917746	chatter: a	\N	\N
1886121799466433138	1886121799466433136	default	ada	f	1798745917765	plain: pruned	\N	\N
1886121800992782657	1886121800992782655	default	reader	f	1798745919220	2cfecfd7e157138dfefa33d46b68bfe0	\N	
1886121801002640440	1886121801002640438	default	ada	f	1798745919230	Zoë	https://acme.test	A note
1886121801011798091	1886121801011798089	default	ada	f	1798745919238	plain: p	\N	\N
1886121801016061518	1886121801016061516	default	reader	f	1798745919242	1	\N	
1886121801016061521	1886121801016061519	default	reader	f	1798745919242	2	\N	
1886121801016061524	1886121801016061522	default	reader	f	1798745919242	11	\N	
1886121801033018660	1886121801033018658	default	ada	f	1798745919259	a	https://acme.test	A note
1886121801033018665	1886121801033018663	default	ada	f	1798745919259	ping: a	\N	\N
1886121801051962615	1886121801051962613	default	ada	f	1798745919277	comment (3)	\N	- comment: a\n- comment: b\n- comment: c
1886121801033018670	1886121801033018668	default	ada	t	1798745919259	flood: a	\N	\N
1886121801118306565	1886121801118306563	default	reader	f	1798745919340	post	\N	
1886121802264877649	1886121802264877647	default	ops	f	1798745920433	alertmanager.alert: db	\N	\N
1886121802264877652	1886121802264877650	default	fay	f	1798745920433	gauge	\N	\N
1886121802286601188	1886121802286601186	default	reader	f	1798745920454	db	\N	
1886121802424886177	1886121802424886175	later	fay	f	1798745920586	0	\N	
1886121804806164165	1886121804806164163	acme	fay	f	1798745922857	down	\N	
\.

COPY semel_store.inbox_events (id, type, decisions, last_decision, data) FROM stdin;
1886121799446717729	chatter	1	1886121799446717730	\N
1886121799446717732	chatter	1	1886121799446717733	\N
1886121799446717735	chatter	1	1886121799446717736	\N
1886121799446717738	chatter	1	1886121799446717739	\N
1886121799446717741	chatter	1	1886121799446717742	\N
1886121799446717744	chatter	1	1886121799446717745	\N
1886121799446717747	chatter	1	1886121799446717748	\N
1886121799446717750	chatter	1	1886121799446717751	\N
1886121799446717753	chatter	1	1886121799446717754	\N
1886121799446717756	chatter	1	1886121799446717757	\N
1886121799446717759	chatter	1	1886121799446717760	\N
1886121799446717762	chatter	1	1886121799446717763	\N
1886121799446717765	chatter	1	1886121799446717766	\N
1886121799446717768	chatter	1	1886121799446717769	\N
1886121799446717771	chatter	1	1886121799446717772	\N
1886121799446717774	chatter	1	1886121799446717775	\N
1886121799446717777	chatter	1	1886121799446717778	\N
1886121799446717780	chatter	1	1886121799446717781	\N
1886121799446717783	chatter	1	1886121799446717784	\N
1886121799446717786	chatter	1	1886121799446717787	\N
1886121799446717789	chatter	1	1886121799446717790	\N
1886121799446717792	chatter	1	1886121799446717793	\N
1886121799446717795	chatter	1	1886121799446717796	\N
1886121799446717798	chatter	1	1886121799446717799	\N
1886121799446717801	chatter	1	1886121799446717802	\N
1886121799446717804	chatter	1	1886121799446717805	\N
1886121799446717807	chatter	1	1886121799446717808	\N
1886121799446717810	chatter	1	1886121799446717811	\N
1886121799446717813	chatter	1	1886121799446717814	\N
1886121799446717816	chatter	1	1886121799446717817	\N
1886121799446717819	chatter	1	1886121799446717820	\N
1886121799446717822	chatter	1	1886121799446717823	\N
1886121799446717825	chatter	1	1886121799446717826	\N
1886121799446717828	chatter	1	1886121799446717829	\N
1886121799446717831	chatter	1	1886121799446717832	\N
1886121799446717834	chatter	1	1886121799446717835	\N
1886121799446717837	chatter	1	1886121799446717838	\N
1886121799446717840	chatter	1	1886121799446717841	\N
1886121799446717843	chatter	1	1886121799446717844	\N
1886121799446717846	chatter	1	1886121799446717847	\N
1886121799446717849	chatter	1	1886121799446717850	\N
1886121799446717852	chatter	1	1886121799446717853	\N
1886121799446717855	chatter	1	1886121799446717856	\N
1886121799446717858	chatter	1	1886121799446717859	\N
1886121799446717861	chatter	1	1886121799446717862	\N
1886121799446717864	chatter	1	1886121799446717865	\N
1886121799446717867	chatter	1	1886121799446717868	\N
1886121799446717870	chatter	1	1886121799446717871	\N
1886121799446717873	chatter	1	1886121799446717874	\N
1886121799446717876	chatter	1	1886121799446717877	\N
1886121799446717879	chatter	1	1886121799446717880	\N
1886121799446717882	chatter	1	1886121799446717883	\N
1886121799446717885	chatter	1	1886121799446717886	\N
1886121799446717888	chatter	1	1886121799446717889	\N
1886121799446717891	chatter	1	1886121799446717892	\N
1886121799446717894	chatter	1	1886121799446717895	\N
1886121799446717897	chatter	1	1886121799446717898	\N
1886121799446717900	chatter	1	1886121799446717901	\N
1886121799446717903	chatter	1	1886121799446717904	\N
1886121799446717906	chatter	1	1886121799446717907	\N
1886121799446717909	chatter	1	1886121799446717910	\N
1886121799446717912	chatter	1	1886121799446717913	\N
1886121799446717915	chatter	1	1886121799446717916	\N
1886121799446717918	chatter	1	1886121799446717919	\N
1886121799466433136	plain	1	1886121799466433137	\N
\.

COPY semel_store.inbox_marks (tenant, recipient, read_through, unread, late) FROM stdin;
default	ivy	0	64	{}
default	ada	1886121799466433138	5	{}
default	fay	0	1	{}
default	ops	0	1	{}
default	reader	0	6	{}
later	fay	0	1	{}
acme	fay	0	1	{}
\.

COPY semel_store.keys (key, version, replaced, expires_at, value) FROM stdin;
6afe553c-b0ab-93e1-bb88-a4d47fb34f8f	8110789466659895771	0	1798745917644	\N
389a8084-073a-0dbf-1d0a-ce6b379aec19	0	0	1798745917746	\N
a0693384-718c-e4d9-dd81-8dc2d58e9faa	31996896015667087	0	4909145917746	\\xe4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968
d1dcc384-f6ee-9166-a06b-56d4649dd0d2	31996896015667087	0	4909145917746	\\x80000220e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d968e4a4e4d9d96801
46cfac10-5d63-179f-900a-afaf3588ada3	7710777450376991980	0	1798745977765	\\x800002e0e989c592f2ecac34e2e989c592f2ecac34caceebd9d96801000000
01d6f21c-ee75-547c-9b03-9a8185820eb4	0	0	1798745918671	\N
0255cd09-2d08-9e19-e998-3ca8160fe187	0	0	1798745918671	\N
06ee07e8-7eb7-40b2-f02e-a56b5a38b445	0	0	1798745918671	\N
0ae46720-d194-06a2-8d67-dea7c3892491	0	0	1798745918671	\N
0c9a1960-2f9f-1298-f8d7-65f761a79b91	0	0	1798745918671	\N
0f8fdc86-68c7-cb2b-4057-b236ad316604	0	0	1798745918671	\N
13a84e6b-dac1-89ea-b95d-ab0094b746dd	0	0	1798745918671	\N
159f10aa-8d02-2555-5e62-1b2bb7e59c33	0	0	1798745918671	\N
16aac58f-c3ec-9beb-510d-bebac8c8e33d	0	0	1798745918671	\N
18d67995-2bcb-6e97-367f-393f24eba074	0	0	1798745918671	\N
1d1599aa-7ef5-7230-a185-c7d086ed5f18	0	0	1798745918671	\N
2fb623c2-5ed7-b5c7-494e-399d5cf81ba0	0	0	1798745918671	\N
3009c7a1-5a05-6ee2-3b51-c566c45e34b7	0	0	1798745918671	\N
33471b7d-d688-2e70-c82f-89696d8dfbe8	0	0	1798745918671	\N
34733579-bfad-832e-cf05-cf77327dfb54	0	0	1798745918671	\N
37bb9b88-d42e-1321-6480-2adbaa26317b	0	0	1798745918671	\N
39943d8a-0c06-f1a9-88cd-21eb74a5f6af	0	0	1798745918671	\N
3c3e9901-b9f8-f846-1e02-6ca8475b31cc	0	0	1798745918671	\N
3caea93b-140d-c7c3-c575-0d6b082420ff	0	0	1798745918671	\N
4066fdd4-c390-b531-e660-783d17487674	0	0	1798745918671	\N
44a621e6-60c1-4cae-680a-5ff685ca8473	0	0	1798745918671	\N
45cc022a-1818-81ef-7194-ab551a7efc71	0	0	1798745918671	\N
4e08abd2-0c9b-425c-8202-f98a26f42ac3	0	0	1798745918671	\N
4f1ff377-5ce0-62c8-e010-5585e9b9366a	763980550582017673	0	1798745918671	\N
53c2226c-0b41-aca4-3d92-342843822ce8	0	0	1798745918671	\N
581bf95c-f6b8-b48f-87c2-b1d2989dccc8	0	0	1798745918671	\N
5bd79294-d1a2-ce27-8649-608ab0618676	0	0	1798745918671	\N
6349a875-7a54-6ef1-61a8-9c8cd5e5ea54	0	0	1798745918671	\N
6719482e-22f8-da0b-d012-5d0772ee3ec3	0	0	1798745918671	\N
675bfe68-1f85-d479-dde1-2a58c5ff5b95	0	0	1798745918671	\N
69e0e16b-700d-4bd2-cd6e-b996ad4ebe6c	0	0	1798745918671	\N
6b6c6d8b-0b9a-98c2-c792-702ef6665ad5	0	0	1798745918671	\N
7283c81b-abe8-3fc1-e7f2-3cf27cf8c2f7	763980550582017673	0	1798745940000	\\x00000000000000000000000000000000000000000000000000000000
735031ba-ae28-0430-ce85-e9c0f174f6f3	0	0	1798745918671	\N
7b257a80-78ce-8599-67cf-0841d090097a	0	0	1798745918671	\N
7f87aa70-3154-7479-a144-99150e9a3221	0	0	1798745918671	\N
81b48096-0744-d262-2892-5d6f3d695dbe	0	0	1798745918671	\N
81c23dd8-239e-b53b-bdb0-118717ba5196	0	0	1798745918671	\N
898813c9-13da-e04d-8f73-0f4e09342281	0	0	1798745918671	\N
90cb669d-2ab8-7cab-b215-3b258aa7901d	0	0	1798745918671	\N
961e7a3a-c0f5-87c7-cb58-3f69cdf76564	0	0	1798745918671	\N
9c28d2bb-affb-e37c-9193-d4262820a090	0	0	1798745918671	\N
9ffe7512-d7c5-55b5-7db8-f0d3f9082351	0	0	1798745918671	\N
a2a5a238-7086-a10e-ade4-fd4092211f3d	0	0	1798745918671	\N
a38cb5fa-5ae0-e8e2-0b06-6affd2cccd9a	0	0	1798745918671	\N
ac5ee5ee-eabe-e734-c482-ee8d78c05535	0	0	1798745918671	\N
b605516d-e02f-0a0e-9691-3854ad73afed	0	0	1798745918671	\N
b89ef327-9736-6a26-25e9-a78b47288c3e	0	0	1798745918671	\N
be03cc40-c890-e7b6-237e-f29cda136a2e	0	0	1798745918671	\N
c48bed76-13c6-97e9-e80c-d08b628be45e	0	0	1798745918671	\N
c7e3295e-f67e-9695-117b-7fc7a89fec51	0	0	1798745918671	\N
caa613ac-330f-1ffb-140a-5d5d4ba6024e	0	0	1798745918671	\N
ceb39763-d456-fb48-d1f7-caa312c688db	0	0	1798745918671	\N
d40e46bb-918c-6161-97dd-10b4b4de7f80	0	0	1798745918671	\N
e4e3ed8e-4bd1-e7b4-cf1a-64faa030bb4d	0	0	1798745918671	\N
e62d0939-e62f-47b0-502f-841d06385bba	0	0	1798745918671	\N
efa22e03-d48c-e837-4236-b021f5c613e9	0	0	1798745918671	\N
f28443e0-f922-4464-7247-00025040ab48	0	0	1798745918671	\N
f3831f46-e6e8-8afb-6527-d102bd61e992	0	0	1798745918671	\N
f409ee9c-1239-ddad-a84a-0083bca26d00	0	0	1798745918671	\N
f603cc97-177e-a73b-775d-e21ffe8726ca	0	0	1798745918671	\N
fbb1dc94-1933-60c5-48b8-6e69dddd601f	0	0	1798745918671	\N
fec4fdd7-f856-97b7-97e2-525772ab320c	0	0	1798745918671	\N
080c669d-862d-0e8c-9a51-1e873a45642f	849355775355550506	2793247802681644375	1798745919053	\N
8aeada11-5276-4cc8-a650-55c76779c85a	1646310507494496513	0	1798745919177	\N
9cdab1dc-5d52-8873-c377-2ee1328d6f02	1646310507494496513	0	9223372036854775807	\\x0103646565
3e5f6c64-af4d-64fa-0694-8ccfc189f480	0	0	1798745919207	\N
927d7eff-b94b-5551-8f60-e6d4de0fb3d6	0	0	1798745919207	\N
a52d988a-85ff-8752-eb59-a08fa6c24736	0	0	1798745919207	\N
b1cce9aa-7ca7-925a-9d59-87e6358e4227	0	0	1798745919207	\N
8154f74f-0258-d687-2a40-f7e708c477f6	9150193797839323303	1646310507494496513	1798745919220	\N
8aa92fee-28e0-5a5e-439c-895a35a64e24	9150193797839323303	0	9223372036854775807	\\x01cde7a33287473f310e2370a6493cda04008c149374e029e834dcd6cfb85617ec7a000001caab0ac4d34ccbd90000000001d039c6c2f00045a30000
af417395-4563-e13c-e09e-427048fe074b	0	0	1798745919220	\N
cde7a332-8747-3f31-0e23-70a6493cda04	9150193797839323303	0	9223372036854775807	\\x00000000000000000000000000000000fee4dbf49df2ecac340100000000000000
f4e40a72-cf3f-f894-93a8-8e7d67c7577a	0	0	1798745919220	\N
f87dc7e4-6079-0488-3097-6e542d3cac17	9150193797839323303	0	9223372036854775807	\\x800002018b4413071ebfc3d03565f4c02e4d5c3201042239342200000001028aa92fee28e05a5e439c895a35a64e2400cde7a33287473f310e2370a6493cda04000000018b4413071ebfc3d03565f4c02e4d5c3200
f9f07300-853a-d5f5-4ee9-4125bb5ef0e0	0	0	1798745919220	\N
5e4e1d27-3351-7fff-e125-141c22818fce	0	0	1798745919230	\N
73196248-b1e2-497b-7614-19a82867444e	717267835215747789	0	9223372036854775807	\\x800002ec908ffe9df2ecac34ee908ffe9df2ecac34feffffffffffffffff0101000000
a4556b4f-299b-31bf-ac60-9884fc58e58e	717267835215747789	0	9223372036854775807	\\x63b77070eea47ca5a03b1e6160f66688ec908ffe9df2ecac340100010000000000
e30f8f00-61ff-b863-7e8d-b4c9058e147c	3813622342621157895	0	9223372036854775807	\\x020801b81c61d45bef669c03865860768f89229281ed869ef2ecac3401000000000000000101
1ab9e7ce-0b83-8218-0a7d-645defe5a546	1596484874974515681	0	9223372036854775807	\\x000000000000000000000000000000009eb9f58a9ef2ecac340100000000000000
5e133217-0159-7ed9-6d05-f437eacbec4d	8000017058669483369	0	9223372036854775807	\\x01
963a3526-dde8-5640-1915-b2bc787ffc26	8000017058669483369	5492056244808360387	9223372036854775807	\\x80000201f9c8f9ec7e59d5a802e347da8c95c8860104223339220000000101b1cce9aa7ca7925a9d5987e6358e422700000001f9c8f9ec7e59d5a802e347da8c95c88600
f540d8c4-b094-17c4-ede4-0bfdf58a4efc	8000017058669483369	3048175716390849980	1798745919336	\N
a26ec234-30bf-ac00-b0da-89709e5c502e	4647620530567203735	0	1798745919347	\N
bfe98a22-e9e5-8996-a52e-637684c40157	123649440989929471	0	1798745920066	\N
7fdef603-60ee-e4e8-355e-b7c5e000b148	5819496502542875526	5492056244808360387	9223372036854775807	\\x4d27be7951db02bdd4ca76b47606d47200010eeb6ecf48128f18fde029887c28f8fe4d27be7951db02bdd4ca76b47606d472
8ddb4572-063c-dce7-2179-462a7f886c95	5819496502542875526	0	9223372036854775807	\\x01
95e8bf39-ea71-494b-1476-152567910a51	5819496502542875526	8914287850936029616	1798745920454	\N
76cbcc66-69bf-1190-73c7-b240b75002df	8986934353197060782	123649440989929471	1799350721073	\\x800002050566697273740001000101e2d8e4d9d9680004676f6e65000202020184c9e4d9d968000468656c64000101010184c9e4d9d9680004686f6f6b0002000201e2d8e4d9d968000573706172650001000101e2d8e4d9d968000000
5e59c58f-27db-6fd1-4af6-9421f39bfd94	1596484874974515681	0	9223372036854775807	\\x01b3c8bffdab83e78dda2bd63b76be398a018080c3f5e33a000000
6a0a708b-313c-8c28-7c55-d2c6a52ebf21	0	0	1798745919242	\N
6dfb56b2-65f8-069e-fd7e-e91db2fd103e	0	0	1798745919242	\N
7f341500-0fb2-b72d-03c5-3a375cffc4c7	0	0	1798745919242	\N
8bf6fc75-3d4c-03c0-9c31-78e90658cf23	0	0	1798745919242	\N
9dd3fe46-0461-547e-f35f-2ef621e3eac0	0	0	1798745919242	\N
b7ad769b-0604-a404-8ed0-4cc90fbf1ae4	1596484874974515681	0	9223372036854775807	\\x00000000000000000000000000000000a4b9f58a9ef2ecac340100000000000000
ba0543fa-3404-508b-55b7-6c7fdf70789e	1596484874974515681	0	9223372036854775807	\\x01bc41069e8e64246721ba96fd509bb4ed0180d0b9faf838000001b7ad769b0604a4048ed04cc90fbf1ae4
e2e9d6ec-3097-276d-9bf7-aae81bacf934	0	0	1798745919242	\N
e8923e0e-316d-f6dd-d47d-ba127b565db6	1596484874974515681	0	9223372036854775807	\\x0000000000000000000000000000000098b9f58a9ef2ecac340100000000000000
6f3554f2-5001-72ca-1b10-aa5ca7db1a79	9157730816389162655	0	4909145919259	\\x80000201b6bce4d9d96800
7cc5b54f-6d59-c6c7-6d01-d7d42a61df1d	9157730816389162655	0	4909149519259	\\x01e2b48b9b9ef2ecac34b6bcb0fedf9d02
a0fa85e7-d0fb-6ba6-b39e-b102042cac84	9157730816389162655	0	4909145919259	\\x80000201b6bce4d9d96800
b683d3c6-6a9a-5a3c-9c61-48e7f41167fb	9157730816389162655	0	9223372036854775807	\\x800002c4b48b9b9ef2ecac34c6b48b9b9ef2ecac34feffffffffffffffff0101000000
10636914-75d4-3a89-6f1d-395fcb95ceea	0	0	1798745919267	\N
cec10aee-1674-3857-1e58-9112ad607a75	0	0	1798745919267	\N
ec730d8c-e6b9-796e-b988-62f55caef73a	0	0	1798745919267	\N
63325dd5-eaf2-f0a1-e8d5-83c6da102d05	1330688671825874547	0	4909145919271	\\x01e88289a79ef2ecac34cebcb0fedf9d02
cb56c32c-df04-cbe5-b259-25d985dde452	5557277571517887157	0	9223372036854775807	\\xa28ff491e7e6a203019d206e1c2b470f54a25340ae76fa90540114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc03000082bdb0fedf9d02
fcb3ce8b-7771-d760-8061-e2775d00f577	7597899724740087690	6120005836861702350	9223372036854775807	\\xd1ecf391e7e6a2030189dcc579de688286920f82594fa5f1380114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030001feffffffffffffffff0101035b375d
5df44f85-244c-a10f-a442-bac418770092	199975745647231682	9175526204127026298	1798749519300	\\xebfdf391e7e6a20301e93819a73cac4ff40294b02f32d692430114e2c0b2aff64bf25f41bb45b50ca95b80e093cb0b00ffffffffffffffffff01ff93ebdc030002
8bfa6069-e512-2efb-3866-573fbf173ce9	1762541813946374919	0	9223372036854775807	\\xd3b6f491e7e6a203019bd307ca909fa368d08bd08b777692b50114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc0301008ebde4d9d968
b876fca4-57d1-d47e-adc9-1be0df307224	1762541813946374919	0	1798745919302	\N
509cff4d-53cd-1c5d-a547-833b10f163c5	8412802545777850830	2050395117915902242	1798745919308	\N
b5fa0d2b-7398-4556-d3c2-28cfd3f45105	8412802545777850830	2050395117915902242	9223372036854775807	\\xb7ccf491e7e6a203000114e2c0b2aff64bf25f41bb45b50ca95b00c0843dffffffffffffffffff01ff93ebdc030101feffffffffffffffff0100
b6a7b884-6691-25c8-f88e-c014fc67cc99	641100674659003930	0	9223372036854775807	\\x00
f5906344-0176-92a8-00f5-94a4da8c5ffe	641100674659003930	0	9223372036854775807	\\x00
3c851b22-33a2-07cd-c371-80e55438f61f	4959974102343778781	0	9223372036854775807	\\x00a8bdb0fedf9d0200
df30b97b-3e21-1dd0-ef4d-9814fb4020e3	4959974102343778781	0	9223372036854775807	\\x01c90f22bc20155f7e
7a43cfc4-b70e-9367-a255-d45f0983b574	1913804491778678578	0	9223372036854775807	\\x01caa668929e14b4a2
aedc6a03-2c29-5eea-3c72-1aa68cddc538	6828830065788005824	1913804491778678578	9223372036854775807	\\x01
50b4dca9-bc76-46b9-91cb-b8a3c41c6582	5254021213470940233	1596484874974515681	9223372036854775807	\\x800002018e64b7024100552afa335f280d46bf6b01042233382200c0b09ef5e33a000102ba0543fa3404508b55b76c7fdf70789e00e8923e0e316df6ddd47dba127b565db60180d0b9faf8380001000000018e64b7024100552afa335f280d46bf6b00
652f69f3-cdf7-4ac3-ba4b-781c325bb1cc	5254021213470940233	3898827137413093948	1798745919329	\N
99ef263e-bcf6-91b8-e819-a075c768446f	0	0	1798745919329	\N
2ff1409b-3676-18a1-49cc-f66a9cd68ecc	1691078672911677745	0	9223372036854775807	\\x3e43985a6f3e7d9932c18c44b91fd44286c4b6ec9ef2ecac340100000000000000
c12a6c05-c42d-c3ea-7c70-355632f071b3	0	0	1798745919340	\N
3889757d-fb94-2447-1c97-e2076c103708	6732809226615568246	0	1798745919342	\N
642a9e42-4c43-0c9c-0732-84847dd54d52	6732809226615568246	0	1798745919342	\N
1af22f21-cb91-43ad-824f-deafd532bc7f	6719585424368935000	0	1798745919345	\N
b2dac5ac-4b12-4e62-b4bd-84aa586c97ae	6719585424368935000	0	1798745919345	\N
a64f2e78-89d5-0819-2ad0-4f7a1324b4bf	0	0	1798745919350	\N
ed9b9db4-28c4-afef-9c60-b717a00bf29a	2568335214506421329	3296535214243090351	1798745919370	\N
00c30d70-72a3-f0e0-1369-133be5099e25	4926059959291856202	0	1798745919381	\N
c961526e-b22f-5305-a853-2a56aceb5dac	4735251827915993803	0	1798745919393	\N
6c0e283d-201e-f5a0-4dcd-e63057be8e25	4313000279746785594	0	1798745920256	\N
5fc9943e-fc1c-05b6-c2d6-148636f4eccd	3577050347478419025	0	9223372036854775807	\\x8ed19daf9ff2ecac34
028a7149-39c9-2cde-fcf2-3fef43d9f426	7360323166669084810	3577050347478419025	9223372036854775807	\\x8000028ed19daf9ff2ecac3490d19daf9ff2ecac34feffffffffffffffff010001000104676f6e65010192d19daf9ff2ecac3499d1f0e60f
4e1943c7-2350-b503-086b-56cc56a79f51	728191292845608295	5740675340623092012	9223372036854775807	\\x800002eccba3c09ff2ecac34eecba3c09ff2ecac34c0e8ebd9d968010100010468656c640101f0cba3c09ff2ecac34d8c5fa8004
4bcd70cf-3ae3-1251-137f-4a7813cc4cf6	5816245994349178496	481232236295532449	9223372036854775807	\\x800002cecba3eca3f2ecac34d0cba3eca3f2ecac3498f1ebd9d9680001000104686f6f6b0101d2cba3eca3f2ecac34fcc896970b
ed847118-e3ac-4a08-168a-425172bd3044	0	0	1798745920084	\N
b5a35c1b-31a4-70e4-5bd5-e944d5388b1d	5082697611141211	0	4909145920146	\\xd099e4b9e5fcb106
1a24044e-e1a6-2646-27f0-401d0d1b90b0	5795619536118873156	5295206165659676991	9223372036854775807	\\x8000028c91d8b3a5f2ecac348e91d8b3a5f2ecac34a6f4ebd9d9680001000104686f6f6b01019091d8b3a5f2ecac34eff1b09506
875a569d-6bba-deed-0320-e83fdf993648	0	0	1798745920207	\N
3317178b-55ee-6a87-1c42-b8ba2b32be02	6738478948740203160	0	1799350720236	\\xc0dce5dda5f2ecac34b9c2a59d05
8084754c-7735-3612-94ca-e9fed6c1d735	6738478948740203160	2277362701996275858	9223372036854775807	\\x800002bcdce5dda5f2ecac34bedce5dda5f2ecac34faf4ebd9d968010100020566697273740101c0dce5dda5f2ecac34b9c2a59d050573706172650101c0dce5dda5f2ecac34b9c2a59d05
097b0086-b9e4-9a02-d78a-8df88ad19c5b	413435527209254584	0	1798745920311	\N
1738f06c-a808-438a-d436-948454f234c7	413435527209254584	8809520285432072085	1798745920311	\N
3edf3320-afff-0b5d-8106-0b9334925d88	413435527209254584	0	1798745920311	\N
463e49eb-bab9-54ce-b215-11c93b720a18	0	0	1798745920311	\N
db523a19-457b-b9ae-61b5-eb73c8ffc02e	413435527209254584	0	1798745920311	\N
1c2b6d97-0e3b-18f6-22af-730e57befa3f	4461558956464598568	5254668169152354035	1798745920352	\N
d2f17f2f-0244-a507-ad3d-4c254c3b48fb	6759213267543420254	6980886718921874841	1798745920362	\N
304641c2-f01a-7708-6c53-252f71037e72	0	0	1798745920366	\N
9b2a3b64-5461-8096-2311-bf05943dfc8c	4097732907620040517	0	4909145920366	\\x80000201dccde4d9d96800
603fcdb6-5c57-0646-be11-f927f73da51e	2709498787656454132	0	4909145920374	\\x80000201eccde4d9d96800
0df57b59-05a1-d788-f560-cf1634ed30eb	7557591164280859962	4097732907620040517	1798745920399	\N
80afd83c-9bdc-0b15-f4a0-6ccd77e0779a	7557591164280859962	4097732907620040517	9223372036854775807	\\x800002bc8be9eea6f2ecac34be8be9eea6f2ecac34feffffffffffffffff010100000105656d61696c02f9b97aa5ad04e19d01c08be9eea6f2ecac349ee09d69
b9f3dce0-f80b-9363-108d-0b3d2d5b32c6	1508903449182950486	4097732907620040517	1798745980366	\\x800002c28be9eea6f2ecac34c48be9eea6f2ecac349cf7ebd9d968010000010574657273650101c68be9eea6f2ecac34a2f897fc02
1783295a-4589-5077-544f-f92ee9921aed	0	0	1798745920433	\N
42bbc3fd-df38-fb64-2b79-17a1651db52e	1307310737444997523	0	4909145920433	\\x80000201e2cee4d9d96800
50545a26-c983-6e50-1f5d-124b506f7768	1307310737444997523	0	9223372036854775807	\\x800002a4e9f0b1a7f2ecac34a6e9f0b1a7f2ecac34feffffffffffffffff01010001903423438ad88b2af3b6115485b2ff94a4e9f0b1a7f2ecac340000
53f91e2e-7924-83ae-f450-bd55e85c0536	1307310737444997523	0	4940768320433	\\xace9f0b1a7f2ecac34aae9f0b1a7f2ecac3400
f3935b6f-bf37-8f29-a396-4693f5d8cfc7	1307310737444997523	0	9223372036854775807	\\x8000029ee9f0b1a7f2ecac34a0e9f0b1a7f2ecac34feffffffffffffffff010100018525abe170e2cb8866bdfd6b447984f29ee9f0b1a7f2ecac340180caa0adff5b80caa0adff5b000000
f5b3bc2c-b671-507e-1ef5-0d6c122a751b	0	0	1798745920433	\N
f7fe5192-24e4-1656-946e-d40dbb8c7205	0	0	1798745920433	\N
91336b50-8669-477a-fcaf-81fa6799fd9e	8986934353197060782	123649440989929471	1798749480000	\\xa1013c5a01010206010160018080800405036170699b0152000b93df8ed1e0b221cebd8acae22ec5f8fcd6b5c273cc8dcbecc2b2069dfb9abfc2953c83f989b4cffe688cebf8d8cdf556bf93dba481ac2b85ddfdaedcae01e8b6a1f7b1822a9ef3e6b590ce5a046665656401000001e099cdc4c7b60205706f7374730300000399a5fef0d78672f4cad8e7aa975bc8f5fadebca9230473686f7001000001edabe3e9daa3660673746174657301000001edd1b5e780b5391205616c61726d02000200000000000002000012616c6572746d616e616765722e616c657274010001000000000000000000056272696566010001000000000000010000076368617474657240004000000000000040000007636f6d6d656e74050000000000050000050000066465746f757201000100000000000001000005646f75627401000100000000000001000005657373617901000100000000000001000005666c6f6f64020001000000010000020000056761756765020001000001000000000000066c6574746572030002000000000001020000046e6f74653f3c02010100000000030101056e756467650100010000000000000100000470696e6702000100000100000002000005706c61696e03000200000000010002000004706f73740600060000000000000600000672656772657401000100000000000001000007747269636b6c65020002000000000000020000
40863aa5-5770-af6c-b2a0-ec79383bc049	0	0	1798745920454	\N
4d27be79-51db-02bd-d4ca-76b47606d472	5819496502542875526	0	9223372036854775807	\\x00000000000000000000000000000000c4cfccc6a7f2ecac340100000000000000
9e4e10ff-a8ad-1c77-3be0-a4b33afa8f59	0	0	1798745920454	\N
d7990a26-dd25-101b-ab6a-f8a0f2b875b4	5819496502542875526	5492056244808360387	9223372036854775807	\\x800002017a7e9ee7ebb51da71cc3c8c89d29eb3c01042232392200000001024d27be7951db02bdd4ca76b47606d472007fdef60360eee4e8355eb7c5e000b148000000017a7e9ee7ebb51da71cc3c8c89d29eb3c017fdef60360eee4e8355eb7c5e000b148
8a967094-5ed1-0806-ea29-9ee077a28557	8987041735374823149	0	9223372036854775807	\\x015ecb4bb90344ee09
e5fdd44a-7be3-906d-5637-adebd678113f	8987041735374823149	0	9223372036854775807	\\x01056f72646572
d3cca468-e161-b4d9-6878-5a764beec794	4770312330504438238	8987041735374823149	1798745920496	\N
0257ee59-b01b-bf63-c629-586b2f7bcfbe	0	0	1798745920531	\N
02db9443-b0e6-75bb-b813-83beec1af2ef	9214974948759209041	0	1830973120531	\\xb0ddca93a8f2ecac3401b2ddca93a8f2ecac34
14dd8999-2436-ab6e-37d4-7ee716b430c0	9214974948759209041	0	1798745980531	\\x800002b0ddca93a8f2ecac34b2ddca93a8f2ecac34e6f9ebd9d96801000000
532d8e8c-b90f-20d0-2844-2e2063877bb4	7200953918435399698	0	1830973120543	\\xe08b899fa8f2ecac3401e28b899fa8f2ecac34
880e19f1-7445-196c-99b9-c6177fd4177a	4144579696200859584	0	1830973120550	\\xf6e5a0a6a8f2ecac3401f8e5a0a6a8f2ecac34
e08fdd17-d6b3-c007-2639-0bcd7ae4aa18	4144579696200859584	0	1798745980550	\\x800002f6e5a0a6a8f2ecac34f8e5a0a6a8f2ecac348cfaebd9d96801000000
17e58b26-2c99-b6f3-aab2-b0d1ff316858	7176290163458657414	7200953918435399698	1798745980543	\\x800002e08b899fa8f2ecac34e28b899fa8f2ecac34fef9ebd9d96800000000
6ad59241-0e55-d9c8-0474-7c7b5e59f685	7176290163458657414	0	1798745920557	\N
aa9c4df2-73f6-ff8d-8cbd-a2a6b259aa55	4466086224219808054	0	1798745920567	\N
ef41bce4-fb09-acd2-a2b1-01c295a2a566	7623514714320595214	0	1798745920578	\N
104b8d9a-6dfd-015d-b8fc-a8706fbf13bb	5812188424003297840	0	9223372036854775807	\\x800002be8ebdcaa8f2ecac34c08ebdcaa8f2ecac34feffffffffffffffff0101000000
32169e95-a5bb-83ee-277b-d71040300366	0	0	1798745920586	\N
530e38f7-16f4-6b57-c0ca-840a2a645155	0	0	1798745920586	\N
a8ff08e5-1d30-a508-8c3e-5c0401594fd4	0	0	1798745920586	\N
f8b99b0c-0765-88ac-ac6f-22f7362d1cfb	5812188424003297840	0	9223372036854775807	\\x01
fb1425c8-15bd-5ac2-da84-df8537cb95c4	5812188424003297840	0	1861990720578	\\xca8ebdcaa8f2ecac34c88ebdcaa8f2ecac3400
fc5b1119-fb97-c73d-8234-7341de484919	5812188424003297840	0	1830368320578	\\xca8ebdcaa8f2ecac34
0fb413af-4a3f-7dd2-02e2-d8fde12bde08	83643662226619244	0	1798745920604	\N
e4e33332-3261-33de-2438-c9ffd306198a	83643662226619244	6472039371267268897	9223372036854775807	\\x800002faeca4d3a8f2ecac34fceca4d3a8f2ecac34e6faebd9d9680101000103626f740101feeca4d3a8f2ecac3495a0b79004
052e394d-f1eb-2838-dd57-663b4332e83a	7879527033844852354	6472039371267268897	1798745920620	\N
0433523b-9446-d77b-5019-9f71e34c3e6f	3885715867296573093	2512152933618358977	9223372036854775807	\\x800002e0e498f8a8f2ecac34d6f7f18da9f2ecac34b0fbebd9d9680202000203626f740101e4e498f8a8f2ecac34f4c1edf10c03626f740101d8f7f18da9f2ecac34d59ade9705
7128e075-0773-1d62-52ed-0e86a4cb696d	550210426677945616	0	1798745922713	\N
bd29c8e4-72af-0433-f155-bf4a13dac833	3885715867296573093	0	1798745920653	\N
580cde2e-f541-409a-5cd9-e7efa1f75a23	7637227923908465110	3885715867296573093	1798745920706	\N
2d83e7e0-4845-0c4e-3fd6-6e280d0f8b95	0	0	1798745920709	\N
02c937f1-2316-4fd5-33ee-daac7a5ce5cd	0	0	1798745921078	\N
0651948b-7ca2-d5c0-4949-747c52827466	0	0	1798745921078	\N
07a2595b-840d-c6c4-b8c4-1304a4f5e239	0	0	1798745921078	\N
08bc50f3-2e95-0020-244a-434e11c40371	998068610242694565	0	1799350721078	\\x8000020103626f740003000301ecd8e4d9d968000000
0fd469e6-365e-1578-8f2c-105774d4a797	0	0	1798745921078	\N
10e5421a-0797-b3c9-df37-8dcc26a9fb91	0	0	1798745921078	\N
1259a901-a1d8-3d34-18a9-4cf8fe249ef5	0	0	1798745921078	\N
14b9822a-9edc-18a7-9f15-5d55de98910b	0	0	1798745921078	\N
183a9d3e-8380-fb77-9bed-95cf14e1f85b	0	0	1798745921078	\N
1b0f43a3-a77e-4c51-d093-bc803872d78d	0	0	1798745921078	\N
1cf7c726-4b81-014b-567a-cdc30be0641a	0	0	1798745921078	\N
1d21507d-6997-5b8b-3696-eb235dda8962	0	0	1798745921078	\N
2553862f-f8c9-201c-91a5-d11bc840aeb5	0	0	1798745921078	\N
31c03642-0053-d904-6b77-859fc3491973	0	0	1798745921078	\N
31dbdf4c-54d0-4e2a-c306-1e81b596172c	0	0	1798745921078	\N
35ca9f86-257a-d967-2735-53396c0ccbb0	0	0	1798745921078	\N
3c940204-f74c-32ec-9a91-89051c204c42	0	0	1798745921078	\N
3fb7a9d4-03f4-7135-b08f-7393818a0101	0	0	1798745921078	\N
41d81de4-30e2-0619-13a3-e58738f71360	998068610242694565	0	1798749480000	\\x090004010000000000050108010361706909040004b1e6bda8c5fc60a5e4c881eb853491c099f0cbd139eb87a0eecff25406046563686f02000101000000000002010105676175676501000000000000000000000004706167650100010000000000000100000572656c61790100020000000000000100000872656d696e64657203000000000000000000000003746970010000000000000000010000
466d50c8-b388-59f8-964f-a171ee93f14d	0	0	1798745921078	\N
4857dd4d-22c7-d959-c697-3638369193af	0	0	1798745921078	\N
4a3e174d-bc79-53db-fcd2-fd9a20673afc	0	0	1798745921078	\N
4d5a9dc4-51ea-5d47-1917-09eedb3e5754	0	0	1798745921078	\N
4edb59d1-68a5-461a-875b-0c6d19cd35d4	0	0	1798745921078	\N
525a08b1-74c6-b48a-6c26-939022e82683	0	0	1798745921078	\N
5a44c6de-bbc1-472f-cd89-3acbaaaa34e6	0	0	1798745921078	\N
5af39bdd-aad6-35bd-d540-62007759a485	0	0	1798745921078	\N
5c8191b8-448d-88f6-9e46-ef4fba7eef6b	0	0	1798745921078	\N
5fd370d6-f09c-a546-fc4f-e448060a71e5	0	0	1798745921078	\N
6213ed3c-b18d-4c5e-d868-5b52d859eaac	0	0	1798745921078	\N
6a0a0a1b-2683-e675-c7a1-2c7e1f04c837	0	0	1798745921078	\N
71e12b8e-6c93-5254-6af2-596e81d841e1	0	0	1798745921078	\N
74081c7a-5d4e-da6a-c2e6-17de32b3b19e	0	0	1798745921078	\N
760f731b-e6db-08e0-ed06-8138bde3167e	0	0	1798745921078	\N
77514243-1c3e-a8cd-754f-80ac2b6aeb66	0	0	1798745921078	\N
7b54f296-94b2-cba9-478f-6ffcd114976b	998068610242694565	0	1798745940000	\\x00000000000000000000000000000000000000000000000000000000
7dfa4a87-104c-e246-58cc-cbd5877ed360	0	0	1798745921078	\N
812496c1-ad01-35b3-4cb4-fa473e8a95fe	0	0	1798745921078	\N
862ebd16-2623-0a3b-5020-c63453789321	0	0	1798745921078	\N
8de6efc1-9378-c364-e012-ff61089161dc	0	0	1798745921078	\N
8e6a1358-ad89-d448-ca78-21acd2370f90	0	0	1798745921078	\N
8ecbad53-1066-5f57-b302-2cb942d60029	0	0	1798745921078	\N
91acbb3b-d2c6-1426-f125-9e57ffd8cae6	0	0	1798745921078	\N
9cd26b05-e05e-299f-2b2e-2c71e52ede64	0	0	1798745921078	\N
a85635cf-5c45-e341-0a06-b11e1ab674a6	0	0	1798745921078	\N
a97ecfd8-5bf1-6198-2952-dded20c00e2c	998068610242694565	0	1798745921078	\N
ad7a5f89-1c26-9abf-a12d-d2a5be8c5c49	0	0	1798745921078	\N
b18edfc5-465a-fe57-7b30-85b0ad1fd959	0	0	1798745921078	\N
bbce3192-5cc3-e230-eb2d-55b696a70c0c	0	0	1798745921078	\N
bf2b3a52-dd4e-4158-04f1-66be08ca41e2	0	0	1798745921078	\N
c3acc9b6-b9d4-b7c7-7d05-38e9b3aee86a	0	0	1798745921078	\N
c631715e-1788-b59a-d93c-94e209226e71	0	0	1798745921078	\N
ca4711ef-6499-2a72-0c75-5327d9cfe992	0	0	1798745921078	\N
ceefe42e-98ae-a255-caf0-a4c2f43671ec	0	0	1798745921078	\N
d036de01-7253-fd43-0980-909dc1e0abf9	0	0	1798745921078	\N
d215e242-8a38-667e-7126-8656e3591d2d	0	0	1798745921078	\N
d680f87e-f668-8d1c-1297-856b1ddbfbfd	0	0	1798745921078	\N
d7f27ea4-9726-3759-fcad-641204644cc9	0	0	1798745921078	\N
d85b54d5-6468-b90d-72c0-690e42fc0492	0	0	1798745921078	\N
d93c89e3-5ab7-5fd5-afdb-920e65933275	0	0	1798745921078	\N
e367c931-28d2-9ba9-2193-52f1c61b5dc4	0	0	1798745921078	\N
e47fc910-8f02-3222-ed54-25c7b60df801	0	0	1798745921078	\N
f3dc5052-3196-1647-0961-ab92d62ea0a9	0	0	1798745921078	\N
fcbe0e7b-fcc5-1aea-54f4-b5e2d4d702ce	0	0	1798745921078	\N
de102c74-2e8b-4552-656b-d7430b195653	550210426677945616	6400009436533087660	1798745980709	\\x80000298f4a7c5a9f2ecac349af4a7c5a9f2ecac34cafcebd9d96800000000
1b01972f-a3a8-f62a-b6b5-3e05cfadb39a	1980846494509549491	0	9223372036854775807	\\x80000294dcc4e3b9f2ecac3496dcc4e3b9f2ecac34869decd9d9680101000109637573746f6d65727302ed00c88f2b6172200198dcc4e3b9f2ecac34dfcdd48008
7ab45850-cf0f-1aad-dfed-1b1ccdd6a3d4	6336165101945781840	0	4909145922794	\\xd0b887aef3b5b811d0b887aef3b5b811d0b8a7bce5fcb106
11ed7938-faca-4f85-9a39-c8a82fcb5f08	4517547403791265592	5356341019689398608	1798745922795	\N
b1dc9fce-a96e-4839-3596-67797326ac45	4517547403791265592	1980846494509549491	1798745922795	\N
0c6c9a20-4ae5-b53d-db4d-d3087466eb9e	2874288106120109720	8885610244818593108	1798745922959	\N
8feb1627-9049-8331-ae60-9c00f681e92e	0	0	1798745923083	\N
914698ce-f77f-435b-27b4-2456954d0eeb	0	0	1798745923083	\N
0cc3791d-e65b-f39a-6e3d-a801fd6f2721	8885610244818593108	0	9223372036854775807	\\x80000286bbb8a9baf2ecac3488bbb8a9baf2ecac34feffffffffffffffff01010001d15084611aca187a66b2ac20ec12e38c86bbb8a9baf2ecac340000
24e1db28-092d-f866-2601-c65b46725b3d	8885610244818593108	0	1798745937857	\\x80000201d2f4e4d9d96800
2b234a00-9eb6-2cf3-c1db-09e67bbdc8f6	0	0	1798745922857	\N
4f663de0-0f81-2566-b735-a40d753c239b	0	0	1798745922857	\N
582c82ab-6573-5bf4-4eeb-c7289b91ba8d	0	0	1798745922857	\N
5acbec1b-b5f5-6d5b-0685-6196ef84d401	8885610244818593108	0	9223372036854775807	\\x80000282b9b8a9baf2ecac3484b9b8a9baf2ecac34929eecd9d9680606000604686f6f6b010186b9b8a9baf2ecac34f08d90840d04736c6f77010188b9b8a9baf2ecac34eb93c1f40b05736c61636b01018ab9b8a9baf2ecac34bdd7e30a07646973636f726401018cb9b8a9baf2ecac34e1bf9ae00d046e74667901018eb9b8a9baf2ecac349cfbd9ad080874656c656772616d010190b9b8a9baf2ecac34b9e9e1fc0e
7191046a-201f-a8f6-79ed-bcff46f47d8f	0	0	1798745922857	\N
71fad67e-c77e-ed11-666c-53781a07ba9b	8885610244818593108	0	9223372036854775807	\\x800002aab9b8a9baf2ecac34acb9b8a9baf2ecac34feffffffffffffffff01010101f8958f37b08aa9ea5ece4cd4a2fa6608aab9b8a9baf2ecac34000104686f6f6b0101aeb9b8a9baf2ecac34d9a3f5e701
89946e99-5d35-28d0-208f-2e784c60cef9	8885610244818593108	0	9223372036854775807	\\xaeb9b8a9baf2ecac34d9a3f5e701
916dc46e-8688-bc99-c244-5d62a63e3def	8885610244818593108	0	9223372036854775807	\\xaab9b8a9baf2ecac34
a555655c-e57a-ed16-6bb7-d805847fad98	0	0	1798745922857	\N
bfeca3f8-399d-90cd-f5d7-6901b2f44c1c	8885610244818593108	0	1830368337857	\\x8ebbb8a9baf2ecac348cbbb8a9baf2ecac3400
d1e93964-b7ff-2d87-317e-473b3db7a35a	0	0	1798745922857	\N
d49e4e49-3cac-d653-7a9b-bfc11d1adcc6	0	0	1798745922857	\N
e79e6d7c-e917-02ed-f7f9-1635fc9bb05c	8885610244818593108	0	1798745937857	\\x01b4b9b8a9baf2ecac3482dfe6d9d968
eda2b738-7335-092a-84ce-ddce50fdb80a	8885610244818593108	0	9223372036854775807	\\x88b9b8a9baf2ecac34eb93c1f40b
fdadd634-d1e2-6c7a-acd3-f50339b480df	8885610244818593108	0	9223372036854775807	\\x80000292b9b8a9baf2ecac3494b9b8a9baf2ecac34929eecd9d9680404000404616d7170010196b9b8a9baf2ecac3496cff2980d056b61666b61010198b9b8a9baf2ecac34e698a1cd0a046e61747301019ab9b8a9baf2ecac34d5fd9bcc0605726564697301019cb9b8a9baf2ecac34b3c0d22a
5d770e13-4c02-64dc-0b61-6cbce2f01bf4	4829657286109803724	8885610244818593108	1798745922905	\N
0f50f92c-d8ff-eea0-514b-633faa9c19a8	2609801950907754407	8885610244818593108	1798745922917	\N
5363f20b-0211-947a-519c-c72cc923e7c3	2874288106120109720	8885610244818593108	1798745922959	\N
9ab5e210-cd8d-3e0d-bd2a-f58dd8aba059	2874288106120109720	8885610244818593108	1798745922959	\N
14abe097-4c19-e18a-081c-4e650c8437c1	6331684100102370772	8885610244818593108	1798745922971	\N
31f2bc19-244a-7527-6167-30c291c07554	6331684100102370772	8885610244818593108	1798745922971	\N
354a71ce-2bce-0c9d-7002-af817e75f830	6331684100102370772	8885610244818593108	1798745922971	\N
0454c293-8ca4-dcc7-00e8-52abda8174e0	0	0	1798745923083	\N
05fbf705-6c97-090b-4ef8-e383975fc4f8	0	0	1798745923083	\N
0776982e-69b9-f22a-f99f-f4505dc4bac3	0	0	1798745923083	\N
08790ada-140e-d512-9f46-d2e236f2270b	0	0	1798745923083	\N
093b8519-e3cc-49ae-6d88-c7dc3003bf5a	0	0	1798745923083	\N
0bfc22b7-4b01-fed5-ebaa-c0eeb05a13f4	0	0	1798745923083	\N
0fad5133-530b-45e9-e390-d06f7577e8df	0	0	1798745923083	\N
1013741e-57eb-39dd-374e-827525039f78	0	0	1798745923083	\N
10828053-e5b2-511e-05c2-85625bef0f8a	0	0	1798745923083	\N
11606342-01e5-d023-5d57-10c470ee0651	0	0	1798745923083	\N
121d4e36-6f98-1e45-4dd5-34da5bb04d51	0	0	1798745923083	\N
13c6e7a2-a05c-6d4f-5450-6b4a58393dd9	0	0	1798745923083	\N
1840ce89-8e48-8d0d-1e96-8441f0143bcf	0	0	1798745923083	\N
1b10b980-ba86-76d4-2faf-5507c5a20ef0	0	0	1798745923083	\N
1e3b8d82-7ed1-5c23-5770-33953e235a3e	0	0	1798745923083	\N
21c5679e-3bec-079c-4da8-2db7fdae8711	0	0	1798745923083	\N
2386cf15-65d9-d7bc-8a33-98402722bf97	0	0	1798745923083	\N
241feec0-79b2-36b0-2cf2-49133b36cb69	0	0	1798745923083	\N
24ab638c-8104-d158-048b-2eed1fde434a	0	0	1798745923083	\N
24c9c8bb-de3a-8488-82c8-712fce4e5842	0	0	1798745923083	\N
2551d981-01fa-7321-68b9-7854fa746526	0	0	1798745923083	\N
260ccb10-55b1-f915-d5b3-a071e2843e74	0	0	1798745923083	\N
2613c640-53f7-33c6-abb0-ca4ce861d888	0	0	1798745923083	\N
27b64e7f-06d8-9e63-f882-601a091f7ebf	722597050165426173	0	1798745940000	\\x00000000000000000000000000000000000000000000000000000000
27c0ce4c-b202-5f98-9bad-3b41574d49eb	0	0	1798745923083	\N
2aee0e5f-aa03-e433-c110-ff8844556043	0	0	1798745923083	\N
2b7953ff-e6e6-3da7-0e6f-26abd645073e	0	0	1798745923083	\N
2c76048d-0993-c5c1-4119-5da7d1f238c9	0	0	1798745923083	\N
2dcca73b-2557-b923-049a-927557cbed16	0	0	1798745923083	\N
2e15fa18-eac4-5d47-eb5f-0c4b9a873dfd	0	0	1798745923083	\N
34f40c1c-9892-4167-b20c-aaacd1b4df01	0	0	1798745923083	\N
35852789-c302-1bbb-57b0-7931d3fcabbc	0	0	1798745923083	\N
36f41015-c228-0556-9eec-7b8b0b9da45b	0	0	1798745923083	\N
40127ab0-addb-4e3a-09f0-18bb0bdb0038	722597050165426173	0	1798749480000	\\x0b000600000102000005000001036170690b080003abf988e0c5ef21b7d2898efff32bf7befaff9fb10d08066c6574746572010001000000000000010000056c6576656c020001000001000000000000046c696b65020000000000020000020000046e657773010001000000000000010000046e6f746501000000000000000000000005706c61696e010000000000000000000000097075626c697368656401000100000000000001000006737461747573020002000000000000000000
41470cfd-4f2f-758f-a3f2-da5d26fbdf03	0	0	1798745923083	\N
495f97f7-097f-c2c8-2c82-51b99c7c1a84	0	0	1798745923083	\N
49d7b3e2-b762-dc1e-7f0d-4ae9bcfc17b2	0	0	1798745923083	\N
4a07518b-ebf0-684c-6f6f-e64cbaba4a14	0	0	1798745923083	\N
4a97fa5f-0a43-dd63-22b9-769d54e61ed6	0	0	1798745923083	\N
4ad62718-0f91-4577-1be0-09cf0b8d947f	0	0	1798745923083	\N
4ec76830-40a1-86eb-68c6-9a125796604d	0	0	1798745923083	\N
4f7e68e9-1bdf-47a7-68cf-574ded1f71f0	0	0	1798745923083	\N
4f8d99ed-3669-0483-d5e0-6ea55c8da9c5	0	0	1798745923083	\N
50148022-4df5-16fe-9c85-061b7179e911	0	0	1798745923083	\N
533373c7-428e-4a5d-2bc5-b850c61aa6a1	0	0	1798745923083	\N
57d8aeb1-ab41-a4e8-4930-8654219a27aa	0	0	1798745923083	\N
57e4a248-5a86-1ef7-8bbf-33c1d5134a32	0	0	1798745923083	\N
5ae217c1-d536-73bf-2ec2-debd43145344	0	0	1798745923083	\N
5c9eb4e0-e896-3222-9430-3cdbc5046f9a	0	0	1798745923083	\N
5d95d063-897e-b700-2b10-3989a3b69ee0	0	0	1798745923083	\N
5ea22784-070d-74e4-c87e-38f8036b09b9	0	0	1798745923083	\N
5ff7083e-03b1-c381-4924-189c93e34ddf	0	0	1798745923083	\N
60089a90-6bb3-54d8-9ef9-01110088ae81	0	0	1798745923083	\N
60fb8fef-0bab-6bc9-aacc-8d0e7148843f	0	0	1798745923083	\N
6144fa0a-d254-8d8b-7cfa-140e5d8c3ee0	0	0	1798745923083	\N
61f355dd-2314-9365-9ccc-6c28539e3e8d	0	0	1798745923083	\N
67369ee9-a66f-8892-d889-23fb3492b27d	0	0	1798745923083	\N
6df0ab19-c5f7-50e5-efd6-b1b0949faec8	0	0	1798745923083	\N
6f06941d-9252-4184-68f4-c01032d69da9	0	0	1798745923083	\N
703e3bcc-ae1a-4bf8-f146-45d10078d57c	0	0	1798745923083	\N
711bc914-42d2-6bef-726f-55cff3940548	0	0	1798745923083	\N
71ada420-c35a-fb83-70f1-5eb1b375cdd6	0	0	1798745923083	\N
73ca15cd-89e0-6241-171b-f63f0c91c2f0	0	0	1798745923083	\N
74ae74b5-0409-aa27-57a5-630dba6629d3	0	0	1798745923083	\N
76de2bc5-05f3-9d4c-9aff-138c8abaf947	0	0	1798745923083	\N
779d434f-960d-2515-24bf-61a3e69724ca	0	0	1798745923083	\N
7dad8c17-ae69-2f59-1057-ac91ad52a1bb	0	0	1798745923083	\N
7f7820ee-da63-d4b7-60b4-f0c08dfcf11b	0	0	1798745923083	\N
81d32c50-9973-57d7-73a8-98a3ed7cf7a9	0	0	1798745923083	\N
83fa0cff-60fb-abae-e0cf-3651f1fffd5f	0	0	1798745923083	\N
86ec90b2-1f1f-af14-904d-90989c59bb97	0	0	1798745923083	\N
8df876a6-d737-2269-dc5c-3d1cf0038f85	0	0	1798745923083	\N
8e775c47-5408-c56e-1972-db7ce87938f4	0	0	1798745923083	\N
8ed32c9a-49e9-918e-5190-a61e6dc5bf46	0	0	1798745923083	\N
24588bc3-36e0-a794-3559-3bb97bca1812	5399380817038666127	8885610244818593108	1798745923586	\N
91c05127-c89d-34c3-4498-785911f8b433	0	0	1798745923083	\N
934d674b-c589-19c2-dcb9-8114206d5acb	0	0	1798745923083	\N
941b6960-1f69-024a-e43d-85ba85c1a9d2	0	0	1798745923083	\N
9436bf75-4076-1769-e7ba-d65e04eb77ad	0	0	1798745923083	\N
9784a9e2-cbaa-bda6-164c-531743764b9c	0	0	1798745923083	\N
9c13f2be-3008-a697-752c-83989d4f7946	722597050165426173	0	1799350723083	\\x8000020904616d7170000100010196f8e4d9d9680007646973636f7264000100010196f8e4d9d9680005656d61696c000100010196f8e4d9d9680004686f6f6b000200020196f8e4d9d96800046e617473000100010196f8e4d9d96800046e746679000100010196f8e4d9d96800057265646973000100010196f8e4d9d9680005736c61636b000100010196f8e4d9d968000874656c656772616d000100010196f8e4d9d968000000
9c9a5735-69c0-c3f2-d903-5092677e7f33	0	0	1798745923083	\N
9da4f80b-25c3-26a2-f57f-a63803779961	0	0	1798745923083	\N
9ddc0810-e698-814a-e254-9e6012b61e27	0	0	1798745923083	\N
9e0ebc3c-036d-027b-0dfe-e893e98d55e5	0	0	1798745923083	\N
a01a2fa5-3ee5-e6cd-22f7-006c8cd49ed5	0	0	1798745923083	\N
a11b48ed-a621-30a6-2ce0-866c9d69a92b	0	0	1798745923083	\N
a20c0c14-a81d-fc74-ebfd-da151885cc59	0	0	1798745923083	\N
a3b21c31-87ce-beb1-e8b8-53bb9ceefdea	0	0	1798745923083	\N
a484c7da-d270-f554-e26d-b033cdbb7f6b	0	0	1798745923083	\N
a48eba70-f0ad-8057-84ef-6ff9b4894d97	0	0	1798745923083	\N
a80b1cd1-d9d3-199f-e676-b0cd6f30a279	722597050165426173	0	1798745923083	\N
aa95a3a3-96cf-2411-8f3d-671c89b4e43d	0	0	1798745923083	\N
ab2a8913-5bae-2065-d49d-0300d9f7e13b	0	0	1798745923083	\N
ace91d41-de15-2c7b-9e32-e144a854ee20	0	0	1798745923083	\N
aee79e9b-9cc3-9166-8e42-8ad547315e8c	0	0	1798745923083	\N
af24658c-22dd-4dce-d09e-34e14a19e09e	0	0	1798745923083	\N
b02841ff-a7e9-ba18-fcc0-2a09686c3ef5	0	0	1798745923083	\N
b2272055-1d73-bd0f-47b7-b038f909bf9b	0	0	1798745923083	\N
b2e4dbcb-85ce-6435-f40f-dd89da6ac226	0	0	1798745923083	\N
b557aec8-7764-0817-b29f-5d8563523af6	0	0	1798745923083	\N
b7204b37-5a8d-1a2f-775f-6b6981b736b9	0	0	1798745923083	\N
bae48d8e-9bf7-05f7-f5eb-b2b6bee5ebf4	722597050165426173	0	1798749480000	\\x010001000000000000010000010361706901000001a4ccf98c9fce28010773686970706564010001000000000000010000
bc0da639-879c-794e-32e8-62ea2904ec66	0	0	1798745923083	\N
be1e5889-f1ef-57a5-dad2-8f24d94c5f9f	0	0	1798745923083	\N
c0b04107-c504-c16f-fd56-bb2b13152020	0	0	1798745923083	\N
c3279da3-ff7a-5e90-ee88-a8f79fab324e	0	0	1798745923083	\N
c39515fb-3e1e-a28e-7c41-9537c18329c2	0	0	1798745923083	\N
c5348eb7-4b3a-b79c-39b4-045769733cc1	0	0	1798745923083	\N
cb0d4010-d184-25c1-631e-7f64d2694b0a	0	0	1798745923083	\N
ccd17b91-a496-3212-03d2-2cf6a0bf3984	0	0	1798745923083	\N
d0958c43-a367-95b6-2cd4-8da7250e1964	0	0	1798745923083	\N
dbefca38-2195-bca3-4174-420699593fbd	0	0	1798745923083	\N
dcc26921-5d3d-5ba3-ae19-0cc175a1c350	0	0	1798745923083	\N
ddac6a0e-187c-cfce-bea9-7a2d48ea6223	0	0	1798745923083	\N
e3c6cf7c-2f09-a32c-00df-5d1fae11f766	722597050165426173	0	1798745940000	\\x00000000000000000000000000000000000000000000000000000000
e4abde8f-dd2f-9ac6-241a-b593d5783ed0	0	0	1798745923083	\N
e5b7f97f-8129-d69f-d715-791bbba7d456	0	0	1798745923083	\N
e6cf0abe-703e-7576-eefe-d328981a8ae8	0	0	1798745923083	\N
f361ba4a-3af6-6211-e659-98a2ba00461c	0	0	1798745923083	\N
f47b19d4-3d3b-ef8b-e5bd-a5c6fc92ffc7	0	0	1798745923083	\N
f61ef4a6-760a-236e-8f8d-5cd7679805dc	0	0	1798745923083	\N
f694b41c-1473-9f70-feff-674dce271ac8	722597050165426173	0	1798745923083	\N
f7123131-ac1c-f586-79d2-6abcb1d83071	722597050165426173	0	1799350723083	\\x8000020109637573746f6d657273000100010196f8e4d9d968000000
f7da1388-b7f3-8331-8994-56e14b538322	0	0	1798745923083	\N
f85ecea7-5a3a-3964-4590-312f2155217d	0	0	1798745923083	\N
ff3f1ff5-c9b5-48e5-025b-3c95ea4965f3	0	0	1798745923083	\N
\.

COPY semel_store.members (tenant, topic, recipient) FROM stdin;
default	team	ada
acme	team	eve
\.

COPY semel_store.meta (semel_format, functions_revision) FROM stdin;
2	6
\.

COPY semel_store.pruned_events (id, after) FROM stdin;
\.

COPY semel_store.pruning (events_through, sweep_began_at) FROM stdin;
1886121799466433136	1798745917612
\.

COPY semel_store.recipients (tenant, id, record) FROM stdin;
default	dee	{"name":"Dee","timezone":"Europe/Paris","addresses":{"email":"dee@acme.test"},"preferences":{"*":{"*":false}},"quiet_hours":{"from":"22:00","to":"07:00"}}
default	ada	{"addresses":{"email":"ada@acme.test"},"preferences":{}}
default	cy	{"addresses":{"email":"cy@acme.test"},"preferences":{}}
default	hal	{"addresses":{"email":"hal@acme.test"},"preferences":{},"quiet_hours":{"from":"07:38","to":"08:38"}}
\.

COPY semel_store.task_items (task, decision, content, notes) FROM stdin;
1886121801033018673	1886121801033018672	{"event":"evt_1a2cd9c8f1b16d2f","subject":"a","time":"2026-12-31T19:38:39.259Z","data":null}	{"hold":null}
1886121801045582004	1886121801045582003	{"event":"evt_1a2cd9c8f27120b2","subject":"d","time":"2026-12-31T19:38:39.271Z","data":null}	{"hold":null}
1886121801045582004	1886121801045582006	{"event":"evt_1a2cd9c8f27120b5","subject":"e","time":"2026-12-31T19:38:39.271Z","data":null}	{"hold":null}
1886121804806164058	1886121804806164057	{"event":"evt_1a2cd9c9d2970e58","subject":"a","time":"2026-12-31T19:38:42.857Z","data":null}	{"hold":null}
1886121804806164058	1886121804806164060	{"event":"evt_1a2cd9c9d2970e5b","subject":"b","time":"2026-12-31T19:38:42.857Z","data":null}	{"hold":null}
\.

COPY semel_store.tasks (id, tenant, recipient, event, due_at, state, version, offered_to, offered_until, keeps_keys_from) FROM stdin;
1886121801033018673	default	ada	\N	4909145919259	{"digest":{"key":[124,197,181,79,109,89,198,199,109,1,215,212,42,97,223,29],"kind":"flood","subject":"a","audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"flood","lists_data":true},"is_sensitive":false,"count":1,"bytes":92,"is_full":false,"is_overflow":true,"due_at":4909145919259,"only":null}}	9157730816389162655	0	0	\N
1886121801045582004	default	ada	\N	4909145919271	{"digest":{"key":[99,50,93,213,234,242,240,161,232,213,131,198,218,16,45,5],"kind":"comment","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"comment","lists_data":true},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":4909145919271,"only":null}}	1330688671825874547	0	0	\N
1886121804806164058	acme	ada	\N	1798745937857	{"digest":{"key":[231,158,109,124,233,23,2,237,247,249,22,53,252,155,176,92],"kind":"like","subject":null,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"marks":{},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"like","lists_data":true},"is_sensitive":false,"count":2,"bytes":184,"is_full":false,"is_overflow":false,"due_at":1798745937857,"only":null}}	8885610244818593108	0	0	\N
1886121802264877654	default	fay	1886121802264877653	4909145920433	{"state":{"event":{"tenant":"default","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798745920433,"marks":{"dedup":[160,101,159,40,140,86,206,247,6,191,221,175,142,197,248,204],"on_change":[216,209,41,124,153,162,250,248,240,121,20,201,234,78,165,198]},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"gauge","lists_data":true},"is_silenced":false}}	1307310737444997523	0	0	\N
1886121802367326041	later	ada	1886121802367326040	1830368320531	{"wait":{"step":0,"due_at":1830368320531,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"hashes":{"dedup":[137,83,193,65,67,229,26,0,16,53,164,115,13,99,89,161]},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"reminder","lists_data":true},"hold":{"window":[20,221,137,153,36,54,171,110,55,212,126,231,22,180,48,192],"winner":1886121802367326040},"is_in_topic":false,"is_bulk":false}}	9214974948759209041	0	0	\N
1886121802386905468	later	ada	1886121802386905467	1830368320550	{"wait":{"step":0,"due_at":1830368320550,"audience":{"Person":{"id":"ada","is_anonymous":false,"addresses":{}}},"hashes":{"dedup":[6,84,125,162,168,19,61,245,247,137,135,32,173,107,150,7]},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"reminder","lists_data":true},"hold":{"window":[224,143,221,23,214,179,192,7,38,57,11,205,122,228,170,24],"winner":1886121802386905467},"is_in_topic":false,"is_bulk":false}}	4144579696200859584	0	0	\N
1886121802424886181	later	fay	1886121802424886180	1830368320578	{"state":{"event":{"tenant":"later","kind":"gauge","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"down\\"","is_digest":false,"is_sensitive":false},"arrived":1798745920586,"marks":{"dedup":[11,83,229,35,236,119,217,215,53,187,28,110,19,130,100,45],"on_change":[56,242,161,8,104,161,127,115,255,17,194,16,187,142,88,189]},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"gauge","lists_data":true},"is_silenced":true}}	5812188424003297840	0	0	\N
1886121802416413574	later	\N	\N	1830368320578	{"silence":{"parked":1}}	5812188424003297840	0	0	\N
1886121804806164162	acme	\N	1886121804806164162	1798745937857	{"fan_out":{"event":{"tenant":"acme","kind":"note","source":"api","id":null,"subject":"for the team","time":null,"dedup_key":null,"data":null,"is_digest":false,"is_sensitive":false},"arrived":1798745922857,"marks":{"dedup":[96,73,21,191,53,152,115,222,96,193,85,30,1,46,190,67]},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"note","lists_data":false},"named":[],"topics":{"names":["team"],"leave_out":[]},"after":null,"counters":{"sent":0,"deduped":0,"suppressed_by_prefs":0,"throttled":0,"digested":0,"filtered":0,"no_address":0,"scheduled":0,"silenced":0},"in_inbox":false,"behind":null}}	8885610244818593108	0	0	1798745922857
1886121804806164167	acme	fay	1886121804806164166	1798745952857	{"state":{"event":{"tenant":"acme","kind":"level","source":"api","id":null,"subject":null,"time":null,"dedup_key":"k1","data":"\\"up\\"","is_digest":false,"is_sensitive":false},"arrived":1798745922857,"marks":{"dedup":[48,224,126,249,218,44,165,154,140,163,184,156,76,228,223,10],"on_change":[248,149,143,55,176,138,169,234,94,206,76,212,162,250,102,8]},"audience":{"Person":{"id":"fay","is_anonymous":false,"addresses":{}}},"fallback":{"personal":["inbox"],"shared":[],"critical":false,"pattern":"level","lists_data":false},"is_silenced":false}}	8885610244818593108	0	0	\N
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

CREATE INDEX events_by_subject ON semel_store.events USING btree (subject_key, type COLLATE "C", id) WHERE (subject_key IS NOT NULL);

CREATE INDEX freed_events_by_id ON semel_store.freed_events USING btree (id);

CREATE INDEX inbox_by_person ON semel_store.inbox USING btree (recipient, tenant, id) INCLUDE (read);

CREATE INDEX inbox_events_by_age ON semel_store.inbox_events USING btree (last_decision);

CREATE INDEX keys_by_expiry ON semel_store.keys USING btree (expires_at);

CREATE INDEX members_by_person ON semel_store.members USING btree (recipient, tenant);

CREATE INDEX task_items_by_decision ON semel_store.task_items USING btree (decision);

CREATE INDEX tasks_by_event ON semel_store.tasks USING btree (event) WHERE (event IS NOT NULL);

CREATE INDEX tasks_by_person ON semel_store.tasks USING btree (recipient, tenant) WHERE (recipient IS NOT NULL);

CREATE INDEX tasks_by_tenant ON semel_store.tasks USING btree (tenant, due_at, id);

CREATE INDEX tasks_by_time ON semel_store.tasks USING btree (due_at, id);

CREATE INDEX tasks_keeping_keys ON semel_store.tasks USING btree (keeps_keys_from) WHERE (keeps_keys_from IS NOT NULL);

CREATE TRIGGER attempts_follow_deliveries AFTER DELETE ON semel_store.deliveries REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION semel_store.delete_attempts();


