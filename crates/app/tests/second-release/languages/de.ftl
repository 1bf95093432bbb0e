language-name = Deutsch
thousands-separator = .

# Sprint
sprint-e943dc75 = Wettlauf
# Replays
replays-d29d8613 = Aufzeichnungen

lines =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
