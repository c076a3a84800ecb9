CREATE OR REPLACE FUNCTION semel_store.now_ms() RETURNS bigint LANGUAGE sql AS $$
    SELECT floor(date_part('epoch', clock_timestamp()) * 1000)::bigint
$$;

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
