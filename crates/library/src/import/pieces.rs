//! A rule's pieces: their states, colours and spawn places. In the file, y grows down.

use minoforge_rules::{Color, Draft, Fault, Picture};

use super::{Properties, Written};

type Cells = [(i32, i32); 4];

/// The seven that normal games deal, in the file's order: name, box size, and cells in direction 0.
const PIECES: [(&str, i32, Cells); 7] = [
    ("I", 4, [(0, 1), (1, 1), (2, 1), (3, 1)]),
    ("L", 3, [(2, 0), (2, 1), (1, 1), (0, 1)]),
    ("O", 2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    ("Z", 3, [(0, 0), (1, 0), (1, 1), (2, 1)]),
    ("T", 3, [(1, 0), (0, 1), (1, 1), (2, 1)]),
    ("J", 3, [(0, 0), (0, 1), (1, 1), (2, 1)]),
    ("S", 3, [(2, 0), (1, 0), (1, 1), (0, 1)]),
];

/// Colours 2 to 8, by the default piece that has each: red, orange, yellow, green, cyan, blue, purple.
const COLORED_LIKE: [&str; 7] = ["Z", "L", "O", "S", "I", "J", "T"];

pub(super) fn convert(rule: &mut Properties, written: &mut Written) -> Result<(), Fault> {
    let width = rule.number("fieldWidth", 10)?;
    let above = rule.flag("pieceEnterAboveField", true)? && !rule.flag("fieldCeiling", false)?;
    if above {
        written.push(("spawn", "y".into(), "height".into()));
    }
    // These kicks ask whether the centre column is in the way, and it moves with each state's offset.
    let tests_centre =
        rule.flag("rotateWallkick", true)? && rule.class("strWallkick", "Wallkick").starts_with("Classic");
    // Derived states would then be numbered counter-clockwise, unlike the file's and the kick tables'.
    let only_ccw =
        !rule.flag("rotateButtonAllowReverse", true)? && !rule.flag("rotateButtonDefaultRight", true)?;
    for (id, (name, size, cells)) in PIECES.into_iter().enumerate() {
        let mut per_direction = |key: &str| {
            (0..4).map(|way| rule.number(&format!("{key}.{id}.{way}"), 0)).collect::<Result<Vec<_>, _>>()
        };
        let (offset_x, offset_y) = (per_direction("pieceOffsetX")?, per_direction("pieceOffsetY")?);
        let (spawn_x, spawn_y) = (per_direction("pieceSpawnX")?, per_direction("pieceSpawnY")?);
        let turned = std::iter::successors(Some(cells), |cells| Some(cells.map(|(x, y)| (size - 1 - y, x))));
        let states: Vec<Cells> = (0..4)
            .zip(turned)
            .map(|(way, cells)| cells.map(|(x, y)| (x + offset_x[way], y + offset_y[way])))
            .collect();

        let mut piece = toml::Table::new();
        if let Some(way) = (0..4).find(|&way| offset_x[way].abs().max(offset_y[way].abs()) > 6) {
            let key = format!("pieceOffset{}.{id}.{way}", if offset_x[way].abs() > 6 { "X" } else { "Y" });
            return Err(rule.fault(
                &key,
                format!("{key} puts the piece past the limit of its box"),
                "use -6 to 6",
            ));
        }
        if only_ccw || offset_x.iter().chain(&offset_y).any(|&offset| offset != 0) {
            let (left, top, right, bottom) = bounds(states.iter().flatten());
            let draw = |cells: &Cells| {
                Picture::draw(right - left + 1, bottom - top + 1, |x, y| {
                    if cells.contains(&(left + x, bottom - y)) { '#' } else { '.' }
                })
            };
            piece.insert(
                "states".into(),
                states.iter().map(|cells| draw(cells).to_string()).collect::<Vec<_>>().into(),
            );
            piece.insert("pivot".into(), vec![1 - left, bottom - 1].into());
        }
        if tests_centre && name != "I" && offset_x.iter().any(|&offset| offset != 0) {
            piece.insert("centre_offsets".into(), offset_x.into());
        }

        let key = format!("pieceDefaultDirection.{id}");
        let way = usize::try_from(rule.number(&key, 0)?).ok().filter(|&way| way < 4).unwrap_or_else(|| {
            rule.leave(&key, "pieces cannot enter in a random state");
            0
        });
        if way != 0 {
            piece.insert("spawn_state".into(), (way as i64).into());
        }
        let (left, _, right, _) = bounds(states[way].iter());
        let x = -1 + (width - (right - left) + 1) / 2 + spawn_x[way] + left;
        let offset = vec![x - (width - (right - left + 1)).div_euclid(2), -spawn_y[way]];
        if offset != [0, 0] {
            piece.insert("spawn_offset".into(), offset.into());
        }

        let key = format!("pieceColor.{id}");
        match COLORED_LIKE.get((rule.number(&key, 1)? - 2) as usize) {
            Some(&like) if like == name => {}
            like => {
                let color = like.and_then(|like| Draft::defaults().at(&["pieces", like, "color"]));
                piece.insert(
                    "color".into(),
                    color.map_or(Color::GREY.to_string().into(), |color| color.to_toml()),
                );
            }
        }
        if !piece.is_empty() {
            written.push(("pieces", name.into(), piece.into()));
        }
    }
    for family in ["pieceSpawnXBig.", "pieceSpawnYBig."] {
        rule.leave_family(family, "only for big mode");
    }
    for family in [
        "pieceOffsetX.",
        "pieceOffsetY.",
        "pieceSpawnX.",
        "pieceSpawnY.",
        "pieceColor.",
        "pieceDefaultDirection.",
    ] {
        rule.leave_family(family, "for pieces 7 to 10, which normal games never deal");
    }
    Ok(())
}

/// Left, top, right and bottom.
fn bounds<'a>(cells: impl Iterator<Item = &'a (i32, i32)>) -> (i32, i32, i32, i32) {
    cells.fold((i32::MAX, i32::MAX, i32::MIN, i32::MIN), |(l, t, r, b), &(x, y)| {
        (l.min(x), t.min(y), r.max(x), b.max(y))
    })
}
