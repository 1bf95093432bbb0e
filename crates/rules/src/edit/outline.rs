//! Where each value of a valid document is written, and in which of TOML's forms.

use std::ops::Range;

use indexmap::IndexMap;
use toml_parser::parser::{Event, EventKind, parse_document};

pub(super) type Span = Range<usize>;

/// An index into [`Outline::places`].
pub(super) type PlaceId = usize;

pub(super) const ROOT: PlaceId = 0;

/// A heading, a `key = value` or a list's item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Entry {
    /// It starts a line, outside any brackets.
    Line(usize),
    /// It is in a list or in braces.
    Member { group: usize, index: usize },
}

/// How a value is written.
#[derive(Clone, Debug)]
pub(super) enum Form {
    /// A number, text, date or switch.
    Plain(Span),
    /// `[...]` or `{...}`.
    Group(usize),
    /// The keys before the first heading, or under one. A new key goes after `last`.
    Section { last: Option<Entry> },
    /// A table that dotted keys make. They start with `keys`.
    Dotted { keys: Vec<String>, last: Entry },
    /// A table that only the headings of its children name.
    Implied,
    /// A list of `[[headings]]`.
    Repeated,
}

/// One value.
#[derive(Debug)]
pub(super) struct Place {
    pub form: Form,
    /// By key, or by index as text.
    pub children: IndexMap<String, PlaceId>,
    /// All that writes it, not counting what is inside those entries' brackets.
    pub entries: Vec<Entry>,
    /// The keys of its heading, were it to have one.
    pub heading: Vec<String>,
    /// Everywhere that its own key is written.
    pub keys: Vec<Span>,
}

#[derive(Debug)]
pub(super) struct Line {
    pub entry: Span,
    pub is_heading: bool,
}

/// A list or a table in braces.
#[derive(Debug)]
pub(super) struct Group {
    /// With both brackets.
    pub span: Span,
    pub members: Vec<Span>,
}

#[derive(Debug, Default)]
pub(super) struct Outline {
    pub places: Vec<Place>,
    pub lines: Vec<Line>,
    /// Each comes before those inside it.
    pub groups: Vec<Group>,
    comments: Vec<Span>,
}

impl Outline {
    /// The text must be valid TOML.
    pub fn of(text: &str) -> Self {
        let source = toml_parser::Source::new(text);
        let mut events: Vec<Event> = Vec::new();
        parse_document(&source.lex().into_vec(), &mut events, &mut ());
        let comments = events.iter().filter(|event| event.kind() == EventKind::Comment).map(span).collect();
        events.retain(|event| {
            use EventKind::{Comment, KeySep, Newline, ValueSep, Whitespace};
            !matches!(event.kind(), Comment | KeySep | Newline | ValueSep | Whitespace)
        });
        let mut reader = Reader { source, events: &events, outline: Self { comments, ..Self::default() } };
        reader.document();
        reader.outline
    }

    /// The comments that start within a span.
    pub fn comments<'a>(&self, text: &'a str, within: Span) -> impl Iterator<Item = &'a str> {
        let first = self.comments.partition_point(|comment| comment.start < within.start);
        let inside = self.comments[first..].iter().take_while(move |comment| comment.start < within.end);
        inside.map(|comment| &text[comment.clone()])
    }

    /// The lines that write a value.
    pub fn lines_of(&self, place: PlaceId) -> impl DoubleEndedIterator<Item = usize> {
        self.places[place].entries.iter().filter_map(|entry| match entry {
            Entry::Line(line) => Some(*line),
            Entry::Member { .. } => None,
        })
    }
}

fn span(event: &Event) -> Span {
    event.span().start()..event.span().end()
}

struct Reader<'a> {
    source: toml_parser::Source<'a>,
    /// Those still to be read, without spaces, comments and separators.
    events: &'a [Event],
    outline: Outline,
}

impl Reader<'_> {
    fn document(&mut self) {
        let form = Form::Section { last: None };
        self.outline.places.push(Place {
            form,
            children: IndexMap::new(),
            entries: vec![],
            heading: vec![],
            keys: vec![],
        });
        // The tables from the root down to the latest heading.
        let mut within = vec![ROOT];
        while let Some(first) = self.events.first() {
            let entry = Entry::Line(self.outline.lines.len());
            let is_heading = first.kind() != EventKind::SimpleKey;
            let end = if is_heading {
                self.next();
                within = self.heading(first.kind() == EventKind::ArrayTableOpen);
                self.next().end
            } else {
                self.pair(within[within.len() - 1], entry)
            };
            self.outline.lines.push(Line { entry: span(first).start..end, is_heading });
            for &place in &within {
                self.outline.places[place].entries.push(entry);
            }
            self.outline.places[within[within.len() - 1]].form = Form::Section { last: Some(entry) };
        }
    }

    fn heading(&mut self, is_repeated: bool) -> Vec<PlaceId> {
        let mut within = vec![ROOT];
        let (keys, spans) = self.keys();
        for (depth, (key, span)) in keys.iter().zip(spans).enumerate() {
            let place = self.child(within[within.len() - 1], key);
            self.outline.places[place].keys.push(span);
            within.push(place);
            if is_repeated && depth + 1 == keys.len() {
                self.outline.places[place].form = Form::Repeated;
                self.item(place);
            }
            if let Place { form: Form::Repeated, children, .. } = &self.outline.places[place] {
                within.extend(children.values().next_back());
            }
        }
        within
    }

    /// Reads `key = value` into a table, and returns where it ends.
    fn pair(&mut self, table: PlaceId, entry: Entry) -> usize {
        let (keys, spans) = self.keys();
        self.next();
        let mut place = table;
        for (depth, (key, span)) in keys.iter().zip(spans).enumerate() {
            place = self.child(place, key);
            self.outline.places[place].keys.push(span);
            self.outline.places[place].entries.push(entry);
            self.outline.places[place].form = Form::Dotted { keys: keys[..=depth].to_vec(), last: entry };
        }
        self.value(place)
    }

    /// Reads a value, and returns where it ends.
    fn value(&mut self, place: PlaceId) -> usize {
        use EventKind::{ArrayClose, ArrayOpen, InlineTableClose, Scalar};
        let (kind, start) = (self.events[0].kind(), self.next());
        if kind == Scalar {
            self.outline.places[place].form = Form::Plain(start.clone());
            return start.end;
        }
        let group = self.outline.groups.len();
        self.outline.groups.push(Group { span: start, members: Vec::new() });
        self.outline.places[place].form = Form::Group(group);
        while !matches!(self.events[0].kind(), ArrayClose | InlineTableClose) {
            let entry = Entry::Member { group, index: self.outline.groups[group].members.len() };
            let start = span(&self.events[0]).start;
            let end = if kind == ArrayOpen {
                let item = self.item(place);
                self.outline.places[item].entries.push(entry);
                self.value(item)
            } else {
                self.pair(place, entry)
            };
            self.outline.groups[group].members.push(start..end);
        }
        let end = self.next().end;
        self.outline.groups[group].span.end = end;
        end
    }

    fn keys(&mut self) -> (Vec<String>, Vec<Span>) {
        let (mut keys, mut spans) = (Vec::new(), Vec::new());
        while let Some(raw) = self
            .events
            .first()
            .filter(|next| next.kind() == EventKind::SimpleKey)
            .and_then(|key| self.source.get(key))
        {
            let mut key = String::new();
            raw.decode_key(&mut key, &mut ());
            keys.push(key);
            spans.push(self.next());
        }
        (keys, spans)
    }

    fn next(&mut self) -> Span {
        let next = span(&self.events[0]);
        self.events = &self.events[1..];
        next
    }

    fn child(&mut self, table: PlaceId, key: &str) -> PlaceId {
        let Place { children, heading, .. } = &self.outline.places[table];
        match children.get(key) {
            Some(&child) => child,
            None => self.add(table, key.to_owned(), [heading, &[key.to_owned()][..]].concat()),
        }
    }

    fn item(&mut self, list: PlaceId) -> PlaceId {
        let Place { children, heading, .. } = &self.outline.places[list];
        self.add(list, children.len().to_string(), heading.clone())
    }

    fn add(&mut self, parent: PlaceId, key: String, heading: Vec<String>) -> PlaceId {
        let places = &mut self.outline.places;
        let place = places.len();
        places.push(Place {
            form: Form::Implied,
            children: IndexMap::new(),
            entries: Vec::new(),
            heading,
            keys: Vec::new(),
        });
        places[parent].children.insert(key, place);
        place
    }
}
