//! Matching events by their first words.

/// Whether an event's first words are `pattern`'s.
pub(crate) fn begins(event: &str, pattern: &str) -> bool {
    let mut words = event.split_whitespace();
    pattern.split_whitespace().all(|word| words.next() == Some(word))
}

/// An event's first `count` words.
pub(crate) fn first_words(event: &str, count: usize) -> String {
    event.split_whitespace().take(count).collect::<Vec<_>>().join(" ")
}
