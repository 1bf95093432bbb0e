//! A piece's pictures, read from the document and written back.

use std::str::FromStr;

use minoforge_engine::Placement;
use minoforge_library::change;
use minoforge_rules::settings::Direction;
use minoforge_rules::{Change, Node, Picture, Point, Ruleset};

use crate::editor::{Document, widgets};

/// A piece's cells as its settings give them.
#[derive(Clone)]
pub(super) struct Drawing {
    pub pictures: Vec<Picture>,
    pub listed: bool,
    /// In half cells, if it is given.
    pub pivot: Option<(i32, i32)>,
}

/// The places of one state, and which of the piece's cells is at each.
type Slots = Vec<((i32, i32), u8)>;

/// The rules under which a piece's states are its pictures, cell for cell.
fn as_drawn(rules: &Ruleset) -> Option<Ruleset> {
    let changes = [Change::new("rotation.cycles", false.into()), Change::new("grid.piece_scale", 1.into())];
    match (rules.rotation.cycles, rules.grid.piece_scale) {
        (false, 1) => Some(rules.clone()),
        _ => rules.changed(&changes.into_iter().collect::<Result<Vec<_>, _>>().ok()?).ok(),
    }
}

impl Drawing {
    pub fn of(piece: &Node) -> Self {
        let listed = piece.get("states");
        let pictures = listed
            .or(piece.get("shape"))
            .into_iter()
            .flat_map(Node::items)
            .map(|node| Picture::from_str(node.text().unwrap_or_default()).unwrap_or_default());
        let half = |index: &str| Some((piece.at(&["pivot", index])?.number()?.to_f64() * 2.0) as i32);
        let pictures = Some(pictures.collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .unwrap_or(vec![Picture::default()]);
        Self { pictures, listed: listed.is_some(), pivot: half("0").zip(half("1")) }
    }

    pub fn size(&self) -> (i32, i32) {
        self.pictures
            .iter()
            .fold((1, 1), |size, picture| (size.0.max(picture.width()), size.1.max(picture.height())))
    }

    pub fn framed(&self, size: (i32, i32), by: (i32, i32)) -> Self {
        let pivot = self.pivot.map(|(x, y)| (x + 2 * by.0, y + 2 * by.1));
        Self {
            pictures: self.pictures.iter().map(|picture| picture.framed(size, by)).collect(),
            pivot,
            listed: self.listed,
        }
    }

    /// In its tightest frame, and where that frame's corner was.
    pub fn trimmed(&self) -> (Self, (i32, i32)) {
        let cells = || self.pictures.iter().flat_map(Picture::cells);
        let corner =
            (cells().map(|cell| cell.0).min().unwrap_or(1), cells().map(|cell| cell.1).min().unwrap_or(1));
        let size = cells()
            .fold((1, 1), |size, (x, y, _)| (size.0.max(x - corner.0 + 1), size.1.max(y - corner.1 + 1)));
        (self.framed(size, (-corner.0, -corner.1)), corner)
    }

    /// The states that these rules give the piece, each cell with the character that it has in the first picture.
    pub fn as_played(&self, rules: &Ruleset, name: &str) -> Option<Self> {
        let (piece, scale) = (rules.piece_named(name)?, rules.grid.piece_scale);
        let drawn: Vec<char> =
            self.pictures[0].to_string().replace(['/', Picture::EMPTY], "").chars().collect();
        let about_pivot = |(state, cells): (u8, &minoforge_rules::PieceState)| {
            let at = Placement { piece, state, x: -cells.pivot.x, y: -cells.pivot.y };
            let cell = |(Point { x, y }, &slot): (Point, &u8)| {
                Some(((x.div_euclid(scale), y.div_euclid(scale)), *drawn.get(usize::from(slot))?))
            };
            at.cells(rules).zip(&cells.slots).map(cell).collect::<Option<Vec<_>>>()
        };
        let states: Vec<_> =
            (0..=u8::MAX).zip(&rules.piece(piece).states).map(about_pivot).collect::<Option<_>>()?;
        let reach = states.iter().flatten().map(|((x, y), _)| x.abs().max(y.abs())).max()?;
        let draw = |cells: &Vec<((i32, i32), char)>| {
            Picture::draw(2 * reach + 1, 2 * reach + 1, |x, y| {
                cells
                    .iter()
                    .find(|cell| cell.0 == (x - reach, y - reach))
                    .map_or(Picture::EMPTY, |cell| cell.1)
            })
        };
        Some(Self {
            pictures: states.iter().map(draw).collect(),
            listed: true,
            pivot: Some((2 * reach, 2 * reach)),
        })
    }

    /// A piece that has one picture, with its derived states drawn out.
    pub fn with_every_state(&self, rules: &Ruleset, name: &str) -> Option<Self> {
        let mut all = self.as_played(&as_drawn(rules)?, name)?;
        // Drawn states are listed clockwise.
        if rules.rotation.direction == Direction::Ccw {
            all.pictures[1..].reverse();
        }
        Some(all)
    }

    /// Replaces one picture. A cell keeps its colour as the piece turns, so one that is recoloured changes in
    /// every state.
    pub fn repaint(&mut self, state: usize, picture: Picture, rules: &Ruleset, name: &str) {
        if let Some(slots) = self.slots(rules, name) {
            for (place, slot) in &slots[state] {
                let letter = picture.letter(place.0, place.1);
                if ![Picture::EMPTY, self.pictures[state].letter(place.0, place.1)].contains(&letter) {
                    for (other, cells) in self.pictures.iter_mut().zip(&slots) {
                        *other = Picture::draw(other.width(), other.height(), |x, y| {
                            if cells.contains(&((x, y), *slot)) { letter } else { other.letter(x, y) }
                        });
                    }
                }
            }
        }
        self.pictures[state] = picture;
    }

    /// Those of each drawn state, if the rules have these states.
    fn slots(&self, rules: &Ruleset, name: &str) -> Option<Vec<Slots>> {
        let rules = as_drawn(Some(rules).filter(|_| self.listed)?)?;
        let states = &rules.piece(rules.piece_named(name)?).states;
        let of_state = |(index, picture): (usize, &Picture)| {
            let slots =
                &states.get(index).filter(|state| state.slots.len() == picture.cells().count())?.slots;
            Some(picture.cells().map(|(x, y, _)| (x, y)).zip(slots.iter().copied()).collect())
        };
        self.pictures.iter().enumerate().map(of_state).collect()
    }

    pub fn write(&self, document: &mut Document, name: &str) {
        let texts: Vec<_> = self.pictures.iter().map(Picture::to_string).collect();
        let (key, cells) =
            if self.listed { ("states", texts.into()) } else { ("shape", texts[0].clone().into()) };
        let pivot = self
            .pivot
            .map(|(x, y)| [x, y].map(|half| widgets::decimal_value(f64::from(half) / 2.0)).to_vec().into());
        let mut changes =
            vec![change(&["pieces", name, key], Some(cells)), change(&["pieces", name, "pivot"], pivot)];
        // New cells displace these inherited settings, so they are written out again.
        changes.extend(["state_count", "spawn_state", "centre_offsets"].map(|key| {
            change(&["pieces", name, key], document.value(&["pieces", name, key]).map(Node::to_toml))
        }));
        document.edit(&format!("piece {name}"), changes);
    }
}
