-- `order_id` is left without a unique index, to show that the inbox alone prevents a second charge.
CREATE TABLE charges (
    order_id text NOT NULL,
    customer text NOT NULL,
    cents bigint NOT NULL
);
