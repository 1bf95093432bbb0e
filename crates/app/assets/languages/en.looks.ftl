look-from-level = Level { $level }
