-- One row. The machine's date may be wrong, so whatever is deleted for its age goes by this count.
CREATE TABLE upkeep (
    -- The number of dates on which the bot has run. A leap of the date counts as one.
    days_run INTEGER NOT NULL
) STRICT;
INSERT INTO upkeep (days_run) VALUES (0);

-- `days_run` when the game ended, and when the file was read.
ALTER TABLE games ADD COLUMN ended_on INTEGER;
ALTER TABLE imports ADD COLUMN added_on INTEGER NOT NULL DEFAULT 0;
CREATE TEMP TABLE last_run AS SELECT coalesce(max(last_seen), 0) / 86400 AS day FROM uptime WHERE NOT is_terminal;
UPDATE games SET ended_on = min(0, coalesce(
    (SELECT at / 86400 - last_run.day FROM events, last_run WHERE game_id = games.id ORDER BY seq DESC), 0
)) WHERE phase IN ('finished', 'called-off');
UPDATE imports SET added_on = min(0, at / 86400 - (SELECT day FROM last_run));
DROP TABLE last_run;

-- The stretches of time in which the bot has run, by the machine's clock. Outages are the gaps between them,
-- so a start with a wrong date leaves a stray stretch, and no outage that lasts until that date.
CREATE TABLE runs (
    id    INTEGER PRIMARY KEY,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;
INSERT INTO runs (since, until)
SELECT lag(until, 1, 0) OVER (ORDER BY since), since FROM (
    SELECT outages.since, outages.until FROM outages, uptime WHERE NOT is_terminal AND until <= last_seen
    UNION ALL SELECT last_seen, last_seen FROM uptime WHERE NOT is_terminal
) ORDER BY since;
DROP TABLE outages;

-- A server's latest daily posts. A mark of the highest day would stop them after one wrong date.
CREATE TABLE daily_posts (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    UNIQUE (guild_id, channel_id, day)
) STRICT;
INSERT INTO daily_posts (guild_id, channel_id, day)
SELECT guild_id, channel_id, last_day FROM puzzle_channels JOIN servers ON id = guild_id WHERE last_day >= 0;
ALTER TABLE puzzle_channels DROP COLUMN last_day;
ALTER TABLE servers DROP COLUMN crowned_month;

-- 1 while the set start has passed without the bot, and the entry waits for its organiser.
ALTER TABLE tournaments ADD COLUMN is_start_missed INTEGER NOT NULL DEFAULT 0;
