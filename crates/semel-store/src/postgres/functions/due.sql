-- One channel's work. With nothing due it writes nothing.
CREATE OR REPLACE FUNCTION semel_store.due(
    its_channel text,
    ready_max bigint,
    lapsed_max bigint,
    node bigint,
    offer_ms bigint
) RETURNS record LANGUAGE plpgsql {settings} AS $$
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
