//! Evaluates expressions in nimbers.
//!
//! ```text
//! sum      = product { ("+" | "-" | "⊕") product }
//! product  = power { ("*" | "×" | "x" | "⊗" | "/") power }
//! power    = { "-" } atom [ "^" exponent ]
//! exponent = [ "-" ] digits | "(" [ "-" ] digits ")"
//! atom     = digits | "(" sum ")" | "sqrt(" sum ")" | "mex(" set ")" | "mex{" set "}"
//! set      = [ sum { "," sum } ]
//! ```

use crate::theory::{Nimber, mex};
use crate::typed::plain_char;

pub const MAX_LENGTH: usize = 1000;
pub const MAX_DEPTH: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    TooLong,
    TooDeep,
    TooLarge,
    DivisionByZero,
    ExpectedNumber,
    ExpectedOperator,
    ExpectedOpening,
    ExpectedClosing,
    UnopenedBracket,
    BadExponent,
}

/// A mistake, and how many characters come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CalcError {
    pub mistake: Mistake,
    pub at: usize,
}

type Parsed<T = Nimber> = Result<T, CalcError>;

pub fn evaluate(expression: &str) -> Parsed {
    let chars: Vec<char> = expression.chars().take(MAX_LENGTH + 1).map(|c| plain_char(c).unwrap_or(' ')).collect();
    if chars.len() > MAX_LENGTH {
        return Err(CalcError { mistake: Mistake::TooLong, at: MAX_LENGTH });
    }
    let mut parser = Parser { chars, at: 0, depth: 0 };
    let value = parser.sum()?;
    match parser.peek() {
        None => Ok(value),
        Some(')') => Err(parser.error(Mistake::UnopenedBracket)),
        Some(_) => Err(parser.error(Mistake::ExpectedOperator)),
    }
}

const ROUND: [&str; 2] = ["(", ")"];
const BRACES: [&str; 2] = ["{", "}"];

struct Parser {
    chars: Vec<char>,
    at: usize,
    depth: usize,
}

impl Parser {
    /// Each nimber is its own negative, so minus is plus.
    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while self.eat("+⊕-") {
            sum = sum + self.product()?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.power()?;
        loop {
            let factor = if self.eat("*×xX⊗·") {
                self.power()?
            } else if self.eat("/÷:") {
                let by_zero = self.error(Mistake::DivisionByZero);
                self.power()?.inverse().ok_or(by_zero)?
            } else {
                return Ok(product);
            };
            product = product * factor;
        }
    }

    fn power(&mut self) -> Parsed {
        while self.eat("-") {}
        let by_zero = self.error(Mistake::DivisionByZero);
        let base = self.atom()?;
        if !self.eat("^") {
            return Ok(base);
        }
        let bracketed = self.eat("(");
        let base = if self.eat("-") { base.inverse().ok_or(by_zero)? } else { base };
        let exponent = self.number(Mistake::BadExponent)?;
        // In 2^3^4 the exponent would be a power of ordinary numbers, not of nimbers.
        if (bracketed && !self.eat(")")) || self.peek() == Some('^') {
            return Err(self.error(Mistake::BadExponent));
        }
        Ok(base.pow(exponent))
    }

    fn atom(&mut self) -> Parsed {
        if self.eat_word("mex") {
            let brackets = if self.peek() == Some('{') { BRACES } else { ROUND };
            self.open(brackets)?;
            let mut members = Vec::new();
            let mut more = !matches!(self.peek(), Some(')' | '}'));
            while more {
                members.push(self.sum()?.0);
                more = self.eat(",;");
            }
            self.close(brackets, Nimber(mex(&members)))
        } else if self.eat_word("sqrt") {
            self.bracketed().map(Nimber::sqrt)
        } else if self.peek() == Some('(') {
            self.bracketed()
        } else {
            self.number(Mistake::ExpectedNumber).map(Nimber)
        }
    }

    fn bracketed(&mut self) -> Parsed {
        self.open(ROUND)?;
        let value = self.sum()?;
        self.close(ROUND, value)
    }

    fn open(&mut self, [opening, _]: [&str; 2]) -> Parsed<()> {
        if self.depth == MAX_DEPTH {
            return Err(self.error(Mistake::TooDeep));
        }
        self.depth += 1;
        if self.eat(opening) { Ok(()) } else { Err(self.error(Mistake::ExpectedOpening)) }
    }

    fn close(&mut self, [_, closing]: [&str; 2], value: Nimber) -> Parsed {
        self.depth -= 1;
        match self.peek() {
            _ if self.eat(closing) => Ok(value),
            Some(_) => Err(self.error(Mistake::ExpectedOperator)),
            None => Err(self.error(Mistake::ExpectedClosing)),
        }
    }

    fn number(&mut self, if_none: Mistake) -> Parsed<u128> {
        let too_large = self.error(Mistake::TooLarge);
        let mut number: u128 = 0;
        while let Some(digit) = self.chars.get(self.at).and_then(|c| c.to_digit(10)) {
            let next = number.checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
            number = next.ok_or(too_large)?;
            self.at += 1;
        }
        if self.at > too_large.at { Ok(number) } else { Err(self.error(if_none)) }
    }

    /// The next character that is no space.
    fn peek(&mut self) -> Option<char> {
        while self.chars.get(self.at)?.is_whitespace() {
            self.at += 1;
        }
        self.chars.get(self.at).copied()
    }

    fn eat(&mut self, any_of: &str) -> bool {
        let found = self.peek().is_some_and(|next| any_of.contains(next));
        self.at += usize::from(found);
        found
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.peek();
        let next = self.chars.iter().skip(self.at).take(word.len());
        let found = next.map(char::to_ascii_lowercase).eq(word.chars());
        self.at += if found { word.len() } else { 0 };
        found
    }

    /// Points at whatever comes next.
    fn error(&mut self, mistake: Mistake) -> CalcError {
        self.peek();
        CalcError { mistake, at: self.at }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theory::samples::Samples;

    #[test]
    fn evaluates_every_operation_in_its_order() {
        for (expression, value) in [
            ("3 + 4 ⊕ 5", 2),
            ("3141*5926", 14994),
            ("18446744073709551615^2", 11_290_409_524_105_353_207),
            ("1 + 2 × 2", 2),
            ("(1 + 2) ⊗ 2", 1),
            ("5 - -5", 0),
            ("1/4", 15),
            ("6/4/4", 1),
            ("2 * 2^2", 1),
            ("4^-1 + 4^(-1)", 0),
            ("0^0", 1),
            ("SQRT(4)", 7),
            ("mex()", 0),
            ("mex{0,1}", 2),
            ("8x8", 13),
            ("２*３", 1),
            ("mex(0, 2*3, 3)", 2),
            ("340282366920938463463374607431768211455", u128::MAX),
        ] {
            assert_eq!(evaluate(expression), Ok(Nimber(value)), "{expression}");
        }
    }

    #[test]
    fn a_mistake_points_at_its_place() {
        for (expression, mistake, at) in [
            ("", Mistake::ExpectedNumber, 0),
            ("3 ⊕ ⊕ 4", Mistake::ExpectedNumber, 4),
            ("mex(1,)", Mistake::ExpectedNumber, 6),
            ("3 4", Mistake::ExpectedOperator, 2),
            ("(2.5)", Mistake::ExpectedOperator, 2),
            ("sqrt 4", Mistake::ExpectedOpening, 5),
            ("(3", Mistake::ExpectedClosing, 2),
            ("3)", Mistake::UnopenedBracket, 1),
            ("1 / (2+2)", Mistake::DivisionByZero, 4),
            ("0^-1", Mistake::DivisionByZero, 0),
            ("2^(1+1)", Mistake::BadExponent, 4),
            ("2^3^4", Mistake::BadExponent, 3),
            ("1+340282366920938463463374607431768211456", Mistake::TooLarge, 2),
        ] {
            assert_eq!(evaluate(expression), Err(CalcError { mistake, at }), "{expression}");
        }
    }

    #[test]
    fn the_limits_are_inclusive() {
        let nested = |depth| evaluate(&format!("{}7{}", "(".repeat(depth), ")".repeat(depth)));
        assert_eq!(nested(MAX_DEPTH), Ok(Nimber(7)));
        assert_eq!(nested(MAX_DEPTH + 1), Err(CalcError { mistake: Mistake::TooDeep, at: MAX_DEPTH }));
        let negated = |length| evaluate(&format!("{}7", "−".repeat(length - 1)));
        assert_eq!(negated(MAX_LENGTH), Ok(Nimber(7)));
        assert_eq!(negated(MAX_LENGTH + 1).unwrap_err().mistake, Mistake::TooLong);
    }

    #[test]
    fn any_text_gives_a_place_within_it_or_a_value_that_brackets_keep() {
        let pieces = ["0", "7", "99999999999", "+", "-", "*", "/", "^", "(", ")", "mex(", "sqrt", ",", " ", "⊗"];
        let mut samples = Samples::new(7);
        for _ in 0..30_000 {
            let text = samples.text(&pieces, 8);
            match evaluate(&text) {
                Ok(value) => assert_eq!(evaluate(&format!("({text})")), Ok(value)),
                Err(error) => assert!(error.at <= text.chars().count(), "{text}"),
            }
        }
    }
}
