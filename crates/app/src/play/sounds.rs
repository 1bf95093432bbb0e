//! What a game's latest step sounds like.

use minoforge_engine::{DropKind, Event, Outcome, Position, Spin};
use minoforge_rules::settings::LevelsBy;

use crate::audio::Sound;

pub(super) fn of_step(game: &Position) -> Vec<Sound> {
    let (events, last) = (game.events(), game.output().steps.last().unwrap_or(game.last_clear()));
    // Steps that take no time are heard as one: the last.
    let clear = events.iter().rev().find_map(|event| match *event {
        Event::Chained(step) => Some(Sound::Chain(step)),
        Event::Cleared { lines, .. } => Some(Sound::Clear(lines, last.combo)),
        _ => None,
    });
    let sounds = events.iter().filter_map(|event| {
        Some(match *event {
            Event::Shifted(_) => Sound::Shift,
            Event::Turned { .. } => Sound::Turn,
            Event::Blocked => Sound::Blocked,
            Event::Dropped(DropKind::Hard, _) => Sound::Drop,
            Event::Held(_) => Sound::Hold,
            Event::Locked { .. } if clear.is_none() => Sound::Lock,
            Event::Swept(ref cells) if clear.is_none() && !cells.is_empty() => Sound::Clear(1, 0),
            Event::Level(_) if game.rules().levels.by != LevelsBy::Counter => Sound::Level,
            Event::Ended(Outcome::Won) => Sound::Win,
            Event::Ended(Outcome::Lost(_)) => Sound::Lose,
            Event::Effect(ref name) => of_effect(name)?,
            Event::Note { pitch, frames } => {
                let seconds = f64::from(frames) / game.rules().timing.tick_rate.to_f64();
                Sound::Note(pitch, (seconds * 1000.0).round() as u32)
            }
            _ => return None,
        })
    });
    let flourishes = [(last.spin != Spin::None, Sound::Spin), (last.perfect, Sound::Perfect)];
    let flourishes = flourishes.into_iter().filter(|sound| sound.0 && clear.is_some()).map(|sound| sound.1);
    sounds.chain(clear).chain(flourishes).collect()
}

fn of_effect(name: &str) -> Option<Sound> {
    Some(match name {
        "turn" => Sound::Turn,
        "drop" => Sound::Drop,
        "lock" => Sound::Lock,
        "clear" => Sound::Clear(1, 0),
        "blocked" => Sound::Blocked,
        "level" => Sound::Level,
        "win" => Sound::Win,
        "lose" => Sound::Lose,
        "boom" => Sound::Boom,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use minoforge_engine::{Button, Input, Setup};
    use minoforge_library::{Launch, Library};

    use super::*;

    #[test]
    fn each_clear_of_a_combo_is_heard_with_its_place_in_it() {
        let setup = Setup {
            board: Some("###....###/".repeat(3).trim_end_matches('/').parse().unwrap()),
            queue: "I I I".into(),
            ..Setup::default()
        };
        let mut game = Library::default().load(&Launch::of("guideline")).unwrap().start(&setup).unwrap();
        let mut heard = Vec::new();
        while game.pieces() < 3 {
            game.step(if game.frame() % 2 == 0 { Input::tap(Button::Hard) } else { Input::default() })
                .unwrap();
            heard.extend(of_step(&game).into_iter().filter(|&sound| sound != Sound::Drop));
        }
        assert_eq!(heard, [Sound::Clear(1, 0), Sound::Clear(1, 1), Sound::Clear(1, 2), Sound::Perfect]);
    }

    #[test]
    fn a_chain_is_heard_step_by_step_and_a_note_lasts_its_frames() {
        let board = Some("g...../r...../rg..../rgg...".parse().unwrap());
        let setup = Setup { board, queue: "P:rr".into(), ..Setup::default() };
        let mut game = Library::default().load(&Launch::of("puyo-tsu")).unwrap().start(&setup).unwrap();
        let mut position = Position::clone(&game);
        position.note(60, 30);
        assert_eq!(of_step(&position), [Sound::Note(60, 500)]);

        let mut heard = Vec::new();
        game.step(Input::tap(Button::Left)).unwrap();
        while game.pieces() == 0 {
            game.step(Input { held: Button::Soft.into(), ..Input::default() }).unwrap();
            heard.extend(of_step(&game));
        }
        assert_eq!(heard, [Sound::Clear(1, 0), Sound::Chain(1), Sound::Perfect]);
    }
}
