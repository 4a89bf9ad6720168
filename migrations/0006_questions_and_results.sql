-- The message of each open question, so that it can be edited.
CREATE TABLE questions (
    game_id    INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- JSON.
    question   TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, question)
) STRICT, WITHOUT ROWID;

-- What a game that is over meant for each of its people.
CREATE TABLE results (
    game_id       INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    -- -1 for direct messages.
    guild_id      INTEGER NOT NULL,
    -- In ordinary time.
    at            INTEGER NOT NULL,
    -- Among the people. These three are NULL if the game was not rated.
    place         INTEGER,
    rating_before INTEGER,
    rating_after  INTEGER,
    -- Alone against computers: the kind of game, the moves to the goal, and the fewest before it.
    kind          TEXT NOT NULL,
    moves         INTEGER,
    earlier_best  INTEGER,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, guild_id, at);

-- One's own point is now at the bottom by default. A row with no language and no turn can only
-- come from having turned the board back.
UPDATE people SET settings = json_set(settings, '$.upright', json('true'))
WHERE CASE WHEN json_valid(settings) THEN
    settings ->> '$.language' IS NULL AND NOT settings ->> '$.turned'
END;
