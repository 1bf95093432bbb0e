//! A verdict in the window's language.

use minoforge_bot::Contender;
use minoforge_bot::lab::{
    Call, Change, Doubt, Fare, Levels, Measure, Statement, Verdict, Who, clock, figure, percent,
};

use crate::language::{decimal, say, t, with_capital};

/// A sentence for each statement. The first begins with the call.
pub(super) fn sentences(verdict: &Verdict) -> Vec<String> {
    let sentence = |(place, statement): (usize, &Statement)| match verdict.call.filter(|_| place == 0) {
        Some(call) => say!("verdict-lead", call = heading(call), clause = clause(statement)),
        None => say!("verdict-sentence", clause = with_capital(&clause(statement))),
    };
    verdict.statements.iter().enumerate().map(sentence).collect()
}

fn heading(call: Call) -> &'static str {
    match call {
        Call::Harder => t("Harder"),
        Call::Easier => t("Easier"),
        Call::Mixed => t("Mixed"),
        Call::Scoring => t("Scoring only"),
        Call::Different => t("Different, but as hard as far as the games tell"),
        Call::Noise => t("Within the noise"),
        Call::Early => t("Too early to tell"),
        Call::Unjudged => t("The bots cannot judge this"),
        Call::Same => t("No change"),
    }
}

/// What a button or a legend calls a player.
pub(super) fn player(one: &Contender) -> String {
    if matches!(one, Contender::Person(_)) { with_capital(model(&one.name())) } else { one.name() }
}

fn model(name: &str) -> &str {
    match name {
        "beginner" => t("beginner"),
        "casual" => t("casual"),
        "skilled" => t("skilled"),
        "expert" => t("expert"),
        own => own,
    }
}

pub(super) fn measure(measure: Measure) -> &'static str {
    match measure {
        Measure::Survival => t("Pieces lasted"),
        Measure::Finishing => t("Games won, %"),
        Measure::Time => t("Seconds to win"),
        Measure::Pieces => t("Pieces to win"),
        Measure::Score => t("Score"),
        Measure::Lines => t("Lines"),
        Measure::Attack => t("Attack"),
    }
}

fn clause(statement: &Statement) -> String {
    match statement {
        Statement::Change(change) => losing(changed(change), &change.who, change.losses, true),
        Statement::Leaning(change) => say!("verdict-leaning", clause = changed(change)),
        Statement::Waiting => t("there is no game to go by yet").to_owned(),
        Statement::Noise { games, margin: None } => say!("verdict-quiet", games = *games),
        Statement::Noise { games, margin: Some(margin) } => {
            say!("verdict-noise", games = *games, percent = percent(margin.max(0.01)))
        }
        Statement::Steady(who) => say!("verdict-steady", who = subject(who).0),
        Statement::SameRules => t("these rules are the same as the baseline").to_owned(),
        Statement::SamePay => t("no clear change shows in what the games earn").to_owned(),
        Statement::TooFew(games) => say!("verdict-too-few", games = *games),
        Statement::SameMoves => t("every game went as before, move for move").to_owned(),
        Statement::ByPace => {
            t("that may come only from how fast the game runs, so it does not count").to_owned()
        }
        Statement::ByChoice => t("what follows comes only from playing for other rewards").to_owned(),
        Statement::Fares(who, fare) => fares(who, *fare),
        Statement::Doubt(doubt) => doubted(doubt),
    }
}

/// With a count that chooses the form of its verb.
fn subject(who: &Who) -> (String, i32) {
    match who {
        Who::Players(names) => {
            (say!("verdict-players", names = listed(names.iter().map(|name| model(name)))), 2)
        }
        Who::Bot(name) => (say!("verdict-bot", name), 1),
        Who::Everyone => (t("the players as a whole").to_owned(), 2),
    }
}

fn changed(change: &Change) -> String {
    let (who, count) = subject(&change.who);
    if change.measure == Measure::Finishing {
        let [before, after] = change.means.map(percent);
        return say!("verdict-finish", who, count, before, after);
    }
    let amount =
        |mean: f64| if change.measure == Measure::Time { clock(mean) } else { decimal(figure(mean)) };
    let [before, after] = change.means.map(amount);
    let Some(share) = change.share else {
        return say!("verdict-goes", who, what = measure(change.measure), before, after);
    };
    let (by, more) = (percent(share.abs()), i32::from(share > 0.0));
    let clause = match change.measure {
        Measure::Survival | Measure::Finishing => {
            say!("verdict-last", who, count, by, more, least = i32::from(change.is_understated))
        }
        Measure::Time => say!("verdict-take", who, count, by, more),
        Measure::Pieces => say!("verdict-need", who, count, by, more),
        Measure::Score => say!("verdict-score", who, count, by, more),
        Measure::Lines => say!("verdict-clear", who, count, by, more),
        Measure::Attack => say!("verdict-attack", who, count, by, more),
    };
    match change.measure {
        _ if change.who == Who::Everyone => clause,
        Measure::Survival => say!("verdict-mean-pieces", clause, before, after),
        _ => say!("verdict-means", clause, before, after),
    }
}

fn losing(clause: String, who: &Who, losses: Option<Levels>, is_new: bool) -> String {
    let Some(Levels { from, to }) = losses else { return clause };
    let levels =
        if from == to { say!("verdict-level", level = from) } else { say!("verdict-levels", from, to) };
    let count = subject(who).1;
    if is_new {
        say!("verdict-now-lose", clause, count, levels)
    } else {
        say!("verdict-lose", clause, count, levels)
    }
}

fn fares(player: &Who, fare: Fare) -> String {
    let (who, count) = subject(player);
    let length = |pieces: f64, seconds: Option<f64>| {
        say!("verdict-length", pieces = pieces.round(), time = clock(seconds.unwrap_or_default()))
    };
    match fare {
        Fare::Lasts { pieces, seconds, losses } => {
            losing(say!("fare-lasts", who, count, length = length(pieces, seconds)), player, losses, false)
        }
        Fare::Outlasts { limit, share } => say!("fare-outlasts", who, count, limit, percent = percent(share)),
        Fare::Finishes { share, pieces, seconds } => {
            say!("fare-finishes", who, count, percent = percent(share), length = length(pieces, seconds))
        }
        Fare::Scores { share, points } => {
            say!("fare-scores", who, count, percent = percent(share), points = decimal(figure(points)))
        }
    }
}

fn doubted(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Unseen(keys) => say!("doubt-unseen", keys = listed(keys.iter().map(String::as_str))),
        Doubt::Opposed(keys) => say!("doubt-opposed", keys = listed(keys.iter().map(String::as_str))),
        Doubt::HiddenStack => {
            t("the stack fades from view, but the bots still see it, so people will do worse").to_owned()
        }
        Doubt::OwnButtons(name) => say!("doubt-buttons", name),
        Doubt::Controls(name) => say!("doubt-controls", name),
        Doubt::Marks(name) => say!("doubt-marks", name),
        Doubt::Unplanned(who) => say!("doubt-unplanned", who = subject(who).0),
        Doubt::Identical(games) => say!("doubt-identical", games = *games),
        Doubt::OtherGoal => t("the goals differ, so only survival is compared").to_owned(),
        Doubt::OtherLength => {
            t("the games differ in length, so their times and points are not compared").to_owned()
        }
        Doubt::SeldomLoses(who, pieces) => {
            let (who, count) = subject(who);
            say!("doubt-seldom", who, count, pieces = *pieces)
        }
        Doubt::Limit(games, limit) => say!("doubt-limit", games = *games, limit = *limit),
        Doubt::Stalls(games, all) => say!("doubt-stalls", games = *games, all = *all),
        Doubt::Forfeits(games, all, why) => {
            say!("doubt-forfeits", games = *games, all = *all, why = why.trim_end_matches('.'))
        }
        Doubt::OneGame => t("every seed gave the same game, so more games say no more than one").to_owned(),
    }
}

fn listed<'a>(mut words: impl DoubleEndedIterator<Item = &'a str>) -> String {
    let last = words.next_back().unwrap_or_default();
    let rest = words.map(str::to_owned).reduce(|rest, next| say!("list-next", rest, next));
    rest.map_or_else(|| last.to_owned(), |rest| say!("list-last", rest, last))
}
