replays-delete = 删除 { $total } 个回放？
replays-deleted = 已删除 { $total } 个回放。
replays-erase = 将从磁盘上移除 { $total } 个回放，且无法撤销。
replays-gone = 有 { $count } 个回放已在别处被彻底删除或恢复。
replays-in-all = 共 { $total } 个回放
replays-kept = 保留着 { $total } 个已删除的回放
replays-of-best = 以下回放属于最佳成绩。成绩会保留，但无法再观看：
replays-selected = 已选 { $total } 个
replays-shown = 显示 { $shown } 个，共 { $total } 个回放
replays-unread = 还有 { $total } 个待读取…

# Select some replays first.
select-some-replays-first-141a431d = 请先选择回放。
# No replays yet
no-replays-yet-51fb9e60 = 还没有回放
# Choose a game
choose-a-game-ed421a23 = 选择游戏
# No replay fits these filters
no-replay-fits-these-88d2eb77 = 没有符合筛选条件的回放
# Show them all
show-them-all-09cc5ea1 = 显示全部
# Damaged
damaged-6122c24c = 已损坏
# People only
people-only-24f10e2c = 仅真人
# Against a bot
against-a-bot-6234912a = 人机对战
# Bots only
bots-only-2b929de7 = 仅机器人
# Input script
input-script-d83f99ce = 输入脚本
# Not recorded
not-recorded-758a82ca = 未记录
# A person
a-person-1cfa8f91 = 真人
# Type to search
type-to-search-41fd3726 = 输入以搜索
# Every game
every-game-d7353ae6 = 所有游戏
# Any result
any-result-f105242e = 所有结果
# Any player
any-player-a333e376 = 所有玩家
# Only those among a game's best results
only-those-among-a-66fd9f05 = 只显示最佳成绩的回放
# Result
result-504af044 = 结果
# Player
player-1c70fc20 = 玩家
# Deleted replays stay in the data folder, under deleted/replays, until you erase them.
deleted-replays-stay-in-e635b648 = 已删除的回放会留在数据文件夹的 deleted/replays 中，直到你将其彻底删除。
# Restore all
restore-all-ec190cf6 = 全部恢复
# Delete anyway
delete-anyway-f34368df = 仍然删除
# Erase the deleted replays?
erase-the-deleted-replays-31168854 = 彻底删除已删除的回放？
