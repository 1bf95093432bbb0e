//! Random games, for whatever no directed probe thought of.

use std::sync::Arc;

use minoforge_bot::{Bot, Strategy};
use minoforge_engine::{Action, Button, Game, Packet, Random, Setup, walk};
use minoforge_rules::{Picture, Ruleset};
use minoforge_session::{Rulebook, Scenario, Script, Word};

use super::{Probe, probes};

pub(super) const TOPIC: &str = "play";

pub(super) fn games(rulebook: &Rulebook, seed: u64, count: usize) -> impl Iterator<Item = Probe> {
    let (mut random, buttons) = (Random::new(seed, "games"), probes::buttons(rulebook));
    let receives = probes::receives(rulebook);
    (0..count).map(move |index| {
        let mut scenario = random_game(&rulebook.rules, &mut random);
        if receives && index % 3 > 0 {
            add_garbage(&mut scenario, &mut random);
        }
        // The others can be played under rules that lack the buttons.
        if !buttons.is_empty() && index % 2 == 1 {
            let mut words = scenario.script.words;
            for &button in Button::OWN.iter().take(buttons.len()) {
                let at = random.below(words.len() as u64 + 1) as usize;
                words.splice(at..at, tap(button));
            }
            scenario.script = Script::from(words).named(&buttons);
        }
        Probe { topic: TOPIC.to_owned(), name: "a short game".to_owned(), scenario }
    })
}

/// A few packets here and there, and now and then a later start.
fn add_garbage(scenario: &mut Scenario, random: &mut Random) {
    let words = &mut scenario.script.words;
    for _ in 0..=random.below(4) {
        let most = *random.pick(&[4, 4, 12, 40]).unwrap_or(&4);
        let packet = (Word::Garbage(Packet::of(1 + random.below(most) as u32)), 1);
        let wait = (random.below(2) == 0).then(|| (Word::Wait, 1 + random.below(40)));
        let at = random.below(words.len() as u64 + 1) as usize;
        words.splice(at..at, [packet].into_iter().chain(wait));
    }
    if random.below(3) == 0 {
        scenario.setup.frame = random.below(60_000) as i64;
    }
}

fn tap(button: Button) -> [(Word, u64); 3] {
    [(Word::Button(button, true), 1), (Word::Wait, 1), (Word::Button(button, false), 1)]
}

/// The long game, and the same with each of the mods' buttons pressed now and then.
pub(super) fn long_games(rulebook: &Rulebook) -> Vec<Probe> {
    const PIECES_APART: u64 = 30;
    let mut games = vec![long_game(&rulebook.rules)];
    for button in probes::buttons(rulebook) {
        let (mut words, mut placed) = (Vec::new(), 0);
        for &word in &games[0].scenario.script.words {
            words.push(word);
            placed += u64::from(word.0 == Word::Act(Action::Place));
            if placed == PIECES_APART {
                words.extend(tap(Button::OWN[0]));
                placed = 0;
            }
        }
        let scenario = Scenario { script: Script::from(words).named(&[button]), ..Scenario::default() };
        games.push(Probe { scenario, ..games[0].clone() });
    }
    games
}

/// A game that a bot plays well, for what shows only after many pieces, lines or levels.
fn long_game(rules: &Arc<Ruleset>) -> Probe {
    let mut scenario = Scenario::default();
    if let Ok(game) = Game::new(rules.clone(), &scenario.setup, Vec::new()) {
        play_on(game, &mut scenario.script, |_| false);
    }
    Probe { topic: TOPIC.to_owned(), name: "a long game".to_owned(), scenario }
}

/// Lets a bot play until it has had enough, or the game is long, and adds its moves to the script.
pub(super) fn play_on(mut game: Game, script: &mut Script, is_enough: impl Fn(&Game) -> bool) {
    let (grid, mut bot) = (&game.rules().grid, Bot::new(Strategy::Dellacherie, game.rules().clone()));
    // The search grows with the grid, so a large one gets fewer pieces.
    for _ in 0..=(60_000 / (grid.width * grid.height)).min(300) {
        let Some(moves) = bot.moves(&game) else { break };
        if !record(&mut game, moves.into_iter().chain([Action::Place]), script) || is_enough(&game) {
            break;
        }
    }
}

/// Makes the moves and adds them to the script. Returns false at one that the rules fail on, which ends the script:
/// whoever plays it meets that failure.
fn record(game: &mut Game, moves: impl IntoIterator<Item = Action>, script: &mut Script) -> bool {
    moves.into_iter().all(|action| {
        script.push(Word::Act(action), 1);
        game.act(action).is_ok()
    })
}

/// A random start, and then random placements, random moves, or random buttons over time.
pub fn random_game(rules: &Arc<Ruleset>, random: &mut Random) -> Scenario {
    let width = rules.grid.width;
    let mut below = |bound: i32| random.below(bound.max(1) as u64) as i32;
    let rows = if below(4) == 0 { below(rules.grid.height) } else { below(rules.grid.height.min(8)) };
    let (well, well_width, holes) = (below(width), 1 + below(4), [0, 10, 35][below(3) as usize]);
    let open: Vec<bool> = (0..rows * width).map(|_| below(100) < holes).collect();
    let letters = random_letters(rules, rows * width, &mut below);
    let letter = |x, y| {
        let index = (y * width + x) as usize;
        if (well..well + well_width).contains(&x) || open[index] { Picture::EMPTY } else { letters[index] }
    };
    let levels = (rules.last_level() - rules.levels.first + 1).min(if below(4) == 0 { 1000 } else { 20 });
    let setup = Setup {
        board: (rows > 0).then(|| Picture::draw(width, rows, letter).into()),
        level: (below(2) == 0).then(|| rules.levels.first + below(levels)),
        seed: below(1000) as u64,
        ..Setup::default()
    };

    let mut script = Script::default();
    let style = below(3);
    if style == 0 {
        place_pieces(rules, &setup, &mut script, &mut below);
    } else if style == 1 {
        for _ in 0..1 + below(40) {
            let action = Action::ALL[below(Action::ALL.len() as i32) as usize];
            script.push(
                Word::Act(action),
                1 + u64::from(matches!(action, Action::Left | Action::Right)) * below(width / 2 + 1) as u64,
            );
        }
    } else {
        let mut held = [false; Button::ALL.len()];
        for _ in 0..1 + below(30) {
            let index = below(held.len() as i32) as usize;
            held[index] = !held[index];
            script.push(Word::Button(Button::ALL[index], held[index]), 1);
            let longest = [2, 5, 25, 80][below(4) as usize];
            script.push(Word::Wait, below(longest) as u64);
            script.push(Word::Act(Action::Sink), u64::from(below(8) == 0));
        }
    }
    Scenario { setup, script }
}

/// Grey, where letters make no difference. Otherwise a few of the pieces' colours, and now and then any other kind.
fn random_letters(rules: &Ruleset, count: i32, below: &mut dyn FnMut(i32) -> i32) -> Vec<char> {
    if rules.clears_whole_rows() && !rules.has_letters() {
        return vec![Picture::GREY; count as usize];
    }
    let (colors, kinds) = (probes::colors(rules), rules.cell_kinds().all());
    let kinds: Vec<_> = kinds.iter().filter(|kind| kind.declared || kind.letter == Picture::GREY).collect();
    let (few, others) = ((colors.len() as i32).min(2 + below(6)), [0, 10, 40][below(3) as usize]);
    let mut letter = || {
        if below(100) < others {
            kinds[below(kinds.len() as i32) as usize].letter
        } else {
            colors[below(few) as usize]
        }
    };
    (0..count).map(|_| letter()).collect()
}

/// Takes a few pieces to low places that they can reach, tucks and kicks included.
fn place_pieces(rules: &Arc<Ruleset>, setup: &Setup, script: &mut Script, below: &mut dyn FnMut(i32) -> i32) {
    let Ok(mut game) = Game::new(rules.clone(), setup, Vec::new()) else { return };
    // The search grows with the grid, so a large one gets a single piece.
    for _ in 0..=below(600 / (rules.grid.width * rules.grid.height)) {
        let Some(start) = game.piece() else { return };
        let near = start.y - (start.y - game.board().stack().len() as i32 - 4).max(0);
        let found = walk(rules, game.board(), start.moved(0, near - start.y), game.rises_left(), None);
        let mut landings: Vec<_> = found.landings().collect();
        landings.sort_by_key(|landing| landing.0.y);
        let path =
            found.path(landings[below(landings.len() as i32 / 3) as usize].1).into_iter().map(|step| step.0);
        let moves = std::iter::repeat_n(Action::Down, (start.y - near) as usize).chain(path);
        if !record(&mut game, moves.chain([Action::Place]), script) {
            return;
        }
    }
}
