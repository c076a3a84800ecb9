CREATE OR REPLACE FUNCTION semel_store.now_ms() RETURNS bigint LANGUAGE sql AS $$
    SELECT floor(date_part('epoch', clock_timestamp()) * 1000)::bigint
$$;

-- The time by which keyed records count as expired: now, unless a task keeps them from earlier.
CREATE OR REPLACE FUNCTION semel_store.key_horizon(now_ms bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN least(now_ms, (SELECT min(keeps_keys_from) FROM semel_store.tasks WHERE keeps_keys_from IS NOT NULL));
END $$;

-- Reading `meta` also keeps a migration, which locks that table, waiting until this transaction has ended.
CREATE OR REPLACE FUNCTION semel_store.require_writable(known_format bigint) RETURNS void
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF current_setting('transaction_read_only')::boolean THEN
        RAISE read_only_sql_transaction USING MESSAGE = 'the server is read-only';
    END IF;
    IF (SELECT semel_format FROM semel_store.meta) IS DISTINCT FROM known_format THEN
        RAISE feature_not_supported USING MESSAGE = 'the store has another format';
    END IF;
END $$;

-- Makes this transaction wait for the disk, and for a synchronous standby's. Only `remote_apply` waits for more.
CREATE OR REPLACE FUNCTION semel_store.require_sync() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('synchronous_commit') <> 'remote_apply' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
END $$;
