//! Guessing which of the API's names a wrong one was meant to be.

use minoforge_rules::suggest;

/// Words that people put before a name, and that say little about which one they mean.
const FILLERS: [&str; 8] = ["on", "get", "set", "add", "show", "play", "is", "current"];

/// Other games' words for ours.
const SYNONYMS: [(&str, &str); 13] = [
    ("rotate", "turn"),
    ("update", "frame"),
    ("init", "start"),
    ("load", "start"),
    ("over", "end"),
    ("points", "score"),
    ("next", "queue"),
    ("field", "board"),
    ("grid", "board"),
    ("junk", "garbage"),
    ("text", "message"),
    ("sound", "effect"),
    ("block", "cell"),
];

/// The fix for a name that is not among the `known`. They are too many to list.
pub(crate) fn name_fix(name: &str, known: &[&str]) -> String {
    let telling = telling_words(name);
    let same = known.iter().filter(|known| telling_words(known) == telling).min_by_key(|known| {
        // `setCell` means `set_cell`, and `get_cell` means `cell`.
        (words(known).first() != words(name).first(), known.len())
    });
    let misspelt = || Some(suggest(name, known)).filter(|fix| fix.ends_with('?'));
    // A word that few names have says more than one that many have.
    let sharing = || {
        let holders = |word: &String| -> Vec<_> {
            known.iter().filter(|known| telling_words(known).contains(word)).collect()
        };
        let fewest =
            telling.iter().rev().map(holders).filter(|holders| !holders.is_empty()).min_by_key(Vec::len);
        fewest?.into_iter().min_by_key(|known| known.len())
    };
    let ask = |known: &&str| format!("did you mean `{known}`?");
    let fix = same.map(ask).or_else(misspelt).or_else(|| sharing().map(ask));
    fix.unwrap_or_else(|| "see the reference of the mod API".to_owned())
}

/// The words of a name in `snake_case` or `camelCase`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((after_small && letter.is_uppercase()).then_some('_'));
        spaced.extend(letter.to_lowercase());
        after_small = letter.is_lowercase();
    }
    spaced.split('_').filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn telling_words(name: &str) -> Vec<String> {
    let ours =
        |word: String| SYNONYMS.iter().find(|pair| pair.0 == word).map_or(word, |pair| pair.1.to_owned());
    let all = words(name);
    let fillers =
        all.iter().take(all.len().saturating_sub(1)).take_while(|word| FILLERS.contains(&word.as_str()));
    all.iter().skip(fillers.count()).cloned().map(ours).collect()
}
