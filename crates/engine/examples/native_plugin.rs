//! Embeds the engine, with a plugin written in Rust: `cargo run -p minoforge-engine --example native_plugin`.

use minoforge_engine::{Action, Answer, Clear, Done, Game, Hook, Hooks, Plugin, Position, Setup};
use minoforge_rules::Ruleset;

/// Pays double for every third clear, and shows how far off that is.
#[derive(Default)]
struct Jackpot {
    clears: u32,
}

impl Plugin for Jackpot {
    fn name(&self) -> &str {
        "jackpot"
    }

    fn hooks(&self) -> Hooks {
        [Hook::Score, Hook::Clear].into_iter().collect()
    }

    fn on_score(&mut self, _: &mut Position, clear: &Clear) -> Answer<i64> {
        Ok((self.clears % 3 == 2).then_some(clear.points * 2))
    }

    fn on_clear(&mut self, game: &mut Position, _: &Clear) -> Done {
        self.clears += 1;
        game.set_hud("Jackpot in", Some((3 - self.clears % 3).to_string()));
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Ruleset::from_toml("grid.width = 4\npieces.I.shape = '####'")?;
    let mut game = Game::new(rules.into(), &Setup::default(), vec![Box::new(Jackpot::default())])?;
    for _ in 0..3 {
        game.act(Action::Place)?;
        println!("{} points, {:?}", game.score(), game.hud());
    }
    assert_eq!(game.score(), 100 + 100 + 200);
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
