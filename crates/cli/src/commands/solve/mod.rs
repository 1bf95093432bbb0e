//! `minoforge solve`

mod keep;
mod report;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use minoforge_bot::solver::{Census, Finding, Objective, Pattern, Puzzle, Watch};
use minoforge_engine::Setup;
use minoforge_library::{Launch, Library};
use minoforge_rules::settings::ClearBy;
use minoforge_rules::{Fault, Picture, Stage};
use minoforge_session::Rulebook;

pub(super) use self::report::why;
use super::batch;
use super::phrases::{FUMEN_SIZE, check_fumen_width, slip};
use crate::Out;
use crate::arguments::{Overrides, notation, output_file, seconds};
use crate::failure::{Failure, Outcome};

const HELP: &str = "\
Patterns, with commas or spaces between their parts:
  T  P:rg     that piece
  [SZ]  *     any one of these; of all
  [^T]        any but these
  *p4  *!     every order of four different ones; of all of them

Examples:
  minoforge solve puzzles --stage 3
  minoforge solve guideline --board '######..../######....' --queue 'T,*p2' --perfect-clear 2";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// A built-in name or a file
    ruleset: String,
    /// The locked cells: rows, top first, split by `/`; or a fumen string
    #[arg(long, value_name = "ROWS")]
    board: Option<String>,
    /// The only pieces that come: a queue, or a pattern of queues such as 'T,*p4'
    #[arg(long, value_name = "PATTERN")]
    queue: Option<String>,
    /// The piece in hold; `P:rg` gives its letters
    #[arg(long, value_name = "NAME")]
    hold: Option<String>,
    /// In place of the ruleset's goal, empty the field in exactly so many lines
    #[arg(long, value_name = "LINES", value_parser = clap::value_parser!(u32).range(1..=i64::from(Objective::LINES)))]
    perfect_clear: Option<u32>,
    /// How long to search before answering "unknown"
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds)]
    seconds: Duration,
    /// Threads to use; one for each core if not given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Save the solution as a replay
    #[arg(long, value_name = "FILE", value_parser = output_file)]
    record: Option<PathBuf>,
    /// Save the solution as a test, in a new file
    #[arg(long, value_name = "FILE")]
    test: Option<PathBuf>,
    /// Give the solution as a fumen too, with a page for each piece
    #[arg(long)]
    fumen: bool,
    #[command(flatten)]
    overrides: Overrides,
    /// The seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What is asked, as a game that any command could play.
struct Question {
    launch: Launch,
    rulebook: Arc<Rulebook>,
    /// It has the pattern's first queue.
    setup: Setup,
    pattern: Option<Pattern>,
    objective: Objective,
}

impl Question {
    fn of(arguments: &Arguments, library: &Library) -> Result<Self, Failure> {
        let (mut launch, given) = arguments.overrides.load(&arguments.ruleset, library)?;
        // A stage's number would mean another once the stages were moved.
        if let Some((_, stage)) = library.draft(&launch)?.stage() {
            launch.overrides.options.retain(|pick| pick.0 != Stage::OPTION);
            launch = launch.with_option(Stage::OPTION, &stage.name);
        }
        let pattern = arguments.queue.as_ref().map(|text| Pattern::parse(text, &given.rules));
        let pattern = pattern.transpose().map_err(Failure::usage)?;
        let setup = Setup {
            seed: arguments.seed,
            board: notation(arguments.board.as_deref())?,
            queue: pattern.as_ref().map(|pattern| pattern.queue(0, &given.rules)).unwrap_or_default(),
            hold: arguments.hold.clone(),
            ..Setup::default()
        };
        if pattern.is_some() && !given.rules.is_finite() {
            launch.set("queue.pieces", "''")?;
        }
        if let Some(lines) = arguments.perfect_clear {
            launch.set("replace", "['goal']")?;
            launch.set("goal.clear", &Objective::test_for(lines))?;
        }
        let rulebook = library.load(&launch)?;
        let lines = arguments.perfect_clear;
        let objective = if lines.is_some() { Objective::PerfectClear { lines } } else { Objective::Win };
        let question = Self { launch, rulebook, setup, pattern, objective };
        question.check(arguments).map(|()| question)
    }

    fn check(&self, arguments: &Arguments) -> Outcome {
        let (rules, game) = (&self.rulebook.rules, self.rulebook.start(&self.setup)?);
        let (stack, keeps) =
            (game.board().stack().len(), arguments.record.is_some() || arguments.test.is_some());
        match arguments.perfect_clear {
            None if !self.rulebook.can_be_won() => Err(slip(
                "this game has no goal, so nothing wins it",
                "add --perfect-clear LINES, or a goal such as --set goal.lines=4",
            )),
            Some(_) if rules.clear.by != ClearBy::Rows => Err(slip(
                "--perfect-clear counts rows, and this game clears matches",
                "use --set goal.perfect_clear=true instead",
            )),
            Some(_) if !rules.is_finite() => {
                Err(slip("--perfect-clear needs to know the pieces", "add a --queue, such as '*p7'"))
            }
            Some(lines) if stack > lines as usize && rules.is_naive() => Err(slip(
                format!("the board is {stack} rows high, so {lines} lines cannot empty it"),
                "give --perfect-clear at least as many lines as the board has rows",
            )),
            _ if self.queues() > 1 && (keeps || arguments.fumen) => Err(slip(
                format!("this pattern has {} queues, and a solution is for one", self.queues()),
                "give a --queue with no choices in it, or leave out --record, --test and --fumen",
            )),
            _ => match arguments.test.as_ref().filter(|path| path.exists()) {
                Some(path) => {
                    Err(slip(format!("{} exists already", path.display()), "give the test a new file"))
                }
                None if arguments.fumen => check_fumen_width(rules.grid.width),
                None => Ok(()),
            },
        }
    }

    fn queues(&self) -> u64 {
        self.pattern.as_ref().map_or(1, Pattern::queues)
    }
}

pub fn solve(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let question = Question::of(arguments, library)?;
    let Question { rulebook, setup, objective, .. } = &question;
    let (pool, watch) = (batch::pool(arguments.threads)?, Watch::new(&batch::STOP, Some(arguments.seconds)));
    if let Some(pattern) = question.pattern.as_ref().filter(|pattern| pattern.queues() > 1) {
        let (census, time) =
            watched(&pool, &watch, || Census::take(rulebook, setup, pattern, *objective, &watch));
        let census = census?;
        // Ctrl-C has stopped the search, if it was pressed. Another press stops the list.
        batch::STOP.store(false, Ordering::Relaxed);
        report::census(&census, pattern, &rulebook.rules, time, arguments.json, out)?;
        return Failure::when(census.unknown().is_some());
    }
    let puzzle = Puzzle::new(rulebook.clone(), setup.clone(), *objective);
    let (finding, time) = watched(&pool, &watch, || puzzle.solve(&watch));
    let finding = finding?;
    let solution = if let Finding::Solved(solution) = &finding { Some(solution) } else { None };
    let fumen =
        solution.filter(|_| arguments.fumen).map(|solution| Picture::pages_to_fumen(&solution.pages()));
    report::finding(&finding, fumen.clone().flatten(), time, arguments.json, out)?;
    match solution {
        Some(solution) => keep::save(&question, solution, arguments, library)?,
        None if arguments.record.is_some() || arguments.test.is_some() => {
            return Err(Fault::new("there is no solution to save", "").into());
        }
        None => {}
    }
    if fumen == Some(None) {
        return Err(Fault::new(FUMEN_SIZE, "").into());
    }
    Failure::when(matches!(finding, Finding::Unknown(_)))
}

/// Runs a search on the pool, and shows how far it is meanwhile. Gives its own time too.
fn watched<T: Send>(
    pool: &rayon::ThreadPool,
    watch: &Watch<'_>,
    search: impl FnOnce() -> T + Send,
) -> (T, Duration) {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}").expect("the template is sound");
    let (bar, (done, result)) = (ProgressBar::new(0).with_style(style), mpsc::channel());
    pool.in_place_scope(|scope| {
        scope.spawn(move |_| {
            let started = Instant::now();
            let found = search();
            _ = done.send((found, started.elapsed()));
        });
        loop {
            match result.recv_timeout(Duration::from_millis(100)) {
                Err(RecvTimeoutError::Timeout) => {
                    let progress = watch.progress();
                    bar.set_length(progress.total);
                    bar.set_position(progress.done);
                    bar.set_message(match progress.pieces {
                        0 => "queues".to_owned(),
                        pieces => format!("first moves of {pieces} pieces"),
                    });
                }
                ended => {
                    bar.finish_and_clear();
                    break ended.ok();
                }
            }
        }
    })
    .expect("the scope passes a panic on")
}
