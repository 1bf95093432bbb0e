game-in-mode = { $game }: { $mode }
mode-drops-mods =
    { $count ->
        [one] This mode leaves out the mod { $mods }, which ends or ranks the game in its own way.
       *[other] This mode leaves out the mods { $mods }, which end or rank the game in their own way.
    }
mode-unsuited = No { $modes }. { $why }
mods-on = Mods: { $mods }
preview-so-far =
    { $pieces ->
        [one] Preview, after { $pieces } piece
       *[other] Preview, after { $pieces } pieces
    }
