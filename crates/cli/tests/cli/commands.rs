//! `list`, `run`, `new`, `schema` and `import`, and how rulesets combine.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Desk;

const WIDE: &str = r##"
name = "Wide and greedy"
extends = "guideline"
mods = ["bonus.lua"]

[grid]
width = 12
height = 24

[pieces.U]
shape = "#.#/###"
color = "#e5a50a"

[scoring]
lines = "100 * (2^n - 1)"

[levels]
by = "score"
thresholds = [20, 50, 90, 140]

[timing]
gravity = ["600ms", "30f"]
"##;

#[test]
fn a_child_changes_only_what_it_says() {
    let bonus = "return { on_score = function(game, clear) return clear.points + 5 end }";
    let desk = Desk::with(&[("rules/wide.toml", WIDE), ("rules/bonus.lua", bonus)]);
    let state = desk.state("rules/wide.toml --queue U");
    assert_eq!(state["piece"]["cells"], json!([[4, 23], [4, 24], [5, 23], [6, 23], [6, 24]]));
    let state = desk.state("rules/wide.toml --score 20 --board '#.........../#####..#####/#####..#####' --queue O --inputs place");
    assert_eq!((&state["score"], &state["level"]), (&json!(20 + 300 * 2 + 5), &json!(5)));
}

#[test]
fn a_scoring_part_replaces_every_bonus() {
    let desk = Desk::with(&[("plain.toml", "extends = ['guideline', 'parts/scoring/1-3-5-10']")]);
    let state =
        desk.state("plain.toml --level 5 --board '####..####/####..####' --queue O --inputs '+hard wait:1'");
    assert_eq!(state["score"], 3);
}

#[test]
fn two_variants_of_one_game_combine() {
    let desk = Desk::with(&[
        ("base.toml", "grid = { width = 8, height = 8 }"),
        ("narrow.toml", "extends = 'base.toml'\ngrid.width = 4"),
        ("rich.toml", "extends = 'base.toml'\nscoring.lines = 7"),
        ("both.toml", "extends = ['narrow.toml', 'rich.toml']"),
    ]);
    assert_eq!(desk.state("both.toml --queue I --inputs place")["score"], 7);
}

#[test]
fn options_beat_the_file_and_set_beats_options() {
    let desk = Desk::with(&[("slow.toml", "extends = 'classroom'\ntiming.gravity = '60f'")]);
    let row = |more: &str| {
        desk.state(&format!("slow.toml --queue I --inputs wait:60 {more}"))["piece"]["cells"][0][1].clone()
    };
    assert_eq!(
        [row(""), row("--option difficulty=HARD"), row("--option difficulty=hard --set timing.gravity=20f")],
        [17, 12, 15]
    );
}

#[test]
fn declared_pieces_displace_the_default_seven() {
    let desk = Desk::with(&[
        ("empty.toml", ""),
        ("dot.toml", "pieces.dot.shape = '#'"),
        ("less.toml", "extends = 'tgm1'\npieces.Z = false"),
    ]);
    assert_eq!(desk.state("empty.toml --queue Z")["piece"]["name"], "Z");
    assert_eq!(desk.state("dot.toml --inputs place")["board"], json!(["....d....."]));
    desk.run("run less.toml --queue Z").says(2, &["there is no piece `Z`"]);
}

#[test]
fn show_prints_a_line_even_after_the_end() {
    let states = Desk::new().run("run guideline --json --inputs 'show place*100 show wait:5 show'").states();
    assert_eq!(
        states.iter().map(|state| state["status"].as_str().unwrap()).collect::<Vec<_>>(),
        ["playing", "lost", "lost", "lost"]
    );
    assert_eq!((&states[3]["frame"], &states[3]["piece"]), (&json!(0), &Value::Null));
}

#[test]
fn the_data_folder_is_listed_beside_the_built_ins() {
    let desk = Desk::with(&[
        ("home/rulesets/mine.toml", "description = 'All mine'"),
        ("home/rulesets/bad.toml", "grid.width = 0"),
    ]);
    desk.run("list").says(0, &["classroom-flat", "mine", "All mine", "bad", "broken", "parts/sprint", "zen"]);
    assert_eq!(desk.state("mine")["status"], "playing");
}

#[test]
fn endings_in_the_data_folder_may_be_in_any_case() {
    let desk = Desk::with(&[
        ("home/rulesets/UP.TOML", "description = 'Shouted'\nscoring.lines = 7"),
        ("home/mods/TIP.LUA", &paying(5)),
        ("home/rulesets/UP.TEST.TOML", "ruleset = 'UP'"),
    ]);
    assert!(!desk.run("list").says(0, &["UP ", "Shouted", "TIP.LUA"]).out.contains("broken"));
    for names in ["UP --mod TIP", "UP.TOML --mod TIP.LUA", "UP.toml --mod TIP.lua"] {
        assert_eq!(desk.state(&format!("{names} --inputs place"))["score"], 5, "{names}");
    }
}

fn paying(points: u32) -> String {
    format!("return {{ on_score = function() return {points} end }}")
}

#[test]
fn every_mod_in_the_data_folder_is_offered_to_any_game() {
    let desk = Desk::with(&[
        ("home/mods/twin.lua", &paying(1)),
        ("home/rulesets/beside.lua", &paying(2)),
        ("home/rulesets/twin.lua", &paying(3)),
        ("home/mods/minoforge.d.lua", "---@meta"),
    ]);
    let list = desk.run("list --json").states().remove(0);
    let own = list["mods"].as_array().unwrap().iter().filter(|name| name.as_str().unwrap().ends_with(".lua"));
    let paid: Vec<_> = own
        .map(|name| desk.state(&format!("guideline --mod {name} --inputs place"))["score"].clone())
        .collect();
    assert_eq!(paid, [1, 2, 3]);
}

#[test]
fn what_cannot_be_read_in_the_data_folder_is_named() {
    let desk = Desk::with(&[("home/mods", "not a folder"), ("home/rulesets/a.toml", "")]);
    desk.run("list").says(0, &["cannot read the folder", "mods"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("gone", desk.path("home/rulesets/linked.toml")).unwrap();
        desk.run("run linked").says(1, &["cannot read", "linked.toml"]);
    }
}

#[test]
fn a_new_mod_sets_up_the_language_server_unless_the_user_has() {
    let desk = Desk::with(&[("own/.luarc.json", "{}"), ("own/minoforge.d.lua", "---@meta")]);
    desk.run("new mod own/a").says(0, &["schema --lua"]);
    assert_eq!([desk.read("own/.luarc.json"), desk.read("own/minoforge.d.lua")], ["{}", "---@meta"]);
    desk.run("new mod A.LUA").says(0, &["Wrote A.lua", "Wrote .luarc.json"]);
    let settings: Value = serde_json::from_str(&desk.read(".luarc.json")).unwrap();
    assert_eq!(settings["runtime.builtin"]["io"], "disable");
}

/// The server reads Lua 5.4, so each piece of Luau's own syntax is an error there unless its settings allow it.
#[test]
fn the_language_server_is_told_of_all_the_luau_that_shipped_mods_use() {
    use minoforge_library::builtin;
    use minoforge_lua::lexer::{Token, tokens};
    let desk = Desk::new();
    desk.run("new mod mine").says(0, &[]);
    let settings = std::fs::read_to_string(desk.path(".luarc.json")).unwrap_or("{}".to_owned());
    let settings: Value = serde_json::from_str(&settings).unwrap();
    let allowed = settings["runtime.nonstandardSymbol"].as_array().cloned().unwrap_or_default();
    let shipped = builtin::mods()
        .into_iter()
        .map(|name| (builtin::script(&format!("{name}.lua")).unwrap().text.clone(), name));
    let mut unknown = BTreeSet::new();
    for (text, name) in shipped.chain([(desk.read("mine.lua"), "mine".to_owned())]) {
        let code = tokens(&text).into_iter().filter(|token| token.0 != Token::Comment);
        let spans: Vec<_> = code.map(|token| token.1).collect();
        for pair in spans.windows(2) {
            let (before, word) = (&text[pair[0].clone()], &text[pair[1].clone()]);
            let signs = ["+=", "-=", "*=", "/=", "//=", "%=", "^=", "..=", "`", "->"];
            let luau = match (before, word) {
                (_, "continue") => Some(word),
                ("=" | "(" | "," | "return", "if") => Some("an `if` expression"),
                _ => signs.into_iter().find(|sign| text[pair[1].start..].starts_with(sign)),
            };
            unknown.extend(
                luau.filter(|&luau| !allowed.contains(&luau.into())).map(|luau| format!("{name}: {luau}")),
            );
        }
    }
    assert!(unknown.is_empty(), "{unknown:?}");
}

#[test]
fn the_annotations_declare_exactly_the_library_that_mods_have() {
    let lister = "return { on_start = function()
        for name, value in pairs(_G) do
          print(name)
          if type(value) == 'table' and not table.find({ '_G', 'coroutine', 'utf8' }, name) then
            for key in pairs(value) do print(name .. '.' .. key) end
          end
        end
      end }";
    let desk = Desk::with(&[("lister.lua", lister)]);
    let printed = desk.run("run guideline --mod lister.lua").err;
    let real: BTreeSet<_> = printed.lines().filter_map(|line| line.strip_prefix("lister.lua: ")).collect();
    let annotations = desk.run("schema --lua").out;
    assert_eq!(annotations, minoforge_library::builtin::annotations());
    // The language server's own `coroutine` and `utf8` serve.
    let (mut declared, mut table) = (BTreeSet::from(["coroutine".to_owned(), "utf8".to_owned()]), "");
    for line in annotations.split_once("-- Luau's library").unwrap().1.lines() {
        let word = |text: &str| text.split([' ', '(']).next().unwrap().to_owned();
        if let Some(class) = line.strip_prefix("---@class ") {
            table = class.trim_end_matches("lib");
        } else if let Some(field) = line.strip_prefix("---@field ") {
            declared.insert(format!("{table}.{}", word(field)));
        } else if !line.is_empty() && !line.starts_with([',', '-']) {
            declared.insert(word(line.trim_start_matches("function ")));
        }
    }
    assert_eq!(declared.iter().map(String::as_str).collect::<BTreeSet<_>>(), real);
}

#[test]
fn every_built_in_checks() {
    let desk = Desk::new();
    let list = desk.run("list --json").states().remove(0);
    let ids = list["rulesets"]
        .as_array()
        .unwrap()
        .iter()
        .map(|ruleset| &ruleset["id"])
        .chain(list["parts"].as_array().unwrap());
    desk.run(&ids.fold("check".to_owned(), |line, id| format!("{line} {id}")))
        .says(0, &["classroom: ok", "parts/sprint: ok"]);
}

#[test]
fn scaffolds_work_and_overwrite_nothing() {
    let desk = Desk::new();
    for line in ["new ruleset 宽 --from nes", "new test 宽", "new mod deep/bonus"] {
        desk.run(line).says(0, &["Wrote"]);
        desk.run(line).says(1, &["already exists"]);
    }
    desk.run("test").says(0, &["2 passed"]);
    assert!(
        desk.read("deep/bonus.test.toml").contains("score = 50")
            && desk.read("deep/minoforge.d.lua").contains("---@class Game")
    );
}

#[test]
fn boards_go_in_and_out_as_fumen() {
    let desk = Desk::new();
    let fumen = desk.run("run guideline --board '##......../TTT.######' --fumen").out;
    assert_eq!(
        desk.state(&format!("guideline --board {fumen}"))["board"],
        json!(["##........", "TTT.######"])
    );
    assert_eq!(
        desk.state(&format!("pentomino --set pieces.T=false --board {fumen}"))["board"][1],
        "###.######"
    );
}

#[test]
fn an_import_keeps_what_it_can_and_lists_the_rest() {
    let keys = [
        "strRuleName=Mine",
        "fieldWidth=8",
        "holdLimit=3",
        "invented=1",
        "pieceDefaultDirection.4=2",
        "pieceEnterAboveField=false",
    ];
    let desk = Desk::with(&[
        ("mine.rul", &keys.map(|key| format!("0.ruleopt.{key}\r\n")).concat()),
        ("other.rul", "hello"),
    ]);
    let imported = desk.run("import mine.rul");
    desk.write("mine.toml", &imported.says(0, &["holdLimit=3", "invented=1"]).out);
    assert_eq!(
        desk.state("mine.toml --queue T")["piece"]["cells"],
        json!([[2, 19], [3, 18], [3, 19], [4, 19]])
    );
    desk.run("import other.rul").says(1, &["not a NullpoMino rule"]);
}

/// A desk whose `rule.toml` is imported from these keys.
fn imported(keys: &str) -> Desk {
    let keys = keys.replace("kicks=", "strWallkick=mu.nu.nullpo.game.subsystem.wallkick.");
    let lines: Vec<_> = keys.split_whitespace().map(|key| format!("0.ruleopt.{key}\n")).collect();
    let desk = Desk::with(&[("rule.rul", &lines.concat())]);
    desk.write("rule.toml", &desk.run("import rule.rul").says(0, &[]).out);
    desk
}

#[test]
fn an_imported_centre_column_moves_with_each_state() {
    let desk = imported("kicks=ClassicWallkick pieceOffsetY.3.0=1 pieceOffsetX.3.3=1");
    let turned = |board: &str| {
        desk.state(&format!("rule.toml --board {board} --start Z:0:3,0 --inputs ccw"))["piece"].clone()
    };
    assert_eq!(turned(".....#..../........../..........")["state"], 0);
    assert_eq!(turned("........../.....#..../..........")["state"], 0);
    assert_eq!(turned("........../........../..........")["state"], 3);
}

#[test]
fn an_imported_ceiling_is_right_above_the_visible_rows() {
    let desk = imported("fieldCeiling=true fieldHiddenHeight=3");
    assert_eq!(desk.state("rule.toml --queue I --inputs cw")["piece"]["state"], 0);
    assert_eq!(desk.state("rule.toml --queue I --inputs 'down cw'")["piece"]["state"], 1);
}

#[test]
fn an_imported_rule_that_turns_one_way_keeps_its_states_and_kicks() {
    let desk =
        imported("kicks=StandardWallkick rotateButtonAllowReverse=false rotateButtonDefaultRight=false");
    let piece = &desk.state("rule.toml --start T:0:3,0 --inputs cw")["piece"];
    assert_eq!((&piece["state"], &piece["cells"]), (&json!(3), &json!([[4, 1], [5, 0], [5, 1], [5, 2]])));
}

#[test]
fn an_imported_soft_drop_keeps_its_pace() {
    let desk = imported("softdropSpeed=0.25 moveDiagonal=false softdropLimit=true");
    let row = |inputs: &str| {
        desk.state(&format!("rule.toml --set timing.gravity=0G --queue 'I I' --inputs '{inputs}'"))["piece"]["cells"][0][1].clone()
    };
    assert_eq!([row("+soft wait:3"), row("+soft wait:4"), row("+soft +left wait:8")], [20, 19, 20]);
    assert_eq!(row("+soft wait:1 place wait:4"), 19);
}

#[test]
fn an_imported_piece_enters_on_the_frame_after_its_delay() {
    let desk = imported("minARE=2");
    let has_piece =
        |frames| !desk.state(&format!("rule.toml --inputs '+hard wait:1 wait:{frames}'"))["piece"].is_null();
    assert_eq!([has_piece(2), has_piece(3)], [false, true]);
}

#[test]
fn an_import_lists_the_timings_that_differ_under_its_rule() {
    let listed = |keys: &str| {
        let text = imported(keys).read("rule.toml");
        let notes = text.split_once("# Not carried over:").unwrap().1;
        let all = ["gravity (", "DAS (", "rotateInitial", "holdInitial", "dasInARE", "lockresetLimitMove"];
        all.into_iter().filter(|key| notes.contains(key)).collect::<Vec<_>>()
    };
    assert_eq!(
        listed("dasInARE=false"),
        ["gravity (", "DAS (", "rotateInitial", "holdInitial", "lockresetLimitMove"]
    );
    assert_eq!(listed("dasInARE=false minARE=2 lockresetLimitMove=-1"), ["gravity (", "DAS (", "dasInARE"]);
    assert_eq!(listed("rotateInitial=false holdEnable=false lockresetLimitMove=-1"), ["gravity (", "DAS ("]);
}

#[test]
fn other_tools_get_a_schema_and_completions() {
    let desk = Desk::new();
    let schema: Value = serde_json::from_str(&desk.run("schema").out).unwrap();
    assert_eq!(schema["properties"]["grid"]["properties"]["width"]["maximum"], 128);
    desk.run("completions bash").says(0, &["--inputs-file"]);
}

#[test]
fn the_window_says_when_there_is_no_display() {
    if cfg!(target_os = "linux") {
        Desk::new().run("guideline").says(1, &["cannot open the window", "minoforge --help"]);
    }
}

#[test]
fn a_closed_pipe_is_not_a_panic() {
    use std::process::Stdio;
    let desk = Desk::new();
    let mut child = desk
        .command()
        .args(["run", "guideline", "--inputs", "show*50000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr), "");
}
