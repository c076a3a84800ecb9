-- A late success takes the place of the word that its lease had lapsed. The commit holds each one's delivery.
CREATE OR REPLACE FUNCTION semel_store.write_attempts(logged semel_store.attempts[], kept_max bigint) RETURNS void
LANGUAGE plpgsql AS $$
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

-- Once for each statement. A foreign key would cost a look-up for every row that is written or removed.
CREATE OR REPLACE FUNCTION semel_store.delete_attempts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM semel_store.attempts WHERE delivery = ANY (ARRAY(SELECT id FROM deleted));
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER attempts_follow_deliveries AFTER DELETE ON semel_store.deliveries
REFERENCING OLD TABLE AS deleted FOR EACH STATEMENT EXECUTE FUNCTION semel_store.delete_attempts();
