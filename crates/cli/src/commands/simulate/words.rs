//! A verdict in English.

use minoforge_bot::lab::{
    self, Call, Change, Doubt, Fare, Levels, Measure, Statement, Verdict, Who, clock, figure,
};

use crate::commands::phrases::counted;

/// A sentence for each statement. The first begins with the call.
pub(super) fn sentences(verdict: &Verdict) -> Vec<String> {
    let sentence = |(place, statement): (usize, &Statement)| {
        let clause = clause(statement);
        match verdict.call.filter(|_| place == 0) {
            Some(call) => format!("{}: {clause}.", heading(call)),
            None => {
                let mut letters = clause.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
            }
        }
    };
    verdict.statements.iter().enumerate().map(sentence).collect()
}

fn heading(call: Call) -> &'static str {
    match call {
        Call::Harder => "Harder",
        Call::Easier => "Easier",
        Call::Mixed => "Mixed",
        Call::Scoring => "Scoring only",
        Call::Different => "Different, but as hard as far as the games tell",
        Call::Noise => "Within the noise",
        Call::Early => "Too early to tell",
        Call::Unjudged => "The bots cannot judge this",
        Call::Same => "No change",
    }
}

fn clause(statement: &Statement) -> String {
    match statement {
        Statement::Change(change) => changed(change) + &losing(&change.who, change.losses, "now "),
        Statement::Leaning(change) => format!("so far {}, which may be luck", changed(change)),
        Statement::Waiting => "there is no game to go by yet".to_owned(),
        Statement::Noise { games, margin: None } => {
            format!("no change shows in {} a side", counted(*games, "game"))
        }
        Statement::Noise { games, margin: Some(margin) } => format!(
            "no change shows in {} a side, though one of up to about {} could hide there",
            counted(*games, "game"),
            percent(margin.max(0.01))
        ),
        Statement::Steady(who) => format!("for {} the change is within the noise", subject(who)),
        Statement::SameRules => "these rules are the same as the baseline".to_owned(),
        Statement::SamePay => "no clear change shows in what the games earn".to_owned(),
        Statement::TooFew(games) => {
            format!("it takes more than {} a side to tell how much", counted(*games, "game"))
        }
        Statement::SameMoves => "every game went as before, move for move".to_owned(),
        Statement::ByPace => {
            "that may come only from how fast the game runs, so it does not count".to_owned()
        }
        Statement::ByChoice => "what follows comes only from playing for other rewards".to_owned(),
        Statement::Fares(who, fare) => fares(who, *fare),
        Statement::Doubt(doubt) => doubted(doubt),
    }
}

fn subject(who: &Who) -> String {
    match who {
        Who::Players(names) => format!("{} players", listed(names)),
        Who::Bot(name) => format!("the bot {name}"),
        Who::Everyone => "the players as a whole".to_owned(),
    }
}

/// The subject, and a verb that agrees with it.
fn does(who: &Who, verb: &str) -> String {
    let ending = match who {
        Who::Bot(_) if verb.ends_with('h') => "es",
        Who::Bot(_) => "s",
        _ => "",
    };
    format!("{} {verb}{ending}", subject(who))
}

fn changed(change: &Change) -> String {
    let Change { who, measure, means: [before, after], .. } = change;
    let (verb, more, less) = match measure {
        Measure::Finishing => {
            return format!(
                "{} {} of games, against {}",
                does(who, "finish"),
                percent(*after),
                percent(*before)
            );
        }
        Measure::Survival => ("last", "longer", "less long"),
        Measure::Time => ("take", "longer to finish", "less time to finish"),
        Measure::Pieces => ("need", "more pieces to finish", "fewer pieces to finish"),
        Measure::Score => ("score", "more", "less"),
        Measure::Lines => ("clear", "more lines", "fewer lines"),
        Measure::Attack => ("make", "more attack", "less attack"),
    };
    let amount = |mean: f64| if *measure == Measure::Time { clock(mean) } else { figure(mean).to_string() };
    let is_more = change.share.unwrap_or(after - before) > 0.0;
    let at_least = if change.is_understated { "at least " } else { "" };
    let by = change.share.map(|share| format!("{at_least}{} ", percent(share.abs()))).unwrap_or_default();
    let unit = if *measure == Measure::Survival { " pieces" } else { "" };
    let means = match who {
        Who::Everyone => String::new(),
        _ => format!(" ({}{unit} on average, against {})", amount(*after), amount(*before)),
    };
    format!("{} {by}{}{means}", does(who, verb), if is_more { more } else { less })
}

fn losing(who: &Who, losses: Option<Levels>, now: &str) -> String {
    let most =
        if matches!(who, Who::Bot(_)) { format!("{now}mostly loses") } else { format!("most {now}lose") };
    match losses {
        None => String::new(),
        Some(Levels { from, to }) if from == to => format!(", and {most} at level {from}"),
        Some(Levels { from, to }) => format!(", and {most} at levels {from} to {to}"),
    }
}

fn fares(who: &Who, fare: Fare) -> String {
    let length = |pieces: f64, seconds: Option<f64>| {
        let time = seconds.map(|seconds| format!(" ({})", clock(seconds))).unwrap_or_default();
        counted(pieces.round() as usize, "piece") + &time
    };
    match fare {
        Fare::Lasts { pieces, seconds, losses } => {
            format!("{} about {}{}", does(who, "last"), length(pieces, seconds), losing(who, losses, ""))
        }
        Fare::Outlasts { limit, share } => {
            format!(
                "{} the limit of {} in {} of games",
                does(who, "reach"),
                counted(limit as usize, "piece"),
                percent(share)
            )
        }
        Fare::Finishes { share, pieces, seconds } => {
            format!(
                "{} {} of games, in about {}",
                does(who, "finish"),
                percent(share),
                length(pieces, seconds)
            )
        }
        Fare::Scores { share, points } => {
            format!(
                "{} to the end in {} of games, for about {} points",
                does(who, "last"),
                percent(share),
                figure(points)
            )
        }
    }
}

fn doubted(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Unseen(keys) => format!("a person may notice the change to {}, but no bot does", listed(keys)),
        Doubt::Opposed(keys) => {
            format!("the change to {} acts only in a match, and here the bots play alone", listed(keys))
        }
        Doubt::HiddenStack => {
            "the stack fades from view, but the bots still see it, so people will do worse".to_owned()
        }
        Doubt::OwnButtons(name) => format!("the mod {name} has buttons of its own, which no bot presses"),
        Doubt::Controls(name) => {
            format!("the mod {name} changes what the buttons do, which bots and people cope with differently")
        }
        Doubt::Marks(name) => format!("the mod {name} draws on the field, which no bot sees"),
        Doubt::Unplanned(who) => {
            format!("the mods act in these games, but {} without them", does(who, "plan"))
        }
        Doubt::Identical(games) => format!(
            "the rules differ, yet nothing else did in {} a side, so the bots never met the change or make no use of it",
            counted(*games, "game")
        ),
        Doubt::OtherGoal => "the goals differ, so only survival is compared".to_owned(),
        Doubt::OtherLength => {
            "the games differ in length, so their times and points are not compared".to_owned()
        }
        Doubt::SeldomLoses(who, pieces) => format!(
            "{} too seldom to tell, under either set of rules, in games of up to {}",
            does(who, "lose"),
            counted(*pieces as usize, "piece")
        ),
        Doubt::Limit(games, limit) => {
            format!(
                "the limit of {} cut {} short",
                counted(*limit as usize, "piece"),
                counted(*games, "game")
            )
        }
        Doubt::Stalls(games, all) => {
            format!("in {games} of {} no piece would lock any more", counted(*all, "game"))
        }
        Doubt::Forfeits(games, all, why) => {
            format!("the bot forfeited {games} of {}: {}", counted(*all, "game"), why.trim_end_matches('.'))
        }
        Doubt::OneGame => "every seed gave the same game, so more games say no more than one".to_owned(),
    }
}

fn listed(words: &[String]) -> String {
    match words {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

fn percent(share: f64) -> String {
    format!("{}%", lab::percent(share))
}
