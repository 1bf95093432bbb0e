//! From tokens to a term, checking units on the way.

use super::tokens::Token;
use super::{Binary, Fact, Term, Unary};
use crate::{Fault, Number, limits};

/// A term and its power of time: 0 for a number, 1 for a time, -1 for a speed.
type Measured = (Term, i32);
type Parsed = Result<Measured, Fault>;

const FUNCTIONS: [&str; 9] = ["min", "max", "floor", "ceil", "round", "abs", "sqrt", "ln", "if"];

pub(super) fn parse(tokens: &[Token], facts: &[Fact]) -> Parsed {
    let mut parser = Parser { tokens, facts, depth: 0 };
    let term = parser.either()?;
    if parser.tokens.is_empty() { Ok(term) } else { Err(parser.unexpected("an operator such as + or *")) }
}

struct Parser<'a> {
    tokens: &'a [Token],
    facts: &'a [Fact],
    depth: usize,
}

impl Parser<'_> {
    fn eat(&mut self, text: &str) -> bool {
        let found = match self.tokens.first() {
            Some(Token::Sign(sign)) => *sign == text,
            Some(Token::Word(word)) => word == text,
            _ => false,
        };
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    fn operator<T: Copy>(&mut self, operators: &[(&str, T)]) -> Option<T> {
        operators.iter().find(|(text, _)| self.eat(text)).map(|(_, operator)| *operator)
    }

    fn unexpected(&self, wanted: &str) -> Fault {
        let found = self.tokens.first().map_or("end".to_owned(), |token| format!("`{token}`"));
        Fault::new(format!("unexpected {found} in this formula"), format!("put {wanted} there"))
    }

    fn either(&mut self) -> Parsed {
        let mut left = self.both()?;
        while self.eat("or") {
            left = (Term::binary(Binary::Or, left.0, self.both()?.0), 0);
        }
        Ok(left)
    }

    fn both(&mut self) -> Parsed {
        let mut left = self.comparison()?;
        while self.eat("and") {
            left = (Term::binary(Binary::And, left.0, self.comparison()?.0), 0);
        }
        Ok(left)
    }

    fn comparison(&mut self) -> Parsed {
        use Binary::{AtMost, Equal, Less, Unequal};
        let left = self.sum()?;
        let swapping = [(">", (Less, true)), (">=", (AtMost, true))];
        let direct = [("<", Less), ("<=", AtMost), ("==", Equal), ("!=", Unequal)];
        let found = self.operator(&swapping).or_else(|| Some((self.operator(&direct)?, false)));
        let Some((op, swap)) = found else { return Ok(left) };
        let right = self.sum()?;
        Ok((if swap { alike(op, right, left) } else { alike(op, left, right) }?.0, 0))
    }

    fn sum(&mut self) -> Parsed {
        let mut left = self.product()?;
        while let Some(op) = self.operator(&[("+", Binary::Add), ("-", Binary::Subtract)]) {
            left = alike(op, left, self.product()?)?;
        }
        Ok(left)
    }

    fn product(&mut self) -> Parsed {
        let operators = [("*", Binary::Multiply), ("/", Binary::Divide), ("%", Binary::Remainder)];
        let first = self.signed()?;
        let mut left = self.with_unit(first);
        let mut divided = false;
        loop {
            let op = match self.operator(&operators) {
                Some(op) => op,
                None if !self.product_is_implied() => return Ok(left),
                None if divided => {
                    return Err(Fault::new("`a/bc` can be read in two ways", "add brackets or a `*`"));
                }
                None => Binary::Multiply,
            };
            divided = op != Binary::Multiply;
            let right = self.signed()?;
            // The unit of `4/256 G` belongs to the fraction, and that of `age / 1f` to the divisor.
            let right = if left.1 == 0 { right } else { self.with_unit(right) };
            let product = match op {
                Binary::Multiply => (Term::binary(op, left.0, right.0), left.1 + right.1),
                Binary::Divide => (Term::binary(op, left.0, right.0), left.1 - right.1),
                _ => alike(op, left, right)?,
            };
            left = self.with_unit(product);
        }
    }

    /// As in `100(n + 1)` and `10n`.
    fn product_is_implied(&self) -> bool {
        match self.tokens.first() {
            Some(Token::Word(word)) => word != "and" && word != "or",
            token => token == Some(&Token::Sign("(")),
        }
    }

    fn with_unit(&mut self, (term, dimension): Measured) -> Measured {
        let [Token::Word(word), rest @ ..] = self.tokens else { return (term, dimension) };
        let seconds = |num, den| {
            let seconds =
                Term::binary(Binary::Multiply, term.clone(), Term::Constant(Number::ratio(num, den)));
            (Term::binary(Binary::Multiply, seconds, Term::Fact(Fact::TickRate)), dimension + 1)
        };
        let measured = match word.as_str() {
            "ms" | "毫秒" => seconds(1, 1000),
            "s" | "sec" | "second" | "seconds" | "秒" => seconds(1, 1),
            "min" | "minute" | "minutes" if rest.first() != Some(&Token::Sign("(")) => seconds(60, 1),
            "f" | "frame" | "frames" | "帧" => (term, dimension + 1),
            "g" => (term, dimension - 1),
            _ => return (term, dimension),
        };
        self.tokens = rest;
        measured
    }

    fn signed(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > limits::FORMULA_DEPTH {
            let message = format!("this formula nests past the limit of {} levels", limits::FORMULA_DEPTH);
            return Err(Fault::new(message, "simplify it"));
        }
        let term = if self.eat("-") { unary(Unary::Negate, self.signed()?) } else { self.power()? };
        self.depth -= 1;
        Ok(term)
    }

    fn power(&mut self) -> Parsed {
        let base = self.atom()?;
        if self.eat("^") { power(base, self.signed()?) } else { Ok(base) }
    }

    fn atom(&mut self) -> Parsed {
        if self.eat("(") {
            let inner = self.either()?;
            return if self.eat(")") { Ok(inner) } else { Err(self.unexpected("a `)`")) };
        }
        match self.tokens {
            [Token::Number(number), rest @ ..] => {
                self.tokens = rest;
                Ok((Term::Constant(*number), 0))
            }
            [Token::Word(word), Token::Sign("("), rest @ ..] if FUNCTIONS.contains(&word.as_str()) => {
                self.tokens = rest;
                self.call(word)
            }
            [Token::Word(word), rest @ ..] => {
                self.tokens = rest;
                let fact = self.facts.iter().find(|fact| fact.name() == word).ok_or_else(|| {
                    let known = self.facts.iter().map(|fact| fact.name()).chain(FUNCTIONS);
                    Fault::misspelt(format!("this formula cannot read `{word}`"), word, known)
                })?;
                Ok((Term::Fact(*fact), fact.is_time().into()))
            }
            _ => Err(self.unexpected("a number or a name")),
        }
    }

    fn call(&mut self, name: &str) -> Parsed {
        let first = self.either()?;
        let mut others = Vec::new();
        while self.eat(",") {
            others.push(self.either()?);
        }
        if !self.eat(")") {
            return Err(self.unexpected("a `)`"));
        }
        match (name, &others[..]) {
            ("min", [_, ..]) => others.into_iter().try_fold(first, |a, b| alike(Binary::Min, a, b)),
            ("max", [_, ..]) => others.into_iter().try_fold(first, |a, b| alike(Binary::Max, a, b)),
            ("floor", []) => Ok(unary(Unary::Floor, first)),
            ("ceil", []) => Ok(unary(Unary::Ceil, first)),
            ("round", []) => Ok(unary(Unary::Round, first)),
            ("abs", []) => Ok(unary(Unary::Abs, first)),
            ("sqrt", []) => power(first, (Term::Constant(Number::ratio(1, 2)), 0)),
            ("ln", []) if first.1 != 0 => {
                Err(Fault::new("a time has no logarithm", "divide it by a unit first: \"ln(time / 1s)\""))
            }
            ("ln", []) => Ok(unary(Unary::Ln, first)),
            ("if", [yes, no]) => {
                Ok((Term::If(Box::new([first.0, yes.0.clone(), no.0.clone()])), shared_dimension(yes, no)?))
            }
            _ => Err(Fault::new(
                format!("`{name}` has the wrong number of arguments"),
                "write if(test, yes, no), min(a, b, ...) or max(a, b, ...); the other functions take one",
            )),
        }
    }
}

fn unary(op: Unary, (term, dimension): Measured) -> Measured {
    (Term::Unary(op, Box::new(term)), dimension)
}

fn power(base: Measured, exponent: Measured) -> Parsed {
    if (base.1, exponent.1) != (0, 0) {
        return Err(Fault::new("a time cannot be part of a power", "put the unit last: \"0.9^level s\""));
    }
    Ok((Term::binary(Binary::Power, base.0, exponent.0), 0))
}

/// An operation on two terms that measure the same thing.
fn alike(op: Binary, left: Measured, right: Measured) -> Parsed {
    let dimension = shared_dimension(&left, &right)?;
    Ok((Term::binary(op, left.0, right.0), dimension))
}

fn shared_dimension(left: &Measured, right: &Measured) -> Result<i32, Fault> {
    let zero = Term::default();
    if left.1 == right.1 || right.0 == zero {
        Ok(left.1)
    } else if left.0 == zero {
        Ok(right.1)
    } else {
        Err(Fault::new(
            "this formula mixes a time with something that is not one",
            "give every term a unit, or bracket them and put it last: \"(600 - 50 * level) ms\"",
        ))
    }
}
