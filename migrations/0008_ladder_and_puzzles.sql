-- Where each person stands on the adaptive level's ladder, in all servers alike.
CREATE TABLE climbs (
    user_id INTEGER PRIMARY KEY,
    height  INTEGER NOT NULL,
    games   INTEGER NOT NULL
) STRICT;

-- What an adaptive game that is over did to each of its people's rungs.
CREATE TABLE rung_changes (
    game_id     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    rung_before INTEGER NOT NULL,
    rung_after  INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX rung_changes_by_user ON rung_changes (user_id);

-- Each is stored when it is first shown, so that an upgrade cannot change it.
CREATE TABLE puzzles (
    -- Days since 1970 in UTC, or below zero a practice puzzle's number.
    id       INTEGER PRIMARY KEY,
    -- The tags of a .kina record.
    setup    TEXT NOT NULL,
    solution TEXT NOT NULL
) STRICT;

-- Where each person is in each puzzle.
CREATE TABLE attempts (
    user_id   INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL,
    version   INTEGER NOT NULL,
    moves     TEXT NOT NULL,
    PRIMARY KEY (user_id, puzzle_id)
) STRICT, WITHOUT ROWID;

-- The first finish of a daily puzzle on its own day, in all servers alike.
CREATE TABLE solves (
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    moves   INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    -- In ordinary time.
    at      INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) STRICT, WITHOUT ROWID;

-- The servers where a person has seen a solve of their own, and so is on the list.
CREATE TABLE solvers (
    -- -1 for direct messages.
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

-- Where each day's puzzle is posted. Its row in the outbox has the day as its version, and
-- neither a game nor a tournament.
CREATE TABLE puzzle_channels (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    -- The row stays when posting is turned off, so that turning it on again repeats no day.
    is_on      INTEGER NOT NULL,
    last_day   INTEGER NOT NULL
) STRICT;
CREATE INDEX puzzle_channels_that_are_due ON puzzle_channels (last_day) WHERE is_on;
