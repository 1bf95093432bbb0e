//! Faults that lie between two settings, each told once and at a line that the user can change.

use super::Checker;
use crate::{Draft, Fault, Faults, Node, dotted};

impl Checker<'_> {
    /// Reports two settings that cannot both hold. A line is blamed once, since one cause has many effects.
    pub(super) fn clash(&mut self, paths: [&[&str]; 2], message: &str, fix: &str) {
        // A file or the command line first, the last of them before the others; then the ruleset's own text.
        let rank = |path: &&[&str]| {
            let source = &self.written(path).origin.source;
            (source.path.is_none(), self.draft.is_built_in(source), !source.is(&self.root.origin.source))
        };
        let [blamed, other] = if rank(&paths[1]) < rank(&paths[0]) { [paths[1], paths[0]] } else { paths };
        let written = &self.written(blamed).origin;
        let parents = self.draft.extends.as_ref().filter(|_| self.draft.is_built_in(&written.source));
        let origin = parents.unwrap_or(written).clone();
        if self.clashes.contains(&origin) {
            return;
        }
        let [first, second] = [blamed, other].map(|path| self.quote(path));
        let fault = Fault::new(format!("{message}, since {first} clashes with {second}"), fix);
        self.report.add(blamed.iter().map(|key| (*key).to_owned()).collect(), &origin, fault);
        self.clashes.push(origin);
    }

    /// The first of `suspects` that the user wrote, or else `usual`.
    pub(super) fn suspect<'p>(&self, suspects: &[&'p [&'p str]], usual: &'p [&'p str]) -> &'p [&'p str] {
        let by_user =
            |path: &&[&str]| self.root.at(path).is_some_and(|node| node.origin.source.path.is_some());
        [usual].into_iter().chain(suspects.iter().copied()).find(by_user).unwrap_or(usual)
    }

    /// The setting, or its nearest table if it was never written.
    pub(super) fn written(&self, path: &[&str]) -> &Node {
        (0..=path.len()).rev().find_map(|length| self.root.at(&path[..length])).unwrap_or(self.root)
    }

    fn quote(&self, path: &[&str]) -> String {
        let Some(node) = self.root.at(path) else { return format!("`{}`", dotted(path)) };
        let value = Some(node.quoted()).filter(|value| !value.starts_with(['a', 't']) || value == "true");
        let setting = value.map_or(dotted(path), |value| format!("{} = {value}", dotted(path)));
        match &node.origin.source {
            source if source.is(&Draft::defaults().origin.source) => format!("`{setting}` (the default)"),
            source => format!("`{setting}` (from {})", source.name),
        }
    }
}

/// A built-in file is sound by itself, so a fault in one belongs to the line that put it in this company.
pub(super) fn move_out_of_built_ins(faults: Faults, draft: &Draft) -> Faults {
    let mut moved = Faults::default();
    for fault in faults.0 {
        moved.push(match (&fault.origin, &draft.extends) {
            (Some(origin), Some(extends)) if draft.is_built_in(&origin.source) => Fault {
                message: format!("{} (inherited from {})", fault.message, origin.source.name),
                origin: Some(extends.clone()),
                mend: None,
                ..fault
            },
            _ => fault,
        });
    }
    moved
}
