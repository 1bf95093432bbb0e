//! A translator's commands.

use crate::Desk;

const FILE: &str = "home/languages/pt-BR.ftl";

#[test]
fn a_template_has_every_text_and_is_never_overwritten() {
    let desk = Desk::new();
    desk.run("new language pt_br").says(0, &["Wrote", "pt-BR.ftl"]);
    let template = desk.read(FILE);
    for part in [
        "# Play again\nplay-again-",
        "# Arguments: $count\nlines =\n",
        "name-parts-rotation-srs-plus = SRS+",
        "fault-no-unit =",
    ] {
        assert!(template.contains(part), "no {part}");
    }
    let lacks = desk.run("new language pt-BR --lacking");
    assert_eq!(lacks.says(0, &["Translated: 0 of", "With no entry: 0.", "Still in English"]).out, "");
    desk.write(FILE, "# Mine.\n");
    desk.run("new language PT-br").says(1, &["already exists", "--lacking"]);
    assert_eq!(desk.read(FILE), "# Mine.\n");
    for wrong in
        ["new language ../de", "new language german", "new language de --from sprint", "new mod a --lacking"]
    {
        desk.run(wrong).says(2, &[]);
    }
}

#[test]
fn what_a_file_lacks_can_be_appended_to_it() {
    let text = "language-name = Português\nlevel = Nível { $level }\nlevle = Nível\nround = { $number\n";
    let desk = Desk::with(&[(FILE, text)]);
    let lacks = desk.run("new language pt-BR --lacking");
    let added = &lacks
        .says(1, &["Translated: 2 of", "pt-BR.ftl:3: the window does not ask for `levle`", "pt-BR.ftl:4"])
        .out;
    assert!(added.contains("\nlines =") && !added.contains("\nlevel =") && !added.contains("\nround ="));
    desk.write(FILE, text.replace("$number", "$number }") + added);
    assert_eq!(desk.run("new language pt-BR --lacking").says(0, &["Translated: 3 of"]).out, "");
}
