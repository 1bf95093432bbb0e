//! Putting back the new comments that a merge of lines has dropped.

use toml_parser::lexer::TokenKind;

use super::Versions;

/// A line that begins outside any string.
struct Line<'a> {
    start: usize,
    /// All before its comment.
    code: &'a str,
    comment: Option<&'a str>,
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut start, mut comment) = (Vec::new(), 0, None);
    for token in toml_parser::Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        match token.kind() {
            TokenKind::Comment => comment = Some(span),
            TokenKind::Newline | TokenKind::Eof => {
                let comment = comment.take();
                let code = text[start..comment.as_ref().unwrap_or(&span).start].trim_end();
                lines.push(Line { start, code, comment: comment.map(|span| text[span].trim_end()) });
                start = span.end;
            }
            _ => {}
        }
    }
    lines
}

fn count(lines: &[Line<'_>], comment: &str) -> usize {
    lines.iter().filter(|line| line.comment == Some(comment)).count()
}

/// Each goes back beside or above its own line, or to the end if that is gone.
pub(super) fn restore(mut text: String, versions: Versions<'_>) -> String {
    let was = lines(versions.was);
    for side in [versions.mine, versions.theirs].map(lines) {
        for (index, line) in side.iter().enumerate() {
            let Some(comment) = line.comment.filter(|new| count(&side, new) > count(&was, new)) else {
                continue;
            };
            let made = lines(&text);
            if count(&made, comment) >= count(&side, comment) {
                continue;
            }
            let own = side[index..].iter().map(|line| line.code).find(|code| !code.is_empty());
            let (at, words) = match own.and_then(|code| find(&made, code)) {
                Some(found) if found.comment.is_none() && !line.code.is_empty() => {
                    (found.start + found.code.len(), format!(" {comment}"))
                }
                Some(found) => (found.start, format!("{comment}\n")),
                None => (text.len(), format!("{}{comment}\n", if text.ends_with('\n') { "" } else { "\n" })),
            };
            text.insert_str(at, &words);
        }
    }
    text
}

/// The line that says the same, or else one that sets the same key.
fn find<'a>(lines: &'a [Line<'a>], code: &str) -> Option<&'a Line<'a>> {
    let key = |code: &str| code.split('=').next().unwrap_or_default().trim().to_owned();
    lines
        .iter()
        .find(|line| line.code == code)
        .or_else(|| lines.iter().find(|line| key(line.code) == key(code)))
}
