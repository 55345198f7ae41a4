-- Games up to this number are forgotten. Their rows are deleted a few at a time, and no query sees them meanwhile.
ALTER TABLE game_log ADD COLUMN forgotten INTEGER NOT NULL DEFAULT 0;

-- The latest message at the time of the last change that cannot be undone.
ALTER TABLE game_log ADD COLUMN sealed_message BIGINT NOT NULL DEFAULT 0;

-- A game that was removed earlier left no entry, but its messages' numbers open the sources of their effects.
UPDATE game_log SET sealed_message = COALESCE((
    SELECT MAX(message) FROM (
        SELECT CASE WHEN LTRIM(source, '0123456789') LIKE '/%' AND source NOT LIKE '/%'
            THEN CAST(SUBSTR(source, 1, LENGTH(source) - LENGTH(LTRIM(source, '0123456789'))) AS BIGINT) END AS message
        FROM effect WHERE effect.chat = game_log.chat
        UNION ALL SELECT asking_id FROM reply_link WHERE reply_link.chat = game_log.chat
        UNION ALL SELECT message_id FROM game_entry WHERE game_entry.chat = game_log.chat) AS known), 0)
WHERE games < last_game;

ALTER TABLE game_log ADD COLUMN changed_at BIGINT NOT NULL DEFAULT 0;

-- The boards of entries up to this revision may have buttons with no stamp.
ALTER TABLE game_log ADD COLUMN unstamped_revision BIGINT NOT NULL DEFAULT 0;

UPDATE game_log SET unstamped_revision = revision;

-- Where a game's money is seen, besides its own channel.
ALTER TABLE game ADD COLUMN room TEXT NOT NULL DEFAULT '';

-- The seq of the row that holds the game's heading. Until now that was the latest entry made while no other stood.
ALTER TABLE game ADD COLUMN opening INTEGER NOT NULL DEFAULT 1;

UPDATE game SET opening = (
    SELECT MAX(e.seq) FROM game_entry e
    WHERE e.chat = game.chat AND e.game = game.game AND e.seq = 1 + 2 * (
        SELECT COUNT(*) FROM game_entry u
        WHERE u.chat = e.chat AND u.game = e.game AND u.seq < e.seq AND u.entry = 'undo'))
WHERE EXISTS (
    SELECT 1 FROM game_entry e WHERE e.chat = game.chat AND e.game = game.game AND e.seq = 2 AND e.entry = 'undo');
