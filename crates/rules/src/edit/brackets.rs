//! Writing a list or a table in braces whose members have changed.

use super::outline::{Entry, Span};
use super::plan::{Fate, GroupPlan, Plan};

/// What lies between two members, or a member and a bracket, without its comma.
struct Gap {
    span: Span,
    has_comma: bool,
    /// The comment that ends the line, with the spaces before it.
    tail: String,
    /// The rest, which leads up to the next member.
    lead: String,
}

impl Gap {
    fn new(text: &str, span: Span) -> Self {
        let (mut bare, mut has_comma) = (String::new(), false);
        for line in text[span.clone()].split_inclusive('\n') {
            let (spaces, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            has_comma |= spaces.contains(',');
            bare.extend([&spaces.replace(',', ""), comment]);
        }
        let (tail, lead) = bare.split_at(bare.find(['\r', '\n']).unwrap_or(0));
        let tail = if tail.contains('#') { tail } else { "" };
        Self { span, has_comma, tail: tail.to_owned(), lead: lead.to_owned() }
    }

    fn starts_line(&self) -> bool {
        self.lead.contains('\n')
    }
}

/// What is written next.
#[derive(Clone, Copy, PartialEq)]
enum Slot<'a> {
    Open,
    Old(usize),
    New(&'a str),
    Close,
}

impl Plan {
    pub(super) fn rewrite_group(&self, group: usize, plan: &GroupPlan) -> String {
        let (span, members) = (&self.outline.groups[group].span, &self.outline.groups[group].members);
        let starts = [span.start + 1].into_iter().chain(members.iter().map(|member| member.end));
        let ends = members.iter().map(|member| member.start).chain([span.end - 1]);
        let gaps: Vec<_> = starts.zip(ends).map(|(start, end)| Gap::new(&self.text, start..end)).collect();
        let planned = |index| self.planned(Entry::Member { group, index });
        let is_kept = |index| planned(index).fate == Fate::Kept;

        let mut slots = vec![Slot::Open];
        slots.extend(plan.front.iter().map(|new| Slot::New(new)));
        for index in plan.order.clone().unwrap_or_else(|| (0..members.len()).collect()) {
            slots.extend(is_kept(index).then_some(Slot::Old(index)));
            slots.extend(planned(index).after.iter().map(|new| Slot::New(new)));
        }
        slots.push(Slot::Close);

        let closing = &gaps[members.len()];
        let outer = [self.newline, self.indent(span.start)].concat();
        let inner = match gaps[..members.len()].iter().find(|gap| gap.starts_line()) {
            Some(gap) => [self.newline, self.indent(gap.span.end)].concat(),
            None => format!("{outer}  "),
        };
        let is_braces = self.text[span.clone()].starts_with('{');
        let padding = match &gaps[0] {
            first if members.is_empty() || first.starts_line() => {
                if is_braces {
                    " "
                } else {
                    ""
                }
            }
            first => &first.lead,
        };
        let one_a_line = gaps[members.len().saturating_sub(1)].starts_line();

        let mut out = self.text[span.start..=span.start].to_owned();
        for pair in slots.windows(2) {
            let (before, slot) = (pair[0], pair[1]);
            // The gaps that these two had on the sides that now meet.
            let left = match before {
                Slot::Open => Some(0),
                Slot::Old(index) => Some(index + 1),
                _ => None,
            };
            let (right, notes, body) = match slot {
                Slot::Old(index) => {
                    (Some(index), &planned(index).notes[..], self.spliced(members[index].clone()))
                }
                Slot::New(new) => (None, &[][..], new.to_owned()),
                _ => (Some(members.len()), &[][..], self.text[span.end - 1..span.end].to_owned()),
            };
            if let Some(gap) = right.filter(|_| left == right && notes.is_empty()) {
                out.extend([&self.text[gaps[gap].span.clone()], &body]);
                continue;
            }
            if before != Slot::Open && (slot != Slot::Close || closing.has_comma) {
                out.push(',');
            }
            let tail = left.map_or("", |gap| &gaps[gap].tail);
            out += tail;

            // The removed members that came just before this one leave their comments here.
            let removed = right
                .map_or(0..0, |gap| (0..gap).rfind(|&index| is_kept(index)).map_or(0, |kept| kept + 1)..gap);
            let mut stranded = Vec::new();
            for index in removed.clone() {
                stranded
                    .extend(gaps[index].lead.lines().map(str::trim_start).filter(|line| !line.is_empty()));
                stranded.extend(self.comments(members[index].clone()));
                stranded.extend(Some(gaps[index + 1].tail.trim_start()).filter(|tail| !tail.is_empty()));
            }
            for comment in &stranded {
                out.extend([&inner, *comment]);
            }
            if !stranded.is_empty() && slot != Slot::Close {
                out += self.newline;
            }

            let follows_comment = !tail.is_empty() || !stranded.is_empty();
            out += match (right.map(|gap| &gaps[gap]), slot) {
                (Some(gap), _) if gap.starts_line() => &gap.lead,
                (_, Slot::Close) if follows_comment => &outer,
                (_, Slot::Close) if before == Slot::Open => "",
                (_, Slot::Close) if members.is_empty() => padding,
                (_, Slot::Close) => &closing.lead,
                _ if follows_comment || !notes.is_empty() => &inner,
                (Some(_), _) if removed.clone().any(|index| gaps[index].starts_line()) => &inner,
                (None, _) if one_a_line => &inner,
                _ if before == Slot::Open => padding,
                _ => " ",
            };
            for note in notes {
                out.extend([note.as_str(), &inner]);
            }
            out += &body;
        }
        out
    }
}
