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
