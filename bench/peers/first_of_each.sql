-- The first line of each id, in any order. Lines carry their own number, which spares DuckDB counting them.
SET enable_progress_bar = false;
COPY (
  SELECT arg_min(json, fields[2]::bigint)
  FROM (SELECT json, json_extract_string(json, ['$.id', '$.data.serial']) AS fields FROM read_ndjson_objects('in.jsonl'))
  GROUP BY fields[1]
) TO 'out.jsonl' (FORMAT csv, HEADER false, QUOTE '', ESCAPE '', USE_TMP_FILE false);
