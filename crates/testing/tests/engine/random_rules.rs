//! Random valid rulesets, made from the schema so that a new setting is tried without more ado.

use std::sync::Arc;

use minoforge_engine::Random;
use minoforge_library::Rulebook;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Picture, Quantity};

fn between(random: &mut Random, low: i64, high: i64) -> i64 {
    low + random.below((high - low + 1) as u64) as i64
}

fn shape(random: &mut Random) -> String {
    let (width, height, bits) =
        (between(random, 1, 4) as i32, between(random, 1, 3) as i32, random.bits() | random.bits() | 1);
    format!("'{}'", Picture::draw(width, height, |x, y| if bits >> (y * 4 + x) & 1 == 1 { '#' } else { '.' }))
}

fn value(random: &mut Random, kind: &Kind) -> Option<String> {
    Some(match kind {
        Kind::Switch => (random.below(2) == 0).to_string(),
        Kind::Whole(range) | Kind::Decimal(range) => {
            between(random, *range.start(), (*range.end()).min(range.start() + 2)).to_string()
        }
        Kind::Choice(words) => format!("'{}'", random.pick(words)?.name),
        Kind::Curve(formula, _) if formula.quantity == Quantity::Count => {
            (*random.pick(&["0", "3", "[1, 2.5]", "'9^99'", "'level^2'"])?).to_owned()
        }
        Kind::Curve(..) => {
            (*random.pick(&["'0f'", "'1f'", "'7f'", "['3f', '10ms']", "'9^99 s'"])?).to_owned()
        }
        Kind::Optional(inner) => value(random, inner)?,
        _ => return None,
    })
}

fn kicks(random: &mut Random) -> String {
    let conditions = ["grounded", "wall", "touching", "first-off-centre", "any-off-centre"];
    let first = (random.below(5) > 0).then(|| "[0, 0]".to_owned());
    let tests = (0..random.below(5)).map(|_| {
        let by = format!("[{}, {}]", between(random, -2, 2), between(random, -2, 2));
        if random.below(4) == 0 {
            format!("{{ by = {by}, when = '{}' }}", random.pick(&conditions).unwrap())
        } else {
            by
        }
    });
    format!("[{}]", first.into_iter().chain(tests).collect::<Vec<_>>().join(", "))
}

fn text(random: &mut Random) -> String {
    let mut text = String::new();
    for section in schema::root().fields() {
        for field in section.kind.fields().iter().filter(|field| !["width", "height"].contains(&field.key)) {
            if let Some(value) = value(random, &field.kind).filter(|_| random.below(7) == 0) {
                text += &format!("{}.{} = {value}\n", section.key, field.key);
            }
        }
    }
    let (width, height) =
        (*random.pick(&[4, 6, 9, 10, 15, 70]).unwrap(), *random.pick(&[6, 10, 20, 20, 40, 80]).unwrap());
    text += &format!(
        "grid.width = {width}\ngrid.height = {height}\nkicks.own = {{ cw = {}, any = {} }}\n",
        kicks(random),
        kicks(random)
    );
    let pieces = between(random, 1, 4);
    for index in 0..pieces {
        let cells = match random.below(4) {
            0 => format!("states = [{}, {}]", shape(random), shape(random)),
            1 => format!("shape = {}, turns_into = '{}'", shape(random), random.below(pieces as u64)),
            _ => format!("shape = {}", shape(random)),
        };
        text += &format!(
            "pieces.{index} = {{ {cells}, kicks = '{}' }}\n",
            random.pick(&["own", "own", "auto", "none"]).unwrap()
        );
    }
    text
}

pub fn random_rules(random: &mut Random) -> (String, Arc<Rulebook>) {
    std::iter::repeat_with(|| text(random))
        .take(1000)
        .find_map(|text| Some((text.clone(), crate::load(&text).ok()?)))
        .unwrap()
}
