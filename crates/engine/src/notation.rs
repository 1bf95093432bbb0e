//! The parts of a [`crate::Setup`] as users write them. Each names pieces, so it can be tried under any rules.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use minoforge_rules::{Fault, FaultKind, Picture, Point, Ruleset};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Letters, Placement};

/// The piece in play: `PIECE:STATE:X,Y`, and perhaps `:LETTERS`.
///
/// ```
/// use minoforge_engine::Start;
/// use minoforge_rules::Point;
///
/// let start: Start = "T : 1 : 4, 0".parse()?;
/// assert_eq!((start.corner, start.to_string()), (Point::new(4, 0), "T:1:4,0".to_owned()));
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[non_exhaustive]
pub struct Start {
    /// The piece's name.
    pub piece: String,
    /// Its state.
    pub state: usize,
    /// The lowest column and row among its cells.
    pub corner: Point,
    /// Its letters, in reading order of its state 0.
    pub letters: Option<String>,
}

impl Start {
    /// How a placement is written.
    pub fn of(at: Placement, rules: &Ruleset) -> Self {
        Self {
            piece: rules.piece(at.piece).name.clone(),
            state: at.state.into(),
            corner: at.corner(),
            letters: None,
        }
    }

    /// The same, for a piece with these letters.
    pub fn lettered(at: Placement, letters: &Letters, rules: &Ruleset) -> Self {
        let letters = (!letters.are_drawn()).then(|| letters.spelled(rules.piece(at.piece)));
        Self { letters, ..Self::of(at, rules) }
    }
}

impl FromStr for Start {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = || {
            let (piece, rest) = text.split_once(':')?;
            let (state, corner) = rest.split_once(':')?;
            let (corner, letters) =
                corner.split_once(':').map_or((corner, None), |(corner, letters)| (corner, Some(letters)));
            Some(Self {
                piece: piece.trim().to_owned(),
                state: state.trim().parse().ok()?,
                corner: corner.parse().ok()?,
                letters: letters.map(|letters| letters.trim().to_owned()),
            })
        };
        let fix = "write PIECE:STATE:X,Y, such as T:1:4,1; or with its letters, P:1:4,0:rg";
        read().ok_or_else(|| unreadable("start", Fault::new(format!("cannot read `{text}`"), fix)))
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.piece, self.state, self.corner)?;
        self.letters.as_ref().map_or(Ok(()), |letters| write!(f, ":{letters}"))
    }
}

/// Pieces, split by white space: each a name, or a name and its letters, as in `P:rg`.
///
/// ```
/// use minoforge_engine::Queue;
///
/// assert_eq!(Queue::from(" T  I "), ["T", "I"].into_iter().collect());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Queue(Vec<String>);

impl Queue {
    /// The names, in order.
    pub fn names(&self) -> &[String] {
        &self.0
    }
}

impl<S: AsRef<str>> FromIterator<S> for Queue {
    fn from_iter<T: IntoIterator<Item = S>>(texts: T) -> Self {
        let mut names = Vec::new();
        for text in texts {
            names.extend(text.as_ref().split_whitespace().map(str::to_owned));
        }
        Self(names)
    }
}

impl From<&str> for Queue {
    fn from(text: &str) -> Self {
        Self::from_iter([text])
    }
}

impl From<String> for Queue {
    fn from(text: String) -> Self {
        Self::from_iter([text])
    }
}

impl FromStr for Queue {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

/// The locked cells: rows, top first, split by `/` or line ends; or a fumen string. The default has none.
///
/// ```
/// use minoforge_engine::Layout;
///
/// let layout: Layout = "....\n#..#\n##.#".parse()?;
/// assert_eq!((layout.picture().height(), layout.to_string()), (2, "#..#/##.#".to_owned()));
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Layout {
    picture: Picture,
    /// Its text, if it was a fumen string. Letters that the rules lack are then grey, rather than faults.
    pub(crate) fumen: Option<String>,
}

impl Layout {
    /// Its cells, up to the highest.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }
}

impl From<Picture> for Layout {
    fn from(picture: Picture) -> Self {
        Self {
            picture: Some(picture.trimmed()).filter(|drawn| drawn.height() > 0).unwrap_or_default(),
            fumen: None,
        }
    }
}

impl FromStr for Layout {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let picture: Picture = text.parse().map_err(|fault| unreadable("board", fault))?;
        Ok(Self { fumen: Picture::is_fumen(text).then(|| text.trim().to_owned()), ..picture.into() })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fumen {
            Some(text) => f.write_str(text),
            None => self.picture.fmt(f),
        }
    }
}

fn unreadable(field: &str, fault: Fault) -> Fault {
    Fault {
        kind: FaultKind::Notation,
        message: format!("{field}: {}", fault.message),
        setting: vec![field.to_owned()],
        ..fault
    }
}
