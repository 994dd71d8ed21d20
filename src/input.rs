//! Reading the user's files, within a limit, and TOML with the line of each key.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, Result};

const MAX_TEXT_BYTES: u64 = 1 << 20;

/// `-` is standard input.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |cause: io::Error| {
        Error::input(format!("could not read {}: {cause}", path.display()), "check the path, and that it is a file")
            .caused_by(cause)
    };
    let size = if limit >= 1 << 30 { format!("{} GiB", limit >> 30) } else { format!("{} MiB", limit >> 20) };
    let too_large =
        || Error::input(format!("{} is larger than the limit of {size}", path.display()), "use a smaller file");
    let mut bytes = Vec::new();
    if path.as_os_str() == "-" {
        io::stdin().take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        if length > limit {
            return Err(too_large());
        }
        bytes.reserve(length as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// A lecture file, a theme or a catalogue.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read_limited(path, MAX_TEXT_BYTES)?;
    let (text, _, is_spoilt) = encoding_rs::UTF_8.decode(&bytes);
    if is_spoilt {
        return Err(Error::input(format!("{} is not UTF-8 text", path.display()), "save it as UTF-8"));
    }
    Ok(text.into())
}

pub struct TomlFile {
    name: String,
    pub text: String,
    line_ends: Vec<usize>,
}

/// A key, its value, and where they stand, as `file:line`.
pub struct Pair<'a> {
    pub key: Spanned<std::borrow::Cow<'a, str>>,
    pub value: Spanned<DeValue<'a>>,
    pub place: String,
}

impl TomlFile {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into(), line_ends: text.match_indices('\n').map(|(end, _)| end).collect() }
    }

    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::new(&path.display().to_string(), &read_text(path)?))
    }

    pub fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.name, 1 + self.line_ends.partition_point(|&end| end < offset))
    }

    /// The top-level pairs.
    pub fn parse(&self) -> Result<Vec<Pair<'_>>> {
        let table = DeTable::parse(&self.text).map_err(|cause| {
            let hint = "write each setting once, as key = value, with straight quotes around text and / in paths";
            Error::input(cause.message().trim(), hint)
                .at(self.place(cause.span().map_or(0, |span| span.start)))
                .caused_by(cause)
        })?;
        Ok(self.pairs(table.into_inner()))
    }

    /// In the file's order.
    pub fn pairs<'a>(&self, table: DeTable<'a>) -> Vec<Pair<'a>> {
        let mut pairs: Vec<Pair<'a>> =
            table.into_iter().map(|(key, value)| Pair { place: self.place(key.span().start), key, value }).collect();
        pairs.sort_by_key(|pair| pair.key.span().start);
        pairs
    }
}

impl Pair<'_> {
    pub fn name(&self) -> &str {
        self.key.get_ref()
    }

    /// `example` is a value that would do.
    pub fn get<T: serde::de::DeserializeOwned>(&self, example: &str) -> Result<T> {
        T::deserialize(toml::de::ValueDeserializer::from(self.value.clone()))
            .map_err(|cause| self.refuse(cause.message(), example))
    }

    pub fn refuse(&self, cause: &str, example: &str) -> Error {
        Error::input(format!("{}: {}", self.name(), cause.trim()), format!("write it like {} = {example}", self.name()))
            .at(&self.place)
    }

    pub fn unknown(&self, known: &[&str]) -> Error {
        Error::unknown("key", self.name(), known).at(&self.place)
    }
}
