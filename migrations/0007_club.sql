CREATE TABLE tournaments (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id  INTEGER NOT NULL,
    guild_id    INTEGER,
    is_live     INTEGER NOT NULL,
    -- Whether its tables get threads, or else take turns in the channel.
    has_threads INTEGER NOT NULL,
    -- How many of its games have ended without that having been acted on.
    due         INTEGER NOT NULL,
    -- The message with the entry's buttons.
    message_id  INTEGER,
    -- JSON.
    state       TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_by_channel ON tournaments (channel_id, id);
CREATE INDEX tournaments_that_are_due ON tournaments (due) WHERE due > 0;
CREATE UNIQUE INDEX one_live_tournament_per_channel ON tournaments (channel_id) WHERE is_live;

-- Finds a person's tournaments, so that the person can be forgotten.
CREATE TABLE entrants (
    user_id       INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    PRIMARY KEY (user_id, tournament_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);

-- A row is about a game or about a tournament.
ALTER TABLE outbox ADD COLUMN tournament_id INTEGER REFERENCES tournaments (id) ON DELETE CASCADE;

-- For a game that was opened from another channel than it is played in: that channel, and the
-- message there that its thread hangs on.
ALTER TABLE games ADD COLUMN parent_id INTEGER;
ALTER TABLE games ADD COLUMN anchor_id INTEGER;
-- 'thread' or 'channel' while the game has no place yet. Its channel_id is then one that Discord never gives.
ALTER TABLE games ADD COLUMN awaits TEXT;
ALTER TABLE games ADD COLUMN tournament_id INTEGER;
-- Its round and its number, as one text.
ALTER TABLE games ADD COLUMN tournament_table TEXT;
CREATE INDEX games_by_parent ON games (parent_id, id) WHERE parent_id IS NOT NULL;
CREATE INDEX games_in_line ON games (parent_id, id) WHERE awaits = 'channel';
CREATE UNIQUE INDEX one_game_per_table ON games (tournament_id, tournament_table)
    WHERE tournament_id IS NOT NULL;

-- So that a person's games in one server are found without reading the others. -1 for direct messages.
ALTER TABLE seats ADD COLUMN guild_id INTEGER NOT NULL DEFAULT -1;
ALTER TABLE seats ADD COLUMN is_live INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET (guild_id, is_live) =
    (SELECT coalesce(guild_id, -1), phase IN ('lobby', 'playing') FROM games WHERE id = game_id);
CREATE INDEX seats_by_guild ON seats (user_id, guild_id, game_id);
CREATE INDEX live_seats ON seats (user_id, guild_id, game_id) WHERE is_live;

-- Each person's results in a month (2027-01) and in a year (2027), in UTC.
CREATE TABLE scores (
    guild_id    INTEGER NOT NULL,
    period      TEXT NOT NULL,
    user_id     INTEGER NOT NULL,
    -- Two for each person left behind, and one for each who shared the place.
    half_points INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_points ON scores (guild_id, period, half_points DESC, games);

-- Games that were rated before results were kept. Only the rules can tell their order, so the bot
-- adds them a few at a time. A game with a hint was not rated then.
CREATE TABLE unrecorded (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE
) STRICT;
INSERT INTO unrecorded SELECT id FROM games
WHERE phase = 'finished' AND NOT instr(table_json, '"took_hint":true')
    AND id NOT IN (SELECT game_id FROM results);
