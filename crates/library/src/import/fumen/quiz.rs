//! What a fumen's comment says: words, and perhaps a quiz that goes on from page to page.

use std::collections::VecDeque;

use minoforge_rules::Mino;

/// The pieces that are left to play.
#[derive(Clone, Debug, Default)]
pub(super) struct Quiz {
    pub held: Option<char>,
    /// The piece in play, then those that are coming. It is empty only if hold is.
    pub pieces: VecDeque<char>,
}

impl Quiz {
    pub fn new(mut held: Option<char>, pieces: impl IntoIterator<Item = char>) -> Self {
        let mut pieces = VecDeque::from_iter(pieces);
        pieces.extend(held.take_if(|_| pieces.is_empty()));
        Self { held, pieces }
    }

    /// Reads `#Q=[hold](current)next`.
    fn read(text: &str) -> Option<Self> {
        let text = text.split_whitespace().collect::<String>().to_uppercase();
        let (held, rest) = text.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        let is_piece = |letter| !Mino::states(letter).is_empty();
        let is_sound =
            held.len() <= 1 && current.len() <= 1 && [held, current, next].concat().chars().all(is_piece);
        is_sound.then(|| Self::new(held.chars().next(), current.chars().chain(next.chars())))
    }

    pub fn count(&self) -> usize {
        self.pieces.len() + usize::from(self.held.is_some())
    }

    /// Takes this piece, by way of hold if need be, and says whether it could be played now.
    pub fn play(&mut self, piece: char) -> bool {
        let Self { mut held, mut pieces } = self.clone();
        let mut played = pieces.pop_front();
        if played != Some(piece) {
            played = std::mem::replace(&mut held, played).or_else(|| pieces.pop_front());
        }
        if played == Some(piece) {
            *self = Self::new(held, pieces);
        }
        played == Some(piece)
    }
}

/// A comment, as it stands on one page.
#[derive(Default)]
pub(super) struct Caption {
    /// Each follows when the one before has been played out.
    quizzes: VecDeque<Quiz>,
    /// The rest, on one line.
    pub words: String,
}

impl Caption {
    /// Quizzes come first, each ended by `;`.
    pub fn read(comment: &str) -> Self {
        let (mut rest, mut quizzes) = (comment, VecDeque::new());
        loop {
            let (first, after) = rest.split_once(';').unwrap_or((rest, ""));
            let Some(quiz) = Quiz::read(first) else { break };
            quizzes.extend(Some(quiz).filter(|quiz| quiz.count() > 0));
            rest = after;
        }
        let words = rest.split(|gap: char| gap.is_whitespace() || gap.is_control());
        Self { quizzes, words: words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ") }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quizzes.front()
    }

    /// A piece that the quiz does not offer leaves it as it is.
    pub fn play(&mut self, piece: char) {
        if self.quizzes.front_mut().is_some_and(|quiz| quiz.play(piece) && quiz.count() == 0) {
            self.quizzes.pop_front();
        }
    }
}
