//! The texts that faults' known fixes leave.

use minoforge_rules::Ruleset;

fn repairs(text: &str) -> Vec<String> {
    let faults = Ruleset::from_toml(text).expect_err("a fault");
    faults.0[0].repairs().into_iter().map(|repair| repair.text).collect()
}

#[test]
fn the_first_repair_changes_only_what_is_wrong_and_leaves_sound_rules() {
    let cases = [
        ("[gird] # mine\nwidth = 8\n", "[grid] # mine\nwidth = 8\n"),
        ("gird.width = 8\ngird.height = 9\n", "grid.width = 8\ngrid.height = 9\n"),
        ("[grid]\nwidth = 8\n\n[gird]\nheight = 9\n", "[grid]\nwidth = 8\nheight = 9\n"),
        ("grid.collapse = 'stiky'", "grid.collapse = \"sticky\""),
        ("timing.order = ['turn', 'shfit', 'fall']", "timing.order = ['turn', \"shift\", 'fall']"),
        ("scoring.lines = '10Levle + levle * level'", "scoring.lines = '10level + level * level'"),
        ("rotation.kicks = 'atuo'", "rotation.kicks = 'auto'"),
        ("[grid]\nwidth = 8\ngravity = '1G'\n", "[grid]\nwidth = 8\n\n[timing]\ngravity = \"1G\"\n"),
        ("[grid]\nwidth = 8\nname = 'Mine'\n", "name = \"Mine\"\n\n[grid]\nwidth = 8\n"),
        (
            "[options.a]\nchoices.b = { hold = true }\n",
            "[options.a]\nchoices.b = { queue = { hold = true } }\n",
        ),
        (
            "[options.a]\ndefault = 'fats'\nchoices.fast = {}",
            "[options.a]\ndefault = 'fast'\nchoices.fast = {}",
        ),
        ("lock.delay = ['1s', 30] # slow", "lock.delay = ['1s', \"30f\"] # slow"),
        ("lock.delay = 500ms # slow", "lock.delay = \"500ms\" # slow"),
        ("[randomizer]\nsequence = 'T I'\n", "[randomizer]\nsequence = 'T I'\nkind = \"sequence\"\n"),
        (
            "options.a = { sets = 'levels.strat', min = 1, max = 5 }",
            "options.a = { sets = 'levels.start', min = 1, max = 5 }",
        ),
        ("grid.width = '12'", "grid.width = 12"),
        ("queue.hold = 'True'", "queue.hold = true"),
        ("queue.previews = 99", "queue.previews = 32"),
        ("pieces.T.spawn_offset = [0, '1']", "pieces.T.spawn_offset = [0, 1]"),
    ];
    for (faulty, mended) in cases {
        assert_eq!(repairs(faulty).first().map(String::as_str), Some(mended), "{faulty}");
        assert_eq!(Ruleset::from_toml(mended).err(), None, "{mended}");
    }
}

#[test]
fn each_reading_of_a_fault_is_offered() {
    let units = ["f", "ms", "s", "G"].map(|unit| format!("timing.gravity = \"20{unit}\""));
    assert_eq!(repairs("timing.gravity = 20"), units);
    assert_eq!(
        repairs("lines = 40\n"),
        ["scoring", "goal", "attack"].map(|to| format!("[{to}]\nlines = 40\n"))
    );
}

#[test]
fn nothing_is_offered_that_would_be_a_guess_or_lose_a_value() {
    for text in
        ["grid.zzz = 1", "grid.width = 8\ngrid.widht = 9", "name = 'a'\nname = 'b'", "grid.width = 'wide'"]
    {
        assert_eq!(repairs(text), [""; 0], "{text}");
    }
}
