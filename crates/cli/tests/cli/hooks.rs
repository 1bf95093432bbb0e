//! What each hook decides, and when it is called.

use serde_json::{Value, json};

use crate::Desk;

fn modded(hooks: &str, arguments: &str) -> Value {
    Desk::with(&[("m.lua", &format!("local mod = {{}}\n{hooks}\nreturn mod"))])
        .state(&format!("guideline --mod m.lua {arguments}"))
}

const ONE_LINE: &str = "--board '#........./###....###' --queue 'I O'";

#[test]
fn each_hook_decides() {
    let cases = [
        ("on_deal() return 'I'", "--queue 'O T'", "/queue", json!(["T", "I", "I", "I", "I"])),
        (
            "on_spawn() return { name = 'O' }",
            "--queue I",
            "/piece/cells",
            json!([[4, 19], [4, 20], [5, 19], [5, 20]]),
        ),
        (
            "on_spawn() return { x = 0 }",
            "--start I:0:5,5 --queue I --inputs 'place hold'",
            "/piece/cells/0/0",
            json!(0),
        ),
        ("on_spawn() return { y = 0 }", "--board '#########.'", "/status", json!("lost")),
        ("on_try_move(_, to) return to.x > 1", "--queue I --inputs left*5", "/piece/cells/0/0", json!(2)),
        ("on_try_turn() return false", "--inputs cw", "/piece/state", json!(0)),
        (
            "on_try_turn() return { { x = 0, y = -9 } }",
            "--start O:0:0,10 --inputs cw",
            "/piece/cells/0",
            json!([0, 1]),
        ),
        ("on_buttons() return { hard = true }", "--inputs wait:5", "/pieces", json!(1)),
        (
            "on_skip(game) return game.frame % 2 == 0",
            "--queue I --inputs wait:120",
            "/piece/cells/0/1",
            json!(18),
        ),
        ("on_wait(game) return game.frame < 9", "--inputs '+hard wait:8'", "/piece", Value::Null),
        ("on_spin() return 'full'", "--inputs place", "/score", json!(400)),
        (
            "on_place() return { { x = 0, y = 2, letter = '#' } }",
            "--inputs place",
            "/board/0",
            json!("#........."),
        ),
        ("on_rows() return { 0 }", "--queue I --inputs place", "/lines", json!(1)),
        (
            "on_collapse() return 'none'",
            &format!("{ONE_LINE} --inputs place"),
            "/board",
            json!(["#.........", ".........."]),
        ),
        (
            "on_score(_, clear) return clear.points * 1.259",
            &format!("{ONE_LINE} --inputs place"),
            "/score",
            json!(125),
        ),
        ("on_score() return -7", "--score 10 --inputs place", "/score", json!(3)),
        (
            "on_drop_score(_, _, kind, rows) return kind == 'hard' and rows * 10 or nil",
            "--inputs '+hard wait:1'",
            "/score",
            json!(190),
        ),
        ("on_level(_, level) return level + 2", "--inputs place", "/level", json!(3)),
        ("on_gravity() return 0.5", "--queue I --inputs wait:3", "/piece/cells/0/1", json!(13)),
        (
            "on_delay(_, delay) return delay == 'lock' and 3 or nil",
            "--inputs 'sink wait:3'",
            "/pieces",
            json!(1),
        ),
        (
            "on_delay(_, delay) return delay == 'entry' and 5 or nil",
            "--inputs '+hard wait:5'",
            "/piece",
            Value::Null,
        ),
        ("on_lose() return false", "--inputs place*30", "/status", json!("playing")),
        ("on_win(game) return game.pieces == 2", "--inputs place*5", "/pieces", json!(2)),
    ];
    for (hook, arguments, pointer, expected) in cases {
        assert_eq!(
            modded(&format!("function mod.{hook} end"), arguments).pointer(pointer),
            Some(&expected),
            "{hook}"
        );
    }
}

#[test]
fn watchers_are_called_in_order() {
    let hooks = "for name in ('start frame move turn hold lock clear level_change end'):gmatch('%S+') do\n\
                 mod['on_' .. name] = function(game) game.state.log = (game.state.log or '') .. name:sub(1, 2) .. ' ' game:hud('log', game.state.log) end end";
    let state = modded(
        hooks,
        "--board '###....###' --queue 'O I' --lines 9 --set goal.lines=10 --inputs 'cw hold wait:1 place'",
    );
    assert_eq!(state["hud"]["log"], "st tu ho fr mo le lo cl en ");
}

#[test]
fn a_mod_writes_the_game() {
    let start = "function mod.on_start(game) game.queue = { 'T', 'O' } game.hold = 'I' game.score = 5 game.level = 3\n\
                 game:set_cell(2, 0, 'S') game:push_garbage(1, 4) game:mark(1, 1, '#f00') end";
    let state = modded(start, "");
    let seen = ["/piece/name", "/queue/0", "/hold", "/score", "/level", "/board", "/marks"]
        .map(|pointer| state.pointer(pointer));
    assert_eq!(json!(seen), json!(["T", "O", "I", 5, 3, ["..S.......", "####.#####"], [[1, 1]]]));
}

#[test]
fn mods_stack_in_order() {
    let scoring = |formula| format!("return {{ on_score = function(_, clear) return {formula} end }}");
    let desk = Desk::with(&[
        ("add.lua", &scoring("clear.points + 1")),
        ("times.lua", &scoring("clear.points * 10")),
    ]);
    assert_eq!(desk.state("guideline --mod add.lua --mod times.lua --inputs place")["score"], 10);
    assert_eq!(desk.state("guideline --mod times.lua --mod add.lua --inputs place")["score"], 1);
}

#[test]
fn scatter_uses_the_whole_width() {
    let desk = Desk::new();
    let states = desk.run("run guideline --mod scatter --json --set grid.height=200 --queue 'O O O O O O O O O O O O' --inputs 'show place show place show place show place show place show place show place show place'").states();
    let columns: std::collections::BTreeSet<_> =
        states.iter().map(|state| state["piece"]["cells"][0][0].as_i64()).collect();
    assert!(columns.len() >= 4, "{columns:?}");
}

#[test]
fn the_annotations_are_the_real_api() {
    let annotations = Desk::new().run("schema --lua").out;
    let fields = |class: &str| {
        let lines = annotations.lines().skip_while(|line| *line != format!("---@class {class}")).skip(1);
        let lines = lines.filter(|line| !line.starts_with("--- "));
        let mut names: Vec<_> =
            lines.map_while(|line| line.strip_prefix("---@field ")?.split([' ', '?']).next()).collect();
        names.sort_unstable();
        names
    };
    let sorted = |mut names: Vec<&'static str>| {
        names.sort_unstable();
        names
    };
    let api = minoforge_lua::api();
    let names = api.fields.iter().map(|field| field.name).chain(api.methods.iter().map(|method| method.name));
    assert_eq!(fields("Game"), sorted(names.collect()));
    let hooks = minoforge_engine::Hook::ALL.iter().map(|hook| hook.name());
    assert_eq!(fields("Mod"), sorted(hooks.chain(["description", "letters", "params"]).collect()));

    let reads = fields("Game").iter().map(|name| format!("local _ = game.{name} ")).collect::<String>();
    let hook = format!(
        "local function keys(t) local all = {{}} for key in t do all[#all + 1] = key end return table.concat(all, ' ') end\n\
         function mod.on_lock(game, clear) {reads} game:message(keys(clear)) game:message(keys(clear.piece)) game:message(keys(game.buttons)) end"
    );
    let events = modded(&hook, "--inputs place")["events"].clone();
    for class in ["Clear", "Piece", "Buttons"] {
        assert!(
            events.as_array().unwrap().contains(&json!(format!("message {}", fields(class).join(" ")))),
            "{class}: {events}"
        );
    }
}
