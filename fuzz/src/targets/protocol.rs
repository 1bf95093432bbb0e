//! An outside bot's lines. A move that the referee allows must be one that the game can make.

#![allow(dead_code)]

#[path = "../../../crates/bot/src/tbp/fit.rs"]
mod fit;
#[path = "../../../crates/bot/src/tbp/lapse.rs"]
mod lapse;
#[path = "../../../crates/bot/src/tbp/message.rs"]
mod message;
#[path = "../../../crates/bot/src/tbp/pieces.rs"]
mod pieces;
#[path = "../../../crates/bot/src/tbp/referee.rs"]
mod referee;
#[path = "../../../crates/bot/src/tbp/view.rs"]
mod view;

use std::sync::LazyLock;

use minoforge_engine::Setup;

use self::fit::Fit;
use self::lapse::{Lapse, excerpt};
use self::message::{Order, Reply, Suggestion};
use self::view::View;
use crate::checks::{GUIDELINE, assert_printable};

pub fn run(input: &[u8]) {
    if let Err(Lapse(what)) = converse(input) {
        assert_printable(&what);
    }
}

fn converse(input: &[u8]) -> Result<(), Lapse> {
    static SETUP: LazyLock<Setup> = LazyLock::new(|| Setup {
        board: "####....../###...####/####.#####".parse().ok(),
        queue: "T I O L J S Z".into(),
        ..Setup::default()
    });
    let mut game = GUIDELINE.start(&SETUP).unwrap();
    for line in input.split_inclusive(|&byte| byte == b'\n') {
        let Some(Reply::Suggestion { moves }) = Reply::read(line)? else { continue };
        let fit = Fit::of(&game).ok().unwrap();
        let mut view = View::of(&game, &fit);
        let Some(&choice) = referee::legal(&game, &fit, &view, &moves)?.first() else { continue };
        let played = Suggestion { spin: choice.ours.spin, ..choice.asked };
        Order::Play { played }.line();
        view.play(played);
        game.play(choice.ours).unwrap();
        let (asked, mut made) = (played.location.cells(), game.last_clear().piece.cells(game.rules()));
        assert!(made.all(|cell| asked.contains(&cell)), "it has locked elsewhere");
        if game.piece().is_none() || game.outcome().is_some() {
            break;
        }
    }
    Ok(())
}
