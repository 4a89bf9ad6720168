-- When the bot next has something to do in the game by itself. Like every time from here on, it
-- is on the clock that stands still while the bot is down.
ALTER TABLE games ADD COLUMN due_at INTEGER;
-- The latest message with a board, and the text that it shrinks to.
ALTER TABLE games ADD COLUMN board_id INTEGER;
ALTER TABLE games ADD COLUMN board_line TEXT;

CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id);

-- Games from before this migration get a full period, and do not count as idle.
UPDATE games SET table_json = json_set(
    table_json, '$.active_at', unixepoch(), '$.timer', json_object('since', unixepoch())
), due_at = iif(phase = 'playing', unixepoch() + 86400, NULL)
WHERE phase IN ('lobby', 'playing') AND json_valid(table_json);

-- Changes that are stored but not known to have reached the channel, by the version before each.
CREATE TABLE untold (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    since   INTEGER NOT NULL,
    PRIMARY KEY (game_id, since)
) STRICT, WITHOUT ROWID;

-- Finds a person's games, so that the person can be forgotten.
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

INSERT INTO seats
SELECT games.id, player.value ->> 'user'
FROM games, json_each(iif(json_valid(table_json), table_json, '{}'), '$.players') AS player
WHERE player.value ->> 'user' IS NOT NULL;

CREATE TABLE careers (
    -- -1 for direct messages.
    guild_id      INTEGER NOT NULL,
    user_id       INTEGER NOT NULL,
    name          TEXT,
    skill         REAL NOT NULL,
    uncertainty   REAL NOT NULL,
    games         INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    podiums       INTEGER NOT NULL,
    longest_chain INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX careers_by_rating ON careers (guild_id, skill - 3 * uncertainty) WHERE games > 0;

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    -- JSON, or NULL if nothing was chosen.
    settings TEXT,
    -- When the server removed the bot.
    left_at  INTEGER
) STRICT;
CREATE INDEX servers_that_left ON servers (left_at) WHERE left_at IS NOT NULL;

INSERT INTO servers (id) SELECT DISTINCT guild_id FROM games WHERE guild_id IS NOT NULL;

CREATE TABLE people (
    id       INTEGER PRIMARY KEY,
    -- JSON.
    settings TEXT NOT NULL
) STRICT;

-- One row for the bot and one for the terminal, in ordinary time.
CREATE TABLE uptime (
    is_terminal INTEGER PRIMARY KEY,
    last_seen   INTEGER NOT NULL,
    downtime    INTEGER NOT NULL
) STRICT;
