//! The small changes that can be made to one value, by its kind.

use std::str::FromStr;

use minoforge_rules::Picture;
use minoforge_rules::schema::Kind;

/// Letters that any ruleset can use without declaring them.
const USUAL_LETTERS: [&str; 3] = ["r", "g", "b"];

/// Each change, as the ways to make it, the best first.
pub(super) fn changes(value: &toml::Value, kind: &Kind, key: &str) -> Vec<Vec<toml::Value>> {
    use toml::Value::{Array, Boolean, Float, Integer, String as Text, Table};
    let texts = |texts: &[&str]| vec![texts.iter().map(|&text| text.into()).collect()];
    match (value, kind) {
        (Boolean(flag), _) => vec![vec![Boolean(!flag)]],
        (Integer(number), _) => {
            vec![vec![Integer(number.saturating_add(1)), Integer(number.saturating_sub(1))]]
        }
        (Float(number), _) => vec![vec![Float(number + 1.0), Float(number - 1.0)]],
        (Array(items), Kind::Point) => {
            let replaced =
                |index: usize, item| Array([&items[..index], &[item], &items[index + 1..]].concat());
            (0..items.len())
                .map(|index| {
                    changes(&items[index], kind, key)
                        .concat()
                        .into_iter()
                        .map(|item| replaced(index, item))
                        .collect()
                })
                .collect()
        }
        (Array(items), Kind::Order(_)) => {
            let swapped = |index: usize| {
                let mut items = items.clone();
                items.swap(index - 1, index);
                vec![Array(items)]
            };
            (1..items.len()).map(swapped).collect()
        }
        (Text(_), Kind::Choice(words)) => texts(&words.iter().map(|word| word.name).collect::<Vec<_>>()),
        (Text(_), Kind::Text) if key == "kicks" => texts(&["none", "auto"]),
        (Text(_), Kind::Text) if key == "when" => texts(&["always"]),
        (Text(_), Kind::Text) if key == "turns_into" || key == "held" => vec![vec![Boolean(false)]],
        (Text(names), Kind::Queue) => names
            .split_whitespace()
            .next()
            .map(|first| vec![names.trim()[first.len()..].trim().into()])
            .into_iter()
            .collect(),
        (Text(text), Kind::Shape | Kind::Board) => {
            picture_changes(&Picture::from_str(text).unwrap_or_default())
        }
        (Text(_), Kind::Letter) => texts(&USUAL_LETTERS),
        (Text(letters), Kind::Letters) if letters.is_empty() => texts(&USUAL_LETTERS),
        (Text(letters), Kind::Letters) => {
            let instead = |(at, letter): (usize, char)| {
                let with = |other| Text([&letters[..at], other, &letters[at + letter.len_utf8()..]].concat());
                [""].into_iter().chain(USUAL_LETTERS).map(with).collect()
            };
            letters.char_indices().map(instead).collect()
        }
        (Text(_), Kind::Set(_)) => changes(&Array(vec![value.clone()]), kind, key),
        (Array(items), Kind::Set(words)) => {
            let without = |index: usize| vec![Array([&items[..index], &items[index + 1..]].concat())];
            let lacking =
                words.iter().map(|word| toml::Value::from(word.name)).filter(|word| !items.contains(word));
            let with_another = lacking.map(|word| Array([&items[..], &[word]].concat())).collect();
            (0..items.len()).map(without).chain([with_another]).collect()
        }
        (Array(items), Kind::Places) if items.is_empty() => vec![vec![vec![0, 0].into()]],
        (Array(_), Kind::Places) => changes(value, &Kind::Point, key),
        (Table(steps), Kind::Curve(..)) => {
            // A curve over time must begin at 0.
            steps.keys().filter(|start| *start != "0").map(|start| moved_step(steps, start)).collect()
        }
        (Text(formula), Kind::Formula(_) | Kind::Curve(..)) => formula_changes(formula),
        _ => Vec::new(),
    }
}

/// Its first cell gone. If it has letters or digits, also the first two unlike ones swapped, or else the first plain.
fn picture_changes(picture: &Picture) -> Vec<Vec<toml::Value>> {
    let Some((x, y, first)) = picture.cells().next() else { return Vec::new() };
    let redrawn = |cells: &[(i32, i32, char)]| {
        let letter = |x, y| {
            cells.iter().find(|cell| (cell.0, cell.1) == (x, y)).map_or(picture.letter(x, y), |cell| cell.2)
        };
        Picture::draw(picture.width(), picture.height(), letter).to_string().into()
    };
    let mut all = vec![vec![redrawn(&[(x, y, Picture::EMPTY)]), "##".into()]];
    if picture.cells().any(|cell| cell.2 != Picture::GREY) {
        let unlike = picture.cells().find(|cell| cell.2 != first);
        let swapped = unlike.map(|other| redrawn(&[(x, y, other.2), (other.0, other.1, first)]));
        all.push(swapped.into_iter().chain([redrawn(&[(x, y, Picture::GREY)])]).collect());
    }
    all
}

/// The step that begins at `start`, begun one later, or else one sooner.
fn moved_step(steps: &toml::Table, start: &str) -> Vec<toml::Value> {
    let places =
        start.parse::<i64>().into_iter().flat_map(|place| [place.saturating_add(1), place.saturating_sub(1)]);
    let moved = |place: String| {
        let key = |key: &String| if key == start { place.clone() } else { key.clone() };
        steps.iter().map(|(own, value)| (key(own), value.clone())).collect::<toml::Table>().into()
    };
    places.map(|place| place.to_string()).filter(|place| !steps.contains_key(place)).map(moved).collect()
}

/// Each number in the formula raised by one in its last digit, or else lowered; with none, the whole doubled.
fn formula_changes(formula: &str) -> Vec<Vec<toml::Value>> {
    let mut sites = Vec::new();
    let mut previous = ' ';
    for (start, letter) in formula.char_indices() {
        let in_word = previous.is_alphanumeric() || previous == '_';
        previous = letter;
        let digits = formula[start..].bytes().take_while(u8::is_ascii_digit).count();
        let (before, after) = (&formula[..start], &formula[start + digits..]);
        if let (false, false, Ok(number)) =
            (in_word, after.starts_with('.'), formula[start..start + digits].parse::<i64>())
        {
            let width = if before.ends_with('.') { digits } else { 1 };
            let steps = [number.saturating_add(1), number - 1].into_iter().filter(|&number| number >= 0);
            sites.push(steps.map(|number| format!("{before}{number:0width$}{after}").into()).collect());
        }
    }
    if sites.is_empty() { vec![vec![format!("2 * ({formula})").into()]] } else { sites }
}
