-- Who has brought a game's first moves from a file or another game, and about how much they take to store.
CREATE TABLE imported_games (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    bytes   INTEGER NOT NULL
) STRICT;
CREATE INDEX imported_games_by_user ON imported_games (user_id, game_id);

-- An import stores no names, since nobody could have theirs forgotten. In a record they are the last tags.
UPDATE imports SET record = substr(record, 1, first_name) || substr(record, instr(record, char(10, 10)) + 1)
FROM (
    SELECT imports.id, min(nullif(instr(record, char(10) || '[' || value || ' "'), 0)) AS first_name
    FROM imports, json_each('["S", "SW", "NW", "N", "NE", "SE"]') GROUP BY imports.id
) AS named
WHERE named.id = imports.id AND first_name NOTNULL;

-- A player with a name and no account had already left the game in the file.
UPDATE games SET table_json = json_set(table_json, '$.players', json((
    SELECT json_group_array(json(iif(
        value ->> 'user' ISNULL AND value ->> 'name' NOTNULL,
        json_set(value, '$.name', NULL, '$.imported', json('true')),
        value
    )) ORDER BY key) FROM json_each(table_json, '$.players')
)))
WHERE CASE WHEN json_valid(table_json) THEN table_json ->> '$.imported' END;

UPDATE outbox SET notice = json_set(notice, '$.invitation.import', json((
    SELECT json_group_array(json_object('colour', value ->> 0) ORDER BY key) FROM json_each(notice, '$.invitation.import')
)))
WHERE CASE WHEN json_valid(notice) THEN notice -> '$.invitation.import' NOTNULL END;

INSERT INTO scrubs (since) SELECT unixepoch()
WHERE EXISTS (SELECT 1 FROM imports) OR EXISTS (SELECT 1 FROM games WHERE instr(table_json, '"imported":true'));
