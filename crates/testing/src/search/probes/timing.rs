//! Probes on each side of the frames on which something happens.

use minoforge_engine::{Game, Setup};
use minoforge_rules::{Fact, Ruleset};
use minoforge_session::{Rulebook, Scenario};

use super::kinds::overhangs;
use super::{Probe, at_level, board, dealing, levels_of, probe};
use crate::search::breakdown::{Breakdown, Played};
use crate::search::observe::play;

/// How long to watch for changes.
const HORIZON: u64 = 4000;

/// How many of the first changes are probed: of a chain, and of anything else.
const CHAIN_CHANGES: usize = 16;
const CHANGES: usize = 3;

/// `clear` is a lock that clears, and `chain` one that sets off a chain, if these rules have any.
pub(super) fn all(rulebook: &Rulebook, clear: Setup, chain: Option<&Probe>) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let (timing, shift, drop) = (&rules.timing, &rules.shift, &rules.drop);
    let name = rules.pieces()[0].name.as_str();
    let empty = dealing(rules, &[name; 3].join(" "));
    let single = Setup { queue: empty.queue.clone(), ..clear };
    let start = vec![rules.start_level()];
    let by_gravity = levels_of(rules, [&timing.gravity]);
    let by_delay = levels_of(
        rules,
        [&timing.entry_delay, &timing.clear_delay, &rules.lock.delay]
            .into_iter()
            .chain(&timing.after_clear_delay),
    );
    let by_handling = levels_of(
        rules,
        [
            &shift.das,
            &shift.arr,
            &drop.soft_speed,
            &drop.soft_fresh,
            &rules.scoring.soft_drop,
            &rules.scoring.hard_drop,
        ],
    );
    let wiggles = |moves: i32| {
        format!("sink {}", "left right ".repeat(moves as usize / 2) + &"left ".repeat(moves as usize % 2))
    };
    let resets = rules.lock.resets.clamp(1, 40);
    let lock = "sink +soft +hard wait:4 -soft -hard";

    let mut watches: Vec<(&str, String, Setup, String, &Vec<i32>)> = [
        ("gravity", "falling", "", &by_gravity),
        ("gravity", "the second piece falling", "place", &by_gravity),
        ("lock", "resting on the floor", "place sink", &by_delay),
        ("lock", "a shift while resting", "place sink wait:3 left", &start),
        ("lock", "a turn while resting", "place sink wait:3 cw", &start),
        ("shift", "left held", "+left", &by_handling),
        ("shift", "left then right held", "+left wait:2 +right", &start),
        ("shift", "right then left held", "+right wait:2 +left", &start),
        ("shift", "a shift and a turn on one frame", "down*3 cw left*130 +right +cw", &start),
        ("shift", "a shift and a drop on one frame", "+right +hard +soft", &start),
        ("shift", "both turns on one frame", "down*3 +cw +ccw", &start),
        ("drop", "soft drop held", "+soft", &by_handling),
        ("drop", "soft drop held to the lock", "+soft wait:1 sink", &by_handling),
        ("drop", "a hard drop", "+hard", &by_handling),
    ]
    .map(|(topic, title, inputs, levels)| (topic, title.to_owned(), empty.clone(), inputs.to_owned(), levels))
    .into();
    for moves in [resets - 1, resets] {
        watches.push((
            "lock",
            format!("{moves} shifts while resting"),
            empty.clone(),
            wiggles(moves),
            &start,
        ));
    }
    watches.push(("delay", "after a clear".to_owned(), single.clone(), lock.to_owned(), &by_delay));
    for (button, (setup, after)) in ["+left", "+cw", "+hold", "+soft"]
        .into_iter()
        .flat_map(|button| [(&empty, "lock"), (&single, "clear")].map(|case| (button, case)))
    {
        watches.push((
            "delay",
            format!("{button} held after a {after}"),
            setup.clone(),
            format!("{lock} {button}"),
            &start,
        ));
    }
    for rows in (1..rules.grid.height - 3).step_by((rules.grid.height as usize).div_ceil(24)) {
        let ledge = Setup { board: board(rules, rows, |x, y| x > 0 && y == rows - 1), ..empty.clone() };
        watches.push(("delay", format!("after a lock in row {rows}"), ledge, lock.to_owned(), &start));
    }

    let by_chain = levels_of(rules, [&timing.chain_delay, &timing.collapse_delay]);
    let falling = overhangs(rules).filter(|_| rules.grid.collapse_at_lock);
    for Probe { name, scenario, .. } in chain.into_iter().chain(&falling) {
        watches.push((
            "chain's timing",
            name.clone(),
            scenario.setup.clone(),
            "+soft +hard".to_owned(),
            &by_chain,
        ));
    }

    let (mut probes, counts) = (Vec::new(), speed_counts(rules));
    for (topic, title, setup, inputs, levels) in watches {
        let later = counts.iter().filter(|_| !std::ptr::eq(levels, &start));
        let later = later.map(|&(pieces, frame)| {
            let after =
                if frame == 0 { format!(" after {pieces} pieces") } else { format!(" after {frame} frames") };
            (Setup { pieces, frame, ..setup.clone() }, after)
        });
        let early = if topic == "chain's timing" { CHAIN_CHANGES } else { CHANGES };
        // Gravity is what a speed level is mostly for, so the rest gets only a sample.
        let later = later.step_by(if title == "falling" { 1 } else { counts.len().div_ceil(4).max(1) });
        for (setup, suffix) in levels.iter().map(|&level| at_level(rules, level, &setup)).chain(later) {
            for frames in edges(rulebook, &setup, &inputs, early)? {
                probes.push(probe(
                    topic,
                    format!("{title}{suffix}, at frame {frames}"),
                    setup.clone(),
                    &format!("{inputs} wait:{frames}"),
                ));
            }
        }
    }
    Ok(probes)
}

/// Counts of locked pieces, or else of frames, on each side of where `levels.speed` changes, and one far beyond.
fn speed_counts(rules: &Ruleset) -> Vec<(i64, i64)> {
    let along = |fact, far: i64, most: usize, moment: fn(i64) -> (i64, i64)| {
        let speed = |count| {
            let (pieces, frame) = moment(count);
            rules.speed_level(rules.start_level(), rules.start_level(), pieces, frame).ok()
        };
        let far = if rules.levels.speed.as_ref().is_some_and(|speed| speed.reads(fact)) { far } else { 0 };
        let changes = (1..far).filter(|&count| speed(count) != speed(count - 1));
        let mut counts: Vec<_> = changes.take(most).flat_map(|count| [count - 1, count]).collect();
        counts.extend(counts.first().map(|_| far));
        counts.retain(|&count| count > 0);
        counts.dedup();
        counts.into_iter().map(moment)
    };
    along(Fact::Pieces, 5000, 100, |pieces| (pieces, 0))
        .chain(along(Fact::Time, 100_000, 4, |frame| (0, frame)))
        .collect()
}

/// The waits after `inputs` that end on, and just before, the `early` first changes and those around the first lock.
fn edges(rulebook: &Rulebook, setup: &Setup, inputs: &str, early: usize) -> Played<Vec<u64>> {
    let Some(mut game) = play(rulebook, &Scenario { setup: setup.clone(), ..Scenario::default() })? else {
        return Ok(Vec::new());
    };
    let watched = probe("", "", setup.clone(), &format!("{inputs} wait:{HORIZON}")).scenario;
    let lead = probe("", "", Setup::default(), inputs).scenario.script.entries(&[]).count() as u64;
    let seen = |game: &Game| (game.piece(), game.pieces(), game.score(), game.board().stack().to_vec());
    let mut changes = Vec::new();
    let mut first_lock = None;
    for (done, entry) in (1..).zip(watched.script.entries(&[]).flatten()) {
        let before = seen(&game);
        entry.play(&mut game).map_err(|failure| Breakdown::new(*failure.0, &watched))?;
        if done > lead && seen(&game) != before {
            first_lock = first_lock.or((game.pieces() != before.1).then_some(changes.len()));
            changes.push(done - lead);
        }
        if game.outcome().is_some() || first_lock.is_some_and(|lock| changes.len() > lock + 2) {
            break;
        }
    }
    let late = first_lock.unwrap_or(changes.len()).saturating_sub(2);
    let chosen = changes.iter().enumerate().filter(|(index, _)| *index < early || *index >= late);
    let mut frames: Vec<u64> =
        chosen.flat_map(|(_, &frame)| [frame - 1, frame]).chain([1]).filter(|&frames| frames > 0).collect();
    frames.sort_unstable();
    frames.dedup();
    Ok(frames)
}
