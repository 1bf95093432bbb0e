replays-delete =
    { $count ->
        [one] Delete this replay?
       *[other] Delete { $total } replays?
    }
replays-deleted =
    { $count ->
        [one] Deleted { $total } replay.
       *[other] Deleted { $total } replays.
    }
replays-erase =
    { $count ->
        [one] { $total } replay will be removed from the disk. That cannot be undone.
       *[other] { $total } replays will be removed from the disk. That cannot be undone.
    }
replays-gone =
    { $count ->
        [one] { $count } replay has already been erased or restored elsewhere.
       *[other] { $count } replays have already been erased or restored elsewhere.
    }
replays-in-all =
    { $count ->
        [one] { $total } replay
       *[other] { $total } replays
    }
replays-kept =
    { $count ->
        [one] { $total } deleted replay is kept
       *[other] { $total } deleted replays are kept
    }
replays-of-best =
    { $count ->
        [one] This one is among its game's best results. The result will stay, with no replay to watch:
       *[other] These are among their games' best results. The results will stay, with no replays to watch:
    }
replays-selected = { $total } selected
replays-shown =
    { $count ->
        [one] { $shown } of { $total } replay
       *[other] { $shown } of { $total } replays
    }
replays-unread = { $total } still to read…
