-- Results become a ledger. src/store/schema.sql shows the tables.
-- Only the rules can fill them, which the upgrade does from the games once the migrations have run.

CREATE TEMP TABLE names_in_careers AS SELECT league, user_id, name FROM careers;
CREATE TEMP TABLE old_rung_changes AS SELECT * FROM rung_changes;
DROP TABLE results;
DROP TABLE scores;
DROP TABLE careers;
DROP TABLE rung_changes;
DROP INDEX entrants_on_podiums;
ALTER TABLE entrants DROP COLUMN place;
ALTER TABLE tournaments ADD COLUMN is_struck INTEGER NOT NULL DEFAULT 0;

CREATE TABLE careers (
    id            INTEGER PRIMARY KEY,
    league        ANY NOT NULL,
    user_id       INTEGER,
    name          TEXT,
    rating        INTEGER NOT NULL DEFAULT 1000,
    games         INTEGER NOT NULL DEFAULT 0,
    wins          INTEGER NOT NULL DEFAULT 0,
    podiums       INTEGER NOT NULL DEFAULT 0,
    longest_chain INTEGER NOT NULL DEFAULT 0,
    beaten        INTEGER
) STRICT;
CREATE UNIQUE INDEX careers_by_user ON careers (user_id, league);
CREATE INDEX careers_by_league ON careers (league);
CREATE INDEX careers_by_rating ON careers (league, games >= 10, rating) WHERE games > 0 AND user_id NOTNULL;

CREATE TABLE ledger (
    id            INTEGER PRIMARY KEY,
    game_id       INTEGER NOT NULL UNIQUE,
    tournament_id INTEGER,
    league        ANY NOT NULL,
    at            INTEGER NOT NULL,
    month         TEXT NOT NULL,
    kind          TEXT NOT NULL,
    is_struck     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX ledger_by_league ON ledger (league, id);
CREATE INDEX ledger_by_tournament ON ledger (tournament_id) WHERE tournament_id NOTNULL;

CREATE VIEW counted AS SELECT * FROM ledger
WHERE NOT is_struck AND NOT EXISTS (SELECT 1 FROM tournaments WHERE tournaments.id = tournament_id AND tournaments.is_struck);

CREATE TABLE results (
    entry_id      INTEGER NOT NULL REFERENCES ledger (id) ON DELETE CASCADE,
    career_id     INTEGER NOT NULL REFERENCES careers (id) ON DELETE CASCADE,
    side          INTEGER,
    place         INTEGER,
    half_points   INTEGER NOT NULL DEFAULT 0,
    was_helped    INTEGER NOT NULL DEFAULT 0,
    is_on_podium  INTEGER NOT NULL DEFAULT 0,
    longest_chain INTEGER NOT NULL DEFAULT 0,
    moves         INTEGER,
    beaten        INTEGER,
    rating_before INTEGER,
    rating_after  INTEGER,
    games_after   INTEGER,
    PRIMARY KEY (entry_id, career_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_career ON results (career_id, entry_id);

CREATE TABLE podiums (
    career_id     INTEGER NOT NULL REFERENCES careers (id) ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    place         INTEGER NOT NULL,
    month         TEXT NOT NULL,
    PRIMARY KEY (career_id, tournament_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX podiums_by_tournament ON podiums (tournament_id);

CREATE TABLE scores (
    league      ANY NOT NULL,
    period      TEXT NOT NULL,
    career_id   INTEGER NOT NULL REFERENCES careers (id) ON DELETE CASCADE,
    half_points INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    PRIMARY KEY (career_id, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_points ON scores (league, period, half_points DESC, games);

CREATE TABLE ladder_steps (
    entry_id      INTEGER NOT NULL REFERENCES ledger (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    rung          INTEGER NOT NULL,
    outcome       TEXT NOT NULL,
    height_before INTEGER NOT NULL,
    games_before  INTEGER NOT NULL,
    height_after  INTEGER NOT NULL,
    PRIMARY KEY (entry_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX ladder_steps_by_user ON ladder_steps (user_id, entry_id);

INSERT INTO careers (league, user_id, name) SELECT league, user_id, name FROM temp.names_in_careers;
DROP TABLE temp.names_in_careers;
