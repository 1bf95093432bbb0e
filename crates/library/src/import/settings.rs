//! A rule's settings, other than its pieces.

use minoforge_rules::Fault;

use super::{Properties, Written};

/// Switches that map straight across: key, its default, table and setting.
const SWITCHES: [(&str, bool, &str, &str); 10] = [
    ("fieldCeiling", false, "grid", "ceiling"),
    ("ghost", true, "look", "ghost"),
    ("holdEnable", true, "queue", "hold"),
    ("holdInitial", true, "queue", "initial_hold"),
    ("rotateButtonAllowDouble", true, "rotation", "half_turns"),
    ("dasInARE", true, "shift", "charge_in_entry"),
    ("dasInLineClear", true, "shift", "charge_in_clear"),
    ("dasOnBlockedMove", false, "shift", "wall_charge"),
    ("dasStoreChargeOnNeutral", false, "shift", "keep_charge"),
    ("softdropLock", false, "drop", "soft_locks"),
];

const NUMBERS: [(&str, i32, &str, &str); 4] = [
    ("fieldWidth", 10, "grid", "width"),
    ("fieldHeight", 20, "grid", "height"),
    ("nextDisplay", 3, "queue", "previews"),
    ("pieceEnterMaxDistanceY", 0, "spawn", "lift"),
];

/// Switches that the engine has only one way: key, its default, and that way.
const FIXED: [(&str, bool, bool); 21] = [
    ("areCancelHold", false, false),
    ("areCancelMove", false, false),
    ("areCancelRotate", false, false),
    ("lineCancelHold", false, false),
    ("lineCancelMove", false, false),
    ("lineCancelRotate", false, false),
    ("dasInARELastFrame", true, true),
    ("dasInMoveFirstFrame", true, true),
    ("dasRedirectInARE", false, false),
    ("harddropLimit", true, true),
    ("holdInitialLimit", false, false),
    ("holdResetDirection", true, true),
    ("rotateInitialLimit", false, false),
    ("lockresetFall", true, true),
    ("lockresetWallkick", false, false),
    ("lockresetLimitShareCount", true, true),
    ("lockflashBeforeLineClear", false, false),
    ("moveUpAndDown", true, true),
    ("shiftLockEnable", false, false),
    ("softdropSurfaceLock", false, false),
    ("softdropGravitySpeedLimit", false, false),
];

pub(super) fn convert(rule: &mut Properties, written: &mut Written) -> Result<(), Fault> {
    let mut write = |table, key: &str, value: toml::Value| written.push((table, key.to_owned(), value));
    for (key, default, table, setting) in SWITCHES {
        write(table, setting, rule.flag(key, default)?.into());
    }
    for (key, default, table, setting) in NUMBERS {
        write(table, setting, rule.number(key, default)?.into());
    }
    // Its ceiling is right above the visible rows.
    let hidden = rule.number("fieldHiddenHeight", 3)?;
    write("grid", "hidden", if rule.flag("fieldCeiling", false)? { 0 } else { hidden }.into());
    for (key, default, only) in FIXED {
        if rule.flag(key, default)? != only {
            rule.leave(key, "the engine does the opposite");
        }
    }
    // NullpoMino does these under every rule, so they have no key.
    rule.leave("gravity", "a piece that leaves a ledge falls as usual, where it had one more frame's fall");
    rule.leave("DAS", "it charges on the frame of a lock too, where it stood still");
    delays(rule, &mut write)?;
    parts(rule, &mut write)?;
    turning(rule, &mut write)?;
    moving(rule, &mut write)?;
    dropping(rule, &mut write)?;
    locking(rule, &mut write)
}

type Write<'a> = &'a mut dyn FnMut(&'static str, &str, toml::Value);

/// The default delays, within the clamps that a rule puts on a mode's.
fn delays(rule: &mut Properties, write: Write<'_>) -> Result<(), Fault> {
    const LOCK: i32 = 30;
    const DAS: i32 = 10;
    let mut clamped = |key: &str, usual: i32| {
        let (min, max) = (rule.number(&format!("min{key}"), -1)?, rule.number(&format!("max{key}"), -1)?);
        Ok::<_, Fault>(if usual < min || max < 0 { usual.max(min) } else { usual.min(max) })
    };
    let (entry, after_clear, clear) = (clamped("ARE", 0)?, clamped("ARELine", 0)?, clamped("LineDelay", 0)?);
    let (lock, das) = (clamped("LockDelay", LOCK)?, clamped("DAS", DAS)?);
    // There a piece enters on the frame after a delay, and here on its last.
    let clear_takes_time = after_clear + clear > 0 || !rule.flag("moveFirstFrame", true)?;
    let (entry, after_clear) = (entry + i32::from(entry > 0), after_clear + i32::from(clear_takes_time));
    for (table, setting, frames, usual) in [
        ("timing", "entry_delay", entry, 0),
        ("timing", "after_clear_delay", after_clear, entry),
        ("timing", "clear_delay", clear, 0),
        ("lock", "delay", lock, LOCK),
        ("shift", "das", das, DAS),
    ] {
        if frames != usual {
            write(table, setting, format!("{frames}f").into());
        }
    }
    if entry == 0 {
        for key in ["rotateInitial", "holdInitial"] {
            if rule.flag(key, true)? && (key == "rotateInitial" || rule.flag("holdEnable", true)?) {
                rule.leave(key, "kept, but it acts on the next piece even with no entry delay");
            }
        }
    } else if !rule.flag("dasInARE", true)? {
        rule.leave(
            "dasInARE",
            "kept, but a direction pressed in the delay does not shift the piece as it enters",
        );
    }
    if lock >= 99 {
        rule.leave("minLockDelay", "the piece locks after that many frames, where it never did");
    }
    Ok(())
}

fn parts(rule: &mut Properties, write: Write<'_>) -> Result<(), Fault> {
    let kicks = rule.class("strWallkick", "Wallkick");
    let rotation = match if rule.flag("rotateWallkick", true)? { kicks.as_str() } else { "" } {
        "" => "rotation/no-kicks",
        "Standard" => "nullpomino/standard",
        "StandardSymmetric" => "nullpomino/standard-symmetric",
        "StandardMild180" => "nullpomino/standard-mild",
        "StandardSymmetricMild180" => "nullpomino/standard-symmetric-mild",
        "Classic" => "nullpomino/classic",
        "ClassicPlus" => "nullpomino/classic-plus",
        "WallOnly" => "nullpomino/wall-only",
        "DTET" => "nullpomino/dtet",
        "GBC" => {
            rule.leave("strWallkick", "its kicks are kept, but not their limit above the field");
            "nullpomino/gbc"
        }
        _ => {
            rule.leave("strWallkick", "this class has no counterpart, so there are no kicks");
            "rotation/no-kicks"
        }
    };
    let class = rule.class("strRandomizer", "Randomizer");
    let randomizer = match class.as_str() {
        "Bag" | "BagNoSZO" | "DoubleBag" | "NineBag" => "randomizer/bag",
        "History4Rolls" => "randomizer/tgm1",
        "History6Rolls" => "randomizer/tgm2",
        "Nintendo" => "nullpomino/nintendo-randomizer",
        "GameBoy" => "nullpomino/game-boy-randomizer",
        "" | "Memoryless" | "StrictHistory" => "randomizer/uniform",
        _ => {
            rule.leave("strRandomizer", "this class has no counterpart, so pieces are drawn uniformly");
            "randomizer/uniform"
        }
    };
    match class.as_str() {
        "BagNoSZO" => write("randomizer", "not_first", "S Z O".into()),
        "DoubleBag" => write("randomizer", "copies", 2.into()),
        "StrictHistory" => {
            write("randomizer", "memory", 4.into());
            write("randomizer", "history", "O O Z S".into());
        }
        "NineBag" => write("randomizer", "copies", 9.into()),
        "History6Rolls" => write("randomizer", "history", "Z S Z S".into()),
        _ => {}
    }
    write(
        "",
        "extends",
        ["pieces/tetrominoes", rotation, randomizer].map(|part| format!("parts/{part}")).to_vec().into(),
    );
    Ok(())
}

fn turning(rule: &mut Properties, write: Write<'_>) -> Result<(), Fault> {
    let main_is_cw = rule.flag("rotateButtonDefaultRight", true)?;
    if !rule.flag("rotateButtonAllowReverse", true)? {
        write("rotation", "direction", if main_is_cw { "cw" } else { "ccw" }.into());
    }
    write("rotation", "ccw_wins", (!main_is_cw).into());
    if !rule.flag("rotateButtonAllowDouble", true)? {
        rule.leave(
            "rotateButtonAllowDouble",
            "the half-turn button does nothing, where it made the main turn",
        );
    }
    let initial = match (rule.flag("rotateInitial", true)?, rule.flag("rotateInitialWallkick", true)?) {
        (false, _) => "off",
        (true, false) => "plain",
        (true, true) => "kicks",
    };
    write("rotation", "initial", initial.into());
    if let limit @ 0.. = rule.number("rotateMaxUpwardWallkick", -1)? {
        write("rotation", "upward_kicks", limit.into());
    }
    if rule.number("holdLimit", -1)? >= 0 {
        rule.leave("holdLimit", "holds are not counted");
    }
    Ok(())
}

fn moving(rule: &mut Properties, write: Write<'_>) -> Result<(), Fault> {
    write("timing", "order", vec!["turn", "shift", "fall"].into());
    let plays_at_once = rule.flag("moveFirstFrame", true)?;
    write("timing", "spawn_frame", if plays_at_once { "plays" } else { "falls" }.into());
    if !plays_at_once && rule.flag("holdEnable", true)? {
        rule.leave("moveFirstFrame", "kept, but a piece that enters by a hold plays that frame too");
    }
    let arr = rule.number("dasDelay", 0)?;
    write("shift", "arr", format!("{}f", if arr < 0 { 1 } else { arr }).into());
    match arr {
        0 => rule.leave("dasDelay", "kept, but only 20G pulls the piece down on its way to the wall"),
        2.. => rule.leave("dasDelay", "kept, but a piece's second DAS does not wait out its last repeat"),
        _ => {}
    }
    let both = match (
        rule.flag("moveLeftAndRightAllow", true)?,
        rule.flag("moveLeftAndRightUsePreviousInput", false)?,
    ) {
        (false, _) => "neither",
        (true, true) => "older",
        (true, false) => "newer",
    };
    write("shift", "both", both.into());
    Ok(())
}

fn dropping(rule: &mut Properties, write: Write<'_>) -> Result<(), Fault> {
    let hard = match (rule.flag("harddropEnable", true)?, rule.flag("harddropLock", true)?) {
        (false, _) => "off",
        (true, false) => "sonic",
        (true, true) => "lock",
    };
    write("drop", "hard", hard.into());
    write("drop", "soft", if rule.flag("softdropEnable", true)? { "steps" } else { "off" }.into());
    let speed = rule.decimal("softdropSpeed", 0.5)?;
    let multiplies = rule.flag("softdropMultiplyNativeSpeed", false)? && speed > 0.0;
    write(
        "drop",
        "soft_speed",
        if multiplies { format!("gravity / {speed}") } else { format!("{speed}G") }.into(),
    );
    // Its first row takes as long as the others.
    if multiplies {
        write("drop", "soft_delay", format!("max(0f, gravity / {speed} - 1f)").into());
    } else if speed > 0.0 {
        write("drop", "soft_delay", format!("{}f", (1.0 / speed).round().max(1.0) - 1.0).into());
    }
    if multiplies || speed.fract() != 0.0 {
        rule.leave(
            "softdropSpeed",
            "kept, but part of a row is not saved up between presses or added to gravity's",
        );
    }
    write("drop", "soft_gravity", "adds".into());
    // Only a soft drop that has locked a piece needs a new press.
    write(
        "drop",
        "soft_fresh",
        (rule.flag("softdropLimit", false)? && rule.flag("softdropLock", false)?).into(),
    );
    if !rule.flag("moveDiagonal", true)? {
        write("drop", "soft_with_shift", "shift".into());
        if hard != "off" {
            rule.leave("moveDiagonal", "a held direction stops the soft drop, but not the hard drop");
        }
    }
    Ok(())
}

fn locking(rule: &mut Properties, write: Write<'_>) -> Result<(), Fault> {
    let lock_out =
        match (rule.flag("fieldPartialLockoutDeath", false)?, rule.flag("fieldLockoutDeath", true)?) {
            (true, _) => "any",
            (false, true) => "all",
            (false, false) => "never",
        };
    write("top_out", "lock_out", lock_out.into());
    let (moves, limit) = (rule.flag("lockresetMove", true)?, rule.number("lockresetLimitMove", 15)?);
    if rule.flag("lockresetRotate", true)? != moves {
        rule.leave("lockresetRotate", "turns reset the lock delay as shifts do");
    }
    if rule.number("lockresetLimitRotate", 15)? != limit && !rule.flag("lockresetLimitShareCount", true)? {
        rule.leave("lockresetLimitRotate", "turns and shifts share one limit");
    }
    let when_spent = rule.number("lockresetLimitOver", 1)?;
    match (moves, limit) {
        (false, _) => {
            write("lock", "reset", "step".into());
            if limit >= 0 && when_spent > 0 {
                rule.leave("lockresetLimitMove", "moves that do not reset the lock delay are not counted");
            }
        }
        (true, ..0) => write("lock", "reset", "unlimited".into()),
        (true, _) => {
            write("lock", "resets", limit.into());
            rule.leave(
                "lockresetLimitMove",
                "kept, but moves in the air count too, and only a new lowest row renews them",
            );
            write("lock", "spent_locks", (when_spent == 1).into());
            if when_spent > 1 {
                rule.leave("lockresetLimitOver", "running out of resets never disables kicks");
            }
        }
    }
    Ok(())
}
