//! Languages in the data folder.

use minoforge_library::{Library, files};
use minoforge_rules::Faults;
use tempfile::TempDir;

use crate::language::catalog::id_of;
use crate::language::{Language, Translation, grouped, load, part_name, say, t};

/// Starts with these files, speaking `tag`.
fn start(tag: &str, own: &[(&str, &[u8])]) -> Faults {
    let home = TempDir::new().unwrap();
    for (name, bytes) in own {
        files::create(&home.path().join("languages").join(name), bytes).unwrap();
    }
    let faults = load(&Library::at(home.path()));
    Language::from(tag.to_owned()).speak();
    faults
}

fn offered() -> Vec<&'static str> {
    Language::offered().skip(1).map(|choice| choice.1).collect()
}

#[test]
fn a_file_is_read_in_any_encoding_and_under_any_spelling_of_its_tag() {
    let text = "\u{feff}language-name = Português\r\nlines =\r\n    { $count ->\r\n [one] uma linha\r\n *[other] { $count } linhas\r\n}\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let files = [
            ("PT_br.FTL", bytes),
            ("pt-BR.more.ftl", b"thousands-separator = { \" \" }"),
            ("._pt-BR.ftl", b"\0"),
            ("notes.txt", b"{"),
        ];
        assert_eq!(start("pt-BR", &files), Faults::default());
        assert_eq!(offered(), ["English", "简体中文", "Português"]);
        assert_eq!([1, 1200].map(|count| say!("lines", count)), ["uma linha", "1 200 linhas"]);
        assert_eq!(
            [say!("matches", count = 1), t("Sprint").to_owned(), grouped(-1000)],
            ["1 match", "Sprint", "-1 000"]
        );
    }
}

#[test]
fn a_file_changes_single_entries_of_a_built_in_language() {
    let (sprint, ultra) = (id_of("Sprint"), id_of("Ultra"));
    let chinese =
        format!("{sprint} = 冲刺\n{ultra} = Ultra\nname-parts-dig = Dig{{ \"\" }}\nbest = {{ oops }}\n");
    let english = format!("{sprint} = Race\n");
    let files = [("zh-CN.ftl", chinese.as_bytes()), ("en.ftl", english.as_bytes())];
    let [unsayable] = &start("zh-CN", &files).0[..] else { panic!() };
    assert_eq!(unsayable.origin.as_ref().unwrap().line(), 4);
    assert_eq!(offered(), ["English", "简体中文"]);
    assert_eq!(
        [t("Sprint"), t("Ultra"), t("Marathon"), &part_name("parts/dig")],
        ["冲刺", "限时", "马拉松", "Dig"]
    );
    assert_eq!(say!("best", result = 1), "最佳：1");
    start("en", &files);
    assert_eq!([t("Sprint"), t("Ultra")], ["Race", "Ultra"]);
}

#[test]
fn each_fault_has_its_line_and_spoils_nothing_else() {
    let deep = "{".repeat(100_000);
    let text = format!(
        "best = {{ $result\nlines =\n  {{ $count ->\n  [one] Reihe\n  }}\nüber\nchain = {deep}\n\
         combo = {{ 99999999999999999999999 ->\n [one] a\n *[other] b\n}}\nround = {{ $nubmer }}\nlevel = Stufe {{ $level }}\n"
    );
    let large = vec![b'\n'; (2 << 20) + 1];
    let files = [
        ("de.ftl", text.as_bytes()),
        ("fr.ftl", b"a = b\nb = caf\xe9"),
        ("it.ftl", &large),
        ("system.ftl", b""),
    ];
    let faults = start("de", &files);
    let lines: Vec<_> = faults.0.iter().filter_map(|fault| Some(fault.origin.as_ref()?.line())).collect();
    assert_eq!(lines, [1, 5, 6, 7, 8, 12], "{faults}");
    for words in [
        "fr.ftl:2: this is not UTF-8",
        "it.ftl is past the limit of 2 MiB",
        "`system` is not",
        "did you mean `number`?",
    ] {
        assert!(faults.to_string().contains(words), "{faults}");
    }
    assert_eq!(offered(), ["English", "简体中文", "de"]);
    assert_eq!([say!("level", level = 2), say!("round", number = 2)], ["Stufe 2", "Round 2"]);
}

#[test]
fn a_template_left_as_it_is_changes_nothing() {
    let template = Translation::of("zh-CN", &Library::default()).unwrap().template();
    assert!(template.contains(&format!("# Sprint\n# Built in: 竞速\n{} = Sprint\n", id_of("Sprint"))));
    assert_eq!(start("zh-CN", &[("zh-CN.ftl", template.as_bytes())]), Faults::default());
    let spoken = super::super::VOICE.get().spoken.unwrap();
    assert_eq!((spoken.entries.keys().next(), t("Sprint")), (None, "竞速"));
}

#[test]
fn a_locale_prefers_its_own_region() {
    for (locale, name) in
        [("zh-Hant-TW", "zh-TW"), ("zh_SG", "简体中文"), ("en-US", "English"), ("en_GB", "en-GB")]
    {
        start(locale, &[("zh-TW.ftl", b""), ("en-GB.ftl", b"")]);
        assert_eq!(super::super::nearest(locale).unwrap().name(), name);
    }
}
