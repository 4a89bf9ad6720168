-- What a row is about: 'game', 'anchor', 'tournament', 'puzzle' or 'months-winner'.
ALTER TABLE outbox ADD COLUMN subject TEXT NOT NULL DEFAULT 'game';
UPDATE outbox SET subject = CASE
    WHEN is_anchor THEN 'anchor'
    WHEN game_id NOTNULL THEN 'game'
    WHEN tournament_id NOTNULL THEN 'tournament'
    WHEN notice NOTNULL THEN 'months-winner'
    ELSE 'puzzle'
END;
UPDATE outbox SET notice = NULL WHERE subject = 'months-winner';
ALTER TABLE outbox DROP COLUMN is_anchor;
-- The request that wrote the row, and that offers its answer for it.
ALTER TABLE outbox ADD COLUMN request_id INTEGER;

-- What the bot has to do in a game as soon as it can. `due_at` is now only the next alarm.
ALTER TABLE games ADD COLUMN task TEXT;
UPDATE games SET task = CASE
    WHEN is_uncounted THEN 'counting'
    WHEN phase = 'closed' THEN 'discarding'
    WHEN phase IN ('lobby', 'playing') AND place_state = 'channel' THEN 'admission'
    ELSE 'computer-move'
END, due_at = nullif(due_at, 0)
WHERE is_uncounted OR phase = 'closed' OR due_at = 0 OR (phase IN ('lobby', 'playing') AND place_state = 'channel');
DROP INDEX games_that_are_uncounted;
DROP INDEX lobbies_that_closed;
DROP INDEX games_in_line;
ALTER TABLE games DROP COLUMN is_uncounted;
CREATE INDEX games_with_tasks ON games (task, parent_id) WHERE task NOTNULL;
