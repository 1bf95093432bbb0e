//! What helps a mod's author: guesses at wrong names, and a look at the state.

use minoforge_engine::{Game, Setup};
use minoforge_lua::{Program, StateTree};
use minoforge_rules::{Ruleset, Source};

use crate::harness::modded;

#[test]
fn a_wrong_name_gets_the_nearest_one_or_a_pointer_and_never_a_list() {
    let used = |code: &str| modded(&format!("function mod.on_start(game) {code} end")).play("");
    for (wrong, right) in [
        ("push_garbge", "push_garbage"),
        ("add_garbage", "push_garbage"),
        ("garbage", "push_garbage"),
        ("spawnJunk", "push_garbage"),
        ("raise_garbage_rows", "push_garbage"),
        ("get_cell", "cell"),
        ("setCell", "set_cell"),
        ("set_score", "score"),
        ("show_text", "message"),
        ("play_sound", "effect"),
    ] {
        used(&format!("game:{wrong}()")).fails(&[&format!("did you mean `{right}`?")]);
    }
    used("game.scroe = 1").fails(&["did you mean `score`?"]);
    assert!(!used("game:frobnicate()").fails(&["see the reference"]).contains("push_garbage"));
    for (wrong, fix) in
        [("on_rotate", "`on_turn`?"), ("on_game_over", "`on_end`?"), ("on_xyzzy", "see the reference")]
    {
        modded(&format!("function mod.{wrong}() end")).play("").fails(&[fix]);
    }
}

fn started(code: &str) -> Game {
    let source = Source::new("m.lua", format!("return {{ on_start = function(game) {code} end }}"));
    let plugin = Program::alone(source).unwrap().start("m", 0, &toml::Table::new()).unwrap();
    Game::new(Ruleset::from_toml("").unwrap().into(), &Setup::default(), vec![Box::new(plugin)]).unwrap()
}

fn tree(game: &Game, wanted: usize) -> StateTree {
    StateTree::of(&*game.plugins()[0], &|_| wanted).unwrap()
}

fn entries(tree: &StateTree) -> &[(String, StateTree)] {
    if let StateTree::Table { entries, .. } = tree { entries } else { &[] }
}

#[test]
fn the_state_is_sorted_and_shows_cycles_without_running_metamethods() {
    let game = started(
        "local s = game.state s.b = 'x' s[10] = true s[2] = 1.5 s['a b'] = print s.a = { up = s }
         setmetatable(s, { __index = error, __len = error, __iter = error, __tostring = error })",
    );
    let plain = |key: &str, text: &str| (key.to_owned(), StateTree::Plain(text.to_owned()));
    let inner =
        StateTree::Table { size: 1, is_larger: false, entries: vec![("up".to_owned(), StateTree::Cycle(0))] };
    assert_eq!(
        entries(&tree(&game, 9)),
        [
            plain("[2]", "1.5"),
            plain("[10]", "true"),
            plain("[\"a b\"]", "a function"),
            ("a".to_owned(), inner),
            plain("b", "\"x\"")
        ]
    );
}

#[test]
fn a_huge_deep_or_tangled_state_is_cut_short() {
    let long = tree(&started("game.state = table.create(200000, 7)"), 3);
    assert!(matches!(&long, StateTree::Table { size: 1000, is_larger: true, entries } if entries.len() == 3));

    let deep = tree(&started("for _ = 1, 20000 do game.state = { game.state } end"), 1);
    assert_eq!(std::iter::successors(Some(&deep), |tree| Some(&entries(tree).first()?.1)).count(), 101);

    // Written out, this has 2^60 tables.
    fn size(tree: &StateTree) -> usize {
        entries(tree).iter().map(|entry| 1 + size(&entry.1)).sum()
    }
    let tangled = tree(&started("for _ = 1, 60 do game.state = { game.state, game.state } end"), usize::MAX);
    assert_eq!(size(&tangled), 100_000);
}
