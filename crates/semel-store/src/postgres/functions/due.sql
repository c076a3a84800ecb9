-- The queues of one rank that have something due, from after `last_served` round to itself. `busy` lists the
-- destinations that names can end in.
CREATE OR REPLACE FUNCTION semel_store.next_queues(
    its_channel text, rank int, last_served text, busy text, most bigint, now_ms bigint
) RETURNS text[] LANGUAGE plpgsql AS $$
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

-- One channel's work. With nothing due it writes nothing.
CREATE OR REPLACE FUNCTION semel_store.due(
    its_channel text,
    ready_max bigint,
    each_destination bigint,
    busy text,
    last_critical text,
    last_other text,
    lapsed_max bigint,
    node bigint,
    offer_ms bigint
) RETURNS record LANGUAGE plpgsql {settings} AS $$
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
