### Faults, which the rest of the program words in English. Each message here is a pattern that must match those words
### exactly. $why and $fix hold another such message, and $what, $found and $when a `fault-phrase-`; any other
### argument is passed on as it is. Each pattern needs a mistake in src/language/tests/mistakes.txt that provokes it.

## What leads into another fault

fault-at = { $key }: { $why }
fault-in-hook = in on_{ $hook }: { $why }
fault-in-mods-hook = { $file }, in on_{ $hook }: { $why }
fault-clash = { $why }, since { $what } clashes with { $found }
fault-phrase-default = `{ $setting }` (the default)
fault-phrase-from = `{ $setting }` (from { $file })

## Unknown and misspelt names

fault-unknown-setting = unknown setting `{ $key }`
fault-did-you-mean = did you mean `{ $word }`?
fault-use-one-of = use one of: { $words }
fault-remove-it = remove it
fault-belongs-under = `{ $key }` belongs under [{ $section }]; here, { $fix }
fault-belongs-on-top = `{ $key }` belongs at the top level, above the first [heading]
fault-cannot-be = cannot be { $found }
fault-no-kick-table = there is no kick table `{ $name }`
fault-no-piece = there is no piece `{ $name }`
fault-nothing-to-replace = there is no setting `{ $key }` to replace
fault-nothing-to-remove = there is no inherited `{ $key }` to remove
fault-no-ruleset = there is no ruleset `{ $name }`
fault-no-built-in = there is no built-in ruleset `{ $name }`
fault-no-mod = there is no mod `{ $name }`
fault-see-list = check the path, or see the built-in names with `minoforge list`
fault-is-a-mod = that is a mod; add it to a game with `--mod { $name }`, or list it in a ruleset's `mods`
fault-is-a-folder = that is a folder; name a file
fault-cycle = `extends` makes a cycle: { $files }
fault-remove-link = remove one link
fault-no-parameter = the mod has no such parameter
fault-mod-is-off = no mod called `{ $name }` is switched on
fault-list-it = list it in `mods`

## Wrong types and values

fault-expected-found = expected { $what }, found { $found }
fault-phrase-number = a number
fault-phrase-whole = a whole number
fault-phrase-list = a list
fault-phrase-table = a table
fault-phrase-text = text
fault-phrase-switch = true or false
fault-phrase-colour = a colour
fault-phrase-tests = a list of tests
fault-below-limit = { $value } is below the limit of { $limit }
fault-past-limit = { $value } is past the limit of { $limit }
fault-write-number = write a number from { $low } to { $high }
fault-write-bare-number = write a number from { $low } to { $high }, without quotes
fault-round-it = round it
fault-too-large = this is not a whole number that fits 64 bits
fault-use-smaller = use a smaller one
fault-write-table = write its settings under a [heading], or inside { "{" } { "}" }
fault-write-text = write it as text, in double quotes
fault-write-switch = write true or false, in lower case and without quotes
fault-write-colour = write red, green and blue in hexadecimal, such as "#e5a50a"
fault-write-point = write two numbers in square brackets; x grows right and y up
fault-write-tests = write them in order, such as [[0, 0], [-1, 0], [1, 0]]
fault-empty-curve = this curve is empty
fault-give-a-value = give it at least one value
fault-no-step = no step covers level { $level }
fault-add-step = add a step at { $level }
fault-bad-step = a step cannot start at `{ $key }`
fault-start-steps = start each step at a whole number up to { $most }: { "{" } 1 = ..., 10 = ... { "}" }
fault-lowest-level = the lowest level is { $level }
fault-raise-start = raise `start`, or lower `first`
fault-above-zero = must be above zero
fault-no-levels = write `every = false` for no levels
fault-thresholds-too = `thresholds` is given too
fault-keep-either = keep one of the two
fault-not-a-note = `{ $word }` is not a note
fault-write-note = write a letter from A to G, then # or b if needed, then an octave from 0 to 8, as in F#4

## Pieces

fault-cannot-spawn = the piece `{ $name }` cannot spawn: { $size } cells at ({ $place }) are outside the { $grid } grid
fault-widen = raise `grid.width`, shrink the piece, or change `spawn.x`
fault-heighten = raise `grid.height` or `grid.hidden`, shrink the piece, or change `spawn.y`
fault-ragged = row { $row } from the top is { $width } wide, but the first is { $first }
fault-fill-rows = fill the rows out with `.` to one width
fault-space-in-row = row { $row } from the top has a space in it
fault-draw-empty = draw an empty cell as `.`
fault-no-cells = this shape has no cells
fault-draw-cells = draw cells as `#` and gaps as `.`, such as ".#./###"
fault-no-shape = a piece needs either a shape or states
fault-give-shape = give it exactly one of `shape = "##/##"` and `states = [...]`
fault-off-grid = cells turned about this point would not land on the grid
fault-use-middle = use the middle of a cell, such as [1, 0], or a corner, such as [1.5, 0.5]
fault-not-a-turn = `{ $key }` is not a turn
fault-write-turn = write two state numbers, such as `0-1`, or cw, ccw, flip or any

## TOML

fault-toml-unquoted = string values must be quoted, expected literal string
fault-toml-open-string = invalid basic string, expected `"`
fault-toml-no-value = key with no value, expected `=`
fault-toml-bad-key = invalid unquoted key, expected letters, numbers, `-`, `_`
fault-toml-no-key = unquoted keys cannot be empty, expected letters, numbers, `-`, `_`
fault-toml-extra = unexpected key or value, expected newline, `#`
fault-toml-escape = missing escaped value, expected { $letters }
fault-toml-open-heading = unclosed table, expected `{ $bracket }`
fault-toml-open-list = unclosed array, expected `]`
fault-toml-open-table = unclosed inline table, expected `{ "}" }`
fault-toml-comma = missing comma between array elements, expected `,`
fault-toml-boolean = invalid boolean, expected `{ $word }`
fault-toml-zero = unexpected leading zero, expected nothing
fault-toml-float = invalid float, expected nothing
fault-toml-fraction = invalid fraction, expected digits
fault-toml-mantissa = invalid mantissa, expected digits
fault-toml-dotted = cannot extend value of type { $type } with a dotted key
fault-toml-open-literal = invalid literal string, expected `'`
fault-toml-open-lines = invalid multi-line basic string, expected `"`
fault-toml-extra-comma = extra comma in array, expected value
fault-toml-pair-comma = extra assignment between key-value pairs, expected `,`
fault-toml-pair-sign = missing assignment between key-value pairs, expected `=`
fault-toml-twice = duplicate key
fault-keep-one = keep only one of the two
fault-write-toml = write `key = value`, with text, times and formulas in straight double quotes, and close every bracket
fault-full-width = this line has typographic or full-width punctuation; TOML needs plain " , = [ ] and spaces
fault-quote-name = put a name that is not plain ASCII in double quotes, as in [pieces."方"]
fault-quote-backslash = put text that has a backslash in single quotes

## Times and formulas

fault-no-unit = a time needs a unit
fault-write-unit = write "{ $value }f" for frames or "{ $same }ms" for milliseconds
fault-write-unit-or-speed = write "{ $value }f" for frames or "{ $same }ms" for milliseconds, or a speed such as "20G"
fault-bad-units = these units do not make a time
fault-one-unit = use one of f, ms, s and min, once
fault-mixed-units = this formula mixes a time with something that is not one
fault-unit-last = give every term a unit, or bracket them and put it last: "(600 - 50 * level) ms"
fault-not-a-time = this is a plain number, not a time
fault-remove-unit = remove the unit, or divide by 1f
fault-unknown-fact = this formula cannot read `{ $name }`
fault-formula-ends = unexpected end in this formula
fault-formula-unexpected = unexpected `{ $sign }` in this formula
fault-put-value = put a number or a name there
fault-put-sign = put a `{ $sign }` there
fault-put-operator = put an operator such as + or * there
fault-bad-sign = a formula cannot contain `{ $sign }`
fault-use-signs = use + - * / % ^ and ( )
fault-leading-zero = `{ $digits }` has a leading zero
fault-no-commas = write numbers without commas or spaces
fault-bad-number = `{ $digits }` is not a usable number
fault-write-decimal = write one such as 12 or 0.5
fault-percent = a number cannot end in `%`
fault-write-percent = write { $number } where the setting is in percent, or { $share } for a factor
fault-arguments = `{ $name }` has the wrong number of arguments
fault-write-call = write if(test, yes, no), min(a, b, ...) or max(a, b, ...); the other functions take one
fault-negative-always = this is negative, or has no value
fault-keep-positive = keep it at zero or more
fault-negative = this is negative { $when }
fault-end-sooner = keep it at zero or more with max(), or end the levels sooner with `levels.max`
fault-no-value = this divides by zero, or has no value, { $when }
fault-guard = guard it with max() or if()
fault-negative-in-play = this is negative ({ $value }) { $when }
fault-keep-with-max = keep it at zero or more with max(0, ...)
fault-phrase-at-level = at level { $level }
fault-phrase-for = for { $name } = { $value }
fault-phrase-for-at-level = for { $name } = { $value } at level { $level }
fault-phrase-when = when { $what }
fault-phrase-and = { $name } = { $value } and { $what }

## Files, packs and replays

fault-cannot-read = cannot read { $path }: { $why }
fault-no-such-file = No such file or directory (os error 2)
fault-check-path = check the path
fault-not-a-file = { $path } is not a regular file
fault-name-a-file = name a file, not a folder, device or pipe
fault-not-text = this is not UTF-8 text
fault-save-as-text = save the file as UTF-8
fault-make-smaller = make it smaller
fault-exists = { $path } already exists
fault-move-it = move it, or choose another name
fault-cannot-write = cannot write { $path }: { $why }
fault-read-only = it is read-only
fault-make-writable = make the file and its folder writable, or work on a copy
fault-bad-pack = this is not a pack, or it is damaged: { $why }
fault-not-zip = invalid Zip archive: Could not find EOCD
fault-another-pack = get another copy of it
fault-cut-line = this line has been cut short or changed on its way
fault-copy-line = copy the whole line again, or ask for the game as a file
fault-bad-replay = this is not a replay, or it is damaged: { $why }
fault-cut-short = unexpected end of file
fault-not-gzip = invalid gzip header
fault-another-replay = get another copy of the file
fault-damaged = { $path } is damaged
fault-kept-as = it is kept as { $path }

## Lua's syntax

fault-lua-expected = Expected { $what }, got { $found }
fault-lua-expected-in = Expected { $what } when parsing { $when }, got { $found }
fault-lua-unclosed = Expected { $what } (to close { $opening } at line { $line }), got { $found }
fault-lua-no-value = Expected identifier when parsing expression, got { $found }
fault-lua-no-name = Expected identifier when parsing variable name, got { $found }
fault-lua-no-comma = Expected ',' after table constructor element
fault-lua-unexpected = Unexpected '{ $sign }'; did you mean '{ $right }'?
fault-lua-open-string = Malformed string; did you forget to finish it?
fault-lua-incomplete = Incomplete statement: expected assignment or a function call
fault-phrase-eof = <eof>
fault-phrase-if = if statement
fault-phrase-unicode = Unicode character { $code } (did you mean { $sign }?)
fault-mend-syntax = mend the syntax on or just before this line
fault-lua-ascii = outside strings and comments, Lua needs plain ASCII letters, quotes and brackets
fault-lua-goto = mods are Luau, which has no `goto` or labels: use `continue`, `break` or a function
fault-lua-bits = mods are Luau, which has no bitwise operators: use bit32.band, bor, bxor, bnot, lshift and rshift

## Mods

fault-no-table = a mod must return its table of hooks
fault-return-mod = start it with `local mod = { "{" }{ "}" }` and end it with `return mod`
fault-no-hook = there is no hook `{ $name }`
fault-see-reference = see the reference of the mod API
fault-cannot-require = cannot require `{ $name }`: there is no { $file } in the mod's own folder
fault-expected-got = expected { $what }, got { $found }
fault-phrase-range = a number from { $low } to { $high }
fault-the-default = the default is { $value }
fault-phrase-function = a function
fault-phrase-string = a string
fault-phrase-finite = a finite number
fault-phrase-keys = a table with any of { $keys }
fault-phrase-nothing = nothing, since this hook only watches
fault-declare-parameter = declare each as name = { "{" } default = 5, min = 0, max = 9, help = "..." { "}" }
fault-wrong-return = wrong return value: { $why }
fault-return-nothing = return nothing to keep the ruleset's answer
fault-argument = argument { $number }: { $why }
fault-no-field = there is no such field; { $fix }
fault-cannot-set = no such field can be set; keep your own data in game.state
fault-only-set = only { $fields } can be set
fault-no-setting = there is no setting `{ $key }`; { $fix }
fault-lua-index = attempt to index { $type } with { $key }
fault-lua-call = attempt to call a { $type } value
fault-lua-method = attempt to call missing method { $name } of { $type }
fault-lua-arithmetic = attempt to perform arithmetic ({ $operation }) on { $left } and { $right }
fault-lua-arithmetic-one = attempt to perform arithmetic ({ $operation }) on { $type }
fault-lua-join = attempt to concatenate { $left } with { $right }
fault-lua-compare = attempt to compare { $types }
fault-lua-length = attempt to get length of a { $type } value
fault-lua-iterate = attempt to iterate over a { $type } value
fault-lua-argument = invalid argument #{ $number } to { $name } ({ $wanted } expected, got { $type })
fault-lua-for = invalid 'for' limit (number expected, got { $type })
fault-lua-nil-key = table index is nil
fault-steps = ran past its budget of { $most } steps
fault-endless-loop = look for an endless loop, or spread the work over frames
fault-recursion = ran past its limit on recursion: stack overflow
fault-calls-itself = look for a function that always calls itself
fault-memory = ran past its memory limit of { $most } MiB
fault-keep-less = keep less data
fault-outputs = ran past its budget of { $most } prints, messages and effects in one call
fault-print-less = print less

## Language files

fault-bad-tag = `{ $name }` is not a language's tag
fault-use-tag = use one such as `de` or `pt-BR`
fault-bad-entry = this entry cannot be read: { $reason }
fault-write-entry = write `id = text`, indent its further lines with spaces, and close every `{ "{" }`
fault-given-twice = `{ $id }` is given twice
fault-no-argument = `{ $id }` has no argument `{ $name }`
fault-unsayable = `{ $id }` cannot be said: { $reason }
fault-write-dollar = put `$` before an argument's name, and write a brace itself as `{ "{" } "{ "{" }" { "}" }`
