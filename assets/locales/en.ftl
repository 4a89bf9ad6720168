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

term-pieces = { $count } pieces
term-holes = { $count } holes
term-forced-jumps = forced jumps
term-leave-goal = pieces may leave the goal
term-foreign-limit = { $limit ->
    [one] at most one foreign piece in a goal
   *[other] at most two foreign pieces in a goal
    }
term-first-wins = ends with the first finisher
term-anticlockwise = anticlockwise
term-drawn = random turn order

## Commands, as Discord lists them

command-kinaschack = Chinese checkers for two to six players
command-new = Open a new game in this channel
command-join = Join the game or change colour
command-leave = Leave the table
command-start = Start the game with those who have joined
command-resign = Give up the game
command-end = Vote to end the game
command-rules = Show the rules and how to write a move
command-export = Get the game as a .kina file
command-move = Make a move
command-board = Show the board again
command-standings = Show the standings or the last result

option-players = The game starts when this many seats are taken
option-colour = Your colour
option-pieces = Pieces each (otherwise 15 for two or three, 10 for more)
option-order = Turn order (otherwise clockwise from the host)
option-forced-jumps = House rule: whoever can jump forward must jump
option-leave-goal = House rule: a piece may leave its goal again
option-foreign-limit = House rule: how many foreign pieces fit in somebody's goal
option-play-on = Play on for the other places after the first finisher (otherwise yes)
option-holes = Holes on the board (otherwise 121)
option-player = The host can remove another player
option-move = From which hole to which, such as a3>c5>e5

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
choice-drawn = At random
choice-one = At most one
choice-two = At most two
choice-star = 121 holes (the usual board)
choice-notched = 127 holes (one more between points)

button-join = Join
button-leave = Leave
button-start = Start
button-resign = Give up
button-end = End game
button-play-on = Play on

## The lobby

lobby-opened = { $who } invites you to Chinese checkers!
lobby-joined = { $who } is in.
lobby-left = { $who } has left the table.
lobby-new-host = { $who } is now the host.
lobby-closed = The table is closed. Open a new one with `/kinaschack ny`.
lobby-seated = At the table: { $players }
lobby-waiting = Press **Join**. The game begins when { $count ->
    [one] one more has
   *[other] { $count } more have
    } joined.
lobby-open = Press **Join**. { $host } starts when everybody is here.

## The game

started = The game begins! Turn order: { $players }
started-crowded = You sit on neighbouring points, where 15 pieces do not fit, so you play with 10.
started-how = Move with, for example, `/flytta drag:{ $example }`.
moved = { $who }: { $path }.
passed = { $who } cannot move and passes.
finished = { $place ->
    [1] 🏁 { $who } has finished and wins!
   *[other] 🏁 { $who } finishes { $ordinal }!
    }
finished-choice = Move as usual to play for the next place, or vote to end the game.
resigned = 🏳️ { $who } gives up.
called-off = The game is called off, with no result.
your-turn = Your turn, { $who }!
whose-turn = { $who } is to move.
standstill-warning = ⚠️ The game is standing still. It ends { $rounds ->
    [one] within a round
   *[other] in { $rounds } rounds
    } unless somebody gets closer than ever, and the win would go to { $leaders }.

over-decided = **The game is over!**
over-standstill = **The game is over** after 20 rounds without progress.
over-nobody-can-move = **The game is over**, since nobody can move.
over-stopped = **The game is ended.**
standings-now = **The standings now**
standings-last = **The last result**
standing-finished = finished
standing-on-the-way = { $home } of { $pieces } in goal, { $remaining ->
    [one] 1 step
   *[other] { $remaining } steps
    } to go
standing-resigned = gave up

resign-confirm = Give up? Your pieces leave the board and you are placed behind those who remain.
resign-done = You have given up.
end-vote = { $who } wants to { $result ->
    [yes] end the game with the standings as they are
   *[no] call the game off with no result
    } ({ $votes } of { $needed } votes).
end-vote-withdrawn = { $who } wants to play on.
playing-on = You play on. { $turn }
exported = Here is the game as a file.

## The picture

chip-resigned = gave up
alt-lobby = A Chinese checkers board before the start.
alt-last-move = Last move: { $colour } { $path }.
alt-turn = { $colour } is to move.
alt-over = The game is over.

## The rules, on one phone screen

rules =
    ⭐ **Chinese checkers**: the first with all their pieces in the opposite point wins.
    - A move is **one step** to an empty neighbouring hole, or **jumps** over a piece to the empty hole behind it. Jump on as long as you like.
    - Nothing is captured.{ $leave ->
        [yes] {""}
       *[no] {" "}A piece in its goal stays there.
    }
    - After 20 rounds without progress the game ends, and the one with the least to go wins. Blocking does not pay.
    ✏️ Type `/flytta drag:{ $example }`. The first and the last hole are enough.
rules-this-game = This game: { $terms }
rules-forced-jumps = Forced jumps: if you can jump forward, you may not step.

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
refusal-no-way = { $to } cannot be reached from { $from }.
refusal-leaves-goal = The piece on { $hole } is in its goal and may not leave it.
refusal-foreign-limit = { $hole } is in { $colour }'s goal, which may hold at most { $limit ->
    [one] one foreign piece
   *[other] two foreign pieces
    }.
refusal-must-jump = Jumps are forced in this game, and you can jump forward, for example `{ $example }`.
advice-movable = You can move: { $holes }.
advice-reach = { $count ->
    [0] The piece on { $from } cannot move now.
   *[other] From { $from } you can reach: { $holes }.
    }

## Other refusals

denied-no-game = There is no game here. Start one with `/kinaschack ny`.
denied-lobby-open = A table is already open here. Join it with `/kinaschack gå-med`.
denied-game-on = A game is already on here. See it with `/bräde`, or play in another channel or thread.
denied-not-started = The game has not begun. Start it with `/kinaschack starta`.
denied-started = The game has already begun. See it with `/bräde`.
denied-over = The game is over. Start a new one with `/kinaschack ny`.
denied-not-in-lobby = You are not at the table. Join with `/kinaschack gå-med`.
denied-not-in-game = You are not in this game.
denied-seated = You are already in. Change colour with `/kinaschack gå-med färg:`.
denied-target = That person is not at the table.
denied-no-longer-playing = You are no longer playing in this game.
denied-full = The table is full.
denied-colour = { $colour } is taken. Free colours: { $free }.
denied-fifteen = 15 pieces fit only two or three players who do not sit on neighbouring points.
denied-too-few = It takes at least two players.
denied-host-only = Only the host, { $host }, can do that.
denied-host-first = { $host } is the host and starts. In { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
    } you can too.
denied-turn = It is not your turn. { $who } is to move.
denied-already-made = The move { $path } has already been made.
denied-outdated = That button is old. This is how things stand now.
denied-unknown = I do not recognise that. See the game with `/bräde`.
denied-option = `{ $option }` must be { $allowed }.
denied-option-missing = You need to give `{ $option }`.
allowed-range = a number from { $min } to { $max }
allowed-choices = one of: { $choices }
allowed-flag = yes or no
allowed-text = a text
allowed-user = a person

failed-store = I cannot save or read games right now, so nothing has changed. Try again in a while.
failed-inside = Something went wrong on my side. See how the game stands with `/bräde` and try again.

## Records

record-line = line { $line }: { $text }: { $cause }
record-too-large = The file is larger than { $mebibytes } MiB.
record-too-many-moves = The file has more than { $moves } moves.
record-unclosed-comment = The comment has no {"}"}.
record-unreadable-tag = A tag looks like this: [Pieces "10"].
record-tag-value = The tag takes these values: { $allowed }
record-tag-misplaced = The tag must stand once, before the moves.
record-not-playing = { $seat } is not playing and cannot give up.
record-seat-count = A game has two to six players.
record-twice = { $what } stands twice.
record-piece-count = { $seat } must have { $count } pieces.
record-finished = { $seat } has already finished.

## The terminal

terminal-no-token =
    DISCORD_TOKEN is not set, so you play here in the terminal. Get a token for the bot at
    https://discord.com/developers/applications (New Application → Bot → Reset Token).
terminal-greeting =
    ⭐ **Kinaschack**. Type who is speaking and then a command, for example:
    {"  "}anna: /kinaschack ny antal-spelare:2
    {"  "}ben: /kinaschack gå-med
    {"  "}c5>c6
    A bare move is made by whoever is on turn. Press a [button] by typing its text.
    Type **help** for all commands and **quit** to leave. The game is saved.
terminal-player = Player
terminal-private = (only for { $name })
terminal-file = Saved: { $path }
terminal-file-failed = Could not save { $path }: { $reason }
terminal-unknown-command = There is no command { $text }. Type **help** to see them all.
terminal-unknown-option = { $text } does not belong to that command. It takes: { $options }
terminal-no-options = That command takes no options.
terminal-unknown-button = There is no button { $text } to press.
