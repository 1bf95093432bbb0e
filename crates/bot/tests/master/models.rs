//! The files of player models.

use minoforge_bot::{Contender, Person};
use minoforge_rules::Source;

fn fault(text: &str) -> String {
    Person::parse("mine", &Source::new("mine.toml", text)).unwrap_err().to_string()
}

#[test]
fn a_file_is_read_however_it_was_saved_and_named_without_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("roller.TOML");
    std::fs::write(&path, "\u{feff}extends = 'expert'\r\ntaps = 25\r\n").unwrap();
    let contender: Contender = path.to_str().unwrap().parse().unwrap();
    assert_eq!(contender.name(), "roller");
    assert_eq!(contender.to_string().parse::<Contender>().unwrap(), contender);
    let Contender::Person(person) = contender else { panic!("{contender:?}") };
    assert_eq!((person.limits().taps, person.limits().blur), (25.0, Person::built_in()[3].limits().blur));
}

#[test]
fn each_fault_names_its_cause() {
    for (text, words) in [
        ("extends = 'casual'\ntap = 5", &["no `tap`", "`taps`", "mine.toml:2"][..]),
        ("extends = 'casual'\ntaps = 0", &["`taps` must be a number from 0.5 to 60"]),
        ("extends = 'casual'\nblur = nan", &["`blur` must be a number"]),
        ("extends = 'casual'\npreviews = 1.5", &["`previews` must be a whole number from 0 to 5"]),
        ("extends = 'casual'\nhold = 1", &["`hold` must be true or false"]),
        ("extends = 'casul'", &["`casul`", "`casual`"]),
        ("taps = 5", &["does not give `reaction`", "extends"]),
        ("taps = ", &["mine.toml:1"]),
    ] {
        let fault = fault(text);
        assert!(words.iter().all(|word| fault.contains(word)), "{fault}");
    }
    assert!("nowhere.toml".parse::<Contender>().unwrap_err().message.contains("nowhere.toml"));
    assert!("mastr".parse::<Contender>().unwrap_err().fix.contains("`master`"));
}
