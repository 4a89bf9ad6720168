-- src/store/schema.sql shows it. The upgrade fills it from the finished games.
CREATE TABLE lineups (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    league  ANY NOT NULL,
    members TEXT NOT NULL,
    winners TEXT NOT NULL
) STRICT;
CREATE INDEX lineups_by_members ON lineups (league, members);
