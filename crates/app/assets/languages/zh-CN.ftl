### The window in Simplified Chinese. Model-translated.

language-name = 简体中文
thousands-separator = ,

## The messages of en.ftl

accept-all = 全部接受（{ $count } 个）
and-more = ……还有 { $count } 项。
any-key-starts = 按任意键开始。{ $key } 查看规则。
balance-game = { $ending }：{ $pieces } 个方块，等级 { $level }，{ $time }
balance-lines = 虚线：{ $dashed }。实线：{ $solid }。
balance-method = 各玩了 { $games } 局，种子相同，每局最多 { $pieces } 个方块。
balance-progress = 对局中……已完成 { $done } / { $all } 局，结论会越来越准。
balance-too-many = 一次扫描最多 { $most } 个值。
balance-unplayed = { $key } = { $value } 无法进行对局：
balance-watched = { $who }，{ $rules }，种子 { $seed }
best = 最佳：{ $result }
block-out-unmoved = 有 { $count } 个方块在出块位置锁定。
bot-pace = 每步 { $seconds } 秒
cell-number = 第 { $number } 格
cells-differ = { $count } 格不同
cells-left = 还剩 { $cells } 格
chain = { $count } 连锁
chain-total = 共 { $points }
changes-conflict = 你在这里编辑时，{ $path } 被其他程序修改了。
changes-kept = { $name } 未保存的更改已被保留。
changes-unsaved = { $name } 有未保存的更改。
changes-without-effect = 另有 { $count } 处改动没有影响任何试过的对局
clash-line = 第 { $line } 行
clear-by-diagonals = { $size } 个或更多同色格子连成一线即消除：横、竖或斜均可。
clear-by-groups = { $size } 个或更多同色格子边对边相连即消除。
clear-by-lines = { $size } 个或更多同色格子连成一线即消除：横或竖均可。
clear-by-squares = { $size } × { $size } 的同色正方形即消除。正方形可以重叠。
combo = 连击 { $count }
console-dropped = 不再保留的较早行数：{ $count }
copy-of = { $name } 副本
curve-assumes = 图中取 { $facts }。
curve-help =
    输入数值，如：{ $list }
    或公式，如：{ $example }
    公式可以使用：{ $facts }
changed-from = 其余设置与 { $parent } 相同。
option-restore = 恢复 { $name }
repair-move = 移到 [{ $section }] 下
repair-write = 改为 { $words }
rules-changed = 已修改（{ $count }）
rules-options = 选项（{ $count }）
setting-was = （原为 { $value }。）
curve-overruled = 此项最终由模组 { $name } 在 { $hook } 中决定，图中未体现。
curve-stops = 这套规则到 { $level } 为止。
curve-up-to = { $heading }，显示到
delete-needed = 以下文件用到了 { $name }，在恢复它之前将无法照常使用：{ $files }
doubt-buttons = 模组 { $name } 有自己的按键，机器人不会去按
doubt-controls = 模组 { $name } 改变了按键的作用，机器人和真人的应对方式不同
doubt-forfeits = { $all } 局中有 { $games } 局机器人被判负：{ $why }
doubt-identical = 规则不同，但两边各 { $games } 局完全一样，说明机器人没有遇到或没有用到这项修改
doubt-limit = 有 { $games } 局达到 { $limit } 个方块的上限而中止
doubt-marks = 模组 { $name } 会在场地上绘图，机器人看不到
doubt-opposed = 对 { $keys } 的修改只在对战中起作用，而这里机器人是单独玩的
doubt-seldom = 在最多 { $pieces } 个方块的对局中，{ $who }在两套规则下都很少失败，无从比较
doubt-stalls = { $all } 局中有 { $games } 局卡住，方块再也无法锁定
doubt-unplanned = 模组在这些对局中生效，但{ $who }规划时不考虑它们
doubt-unseen = 真人可能察觉对 { $keys } 的修改，但机器人察觉不到
drop-points = 软降每行 { $soft } 分，硬降每行 { $hard } 分。
entries = { $count } 项
entries-over = 超过 { $count } 项
fare-finishes = { $who }能完成 { $percent }% 的对局，约用 { $length }
fare-lasts = { $who }大约坚持 { $length }
fare-outlasts = { $who }在 { $percent }% 的对局中达到 { $limit } 个方块的上限
fare-scores = { $who }在 { $percent }% 的对局中坚持到最后，约得 { $points } 分
field-summary = { $width } × { $height } 的场地，{ $kinds } 种方块
share-line = 共 { $length } 个字符，可以发到聊天里。朋友在游戏列表里粘贴即可。
found-in-text =
    { $count ->
        [0] 未找到
       *[other] 找到 { $count } 处
    }
frame-length = 这个游戏的一帧为 { $time }。
game-deleted = 已删除 { $name }。
game-restored-as = 原来的文件名已被占用，游戏已恢复为 { $file }。
getting-there = 正在跳转……{ $percent }%
gif-too-long = GIF 最长 { $seconds } 秒。
goal-back-to-back = { $goal }并且必须是连续高难消除。
goal-chain = 打出 { $steps } 连锁。
goal-combo = 连续 { $clears } 个方块都有消除。
goal-level = 达到等级 { $level }。
goal-lines = 消除 { $lines } 行。
goal-lines-at-once = 用一个方块恰好消除 { $lines } 行。
goal-matches = 消除 { $matches } 组。
goal-matches-at-once = 用一个方块恰好消除 { $matches } 组。
goal-pieces = 锁定 { $pieces } 个方块。
goal-score = 得到 { $score } 分。
goal-spin = 用旋转消除恰好消除 { $lines } 行。
goal-test = 锁定一个方块，使 { $test } 成立。
goal-time = 坚持到 { $time }。
going-back = 正在回退……{ $percent }%
hint-none = 没有提示。{ $why }
hint-pieces = 再用 { $pieces } 个方块即可解开。
inherited-from = （来自 { $file }。）
kick-blocked = { $number }：在 { $x }, { $y } 受阻
kick-not-tried = { $number }：此处不尝试
kick-table = 踢墙表 { $table }
kick-table-shared = 踢墙表 { $table }，与 { $pieces } 共用
kick-wins = { $number }：成功
letter-coloured-by-mod = 模组指定了字母 { $letter } 的颜色，所以不使用此方块自己的颜色。
level = 等级 { $level }
levels-by-cells = 之后的等级从消除 { $list } 格开始。
levels-by-counter = 每个方块使等级提升 { $gain }，消行也可能提升等级。
levels-by-lines = 之后的等级从 { $list } 行开始。
levels-by-matches = 之后的等级从 { $list } 组开始。
levels-by-pieces = 之后的等级从 { $list } 个方块开始。
levels-by-score = 之后的等级从 { $list } 分开始。
levels-by-time = 之后的等级从 { $list } 开始。
lines = { $count } 行
list-last = { $rest }和{ $last }
list-next = { $rest }、{ $next }
lock-out-all = 方块锁定时所有格子都高于第 { $rows } 行。
lock-out-any = 方块锁定时有格子高于第 { $rows } 行。
lock-out-settled = 全部落定后，仍有格子高于第 { $rows } 行。
locks-not-listed = #{ $first } 之前的锁定未列出。
matches = { $count } 组
mini-spin = 迷你 { $piece } 旋 { $lines }
mod-file = 文件名将是 { $file }。
my-ruleset = 我的{ $name }
no-file = 没有文件 { $path }。
no-folder = 没有文件夹 { $path }。
no-gamepads = 无法读取手柄：{ $why }
no-sound = 没有声音：{ $why }
picture-saved = 已保存 { $name }（{ $kilobytes } kB）
piece-exists = 已经有方块 { $name } 了。
place-among = 第 { $place } 个，共 { $count } 个
points-at-level = 等级 { $level } 的得分
points-depend-on = 得分还取决于 { $facts }，表中取其最小值。
rename-fixed = 文件名保持不变，因为 { $file } 用到了它，而且无法修改。
rename-followers = 以下文件用到了它，将随之修改：{ $files }
rows-a-second = { $rows } 行/秒
mod-may-change = 模组 { $name } 可能改变这一点，但没有说明如何改变。
rules-without-mods = 这些模组没有说明自己的规则，可能改变以下任何一条：{ $mods }
score-limit = 分数上限为 { $score }。
setting-idle = 此设置目前不起作用：{ $why }
settings-untested =
    { $count ->
        [0] 测试能发现所有已知会影响对局的改动。
       *[other] 标出了测试没有完全覆盖的 { $count } 项设置。
    }
soft-drop-points = 软降每行得 { $soft } 分。
solution-may-be-long = 这个解用了 { $pieces } 个方块，也许还有更短的。
solvable-in = { $pieces } 个方块可解
solved-in = { $pieces } 个方块，用时 { $time }
solved-with = ✓ { $pieces } 个方块
spin = { $piece } 旋 { $lines }
stage-is-solved = { $name } 可解
stage-name = 关卡 { $number }
stages-solved = 关卡：共 { $all } 关，已解开 { $solved } 关
step-after-hold = 第 { $number } / { $all } 个方块，先暂存
step-of = 第 { $number } / { $all } 个方块
stepped-to = 第 { $frame } 帧 · 已锁定 { $pieces } 块
term-back-to-back = × 连续高难 { $factor }
term-chain = + 连锁 { $points }
term-drops = ；下落 { $points }
term-drops-and-limit = ；下落与分数上限 { $points }
term-drops-and-mods = ；下落与模组 { $points }
term-locked = { $piece } 已锁定
test-accepted = 已接受“{ $name }”。
test-at-show = 第 { $number } 次 show 时
test-cannot-undo = { $file } 之后又有改动，无法撤销。
test-deleted = 已删除“{ $name }”。
test-edited = 已编辑“{ $name }”。
test-file-deleted = 已把 { $file } 移到数据文件夹的 { $folder }。
test-has-changed = “{ $name }”在你查看之后有了变化。
test-in-file = “{ $name }”，位于 { $file }
test-name = 测试 { $number }
test-parts-on-frame = 对局从第 { $frame } 帧开始不同
test-read-only = 要修改此测试，请先把 { $file } 设为可写。
test-renamed = 已重命名为“{ $name }”。
test-saved-in = 测试已存入 { $file }。
test-skipped = 已跳过 { $file }
tests-accepted = 已接受 { $file } 中的 { $count } 个测试。
tests-generated = 已把 { $count } 个测试写入 { $file }。能发现的规则改动：{ $caught }。未见影响的改动：{ $others }。未尝试的值：{ $untried }。
tests-notice = 在 { $all } 处影响对局的改动中，测试能发现 { $caught } 处。
tests-summary = { $passed } 个通过，{ $failed } 个失败
values-not-tried = 有 { $count } 个值未尝试
verdict-attack =
    { $who }的攻击{ $more ->
        [1] 增加
       *[0] 减少
    } { $by }%
verdict-bot = 机器人 { $name }{ " " }
verdict-clear =
    { $who }的消行数{ $more ->
        [1] 增加
       *[0] 减少
    } { $by }%
verdict-finish = { $who }能完成 { $after }% 的对局，原为 { $before }%
verdict-goes = { $who }的“{ $what }”从 { $before } 变为 { $after }
verdict-last =
    { $who }能坚持的长度{ $more ->
        [1] 增加
       *[0] 减少
    }{ $least ->
        [1] 至少 { $by }%
       *[0] 了 { $by }%
    }
verdict-lead = { $call }：{ $clause }。
verdict-leaning = 目前{ $clause }，但可能只是运气
verdict-length = { $pieces } 个方块（{ $time }）
verdict-level = 等级 { $level }
verdict-levels = 等级 { $from } 到 { $to }
verdict-lose = { $clause }，多数止步于{ $levels }
verdict-mean-pieces = { $clause }（平均 { $after } 个方块，原为 { $before }）
verdict-means = { $clause }（平均 { $after }，原为 { $before }）
verdict-need =
    { $who }完成所需的方块{ $more ->
        [1] 增加
       *[0] 减少
    } { $by }%
verdict-noise = 两边各 { $games } 局看不出变化，但约 { $percent }% 以内的变化可能测不出来
verdict-now-lose = { $clause }，现在多数止步于{ $levels }
verdict-players = { $names }玩家
verdict-quiet = 两边各 { $games } 局看不出变化
verdict-score =
    { $who }的得分{ $more ->
        [1] 增加
       *[0] 减少
    } { $by }%
verdict-sentence = { $clause }。
verdict-steady = 对{ $who }来说，变化在误差范围内
verdict-too-few = 两边各 { $games } 局太少，看不出变化有多大
verdict-take =
    { $who }完成所需的时间{ $more ->
        [1] 增加
       *[0] 减少
    } { $by }%
viewer-place = { $title }，第 { $frame } 帧
with-goal-cells = 含 { $count } 个目标格

## Texts that are written in English in the code

# A built-in game has that name.
a-built-in-game-cd16f324 = 已有同名的内置游戏。
# A plain field and seven pieces, all yours to change.
a-plain-field-and-cb51a8c1 = 普通的场地和七种方块，一切由你修改。
# Before
before-25a2cf5e = 之前
# Changed elsewhere too: compare
changed-elsewhere-too-compare-bdf18baa = 别处也有更改：比较
# Choose a version of each of these. All other changes, yours and theirs, are kept.
choose-a-version-of-da0bade5 = 请为以下每一处选择一个版本。双方的其他更改都会保留。
# Delete it anyway
delete-it-anyway-3f8b3fa0 = 仍然删除
# Deleted games
deleted-games-0b10a4e5 = 已删除的游戏
# Edit
edit-c2c76cb1 = 编辑
# Erase…
erase-15a73a6b = 彻底删除…
# Erase for good
erase-for-good-c87fed07 = 永久删除
# From nothing
from-nothing-75bb6690 = 从零开始
# Its file is a link, and keeps its name.
its-file-is-a-ee15d14a = 它的文件是一个链接，文件名保持不变。
# Keep all mine
keep-all-mine-ec444c5a = 全部用我的
# Make the copy
make-the-copy-6dd0a001 = 创建副本
# Merge
merge-8b725bc7 = 合并
# Merge and save
merge-and-save-7153f3df = 合并并保存
# Merged with another program's changes
merged-with-another-program-56bec36f = 已合并其他程序的更改
# Mine
mine-e56984d6 = 我的
# My game
my-game-014b83e3 = 我的游戏
# Name the copy
name-the-copy-c26e4c2a = 为副本命名
# New from this
new-from-this-1ab2f609 = 以此新建
# New game
new-game-1a815011 = 新建游戏
# No, keep it
no-keep-it-f9a4d444 = 不，保留
# (nothing)
nothing-ddd19f83 = （无）
# (Of this stage alone.)
of-this-stage-alone-1dc4f88a = （只属于本关。）
# A board for each level from the lowest. Reaching the level wipes the field and fills it from this.
a-board-for-each-b03cd272 = 从最低等级起，每级一个盘面。升到该级时清空场地并按它填充。
# A cell is left on a crossed place once everything has settled.
a-cell-is-left-f6c5a2ba = 全部落定后，打叉的位置上仍有格子。
# A fixed order.
a-fixed-order-327033b4 = 固定的顺序。
# A formula failed
a-formula-failed-bd91ef7b = 公式出错了
# A full row clears.
a-full-row-clears-0f28bdf9 = 填满一行即消除。
# A fumen cannot hold a field of this size.
a-fumen-cannot-hold-0082a5f2 = fumen 容纳不了这种大小的场地。
# A game with an edit, an undo, a step, a hint or the bot sets no record, nor does one taken over.
a-game-with-an-bb053efa = 改过规则、撤销过、单步过、用过提示或机器人的对局，以及接手的对局，不计入纪录。
# A goal to clear.
a-goal-to-clear-b9ad8b55 = 需要消除的目标。
# A grey point depends on more than the plot shows, so change it in its formula.
a-grey-point-depends-46fc5b4d = 灰色的点还取决于图中没有的量，请在公式中修改。
# (A launch option overrides your value.)
a-launch-option-overrides-e1df610a = （启动选项覆盖了你的值。）
# A lock may pay for the piece's drop as well.
a-lock-may-pay-68816aa1 = 锁定时可能另加方块下落的分数。
# A mod failed
a-mod-failed-e81a169d = 模组出错了
# A name or a file
a-name-or-a-f988479b = 名称或文件
# A new best!
a-new-best-571903af = 新纪录！
# A new level begins at each multiple of this: with 10, at 10, 20, 30 and so on. Giving it drops inherited `thresholds`.
a-new-level-begins-4f14797e = 每到此数的整数倍升一级：填 10 就是在 10、20、30 等处升级。给出它会去掉继承来的 `thresholds`。
# A new piece has no room.
a-new-piece-has-68728294 = 新方块没有空间出块。
# A new test's name
a-new-test-s-7b5a07bb = 新测试的名称
# A piece locks when it is blocked, not after a delay.
a-piece-locks-when-e5f8d9a2 = 方块在受阻时锁定，而不是在延迟之后。
# A piece locks while it overlaps the stack.
a-piece-locks-while-02a99d13 = 方块锁定时与已有方块重叠。
# A player model's file, or tbp: and a command
a-player-model-s-790f5508 = 玩家模型文件，或 tbp: 加命令
# A ruleset of that name exists.
a-ruleset-of-that-ab2a50b9 = 已有同名的规则集。
# A ruleset with stages is played a stage at a time, and no longer without end.
a-ruleset-with-stages-c02272c6 = 规则有了关卡后就一关一关地玩，不再是无尽的游戏。
# A sequence deals just what it lists.
a-sequence-deals-just-24603600 = 序列只发出其中列出的方块。
# A stage is a puzzle: a board, a few pieces and a goal.
a-stage-is-a-113b4ddd = 一个关卡就是一道谜题：一个盘面、几个方块和一个目标。
# A step of gravity or soft drop is blocked.
a-step-of-gravity-6da3fc51 = 重力或软降的一步被挡住。
# A stroke erases.
a-stroke-erases-b94a2c0f = 划过的格子会被擦除。
# A stroke paints, or erases if it starts on the brush's own letter.
a-stroke-paints-or-da12d596 = 划过即涂色；若从与画笔相同的格子起笔，则是擦除。
# A sweep
a-sweep-67181fcc = 扫描设置
# A test starts from a bare position, without what mods, garbage and earlier rules had built up.
a-test-starts-from-6ee1defb = 测试只从盘面开始，不带模组、垃圾行和先前规则积累的状态。
# A test that wins as soon as a lock passes it, such as `"spin and n == 3"` or `"chain >= 4"`.
a-test-that-wins-a6e8f017 = 一个条件，某次锁定满足它即获胜，例如 `"spin and n == 3"` 或 `"chain >= 4"`。
# Add
add-9dc3aa14 = 添加
# Add a piece
add-a-piece-4efa8425 = 添加方块
# Add a stage
add-a-stage-cf9b3ccd = 添加关卡
# Add a state
add-a-state-bf71d596 = 添加形态
# Add an entry
add-an-entry-51c1137f = 添加一项
# Add its pages as stages
add-its-pages-as-5bf1ecdd = 把各页添加为关卡
# Added for a clear that empties the field.
added-for-a-clear-4a975f03 = 清空场地时另加的分数。
# Added for a clear that follows a clear, such as `"50 * combo"`.
added-for-a-clear-84bd910b = 连续消行时另加的分数，如 `"50 * combo"`。
# Adds
adds-c2054025 = 叠加
# After an entry delay, it plays a whole frame.
after-an-entry-delay-c1b2172a = 出块延迟结束后，它完整地运行一帧。
# Against
against-679555a0 = 对比
# Against the first value:
against-the-first-value-7c8ba05a = 与第一个值对比：
# All
all-75afe364 = 全部
# Allow hold
allow-hold-98ddafc7 = 允许暂存
# Always
always-ad4bbd04 = 总是
# Always.
always-f83ac91e = 总是。
# An extra pause after the first step, so that a tap moves one row.
an-extra-pause-after-99d8e2da = 第一步之后额外停顿，使轻按一次只下移一行。
# An option or a launch setting decides this, so it is not changed.
an-option-or-a-31885775 = 此项由选项或启动设置决定，所以没有修改。
# Another test
another-test-69eb31f8 = 其他条件
# Another…
another-b39ba320 = 其他……
# Another ruleset
another-ruleset-42fded32 = 其他规则集
# Any
any-8eb61aed = 任一
# Any movement.
any-movement-a8f78ae0 = 任何移动。
# Any of the plain turn's blocked cells is outside the pivot's column.
any-of-the-plain-9496c143 = 原位旋转被挡住的格子中，有任何一格不在旋转中心那一列。
# Any off centre
any-off-centre-33ce475f = 任一格偏离中心
# Any one of these wins.
any-one-of-these-09680d4e = 达成其中任意一项即获胜。
# ARR: the time between repeats. 0 goes to the wall at once.
arr-the-time-between-9f861358 = ARR：两次自动移动之间的时间。0 表示直接到墙边。
# As `immobile`, but it counts as a mini.
as-immobile-but-it-b09d419f = 同 `immobile`，但算作迷你旋转。
# As inherited
as-inherited-f535b2f7 = 保持继承
# No player could make these moves, at this gravity and with these buttons.
no-player-could-make-bc00d56b = 在这样的重力和按键下，玩家无法完成这些操作。
# Back to painting
back-to-painting-9e0dc3d1 = 回到绘制
# Chain
chain-08ec1176 = 连锁
# Clearing the marked cells wins too.
clearing-the-marked-cells-71261597 = 消除所有标记格也能获胜。
# Click the cells that must be cleared, or marked ones to unmark them.
click-the-cells-that-7862a22d = 点击必须消除的格子；再次点击可取消标记。
# Click where the row's gap is to be. Drag to fill several.
click-where-the-row-ebfeb85f = 点击这一行要留缺口的位置。拖动可填满多行。
# Copied.
copied-53842cb1 = 已复制。
# Copy as a fumen
copy-as-a-fumen-d3dfb4c4 = 复制为 fumen
# Copy as a script
copy-as-a-script-9905bb42 = 复制为脚本
# Delete
delete-5797ea6a = 删除
# Duplicate
duplicate-fc330336 = 创建副本
# Empty the field.
empty-the-field-bc82abe1 = 清空场地。
# Erase
erase-0e3c6075 = 擦除
# Every stage is solved.
every-stage-is-solved-00a4accb = 所有关卡都已解开。
# Faulty
faulty-01be8092 = 有错误
# Fill a row
fill-a-row-3e55367f = 填一行
# Go back a piece, and make the puzzle from there.
go-back-a-piece-34b6712b = 请退回一个方块，再从那里出题。
# Goal: at once
goal-at-once-bb041f9e = 目标：一次消除
# Goal: chain
goal-chain-2d7333d5 = 目标：连锁
# Goal: clears in a row
goal-clears-in-a-22ccea7a = 目标：连续消除
# Goal: perfect clear
goal-perfect-clear-021e57c4 = 目标：全消
# Goal: spin
goal-spin-340ee40c = 目标：旋转消除
# Held piece
held-piece-873fdc44 = 暂存的方块
# Import a fumen
import-a-fumen-5077374c = 导入 fumen
# In one go
in-one-go-da272f74 = 一次消除
# Into hold
into-hold-2c27c074 = 放入暂存
# It begins differently each time, and this is the verdict on one of its deals.
it-begins-differently-each-4a45efdc = 它每次的开局都不同，这只是其中一种开局的结论。
# It counts as solved. With an undo or a hint, it sets no best time.
it-counts-as-solved-697e4811 = 算作已解开。因为用了撤销或提示，不计最佳用时。
# It is among your replays.
it-is-among-your-3b587647 = 已存入你的回放。
# Its goal is set under Rules. Picking one here takes the place of that.
its-goal-is-set-ab592724 = 它的目标是在“规则”页设置的。在这里选择会取代它。
# Later ›
later-06062271 = 后移 ›
# Looking for a solution…
looking-for-a-solution-e6ceaa8b = 正在求解…
# Make a puzzle from here
make-a-puzzle-from-c1c8b756 = 用当前局面出题
# Make a puzzle from the left side
make-a-puzzle-from-76edb937 = 用左侧的局面出题
# Make a puzzle from the right side
make-a-puzzle-from-2bcc14e8 = 用右侧的局面出题
# Mark
mark-2e5a7bc0 = 标记
# Marked cells
marked-cells-15b82714 = 标记格
# Next stage
next-stage-959fcc66 = 下一关
# No cell is marked yet. Paint some, and click them with Mark.
no-cell-is-marked-2a3ac45c = 还没有标记任何格子。先画一些，再用“标记”点击它们。
# No solution
no-solution-efebb435 = 无解
# Nothing falls into a chain under these rules.
nothing-falls-into-a-a3a2a078 = 这套规则下不会产生连锁。
# Nothing wins this game, so the search was for a perfect clear.
nothing-wins-this-game-1feac713 = 这个游戏没有获胜条件，所以搜索的是全消。
# One line, for the list of games
one-line-for-the-a9a15fe7 = 一句话，显示在游戏列表中
# Only the pieces of `queue.pieces` come.
only-the-pieces-of-72f4bba2 = 只会出现 `queue.pieces` 中的方块。
# Or from a game, which it follows in all that you leave alone:
or-from-a-game-6cd81135 = 或者基于一个游戏，未修改的部分都沿用它：
# Other files need this game
other-files-need-this-decac1d8 = 其他文件需要这个游戏
# Out of hold
out-of-hold-b15a50ed = 移出暂存
# Out of pieces
out-of-pieces-629f718b = 方块用完了
# Paint
paint-36b37bd3 = 涂色
# Paste
paste-b34a0288 = 粘贴
# Pick a stage
pick-a-stage-e13ad0c9 = 选择关卡
# Play it
play-it-9992022c = 试玩
# Puzzle
puzzle-c5a075ad = 谜题
# Puzzles to play in order, by name. Each holds the settings that it lays over the ruleset, such as `grid.board`, `queue.pieces` and a goal. `NAME = false` removes an inherited one.
puzzles-to-play-in-a4764cca = 按顺序游玩的谜题，以名称区分。每个关卡包含叠加在规则之上的设置，例如 `grid.board`、`queue.pieces` 和目标。`NAME = false` 移除继承来的关卡。
# Rename
rename-c80631f3 = 重命名
# Rename it
rename-it-2a720e5c = 重命名
# Rename its files too
rename-its-files-too-01281890 = 同时重命名它的文件
# Rename the game
rename-the-game-7ca5c10a = 重命名游戏
# Retry
retry-8036af59 = 重试
# Save as…
save-as-03e14184 = 另存为…
# Save as
save-as-05e6edd8 = 另存为
# Save as a replay
save-as-a-replay-dfa6741e = 存为回放
# Save as a test
save-as-a-test-32a67b69 = 存为测试
# Search for as long as it takes
search-for-as-long-51cb8a29 = 不限时间继续搜索
# Show in folder
show-in-folder-63890d31 = 在文件夹中显示
# Share
share-4f856dd8 = 分享
# Share this game
share-this-game-d540c7de = 分享这个游戏
# Close
close-cd86acc3 = 关闭
# Mend this before you share the game:
mend-this-before-you-4586ecf1 = 分享之前，请先修正：
# As a file
as-a-file-dcfb96c0 = 作为文件
# A pack holds its rules, mods and tests as they are now. Your friend drops it on their window.
a-pack-holds-its-c29c953c = 游戏包里有它现在的规则、模组和测试。朋友把它拖到窗口上就能玩。
# Replace the pack
replace-the-pack-55094749 = 替换游戏包
# Save the pack
save-the-pack-62b302b4 = 保存游戏包
# The pack is saved.
the-pack-is-saved-ff2a6c12 = 游戏包已保存。
# As a line of text
as-a-line-of-c5f09098 = 作为一行文字
# This game is too large for a line. Send the file.
this-game-is-too-927be917 = 这个游戏太大，一行文字放不下。请发送文件。
# Its tests do not fit in a line, and are left out.
its-tests-do-not-06be261d = 一行文字放不下它的测试，所以不含测试。
# Copy the line
copy-the-line-27022e3f = 复制这行文字
# The line is copied.
the-line-is-copied-a6282490 = 已复制。
# There is no game in this text.
there-is-no-game-19984686 = 这段文字里没有游戏。
# A game's line begins with minoforge:1/
a-game-s-line-f919bce2 = 游戏的那行文字以 minoforge:1/ 开头
# Its replays are left out of the line.
its-replays-are-left-87b6b3e6 = 这行文字不含它的回放。
# Packs
packs-c1060409 = 游戏包
# Paste a game
paste-a-game-a6b4a34b = 粘贴游戏
# Copy to my games
copy-to-my-games-948ba15a = 复制到我的游戏
# Paste the line that your friend has sent.
paste-the-line-that-435608a1 = 请粘贴朋友发来的那行文字。
# Solvable
solvable-dc491c25 = 有解
# Solved!
solved-2f773dc7 = 解开了！
# Some of the moves were not yours, so it is not ticked off.
some-of-the-moves-793da5f8 = 有些操作不是你做的，所以不算解开。
# Stages
stages-4ab47c1a = 关卡
# Start a new game
start-a-new-game-a2a81d14 = 新建一个游戏
# Take all theirs
take-all-theirs-9fbe0542 = 全部用对方的
# The copy has its own mods and tests, and changes nothing in the original.
the-copy-has-its-682544f8 = 副本有自己的模组和测试，不会影响原来的游戏。
# The only pieces
the-only-pieces-cf71b1c5 = 限定方块
# The only pieces that come, in order, such as `"T I O"` or `"P:rg P:bb"`. The held piece follows the last, and then the game is lost. If not given, the randomizer deals for ever.
the-only-pieces-that-a7831d2f = 仅有的方块，按顺序出现，例如 `"T I O"` 或 `"P:rg P:bb"`。最后一个之后轮到暂存的方块，再之后判负。不设置则由随机器无限发块。
# The piece that is in hold at the start.
the-piece-that-is-f9003119 = 开局时已在暂存中的方块。
# The pieces run out.
the-pieces-run-out-6ab6e01c = 方块用完。
# The search ran into a fault
the-search-ran-into-645c9efe = 搜索时遇到错误
# The stage to play.
the-stage-to-play-6b25471b = 要玩的关卡。
# Theirs
theirs-79baa09c = 对方的
# There is no solution from here. Undo a piece.
there-is-no-solution-7d421678 = 从这里已经无解。请撤销一个方块。
# There is no solution from here. Undo, or try again.
there-is-no-solution-79d4dbbb = 从这里已经无解。请撤销或重试。
# These rules know no spins.
these-rules-know-no-09836b4a = 这套规则不判定旋转消除。
# This game is over.
this-game-is-over-42a535d3 = 这一局已经结束。
# This ruleset is one puzzle. With stages it can hold several.
this-ruleset-is-one-81f94abe = 这套规则本身是一道谜题。添加关卡后可以容纳多道。
# This stage has its own say in that, so the change reaches only the others.
this-stage-has-its-631376fc = 本关对此有自己的设置，所以这项改动只影响其他关卡。
# Turn the piece into its place last.
turn-the-piece-into-d4e86e98 = 最后一步要把方块转进去。
# Unknown
unknown-cc200e59 = 未知
# Unknown, because no moves win by themselves, but timing might.
unknown-because-no-moves-50826101 = 未知：仅靠操作无法获胜，但掌握时机也许可以。
# Unknown, because the search ran out of time.
unknown-because-the-search-639a82ef = 未知：搜索超时。
# Unknown, because the search was stopped.
unknown-because-the-search-bb435fba = 未知：搜索被中止。
# Unknown, because there are too many ways to try.
unknown-because-there-are-6111591a = 未知：要尝试的走法太多。
# Whether emptying the field wins.
whether-emptying-the-field-1063cee5 = 清空场地是否获胜。
# ‹ Back
back-f1a9a825 = ‹ 返回
# Back to back
back-to-back-1ead9d6e = 连续高难消除
# Bag
bag-c8bc5fd1 = 随机袋
# Balance
balance-4b7a788b = 平衡
# Base points for a full spin, instead of `lines`. To pay for a spin that clears nothing, write steps that start at 0.
base-points-for-a-a2666285 = 完整旋转消除的基础分，代替 `lines`。要给没有消行的旋转计分，请写从 0 开始的阶梯。
# Base points for a mini spin, instead of `lines`.
base-points-for-a-836641de = 迷你旋转消除的基础分，代替 `lines`。
# beginner
beginner-9aa93787 = 入门
# Best
best-035f1f67 = 最佳
# Blocked
blocked-e378ac53 = 受阻时
# Bot
bot-d9cb851e = 机器人
# Both
both-516318c2 = 两者
# Both act.
both-act-55ccaf54 = 两者都生效。
# Both buttons turn the same way.
both-buttons-turn-the-bb17e4dc = 两个按键的旋转方向相同。
# Both move the piece.
both-move-the-piece-56b38634 = 两者都使方块下落。
# Both turn clockwise.
both-turn-clockwise-7385c6a7 = 两个键都顺时针旋转。
# Both turn counter-clockwise, and derived states are numbered that way.
both-turn-counter-clockwise-1edfdd5a = 两个键都逆时针旋转，推导出的形态也按此方向编号。
# By level
by-level-f5912ea2 = 按等级
# By pieces
by-pieces-813c4db7 = 按方块数
# By time
by-time-60e0ff3d = 按时间
# Calls
calls-c4ef94ce = 调用次数
# Cancel
cancel-35afca3b = 取消
# casual
casual-0a261784 = 休闲
# Ccw
ccw-59fa5edc = 逆时针
# Cells
cells-8180a652 = 格子
# Cells above the field take no part.
cells-above-the-field-5a29cf27 = 场地上方的格子不参与。
# Cells in a match
cells-in-a-match-663ff9bb = 一组的格数
# Cells never fade without `visible_for`.
cells-never-fade-without-b85c64b6 = 没有 `visible_for` 时格子不会淡出。
# Cells to next level
cells-to-next-level-f5789e6a = 距下一级的格数
# Change ± 95%
change-73ae7fef = 变化 ± 95%
# Changed in two places
changed-in-two-places-2cc28d0c = 两处都有改动
# Changing an option restarts the game.
changing-an-option-restarts-dd686b0d = 更改选项会重新开始游戏。
# Checking that it plays as recorded…
checking-that-it-plays-4c1f495c = 正在检查是否与录制时一致……
# Choices
choices-3dac88df = 可选项
# Choices that the player makes at launch, by name.
choices-that-the-player-e78303ad = 玩家在启动时做的选择，按名称列出。
# Choose
choose-73c66160 = 选择
# Choose a folder
choose-a-folder-ebf1c409 = 选择文件夹
# Clear delay
clear-delay-7b924f89 = 消行延迟
# Clear every goal cell. They are the round ones.
clear-every-goal-cell-3e942184 = 消除所有目标格，即圆形的格子。
# Clear every grey cell.
clear-every-grey-cell-3e0e999e = 消除所有灰色格子。
# Clear the board
clear-the-board-7cead655 = 清空盘面
# Cleared rows are replaced until this many have been dealt in all.
cleared-rows-are-replaced-90622199 = 消掉的垃圾行会被补上，直到总共出现这么多行。
# Clearing
clearing-63d5895e = 消除方式
# Clearing lines raises the level.
clearing-lines-raises-the-47c3a3a3 = 消行会提升等级。
# Click a game to watch it
click-a-game-to-53a01a05 = 点击一局即可观看
# Click or drag to paint cells. Right-click to set the pivot.
click-or-drag-to-d2649c1b = 点击或拖动来绘制格子。右键设置旋转中心。
# Click to move it earlier
click-to-move-it-12ab8a12 = 点击将它提前
# Click to remove
click-to-remove-40e2c1f4 = 点击移除
# Click to step through it on the board
click-to-step-through-0dcfed76 = 点击后在盘面上逐步查看
# Clock phase
clock-phase-f3bca3c2 = 时钟相位
# Colour-blind palette, with patterns
colour-blind-palette-with-2f1d1fdf = 色盲配色，带图案
# Columns.
columns-71bf39f6 = 列数。
# Columns moved by one shift.
columns-moved-by-one-a526f296 = 每次平移的列数。
# Combo
combo-83cd7fa1 = 连击
# combo
combo-de107b01 = 连击
# Copy
copy-658f3664 = 复制
# Copy every turn to
copy-every-turn-to-859d32cb = 复制全部旋转到
# Copy the field as text
copy-the-field-as-958e0b38 = 复制场地为文本
# Copy the field as fumen
copy-the-field-as-998bbada = 复制场地为 fumen
# Copy this turn to
copy-this-turn-to-2733e914 = 复制此旋转到
# Corners
corners-745b05b9 = 三角判定
# Counter
counter-fc0f33c3 = 计数器
# Counts toward no clear.
counts-toward-no-clear-ed50fdb0 = 不计入任何消除。
# Curves
curves-0eff0845 = 曲线
# Cut short
cut-short-f778edb1 = 中止
# Cw
cw-49d9cc5f = 顺时针
# Cycle
cycle-44827591 = 轮换
# Cycle back
cycle-back-4339932c = 反向轮换
# Cycle twice
cycle-twice-05f8026d = 轮换两次
# DAS: the time from a press to the first repeat.
das-the-time-from-660d8576 = DAS：从按下到第一次自动移动的时间。
# Default
default-19dc307e = 默认
# Delay
delay-20cc7478 = 延迟
# Description
description-66de7a09 = 说明
# Different, but as hard as far as the games tell
different-but-as-hard-4db2c06a = 有变化，但看不出难度不同
# Difficulty
difficulty-8520a210 = 难度
# Discard
discard-1e706c21 = 放弃
# Dismiss
dismiss-265915f3 = 知道了
# Done
done-8dd31791 = 完成
# Double
double-8e464c28 = 双消
# Doubles
doubles-53aa3341 = 双消
# Drag to reorder
drag-to-reorder-fce503d3 = 拖动以排序
# Drop points paid at the lock, such as `"soft_rows"`.
drop-points-paid-at-d4ae9e23 = 锁定时结算的下落分，如 `"soft_rows"`。
# Drops it to the stack without locking.
drops-it-to-the-5daa9d69 = 落到底但不锁定。
# Drops it without locking.
drops-it-without-locking-f4ddee0f = 落到底但不锁定。
# Drops the piece to the stack and locks it.
drops-the-piece-to-45827d7e = 落到底并锁定。
# Each button turns its own way.
each-button-turns-its-bbd4fd0d = 每个键按自己的方向旋转。
# Each lock is explained here, the newest first. Click a term to go to what decides it.
each-lock-is-explained-fe5523f3 = 这里解释每次锁定的得分，最新的在前。点击某一项可跳到决定它的设置。
# Each number is where that test moves the pivot; the first free one wins. Drag a number to move it, or click an empty square to add one.
each-number-is-where-cb8e2a80 = 每个数字表示该次尝试把旋转中心移到哪里；第一个可行的生效。拖动数字可移动，点击空白格可添加。
# Each piece by its weight.
each-piece-by-its-6818d013 = 按权重抽取每个方块。
# Each state is drawn.
each-state-is-drawn-0a548927 = 每个形态都是画出来的。
# Each state is drawn
each-state-is-drawn-5c6166b3 = 逐个绘制每种形态
# Each step holds until the next
each-step-holds-until-ff133dd8 = 每一段持续到下一段开始
# Each step of a chain is paid by itself.
each-step-of-a-bd3e64cb = 连锁的每一步单独计分。
# Easier
easier-8e289988 = 更容易
# Easy
easy-6c33113b = 简单
# Edit rules
edit-rules-1332964a = 编辑规则
# Edited
edited-5b50d708 = 已修改
# Effects
effects-592fdd05 = 音效
# Entry delay
entry-delay-159e134c = 出块延迟
# Every
every-db4979a4 = 每隔
# Every game that you play is recorded here.
every-game-that-you-d2e4541a = 你玩的每一局都会记录在这里。
# every game went as before, move for move
every-game-went-as-2e007dc6 = 每一局的每一步都和原来一样
# Every piece has its own.
every-piece-has-its-bde29482 = 每个方块都有自己的设置。
# every seed gave the same game, so more games say no more than one
every-seed-gave-the-9f89334f = 每个种子的对局都一样，再多的对局也只相当于一局
# Everything above moves down by as much as has cleared.
everything-above-moves-down-e37c8e41 = 消除多少，上方的格子就下移多少。
# Everything in a bag is dealt before it is refilled.
everything-in-a-bag-0283973d = 一袋发完之后才重新装袋。
# expert
expert-9cb5a3f1 = 高手
# For each piece, a number that its own weight is multiplied by. A piece that is left out gets the average of those listed.
for-each-piece-a-14ae43a3 = 每种方块一个数，与它自己的权重相乘。未列出的方块取已列出各数的平均值。
# Other `weights` for a `random` draw that follows certain pieces. Each key lists the latest pieces, oldest first.
other-weights-for-a-593bf8a0 = 紧接某些方块之后的 `random` 抽取所用的另一组 `weights`。每个键列出最近的方块，最早的在前。
# Fade
fade-7415cc33 = 淡出
# Fall
fall-7b00bc80 = 下落
# Falling a row.
falling-a-row-acd21223 = 下落一行。
# Falls
falls-95297289 = 下落
# Faster
faster-99f0d384 = 加快
# Find a setting
find-a-setting-5ae9a0cd = 查找设置
# First off centre
first-off-centre-f0b0b3b3 = 首格偏离中心
# The `off-centre` kick tests take the pivot's column as the piece's centre. This moves that column to the right, by one number for each state.
the-off-centre-kick-1e8be7b4 = `off-centre` 踢墙测试把旋转中心所在的列当作方块的中心。此项把这一列向右移，每个状态一个数。
# For rotation systems: settings for each inherited piece that has this shape, however it is turned. No piece is added.
for-rotation-systems-settings-88623801 = 供旋转系统使用：对每个具有此形状（不论朝向）的继承方块应用的设置。不会新增方块。
# Forfeited
forfeited-c0fd8b51 = 判负
# Four or more
four-or-more-f0ea6b3b = 四行及以上
# Frames a second.
frames-a-second-7bd40ef2 = 每秒帧数。
# From a pool in which each piece drawn is replaced by the one that has waited longest.
from-a-pool-in-e278319a = 从池中抽取，抽出的方块由等待最久的方块补上。
# Game
game-c2762327 = 游戏
# Game over
game-over-af2e744f = 游戏结束
# Games
games-73f99d3c = 局数
# Games cut short
games-cut-short-c87a894e = 中止局数
# Games lost
games-lost-edf01902 = 失败局数
# Games not lost, %
games-not-lost-42128d1c = 尚未失败的对局（%）
# Games stuck
games-stuck-0ed32348 = 卡住局数
# Games won
games-won-82e89184 = 获胜局数
# Games won, %
games-won-e99c1157 = 获胜的对局（%）
# Garbage
garbage-8fa2decc = 垃圾行
# Garbage left
garbage-left-207b8ca5 = 剩余垃圾行
# Give it its own kicks
give-it-its-own-1a924954 = 给它单独的踢墙表
# Goal
goal-969bb496 = 目标
# Goal cells left
goal-cells-left-12ec8064 = 剩余目标格
# Goal: level
goal-level-fa556e52 = 目标：等级
# Goal: lines
goal-lines-060b2167 = 目标：行数
# Goal: matches
goal-matches-4f941dd9 = 目标：组数
# Goal: pieces
goal-pieces-3ef14f27 = 目标：方块数
# Goal: score
goal-score-bf45dbb6 = 目标：分数
# Goes when a cell beside it clears.
goes-when-a-cell-e5b7c6b1 = 相邻格子消除时随之消失。
# Grade
grade-6201dfd4 = 段位
# Grades
grades-eff313e5 = 段位
# Gravity
gravity-052d43e5 = 重力
# Listed under
listed-under-d0be68ce = 所在分组
# Colours dealt
colours-dealt-38f6f700 = 发出的颜色
# Turning
turning-7d57dd66 = 方块旋转
# Kick tables
kick-tables-d4169e9c = 踢墙表
# Where pieces enter
where-pieces-enter-6d797dd9 = 出块位置
# Previews and hold
previews-and-hold-f8ac54c6 = 预览与暂存
# Gravity and delays
gravity-and-delays-ea7023ac = 重力与延迟
# Moving sideways
moving-sideways-0558db02 = 左右移动
# Dropping
dropping-b9f22644 = 软降与硬降
# Locking
locking-ddfd757e = 锁定
# Garbage rows
garbage-rows-9c15dc69 = 垃圾行
# Rounds of a match
rounds-of-a-match-1f696e9b = 对战的局数
# Mod parameters
mod-parameters-fb57969d = 模组参数
# Based on
based-on-227ae265 = 基于
# Not inherited
not-inherited-ab1a858c = 不继承的设置
# Pieces by shape
pieces-by-shape-0f1995be = 按形状适配方块
# Default choice
default-choice-62130df9 = 默认选择
# Number goes to
number-goes-to-2c534dd7 = 数字用于
# Lowest number
lowest-number-74eb644c = 最小值
# Highest number
highest-number-003f13d8 = 最大值
# Field width
field-width-1370333f = 场地宽度
# Field height
field-height-eb2ba7e2 = 场地高度
# Hidden rows
hidden-rows-cc723296 = 隐藏行数
# Solid ceiling
solid-ceiling-46ae3483 = 封顶
# Starting board
starting-board-eb4635b1 = 初始盘面
# Piece size factor
piece-size-factor-e60c3285 = 方块放大倍数
# Starting garbage
starting-garbage-6a6a0026 = 初始垃圾行数
# Rows to dig in all
rows-to-dig-in-4d779f6b = 垃圾行总数
# A row rises every
a-row-rises-every-925acf5d = 垃圾行上升间隔
# Same hole chance
same-hole-chance-995ab129 = 缺口同列的概率
# Blocked entry
blocked-entry-b0293147 = 出块受阻时
# Locking too high
locking-too-high-4a91733c = 锁定过高时
# Danger rows
danger-rows-ffc1cfff = 危险行数
# Pushed out loses
pushed-out-loses-7383058e = 被顶出即失败
# Ghost piece
ghost-piece-1039494a = 落点影子
# Field colour
field-colour-fe27189d = 场地颜色
# Stack visible for
stack-visible-for-11df212e = 堆叠可见时长
# Fading time
fading-time-58ecfe1d = 淡出时间
# Cell edge shading
cell-edge-shading-10b09148 = 格子边缘明暗
# Chain step delay
chain-step-delay-3225be8f = 连锁每步延迟
# Chain fall speed
chain-fall-speed-e16b00d0 = 连锁下落速度
# Entry after a clear
entry-after-a-clear-238a8727 = 消除后出块延迟
# First piece waits
first-piece-waits-ad33e715 = 首块等待时间
# On its first frame
on-its-first-frame-a73f85d1 = 出块的第一帧
# Order in a frame
order-in-a-frame-af416d48 = 帧内顺序
# Frame rate
frame-rate-ac794580 = 帧率
# Repeat delay (DAS)
repeat-delay-das-498167b6 = 重复延迟（DAS）
# Repeat rate (ARR)
repeat-rate-arr-71dbedb2 = 重复间隔（ARR）
# Players' own handling
players-own-handling-ecd23f4f = 允许玩家自定手感
# Left and right held
left-and-right-held-5326e4c6 = 左右同时按住
# DAS in entry delay
das-in-entry-delay-f1831881 = 出块延迟时蓄力
# DAS in clear delay
das-in-clear-delay-28b6e8d4 = 消行延迟时蓄力
# DAS charges at walls
das-charges-at-walls-c0e4334a = 贴墙蓄力
# DAS stays charged
das-stays-charged-7706e955 = 松键后保留蓄力
# Falls on the way
falls-on-the-way-38e0647a = 瞬移途中下落
# Columns a shift
columns-a-shift-c4a9a76f = 每次平移列数
# Soft drop speed
soft-drop-speed-25f93935 = 软降速度
# Soft drop locks
soft-drop-locks-c3ccb23a = 软降即锁定
# Soft drop delay
soft-drop-delay-aaa98f55 = 软降延迟
# Pause after a tap
pause-after-a-tap-ebc99a41 = 轻按后的停顿
# Gravity in soft drop
gravity-in-soft-drop-7e5c04e1 = 软降时的重力
# Soft drop and shift
soft-drop-and-shift-40552313 = 软降同时平移
# New press each piece
new-press-each-piece-c3d0e5c1 = 每块须重新按键
# Falls straight down
falls-straight-down-62e30537 = 只能直落
# Locks on
locks-on-077a8104 = 锁定时机
# Lock delay
lock-delay-9c4d7429 = 锁定延迟
# Delay restarts on
delay-restarts-on-ad179339 = 延迟重置条件
# Most restarts
most-restarts-72db3e6e = 最多重置次数
# Locks once spent
locks-once-spent-860eac78 = 次数用尽即锁定
# Points for lines
points-for-lines-4adc2cbe = 消行得分
# Score multiplier
score-multiplier-72ccc534 = 得分倍率
# Points for spins
points-for-spins-bbaf99b4 = 旋转消除得分
# Points for minis
points-for-minis-594c76d5 = 迷你旋转得分
# Back-to-back factor
back-to-back-factor-5c3c7f9f = 连续高难倍率
# Combo bonus
combo-bonus-9f2414c6 = 连击奖励
# Perfect clear bonus
perfect-clear-bonus-9e7d6868 = 全消奖励
# Soft drop points
soft-drop-points-0c2c8025 = 软降得分
# Hard drop points
hard-drop-points-c3f632d8 = 硬降得分
# Worth of a match
worth-of-a-match-186fdb12 = 每组计值
# Drop points at lock
drop-points-at-lock-e9d30b8b = 锁定时的下落分
# Lines to be difficult
lines-to-be-difficult-ee68689c = 高难消除的行数
# Perfect is difficult
perfect-is-difficult-cf172a0c = 全消算高难
# Score limit
score-limit-dd59a6ba = 分数上限
# Level up by
level-up-by-7829d15f = 升级依据
# Level up every
level-up-every-fcb71d45 = 升级间隔
# Level up at
level-up-at-6d320ed3 = 升级门槛
# Starting level
starting-level-b50505bb = 起始等级
# Highest level
highest-level-791d16a5 = 最高等级
# Lowest level
lowest-level-b058ed89 = 最低等级
# Levels for a piece
levels-for-a-piece-c273ff50 = 每个方块加的等级
# Levels for a clear
levels-for-a-clear-0c59bacf = 每次消除加的等级
# Level stops
level-stops-24fa7824 = 等级停顿点
# Each level's board
each-level-s-board-6515d9b8 = 各级盘面
# Lines to clear
lines-to-clear-a7d39938 = 目标行数
# Score to reach
score-to-reach-9cea3505 = 目标分数
# Time to last
time-to-last-e212753f = 坚持时间
# Level to reach
level-to-reach-9f57755d = 目标等级
# Pieces to place
pieces-to-place-e424ea30 = 目标方块数
# Clear all garbage
clear-all-garbage-e83aab2a = 清除全部垃圾
# Empty the field
empty-the-field-2ae1d515 = 清空场地
# A winning clear
a-winning-clear-ac902bb9 = 获胜的消除
# Pieces come by
pieces-come-by-ff1918cb = 出块方式
# Copies in a bag
copies-in-a-bag-c494d652 = 袋中份数
# Recent pieces shunned
recent-pieces-shunned-d7f8576a = 避开的最近块数
# Most draws
most-draws-0bfc6149 = 最多抽取次数
# Fixed sequence
fixed-sequence-8d8bd1ba = 固定序列
# Opening pieces
opening-pieces-b02269b2 = 开局方块
# Never first
never-first-efb9dcdf = 不作首块
# Starting history
starting-history-57a230e5 = 初始历史
# Piece weights
piece-weights-d932ed38 = 方块权重
# Weights after a piece
weights-after-a-piece-cfec9321 = 某块之后的权重
# Avoid after a piece
avoid-after-a-piece-23f332c1 = 某块之后避开
# Next pieces shown
next-pieces-shown-9115d6fa = 预览个数
# Hold on entry (IHS)
hold-on-entry-ihs-ca01987c = 预先暂存（IHS）
# Cell colour
cell-colour-6716a2df = 格子颜色
# Matches as
matches-as-3ade3126 = 视同
# Symbol
symbol-3a105ef1 = 符号
# Colour bag size
colour-bag-size-7f6311dc = 颜色袋大小
# Match rule
match-rule-6989e8c4 = 消除规则
# Size of a match
size-of-a-match-e63cc6e7 = 一组的大小
# Cells scattered
cells-scattered-337065f5 = 散布的格数
# Their colours
their-colours-a289cfaa = 散布的颜色
# Rows they lie in
rows-they-lie-in-0e67127b = 散布的行数
# Same colour apart
same-colour-apart-7b0fcce7 = 同色间隔
# Drawn states
drawn-states-75e1cd5f = 绘制的形态
# Piece colour
piece-colour-73f94e4f = 方块颜色
# How often it comes
how-often-it-comes-edaccdfb = 出现权重
# Turns about
turns-about-2f6719da = 旋转中心
# Kick table
kick-table-5ee37807 = 踢墙表
# Number of states
number-of-states-3f2ade75 = 形态数
# Enters in state
enters-in-state-3c7c85d4 = 出块形态
# Entry offset
entry-offset-cc578c56 = 出块偏移
# Centre columns
centre-columns-a95cb1c9 = 中心列偏移
# Spin rule
spin-rule-faf30aa5 = 旋转判定
# Letter in boards
letter-in-boards-b896964d = 盘面中的字母
# Turn direction
turn-direction-ff6a1b53 = 旋转方向
# Double-tap time
double-tap-time-add9f099 = 连按时限
# Turn on entry (IRS)
turn-on-entry-irs-7a948304 = 预先旋转（IRS）
# IRS after a hold
irs-after-a-hold-075cf597 = 暂存后也预先旋转
# Push off walls
push-off-walls-1fe5e361 = 推回场内
# Most upward kicks
most-upward-kicks-6b7d355e = 向上踢墙次数上限
# Counter-clockwise wins
counter-clockwise-wins-aa623423 = 逆时针优先
# Moves by
moves-by-4b6e2b7a = 位移
# Tried when
tried-when-4e386be1 = 尝试条件
# Button held
button-held-067b9adc = 须按住的键
# Entry column
entry-column-bd6f7993 = 出块的列
# Entry row
entry-row-8b1e3967 = 出块的行
# Drops a row at once
drops-a-row-at-fb867958 = 出块即下落一行
# Lift when blocked
lift-when-blocked-e75061fc = 受阻时上移行数
# Mini spins
mini-spins-024348c7 = 区分迷你旋转
# Kick for a full spin
kick-for-a-full-6d8a4ab0 = 算完整旋转的踢墙
# Stuck is a mini
stuck-is-a-mini-328ee9ed = 卡住算迷你旋转
# Attack for lines
attack-for-lines-486c2f9d = 消行攻击
# Attack for spins
attack-for-spins-278a06bf = 旋转消除攻击
# Attack for minis
attack-for-minis-83db0a06 = 迷你旋转攻击
# Back-to-back attack
back-to-back-attack-ecdf16e0 = 连续高难攻击
# Combo attack
combo-attack-a7f6764b = 连击攻击
# Perfect clear attack
perfect-clear-attack-41e8d9f1 = 全消攻击
# Attack multiplier
attack-multiplier-8d3ef8fc = 攻击倍率
# Adjust the sum
adjust-the-sum-e2048f6e = 调整总和
# Extra attack
extra-attack-84565173 = 额外攻击
# Fractions of attack
fractions-of-attack-c985d9fb = 攻击的小数部分
# Attack leaves
attack-leaves-9ec3ca33 = 攻击送出时机
# Sent in colour
sent-in-colour-ebb713d6 = 带颜色送出
# Attack cancels it
attack-cancels-it-3c0091ff = 可被攻击抵消
# Wait before landing
wait-before-landing-43c9c1e8 = 落下前的等待
# Garbage lands
garbage-lands-b4499c46 = 垃圾落下时机
# Most at once
most-at-once-fe606f30 = 一次最多落下
# Comes from
comes-from-3316e3e6 = 垃圾来向
# Hole moves
hole-moves-695c5a99 = 缺口更换时机
# Hole change chance
hole-change-chance-1d6ab9d3 = 缺口更换概率
# Garbage multiplier
garbage-multiplier-bf89997b = 来袭垃圾倍率
# Garbage colours
garbage-colours-2bf1b4c1 = 垃圾的颜色
# Columns apart
columns-apart-73c98622 = 间隔列数
# Most packets at once
most-packets-at-once-45ac09e9 = 一次最多批数
# Most packets waiting
most-packets-waiting-4f550b98 = 最多积压批数
# Same pieces for both
same-pieces-for-both-5aabb500 = 双方方块相同
# Crossing attacks cancel
crossing-attacks-cancel-1be967be = 同时攻击互相抵消
# Move it to the top level
move-it-to-the-0140ad64 = 移到顶层
# Removed
removed-70a26e7b = 已移除
# Goal and losing
goal-and-losing-740f8377 = 目标与失败
# Ready-made parts
ready-made-parts-8e3994c0 = 现成的部件
# You have changed nothing yet.
you-have-changed-nothing-b78f98e1 = 你还没有修改任何设置。
# Everything else has its default.
everything-else-has-its-f6929e48 = 其余设置都是默认值。
# The whole game
the-whole-game-423f1a27 = 整个游戏
# An option is a question for the player before a game, such as the difficulty. Each of its choices changes some settings.
an-option-is-a-22742fde = 选项是开局前让玩家选择的内容，比如难度。它的每个可选项会改动一些设置。
# Add with choices
add-with-choices-c85d3aac = 添加选择型
# Add with a number
add-with-a-number-6ac52c00 = 添加数字型
# A new option's name
a-new-option-s-9866bd8c = 新选项的名称
# Type its name first.
type-its-name-first-1dcac966 = 请先输入名称。
# An inherited name cannot be changed.
an-inherited-name-cannot-0574002f = 继承来的名称不能修改。
# Type to rename it
type-to-rename-it-12e0498d = 输入即可重命名
# A new choice's name
a-new-choice-s-1bd2be4e = 新可选项的名称
# Add a choice
add-a-choice-03623e76 = 添加可选项
# In play
in-play-4a2aa604 = 使用中
# Change a setting…
change-a-setting-ff2106b2 = 改动一项设置……
# Milliseconds a row
milliseconds-a-row-dadb3184 = 每行毫秒数
# Milliseconds
milliseconds-a8bde4fb = 毫秒
# Factor (×)
factor-e8f40e2b = 倍率（×）
# Points a row
points-a-row-0122eef1 = 每行得分
# 1 for yes, 0 for no
for-yes-for-no-62a0db72 = 1 为是，0 为否
# Chance (%)
chance-805cecff = 概率（%）
# (A launch option sets this.)
a-launch-option-sets-52336228 = （此项由启动选项设定。）
# Open the options
open-the-options-45cd1b24 = 打开选项
# All settings
all-settings-2f72a3d1 = 全部设置
# Click to add a point, drag to move one, and right-click to remove one.
click-to-add-a-a74d47d7 = 单击添加一个点，拖动可移动，右键单击可移除。
# Another has that name, so choose a different one.
another-has-that-name-96969569 = 这个名称已被使用，请换一个。
# Gravity and delays.
gravity-and-delays-9087e5a6 = 重力与延迟。
# Gravity and drops.
gravity-and-drops-ad874214 = 重力与下落。
# Gravity of a row a frame or more applies.
gravity-of-a-row-3b5c63f9 = 每帧一行及以上的重力立即生效。
# Grey rows with holes.
grey-rows-with-holes-5c25b2bc = 带缺口的灰色行。
# Grounded
grounded-47bfe69f = 着地时
# Half turn
half-turn-c53a7553 = 180° 旋转
# Half turns
half-turns-9b066160 = 180° 旋转
# Hard
hard-64efa7fc = 困难
# Hard drop
hard-drop-040442a1 = 硬降
# Hard drop is off.
hard-drop-is-off-f9dc5b0c = 硬降已关闭。
# Harder
harder-6f5c590b = 更难
# Heart
heart-b6e00083 = 爱心模式
# Height
height-1bd13562 = 高度
# Help
help-b89df01a = 帮助
# Hint
hint-cbf455d8 = 提示
# Hold
hold-2df295d8 = 暂存
# Hold is off.
hold-is-off-0b765511 = 暂存已关闭。
# Hook
hook-2cf9500a = 钩子
# How far from the usual spawn place it enters.
how-far-from-the-1004e625 = 相对通常出块位置的偏移。
# How far the piece moves.
how-far-the-piece-ac7b8d43 = 方块移动的距离。
# How its spins are recognised; `spins.rule` if not given.
how-its-spins-are-c996eb06 = 如何判定它的旋转消除；未给出时用 `spins.rule`。
# How likely it is, or how many of it a bag holds; 1 if not given. 0 is never dealt.
how-likely-it-is-dc6232ee = 出现的可能性，或一袋中的个数；未给出时为 1。0 表示从不出现。
# How long a landed piece may rest before it locks. The frame on which it lands counts too.
how-long-a-landed-eb9893f8 = 着地的方块在锁定前可以停留多久。着地的那一帧也算在内。
# How long locked cells are seen before they fade; for ever if not given.
how-long-locked-cells-62880841 = 锁定的格子在淡出前可见多久；未给出时一直可见。
# How long the first piece hangs before it falls. A soft drop ends the wait.
how-long-the-first-1de26db1 = 第一个方块开始下落前悬停多久。软降会结束等待。
# How long locked cells take to fade away, once `visible_for` is over.
how-long-locked-cells-0146655d = `visible_for` 结束后，已锁定的格子淡出所需的时间。
# How many cells wide and high each cell of a piece is. Kicks grow to match.
how-many-cells-wide-7440b896 = 方块的每一格占多少格宽和高。踢墙距离随之放大。
# How many coming pieces are shown.
how-many-coming-pieces-460c2e55 = 显示多少个后续方块。
# The most draws for one piece. The last is kept even if `memory` or `avoid` is against it. If not given, the randomizer draws until it has a piece that they allow.
the-most-draws-for-88d52ac6 = 为一个方块最多抽几次。即使 `memory` 或 `avoid` 不允许，最后一次也会保留。不给出时，一直抽到它们允许的方块为止。
# When `block_out` is `unmoved`, the game is lost once this many pieces have locked where they entered.
when-block-out-is-c3399925 = `block_out` 为 `unmoved` 时，有这么多方块在出块位置锁定，游戏就失败。
# How many shifts and turns can restart the lock delay. The count starts again each time the piece reaches a new lowest row.
how-many-shifts-and-708dd02c = 移动和旋转最多可以重置锁定延迟几次。方块每到达新的最低行，就重新计数。
# How many of each piece a bag or pool holds, times the piece's weight.
how-many-of-each-93d6aa4d = 袋或池中每种方块的个数，再乘以方块的权重。
# How many of the top visible rows count as above the field.
how-many-of-the-36b7f09f = 最上面多少可见行算作场地之外。
# How many recent pieces a `random` or `pool` draw tries not to repeat.
how-many-recent-pieces-90d8002f = `random` 或 `pool` 抽取时尽量不重复最近多少个方块。
# How many rows it may be lifted when its place is blocked.
how-many-rows-it-4b15accf = 出块位置被挡时最多可上移多少行。
# How many states are derived from `shape`; 4 if not given, or 1 with `turns_into`.
how-many-states-are-50d945c3 = 从 `shape` 推导出多少种形态；未给出时为 4，有 `turns_into` 时为 1。
# How many upward kicks one piece may use; any number if not given.
how-many-upward-kicks-0850f5c7 = 一个方块可向上踢墙多少次；未给出时不限。
# How much lighter and darker a cell's edges are, in each colour channel.
how-much-lighter-and-e6786995 = 格子边缘的每个颜色通道变亮和变暗多少。
# How pieces are drawn.
how-pieces-are-drawn-359ba490 = 如何抽取方块。
# How pieces turn.
how-pieces-turn-2adcfd97 = 方块如何旋转。
# How spins are recognised, for pieces that do not say. The last movement must be a turn.
how-spins-are-recognised-fe70cda7 = 未单独指定的方块如何判定旋转消除。最后一个动作必须是旋转。
# How the file is put together
how-the-file-is-d450eb29 = 文件的组成
# How the game is lost.
how-the-game-is-a5757de4 = 怎样算失败。
# How the game is won: by reaching any one of these.
how-the-game-is-daab4ff6 = 怎样获胜：达成其中任意一项。
# How the level rises.
how-the-level-rises-b56549b8 = 等级如何提升。
# How to play
how-to-play-c3f102d8 = 玩法说明
# Immobile
immobile-1c2e6ddd = 不可移动
# Immobile mini
immobile-mini-d9da2818 = 不可移动（迷你）
# Instead of `shape`: every state, drawn in clockwise order. The pictures' lower left corners line up.
instead-of-shape-every-f3f6c954 = 代替 `shape`：按顺时针顺序画出每种形态。各图的左下角对齐。
# Its code
its-code-a1365e62 = 查看代码
# Its colour.
its-colour-8cb728ff = 它的颜色。
# Its kick table, `auto` or `none`; `rotation.kicks` if not given.
its-kick-table-auto-4e720d74 = 它的踢墙表，或 `auto`、`none`；未给出时用 `rotation.kicks`。
# The lowest row of an entering piece.
the-lowest-row-of-f7cb1cd4 = 入场方块最低的一行。
# Its timer stands still.
its-timer-stands-still-b1147b7b = 重力计时暂停。
# Keys
keys-602b32ed = 按键
# Kick tables, by name. A table lists the tests of each turn, under `0-1` (from state 0 to 1), `cw`, `ccw`, `flip` or `any`. The first free test wins; a turn that is not listed has only `[0, 0]`.
kick-tables-by-name-c8d32868 = 踢墙表，按名称列出。表中在 `0-1`（从形态 0 到 1）、`cw`、`ccw`、`flip` 或 `any` 下列出每种旋转的尝试。第一个可行的生效；未列出的旋转只有 `[0, 0]`。
# Kicks
kicks-1c2d15a4 = 踢墙
# Kinds of cell
kinds-of-cell-c18a447f = 格子种类
# Language
language-9a73db9b = 语言
# Left
left-92773890 = 左移
# Left wins.
left-wins-3ad5579b = 左键优先。
# Let it play
let-it-play-6f899d2f = 让它来玩
# Level
level-4155597d = 等级
# level
level-9b99e7dd = 等级
# Level ending
level-ending-a70f94e4 = 结束的等级
# Level reached
level-reached-52eb1e07 = 达到的等级
# Levels
levels-e75b310a = 等级
# Levels at which a `counter` waits: new pieces do not raise it, and only a clear does.
levels-at-which-a-f4482997 = `counter` 会停住的等级：新方块不再使它上升，只有消除才可以。
# Lines
lines-8a1a00dc = 行数
# Lives
lives-00b100f4 = 生命数
# Lock
lock-71b42d62 = 锁定
# Locking high never loses.
locking-high-never-loses-f81a7b90 = 在高处锁定不会失败。
# Longest
longest-6100f455 = 最长
# Longest drought
longest-drought-703d7d8a = 最长间隔
# Look
look-69960bb6 = 外观
# Losing
losing-9780b033 = 失败条件
# Lost
lost-64db285b = 失败
# Lua console
lua-console-e9a711e8 = Lua 控制台
# Lua mods, run in order after the inherited ones: paths from this file, or built-in names.
lua-mods-run-in-e2a5e261 = Lua 模组，在继承的模组之后依次运行：相对本文件的路径，或内置名称。
# Make it a table of steps
make-it-a-table-499348e7 = 改为阶梯表
# Matches
matches-a7d4102e = 消除组数
# Matches cells of its colour.
matches-cells-of-its-86bb5078 = 可与同色格子一起消除。
# Matches raise the level.
matches-raise-the-level-d0f7570f = 消除会提升等级。
# Mean
mean-05bdc074 = 平均值
# Means, with their 95% intervals
means-with-their-intervals-1c9eb8f2 = 平均值及其 95% 置信区间
# Medium
medium-09be5f96 = 中等
# Mend it in the editor
mend-it-in-the-f60e2fc3 = 在编辑器中修复
# Mend the text under Source first.
mend-the-text-under-c4c2986c = 请先在“源码”中修复文本。
# Mini spin
mini-spin-ca55ec0e = 迷你旋转
# Minutes
minutes-36d9968e = 分钟
# Minutes played
minutes-played-0075d165 = 游戏时间（分钟）
# Mirror
mirror-1d247ee2 = 镜像
# Mirror every turn to
mirror-every-turn-to-8e82664d = 镜像全部旋转到
# Mirror this turn to
mirror-this-turn-to-0172da06 = 镜像此旋转到
# Mixed
mixed-b9a8ef98 = 因人而异
# Mode
mode-534e7732 = 模式
# Mods
mods-5d4e86f0 = 模组
# Mods do not act here, so a turn may go otherwise in the game.
mods-do-not-act-764c4be3 = 模组在这里不起作用，所以游戏中的旋转可能不同。
# Mods run from the top down, each seeing the answers of those above.
mods-run-from-the-b3feda04 = 模组自上而下运行，每个都能看到上面模组的结果。
# More games
more-games-2750d023 = 更多对局
# Most steps
most-steps-9d046275 = 最多步数
# Move
move-7f2c2a34 = 移动
# Moves the piece down while held.
moves-the-piece-down-1377cf2e = 按住时方块持续下移。
# Moving and turning
moving-and-turning-0a32911f = 移动与旋转
# Moving sideways.
moving-sideways-96e10644 = 左右移动。
# multiplier
multiplier-f506c7e6 = 倍率
# Music
music-584a1d74 = 音乐
# Naive
naive-cd04be56 = 整行下落
# Name
name-0fe07306 = 名称
# Name and look
name-and-look-6b9d1ad2 = 名称与外观
# Name your ruleset
name-your-ruleset-708886cf = 为规则集命名
# Neither acts, and the soft drop needs a new press.
neither-acts-and-the-05783ad3 = 两者都不生效，软降需要重新按下。
# Neither
neither-b0862b48 = 都不
# Never
never-b2ff2b29 = 从不
# Never.
never-ceb0bc05 = 从不。
# Never clears.
never-clears-5a5bea11 = 不会被消除。
# Never falls.
never-falls-54776ea7 = 不会下落。
# Newer
newer-3555f04a = 后按的
# Next
next-dce2da08 = 下一个
# No change
no-change-a3b7709a = 没有修改
# no clear change shows in what the games earn
no-clear-change-shows-3391378e = 对局的所得没有明显变化
# No `memory`, `avoid` or `after` looks at recent pieces.
no-memory-avoid-or-3cd98b76 = 没有 `memory`、`avoid` 或 `after` 参考最近的方块。
# No piece has a spin rule, so only a mod can award a spin.
no-piece-has-a-e7bddcea = 没有方块有旋转判定，所以只有模组能判定。
# No piece has the `corners` spin rule.
no-piece-has-the-8608075f = 没有方块使用 `corners` 旋转判定。
# No piece that uses this table looks this turn up here.
no-piece-that-uses-242ad8d7 = 使用此表的方块都不会在这里查找这个旋转。
# No piece uses this table.
no-piece-uses-this-deae614a = 没有方块使用此表。
# No result yet with these options and mods.
no-result-yet-with-ffd8c686 = 这组选项和模组还没有成绩。
# No turn has that many kick tests.
no-turn-has-that-07da138a = 没有哪种旋转有这么多踢墙测试。
# None
none-304ff7fb = 无
# Not saved yet
not-saved-yet-8662a2eb = 尚未保存
# Nothing.
nothing-b8d0f14c = 什么也不做。
# Nothing falls.
nothing-falls-d5b2fb52 = 什么都不下落。
# Nothing matches.
nothing-matches-f8e003c3 = 没有匹配项。
# Nothing was chosen there, or this desktop has no such dialog.
nothing-was-chosen-there-5bf6e89c = 没有选择任何内容，或者此桌面没有这种对话框。
# Off
off-0dc6b4aa = 关
# Older
older-a6ead101 = 先按的
# On
on-60e47df0 = 开
# On-screen buttons
on-screen-buttons-ac3d6582 = 屏幕按钮
# One line about the game.
one-line-about-the-a3b990dd = 关于这个游戏的一句话。
# Only a `bag` or `pool` holds copies.
only-a-bag-or-2248f87c = 只有 `bag` 或 `pool` 装有多份方块。
# Only a `move` reset is counted.
only-a-move-reset-e579384c = 只有 `move` 重置才计次数。
# Only a `random` or `pool` randomizer draws again.
only-a-random-or-71fe3e1e = 只有 `random` 或 `pool` 随机器会重抽。
# Only a `random` randomizer changes its weights.
only-a-random-randomizer-6db245e4 = 只有 `random` 随机器会改变权重。
# Only a `sequence` randomizer deals a sequence.
only-a-sequence-randomizer-297f40a7 = 只有 `sequence` 随机器按序列出块。
# Only an `unmoved` block-out has lives.
only-an-unmoved-block-aa24f067 = 只有 `unmoved` 规则才有生命数。
# Only the first of those files is opened.
only-the-first-of-238f8b72 = 只打开这些文件中的第一个。
# Only the shift acts.
only-the-shift-acts-c3e65729 = 只有平移生效。
# Open
open-538b10e9 = 打开
# Open a file
open-a-file-53c0467c = 打开文件
# Open its tab
open-its-tab-318e2764 = 打开它的页签
# Opening the game…
opening-the-game-7c4dda5e = 正在打开对局……
# Options
options-353e0d45 = 选项
# Other states are derived by turning
other-states-are-derived-21d71236 = 其他形态由旋转推导
# Others
others-69bad712 = 其他
# Overlaps are ignored; the game is lost when pieces lock where they spawned.
overlaps-are-ignored-the-1460fb66 = 忽略重叠；方块在出块位置锁定时失败。
# Paint cells with the mouse. Move the piece with your keys, hold being up, or drag it with the right button. Turn it to see each test.
paint-cells-with-the-09ce1164 = 用鼠标绘制格子。用按键移动方块（暂存键为上移），或用右键拖动。旋转它即可看到每次尝试。
# Paint it
paint-it-db6a24bc = 绘制
# Parent
parent-c156ee1d = 父规则集
# Pause
pause-44f9bf2d = 暂停
# Paused
paused-de281feb = 已暂停
# Pauses
pauses-f32840fa = 暂停
# People
people-8390060e = 各类玩家
# perfect clear
perfect-clear-2410f853 = 全消
# Perfect clear
perfect-clear-728add73 = 全消
# Perfect clears
perfect-clears-5099e700 = 全消
# Piece ››
piece-cc6be3e7 = 方块 ››
# ‹ Earlier
earlier-48a3c4fe = ‹ 前移
# ‹‹ Piece
piece-d6bba0a9 = ‹‹ 方块
# Pieces
pieces-65b23062 = 方块
# Pieces a second
pieces-a-second-acb400e7 = 每秒方块数
# Pieces dealt before the first draw.
pieces-dealt-before-the-73785726 = 第一次抽取之前发出的方块。
# Pieces do not enter turned.
pieces-do-not-enter-50be95a4 = 方块入场时不会预旋转。
# Pieces lasted
pieces-lasted-06a23e7b = 坚持的方块数
# Pieces locked.
pieces-locked-66e57bb2 = 锁定的方块数。
# Pieces placed
pieces-placed-10226f97 = 已放置的方块
# Pieces that should not follow certain others, and cause another draw if they do. Each key lists the latest pieces, oldest first.
pieces-that-should-not-3347a32d = 不应紧接在某些方块之后的方块，抽到时会重抽。每个键列出最近的方块，最早的在前。
# Pieces that are never the first drawn.
pieces-that-are-never-73dcbb50 = 不会第一个被抽到的方块。
# Pieces to lock.
pieces-to-lock-21d5b6a0 = 要锁定的方块数。
# Pieces to win
pieces-to-win-dd7de20d = 获胜所需方块数
# Plain
plain-a5b8c207 = 普通
# Play
play-29ab6f83 = 开始
# Play again
play-again-de481eab = 再玩一次
# Players
players-18dd36a9 = 玩家
# Plays
plays-88e136d0 = 运行
# Plot
plot-28a6f0c2 = 曲线
# Point at the plot to read the later values.
point-at-the-plot-cef379ce = 把指针移到图上可查看后面的值。
# Points.
points-4dd366d8 = 分数。
# Points
points-a9f0a4e6 = 得分
# Points for each row of hard drop.
points-for-each-row-b3bb3a55 = 硬降每行的分数。
# Points for each row of soft drop, paid as it falls.
points-for-each-row-ffb805c3 = 软降每行的分数，边落边加。
# Points to score.
points-to-score-5b44dee1 = 要得到的分数。
# Pool
pool-f8bd10a3 = 方块池
# Practice board
practice-board-88ed3330 = 练习盘面
# Press a key
press-a-key-3b483c4c = 请按一个键
# Previews and hold.
previews-and-hold-5f49a938 = 预览与暂存。
# Random
random-4115d182 = 随机
# Randomizer
randomizer-a94c2f6a = 随机器
# Rarely changed
rarely-changed-71effcee = 不常用
# Reaching a new lowest row, and a limited number of shifts and turns.
reaching-a-new-lowest-215b0883 = 到达新的最低行，以及有限次数的平移和旋转。
# Reading the replays…
reading-the-replays-7e009a50 = 正在读取回放……
# Ready
ready-0bca3294 = 准备
# Redo
redo-7412e5e9 = 重做
# Reduced motion
reduced-motion-ac2a3659 = 减少动画
# Remove
remove-21a5901d = 移除
# Remove the last
remove-the-last-7eafe66a = 移除最后一项
# Remove this state
remove-this-state-c97a6ef6 = 移除此形态
# Replays
replays-d29d8613 = 回放
# Reset
reset-0ac8a560 = 重置
# Restart
restart-2f44ed8c = 重新开始
# Restarts
restarts-6882a86d = 重新计时
# Restore
restore-0ff87f71 = 恢复
# Rests
rests-11a3df8c = 静止
# Resume
resume-454d1d8a = 继续
# Right
right-1e9e9f85 = 右移
# Right wins.
right-wins-dd382906 = 右键优先。
# Rising garbage pushes the stack out of the field.
rising-garbage-pushes-the-55cc134b = 上升的垃圾行把方块顶出场地。
# Rotation
rotation-0232777f = 旋转
# Rotation system
rotation-system-fdf87d24 = 旋转系统
# Rows
rows-aa6592b8 = 行数
# Rows above the visible ones that still hold cells. Cells that lock higher are lost.
rows-above-the-visible-127dc398 = 可见行之上仍能容纳格子的行数。锁定得更高的格子会丢失。
# Rows at the start.
rows-at-the-start-9839eea8 = 开局时的行数。
# Rules
rules-428b2d80 = 规则
# Ruleset
ruleset-84be3e51 = 规则集
# ‹ Rulesets
rulesets-91ad5729 = ‹ 规则集
# Rulesets to inherit from: built-in names, or paths from this file. Later ones win.
rulesets-to-inherit-from-1edf923e = 要继承的规则集：内置名称，或相对本文件的路径。靠后的优先。
# Running the tests…
running-the-tests-9646d622 = 正在运行测试……
# Save
save-4d2d5d68 = 保存
# Save changes
save-changes-61efb279 = 保存更改
# Save it
save-it-fcd357f5 = 保存
# Save the last pieces as a test
save-the-last-pieces-d9d5c4bd = 把最近的方块存为测试
# Save the practice board's turn
save-the-practice-board-f93c3459 = 把练习盘面的旋转存为测试
# Save the ruleset
save-the-ruleset-c2d6e675 = 保存规则集
# Save your changes?
save-your-changes-e69d7403 = 要保存更改吗？
# Saved
saved-8a6979e4 = 已保存
# Saving the test…
saving-the-test-ef2ffa28 = 正在保存测试……
# Score
score-77eb0235 = 分数
# Scoring
scoring-7e86bdae = 计分
# Scoring curve
scoring-curve-436dc9fd = 计分曲线
# Scoring only
scoring-only-423dd74c = 只影响计分
# Search every setting
search-every-setting-0985e606 = 搜索所有设置
# Second in a row
second-in-a-row-b1519023 = 第二次连消
# Seconds
seconds-7e12f48a = 秒数
# Seconds to win
seconds-to-win-6617bc55 = 获胜所需秒数
# Seed
seed-d07208cc = 种子
# Sequence
sequence-64cec188 = 序列
# Settings
settings-4b058728 = 设置
# Settings to take back to their defaults before this file applies, such as `"scoring"`, `"mods"` or `"pieces.*.kicks"`.
settings-to-take-back-2eb89675 = 应用本文件之前恢复为默认值的设置，如 `"scoring"`、`"mods"` 或 `"pieces.*.kicks"`。
# Shape
shape-4380ddc6 = 形状
# Shift
shift-f9bd04e7 = 平移
# Show the game instead of the practice board
show-the-game-instead-e8602aa6 = 显示游戏而不是练习盘面
# Single
single-f1776509 = 单消
# Singles
singles-98f4bf0e = 单消
# skilled
skilled-5ee038b7 = 熟练
# Slower
slower-5be44aaf = 减慢
# Soft
soft-7477a3d5 = 软降
# Soft and hard drops.
soft-and-hard-drops-e72657a3 = 软降与硬降。
# Soft drop
soft-drop-00d41e76 = 软降
# Soft drop does not go by steps.
soft-drop-does-not-6bbdece0 = 软降不是逐格进行的。
# Soft drop is off.
soft-drop-is-off-ef1be5b3 = 软降已关闭。
# Sonic
sonic-75440c0f = 瞬降
# Sound
sound-b3ca9a34 = 声音
# Source
source-61e2a3f8 = 源码
# Space
space-c1c43225 = 空格
# Spawn
spawn-c6929d38 = 出块
# Speed
speed-0a6b8020 = 速度
# Speed and locking
speed-and-locking-93c94ea4 = 速度与锁定
# Spin
spin-8bbb8d39 = 旋转消除
# Spins
spins-423f6b7e = 旋转消除
# Start
start-0ae8097f = 开始
# Step
step-4771f92f = 步进
# ‹ Step
step-68e07c24 = ‹ 单步
# Step ›
step-7f295cd7 = 单步 ›
# Steps
steps-d46b8bd4 = 逐行
# Sticky
sticky-2a10a2ba = 粘连下落
# Stuck
stuck-8212272b = 卡住
# Switch a mod on
switch-a-mod-on-3fb4cdcb = 启用模组
# System
system-8f3184bc = 跟随系统
# Picture or GIF…
picture-or-gif-a7e780bc = 图片或 GIF…
# Save this moment
save-this-moment-374cb8b0 = 保存当前画面
# Save the GIF
save-the-gif-24580b4d = 保存 GIF
# Change the folder…
change-the-folder-5bf3cc56 = 更改文件夹…
# Stop saving
stop-saving-a1cc928d = 停止保存
# Move through the replay to mark where the GIF starts and ends.
move-through-the-replay-0d11e27b = 在回放中移动，标出 GIF 的起点和终点。
# A GIF must start before it ends.
a-gif-must-start-7ab26543 = GIF 的起点必须早于终点。
# GIF from
gif-from-a01fa6af = GIF 从
# until
until-bab5214f = 到
# Start here
start-here-aeb7ca63 = 从这里开始
# End here
end-here-8fe6c430 = 到这里结束
# Height in pixels
height-in-pixels-33ee40ce = 高度（像素）
# Take over here
take-over-here-9144544e = 从这里接手
# Tests
tests-00dfd3c2 = 测试
# Tests are kept beside a ruleset's file, so save the ruleset first.
tests-are-kept-beside-954baca3 = 测试保存在规则集文件旁边，请先保存规则集。
# Recorded
recorded-aaec27dd = 回放中
# Expected
expected-8659f1f9 = 预期
# Actual
actual-f1aed197 = 实际
# Nothing was written. Look at it again first.
nothing-was-written-look-635c43e1 = 没有写入任何内容。请先重新查看。
# A replay's name is that of its file, so it cannot begin with a dot, or hold a slash or a colon.
a-replay-s-name-84e3d5b4 = 回放的名称就是文件名，不能以点开头，也不能包含斜线或冒号。
# Replace it with mine
replace-it-with-mine-5b9a00f7 = 用我的版本替换
# Save the test
save-the-test-e14b0761 = 保存测试
# This test is no longer in its file. Copy your text if you need it.
this-test-is-no-32b22b5c = 文件里已经没有这个测试。如有需要，请复制你的文本。
# Another program has changed this test. It now reads:
another-program-has-changed-8b54ca20 = 其他程序修改了这个测试。现在的内容是：
# Read-only
read-only-fab49a4a = 只读
# Accept
accept-50b26149 = 接受
# The change is meant: make this test expect what happens now
the-change-is-meant-97301163 = 这是有意的改动：让此测试预期现在的结果
# A replay is a record of a game, so it cannot be accepted or edited. If the change is meant, delete it and record another.
a-replay-is-a-6e22aa59 = 回放是对局的记录，不能接受或编辑。如果改动是有意的，请删除它并重新录制。
# Accepting cannot mend all of this, since only you know what was meant. Edit the test.
accepting-cannot-mend-all-1e9d776f = 接受无法修正全部差异，只有你知道原意。请编辑测试。
# A test that expects an error cannot be accepted. Edit it.
a-test-that-expects-93d5716e = 预期出错的测试不能接受，请编辑它。
# Stop
stop-4b7f7705 = 停止
# Writing tests…
writing-tests-c8e03b4a = 正在生成测试……
# No tests were written:
no-tests-were-written-e7315c33 = 没有生成测试：
# What the tests cover is not known until they pass.
what-the-tests-cover-f1f31a67 = 测试全部通过后，才能知道它们覆盖了哪些规则。
# What the tests cover could not be found. See why.
what-the-tests-cover-f0d95b84 = 无法确定测试覆盖了哪些规则。查看原因。
# Finding the rules that no test covers…
finding-the-rules-that-6bd31cb6 = 正在查找没有测试覆盖的规则……
# Each value of the rules is changed a little, and the tests are run under it. A change that alters play and fails no test is a gap. Lua code is not changed.
each-value-of-the-4ec67bc7 = 逐个稍微改动规则中的值，再运行测试。如果改动影响对局，却没有测试失败，就是一处遗漏。Lua 代码不会被改动。
# Find the rules that no test covers
find-the-rules-that-d0564ef2 = 查找没有测试覆盖的规则
# Switch off
switch-off-576c7280 = 关闭
# This is worked out again after each edit, and marked beside the settings.
this-is-worked-out-08f93c99 = 每次编辑后都会重新计算，并标在设置旁边。
# No change that alters play was found, so there is nothing to notice.
no-change-that-alters-e842a687 = 没有找到会影响对局的改动，因此没有需要发现的内容。
# No test notices these changes
no-test-notices-these-a629ba35 = 没有测试能发现这些改动
# Results
results-9cf82695 = 结果
# Untested rules
untested-rules-464b1afc = 未测试的规则
# Generate a suite
generate-a-suite-68f5db91 = 生成一组测试
# Writes a new file of short games that record what these rules do
writes-a-new-file-cb589c7f = 写入一个新文件，用简短的对局记录这些规则的表现
# This game has no tests yet
this-game-has-no-3e2a5033 = 这个游戏还没有测试
# A test is a short game and how it should end. Tests run after each edit, and tell you what else it changed.
a-test-is-a-9511d78f = 测试是一段简短的对局和它应有的结果。每次编辑后都会运行测试，告诉你还有什么随之改变。
# Write tests for me
write-tests-for-me-ac6fd710 = 帮我生成测试
# They record what the rules do now. To write your own, play a few pieces and save them above.
they-record-what-the-3fe066dd = 它们记录规则现在的表现。想自己写，就先玩几个方块，再在上方保存。
# The tests are saved, but the rules are not. If you discard your edits, these tests may fail.
the-tests-are-saved-e158f593 = 测试已保存，但规则还没有保存。如果放弃修改，这些测试可能失败。
# Tests near this ruleset could not be run:
tests-near-this-ruleset-e3f32474 = 此规则集附近有测试无法运行：
# Hints do not know what the mods do.
hints-do-not-know-1e1b6f9d = 提示不了解模组的作用。
# This bot does not know what the mods do.
this-bot-does-not-652d67e4 = 这个机器人不了解模组的作用。
# that may come only from how fast the game runs, so it does not count
that-may-come-only-fe3ccc3a = 这可能只是游戏节奏快慢造成的，因此不计入
# The bots cannot judge this
the-bots-cannot-judge-f5e9aba2 = 机器人无法评判
# The cells that the game starts with; cut or padded on the right to fit the grid.
the-cells-that-the-b0a249c9 = 开局时的格子；右侧会被裁切或补齐以适应网格。
# The chance, in percent, that a row's hole is in the same column as the last one's.
the-chance-in-percent-cd80452f = 某一行的缺口与上一行同列的概率（百分比）。
# The character that stands for it in boards; the first of its name if not given.
the-character-that-stands-1a4b81f4 = 在盘面中代表它的字符；未给出时为名称的首字符。
# The choice made when the player makes none; the first if this is not given.
the-choice-made-when-afce8946 = 玩家未选择时所用的选项；未给出时为第一个。
# The colours that pieces are dealt.
the-colours-that-pieces-7b8ac391 = 方块可能出现的颜色。
# (The default.)
the-default-ce909292 = （默认值。）
# The edited rules have a fault; the last good ones are in play.
the-edited-rules-have-371e949c = 修改后的规则有错误；正在使用上一份正确的规则。
# The entry delay after a clear; `entry_delay` if not given.
the-entry-delay-after-25613f63 = 消行之后的出块延迟；未给出时用 `entry_delay`。
# The factor on everything that a lock pays, such as `"level"`.
the-factor-on-everything-be5da2bc = 一次锁定全部得分的倍率，如 `"level"`。
# The factor on the base points of a difficult clear that follows another.
the-factor-on-the-81fafe52 = 连续的高难消除，其基础分的倍率。
# The faster of the two applies, and each soft step restarts gravity's timer.
the-faster-of-the-4372295a = 取两者中较快的，每次软降都会重置重力计时。
# The field.
the-field-20c81d92 = 场地。
# The field
the-field-3ffcaf48 = 场地
# The field's colour.
the-field-s-colour-ff5370b4 = 场地的颜色。
# The game is lost at once.
the-game-is-lost-b5a3f274 = 立即失败。
# The game is running slowly. The Mods tab shows what each mod costs.
the-game-is-running-766b3eff = 游戏正在慢速运行。模组页显示每个模组的开销。
# The game is running slowly.
the-game-is-running-b7395bfd = 游戏正在慢速运行。
# The game waits on its last good frame. Mend the mod or switch it off, and it goes on.
the-game-waits-on-07a9cfe0 = 游戏停在最后一个正常的帧。修复或关闭模组后即可继续。
# The game waits on its last good frame. Mend the formula, and it goes on.
the-game-waits-on-293b5615 = 游戏停在最后正常的一帧。修好公式后即可继续。
# the games differ in length, so their times and points are not compared
the-games-differ-in-0ab5e9a4 = 两边的对局长度不同，所以不比较用时和得分
# the goals differ, so only survival is compared
the-goals-differ-so-811afeab = 两边的目标不同，所以只比较能坚持多久
# The heading that the picker lists it under.
the-heading-that-the-a95537c0 = 它在选择界面中所属的分组。
# The highest level.
the-highest-level-16446710 = 最高等级。
# The highest number.
the-highest-number-a5ca4d95 = 最大的数。
# The hint is to hold first.
the-hint-is-to-9a770cf7 = 提示：先暂存。
# The kick table of pieces that name none: one from `[kicks]`, `none`, or `auto` for nudges that suit the piece's size.
the-kick-table-of-940571ee = 未指定踢墙表的方块所用的表：`[kicks]` 中的一个、`none`，或按方块大小自动微调的 `auto`。
# A mini becomes a full spin if its turn used this kick test, counted from 1. Half turns do not count.
a-mini-becomes-a-29dccbb5 = 旋转用到这一项踢墙测试（从 1 数起）时，迷你算作完整的旋转消除。180 度旋转不算。
# The last good rules stay in play until this is mended.
the-last-good-rules-00234c35 = 修复之前，继续使用上一份正确的规则。
# The last save
the-last-save-422bbf39 = 上次保存
# The leftmost column of an entering piece, rounded down to a whole number of `shift.step`.
the-leftmost-column-of-8dbc65bc = 出现的方块最左边的列，向下取整到 `shift.step` 的整数倍。
# The level is a counter.
the-level-is-a-dd4d23dd = 等级是计数器。
# The level is itself a counter of pieces and lines.
the-level-is-itself-5ef7e282 = 等级本身是方块数和行数的计数器。
# The level is not a counter.
the-level-is-not-f56b2406 = 等级不是计数器。
# The level never gets there, unless a mod raises it.
the-level-never-gets-c96ed796 = 等级达不到它，除非模组提升等级。
# The level stays as it is.
the-level-stays-as-67f7972f = 等级保持不变。
# The level that a game starts on; the lowest if not given.
the-level-that-a-0609a273 = 开局的等级；未给出时为最低等级。
# The level to reach.
the-level-to-reach-7b671666 = 要达到的等级。
# The fewest lines that make a clear difficult, and so count for back-to-back. A spin that clears lines is always difficult.
the-fewest-lines-that-355ecf12 = 至少消几行才算高难消除，从而计入连续高难。消行的旋转消除总是算。
# The lock delay runs out.
the-lock-delay-runs-afdc4a60 = 锁定延迟用完。
# The lowest level. A list with one value for each level starts here.
the-lowest-level-a-548e6e33 = 最低的等级。每级一个值的列表从这一级开始。
# The lowest number.
the-lowest-number-5fe04a7b = 最小的数。
# The name that players see.
the-name-that-players-6a23fc31 = 玩家看到的名称。
# The newer press wins.
the-newer-press-wins-e7747b11 = 后按的键优先。
# The older press wins.
the-older-press-wins-6bca49c6 = 先按的键优先。
# The order of a frame's steps. Hold comes before them, and the lock after.
the-order-of-a-0441800e = 一帧中各步骤的顺序。暂存在它们之前，锁定在之后。
# The other ruleset could not be played:
the-other-ruleset-could-53f2e6ea = 所选规则集无法进行对局：
# The parent
the-parent-16d6a27c = 父规则集
# The parent could not be played:
the-parent-could-not-291579fa = 父规则集无法进行对局：
# The pause for a clear, before the entry delay.
the-pause-for-a-d310baaa = 消行的停顿，在出块延迟之前。
# The piece cannot move left, right or up.
the-piece-cannot-move-787e3859 = 方块无法向左、向右或向上移动。
# The piece enters turned, if that is free.
the-piece-enters-turned-a13a9621 = 若位置空着，方块以旋转后的形态出现。
# The piece enters turned, kicking if it must.
the-piece-enters-turned-e6fc62e4 = 方块以旋转后的形态出现，必要时踢墙。
# The piece may move clear; the game is lost if it still overlaps when it locks.
the-piece-may-move-546cafa8 = 方块可以移开；锁定时仍有重叠则失败。
# The piece rests on something.
the-piece-rests-on-d7d4b84c = 方块已着地。
# The piece stays.
the-piece-stays-daae3abe = 方块不动。
# The piece that it becomes when it turns from its last state, keeping its top left corner.
the-piece-that-it-46f8f0fa = 从最后一种形态旋转时变成的方块，左上角保持不动。
# The piece touches a wall or a cell sideways.
the-piece-touches-a-44b261a3 = 方块侧面挨着墙或格子。
# The pieces, by name. `NAME = false` removes an inherited one.
the-pieces-by-name-ded07892 = 方块，按名称列出。`NAME = false` 可移除继承的方块。
# The plain turn crosses a wall.
the-plain-turn-crosses-13145166 = 原位旋转会越过墙壁。
# The plain turn's first blocked cell, in reading order, is outside the pivot's column.
the-plain-turn-s-24540e20 = 原位旋转被挡住的第一格（按阅读顺序）不在旋转中心那一列。
# the players as a whole
the-players-as-a-faf72576 = 全体玩家
# The point that it turns about, from the picture's lower left cell; halves name a corner between cells. The picture's middle if not given.
the-point-that-it-ca3c803b = 旋转所绕的点，从图的左下格算起；半格表示格子之间的角。未给出时为图的中心。
# The recent pieces at the start, oldest first.
the-recent-pieces-at-09b5943d = 开局时的最近方块，最早的在前。
# The saved rules could not be played:
the-saved-rules-could-3fee0e26 = 已保存的规则无法运行：
# The score at which each grade begins, by its name.
the-score-at-which-d06770f2 = 每个段位开始的分数，按名称列出。
# The score stops short of it, at `scoring.max`.
the-score-stops-short-bcf0eced = 分数止于 `scoring.max`，达不到它。
# The setting that a number option sets, such as `"levels.start"`.
the-setting-that-a-afc322af = 数字选项所设置的项，如 `"levels.start"`。
# The settings that each choice lays over the ruleset.
the-settings-that-each-c008da62 = 每个可选项覆盖到规则集上的设置。
# the stack fades from view, but the bots still see it, so people will do worse
the-stack-fades-from-08013af2 = 已锁定的方块会消失，但机器人仍然看得到，所以真人的表现会更差
# The state that it enters in.
the-state-that-it-dec84541 = 它出现时的形态。
# The test cannot start, so this is its last game.
the-test-cannot-start-f2f54169 = 测试无法开始，这里显示的是它上一次的对局。
# The test is saved, but it does not end on the board that your game did.
the-test-is-saved-e941a2a1 = 测试已保存，但它结束时的盘面与你的对局不同。
# The time between rows that rise by themselves.
the-time-between-rows-65f50abf = 垃圾行自动上升的时间间隔。
# The time from a lock to the next piece.
the-time-from-a-06fa3b24 = 从锁定到下一个方块出现的时间。
# The time from the press to the first step.
the-time-from-the-33eb7a7d = 从按下到第一步的时间。
# The time that a row of soft drop takes.
the-time-that-a-02f1d85b = 软降一行所需的时间。
# Then each cell falls by itself.
then-each-cell-falls-4178e5d7 = 随后，每个格子各自下落。
# Then touching cells of one colour fall together.
then-touching-cells-of-923af966 = 随后，相连的同色格子一起下落。
# Then what is left of each piece falls by itself.
then-what-is-left-76ba1c37 = 随后，每个方块剩下的部分各自下落。
# There is no clear delay, unless a mod gives one.
there-is-no-clear-a6578aef = 没有消行延迟，除非模组给出。
# There is no entry delay, unless a mod gives one.
there-is-no-entry-e00430f0 = 没有入场延迟，除非模组给出。
# there is no game to go by yet
there-is-no-game-a59e33b0 = 还没有可依据的对局
# There is no garbage, unless a mod raises some.
there-is-no-garbage-04f66117 = 没有垃圾行，除非模组添加。
# There is no goal: play for the score.
there-is-no-goal-6504705f = 没有终点：尽量多得分。
# these rules are the same as the baseline
these-rules-are-the-e33c5e56 = 这些规则与对比的规则相同
# These rules have a fault, so the default ones are in play.
these-rules-have-a-3e3b229e = 这套规则有错误，所以正在使用默认规则。
# These rules have never been saved.
these-rules-have-never-66eb5fbc = 这套规则还没有保存过。
# They fall so whenever a piece locks, too.
they-fall-so-whenever-4f8eab17 = 每次方块锁定时也会这样下落。
# This level never ends.
this-level-never-ends-72529999 = 这一级不会结束。
# This mod is built in. Make my own copy
this-mod-is-built-bffc15d9 = 这是内置模组。创建我的副本
# This ruleset extends nothing, so it has no parent.
this-ruleset-extends-nothing-3acd6467 = 此规则集没有继承别的规则集，所以没有父规则集。
# This setting is off, so there is nothing to plot.
this-setting-is-off-c06c1d97 = 此项已关闭，没有可画的曲线。
# This takes for ever.
this-takes-for-ever-be7441cc = 这需要无限长的时间。
# Three of the four cells diagonal to the pivot are blocked.
three-of-the-four-ed860925 = 旋转中心的四个斜角中有三个被占。
# Time
time-dfe4e404 = 时间
# Time left
time-left-837cbabd = 剩余时间
# Time played; plain numbers are seconds.
time-played-plain-numbers-7aff7f0d = 游戏时间；不带单位的数字表示秒。
# Time to last.
time-to-last-f40e49c3 = 要坚持的时间。
# Too early to tell
too-early-to-tell-02750146 = 还无法判断
# Touching
touching-f8d1ae90 = 贴靠时
# Triple
triple-05f1e4d5 = 三消
# Triples
triples-01caf152 = 三消
# Turn
turn-13f2879a = 旋转
# Turn back
turn-back-d12f9f2d = 反向旋转
# Turning.
turning-99515858 = 旋转。
# Turns into
turns-into-e1db1107 = 变成
# Two at once
two-at-once-058153ef = 同时两组
# Two, in two colours
two-in-two-colours-7fef7725 = 两组，两种颜色
# Type to search, ↑ ↓ to choose, Enter to play
type-to-search-to-9201fbd1 = 输入以搜索，↑ ↓ 选择，回车开始
# Under earlier rules
under-earlier-rules-0c39ecaa = 按修改前的规则
# Undo
undo-71fd4acf = 撤销
# Undo a piece
undo-a-piece-0f97cf5e = 撤销一个方块
# Undo the last piece
undo-the-last-piece-762a3a66 = 撤销最后一个方块
# Unfinished
unfinished-4b851c0c = 未完成
# Unlimited
unlimited-2d283a80 = 不限
# Unmoved
unmoved-b8796e89 = 原地锁定
# Use the data folder
use-the-data-folder-f6e1aa13 = 使用数据文件夹
# Use the desktop's dialog
use-the-desktop-s-4c5f50cb = 使用系统对话框
# Use the usual keys
use-the-usual-keys-c4c0b57b = 恢复默认按键
# Use this folder
use-this-folder-89ae570c = 使用此文件夹
# Used where the ruleset allows it. An ARR or soft drop of 0 is instant.
used-where-the-ruleset-8fec6d5f = 在规则集允许时生效。ARR 或软降为 0 表示瞬间完成。
# Values for mods' parameters, under each mod's file name without `.lua`.
values-for-mods-parameters-2d7618d4 = 模组参数的值，列在各模组去掉 `.lua` 的文件名下。
# Values, with commas between them
values-with-commas-between-fc95a56d = 各个值，用逗号分隔
# Vanish
vanish-68f98b0a = 消失
# Visible rows.
visible-rows-9da3ecf0 = 可见的行数。
# Wall
wall-29cce235 = 碰墙时
# Watch
watch-ec266ec8 = 观看
# What a `counter` gains as each piece but the first enters.
what-a-counter-gains-af90a06a = 除第一个外，每个方块出现时 `counter` 增加的量。
# What a `counter` gains from a clear.
what-a-counter-gains-bafac388 = 消行时 `counter` 增加的量。
# What a piece does on the frame that it enters.
what-a-piece-does-b23e225b = 方块在出现的那一帧做什么。
# What a `sequence` deals, over and over; every piece in turn if empty.
what-a-sequence-deals-7c821b9b = `sequence` 循环发出的方块；为空时依次发出每种方块。
# What a turn button held as a piece enters does.
what-a-turn-button-2a293815 = 方块出现时按住旋转键的效果。
# What falls after a clear.
what-falls-after-a-82b1e449 = 消行后什么会下落。
# What falls may clear again, in a chain.
what-falls-may-clear-95fd96c6 = 落下的格子可能再次消除，形成连锁。
# what follows comes only from playing for other rewards
what-follows-comes-only-a9ba9f15 = 以下变化只是因为玩家追求的奖励变了
# What gravity does during a soft drop.
what-gravity-does-during-0802116d = 软降期间重力如何作用。
# What happens when a new piece overlaps the stack.
what-happens-when-a-0e86a7da = 新方块与堆叠重叠时会怎样。
# What happens when a direction is held too.
what-happens-when-a-d22a3175 = 同时按住方向键时会怎样。
# What locks a landed piece.
what-locks-a-landed-13696878 = 着地的方块何时锁定。
# What mods print appears here.
what-mods-print-appears-0e45f2ed = 模组打印的内容会显示在这里。
# What raises the level.
what-raises-the-level-8aa31b2d = 什么使等级提升。
# What restarts the delay.
what-restarts-the-delay-ebe9a43d = 什么会重置延迟。
# What the hard-drop button does.
what-the-hard-drop-42a6b96e = 硬降键的作用。
# What the hooks have cost in this game
what-the-hooks-have-dd24ea88 = 本局中各钩子的开销
# What the option does.
what-the-option-does-18d214ec = 这个选项的作用。
# What the soft-drop button does.
what-the-soft-drop-44dcf79b = 软降键的作用。
# When a piece locks.
when-a-piece-locks-3f8f53ea = 方块何时锁定。
# When all of the piece is above the field.
when-all-of-the-59458b62 = 方块全部在场地之上时。
# When any of its cells is.
when-any-of-its-8ad98cf5 = 任何一格在场地之上时。
# When the test is tried.
when-the-test-is-de1a3ef0 = 何时进行这次尝试。
# Where best results are kept
where-best-results-are-4f098fda = 最佳成绩的保存位置
# Where the second level begins, then the third, and so on. The last entry of a list begins the last level. Giving it drops an inherited `every`.
where-the-second-level-0415db4d = 第二级从哪里开始，然后是第三级，依此类推。列表的最后一项是最后一级的起点。给出它会去掉继承来的 `every`。
# Where pieces enter.
where-pieces-enter-4d414bd5 = 方块在哪里出现。
# Where the score stops.
where-the-score-stops-b66f5322 = 分数的上限。
# Whether a blocked shift charges DAS fully.
whether-a-blocked-shift-a982228a = 平移受阻时 DAS 是否立即蓄满。
# Whether a `corners` spin is only a mini if its open corner is on the side that the piece points to.
whether-a-corners-spin-28829a74 = `corners` 旋转中，空着的角在方块所指的一侧时，是否只算迷你。
# Whether a piece can be put aside, once between locks.
whether-a-piece-can-0c98a060 = 是否可以暂存方块，每次锁定之间一次。
# Whether a piece that goes to the wall at once drops into the gaps on its way, when gravity or a held soft drop is instant too: 20G, or the field's height in a frame.
whether-a-piece-that-bcbbb982 = 重力或按住的软降也是瞬时（20G，或一帧落完整个场地）时，瞬移到墙边的方块是否落入途中的空隙。
# Whether a piece with no resets left locks as soon as it lands.
whether-a-piece-with-6d388cc5 = 重置次数用尽的方块是否一着地就锁定。
# Whether a turned piece that crosses a wall is first pushed back inside.
whether-a-turned-piece-13e933bf = 旋转后越过墙壁的方块是否先被推回场内。
# Whether clearing the last grey cell wins.
whether-clearing-the-last-20572fac = 消除最后一个灰色格子是否获胜。
# Whether counter-clockwise wins when both buttons are pressed at once.
whether-counter-clockwise-wins-47c540fa = 两个旋转键同时按下时是否逆时针优先。
# Whether DAS charges during the entry delay.
whether-das-charges-during-7625305a = 出块延迟期间 DAS 是否蓄力。
# Whether DAS charges during the clear delay.
whether-das-charges-during-fe3900b1 = 消行延迟期间 DAS 是否蓄力。
# Whether soft drop must be pressed again for each new piece: true, false, or a test such as `"level >= 900"`.
whether-soft-drop-must-1cc615bf = 每个新方块是否都要重新按软降：true、false，或 `"level >= 900"` 这样的条件。
# Whether it then falls one row at once, if that row is free.
whether-it-then-falls-650ee96e = 若下面一行空着，是否随即下落一行。
# Whether locking above the field loses. Lines that the piece clears still score.
whether-locking-above-the-e0802480 = 锁定在场地之上是否失败。该方块消除的行仍然计分。
# Whether pieces can be shifted and turned only above the visible rows, and so fall straight.
whether-pieces-can-be-c69026cd = 方块是否只能在可见行之上平移和旋转，因而只能直落。
# Whether players may use their own DAS, ARR and soft-drop speed.
whether-players-may-use-b60823b9 = 玩家是否可以使用自己的 DAS、ARR 和软降速度。
# Whether soft-dropping a landed piece locks it without waiting for the lock delay.
whether-soft-dropping-a-f17fd931 = 软降已着地的方块是否不等锁定延迟就锁定。
# Whether a held turn button also turns a piece that enters because of a hold.
whether-a-held-turn-cfad9068 = 按住的旋转键是否也旋转因暂存而入场的方块。
# Whether the charge outlasts the button's release.
whether-the-charge-outlasts-db6b6a34 = 松开按键后蓄力是否保留。
# Whether the half-turn button works.
whether-the-half-turn-fbe3eb3e = 180° 旋转键是否有效。
# Whether the hold button, held as a piece enters, puts it aside at once.
whether-the-hold-button-79009cac = 方块出现时按住暂存键是否立即暂存。
# Whether the place where the piece will land is shown.
whether-the-place-where-2bfc0dfc = 是否显示方块将落到的位置。
# Whether the top of the hidden rows blocks pieces.
whether-the-top-of-7e671046 = 隐藏行的顶部是否阻挡方块。
# Which file?
which-file-515b3a4d = 哪个文件？
# Which folder?
which-folder-85b52ccb = 哪个文件夹？
# Which piece comes next.
which-piece-comes-next-1adc3d14 = 下一个来什么方块。
# Which pieces come
which-pieces-come-5b7e35cf = 出块顺序
# Which turns count as spins.
which-turns-count-as-cf28f854 = 哪些旋转算作旋转消除。
# Which way the piece goes when left and right are both held.
which-way-the-piece-8290588e = 左右键同时按住时方块往哪边走。
# Which way the two turn buttons turn.
which-way-the-two-2810c181 = 两个旋转键的旋转方向。
# Why
why-7b8038d9 = 明细
# Winning
winning-22c45c8b = 获胜条件
# Wins by time
wins-by-time-891215b0 = 获胜用时
# With no `memory` or `avoid`, nothing is drawn again.
with-no-memory-or-7d6aadc0 = 没有 `memory` 或 `avoid` 就不会重抽。
# With `rolls = 1` the first draw always stands.
with-rolls-the-first-4164744a = `rolls = 1` 时第一次抽取总是有效。
# with your changes
with-your-changes-590cb139 = 含你的更改
# Within the noise
within-the-noise-5270d50b = 在误差范围内
# Won
won-8e738acf = 获胜
# Can be set.
can-be-set-0339cd44 = 可以赋值。
# Find
find-3e1cd17a = 查找
# Reference
reference-adc8c33a = 参考
# Search hooks, fields and methods
search-hooks-fields-and-cea27063 = 搜索钩子、字段和方法
# Nothing in the mod API has those words.
nothing-in-the-mod-45356a58 = 模组 API 中没有包含这些词的条目。
# Go to it
go-to-it-c1962c3d = 转到
# Insert
insert-0f317948 = 插入
# Hooks that watch
hooks-that-watch-fdadc5a3 = 只观察的钩子
# Hooks that decide: return a new answer, or nothing to keep it
hooks-that-decide-return-80f4bbd4 = 做决定的钩子：返回新的答案，不返回则保持原样
# What a mod can read
what-a-mod-can-8d925a8e = 模组能读取什么
# What a mod can do
what-a-mod-can-141b3bfb = 模组能做什么
# Type 'on_' on a new line to add a hook. In a hook, type 'game.' for all that it can read and do. Each edit is in play at once.
type-on-on-a-45778fe4 = 在新的一行输入“on_”可添加钩子；在钩子里输入“game.”可看到能读取和能做的一切。每次修改都立即生效。
# Points: a bonus for low pieces
points-a-bonus-for-24c5a69c = 得分：放在低处的方块有奖励
# The field: garbage every few pieces
the-field-garbage-every-8ab54587 = 场地：每隔几块升起垃圾行
# A button: remove the bottom row
a-button-remove-the-0a937f08 = 按键：移除最底行
# A goal: win with a streak of clears
a-goal-win-with-12f9cd63 = 目标：连续消除即获胜
# The queue: each piece comes twice
the-queue-each-piece-826a2657 = 序列：每个方块连出两次
# Nothing: an empty mod
nothing-an-empty-mod-78486a3e = 从零开始：空的模组
# Rename the mod
rename-the-mod-e858056c = 重命名模组
# Create the mod
create-the-mod-8c2960ba = 创建模组
# A name needs a letter or a digit.
a-name-needs-a-c0528fa4 = 名称中要有文字或数字。
# There is a file of that name already.
there-is-a-file-8e2599bf = 已有同名的文件。
# Another of this game's mods has that name.
another-of-this-game-17188180 = 这个游戏已有同名的模组。
# Name the mod, and choose an example to start from.
name-the-mod-and-e5a09843 = 给模组起名，再选一个示例作为起点。
# A parent ruleset names this mod, so rename it there.
a-parent-ruleset-names-6e474ad1 = 父规则用到了这个模组，请在那里重命名。
# What mods keep in game.state appears here.
what-mods-keep-in-7f4f218f = 模组存入 game.state 的内容会显示在这里。
# Show more
show-more-cdacaedd = 显示更多
# No new piece came in two minutes of play.
no-new-piece-came-4461fe3d = 游戏进行了两分钟，仍没有新方块出现。
# Hold a drop key while you step, or let the bot play.
hold-a-drop-key-df54e6cf = 单步时按住下落键，或者让机器人来玩。
# One frame
one-frame-c6ef759e = 前进一帧
# One piece
one-piece-7917dfdd = 前进一块
# Start the game again
start-the-game-again-6f5b3b52 = 重新开始这一局
# The piece that enters the queue. Not asked about the pieces of the game's own starting queue.
the-piece-that-enters-8dc8a94b = 进入序列的方块。游戏自带的初始序列不会询问。
# The letters of a piece that has just been dealt: one for each cell, in reading order of its state 0. Not asked where the game's own starting queue gives them.
the-letters-of-a-f4b1475b = 刚发出的方块的字母：每格一个，按形态 0 的阅读顺序。初始序列已给出字母时不会询问。
# What enters the field, and where. Asked for pieces from hold too, but not for a given starting piece. A place outside the field is an error; one on the stack is a block-out.
what-enters-the-field-b46ffd8a = 什么方块进入场地，以及位置。来自暂存的方块也会询问，指定的起始方块不会。位置在场地之外是错误；与已有格子重叠则判为出生受阻。
# The buttons that are held on this frame.
the-buttons-that-are-2a3b7b65 = 这一帧按住的按键。
# Whether this frame is skipped: it is counted, and nothing else happens.
whether-this-frame-is-c4a3c522 = 是否跳过这一帧：帧数照计，此外什么都不发生。
# Whether a shift to a free place happens.
whether-a-shift-to-80f77d67 = 是否允许平移到空位。
# The kicks to try from where the plain turn puts the piece. With none, the turn is refused.
the-kicks-to-try-a16d878f = 从单纯旋转后的位置起要尝试的踢墙。一个都没有则拒绝旋转。
# The frames that a row of falling takes; 0 is instant, and `"never"` is never, which comes to you as `math.huge`. Asked on each frame with a piece in play.
the-frames-that-a-d63ac4f3 = 下落一行所需的帧数；0 为瞬间，`"never"` 为永不下落（传给你时是 `math.huge`）。有方块在场的每一帧都会询问。
# A delay, in frames, rounded up. `"entry"` and `"clear"` are asked at a lock; `"lock"`, `"das"` and `"arr"` as a piece enters or the level changes.
a-delay-in-frames-76ee6b90 = 一段延迟，以帧计，向上取整。`"entry"` 和 `"clear"` 在锁定时询问；`"lock"`、`"das"` 和 `"arr"` 在方块入场或等级变化时询问。
# Whether the clear or entry delay goes on past this frame.
whether-the-clear-or-3e6dff9a = 消除延迟或入场延迟是否在这一帧之后继续。
# Whether the locking piece was a spin.
whether-the-locking-piece-9e189906 = 正在锁定的方块是否算旋转消除。
# The cells that the locking piece leaves.
the-cells-that-the-9a287834 = 正在锁定的方块留下的格子。
# The rows that clear, after each lock and each fall of a chain.
the-rows-that-clear-37722447 = 要消除的行。在每次锁定和连锁的每次下落之后询问。
# What clears: each row or match as a list of its places. Asked after `on_rows`, and again after each fall until nothing clears. Each counts as one line.
what-clears-each-row-412ee49c = 消除什么：每一行或每一组都是其位置的列表。在 `on_rows` 之后询问，每次下落后再次询问，直到不再消除。每组算一行。
# What falls once the rows or matches have cleared. With `"manual"`, you change the cells yourself.
what-falls-once-the-1c341f32 = 消除之后什么会下落。用 `"manual"` 则由你自己改动格子。
# The lock's points, rounded down; a negative number is a penalty. Asked at every lock, with the answer so far in `clear.points`.
the-lock-s-points-05dee83b = 这次锁定的得分，向下取整；负数是扣分。每次锁定都会询问，目前的答案在 `clear.points` 中。
# The points of a drop.
the-points-of-a-f036b7b6 = 一次下落的得分。
# The packets that the lock sends, in order, before any cancelling; one number is one packet. Asked at every lock. The ruleset's own have been multiplied by `multiplier`.
the-packets-that-the-21f6c3d4 = 这次锁定依次发出的各份攻击，尚未抵消；单个数字就是一份。每次锁定都会询问。规则本身的攻击已乘以 `multiplier`。
# The most incoming garbage that a packet of this `amount` cancels as it leaves. What is cancelled comes off the packet, as far as it goes.
the-most-incoming-garbage-b15655f9 = 大小为 `amount` 的一份攻击发出时，最多抵消多少来袭的垃圾。抵消的量从这份攻击中扣除，扣完为止。
# How much of an opponent's packet arrives, rounded down. Asked after `incoming.multiplier`.
how-much-of-an-a0fa7d2f = 对手的一份攻击有多少会到达，向下取整。在 `incoming.multiplier` 之后询问。
# The column of the hole in a row of an opponent's garbage that is about to rise.
the-column-of-the-70ef09a4 = 即将升起的对手垃圾行中，缺口所在的列。
# The level, after each lock and whenever else it would change.
the-level-after-each-03ece6c2 = 等级。在每次锁定后以及其他将要变化的时候询问。
# Whether the game is won, after each lock and when time runs out.
whether-the-game-is-4d19b817 = 是否获胜。在每次锁定后和时间用完时询问。
# Whether a top-out loses the game.
whether-a-top-out-0688e9ce = 堆到顶是否判负。
# Before the first piece is dealt, or when the mod is switched on.
before-the-first-piece-04ad4d0f = 在发出第一个方块之前，或模组启用时。
# At the end of each frame that is not skipped.
at-the-end-of-22e1348f = 在每个未跳过的帧结束时。
# When one of the buttons that mods declare is pressed.
when-one-of-the-ab349f6c = 按下模组声明的按键时。
# After a shift or a fall.
after-a-shift-or-46460225 = 平移或下落之后。
# After a turn. To a script, kick 1 is the first test.
after-a-turn-to-b24fdc3c = 旋转之后。对脚本来说，踢墙 1 是第一次测试。
# After a piece is put aside, before the next one enters.
after-a-piece-is-d0f5c161 = 方块暂存之后，下一块入场之前。
# After each step of a chain, the first included, with what that step alone has cleared and paid.
after-each-step-of-1a1fb2f9 = 连锁的每一步之后（包括第一步），给出仅这一步的消除和得分。
# After a lock is scored.
after-a-lock-is-56f74333 = 一次锁定计分之后。
# After `on_lock`, if lines cleared.
after-on-lock-if-57f0852c = 在 `on_lock` 之后，如果有消除。
# After the level changes.
after-the-level-changes-0678e695 = 等级变化之后。
# Once, when the game is won or lost.
once-when-the-game-ad15979a = 获胜或失败时，仅一次。
# The level. It stays between the ruleset's lowest and highest.
the-level-it-stays-2dcf1d3b = 等级。始终在规则的最低与最高等级之间。
# The name of the piece in hold.
the-name-of-the-233fabf1 = 暂存中方块的名称。
# The piece in hold with any letters that it was dealt, as `"P:rg"`.
the-piece-in-hold-0a0851e1 = 暂存中的方块及其字母，形如 `"P:rg"`。
# A copy of the coming pieces' names; assign a list to change them. Pieces of one name take the letters that such pieces had, in order: to move colours about, use `coming`.
a-copy-of-the-635e194b = 后续方块名称的副本；赋一个列表即可更改。同名方块依次沿用原有的字母；要调换颜色请用 `coming`。
# A copy of the coming pieces with any letters that they were dealt, as `"P:rg"`; assign a list to change them.
a-copy-of-the-7b9290c1 = 后续方块及其字母的副本，形如 `"P:rg"`；赋一个列表即可更改。
# The letters of the piece in play: one for each cell, in reading order of its state 0.
the-letters-of-the-86657bad = 当前方块的字母：每格一个，按形态 0 的阅读顺序。
# The grade.
the-grade-7657df1f = 段位。
# Frames played.
frames-played-4dd229bc = 已进行的帧数。
# All the attack made, before any cancelling.
all-the-attack-made-826de27b = 产生的全部攻击，未计抵消。
# All the attack that has left for the opponent.
all-the-attack-that-c6ccdbae = 已发往对手的全部攻击。
# The opponent's garbage that is waiting or on its way.
the-opponent-s-garbage-52d64813 = 正在等待或在途中的对手垃圾。
# Visible and hidden rows.
visible-and-hidden-rows-8d59d0a1 = 可见与隐藏的总行数。
# The columns that one shift moves a piece.
the-columns-that-one-960ccd27 = 一次平移移动的列数。
# The level that the game began on.
the-level-that-the-3b4c17ba = 开局时的等级。
# The level that gravity, delays and handling go by. Change it with `game:set("levels.speed", ...)`.
the-level-that-gravity-02ff89e4 = 重力、延迟和操作手感所依据的等级。用 `game:set("levels.speed", ...)` 更改。
# What the game is waiting for, while no piece is in play.
what-the-game-is-517a801f = 没有方块在场时，游戏在等待什么。
# Whether the game goes on, or how it ended.
whether-the-game-goes-19209a54 = 游戏是否仍在进行，或者如何结束。
# The piece in play.
the-piece-in-play-2ccf4991 = 当前的方块。
# Every kind of piece.
every-kind-of-piece-6caf5475 = 所有种类的方块。
# The buttons held on this frame.
the-buttons-held-on-8133a5c0 = 这一帧按住的按键。
# This mod's own table, which is kept when the mod is reloaded.
this-mod-s-own-4f48d9bb = 这个模组自己的表，模组重新加载时会保留。
# This mod's parameters.
this-mod-s-parameters-b434ec49 = 这个模组的参数。
# Gives the letter there; nil if it is empty or outside.
gives-the-letter-there-3b689467 = 给出该位置的字母；为空或在场地之外则是 nil。
# Gives all that is known of the cell there; nil if it is empty or outside.
gives-all-that-is-571d33b1 = 给出该格子的全部信息；为空或在场地之外则是 nil。
# Gives the cell there a character to show, which moves with it; nil takes it away.
gives-the-cell-there-96f2d973 = 让该格子显示一个字符，字符随格子移动；nil 则去掉。
# Fills a cell. `"#"` is grey, and nil empties it.
fills-a-cell-is-3d0a01f4 = 填入一个格子。`"#"` 是灰色，nil 则清空。
# Gives the field: rows, top first, split by `/`.
gives-the-field-rows-b5cbc7ca = 给出场地：从上到下的各行，以 `/` 分隔。
# Wipes the field, and draws as much of these rows as fits.
wipes-the-field-and-b9848436 = 清空场地，再画上这些行中放得下的部分。
# Gives one more than the column's highest filled row.
gives-one-more-than-8cf0bac4 = 给出该列最高的已填行的行号加一。
# Removes these rows. Those above move down, and no lines are counted.
removes-these-rows-those-a418148e = 移除这些行。上方的行下移，不计入消行数。
# Gives the rows or matches that the ruleset would clear now, each as a list of its places.
gives-the-rows-or-88326e04 = 给出规则此刻会消除的行或组，每个都是其位置的列表。
# Clears these places as a match would, and gives how many cells that was. Unclearable cells stay, fragile ones beside them go, and the last goal wins. Nothing falls, and nothing is paid or counted.
clears-these-places-as-fd506401 = 像配对那样消除这些位置，并给出消除的格数。不可消除的格子保留，旁边易碎的格子消失，消除最后一个目标即获胜。不下落，不得分，也不计数。
# Lets loose cells fall at once, by default as the ruleset's do. Nothing clears, and `"naive"` moves nothing.
lets-loose-cells-fall-204326bb = 让悬空的格子立即下落，默认按规则的方式。不会消除，`"naive"` 不移动任何格子。
# Raises grey rows: by default one, with a random hole.
raises-grey-rows-by-1febd4e4 = 升起灰色的行：默认一行，缺口随机。
# Sends what the ruleset's attack table makes of so many lines and points, as `send` does. For a mod that clears cells by itself; in a game with no table it does nothing.
sends-what-the-ruleset-fc25d4af = 按规则的攻击表，把这么多行数和得分换成攻击，像 `send` 那样发出。供自行消除格子的模组使用；没有攻击表时不起作用。
# Makes an attack apart from any lock, rounded down. It cancels what is incoming, and leaves, at the end of this frame.
makes-an-attack-apart-9d52991b = 在锁定之外发起一次攻击，向下取整。它在这一帧结束时抵消来袭的垃圾并发出。
# Raises one row that has these letters, cut or padded with `.` to fit.
raises-one-row-that-fece4dc6 = 升起由这些字母组成的一行，过长则截断，不足则补 `.`。
# Gives the piece's number of states.
gives-the-piece-s-e13cc558 = 给出方块的形态数。
# Gives the places that the piece covers.
gives-the-places-that-0e1f6b54 = 给出方块覆盖的位置。
# Gives the cell of the piece's pivot.
gives-the-cell-of-ffab0bc2 = 给出方块旋转中心所在的格子。
# Says whether the piece's place is free.
says-whether-the-piece-d702eab4 = 方块所在的位置是否空着。
# Gives the piece where it falls to; nil if it does not fit.
gives-the-piece-where-9af6a0a4 = 给出落到底之后的方块；放不下则是 nil。
# Puts this piece in place of the one in play, and says whether it fitted. It keeps its timers, and counts as this spin until it moves.
puts-this-piece-in-7cab9b70 = 用这个方块替换当前方块，并给出是否放得下。计时保持不变，移动之前算作这种旋转消除。
# Changes a setting, such as `"look.ghost"`; nil gives it the ruleset's value again. It takes effect before the next piece enters, or else at the end of this frame or its chain. Pieces, kicks, kinds of cell and the starting field cannot change.
changes-a-setting-such-dd4c939b = 更改一项设置，如 `"look.ghost"`；nil 则恢复规则的值。在下一块入场前生效，否则在这一帧或其连锁结束时生效。方块、踢墙、格子种类和初始场地不能更改。
# Gives a setting as it is written; nil if it is not given.
gives-a-setting-as-5e4e7822 = 按原样给出一项设置；未给出则是 nil。
# Wins the game, without asking `on_win`.
wins-the-game-without-13c5f8b0 = 直接获胜，不询问 `on_win`。
# Loses the game, without asking `on_lose`.
loses-the-game-without-74863168 = 直接判负，不询问 `on_lose`。
# Shows a value beside the field; nil removes it.
shows-a-value-beside-794f9732 = 在场地旁显示一个值；nil 则移除。
# Shows a bar beside the field, which is full when `value` is `full`. Tests see it as `3/10`.
shows-a-bar-beside-38d7bb9a = 在场地旁显示进度条，`value` 达到 `full` 时填满。测试中看到的是 `3/10`。
# Shows a number of frames as a time beside the field. Tests see it as `1:02.50`.
shows-a-number-of-825c5d14 = 在场地旁把帧数显示为时间。测试中看到的是 `1:02.50`。
# Gives a number of frames as a timer shows it.
gives-a-number-of-3c13a253 = 按计时器的写法给出帧数。
# Shows up to 12 rows of up to 4 values beside the field. Tests see them as `a b; c d`.
shows-up-to-rows-527d8dd8 = 在场地旁显示表格，最多 12 行，每行最多 4 个值。测试中看到的是 `a b; c d`。
# Adds a row to the results; nil removes it.
adds-a-row-to-aac6bdcc = 在结算中添加一行；nil 则移除。
# Has records rank this game by a value, the highest unless you say; with nil, the game sets no such record. If the results have a row with this label, the record shows that.
has-records-rank-this-724b5db6 = 让纪录按某个值排名，默认取最高；nil 则这局不计此纪录。若结算中有同名的行，纪录显示该行。
# Shows text over the field for a moment.
shows-text-over-the-6c54274f = 在场地上短暂显示文字。
# Outlines or covers a place, over the piece too, and up to 16 rows above the field. A nil colour removes the mark.
outlines-or-covers-a-4c3bf0c8 = 描出或盖住一个位置，也能盖住方块，最高可到场地上方 16 行。颜色为 nil 则移除标记。
# Removes every mark.
removes-every-mark-d814e664 = 移除所有标记。
# Plays a sound, or shakes or flashes the field.
plays-a-sound-or-5bf4fd56 = 播放音效，或让场地震动、闪光。
# Plays a note by its MIDI number, 60 being middle C: by default for 10 frames, and for 10 seconds at most.
plays-a-note-by-d66dba03 = 按 MIDI 编号播放一个音，60 是中央 C：默认 10 帧，最长 10 秒。
# The piece's own, if you leave it out.
the-piece-s-own-61661ac6 = 省略时用方块自己的字母。
# The letter that it matches as: its own, unless it is `like` another.
the-letter-that-it-bea2cfce = 配对时所算的字母：即它自己的，除非它 `like` 另一个。
# The kind of piece that it came from.
the-kind-of-piece-b4264dd1 = 它来自哪种方块。
# Which piece of the game that was, from 1.
which-piece-of-the-eb7cd167 = 那是本局的第几块，从 1 起。
# The frame on which it came onto the field.
the-frame-on-which-1335dec9 = 它进入场地时的帧。
# What `game:set_glyph` has given it.
what-game-set-glyph-7edb4c3e = `game:set_glyph` 给它的字符。
# From 0, in turn order.
from-in-turn-order-9b9fa2dd = 从 0 起，按旋转顺序。
# The lowest column among its cells.
the-lowest-column-among-7b2e9f57 = 它的格子中最小的列。
# The lowest row among its cells.
the-lowest-row-among-a0bacbb5 = 它的格子中最低的行。
# After multipliers and bonuses, without drop points.
after-multipliers-and-bonuses-9b5963dd = 已计倍率和奖励，不含下落得分。
# Lines or matches. May be 0.
lines-or-matches-may-6538825e = 行数或组数。可以是 0。
# The cells that were in them.
the-cells-that-were-dc7776ce = 其中的格子数。
# The most colours in one step of matches; 0 where whole rows clear.
the-most-colours-in-e86d62d6 = 单步配对中最多的颜色数；整行消除时为 0。
# Goal cells cleared.
goal-cells-cleared-61e62003 = 消除的目标格子数。
# Rows or matches that had a grey cell in them.
rows-or-matches-that-0ed50fc9 = 含有灰色格子的行数或组数。
# The rows that the piece completed.
the-rows-that-the-55aaded4 = 这个方块填满的行。
# Clears in a row before this one.
clears-in-a-row-8d42f652 = 在此之前连续消除的次数。
# Difficult clears in a row before this one, if this one is difficult.
difficult-clears-in-a-8501a1d3 = 若这次是高难消除，则为在此之前连续高难消除的次数。
# Whether it emptied the field.
whether-it-emptied-the-e6384366 = 是否清空了场地。
# Further clears that falling cells made; for a step, how many came before it.
further-clears-that-falling-f6246471 = 格子下落引起的后续消除次数；对某一步来说，是它之前的步数。
# One character.
one-character-ee132f72 = 一个字符。
# What players see it called; by default its name.
what-players-see-it-3d6384ba = 玩家看到的名称；默认是它的名字。
# Its usual key, such as `"V"`; by default one that is free.
its-usual-key-such-5197b963 = 它通常的按键，如 `"V"`；默认选一个空闲的。
# Its type is the parameter's.
its-type-is-the-903cbe3b = 它的类型就是参数的类型。
# Write a new mod
write-a-new-mod-e8199f59 = 编写新模组
# You go on with the copy. The original stays as it was last saved.
you-go-on-with-7970b51e = 之后将继续编辑副本。原文件保持上次保存时的样子。
# You won!
you-won-27fce2bf = 你赢了！
# Your own handling
your-own-handling-77883b8f = 你的手感设置
# Your own handling, under Settings, is played instead of this.
your-own-handling-under-5a391654 = 实际使用的是你在设置中自定的手感，而不是此项。
# Your rules could not be played:
your-rules-could-not-8bd15c71 = 你的规则无法运行：
# Your rulesets
your-rulesets-5a81c9a1 = 你的规则集
brush-digit = 标有 { $digit } 的格子随机得到同一种颜色。
brush-letter = 这些格子总是 { $letter }。
cell-like = 视同 { $letter }
curve-by-speed = 此项依据 levels.speed，而不是显示的等级。开局时的速度等级为 { $level }。
kick-held = 按住{ $button }
setting-changed-by-mod = 在当前对局中，模组已把此项改为 { $value }。
step = 第 { $number } 步：{ $cleared }
step-cells = { $count } 格
step-colors = { $count } 种颜色
step-goals = { $count } 个目标格
term-steps = 共 { $count } 步：{ $paid }
# A button that must be held too.
a-button-that-must-663f75c6 = 还须按住的按键。
# A character that is drawn on it.
a-character-that-is-e78a3554 = 画在格子上的字符。
# Two scattered cells that are exactly this far apart, across or upright, never have the same colour.
two-scattered-cells-that-b6675f89 = 横向或纵向正好相隔这么远的两个散布格子，颜色一定不同。
# A random field
a-random-field-d8559d5b = 随机场地
# A random field to start on.
a-random-field-to-274b5489 = 开局时的随机场地。
# A second press: these are the half turn's tests.
a-second-press-these-94b81b34 = 第二次按键：以下是 180 度旋转的测试。
# A turn only moves the colours, so it is never refused.
a-turn-only-moves-3cab4932 = 旋转只轮换颜色，所以不会受阻。
# Add a new kind
add-a-new-kind-b25dbfc9 = 添加新种类
# Another letter that it matches, as a virus does a capsule of its colour.
another-letter-that-it-5bc2986b = 可与它一起消除的另一个字母，就像病毒与同色的胶囊。
# Base points for 1, 2, 3... lines, or matches, at once.
base-points-for-lines-03997e1d = 同时消除 1、2、3……行（或组）的基础分。
# Cells cleared.
cells-cleared-0edf9f38 = 消除的格数。
# Cells do not fall by themselves.
cells-do-not-fall-5df34a5e = 格子不会自行下落。
# Cells of one colour in a line, across or upright.
cells-of-one-colour-2c7ec1ac = 横向或纵向连成一线的同色格子。
# Cells of one colour in a line, across, upright or diagonal.
cells-of-one-colour-49d203b3 = 横向、纵向或斜向连成一线的同色格子。
# Cells of one colour that are joined by their sides.
cells-of-one-colour-61416e8c = 边对边相连的同色格子。
# Changed by mods in this game:
changed-by-mods-in-3a8512e0 = 本局中被模组修改的设置：
# Choose a value
choose-a-value-35dad096 = 选择一个值
# Clearing the last such cell wins.
clearing-the-last-such-21ec9009 = 消除最后一个这种格子即获胜。
# Click them on the field
click-them-on-the-97d31437 = 在场地上点选
# Colours
colours-1a29ff2a = 颜色
# Colours and kinds of cell
colours-and-kinds-of-e52a0c7f = 颜色与格子种类
# Diagonals too
diagonals-too-77cefc2d = 含斜线
# Each cell falls by itself, and may clear again.
each-cell-falls-by-9f33c4ff = 每个格子各自下落，可能再次消除。
# Each of these cells is dealt a colour of its own.
each-of-these-cells-772e61c7 = 这些格子各自随机得到一种颜色。
# Every cell of every piece has its letter drawn.
every-cell-of-every-671ce980 = 每个方块的每一格都已画上字母。
# Everything above a cleared cell moves down by one, so cells may float.
everything-above-a-cleared-bf1c0399 = 被消除格子上方的所有格子下移一格，所以格子可能悬空。
# Fatal places
fatal-places-911e90d3 = 致命位置
# Fixed
fixed-5c2b3699 = 固定
# Fragile
fragile-f6216497 = 易碎
# Full rows are what clears.
full-rows-are-what-881b8b0b = 消除的是整行。
# Full rows, whatever their colours.
full-rows-whatever-their-3f68b81c = 填满的行，不论颜色。
# Full rows
full-rows-33361079 = 整行
# Groups
groups-f57f458d = 相连
# How it differs from an ordinary cell.
how-it-differs-from-47302bf0 = 它与普通格子的不同之处。
# How many cells are scattered over the field at the start. They never make a row or a match.
how-many-cells-are-20d6f37b = 开局时散布在场地上的格子数。它们不会直接构成整行或可消除的组。
# How many of the lowest rows they lie in.
how-many-of-the-990c1b14 = 它们分布在最低的多少行内。
# In a line
in-a-line-e4c4adf9 = 连成一线
# In hidden rows
in-hidden-rows-fd264bfb = 含隐藏行
# It counts toward a row or a match, but stays.
it-counts-toward-a-481b881e = 计入整行或一组，但自身不消失。
# It counts toward no row or match.
it-counts-toward-no-8f0f3f30 = 不计入任何整行或组。
# It goes when a cell that shares a side with it is matched.
it-goes-when-a-0a6546a1 = 与它边对边相邻的格子消除时，它随之消失。
# It never falls.
it-never-falls-1e8fa382 = 它不会下落。
# Its cells: `#` and `.`, top row first, with rows split by `/` or newlines. Its other states are derived by turning it about the pivot. In place of `#`, a cell can have a colour's letter, or a digit: cells with one digit are dealt one colour.
its-cells-and-top-216d25bb = 它的格子：`#` 和 `.`，从最上一行写起，各行用 `/` 或换行分隔。其他形态绕旋转中心推导得出。`#` 也可换成颜色的字母或数字：数字相同的格子得到同一种颜色。
# Its colour. If not given, that of the letter that it is `like`, or the usual one for its own.
its-colour-if-not-0630b8e7 = 它的颜色。未指定时，取 `like` 所指字母的颜色，或它自己字母的常用颜色。
# Kinds of cell, by their letter in boards.
kinds-of-cell-by-aebc1fc4 = 格子的种类，以它们在盘面中的字母为名。
# Left.
left-4fae531a = 左移。
# Lines and diagonals
lines-and-diagonals-0b9e86d1 = 直线和斜线
# Lines, or matches, cleared.
lines-or-matches-cleared-6796c0a6 = 消除的行数或组数。
# Lines, or matches, to clear.
lines-or-matches-to-cc0f5ac6 = 需要消除的行数或组数。
# Matches at once
matches-at-once-e172ddcc = 同时消除的组数
# No cells are scattered.
no-cells-are-scattered-df00b394 = 没有散布任何格子。
# No formula reads `matched`.
no-formula-reads-matched-6e8eb589 = 没有公式用到 `matched`。
# None yet
none-yet-4131d0f9 = 暂无
# Or change
or-change-45dad77c = 或修改
# Pick another to make a matching game.
pick-another-to-make-c511d25c = 改选其他方式，即可做成同色消除游戏。
# Places that lose the game if they are filled once a lock and its chain are over.
places-that-lose-the-a0c0c4e4 = 锁定及其连锁结束后，这些位置若被占据即告失败。
# Refused. Press again to try a half turn.
refused-press-again-to-bc0c43cf = 旋转受阻。再按一次可尝试 180 度旋转。
# Right.
right-deb55a31 = 右移。
# Settled
settled-61a6c5da = 落定后
# Size
size-a6478e7c = 大小
# Soft drop.
soft-drop-a5ebc488 = 软降。
# Some of the piece is within the visible rows.
some-of-the-piece-66e1f074 = 方块有一部分在可见行内。
# Speed level
speed-level-8ccf5246 = 速度等级
# Squares
squares-e047850f = 正方形
# Squares of one colour, which may overlap.
squares-of-one-colour-eebbbb53 = 同色的正方形，可以重叠。
# The fewest cells in a group or a line, or the side of a square.
the-fewest-cells-in-6f37e598 = 一组或一线最少的格数，或正方形的边长。
# The letters that are dealt to the cells of pieces, such as `"rgby"`. One that is written twice is twice as likely. With none, a piece has its own colour.
the-letters-that-are-27fb925b = 分配给方块各格的字母，如 `"rgby"`。写两次的字母出现概率加倍。留空时，方块使用自己的颜色。
# A hidden level that gravity, delays, DAS and ARR use in place of the one shown, such as `"level + pieces / 10"`.
a-hidden-level-that-3b749140 = 一个隐藏的等级，重力、各种延迟、DAS 和 ARR 用它代替显示的等级，例如 `"level + pieces / 10"`。
# The palette colours all its cells.
the-palette-colours-all-d219891c = 它的所有格子都由配色决定颜色。
# The palette has no letters.
the-palette-has-no-5767f10f = 配色中没有字母。
# The pause at each step of a chain, while its cells vanish. Rows that set off nothing more have none.
the-pause-at-each-dfb3191d = 连锁每一步中格子消失时的停顿。不引发后续消除的整行没有这个停顿。
# The size of a bag that holds the letters as evenly as can be. If not given, each is drawn at random.
the-size-of-a-69b7b83a = 随机袋的容量，袋中各字母的数量尽量相等。未指定时，每次独立随机抽取。
# The time that a row of falling takes for the cells of a chain.
the-time-that-a-6626ffa7 = 连锁中格子下落一行所需的时间。
# The time that a row of falling takes, or a speed such as `"20G"`. Or `"never"`.
the-time-that-a-fdbbd593 = 下落一行所需的时间，或速度，如 `"20G"`。`"never"` 表示不下落。
# The time within which a second press makes a half turn, if both quarter turns are refused.
the-time-within-which-f7c5370f = 两次 90 度旋转都受阻时，在这段时间内的第二次按键会旋转 180 度。
# The letters of the scattered cells. They are used in equal numbers, as nearly as can be.
the-letters-of-the-0a34b383 = 散布的格子所用的字母。各字母的数量尽量相等。
# There are no chains, unless a mod makes them.
there-are-no-chains-ca0b738a = 没有连锁，除非由模组产生。
# There are no hidden rows.
there-are-no-hidden-707eeb43 = 没有隐藏行。
# These cells have the piece's own colour.
these-cells-have-the-7833f8d4 = 这些格子使用方块自己的颜色。
# Touching cells of one colour fall together, and may clear again.
touching-cells-of-one-7d0ccc26 = 相连的同色格子一起下落，可能再次消除。
# Traits
traits-d0ef0b28 = 特性
# Unclearable
unclearable-0c8a773f = 不可消除
# Unmatchable
unmatchable-ed42ce77 = 不参与消除
# Visible
visible-592a4941 = 可见时
# What clears
what-clears-e4fe0a2b = 消除什么
# What clears.
what-clears-80e9c5df = 消除什么。
# What falls
what-falls-04b97df1 = 如何下落
# What is left of each piece falls by itself, and may clear again.
what-is-left-of-1e953955 = 每个方块剩下的部分各自下落，可能再次消除。
# What makes cells clear.
what-makes-cells-clear-b1baf0b6 = 格子消除的条件。
# What one match is worth, by its `size` in cells. It pays nothing by itself: other formulas read the total for one step of a chain as `matched`.
what-one-match-is-759ff52f = 一组消除值多少，按它的格数 `size` 计。它本身不给分：其他公式用 `matched` 读取连锁中一步的总和。
# When any cell at all is above the field, once the lock's chain is over.
when-any-cell-at-80761097 = 连锁结束后，仍有任何格子高于场地时。
# Whether a turn leaves the piece as it is, and moves each colour on to the next cell in reading order.
whether-a-turn-leaves-d1b7c859 = 旋转时方块是否保持不动，而把每种颜色按阅读顺序移到下一格。
# Whether cells fall after every lock as they do after a clear, so that a piece can come apart as it lands.
whether-cells-fall-after-a4b80140 = 每次锁定后格子是否也像消除后那样下落，使方块落地时可以散开。
# Whether cells in the hidden rows take part.
whether-cells-in-the-0626a576 = 隐藏行中的格子是否参与。
# base points
base-points-275986f7 = 基础分
# Falls at locks
falls-at-locks-4effe892 = 锁定时也下落
# Cycle colours
cycle-colours-e34c56d0 = 轮换颜色
# Click one to take it away
click-one-to-take-3f9d1d62 = 点击即可去掉
# No button held
no-button-held-949cf091 = 无须按住
# Longest chain
longest-chain-15153844 = 最长连锁
# + key
key-ceb249a5 = + 键
# The ruleset itself has no goal.
the-ruleset-itself-has-b81a7a3b = 规则集本身没有目标。
# the height of the lock
the-height-of-the-3ad02e66 = 锁定的高度
# the length of the soft drop
the-length-of-the-781f245f = 软降的长度
# the length of the hard drop
the-length-of-the-21291080 = 硬降的长度
# the time that the piece took
the-time-that-the-6fdf2b22 = 方块所用的时间
# the lines of the combo so far
the-lines-of-the-5ec50470 = 连击至今的行数
# the goal cells of the chain so far
the-goal-cells-of-f6660428 = 连锁至今的目标格数
# the number of colours
the-number-of-colours-59a37e7b = 颜色的数量
against = { $left } 对 { $right }
attack-cancelled = 抵消 { $count }
attack-saved = { $count } 尚未送出
attack-sent = 送出 { $count }
first-to = 先胜 { $count } 局
forfeited = { $name } 第 { $number } 局判负：{ $why }
garbage-cap = 一次最多落下 { $count }。计量条上的白线标出这个上限。
garbage-due = { $count } 即将落下
garbage-later = { $count } 稍后落下
garbage-travelling = { $count } 还有 { $seconds } 秒
garbage-travelling-apart = { $count } 至少还有 { $seconds } 秒
keys-of = 按键：{ $side }
round = 第 { $number } 局
round-is-wrong = 无法显示第 { $number } 局：{ $why }
term-adjusted = → 调整为 { $amount }
term-carried = + 上次结余 { $amount }
term-multiplied = → × 倍率 { $factor } 得 { $amount }
term-rounded = → 取整为 { $amount }
term-rounded-carrying = → 取整为 { $amount }，结余 { $rest }
wins = { $name } 获胜
# The bot that you watch
the-bot-that-you-8f9256f2 = 演示用的机器人
# The name of a bot, or tbp: and the command that starts an outside one.
the-name-of-a-5ac8c762 = 机器人的名字，或 tbp: 加上启动外部机器人的命令。
# One player
one-player-02332e78 = 单人
# Two at one keyboard:
two-at-one-keyboard-e921f9db = 两人共用键盘：
# Incoming
incoming-a3badec9 = 来袭
# Attack
attack-8ba9331d = 攻击
# Sent
sent-e28dfb9f = 送出
# Attack a minute
attack-a-minute-00ca42c2 = 每分钟攻击
# A mod's own attack
a-mod-s-own-c8c1903e = 模组发出的攻击
# Set off by falling garbage:
set-off-by-falling-ed08d967 = 由落下的垃圾引发：
# back-to-back
back-to-back-1923bb9c = 连续高难
# bonus
bonus-a0eb1d44 = 奖励
# Incoming garbage
incoming-garbage-9d0a0656 = 来袭的垃圾
# Smallest clear
smallest-clear-8ed15891 = 最小的消除
# A chain attacks as a whole. Its row is for a chain of equal steps.
a-chain-attacks-as-8e665c29 = 连锁作为整体发出攻击。表中按每步相同的连锁计算。
# A fraction is added to the next attack.
a-fraction-is-added-99211581 = 零头会加到下一次攻击上。
# A fraction is the chance of one more.
a-fraction-is-the-0cadd16d = 零头是多送一个的概率。
# Attack is saved up until a lock clears nothing.
attack-is-saved-up-7fcaf03e = 攻击会一直积攒，直到某次锁定没有消除。
# Attack changes with time. The table is for this moment.
attack-changes-with-time-2c0ec619 = 攻击随时间变化。表中是此刻的数值。
# Some clears get a bonus as well. The Why tab shows it.
some-clears-get-a-ceaa53c0 = 有些消除还有额外奖励，可在明细页查看。
# Garbage rises from below, in rows.
garbage-rises-from-below-32e31691 = 垃圾按行从下方升起。
# Garbage falls from above, in cells.
garbage-falls-from-above-4e797049 = 垃圾按格从上方落下。
# It lands after a lock that clears nothing.
it-lands-after-a-3b7459d0 = 它在没有消除的锁定之后落下。
# It lands after any lock.
it-lands-after-any-032e8761 = 它在任何锁定之后落下。
# It lands just before a piece enters.
it-lands-just-before-db80ab39 = 它在方块入场之前落下。
# It lands as soon as it is ready.
it-lands-as-soon-37840843 = 它一就绪就落下。
# Your attack cancels it first.
your-attack-cancels-it-24facd6e = 你的攻击会先抵消它。
# Your attack does not cancel it.
your-attack-does-not-90d156c1 = 你的攻击不会抵消它。
# On the meter, red lands next, orange lands later, and yellow is still on its way.
on-the-meter-red-2cc72f1f = 计量条上，红色即将落下，橙色稍后落下，黄色还在途中。
# Outlast your opponent.
outlast-your-opponent-711553af = 比对手坚持得更久。
# Edits reach both sides.
edits-reach-both-sides-3ee2d8b2 = 修改对双方生效。
# Edits reach only the left side.
edits-reach-only-the-d5025e8c = 修改只对左方生效。
# Edits reach only the right side.
edits-reach-only-the-d5cad50b = 修改只对右方生效。
# Each clear's attack is explained here, the newest first. Click a term to go to what decides it.
each-clear-s-attack-42ff0d79 = 这里解释每次消除的攻击，最新的在前。点击某一项可跳到决定它的设置。
# Attack and versus
attack-and-versus-74566ed2 = 攻击与对战
# Attack rules
attack-rules-42a3e4fe = 攻击规则
# Beginner bot
beginner-bot-05a4043e = 入门机器人
# Casual bot
casual-bot-85467eb1 = 休闲机器人
# Skilled bot
skilled-bot-0489978e = 熟练机器人
# Master bot
master-bot-613516ca = 大师机器人
# has a person's limits
has-a-person-s-50e0a365 = 能力与真人相当
# Or the file of your own player model
or-the-file-of-3aa210b5 = 或你自己的玩家模型文件
# Expert bot
expert-bot-d7c55000 = 高手机器人
# Fastest bot
fastest-bot-090c46f8 = 极速机器人
# Type the command that starts the program.
type-the-command-that-3052ca54 = 请输入启动该程序的命令。
# Program
program-c4253b6b = 外部程序
# You
you-b5bdd13c = 你
# Player 1
player-ab6fa923 = 玩家 1
# Player 2
player-ac6faab6 = 玩家 2
# Left side
left-side-ddb71cfb = 左方
# Right side
right-side-0434e324 = 右方
# Draw
draw-0f6d1e33 = 平局
# Winner
winner-450eb326 = 获胜
# Forfeit
forfeit-fde02950 = 判负
# Defeated
defeated-bcfefc7f = 落败
# Rematch
rematch-3557c571 = 再来一场
# Give both sides the same rules
give-both-sides-the-f7939865 = 让双方使用相同的规则
# Set up another match
set-up-another-match-0b0b0dde = 设置另一场对战
# Play on (Enter)
play-on-enter-4720f9d9 = 继续（Enter）
# Start (Enter)
start-enter-59a8dfc6 = 开始（Enter）
# Play alone
play-alone-1955da90 = 单人游戏
# Rounds
rounds-fdc8b178 = 局数
# Versus
versus-ace49d23 = 对战
# This game has no attack rules. Add some to play a match:
this-game-has-no-31c2a0ff = 这个游戏没有攻击规则。添加一套即可对战：
# With two pads, the first that is pressed plays on the left.
with-two-pads-the-4b8775b1 = 有两个手柄时，先按下的那个在左方。
# The command that starts it
the-command-that-starts-be2c5204 = 启动它的命令
# Any program that speaks TBP, the common protocol of bots.
any-program-that-speaks-42a4c3a2 = 任何支持通用机器人协议 TBP 的程序。
# Rounds to win
rounds-to-win-cbdf7843 = 获胜所需局数
# The right side has
the-right-side-has-e8774de1 = 右方使用
# the same rules
the-same-rules-94b5dcc9 = 相同的规则
# other options
other-options-99d9db2b = 不同的选项
# another ruleset
another-ruleset-47202092 = 另一套规则
# Keyboard
keyboard-27d1a714 = 键盘
# Pad
pad-be5aff4a = 手柄
# This program was built without gamepads.
this-program-was-built-3dcb5ba6 = 此程序构建时未包含手柄支持。
# Strength
strength-da4d03d0 = 强度
# ‹ Round
round-d4b95f4e = ‹ 上一局
# Round ›
round-40cc07d3 = 下一局 ›
# The side that is stepped by its pieces, and taken over.
the-side-that-is-bff1ec09 = 按方块步进和接手时针对的一方。
# Finished
finished-a7b2cec3 = 已结束
# Set up a match
set-up-a-match-84e4bc7e = 设置对战
# what such a clear pays
what-such-a-clear-7e6ffa93 = 这种消除的得分
# Cells that fill no row
cells-that-fill-no-d656a563 = 不足一行的格数
# A value that you set holds from its second until the next step.
a-value-that-you-f85c46b7 = 你设置的数值从那一秒起生效，直到下一档。
# Seconds played
seconds-played-8a16d0f1 = 已进行的秒数
# A further packet for a clear that empties the field. It is multiplied and rounded by itself.
a-further-packet-for-2bd05066 = 清空场地的消除额外送出的一批攻击。它单独乘倍率并取整。
# Above
above-49de40aa = 上方
# Added for each clear of a combo. A list starts at the second clear in a row.
added-for-each-clear-771a1343 = 连击中每次消除的加成。列表从连续的第二次消除开始。
# Added for a difficult clear that follows another.
added-for-a-difficult-644c41c8 = 高难消除紧接着另一次高难消除时增加的量。
# Added to a clear's attack after the multiplier, and rounded down.
added-to-a-clear-d95e8f6c = 乘过倍率之后加到消除的攻击上，向下取整。
# After a lock that clears nothing, so a combo holds it off.
after-a-lock-that-e82888be = 在没有消除的锁定之后，所以连击可以推迟它。
# After any lock, and its clear delay.
after-any-lock-and-fb63857b = 在任何锁定及其消除延迟之后。
# After clear
after-clear-8dbb4914 = 消除之后
# After combo
after-combo-dc930dc3 = 连击之后
# Any lock
any-lock-09099440 = 任何锁定
# As soon as it has waited, even under a falling piece.
as-soon-as-it-696dfb87 = 等待一结束就落下，即使有方块正在下落。
# As the lock is scored.
as-the-lock-is-ec89f917 = 在锁定计分时。
# At lock
at-lock-df1b426f = 锁定时
# At once
at-once-cfef7af9 = 立即
# At the end of the clear delay.
at-the-end-of-a6a7b5b8 = 在消除延迟结束时。
# Below
below-644fd692 = 下方
# Carry
carry-184b43d0 = 结转
# Cells fall from above, whole rows of them first, once the lock's chain is over.
cells-fall-from-above-8531d3a1 = 锁定的连锁结束后，格子从上方落下，先落整行的部分。
# Cells that fall from above have no hole.
cells-that-fall-from-2eb938d0 = 从上方落下的格子没有缺口。
# Cells that fall from above push nothing out, and no rows rise.
cells-that-fall-from-4eae3266 = 从上方落下的格子不会顶出任何东西，也没有行升起。
# Chance
chance-c1d3d4e1 = 概率
# Down
down-a4995035 = 向下
# Each landing
each-landing-e9d4e303 = 每次落下
# Each packet
each-packet-1e1cc900 = 每一批
# Each time that garbage lands.
each-time-that-garbage-96133177 = 每次垃圾落下时。
# Entry
entry-9cbfed33 = 入场
# Every clear is difficult.
every-clear-is-difficult-7999b5a5 = 每次消除都是高难消除。
# Every piece that is stuck already spins.
every-piece-that-is-733b7f12 = 所有卡住的方块已经算旋转消除。
# For each packet. One that lands in several parts, because of `cap`, keeps its hole.
for-each-packet-one-4375cdd2 = 每一批都重抽。因 `cap` 而分几次落下的一批，缺口不变。
# From
from-18743595 = 来源
# Garbage rises from below.
garbage-rises-from-below-94396c6b = 垃圾从下方升起。
# How long a packet waits before it can land, by the seconds played.
how-long-a-packet-0f1c67fb = 一批垃圾要等多久才能落下，按已进行的秒数。
# How two players' games make a match.
how-two-players-games-b556e9db = 两名玩家的游戏如何构成一场对战。
# It counts as one.
it-counts-as-one-0542c7a2 = 算作一个。
# It is added to the next attack.
it-is-added-to-b96932c7 = 加到下一次攻击上。
# It is dropped.
it-is-dropped-0e05b260 = 舍去。
# It is saved up until a lock clears nothing.
it-is-saved-up-8a4d486d = 一直积攒，直到某次锁定没有消除。
# It is the chance of one more.
it-is-the-chance-86e7cf37 = 作为多送一个的概率。
# Just before a piece enters.
just-before-a-piece-52c35c68 = 在方块入场之前。
# Never: it stays where it was first drawn.
never-it-stays-where-bf7aa9ff = 从不：保持在最初抽到的位置。
# No clear
no-clear-95b792bf = 没有消除
# Rows with a hole rise from below.
rows-with-a-hole-e1cc42c1 = 带缺口的行从下方升起。
# The base attack of 1, 2, 3... lines, or matches, in one lock. Giving it makes this a versus game.
the-base-attack-of-c992e522 = 一次锁定消除 1、2、3……行或组的基础攻击。给出此项，这就是对战游戏。
# The base attack of a mini spin, instead of `lines`.
the-base-attack-of-30f1754a = 迷你旋转消除的基础攻击，代替 `lines`。
# The base attack of a spin, instead of `lines`.
the-base-attack-of-19663603 = 旋转消除的基础攻击，代替 `lines`。
# The chance, in percent, that a row's hole is drawn afresh where `new_hole` would keep it. It can vary with the seconds played.
the-chance-in-percent-9c90c046 = 在 `new_hole` 本会保留缺口的行，缺口仍被重抽的概率（百分比）。可随已进行的秒数变化。
# How many columns apart falling cells land, when there are `n` of them, too few to fill a row. If it is not given, they take random columns.
how-many-columns-apart-62066ec1 = 落下的 `n` 个格子不够填满一行时，它们相隔几列。不给出时，落在随机的列。
# The factor on the attack, by the seconds played.
the-factor-on-the-549121d5 = 攻击的倍率，按已进行的秒数。
# The letters that garbage has, drawn at random, unless it was sent in colours that this game knows.
the-letters-that-garbage-8c5c9840 = 垃圾使用的字母，随机抽取；若送来时带有本游戏认识的颜色则除外。
# The most packets that land at once.
the-most-packets-that-d1051308 = 一次最多落下的批数。
# The most packets that wait. A further one takes the place of the last.
the-most-packets-that-663a83dd = 最多等待的批数。再来一批会取代最后一批。
# The most that lands at once, by the seconds played.
the-most-that-lands-98d085c4 = 一次最多落下的量，按已进行的秒数。
# The rounds that win a match.
the-rounds-that-win-f094c090 = 赢得一场对战所需的局数。
# Up
up-42f35940 = 向上
# What a lock sends to an opponent. A lock makes `adjust(base + back_to_back + combo) * multiplier`, rounded, plus `bonus`.
what-a-lock-sends-795bf68b = 一次锁定送给对手的攻击：`adjust(base + back_to_back + combo) * multiplier`，取整后再加 `bonus`。
# What becomes of a fraction.
what-becomes-of-a-ced0f4e9 = 零头如何处理。
# A formula that changes the attack before the multiplier, such as `"sum * (1 + combo / 4)"`. `sum` is the base attack plus what back-to-back and the combo add.
a-formula-that-changes-8b317f9f = 在乘以倍率之前修改攻击的公式，例如 `"sum * (1 + combo / 4)"`。`sum` 是基础攻击加上连续高难和连击的加成。
# What becomes of the garbage that an opponent sends.
what-becomes-of-the-96063072 = 对手送来的垃圾如何处理。
# When a row's hole is drawn afresh, from all columns.
when-a-row-s-94b19223 = 何时从所有列中重抽一行的缺口。
# When attack cancels what is incoming, and the rest leaves for the opponent.
when-attack-cancels-what-9939d1a7 = 攻击何时抵消来袭的垃圾，并把剩余部分送给对手。
# When garbage that has waited lands.
when-garbage-that-has-df50e9cb = 等待结束的垃圾何时落下。
# Where it comes from, and so whether it is counted in rows or in cells.
where-it-comes-from-e11530ce = 它从哪里来，这也决定按行还是按格计数。
# Whether a clear that empties the field is difficult too, however few its lines.
whether-a-clear-that-19cf4da4 = 清空场地的消除无论行数多少，是否也算高难消除。
# Whether any piece that turns and then cannot move left, right or up is at least a mini, whatever its rule.
whether-any-piece-that-ac0f0a44 = 任何方块旋转后无法向左、右、上移动时，是否不论其规则都至少算迷你旋转。
# Whether attacks that are sent on the same frame cancel each other. It holds if both rulesets say so.
whether-attacks-that-are-9141b135 = 同一帧送出的攻击是否互相抵消。双方规则都开启时才生效。
# Whether both players are dealt from one seed. It holds if both their rulesets say so.
whether-both-players-are-832187d7 = 双方是否用同一个种子发方块。双方规则都开启时才生效。
# Whether garbage that pushes cells out of the field loses the game.
whether-garbage-that-pushes-f5bc8b5e = 垃圾把格子顶出场地时是否判负。
# Whether one's own attack cancels what is incoming, oldest first, before any is sent.
whether-one-s-own-06a69871 = 自己的攻击是否先抵消来袭的垃圾（从最早的开始），再送出。
# Whether what is sent has the colours of the rows or matches that cleared.
whether-what-is-sent-2f75d7d8 = 送出的垃圾是否带有被消除的行或组的颜色。
# Without `attack.lines` nothing is sent, unless a mod sends it.
without-attack-lines-nothing-6697246a = 没有 `attack.lines` 就不会送出攻击，除非由模组送出。
# `attack.adjust` does not read their `sum`.
attack-adjust-does-not-abb85ea9 = `attack.adjust` 没有读取它们的和 `sum`。
# Each packet is multiplied by this as it arrives: `"1 / 6"` turns an opponent's six cells into one row. A fraction is kept for the next packet. It can vary with the seconds played.
each-packet-is-multiplied-d82e4d18 = 每一批到达时都乘以此数：`"1 / 6"` 把对手的六个格子变成一行。零头结转到下一批。可随已进行的秒数变化。
# An option's choice brings that mod, so take it out there.
an-option-s-choice-93e1a3f0 = 这个模组由某个选项的选择带来，请在那里移除。
cannot-open = 无法打开 { $path }
file-is-at = 文件位于 { $path }
holds-tests = { $path } 是测试文件
no-file-manager = 无法启动文件管理器：{ $why }
# a mod needs a game to join
a-mod-needs-a-bb512fe7 = 模组需要加入一局游戏才能使用
# start a game, then drop the mod on it
start-a-game-then-e24c4907 = 请先开始游戏，再把模组拖进来
# open their ruleset, and then its Tests tab
open-their-ruleset-and-48dd7def = 请打开对应的规则集，再切换到“测试”页
# open a .toml ruleset, a .minoforge pack, a .replay or a .rul file
open-a-toml-ruleset-48cfe603 = 请打开 .toml 规则集、.minoforge 游戏包、.replay 回放或 .rul 文件
cannot-watch = 无法监视 { $path }：{ $why }
gif-too-large = 这个 GIF 的动态内容超过了 { $most } MiB 的上限
# changes by other programs are read only when this window gains the focus
changes-by-other-programs-6ff2a79d = 其他程序所做的更改，只在本窗口获得焦点时才会读取
# its name does not end in `.toml` or `.replay`; rename it to run it
its-name-does-not-9037ed57 = 文件名不是以 `.toml` 或 `.replay` 结尾；重命名后才能运行

# it is hidden or under `target`; give its path to run it
it-is-hidden-or-d033a0d4 = 它是隐藏文件，或在 `target` 中；给出它的路径才能运行
# choose a shorter stretch or a smaller size
choose-a-shorter-stretch-4a2be814 = 请选择更短的片段或更小的尺寸
