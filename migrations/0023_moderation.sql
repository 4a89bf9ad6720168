-- Nobody votes on cancelling a tournament any more, and a use of power is told with who did it.
ALTER TABLE tournaments DROP COLUMN question_id;
DELETE FROM outbox WHERE subject = 'tournament' AND notice GLOB '{"cancelling":*';
ALTER TABLE outbox ADD COLUMN done_by TEXT;

-- src/store/schema.sql shows these.
CREATE TABLE recounts (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    next_entry INTEGER NOT NULL,
    changes    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    hash     TEXT NOT NULL,
    PRIMARY KEY (guild_id, hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE tournament_bars (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    hash          TEXT NOT NULL,
    PRIMARY KEY (tournament_id, hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE used_pauses (
    hash TEXT PRIMARY KEY,
    year INTEGER NOT NULL,
    days INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
