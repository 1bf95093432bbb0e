look-from-level = 等级 { $level }
# Cell style
cell-style-d03b60d0 = 方格样式
# How cells are drawn.
how-cells-are-drawn-5a21b784 = 方格的画法。
# Cells flow together
cells-flow-together-2838e23c = 方格相连
# Which neighbours are drawn as one shape.
which-neighbours-are-drawn-118d5715 = 哪些相邻的方格画成一个整体。
# Faces
faces-a79c251d = 表情
# Whether cells have faces, a different one for each colour.
whether-cells-have-faces-8b796425 = 方格是否带表情，每种颜色各不相同。
# Pixel tiles
pixel-tiles-6f568bde = 像素图块
# The pictures of pixel cells, shared out like a palette's colours. `#` is the cell's colour, `l` lighter, `d` darker, `w` white, `k` black and `.` a gap.
the-pictures-of-pixel-7cf938b2 = 像素方格的图案，分配方式与配色相同。`#` 是方格本色，`l` 较亮，`d` 较暗，`w` 白色，`k` 黑色，`.` 留空。
# Palettes by level
palettes-by-level-2d0bf9d0 = 各等级的配色
# A list of colours for each level, starting over after the last. They go to the pieces in order, and repeat if there are too few. Colours that are dealt take them only if there is a different one for each.
a-list-of-colours-90071f18 = 每个等级一组颜色，用完后从头循环。颜色按顺序分给各方块，不够时重复使用。随机发色的游戏只在每种颜色都能分到不同颜色时才采用。
# Grid lines
grid-lines-93851fce = 网格线
# What marks the places of the empty field.
what-marks-the-places-854c3ff5 = 空场地上如何标出格子。
# Field frame
field-frame-36a814c6 = 场地边框
# The border of the field.
the-border-of-the-51b958ea = 场地四周的边框。
# Frame colour
frame-colour-aaf9f556 = 边框颜色
# The colour of that border.
the-colour-of-that-bb12a376 = 该边框的颜色。
# Backdrop pattern
backdrop-pattern-5535bc19 = 背景图案
# The pattern behind the field and its cards.
the-pattern-behind-the-44d46571 = 场地和信息栏后面的图案。
# Backdrop colours by level
backdrop-colours-by-level-6b833c7d = 各等级的背景色
# For each level, the colour of the ground and that of its pattern, starting over after the last.
for-each-level-the-9fc1847d = 每个等级的底色和图案色，用完后从头循环。
# Stack outline
stack-outline-5be7f1b5 = 堆叠轮廓
# The colour of a line around the locked cells; none if not given.
the-colour-of-a-589df1ff = 已锁定方格外围轮廓线的颜色；不设置则没有。
# Levels a palette
levels-a-palette-a11d736e = 每组配色的等级数
# How many levels each palette and each backdrop lasts.
how-many-levels-each-c03876a0 = 每组配色和每个背景持续多少个等级。
# Colour of grey cells
colour-of-grey-cells-47a1c1cc = 灰色方格的颜色
# The colour that goes with the palettes for grey cells, such as garbage.
the-colour-that-goes-c4f32b0f = 与配色搭配的灰色方格（如垃圾行）的颜色。
# Keep their own colours
keep-their-own-colours-d268b2f1 = 保留本色
# The pieces and letters that the palettes leave alone. If you inherit palettes, any that you give a colour is added for you.
the-pieces-and-letters-2044a3c6 = 不受配色影响的方块和字母。如果配色是继承来的，你给了颜色的方块或字母会自动加入。
# Bevelled
bevelled-932dfeec = 斜面
# Squares with a light and a dark edge.
squares-with-a-light-a71ef3fd = 带亮边和暗边的方格。
# Flat
flat-4f170fba = 扁平
# Squares of one colour, with a thin gap between them.
squares-of-one-colour-f049b25e = 纯色方格，之间留有细缝。
# Glossy
glossy-b054e660 = 光泽
# Polished squares, lit from above.
polished-squares-lit-from-0eb1a30f = 光从上方照下的光亮方格。
# Round
round-f4c753db = 圆形
# Shiny drops.
shiny-drops-5f090794 = 发亮的水滴。
# Pixel
pixel-2ab32b77 = 像素
# The pictures in `tiles`.
the-pictures-in-tiles-07aba195 = 使用 `tiles` 中的图案。
# Each cell stands alone.
each-cell-stands-alone-1648a8d4 = 每个方格各自独立。
# The cells of one piece.
the-cells-of-one-0eef0eca = 同一方块的各个方格。
# Cells that match each other.
cells-that-match-each-cc41b601 = 可以互相匹配的方格。
# Full
full-7fa5ff5c = 完整
# Lines across and upright.
lines-across-and-upright-24801f29 = 横线和竖线。
# Upright
upright-8d3aa142 = 竖线
# Lines between the columns.
lines-between-the-columns-f2fa75d6 = 各列之间的竖线。
# Dots
dots-879266c9 = 圆点
# A dot at each corner.
a-dot-at-each-1213d9e8 = 每个角上一个点。
# Chequered
chequered-ea5ffa35 = 棋盘格
# Every other place is tinted.
every-other-place-is-1a732835 = 格子深浅相间。
# The field is bare.
the-field-is-bare-671c750a = 场地上没有标记。
# Thin
thin-45599092 = 细线
# One thin line.
one-thin-line-a6bcdb1e = 一条细线。
# Two lines, with black between them.
two-lines-with-black-6c653c35 = 两条线，中间为黑色。
# Raised
raised-108400e5 = 凸起
# A bar with a light and a dark side, like metal.
a-bar-with-a-52072909 = 一面亮一面暗，像金属条。
# Rounded
rounded-a326825a = 圆角
# A thick band with round corners.
a-thick-band-with-4cf0d410 = 带圆角的粗边。
# The field has no border.
the-field-has-no-c114f6c3 = 场地没有边框。
# Drift
drift-00827144 = 漂浮
# Tilted squares adrift in a soft light.
tilted-squares-adrift-in-b1d1e7f3 = 柔光中漂浮着倾斜的方片。
# Blocks
blocks-036a71e3 = 积木
# A wall of interlocking blocks.
a-wall-of-interlocking-7fcd5724 = 互相咬合的积木墙。
# Bricks
bricks-d0670c2b = 砖墙
# A brick wall.
a-brick-wall-2657f093 = 一面砖墙。
# Rays
rays-24a91d04 = 光芒
# Rings and rays around the field.
rings-and-rays-around-7dc64c5e = 场地周围的光环和光线。
# Bubbles
bubbles-0326c1b4 = 气泡
# Bubbles over rolling hills.
bubbles-over-rolling-hills-3d101333 = 起伏山丘上的气泡。
# A chequerboard.
a-chequerboard-aa10a871 = 一张棋盘。
# Stars
stars-07e804c6 = 星空
# A night sky.
a-night-sky-4c8e271b = 一片夜空。
# The ground's colour alone.
the-ground-s-colour-9d96f3c2 = 只有底色。
# Only `pixel` cells are drawn from tiles.
only-pixel-cells-are-bb113b45 = 只有 `pixel` 方格使用图块。
# A pixel cell is just its tile.
a-pixel-cell-is-0db63d9a = 像素方格只显示它的图块。
# There is no frame to colour.
there-is-no-frame-47291c36 = 没有可上色的边框。
# No colours change with the level.
no-colours-change-with-71a4dbd0 = 没有随等级变化的颜色。
# The look's palettes colour this piece, until you give it a colour here.
the-look-s-palettes-48eb561f = 这个方块由外观的配色上色，在此指定颜色后则以你的为准。
# The look's palettes colour this piece, unless `look.own_colors` names it.
the-look-s-palettes-84b370ac = 这个方块由外观的配色上色，除非把它写进 `look.own_colors`。
# The cell's colour
the-cell-s-colour-a9046212 = 方格本色
# A lighter shade
a-lighter-shade-2350d9f2 = 较亮
# A darker shade
a-darker-shade-c8cae912 = 较暗
# Nearly white
nearly-white-2255442d = 近白色
# Nearly black
nearly-black-7b166c13 = 近黑色
# Pixels a side
pixels-a-side-92058c36 = 每边像素数
# Alike
alike-fcc9b23f = 同色
# Twin
twin-1ab35113 = 双线
