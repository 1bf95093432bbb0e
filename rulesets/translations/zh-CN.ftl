### What the built-in rulesets and mods say, in Simplified Chinese. Model-translated.

# A roomy 15 x 25 field, nineteen listed states and five levels.
a-roomy-x-field-5cb771ac = 宽敞的 15 × 25 场地，十九种形态，五个等级。
# A well four columns wide with three cells in it. Keep the combo going.
a-well-four-columns-033cfebb = 四列宽的井，里面留有三格。让连击不断。
# Awards TGM1's GM grade for passing three checkpoints.
awards-tgm-s-gm-b4e9f37a = 通过三个检查点后授予 TGM1 的 GM 段位。
# Back to normal
back-to-normal-344e8ace = 恢复正常
# Big
big-b8d16159 = 大方块
# Breathe
breathe-014231a6 = 深呼吸
# Cascade
cascade-3ace0bf5 = 连锁下落
# Classics
classics-91dc6c80 = 经典
# Classroom
classroom-4cc4d938 = 课堂
# Classroom, flat
classroom-flat-6c86c40b = 课堂（平分）
# Classroom with 10 points a line, however many clear at once.
classroom-with-points-a-38e12771 = 课堂的变体：无论一次消几行，每行 10 分。
# Clear 3 lines
clear-lines-4932cfb4 = 消除 3 行
# Clear 40 lines as fast as you can.
clear-lines-as-fast-27ebb296 = 尽快消除 40 行。
# Clear the marked row
clear-the-marked-row-0e234807 = 消除标记的行
# 2 clears in a row
clears-in-a-row-b732ca2f = 连续消行 2 次
# Clears in quick succession multiply each other.
clears-in-quick-succession-b447e9bb = 接连快速消行，分数成倍增加。
# Console
console-5edb76ca = 控制台
# Controls
controls-f6f22637 = 操作
# Deals the piece that fits your stack worst.
deals-the-piece-that-cf8ce160 = 总是给出最不适合当前堆叠的方块。
# Dialog
dialog-26be3ad9 = 对话框
# Dig
dig-3b69274b = 挖掘
# Dig through the garbage as fast as you can.
dig-through-the-garbage-91d4a7cd = 尽快挖穿垃圾行。
# Doubling
doubling-466d9483 = 翻倍
# Each extra line doubles in worth. Every level redraws the field; 30,000 wins.
each-extra-line-doubles-57dcca04 = 每多消一行价值翻倍。每级重画场地；30,000 分获胜。
# Each wait, as a share of the one before.
each-wait-as-a-baad5f42 = 每次等待时间占上一次的比例。
# Eighteen pieces of five cells.
eighteen-pieces-of-five-249878b5 = 十八种五格方块。
# Every cell is 2 x 2, so the field is five pieces' cells wide.
every-cell-is-x-2079a59b = 每格都是 2 × 2，场地只有五个大格宽。
# Fifteen levels, 150 lines.
fifteen-levels-lines-96fff02c = 十五个等级，150 行。
# Finish each mission before your pieces run out.
finish-each-mission-before-9276f4a7 = 在方块用完之前完成每个任务。
# Founding games
founding-games-ae9b65de = 起源游戏
# Four wide
four-wide-51dd4a20 = 四列宽
# Game Boy
game-boy-afe2cfa5 = Game Boy
# Garbage rises faster and faster. Each line that you clear holds it off for a second.
garbage-rises-faster-and-0c348bcb = 垃圾行上升得越来越快。每消一行可推迟一秒。
# Grade points
grade-points-050e8d73 = 段位点
# Guideline
guideline-97b626e1 = 现代标准
# Guideline with a lower spawn and no lock-out, for counting placements.
guideline-with-a-lower-f03d6c4e = 出块位置更低且没有锁定出界的现代标准，用于统计落点数。
# Hand-drawn states, one point a line and one speed.
hand-drawn-states-one-263c7e64 = 手绘形态，每行一分，速度不变。
# Haste
haste-dd2f6010 = 加速
# Heart mode has the speed of ten levels higher.
heart-mode-has-the-6e5857dc = 爱心模式的速度相当于高十级。
# How far a blast reaches.
how-far-a-blast-7bd19324 = 爆炸的范围。
# How fast pieces fall.
how-fast-pieces-fall-d6966da5 = 方块下落的快慢。
# How locked cells disappear.
how-locked-cells-disappear-6feea795 = 锁定的格子如何消失。
# How long a streak lasts without a clear.
how-long-a-streak-ab52341b = 不消行时连胜能保持多久。
# How long the game lasts.
how-long-the-game-a36b7055 = 一局的时长。
# Invisible
invisible-bab31830 = 隐形
# Left and right swap places every few pieces.
left-and-right-swap-ba70f58c = 每隔几个方块，左右键互换。
# 2 lines at once
lines-at-once-3178c598 = 一次消 2 行
# 3 lines at once
lines-at-once-80b51a83 = 一次消 3 行
# Lines to clear.
lines-to-clear-4819fda2 = 要消除的行数。
# Locked cells disappear. Remember the stack.
locked-cells-disappear-remember-fd16385d = 锁定的格子会消失。记住你的堆叠。
# Marathon
marathon-f4c047db = 马拉松
# mirrored
mirrored-6c22e613 = 已互换
# Mirrored!
mirrored-f5574056 = 左右互换！
# Mission
mission-16986ad9 = 任务
# Mission complete
mission-complete-f81c6608 = 任务完成
# Modern
modern-ec834cea = 现代
# Modes
modes-6585bb53 = 模式
# NES, exact
nes-exact-86783840 = NES（精确）
# Next row
next-row-b9af121c = 下一行
# No piece stays away for too long.
no-piece-stays-away-2cf92609 = 任何方块都不会太久不出现。
# Patience
patience-5193dda6 = 耐心
# Pentomino
pentomino-94e00014 = 五格方块
# Pieces allowed for each mission.
pieces-allowed-for-each-3144a44e = 每个任务可用的方块数。
# Pieces between bombs.
pieces-between-bombs-56789d83 = 每隔多少方块出现炸弹。
# Pieces between swaps.
pieces-between-swaps-d7b1c074 = 每隔多少方块互换一次。
# Pieces dealt before a missing one is forced.
pieces-dealt-before-a-f742f645 = 发出多少方块后强制给出缺席的方块。
# Pieces enter in a random column.
pieces-enter-in-a-eed76747 = 方块在随机的列出现。
# Pieces fall apart after a clear, and set off chains.
pieces-fall-apart-after-29573edf = 消行后方块散落，引发连锁。
# Pieces left
pieces-left-8925c2c3 = 剩余方块
# Points for each cell blasted.
points-for-each-cell-d64c8df5 = 每炸掉一格的分数。
# Points for each mission.
points-for-each-mission-5f586152 = 每个任务的分数。
# Progress
progress-1a36a166 = 进度
# Radius
radius-3a8111d3 = 半径
# Research
research-5caeb9ec = 研究
# Reward
reward-a05f21fa = 奖励
# Rows of garbage in all; ten are on the field at a time.
rows-of-garbage-in-1fc0dacb = 垃圾行总数；场地上同时有十行。
# Score as much as you can in two minutes.
score-as-much-as-de52ab57 = 在两分钟内尽量多得分。
# Sega
sega-d9782725 = 世嘉
# Shapeshifter
shapeshifter-d101e1c1 = 变形
# Some pieces leave a bomb. Clear its row to blast the cells around it.
some-pieces-leave-a-c9fd3f1e = 有些方块会留下炸弹。消除它所在的行可炸掉周围的格子。
# Sprint
sprint-e943dc75 = 竞速
# SRS perft
srs-perft-72666910 = SRS 落点计数
# Straight drops, no preview and no clock: the rules that papers use.
straight-drops-no-preview-fb1078cd = 直落、无预览、不计时：论文所用的规则。
# Streak
streak-9f82de13 = 连胜
# TGM2's grades: clears earn grade points, which drain away over time.
tgm-s-grades-clears-56eae7ef = TGM2 的段位：消行获得段位点，段位点随时间流失。
# The Absolute's Master mode: sonic drop, shrinking delays, graded by pace.
the-absolute-s-master-f8d72d11 = TGM2 的大师模式：瞬降、越来越短的延迟，按节奏评定段位。
# The 1988 arcade game: one way to turn, and the first lock delay.
the-arcade-game-one-046bf1c1 = 1988 年的街机版：单向旋转，最早的锁定延迟。
# The 1989 classic: no kicks, no hold, no mercy.
the-classic-no-kicks-24b9e574 = 1989 年的经典：没有踢墙，没有暂存，毫不留情。
# The console's frame counter on frame 1, modulo 4.
the-console-s-frame-93e6efbf = 主机的帧计数器在第 1 帧的值，对 4 取余。
# The frame counter on frame 1, modulo 4.
the-frame-counter-on-bbd042ec = 帧计数器在第 1 帧的值，对 4 取余。
# The Grand Master: 999 levels, up to 20G, graded by score.
the-grand-master-levels-f2eb0485 = TGM：999 个等级，最高 20G，按分数评定段位。
# The handheld game: 18 rows and a long pause for every clear.
the-handheld-game-rows-c5d19dcb = 掌机版：18 行，每次消行都有很长的停顿。
# The least time that a row of falling takes.
the-least-time-that-7596630c = 下落一行至少需要的时间。
# The level to start on.
the-level-to-start-b88a8d06 = 开局的等级。
# The modern game: SRS, 7-bag, hold, T-spins, combos and back-to-back.
the-modern-game-srs-cb0e512b = 现代玩法：SRS、七块一袋、暂存、T 旋、连击和连续高难消除。
# The modern game with half turns and symmetric I kicks.
the-modern-game-with-2482799a = 可转半圈、I 方块踢墙左右对称的现代玩法。
# The NES's own bugs and frame timing.
the-nes-s-own-4d0a5163 = NES 版自身的程序错误与帧时序。
# The NES to the frame, bugs included.
the-nes-to-the-4b2f0a08 = 逐帧还原的 NES 版，连程序错误也在内。
# The time until the first row.
the-time-until-the-94fa819e = 第一行出现之前的时间。
# The turn button changes the piece into the next of 13 shapes.
the-turn-button-changes-84474a4c = 旋转键会把方块变成 13 种形状中的下一种。
# Ultra
ultra-be6be395 = 限时
# Variants
variants-725e95cf = 变体
# Wobbly counter-clockwise turns, no preview, and 10 or 30 points.
wobbly-counter-clockwise-turns-fe02592d = 摇摆的逆时针旋转，没有预览，10 分或 30 分。
# You cannot lose: a full field is swept clean, and the pace never rises.
you-cannot-lose-a-4dd5e22f = 不会失败：场地满了就被清空，速度也不会加快。
