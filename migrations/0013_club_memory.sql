-- For lists, which do not read the state. The times are in ordinary time.
ALTER TABLE tournaments ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN opened_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN has_begun INTEGER NOT NULL DEFAULT 0;
-- When an open entry starts by itself.
ALTER TABLE tournaments ADD COLUMN starts_at INTEGER;
-- 1 for one that ended before podiums were kept, until the bot has worked its podium out.
ALTER TABLE tournaments ADD COLUMN needs_podium INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET
    title = coalesce(state ->> '$.plan.name', ''),
    opened_at = coalesce(
        (SELECT min(at) FROM games JOIN events ON game_id = games.id AND seq = 1 WHERE tournament_id = tournaments.id),
        state ->> '$."opened-at"',
        0
    ),
    has_begun = coalesce(json_array_length(state, '$.rounds'), 0) > 0,
    needs_podium = (state ->> '$.phase') IS 'finished'
WHERE json_valid(state);
CREATE INDEX tournaments_that_began ON tournaments (guild_id, id, opened_at, title) WHERE has_begun;
CREATE INDEX tournaments_by_start ON tournaments (starts_at) WHERE starts_at NOTNULL;
CREATE INDEX tournaments_that_need_podiums ON tournaments (id) WHERE needs_podium;

-- 1 to 3 for a place on a finished tournament's podium.
ALTER TABLE entrants ADD COLUMN place INTEGER;
CREATE INDEX entrants_on_podiums ON entrants (user_id, tournament_id, place) WHERE place NOTNULL;

CREATE INDEX live_games_by_parent ON games (parent_id, id) WHERE parent_id NOTNULL AND phase IN ('lobby', 'playing');

-- The first day of the latest month whose winner has been named. Its row in the outbox has a notice beside its day.
ALTER TABLE servers ADD COLUMN crowned_month INTEGER NOT NULL DEFAULT -1;

-- 0 for none, 1 for a hint and 2 for the solution.
ALTER TABLE attempts ADD COLUMN help INTEGER NOT NULL DEFAULT 0;
ALTER TABLE solves ADD COLUMN help INTEGER NOT NULL DEFAULT 0;
-- NULL until the first finish, and then whether that was at par with no help. A solution's moves are parted by spaces.
ALTER TABLE attempts ADD COLUMN is_at_par INTEGER;
UPDATE attempts SET is_at_par = (
    SELECT solves.moves = 1 + length(solution) - length(replace(solution, ' ', ''))
    FROM solves JOIN puzzles ON id = day WHERE solves.user_id = attempts.user_id AND day = puzzle_id
);
