-- Times are milliseconds since 1970. A chat is its platform, a colon and its id.

CREATE TABLE chat_setting (
    chat  TEXT NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (chat, name)
);

CREATE TABLE dialogue (
    chat         TEXT   NOT NULL,
    user_id      TEXT   NOT NULL,
    command      TEXT   NOT NULL,
    state        TEXT,
    answer_id    TEXT,
    state_before TEXT,
    lapses_at    BIGINT NOT NULL,
    PRIMARY KEY (chat, user_id)
);

CREATE TABLE inbox (
    bot          TEXT   NOT NULL,
    item         TEXT   NOT NULL,
    sequence     BIGINT NOT NULL,
    lane         TEXT   NOT NULL,
    payload      TEXT   NOT NULL,
    arrived_at   BIGINT NOT NULL,
    holder       TEXT   NOT NULL,
    leased_until BIGINT NOT NULL,
    PRIMARY KEY (bot, item)
);

CREATE INDEX inbox_by_lane ON inbox (bot, lane);

CREATE TABLE delivery (
    bot        TEXT   NOT NULL,
    item       TEXT   NOT NULL,
    arrived_at BIGINT NOT NULL,
    PRIMARY KEY (bot, item)
);

CREATE TABLE reply_link (
    chat          TEXT    NOT NULL,
    asking_id     INTEGER NOT NULL,
    asking_digest TEXT    NOT NULL,
    reply_id      INTEGER NOT NULL,
    further_ids   TEXT    NOT NULL,
    form          TEXT    NOT NULL,
    reply_digest  TEXT    NOT NULL,
    saved_at      BIGINT  NOT NULL,
    PRIMARY KEY (chat, asking_id)
);
