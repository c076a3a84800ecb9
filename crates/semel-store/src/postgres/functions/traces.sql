-- What a cancel or a step reads of earlier events, and what it changes in their rows.

CREATE OR REPLACE FUNCTION semel_store.traces(ranges semel_store.trace_range[]) RETURNS semel_store.trace[]
LANGUAGE plpgsql STABLE AS $$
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

CREATE OR REPLACE FUNCTION semel_store.listed_events(ranges semel_store.subject_range[])
RETURNS semel_store.range_event[] LANGUAGE plpgsql STABLE AS $$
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

CREATE OR REPLACE FUNCTION semel_store.amend(events semel_store.amendment[], edits semel_store.inbox_edit[])
RETURNS void LANGUAGE plpgsql AS $$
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
