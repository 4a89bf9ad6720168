-- Finished games from files, kept for their analysis.
CREATE TABLE imports (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER REFERENCES servers (id) ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    record     TEXT NOT NULL
) STRICT;
CREATE INDEX imports_by_user ON imports (user_id, id);
CREATE INDEX imports_by_guild ON imports (guild_id, at);

-- Each is of a game or of an import.
CREATE TABLE analyses (
    game_id   INTEGER UNIQUE REFERENCES games (id) ON DELETE CASCADE,
    import_id INTEGER UNIQUE REFERENCES imports (id) ON DELETE CASCADE,
    -- JSON.
    analysis  TEXT NOT NULL
) STRICT;

-- Results counted past the top rung, which was 21. Those heights are now rungs of their own.
UPDATE climbs SET height = min(height, 21);
