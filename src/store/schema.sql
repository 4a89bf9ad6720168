-- Today's tables. A new database is made from this file, and a test keeps it true to the migrations.
--
-- A `guild_id` is a server's id, and is NULL outside servers. The terminal is stored as one more
-- server, `Place::TERMINAL`. A `league` is what results are counted within: a server's id, or 'direct'.
-- Times are seconds, by game time or by the date, as each says. A day counts from 1970.
-- NULL is always "there is none". Columns that begin with is_, has_ or needs_ are true or false.

-- Games

CREATE TABLE games (
    -- Never used again, since old buttons carry it.
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id         INTEGER,
    -- 'lobby', 'playing', 'finished', 'called-off', 'closed' until a closed lobby is told, or 'unreadable'.
    phase            TEXT NOT NULL,
    -- A `Table` as JSON: the options, the players, their votes and the clock.
    table_json       TEXT NOT NULL,
    -- The tags of a .kina record, once the seats are settled.
    setup            TEXT,
    -- The edition of the rules.
    rules            INTEGER NOT NULL DEFAULT 1,
    -- How it stands, as JSON, so that no list has to replay it. Old games that are in no list have none.
    progress         TEXT,
    -- `upkeep.days_run` when it ended.
    ended_on         INTEGER,

    -- 'open', 'barred' or 'gone', or what it waits for: 'thread' or 'channel'.
    place_state      TEXT NOT NULL DEFAULT 'open',
    -- Where it is played, once it has a place.
    channel_id       INTEGER,
    -- The channel that it was opened from, if that is another, and the message there that its thread hangs on.
    parent_id        INTEGER,
    anchor_id        INTEGER,
    -- Its tournament, and its round, table and leg there as one text.
    tournament_id    INTEGER,
    tournament_table TEXT,

    -- Its next alarm, in game time.
    due_at           INTEGER,
    -- A `Task` that the bot has in it, and a `StopReason` while its clock stands.
    task             TEXT,
    stop_reason      TEXT,
    -- The latest message with a board, and the versions that it tells of.
    board_id         INTEGER,
    board_since      INTEGER NOT NULL DEFAULT 0,
    board_until      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE UNIQUE INDEX one_game_per_table ON games (tournament_id, tournament_table) WHERE tournament_id IS NOT NULL;
CREATE INDEX games_by_channel ON games (channel_id, id);
CREATE INDEX games_by_parent ON games (parent_id, id) WHERE parent_id IS NOT NULL;
CREATE INDEX live_games_by_parent ON games (parent_id, id) WHERE parent_id NOTNULL AND phase IN ('lobby', 'playing');
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX live_games_by_server ON games (guild_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_with_tasks ON games (task, parent_id) WHERE task NOTNULL;
CREATE INDEX games_that_stand ON games (stop_reason) WHERE stop_reason IS NOT NULL;

-- Append-only. The primary key stops a double move even if the code above it fails.
CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    event   TEXT NOT NULL,
    -- By the date.
    at      INTEGER NOT NULL,
    PRIMARY KEY (game_id, seq)
) STRICT, WITHOUT ROWID;

-- Each person whom a game names, so that their games can be found.
CREATE TABLE seats (
    game_id      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    league       ANY NOT NULL,
    is_live      INTEGER NOT NULL,
    -- A solo game that had to give way, until its player takes it up again.
    is_resumable INTEGER NOT NULL DEFAULT 0,
    -- The host of a lobby that keeps seats for others.
    is_inviter   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX seats_by_league ON seats (user_id, league, game_id);
CREATE INDEX live_seats ON seats (user_id, league, game_id) WHERE is_live;
CREATE INDEX resumable_seats ON seats (user_id, league, game_id) WHERE is_resumable;

-- Who met in each finished game, for the score between the same people. It goes if one of them is forgotten.
CREATE TABLE lineups (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    league  ANY NOT NULL,
    -- As JSON: each one's id and any guest's name, in order, and the indexes of those who won.
    members TEXT NOT NULL,
    winners TEXT NOT NULL
) STRICT;
CREATE INDEX lineups_by_members ON lineups (league, members);

-- Who has brought a game's first moves from a file or another game, and about how much those take to store.
CREATE TABLE imported_games (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    bytes   INTEGER NOT NULL
) STRICT;
CREATE INDEX imported_games_by_user ON imported_games (user_id, game_id);

-- Finished games from files, kept without names for their analysis.
CREATE TABLE imports (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER REFERENCES servers (id) ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    -- By the date, and by `upkeep.days_run`.
    at         INTEGER NOT NULL,
    added_on   INTEGER NOT NULL DEFAULT 0,
    record     TEXT NOT NULL
) STRICT;
CREATE INDEX imports_by_user ON imports (user_id, id);
CREATE INDEX imports_by_guild ON imports (guild_id, at);

-- Each is of a game or of an import.
CREATE TABLE analyses (
    game_id   INTEGER UNIQUE REFERENCES games (id) ON DELETE CASCADE,
    import_id INTEGER UNIQUE REFERENCES imports (id) ON DELETE CASCADE,
    -- JSON.
    analysis  TEXT NOT NULL
) STRICT;

-- Messages

-- What a channel has yet to hear. A row is written with its cause, and deleted once it is told.
CREATE TABLE outbox (
    -- 'due', 'held' where the bot cannot post, or 'unplaced' while its game waits for a place.
    state         TEXT NOT NULL,
    channel_id    INTEGER NOT NULL,
    -- Rising. It is also the post's nonce.
    id            INTEGER NOT NULL,
    guild_id      INTEGER,
    -- 'game' or 'anchor', with a game, its version then and a notice; 'tournament' or 'deed', with a notice;
    -- 'puzzle' or 'months-winner', with a day.
    subject       TEXT NOT NULL DEFAULT 'game',
    game_id       INTEGER REFERENCES games (id) ON DELETE CASCADE,
    version       INTEGER,
    tournament_id INTEGER REFERENCES tournaments (id) ON DELETE CASCADE,
    -- JSON.
    notice        TEXT,
    day           INTEGER,
    -- For a use of power: the `Person` who did it, as JSON.
    done_by       TEXT,
    -- The request that wrote it, and the key by which that one's answer is found after a crash.
    request_id    INTEGER,
    answer_key    TEXT,
    -- Since when it is held, and when it is tried again. In game time.
    held_since    INTEGER,
    retry_at      INTEGER,
    PRIMARY KEY (state, channel_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX outbox_by_retry ON outbox (retry_at) WHERE retry_at IS NOT NULL;
CREATE INDEX outbox_held_by_tournament ON outbox (tournament_id) WHERE state = 'held';

-- The message of each open question, so that it can be edited.
CREATE TABLE questions (
    game_id    INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- 'end', 'verdict' or 'take-back'.
    question   TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, question)
) STRICT, WITHOUT ROWID;

-- The bot's own threads whose game is over. They are archived after a while.
CREATE TABLE idle_threads (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER,
    -- By the date.
    since      INTEGER NOT NULL
) STRICT;
CREATE INDEX idle_threads_by_age ON idle_threads (since);

-- Results. The ledger is the fact, and ratings, points, records and titles follow from it.

-- One player in one league. A forgotten person's row stays, with no id and no name.
CREATE TABLE careers (
    id            INTEGER PRIMARY KEY,
    league        ANY NOT NULL,
    user_id       INTEGER,
    name          TEXT,
    -- The rest follows from the results that count.
    rating        INTEGER NOT NULL DEFAULT 1000,
    games         INTEGER NOT NULL DEFAULT 0,
    wins          INTEGER NOT NULL DEFAULT 0,
    podiums       INTEGER NOT NULL DEFAULT 0,
    longest_chain INTEGER NOT NULL DEFAULT 0,
    -- The rung of the highest level that the person has beaten unaided.
    beaten        INTEGER
) STRICT;
CREATE UNIQUE INDEX careers_by_user ON careers (user_id, league);
CREATE INDEX careers_by_league ON careers (league);
CREATE INDEX careers_by_rating ON careers (league, games >= 10, rating) WHERE games > 0 AND user_id NOTNULL;

-- Each game that has had a result, in the order that they ended. A row outlasts its game.
CREATE TABLE ledger (
    id            INTEGER PRIMARY KEY,
    game_id       INTEGER NOT NULL UNIQUE,
    tournament_id INTEGER,
    league        ANY NOT NULL,
    -- By the date, and the month that it counts in, such as '2027-01'.
    at            INTEGER NOT NULL,
    month         TEXT NOT NULL,
    -- Shared by the games whose numbers of moves can be compared.
    kind          TEXT NOT NULL,
    is_struck     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX ledger_by_league ON ledger (league, id);
CREATE INDEX ledger_by_tournament ON ledger (tournament_id) WHERE tournament_id NOTNULL;

-- What is struck neither by itself nor with its tournament.
CREATE VIEW counted AS SELECT * FROM ledger
WHERE NOT is_struck AND NOT EXISTS (SELECT 1 FROM tournaments WHERE tournaments.id = tournament_id AND tournaments.is_struck);

-- How each person did in one of the ledger's games.
CREATE TABLE results (
    entry_id      INTEGER NOT NULL REFERENCES ledger (id) ON DELETE CASCADE,
    career_id     INTEGER NOT NULL REFERENCES careers (id) ON DELETE CASCADE,
    -- In a rated game: a number that partners share, and the place among the sides.
    side          INTEGER,
    place         INTEGER,
    half_points   INTEGER NOT NULL DEFAULT 0,
    was_helped    INTEGER NOT NULL DEFAULT 0,
    is_on_podium  INTEGER NOT NULL DEFAULT 0,
    longest_chain INTEGER NOT NULL DEFAULT 0,
    -- Against computers: the moves to the goal alone, and the rung of a level that was beaten unaided.
    moves         INTEGER,
    beaten        INTEGER,
    -- These follow from the earlier results, in a rated game that counts.
    rating_before INTEGER,
    rating_after  INTEGER,
    games_after   INTEGER,
    PRIMARY KEY (entry_id, career_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_career ON results (career_id, entry_id);

-- The places 1 to 3 of each finished tournament, and the month that it ended in.
CREATE TABLE podiums (
    career_id     INTEGER NOT NULL REFERENCES careers (id) ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    place         INTEGER NOT NULL,
    month         TEXT NOT NULL,
    PRIMARY KEY (career_id, tournament_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX podiums_by_tournament ON podiums (tournament_id);

-- The sums of the results that count in a month, such as '2027-01', and in a year, such as '2027'.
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

-- Where each person stands on the adaptive level's ladder, in all servers alike.
CREATE TABLE climbs (
    user_id INTEGER PRIMARY KEY,
    height  INTEGER NOT NULL,
    games   INTEGER NOT NULL
) STRICT;

-- Each person's steps on that ladder: where they stood before an adaptive game, and how it went.
CREATE TABLE ladder_steps (
    entry_id      INTEGER NOT NULL REFERENCES ledger (id) ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    -- The computers' rung, and 'won', 'lost' or 'neither'.
    rung          INTEGER NOT NULL,
    outcome       TEXT NOT NULL,
    height_before INTEGER NOT NULL,
    games_before  INTEGER NOT NULL,
    height_after  INTEGER NOT NULL,
    PRIMARY KEY (entry_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX ladder_steps_by_user ON ladder_steps (user_id, entry_id);

-- Tournaments

CREATE TABLE tournaments (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id      INTEGER NOT NULL,
    guild_id        INTEGER,
    -- Whether its tables get threads, or else take turns in the channel.
    has_threads     INTEGER NOT NULL,
    -- By the date.
    opened_at       INTEGER NOT NULL DEFAULT 0,
    -- The message with the entry's buttons.
    message_id      INTEGER,
    -- Whether a moderator has taken it out of the ledger, with its games.
    is_struck       INTEGER NOT NULL DEFAULT 0,
    -- A `Tournament` as JSON. The columns below follow from it.
    state           TEXT NOT NULL,
    title           TEXT NOT NULL DEFAULT '',
    is_live         INTEGER NOT NULL,
    has_begun       INTEGER NOT NULL DEFAULT 0,
    -- A table of the present round has no game yet.
    needs_games     INTEGER NOT NULL DEFAULT 0,
    -- When an open entry starts by itself, by the date, and whether that has passed without the bot.
    starts_at       INTEGER,
    is_start_missed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_live_tournament_per_channel ON tournaments (channel_id) WHERE is_live;
CREATE INDEX tournaments_by_channel ON tournaments (channel_id, id);
CREATE INDEX tournaments_that_began ON tournaments (guild_id, id, opened_at, title) WHERE has_begun;
CREATE INDEX tournaments_that_need_games ON tournaments (id) WHERE needs_games;
CREATE INDEX tournaments_by_start ON tournaments (starts_at) WHERE starts_at NOTNULL;

-- Each person whom a tournament names.
CREATE TABLE entrants (
    user_id       INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    PRIMARY KEY (user_id, tournament_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);

-- Moderation

-- The servers whose ratings are being worked out anew, since a game was struck or put back.
CREATE TABLE recounts (
    guild_id   INTEGER PRIMARY KEY,
    -- Where that was last asked for.
    channel_id INTEGER NOT NULL,
    -- The ratings are right up to this row of the ledger.
    next_entry INTEGER NOT NULL,
    -- Rises with each change, so that work which began before it is thrown away.
    changes    INTEGER NOT NULL DEFAULT 0
) STRICT;

-- These three know a person by a hash alone, as they hold also when the person is forgotten.
-- It is the HMAC-SHA256 of the person's id, in hexadecimal.

-- Those whom a moderator keeps from a server's tables, lists and tournaments.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    hash     TEXT NOT NULL,
    PRIMARY KEY (guild_id, hash)
) STRICT, WITHOUT ROWID;

-- Forgotten people who cannot enter a live tournament again.
CREATE TABLE tournament_bars (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    hash          TEXT NOT NULL,
    PRIMARY KEY (tournament_id, hash)
) STRICT, WITHOUT ROWID;

-- The days of pause that forgotten people have used, until that year is over.
CREATE TABLE used_pauses (
    hash TEXT PRIMARY KEY,
    year INTEGER NOT NULL,
    days INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Puzzles

-- Each is stored when it is first shown, so that an upgrade cannot change it.
CREATE TABLE puzzles (
    -- 'daily', whose number is its day, or 'practice'.
    kind     TEXT NOT NULL,
    number   INTEGER NOT NULL,
    -- The tags of a .kina record.
    setup    TEXT NOT NULL,
    solution TEXT NOT NULL,
    PRIMARY KEY (kind, number)
) STRICT, WITHOUT ROWID;

-- Where each person is in each puzzle.
CREATE TABLE attempts (
    user_id       INTEGER NOT NULL,
    puzzle_kind   TEXT NOT NULL,
    puzzle_number INTEGER NOT NULL,
    version       INTEGER NOT NULL,
    moves         TEXT NOT NULL,
    -- For a daily puzzle that was opened on its day: until when a finish counts, by the date.
    counts_until  INTEGER,
    -- 'none', 'hint' or 'solution'.
    help          TEXT NOT NULL DEFAULT 'none',
    -- 'none', 'solved', or 'at-par' with no help.
    first_finish  TEXT NOT NULL DEFAULT 'none',
    PRIMARY KEY (user_id, puzzle_kind, puzzle_number)
) STRICT, WITHOUT ROWID;

-- The first finish of a daily puzzle on its own day, in all servers alike.
CREATE TABLE solves (
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    moves   INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    -- By the date, and the time zone of the place where it was solved.
    at      INTEGER NOT NULL,
    zone    TEXT NOT NULL DEFAULT 'UTC',
    help    TEXT NOT NULL DEFAULT 'none',
    PRIMARY KEY (user_id, day)
) STRICT, WITHOUT ROWID;

-- The channels where a solve has been shown.
CREATE TABLE shares (
    user_id    INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, day, channel_id),
    FOREIGN KEY (user_id, day) REFERENCES solves (user_id, day) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The leagues where a person has seen a solve of their own, and so is on the list.
CREATE TABLE solvers (
    league  ANY NOT NULL,
    user_id INTEGER NOT NULL,
    name    TEXT,
    PRIMARY KEY (league, user_id)
) STRICT, WITHOUT ROWID;

-- Where a server gets each day's puzzle.
CREATE TABLE puzzle_channels (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    -- 'off', 'due' at once, or 'scheduled' for `due_at`, which is by the date.
    state      TEXT NOT NULL,
    due_at     INTEGER
) STRICT;
CREATE INDEX puzzle_channels_that_are_due ON puzzle_channels (state, due_at);

-- A server's latest daily posts. A mark of the highest day would stop them after one wrong date.
CREATE TABLE daily_posts (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    UNIQUE (guild_id, channel_id, day)
) STRICT;

-- Settings and privacy

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    -- `ServerSettings` as JSON, once any has been chosen.
    settings TEXT,
    -- When the server removed the bot, in game time.
    left_at  INTEGER,
    -- People play there through their own installs, so it has no bot to remove.
    is_without_bot INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX servers_that_left ON servers (left_at) WHERE left_at IS NOT NULL;

-- The channels where the bot has lacked a permission, or that have a language of their own.
CREATE TABLE channels (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER,
    -- A `ChannelState` as JSON.
    access   TEXT NOT NULL
) STRICT;

CREATE TABLE people (
    id       INTEGER PRIMARY KEY,
    -- `Personal` as JSON.
    settings TEXT NOT NULL
) STRICT;

-- Each time that a person has been away, in game time, and the days that it has cost of a year's.
CREATE TABLE pauses (
    user_id INTEGER NOT NULL,
    since   INTEGER NOT NULL,
    until   INTEGER NOT NULL,
    days    INTEGER NOT NULL,
    year    INTEGER NOT NULL
) STRICT;
CREATE INDEX pauses_by_user ON pauses (user_id, since);

-- A row for each time that somebody was forgotten, so that an older copy cannot bring them back.
CREATE TABLE forgotten (
    -- Random, and the HMAC-SHA256 of the person's id under it. Both are in hexadecimal.
    key   TEXT PRIMARY KEY,
    hash  TEXT NOT NULL,
    -- 'begun' or 'begun-in-terminal' until the last trace is erased, and then 'done'.
    state TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX forgotten_but_not_erased ON forgotten (state) WHERE state != 'done';

-- A row for each time that somebody was forgotten, until the file has been rewritten without them.
CREATE TABLE scrubs (
    id    INTEGER PRIMARY KEY,
    -- By the date.
    since INTEGER NOT NULL
) STRICT;

-- The bot's own

-- One row for the bot and one for the terminal. Game time is `last_seen`, which is by the date, less `downtime`.
CREATE TABLE uptime (
    is_terminal INTEGER PRIMARY KEY,
    last_seen   INTEGER NOT NULL,
    downtime    INTEGER NOT NULL
) STRICT;

-- The stretches in which the bot has run, by the date. Outages are the gaps between them.
CREATE TABLE runs (
    id    INTEGER PRIMARY KEY,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;

-- One row.
CREATE TABLE upkeep (
    -- The number of dates on which the bot has run. The date may be wrong, so what is deleted for its age goes by this.
    days_run  INTEGER NOT NULL,
    -- 'uncopied' after any change but the clock's, 'copying' while a copy is made, and then 'copied'.
    changes   TEXT NOT NULL DEFAULT 'uncopied',
    -- `days_run` at the latest daily copy.
    copied_on INTEGER
) STRICT;
INSERT INTO upkeep (days_run) VALUES (0);

-- The copies, and the databases that restores have set aside, in the order that they were first seen.
CREATE TABLE copies (
    id      INTEGER PRIMARY KEY,
    file    TEXT NOT NULL UNIQUE,
    -- `upkeep.days_run` then.
    seen_on INTEGER NOT NULL
) STRICT;
