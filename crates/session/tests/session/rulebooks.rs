//! Rulebooks that are made from text.

use minoforge_engine::{Action, Setup};
use minoforge_session::Rulebook;

const TIP: &str = "return {
    params = { points = { default = 1, max = 9 } },
    on_score = function(game) return game.params.points end,
}";

#[test]
fn a_mod_that_is_added_as_text_takes_its_parameters_from_the_rules() {
    let with = |rules: &str| Rulebook::from_toml(rules).unwrap().with_lua("tip.lua", TIP);
    let mut game = with("params.tip.points = 7").unwrap().start(&Setup::default()).unwrap();
    game.act(Action::Place).unwrap();
    assert_eq!(game.score(), 7);
    assert_eq!(with("params.tip.points = 10").unwrap_err().setting, ["params", "tip", "points"]);
    assert_eq!(with("params.tip.pionts = 7").unwrap_err().fix, "did you mean `points`?");
}
