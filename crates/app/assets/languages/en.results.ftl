results-place = No. { $place } among your ten best
results-unmeasured =
    { $count ->
        [one] One piece is not measured.
       *[other] { $count } pieces are not measured.
    }
results-watch-place = Watch no. { $place }
