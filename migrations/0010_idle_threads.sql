-- The bot's own threads whose game is over. They are archived after a while.
CREATE TABLE idle_threads (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER,
    -- By the ordinary clock.
    since      INTEGER NOT NULL
) STRICT;
CREATE INDEX idle_threads_by_age ON idle_threads (since);

-- A server that had the commands and no bot was marked as left. One where a move was made over an hour
-- after the mark is such a server. The mark is in game time, and a move's time is not.
UPDATE servers SET is_guest = 1, left_at = NULL WHERE left_at IS NOT NULL AND EXISTS (
    SELECT 1 FROM games JOIN events ON game_id = games.id, uptime
    WHERE guild_id = servers.id AND NOT is_terminal AND instr(event, '>') AND at > left_at + downtime + 3600
);
-- Of the others it cannot be known, so they get their 30 days anew, in which any use keeps them.
UPDATE servers SET left_at = max(left_at, coalesce((SELECT last_seen - downtime FROM uptime WHERE NOT is_terminal), 0))
WHERE left_at IS NOT NULL;
