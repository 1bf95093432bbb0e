//! What a hook never names is not built for it, and no hook can tell.

use std::collections::BTreeSet;

use minoforge_engine::Setup;

use crate::harness::{Trial, annotated, board, modded};

/// Globals, so that required files have them too. `pick` hides from its caller which field is read.
const HELPERS: &str = "
function spell(value)
    if type(value) ~= 'table' then return tostring(value) end
    local parts = {}
    for key, inner in value do parts[#parts + 1] = key .. '=' .. spell(inner) end
    return '{' .. table.concat(parts, ' ') .. '}'
end
function pick(whole, path)
    for key in path:gmatch('[^.]+') do whole = whole[key] end
    return whole
end";

/// What is printed over games in which every field takes more than one value.
fn printed(trial: Trial) -> Vec<String> {
    let slot =
        Setup { start: Some("T:1:2,0".parse().unwrap()), ..board("##......../#...######/##.#######", "O") };
    let games = [
        // Two difficult clears in a row, which empty the field.
        (board(&["#########."; 8].join("/"), "I I"), "cw right*5 place cw right*5 place"),
        // A spin, and a lock that clears nothing.
        (slot, "cw place left place"),
        // A chain.
        (board("#........./###....###/.#########", "I"), "place"),
        // Colours, and a goal.
        (board("rgR....rgR", "I"), "place"),
    ];
    let (mut trial, mut lines) =
        (trial.set("grid.collapse", "cascade").set("cells", "{ r = {}, g = {}, R.is = 'goal' }"), Vec::new());
    for (setup, inputs) in games {
        trial = trial.starting(setup);
        lines.extend(trial.play(inputs).passes().printed);
    }
    lines
}

/// The values of these fields of a hook's argument, having checked that naming only them changes nothing.
fn seen(hook: &str, paths: &[&String]) -> Vec<String> {
    let reading = |read: fn(&str) -> String| {
        let values: Vec<_> = paths.iter().map(|path| format!("spell({})", read(path))).collect();
        printed(modded(&format!("{HELPERS}\nfunction mod.{hook}(_, it) print({}) end", values.join(", "))))
    };
    let whole = reading(|path| format!("pick(it, '{path}')"));
    assert!(!whole.is_empty() && !whole.concat().contains("nil"), "{hook} {paths:?}: {whole:?}");
    assert_eq!(reading(|path| format!("it.{path}")), whole, "{hook} {paths:?}");
    whole
}

/// Tries each field alone, and with the next.
fn assert_fields_agree(hooks: &[&str], paths: &[String]) {
    for (path, next) in paths.iter().zip(paths.iter().cycle().skip(1)) {
        let mut values = BTreeSet::new();
        for hook in hooks {
            values.extend(seen(hook, &[path]));
            seen(hook, &[path, next]);
        }
        assert!(values.len() > 1, "no game changes `{path}`: {values:?}");
    }
}

#[test]
fn naming_some_fields_of_a_clear_shows_what_the_whole_table_holds() {
    let mut paths = annotated("Clear");
    paths.extend(annotated("Piece").iter().map(|field| format!("piece.{field}")));
    assert_fields_agree(&["on_score", "on_lock", "on_clear"], &paths);
}

#[test]
fn naming_some_fields_of_a_piece_shows_what_the_whole_table_holds() {
    let hooks = ["on_spawn", "on_try_move", "on_try_turn", "on_spin", "on_place", "on_move", "on_turn"];
    assert_fields_agree(&hooks, &annotated("Piece"));
}

#[test]
fn a_hook_sees_its_arguments_however_it_is_written() {
    let forms = [
        "function mod:HOOK(a, b) BODY end",
        "function mod.HOOK(...) local _, a, b = ... BODY end",
        "function mod.HOOK(_, ...) local a, b = ... BODY end",
        "local function wrap(f) return function(...) return f(...) end end\nmod.HOOK = wrap(function(_, a, b) BODY end)",
        "local function wrap(f)\nreturn function(game, x, y) return f(game, x, y) end\nend\nmod.HOOK = wrap(function(_, a, b) BODY end)",
        // In each file, the function on line 2 reads something else.
        "function mod.on_frame() end\nmod.HOOK = require('lib/hook')",
        "function mod.on_frame() end function mod.HOOK(_, a, b) BODY end",
        "function mod.HOOK(_, a, b) BODY end function mod.on_frame() end",
    ];
    for (hook, field) in [("on_lock", "lines"), ("on_spin", "name")] {
        let trial = |form: &str, body: &str| {
            let fill = |text: &str| text.replace("HOOK", hook).replace("BODY", body);
            modded(&(fill(form) + HELPERS))
                .with_file("lib/hook.lua", &fill("\nreturn function(_, a, b) BODY end"))
        };
        for body in [&format!("print(a.{field}, b)"), "print(spell(a), b)"] {
            let plain = printed(trial("function mod.HOOK(_, a, b) BODY end", body));
            assert!(!plain.is_empty() && !plain.concat().contains("m.lua: nil"), "{plain:?}");
            for form in forms {
                assert_eq!(printed(trial(form, body)), plain, "{hook}: {form}");
            }
        }
    }
}
