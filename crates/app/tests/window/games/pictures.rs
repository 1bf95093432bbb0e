//! Icons and previews.

use eframe::egui::Color32;

use crate::Window;

const PINK: Color32 = Color32::from_rgb(0xf0, 0x40, 0xa0);
const TEAL: Color32 = Color32::from_rgb(0x10, 0xa0, 0x90);

#[test]
fn the_icon_and_the_preview_show_a_games_own_board_and_pieces() {
    let window = Window::open("");
    // The bot would soon clear the painted row.
    let text = "name = 'Own'\nextends = 'guideline'\ngrid.board = 'qq...qqqqq'\ncells.q.color = '#10a090'\n\
                pieces.U = { shape = '#.#/###', color = '#f040a0' }\n";
    window.write("rulesets/own.toml", text);
    let mut window = window.picking("Own");
    window.machine.finish_jobs();
    window.frames(2);
    let (list, details) = (window.rect("search").right(), window.rect("Play").left());
    let count = |color, is_there: &dyn Fn(f32) -> bool| {
        window.corners(color).iter().filter(|corner| is_there(corner.1.x)).count() / 4
    };
    assert!(count(PINK, &|x| x < list) > 0);
    // Cells as small as an icon's are drawn in runs.
    assert_eq!(count(TEAL, &|x| x < list), 2);
    assert_eq!(count(TEAL, &|x| x > list && x < details), 7);
}
