//! Where a ruleset or a test names another file.

use minoforge_rules::{Node, Origin, dropped_mod, edit};

/// What a name stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Ruleset,
    Mod,
    /// A test's script.
    Inputs,
    /// An entry of `replace` that gives a mod by its path. Only the file's name counts, so it leads nowhere.
    DroppedMod,
}

/// One name in a text.
pub(crate) struct Link {
    pub role: Role,
    pub name: String,
    pub origin: Origin,
}

impl Link {
    /// A test may give a name in pieces.
    fn of(role: Role, node: &Node) -> Option<Self> {
        let name: Option<String> = node.items().iter().map(Node::text).collect();
        Some(Self { role, name: name?.trim().to_owned(), origin: node.origin.clone() })
    }
}

fn listed(role: Role, list: Option<&Node>) -> impl Iterator<Item = Link> {
    list.into_iter().flat_map(Node::items).filter_map(move |node| Link::of(role, node))
}

fn values(table: Option<&Node>) -> impl Iterator<Item = &Node> {
    table.into_iter().flat_map(Node::entries).map(|entry| entry.1)
}

/// Those of a table of settings, and of each choice and stage in it.
pub(crate) fn of_ruleset(layer: &Node) -> Vec<Link> {
    let choices = values(layer.get("options")).flat_map(|option| values(option.get("choices")));
    let has_path = |link: &Link| dropped_mod(&link.name).is_some() && link.name.contains(['/', '\\']);
    listed(Role::Ruleset, layer.get("extends"))
        .chain(listed(Role::DroppedMod, layer.get("replace")).filter(has_path))
        .chain(listed(Role::Mod, layer.get("mods")))
        .chain(choices.chain(values(layer.get("stages"))).flat_map(of_ruleset))
        .collect()
}

/// Those of a file of tests.
pub(crate) fn of_tests(file: &Node) -> Vec<Link> {
    let mut links = Vec::new();
    for scope in [file].into_iter().chain(tests_in(file)) {
        links.extend(ruleset_of(scope));
        links.extend(scope.get("inputs_file").and_then(|node| Link::of(Role::Inputs, node)));
        links.extend(listed(Role::Mod, scope.get("mods")));
        for (key, value) in scope.get("set").into_iter().flat_map(Node::entries) {
            links.extend(of_ruleset(&value.under(key)));
        }
    }
    links
}

pub(crate) fn tests_in(file: &Node) -> &[Node] {
    file.get("test").map_or(&[], Node::items)
}

/// The ruleset that a test, or the top of its file, names.
pub(crate) fn ruleset_of(scope: &Node) -> Option<Link> {
    Link::of(Role::Ruleset, scope.get("ruleset")?)
}

/// The text with these names in place of its own, and nothing else changed.
pub(crate) fn renamed(text: &str, mut names: Vec<(Link, String)>) -> String {
    names.retain(|(link, new)| link.name != *new);
    names.sort_by_key(|(link, _)| std::cmp::Reverse(link.origin.span.start));
    let mut text = text.to_owned();
    for (link, new) in names {
        text.replace_range(link.origin.span, &edit::spell(&new.into()));
    }
    text
}
