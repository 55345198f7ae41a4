-- The sources of recent effects, so that a message that is delivered again changes nothing.

CREATE TABLE effect (
    chat         TEXT   NOT NULL,
    source       TEXT   NOT NULL,
    committed_at BIGINT NOT NULL,
    PRIMARY KEY (chat, source)
);

-- The Telegram message that asks a user for an answer, so that it can be deleted once it is answered.
CREATE TABLE prompt (
    chat       TEXT    NOT NULL,
    user_id    TEXT    NOT NULL,
    message_id INTEGER NOT NULL,
    saved_at   BIGINT  NOT NULL,
    PRIMARY KEY (chat, user_id)
);

-- The command line of a message before and after each recent press, so that quick presses add up.
CREATE TABLE press (
    chat        TEXT    NOT NULL,
    message     TEXT    NOT NULL,
    source      TEXT    NOT NULL,
    number      INTEGER NOT NULL,
    line_before TEXT    NOT NULL,
    line_after  TEXT    NOT NULL,
    saved_at    BIGINT  NOT NULL,
    PRIMARY KEY (chat, message, source)
);

-- Always empty. The health check writes a row and deletes it.
CREATE TABLE write_check (
    filler TEXT NOT NULL
);
