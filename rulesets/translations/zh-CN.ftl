### What the built-in rulesets and mods say, in Simplified Chinese. Model-translated.

## The names of parts and mods

name-parts-attack-dr-mario = 马力欧医生
name-parts-attack-game-boy = Game Boy
name-parts-attack-guideline = 现代标准
name-parts-attack-jstris = Jstris
name-parts-attack-league = 联赛
name-parts-attack-none = 无攻击
name-parts-attack-puyo-tsu = 魔法气泡通
name-parts-big = 大方块
name-parts-cascade = 连锁下落
name-parts-dig = 挖掘
name-parts-founding = 起源游戏
name-parts-invisible = 隐形
name-parts-look-arcade = 街机
name-parts-look-capsules = 胶囊
name-parts-look-eight-bit = 八位机
name-parts-look-flat = 扁平
name-parts-look-handheld = 掌机
name-parts-look-jelly = 果冻
name-parts-look-jewels = 宝石
name-parts-look-joined = 连体
name-parts-look-neon = 霓虹
name-parts-look-plain = 朴素
name-parts-marathon = 马拉松
name-parts-matching-dig = 挖掘
name-parts-matching-marathon = 马拉松
name-parts-matching-sprint = 竞速
name-parts-music-jelly = 果冻
name-parts-music-overdrive = 超速
name-parts-music-pocket = 口袋
name-parts-music-snowfall = 落雪
name-parts-music-steady = 稳步
name-parts-nullpomino-classic-plus = NullpoMino ClassicPlus
name-parts-nullpomino-classic = NullpoMino Classic
name-parts-nullpomino-dtet = NullpoMino DTET
name-parts-nullpomino-game-boy-randomizer = NullpoMino GameBoy 随机器
name-parts-nullpomino-gbc = NullpoMino GBC
name-parts-nullpomino-nintendo-randomizer = NullpoMino Nintendo 随机器
name-parts-nullpomino-standard-mild = NullpoMino StandardMild180
name-parts-nullpomino-standard-symmetric-mild = NullpoMino StandardSymmetricMild180
name-parts-nullpomino-standard-symmetric = NullpoMino StandardSymmetric
name-parts-nullpomino-standard = NullpoMino Standard
name-parts-nullpomino-wall-only = NullpoMino WallOnly
name-parts-pieces-pentominoes = 五格方块
name-parts-pieces-tetrominoes = 四格方块
name-parts-pieces-trominoes = 三格方块
name-parts-puzzle = 谜题
name-parts-randomizer-bag = 随机袋
name-parts-randomizer-game-boy = Game Boy
name-parts-randomizer-nes = NES
name-parts-randomizer-tgm1 = TGM1（抽四次）
name-parts-randomizer-tgm2 = TGM2（抽六次）
name-parts-randomizer-tgm3 = TGM3（35 块池）
name-parts-randomizer-uniform = 完全随机
name-parts-rotation-ars = ARS（Arika）
name-parts-rotation-asc = ASC（Ascension）
name-parts-rotation-birs = BiRS（Techmino）
name-parts-rotation-cultris = Cultris II
name-parts-rotation-drs = DRS（Techmino）
name-parts-rotation-dtet = DTET
name-parts-rotation-game-boy = Game Boy
name-parts-rotation-nes = NES
name-parts-rotation-new-tetris = The New Tetris
name-parts-rotation-no-kicks = 无踢墙
name-parts-rotation-nudging = 推开（适合任何形状）
name-parts-rotation-sega = 世嘉
name-parts-rotation-srs-plus = SRS+
name-parts-rotation-srs-x = SRS-X
name-parts-rotation-srs = SRS
name-parts-rotation-tengen = Tengen
name-parts-rotation-tetra-x = Tetra-X
name-parts-rotation-tgm3-world = TGM3 世界规则
name-parts-rotation-tgm3 = TGM3 经典规则
name-parts-rotation-trs = TRS（Techmino）
name-parts-scoring-1-3-5-10 = 1、3、5、10
name-parts-scoring-1-3-6-10 = 1、3、6、10
name-parts-scoring-10-30 = 10、30、60、100
name-parts-scoring-doubling = 翻倍
name-parts-scoring-guideline = 现代标准
name-parts-scoring-nes = NES
name-parts-sprint = 竞速
name-parts-ultra = 限时
name-mods-blast = 爆破
name-mods-bombs = 炸弹
name-mods-clutch = 绝处逢生
name-mods-drought-guard = 防止断块
name-mods-gold-squares = 金色正方形
name-mods-kick-bias = 踢墙偏移
name-mods-mirror = 镜像
name-mods-missions = 任务
name-mods-nes-console = NES 主机
name-mods-o-spin = O 旋
name-mods-opener = 开局阶段
name-mods-perfect-clear = 全消
name-mods-rising-garbage = 垃圾行上涨
name-mods-scatter = 随机出块位置
name-mods-surge = 蓄力爆发
name-mods-tgm1-grand-master = TGM1 GM 段位
name-mods-tgm2-death = TGM2 死亡模式
name-mods-tgm2-grades = TGM2 段位
name-mods-tgm3-master = TGM3 大师模式
name-mods-tgm3-shirase = TGM3 Shirase 模式
name-mods-timed-combo = 限时连击
name-mods-timeline = 时间线
name-mods-worst-piece = 最差方块
name-mods-zen = 无尽
name-mods-zone = 领域

## Texts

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
classroom-flat-6c86c40b = 课堂（每行同分）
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
the-modern-game-with-2482799a = 可 180° 旋转、I 方块踢墙左右对称的现代玩法。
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
# 1300 levels at 20G, with rising garbage, colourless pieces and two time limits.
levels-at-g-with-0b6acf61 = 20G 下的 1300 级，有上涨的垃圾行、无色方块和两道时限。
# 20G from the first piece. Reach 500 in time for M, and 999 for GM.
g-from-the-first-684878c0 = 从第一块起就是 20G。按时到达 500 级得 M，到达 999 级得 GM。
# Blitz
blitz-d2ee57e4 = 闪电战
# Classic
classic-7b47b1f3 = 经典
# Classic turns and drops, or the modern game's.
classic-turns-and-drops-425550a7 = 使用经典的旋转和下落方式，或现代的。
# Colors
colors-25bb4ed1 = 颜色数
# Columns
columns-ea156fdc = 宝石方块
# Cycle three jewels, and line up three in any direction.
cycle-three-jewels-and-f916813d = 轮换三颗宝石，在任意方向连成三个。
# Dr. Mario
dr-mario-202e35eb = 马力欧医生
# Hi
hi-67eb44ba = 高
# How fast the capsules fall, and what a virus pays.
how-fast-the-capsules-4132f1ab = 胶囊下落的速度，以及每个病毒的得分。
# How high the starting blocks reach: 0, 3, 5, 8, 10 or 12 rows.
how-high-the-starting-ffec86ef = 开局砖块的高度：0、3、5、8、10 或 12 行。
# How many colours are dealt.
how-many-colours-are-5d1609dd = 出现多少种颜色。
# Join four of a colour, and let what falls set off a chain.
join-four-of-a-b6ecc0a0 = 连起四个同色，让落下的格子引发连锁。
# Limit
limit-d8964ad4 = 时限
# Line up four of a colour to wipe out the viruses.
line-up-four-of-7b6abcd6 = 把四个同色连成一线，消灭病毒。
# Low
low-b1dd9521 = 低
# Matching
matching-b701669a = 同色消除
# Med
med-28b25199 = 中
# NES B-type
nes-b-type-d4f59066 = NES B 模式
# Press a piece against something as it turns, and its kicks lean that way.
press-a-piece-against-55f0029f = 旋转时把方块顶向障碍，踢墙就会偏向那一边。
# Puyo Puyo Tsu
puyo-puyo-tsu-11e2aa89 = 魔法气泡通
# Seconds to reach level 500 in, and twice that for 1000; 0 for no limit.
seconds-to-reach-level-f63687c6 = 到达 500 级的限时秒数，1000 级为其两倍；0 表示不限时。
# Seconds to reach level 500 in; 0 for no limit.
seconds-to-reach-level-8b70b580 = 到达 500 级的限时秒数；0 表示不限时。
# Shirase
shirase-1f7d8e38 = Shirase
# Shirase's trials: copied garbage from level 500, bone blocks from 1000, and big pieces at 1300.
shirase-s-trials-copied-d7580de5 = Shirase 的考验：500 级起复制垃圾行，1000 级起出现骨块，1300 级出现大方块。
# T.A. Death
t-a-death-cc658a4e = T.A. Death
# T.A. Death's grades: M for reaching level 500 in time, and GM for 999.
t-a-death-s-34dcf82b = T.A. Death 的段位：按时到达 500 级得 M，到达 999 级得 GM。
# TGM3's Master grades: from clears, COOL and REGRET sections, and a credit roll that hides the stack.
tgm-s-master-grades-dcd06b58 = TGM3 大师模式的段位：取决于消行、各段的 COOL 与 REGRET，以及堆叠隐形的片尾字幕关。
# Terror-Instinct's Master mode: fast sections raise your grade, and the speed.
terror-instinct-s-master-d7f283fc = Terror-Instinct 的大师模式：快速通过一段会提升段位，也会提升速度。
# The level to play on.
the-level-to-play-ff096bd2 = 游玩的等级。
# The virus level: four more viruses for each.
the-virus-level-four-2cc22d5d = 病毒等级：每级多四个病毒。
# Time limit
time-limit-45d2d64f = 时限
# Turn a wedged O three times, and it becomes a piece that fits the gap.
turn-a-wedged-o-3b728f09 = 把卡住的 O 旋转三次，它会变成能填入空隙的方块。
# Two minutes to score, with levels that come fast and multiply every clear.
two-minutes-to-score-4b39861c = 两分钟内尽量得分；等级上升很快，每次消除的得分都乘以等级。
# Whether slow play stops at level 500 or 1000. Each 500 levels get 2:28, or 3:03 with the world rotation.
whether-slow-play-stops-8f07a59d = 速度太慢时是否在 500 或 1000 级结束。每 500 级限时 2:28，世界规则下为 3:03。
# Whether the game stops at level 500 if that took over 3:19, the arcade's 3:25.
whether-the-game-stops-9c72b083 = 到达 500 级用时超过 3:19（街机上的 3:25）时，游戏是否就此结束。
# Whether the game stops at level 500 if that took over 7 minutes.
whether-the-game-stops-0eafb67f = 到达 500 级用时超过 7 分钟时，游戏是否就此结束。
# World
world-dd60ed33 = 世界
# Bombliss
bombliss-eb67e718 = 炸弹方块
# Full rows set off their bombs. Blast the field clean in few pieces.
full-rows-set-off-6f3d1d75 = 填满的行会引爆其中的炸弹。用尽量少的方块炸净场地。
# Stage
stage-2e160bcd = 关卡
# The field to blast clean.
the-field-to-blast-ec9ba104 = 要炸净的场地。
# Valley
valley-89a0f1a2 = 山谷
# Towers
towers-ccc533e3 = 双塔
# Vault
vault-d432914f = 地窖
# Lumines
lumines-a6911be6 = 音乐方块
# Build squares of one colour for the sweeping line to take.
build-squares-of-one-8f6ef204 = 拼出同色的正方形，等扫描线把它们消除。
# Tempo
tempo-b96a2718 = 节奏
# How fast the line sweeps: 90, 120 or 180 beats a minute.
how-fast-the-line-6ccaea1b = 扫描线的速度：每分钟 90、120 或 180 拍。
# Slow
slow-edc18ed8 = 慢
# Fast
fast-853ab7cf = 快
# Pack four pieces into a 4 x 4 square of gold or silver, then clear it.
pack-four-pieces-into-efc079eb = 把四个方块拼成 4 x 4 的金块或银块，再把它消除。
# Zone
zone-86379167 = 领域
# Charge the meter, stop time, and gather lines for one great clear.
charge-the-meter-stop-229f0a52 = 蓄满能量，停止时间，积攒多行后一次消除。
# Pieces carry bombs, and a full row only sets off those in it. Empty the field to win.
pieces-carry-bombs-and-ca710b9b = 方块带有炸弹，填满的行只会引爆其中的炸弹。清空场地即获胜。
# Every so many pieces, one is all bombs.
every-so-many-pieces-38965988 = 每隔这么多个方块，就有一个全是炸弹。
# Purse
purse-09819d60 = 初始分数
# Points to start with and spend, one a piece; 0 is free play.
points-to-start-with-843eae80 = 开局的分数，每个方块花费一分；0 表示不限。
# Out of points
out-of-points-6ec4f3df = 分数用尽
# Four whole pieces in a 4 x 4 square turn to gold or silver, and its rows pay a bonus.
four-whole-pieces-in-d96d3a26 = 四个完整的方块拼成 4 x 4 的正方形后变为金块或银块，消除其所在的行有额外得分。
# Gold
gold-6c94b6b3 = 金块
# Silver
silver-27a78440 = 银块
# Gold square
gold-square-f464b81a = 金块
# Silver square
silver-square-87871bdf = 银块
# Points for a row of a square of like pieces.
points-for-a-row-eabdb8f8 = 同种方块拼成的正方形每行的得分。
# Points for a row of any other square.
points-for-a-row-cd4a44c8 = 其他正方形每行的得分。
# Matches wait for a line that sweeps the field, and pay at the end of its pass.
matches-wait-for-a-f30dff16 = 拼好的格子等待扫过场地的线来消除，并在每轮扫描结束时计分。
# Beat
beat-f731ece5 = 节拍
# Frames that the line spends in a column.
frames-that-the-line-f41dbbf8 = 扫描线在每一列停留的帧数。
# Hang
hang-47e67ff9 = 悬停
# Seconds for which a new piece does not fall.
seconds-for-which-a-ef3ba6ec = 新方块暂不下落的秒数。
# Gems
gems-0428cc1d = 宝石
# Gems: kinds of cell of the ruleset, each like one colour.
gems-kinds-of-cell-8728202b = 宝石：规则中的格子种类，各自视同一种颜色。
# Gem every
gem-every-6ca5bd47 = 宝石间隔
# One piece in so many has a gem.
one-piece-in-so-da122061 = 每这么多个方块中有一个带宝石。
# This pass
this-pass-3948e036 = 本轮
# All clear
all-clear-543cc221 = 全消
# Single colour
single-colour-42fb00fb = 单色
# Best pass
best-pass-f4570218 = 最佳一轮
# Clears charge a meter. Spend it to stop gravity and gather lines for one great clear.
clears-charge-a-meter-a761a82f = 消行可以蓄能。消耗能量可停止重力，积攒多行后一次消除。
# Lines that charge a quarter of the meter.
lines-that-charge-a-01acee6f = 蓄满四分之一能量所需的行数。
# How long a quarter of the meter lasts.
how-long-a-quarter-3da30d86 = 四分之一能量可持续的时间。
# Zone time
zone-time-e69600e4 = 领域时间
# Zone lines
zone-lines-199e253c = 领域行数
# Zones
zones-5d79627c = 领域次数
# Best zone
best-zone-7c6d6b47 = 最佳领域
# Empty the field. Only a win sets a record.
empty-the-field-only-a33af2b3 = 清空场地。只有获胜才计入纪录。
# You have spent all your points. You start with {purse}.
you-have-spent-all-79734f2f = 分数用尽。开局有 { "{" }purse{ "}" } 分。
# A full row sets off the bombs in it, and stays if it has none. A match of colours clears, and sets off those beside it.
a-full-row-sets-c8139c79 = 满行会引爆其中的炸弹；没有炸弹则留在原处。颜色配对则会消除，并引爆旁边的炸弹。
# A blast takes the cells that it reaches, and sets off the bombs among them.
a-blast-takes-the-66887828 = 爆炸会清除波及的格子，并引爆其中的炸弹。
# A bomb. It blasts 7 × 1 cells, and more with more full rows. One piece in {every} is all bombs.
a-bomb-it-blasts-75d91bbc = 炸弹。爆炸范围为 7 × 1，满行越多范围越大。每 { "{" }every{ "}" } 个方块中有一个全是炸弹。
# A big bomb, made of four in a square. It blasts 10 × 8 cells.
a-big-bomb-made-6dfdcd43 = 大炸弹，由排成正方形的四个炸弹合成。爆炸范围为 10 × 8。
# Each piece costs 1 of the {purse} points that you start with.
each-piece-costs-of-585f43a5 = 开局有 { "{" }purse{ "}" } 分，每个方块花费 1 分。
# Each big bomb that goes off pays 1.
each-big-bomb-that-1e69f850 = 每引爆一个大炸弹得 1 分。
# A match does not go at once. It is outlined, and waits for the sweeping line to take it.
a-match-does-not-59211084 = 配对不会立即消失，而是被描边，等待扫描线将其收走。
# A gem: in a match, it takes along all of its colour that is joined to it.
a-gem-in-a-d4b774ae = 宝石：参与配对时，会带走与它相连的所有同色格子。
# At the end of a pass, each match that the line took pays 40, or 160 if it took four or more.
at-the-end-of-20201948 = 每趟扫描结束时，收走的每个配对得 40 分；收走四个或以上则每个得 160 分。
# Leaving only one colour pays 1,000, and an empty field 10,000.
leaving-only-one-colour-2f00818f = 场上只剩一种颜色得 1,000 分，全部清空得 10,000 分。
# A new piece hangs for {hang} s before it falls.
a-new-piece-hangs-af57c6f9 = 新方块会悬停 { "{" }hang{ "}" } 秒再下落。
# Four whole pieces that fill a 4 × 4 square turn to gold or silver before any row clears.
four-whole-pieces-that-c1faf7dc = 四个完整方块拼成 4 × 4 正方形时，会在消行之前变成金块或银块。
# Gold: a square of four pieces of one kind.
gold-a-square-of-7d949740 = 金块：由四个同种方块拼成的正方形。
# Silver: a square of mixed pieces.
silver-a-square-of-f22bac61 = 银块：由不同方块拼成的正方形。
# Each row of a gold square pays {gold} more.
each-row-of-a-93333a05 = 金块的每一行额外得 { "{" }gold{ "}" } 分。
# Each row of a silver square pays {silver} more.
each-row-of-a-d4e23b91 = 银块的每一行额外得 { "{" }silver{ "}" } 分。
# Every {lines} lines charge a quarter of the meter. The Zone key spends the full quarters, and each stops gravity for {seconds} s.
every-lines-lines-charge-0fef108c = 每消 { "{" }lines{ "}" } 行蓄满四分之一能量。按领域键消耗已蓄满的部分，每四分之一可让重力停止 { "{" }seconds{ "}" } 秒。
# In the Zone, topping out only ends the Zone, if it has gathered a row.
in-the-zone-topping-3eb74ea0 = 在领域中，只要已积攒了行，堆到顶只会结束领域。
# In the Zone, full rows gather at the bottom, and all go when it ends.
in-the-zone-full-023c0b20 = 在领域中，满行会积攒在底部，领域结束时一并消除。
# A row that the Zone has gathered.
a-row-that-the-8ce11d74 = 领域积攒的行。
# Clears in the Zone are paid at its end, with 100 more a line. They count double for a full meter or for 8 lines, and triple for both.
clears-in-the-zone-3ff79c0e = 领域中的消除在结束时计分，每行另加 100 分。能量全满或达到 8 行时得分加倍，两者兼具则为三倍。
# At level 999 the credits roll, and you must survive them to win.
at-level-the-credits-19289ec1 = 到达 999 级后开始播放制作人员名单，坚持到结束才算获胜。
# You reach level 500 after more than {time_limit} s.
you-reach-level-after-08d20ac4 = 到达 500 级时用时超过 { "{" }time_limit{ "}" } 秒。
# Passing level 500 earns the grade M, and reaching 999 earns GM.
passing-level-earns-the-34247423 = 通过 500 级获得 M 段位，到达 999 级获得 GM。
# Records go by the grade, and then by the level.
records-go-by-the-b99ab718 = 纪录先比段位，再比等级。
# Clears earn grade points, which drain as you play, and raise the grade.
clears-earn-grade-points-c2a68614 = 消行可获得段位点数以提升段位，点数会随时间流失。
# A fast section of 100 levels is a COOL, which adds a grade and speeds the game up. A slow one is a REGRET, which costs a grade.
a-fast-section-of-1f46c013 = 快速通过一段（100 级）为 COOL，提升一个段位并加快游戏；过慢则为 REGRET，降低一个段位。
# In the credits the stack fades or is invisible, and clears add to the grade.
in-the-credits-the-35fd52b8 = 名单播放期间，堆叠会渐隐或完全隐形，消行可继续提升段位。
# At level 1300 the credits roll, and you must survive them to win.
at-level-the-credits-9c0975dc = 到达 1300 级后开始播放制作人员名单，坚持到结束才算获胜。
# You reach level 500 after more than {time_limit} s, or level 1000 after twice that.
you-reach-level-after-e6a7cb45 = 到达 500 级时用时超过 { "{" }time_limit{ "}" } 秒，或到达 1000 级时超过其两倍。
# From level 1000, every piece is made of these.
from-level-every-piece-2340fa48 = 从 1000 级起，所有方块都由这种格子构成。
# Each section of 100 levels earns a grade, unless it takes over 50 s, or 60 s for the first two.
each-section-of-levels-e73e0900 = 每通过一段（100 级）提升一个段位，除非用时超过 50 秒（前两段为 60 秒）。
# From level 500 to 999, pieces fill the Garbage bar and lines drain it. When it is full, a copy of the bottom row rises.
from-level-to-pieces-5292b2df = 在 500 至 999 级，方块会填充垃圾条，消行则使其减少。垃圾条满时，底行的副本会升起。
# Ended by
ended-by-14a45900 = 结束原因
# Clear 25 lines at one speed. Choose a height to start among scattered blocks.
clear-lines-at-one-19a65091 = 以固定速度消除 25 行。选择高度，即可从散落着方块的场地开始。
# A long back-to-back run charges a surge, which is sent when an easy clear breaks the run.
a-long-back-to-74a8b2b9 = 长时间的连续高难消除会蓄力，被普通消除打断时一次送出。
# After a clear, a new piece that has no room is lifted until it fits.
after-a-clear-a-32bcf438 = 消除之后，放不下的新方块会被抬高到放得下为止。
# Base
base-a4bc2bf8 = 基础值
# Clear 30 lines first, or bury your opponent.
clear-lines-first-or-b1c6d98f = 率先消除 30 行，或把对手埋掉。
# Duel
duel-479b753b = 对决
# Each step is two rows to start with.
each-step-is-two-46e34bb4 = 每一档在开局时多两行。
# Early in a round, a player who is behind cancels twice as much garbage.
early-in-a-round-7109573d = 每局前期，落后的玩家抵消双倍的垃圾。
# Fast has no delays, saves attack up until a combo ends, and sends cleaner garbage.
fast-has-no-delays-d050c4c5 = 快速模式没有延迟，攻击积攒到连击结束才送出，垃圾也更整齐。
# Fast versus with spins of every piece, multiplying combos and surge.
fast-versus-with-spins-0848e79a = 快节奏对战：所有方块都能旋转消除，连击成倍加成，还有蓄力攻击。
# Game Boy Link
game-boy-link-71636fd3 = Game Boy 联机
# Handicap
handicap-56caac71 = 让步
# League
league-5e72cd70 = 联赛
# Season
season-14f06c78 = 赛季
# Season 1 has back-to-back chaining in place of surge, no opener phase, and only T-spins.
season-has-back-to-1d8ef96a = 第 1 赛季以连续高难递增代替蓄力，没有开局阶段，且只有 T 旋。
# Send garbage with quads, T-spins and combos, and outlast your opponent.
send-garbage-with-quads-9aa0ca8d = 用消四、T 旋和连击送出垃圾，比对手坚持得更久。
# The back-to-back count at which a run is charged.
the-back-to-back-86618ca6 = 连续高难达到多少次时开始蓄力。
# The locks for which that lasts.
the-locks-for-which-52749018 = 这一阶段持续的锁定次数。
# What it holds then. Each further clear adds one.
what-it-holds-then-febe956b = 此时蓄积的量。之后每次消除加一。
# Whether runs charge at all.
whether-runs-charge-at-cac67aa4 = 是否启用蓄力。
# Surge
surge-5748e899 = 蓄力
# Puzzles
puzzles-f9998c7a = 谜题
# Twenty lessons in kicks, spins, perfect clears and chains.
twenty-lessons-in-kicks-348e39f0 = 二十节课，学习踢墙、旋转消除、全消和连锁。
# Four at once
four-at-once-ea39f61b = 一次四行
# Level the stack and leave one column open: the I then clears four lines at once.
level-the-stack-and-f2817ada = 把堆叠铺平，只留一列空着：I 就能一次消除四行。
# Too early
too-early-f28c4f0a = 来得太早
# The I has come too soon. Hold it until all four lines are ready.
the-i-has-come-0bd8c509 = I 来得太早了。先把它暂存起来，等四行都准备好再用。
# Under the ledge
under-the-ledge-fdb777c7 = 落地平移
# A soft drop does not lock a piece, so you can still slide it under a ledge.
a-soft-drop-does-251bf85a = 软降不会锁定方块，所以落地后还能把它滑到顶盖下面。
# Only the lines with gold in them count. Do not block the way to the lower one.
only-the-lines-with-7da7fdb5 = 只有含金块的行才算数。别挡住通往下面那一行的路。
# First spin
first-spin-2a8845af = 第一次 T 旋
# Lower the T on its side, then turn it under the ledge: that is a T-spin double.
lower-the-t-on-95ac61cc = 让 T 竖着落下，再把它转进顶盖下面：这就是 T 旋双消。
# Clean sweep
clean-sweep-ae015346 = 一扫而空
# A perfect clear leaves nothing behind, so every piece must stay within the two lines.
a-perfect-clear-leaves-2f4379f7 = 全消不能留下任何格子，所以每个方块都必须放在这两行之内。
# Two links
two-links-21b2ad74 = 二连锁
# Four of a colour vanish. If what falls makes four again, that is a chain.
four-of-a-colour-e080cb4f = 四个同色相连就会消失。落下的格子若又凑成四个，就是连锁。
# Off the wall
off-the-wall-f2ee641b = 借墙一踢
# A turn with no room kicks the piece aside. Lay the T flat against the wall, and turn it.
a-turn-with-no-21368674 = 旋转没有空间时，方块会被踢到一旁。把 T 靠墙平放，再旋转它。
# Build the slot
build-the-slot-a0e55114 = 搭出 T 槽
# A T-spin needs a ledge over its slot. Make one with the Z.
a-t-spin-needs-46372b6d = T 旋需要槽的上方有顶盖。用 Z 搭一个。
# Twist
twist-698c01a0 = 扭进去
# Kicks go downward too. Stand the S in the gap, and turn it once more the same way.
kicks-go-downward-too-9834df23 = 踢墙也能向下。把 S 竖在缺口里，再朝同一方向转一次。
# Buried
buried-b5803304 = 埋在下面
# Clear the middle line first, and the lines above and below it come together.
clear-the-middle-line-fbc1e371 = 先消除中间那一行，它上下的两行就会合到一起。
# Hooks
hooks-4579ae7b = 钩子
# Hang the J or the L in its hole by the long side, and a kick lays it flat underneath.
hang-the-j-or-bf4e3af1 = 把 J 或 L 的长边挂进洞里，踢墙会让它平躺到下面。
# Landslide
landslide-1a081951 = 塌方
# Here what is left of a piece falls after a clear. Leave a cell above each hole.
here-what-is-left-169ea074 = 在这里，消除后方块剩下的部分会落下。在每个洞的上方各留一格。
# Roof the slot, slide the T under the roof, and its last kick takes it down two rows.
roof-the-slot-slide-17b4c784 = 给槽盖上顶盖，把 T 滑到顶盖下，最后一种踢墙会把它向下送两行。
# Keyhole
keyhole-4a2c9b1e = 锁孔
# The I has kicks of its own. Stand it in the shaft, and turn it into the bottom line.
the-i-has-kicks-2a4529dd = I 有自己的踢墙。把它竖在竖井里，再转进最底下一行。
# Sandwich
sandwich-0f692b24 = 三明治
# Put one colour between two halves of the next, and its going brings them together.
put-one-colour-between-cf788b0a = 把一种颜色夹在下一种颜色的两半之间，它一消失，两半就合到一起。
# One to spare
one-to-spare-fc2a8a07 = 多出一块
# Sixteen gaps take four pieces. Work out which of the five must stay in hold.
sixteen-gaps-take-four-b4cbf1c4 = 十六个空位需要四个方块。想一想五个之中哪一个必须留在暂存里。
# Cannon
cannon-5469a43c = 大炮
# One roof serves two spins. Kick the first T in, lower it and turn it for a double, and a triple is left.
one-roof-serves-two-3427cfad = 一个顶盖供两次 T 旋使用。把第一个 T 踢进去，落到底再旋转完成双消，就留下了三消的槽。
# Five links
five-links-10f69370 = 五连锁
# Plan a long chain from its end: each link must drop what the next one lacks.
plan-a-long-chain-b858eab4 = 长连锁要从末尾倒着想：每一环都必须落下下一环所缺的格子。
# Finale
finale-1ab42ab6 = 终章
# This perfect clear takes all that you have learnt: hold, a kick, and a line that goes early.
this-perfect-clear-takes-ab90d714 = 这次全消要用上你学过的一切：暂存、踢墙，还有提前消除的一行。
# Empty the field, again and again. Every position that is dealt can be solved.
empty-the-field-again-19a54003 = 一次又一次地清空场地。给出的每个局面都有解。
# Deals one position after another, each of which has a perfect clear.
deals-one-position-after-ad9b5aec = 一个接一个地给出局面，每个都能全消。
# Empty the field with the pieces that you are given. There is always a way, and it needs no tuck or spin.
empty-the-field-with-8efcdb6d = 用给你的方块清空场地。一定有解，而且不需要落地后平移或旋转消除。
# If the pieces run out, your streak ends and the same position comes again.
if-the-pieces-run-c13270be = 方块用完时，连胜中断，同一局面会再来一次。
# The pieces that a perfect clear takes.
the-pieces-that-a-7ed7442f = 一次全消所需的方块数。
# Whether one more piece is dealt, which can stay in hold.
whether-one-more-piece-227f9b35 = 是否多给一个方块，它可以留在暂存里。
# Spare
spare-bd9dc800 = 备用方块
# Solved
solved-41df435c = 已解开
# Missed
missed-290458d0 = 失误
# Best streak
best-streak-260c0af3 = 最长连胜
# Try again
try-again-213e90fa = 再试一次
