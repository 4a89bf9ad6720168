-- What a number or NULL stood for is now said in words, and what is queried is a column.
-- src/store/schema.sql shows the result.

DROP TABLE unrecorded;
DROP INDEX tournaments_that_need_podiums;
ALTER TABLE tournaments DROP COLUMN needs_podium;

-- A league was a `guild_id`, with -1 for direct messages.
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    game_id      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    league       ANY NOT NULL,
    is_live      INTEGER NOT NULL,
    is_resumable INTEGER NOT NULL DEFAULT 0,
    is_inviter   INTEGER NOT NULL DEFAULT 0,
    seconds_away INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO seats (game_id, user_id, league, is_live, is_resumable)
SELECT game_id, user_id, iif(guild_id = -1, 'direct', guild_id), is_live, is_resumable FROM old_seats;
DROP TABLE old_seats;
UPDATE seats SET is_inviter = 1 WHERE (game_id, user_id) IN (
    SELECT id, table_json ->> '$.players[0].user' FROM games
    WHERE phase = 'lobby' AND CASE WHEN json_valid(table_json) THEN table_json ->> '$.by_invitation' END
);
UPDATE seats SET seconds_away = away.seconds FROM (
    SELECT games.id, value ->> 'user' AS user, sum(value ->> 'seconds_away') AS seconds
    FROM games, json_each(iif(json_valid(table_json), table_json, '{}'), '$.players')
    WHERE CASE WHEN type = 'object' THEN json_type(value, '$.seconds_away') = 'integer' END GROUP BY 1, 2
) AS away WHERE (game_id, user_id) = (away.id, away.user);
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX seats_by_league ON seats (user_id, league, game_id);
CREATE INDEX live_seats ON seats (user_id, league, game_id) WHERE is_live;
CREATE INDEX resumable_seats ON seats (user_id, league, game_id) WHERE is_resumable;

ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    game_id       INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    league        ANY NOT NULL,
    at            INTEGER NOT NULL,
    place         INTEGER,
    rating_before INTEGER,
    rating_after  INTEGER,
    kind          TEXT NOT NULL,
    moves         INTEGER,
    earlier_best  INTEGER,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO results (game_id, user_id, league, at, place, rating_before, rating_after, kind, moves, earlier_best)
SELECT game_id, user_id, iif(guild_id = -1, 'direct', guild_id), at, place, rating_before, rating_after, kind, moves, earlier_best
FROM old_results;
DROP TABLE old_results;
CREATE INDEX results_by_user ON results (user_id, league, at);

ALTER TABLE careers RENAME TO old_careers;
CREATE TABLE careers (
    league        ANY NOT NULL,
    user_id       INTEGER NOT NULL,
    name          TEXT,
    skill         REAL NOT NULL,
    uncertainty   REAL NOT NULL,
    games         INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    podiums       INTEGER NOT NULL,
    longest_chain INTEGER NOT NULL,
    beaten        TEXT,
    PRIMARY KEY (user_id, league)
) STRICT, WITHOUT ROWID;
INSERT INTO careers (league, user_id, name, skill, uncertainty, games, wins, podiums, longest_chain, beaten)
SELECT iif(guild_id = -1, 'direct', guild_id), user_id, name, skill, uncertainty, games, wins, podiums, longest_chain, beaten
FROM old_careers;
DROP TABLE old_careers;
CREATE INDEX careers_by_rating ON careers (league, skill - 3 * uncertainty) WHERE games > 0;

ALTER TABLE scores RENAME TO old_scores;
CREATE TABLE scores (
    league      ANY NOT NULL,
    period      TEXT NOT NULL,
    user_id     INTEGER NOT NULL,
    half_points INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    PRIMARY KEY (user_id, league, period)
) STRICT, WITHOUT ROWID;
INSERT INTO scores (league, period, user_id, half_points, games, wins)
SELECT iif(guild_id = -1, 'direct', guild_id), period, user_id, half_points, games, wins FROM old_scores;
DROP TABLE old_scores;
CREATE INDEX scores_by_points ON scores (league, period, half_points DESC, games);

ALTER TABLE solvers RENAME TO old_solvers;
CREATE TABLE solvers (
    league  ANY NOT NULL,
    user_id INTEGER NOT NULL,
    name    TEXT,
    PRIMARY KEY (league, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO solvers (league, user_id, name)
SELECT iif(guild_id = -1, 'direct', guild_id), user_id, name FROM old_solvers;
DROP TABLE old_solvers;

-- A practice puzzle had its number below zero.
ALTER TABLE puzzles RENAME TO old_puzzles;
CREATE TABLE puzzles (
    kind     TEXT NOT NULL,
    number   INTEGER NOT NULL,
    setup    TEXT NOT NULL,
    solution TEXT NOT NULL,
    PRIMARY KEY (kind, number)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzles (kind, number, setup, solution)
SELECT iif(id < 0, 'practice', 'daily'), abs(id), setup, solution FROM old_puzzles;
DROP TABLE old_puzzles;

ALTER TABLE attempts RENAME TO old_attempts;
CREATE TABLE attempts (
    user_id       INTEGER NOT NULL,
    puzzle_kind   TEXT NOT NULL,
    puzzle_number INTEGER NOT NULL,
    version       INTEGER NOT NULL,
    moves         TEXT NOT NULL,
    counts_until  INTEGER,
    help          TEXT NOT NULL DEFAULT 'none',
    first_finish  TEXT NOT NULL DEFAULT 'none',
    PRIMARY KEY (user_id, puzzle_kind, puzzle_number)
) STRICT, WITHOUT ROWID;
INSERT INTO attempts (user_id, puzzle_kind, puzzle_number, version, moves, counts_until, help, first_finish)
SELECT user_id, iif(puzzle_id < 0, 'practice', 'daily'), abs(puzzle_id), version, moves, nullif(counts_until, 0),
    CASE help WHEN 0 THEN 'none' WHEN 1 THEN 'hint' ELSE 'solution' END,
    CASE is_at_par WHEN 1 THEN 'at-par' WHEN 0 THEN 'solved' ELSE 'none' END
FROM old_attempts;
DROP TABLE old_attempts;

CREATE TABLE shares (
    user_id    INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, day, channel_id),
    FOREIGN KEY (user_id, day) REFERENCES solves (user_id, day) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO shares (user_id, day, channel_id)
SELECT user_id, day, value FROM solves, json_each(iif(json_valid(shared_in), shared_in, '[]')) WHERE type = 'integer';
ALTER TABLE solves DROP COLUMN shared_in;
ALTER TABLE solves RENAME COLUMN help TO old_help;
ALTER TABLE solves ADD COLUMN help TEXT NOT NULL DEFAULT 'none';
UPDATE solves SET help = iif(old_help = 1, 'hint', 'solution') WHERE old_help != 0;
ALTER TABLE solves DROP COLUMN old_help;

ALTER TABLE puzzle_channels RENAME TO old_puzzle_channels;
CREATE TABLE puzzle_channels (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    state      TEXT NOT NULL,
    due_at     INTEGER
) STRICT;
INSERT INTO puzzle_channels (guild_id, channel_id, state, due_at)
SELECT guild_id, channel_id, CASE WHEN NOT is_on THEN 'off' WHEN due_at = 0 THEN 'due' ELSE 'scheduled' END, nullif(due_at, 0)
FROM old_puzzle_channels;
DROP TABLE old_puzzle_channels;
CREATE INDEX puzzle_channels_that_are_due ON puzzle_channels (state, due_at);

UPDATE questions SET question = trim(question, '"');

-- A player's occupant was told from which of five fields were there. A table that is damaged stays as it is.
UPDATE games SET table_json = json_set(table_json, '$.players', json((
    SELECT json_group_array(json_set(
        json_remove(value, '$.user', '$.name', '$.computer', '$.invited', '$.imported', '$.took_hint'),
        '$.helped', coalesce(value ->> 'helped', iif(value ->> 'took_hint', 0, NULL)),
        '$.occupant', json(CASE
            WHEN value ->> 'user' NOTNULL THEN json_object(
                CASE WHEN value ->> 'invited' THEN 'invited' WHEN value ->> 'computer' ISNULL THEN 'person' ELSE 'substitute' END,
                json_object('id', value -> 'user', 'name', value -> 'name')
            )
            WHEN value ->> 'computer' NOTNULL THEN '"computer"'
            WHEN value ->> 'imported' THEN '"imported"'
            ELSE '"forgotten"'
        END)
    ) ORDER BY key) FROM json_each(table_json, '$.players')
)))
WHERE CASE WHEN json_valid(table_json) THEN json_type(table_json, '$.players') = 'array'
    AND NOT EXISTS (SELECT 1 FROM json_each(table_json, '$.players') WHERE type != 'object')
END;

-- A guest is somebody without an account, and nothing else.
ALTER TABLE servers RENAME COLUMN is_guest TO is_without_bot;
UPDATE channels SET access = replace(access, '"is_guest":', '"is_without_bot":');
