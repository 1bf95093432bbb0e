# Show keys
show-keys-fdce1d60 = 显示按键
# More
more-4f34d900 = 更多
# The list of keys
the-list-of-keys-6125dbaf = 按键列表
# The list of keys and the on-screen buttons
the-list-of-keys-780705c4 = 按键列表和屏幕按钮
# Bring the keys and buttons back
bring-the-keys-and-ae59304f = 重新显示按键和按钮
# Size of text and panels
size-of-text-and-9a675148 = 文字和面板的大小
# Hide keys
hide-keys-643ae747 = 隐藏按键
