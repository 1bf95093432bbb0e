//! Finesse, judged from the buttons of real games.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use minoforge_bot::{Bot, Finesse, FinesseJudge, Pilot, Strategy};
use minoforge_engine::Button::{self, Ccw, Cw, Flip, Hard, Hold, Left, Right, Soft};
use minoforge_engine::{Action, Buttons, Input, Setup, Spin};
use minoforge_library::{Launch, Library};
use minoforge_session::{Entry, Session};

struct Player {
    session: Session,
    judge: FinesseJudge,
}

impl Player {
    fn new(ruleset: &str, settings: &[(&str, &str)], queue: &str) -> Self {
        let mut launch = Launch::of(ruleset);
        for (key, value) in settings {
            launch.set(key, value).unwrap();
        }
        let setup = Setup { queue: queue.into(), ..Setup::default() };
        let session = Session::new(Library::default().load(&launch).unwrap(), setup).unwrap();
        Self { session, judge: FinesseJudge::default() }
    }

    fn enter(&mut self, entry: Entry) {
        self.judge.before(self.session.game(), &entry);
        self.session.apply(entry).unwrap();
        self.judge.after(self.session.game());
    }

    fn hold(&mut self, buttons: impl Into<Buttons>, frames: usize) -> &mut Self {
        let held = buttons.into();
        for _ in 0..frames {
            self.enter(Entry::Frame(Input { held, ..Input::default() }.after(self.session.game().buttons())));
        }
        self
    }

    fn wait(&mut self, frames: usize) -> &mut Self {
        self.hold(Buttons::empty(), frames)
    }

    fn tap(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.hold(button, 1).wait(3);
        }
        self
    }

    fn x(&self) -> i32 {
        self.session.game().piece().unwrap().x
    }

    /// Those of the one piece that is now dropped or left to fall.
    fn faults(&mut self) -> u32 {
        let (before, pieces) = (self.judge.finesse(), self.session.game().pieces());
        self.hold(Hard, 1);
        while self.session.game().pieces() == pieces {
            self.wait(1);
        }
        assert_eq!(self.judge.finesse().measured, before.measured + 1);
        self.judge.finesse().faults - before.faults
    }
}

#[test]
fn an_empty_guideline_field_gives_the_table_that_players_know() {
    let (flat, right, left, over) = (
        [1, 2, 1, 0, 1, 2, 2, 1],
        [2, 2, 3, 2, 1, 2, 3, 3, 2],
        [2, 3, 2, 1, 2, 3, 3, 2, 2],
        [3, 4, 3, 2, 3, 4, 4, 3],
    );
    let mut table: Vec<(&str, usize, &[u32])> = vec![
        ("O", 0, &[1, 2, 2, 1, 0, 1, 2, 2, 1]),
        ("I", 0, &[1, 2, 1, 0, 1, 2, 1]),
        ("I", 1, &[2, 2, 2, 2, 1, 1, 2, 2, 2, 2]),
    ];
    for piece in ["T", "J", "L"] {
        table.extend([(piece, 0, &flat[..]), (piece, 1, &right), (piece, 2, &over), (piece, 3, &left)]);
    }
    for piece in ["S", "Z"] {
        table.extend([(piece, 2, &flat[..]), (piece, 1, &[2, 2, 2, 1, 1, 2, 3, 2, 2])]);
    }
    for (piece, turns, fewest) in table {
        let found = (0..fewest.len() as i32).map(|x| {
            let mut player = Player::new("guideline", &[], piece);
            player.tap(&[Left, Right]).tap(&vec![Cw; turns]);
            let away = x - player.x();
            player.tap(&vec![if away < 0 { Left } else { Right }; away.unsigned_abs() as usize]);
            2 + turns as u32 + away.unsigned_abs() - player.faults()
        });
        assert_eq!(found.collect::<Vec<_>>(), fewest, "{piece} turned {turns} times");
    }
}

#[test]
fn a_held_shift_is_one_press_and_a_soft_drop_is_no_fault() {
    let mut player = Player::new("guideline", &[], "T T");
    assert_eq!(player.hold(Left, 30).wait(1).tap(&[Soft, Soft, Right]).faults(), 0);
    assert_eq!(player.wait(30).tap(&[Right; 4]).faults(), 3);
}

#[test]
fn taps_are_no_fault_where_a_held_shift_would_be_too_slow() {
    let tower = format!("'''\n{}'''", ".G........\n".repeat(14));
    for (gravity, faults) in [("'60f'", 3), ("'4f'", 0)] {
        let settings = [("timing.gravity", gravity), ("timing.first_wait", "0"), ("grid.board", &tower)];
        let mut player = Player::new("nes", &settings, "O");
        player.tap(&[Left; 4]);
        assert_eq!((player.x(), player.faults()), (0, faults), "{gravity}");
    }
}

#[test]
fn at_20g_only_ways_along_the_stack_count() {
    let mut player = Player::new("guideline", &[("timing.gravity", "'20G'")], "O");
    assert_eq!(player.wait(2).tap(&[Left; 4]).faults(), 3);

    // In the air, a held shift and a tap back would do. Here the piece would fall down the pit.
    let board = format!("'''\n{}'''", "..GGGGGGG.\n".repeat(3));
    for (gravity, faults) in [("'1s'", 1), ("'20G'", 0)] {
        let mut player =
            Player::new("guideline", &[("timing.gravity", gravity), ("grid.board", &board)], "O");
        assert_eq!(player.wait(2).tap(&[Left; 3]).faults(), faults, "{gravity}");
    }
}

#[test]
fn a_das_kept_from_the_last_piece_is_not_held_against_the_player() {
    let mut player = Player::new("guideline", &[], "O O");
    player.hold(Left, 30).hold(Left | Hard, 1).hold(Left, 60).wait(1);
    assert_eq!(player.x(), 0);
    // It is now two from the middle, where it entered.
    assert_eq!(player.tap(&[Right, Right]).faults(), 0);

    let mut player = Player::new("guideline", &[], "O O");
    player.hold(Left, 30).hold(Left | Hard, 1);
    while player.session.game().piece().is_none_or(|at| at.x == 4) {
        player.hold(Left, 1);
    }
    let back = vec![Right; (4 - player.x()) as usize];
    assert_eq!(player.wait(1).tap(&back).faults(), 0);
}

#[test]
fn a_turn_on_entry_is_free_and_may_be_taken_back() {
    let settings = [("rotation.initial", "'plain'"), ("timing.entry_delay", "'10f'")];
    let mut player = Player::new("guideline", &settings, "O T");
    player.tap(&[Hard]).hold(Cw, 12).wait(1);
    assert_eq!(player.session.game().piece().unwrap().state, 1);
    assert_eq!(player.tap(&[Ccw]).faults(), 0);
}

#[test]
fn charging_das_against_the_wall_for_the_next_piece_is_no_fault() {
    let mut player = Player::new("guideline", &[], "O O");
    player.hold(Left, 30).wait(2).hold(Left, 2).hold(Left | Hard, 1);
    assert_eq!(player.judge.finesse(), Finesse { measured: 1, ..Finesse::default() });
}

#[test]
fn a_spin_is_part_of_the_target() {
    let board = "'''\nGGGG......\nGGG...GGGG\nGGGG.GGGGG\n'''";
    for (turns, faults) in [(&[Cw][..], 0), (&[Ccw; 3], 2)] {
        let mut player = Player::new("guideline", &[("grid.board", board)], "T");
        player.tap(turns);
        while player.session.game().piece() != player.session.game().ghost() {
            player.hold(Soft, 1);
        }
        assert_eq!(player.wait(1).tap(&[Cw]).faults(), faults);
        assert_eq!(player.session.game().last_clear().spin, Spin::Full);
    }
}

#[test]
fn a_half_turn_is_expected_only_of_one_who_uses_it() {
    let mut player = Player::new("guideline", &[("rotation.half_turns", "true")], "T T T");
    let faults = [&[Cw, Cw][..], &[Flip], &[Cw, Cw]].map(|turns| player.wait(30).tap(turns).faults());
    assert_eq!(faults, [0, 0, 1]);
}

#[test]
fn presses_on_a_piece_that_is_then_held_are_wasted() {
    let mut player = Player::new("guideline", &[], "T O I J");
    assert_eq!(player.tap(&[Hold, Left]).faults(), 0);
    assert_eq!(player.wait(30).tap(&[Left, Cw, Hold, Left]).faults(), 2);
}

#[test]
fn colours_are_part_of_the_target() {
    for (queue, faults) in [("P:rg", 0), ("P:rr", 2)] {
        let mut player = Player::new("puyo-tsu", &[], queue);
        assert_eq!(player.wait(30).tap(&[Cw, Cw]).faults(), faults, "{queue}");
    }
}

#[test]
fn nothing_is_guessed_where_a_mod_or_a_script_moves_the_piece() {
    let mut player = Player::new("guideline", &[("mods", "['mirror']")], "T");
    player.tap(&[Left, Right, Hard]);
    assert_eq!(player.judge.finesse(), Finesse { left_to_mods: 1, ..Finesse::default() });

    let mut player = Player::new("guideline", &[], "T");
    player.enter(Entry::Act(Action::Left));
    player.tap(&[Right, Hard]);
    assert_eq!((player.session.game().pieces(), player.judge.finesse()), (1, Finesse::default()));
}

#[test]
#[ignore = "a measurement"]
fn time_to_judge_a_long_game() {
    let mut session = Player::new("guideline", &[("timing.gravity", "'1s'")], "").session;
    let mut pilot = Pilot::new(Bot::new(Strategy::Dellacherie, session.game().rules().clone()), 6);
    while session.game().pieces() < 10_000 && session.game().outcome().is_none() {
        session.apply(Entry::Frame(pilot.input(session.game()))).unwrap();
    }
    let (began, mut judge) = (std::time::Instant::now(), FinesseJudge::default());
    let mut again = Session::with_budget(session.journal().clone(), 0).unwrap();
    for entry in session.journal().entries(..) {
        judge.before(again.game(), entry);
        again.advance().unwrap();
        judge.after(again.game());
    }
    println!("{:?} for {} frames: {:?}", began.elapsed(), again.game().frame(), judge.finesse());
    assert_eq!(judge.finesse().measured, 10_000);
}
