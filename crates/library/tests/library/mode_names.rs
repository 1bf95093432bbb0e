//! Files that name a game in a mode, and options that would undo one.

use std::fs;
use std::path::Path;

use minoforge_engine::Setup;
use minoforge_library::{Document, Fixed, Launch, Library, Naming, ReplayFile, is_race};
use minoforge_rules::OptionValues;
use minoforge_session::Session;
use tempfile::TempDir;

fn home_with(files: &[(&str, &str)]) -> (TempDir, Library) {
    let home = TempDir::new().unwrap();
    let library = Library::at(minoforge_library::files::canonical(home.path()));
    fs::create_dir(library.folder("rulesets")).unwrap();
    for (name, text) in files {
        fs::write(library.folder("rulesets").join(name), text).unwrap();
    }
    (home, library)
}

fn record(library: &Library, name: &str, path: &Path) -> ReplayFile {
    let launch = Launch::of(name);
    let session = Session::new(library.load(&launch).unwrap(), Setup::default()).unwrap();
    ReplayFile::write(&library.record(&session, &launch, path), path).unwrap();
    ReplayFile::read(path).unwrap()
}

#[test]
fn a_rename_and_a_delete_know_the_files_that_name_a_game_in_a_mode() {
    let (_home, library) = home_with(&[
        ("mine.toml", ""),
        ("mine-dig.test.toml", "ruleset = 'mine.toml+dig'\n[[test]]\n"),
        ("both.test.toml", "ruleset = 'nes+dig'\n[[test]]\n[[test]]\nruleset = 'mine+sprint'\n"),
    ]);
    let file = |name: &str| library.folder("rulesets").join(name);
    let family = library.family(&file("mine.toml"), &[]);
    assert_eq!(family.dependents(), [file("both.test.toml")]);
    library.rename(&family, &Naming::default(), Some(&file("ours.toml"))).unwrap();
    let read = |name| fs::read_to_string(file(name)).unwrap();
    assert_eq!(read("ours-dig.test.toml"), "ruleset = \"ours.toml+dig\"\n[[test]]\n");
    assert_eq!(
        read("both.test.toml"),
        "ruleset = 'nes+dig'\n[[test]]\n[[test]]\nruleset = \"ours.toml+sprint\"\n"
    );

    record(&library, "ours+sprint", &file("a.replay"));
    assert_eq!(library.family(&file("ours.toml"), &[]).fixed(), Some(Fixed::NamedBy(file("a.replay"))));
}

#[test]
fn no_file_takes_over_an_exact_name_with_a_mode_or_its_replay() {
    let rival = "name = 'Rival'";
    let (_home, library) = home_with(&[
        ("mine.toml", "name = 'Mine'"),
        ("nes+sprint.toml", rival),
        ("mine+sprint.toml", rival),
        ("mine.toml+sprint.toml", rival),
    ]);
    let catalog = library.catalog();
    for (id, title) in [("nes", "NES: Sprint"), ("mine", "Mine: Sprint")] {
        let name = catalog.iter().find(|listing| listing.id == id).unwrap().exact_name() + "+sprint";
        let document = Document::open(&Launch::of(name), &library).unwrap();
        assert_eq!(document.title(), title);
        assert!(document.path().ends_with(format!("my-{id}-sprint.toml")));
        let replay = record(&library, &document.launch().ruleset, &library.folder("a.replay"));
        assert_eq!(library.load(&replay.todays_launch(&library)).unwrap().rules.name, title);
    }
}

#[test]
fn no_choice_changes_what_a_sprint_or_a_marathon_is_ranked_by() {
    let pace = |choices: &str| format!("[options.pace.choices]\n{choices}");
    for game in [
        pace("usual = {}\nquick = { levels.every = 5 }"),
        pace("quick = { levels.every = 5 }\nusual = {}"),
        format!("levels.every = false\n{}", pace("quick = { levels.every = 5 }\nusual = {}")),
        pace("flat = { levels.every = false }\nusual = {}"),
        pace("usual = {}\nflat = { levels.every = false }\ncapped = { levels.max = 1 }"),
        pace("usual = {}\nsteps = { levels.thresholds = [2, 4] }\nreset = { replace = ['levels'] }"),
        pace("usual = {}\nquick = { extends = 'quick.toml' }\ntimed = { extends = 'parts/ultra' }"),
        pace("usual = { levels.max = 5 }\nopen = { levels.max = 9 }"),
        "[options.pace]\nsets = 'levels.every'\nmin = 1\nmax = 9".to_owned(),
    ] {
        let (_home, library) = home_with(&[("lv.toml", &game), ("quick.toml", "levels.every = 5")]);
        for (name, by_time) in [("lv+sprint", true), ("lv+marathon", false)] {
            let launch = Launch::of(name);
            let options = library.draft(&launch).unwrap().options;
            let pace = options.iter().filter(|option| option.name == "pace");
            let picks = pace.flat_map(|option| option.values.samples());
            for launch in picks.map(|pick| launch.with_option("pace", &pick)).chain([launch.clone()]) {
                let rules = &library.load(&launch).unwrap().rules;
                assert!(
                    is_race(rules) == by_time && rules.goal.time.is_none(),
                    "{name} {:?}\n{game}",
                    launch.overrides.options
                );
            }
        }
    }
}

#[test]
fn a_mode_keeps_the_choices_that_do_not_undo_it() {
    let game = "[options.pace.choices]\nusual = {}\nwide = { grid.width = 12 }\nquick = { levels.every = 5 }";
    let (_home, library) = home_with(&[("lv.toml", game)]);
    let choices = |name: &str, option: &str| {
        let options = library.draft(&Launch::of(name)).unwrap().options;
        options.into_iter().find(|own| own.name == option).map(|option| option.values)
    };
    assert_eq!(
        choices("lv+sprint", "pace"),
        Some(OptionValues::Choices(vec!["usual".into(), "wide".into()]))
    );
    assert_eq!(choices("lv+marathon", "pace"), choices("lv", "pace"));
    assert!(choices("shirase+sprint", "level").is_some() && choices("shirase+sprint", "limit").is_none());

    let world = library.load(&Launch::of("shirase+sprint").with_option("rotation", "world")).unwrap();
    assert!(world.mods.is_empty() && world.settings["lock"]["resets"].as_integer() == Some(10));
    assert!(Document::of_rulebook(&world, &library).unwrap().faults.0.is_empty());
}
