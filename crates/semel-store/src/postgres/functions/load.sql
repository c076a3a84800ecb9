-- Being STABLE, it reads everything as of one instant.
CREATE OR REPLACE FUNCTION semel_store.load(
    known_format bigint,
    wanted_keys semel_store.key_name[],
    wanted_people semel_store.person[],
    wanted_deliveries semel_store.row_id[],
    OUT now_ms bigint,
    OUT has_synchronous_standby boolean,
    OUT keys semel_store.keys[],
    OUT recipients semel_store.recipients[],
    OUT deliveries semel_store.deliveries[]
) LANGUAGE plpgsql STABLE {settings} AS $$
BEGIN
    PERFORM semel_store.require_writable(known_format);
    now_ms := semel_store.now_ms();
    has_synchronous_standby := current_setting('synchronous_standby_names') <> '';
    keys := ARRAY(SELECT k FROM unnest(wanted_keys) w JOIN semel_store.keys k USING (key));
    recipients := ARRAY(SELECT r FROM unnest(wanted_people) w JOIN semel_store.recipients r USING (tenant, id));
    IF cardinality(wanted_deliveries) > 0 THEN
        deliveries := ARRAY(SELECT d FROM unnest(wanted_deliveries) w JOIN semel_store.deliveries d USING (id));
    END IF;
END $$;

-- Locks ahead of a load what its commit will lock, and in the same order.
CREATE OR REPLACE FUNCTION semel_store.lock(
    known_format bigint,
    wanted_keys semel_store.key_name[],
    wanted_deliveries semel_store.row_id[]
) RETURNS void LANGUAGE plpgsql {settings} AS $$
BEGIN
    PERFORM semel_store.require_writable(known_format);
    INSERT INTO semel_store.keys SELECT key, 0, 0, semel_store.now_ms() FROM unnest(wanted_keys) ORDER BY key
    ON CONFLICT (key) DO UPDATE SET version = 0 WHERE false;
    PERFORM FROM unnest(wanted_deliveries) w JOIN semel_store.deliveries d USING (id) ORDER BY id FOR UPDATE OF d;
END $$;
