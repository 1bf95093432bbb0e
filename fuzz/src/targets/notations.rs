//! The small notations.

#[allow(dead_code)]
#[path = "../../../crates/app/src/render/size.rs"]
mod size;
#[allow(dead_code)]
#[path = "../../../crates/app/src/render/timeline.rs"]
mod timeline;

use minoforge_bot::Contender;
use minoforge_bot::solver::Pattern;
use minoforge_engine::{Queue, Setup};
use minoforge_library::{Launch, Mode};
use minoforge_rules::{Color, Fact, Formula, Melody, Number, Picture, Point, Quantity, Shape, Tile};
use minoforge_session::Script;

use crate::checks::{GAMES, accepted, is_short, labelled, luck, play, play_a_little, read_back};

pub fn run(input: &[u8]) {
    let (label, text) = labelled(input);
    let text = &*String::from_utf8_lossy(text);
    match label {
        b"formula" => formula(text),
        b"tune" => tune(text),
        b"picture" => picture(text),
        b"pieces" => pieces(text),
        b"pattern" => pattern(text),
        b"script" => script(text),
        b"word" => word(text),
        _ => {}
    }
}

fn formula(text: &str) {
    for quantity in [Quantity::Count, Quantity::Time, Quantity::TimePerRow, Quantity::CountOrTime] {
        let Some(formula) = accepted(Formula::parse(text, quantity, Fact::ALL)) else { continue };
        for value in [0, 1, -7, 9999, i64::MAX, i64::MIN].map(Number::from) {
            accepted(formula.amount(&|_| value).map_err(|fault| *fault));
            let holds = formula.value(&|_| value).is_some_and(|result| result != Number::ZERO);
            let may_hold = formula.may_hold(&|fact| (fact as usize).is_multiple_of(2).then_some(value));
            assert!(may_hold || !holds, "it is said never to hold, but does at {value:?}");
        }
    }
}

fn tune(text: &str) {
    for melody in [Melody::of_notes(text), Melody::of_drums(text)].into_iter().filter_map(accepted) {
        for step in 0..melody.length() {
            let held = melody.struck_at(step).map_or(0, |struck| struck.1.into());
            assert!(step + held <= melody.length(), "step {step} is held past the end");
        }
    }
}

fn picture(text: &str) {
    let Some(picture) = read_back::<Picture>(text) else { return };
    accepted(Tile::new(&picture));
    Shape::of(&picture.cells().map(|(x, y, _)| Point::new(x, y)).collect::<Vec<_>>());
    if let Some(fumen) = picture.to_fumen() {
        let places = |picture: &Picture| picture.cells().map(|(x, y, _)| (x, y)).collect::<Vec<_>>();
        assert_eq!(places(&fumen.parse().unwrap()), places(&picture));
    }
    start(Setup { board: read_back(text), ..Setup::default() });
}

fn pieces(text: &str) {
    let queue = Queue::from(text);
    assert_eq!(Queue::from(queue.to_string()), queue);
    start(match luck(text).u8(..3) {
        0 => Setup { queue, ..Setup::default() },
        1 => Setup { hold: Some(text.to_owned()), ..Setup::default() },
        _ => Setup { start: read_back(text), ..Setup::default() },
    });
}

fn start(setup: Setup) {
    for game in GAMES.iter().filter(|_| setup != Setup::default()) {
        play_a_little(game, setup.clone());
    }
}

fn pattern(text: &str) {
    for rules in GAMES.iter().map(|game| &game.rules) {
        let Some(pattern) = accepted(Pattern::parse(text, rules)) else { continue };
        let [first, last] = [0, pattern.queues() - 1].map(|number| pattern.queue(number, rules));
        assert_eq!(first.pieces(rules).unwrap().len(), last.pieces(rules).unwrap().len());
        assert_eq!(first == last, pattern.queues() == 1);
        assert_eq!(Pattern::parse(&last.to_string(), rules).unwrap().queue(0, rules), last);
    }
}

fn script(text: &str) {
    let Some(script) = accepted(text.parse::<Script>()) else { return };
    if is_short(&script) {
        let printed = script.to_string();
        assert_eq!(printed.parse::<Script>().unwrap().to_string(), printed);
        play(luck(text).choice(&*GAMES).unwrap(), Setup::default(), &script);
    }
}

/// What one argument of a command may be.
fn word(text: &str) {
    if let Some(color) = Color::parse(text) {
        assert_eq!(Color::parse(&color.to_string()), Some(color));
    }
    Mode::split(text);
    // Reading the name of an outside bot starts nothing.
    accepted(text.parse::<Contender>());
    assert!(timeline::parse_time(text).is_none_or(|seconds| seconds >= 0.0));
    let _ = text.parse::<size::Size>();
    if let Some((key, value)) = text.split_once('=') {
        accepted(Launch::default().set(key, value));
    }
}
