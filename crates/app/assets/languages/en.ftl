### The window's messages that take arguments. Its other English texts are in the code.

# What the language calls itself, in the settings.
language-name = English
# What sets a number's thousands apart. A space is written { " " }. Decimals always follow a point.
thousands-separator = ,

accept-all = Accept all { $count }
against = { $left } against { $right }
and-more = …and { $count } more.
any-key-starts = Any key starts. { $key } shows the rules.
attack-cancelled = Cancelled { $count }
attack-saved = { $count } yet to leave
attack-sent = Sent { $count }
balance-game =
    { $ending }: { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }, level { $level }, { $time }
balance-lines = Dashed: { $dashed }. Solid: { $solid }.
balance-method =
    Each played { $games } { $games ->
        [one] game
       *[other] games
    } of up to { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }, on the same seeds.
balance-progress =
    { $all ->
        [one] Playing… { $done } of { $all } game is in.
       *[other] Playing… { $done } of { $all } games are in, and the verdict sharpens with each.
    }
# The count is never one.
balance-too-many = A sweep takes up to { $most } values.
balance-unplayed = { $key } = { $value } could not be played:
balance-watched = { $who }, { $rules }, seed { $seed }
best = Best: { $result }
block-out-unmoved =
    { $count ->
        [one] { $count } piece locks where it entered.
       *[other] { $count } pieces lock where they entered.
    }
bot-pace = { $seconds } s an input
brush-digit = The cells marked { $digit } are dealt one colour between them.
brush-letter = These cells are always { $letter }.
cannot-open = cannot open { $path }
cannot-watch = cannot watch { $path }: { $why }
cell-like = Like { $letter }
cell-number = Cell { $number }
cells-differ =
    { $count ->
        [one] { $count } cell differs
       *[other] { $count } cells differ
    }
cells-left =
    { $cells ->
        [one] { $cells } cell left
       *[other] { $cells } cells left
    }
chain = { $count } chain
chain-total = { $points } in all
changed-from = Everything else is as in { $parent }.
changes-conflict = { $path } was changed by another program while you were editing it here.
changes-kept = Unsaved changes to { $name } were kept.
changes-unsaved = { $name } has changes that are not saved.
changes-without-effect =
    { $count ->
        [one] { $count } other change altered no game that was tried
       *[other] { $count } other changes altered no game that was tried
    }
clash-line = Line { $line }
clear-by-diagonals = { $size } or more cells of one colour in a line clear: across, upright or diagonal.
clear-by-groups = { $size } or more cells of one colour that touch by their sides clear.
clear-by-lines = { $size } or more cells of one colour in a line clear: across or upright.
clear-by-squares = A { $size } × { $size } square of one colour clears. Squares may overlap.
combo = Combo { $count }
console-dropped = Earlier lines that are no longer kept: { $count }
copy-of = { $name } copy
curve-assumes = Shown for { $facts }.
curve-by-speed = This goes by levels.speed, not by the level that is shown. A game starts at speed level { $level }.
curve-help =
    Type values, such as: { $list }
    Or a formula, such as: { $example }
    A formula can read: { $facts }
curve-overruled = The mod { $name } has the last word on this, in { $hook }. The plot does not show that.
curve-stops = These rules stop at { $level }.
curve-up-to = { $heading }, up to
delete-needed = These files name { $name }, and will not work as they do until it is restored: { $files }
doubt-buttons = the mod { $name } has buttons of its own, which no bot presses
doubt-controls = the mod { $name } changes what the buttons do, which bots and people cope with differently
doubt-forfeits =
    the bot forfeited { $games } of { $all } { $all ->
        [one] game
       *[other] games
    }: { $why }
doubt-identical =
    the rules differ, yet nothing else did in { $games } { $games ->
        [one] game
       *[other] games
    } a side, so the bots never met the change or make no use of it
doubt-limit =
    the limit of { $limit } { $limit ->
        [one] piece
       *[other] pieces
    } cut { $games } { $games ->
        [one] game
       *[other] games
    } short
doubt-marks = the mod { $name } draws on the field, which no bot sees
doubt-opposed = the change to { $keys } acts only in a match, and here the bots play alone
doubt-seldom =
    { $who } { $count ->
        [one] loses
       *[other] lose
    } too seldom to tell, under either set of rules, in games of up to { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }
doubt-stalls =
    in { $games } of { $all } { $all ->
        [one] game
       *[other] games
    } no piece would lock any more
doubt-unplanned = the mods act in these games, but { $who } plans without them
doubt-unseen = a person may notice the change to { $keys }, but no bot does
drop-points = Each row of soft drop pays { $soft }, and of hard drop { $hard }.
entries =
    { $count ->
        [one] { $count } entry
       *[other] { $count } entries
    }
# The count is never one.
entries-over = over { $count } entries
fare-finishes =
    { $who } { $count ->
        [one] finishes
       *[other] finish
    } { $percent }% of games, in about { $length }
fare-lasts =
    { $who } { $count ->
        [one] lasts
       *[other] last
    } about { $length }
fare-outlasts =
    { $who } { $count ->
        [one] reaches
       *[other] reach
    } the limit of { $limit } { $limit ->
        [one] piece
       *[other] pieces
    } in { $percent }% of games
fare-scores =
    { $who } { $count ->
        [one] lasts
       *[other] last
    } to the end in { $percent }% of games, for a score of about { $points }
# The count is never one.
share-line = { $length } characters, for a chat. Your friend pastes them into their list of games.
field-summary =
    { $kinds ->
        [one] { $width } × { $height } field, { $kinds } kind of piece
       *[other] { $width } × { $height } field, { $kinds } kinds of piece
    }
file-is-at = the file is { $path }
first-to = First to { $count }
forfeited = { $name } forfeited round { $number }: { $why }
found-in-text =
    { $count ->
        [0] Not found
       *[other] { $count } found
    }
frame-length = A frame of this game lasts { $time }.
game-deleted = { $name } is deleted.
game-restored-as = Another file has taken its name, so the game is back as { $file }.
garbage-cap =
    { $count ->
        [one] At most { $count } lands at once. A white line on the meter marks that.
       *[other] At most { $count } land at once. A white line on the meter marks that.
    }
garbage-due = { $count } next
garbage-later = { $count } later
garbage-travelling = { $count } in { $seconds } s
garbage-travelling-apart = { $count } in { $seconds } s or more
getting-there = Getting there… { $percent }%
gif-too-large = what moves in this GIF is past the limit of { $most } MiB
# The count is never one.
gif-too-long = A GIF holds at most { $seconds } seconds.
goal-back-to-back = { $goal } It must be back-to-back.
goal-chain =
    { $steps ->
        [one] Set off a chain of { $steps } step.
       *[other] Set off a chain of { $steps } steps.
    }
goal-combo =
    { $clears ->
        [one] Clear with { $clears } piece.
       *[other] Clear with { $clears } pieces in a row.
    }
goal-level = Reach level { $level }.
goal-lines =
    { $lines ->
        [one] Clear { $lines } line.
       *[other] Clear { $lines } lines.
    }
goal-lines-at-once =
    { $lines ->
        [one] Clear exactly { $lines } line with one piece.
       *[other] Clear exactly { $lines } lines with one piece.
    }
goal-matches =
    { $matches ->
        [one] Clear { $matches } match.
       *[other] Clear { $matches } matches.
    }
goal-matches-at-once =
    { $matches ->
        [one] Clear exactly { $matches } match with one piece.
       *[other] Clear exactly { $matches } matches with one piece.
    }
goal-pieces =
    { $pieces ->
        [one] Lock { $pieces } piece.
       *[other] Lock { $pieces } pieces.
    }
goal-score =
    { $score ->
        [one] Score { $score } point.
       *[other] Score { $score } points.
    }
goal-spin =
    { $lines ->
        [0] Make a spin that clears nothing.
        [one] Clear { $lines } line with a spin.
       *[other] Clear { $lines } lines with a spin.
    }
goal-test = Lock a piece so that { $test }.
goal-time = Last until { $time }.
going-back = Going back… { $percent }%
hint-none = There is no hint. { $why }
hint-pieces =
    { $pieces ->
        [one] This piece can solve it.
       *[other] { $pieces } more pieces can solve it.
    }
holds-tests = { $path } holds tests
inherited-from = (From { $file }.)
keys-of = Keys: { $side }
kick-blocked = { $number }: blocked at { $x }, { $y }
kick-held = { $button } held
kick-not-tried = { $number }: not tried here
kick-table = Table { $table }
kick-table-shared = Table { $table }, shared with { $pieces }
kick-wins = { $number }: wins
letter-coloured-by-mod = A mod colours the letter { $letter }, so this piece's own colour is not used.
level = Level { $level }
levels-by-cells =
    { $last ->
        [one] The next level begins at { $list } cell cleared.
       *[other] The next levels begin at { $list } cells cleared.
    }
levels-by-counter = Each piece raises the level by { $gain }, and clears may raise it too.
# $last is the last number of $list.
levels-by-lines =
    { $last ->
        [one] The next level begins at { $list } line.
       *[other] The next levels begin at { $list } lines.
    }
levels-by-matches =
    { $last ->
        [one] The next level begins at { $list } match.
       *[other] The next levels begin at { $list } matches.
    }
# $last is the last number of $list.
levels-by-pieces =
    { $last ->
        [one] The next level begins at { $list } piece.
       *[other] The next levels begin at { $list } pieces.
    }
# $last is the last number of $list.
levels-by-score =
    { $last ->
        [one] The next level begins at { $list } point.
       *[other] The next levels begin at { $list } points.
    }
levels-by-time = The next levels begin at { $list }.
lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
list-last = { $rest } and { $last }
list-next = { $rest }, { $next }
lock-out-all =
    { $rows ->
        [one] A piece locks wholly above the lowest row.
       *[other] A piece locks wholly above the lowest { $rows } rows.
    }
lock-out-any =
    { $rows ->
        [one] A piece locks with a cell above the lowest row.
       *[other] A piece locks with a cell above the lowest { $rows } rows.
    }
lock-out-settled =
    { $rows ->
        [one] A cell is left above the lowest row once everything has settled.
       *[other] A cell is left above the lowest { $rows } rows once everything has settled.
    }
locks-not-listed = Locks before #{ $first } are not listed.
matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
mini-spin = Mini { $piece }-spin { $lines }
mod-file = Its file will be { $file }.
mod-may-change = The mod { $name } may change this, and does not say how.
my-ruleset = My { $name }
no-file = There is no file { $path }.
no-file-manager = cannot start a file manager: { $why }
no-folder = There is no folder { $path }.
no-gamepads = Gamepads cannot be read: { $why }
no-sound = There is no sound: { $why }
picture-saved = Saved { $name } ({ $kilobytes } kB)
option-restore = Bring back { $name }
piece-exists = There is already a piece { $name }.
place-among = { $place } of { $count }
points-at-level = Points at level { $level }
points-depend-on = Points also depend on { $facts }. The table takes each at its lowest.
repair-move = Move it under [{ $section }]
repair-write = Write { $words }
rename-fixed = Its file keeps its name, since { $file } uses that and cannot be changed.
rename-followers = These files name it, and will be changed to follow: { $files }
round = Round { $number }
round-is-wrong = Round { $number } cannot be shown: { $why }
# The count is never one: it has a decimal, as in 1.0.
rows-a-second = { $rows } rows/s
rules-changed = Changed ({ $count })
rules-options = Options ({ $count })
rules-without-mods = These mods do not state their rules, and may change any of those below: { $mods }
score-limit = The score stops at { $score }.
setting-changed-by-mod = A mod has changed this in the game in play, to { $value }.
setting-idle = This does nothing here: { $why }
settings-untested =
    { $count ->
        [0] The tests notice every change that was found to alter play.
        [one] marks the { $count } setting that the tests do not fully cover.
       *[other] marks the { $count } settings that the tests do not fully cover.
    }
setting-was = (It was { $value }.)
soft-drop-points = Each row of soft drop pays { $soft }.
solution-may-be-long =
    { $pieces ->
        [one] This solution takes { $pieces } piece. There may be a shorter one.
       *[other] This solution takes { $pieces } pieces. There may be a shorter one.
    }
solvable-in =
    { $pieces ->
        [one] Solvable in { $pieces } piece
       *[other] Solvable in { $pieces } pieces
    }
solved-in =
    { $pieces ->
        [one] { $pieces } piece, in { $time }
       *[other] { $pieces } pieces, in { $time }
    }
solved-with =
    { $pieces ->
        [one] ✓ { $pieces } piece
       *[other] ✓ { $pieces } pieces
    }
spin = { $piece }-spin { $lines }
stage-is-solved = { $name } can be solved
stage-name = Stage { $number }
stages-solved = Stages: { $solved } of { $all } solved
step = Step { $number }: { $cleared }
step-after-hold = Piece { $number } of { $all }, after a hold
step-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
step-colors =
    { $count ->
        [one] { $count } colour
       *[other] { $count } colours
    }
step-goals =
    { $count ->
        [one] { $count } goal cell
       *[other] { $count } goal cells
    }
step-of = Piece { $number } of { $all }
stepped-to = Frame { $frame } · { $pieces } locked
term-adjusted = → adjusted to { $amount }
term-back-to-back = × back-to-back { $factor }
term-carried = + carried over { $amount }
term-chain = + chain { $points }
term-drops = ; drops { $points }
term-drops-and-limit = ; drops and the score's limit { $points }
term-drops-and-mods = ; drops and mods { $points }
term-locked = { $piece } locked
term-multiplied = → × multiplier { $factor } is { $amount }
term-rounded = → rounded to { $amount }
term-rounded-carrying = → rounded to { $amount }, carrying { $rest }
term-steps =
    { $count ->
        [one] One step: { $paid }
       *[other] A chain of { $count } steps: { $paid }
    }
test-accepted = Accepted "{ $name }".
test-at-show = At show { $number }
test-cannot-undo = { $file } has changed since, so this cannot be undone.
test-deleted = Deleted "{ $name }".
test-edited = Edited "{ $name }".
test-file-deleted = Moved { $file } to { $folder } in your data folder.
test-has-changed = "{ $name }" has changed since you saw it.
test-in-file = "{ $name }", in { $file }
test-name = Test { $number }
test-parts-on-frame = The games first differ on frame { $frame }
test-read-only = Make { $file } writable to change this test.
test-renamed = Renamed it "{ $name }".
test-saved-in = The test is in { $file }.
test-skipped = Skipped { $file }
tests-accepted =
    { $count ->
        [one] Accepted { $count } test in { $file }.
       *[other] Accepted { $count } tests in { $file }.
    }
tests-generated =
    Wrote { $count } { $count ->
        [one] test
       *[other] tests
    } to { $file }. Changes to the rules that they notice: { $caught }. With no effect found: { $others }. Values not tried: { $untried }.
tests-notice =
    { $all ->
        [one] The tests notice { $caught } of the { $all } change that alters play.
       *[other] The tests notice { $caught } of the { $all } changes that alter play.
    }
tests-summary = { $passed } passed, { $failed } failed
values-not-tried =
    { $count ->
        [one] { $count } value was not tried
       *[other] { $count } values were not tried
    }
verdict-attack =
    { $who } { $count ->
        [one] makes
       *[other] make
    } { $by }% { $more ->
        [1] more
       *[0] less
    } attack
verdict-bot = the bot { $name }
verdict-clear =
    { $who } { $count ->
        [one] clears
       *[other] clear
    } { $by }% { $more ->
        [1] more
       *[0] fewer
    } lines
verdict-finish =
    { $who } { $count ->
        [one] finishes
       *[other] finish
    } { $after }% of games, against { $before }%
verdict-goes = for { $who }, “{ $what }” goes from { $before } to { $after }
verdict-last =
    { $who } { $count ->
        [one] lasts
       *[other] last
    } { $least ->
        [1] at least { $by }%
       *[0] { $by }%
    } { $more ->
        [1] longer
       *[0] less long
    }
verdict-lead = { $call }: { $clause }.
verdict-leaning = so far { $clause }, which may be luck
verdict-length =
    { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } ({ $time })
verdict-level = level { $level }
verdict-levels = levels { $from } to { $to }
verdict-lose =
    { $clause }, and { $count ->
        [one] mostly loses
       *[other] most lose
    } at { $levels }
# The count is never one: it is a mean.
verdict-mean-pieces = { $clause } ({ $after } pieces on average, against { $before })
verdict-means = { $clause } ({ $after } on average, against { $before })
verdict-need =
    { $who } { $count ->
        [one] needs
       *[other] need
    } { $by }% { $more ->
        [1] more
       *[0] fewer
    } pieces to finish
verdict-noise =
    no change shows in { $games } { $games ->
        [one] game
       *[other] games
    } a side, though one of up to about { $percent }% could hide there
verdict-now-lose =
    { $clause }, and { $count ->
        [one] now mostly loses
       *[other] most now lose
    } at { $levels }
verdict-players = { $names } players
verdict-quiet =
    no change shows in { $games } { $games ->
        [one] game
       *[other] games
    } a side
verdict-score =
    { $who } { $count ->
        [one] scores
       *[other] score
    } { $by }% { $more ->
        [1] more
       *[0] less
    }
verdict-sentence = { $clause }.
verdict-steady = for { $who } the change is within the noise
verdict-take =
    { $who } { $count ->
        [one] takes
       *[other] take
    } { $by }% { $more ->
        [1] longer
       *[0] less time
    } to finish
verdict-too-few =
    it takes more than { $games } { $games ->
        [one] game
       *[other] games
    } a side to tell how much
viewer-place = { $title }, frame { $frame }
wins = { $name } wins
with-goal-cells =
    { $count ->
        [one] With { $count } goal cell
       *[other] With { $count } goal cells
    }
