-- The players of open games. Those of finished games are in game_score.
CREATE TABLE game_player (
    chat      TEXT    NOT NULL,
    game      INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    player_id TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    PRIMARY KEY (chat, game, seat)
);

-- A name or an account that stands for another player. One that stands for itself fixes its spelling.
CREATE TABLE player_link (
    chat      TEXT NOT NULL,
    player_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    target    TEXT NOT NULL,
    PRIMARY KEY (chat, player_id)
);

-- A season has the games after (first_day, after_game), up to (last_day, last_game).
CREATE TABLE season (
    chat       TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    first_day  INTEGER NOT NULL,
    after_game INTEGER NOT NULL,
    last_day   INTEGER NOT NULL,
    last_game  INTEGER NOT NULL,
    PRIMARY KEY (chat, name)
);

-- Has all that the standings add up, in the order in which they do.
CREATE INDEX game_score_totals ON game_score (chat, league, player_id, currency, played_on, game, seat, amount, place);
