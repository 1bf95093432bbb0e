//! Probes of what only mods have: clocks and counts of their own, and buttons.

use minoforge_engine::{Hook, OwnButton, Setup};
use minoforge_session::Rulebook;

use super::matches::heap;
use super::{Probe, probe, single, spread};

const IDLE_FRAMES: i64 = 12_000;
/// How long after a clear or a press a mod's clock is looked at.
const LATER: [i64; 3] = [30, 300, 1500];

/// The buttons that the mods declare. With too many no game starts, and playing any probe reports that.
pub(in crate::search) fn buttons(rulebook: &Rulebook) -> Vec<OwnButton> {
    rulebook.own_buttons().unwrap_or_default()
}

pub(super) fn all(rulebook: &Rulebook) -> Vec<Probe> {
    let rules = &rulebook.rules;
    if rulebook.mods.is_empty() {
        return Vec::new();
    }
    let mut probes = vec![
        probe("mod", "a game left alone", Setup::default(), &format!("wait:{IDLE_FRAMES}")),
        probe("mod", "a game played to the top", Setup::default(), &spread(rules).repeat(8)),
    ];
    // What a button does may have to be earned first.
    let large = heap(rules, i64::from(rules.grid.width * (rules.grid.height * 2 / 3)));
    let clears = [("a clear", Some(single(rules))), ("a large clear", large)];
    let clears = clears.into_iter().filter_map(|(name, setup)| Some((name, setup?, "place")));
    let has_clock = rulebook.mods.iter().any(|one| one.program.manifest().hooks.contains(Hook::Frame));
    for (after, setup, lead) in clears.chain([("the start", Setup::default(), "")]) {
        let mut add = |topic, name: String, inputs: String| {
            probes.push(probe(
                topic,
                format!("{name} after {after}"),
                setup.clone(),
                &format!("{lead} {inputs}"),
            ));
        };
        for frames in LATER.into_iter().filter(|_| has_clock) {
            add("mod", format!("{frames} frames"), format!("wait:{frames}"));
        }
        for OwnButton { name, .. } in buttons(rulebook) {
            let tap = format!("+{name} wait:1 -{name}");
            add("button", format!("{name} pressed"), format!("+{name} wait:1"));
            add("button", format!("{name} pressed twice"), format!("{tap} wait:1 {tap}"));
            add("button", format!("{name} pressed, and pieces placed,"), format!("{tap} {}", spread(rules)));
            for frames in LATER {
                add("button", format!("{name} held for {frames} frames"), format!("+{name} wait:{frames}"));
            }
        }
    }
    probes
}
