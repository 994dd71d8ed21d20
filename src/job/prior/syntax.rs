//! The text of a prior as a tree. Nothing here knows a distribution.

use crate::error::{Error, Result, quoted};
use crate::number::parse_real;

const MAX_DEPTH: usize = 8;
const EXAMPLES: &str = "write a prior like beta(2,3), Fair=point(0.5), normal(0,1)[0,] or 0.5*point(0.5) + 0.5*uniform";

pub struct Node {
    pub kind: Kind,
    /// How many characters come before it.
    pub place: usize,
}

pub enum Kind {
    /// The arguments are `None` without brackets.
    Call {
        name: String,
        arguments: Option<Vec<Argument>>,
    },
    Sum(Vec<(f64, Node)>),
    Product(Vec<Node>),
    Cut(Box<Node>, f64, f64),
}

pub enum Argument {
    Number(Name, f64),
    Prior(Name, Node),
}

/// What stands before an argument's `=`. It is empty where nothing does.
#[derive(Default)]
pub struct Name {
    /// In lower case, and without spaces.
    pub plain: String,
    pub as_typed: String,
}

impl Node {
    /// Its name and arguments, if it is just one call.
    pub fn as_call(&self) -> Option<(&str, &[Argument])> {
        match &self.kind {
            Kind::Call { name, arguments } => Some((name, arguments.as_deref().unwrap_or_default())),
            Kind::Sum(terms) if terms.len() == 1 => terms[0].1.as_call(),
            Kind::Product(factors) if factors.len() == 1 => factors[0].as_call(),
            _ => None,
        }
    }

    /// The name of each call, and whether it has brackets, from left to right.
    pub fn calls(&self) -> Vec<(&str, bool)> {
        match &self.kind {
            Kind::Call { name, arguments } => {
                let inner = arguments.iter().flatten().flat_map(|argument| match argument {
                    Argument::Prior(_, node) => node.calls(),
                    Argument::Number(..) => Vec::new(),
                });
                [(name.as_str(), arguments.as_ref().is_some_and(|all| !all.is_empty()))]
                    .into_iter()
                    .chain(inner)
                    .collect()
            }
            Kind::Sum(terms) => terms.iter().flat_map(|(_, node)| node.calls()).collect(),
            Kind::Product(factors) => factors.iter().flat_map(Self::calls).collect(),
            Kind::Cut(node, ..) => node.calls(),
        }
    }
}

/// Adds the place of a mistake: its character's number, and what follows from there.
pub fn pointing(error: Error, text: &str, place: usize) -> Error {
    match text.chars().skip(place).take(16).collect::<String>() {
        rest if rest.is_empty() => error.at("at the end"),
        rest => error.at(format!("at character {}, {}", place + 1, quoted(&rest))),
    }
}

pub fn parse(text: &str) -> Result<Node> {
    let plain = |character: char| match character {
        '−' => '-',
        '×' | '·' => '*',
        _ => character.to_lowercase().next().unwrap_or(character),
    };
    let mut reader = Reader { text, characters: text.chars().map(plain).collect(), place: 0, depth: 0 };
    let whole = reader.sum().and_then(|node| match reader.peek() {
        None => Ok(node),
        Some(_) => Err(Error::input("expected +, * or the end", EXAMPLES)),
    });
    whole.map_err(|error| pointing(error, text, reader.place))
}

struct Reader<'a> {
    text: &'a str,
    characters: Vec<char>,
    place: usize,
    depth: usize,
}

impl Reader<'_> {
    fn peek(&mut self) -> Option<char> {
        self.place += self.characters[self.place..].iter().take_while(|character| character.is_whitespace()).count();
        self.characters.get(self.place).copied()
    }

    fn takes(&mut self, sign: char) -> bool {
        let is_next = self.peek() == Some(sign);
        self.place += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, sign: char, what: &str) -> Result<()> {
        if self.takes(sign) { Ok(()) } else { Err(Error::input(format!("expected {what}"), EXAMPLES)) }
    }

    /// The text from here up to one of `stops`, and its length in characters.
    fn until(&mut self, stops: &str) -> (String, usize) {
        self.peek();
        let word: String = self.characters[self.place..].iter().take_while(|next| !stops.contains(**next)).collect();
        (word.trim_end().into(), word.chars().count())
    }

    fn number(&mut self, stops: &str) -> Result<f64> {
        let (word, length) = self.until(stops);
        let number = parse_real(&word).ok().filter(|number| !number.is_nan());
        let number = number.ok_or_else(|| Error::input(format!("{} is not a number", quoted(&word)), EXAMPLES))?;
        self.place += length;
        Ok(number)
    }

    fn sum(&mut self) -> Result<Node> {
        if self.depth > MAX_DEPTH {
            return Err(Error::input(format!("brackets go deeper than the limit of {MAX_DEPTH}"), "leave some out"));
        }
        self.depth += 1;
        self.peek();
        let (place, mut terms) = (self.place, vec![self.term()?]);
        while self.takes('+') {
            self.peek();
            let (start, term) = (self.place, self.term()?);
            if term.0.is_some() != terms[0].0.is_some() {
                self.place = start;
                return Err(Error::input(
                    "only some parts have a weight",
                    "give each a weight, or none for equal ones",
                ));
            }
            terms.push(term);
        }
        self.depth -= 1;
        Ok(Node {
            kind: Kind::Sum(terms.into_iter().map(|(weight, node)| (weight.unwrap_or(1.0), node)).collect()),
            place,
        })
    }

    fn term(&mut self) -> Result<(Option<f64>, Node)> {
        let has_weight = self.peek().is_some_and(|next| next.is_ascii_digit() || ".-".contains(next));
        let weight = has_weight.then(|| self.number("*(),abcdfghijklmnopqrstuvwxyz")).transpose()?;
        if has_weight {
            self.expect('*', "* and a distribution after this weight")?;
        }
        let mut factors = vec![self.factor()?];
        while self.takes('*') {
            factors.push(self.factor()?);
        }
        Ok((weight, Node { place: factors[0].place, kind: Kind::Product(factors) }))
    }

    fn factor(&mut self) -> Result<Node> {
        let node = if self.takes('(') { self.group()? } else { self.call()? };
        if !self.takes('[') {
            return Ok(node);
        }
        let place = self.place - 1;
        let low = if self.peek() == Some(',') { f64::NEG_INFINITY } else { self.number(",]")? };
        self.expect(',', "a comma between the two ends, of which one may be left out")?;
        let high = if self.peek() == Some(']') { f64::INFINITY } else { self.number(",])")? };
        self.expect(']', "a closing square bracket")?;
        Ok(Node { kind: Kind::Cut(Box::new(node), low, high), place })
    }

    fn group(&mut self) -> Result<Node> {
        let node = self.sum()?;
        self.expect(')', "a closing bracket").map(|()| node)
    }

    fn call(&mut self) -> Result<Node> {
        let (name, length) = self.until("()[]*+,");
        if !name.starts_with(char::is_alphabetic) {
            return Err(Error::input("expected the name of a distribution", EXAMPLES));
        }
        let place = self.place;
        self.place += length;
        let arguments = self.takes('(').then(|| self.arguments()).transpose()?;
        Ok(Node { kind: Kind::Call { name, arguments }, place })
    }

    fn arguments(&mut self) -> Result<Vec<Argument>> {
        let mut arguments = Vec::new();
        while !self.takes(')') {
            if !arguments.is_empty() {
                self.expect(',', "a comma or a closing bracket")?;
            }
            arguments.push(self.argument()?);
        }
        Ok(arguments)
    }

    fn argument(&mut self) -> Result<Argument> {
        let (word, length) = self.until("=,()*[");
        if self.characters.get(self.place + length) != Some(&'=') {
            return self.value(Name::default());
        }
        let as_typed = self.text.chars().skip(self.place).take(word.chars().count()).collect();
        self.place += length + 1;
        self.value(Name { plain: word.split_whitespace().collect(), as_typed })
    }

    fn value(&mut self, name: Name) -> Result<Argument> {
        let (word, length) = self.until(",()*[");
        let is_prior = matches!(self.characters.get(self.place + length), Some('(' | '*' | '['));
        if is_prior || ["uniform", "jeffreys"].contains(&word.as_str()) {
            Ok(Argument::Prior(name, self.sum()?))
        } else {
            Ok(Argument::Number(name, self.number(",)")?))
        }
    }
}
