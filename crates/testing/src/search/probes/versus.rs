//! Probes of attack, and of what becomes of an opponent's garbage.

use std::collections::BTreeSet;

use minoforge_engine::{Action, Game, Hook, Setup};
use minoforge_rules::settings::{Approach, ClearBy};
use minoforge_rules::{Curve, Fact, Number, Picture, Ruleset};
use minoforge_session::{Rulebook, Word};

use super::{Probe, board, colors, dealing, probe, single};
use crate::search::breakdown::Played;
use crate::search::observe::play;
use crate::search::random::play_on;

/// The sorts of probe in which something clears.
const CLEARS: [&str; 8] = ["clear", "perfect clear", "combo", "spin", "chain", "match", "matches", "colours"];
/// The seconds at which a formula that reads the time is looked at.
const LATE: [i32; 6] = [30, 100, 200, 300, 600, 3600];
/// Games in which holes are drawn, so that a chance of one in a hundred shows.
const SEEDS: u64 = 60;

/// Whether anything in these rules is about an opponent's garbage.
pub(in crate::search) fn receives(rulebook: &Rulebook) -> bool {
    let hooks = Hook::Cancel | Hook::Incoming | Hook::Hole;
    let usual = minoforge_rules::Draft::defaults().get("incoming").map(minoforge_rules::Node::to_toml);
    rulebook.is_versus()
        || rulebook.settings.get("incoming") != usual.as_ref()
        || rulebook
            .mods
            .iter()
            .any(|one| !one.program.manifest().hooks.is_disjoint(hooks) || one.names("incoming"))
}

/// `others` are the probes so far, from which those that attack are taken.
pub(super) fn all(rulebook: &Rulebook, others: &[Probe]) -> Played<Vec<Probe>> {
    if !receives(rulebook) {
        return Ok(Vec::new());
    }
    let rules = &rulebook.rules;
    let clears =
        others.iter().filter(|probe| CLEARS.contains(&&*probe.topic) && probe.scenario.setup.level.is_none());
    let clears: Vec<_> = clears.collect();
    let (mut attacks, mut perfect) = (Vec::new(), None);
    for &clear in &clears {
        let Some(game) = play(rulebook, &clear.scenario)?.filter(|game| game.outcome().is_none()) else {
            continue;
        };
        attacks.push((game.attack(), game.pieces(), clear));
        if game.last_clear().perfect && perfect.is_none() {
            perfect = Some(after_perfect(clear, game));
        }
    }
    // The least attack of one lock, the most, and the most of all.
    attacks.retain(|attack| attack.0 > 0);
    attacks.sort_by_key(|attack| attack.0);
    let mut single_locks = attacks.iter().filter(|attack| attack.1 == 1);
    let chosen =
        [single_locks.next(), single_locks.next_back(), attacks.last().filter(|attack| attack.1 > 1)];
    let plain = probe("", "a clear", single(rules), "place");
    let attacks: Vec<_> = chosen.into_iter().flatten().map(|attack| attack.2).chain([&plain]).collect();

    let mut probes = Vec::from_iter(perfect);
    probes.extend(clears.iter().filter_map(|clear| without_grey(rules, clear)));
    probes.extend(attacks.iter().flat_map(|attack| over_time(rules, attack)));
    probes.extend(attacks.iter().flat_map(|attack| cancelling(rulebook, attack)));
    for frame in frames(
        rules,
        [&rules.incoming.travel, &rules.incoming.messiness, &rules.incoming.multiplier]
            .into_iter()
            .chain(&rules.incoming.cap),
    ) {
        probes.extend(landings(rules, frame));
    }
    Ok(probes)
}

/// A perfect clear, and whatever a bot clears next.
fn after_perfect(perfect: &Probe, game: Game) -> Probe {
    let (mut scenario, lines) = (perfect.scenario.clone(), game.lines());
    play_on(game, &mut scenario.script, |game| game.lines() > lines);
    Probe { topic: "attack".to_owned(), name: "a clear that follows a perfect clear".to_owned(), scenario }
}

/// The same clear of rows that were never garbage.
fn without_grey(rules: &Ruleset, clear: &Probe) -> Option<Probe> {
    let mut scenario = clear.scenario.clone();
    let (grey, color) = (
        scenario.setup.board.as_ref().filter(|_| rules.clear.by == ClearBy::Rows)?.picture(),
        colors(rules)[0],
    );
    let letter = |x, y| if grey.letter(x, y) == Picture::GREY { color } else { grey.letter(x, y) };
    scenario.setup.board = Some(Picture::draw(grey.width(), grey.height(), letter).into());
    Some(Probe { topic: "attack".to_owned(), name: format!("{}, with no garbage", clear.name), scenario })
}

/// The first frame; those on either side of each step of these curves over time; and some late ones.
fn frames<'a>(rules: &Ruleset, curves: impl IntoIterator<Item = &'a Curve>) -> BTreeSet<i64> {
    let at = |seconds: i32| (rules.timing.tick_rate * seconds.into()).ceil();
    let of_curve = |curve: &Curve| {
        let steps = curve.starts(0).into_iter().take(32).flat_map(|step| [at(step) - 1, at(step)]);
        steps.chain(LATE.map(at).into_iter().filter(|_| curve.reads(Fact::Time))).collect::<Vec<_>>()
    };
    curves.into_iter().flat_map(of_curve).filter(|&frame| frame > 0).chain([0]).collect()
}

fn on_frame(frame: i64) -> String {
    if frame == 0 { String::new() } else { format!(" on frame {frame}") }
}

fn over_time(rules: &Ruleset, attack: &Probe) -> Vec<Probe> {
    let clocked =
        rules.attack.curves().filter(|curve| curve.reads(Fact::Time)).chain([&rules.attack.multiplier]);
    let later = |frame| {
        let setup = Setup { frame, ..attack.scenario.setup.clone() };
        probe(
            "attack over time",
            attack.name.clone() + &on_frame(frame),
            setup,
            &attack.scenario.script.to_string(),
        )
    };
    frames(rules, clocked).into_iter().skip(1).map(later).collect()
}

/// An attack while a little garbage is incoming, or much; by frames too, for when it leaves.
fn cancelling(rulebook: &Rulebook, attack: &Probe) -> Vec<Probe> {
    let (setup, script, mut probes) = (&attack.scenario.setup, &attack.scenario.script, Vec::new());
    let mut add = |what: String, setup: Setup, inputs: String| {
        probes.push(probe("cancelling", format!("{}, {what}", attack.name), setup, &inputs));
    };
    for amount in [1, 500] {
        add(format!("with {amount} incoming"), setup.clone(), format!("garbage:{amount} {script}"));
    }
    add("and a lock after it".to_owned(), setup.clone(), format!("garbage:3 {script} place"));
    // A mod's parameter may count pieces.
    let params = rulebook
        .mods
        .iter()
        .flat_map(|one| one.program.manifest().params.iter().map(move |param| (one, param)));
    let counts = params.filter_map(|(one, param)| {
        let value = one.params.get(&param.name).unwrap_or(&param.default);
        value.as_integer().or(value.as_float().map(|number| number as i64))
    });
    let counts: BTreeSet<_> =
        counts.flat_map(|count| [count - 1, count]).filter(|count| (1..=1000).contains(count)).collect();
    for pieces in counts.into_iter().take(32) {
        add(
            format!("with 500 incoming after {pieces} pieces"),
            Setup { pieces, ..setup.clone() },
            format!("garbage:500 {script}"),
        );
    }
    if let [lead @ .., (Word::Act(Action::Place), 1)] = &script.words[..] {
        let lead = script.with_words(lead.to_vec());
        for frames in [1, 40, 200] {
            let inputs = format!("garbage:3 {lead} sink +hard +soft wait:1 -hard wait:{}", frames - 1);
            add(format!("with 3 incoming, {frames} frames on"), setup.clone(), inputs);
        }
    }
    probes
}

fn landings(rules: &Ruleset, frame: i64) -> Vec<Probe> {
    let (incoming, level) = (&rules.incoming, rules.start_level());
    let facts = |fact| if fact == Fact::Time { frame.into() } else { rules.fact(fact, level, level) };
    // A curve that has no value fails in the probes themselves.
    let now =
        |curve: &Curve| curve.at(rules.seconds(frame), 0, &facts).unwrap_or(Number::ZERO).ceil().min(2000);
    let (travel, cap) = (now(&incoming.travel), incoming.cap.as_ref().map(now));
    let first = format!("{} ", rules.pieces()[0].name).repeat(4);
    let (plain, mut probes) = (Setup { frame, ..dealing(rules, &first) }, Vec::new());
    let mut add = |topic: &str, name: String, setup: &Setup, inputs: String| {
        probes.push(probe(topic, name + &on_frame(frame), setup.clone(), &inputs));
    };
    let (lock, unit) =
        (format!("wait:{travel} place"), if incoming.from == Approach::Above { rules.grid.width } else { 1 });
    for wait in [travel - 1, travel].into_iter().filter(|&wait| wait >= 0) {
        add(
            "travel",
            format!("a lock {wait} frames after 2 garbage"),
            &plain,
            format!("garbage:2 wait:{wait} place"),
        );
    }
    let most = cap.unwrap_or((unit * rules.grid.height / 3).into()).max(1);
    add("cap", format!("{} garbage, and a lock", most + 2), &plain, format!("garbage:{} {lock}", most + 2));
    add(
        "cap",
        format!("{} garbage, and two locks", most + 2),
        &plain,
        format!("garbage:{} {lock} place", most + 2),
    );
    for seed in 0..if frame == 0 { SEEDS } else { SEEDS / 10 } {
        let inputs = format!("garbage:{} garbage:{} {lock}", (most / 2).max(1), (most - most / 2).max(1));
        add(
            "holes",
            format!("where garbage lands with seed {seed}"),
            &Setup { seed, ..plain.clone() },
            inputs,
        );
    }
    if frame > 0 {
        return probes;
    }
    add("landing", "garbage with no lock".to_owned(), &plain, format!("garbage:2 wait:{}", travel + 1));
    add(
        "landing",
        "garbage on the frame of a lock".to_owned(),
        &plain,
        format!("garbage:2 wait:{travel} sink +hard +soft wait:1"),
    );
    add("landing", "garbage and a clear".to_owned(), &single(rules), format!("garbage:9 {lock}"));
    for amount in 1..=rules.grid.width.min(12) + 1 {
        add("landing", format!("{amount} garbage lands"), &plain, format!("garbage:{amount} {lock}"));
    }
    let tint: String = colors(rules).into_iter().take(2).collect();
    add("landing", "garbage in colours".to_owned(), &plain, format!("garbage:3:{tint} {lock}"));
    let packets = [incoming.packets, incoming.backlog].into_iter().flatten().max().unwrap_or(1) + 2;
    let queue: String = (0..packets).map(|index| format!("garbage:{} ", 1 + index % 3)).collect();
    add("packets", format!("{packets} packets wait"), &plain, queue.clone());
    add("packets", format!("{packets} packets, and a lock"), &plain, format!("{queue}{lock}"));
    add(
        "packets",
        format!("{packets} packets, and three locks"),
        &plain,
        format!("{queue}{lock} place place"),
    );
    let tower = Setup { board: board(rules, rules.grid.rows(), |x, _| x == 0), ..plain.clone() };
    add("top-out", "garbage and a tower to the top".to_owned(), &tower, format!("garbage:{unit} {lock}"));
    probes
}
