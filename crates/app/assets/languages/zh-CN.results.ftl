results-place = 个人前十中的第 { $place } 名
results-unmeasured = 有 { $count } 块未测量。
results-watch-place = 观看第 { $place } 名

# Longest combo
longest-combo-d61511f7 = 最长连击
# Longest back-to-back
longest-back-to-back-8c31a352 = 最长连续高难消除
# Keys a piece
keys-a-piece-55ab9d18 = 每块按键数
# Finesse faults
finesse-faults-cb8f7b63 = 极简失误
# Pieces without a fault
pieces-without-a-fault-bfc5088d = 极简率
# not measured
not-measured-cc726062 = 未测量
# A mod decides how pieces move, so the fewest presses are not known.
a-mod-decides-how-09a8736f = 方块如何移动由模组决定，因此无法得知最少按键数。
# Date
date-3b527379 = 日期
# Pace
pace-d832eb0a = 落块速度
# Stack height
stack-height-6e01d6da = 堆叠高度
# Stack height in rows
stack-height-in-rows-bfbd3b0e = 堆叠高度（行）
# Watch the replay
watch-the-replay-192530b6 = 观看回放
# Show the results
show-the-results-d4b027b5 = 查看结果
# Show the field
show-the-field-bdcdf827 = 查看场地
# Going over the game…
going-over-the-game-bc9834d8 = 正在分析这一局…
# Your ten best
your-ten-best-57a67e69 = 个人前十
# No game under these rules has set a result yet.
no-game-under-these-864a7ace = 这套规则下还没有成绩。
# Not among your ten best.
not-among-your-ten-80e78abe = 未进入个人前十。
# Clears
clears-018803a3 = 消除
