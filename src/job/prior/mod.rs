//! Priors as people type them.

mod conjugate;
mod joint;
mod syntax;
#[cfg(test)]
mod tests;

use conjugate::{FORMS, Named};
pub use joint::joint_spec;
use syntax::{Argument, Kind, Node, pointing};

use crate::error::{Error, Result};
use crate::maths::{Belief, Beta, Distribution, Gamma, Point, Shape};
use crate::model::{Model, fitted};
use crate::number::{parse_real, plain};
use crate::observed::Domain;
use crate::study;

/// Distributions that have one way to be given: a name, the names of its numbers, and how to make it.
type Simple = (&'static str, &'static [&'static str], fn(&[f64]) -> Result<Belief>);

const SIMPLE: [Simple; 7] = [
    ("point", &["value"], |n| Ok(Point::new(n[0])?.into())),
    ("uniform", &["low", "high"], |n| {
        if n == [0.0, 1.0] { Ok(Beta::new(1.0, 1.0)?.into()) } else { Belief::uniform(n[0], n[1]) }
    }),
    ("triangle", &["low", "peak", "high"], |n| Belief::triangle(n[0], n[1], n[2])),
    ("exponential", &["rate"], |n| Ok(Gamma::new(1.0, n[0])?.into())),
    ("lognormal", &["meanlog", "sdlog"], |n| Belief::lognormal(n[0], n[1])),
    ("cauchy", &["centre", "scale"], |n| Belief::student(1.0, n[0], n[1])),
    ("student", &["df", "centre", "scale"], |n| Belief::student(n[0], n[1], n[2])),
];
/// Betas that have a name, and their two equal shapes.
const NAMED: [(&str, f64); 2] = [("uniform", 1.0), ("jeffreys", 0.5)];

/// A belief about the mean of observations of this kind, not yet cut to where that can lie.
pub fn parse(text: &str, domain: Domain) -> Result<Belief> {
    Builder { text, domain }.belief(&syntax::parse(text)?)
}

/// A model's prior, of any number of parameters. One of a single parameter is cut to where μ can lie.
/// Named shares are put in the order of the `categories`, once those are known.
pub fn parse_model(text: &str, domain: Domain, categories: &[String]) -> Result<Model> {
    let (node, builder) = (syntax::parse(text)?, Builder { text, domain });
    match node.as_call().filter(|(name, arguments)| joint::kind(name, arguments).is_some()) {
        Some((name, arguments)) => Ok(Model::of_joint(None, builder.joint(name, arguments, categories)?)),
        None => Ok(Model::new(None, fitted(&builder.belief(&node)?, domain)?)),
    }
}

/// The kind of study that a prior of several parameters is for.
pub fn kind(text: &str) -> Option<study::Kind> {
    syntax::parse(text).ok()?.as_call().and_then(|(name, arguments)| joint::kind(name, arguments))
}

/// The categories that a prior gives its numbers to by name.
pub fn named_categories(text: &str) -> Vec<String> {
    let node = syntax::parse(text).ok().filter(|_| kind(text) == Some(study::Kind::Categories));
    node.as_ref().and_then(Node::as_call).map(|(_, arguments)| joint::names(arguments)).unwrap_or_default()
}

/// That of the first Beta, Gamma or normal in it.
pub fn domain(text: &str) -> Result<Option<Domain>> {
    let of_call = |(name, has_numbers): (&str, bool)| {
        let is_named_beta = !has_numbers && NAMED.iter().any(|named| named.0 == name);
        FORMS.iter().find(|form| form.name == name).map(|form| form.domain).or(is_named_beta.then_some(Domain::Binary))
    };
    Ok(syntax::parse(text)?.calls().into_iter().find_map(of_call))
}

struct Builder<'a> {
    text: &'a str,
    domain: Domain,
}

impl Builder<'_> {
    fn belief(&self, node: &Node) -> Result<Belief> {
        let made = match &node.kind {
            Kind::Sum(terms) => {
                let parts = terms.iter().map(|(weight, part)| Ok((*weight, self.belief(part)?)));
                Belief::mixture(parts.collect::<Result<Vec<_>>>()?)
            }
            Kind::Product(factors) => {
                let factors = factors.iter().map(|factor| self.belief(factor)).collect::<Result<Vec<_>>>()?;
                factors[1..].iter().try_fold(factors[0].clone(), |product, factor| product.times(factor))
            }
            Kind::Cut(inner, low, high) => self.belief(inner)?.truncated(*low, *high),
            Kind::Call { name, arguments } => match (name.as_str(), arguments.as_deref().unwrap_or_default()) {
                ("grid", [Argument::Number(_, count), Argument::Prior(_, over)]) => {
                    self.grid(*count, self.belief(over)?)
                }
                (_, arguments) if joint::kind(name, arguments).is_some() => Err(Error::input(
                    format!("this {name} has several parameters, so it cannot be mixed, cut or swept"),
                    "give it as a --prior of its own",
                )),
                (_, arguments) => numbers(name, arguments).and_then(|numbers| self.call(name, &numbers)),
            },
        };
        made.map_err(|error| pointing(error, self.text, node.place))
    }

    fn call(&self, name: &str, arguments: &[Named<'_>]) -> Result<Belief> {
        if let Some(form) = FORMS.iter().find(|form| form.name == name) {
            return form.belief(arguments);
        }
        let named_beta = NAMED.iter().find(|named| named.0 == name).map(|named| named.1);
        match (name, arguments, named_beta) {
            (_, [], Some(shape)) if self.domain == Domain::Binary => Ok(Beta::new(shape, shape)?.into()),
            ("uniform", [], _) => {
                Err(Error::input("only a coin's μ has two ends of its own", "write uniform(low,high)"))
            }
            ("jeffreys", [], _) => {
                let cause = format!(
                    "Jeffreys' prior for the {} family is improper, so it has no evidence",
                    self.domain.family()
                );
                Err(Error::input(cause, "use a wide, proper prior of your choice"))
            }
            ("jeffreys", ..) => {
                Err(Error::input("jeffreys takes no numbers", "to truncate it, write jeffreys[low,high]"))
            }
            ("discrete", ..) => discrete(arguments),
            ("grid", &[(_, count)], _) if self.domain == Domain::Binary => {
                self.grid(count, Beta::new(1.0, 1.0)?.into())
            }
            ("grid", ..) => Err(Error::input(
                "a grid takes a number of points and a density with two ends",
                "write it like grid(21,uniform(0,10))",
            )),
            ("n", ..) => {
                Err(Error::input("N(…) could hold a variance or a standard deviation", "write normal(mean,sd)"))
            }
            _ => simple(name, arguments),
        }
    }

    fn grid(&self, count: f64, over: Belief) -> Result<Belief> {
        if count.fract() != 0.0 {
            return Err(Error::input("the number of points is not whole", "write it like grid(21)"));
        }
        let (low, high) = self.domain.support();
        Belief::grid(count as usize, over.truncated(low, high)?)
    }
}

fn numbers<'a>(name: &str, arguments: &'a [Argument]) -> Result<Vec<Named<'a>>> {
    let number = |argument: &'a Argument| match argument {
        Argument::Number(key, value) => Ok((key.plain.as_str(), *value)),
        Argument::Prior(..) => {
            Err(Error::input(format!("{name} takes only numbers here"), "write them like 0.4, 2e6 or 1/3"))
        }
    };
    arguments.iter().map(number).collect()
}

/// Values of equal mass, or each as `value=mass`.
fn discrete(arguments: &[Named<'_>]) -> Result<Belief> {
    if arguments.iter().all(|(name, _)| name.is_empty()) {
        return Belief::discrete(&arguments.iter().map(|&(_, value)| value).collect::<Vec<_>>());
    }
    let refusal = |_| {
        Error::input(
            "these are not the numbers that discrete takes",
            "write discrete(0.2,0.8), or with masses discrete(0.2=1,0.8=3)",
        )
    };
    let part = |&(value, mass): &Named<'_>| Ok((mass, Point::new(parse_real(value).map_err(refusal)?)?.into()));
    Belief::mixture(arguments.iter().map(part).collect::<Result<Vec<_>>>()?)
}

/// Its numbers go by place, or by name.
fn simple(name: &str, arguments: &[Named<'_>]) -> Result<Belief> {
    let Some((_, names, make)) = SIMPLE.iter().find(|simple| simple.0 == name) else {
        let known = FORMS.iter().map(|form| form.name).chain(SIMPLE.map(|simple| simple.0));
        return Err(Error::unknown(
            "prior",
            name,
            &known.chain(["jeffreys", "discrete", "grid"]).chain(joint::NAMES.map(|known| known.0)).collect::<Vec<_>>(),
        ));
    };
    let values = match arguments {
        // A point's one number may have any name, such as mu.
        [(_, value)] if name == "point" => Some(vec![*value]),
        _ => by_place_or_name(names, arguments),
    };
    let refusal = || {
        Error::input(
            format!("these are not the numbers that {name} takes"),
            format!("write {name}({})", names.join(",")),
        )
    };
    make(&values.ok_or_else(refusal)?)
}

fn by_place_or_name(names: &[&str], arguments: &[Named<'_>]) -> Option<Vec<f64>> {
    let value = |(place, wanted): (usize, &&str)| {
        let by_name = arguments.iter().find(|(key, _)| key.replace("center", "centre") == *wanted);
        by_name.or(arguments.get(place).filter(|(key, _)| key.is_empty())).map(|&(_, value)| value)
    };
    names.iter().enumerate().map(value).collect::<Option<_>>().filter(|_| arguments.len() == names.len())
}

fn call_spec(name: &str, numbers: &[f64]) -> String {
    format!("{name}({})", numbers.iter().map(|&number| plain(number)).collect::<Vec<_>>().join(","))
}

/// As it would be typed.
pub fn spec(belief: &Belief) -> String {
    match (belief, belief.kernel()) {
        (Belief::Discrete(discrete), _)
            if discrete.masses.iter().all(|&mass| (mass / discrete.masses[0] - 1.0).abs() < 1e-13) =>
        {
            call_spec("discrete", &discrete.values)
        }
        (Belief::Discrete(_) | Belief::Mixture(_), _) => {
            let term = |(weight, part): &(f64, Belief)| match part {
                Belief::Discrete(_) | Belief::Mixture(_) => format!("{}*({})", plain(*weight), spec(part)),
                _ => format!("{}*{}", plain(*weight), spec(part)),
            };
            belief.parts().iter().map(term).collect::<Vec<_>>().join("+")
        }
        (_, None) => call_spec("point", &[belief.mean()]),
        (_, Some(kernel)) if kernel.shapes.is_empty() => call_spec("uniform", &<[f64; 2]>::from(kernel.range)),
        (_, Some(kernel)) => {
            let factors: Vec<String> =
                kernel.shapes.iter().map(Shape::terms).map(|(name, numbers)| call_spec(name, &numbers)).collect();
            let end = |end: f64| if end.is_finite() { plain(end) } else { String::new() };
            let cut = kernel.is_cut().then(|| format!("[{},{}]", end(kernel.range.0), end(kernel.range.1)));
            factors.join("*") + &cut.unwrap_or_default()
        }
    }
}
