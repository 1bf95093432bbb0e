game-in-mode = { $game }：{ $mode }
mode-drops-mods = 此模式不使用模组 { $mods }，因为它有自己的结束或排名方式。
mode-unsuited = 不提供{ $modes }。{ $why }
mods-on = 模组：{ $mods }
preview-so-far = 预览，已放置 { $pieces } 块

# Recent
recent-50e888fe = 最近
# Favourites
favourites-225ee315 = 收藏
# As it is
as-it-is-c9d6cf92 = 原样
# Add to favourites
add-to-favourites-4cc02cab = 加入收藏
# Remove from favourites
remove-from-favourites-bb631911 = 取消收藏
# The bot's game ran into this:
the-bot-s-game-387d94f2 = 机器人的游戏遇到了这个问题：
# Race to the goal as fast as you can.
race-to-the-goal-98be1336 = 以最快的速度达成目标。
# Clear away the garbage as fast as you can.
clear-away-the-garbage-a7807893 = 以最快的速度清除垃圾。
# Score as much as you can before the time is up.
score-as-much-as-87dd83a5 = 在时间结束前尽量多得分。
# Last to the end, and score as much as you can.
last-to-the-end-9f1ebadf = 坚持到最后，并尽量多得分。
# Send garbage, and outlast your opponent.
send-garbage-and-outlast-f3407b49 = 发送垃圾，比对手坚持得更久。
# A puzzle sets its own pieces and its own goal.
a-puzzle-sets-its-6a5c2f3a = 谜题有自己的方块和目标。
# This game is in that mode already.
this-game-is-in-bc2bbe10 = 这个游戏本身就是该模式。
# The mod that decides what clears in this game also decides how it ends.
the-mod-that-decides-490791b8 = 这个游戏中决定消除的模组也决定游戏如何结束。
# Garbage can never be cleared in this game.
garbage-can-never-be-1d1a7040 = 这个游戏中的垃圾永远无法消除。
# This game pays for its goal cells, and ends with the last of them.
this-game-pays-for-45c02afe = 这个游戏靠目标格得分，清除最后一个就结束。
# Matches to make.
matches-to-make-9ba4764b = 要消除的组数。
# Rows of grey cells in all. A match breaks those that it touches.
rows-of-grey-cells-f70bdd3f = 灰色格的总行数。消除会打碎与其相邻的灰色格。
# Rows of garbage in all; up to ten are on the field at a time.
rows-of-garbage-in-17e05a8d = 垃圾行总数；场地上同时最多有十行。
