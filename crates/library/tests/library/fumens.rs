//! A fumen's pages as stages.

use fumen::PieceType::{I, O, S, T};
use fumen::RotationState::{East, North, South};
use fumen::{CellColor, Fumen, Page, Piece, PieceType, RotationState};
use minoforge_fixtures::{survives, users_files};
use minoforge_library::import;
use minoforge_rules::{Picture, Stage, limits};

/// A fumen whose first page has these grey cells.
fn starting(rows: &str) -> Fumen {
    let mut page = Page::default();
    for (x, y, _) in rows.parse::<Picture>().unwrap().cells() {
        page.field[y as usize][x as usize] = CellColor::Grey;
    }
    Fumen { pages: vec![page], ..Fumen::default() }
}

/// Gives the last page the first piece, and each further one a new page.
fn playing(mut fumen: Fumen, pieces: &[(PieceType, RotationState, u32, u32)]) -> Fumen {
    for (index, &(kind, rotation, x, y)) in pieces.iter().enumerate() {
        if index > 0 {
            fumen.add_page();
        }
        fumen.pages.last_mut().unwrap().piece = Some(Piece { kind, rotation, x, y });
    }
    fumen
}

fn saying(mut fumen: Fumen, comment: &str) -> Fumen {
    fumen.pages[0].comment = Some(comment.to_owned());
    fumen
}

/// Each stage as `board | [held] pieces | goal`.
fn stages(text: &str) -> Vec<String> {
    let brief = |(_, stage): (String, toml::Table)| {
        let text = |section: &str, key: &str| {
            stage.get(section).and_then(|table| table.get(key)?.as_str()).unwrap_or_default().to_owned()
        };
        let (board, held, pieces) = (text("grid", "board"), text("queue", "held"), text("queue", "pieces"));
        format!("{board} | [{held}] {pieces} | {}", stage["goal"].as_table().unwrap().to_string().trim())
    };
    import::fumen_stages(text).unwrap().into_iter().map(brief).collect()
}

fn perfect_clear() -> Fumen {
    playing(starting("####....../####......"), &[(I, North, 5, 0), (O, North, 8, 0), (I, North, 5, 0)])
}

#[test]
fn a_page_takes_the_pieces_that_follow_it_and_what_they_achieve() {
    let mut fumen = perfect_clear();
    fumen.add_page();
    assert_eq!(
        stages(&fumen.encode()),
        [
            "####....../####...... | [] I O I | perfect_clear = true",
            "####....../####IIII.. | [] O I | perfect_clear = true",
            "####....OO | [] I | perfect_clear = true",
            " | []  | perfect_clear = true",
        ]
    );
}

#[test]
fn a_last_clear_is_a_spin_or_lines_and_what_follows_it_is_left_out() {
    let slot = "####....../###...####/####.#####";
    let spun = playing(starting(slot), &[(T, South, 4, 1), (O, North, 8, 0)]);
    assert_eq!(
        stages(&spun.encode()),
        [&format!("{slot} | [] T | clear = \"spin and n == 2\""), "####...... | [] O | pieces = 1"]
    );
    let open = "#........./###...####/####.#####";
    assert_eq!(
        stages(&playing(starting(open), &[(T, South, 4, 1)]).encode()),
        [format!("{open} | [] T | lines = 2")]
    );
}

#[test]
fn pages_that_show_a_piece_moving_count_it_once() {
    let mut fumen = starting("#########./#########.");
    fumen.pages[0].lock = false;
    let mut fumen = playing(fumen, &[(I, East, 9, 9), (I, East, 9, 2)]);
    let both = ["#########./#########. | [] I | lines = 2"; 2];
    assert_eq!(stages(&fumen.encode()), both);
    fumen.pages[1].lock = true;
    assert_eq!(stages(&fumen.encode()), both);
}

#[test]
fn a_field_that_is_redrawn_or_mirrored_ends_the_queue() {
    let mut fumen = starting("#.........");
    fumen.pages[0].mirror = true;
    let mut fumen = playing(fumen, &[(O, North, 1, 0), (S, North, 1, 0)]);
    fumen.pages.push(Page::default());
    fumen.pages[2].field[0][5] = CellColor::Grey;
    assert_eq!(
        stages(&fumen.encode()),
        [
            "#......... | [] O | pieces = 1",
            ".......OO./.......OO# | [] S | pieces = 1",
            ".....#.... | []  | lines = 1"
        ]
    );
}

#[test]
fn a_quiz_goes_on_through_hold_and_then_gives_way_to_the_next() {
    let queues = |comment: &str| -> Vec<String> {
        let mut fumen = saying(perfect_clear(), comment);
        fumen.add_page();
        stages(&fumen.encode()).iter().map(|stage| stage.split(" | ").nth(1).unwrap().to_owned()).collect()
    };
    assert_eq!(queues("#Q=[](O)IIT"), ["[] O I I T", "[O] I T", "[I] T", "[] T"]);
    assert_eq!(queues("#Q=[i](o) i;#Q=[](S)Z"), ["[I] O I", "[O] I", "[] I", "[] S Z"]);
    // The pages' pieces are not those of the quiz.
    assert_eq!(queues("#Q=[](T)SZ"), ["[] T S Z"; 4]);
}

#[test]
fn a_quiz_without_an_answer_asks_for_a_perfect_clear_if_the_count_fits() {
    let goal = |quiz| stages(&saying(starting("######..../######...."), quiz).encode()).remove(0);
    assert!(goal("#Q=[](O)O").ends_with("perfect_clear = true"));
    assert!(goal("#Q=[T](O)O").ends_with("perfect_clear = true"));
    assert!(goal("#Q=[](O)OOO").ends_with("pieces = 4"));
}

#[test]
fn a_drawn_perfect_clear_is_taken_apart() {
    // The I must clear its row before the Z that it splits can go in.
    let diagram: Picture = "####ZZ####/####IIII##/#####ZZ###".parse().unwrap();
    assert_eq!(
        stages(&diagram.to_fumen().unwrap()),
        ["####..####/####....##/#####..### | [] I Z | perfect_clear = true"]
    );
    let drawn =
        Fumen::decode(&"####OOIIII/####OOIIII".parse::<Picture>().unwrap().to_fumen().unwrap()).unwrap();
    assert_eq!(
        stages(&saying(drawn, "12.5 % : IIO").encode()),
        ["####....../####...... | [] I I O | perfect_clear = true"]
    );
    let scraps: Picture = "#######TTT".parse().unwrap();
    assert_eq!(stages(&scraps.to_fumen().unwrap()), ["#######TTT | []  | lines = 1"]);
}

#[test]
fn names_are_unique_and_the_ruleset_is_sound() {
    let mut fumen = starting("#.........");
    fumen.add_page().comment = Some("#Q=[](T)I;A \"good\"\nstart".to_owned());
    fumen.add_page();
    let long = "Keep the well open until the long piece comes";
    for comment in ["a \"GOOD\" start", "1", long] {
        fumen.add_page().comment = Some(comment.to_owned());
    }
    let text = import::fumen(&fumen.encode()).unwrap();
    let (library, launch) = users_files(&[("pack.toml", &text)]);
    assert_eq!(library.inspect(&launch).unwrap().0.len(), 0);
    let names: Vec<_> = library.draft(&launch).unwrap().stages.into_iter().map(|stage| stage.name).collect();
    let good = "A \"good\" start";
    assert_eq!(
        names,
        [
            "Page 1",
            good,
            &format!("{good} (2)"),
            "a \"GOOD\" start (3)",
            "Page 5",
            "Keep the well open until the…"
        ]
    );
    assert_eq!(library.load(&launch.with_option(Stage::OPTION, "6")).unwrap().rules.description, long);
}

#[test]
fn more_pages_than_stages_are_refused() {
    let of =
        |count| import::fumen_stages(&Picture::pages_to_fumen(&vec![Picture::default(); count]).unwrap());
    assert_eq!(of(limits::STAGES).unwrap().len(), limits::STAGES);
    assert!(of(limits::STAGES + 1).unwrap_err().message.contains("limit of 256"));
}

#[test]
fn damaged_fumens_are_read_or_refused() {
    let diagram: Picture = "####ZZ####/####IIII##/#####ZZ###".parse().unwrap();
    let texts = [saying(perfect_clear(), "#Q=[](O)IIT;Go").encode(), diagram.to_fumen().unwrap()];
    survives(&texts, 3000, |text| {
        import::fumen(text).map(|text| text.parse::<toml::Table>().unwrap()).is_ok()
    });
}
