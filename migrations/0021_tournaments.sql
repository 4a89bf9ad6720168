-- A tournament ends no other game, so messages that wait to be told no longer give that cause.
UPDATE outbox SET notice = '{"closed":"idle"}' WHERE notice = '{"closed":"for-tournament"}';
UPDATE outbox SET notice = json_remove(notice, '$.news.cause')
WHERE CASE WHEN json_valid(notice) THEN notice ->> '$.news.cause' = 'for-tournament' END;

-- A bye is now worth as much as a walkover. Those that have been given keep their half point.
UPDATE tournaments SET state = json_set(state, '$.rounds', json((
    SELECT json_group_array(json_set(value, '$."half-points-for-a-bye"', 1) ORDER BY key) FROM json_each(state, '$.rounds')
)))
WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.plan.format.series') = 'object' AND json_type(state, '$.rounds') = 'array'
    AND NOT EXISTS (SELECT 1 FROM json_each(state, '$.rounds') WHERE type != 'object')
END;

-- A large series now has fewer rounds by default. One that is under way keeps the number that it was told.
UPDATE tournaments SET state = json_set(state, '$.plan.format.series.rounds', (
    SELECT iif(seats = 2, (starters - 1) | 1, max(3, min(5, (starters + seats - 3) / (seats - 1))))
    FROM (
        SELECT state ->> '$.plan."table-size"' AS seats, max(2, count(*)) AS starters FROM json_each(state, '$.entrants')
        WHERE CASE WHEN type = 'object' THEN value ->> '$."rounds-missed"' ISNULL END
    )
))
WHERE CASE WHEN json_valid(state) THEN state ->> 'phase' = 'playing' AND json_type(state, '$.plan.format.series.rounds') = 'null' END;
