-- A pause is one row about a person, and no longer a copy in each game. src/store/schema.sql shows the table.
CREATE TABLE pauses (
    user_id INTEGER NOT NULL,
    since   INTEGER NOT NULL,
    until   INTEGER NOT NULL,
    days    INTEGER NOT NULL,
    year    INTEGER NOT NULL
) STRICT;
CREATE INDEX pauses_by_user ON pauses (user_id, since);

-- Only the latest pause was kept, so it bears all the days of its year.
INSERT INTO pauses (user_id, since, until, days, year)
SELECT id, coalesce(settings ->> '$.pauses.latest.since', 0), coalesce(settings ->> '$.pauses.latest.until', 0),
    settings ->> '$.pauses.days_used', settings ->> '$.pauses.year'
FROM people WHERE CASE WHEN json_valid(settings) THEN settings ->> '$.pauses.days_used' > 0 END;
UPDATE people SET settings = json_remove(settings, '$.pauses') WHERE json_valid(settings);

-- Whoever plays now counts as having moved, and as not having been late for a pause that holds.
UPDATE games SET table_json = json_set(
    table_json,
    '$.players', json((
        SELECT json_group_array(json_set(
            json_remove(value, '$.pause', '$.seconds_away'),
            '$.moved_at', 0,
            '$.told_away_until', value ->> '$.pause.until'
        ) ORDER BY key) FROM json_each(table_json, '$.players')
    )),
    '$.timer.since', max(
        coalesce(table_json ->> '$.timer.since', 0),
        (SELECT coalesce(max(value ->> '$.pause.since'), 0) FROM json_each(table_json, '$.players'))
    )
)
WHERE phase = 'playing' AND CASE WHEN json_valid(table_json) THEN json_type(table_json, '$.players') = 'array'
    AND NOT EXISTS (SELECT 1 FROM json_each(table_json, '$.players') WHERE type != 'object') END;
UPDATE games SET table_json = json_set(table_json, '$.tournament.began_at', coalesce(table_json ->> 'opened_at', 0))
WHERE phase = 'playing' AND tournament_id NOTNULL AND json_valid(table_json);

ALTER TABLE seats DROP COLUMN seconds_away;
