//! One reader for each kind of value.

use std::marker::PhantomData;
use std::str::FromStr;

use indexmap::IndexMap;

use super::declare::{Reader, Report, expected};
use super::{Axis, FormulaKind, Kind};
use crate::settings::KickTest;
use crate::{
    Color, Curve, Fact, Fault, Formula, Kick, Melody, Mend, Node, Number, Picture, Point, Quantity, Tile,
    Value, limits, nearest, suggest,
};

/// A type that is read in only one way.
pub(crate) trait Declared: Default {
    fn kind() -> Kind;
    fn read(node: &Node, report: &mut Report) -> Result<Self, Fault>;
}

pub(crate) struct Of<T>(PhantomData<T>);

pub(crate) const fn of<T>() -> Of<T> {
    Of(PhantomData)
}

/// Implements [`Reader`] from a kind and a body.
macro_rules! reader {
    ($reader:ty => $value:ty, |$me:ident| $kind:expr, |$node:ident, $report:pat_param| $body:expr) => {
        impl Reader for $reader {
            type Value = $value;

            fn kind(&$me) -> Kind {
                $kind
            }

            fn read(&$me, $node: &Node, $report: &mut Report) -> Result<$value, Fault> {
                $body
            }
        }
    };
}

impl<T: Declared> Reader for Of<T> {
    type Value = T;

    fn kind(&self) -> Kind {
        T::kind()
    }

    fn read(&self, node: &Node, report: &mut Report) -> Result<T, Fault> {
        T::read(node, report)
    }
}

pub(crate) fn table(node: &Node) -> Result<&IndexMap<String, Node>, Fault> {
    node.table()
        .ok_or_else(|| expected("a table", node, "write its settings under a [heading], or inside { }"))
}

fn text<'a>(node: &'a Node, what: &str) -> Result<&'a str, Fault> {
    node.text().ok_or_else(|| expected(what, node, "write it as text, in double quotes"))
}

/// A list's items, or the value alone.
fn items(node: &Node) -> Result<&[Node], Fault> {
    match node.items() {
        items if items.len() > limits::LIST => Err(Fault::new(
            format!("a list of {} entries is past the limit of {}", items.len(), limits::LIST),
            "use fewer",
        )),
        items => Ok(items),
    }
}

pub(crate) fn word<T: Copy>(node: &Node, all: &[T], name: fn(T) -> &'static str) -> Result<T, Fault> {
    let typed = node.text().unwrap_or_default().trim().to_lowercase().replace(['_', ' '], "-");
    let found = all.iter().copied().find(|&variant| name(variant) == typed);
    found.ok_or_else(|| {
        let known = || all.iter().map(|&variant| name(variant));
        let mend = nearest(&typed, known()).map(|word| Mend::Value(vec![format!("\"{word}\"")]));
        Fault::new(format!("cannot be {}", node.quoted()), suggest(&typed, known())).mended_by(mend)
    })
}

/// The fix for a value that is of the right sort but for its quotes.
fn unquoted(node: &Node, fits: fn(&toml::Value) -> bool) -> Option<Mend> {
    let bare = node.text()?.trim().to_lowercase();
    bare.parse().is_ok_and(|value| fits(&value)).then(|| Mend::Value(vec![bare]))
}

pub(crate) struct Switch;
reader!(Switch => bool, |self| Kind::Switch, |node, _| match node.value {
    Value::Bool(flag) => Ok(flag),
    _ => Err(expected("true or false", node, "write true or false, in lower case and without quotes")
        .mended_by(unquoted(node, toml::Value::is_bool))),
});

fn bounded(node: &Node, low: i64, high: i64) -> Result<Number, Fault> {
    let fix = format!("write a number from {low} to {high}");
    let limit = |limit: i64| Mend::Value(vec![limit.to_string()]);
    match node.number() {
        None => Err(expected("a number", node, fix + ", without quotes")
            .mended_by(unquoted(node, |value| value.is_integer() || value.is_float()))),
        Some(number) if number > high.into() => {
            Err(Fault::new(format!("{} is past the limit of {high}", node.quoted()), fix)
                .mended_by(limit(high)))
        }
        Some(number) if number < low.into() => {
            Err(Fault::new(format!("{} is below the limit of {low}", node.quoted()), fix)
                .mended_by(limit(low)))
        }
        Some(number) => Ok(number),
    }
}

pub(crate) struct Decimal(pub i64, pub i64);
reader!(Decimal => Number, |self| Kind::Decimal(self.0..=self.1), |node, _| bounded(node, self.0, self.1));

pub(crate) struct Large(pub i64);
reader!(Large => i64, |self| Kind::Whole(self.0..=limits::SCORE), |node, _| whole(node, self.0, limits::SCORE));

pub(crate) struct Whole(pub i32, pub i32);
reader!(Whole => i32, |self| Kind::Whole(self.0.into()..=self.1.into()), |node, _| {
    Ok(whole(node, self.0.into(), self.1.into())? as i32)
});

fn whole(node: &Node, low: i64, high: i64) -> Result<i64, Fault> {
    bounded(node, low, high)?.whole().ok_or_else(|| expected("a whole number", node, "round it"))
}

pub(crate) struct Text;
reader!(Text => String, |self| Kind::Text, |node, _| Ok(text(node, "text")?.to_owned()));

/// A voice of a tune, with the way to read it.
pub(crate) struct Notes(pub fn(&str) -> Result<Melody, Fault>);
reader!(Notes => Melody, |self| Kind::Text, |node, _| self.0(text(node, "notes")?));

pub(crate) struct Paint;
reader!(Paint => Color, |self| Kind::Color, |node, _| {
    let color = node.text().and_then(Color::parse);
    color.ok_or_else(|| expected("a colour", node, "write red, green and blue in hexadecimal, such as \"#e5a50a\""))
});

/// From one colour up to this many.
pub(crate) struct Paints(pub usize);
reader!(Paints => Vec<Color>, |self| List(Paint).kind(), |node, report| match node.items().len() {
    0 => Err(Fault::new("there are no colours here", "give at least one, such as [\"#e5a50a\"]")),
    count if count > self.0 => Err(Fault::new(format!("{count} colours is past the limit of {}", self.0), "remove some")),
    _ => List(Paint).read(node, report),
});

pub(crate) struct Pixels;
reader!(Pixels => Tile, |self| Kind::Shape, |node, _| Tile::new(&picture(node)?));

/// How far a kick, pivot or spawn offset can reach.
const REACH: i32 = 64;

/// Reads an item whose fault is told of the whole value. One that can be mended points at the item itself.
fn part<R: Reader>(reader: &R, item: &Node, report: &mut Report) -> Result<R::Value, Fault> {
    reader
        .read(item, report)
        .map_err(|fault| if fault.mend.is_some() { fault.at(&item.origin) } else { fault })
}

fn pair<R: Reader>(reader: &R, node: &Node, report: &mut Report) -> Result<(R::Value, R::Value), Fault> {
    let mut read = |item| part(reader, item, report);
    match node.items() {
        [x, y] => Ok((read(x)?, read(y)?)),
        _ => Err(expected("[x, y]", node, "write two numbers in square brackets; x grows right and y up")),
    }
}

pub(crate) struct Offset;
reader!(Offset => Point, |self| Kind::Point, |node, report| pair(&Whole(-REACH, REACH), node, report).map(Point::from));

/// A point in half cells.
pub(crate) struct Pivot;
reader!(Pivot => Point, |self| Kind::Point, |node, report| {
    let (x, y) = pair(&Decimal((-REACH).into(), REACH.into()), node, report)?;
    match ((x + x).whole(), (y + y).whole()) {
        (Some(x), Some(y)) if (x + y) % 2 == 0 => Ok(Point::new(x as i32, y as i32)),
        _ => Err(Fault::new(
            "cells turned about this point would not land on the grid",
            "use the middle of a cell, such as [1, 0], or a corner, such as [1.5, 0.5]",
        )),
    }
});

fn picture(node: &Node) -> Result<Picture, Fault> {
    Picture::from_str(text(node, "a picture")?)
}

pub(crate) struct Drawing;
reader!(Drawing => Picture, |self| Kind::Shape, |node, _| {
    let picture = picture(node)?;
    let limit = limits::PIECE_BOX as i32;
    if picture.width() > limit || picture.height() > limit {
        let message = format!("a {} x {} picture is past the limit of {limit} x {limit}", picture.width(), picture.height());
        return Err(Fault::new(message, "draw a smaller piece"));
    }
    let fix = "draw cells as `#` and gaps as `.`, such as \".#./###\"";
    if picture.cells().next().is_none() {
        return Err(Fault::new("this shape has no cells", fix));
    }
    Ok(picture)
});

pub(crate) struct Letter;
reader!(Letter => char, |self| Kind::Letter, |node, _| match text(node, "one character")?.trim().chars().collect::<Vec<_>>()[..] {
    // A symbol that is copied from a page often brings a variation selector along.
    [letter] | [letter, '\u{fe0e}' | '\u{fe0f}'] if !letter.is_control() => Ok(letter),
    _ => Err(expected("one character", node, "write just one, in double quotes")),
});

pub(crate) struct Letters;
reader!(Letters => Vec<char>, |self| Kind::Letters, |node, _| {
    let texts = node.items().iter().map(|item| text(item, "letters")).collect::<Result<Vec<_>, _>>()?;
    let is_gap = |letter: &char| letter.is_whitespace() || *letter == ',';
    let letters: Vec<char> = texts.concat().chars().filter(|letter| !is_gap(letter)).collect();
    match letters.iter().find(|&&letter| !Picture::is_letter(letter)) {
        Some(letter) => Err(Fault::new(format!("boards cannot show `{letter}`"), "use letters, such as \"rgby\"")),
        None if letters.len() > limits::CELL_KINDS => {
            Err(Fault::new(format!("{} letters is past the limit of {}", letters.len(), limits::CELL_KINDS), "use fewer"))
        }
        None => Ok(letters),
    }
});

/// A list of places on the field; one alone is a list of one.
pub(crate) struct Places;
reader!(Places => Vec<Point>, |self| Kind::Places, |node, report| {
    let is_one = node.items().first().is_some_and(|first| first.number().is_some());
    let places = if is_one { std::slice::from_ref(node) } else { items(node)? };
    let reach = Whole(0, limits::HEIGHT + limits::HIDDEN_ROWS);
    places.iter().map(|place| pair(&reach, place, report).map(Point::from)).collect()
});

pub(crate) struct Board;
reader!(Board => Picture, |self| Kind::Board, |node, _| picture(node));

pub(crate) struct Queue;
reader!(Queue => Vec<String>, |self| Kind::Queue, |node, _| {
    let texts = node.items().iter().map(|item| text(item, "piece names")).collect::<Result<Vec<_>, _>>()?;
    Ok(texts.iter().flat_map(|text| text.split_whitespace()).map(str::to_owned).collect())
});

pub(crate) struct Kicks;
reader!(Kicks => Vec<Kick>, |self| Kind::Kicks, |node, report| {
    let Value::List(tests) = &node.value else {
        return Err(expected("a list of tests", node, "write them in order, such as [[0, 0], [-1, 0], [1, 0]]"));
    };
    if tests.len() > limits::KICKS {
        return Err(Fault::new(format!("{} tests is past the limit of {}", tests.len(), limits::KICKS), "remove some"));
    }
    let read = |(index, test): (usize, &Node)| {
        if test.table().is_none() {
            return Kick { by: report.read(&Offset, &index.to_string(), Some(test)), ..Kick::default() };
        }
        let KickTest { by, when, held } = report.read(&of(), &index.to_string(), Some(test));
        Kick { by, when, held }
    };
    Ok(tests.iter().enumerate().map(read).collect())
});

pub(crate) const fn formula(quantity: Quantity, facts: &'static [Fact]) -> FormulaKind {
    FormulaKind { quantity, facts }
}
reader!(FormulaKind => Formula, |self| Kind::Formula(*self), |node, report| match &node.value {
    Value::Text(text) => Formula::parse(text, self.quantity, self.facts),
    Value::Int(_) | Value::Float(_) if node.number().is_some() => {
        Formula::parse(&node.quoted(), self.quantity, self.facts)
    }
    Value::Bool(flag) if self.quantity == Quantity::Count => Ok(Number::from(*flag).into()),
    _ => Err(expected("a number or a formula", node, "write a finite number, or a formula in double quotes")),
}.map(|formula| formula.at(report.place_of(node))));

pub(crate) struct Varying(pub FormulaKind, pub Axis);

pub(crate) const fn by_level(quantity: Quantity, facts: &'static [Fact]) -> Varying {
    Varying(formula(quantity, facts), Axis::Level)
}

pub(crate) const BY_LINES: Varying = Varying(formula(Quantity::Count, Fact::OF_CLEAR), Axis::Lines);
pub(crate) const BY_SIZE: Varying = Varying(formula(Quantity::Count, Fact::OF_MATCH), Axis::Size);

reader!(Varying => Curve, |self| Kind::Curve(self.0, self.1), |node, report| match &node.value {
    Value::List(items) if !items.is_empty() => Ok(Curve::List(List(self.0).read(node, report)?)),
    Value::Table(table) if !table.is_empty() => {
        let mut steps = Vec::new();
        for (key, step) in table {
            let from = key.parse().ok().filter(|from| (0..=limits::LEVEL).contains(from)).ok_or_else(|| {
                let fix = format!("start each step at a whole number up to {}: {{ 1 = ..., 10 = ... }}", limits::LEVEL);
                Fault::new(format!("a step cannot start at `{key}`"), fix).at(&step.key_origin())
            })?;
            steps.push((from, report.read(&self.0, key, Some(step))));
        }
        steps.sort_by_key(|step| step.0);
        Ok(Curve::Steps(steps))
    }
    Value::List(_) | Value::Table(_) => Err(Fault::new("this curve is empty", "give it at least one value")),
    _ => Ok(Curve::Formula(self.0.read(node, report)?)),
});

/// A value that something else interprets.
pub(crate) struct Raw(pub Kind);
reader!(Raw => Option<toml::Value>, |self| self.0.clone(), |node, _| Ok(Some(node.to_toml())));

pub(crate) struct Optional<R>(pub R);

impl<R: Reader> Reader for Optional<R> {
    type Value = Option<R::Value>;

    fn kind(&self) -> Kind {
        Kind::Optional(Box::new(self.0.kind()))
    }

    fn read(&self, node: &Node, report: &mut Report) -> Result<Self::Value, Fault> {
        if node.is_false() { Ok(None) } else { self.0.read(node, report).map(Some) }
    }
}

/// A list; one value alone is a list of one.
pub(crate) struct List<R>(pub R);

impl<R: Reader> Reader for List<R> {
    type Value = Vec<R::Value>;

    fn kind(&self) -> Kind {
        Kind::List(Box::new(self.0.kind()))
    }

    fn read(&self, node: &Node, report: &mut Report) -> Result<Self::Value, Fault> {
        Ok(items(node)?
            .iter()
            .enumerate()
            .map(|(index, item)| report.read(&self.0, &index.to_string(), Some(item)))
            .collect())
    }
}

pub(crate) struct Map<R>(pub R);

impl<R: Reader> Reader for Map<R> {
    type Value = IndexMap<String, R::Value>;

    fn kind(&self) -> Kind {
        Kind::Map(Box::new(self.0.kind()))
    }

    fn read(&self, node: &Node, report: &mut Report) -> Result<Self::Value, Fault> {
        // In one file by itself, this is the removal of an inherited entry.
        let is_removal = |item: &Node| item.is_false() && matches!(self.0.kind(), Kind::Section(_));
        Ok(table(node)?
            .iter()
            .filter(|(_, item)| !is_removal(item))
            .map(|(key, item)| (key.clone(), report.read(&self.0, key, Some(item))))
            .collect())
    }
}

/// Any of the words of a choice.
pub(crate) struct Set<R>(pub R);

impl<R: Reader> Reader for Set<R> {
    type Value = Vec<R::Value>;

    fn kind(&self) -> Kind {
        if let Kind::Choice(words) = self.0.kind() { Kind::Set(words) } else { self.0.kind() }
    }

    fn read(&self, node: &Node, report: &mut Report) -> Result<Self::Value, Fault> {
        items(node)?.iter().map(|item| part(&self.0, item, report)).collect()
    }
}

/// Every word of a choice, once each.
pub(crate) struct Order<R>(pub R);

impl<R: Reader<Value: PartialEq>> Reader for Order<R> {
    type Value = Vec<R::Value>;

    fn kind(&self) -> Kind {
        if let Kind::Choice(words) = self.0.kind() { Kind::Order(words) } else { self.0.kind() }
    }

    fn read(&self, node: &Node, report: &mut Report) -> Result<Self::Value, Fault> {
        let order =
            node.items().iter().map(|item| part(&self.0, item, report)).collect::<Result<Vec<_>, _>>()?;
        let repeats = (0..order.len()).any(|index| order[..index].contains(&order[index]));
        match self.kind() {
            Kind::Order(words) if repeats || order.len() != words.len() => {
                let names: Vec<_> = words.iter().map(|word| word.name).collect();
                Err(Fault::new(
                    "must name each step once",
                    format!("put {names:?} in the order that you want"),
                ))
            }
            _ => Ok(order),
        }
    }
}
