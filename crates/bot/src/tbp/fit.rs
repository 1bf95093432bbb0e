//! Whether a game is one that the protocol describes. Bots answer `ready` to anything, so we must tell.

use std::ops::RangeInclusive;
use std::sync::Arc;

use minoforge_engine::{Game, Hook, Hooks, Placement};
use minoforge_rules::settings::{CellTrait, ClearBy, Collapse, KickCondition};
use minoforge_rules::{Fault, Piece, PieceId, Point, Ruleset, Turn};

use super::pieces::{Kind, Orientation};
use super::view::{ROWS, WIDTH};

const VISIBLE_ROWS: i32 = 20;
/// Where bots take a piece's centre to enter, or a row higher if that is blocked.
const ENTRY: Point = Point::new(4, 19);
/// The rows that pass for it. They make a difference only when the stack is at the very top.
const ENTRY_ROWS: RangeInclusive<i32> = 18..=21;

/// The hooks by which a mod changes what a bot counts on, and what that is.
const HOOKS: [(Hook, &str); 7] = [
    (Hook::Buttons, "what the buttons do"),
    (Hook::TryMove, "where pieces can go"),
    (Hook::TryTurn, "how pieces turn"),
    (Hook::Place, "the cells that a piece leaves"),
    (Hook::Rows, "what clears"),
    (Hook::Match, "what clears"),
    (Hook::Collapse, "what falls after a clear"),
];

/// A game's rules, found to allow every move that a bot can count on. They may allow more.
pub(super) struct Fit {
    rules: Arc<Ruleset>,
    hooks: Hooks,
    /// By piece.
    kinds: Vec<Kind>,
}

/// What the protocol cannot describe, as a clause, and how to mend it.
pub(super) struct Misfit {
    pub why: String,
    fix: String,
}

impl From<Misfit> for Fault {
    fn from(Misfit { why, fix }: Misfit) -> Self {
        Self::new(
            format!("an outside bot cannot play these rules: {why}"),
            format!("{fix}, or use a built-in bot"),
        )
    }
}

fn require(holds: bool, why: impl Into<String>, fix: impl Into<String>) -> Result<(), Misfit> {
    if holds { Ok(()) } else { Err(Misfit { why: why.into(), fix: fix.into() }) }
}

impl Fit {
    pub fn of(game: &Game) -> Result<Self, Misfit> {
        let rules = game.rules();
        check_field(rules)?;
        let kinds = rules.pieces().iter().map(kind_of).collect::<Result<Vec<_>, _>>()?;
        for (id, &kind) in rules.piece_ids().zip(&kinds) {
            check_turns(rules, id, kind)?;
            check_entry(rules.piece(id), kind)?;
        }
        check_play(rules)?;
        for plugin in game.plugins() {
            for (hook, what) in HOOKS {
                let why = format!("{} may change {what}, by `{}`", plugin.name(), hook.name());
                require(!(plugin.hooks() & game.hooks()).contains(hook), why, "leave that mod out")?;
            }
        }
        Ok(Self { rules: rules.clone(), hooks: game.hooks(), kinds })
    }

    /// Whether the game still has the rules that were checked.
    pub fn is_of(&self, game: &Game) -> bool {
        Arc::ptr_eq(&self.rules, game.rules()) && self.hooks.is_superset(game.hooks())
    }

    pub fn kind(&self, piece: PieceId) -> Kind {
        self.kinds[piece.index()]
    }

    /// Where a bot may take this piece to enter, the lower place first.
    pub fn entries(&self, piece: PieceId) -> [Placement; 2] {
        let Point { x, y } = ENTRY + self.kind(piece).shape(Orientation::North).1;
        [y, y + 1].map(|y| Placement { x, y, ..Placement::spawn(&self.rules, piece) })
    }
}

fn check_field(rules: &Ruleset) -> Result<(), Misfit> {
    let grid = &rules.grid;
    let sizes = [
        ("width", grid.width, WIDTH as i32, "columns"),
        ("height", grid.height, VISIBLE_ROWS, "visible rows"),
    ];
    for (key, size, wanted, unit) in sizes {
        let why = format!("the field has {size} {unit}, and the protocol's has {wanted}");
        require(size == wanted, why, format!("set `grid.{key} = {wanted}`"))?;
    }
    require(
        rules.clear.by == ClearBy::Rows && rules.clear.hidden,
        "in the protocol, full rows are what clears, hidden ones too",
        "set `clear.by = \"rows\"` and `clear.hidden = true`",
    )?;
    require(
        grid.collapse == Collapse::Naive,
        "in the protocol, the rows above a clear just move down",
        "set `grid.collapse = \"naive\"`",
    )?;
    for kind in rules.cell_kinds().all() {
        let why = format!("the cell `{}` is special, and the protocol has only ordinary ones", kind.letter);
        require(!CellTrait::ALL.iter().any(|&quality| kind.is(quality)), why, "remove its `is`")?;
    }
    require(
        rules.top_out.margin == 0 && rules.top_out.cells.is_empty(),
        "the protocol cannot tell of places in the field that lose the game",
        "remove `top_out.margin` and `top_out.cells`",
    )
}

fn check_play(rules: &Ruleset) -> Result<(), Misfit> {
    let hidden = ROWS as i32 - VISIBLE_ROWS;
    require(
        rules.grid.hidden == hidden,
        format!("the field has {} hidden rows, and the protocol's has {hidden}", rules.grid.hidden),
        format!("set `grid.hidden = {hidden}`"),
    )?;
    require(
        rules.queue.hold,
        "there is no hold, and the protocol always has one",
        "set `queue.hold = true`",
    )?;
    require(
        rules.queue.previews > 0,
        "there are no previews, and a bot must know the piece that its first hold brings",
        "set `queue.previews` to 1 or more",
    )?;
    require(rules.shift.step == 1, "in the protocol, a piece shifts by one column", "set `shift.step = 1`")?;
    require(
        !rules.drop.straight,
        "in the protocol, a piece can be moved at any height",
        "set `drop.straight = false`",
    )?;
    require(
        rules.rotation.upward_kicks.is_none() && !rules.rotation.push_inside,
        "the protocol's kicks have no limit, and no push from the wall",
        "remove `rotation.upward_kicks` and `rotation.push_inside`",
    )
}

/// The protocol's piece that has this one's shape, whatever it is called and whichever way it faces.
fn kind_of(piece: &Piece) -> Result<Kind, Misfit> {
    let shape = piece.states[usize::from(piece.spawn_state)].shape;
    let has_shape = |kind: &Kind| Orientation::ALL.iter().any(|&facing| kind.shape(facing).0 == shape);
    Kind::ALL.into_iter().find(has_shape).ok_or_else(|| Misfit {
        why: format!("the piece `{}` is none of the protocol's seven", piece.name),
        fix: "use only the pieces of `parts/pieces/tetrominoes`, at their usual size".to_owned(),
    })
}

/// Each quarter turn must begin with SRS's tests, in their order: a test that comes sooner takes the piece elsewhere.
/// More tests after them only add moves, and so do half turns.
fn check_turns(rules: &Ruleset, id: PieceId, kind: Kind) -> Result<(), Misfit> {
    let piece = rules.piece(id);
    let fix = "extend `parts/rotation/srs` last";
    let mut state = piece.spawn_state;
    let faces_north = rules.state(id, state).shape == kind.shape(Orientation::North).0;
    require(faces_north, format!("`{}` enters facing another way than in the protocol", piece.name), fix)?;
    // No turn takes the square anywhere.
    if kind == Kind::O {
        return Ok(());
    }
    let mut states = vec![state];
    for _ in 1..Orientation::ALL.len() {
        state = rules
            .state(id, state)
            .turn(Turn::Cw)
            .filter(|turn| turn.piece == id)
            .map_or(state, |turn| turn.state);
        states.push(state);
    }
    for (from, quarters, turn) in (0..4).flat_map(|from| [(from, 1, Turn::Cw), (from, 3, Turn::Ccw)]) {
        let to = (from + quarters) % 4;
        let is_srs = rules.state(id, states[from]).turn(turn).is_some_and(|turn| {
            let always = turn
                .kicks
                .iter()
                .take_while(|kick| kick.when == KickCondition::Always && kick.held.is_none());
            let tests: Vec<_> = always.map(|kick| turn.offset + kick.by).collect();
            (turn.piece, turn.state) == (id, states[to])
                && rules.state(id, turn.state).shape == kind.shape(Orientation::ALL[to]).0
                && tests.starts_with(&kind.tests(Orientation::ALL[from], Orientation::ALL[to]))
        });
        let why = format!(
            "the kicks of `{}` from state {} are not SRS's, so a bot's move may be out of reach",
            piece.name, states[from]
        );
        require(is_srs, why, fix)?;
    }
    Ok(())
}

fn check_entry(piece: &Piece, kind: Kind) -> Result<(), Misfit> {
    let (spawn, corner) =
        (piece.states[usize::from(piece.spawn_state)].spawn, kind.shape(Orientation::North).1);
    let (column, rows) = (ENTRY.x + corner.x, (ENTRY_ROWS.start(), ENTRY_ROWS.end()));
    require(
        spawn.x == column && ENTRY_ROWS.contains(&(spawn.y - corner.y)),
        format!(
            "`{}` enters at {spawn}, and in the protocol at column {column}, on a row from {} to {}",
            piece.name, rows.0, rows.1
        ),
        "set `spawn.x = \"(width - piece_width) / 2\"` and `spawn.y = \"height\"`",
    )
}
