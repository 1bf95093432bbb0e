### Faults, in Simplified Chinese. Model-translated.

## What leads into another fault

fault-at = { $key }：{ $why }
fault-in-hook = 在 on_{ $hook } 中：{ $why }
fault-in-mods-hook = { $file } 的 on_{ $hook } 中：{ $why }
fault-clash = { $why }，因为 { $what }与 { $found }冲突
fault-phrase-default = `{ $setting }`（默认值）
fault-phrase-from = `{ $setting }`（来自 { $file }）

## Unknown and misspelt names

fault-unknown-setting = 没有 `{ $key }` 这项设置
fault-did-you-mean = 是不是想写 `{ $word }`？
fault-use-one-of = 请使用以下之一：{ $words }
fault-remove-it = 请删除它
fault-belongs-under = `{ $key }` 应写在 [{ $section }] 之下；如果要写在这里，{ $fix }
fault-belongs-on-top = `{ $key }` 应写在顶层，即第一个 [标题] 之前
fault-cannot-be = 不能是 { $found }
fault-no-kick-table = 没有名为 `{ $name }` 的踢墙表
fault-no-piece = 没有名为 `{ $name }` 的方块
fault-nothing-to-replace = 没有可替换的设置 `{ $key }`
fault-nothing-to-remove = 没有继承来的 `{ $key }` 可供移除
fault-no-ruleset = 找不到规则集 `{ $name }`
fault-no-built-in = 没有内置规则集 `{ $name }`
fault-no-mod = 找不到模组 `{ $name }`
fault-see-list = 请检查路径，或用 `minoforge list` 查看内置名称
fault-is-a-mod = 这是一个模组；请用 `--mod { $name }` 把它加入游戏，或写进规则集的 `mods`
fault-is-a-folder = 这是一个文件夹；请指定文件
fault-cycle = `extends` 形成了循环：{ $files }
fault-remove-link = 请去掉其中一环
fault-no-parameter = 模组没有这个参数
fault-mod-is-off = 没有启用名为 `{ $name }` 的模组
fault-list-it = 请把它写进 `mods`

## Wrong types and values

fault-expected-found = 应为{ $what }，实际是 { $found }
fault-phrase-number = 数字
fault-phrase-whole = 整数
fault-phrase-list = 列表
fault-phrase-table = 表
fault-phrase-text = 文本
fault-phrase-switch = true 或 false
fault-phrase-colour = 颜色
fault-phrase-tests = 踢墙测试的列表
fault-below-limit = { $value } 低于下限 { $limit }
fault-past-limit = { $value } 超过上限 { $limit }
fault-write-number = 请写 { $low } 到 { $high } 之间的数字
fault-write-bare-number = 请写 { $low } 到 { $high } 之间的数字，不加引号
fault-round-it = 请取整
fault-too-large = 这不是 64 位以内的整数
fault-use-smaller = 请用小一些的数
fault-write-table = 请把它的各项设置写在 [标题] 之下，或写在 { "{" } { "}" } 里
fault-write-text = 请写成文本，放在双引号里
fault-write-switch = 请写 true 或 false，小写，不加引号
fault-write-colour = 请用十六进制写出红、绿、蓝，如 "#e5a50a"
fault-write-point = 请在方括号里写两个数字；x 向右增大，y 向上增大
fault-write-tests = 请按顺序写出，如 [[0, 0], [-1, 0], [1, 0]]
fault-empty-curve = 这条曲线是空的
fault-give-a-value = 请至少给出一个值
fault-no-step = 没有哪一段涵盖等级 { $level }
fault-add-step = 请添加从 { $level } 开始的一段
fault-bad-step = 分段不能从 `{ $key }` 开始
fault-start-steps = 每一段应从不超过 { $most } 的整数开始：{ "{" } 1 = ..., 10 = ... { "}" }
fault-lowest-level = 最低等级是 { $level }
fault-raise-start = 请调高 `start`，或调低 `first`
fault-above-zero = 必须大于 0
fault-no-levels = 不需要等级时，请写 `every = false`
fault-thresholds-too = 同时还给出了 `thresholds`
fault-keep-either = 请只保留其中一个
fault-not-a-note = `{ $word }` 不是音符
fault-write-note = 先写 A 到 G 的字母，需要时加 # 或 b，再写 0 到 8 的八度，如 F#4

## Pieces

fault-cannot-spawn = 方块 `{ $name }` 无法出块：位于 ({ $place }) 的 { $size } 格超出了 { $grid } 的场地
fault-widen = 请调大 `grid.width`、缩小方块，或修改 `spawn.x`
fault-heighten = 请调大 `grid.height` 或 `grid.hidden`、缩小方块，或修改 `spawn.y`
fault-ragged = 从上数第 { $row } 行宽 { $width } 格，而第一行宽 { $first } 格
fault-fill-rows = 请用 `.` 把各行补到同样宽
fault-space-in-row = 从上数第 { $row } 行里有空格
fault-draw-empty = 请用 `.` 表示空格子
fault-no-cells = 这个形状没有任何格子
fault-draw-cells = 请用 `#` 表示格子、`.` 表示空位，如 ".#./###"
fault-no-shape = 方块需要有 shape 或 states
fault-give-shape = 请在 `shape = "##/##"` 和 `states = [...]` 中只写一个
fault-off-grid = 绕这个点旋转后，格子无法对齐网格
fault-use-middle = 请用格子的中心（如 [1, 0]）或角（如 [1.5, 0.5]）
fault-not-a-turn = `{ $key }` 不是一种旋转
fault-write-turn = 请写两个形态编号（如 `0-1`），或 cw、ccw、flip、any

## TOML

fault-toml-unquoted = 这里需要一个值，文本必须加引号
fault-toml-open-string = 文本缺少结尾的 `"`
fault-toml-no-value = 键后面缺少 `=` 和值
fault-toml-bad-key = 不加引号的键只能包含英文字母、数字、`-` 和 `_`
fault-toml-no-key = `=` 前面缺少键
fault-toml-extra = 这里有多余的内容，应换行或用 `#` 开始注释
fault-toml-escape = 反斜杠后面只能是 { $letters }
fault-toml-open-heading = 标题缺少结尾的 `{ $bracket }`
fault-toml-open-list = 列表缺少结尾的 `]`
fault-toml-open-table = 表缺少结尾的 `{ "}" }`
fault-toml-comma = 列表的元素之间缺少 `,`
fault-toml-boolean = 布尔值写错了，应为 `{ $word }`
fault-toml-zero = 数字不能以 0 开头
fault-toml-float = 数字后面有多余的内容；带单位的值必须加引号
fault-toml-fraction = 小数点后面缺少数字
fault-toml-mantissa = 小数点前面缺少数字
fault-toml-dotted = 这个键已经有 { $type } 类型的值，不能再用 `.` 添加下级键
fault-toml-open-literal = 文本缺少结尾的 `'`
fault-toml-open-lines = 多行文本缺少结尾的 `"""`
fault-toml-extra-comma = 列表里多了一个 `,`
fault-toml-pair-comma = 表的各项之间缺少 `,`
fault-toml-pair-sign = 键和值之间缺少 `=`
fault-toml-twice = 这个键重复了
fault-keep-one = 请只保留其中一个
fault-write-toml = 请写成 `键 = 值`：文本、时间和公式放在英文双引号里，每个括号都要闭合
fault-full-width = 这一行有中文或全角标点；TOML 只接受半角的 " , = [ ] 和空格
fault-quote-name = 含有中文等非 ASCII 字符的名称要放在双引号里，如 [pieces."方"]
fault-quote-backslash = 含有反斜杠的文本请放在单引号里

## Times and formulas

fault-no-unit = 时间需要单位
fault-write-unit = 请写 "{ $value }f"（帧）或 "{ $same }ms"（毫秒）
fault-write-unit-or-speed = 请写 "{ $value }f"（帧）或 "{ $same }ms"（毫秒），也可以写速度，如 "20G"
fault-bad-units = 这些单位算出来不是时间
fault-one-unit = 请从 f、ms、s、min 中选一个单位，只用一次
fault-mixed-units = 这个公式把时间和不是时间的量混在了一起
fault-unit-last = 请给每一项加上单位，或用括号括起来再把单位写在最后："(600 - 50 * level) ms"
fault-not-a-time = 这里需要普通数字，而不是时间
fault-remove-unit = 请去掉单位，或除以 1f
fault-unknown-fact = 这个公式读不到 `{ $name }`
fault-formula-ends = 公式没有写完
fault-formula-unexpected = 公式里不该在这里出现 `{ $sign }`
fault-put-value = 请在那里写一个数字或名称
fault-put-sign = 请在那里补上 `{ $sign }`
fault-put-operator = 请在那里写一个运算符，如 + 或 *
fault-bad-sign = 公式里不能有 `{ $sign }`
fault-use-signs = 请使用 + - * / % ^ 和 ( )
fault-leading-zero = `{ $digits }` 以 0 开头
fault-no-commas = 数字中不要加逗号或空格
fault-bad-number = `{ $digits }` 不是有效的数字
fault-write-decimal = 请写成 12 或 0.5 这样
fault-percent = 数字不能以 `%` 结尾
fault-write-percent = 设置以百分比为单位时写 { $number }，是倍数时写 { $share }
fault-arguments = `{ $name }` 的参数个数不对
fault-write-call = 请写 if(条件, 是, 否)、min(a, b, ...) 或 max(a, b, ...)；其他函数只有一个参数
fault-negative-always = 结果为负数，或没有值
fault-keep-positive = 请让它不小于 0
fault-negative = { $when }，结果为负数
fault-end-sooner = 请用 max() 让它不小于 0，或用 `levels.max` 让等级早些封顶
fault-no-value = { $when }，公式除以了 0，或没有值
fault-guard = 请用 max() 或 if() 避开这种情况
fault-negative-in-play = { $when }，结果为负数（{ $value }）
fault-keep-with-max = 请用 max(0, ...) 让它不小于 0
fault-phrase-at-level = 在等级 { $level } 时
fault-phrase-for = 当 { $name } = { $value } 时
fault-phrase-for-at-level = 在等级 { $level }、{ $name } = { $value } 时
fault-phrase-when = 当 { $what } 时
fault-phrase-and = { $name } = { $value } 且 { $what }

## Files, packs and replays

fault-cannot-read = 无法读取 { $path }：{ $why }
fault-no-such-file = 文件或文件夹不存在
fault-check-path = 请检查路径
fault-not-a-file = { $path } 不是普通文件
fault-name-a-file = 请指定文件，而不是文件夹、设备或管道
fault-not-text = 这不是 UTF-8 文本
fault-save-as-text = 请把文件另存为 UTF-8
fault-make-smaller = 请把它改小一些
fault-exists = { $path } 已经存在
fault-move-it = 请移走它，或换一个名称
fault-cannot-write = 无法写入 { $path }：{ $why }
fault-read-only = 它是只读的
fault-make-writable = 请把文件及其文件夹设为可写，或改用副本
fault-bad-pack = 这不是游戏包，或者已经损坏：{ $why }
fault-not-zip = 找不到压缩包的结尾
fault-another-pack = 请重新获取一份
fault-cut-line = 这行文字在传递途中被截断或改动了
fault-copy-line = 请重新复制整行，或请对方以文件形式发送游戏
fault-bad-replay = 这不是回放，或者已经损坏：{ $why }
fault-cut-short = 文件不完整
fault-not-gzip = 文件头不对
fault-another-replay = 请重新获取这个文件
fault-damaged = { $path } 已损坏
fault-kept-as = 原文件已保留为 { $path }

## Lua's syntax

fault-lua-expected = 这里应为 { $what }，却遇到了 { $found }
fault-lua-expected-in = { $when }中应有 { $what }，却遇到了 { $found }
fault-lua-unclosed = 第 { $line } 行的 { $opening } 需要用 { $what } 闭合，却遇到了 { $found }
fault-lua-no-value = 这里需要一个值，却遇到了 { $found }
fault-lua-no-name = 这里需要变量名，却遇到了 { $found }
fault-lua-no-comma = 表的元素后面缺少 ','
fault-lua-unexpected = 不能写 '{ $sign }'；是不是想写 '{ $right }'？
fault-lua-open-string = 字符串缺少结尾的引号
fault-lua-incomplete = 语句不完整：应为赋值或函数调用
fault-phrase-eof = 文件结尾
fault-phrase-if = if 语句
fault-phrase-unicode = 字符 { $code }（是不是想写 { $sign }？）
fault-mend-syntax = 请修正这一行或它前面不远处的语法
fault-lua-ascii = 在字符串和注释之外，Lua 只接受英文字母和半角的引号、括号
fault-lua-goto = 模组使用 Luau，它没有 `goto` 和标签：请改用 `continue`、`break` 或函数
fault-lua-bits = 模组使用 Luau，它没有位运算符：请改用 bit32.band、bor、bxor、bnot、lshift 和 rshift

## Mods

fault-no-table = 模组必须返回它的钩子表
fault-return-mod = 请以 `local mod = { "{" }{ "}" }` 开头，以 `return mod` 结尾
fault-no-hook = 没有名为 `{ $name }` 的钩子
fault-see-reference = 请查阅模组 API 参考
fault-cannot-require = 无法加载 `{ $name }`：模组自己的文件夹里没有 { $file }
fault-expected-got = 应为{ $what }，实际是 { $found }
fault-phrase-range = 介于 { $low } 和 { $high } 之间的数字
fault-the-default = 默认值是 { $value }
fault-phrase-function = 函数
fault-phrase-string = 字符串
fault-phrase-finite = 有限的数字
fault-phrase-keys = 一个表（可用的键：{ $keys }）
fault-phrase-nothing = 空（这个钩子只能观察）
fault-declare-parameter = 请把每一项写成 name = { "{" } default = 5, min = 0, max = 9, help = "..." { "}" }
fault-wrong-return = 返回值不对：{ $why }
fault-return-nothing = 不返回任何值，即可沿用规则集的结果
fault-argument = 第 { $number } 个参数：{ $why }
fault-no-field = 没有这个字段；{ $fix }
fault-cannot-set = 不能设置这个字段；自己的数据请放在 game.state 里
fault-only-set = 只能设置 { $fields }
fault-no-setting = 没有 `{ $key }` 这项设置；{ $fix }
fault-lua-index = 试图从 { $type } 值中取 { $key }
fault-lua-call = 试图调用一个 { $type } 值，它不是函数
fault-lua-method = 试图调用 { $type } 中不存在的方法 { $name }
fault-lua-arithmetic = 试图对 { $left } 和 { $right } 做算术运算（{ $operation }）
fault-lua-arithmetic-one = 试图对 { $type } 做算术运算（{ $operation }）
fault-lua-join = 试图把 { $left } 和 { $right } 连接成字符串
fault-lua-compare = 试图比较 { $types }
fault-lua-length = 试图获取 { $type } 值的长度
fault-lua-iterate = 试图遍历一个 { $type } 值
fault-lua-argument = { $name } 的第 { $number } 个参数应为 { $wanted }，实际是 { $type }
fault-lua-for = for 循环的终值应为数字，实际是 { $type }
fault-lua-nil-key = 表的键是 nil
fault-steps = 超出了 { $most } 步的运行预算
fault-endless-loop = 请检查是否有死循环，或把工作分摊到多帧
fault-recursion = 递归太深，栈溢出
fault-calls-itself = 请检查是否有函数不停地调用自己
fault-memory = 超出了 { $most } MiB 的内存上限
fault-keep-less = 请少保存一些数据
fault-outputs = 一次调用中的打印、消息和特效超过了 { $most } 条
fault-print-less = 请少打印一些

## Language files

fault-bad-tag = `{ $name }` 不是语言标签
fault-use-tag = 请使用 `de` 或 `pt-BR` 这样的标签
fault-bad-entry = 无法读取这个条目：{ $reason }
fault-write-entry = 请写成 `id = 文本`，后续各行用空格缩进，每个 `{ "{" }` 都要闭合
fault-given-twice = `{ $id }` 出现了两次
fault-no-argument = `{ $id }` 没有参数 `{ $name }`
fault-unsayable = `{ $id }` 无法显示：{ $reason }
fault-write-dollar = 请在参数名前加 `$`；花括号本身要写成 `{ "{" } "{ "{" }" { "}" }`
