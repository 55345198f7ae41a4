-- The sources of recent effects, so that a message that is delivered again changes nothing.

CREATE TABLE effect (
    chat         TEXT   NOT NULL,
    source       TEXT   NOT NULL,
    committed_at BIGINT NOT NULL,
    PRIMARY KEY (chat, source)
);
