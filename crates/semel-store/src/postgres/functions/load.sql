-- Being STABLE, it reads everything as of one instant. Here and in the commit, rows are looked up one by one in a
-- subquery that OFFSET 0 keeps apart: as a join, planned while the table was small, it would scan the table.
CREATE OR REPLACE FUNCTION semel_store.load(
    known_format bigint,
    wanted_keys semel_store.key_name[],
    wanted_people semel_store.person[],
    wanted_deliveries semel_store.row_id[],
    wanted_entries semel_store.key_name[],
    wanted_tasks semel_store.row_id[],
    wanted_items semel_store.row_id[],
    wanted_ranges semel_store.member_range[],
    wanted_events semel_store.row_id[],
    wanted_traces semel_store.trace_range[],
    wanted_subjects semel_store.subject_range[],
    OUT now_ms bigint,
    OUT key_horizon bigint,
    OUT has_synchronous_standby boolean,
    OUT keys semel_store.keys[],
    OUT recipients semel_store.recipients[],
    OUT deliveries semel_store.deliveries[],
    OUT entries semel_store.entries[],
    OUT tasks semel_store.tasks[],
    OUT task_items semel_store.task_items[],
    OUT members semel_store.range_member[],
    OUT events semel_store.events[],
    OUT traces semel_store.trace[],
    OUT listed semel_store.range_event[]
) LANGUAGE plpgsql STABLE {settings} AS $$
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

-- Locks ahead of a load what its commit will lock, and in the same order.
CREATE OR REPLACE FUNCTION semel_store.lock(
    known_format bigint,
    wanted_keys semel_store.key_name[],
    wanted_deliveries semel_store.row_id[],
    wanted_tasks semel_store.row_id[]
) RETURNS void LANGUAGE plpgsql {settings} AS $$
BEGIN
    PERFORM semel_store.require_writable(known_format);
    INSERT INTO semel_store.keys SELECT key, 0, 0, semel_store.now_ms() FROM unnest(wanted_keys) ORDER BY key
    ON CONFLICT (key) DO UPDATE SET version = 0 WHERE false;
    PERFORM (SELECT id FROM semel_store.deliveries WHERE id = w.id FOR UPDATE)
    FROM (SELECT id FROM unnest(wanted_deliveries) ORDER BY id) w;
    PERFORM (SELECT id FROM semel_store.tasks WHERE id = w.id FOR UPDATE)
    FROM (SELECT id FROM unnest(wanted_tasks) ORDER BY id) w;
END $$;
