---@type Mod
return { on_hole = function() return 0 end }
