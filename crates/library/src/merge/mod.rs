//! Joining two sets of changes to one file.

mod comments;
mod keys;
mod lines;

use minoforge_rules::Fault;

/// Whose version of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// The one being edited.
    Mine,
    /// The one that another program has saved.
    Theirs,
}

/// Where two changes meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClashPlace {
    /// At this dotted key.
    Key(String),
    /// At this line of the text being edited, from 1.
    Line(usize),
}

/// Something that has been changed in two ways. A text is empty where there is no such key, or no such lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// Where it is.
    pub place: ClashPlace,
    /// What both began from.
    pub was: String,
    /// What it is here.
    pub mine: String,
    /// What it is on disk.
    pub theirs: String,
}

/// A text, and two that were made from it.
#[derive(Clone, Copy)]
pub(crate) struct Versions<'a> {
    pub was: &'a str,
    pub mine: &'a str,
    pub theirs: &'a str,
}

pub(crate) struct Merged {
    pub text: String,
    pub clashes: Vec<Clash>,
}

/// The clashes met so far, and whose version each is to take.
struct Clashes<'a> {
    met: Vec<Clash>,
    picks: &'a [Whose],
}

impl Clashes<'_> {
    fn settle<T>(&mut self, clash: Clash, mine: T, theirs: T) -> T {
        let pick = self.picks.get(self.met.len());
        self.met.push(clash);
        if pick == Some(&Whose::Theirs) { theirs } else { mine }
    }
}

impl Versions<'_> {
    /// Merges by key if all three are TOML, and otherwise by line. `picks` settle the clashes in their order, and
    /// any further ones take mine.
    pub fn merge(self, is_toml: bool, picks: &[Whose]) -> Result<Merged, Fault> {
        // The way is chosen without the picks, so that they always meet the clashes that they were made for.
        match is_toml.then(|| keys::merge(self, &[])).flatten() {
            None => Ok(lines::merge(self, picks)),
            Some(merged) if picks.is_empty() => Ok(merged),
            Some(_) => keys::merge(self, picks).ok_or_else(|| {
                Fault::new("those choices cannot be written as one file", "keep yours, or use Save as")
            }),
        }
    }
}

/// The version that has changed, unless both have and they differ.
fn changed<T: PartialEq>(was: T, mine: T, theirs: T) -> Option<T> {
    if mine == was || mine == theirs { Some(theirs) } else { (theirs == was).then_some(mine) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WAS: &str = "# Mine.\n[grid]\nwidth = 4 # narrow\nheight = 9\n\n[pieces.U]\nshape = '#.#/###'\n";

    fn clean(was: &str, mine: &str, theirs: &str) -> String {
        let merged = Versions { was, mine, theirs }.merge(true, &[]).unwrap();
        assert_eq!(merged.clashes, []);
        merged.text
    }

    fn places(was: &str, mine: &str, theirs: &str) -> Vec<ClashPlace> {
        let merged = Versions { was, mine, theirs }.merge(true, &[]).unwrap();
        merged.clashes.into_iter().map(|clash| clash.place).collect()
    }

    #[test]
    fn changes_to_one_line_merge_when_their_keys_differ() {
        assert_eq!(
            clean("g = { a = 1, b = 2 } # x\n", "g = { a = 3, b = 2 } # y\n", "g = { a = 1, b = 4 } # x\n"),
            "g = { a = 3, b = 4 } # y\n"
        );
    }

    #[test]
    fn keys_that_are_added_at_one_place_keep_their_comments() {
        let with = |line: &str| WAS.replace("height = 9\n", &format!("height = 9\n{line}"));
        let text = clean(WAS, &with("# Above.\nhidden = 2 # mine\n"), &with("ceiling = true # theirs\n"));
        for kept in ["# Above.\nhidden = 2 # mine\n", "ceiling = true # theirs\n", "width = 4 # narrow\n"] {
            assert_eq!(text.matches(kept).count(), 1, "{text}");
        }
    }

    #[test]
    fn a_section_that_both_add_is_written_once() {
        let text = clean("a = 1\n", "a = 1\n\n[g]\nb = 2\n", "# Top.\n[g]\nc = 3\n");
        assert_eq!(text.parse::<toml::Table>().unwrap(), "g = { b = 2, c = 3 }".parse().unwrap());
        assert!(text.contains("[g]\n") && text.contains("# Top."), "{text}");
    }

    #[test]
    fn two_new_comments_on_one_line_both_stay() {
        let text = clean("a = 1\n", "a = 1 # mine\n", "a = 2 # theirs\n");
        assert_eq!(text, "# mine\na = 2 # theirs\n");
    }

    #[test]
    fn a_pick_settles_only_its_own_key() {
        let mine = WAS.replace("= 4", "= 5").replace("= 9", "= 10").replace("Mine.", "Still mine.");
        let theirs = WAS.replace("= 4", "= 6").replace("= 9", "= 11") + "color = 'red'\n";
        let versions = Versions { was: WAS, mine: &mine, theirs: &theirs };
        let merged = versions.merge(true, &[Whose::Theirs, Whose::Mine]).unwrap();
        assert_eq!(merged.text, mine.replace("= 5", "= 6") + "color = 'red'\n");
        let [was, mine, theirs] = ["4", "5", "6"].map(str::to_owned);
        assert_eq!(
            merged.clashes[0],
            Clash { place: ClashPlace::Key("grid.width".into()), was, mine, theirs }
        );
    }

    #[test]
    fn a_piece_that_one_removes_and_the_other_adds_to_is_a_clash() {
        let (mine, theirs) = (WAS.split("\n[pieces").next().unwrap(), format!("{WAS}color = 'red'\n"));
        assert_eq!(places(WAS, mine, &theirs), [ClashPlace::Key("pieces.U".into())]);
    }

    #[test]
    fn two_new_orders_of_the_stages_are_a_clash() {
        let stages = |order: &str| -> String {
            order.chars().map(|name| format!("[stages.{name}]\nname = '{name}'\n")).collect()
        };
        assert!(!places(&stages("abc"), &stages("bac"), &stages("acb")).is_empty());
        let top = |order| format!("name = 'x'\n\n\n{}", stages(order));
        assert_eq!(
            clean(&top("abc"), &top("acb"), &top("abc").replace('x', "y")),
            top("acb").replace('x', "y")
        );
    }

    #[test]
    fn what_is_not_toml_merges_by_line() {
        let was = "one()\ntwo()\nthree()";
        let (mine, theirs) = (was.replace("one", "ONE"), was.replace("two", "TWO"));
        assert_eq!(clean(was, &mine, &theirs), "ONE()\nTWO()\nthree()");
        assert_eq!(places(was, &was.replace("two", "2"), &theirs), [ClashPlace::Line(2)]);
    }
}
