-- A game that waits for its place has no channel, and its place has a state: 'thread' or 'channel'
-- for what it waits for, or else 'open', 'barred' or 'gone'.
DROP INDEX games_by_channel;
DROP INDEX one_live_game_per_channel;
DROP INDEX games_in_line;
ALTER TABLE games RENAME COLUMN channel_id TO old_channel_id;
ALTER TABLE games ADD COLUMN channel_id INTEGER;
ALTER TABLE games ADD COLUMN place_state TEXT NOT NULL DEFAULT 'open';
-- Why the clock of a live game stands, as in table_json.
ALTER TABLE games ADD COLUMN stop_reason TEXT;
UPDATE games SET channel_id = iif(awaits IS NULL, old_channel_id, NULL), place_state = coalesce(awaits, 'open'),
    anchor_id = iif(awaits IS 'channel' OR parent_id IS NULL, NULL, anchor_id);

-- A game's times are now on the bot's clock, and the clock of a game that waits stands.
UPDATE games SET table_json = json_set(table_json,
    '$.timer.since', (table_json ->> '$.timer.since') + paused,
    '$.active_at', (table_json ->> '$.active_at') + paused,
    '$.opened_at', coalesce(table_json ->> '$.opened_at', 0) + paused
) WHERE paused != 0 AND phase IN ('lobby', 'playing') AND json_valid(table_json);
UPDATE games SET due_at = NULL, stop_reason = 'no-place', table_json = json_set(table_json,
    '$.timer.stop', json_object('since', table_json ->> '$.opened_at', 'reason', 'no-place')
) WHERE awaits IS NOT NULL AND phase IN ('lobby', 'playing') AND json_valid(table_json);

-- 1 from the end of a tournament's game until the tournament has taken in its result.
ALTER TABLE games ADD COLUMN is_uncounted INTEGER NOT NULL DEFAULT 0;
UPDATE games SET is_uncounted = 1
WHERE phase NOT IN ('lobby', 'playing') AND tournament_id IN (SELECT id FROM tournaments WHERE due > 0);
-- 1 while a table of the present round has no game.
ALTER TABLE tournaments ADD COLUMN needs_games INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET needs_games = due > 0;
DROP INDEX tournaments_that_are_due;
ALTER TABLE tournaments DROP COLUMN due;
CREATE INDEX tournaments_that_need_games ON tournaments (id) WHERE needs_games;

ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    -- 'due', 'held' where the bot cannot post, or 'unplaced' while the row's game waits for its place.
    state         TEXT NOT NULL,
    channel_id    INTEGER NOT NULL,
    -- Rising. It is also the message's nonce.
    id            INTEGER NOT NULL,
    guild_id      INTEGER,
    game_id       INTEGER REFERENCES games (id) ON DELETE CASCADE,
    -- The game's version when the row was written.
    version       INTEGER,
    -- 1 for what a game has to say in its parent channel.
    is_anchor     INTEGER NOT NULL DEFAULT 0,
    -- A tournament's own row has no game.
    tournament_id INTEGER REFERENCES tournaments (id) ON DELETE CASCADE,
    -- JSON.
    notice        TEXT,
    -- A daily puzzle's row has only its day.
    day           INTEGER,
    -- Finds the answer that was to carry this row, which may have arrived just before a crash.
    answer_key    TEXT,
    -- For a row that is held: since when, and when it is tried again. In game time.
    held_since    INTEGER,
    retry_at      INTEGER,
    PRIMARY KEY (state, channel_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX outbox_by_retry ON outbox (retry_at) WHERE retry_at IS NOT NULL;
CREATE INDEX outbox_held_by_tournament ON outbox (tournament_id) WHERE state = 'held';
-- What was held is due, so that it is tried once more.
INSERT INTO outbox (state, channel_id, id, guild_id, game_id, version, is_anchor, tournament_id, notice, day, answer_key)
SELECT iif(awaits IS NOT NULL AND notice != '"anchor"', 'unplaced', 'due'),
    iif(awaits IS NULL, old.channel_id, parent_id), old.id, old.guild_id, game_id, iif(game_id, version, NULL),
    notice = '"anchor"', coalesce(old.tournament_id, games.tournament_id), nullif(notice, '"puzzle"'),
    iif(notice = '"puzzle"', version, NULL), iif(notice LIKE '{"news"%', answer_key, NULL)
FROM old_outbox AS old LEFT JOIN games ON games.id = game_id
WHERE awaits IS NULL OR notice = '"anchor"' OR phase IN ('lobby', 'playing');
DROP TABLE old_outbox;

ALTER TABLE games DROP COLUMN old_channel_id;
ALTER TABLE games DROP COLUMN awaits;
ALTER TABLE games DROP COLUMN paused;
CREATE INDEX games_by_channel ON games (channel_id, id);
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_that_stand ON games (stop_reason) WHERE stop_reason IS NOT NULL;
CREATE INDEX games_in_line ON games (parent_id, id) WHERE place_state = 'channel' AND phase IN ('lobby', 'playing');
CREATE INDEX games_that_are_uncounted ON games (tournament_id) WHERE is_uncounted;

CREATE INDEX live_games_by_server ON games (guild_id) WHERE phase IN ('lobby', 'playing');
-- A lobby has the phase 'closed' until its channel has been told.
CREATE INDEX lobbies_that_closed ON games (id) WHERE phase = 'closed';

-- The message that asks whether to cancel.
ALTER TABLE tournaments ADD COLUMN question_id INTEGER;
-- A tournament under way keeps the rules that its server has now.
UPDATE tournaments SET state = json_set(state, '$.plan.rules', json(coalesce(
    (SELECT settings -> '$.defaults' FROM servers WHERE id = guild_id AND json_valid(settings)), '{}'
))) WHERE is_live AND json_valid(state);

-- The channels where it has been shown, as a JSON list.
ALTER TABLE solves ADD COLUMN shared_in TEXT NOT NULL DEFAULT '[]';
