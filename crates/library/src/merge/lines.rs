//! Merging by line.

use similar::{MergeResolution, TextMerge};

use super::{Clash, ClashPlace, Clashes, Merged, Versions, Whose, changed};

pub(super) fn merge(versions: Versions<'_>, picks: &[Whose]) -> Merged {
    let merge = TextMerge::from_lines(versions.was, versions.mine, versions.theirs);
    let (mut text, mut clashes) = (String::new(), Clashes { met: Vec::new(), picks });
    for region in merge.regions() {
        let was: Vec<&str> = region.base_range().filter_map(|line| merge.base_line(line)).collect();
        let mine: Vec<&str> = region.ours_range().filter_map(|line| merge.ours_line(line)).collect();
        let theirs: Vec<&str> = region.theirs_range().filter_map(|line| merge.theirs_line(line)).collect();
        let lines = match region.resolution() {
            MergeResolution::Theirs => theirs,
            MergeResolution::Conflict => line_for_line(&was, &mine, &theirs).unwrap_or_else(|| {
                let place = ClashPlace::Line(region.ours_range().start + 1);
                let clash = Clash { place, was: was.concat(), mine: mine.concat(), theirs: theirs.concat() };
                clashes.settle(clash, mine, theirs)
            }),
            _ => mine,
        };
        for line in lines {
            // One version's last line may have no end, and another's lines may follow it.
            if !text.is_empty() && !text.ends_with(['\n', '\r']) {
                text.push('\n');
            }
            text += line;
        }
    }
    Merged { text, clashes: clashes.met }
}

/// The diff takes changes to neighbouring lines for a conflict, although they do not overlap.
fn line_for_line<'a>(was: &[&'a str], mine: &[&'a str], theirs: &[&'a str]) -> Option<Vec<&'a str>> {
    if was.len() != mine.len() || was.len() != theirs.len() {
        return None;
    }
    (0..was.len()).map(|line| changed(was[line], mine[line], theirs[line])).collect()
}
