//! Languages from the data folder, and faults and names in Chinese.

use eframe::egui::Key;

use crate::{BARS, GUIDELINE, Window};

fn in_chinese(text: &str) -> Window {
    let window = Window::editing(text);
    window.write("settings.json", r#"{"version": 1, "data": {"language": "zh-CN"}}"#);
    let mut window = window.reopen("mine");
    window.tap(Key::F2);
    window
}

#[test]
fn a_file_in_the_data_folder_is_offered_and_spoken_in_spite_of_its_fault() {
    let window = Window::open("");
    let polish = "language-name = Polski\nbest = { $result\nfield-summary = { $kinds } { $kinds ->\n \
                  [one] rodzaj\n [few] rodzaje\n *[many] rodzajów\n}\n";
    window.write("languages/pl.ftl", polish);
    let mut window = window.reopen("");
    assert!(window.shows("pl.ftl:2  this entry cannot be read"));
    window.clicks(&["Dismiss", "Settings", "Polski"]);
    window.tap(Key::Escape);
    window.until(|window| window.shows("7 rodzajów"));
    assert!(window.shows("Replays") && window.read("settings.json").contains("\"pl\""));
    window.reopen("").until(|window| window.shows("7 rodzajów"));
}

#[test]
fn a_part_is_chosen_by_its_name_and_leaves_the_games_own() {
    let mut window = in_chinese(&format!("name = \"Mine\"\n{BARS}"));
    window.clicks(&["scoring part", "翻倍"]);
    assert!(window.text().contains("parts/scoring/doubling"));
    assert_eq!(window.rules().name, "Mine");
}

#[test]
fn a_fault_and_its_fix_are_in_chinese() {
    let mut window = in_chinese(GUIDELINE);
    window.click("Source tab");
    window.type_in("source", &format!("{GUIDELINE}grid.widht = 8\n"));
    assert!(window.shows("mine.toml:2  没有 `grid.widht` 这项设置") && window.shows("是不是想写 width？"));
}
