//! What a mod cannot do.

use crate::{Desk, Ran};

/// Runs one lock with this as the body of `on_score`, which starts on line 3.
fn scoring(body: &str) -> Ran {
    let text = format!("local mod = {{}}\nfunction mod.on_score(game, clear)\n{body}\nend\nreturn mod");
    Desk::with(&[("m/m.lua", &text), ("m/lib/helper.lua", "return 41"), ("outside.lua", "return 1")])
        .run("run guideline --mod m/m.lua --inputs place")
}

#[test]
fn nothing_reaches_outside() {
    let names = "io os debug package load loadstring loadfile dofile getfenv setfenv collectgarbage gcinfo newproxy buffer vector";
    scoring(&format!("for name in string.gmatch('{names}', '%S+') do assert(_G[name] == nil, name) end"))
        .says(0, &[]);
    scoring("return require('lib/helper') + 1").says(0, &["score 42"]);
    scoring("require('../outside')").says(1, &["m.lua:3", "own folder"]);
    scoring("require('outside')").says(1, &["m.lua:3", "own folder"]);
    Desk::with(&[("m.lua", "\u{1b}Lua\0")]).run("run guideline --mod m.lua").says(1, &["m.lua"]);
}

#[test]
#[cfg(unix)]
fn a_link_does_not_lead_out_of_the_folder() {
    let desk = Desk::with(&[("m/m.lua", "require('link') return {}"), ("outside.lua", "return 1")]);
    std::os::unix::fs::symlink(desk.path("outside.lua"), desk.path("m/link.lua")).unwrap();
    desk.run("run guideline --mod m/m.lua").says(1, &["own folder"]);
}

#[test]
fn mods_share_nothing() {
    let desk = Desk::with(&[
        ("a.lua", "shared = 1 string.rep = nil return { on_start = function(game) game.state.x = 1 end }"),
        (
            "b.lua",
            "return { on_start = function(game) assert(shared == nil and string.rep and game.state.x == nil) end }",
        ),
    ]);
    desk.run("run guideline --mod a.lua --mod b.lua").says(0, &[]);
}

#[test]
fn budgets_cannot_be_caught() {
    let cases = [
        ("while true do end", "steps"),
        ("while true do pcall(function() while true do end end) end", "steps"),
        ("xpcall(function() while true do end end, function() return 1 end) return 5", "steps"),
        ("coroutine.resume(coroutine.create(function() while true do end end))", "steps"),
        ("table.sort({ 3, 2, 1 }, function() while true do end end)", "steps"),
        ("string.find(string.rep('a', 5000), string.rep('a-', 30) .. 'b')", "steps"),
        ("table.move({}, 1, 2^31 - 2, 1)", "steps"),
        ("string.find(string.rep('a', 1e6), 'b')", "64 KiB"),
        ("pcall(string.rep, 'x', 1e9) return 5", "memory"),
        ("local t = {} while true do t[#t + 1] = table.create(1000, 0) end", "memory"),
        ("while true do local s = string.rep('x', 1e6) end", "memory allocated"),
        ("local function f() return 1 + f() end pcall(f) return 5", "recursion"),
        ("local function f() string.gsub('a', 'a', f) end pcall(f) return 5", "recursion"),
        ("while true do pcall(print, 'x') end", "prints"),
    ];
    for (body, message) in cases {
        scoring(body).says(1, &["m.lua:3", message]);
    }
    Desk::with(&[("m.lua", "while true do end")])
        .run("check guideline --mod m.lua")
        .says(1, &["m.lua:1", "steps"]);
}

#[test]
fn the_clock_stops_what_the_counts_miss() {
    let ran = scoring("local t = table.create(900000, 0) while true do table.find(t, 1) end");
    ran.says(1, &["not a game result"]);
    assert_eq!(ran.out, "");
}

#[test]
fn order_is_sorted_and_addresses_never_show() {
    let walk = "local t, seen = { 5, 6, b = 1, a = 1, [9] = 1, [true] = 1 }, {}\n\
                for k in t do seen[#seen + 1] = tostring(k) end for k in next, t do seen[#seen + 1] = tostring(k) end\n\
                print(table.concat(seen), next(t, 9), tostring({}), `{print}`, string.format('%* %s', {}, {}), 2^3^2, -2^2)";
    scoring(walk).says(0, &["129abtrue129abtrue\ta\ttable\tfunction\ttable table\t512\t-4"]);
    for walk in [
        "for _ in pairs(t) do end",
        "for _ in t do end",
        "for _ in next, t do end",
        "next(t)",
        "print(`{(function() for _ in t do end end)()}`)",
    ] {
        scoring(&format!("local t = {{ [{{}}] = 1 }} {walk}"))
            .says(1, &["m.lua:3", "keys are tables or functions"]);
    }
    assert!(!scoring("error({})").says(1, &["m.lua:3", "a table"]).err.contains("0x"));
    scoring("setmetatable({}, { ['__mo' .. 'de'] = 'k' })").says(1, &["weak tables"]);
}

#[test]
fn random_numbers_follow_the_seed() {
    let desk =
        Desk::with(&[("m.lua", "return { on_start = function(game) game.score = math.random(1e9) end }")]);
    let state = |seed: u32| desk.state(&format!("guideline --mod m.lua --seed {seed}"));
    assert_eq!(state(1), state(1));
    assert_ne!(state(1)["score"], state(2)["score"]);
    assert_eq!(state(1)["queue"], desk.state("guideline --seed 1")["queue"]);
}

#[test]
fn mistakes_name_the_mod_the_line_and_what_was_expected() {
    let cases = [
        ("local x = 1\nreturn 'lots'", "m.lua:4", "expected a finite number, got \"lots\""),
        ("return 0 / 0", "m.lua:3", "finite number"),
        ("return clear.pionts * 2", "m.lua:3", "nil"),
        ("return game.scroe", "m.lua:3", "did you mean `score`?"),
        ("game.width = 3", "m.lua:3", "can be set"),
        ("game:set_cell(99, 0, '#')", "m.lua:3", "outside the field"),
        ("return 1 << 2", "m.lua:3", "bit32"),
        ("goto done", "m.lua:3", "no `goto`"),
        ("end function mod.on_scor()", "m.lua:3", "did you mean `on_score`?"),
        ("end function on_deal()", "m.lua:3", "global"),
        ("end function mod.on_deal() return 'Q'", "m.lua:3", "a piece's name"),
        ("end function mod.on_spawn() return { x = 8, name = 'I' }", "m.lua:3", "outside the field"),
        ("end function mod.on_spawn() return { z = 8 }", "m.lua:3", "`z`"),
    ];
    for (body, place, message) in cases {
        scoring(body).says(1, &[place, message]);
    }
}
