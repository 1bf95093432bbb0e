//! `minoforge render`, judged by the pixels of what it writes.

use std::io::Cursor;

use minoforge_fixtures::forged;
use serde_json::json;

use crate::Desk;

type Rgb = [u8; 3];

const PIECE: Rgb = [0x12, 0xc4, 0x56];
const MARK: Rgb = [0xf0, 0x10, 0xe0];

/// One bar, of a colour that nothing else has, which falls a row each second.
const RULES: &str = "timing.gravity = '1s'\npieces.I = { shape = '####', color = '#12c456' }\n";

#[derive(Clone, PartialEq)]
struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    fn size(&self) -> [usize; 2] {
        [self.width, self.pixels.len() / self.width]
    }

    /// The pixels of this colour, from the top down.
    fn places(&self, color: Rgb) -> Vec<[usize; 2]> {
        let own = self.pixels.iter().enumerate().filter(|pixel| *pixel.1 == color);
        own.map(|(index, _)| [index % self.width, index / self.width]).collect()
    }

    /// The most that any channel of any pixel differs.
    fn distance(&self, other: &Self) -> u8 {
        assert_eq!(self.size(), other.size());
        let channels = self.pixels.as_flattened().iter().zip(other.pixels.as_flattened());
        channels.map(|(one, other)| one.abs_diff(*other)).max().unwrap()
    }
}

impl Desk {
    /// With `game.replay`, of [`RULES`].
    fn having_run(arguments: &str) -> Self {
        let desk = Self::with(&[("rules.toml", RULES)]);
        desk.record(arguments);
        desk
    }

    fn record(&self, arguments: &str) {
        self.run(&format!("run rules.toml --set queue.previews=0 {arguments} --record game.replay"))
            .says(0, &[]);
    }

    fn rendered(&self, file: &str, arguments: &str) -> Cursor<Vec<u8>> {
        self.run(&format!("render game.replay --out {file} {arguments}")).says(0, &["Wrote", file]);
        Cursor::new(std::fs::read(self.path(file)).unwrap())
    }

    fn png(&self, arguments: &str) -> Picture {
        let mut reader = png::Decoder::new(self.rendered("a.png", arguments)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Picture { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    /// Shows `see` each frame as a player would, with the hundredths of a second at which it comes. Returns how long all last.
    fn gif(&self, arguments: &str, mut see: impl FnMut(u32, &Picture)) -> u32 {
        let mut decoder = gif::Decoder::new(self.rendered("a.gif", arguments)).unwrap();
        let (width, palette) = (usize::from(decoder.width()), decoder.global_palette().unwrap().to_vec());
        let (mut screen, mut time) =
            (Picture { width, pixels: vec![MARK; width * usize::from(decoder.height())] }, 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert!(frame.delay >= 2 && frame.dispose == gif::DisposalMethod::Keep);
            for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
                let shown =
                    (usize::from(frame.left)..).zip(row).filter(|pixel| Some(*pixel.1) != frame.transparent);
                for (x, &index) in shown {
                    screen.pixels[y * width + x] = palette.as_chunks().0[usize::from(index)];
                }
            }
            see(time, &screen);
            time += u32::from(frame.delay);
        }
        time
    }

    /// When the places of a colour change in a GIF, its start included, and how long it lasts.
    fn moves(&self, arguments: &str, color: Rgb) -> (Vec<u32>, u32) {
        let (mut times, mut last) = (Vec::new(), None);
        let length = self.gif(arguments, |time, screen| {
            let places = Some(screen.places(color));
            times.extend((places != last).then_some(time));
            last = places;
        });
        (times, length)
    }
}

#[test]
fn a_gif_plays_at_true_speed_whatever_the_tick_rate() {
    for (rate, frames) in [(60, 300), (25, 125), (1000, 5000)] {
        let desk = Desk::having_run(&format!("--set timing.tick_rate={rate} --inputs wait:{frames}"));
        assert_eq!(
            desk.moves("--from 0.5 --to 0:03.2 --size 240", PIECE),
            (vec![0, 50, 150, 250], 270),
            "{rate}"
        );
    }
}

#[test]
fn moves_that_take_no_time_are_shown_one_by_one_and_the_end_rests() {
    let desk = Desk::having_run("--inputs 'left*2 right drop:0,6'");
    assert_eq!(desk.moves("--size 240 --to 1", PIECE), (vec![0, 20, 40, 60], 100));
    let mut frames = 0;
    assert_eq!(desk.gif("--size 240 --to 99", |_, _| frames += 1), 110 + 150);
    assert!(frames < 20, "equal frames are merged, yet there are {frames}");
}

#[test]
fn a_solution_is_animated() {
    let desk = Desk::new();
    let puzzle = "--board '######....' --queue I --set goal.lines=1";
    desk.run(&format!("solve guideline {puzzle} --record game.replay")).says(0, &[]);
    let mut times = Vec::new();
    desk.gif("--size 240", |time, _| times.push(time));
    assert_eq!(times[..3], [0, 20, 40]);
}

#[test]
fn a_gif_ends_as_the_picture_of_its_end_and_keeps_plain_colours_exactly() {
    let desk =
        Desk::having_run("--board '###....###' --inputs 'wait:5 place wait:9 left*3 place cw wait:150'");
    let (still, mut last) = (desk.png("--size 480 --to 3.5"), None);
    desk.gif("--to 3.52", |_, screen| last = Some(screen.clone()));
    let last = last.unwrap();
    assert!(still.places(PIECE).len() > 1000 && still.places(PIECE) == last.places(PIECE));
    assert!(still.distance(&last) < 40, "{}", still.distance(&last));
    assert!(still.distance(&desk.png("--size 480 --to 2")) > 100);
}

#[test]
fn the_size_fits_the_field_or_is_given() {
    let desk = Desk::having_run("--inputs wait:1");
    let [narrow, height] = desk.png("").size();
    assert!(height == 720 && narrow < 720);
    assert_eq!(desk.png("--size 333x201").size(), [333, 201]);
    let cells = |size: u32| desk.png(&format!("--size {size}")).places(PIECE).len() as f64;
    assert!((3.5..4.5).contains(&(cells(1440) / cells(720))));
    desk.record("--set grid.width=30 --inputs wait:1");
    assert!(desk.png("").size()[0] > narrow + 500);
}

#[test]
fn mods_marks_and_the_users_settings_are_drawn() {
    let desk = Desk::with(&[("rules.toml", RULES)]);
    desk.write("m.lua", "return { on_frame = function(game) if game.frame == 30 then game:mark(0, 0, '#f010e0', 'solid') end end }");
    desk.record("--mod m.lua --inputs wait:60");
    assert!(desk.png("--size 240 --to 0.4").places(MARK).is_empty());
    let usual = desk.png("--size 240");
    assert!(usual.places(MARK).len() > 50 && !usual.places(PIECE).is_empty());
    let under = |setting: &str| {
        desk.write("home/settings.json", format!(r#"{{"version": 1, "data": {{ {setting} }} }}"#));
        desk.png("--size 240")
    };
    assert!(under(r#""color_blind": true"#).places(PIECE).is_empty());
    assert!(under(r#""language": "zh-CN""#) != under(r#""language": "en""#));
}

#[test]
fn a_match_shows_both_sides_and_goes_on_to_the_next_round() {
    let desk = Desk::with(&[("rules.toml", RULES)]);
    let recorded =
        desk.run("match rules.toml --set attack.lines=1 bcts bcts --games 2 --max-pieces 2 --pace 0.2 --record game.replay");
    recorded.says(0, &[]);
    let end = desk.png("--size 270");
    let is_left = |place: &[usize; 2]| place[0] < end.width / 2;
    let cells = end.places(PIECE);
    assert!(end.size() == [480, 270] && cells.iter().any(is_left) && !cells.iter().all(is_left));
    let mut counts = Vec::new();
    let length = desk.gif("--size 270", |_, screen| counts.push(screen.places(PIECE).len()));
    // Both rounds linger, and both start with the same empty fields.
    let starts = counts.chunk_by(|one, next| one == next).filter(|run| run[0] == counts[0]).count();
    assert!(length > 300 && starts >= 2 && counts.last() > counts.first(), "{length} {counts:?}");
}

#[test]
fn wrong_usage_is_named_and_an_hour_is_refused_but_for_a_stretch() {
    let desk = Desk::having_run("--set timing.gravity=1000s --inputs wait:216000");
    let slips = [
        ("a.gif", "0:00.00 to 60:00.00 is past a GIF's limit of 180 seconds"),
        ("a.jpg", "end it in .gif or .png"),
        ("a.gif --from 1:75", "`--from 1:75` is not a time"),
        ("a.gif --from 9 --to 9", "nothing from 0:09.00 to 0:09.00"),
        ("a.gif --from 61:00", "the replay's end at 60:00.00"),
        ("a.png --from 9 --to 3", "nothing from 0:09.00 to 0:03.00"),
        ("a.png --size 99999", "160 to 2160"),
        ("a.png --size 0x480", "160 to 4320"),
    ];
    for (arguments, complaint) in slips {
        desk.run(&format!("render game.replay --out {arguments}")).says(2, &[complaint]);
    }
    assert!(!desk.path("a.gif").exists() && !desk.path("a.png").exists());
    assert_eq!(desk.gif("--from 59:58 --to 59:59 --size 160", |_, _| {}), 100);
}

#[test]
fn a_replay_that_does_not_play_is_reported_and_the_old_file_kept() {
    let desk = Desk::with(&[("rules.toml", RULES), ("m.lua", "return {}"), ("a.gif", "old")]);
    desk.record("--mod m.lua --inputs 'place wait:9'");
    let bytes = std::fs::read(desk.path("game.replay")).unwrap();
    let failing = json!({ "m.lua": "return { on_frame = function() error('broken') end }" });
    let damaged = [
        (forged(&bytes, "/fingerprints", json!([])), "does not play as recorded"),
        (forged(&bytes, "/mods/0/files", failing), "broken"),
        (bytes[..20].to_vec(), "damaged"),
    ];
    for (bytes, complaint) in damaged {
        desk.write("bad.replay", bytes);
        desk.run("render bad.replay --out a.gif").says(1, &["bad.replay", complaint]);
    }
    assert_eq!(desk.read("a.gif"), "old");
    desk.run("render game.replay --out a.gif/b.png --size 160").says(1, &["cannot write"]);
}
