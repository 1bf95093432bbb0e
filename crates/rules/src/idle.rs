//! Settings that have no effect, given the others.

use crate::settings::{
    Approach, BlockOut, Border, CellStyle, ClearBy, Direction, HardDrop, InitialTurn, LevelsBy, LockOut,
    LockReset, LockWhen, RandomizerKind, SoftDrop, SpinRule,
};
use crate::{Curve, Fact, Formula, Number, Ruleset, Slot, Turn};

/// A setting whose value makes no difference to these rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idle {
    /// The keys that lead to it.
    pub setting: Vec<String>,
    /// Why, as a sentence.
    pub why: &'static str,
}

/// Why, the dotted keys that are idle, and when.
type Reason = (&'static str, &'static str, fn(&Ruleset) -> bool);

/// The first that applies to a setting is the one told.
const OF_SETTINGS: [Reason; 54] = [
    (
        "Only the pieces of `queue.pieces` come.",
        "randomizer.kind randomizer.copies randomizer.memory randomizer.rolls randomizer.sequence randomizer.opening \
         randomizer.not_first randomizer.history randomizer.weights randomizer.after randomizer.avoid",
        |rules| rules.is_finite(),
    ),
    (
        "Only a `random` or `pool` randomizer draws again.",
        "randomizer.memory randomizer.avoid randomizer.rolls randomizer.history",
        |rules| matches!(rules.randomizer.kind, RandomizerKind::Bag | RandomizerKind::Sequence),
    ),
    ("With `rolls = 1` the first draw always stands.", "randomizer.memory randomizer.avoid", |rules| {
        rules.randomizer.rolls == Some(1)
    }),
    ("With no `memory` or `avoid`, nothing is drawn again.", "randomizer.rolls", |rules| !shuns(rules)),
    ("No `memory`, `avoid` or `after` looks at recent pieces.", "randomizer.history", |rules| {
        !shuns(rules) && rules.randomizer.after.is_empty()
    }),
    ("Only a `bag` or `pool` holds copies.", "randomizer.copies", |rules| {
        matches!(rules.randomizer.kind, RandomizerKind::Random | RandomizerKind::Sequence)
    }),
    ("Only a `random` randomizer changes its weights.", "randomizer.after", |rules| {
        rules.randomizer.kind != RandomizerKind::Random
    }),
    ("Only a `sequence` randomizer deals a sequence.", "randomizer.sequence", |rules| {
        rules.randomizer.kind != RandomizerKind::Sequence
    }),
    (
        "A sequence deals just what it lists.",
        "randomizer.not_first randomizer.weights pieces.*.weight",
        |rules| rules.randomizer.kind == RandomizerKind::Sequence && !rules.randomizer.sequence.is_empty(),
    ),
    ("Hold is off.", "queue.held queue.initial_hold rotation.initial_on_hold", |rules| !rules.queue.hold),
    ("Pieces do not enter turned.", "rotation.initial_on_hold", |rules| {
        rules.rotation.initial == InitialTurn::Off
    }),
    ("Both buttons turn the same way.", "rotation.ccw_wins", |rules| {
        rules.rotation.direction != Direction::Both
    }),
    ("Every piece has its own.", "rotation.kicks", |rules| {
        rules.settings.pieces.values().all(|piece| piece.kicks.is_some())
    }),
    ("Every piece has its own.", "spins.rule", |rules| {
        rules.settings.pieces.values().all(|piece| piece.spin.is_some())
    }),
    (
        "Soft drop does not go by steps.",
        "drop.soft_speed drop.soft_locks drop.soft_delay drop.soft_pause drop.soft_gravity drop.soft_fresh",
        |rules| rules.drop.soft != SoftDrop::Steps,
    ),
    ("Soft drop is off.", "scoring.soft_drop", |rules| rules.drop.soft == SoftDrop::Off),
    ("Hard drop is off.", "scoring.hard_drop", |rules| rules.drop.hard == HardDrop::Off),
    (
        "A piece locks when it is blocked, not after a delay.",
        "lock.reset lock.resets lock.spent_locks drop.soft_locks",
        |rules| rules.lock.when == LockWhen::Blocked,
    ),
    ("A piece locks when it is blocked, not after a delay.", "lock.delay", |rules| {
        rules.lock.when == LockWhen::Blocked && !pays_by_lock_delay(rules)
    }),
    ("Only a `move` reset is counted.", "lock.resets lock.spent_locks", |rules| {
        rules.lock.reset != LockReset::Move
    }),
    ("No piece has the `corners` spin rule.", "spins.minis spins.full_kick", |rules| {
        rules.pieces.iter().all(|piece| piece.spin != SpinRule::Corners)
    }),
    (
        "No piece has a spin rule, so only a mod can award a spin.",
        "scoring.spin scoring.mini attack.spin attack.mini",
        |rules| rules.pieces.iter().all(|piece| piece.spin == SpinRule::Never),
    ),
    ("Every piece that is stuck already spins.", "spins.stuck_minis", |rules| {
        let rule = |own: &crate::settings::PieceSettings| own.spin.unwrap_or(rules.spins.rule);
        rules
            .settings
            .pieces
            .values()
            .all(|own| matches!(rule(own), SpinRule::Immobile | SpinRule::ImmobileMini))
    }),
    ("The level is a counter.", "levels.every levels.thresholds", |rules| {
        rules.levels.by == LevelsBy::Counter
    }),
    ("The level is not a counter.", "levels.per_piece levels.per_clear levels.stops", |rules| {
        rules.levels.by != LevelsBy::Counter
    }),
    ("Locking high never loses.", "top_out.margin", |rules| rules.top_out.lock_out == LockOut::Never),
    ("Only an `unmoved` block-out has lives.", "top_out.lives", |rules| {
        rules.top_out.block_out != BlockOut::Unmoved
    }),
    ("There is no garbage, unless a mod raises some.", "garbage.same_hole", |rules| {
        rules.garbage.rows == 0 && rules.garbage.every.is_none()
    }),
    ("There is no entry delay, unless a mod gives one.", "shift.charge_in_entry", |rules| {
        is_zero(rules, &rules.timing.entry_delay)
            && rules.timing.after_clear_delay.as_ref().is_none_or(|delay| is_zero(rules, delay))
    }),
    ("There is no clear delay, unless a mod gives one.", "shift.charge_in_clear", |rules| {
        is_zero(rules, &rules.timing.clear_delay)
    }),
    ("No turn has that many kick tests.", "spins.full_kick", |rules| {
        let states = rules.pieces.iter().flat_map(|piece| &piece.states);
        let mut turns = states.flat_map(|state| [Turn::Cw, Turn::Ccw].map(|turn| state.turn(turn))).flatten();
        rules.spins.full_kick.is_some_and(|kick| turns.all(|turn| turn.kicks.len() < kick as usize))
    }),
    ("The score stops short of it, at `scoring.max`.", "goal.score", |rules| {
        rules.goal.score.zip(rules.scoring.max).is_some_and(|(goal, most)| goal > most)
    }),
    ("The level never gets there, unless a mod raises it.", "goal.level", |rules| {
        let (levels, stays) = (&rules.levels, rules.levels.by != LevelsBy::Counter);
        let highest = if stays && levels.every.is_none() && levels.thresholds.is_none() {
            rules.start_level()
        } else {
            rules.last_level()
        };
        rules.goal.level.is_some_and(|goal| goal > highest)
    }),
    ("Cells never fade without `visible_for`.", "look.fade", |rules| rules.look.visible_for.is_none()),
    ("Only `pixel` cells are drawn from tiles.", "look.tiles", |rules| rules.look.cells != CellStyle::Pixel),
    ("A pixel cell is just its tile.", "look.join look.faces", |rules| rules.look.cells == CellStyle::Pixel),
    ("There is no frame to colour.", "look.frame_color", |rules| rules.look.frame == Border::None),
    ("No colours change with the level.", "look.levels_a_palette", |rules| {
        rules.look.palettes.len().max(rules.look.backdrop_colors.len()) < 2
    }),
    ("The palette has no letters.", "palette.bag", |rules| rules.palette.letters.is_empty()),
    ("Every cell of every piece has its letter drawn.", "palette.letters palette.bag", |rules| {
        !rules.palette.letters.is_empty()
            && rules.pieces.iter().all(|piece| !piece.slots.contains(&Slot::Dealt))
    }),
    ("Full rows are what clears.", "clear.size", |rules| rules.clear.by == ClearBy::Rows),
    ("There are no hidden rows.", "clear.hidden", |rules| rules.grid.hidden == 0),
    ("Cells do not fall by themselves.", "grid.collapse_at_lock timing.collapse_delay", |rules| {
        !rules.grid.collapse.chains()
    }),
    ("There are no chains, unless a mod makes them.", "timing.chain_delay", |rules| {
        rules.clears_whole_rows() && !rules.has_chains()
    }),
    ("No formula reads `matched`.", "scoring.per_match", |rules| !rules.reads_of_clear(Fact::Matched)),
    ("No cells are scattered.", "fill.letters fill.rows fill.apart", |rules| {
        is_zero(rules, &rules.fill.count)
    }),
    (
        "A turn only moves the colours, so it is never refused.",
        "rotation.second_press rotation.kicks",
        |rules| {
            rules.rotation.cycles && rules.settings.pieces.values().all(|piece| piece.turns_into.is_none())
        },
    ),
    (
        "Without `attack.lines` nothing is sent, unless a mod sends it.",
        "attack.spin attack.mini attack.back_to_back attack.combo attack.perfect_clear attack.multiplier attack.adjust \
         attack.bonus attack.rounding attack.leaves attack.colored",
        |rules| !rules.attacks(),
    ),
    ("Cells that fall from above have no hole.", "incoming.new_hole incoming.messiness", |rules| {
        rules.incoming.from == Approach::Above
    }),
    ("Cells that fall from above push nothing out, and no rows rise.", "top_out.spill", |rules| {
        rules.incoming.from == Approach::Above
            && rules.garbage.total.is_none()
            && rules.garbage.every.is_none()
    }),
    ("Garbage rises from below.", "incoming.spacing", |rules| rules.incoming.from == Approach::Below),
    (
        "`attack.adjust` does not read their `sum`.",
        "attack.spin attack.mini attack.back_to_back attack.combo",
        |rules| !rules.attack.adjust.reads(Fact::Sum),
    ),
    ("Every clear is difficult.", "scoring.difficult_perfect", |rules| rules.scoring.difficult_lines == 1),
    ("The palette colours all its cells.", "pieces.*.color", |rules| {
        rules.pieces.iter().all(|piece| !piece.slots.contains(&Slot::Drawn(piece.letter)))
    }),
];

const DRAWN_STATES: &str = "Each state is drawn.";
const UNUSED_TABLE: &str = "No piece uses this table.";
const UNUSED_TURN: &str = "No piece that uses this table looks this turn up here.";

impl Idle {
    /// Every `why` that there is.
    pub const REASONS: [&str; OF_SETTINGS.len() + 3] = {
        let mut all = [DRAWN_STATES; OF_SETTINGS.len() + 3];
        (all[1], all[2]) = (UNUSED_TABLE, UNUSED_TURN);
        let mut index = 0;
        while index < OF_SETTINGS.len() {
            all[index + 3] = OF_SETTINGS[index].0;
            index += 1;
        }
        all
    };
}

fn shuns(rules: &Ruleset) -> bool {
    rules.randomizer.memory > 0 || !rules.randomizer.avoid.is_empty()
}

fn is_zero(rules: &Ruleset, delay: &Curve) -> bool {
    let is_constant = |formula: &Formula| !Fact::ALL.iter().any(|&fact| formula.reads(fact));
    delay.formulas().into_iter().all(|formula| {
        is_constant(formula) && formula.value(&|fact| rules.fact(fact, 0, 0)) == Some(Number::ZERO)
    })
}

fn pays_by_lock_delay(rules: &Ruleset) -> bool {
    rules.reads_of_clear(Fact::LockDelay)
}

impl Ruleset {
    /// The settings that others make idle, whether or not anyone has given them a value.
    pub fn idle(&self) -> Vec<Idle> {
        let mut all: Vec<Idle> = Vec::new();
        let mut add = |path: &[&str], why| {
            if all.iter().all(|idle| idle.setting != path) {
                all.push(Idle { setting: path.iter().map(|key| (*key).to_owned()).collect(), why });
            }
        };
        for (why, keys, _) in OF_SETTINGS.iter().filter(|reason| reason.2(self)) {
            for key in keys.split(' ') {
                match key.split('.').collect::<Vec<_>>()[..] {
                    [table, "*", key] => {
                        for piece in &self.pieces {
                            add(&[table, &piece.name, key], why);
                        }
                    }
                    ref path => add(path, why),
                }
            }
        }
        for (name, _) in self.settings.pieces.iter().filter(|(_, piece)| piece.states.is_some()) {
            add(&["pieces", name, "state_count"], DRAWN_STATES);
        }
        for (name, table) in &self.kicks {
            let Some(used) = self.turns_used(name) else {
                add(&["kicks", name], UNUSED_TABLE);
                continue;
            };
            for key in table.keys().filter(|key| !used.contains(key)) {
                add(&["kicks", name, key], UNUSED_TURN);
            }
        }
        all
    }

    /// The keys of a kick table that some turn reads; `None` if no piece has the table.
    fn turns_used(&self, name: &str) -> Option<Vec<&String>> {
        let users = self.settings.pieces.values().zip(&self.pieces);
        let mut users =
            users.filter(|(own, _)| own.kicks.as_ref().unwrap_or(&self.rotation.kicks) == name).peekable();
        users.peek()?;
        let (table, mut used) = (&self.kicks[name], Vec::new());
        for (from, state) in users.flat_map(|(_, piece)| piece.states.iter().enumerate()) {
            for transition in Turn::ALL.into_iter().filter_map(|turn| state.turn(turn)) {
                let keys = transition.way.kick_keys(from, transition.state.into());
                used.extend(keys.iter().find_map(|key| table.get_key_value(key)).map(|entry| entry.0));
            }
        }
        Some(used)
    }
}
