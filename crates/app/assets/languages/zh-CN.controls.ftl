no-layout = 无法读取键盘布局，按键名称将在你输入时自动识别：{ $why }
pad-axis = 轴 { $number }{ $sign }
pad-button = 按钮 { $number }
pad-go = 移动 { $arrow }
pad-mod-button = 模组按钮 { $number }
pad-step = { $name }：第 { $step } 步，共 { $steps } 步
pad-unknown = 还不认识“{ $name }”的按钮。按下其中任意一个，即可逐个设置。

# D-pad
d-pad-eedbb8eb = 十字键
# Left stick
left-stick-3c1ca2b0 = 左摇杆
# Right stick
right-stick-287675f9 = 右摇杆
# Confirm
confirm-a183c9ef = 确认
# Go back
go-back-628e5a9e = 返回
# Next control
next-control-5942946d = 下一项
# Previous control
previous-control-4631c52d = 上一项
# Open Settings
open-settings-45de88b6 = 打开设置
# Leave the game
leave-the-game-f6ab8f2b = 离开游戏
# Set up this pad
set-up-this-pad-988214f5 = 设置此手柄
# Ignore this pad
ignore-this-pad-8c21c4f8 = 忽略此手柄
# General
general-5561fd0b = 常规
# Gamepad
gamepad-9a8b3048 = 手柄
# Handling
handling-3d29c1d4 = 手感
# Count down before a game
count-down-before-a-41d4c70a = 开局前倒数
# This game keeps its own handling.
this-game-keeps-its-fe1c2c28 = 这个游戏只使用它自己的手感。
# As the ruleset has it
as-the-ruleset-has-02e1b345 = 按规则集的设定
# A tap the other way, while a direction is held
a-tap-the-other-d0ac71b5 = 按住一个方向时，点按反方向
# Shares the DAS charge
shares-the-das-charge-9503851a = 共用 DAS 蓄力
# The wait starts again when the tap begins.
the-wait-starts-again-b7e1676c = 从点按开始时重新等待。
# Keeps the DAS charge
keeps-the-das-charge-8254aa6a = 保留 DAS 蓄力
# The held direction goes on as soon as the tap ends.
the-held-direction-goes-b8b48540 = 点按一结束，按住的方向立即继续。
# Cancels the DAS charge
cancels-the-das-charge-09f033c5 = 取消 DAS 蓄力
# The wait starts again when the tap ends.
the-wait-starts-again-8446dfdc = 从点按结束时重新等待。
# Set up step by step
set-up-step-by-b147e33b = 逐步设置
# Use the usual buttons
use-the-usual-buttons-4693fab8 = 恢复默认按钮
# Plug in a pad to change its buttons.
plug-in-a-pad-f549edc4 = 接入手柄后即可更改其按钮。
# While playing
while-playing-6435e8c4 = 游戏中
# In menus
in-menus-fb5b602a = 菜单中
# A diagonal never makes a hard drop
a-diagonal-never-makes-660044c3 = 斜向输入不触发硬降
# Press or lean
press-or-lean-52c04d8f = 按下或推动
# Press or lean what should do this in menus:
press-or-lean-what-bf310516 = 按下或推动在菜单中用于此操作的键：
# Press or lean what should do this in a game:
press-or-lean-what-530aed8f = 按下或推动在游戏中用于此操作的键：
# To skip it, press something that you have already given.
to-skip-it-press-04b80590 = 要跳过，请按一个已经设置过的键。
# Skip this one
skip-this-one-aa4b6f32 = 跳过此项
# Stop here
stop-here-af9330b9 = 到此为止
