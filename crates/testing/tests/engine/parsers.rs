//! Damaged versions of real files, through each parser that the project wrote. None may panic.

use minoforge_engine::{Random, Setup};
use minoforge_library::{Library, builtin, import};
use minoforge_rules::{Fact, Formula, Picture, Quantity, Source, edit};
use minoforge_testing::Script;
use minoforge_testing::suite::Suite;
use rayon::prelude::*;

use crate::{load, seeds};

const SCRAPS: [&str; 30] = [
    "\n",
    " ",
    "\"",
    "'",
    "'''",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "=",
    ",",
    ".",
    "-",
    "#",
    "/",
    "^",
    "*",
    ":",
    "`",
    "\\",
    "0",
    "99999999999999999999",
    "256",
    "false",
    "方",
    "²",
    "\u{feff}",
    "\r",
];

fn damage(text: &str, random: &mut Random) -> String {
    let mut text = text.to_owned();
    for _ in 0..=random.below(3) {
        let mut span = |longest: u64| {
            let start = text.floor_char_boundary(random.below(text.len() as u64 + 1) as usize);
            start..text.floor_char_boundary(start + random.below(longest) as usize)
        };
        let (target, copied) = (span(4), text[span(30)].to_owned());
        text.replace_range(
            target,
            if random.below(4) == 0 { &copied } else { random.pick(&SCRAPS).unwrap() },
        );
    }
    text
}

/// Asserts that some damaged texts are still accepted and some refused, so both paths have been tried.
fn survives(samples: &[String], count: u64, accepts: impl Fn(&str) -> bool + Sync) {
    let accepted = seeds(count).into_par_iter().filter(|&seed| {
        let mut random = Random::new(seed, "damage");
        let text = damage(random.pick(samples).unwrap(), &mut random);
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| accepts(&text)))
            .unwrap_or_else(|_| panic!("seed {seed}:\n{text}"))
    });
    assert!((1..seeds(count).end as usize).contains(&accepted.count()));
}

#[test]
fn rulesets() {
    let texts: Vec<_> = builtin::games()
        .iter()
        .chain(&builtin::parts())
        .map(|name| builtin::ruleset(name).unwrap().text.clone())
        .collect();
    survives(&texts, 1500, |text| {
        let _ = edit::set(text, &["grid", "width"], &5.into())
            .and_then(|text| edit::remove(&text, &["timing", "gravity"]));
        load(text)
            .map(|rulebook| {
                rulebook.start(&Setup::default()).map(|mut game| game.act(minoforge_engine::Action::Place))
            })
            .map_err(|faults| faults.to_string())
            .is_ok()
    });
}

#[test]
fn mods() {
    let texts: Vec<_> = builtin::mods()
        .iter()
        .map(|name| builtin::script(&format!("{name}.lua")).unwrap().text.clone())
        .collect();
    survives(&texts, 400, |text| {
        minoforge_lua::lexer::tokens(text);
        minoforge_lua::Script::alone(Source::new("m.lua", text)).map_err(|fault| fault.to_string()).is_ok()
    });
}

#[test]
fn formulas() {
    let texts = ["max(1f, 1s * 0.8^(level - 1))", "if(b2b and n >= 4, 3200, 2n % 7) ms", "4/256 G"]
        .map(str::to_owned);
    survives(&texts, 20_000, |text| {
        Formula::parse(text, Quantity::TimePerRow, Fact::OF_CLEAR)
            .map(|formula| formula.value(&|_| 3.into()))
            .is_ok()
    });
}

#[test]
fn boards_and_starts() {
    let board = "..T......./#TTT##IIII";
    let rulebook = load("").unwrap();
    let texts = [board.to_owned(), Picture::parse(board).unwrap().to_fumen().unwrap(), "T:1:4,12".to_owned()];
    survives(&texts, 10_000, |text| {
        let [board, start] = [
            Setup { board: Some(text.into()), ..Setup::default() },
            Setup { start: Some(text.into()), ..Setup::default() },
        ];
        rulebook.start(&board).is_ok() | rulebook.start(&start).is_ok()
    });
}

#[test]
fn scripts() {
    survives(&["left*3 +soft wait:10 -soft show place # done".to_owned()], 20_000, |text| {
        Script::parse(text)
            .inspect(|script| assert_eq!(Script::parse(&script.to_string()).as_ref(), Ok(script)))
            .is_ok()
    });
}

#[test]
fn test_files() {
    let text = "ruleset = 'guideline'\n[[test]]\nname = 'x'\nset = { grid.width = 4 }\nboard = '#..#'\ninputs = 'show place'\n\
                shows = [{ score = 0 }]\nexpect = { piece = { cells = [[1, 2]] }, board = '####', events = ['no spin'] }\n";
    survives(&[text.to_owned()], 1500, |text| {
        let suite = Suite::parse(&Source::new("a.test.toml", text));
        suite
            .run(&Library::default())
            .iter()
            .flat_map(|verdict| verdict.as_ref().err())
            .for_each(|failure| drop(failure.to_string()));
        suite.faults.to_string().is_empty()
    });
}

#[test]
fn nullpomino_rules() {
    let keys = [
        "style=0",
        "fieldWidth=10",
        "pieceOffsetX.0.1=1",
        "pieceSpawnY.2.0=1",
        "pieceColor.3=2",
        "softdropSpeed=0.5f",
        "minDAS=12",
        "ghost=true",
    ];
    survives(&[keys.map(|key| format!("0.ruleopt.{key}\n")).concat()], 1500, |text| {
        import::nullpomino(&Source::new("a.rul", text), &Library::default())
            .map_err(|fault| fault.to_string())
            .is_ok()
    });
}
