//! Colouring TOML and Lua, and the places that are at fault.

use std::ops::Range;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId, Stroke};
use minoforge_lua::lexer::{self, Token};
use toml_parser::lexer::TokenKind;

use crate::theme;

const COMMENT: Color32 = Color32::from_rgb(0x7d, 0x87, 0xa3);
const KEYWORD: Color32 = Color32::from_rgb(0xd0, 0x9b, 0xff);
const KEYWORDS: &str = "and break continue do else elseif end false for function if in local nil not or repeat return then true until while";

type Colors = Vec<(Range<usize>, Color32)>;

fn lua(text: &str) -> Colors {
    let color = |(token, span): (Token, Range<usize>)| {
        let word = &text[span.clone()];
        let color = match token {
            Token::Comment => COMMENT,
            Token::Text => theme::GOOD,
            Token::Number => theme::ACCENT,
            Token::Word if KEYWORDS.split(' ').any(|keyword| keyword == word) => KEYWORD,
            Token::Word if word.starts_with("on_") => theme::COOL,
            Token::Word | Token::Sign => theme::TEXT,
        };
        (span, color)
    };
    lexer::tokens(text).into_iter().map(color).collect()
}

fn toml(text: &str) -> Colors {
    let color = |token: toml_parser::lexer::Token| {
        let span = token.span().start()..token.span().end();
        let is_key = text[span.end..]
            .trim_start_matches(|letter: char| letter.is_alphanumeric() || " ._-".contains(letter))
            .starts_with('=');
        let color = match token.kind() {
            TokenKind::Comment => COMMENT,
            TokenKind::Atom if is_key => theme::COOL,
            TokenKind::Atom if text[span.clone()].starts_with(|first: char| !first.is_alphabetic()) => {
                theme::ACCENT
            }
            TokenKind::Atom => KEYWORD,
            TokenKind::BasicString
            | TokenKind::LiteralString
            | TokenKind::MlBasicString
            | TokenKind::MlLiteralString => theme::GOOD,
            _ => theme::TEXT,
        };
        (span, color)
    };
    toml_parser::Source::new(text).lex().map(color).collect()
}

pub(super) fn layout(text: &str, is_lua: bool, faults: &[Range<usize>]) -> LayoutJob {
    let (mut job, mut done) = (LayoutJob::default(), 0);
    for (span, color) in (if is_lua { lua(text) } else { toml(text) })
        .into_iter()
        .chain([(text.len()..text.len(), theme::TEXT)])
    {
        let mut format = TextFormat::simple(FontId::monospace(13.0), color);
        if faults.iter().any(|fault| fault.start < span.end && span.start < fault.end.max(fault.start + 1)) {
            (format.background, format.underline) =
                (theme::BAD.gamma_multiply(0.2), Stroke::new(1.0, theme::BAD));
        }
        job.append(&text[done..span.end], 0.0, format);
        done = span.end;
    }
    job
}
