//! A piece's pictures, read from the document and written back.

use std::str::FromStr;

use minoforge_library::change;
use minoforge_rules::{Node, Picture};

use crate::editor::{Document, widgets};

/// A piece's cells as its settings give them.
#[derive(Clone)]
pub(super) struct Drawing {
    pub pictures: Vec<Picture>,
    pub listed: bool,
    /// In half cells, if it is given.
    pub pivot: Option<(i32, i32)>,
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
