-- A row for each chat that has kept a score. Every change updates it first, so it is the chat's optimistic lock.
CREATE TABLE game_log (
    chat      TEXT    NOT NULL PRIMARY KEY,
    revision  BIGINT  NOT NULL,
    last_game INTEGER NOT NULL,
    games     INTEGER NOT NULL
);

-- Finds a place's games without reading their entries.
CREATE TABLE game (
    chat     TEXT    NOT NULL,
    game     INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    channel  TEXT    NOT NULL,
    is_open  INTEGER NOT NULL,
    revision BIGINT  NOT NULL,
    PRIMARY KEY (chat, game)
);

CREATE INDEX game_by_place ON game (chat, channel, kind, is_open, revision);

-- Append-only: an undo or a correction is a later row.
CREATE TABLE game_entry (
    chat       TEXT    NOT NULL,
    game       INTEGER NOT NULL,
    seq        INTEGER NOT NULL,
    entry      TEXT    NOT NULL,
    revision   BIGINT  NOT NULL,
    source     TEXT    NOT NULL,
    message_id BIGINT  NOT NULL,
    user_id    TEXT    NOT NULL,
    user_name  TEXT    NOT NULL,
    entered_at BIGINT  NOT NULL,
    PRIMARY KEY (chat, game, seq)
);

CREATE INDEX game_entry_by_source ON game_entry (chat, source, game);

CREATE INDEX game_entry_by_message ON game_entry (chat, message_id, game);

-- The game that each user last made an entry in.
CREATE TABLE game_user (
    chat    TEXT    NOT NULL,
    channel TEXT    NOT NULL,
    kind    TEXT    NOT NULL,
    user_id TEXT    NOT NULL,
    game    INTEGER NOT NULL,
    PRIMARY KEY (chat, channel, kind, user_id)
);

-- What finished games count for. A day is counted from 1970, and an amount is in thousandths.
CREATE TABLE game_score (
    chat      TEXT             NOT NULL,
    game      INTEGER          NOT NULL,
    seat      INTEGER          NOT NULL,
    league    TEXT             NOT NULL,
    played_on INTEGER          NOT NULL,
    player_id TEXT             NOT NULL,
    name      TEXT             NOT NULL,
    amount    BIGINT           NOT NULL,
    place     DOUBLE PRECISION NOT NULL,
    points    BIGINT           NOT NULL,
    buy_in    BIGINT           NOT NULL,
    currency  TEXT             NOT NULL,
    PRIMARY KEY (chat, game, seat)
);

CREATE INDEX game_score_by_day ON game_score (chat, league, played_on, game, seat);

CREATE INDEX game_score_by_player ON game_score (chat, player_id, game);
