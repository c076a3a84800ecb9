CREATE TABLE windows (key text COLLATE "C" PRIMARY KEY, expires_at timestamptz NOT NULL);
CREATE TABLE outbox (id bigserial PRIMARY KEY, recipient integer NOT NULL, event text NOT NULL);
