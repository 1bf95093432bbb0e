//! A bot on a thread of the test, reached through `sh` and two named pipes. It keeps its own game from the messages
//! alone, and fails the test at any that the protocol does not allow.

use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::thread::JoinHandle;
use std::time::Duration;

use minoforge_bot::{Bot, Contender, Manner, Player, Strategy};
use minoforge_engine::{Game, Move, Setup, Spin, Walk};
use minoforge_fixtures::extending;
use minoforge_rules::Point;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A script's first words.
pub const READY: &str = r#"echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'"#;

pub fn quick() -> Manner {
    Manner { pace: 0.05, think: Duration::ZERO, ..Manner::default() }
}

/// `sh` with a script, as a bot.
pub fn script(text: &str) -> Contender {
    format!("tbp:sh -c {}", shlex::try_quote(text).unwrap()).parse().unwrap()
}

pub struct Mock {
    pub contender: Contender,
    thread: JoinHandle<Vec<Value>>,
    _folder: TempDir,
}

/// The game as the mock has been told of it.
pub struct Known {
    /// Bottom row first.
    pub rows: Vec<[bool; 10]>,
    pub queue: Vec<String>,
    pub hold: Option<String>,
}

impl Mock {
    /// One that answers each `suggest` with these moves.
    pub fn new(mut suggest: impl FnMut(&Known) -> Vec<Value> + Send + 'static) -> Self {
        let folder = TempDir::new().unwrap();
        let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
        assert!(std::process::Command::new("mkfifo").args([&input, &output]).status().unwrap().success());
        let contender = script(&format!("cat '{}' & cat > '{}'", output.display(), input.display()));
        let thread = std::thread::spawn(move || {
            let input = BufReader::new(File::open(input).unwrap());
            let mut output = OpenOptions::new().write(true).open(output).unwrap();
            // A byte-order mark, Windows's line ends, blank lines, and types and keys that we do not know.
            write!(output, "\u{feff}{}\r\n\r\n", json!({ "type": "info", "name": "Mock", "features": [] }))
                .unwrap();
            writeln!(output, "{}", json!({ "type": "weather" })).unwrap();
            let (mut heard, mut known) = (Vec::new(), None);
            for line in input.lines() {
                let message: Value = serde_json::from_str(&line.unwrap()).unwrap();
                if let Some(answer) = answer(&mut known, &message, &mut suggest) {
                    // The game may be over by now.
                    let _ = output.write_all(format!("{answer}\n").as_bytes());
                }
                heard.push(message);
            }
            heard
        });
        Self { contender, thread, _folder: folder }
    }

    /// One that always suggests these.
    pub fn saying(moves: Vec<Value>) -> Self {
        Self::new(move |_| moves.clone())
    }

    pub fn player(&self, game: &Game) -> Box<dyn Player> {
        self.contender.player(game, quick()).unwrap()
    }

    /// Every message that it was sent, once its player has been dropped.
    pub fn heard(self) -> Vec<Value> {
        self.thread.join().unwrap()
    }
}

fn answer(
    known: &mut Option<Known>,
    message: &Value,
    suggest: impl FnOnce(&Known) -> Vec<Value>,
) -> Option<Value> {
    let letter = |value: &Value| value.as_str().map(str::to_owned);
    match (message["type"].as_str().unwrap(), &mut *known) {
        ("rules", None) => return Some(json!({ "type": "ready" })),
        ("start", None) => {
            let board: Vec<[Option<char>; 10]> = serde_json::from_value(message["board"].clone()).unwrap();
            assert!(
                board.len() == 40 && board.iter().flatten().flatten().all(|&cell| "IOTLJSZG".contains(cell))
            );
            let rows = board.iter().map(|row| row.map(|cell| cell.is_some())).collect();
            let queue = serde_json::from_value(message["queue"].clone()).unwrap();
            *known = Some(Known { rows, queue, hold: letter(&message["hold"]) });
        }
        ("suggest", Some(known)) => return Some(json!({ "type": "suggestion", "moves": suggest(known) })),
        ("play", Some(known)) => known.play(&message["move"]["location"]),
        ("new_piece", Some(known)) => known.queue.push(letter(&message["piece"]).unwrap()),
        ("stop", Some(_)) => *known = None,
        ("quit", _) => {}
        _ => panic!("out of turn: {message}"),
    }
    None
}

impl Known {
    fn play(&mut self, location: &Value) {
        let mut piece = self.queue.remove(0);
        if location["type"] != piece {
            piece = self.hold.replace(piece).unwrap_or_else(|| self.queue.remove(0));
        }
        assert_eq!(location["type"], piece);
        for Point { x, y } in cells(location) {
            assert!(!std::mem::replace(&mut self.rows[y as usize][x as usize], true));
        }
        self.rows.retain(|row| row.contains(&false));
        self.rows.resize(40, [false; 10]);
    }

    /// A spin that clears, if the piece in play has one; or else what our own bot would play.
    pub fn good_move(&self) -> Value {
        let rows = self.rows.iter().rev().map(|row| row.map(|filled| if filled { '#' } else { '.' }));
        let board = rows.map(String::from_iter).collect::<Vec<_>>().join("/");
        let (queue, hold) = (self.queue.join(" ").as_str().into(), self.hold.clone());
        let setup = Setup { board: Some(board.parse().unwrap()), queue, hold, ..Setup::default() };
        let game = GUIDELINE.start(&setup).unwrap();
        let clears = |way: &Move| {
            let mut game = Game::from((*game).clone());
            game.play(*way).is_ok() && game.lines() > 0
        };
        let spin = Walk::of(&game, None)
            .unwrap()
            .moves()
            .map(|way| way.0)
            .filter(|way| way.spin != Spin::None)
            .find(clears);
        let chosen =
            spin.or_else(|| Bot::new(Strategy::Lookahead, game.rules().clone()).choose(&game, None)).unwrap();
        let (name, mut wanted) =
            (&game.rules().piece(chosen.at.piece).name, Vec::from_iter(chosen.at.cells(game.rules())));
        wanted.sort();
        // The last of the names that the protocol has for those cells, so seldom the one with our own state.
        let names =
            ORIENTATIONS.into_iter().flat_map(|facing| wanted.iter().map(move |centre| (facing, *centre)));
        let mut moves =
            names.map(|(facing, Point { x, y })| suggestion(name, facing, x, y, chosen.spin.name()));
        moves.rfind(|named| cells(&named["location"]) == wanted).unwrap()
    }
}

static GUIDELINE: std::sync::LazyLock<std::sync::Arc<minoforge_session::Rulebook>> =
    std::sync::LazyLock::new(|| extending("guideline", ""));

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];

pub fn suggestion(piece: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({ "location": { "type": piece, "orientation": orientation, "x": x, "y": y }, "spin": spin })
}

/// Sorted.
pub fn cells(location: &Value) -> Vec<Point> {
    // Facing north, with the centre in the second column of the lower row.
    let drawing = match location["type"].as_str().unwrap() {
        "I" => ["####", ""],
        "O" => [".##", ".##"],
        "T" => ["###", ".#."],
        "L" => ["###", "..#"],
        "J" => ["###", "#.."],
        "S" => ["##.", ".##"],
        _ => [".##", "##."],
    };
    let turns = ORIENTATIONS.iter().position(|&name| location["orientation"] == name).unwrap();
    let centre = Point::new(location["x"].as_i64().unwrap() as i32, location["y"].as_i64().unwrap() as i32);
    let north =
        (0..).zip(drawing).flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x as i32 - 1, y)));
    let mut cells: Vec<_> =
        north.map(|cell| centre + (0..turns).fold(cell, |(x, y), _| (y, -x)).into()).collect();
    cells.sort();
    cells
}
