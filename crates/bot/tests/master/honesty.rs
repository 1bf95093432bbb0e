//! It sees only what a player sees, makes only legal moves, and repeats itself.

use minoforge_bot::{Master, Offer, Search, Sight, Weights};
use minoforge_engine::Setup;
use minoforge_fixtures::{any_rules, extending, for_all, with_board, with_mod};
use minoforge_reach::{Generator, instruction_sets};
use minoforge_session::Observation;
use proptest::sample::select;

use crate::{placed, played, start};

#[test]
fn what_comes_after_the_previews_changes_no_choice() {
    let plain = extending("guideline", "queue.previews = 2\nrandomizer.kind = 'random'");
    for rulebook in
        [with_mod(&plain, "return { on_score = function(game, clear) return 2 * clear.points end }"), plain]
    {
        for seen in ["T S Z", "I L O", "J J T"] {
            let rank = |seed, unseen: &str| {
                let board = Some("##....####/###..#####/####.#####".parse().unwrap());
                let setup =
                    Setup { seed, board, queue: format!("{seen} {unseen}").into(), ..Setup::default() };
                let game = rulebook.start(&setup).unwrap();
                let moves = Generator::of(game.rules().clone()).moves(&game);
                let offers: Vec<_> = moves.into_iter().map(Offer::from).collect();
                Search::default().rank(&game, &Sight::full(30_000), &offers)
            };
            assert_eq!(rank(0, "I I I"), rank(1, "S Z S"), "{seen}");
        }
    }
}

#[test]
fn it_does_not_see_how_a_mods_dice_will_fall() {
    let text = "return { on_score = function(game, clear) return clear.piece.x == math.random(0, 7) and 9000 or 0 end }";
    let rulebook = with_mod(&extending("guideline", "levels.every = false"), text);
    let prizes = placed(start(&rulebook, 5), 160_000, 24).score() / 9000;
    assert!(prizes < 10, "{prizes} prizes in 24 pieces, where luck gives 3");
}

#[test]
fn it_plays_any_rules_alike_on_every_instruction_set() {
    let lasted = for_all(60, with_board(any_rules(), 30), |(rules, board)| {
        let end = |level| {
            let setup = Setup { board: Some(board.0.clone()), ..Setup::default() };
            let mut game = rules.0.start(&setup).unwrap();
            let mut bot = Master::new(Search::new(Weights::built_in(), level), Sight::full(3_000), 1);
            let generator = Generator::of(game.rules().clone());
            for _ in 0..8 {
                let (legal, pieces) = (generator.moves(&game), game.pieces());
                let is_blind = game.can_hold() && game.hold().or(game.previews().next()).is_none();
                bot.place(&mut game).unwrap();
                let made = game.last_clear().piece;
                let is_legal =
                    legal.iter().any(|way| way.at.cells(game.rules()).eq(made.cells(game.rules())));
                assert!(is_legal || is_blind || game.pieces() == pieces, "{made:?}");
            }
            (Observation::of(&game), game.pieces())
        };
        let ends: Vec<_> = instruction_sets().into_iter().map(|set| end(set.1)).collect();
        assert!(ends.iter().all(|end| *end == ends[0]));
        ends[0].1 == 8
    });
    let lasted = lasted.into_iter().filter(|&lasted| lasted).count();
    assert!(lasted > 20, "it placed eight pieces in only {lasted} games");
}

#[test]
fn it_and_the_models_press_buttons_under_any_rules() {
    let bots = select(&["master:2000", "beginner", "expert"][..]);
    let lasted =
        for_all(60, (any_rules(), bots), |(rules, bot)| played(start(&rules.0, 0), bot, 6).pieces() == 6);
    let lasted = lasted.into_iter().filter(|&lasted| lasted).count();
    assert!(lasted > 20, "six pieces were placed in only {lasted} games");
}
