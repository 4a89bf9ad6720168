-- The edition of the rules that the game is played by.
ALTER TABLE games ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
-- Seconds for which the game's shard was down while the bot's clock ran. `due_at` includes them.
ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;

-- The versions that the latest board told of. Its text is worded anew, so that no name is kept twice.
ALTER TABLE games ADD COLUMN board_since INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN board_until INTEGER NOT NULL DEFAULT 0;
UPDATE games SET board_until = coalesce(
    (SELECT min(since) FROM untold WHERE game_id = id),
    (SELECT count(*) FROM events WHERE game_id = id)
) WHERE board_id IS NOT NULL;
UPDATE games SET board_since = iif(phase = 'lobby', board_until, max(board_until - 1, 0))
WHERE board_id IS NOT NULL;
ALTER TABLE games DROP COLUMN board_line;

-- What a channel has yet to hear. A row is written with its cause, and deleted once it is told.
CREATE TABLE outbox (
    -- 1 where the bot cannot post, so that the row waits for the next answer there.
    held       INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    -- Rising. It is also the message's nonce.
    id         INTEGER NOT NULL,
    guild_id   INTEGER,
    game_id    INTEGER REFERENCES games (id) ON DELETE CASCADE,
    -- The game's version when the row was written.
    version    INTEGER NOT NULL,
    -- JSON.
    notice     TEXT NOT NULL,
    -- Finds the answer that was to tell of it, which may have arrived just before a crash.
    answer_key TEXT,
    PRIMARY KEY (held, channel_id, id)
) STRICT, WITHOUT ROWID;

INSERT INTO outbox
SELECT 0, channel_id, game_id * 100000 + since, guild_id, game_id, since + 1,
       json_object('news', json_object('since', since)), NULL
FROM untold JOIN games ON id = game_id;
DROP TABLE untold;

-- With no clock, time now runs out after three days and not seven. A deadline that has been told stays.
UPDATE games
SET table_json = json_set(table_json, '$.timer.since', (table_json ->> '$.timer.since') + 4 * 86400)
WHERE phase = 'playing' AND CASE WHEN json_valid(table_json) THEN
    coalesce(table_json ->> '$.options.seconds', 0) = 0 AND table_json ->> '$.timer.rung' IS NOT NULL
END;

-- Who starts a rematch matters only in its lobby, and must be found when that person is forgotten.
UPDATE games SET table_json = json_remove(table_json, '$.opener')
WHERE phase != 'lobby' AND CASE WHEN json_valid(table_json) THEN table_json ->> '$.opener' END;
INSERT OR IGNORE INTO seats
SELECT id, table_json ->> '$.opener' FROM games
WHERE phase = 'lobby' AND CASE WHEN json_valid(table_json) THEN table_json ->> '$.opener' END;

-- The highest level beaten, by its name.
ALTER TABLE careers RENAME COLUMN beaten TO beaten_number;
ALTER TABLE careers ADD COLUMN beaten TEXT;
UPDATE careers SET beaten = json_array('easy', 'medium', 'hard', 'master') ->> beaten_number;
ALTER TABLE careers DROP COLUMN beaten_number;

-- Channels where the bot lacks something.
CREATE TABLE channels (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER,
    -- JSON.
    access   TEXT NOT NULL
) STRICT;

-- A row for each time that somebody was forgotten, until the file has been rewritten without them.
CREATE TABLE scrubs (
    id    INTEGER PRIMARY KEY,
    -- In ordinary time.
    since INTEGER NOT NULL
) STRICT;
INSERT INTO scrubs (since) SELECT unixepoch() WHERE EXISTS (SELECT 1 FROM games);
