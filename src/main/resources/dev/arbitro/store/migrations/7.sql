-- When a game next posts by itself. No copy takes the row before held_until.
CREATE TABLE due_post (
    id           BIGINT  PRIMARY KEY,
    chat         TEXT    NOT NULL,
    game         INTEGER NOT NULL,
    language     TEXT    NOT NULL,
    revision     BIGINT  NOT NULL,
    posted_until BIGINT  NOT NULL,
    due_at       BIGINT  NOT NULL,
    held_until   BIGINT  NOT NULL,
    UNIQUE (chat, game)
);
CREATE INDEX due_post_by_time ON due_post (due_at);
