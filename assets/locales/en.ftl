## Small words

colour = { $seat ->
    [S] Red
    [SW] Yellow
    [NW] Black
    [N] Blue
    [NE] White
   *[SE] Green
    }
colour-letter = { $seat ->
    [S] R
    [SW] Y
    [NW] K
    [N] B
    [NE] W
   *[SE] G
    }
colour-letters = { $seat ->
    [S] Re
    [SW] Ye
    [NW] Bk
    [N] Bl
    [NE] Wh
   *[SE] Gr
    }
list = { $first } and { $last }
path = { $jumps ->
    [0] { $path }
    [one] { $path } (1 jump)
   *[other] { $path } ({ $jumps } jumps)
    }
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
    }
done = Done.
somebody = Somebody
you = yourself
against = against
guest = { $who } (guest)
and-more = … and { $count } more
noted = Noted.
computer = Computer
computer-for = Computer for { $name }
computers = { $count ->
        [one] a computer
       *[other] { $count } computers
    }
computer-number = Computer { $number }
level = { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
        [adaptive] adaptive
       *[master] master
    }
rung = { $rung } of { $top }
minutes = { $count ->
    [one] a minute
   *[other] { $count } minutes
    }
hours = { $count ->
    [one] an hour
   *[other] { $count } hours
    }
days = { $count ->
    [one] a day
   *[other] { $count } days
    }
weeks = { $count } weeks
months = { $count } months
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
    }
weekday = { $day ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
    }

term-pieces = { $count } pieces
term-players = { $count } players
term-usual = standard
term-holes = { $count } holes
term-forced-jumps = forced jumps
term-long-jumps = long jumps
term-leave-goal = pieces may leave the goal
term-foreign-limit = { $limit ->
    [one] at most one intruder in a goal
   *[other] at most two intruders in a goal
    }
term-first-wins = ends with the first finisher
term-casual = casual
term-anticlockwise = anticlockwise
term-drawn = random turn order
term-clock = { $time } per move
term-level = computer level { $level }
term-colours = { $count ->
        [2] two
       *[3] three
    } colours each
term-teams = teams of { $size ->
        [2] two
       *[3] three
    }
term-head-start = { $turns ->
        [4] small
        [2] medium
       *[1] large
    } head start for { $who }
terms = Rules: { $terms }

## Commands, as Discord lists them

command-kinaschack = Chinese checkers for two to six players
command-new = Open a new game in this channel
command-join = Join the game or change colour
command-leave = Leave the table
command-start = Start the game with those who have joined
command-resign = Resign from the game
command-end = Vote to end the game
command-rules = Show the rules and how to write a move
command-export = Download the game as a .kina file
command-undo = Ask to undo your last move
command-import = Continue a game from a .kina file
command-replay = Watch a replay of the game
command-settings = The server's language and defaults (needs Manage Server)
command-language = Choose the language of replies that only you can see
command-forget-me = Remove your name and id from the bot
command-move = Make a move
command-board = Show the board again
command-standings = Show the standings or the last result
command-leaderboard = Show the server's leaderboard
command-hint = Get a hint (you then count as last on the leaderboard)
command-analysis = Analyse the last game: who led, and which moves were costly
command-learn = Learn the game in two minutes
command-plan = Plan your next moves, to be made when your turn comes
command-pause = Stop your clock while you are away
command-help = How to get started
command-daily = Solve today's puzzle
command-challenge = Challenge one or more players
command-my-games = Show your games, and where it is your turn
command-tournament = Series and cups for up to 64 players
command-tournament-new = Open a tournament for sign-ups
command-tournament-show = Show the tournament's standings, and the tables in play
command-tournament-remove = Remove a player from the tournament (for its organiser and moderators)
command-tournament-leave = Leave the tournament, and resign your game in it
command-tournament-cancel = Cancel the tournament (for its organiser and moderators)
command-moderate = Strike results and bar players (for moderators)
command-moderate-strike = Strike a game or a tournament from all results
command-moderate-restore = Let a struck game or tournament count again
command-moderate-bar = Bar somebody from the server's tables, lists and tournaments
command-moderate-admit = Let somebody who is barred in again

option-players = The game starts when this many seats are taken
option-colour = Your colour
option-colours = Colours for each player (default: one)
option-teams = Play in teams of this many
option-guest = The name of somebody without an account, whose moves you make
option-head-start = Extra moves for you, or for the guest
option-pieces = Pieces per player (default: 15 for two or three, 10 for more)
option-order = Turn order (default: clockwise from the host)
option-forced-jumps = House rule: whoever can jump forward must jump
option-leave-goal = House rule: a piece may leave its goal again
option-long-jumps = House rule: jump over a distant piece, and land as far behind it
option-foreign-limit = House rule: how many of other players' pieces may stand in a goal
option-play-on = Keep playing for the other places once somebody has won (default: yes)
option-holes = Holes on the board (default: 121)
option-clock = Time per move (default: 3 days, with a reminder after 1)
option-computers = How many of the players are computers
option-level = How well the computers play (default: medium)
option-language = Your language
option-language-in-settings = The language in the server's channels
option-tidy = Shrink old boards to a line of text (default: yes)
option-reset = Reset all settings first
option-file = A .kina file of at most 1 MiB
option-player-in-leaderboard = Show only this player
option-player = The host can remove another player
option-move = From which hole to which, such as a3>c5>e5
option-move-in-plan = One or more moves to add, such as a3>c5 b3>d5
option-days = How many days you will be away (0 ends the pause)
option-time-zone = Decides when a new day and month begin, such as Europe/Stockholm
option-rated = Count the game on the leaderboard (default: yes)
option-threads = Give every game a thread of its own (default: no)
option-puzzle-channel = Post the daily puzzle in this channel every day (default: no)
option-game = One of your games or this channel's (default: the latest here)
option-player-in-challenge = Who to challenge. Choose me to play the computer
option-player-2 = One more opponent
option-player-3 = One more opponent
option-player-4 = One more opponent
option-player-5 = One more opponent
option-period = Rank by the results of a month or a year
option-puzzle = Show who has solved today's puzzle, and the streaks
option-name = The tournament's name
option-format = Series or cup (default: series)
option-table = Seats at each table (default: two)
option-rounds = Rounds in a series (default: all meet, or for more than eight just enough to find a winner)
option-clock-in-tournament-new = Time per move (default: a day)
option-start = When it starts by itself, such as 19:00 or Saturday 7pm (default: you start it)
option-games = Games per match, in a cup at tables of two (default: one)
option-tournament = One of the server's past tournaments (default: this channel's latest)
option-player-in-tournament-remove = Who to remove. They cannot sign up again
option-date = An earlier day, such as yesterday or 2026-12-24 (default: today)
option-game-in-moderate-strike = The game's number, which its players' profiles show
option-game-in-moderate-restore = The number of the struck game
option-tournament-in-moderate-strike = The tournament, with all its games
option-tournament-in-moderate-restore = The struck tournament
option-player-in-moderate-bar = Who to bar
option-player-in-moderate-admit = Who to let in

choice-red = 🔴 Red
choice-yellow = 🟡 Yellow
choice-black = ⚫ Black
choice-blue = 🔵 Blue
choice-white = ⚪ White
choice-green = 🟢 Green
choice-ten = 10 pieces
choice-fifteen = 15 pieces (two or three players)
choice-clockwise = Clockwise from the host
choice-anticlockwise = Anticlockwise from the host
choice-drawn = Random
choice-one = At most one
choice-two = At most two
choice-star = 121 holes (the usual board)
choice-notched = 127 holes (one more between points)
choice-two-minutes = 2 minutes
choice-ten-minutes = 10 minutes
choice-hour = 1 hour
choice-day = 1 day
choice-three-days = 3 days
choice-none = 3 days, with a reminder after 1
choice-easy = Easy – for children and beginners
choice-medium = Medium
choice-hard = Hard
choice-master = Master
choice-adaptive = Adaptive – follows your wins and losses
choice-swedish = Svenska
choice-english = English
choice-default = Default
choice-month = This month
choice-year = This year
choice-all-time = All time
choice-last-month = Last month
choice-last-year = Last year
choice-one-game = One game
choice-best-of-three = Best of three
choice-series = Series
choice-cup = Cup
choice-two-seats = 2 seats
choice-three-seats = 3 seats
choice-four-seats = 4 seats
choice-six-seats = 6 seats
choice-two-colours = Two each (two or three players)
choice-three-colours = Three each (two players)
choice-teams-of-two = Teams of two (four or six players)
choice-teams-of-three = Teams of three (six players)
choice-small = Small – two moves every fourth turn
choice-middling = Medium – two moves every other turn
choice-large = Large – two moves every turn

button-join = Join
button-leave = Leave
button-start = Start
button-resign = Resign
button-end = End game
button-play-on = Play on
button-move = Move
button-turn = Turn board
button-hole-names = Hole names
button-show-jumps = Show jumps
button-plan = Plan ahead
button-plan-keep = Shorten
button-plan-drop = Discard
button-resume = Resume
button-resume-game = Resume game { $game } ({ $moves ->
        [one] 1 move
       *[other] { $moves } moves
    })
button-back = Back
button-yes = Yes
button-no = No
button-wait = Wait
button-pause = Take a pause
button-pause-for = { $days ->
        [one] 1 day
       *[other] { $days } days
    }
button-drop = Remove
button-rematch = Rematch
button-forget = Forget me
button-privacy = Privacy
button-add-computer = Add computer
button-remove-computer = Remove computer
button-replace = Replace with computer
button-hand-over = Let the computer take over
button-follow-hint = Make this move
button-reclaim = Take my seat back
button-take-hint = Take the hint
button-next-page = Next page
button-menu = More
button-more-choices = More options
button-close = Close
button-done = Done
button-undo = Undo
button-hint = Hint
button-standings = Standings
button-rules = Rules
button-leaderboard = Leaderboard
button-export = Export
button-settings = Settings
button-way-to-play = Way to play
button-time-and-level = Time and level
button-house-rules = House rules
button-add-guest = Add guest
button-remove-guest = Remove guest
button-switch-team = Switch team
button-head-start = Head start
button-resign-for = { $name } resigns
button-colours = Choose colour
button-play-computer = Play the computer
button-next-level = Next level: { $level }
button-analysis = Analysis
button-replay = Replay
button-review = Move by move
button-turning-point = Turning points
button-previous-move = ◀ Previous move
button-next-move = Next move ▶
button-previous-point = ⏪ Previous turning point
button-next-point = Next turning point ⏩
button-chart = Overview
button-retry = Try again
button-solution = Show answer
button-next-mistake = Next mistake
button-more-mistakes = More mistakes
button-play-from = Play from here
button-accept = Accept
button-decline = Decline
button-thread = Open in a thread
button-enter = Sign up
button-withdraw = Withdraw
button-entrants = Full list
button-learn = Learn to play
button-next-lesson = Next
button-daily = Today's puzzle
button-practice = One more
button-puzzle-restart = Start over
button-puzzle-solution = Show solution
button-share = Share
button-bar = Bar them

## The lobby

lobby-opened = { $who } has opened a game of Chinese checkers!
lobby-rematch = { $who } wants a rematch!
lobby-challenge = ⚔️ { $who } challenges you to Chinese checkers!
lobby-joined = { $who } has joined.
lobby-computer-added = A computer has joined the table.
lobby-computer-removed = A computer has left the table.
lobby-left = { $who } has left the table.
lobby-declined = { $who } has declined.
lobby-new-host = { $who } is now the host.
lobby-closed = The table is closed. Open a new one with `/kinaschack ny`.
lobby-seated = At the table: { $players }
lobby-waiting = The game begins when { $count ->
    [one] one more has
   *[other] { $count } more have
    } joined.
lobby-open = Anybody may join. { $host } will start the game when everybody is here.
lobby-full = The table is full. { $host } will start the game when everybody is happy.
lobby-teams = Teams: { $teams }
lobby-team = Team { $number }: { $team }
lobby-teams-waiting = The teams need { $count } more to be even.
lobby-switched-team = { $who } has switched teams.
lobby-guest-added = { $who } has brought **{ $guest }**.
lobby-guest-removed = A guest has left the table.
lobby-guest-by-command = Give the guest's name as `gäst` in `/kinaschack gå-med`.
form-guest-name = The guest's name. You make their moves.
lobby-head-start = 🐢 How big a head start do you want to give { $who }?
    It means two moves in a row every fourth turn (small), every other (medium) or every turn (large). The game will be casual.
lobby-far-behind = 🐢 { $who } finished far behind last time. A **Head start** would make it closer.
lobby-newcomer = Never played? `/kinaschack lär-dig` takes two minutes.
lobby-invited = Waiting to hear from { $invited }.
lobby-away = 🧳 { $who } is away until { $when }.
lobby-how-to-accept = Press **{ $yes }** to play.
lobby-lapses = The invitation expires { $when }.
lobby-lapsed = ⌛ The invitation from { $who } has expired, since not everybody answered. Send a new one with `/utmana`.
lobby-which-colour = Which colour would you like?
lobby-which-colour-for = Which colour should { $who } have?
lobby-colour-for-whom = Whose colour would you like to choose?
lobby-head-start-for-whom = 🐢 Who should get a head start?
lobby-colour-chosen = { $who } has chosen a colour.
lobby-settings = ⚙️ Tap to change.
    { $terms }
setting-level = Computer: { $value ->
        [easy] easy
        [medium] medium
        [hard] hard
        [adaptive] adaptive
       *[master] master
    }
setting-clock = { $value ->
        [120] 2 minutes
        [600] 10 minutes
        [3600] 1 hour
        [86400] 1 day
        [259200] 3 days
       *[0] 3 days, remind after 1
    }
setting-pieces = { $value } pieces
setting-colours = { $value } colours each
setting-team-size = Teams of { $value }
setting-rated = Rated
setting-head-start = { $turns ->
        [4] Small
        [2] Medium
        [1] Large
       *[0] None
    }

## The game

started = The game begins! Turn order: { $players }
started-crowded = You are on neighbouring points, which leaves no room for 15 pieces, so you have 10 each.
started-how = Press **Move**, or use `/flytta` with a move such as `{ $example }`.
moved = { $who }: { $path }.
passed = { $who } cannot move and passes.
finished = { $players ->
    [one] { $place ->
        [1] 🏁 { $who } has finished and wins!
       *[other] 🏁 { $who } finishes { $ordinal }!
        }
   *[other] { $place ->
        [1] 🏁 { $who } have finished and win!
       *[other] 🏁 { $who } finish { $ordinal }!
        }
    }
finished-choice = Move as usual to play for the next place, or vote to end the game.
colour-arrived = 🏠 { $colour } has all its pieces home.
handed-to = 🤝 { $who } leaves the game, and { $heir } takes over the pieces.
dropped-to = 🚪 { $who } is removed from the game, and { $heir } takes over the pieces.
resigned = 🏳️ { $who } { $players ->
        [one] resigns
       *[other] resign
    }.
dropped = 🚪 { $who } { $players ->
        [one] is
       *[other] are
    } removed from the game.
called-off = The game has been called off, with no result.
moderator-called-off = 🛡️ A moderator calls the game off.
done-by = Decided by { $who }.
your-turn = Your turn, { $who }!
your-turn-again = One more move, { $who }!
whose-turn = { $who } is to move.
thinking = { $who } is thinking …
replaced = 🤖 The computer takes over from { $who }.
reclaimed = 👋 { $who } is back and takes over from the computer.
many-moves = ⏩ { $moves } moves later:
standstill-warning = ⚠️ The game has stalled. Unless somebody gets nearer the goal than the leader has been, it ends { $rounds ->
        [one] within a round
       *[other] in { $rounds } rounds
    }, with { $place ->
        [1] the win
       *[other] place { $place }
    } going to { $leaders }.

over-decided = **The game is over!**
over-standstill = **The game is over** after 20 rounds without progress.
over-nobody-can-move = **The game is over**: nobody can move.
over-stopped = **The game ends here.**
standings-now = **Current standings**
standings-last = **Latest result**
standing-finished = finished
standing-on-the-way = { $home } of { $pieces } in goal, { $remaining ->
    [one] 1 step
   *[other] { $remaining } steps
    } to go
standing-resigned = resigned
standing-dropped = removed

resign-confirm = Resign? Your pieces will leave the board, and you will be placed behind those who remain.{ $company ->
        [yes] {" "}Or let the computer play on with your pieces.
       *[no] {""}
    }
resign-to-partner = Leave the game? { $heir } will take over your pieces, and you will count as last.
resign-whom = Who resigns? Their pieces leave the board, unless a partner can take them over.
end-vote = Vote by { $who }: { $result ->
        [yes] end the game with the standings as they are
       *[no] call the game off with no result
    } ({ $votes } of { $needed } votes).
end-vote-lapsed = The vote to end the game has lapsed.
end-vote-refused = { $who } wants to play on, so the game continues.
end-vote-carried = The vote to end the game has passed.
end-confirm = End the game here?
playing-on = The game goes on. { $turn }
exported = Here is the game as a file.
gave-way = Nobody had moved in the last game for 30 days.
gave-way-abandoned = Time had run out in the last game, and nobody was waiting for the move.
resumable = { $who } can resume this game, now or later from `/mina-partier`.
too-long = The game has reached its maximum length, and ends here.

## The picker

picker-which = Which piece would you like to move?
picker-for = { $who }: { $question }
picker-again = { $who } has one more move. { $question }
menu = What would you like to do?
picker-where = Where would you like to move it?{ $pages ->
        [one] {""}
       *[other] {" "}(page { $page } of { $pages })
    }
picker-jumps = 🦘 Can go far: { $pieces }
plan-offer = You can plan your next moves already.
plan-empty = 📝 The moves you plan are made when your turn comes. Nobody else sees them.
plan-on-turn = 📝 It is your turn, so the plan's first move is made at once.
plan = 📝 **Your plan**, { $count ->
        [one] 1 move
       *[other] { $count } moves
    }: { $moves }
plan-full = The plan is full. It holds { $most } moves.
plan-complete = The plan goes all the way.
plan-blocked = Move { $number } of your plan is not possible as things stand. Shorten the plan if you want to add more.
plan-unchanged = { $why } Your plan is unchanged.
plan-dropped = 📝 Your plan was dropped at { $path }, because { $why ->
        [occupied] the hole is taken
        [must-jump] you have to jump
        [goal-is-full] that goal has no room for more intruders
        [other-colour] another of your colours was to move
       *[no-way] the way there is gone
    }.
plan-taken-back = 📝 Your plan was dropped, because a move was undone.

## Taking back

take-back-request = ↩️ { $who } wants to undo { $path }{ $later ->
    [0] {""}
    [one] , and with it the move after
   *[other] , and with it the { $later } moves after
    }. Is that all right, { $asked }?
take-back-agreed = ↩️ { $who } may undo the move.
take-back-refused = ↩️ { $who } says no, so the move stands.
taken-back = ↩️ { $who } undoes { $ends }{ $later ->
        [0] {""}
        [one] , and with it the move after
       *[other] , and with it the { $later } moves after
    }.
moved-and-undone = ↩️ { $who }: { $path }, undone.
undo-needs-yes = Your latest move can no longer be undone without asking. Press **Undo** here, and I will ask the others.
take-back-withdrawn = ↩️ { $who } lets the move stand.
take-back-lapsed = ↩️ { $who } asked to undo, but the game went on before everybody had answered. The move stands.

## The clock

deadline = Time runs out { $when }.
overdue = Time has run out.
reminder = ⏰ It's your turn, { $who }. Your time runs out { $when }.
time-is-up = ⌛ Time is up, { $late }. Unless you move, the others can let the computer take over, or remove you from the game.
time-is-up-question = What would { $count ->
        [one] you
       *[other] you all
    } like to do, { $others }?
drop-confirm = Remove { $late } from the game? It counts as resigning, and cannot be undone. If the computer takes over instead, they can come back.
time-is-up-in-tournament = ⌛ Time is up, { $late }. Unless you move, you will be removed from the game { $when }.
time-was-up = ⌛ { $who } ran out of time.
more-time = { $who } is waiting for you, { $late }. Time runs out { $when }.
overdue-vote = Voted to stop waiting: { $who } ({ $votes } of { $needed } votes). If nobody acts, the vote passes { $when }.
overdue-judged = ⌛ The others have stopped waiting for you, { $who }.
overdue-forfeited = ⌛ You have not moved in time, { $who }.
clock-stands = ⏸️ The clock is stopped, because { $reason }.
clock-started = ▶️ The clock was stopped while { $reason ->
        [locked] the thread was locked
        [restored] I was waiting for you
       *[removed] I was away from the server
    }. It is your turn, { $who }. Time runs out { $when }.
stop-outage = I have lost touch with the server
stop-untold = my messages are not getting through
stop-restored = none of you has played since the game was restored
gone-back = ⏪ { $players }: this game has been restored from a backup, so any moves you made after this point are gone.
gone-back-lobby = ⏪ This table has been restored from a backup, so whatever happened after this point is gone.
stop-locked = the thread is locked
stop-removed = I have been removed from the server
stop-no-place = the game is waiting for a thread or a channel
paused = ⏸️ Paused until { $when }.
away = 🧳 { $who } is away until { $when }, and then has a whole period to move.
away-but-late = 🧳 { $who } is away until { $when }, but was already out of time here. The pause holds if one of you presses **Wait**.
back = 👋 { $who } is back.
pause-on = 🧳 You are away until { $when }, and then have a whole period for your move. The pause ends if you move in a game where it holds, or give `dagar:0`.
pause-off = You are not on a pause. Going away? Give `dagar`, and your slow games wait for that long.
pause-ended = 👋 Welcome back! Your clock is running again.
pause-days-left = You have { $days ->
        [0] no pause days
        [one] one pause day
       *[other] { $days } pause days
    } left this year.
pause-too-long = { $days ->
        [0] You have used all of this year's pause days.
        [one] You can only pause for one more day this year.
       *[other] You can pause for at most { $days } more days this year.
    } Nothing has changed.
pause-in-tournament = pauses hold for at most { $days } days in all
pause-ended-by-move = 👋 Welcome back! This move ends your pause, in all your games.
pause-how-long = 🧳 How long will you be away?
pause-exceptions = ⚠️ It does not hold here, or not all the way:
pause-not-alone = nobody is waiting for you, so you can play without ending the pause
pause-not-if-quick = there is less than a day per move
pause-not-begun = the game has not begun
pause-not-moved = you must have moved before the pause, and not during it
pause-not-if-late = you are out of time, so it holds only if the others choose to wait
pause-not-if-late-in-tournament = you are already out of time
pause-more-games = You have more games than I can go through here.

## Results

top-heading = 🏆 **Leaderboard**
top-provisional = ❔ With fewer than { $games } games:
top-empty = The leaderboard is empty. A game counts when at least two people have played ten rounds.
top-period = 🏆 **{ $period ->
    [month] This month's leaderboard
    [year] This year's leaderboard
   *[past] The leaderboard for { $past }
    }**
    You get a point for each opponent you beat.
top-period-empty = { $period ->
    [month] No game has counted this month yet.
    [year] No game has counted this year yet.
   *[past] No game counted in { $past }.
    }
top-score = { $points } pts · { $games ->
    [one] 1 game
   *[other] { $games } games
    }, { $wins ->
    [one] 1 win
   *[other] { $wins } wins
    }
months-winner = 👑 { $who } { $count ->
    [one] won
   *[other] shared the win in
    } { $month } with { $points } pts! The whole list is in `/topplista`, under **Last month**.
result-ratings = 📊 New ratings: { $changes }
result-chain = 🦘 Longest chain: { $who }, with { $jumps } jumps ({ $ends })
result-score = 🏆 Wins between you: { $wins }
result-first = 🎯 You finished in { $moves } moves. Now you have a record to beat!
result-record = 🎉 A new record! You finished in { $moves } moves, down from { $best }.
result-moves = 🎯 You finished in { $moves } moves. Your record is { $best }.
result-helped = 🎯 You finished in { $moves } moves, with a little help.
result-rung-up = 📈 { $who } moves up to level { $rung }.
result-rung-down = 📉 Next time will be a little easier for { $who }: level { $rung }.
result-rung-same = 🪜 { $who } stays at level { $rung }.
result-rung-helped = 🪜 { $who } stays at level { $rung }. Win without hints or undoing to move up.
career = rating { $rating } · { $games ->
    [one] 1 game
   *[other] { $games } games
    }, { $wins ->
    [one] 1 win
   *[other] { $wins } wins
    }, { $podiums ->
    [one] 1 podium
   *[other] { $podiums } podiums
    } · longest chain { $chain }
career-empty = { $who } has no rated games here yet.
career-here = { $who } has { $games ->
        [0] no rated games
        [one] one rated game
       *[other] { $games } rated games
    } in this chat.
career-beaten = 🤖 Has beaten the computer at { $level } level unaided.
career-rung = 🪜 Level { $rung } against the computer.
career-computer-wins = 💪 { $wins ->
    [one] 1 unaided win
   *[other] { $wins } unaided wins
    } against the computer.
career-fewest-moves = 🎯 Personal best: home in { $moves } moves ({ $kind }).
career-provisional = ❔ The rating is provisional, and settles with more games.
career-titles = 🏆 { $count ->
    [one] 1 title
   *[other] { $count } titles
    }: { $titles }
career-podiums = 🏅 { $count ->
    [one] 1 podium
   *[other] { $count } podiums
    } in tournaments: { $medals }
career-months = 👑 Winner of the month { $count ->
    [one] once
   *[other] { $count } times
    }: { $titles }
career-puzzles = 🧩 { $solved ->
    [one] 1 puzzle
   *[other] { $solved } puzzles
    } solved, { $par } at par · longest streak { $days ->
    [one] 1 day
   *[other] { $days } days
    }
career-result = - { $date }, game { $game }: { $place } of { $people }
career-against = ⚔️ Against { $who }: { $ahead ->
        [one] 1 win
       *[other] { $ahead } wins
    }, { $level ->
        [one] 1 draw
       *[other] { $level } draws
    } and { $behind ->
        [one] 1 loss
       *[other] { $behind } losses
    }.

## Threads and lists

thread-offer = You can play another in a thread of its own.
thread-opening = 🧵 I am opening a thread for the game below.
thread-opened = 🧵 Your thread is ready.
link-game = Go to the game
thread-yours = 🧵 Playing here: { $players }.
thread-not-permitted = I cannot open threads here. I need the **Create Public Threads** and **Send Messages in Threads** permissions.
thread-not-writable = I am not opening a thread, since you lack the **Send Messages in Threads** permission here.
thread-already-in = A thread holds one game at a time, so open the next in the channel.
thread-absent = I cannot open threads here, so the next game has to wait or be played elsewhere.
thread-failed = ⚠️ No thread could be opened for { $players }. The game will be played here as soon as the channel is free.
thread-refused = ⚠️ No thread could be opened for { $who }, so there is no game. Try again later, or in another channel.
thread-deleted = 🧵 The thread where { $players } were playing has been deleted, so the game is moving.
thread-walkover = The game was decided by walkover before it could start.
relocated = 🧵 The old thread was deleted, so the game goes on here, { $players }.
place-lost = The game can no longer be reached where it was played, and ends without counting.
thread-name = Chinese checkers with { $who }
thread-name-in-round = Round { $round }: { $players }
thread-name-in-final = Final: { $players }
thread-anchor-lobby = 🧵 { $who } has opened a table in the thread.
thread-anchor = 🧵 { $players } are playing in the thread.
my-games = **Your games**
my-games-none = You have no games going. Start one with `/kinaschack ny` or `/utmana`.
my-games-turn = 👉 **Your turn**
my-games-deadline = 👉 **Your turn**, time runs out { $when }
my-games-overdue = 👉 **Your turn**, and time is up
my-games-invited = 👉 **You are invited**
my-games-waiting = ⏳ Somebody else's turn
my-games-lobby = ⏳ Not started
my-games-in-line = ⏳ Waiting for a free channel or thread
my-games-tournament = 🏆 **{ $name }** { $round ->
        [0] has not begun
       *[other] is waiting for round { $round } to end
    }
my-games-paused = 🧳 **Your turn**, but you are away until { $when }
my-games-resumable = 💤 { $count ->
        [one] One game
       *[other] { $count } games
    } had to make way for others, and can be resumed:
my-games-stands = { $turn ->
        [yes] 👉 **Your turn**, but the
       *[no] ⏸️ The
    } clock is stopped, because { $reason }
archive-live = in play
watch-heading = 🧵 **Games in this channel's threads**
watch-lobby = { $who } is waiting for players
watch-level = { $who } are neck and neck
watch-lead = In the lead: { $who }, { $steps ->
    [one] 1 step
   *[other] { $steps } steps
    } ahead of { $others }
watch-ahead = In the lead: { $who }, ahead of { $others }

## Tournaments

tournament-entry = 🏆 { $who } invites you to **{ $name }**!
tournament-terms = { $format } · tables of { $seats } · { $time } per move
tournament-series = Series
tournament-series-of = Series of { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
    }
tournament-round-robin = All-play-all series
tournament-swiss = Series of { $rounds ->
    [one] one round
   *[other] { $rounds } rounds, paired by score
    }
tournament-length = ⏱️ It will take about { $length }, if moves take a quarter of their time.
tournament-cup-of-matches = Cup, best of three
tournament-entrants = { $count ->
    [0] Nobody has signed up.
   *[other] Signed up ({ $count }): { $names }
    }
tournament-how = Press **Sign up**. { $who } will start it when everybody is in.
tournament-starts = 🕖 Starts by itself on { $when }, { $left } (server time: { $there }).
    Press **Sign up** before then.
tournament-latecomers = You can still sign up until round { $round } begins.
tournament-no-threads = ℹ️ Threads cannot be used here, so the tables are played one at a time.
tournament-round = 🏆 **{ $name }**, round { $round } of { $rounds }
tournament-table = 🏆 { $name }, round { $round }
tournament-final = 🏆 **{ $name }**, final
tournament-table-in-final = 🏆 { $name }, final
tournament-leg = { $round }, game { $number }
match-level = { $score } in games
match-lead = { $score } in games to { $who }
tournament-list = 🏆 **{ $name }**, page { $page } of { $pages }
tournament-numbered = { $who } (player { $number })
tournament-finalist = finalist
tournament-in-threads = Each table gets a thread below.
tournament-in-turn = The tables are played here, one at a time.
tournament-byes = Bye: { $who }.
tournament-walkovers = Walkover for { $who }.
tournament-with-bye = { $line }, has a bye
tournament-by-meetings = { $line }, ahead on head-to-head
tournament-by-opponents = { $line }, ahead on stronger rivals
tournament-points = { $points } pts in { $games ->
    [one] 1 game
   *[other] { $games } games
    }{ $left ->
    [yes] , has left
   *[no] {""}
    }
tournament-still-in = still in
tournament-winner = winner
tournament-silent = made no move
tournament-out = out in round { $round }
tournament-has-left = has left
tournament-waits-playing = ⏳ { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } playing.
tournament-waits-thread = ⏳ { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } waiting until I can open a thread.
tournament-waits-channel = ⏳ { $count ->
        [one] 1 table is
       *[other] { $count } tables are
    } queuing for the channel.
tournament-waits-clock = ⏸️ The clock is stopped at { $count ->
        [one] 1 table
       *[other] { $count } tables
    }, because { $reason }.
tournament-waits-other = ⏳ The tables wait until the game in the channel is over: { $players }.
tournament-waits-post = ⏳ The tables start once I have been able to announce the round in the tournament's channel.
tournament-left = 🚪 { $who } leaves **{ $name }**.
tournament-joined = 👋 { $who } joins **{ $name }** from round { $round }.
tournament-removed = 🚪 { $who } is removed from **{ $name }**.
tournament-removed-from-entry = 🚪 One of the entrants is removed from **{ $name }**, and cannot sign up again.
tournament-called-off = **{ $name }** is called off, since fewer than two signed up.
tournament-start-missed = 🕖 I missed the start time of **{ $name }**, so it waits until { $who } presses **Start**.
tournament-any-entrant = one of the entrants
tournament-won = { $count ->
    [0] 🏆 **{ $name }** ends without a winner.
    [one] 🏆 { $who } wins **{ $name }**!
   *[other] 🏆 { $who } share the win in **{ $name }**!
    }
tournament-no-title = It gives no title, which takes four entrants who have each played a rated game.
tournament-cancelled = The tournament **{ $name }** is cancelled.{ $playing ->
    [yes] {" "}Games that have begun are played out.
   *[no] {""}
    }
tournament-none = There is no tournament here. Open one with `/turnering ny`.
tournament-taken = The channel already has a tournament. See it with `/turnering visa`, or choose another channel.
tournament-needs-posts = A tournament needs a server channel where I can send messages, since its rounds start by themselves.
tournament-needs-threads = The tables are played in threads, and you lack the **Send Messages in Threads** permission here. An admin can give it to you.
tournament-cup-has-no-rounds = A cup goes on until one player is left, so `ronder` is only for a series.
tournament-already-entered = You have already signed up.
tournament-not-entered = You are not in the tournament.
tournament-full = The tournament is full. It holds { $most } players.
tournament-started = The tournament has begun. See it with `/turnering visa`.
tournament-over = The tournament is over. Open a new one with `/turnering ny`.
tournament-organiser-only = Only the tournament's organiser can do that.
tournament-power-only = Only the organiser or a moderator can do that. You can leave with `/turnering lämna`.
tournament-organiser-plays = You are in the tournament yourself, so after the start only a moderator can cancel it or remove anybody. The clock removes those who do not move.
tournament-target-not-entered = That person is not in the tournament, or is already out.
tournament-barred = You have left this tournament or been removed from it, so you cannot sign up again.
tournament-unknown = I can't find that tournament in this server. Choose one from the list that appears as you type.
tournament-matches-need-cup = Best of three is only for a cup at tables of two. Choose `form:cup` and `bord:2`.
tournament-start-passed = { $when } has already passed, in the server's time zone. Choose a later time.
tournament-start-far = The start can be at most { $days } days away.

## Moderation

contest-game = Game { $number }
contest-tournament = Tournament { $number }
struck = 🛡️ { $what } is struck from the results.
restored = 🛡️ { $what } counts again.
barred = 🛡️ { $who } is barred from the server's tables, lists and tournaments.
admitted = 🛡️ { $who } may take part again.
strike-which = Give either a `parti` or a `turnering`.
strike-unknown = The server has no counted game with that number. The numbers are in the players' profiles in `/topplista`.
strike-already = That is already struck. You can undo it with `/moderera återställ`.
strike-not = That is not struck.
strike-with-tournament = The game's whole tournament is struck. Use `/moderera återställ` on the tournament first.
bar-confirm = Bar { $who }? They will be removed from their games and tournaments here, which cannot be undone.
bar-already = That person is already barred. You can undo it with `/moderera släpp-in`.
bar-not = That person is not barred.
barred-oneself = You are barred from Kinaschack in this server. A moderator can let you in again.
barred-other = That involves somebody who is barred from Kinaschack in this server.
denied-moderator = That can only be done in a server, by somebody with the **Moderate Members** or **Manage Server** permission.

## Hints and analysis

hint = 💡 The computer would move { $path }.
hint-taken = 💡 { $who } took a hint{ $rated ->
        [yes] {" "}and counts as last on the leaderboard
       *[no] {""}
    }.
hint-confirm = If you take a hint, this game counts as a last place for you on the leaderboard, however it ends. The others will be told.
hint-confirm-rung = If you take a hint, winning this game will not move you up a level.
analysis-none = There is no finished game here to analyse yet.
analysis-not-over = The analysis is available once the game is over.
analysis-resumable = This game had to make way and can be played on, so an analysis would be a hint. The resumed game will have one when it is over.
analysis-progress = ⏳ Analysing the game … { $done }%
analysis-heading = 📈 **How the race went**
analysis-best = ⭐ The best was move { $number }, { $path }. It was not easy to find.
analysis-costliest = ❌ { $count ->
        [one] One mistake:
       *[other] { $count } turning points. The worst was
    } move { $number }, { $path }, which cost about { $lost ->
        [one] one move
       *[other] { $lost } moves
    }.
analysis-flawless = 👌 The computer finds no clear mistake.
review-heading = **Move { $number } of { $count }**
review-good = 👌 A good move.
review-hard-to-find = ⭐ Well spotted! The longer { $longest } would have cost about { $gained ->
        [one] one move
       *[other] { $gained } moves
    }.
review-mistake = ❌ { $lost ->
        [1] A slip, which cost about one move.
        [2] A mistake, which cost about 2 moves.
       *[other] A blunder, which cost about { $lost } moves.
    }
review-same-chance = ↩️ The same chance was open for several moves, and counts only once.
review-better = 💡 { $path } was better.
reason-longer-chain = A longer chain was open, worth { $steps } steps.
reason-ladder-broken = It broke the player's own ladder { $path }, worth { $steps } steps.
reason-ladder-given = It handed { $colour } the ladder { $path }, worth { $steps } steps.
reason-straggler = The rear piece was left { $steps } steps behind the rest.
menu-moves = Jump to a move
menu-move = { $colour }, move { $number }
retry-heading = 🎓 **Mistake { $place } of { $count }.** Can you find a better move?
retry-played = On move { $number }, { $who } moved piece { $piece } to the ring ({ $path }).
retry-good = ✅ Yes! { $path } is a good move.
retry-better = 👍 { $path } beats the move in the game, but there is an even better one.
retry-no-better = ❌ { $path } loses time too. There is a better move.
retry-same = ❌ { $path } is the move that was played in the game.
retry-unknown = 🤷 The computer cannot tell how good { $path } is.
retry-last = That was the last mistake.
retry-none = 👌 The computer finds no clear mistake among your moves.
chart-title = Who was ahead?
chart-moves = Move
chart-lead = Moves ahead of the best of the others
chart-lead-of-one = { $colour }: moves ahead (+) or behind (–)
chart-rating = Game by game
chart-rating-axis = Rating
chart-rung = Against the computer
chart-rung-axis = Level
chart-games = Games
chart-points = Points
chart-tie-break = Ahead on
chart-by-meetings = meetings
chart-by-opponents = rivals
chart-round = Round { $round }
chart-final = Final
chart-bye = bye
chart-entrant = Player { $number }
alt-curve = { $colour } led after { $led } of { $moves } moves.

## Replays and imports

replayed = 🎞️ The game replayed, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
    }.
import-finished = 🎞️ The game in the file is over. This is how it went:
import-opened = { $who } wants to continue a game between { $players } after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
    }. Choose a colour!
import-wrong = The file cannot be imported – { $why }
import-unreachable = I could not fetch the file. Please try sending it again.
import-too-long = The game in the file is too long. I import at most { $moves } moves, with at most { $holes } holes in all.
import-own-game = The file follows a rated game that you are playing now, and I give no help there. Import it once that game is over.
import-no-room = You have so many imported games that I have no room for more. End some of them first. `/mina-partier` lists them.
import-gone = That game is no longer kept. I keep each person's latest { $count } files, so import it again with `/kinaschack importera`.

## Lessons

lesson-heading = 🎓 **Lesson { $number } of { $count }**
lesson-step = You are 🔴, heading for the top point: take one **step** forward, to an empty neighbouring hole.
lesson-step-done = ✅ That's it! A step can go in any direction.
lesson-jump = **Jump** forward over a neighbour, yours or anybody's, into the empty hole right behind it.
lesson-jump-done = ✅ Nice! The piece you jumped stays where it is: nothing is ever captured.
lesson-chain = After a jump you can turn and jump again: find a **chain** of three jumps up the board.
lesson-chain-done = ✅ Three jumps in one move! You can stop anywhere along a chain.
lesson-ladder = Pieces spaced one hole apart make a **ladder** to jump along: take a step that fills the gap in this one.
lesson-ladder-second = Now the ladder is complete: jump all the way up!
lesson-ladder-done = ✅ One small step bought four jumps. Watch out, though: your opponent can use your ladder too.
lesson-goal = The first to fill their **goal** wins: bring your last two pieces home in two moves.
lesson-goal-second = Just one to go!
lesson-goal-done = 🏁 Everybody is home, and you have won!
lesson-end = That is all you need to know. The computer starts out gentle, and gets better as you do.
lesson-again = 💡 { $reason } Try again!
lesson-answer = 💡 Move as the arrow shows.
lesson-unknown = There is no such lesson. Start from the beginning with `/kinaschack lär-dig`.
miss-jumped = That was a jump, and those are up next. Pick a hole right beside the piece.
miss-stepped = That was a step. A jump goes over a piece and lands behind it.
miss-not-forward = That is allowed, but it gets you no closer to your goal at the top.
miss-stopped-short = Right piece, but it can get even farther.
miss-wrong-piece = Another piece gets farther. Look for one that can jump several times in a row.
miss-no-ladder = That leaves the gap. Where is there nothing to jump over?
miss-left-behind = Then they won't both make it. Move the rear one first, while it has something to jump over.
miss-not-home = Almost! There is one empty hole left in the goal, and your last piece can reach it.

## Puzzles

puzzle-daily = 🧩 **Daily puzzle** · { $date } · par { $par }
puzzle-past = 🧩 **The puzzle of { $date }** · par { $par }
puzzle-practice = 🧩 **Practice puzzle { $number }** · par { $par }
puzzle-task = Bring every { $colour } home in as few moves as you can, while the others stay put. It can be done in { $par } moves.
puzzle-moved = Move { $number }: { $path }.
puzzle-at-par = 🎉 Solved in { $moves } moves. It can't be done in fewer!
puzzle-solved = ✅ Solved in { $moves } moves{ $help }.
puzzle-helped = { $help ->
    [1] , with a hint
    [2] , after seeing the solution
   *[0] {""}
    }
puzzle-hint = 💡 Move { $path }.
puzzle-hint-from-start = 💡 It is a long way from here. Better to start over, and move { $path }.
puzzle-help-costs = With help you are not on the day's list, but finishing still counts towards your streak.
puzzle-not-yet = The puzzle of { $date } is not out until that day.
puzzle-best = Best solution: { $moves }.
puzzle-streak = 🔥 { $days ->
        [one] Day one of your streak!
       *[other] { $days } days in a row!
    } The next puzzle comes { $when }.
puzzle-first-counts = Your first solution, in { $moves } moves, is the one that counts.
puzzle-too-late = This one no longer counts.
puzzle-shared = 🧩 { $who } solved the puzzle of { $date } in { $moves } moves{ $perfect ->
        [yes] , right on par! ⭐
       *[no] {" "}(par { $par }){ $help }.
    }{ $days ->
        [one] {""}
       *[other] {" "}🔥 { $days } days in a row.
    }
puzzle-unknown = There is no such puzzle. Get today's with `/dagens`.
puzzle-too-many = An attempt can have at most { $most } moves. Press **Start over**.
puzzle-already-shared = You have already shared this puzzle. You can do that once per channel, in up to { $most } channels.
puzzle-needs-posts = I may not send messages here, so the daily puzzle would not arrive. Choose another channel, or give me the permission.
solvers-heading = 🧩 **Daily puzzle** · { $date }
solvers-none = Nobody here has solved it unaided yet. Be the first with `/dagens`!
solvers-moves = { $moves } moves
solvers-streaks = 🔥 **Streaks**
solvers-days = { $days ->
    [one] 1 day
   *[other] { $days } days
    }

## Settings

settings =
    ⚙️ { $saved ->
        [yes] **The settings are saved**
       *[no] **The server's settings**
    }
    Language: { $language ->
        [en] English
       *[sv] Swedish
    }
    Old boards: { $tidy ->
        [yes] shrink
       *[no] stay
    }
    Own thread: { $threads ->
    [yes] for every game
   *[no] when the channel is taken
    }
    New games: { $count ->
        [0] the usual rules
       *[other] { $terms }
    }
settings-zone = Time zone: { $zone } (now { $time })
settings-puzzle-off = Daily puzzle: not posted
settings-puzzle-here = Daily puzzle: posted in this channel
settings-puzzle-in = Daily puzzle: posted in { $channel }
setting-forced-jumps = Forced jumps
setting-long-jumps = Long jumps
setting-leave-goal = May leave the goal
setting-foreign-limit = { $value ->
        [one] Max 1 intruder per goal
       *[other] Max { $value } intruders per goal
    }
setting-play-on = Play for every place
setting-holes = { $value } holes
language-own = Replies that only you can see are now in English.
language-server = Replies that only you can see are in the server's language.
language-all = I now speak English here.
forget-confirm = Delete your data? You will resign any games in progress, and your name and id will be deleted. Your results stay without a name, and you cannot get them back. This cannot be undone.
forget-done = Your data has been deleted.
forget-begun = I have started to forget you, but I cannot save anything right now. The rest will be erased as soon as I can.
privacy =
    🔒 **What is stored:** your Discord id and display name, your games, tournaments, results and puzzles, and your choices. I read no messages, and nothing is passed on.
    A server's games are deleted 30 days after it removes me. { $days ->
        [0] Games in direct messages and groups are kept.
        [one] Finished games in direct messages and groups are deleted after a day.
       *[other] Finished games in direct messages and groups are deleted after { $days } days.
    }
    `/kinaschack glöm-mig` deletes your id and your name at once, which leaves your results nameless.
privacy-policy = Privacy policy
privacy-contact = Contact: { $contact }
application-description = Chinese checkers for two to six, with friends or against the computer. Type /kinaschack ny in a channel, and tap to move.

permission-missing = ⚠️ I am missing the { $names } { $count ->
        [one] permission
       *[other] permissions
    } here, so { $posts ->
        [yes] boards that I send unasked will be in letters.
       *[no] reminders will not arrive. Anything new shows up when somebody presses a button.
    }
permission-view = **View Channel**
permission-send = **Send Messages**
permission-threads = **Send Messages in Threads**
permission-attach = **Attach Files**
permission-membership = ℹ️ This thread is private, so my reminders cannot get through until I am in it. @mention me in a message here to let me in.
permission-guest = ℹ️ I can only reply here, so reminders will not arrive. Anything new shows up when somebody presses a button.
permission-apps = ⚠️ Only you can see this, as you lack the **Use External Apps** permission. The others see the game when they press a button.
refused-message = ⚠️ My message did not get through, because { $why ->
        [file] this server is not taking files from me right now. Try again later.
        [words] the server's AutoMod blocked it, perhaps over a name. A moderator can change the rule.
       *[other] Discord turned it down. If it happens again, tell whoever runs the bot.
    }
refused-picture = ⚠️ This server is not taking files from me right now, so there is no picture.
refused-text = ⚠️ { $why ->
        [words] The server's AutoMod
       *[other] Discord
    } blocked the text of this message.
refused-for = It is for { $who }.
refused-see-board = `/bräde` shows how things stand.

## The picture

chip-resigned = resigned
picture-winner = { $count ->
        [one] { $who } { $players ->
            [one] wins
           *[other] win
        }!
       *[other] A shared win!
    }
picture-played = Played
picture-better = Better
picture-rung = Level { $rung }
picture-plan = Plan, move { $number }
picture-solution = Best solution
chip-dropped = removed
chip-you = You
chip-still = stays put
move-number = Move { $number }
alt-lobby = A Chinese checkers board before the start.
alt-last-move = Last move: { $colour } { $path }.
alt-turn = { $colour } is to move.
alt-over = The game is over.
alt-replay = A replay of the game, move by move.
alt-solution = The best solution, move by move.
alt-rating = The rating went from { $first } to { $last } in { $games ->
    [one] 1 game
   *[other] { $games } games
    }.
alt-rung = The level against the computer went from { $first } to { $last } in { $games ->
    [one] 1 game
   *[other] { $games } games
    }.
alt-bracket = The cup's tables, round by round.
alt-table = The series' table, with the leader at the top.

## The rules, on one phone screen

rules =
    ⭐ **Chinese checkers**: the first with all their pieces in the opposite point wins.
    - A move is **one step** to an empty neighbouring hole, or **jumps** over a piece to the empty hole behind it. Nothing is captured.
    - { $forced ->
        [yes] Forced jumps: if you can jump forward, you may not step.
       *[no] You never have to jump.
    }
    - You may jump over your own pieces and anybody else's.
    - You may turn between jumps, and stop when you like.
    - You may pass through other players' points.
    - { $leave ->
        [yes] A piece may leave its goal.
       *[no] A piece in its goal may only move within it.
    }
    - { $limit ->
        [0] You may stop in somebody else's goal.
        [one] You may stop in somebody else's goal, if no intruder stands there.
       *[other] You may stop in somebody else's goal, if at most one intruder stands there.
    }
    - Blocking does not pay: after 20 rounds without progress, whoever has the fewest steps to go wins.
    ✏️ Press **{ $play }** under the board, or use `/flytta` with a move such as `{ $example }`. The first and the last hole are enough.
rules-long-jumps = Long jumps: you may also jump over a piece farther along a line. You land just as far behind it, and every other hole on the way must be empty.
rules-sides = Colours that belong together have pieces of the same shape, and finish only when all of them are home. Each colour keeps its own turn.
rules-head-start = Head start: two moves in a row every fourth turn (small), every other (medium) or every turn (large).
help =
    ⭐ **Chinese checkers** for two to six: get all your pieces to the opposite point.
    1. Open a table with `/kinaschack ny`.
    2. The others press **{ $join }**. On your own? Press **{ $alone }**.
    3. Press **{ $play }**, then pick a piece and a hole by their numbers.
    Undo, hints and the rules are under **{ $menu }**. `/bräde` shows the board.
    New to the game? Try `/kinaschack lär-dig`.

## Refused moves

refusal-unreadable = That is not a move. A move looks like this: `{ $example }`.
refusal-no-such-hole = There is no hole { $hole }. { $count ->
    [0] The rows run from 1 to 17.
    [one] Row { $row } has only { $first }.
   *[other] Row { $row } runs from { $first } to { $last }.
    }
refusal-game-over = The game is over.
refusal-no-piece = { $hole } is empty.
refusal-not-yours = The piece on { $hole } is { $colour }'s.
refusal-ends-on-start = The piece must end somewhere other than { $hole }.
refusal-occupied = { $hole } is taken. Name only the holes where the piece lands.
refusal-nothing-to-jump = { $over } is empty, so { $from } has nothing to jump over.
refusal-step-in-chain = { $from } → { $to } is a step, and a step cannot be part of a chain.
refusal-in-the-way = { $hole } is in the way of { $from } → { $to }. A long jump goes over one piece only, exactly halfway.
refusal-long-jumps-off = { $from } → { $to } would be a long jump over { $over }, but in this game you may only jump over a neighbour.
refusal-no-way = { $to } cannot be reached from { $from }.
refusal-leaves-goal = The piece on { $hole } is in its goal and may not leave it.
refusal-foreign-limit = { $hole } is in { $colour }'s goal, which may hold at most { $limit ->
    [one] one intruder
   *[other] two intruders
    }.
refusal-must-jump = Jumps are forced in this game, and you can jump forward, for example `{ $example }`.
advice-movable = You can move: { $holes }.
advice-reach = { $count ->
    [0] The piece on { $from } cannot move now.
   *[other] From { $from } you can reach: { $holes }.
    }

## Other refusals

denied-no-game = There is no game here. Start one with `/kinaschack ny`.
denied-lobby-open = There is already an open table here.
denied-game-on = A game is already on here. See it with `/bräde`.
denied-not-started = The game has not begun. Start it with `/kinaschack starta`.
denied-started = The game has already begun. See it with `/bräde`.
denied-over = The game is over. Start a new one with `/kinaschack ny`.
denied-not-in-lobby = You are not at the table.
denied-not-in-game = You are not in this game.
denied-seated = You have already joined.
denied-target = That person is not at the table.
denied-no-longer-playing = You are no longer playing in this game.
denied-full = The table is full.
denied-no-seat-for-person = There must be fewer computers than seats, so that there is room for you.
denied-no-computer = There is no computer at the table.
denied-colour = { $colour } is taken. Free colours: { $free }.
denied-colour-absent = { $colour } is not in this game. Free colours: { $free }.
denied-seats-empty = Every colour in the game needs a player.
denied-nothing-to-take-back = You have no move to undo.
denied-take-back-too-far = That move cannot be undone, because somebody has finished or resigned since.
denied-take-back-refused = You have already asked about that move, so it stands.
denied-take-backs = You can undo at most { $most } times in a game, so the move stands.
denied-returns = You have taken your seat back { $most } times, so the computer finishes the game.
denied-end-votes = You have already proposed ending the game { $most } times. Somebody else can propose it, or you can leave with `/kinaschack ge-upp`.
denied-threads = You can open at most { $most } threads an hour. Try again later.
denied-invitations = You already have { $most } invitations waiting for an answer. Find them with `/mina-partier`, and close one with `/kinaschack avsluta`.
denied-no-request = That question is no longer open.
denied-not-for-you = That is for the other players to decide.
denied-time-not-up = Time has not run out yet.
denied-manager = The settings can only be changed in a server, by somebody with the permission **Manage Server**.
denied-fifteen = 15 pieces fit only two or three players who do not sit on neighbouring points.
denied-fifteen-with-sides = With teams or several colours each you play with 10 pieces, since 15 do not fit. Leave out `pjäser`, or play one colour each.
denied-teams-with-colours = In a team everybody has one colour. Choose either `lag` or `färger`.
denied-team-size = { $size ->
        [2] Teams of two need four or six players.
       *[3] Teams of three need six players. Four can play in teams of two.
    } Computers and guests count too.
denied-colours-size = { $size ->
        [2] Two colours each is for two or three players. Four or six can play in teams, with `lag`.
       *[3] Three colours each is for two players. Three can have two colours each.
    }
denied-colours-clash = The chosen colours do not go together. Two that belong together sit opposite each other, and three on every other point. Choose another colour.
denied-no-teams = This table has no teams to switch between.
denied-guest-name = The guest needs a name with visible characters.
denied-too-few = You need at least two players.
denied-host-only = Only the host, { $host }, can do that.
denied-host-first = { $host } is the host and starts the game. In { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } you can too.
denied-turn = It is not your turn. { $who } is to move.
denied-already-made = The move { $path } has already been made.
denied-outdated = That button is out of date. Here is how things stand now.
denied-unknown = I do not recognise that. See the game with `/bräde`.
denied-option = `{ $option }` must be { $allowed }.
denied-option-missing = You need to give `{ $option }`.
denied-replaced = The computer is playing your pieces. You can take over again, but you count as last on the leaderboard.
denied-not-replaced = You are already playing your own pieces.
denied-record-full = The game in the file has already reached the maximum length.
denied-seats-kept = The seats at this table are reserved.
denied-invited-first = Not everybody who was invited has answered. In { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } you can start without them.
denied-rematch = A rematch is for those who played. Open a table of your own with `/kinaschack ny`.
denied-not-alone = Others have joined. If you want a computer too, **Add computer** is under **{ $settings }**.
denied-rules-imported = The rules come from the file and cannot be changed.
denied-in-tournament = Not in a tournament. Here everybody plays for themselves and on the clock, and the table is played out.
denied-oneself = You cannot challenge yourself. Challenge me to play the computer.
denied-other-bot = Other bots cannot play. Challenge me to play the computer.
denied-nobody-here = It's just you and me here. Challenge others in a channel that they can see.
denied-opened = That game is already open.
denied-resumed = That game has already been resumed. You can find it with `/mina-partier`.
denied-not-in-archive = I can't find that game among yours or this channel's. Choose one from the list that appears as you type.
allowed-range = a number from { $min } to { $max }
allowed-choices = one of: { $choices }
allowed-flag = yes or no
allowed-text = some text
allowed-user = a person
allowed-zone = a time zone, such as Swedish time, London or UTC+1, or default
allowed-day = a day, such as yesterday, Saturday or Dec 24
allowed-time = a time, such as 19:00, Saturday 7pm, Jan 9 7pm or in 2 hours
allowed-file = a file
allowed-name = a name of at most { $most } characters

failed-store = I cannot save or read games right now, so nothing has changed. Please try again shortly.
failed-inside = Something went wrong on my side. See how the game stands with `/bräde` and try again.
failed-game = The game here is damaged and cannot be read. The bot's host can see why in the log. Start a new one with `/kinaschack ny`.
failed-tournament = The tournament is damaged and cannot be read. Whoever runs the bot can see why in the log. Start a new one with `/turnering ny`.
busy = I am too busy right now, so nothing has changed. Try again in a few seconds.
busy-with-you = I am still working on what you asked for. Try again when it is done.
busy-too-often = That was a lot of hints, replays, files and puzzles in a short time. Try again in a minute.

## Records

record-line = line { $line }: { $text }: { $cause }
record-too-large = The file is larger than { $mebibytes } MiB.
record-too-many-moves = The file has more than { $moves } moves.
record-unclosed-comment = The comment has no {"}"}.
record-unclosed-side-line = The variation has no closing bracket.
record-several-games = The file holds several games. Save each in a file of its own.
record-empty = The file holds no game: no tags and no moves.
record-unreadable-tag = A tag looks like this: [Pieces "10"].
record-stray-text = This is neither a tag nor a move. If the line is a comment, begin it with #.
record-tag-value = The tag takes these values: { $allowed }
record-tag-misplaced = The tag must appear once, before the moves.
record-not-playing = { $seat } is not playing and cannot resign.
record-seat-count = A game has two to six players.
record-twice = { $what } appears twice.
record-piece-count = { $seat } must have { $count } pieces.
record-finished = { $seat } has already finished.

## The terminal

terminal-no-token = DISCORD_TOKEN is not set, so you are playing here in the terminal.
terminal-offer-setup = Want the bot in Discord? Type **setup**.
terminal-name-setup = Want the bot in Discord? Run **kinaschack setup**.
terminal-env-txt = There is a file called .env.txt here. Rename it to .env, and it will be read.
terminal-greeting =
    ⭐ **Kinaschack**. To play against the computer, type:
    {"  "}anna: /kinaschack ny datorspelare:1 antal-spelare:2
    {"  "}c5>c6
    With several people, put the name first, as in **ben: /kinaschack gå-med**.
    A move with no name in front is made by the player whose turn it is. Press a [button] by typing its text.
    Tab completes a move, and **c5?** shows where that piece can go.
    Type **help** for all commands and **quit** to leave. The game is saved.
    För svenska, skriv: **/kinaschack inställningar språk:sv**
terminal-player = Player
terminal-private = (only for { $name })
terminal-file = Saved: { $path }
terminal-file-failed = Could not save { $path }: { $reason }
terminal-unknown-command = There is no command { $text }. Type **help** to see them all.
terminal-unknown-option = { $text } does not belong to that command. It takes: { $options }
terminal-no-options = That command takes no options.
terminal-unknown-button = There is no button { $text } to press.
terminal-no-suggestion = No move starts like that.
terminal-in = in { $time }
terminal-now = shortly
terminal-link = Type **thread { $game }** to go there.
terminal-threads = Change threads with **thread** and its number.
    {"**0**"} The channel
terminal-thread = **{ $game }** { $name }{ $live ->
    [yes] {""}
   *[no] {" "}(over)
    }
terminal-in-channel = You are now in the channel.
