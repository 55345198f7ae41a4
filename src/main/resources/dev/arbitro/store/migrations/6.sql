-- Files that wait for a tap. The number grows with each that is saved.
CREATE TABLE upload (
    chat     TEXT   NOT NULL,
    channel  TEXT   NOT NULL,
    id       TEXT   NOT NULL,
    user_id  TEXT   NOT NULL,
    number   BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    content  BYTEA  NOT NULL,
    PRIMARY KEY (chat, channel, id)
);
