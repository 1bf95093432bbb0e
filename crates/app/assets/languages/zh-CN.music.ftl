# How the game looks and sounds.
how-the-game-looks-76523ffb = 游戏的外观和声音。
# Music plays
music-plays-9b15108f = 播放音乐
# Whether music plays. If no voice has notes, it is the window's usual tune.
whether-music-plays-if-6ed8e1ad = 是否播放音乐。如果所有声部都没有音符，就播放窗口的默认曲子。
# The music's beats a minute.
the-music-s-beats-cc72f7dd = 音乐每分钟的拍数。
# Instrument
instrument-87615d50 = 音色
# What the music's lead sounds like.
what-the-music-s-81750bc0 = 主旋律的音色。
# Steps a beat
steps-a-beat-2cdb63a5 = 每拍步数
# How many of a voice's steps make one beat.
how-many-of-a-16a7388b = 声部的几步合为一拍。
# Notes of the lead
notes-of-the-lead-e255bbda = 主旋律的音符
# The melody, one word a step: a note such as `C5` or `F#4`, `-` to hold it, or `.` to rest.
the-melody-one-word-2f07ce25 = 旋律，每步一个词：`C5` 或 `F#4` 这样的音符，`-` 表示延长，`.` 表示休止。
# Notes of the harmony
notes-of-the-harmony-ace52a22 = 和声的音符
# A quieter voice, written like the lead.
a-quieter-voice-written-4170c6a4 = 较轻的声部，写法与主旋律相同。
# Notes of the bass
notes-of-the-bass-4003c12f = 低音的音符
# The low voice, written like the lead.
the-low-voice-written-31555439 = 低音声部，写法与主旋律相同。
# Drums
drums-85ac7c5a = 鼓点
# One word a step: `kick`, `snare`, `hat`, or `.` to rest.
one-word-a-step-3082d1c6 = 每步一个词：`kick`、`snare`、`hat`，或用 `.` 表示休止。
# Round and hollow.
round-and-hollow-b2d84939 = 圆润而空灵。
# Thin and reedy.
thin-and-reedy-6fb11b8a = 纤细，像簧管。
# Bright and buzzing.
bright-and-buzzing-e4ffed03 = 明亮，带嗡嗡声。
# Soft, like a flute.
soft-like-a-flute-666d2e1f = 柔和，像长笛。
# Struck, like a music box.
struck-like-a-music-3d40d6cf = 敲击声，像八音盒。
# Bell
bell-e94dad58 = 铃声
# Pulse
pulse-0db9cc3e = 脉冲波
# Saw
saw-39a72c0a = 锯齿波
# Square
square-fac98c66 = 方波
# Triangle
triangle-e58886a5 = 三角波
