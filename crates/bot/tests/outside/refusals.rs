//! Commands and rules that are refused before any program starts.

use minoforge_bot::{Contender, Manner};
use minoforge_engine::{Move, Placement, PlayError};
use minoforge_library::builtin;

use crate::{set_up, start};

fn missing() -> Contender {
    "tbp:'./no such bot' --key secret".parse().unwrap()
}

#[test]
fn a_command_is_shown_as_typed_and_named_by_its_file_alone() {
    let typed = "tbp:'/home/me/my bots/cc2' --key \"a secret\"";
    let contender: Contender = typed.parse().unwrap();
    assert_eq!((contender.to_string().as_str(), contender.name().as_str()), (typed, "cc2 (outside)"));
    assert!(contender.name().parse::<Contender>().is_err());
}

#[test]
fn a_bad_command_is_an_error() {
    let cases =
        [("tbp:", "no command"), ("tbp: ''", "no command"), ("tbp:bot 'a", "quote"), ("cc2", "tbp:COMMAND")];
    for (typed, wanted) in cases {
        let fault = typed.parse::<Contender>().unwrap_err().to_string();
        assert!(fault.contains(wanted), "{fault}");
    }
    let fault = missing().player(&start("duel", ""), Manner::default()).err().unwrap();
    assert!(
        fault.message.starts_with("cannot start the bot `no such bot`")
            && fault.fix.contains("`./no such bot`"),
        "{fault}"
    );
}

#[test]
fn rules_that_the_protocol_cannot_describe_are_refused_with_the_reason() {
    let cases = [
        ("grid.width = 12", "12 columns"),
        ("grid.height = 16", "16 visible rows"),
        ("grid.hidden = 4", "4 hidden rows"),
        ("grid.collapse = 'cascade'", "just move down"),
        ("clear.hidden = false", "full rows"),
        ("cells.W.is = ['fixed', 'unclearable']", "the cell `W` is special"),
        ("top_out.margin = 2", "lose the game"),
        ("pieces.U.shape = '#.#/###'", "`U` is none of the protocol's seven"),
        ("grid.piece_scale = 2", "none of the protocol's seven"),
        ("kicks.srs.2-3 = [[0, 0], [1, 0], [1, 1], [0, -2]]", "from state 2 are not SRS's"),
        ("rotation.direction = 'cw'", "not SRS's"),
        ("rotation.upward_kicks = 1", "no limit"),
        ("spawn.x = 0", "enters at 0,20"),
        ("spawn.y = 10", "enters at 3,10"),
        ("queue.hold = false", "no hold"),
        ("queue.previews = 0", "no previews"),
        ("drop.straight = true\nspawn = { fall = false, y = 21 }", "at any height"),
        ("mods = 'mirror'", "mirror.lua may change what the buttons do"),
        ("mods = 'kick-bias'", "how pieces turn"),
        ("mods = 'bombs'", "the cells that a piece leaves"),
    ];
    for (more, wanted) in cases {
        let fault = missing().player(&start("duel", more), Manner::default()).err().unwrap();
        assert!(fault.message.contains(wanted), "{more}: {fault}");
    }
}

#[test]
fn rules_that_only_add_moves_or_change_times_and_points_are_accepted() {
    let cases = [
        "rotation.half_turns = true",
        "kicks.srs.0-1 = [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2], [0, 1]]",
        "pieces.S = false",
        "timing.gravity = '20G'",
        "spins.rule = 'immobile'",
        "mods = ['clutch', 'surge', 'o-spin']",
    ];
    for more in cases {
        assert_eq!(missing().check(&start("duel", more)), Ok(()), "{more}");
    }
    let mut accepted = builtin::games();
    accepted.retain(|name| missing().check(&start(name, "")).is_ok());
    for (name, fits) in
        [("duel", true), ("guideline", true), ("sprint", true), ("league", false), ("nes", false)]
    {
        assert_eq!(accepted.iter().any(|accepted| accepted == name), fits, "{name}");
    }
}

#[test]
fn the_same_kicks_in_another_order_do_put_a_move_out_of_reach() {
    let lay_flat = |ruleset| {
        let mut game = set_up(ruleset, "", ".#.....###/.#....#.../#....#...#", "I");
        game.play(Move::to(Placement { x: 1, y: 0, ..game.piece().unwrap() }))
    };
    assert_eq!((lay_flat("guideline"), lay_flat("srs-plus")), (Ok(()), Err(PlayError::Unreachable)));
    let fault = missing().check(&start("srs-plus", "")).unwrap_err();
    assert!(fault.message.contains("the kicks of `I`"), "{fault}");
}
