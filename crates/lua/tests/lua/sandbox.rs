//! What a mod cannot do.

use crate::harness::{Trial, Verdict};

/// Runs one lock with this as the body of `on_score`, which starts on line 3.
fn scoring(body: &str) -> Verdict {
    let text = format!("local mod = {{}}\nfunction mod.on_score(game, clear)\n{body}\nend\nreturn mod");
    let trial = Trial::of("guideline").with_mod("m/m.lua", &text);
    trial.with_file("m/lib/helper.lua", "return 41").with_file("outside.lua", "return 1").play("place")
}

#[track_caller]
fn score(body: &str) -> i64 {
    scoring(body).passes().end.score
}

#[track_caller]
fn assert_prints(body: &str, start: &str) {
    let printed = scoring(body).passes().printed;
    assert!(printed.iter().any(|line| line.starts_with(&format!("m.lua: {start}"))), "{body}: {printed:?}");
}

#[test]
fn nothing_reaches_outside() {
    let names = "io os debug package load loadstring loadfile dofile getfenv setfenv collectgarbage gcinfo newproxy buffer vector";
    scoring(&format!("for name in string.gmatch('{names}', '%S+') do assert(_G[name] == nil, name) end"))
        .passes();
    assert_eq!(score("return require('lib/helper') + 1"), 42);
    scoring("require('../outside')").fails(&["m.lua:3", "own folder"]);
    scoring("require('outside')").fails(&["m.lua:3", "own folder"]);
    Trial::of("guideline").with_mod("m.lua", "\u{1b}Lua\0").play("").fails(&["m.lua"]);
}

#[test]
#[cfg(unix)]
fn a_link_does_not_lead_out_of_the_folder() {
    let trial = Trial::of("guideline")
        .with_mod("m/m.lua", "require('link') return {}")
        .with_file("outside.lua", "return 1");
    std::os::unix::fs::symlink(trial.path("outside.lua"), trial.path("m/link.lua")).unwrap();
    trial.play("").fails(&["own folder"]);
}

#[test]
fn mods_share_nothing() {
    let writer = "shared = 1 string.rep = nil return { on_start = function(game) game.state.x = 1 end }";
    let reader = "return { on_start = function(game) assert(shared == nil and string.rep and game.state.x == nil) end }";
    Trial::of("guideline").with_mod("a.lua", writer).with_mod("b.lua", reader).play("").passes();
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
        scoring(body).fails(&["m.lua:3", message]);
    }
    Trial::of("guideline").with_mod("m.lua", "while true do end").play("").fails(&["m.lua:1", "steps"]);
}

#[test]
fn library_calls_are_charged_by_their_work() {
    let long = "local t = table.create(400000, 0) local s = ('a'):rep(2e6) ";
    let cases = [
        "('a'):rep(65000):find('[' .. ('b'):rep(400000) .. 'a]*c')",
        "for _ in ('a'):rep(65000):gmatch(('a'):rep(30000) .. '%d') do end",
        "('('):rep(65000):find('%b()')",
        "('a'):rep(65000):gsub(('.'):rep(30000) .. 'b', '')",
        "while true do ('a'):rep(65000):find(('a'):rep(30000) .. 'b', 1, true) end",
        "while true do table.find(t, 1) end",
        "while true do table.remove(t, 1) table.insert(t, 1, 0) end",
        "while true do table.sort(t) end",
        "while true do utf8.len(s) end",
        "while true do s:sub(1) end",
        "while true do pcall(tonumber, s) end",
    ];
    for work in cases {
        scoring(&format!("{long}; {work}")).fails(&["m.lua:3", "steps inside library functions"]);
    }
    assert_eq!(
        score("local s, n = ('(ab) '):rep(13000), 0 for _ in s:gmatch('%b()') do n += 1 end return n"),
        13000
    );
}

#[test]
fn only_live_memory_is_judged() {
    let holding = |tables: u32| {
        let text = format!(
            "local held = {{}} for i = 1, {tables} do held[i] = {{ a = 1, b = 2, c = 3, d = 4, e = 5 }} end
             return {{ on_frame = function() for i = 1, 200 do held[i] = {{ a = 1, b = 2, c = 3, d = 4, e = 5 }} end end }}"
        );
        Trial::of("research").with_mod("m.lua", &text).play("wait:1500")
    };
    assert_eq!(holding(48_000).passes().end.frame, 1500);
    holding(65_000).fails(&["memory limit"]);
}

#[test]
fn no_table_is_weak_however_it_is_asked_for() {
    for key in ["'__mo' .. 'de'", "'__none'"] {
        let body = format!(
            "local meta = {{}} local weak = setmetatable({{}}, meta) meta[{key}] = 'v'
             for i = 1, 100 do weak[i] = {{}} end
             for _ = 1, 3000 do local _ = table.create(500, 0) end
             local left = 0 for _ in weak do left += 1 end return left"
        );
        assert_eq!(score(&body), 100);
    }
}

#[test]
fn arithmetic_does_not_depend_on_the_processor() {
    let cases = [
        ("bit32.band(4000000000 * 2654435761, 0xff)", "0"),
        // 2^70 + 2^20, modulo 2^32.
        ("bit32.bor(2^70 + 2^20), bit32.bor(0 / 0), bit32.bor(-1)", "1048576\t0\t4294967295"),
        (
            "math.ceil(math.log(2^29, 2)), math.log(125, 5), math.log(243, 3), math.log(1000, 10)",
            "29\t3\t5\t3",
        ),
        ("string.format('%f %g %5.1f', 0 / 0, -(0 / 0), 0 / 0), 0 / 0", "nan nan   nan\tnan"),
        ("string.pack('>d', 0 / 0):byte(), string.pack('>d', -(0 / 0)):byte()", "127\t127"),
        ("('hello'):sub(2, math.huge), ('hello'):sub(-1e10, 2), select(2, math.frexp(1 / 0))", "ello\the\t0"),
        ("string.format('%d %3d%% %d', 1e20, 7, 0 / 0)", "100000000000000000000   7% nan"),
        ("pcall(string.format, '%x', 1e30)", "false\tbad argument #2"),
        // With one rounding instead of two, this is 1.
        ("tonumber('9007199254740994') % 3", "2"),
    ];
    for (values, printed) in cases {
        assert_prints(&format!("print({values})"), printed);
    }
}

#[test]
fn an_error_is_caught_whatever_its_words() {
    for words in ["stack overflow", "not enough memory", "C stack overflow", "the mod has been stopped"] {
        for call in
            ["pcall(error, W)", "pcall(assert, false, W)", "pcall(coroutine.wrap(function() error(W) end))"]
        {
            assert_eq!(score(&format!("local W = '{words}' return not {call} and 7")), 7);
        }
        let uncaught = scoring(&format!("error('{words}')"));
        assert!(!uncaught.fails(&["m.lua:3", words]).contains("ran past"));
    }
}

#[test]
fn text_that_is_cut_short_shows_it() {
    let state = scoring("game:hud('Long', ('x'):rep(99))").passes().end;
    assert!(state.display(10).to_string().contains(&format!("Long: {}…", "x".repeat(59))), "{state:?}");
}

#[test]
fn order_is_sorted_and_addresses_never_show() {
    let walk = "local t, seen = { 5, 6, b = 1, a = 1, [9] = 1, [true] = 1 }, {}\n\
                for k in t do seen[#seen + 1] = tostring(k) end for k in next, t do seen[#seen + 1] = tostring(k) end\n\
                print(table.concat(seen), next(t, 9), tostring({}), `{print}`, string.format('%* %s', {}, {}), 2^3^2, -2^2)";
    assert_prints(walk, "129abtrue129abtrue\ta\ttable\tfunction\ttable table\t512\t-4");
    for walk in [
        "for _ in pairs(t) do end",
        "for _ in t do end",
        "for _ in next, t do end",
        "next(t)",
        "print(`{(function() for _ in t do end end)()}`)",
    ] {
        scoring(&format!("local t = {{ [{{}}] = 1 }} {walk}"))
            .fails(&["m.lua:3", "keys are tables or functions"]);
    }
    assert!(!scoring("error({})").fails(&["m.lua:3", "a table"]).contains("0x"));
    scoring("setmetatable({}, { ['__mo' .. 'de'] = 'k' })").fails(&["weak tables"]);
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
        ("end setmetatable(mod, { __index = { on_deal = function() end } }) do", "m.lua:3", "only inherited"),
        ("end function mod.on_deal() return 'Q'", "m.lua:3", "a piece's name"),
        ("end function mod.on_spawn() return { x = 8, name = 'I' }", "m.lua:3", "outside the field"),
        ("end function mod.on_spawn() return { z = 8 }", "m.lua:3", "`z`"),
    ];
    for (body, place, message) in cases {
        scoring(body).fails(&[place, message]);
    }
}
