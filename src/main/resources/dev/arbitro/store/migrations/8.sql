-- The standings add up the scores too, which part those who have equal table points.
DROP INDEX game_score_totals;

CREATE INDEX game_score_totals
ON game_score (chat, league, player_id, currency, played_on, game, seat, amount, place, points);
