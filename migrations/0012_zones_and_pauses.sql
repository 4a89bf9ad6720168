-- 1 for a solo game that had to give way, until its player takes it up again.
ALTER TABLE seats ADD COLUMN is_resumable INTEGER NOT NULL DEFAULT 0;
CREATE INDEX resumable_seats ON seats (user_id, guild_id, game_id) WHERE is_resumable;

-- Until when a finish counts, in ordinary time. So far a daily puzzle could be opened only on its day in UTC.
ALTER TABLE attempts ADD COLUMN counts_until INTEGER NOT NULL DEFAULT 0;
UPDATE attempts SET counts_until = (puzzle_id + 1) * 86400 + 3 * 3600 WHERE puzzle_id >= 0;
-- The time zone of the place where it was solved.
ALTER TABLE solves ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

-- The times when the bot was down for an hour or more, in ordinary time.
CREATE TABLE outages (
    since INTEGER PRIMARY KEY,
    until INTEGER NOT NULL
) STRICT;

-- When the server's next day begins, in ordinary time.
ALTER TABLE puzzle_channels ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;
DROP INDEX puzzle_channels_that_are_due;
CREATE INDEX puzzle_channels_that_are_due ON puzzle_channels (due_at) WHERE is_on;
