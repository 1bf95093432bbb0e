return { on_score = function() return 7 end }
