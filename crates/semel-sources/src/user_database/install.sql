-- Semel's transactional inbox and outbox. It needs PostgreSQL 13 or later, and may be run again at any time.
-- The functions run with their caller's rights, inside their caller's transaction.

-- It is one statement, so that a tool which goes on after an error cannot leave half of it.
DO $install$
BEGIN
    -- Several instances of a service may install at the same moment.
    PERFORM pg_advisory_xact_lock(hashtext('semel.install'));

    IF to_regclass('semel.format') IS NULL THEN
        -- IF NOT EXISTS would ask for the right to create schemas even so.
        IF to_regnamespace('semel') IS NULL THEN
            CREATE SCHEMA semel;
        END IF;
        CREATE TABLE semel.format (version integer PRIMARY KEY);
        INSERT INTO semel.format VALUES (1);

        CREATE TABLE semel.inbox (
            consumer text COLLATE "C" NOT NULL,
            message_id text COLLATE "C" NOT NULL,
            seen_at timestamptz NOT NULL DEFAULT clock_timestamp(),
            PRIMARY KEY (consumer, message_id)
        );
        CREATE INDEX inbox_by_age ON semel.inbox (seen_at);

        -- A row leaves once Semel has its event. The position only orders rows: sequences restart and skip.
        CREATE TABLE semel.outbox (
            position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            id uuid NOT NULL DEFAULT gen_random_uuid(),
            event jsonb NOT NULL,
            bytes integer GENERATED ALWAYS AS (octet_length(event::text)) STORED,
            created_at timestamptz NOT NULL DEFAULT now(),
            CONSTRAINT event_is_within_25_mib CHECK (bytes <= 25 * 1024 * 1024)
        );
    END IF;
    IF (SELECT max(version) FROM semel.format) > 1 THEN
        RAISE 'the schema semel was installed by a newer Semel; use that one';
    END IF;

    -- True for the first transaction that commits with this pair. One that overlaps it waits for its end.
    CREATE OR REPLACE FUNCTION semel.first_time(consumer text, message_id text) RETURNS boolean
    LANGUAGE plpgsql SECURITY INVOKER AS $function$
    BEGIN
        IF coalesce(consumer, '') = '' OR coalesce(message_id, '') = '' THEN
            RAISE invalid_parameter_value USING
                MESSAGE = 'semel.first_time was given a null or empty consumer or message_id',
                HINT = 'Messages without an id cannot be told apart. Pass an id that every redelivery repeats.';
        END IF;
        -- An index entry holds about 2,700 bytes.
        IF octet_length(consumer) > 1024 THEN
            consumer := left(consumer, 64) || '#' || encode(sha256(convert_to(consumer, 'UTF8')), 'hex');
        END IF;
        IF octet_length(message_id) > 1024 THEN
            message_id := left(message_id, 64) || '#' || encode(sha256(convert_to(message_id, 'UTF8')), 'hex');
        END IF;
        INSERT INTO semel.inbox VALUES (first_time.consumer, first_time.message_id) ON CONFLICT DO NOTHING;
        RETURN FOUND;
    END $function$;

    -- Queues an event for the outbox source, and gives the id that it will have.
    CREATE OR REPLACE FUNCTION semel.emit(event jsonb) RETURNS text
    LANGUAGE plpgsql SECURITY INVOKER AS $function$
    DECLARE
        row_id uuid := gen_random_uuid();
    BEGIN
        IF event IS NULL THEN
            RAISE null_value_not_allowed USING
                MESSAGE = 'semel.emit was given null',
                HINT = 'Pass an event, such as jsonb_build_object(''type'', ''order.paid'').';
        END IF;
        -- A faulty notification is no reason to undo the caller's own work.
        IF event ->> 'type' IS NULL THEN
            RAISE WARNING 'semel.emit was given no JSON object with a type; Semel will list it as rejected';
        ELSIF octet_length(event::text) > 1024 * 1024 THEN
            RAISE WARNING 'semel.emit was given an event of over 1 MiB; Semel will list it as rejected';
        END IF;
        INSERT INTO semel.outbox (id, event) VALUES (row_id, emit.event);
        IF jsonb_typeof(event -> 'id') = 'number' THEN
            RETURN trim_scale((event ->> 'id')::numeric)::text;
        END IF;
        RETURN coalesce(event ->> 'id', row_id::text);
    END $function$;

    -- Forgets the ids that were first seen longer ago than this, and gives their number.
    CREATE OR REPLACE FUNCTION semel.prune(older_than interval, at_most bigint DEFAULT NULL) RETURNS bigint
    LANGUAGE plpgsql SECURITY INVOKER AS $function$
    DECLARE
        seen_before timestamptz := clock_timestamp() - older_than;
        forgotten bigint;
    BEGIN
        IF older_than IS NULL OR older_than < interval '0' THEN
            RAISE invalid_parameter_value USING
                MESSAGE = 'semel.prune was given a null or negative age',
                HINT = 'Pass how long ids are kept, such as interval ''7 days''.';
        END IF;
        DELETE FROM semel.inbox WHERE seen_at < seen_before AND ctid = ANY (ARRAY(
            SELECT ctid FROM semel.inbox WHERE seen_at < seen_before ORDER BY seen_at LIMIT at_most
        ));
        GET DIAGNOSTICS forgotten = ROW_COUNT;
        RETURN forgotten;
    END $function$;
END $install$;
