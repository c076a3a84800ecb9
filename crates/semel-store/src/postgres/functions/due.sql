-- It steps through the index from one name to the next, so a queue's length costs nothing.
CREATE OR REPLACE FUNCTION semel_store.queue_names(its_channel text, name text, through text, most bigint)
RETURNS text[] LANGUAGE plpgsql AS $$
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

-- The longest due of a queue, but for those that are on offer to another node.
CREATE OR REPLACE FUNCTION semel_store.queue_head(
    its_channel text, name text, due_by bigint, most bigint, node bigint, now_ms bigint
) RETURNS bigint[] LANGUAGE plpgsql AS $$
BEGIN
    RETURN ARRAY(
        SELECT id FROM semel_store.deliveries
        WHERE channel = its_channel AND queue = name AND due_at <= due_by
            AND (offered_to = node OR offered_until <= now_ms)
        ORDER BY due_at, id LIMIT most
    );
END $$;

-- One from each queue, then a second from each, and so on.
CREATE OR REPLACE FUNCTION semel_store.in_turns(
    its_channel text, ready_max bigint, last_served text[], node bigint, now_ms bigint,
    OUT ids bigint[], OUT has_more boolean
) LANGUAGE plpgsql AS $$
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

-- One channel's work. With nothing due it writes nothing.
CREATE OR REPLACE FUNCTION semel_store.due(
    its_channel text, ready_max bigint, last_critical text, last_other text, resumed semel_store.queue_share[],
    aside_after text, aside_max bigint, overdue_max bigint, lapsed_max bigint, node bigint, offer_ms bigint
) RETURNS record LANGUAGE plpgsql {settings} AS $$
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
