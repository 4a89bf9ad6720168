-- Fills a database whose only game, number 1, has just been started by two people.
-- `plan` is made by club.rs.

-- Each channel has ten finished games, from over a year ago up to now, and then a live one.
-- Every fifty channels have twenty people, so each person has five live games and fifty finished.
CREATE TEMP TABLE seeded AS
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n, plan WHERE i + 1 < 11 * live),
    placed AS (SELECT i, i % live AS channel, i / live AS round, server_size FROM n, plan)
SELECT 2 + i AS id, 1 + channel AS channel, 1 + channel / server_size AS guild, round = 10 AS is_live,
    iif(round > 8, unixepoch(), unixepoch('now', 'start of month', (-1 - (8 - round) * 3 / 2) || ' months')) AS at,
    1 + channel / 50 * 20 + 2 * channel % 20 AS starter,
    2 + channel / 50 * 20 + 2 * (channel + round) % 20 AS follower,
    (channel % 50 * 7 + round * round) % 3 = 0 AS starter_won
FROM placed;

INSERT INTO games (id, channel_id, guild_id, phase, table_json, setup, rules, progress, due_at)
SELECT seeded.id, channel, guild, iif(is_live, phase, 'finished'),
    json_set(table_json,
        '$.players[0].occupant.person.id', starter, '$.players[0].occupant.person.name', names ->> (starter % 20),
        '$.players[1].occupant.person.id', follower, '$.players[1].occupant.person.name', names ->> (follower % 20)),
    setup, rules, progress, iif(is_live, due_at, NULL)
FROM seeded, plan, games WHERE games.id = 1;

CREATE TEMP TABLE script AS SELECT key + 1 AS seq, value AS event FROM plan, json_each(events);
INSERT INTO events (game_id, seq, event, at)
SELECT id, seq, event, at FROM plan CROSS JOIN seeded CROSS JOIN script
WHERE NOT is_live OR seq <= 1 + first_move;

CREATE TEMP VIEW seated AS
SELECT *, starter AS user, starter_won AS won FROM seeded
UNION ALL SELECT *, follower, NOT starter_won FROM seeded;

INSERT INTO seats (game_id, user_id, league, is_live)
SELECT id, user, guild, is_live FROM seated ORDER BY id;

INSERT INTO careers (league, user_id, name, rating, games, wins, podiums, longest_chain)
SELECT guild, user, names ->> (user % 20), 800 + 8 * sum(won), count(*), sum(won), sum(won), 6
FROM seated, plan WHERE NOT is_live GROUP BY user, guild;

INSERT INTO ledger (id, game_id, tournament_id, league, at, month, kind)
SELECT id, id, iif(id - 2 < 2 * live, 2 + (id - 2) / 2 * 2, NULL), guild, at, strftime('%Y-%m', at, 'unixepoch'), '2x15'
FROM seeded, plan WHERE NOT is_live;

INSERT INTO results (entry_id, career_id, side, place, half_points, is_on_podium, longest_chain, rating_before, rating_after, games_after)
SELECT seated.id, careers.id, user = starter, 2 - won, 2 * won, won, 6, 1000, iif(won, 1010, 990), 1
FROM seated JOIN careers ON (user_id, league) = (user, guild) WHERE NOT is_live ORDER BY seated.id;

INSERT INTO scores (league, period, career_id, half_points, games, wins)
SELECT league, substr(month, 1, value) AS period, career_id, sum(half_points), count(*), sum(place = 1)
FROM results JOIN ledger ON ledger.id = entry_id, json_each('[7, 4]') GROUP BY career_id, period;

-- Each channel has had two cups. Every other one has two games in the ledger, and so gives a title.
INSERT INTO tournaments (id, channel_id, guild_id, is_live, has_threads, state, title, opened_at, has_begun)
SELECT id, channel, guild, 0, 1,
    json_set(cup,
        '$.entrants[0].person', json_object('id', starter, 'name', names ->> (starter % 20)),
        '$.entrants[1].person', json_object('id', follower, 'name', names ->> (follower % 20))),
    'Cupen ' || (names ->> (starter % 20)), at, 1
FROM seeded, plan WHERE id - 2 < 2 * live;

INSERT INTO entrants (user_id, tournament_id) SELECT user, id FROM seated WHERE id IN (SELECT id FROM tournaments);

INSERT INTO podiums (career_id, tournament_id, place, month)
SELECT careers.id, seeded.id, 1, strftime('%Y-%m', at, 'unixepoch')
FROM seeded JOIN careers ON (user_id, league) = (starter, guild) WHERE seeded.id IN (SELECT id FROM tournaments);

-- The games of every ten channels are threads of one more, which has no game of its own.
UPDATE games SET parent_id = 1000000 + (channel_id - 1) / 10 WHERE id > 1 AND (SELECT has_threads FROM plan);

INSERT OR IGNORE INTO servers (id) SELECT guild FROM seeded;
