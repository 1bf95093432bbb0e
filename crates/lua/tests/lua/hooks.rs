//! What each hook decides, and when it is called.

use minoforge_engine::Setup;
use serde_json::{Value, json};

use crate::harness::{Trial, annotated, board, modded, queue};

#[test]
fn each_hook_decides() {
    let plain = Setup::default;
    let one_line = || board("#........./###....###", "I O");
    let starting = |piece: &str, names| Setup { start: Some(piece.parse().unwrap()), ..queue(names) };
    let cases = [
        ("on_deal() return 'I'", queue("O T"), "", "/queue", json!(["T", "I", "I", "I", "I"])),
        (
            "on_spawn() return { name = 'O' }",
            queue("I"),
            "",
            "/piece/cells",
            json!([[4, 19], [4, 20], [5, 19], [5, 20]]),
        ),
        ("on_spawn() return { x = 0 }", starting("I:0:5,5", "I"), "place hold", "/piece/cells/0/0", json!(0)),
        ("on_spawn() return { y = 0 }", board("#########.", ""), "", "/status", json!("lost")),
        ("on_try_move(_, to) return to.x > 1", queue("I"), "left*5", "/piece/cells/0/0", json!(2)),
        ("on_try_turn() return false", plain(), "cw", "/piece/state", json!(0)),
        (
            "on_try_turn() return { { x = 0, y = -9 } }",
            starting("O:0:0,10", ""),
            "cw",
            "/piece/cells/0",
            json!([0, 1]),
        ),
        ("on_buttons() return { hard = true }", plain(), "wait:5", "/pieces", json!(1)),
        ("on_skip(game) return game.frame % 2 == 0", queue("I"), "wait:120", "/piece/cells/0/1", json!(18)),
        ("on_wait(game) return game.frame < 9", plain(), "+hard wait:8", "/piece", Value::Null),
        ("on_spin() return 'full'", plain(), "place", "/score", json!(400)),
        (
            "on_place() return { { x = 0, y = 2, letter = '#' } }",
            plain(),
            "place",
            "/board/0",
            json!("#........."),
        ),
        ("on_rows() return { 0 }", queue("I"), "place", "/lines", json!(1)),
        ("on_collapse() return 'none'", one_line(), "place", "/board", json!(["#.........", ".........."])),
        ("on_score(_, clear) return clear.points * 1.259", one_line(), "place", "/score", json!(125)),
        ("on_score() return -7", Setup { score: 10, ..plain() }, "place", "/score", json!(3)),
        (
            "on_drop_score(_, _, kind, rows) return kind == 'hard' and rows * 10 or nil",
            plain(),
            "+hard wait:1",
            "/score",
            json!(190),
        ),
        ("on_level(_, level) return level + 2", plain(), "place", "/level", json!(3)),
        ("on_gravity() return 0.5", queue("I"), "wait:3", "/piece/cells/0/1", json!(13)),
        (
            "on_delay(_, delay) return delay == 'lock' and 3 or nil",
            plain(),
            "sink wait:3",
            "/pieces",
            json!(1),
        ),
        (
            "on_delay(_, delay) return delay == 'entry' and 5 or nil",
            plain(),
            "+hard wait:5",
            "/piece",
            Value::Null,
        ),
        ("on_attack() return 2.9", plain(), "place", "/sent", json!(2)),
        ("on_attack() return { 1, 0, 4 }", plain(), "garbage:2 place", "/sent", json!(3)),
        ("on_lock(game) game:send(game.incoming + 1)", plain(), "garbage:2 place", "/attack", json!(3)),
        ("on_incoming(_, amount) return amount * 2", plain(), "garbage:3", "/incoming", json!(6)),
        ("on_hole() return 9", queue("I"), "garbage:1 place", "/board/1", json!("#########.")),
        ("on_lose() return false", plain(), "place*30", "/status", json!("playing")),
        ("on_win(game) return game.pieces == 2", plain(), "place*5", "/pieces", json!(2)),
    ];
    for (hook, setup, inputs, pointer, expected) in cases {
        let state = modded(&format!("function mod.{hook} end")).starting(setup).play(inputs).passes().end;
        assert_eq!(json!(state).pointer(pointer), Some(&expected), "{hook}");
    }
}

#[test]
fn what_a_mod_cancels_past_a_packet_is_never_sent() {
    let hooks = "function mod.on_frame(game) game:send(2) end function mod.on_cancel() return 5 end";
    let end = modded(hooks).play("garbage:7 wait:1").passes().end;
    assert_eq!((end.attack, end.sent, end.incoming), (2, 0, 2));
}

#[test]
fn garbage_that_cannot_be_is_the_mods_mistake() {
    let cases = [
        ("on_attack() return -1", "from 0 to 1000000"),
        ("on_attack() return table.create(257, 1)", "limit of 256 packets"),
        ("on_incoming() return 1e7", "from 0 to 1000000"),
        ("on_hole() return 10", "a column from 0 to 9"),
    ];
    for (hook, why) in cases {
        modded(&format!("function mod.{hook} end")).play("garbage:1 place").fails(&[why]);
    }
}

#[test]
fn watchers_are_called_in_order() {
    let hooks = "for name in ('start frame move turn hold lock clear level_change end'):gmatch('%S+') do\n\
                 mod['on_' .. name] = function(game) game.state.log = (game.state.log or '') .. name:sub(1, 2) .. ' ' game:hud('log', game.state.log) end end";
    let trial =
        modded(hooks).set("goal.lines", "10").starting(Setup { lines: 9, ..board("###....###", "O I") });
    assert_eq!(trial.play("cw hold wait:1 place").passes().end.hud["log"], "st tu ho fr mo le lo cl en ");
}

#[test]
fn a_mod_writes_the_game() {
    let start = "function mod.on_start(game) game.queue = { 'T', 'O' } game.hold = 'I' game.score = 5 game.level = 3\n\
                 game:set_cell(2, 0, 'S') game:push_garbage(1, 4) game:mark(1, 1, '#f00') end";
    let state = json!(modded(start).play("").passes().end);
    let seen = ["/piece/name", "/queue/0", "/hold", "/score", "/level", "/board", "/marks"]
        .map(|pointer| state.pointer(pointer));
    assert_eq!(json!(seen), json!(["T", "O", "I", 5, 3, ["..S.......", "####.#####"], [[1, 1]]]));
}

#[test]
fn mods_stack_in_order() {
    let scoring = |formula| format!("return {{ on_score = function(_, clear) return {formula} end }}");
    let (add, times) = (scoring("clear.points + 1"), scoring("clear.points * 10"));
    let score = |trial: Trial| trial.play("place").passes().end.score;
    assert_eq!(score(Trial::of("guideline").with_mod("add.lua", &add).with_mod("times.lua", &times)), 10);
    assert_eq!(score(Trial::of("guideline").with_mod("times.lua", &times).with_mod("add.lua", &add)), 1);
}

#[test]
fn scatter_uses_the_whole_width() {
    let trial = Trial::of("guideline").with_mod_named("scatter").set("grid.height", "200");
    let played = trial.starting(queue(&"O ".repeat(12))).play(&"show place ".repeat(8)).passes();
    let states = played.shown.into_iter().chain([played.end]);
    let columns: std::collections::BTreeSet<_> =
        states.map(|state| state.piece.unwrap().cells[0].x).collect();
    assert!(columns.len() >= 4, "{columns:?}");
}

#[test]
fn the_annotations_are_the_real_api() {
    let sorted = |mut names: Vec<&'static str>| {
        names.sort_unstable();
        names
    };
    let api = minoforge_lua::api();
    let names = api.fields.iter().map(|field| field.name).chain(api.methods.iter().map(|method| method.name));
    assert_eq!(annotated("Game"), sorted(names.collect()));
    let hooks = minoforge_engine::Hook::ALL.iter().map(|hook| hook.name());
    assert_eq!(
        annotated("Mod"),
        sorted(
            hooks
                .chain(["buttons", "description", "how_to_play", "only_wins_rank", "letters", "params"])
                .collect()
        )
    );

    let reads = annotated("Game").iter().map(|name| format!("local _ = game.{name} ")).collect::<String>();
    let hook = format!(
        "local function keys(t) local all = {{}} for key in t do all[#all + 1] = key end return table.concat(all, ' ') end\n\
         function mod.on_lock(game, clear) {reads} game:message(keys(clear)) game:message(keys(clear.piece)) game:message(keys(game.buttons)) end"
    );
    let events = modded(&hook).play("place").passes().end.events;
    for class in ["Clear", "Piece", "Buttons"] {
        assert!(events.contains(&format!("message {}", annotated(class).join(" "))), "{class}: {events:?}");
    }
}
