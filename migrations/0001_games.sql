-- AUTOINCREMENT keeps an id from being used again, since old buttons carry it.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id INTEGER NOT NULL,
    -- NULL in a direct message.
    guild_id   INTEGER,
    -- lobby, playing, finished, called-off or unreadable
    phase      TEXT NOT NULL,
    -- Options, players and votes, as JSON.
    table_json TEXT NOT NULL,
    -- The tags of a .kina record, once the seats are settled.
    setup      TEXT
) STRICT;

CREATE INDEX games_by_channel ON games (channel_id, id);
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel_id)
    WHERE phase IN ('lobby', 'playing');

-- Append-only. The primary key stops a double move even if the code above it fails.
CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    event   TEXT NOT NULL,
    at      INTEGER NOT NULL,
    PRIMARY KEY (game_id, seq)
) STRICT, WITHOUT ROWID;
