//! Any game in any mode.

use minoforge_bot::{Bot, Pilot, Strategy};
use minoforge_engine::{Event, Game, Outcome, Setup};
use minoforge_library::{Document, Launch, Library, Mode, Unsuited, builtin, record_key};
use rayon::prelude::*;
use tempfile::TempDir;

/// Plays with the buttons until `is_enough`, the end of the game, or five minutes of its time.
fn play(game: &mut Game, mut is_enough: impl FnMut(&Game) -> bool) -> bool {
    let mut pilot = Pilot::new(Bot::new(Strategy::Dellacherie, game.rules().clone()), 2);
    while game.outcome().is_none() && game.frame() < 18_000 {
        game.step(pilot.input(game)).unwrap();
        if is_enough(game) {
            return true;
        }
    }
    false
}

/// Whether the bot does what the mode is about, on one of a few deals.
fn makes_progress(name: &str, mode: &Mode) -> Result<(), String> {
    let library = Library::default();
    let mut launch = Launch::of(mode.of(name));
    let options = library.draft(&launch).unwrap().options;
    if let Some(option) = options.iter().find(|option| ["lines", "matches"].contains(&option.name.as_str()))
        && matches!(mode, Mode::Sprint | Mode::Marathon)
    {
        launch = launch.with_option(&option.name, "6");
    }
    let rulebook = library.load(&launch).map_err(|faults| faults.to_string())?;
    let has_one_level = rulebook.rules.last_level() == rulebook.rules.start_level();
    if *mode == if has_one_level { Mode::Marathon } else { Mode::Sprint } {
        return Err("ranked by the wrong measure".to_owned());
    }
    let succeeds = |seed| {
        let mut game = rulebook.start(&Setup { seed, ..Setup::default() }).unwrap();
        let garbage = game.garbage_left();
        play(&mut game, |game| match mode {
            Mode::Sprint | Mode::Marathon => game.outcome() == Some(Outcome::Won) && game.lines() >= 6,
            Mode::Dig => game.rules().goal.garbage && game.garbage_left() < garbage,
            Mode::Ultra => game.rules().goal.time.is_some() && game.lines() > 0 && game.score() > 0,
            Mode::Versus(_) => game.events().iter().any(|event| matches!(event, Event::Sent(_))),
        })
    };
    (1..=3).any(succeeds).then_some(()).ok_or_else(|| "no progress".to_owned())
}

#[test]
fn a_bot_makes_progress_in_every_mode_of_every_built_in_game_or_the_mode_says_why_not() {
    let library = Library::default();
    let try_modes = |name: String| {
        let launch = Launch::of(&name);
        let (draft, rulebook) = (library.draft(&launch).unwrap(), library.load(&launch).unwrap());
        let versus = Mode::Versus(Mode::attacks(&rulebook.rules).remove(0));
        let modes = Mode::ALONE.into_iter().chain((!rulebook.is_versus()).then_some(versus));
        let complaint = |mode: Mode| match mode.fit(&draft, &rulebook, &library) {
            Ok(_) => makes_progress(&name, &mode).err().map(|why| format!("{}: {why}", mode.of(&name))),
            Err(Unsuited::Puzzle) => Some(format!("{name}: Puzzle")),
            Err(why) => Some(format!("{}: {why:?}", mode.of(&name))),
        };
        modes.filter_map(complaint).collect::<Vec<_>>()
    };
    let mut refused: Vec<_> = builtin::games().into_par_iter().flat_map(try_modes).collect();
    refused.dedup();
    let expected = [
        "blitz+ultra: Already",
        "bombliss+sprint: OwnEnding",
        "bombliss+dig: OwnEnding",
        "bombliss+ultra: OwnEnding",
        "bombliss+marathon: OwnEnding",
        "dig+dig: Already",
        "dr-mario+ultra: PaysForGoals",
        "dr-mario+marathon: PaysForGoals",
        "marathon+marathon: Already",
        "perfect-clear: Puzzle",
        "puzzles: Puzzle",
        "sprint+sprint: Already",
        "ultra+ultra: Already",
        "zone+marathon: Already",
    ];
    assert!(refused == expected, "{refused:#?}");
}

#[test]
fn no_option_of_a_built_in_game_breaks_a_mode_or_brings_another_goal() {
    let library = Library::default();
    builtin::games().into_par_iter().for_each(|name| {
        for mode in Mode::ALONE {
            let launch = Launch::of(mode.of(&name));
            let Ok(draft) = library.draft(&launch) else { continue };
            for option in &draft.options {
                for choice in option.values.samples() {
                    let loaded = library.load(&launch.with_option(&option.name, &choice));
                    let rulebook = loaded.unwrap_or_else(|faults| panic!("{}: {faults}", launch.ruleset));
                    let goal = &rulebook.rules.goal;
                    let goals =
                        [goal.lines.is_some(), goal.garbage, goal.time.is_some(), goal.level.is_some()];
                    assert_eq!(goals.iter().filter(|&&is_set| is_set).count(), 1, "{}", launch.ruleset);
                    assert!(!rulebook.mods.iter().any(|one| one.names("rank_by")), "{}", launch.ruleset);
                }
            }
        }
    });
}

#[test]
fn a_mode_opens_as_a_short_file_that_plays_alike_and_has_its_own_records() {
    let home = TempDir::new().unwrap();
    let library = Library::at(home.path());
    let open = |name: &str| Document::open(&Launch::of(name), &library).unwrap();
    let key = |name: &str| record_key(&library.load(&Launch::of(name)).unwrap());
    let document = open("nes+sprint");
    assert_eq!(
        document.text(),
        "name = \"NES: Sprint\"\ndescription = \"Race to the goal as fast as you can.\"\n\
         extends = [\"nes\", \"parts/sprint\"]\nlevels.every = false\n"
    );
    assert!(!document.is_dirty() && document.launch().ruleset == "nes+sprint");
    assert!(record_key(&document.rulebook) == key("nes+sprint") && key("nes+sprint") != key("nes"));
    assert_eq!(key("guideline+sprint"), key("sprint"));
    assert!(open("tgm3+sprint").text().contains("replace = [\"mods.tgm3-master\"]"));
    assert!(open("dr-mario+sprint").text().contains("cells.R.is = [\"fixed\"]"));
}

#[test]
fn ones_own_game_takes_a_mode_and_a_file_of_the_whole_name_comes_first() {
    let home = TempDir::new().unwrap();
    let library = Library::at(home.path());
    let write = |name: &str, text: &str| std::fs::write(home.path().join(name), text).unwrap();
    write("low.toml", "grid.height = 10\n");
    let document = Document::open(&Launch::of("low+dig"), &library).unwrap();
    assert!(document.faults.0.is_empty() && !document.is_dirty(), "{}", document.faults);
    let game = library.load(&document.launch()).unwrap().start(&Setup::default()).unwrap();
    assert_eq!(
        (document.title().as_str(), game.board().stack().len(), game.garbage_left()),
        ("low: Dig", 5, 10)
    );

    write("stone.toml", "cells.'#'.is = ['unclearable']\n");
    assert!(library.source(&Launch::of("stone+dig")).unwrap_err().message.contains("can never be cleared"));
    write("low+dig.toml", "name = 'A file'\n");
    assert_eq!(library.load(&Launch::of("low+dig")).unwrap().rules.name, "A file");
    assert!(library.source(&Launch::of("low+sprint+dig")).is_err());
}

#[test]
fn a_choice_that_would_end_the_game_in_its_own_way_is_not_offered_in_a_mode() {
    let home = TempDir::new().unwrap();
    let write = |name: &str, text: &str| std::fs::write(home.path().join(name), text).unwrap();
    write("quick.lua", "return { on_lock = function(game) game:win() end }");
    write("ranked.toml", "mods = ['tgm3-master']");
    write(
        "mine.toml",
        "[options.twist.choices]\nnone = {}\nquick.mods = ['quick']\nranked.extends = 'ranked'\n\
         gems.cells.R.is = ['goal']\nfew.queue.pieces = 'T'\nmirror.mods = ['mirror']\n",
    );
    let draft = Library::at(home.path()).draft(&Launch::of("mine+sprint")).unwrap();
    let twist = draft.options.iter().find(|option| option.name == "twist").unwrap();
    assert_eq!(twist.values.samples(), ["none", "mirror"]);
}
