-- A commit is not conditional on a tenant's restraints, so one that loaded before the tenant's erasure began could land
-- behind the sweep. The fence shuts such commits out: each holds this lock, shared, and then reads the fence's time from
-- a key of its own ("semel fence" in ASCII), which is pruned once no commit can be that old.
CREATE OR REPLACE FUNCTION semel_store.pass_fence(loaded_at bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(x'73656d656c'::bigint);
    IF EXISTS (
        SELECT FROM semel_store.keys WHERE key = '73656d65-6c20-6665-6e63-650000000000' AND expires_at + 0 >= loaded_at
    ) THEN
        RAISE serialization_failure;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION semel_store.raise_fence() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(x'73656d656c'::bigint);
    INSERT INTO semel_store.keys VALUES ('73656d65-6c20-6665-6e63-650000000000', 0, 0, semel_store.now_ms())
    ON CONFLICT (key) DO UPDATE SET expires_at = excluded.expires_at;
END $$;

-- Each stage of a sweep gives the id after which it goes on, or NULL at its end.
CREATE OR REPLACE FUNCTION semel_store.sweep_deliveries(its_tenant text, rows_max bigint) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    ids bigint[] := ARRAY(SELECT id FROM semel_store.deliveries WHERE tenant = its_tenant ORDER BY state, id LIMIT rows_max);
BEGIN
    PERFORM FROM semel_store.deliveries WHERE id = ANY (ids) ORDER BY id FOR UPDATE;
    DELETE FROM semel_store.deliveries WHERE id = ANY (ids);
    DELETE FROM semel_store.envelopes WHERE delivery = ANY (ids);
    RETURN CASE WHEN cardinality(ids) = rows_max THEN 0 END;
END $$;

-- An event goes with its last decision.
CREATE OR REPLACE FUNCTION semel_store.sweep_events(its_tenant text, after bigint, room bigint, scanned_max bigint)
RETURNS bigint LANGUAGE plpgsql AS $$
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

-- Everybody with an item has a mark. The person is a list for the same reason as in `newest_item`.
CREATE OR REPLACE FUNCTION semel_store.sweep_inbox(its_tenant text, room bigint) RETURNS bigint
LANGUAGE plpgsql AS $$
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

-- Few at a time, since each may have many items.
CREATE OR REPLACE FUNCTION semel_store.sweep_tasks(its_tenant text, rows_max bigint) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    ids bigint[] := ARRAY(SELECT id FROM semel_store.tasks WHERE tenant = its_tenant LIMIT rows_max);
BEGIN
    PERFORM FROM semel_store.tasks WHERE id = ANY (ids) ORDER BY id FOR UPDATE;
    PERFORM semel_store.end_tasks(ids);
    RETURN CASE WHEN cardinality(ids) = rows_max THEN 0 END;
END $$;

-- The entries' guards are renewed first, so that no commit which has read one can write it back.
CREATE OR REPLACE FUNCTION semel_store.sweep_directory(its_tenant text, rows_max bigint, new_version bigint)
RETURNS bigint LANGUAGE plpgsql AS $$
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

-- One step, which gives whether there is more to do. The erasure's entry says how far it has come, and its lock makes
-- nodes take turns.
CREATE OR REPLACE FUNCTION semel_store.sweep_tenant(
    known_format bigint, erasure bigint, rows_max bigint, scanned_max bigint, new_version bigint
) RETURNS boolean LANGUAGE plpgsql {settings} AS $$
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
