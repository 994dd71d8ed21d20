//! GIF's LZW compression, for pixels that come in runs.
//!
//! It crosses a run in one step, where a general encoder takes one per pixel. And where a pixel
//! would look the same with either of two indices, it takes whichever gives the longer match.

const MOST_CODES: usize = 4096;
const NO_CHILD: u16 = u16::MAX;

/// `length` pixels, each of which may be written as either index; the first wins a tie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IndexRun {
    pub indices: [u8; 2],
    pub length: u32,
}

/// A string in the dictionary, and how far into the runs it reaches.
#[derive(Clone, Copy, Default)]
struct Match {
    code: u16,
    run: u32,
    offset: u32,
}

impl Match {
    fn reach(&self) -> (u32, u32) {
        (self.run, self.offset)
    }
}

pub struct Lzw {
    root_bits: u32,
    /// The code of each string followed by each index.
    children: Vec<u16>,
    /// For each index, the codes of it repeated once, twice and so on.
    repeats: Vec<Vec<u16>>,
    /// For each code past the roots, its slot in `children` if it has one.
    entries: Vec<Option<u32>>,
}

impl Lzw {
    pub fn new(palette_size: usize) -> Self {
        let root_bits = palette_size.next_power_of_two().ilog2().max(2);
        let repeats = (0..1 << root_bits).map(|index| vec![index]).collect();
        Self { root_bits, children: vec![NO_CHILD; MOST_CODES << root_bits], repeats, entries: Vec::new() }
    }

    /// The minimum code size, then the codes. Every run must hold at least one pixel.
    pub fn encode(&mut self, runs: &[IndexRun]) -> Vec<u8> {
        let clear = 1 << self.root_bits;
        let mut out = Bits { bytes: vec![self.root_bits as u8], pending: 0, count: 0 };
        self.reset();
        out.push(clear, self.root_bits + 1);
        let (mut at, mut previous) = (Match::default(), None);
        let mut pace = Pace::default();
        while let Some(run) = runs.get(at.run as usize) {
            at = self.next_string(runs, at, run.indices, previous);
            out.push(at.code, self.code_bits());
            previous = Some(at.code);
            if pace.should_clear(self.next_code() == MOST_CODES, at.run, runs.len() as u32) {
                out.push(clear, self.code_bits());
                self.reset();
                previous = None;
            }
        }
        // The decoder makes room for one more string before it reads the end code.
        self.add(previous, 0);
        out.push(clear + 1, self.code_bits());
        out.finish()
    }

    /// The decoder will have the previous string plus this one's first index, so the match may use that.
    fn next_string(&mut self, runs: &[IndexRun], at: Match, [first, second]: [u8; 2], previous: Option<u16>) -> Match {
        let start = |index: u8| Match { code: index.into(), offset: at.offset + 1, ..at };
        let mut other = Match::default();
        if first != second {
            let is_added = self.add(previous, second);
            other = self.longest(runs, start(second), second, 1);
            self.remove_last(is_added);
        }
        let is_added = self.add(previous, first);
        let found = self.longest(runs, start(first), first, 1);
        if found.reach() >= other.reach() {
            return found;
        }
        self.remove_last(is_added);
        self.add(previous, second);
        other
    }

    /// Extends `found`, whose last pixel was `index`. `repeated` is its length if it holds nothing else.
    fn longest(&self, runs: &[IndexRun], mut found: Match, mut index: u8, mut repeated: u32) -> Match {
        let mut best = Match::default();
        loop {
            let length = runs[found.run as usize].length;
            if repeated > 0 {
                let codes = &self.repeats[usize::from(index)];
                let jump = (length - found.offset).min(codes.len() as u32 - repeated);
                repeated += jump;
                found = Match { code: codes[repeated as usize - 1], offset: found.offset + jump, ..found };
            } else {
                while found.offset < length
                    && let Some(code) = self.child(found.code, index)
                {
                    found = Match { code, offset: found.offset + 1, ..found };
                }
            }
            if found.offset < length {
                let [first, second] = runs[found.run as usize].indices;
                index = if index == first { second } else { first };
                let Some(code) = self.child(found.code, index) else { break };
                (found, repeated) = (Match { code, offset: found.offset + 1, ..found }, 0);
                continue;
            }
            found = Match { run: found.run + 1, offset: 0, ..found };
            let Some(next) = runs.get(found.run as usize) else { break };
            let step = |choice: u8| {
                let repeated = if choice == index && repeated > 0 { repeated + 1 } else { 0 };
                self.child(found.code, choice).map(|code| (Match { code, offset: 1, ..found }, choice, repeated))
            };
            let [first, second] = next.indices;
            (found, index, repeated) = match (step(first), if first == second { None } else { step(second) }) {
                (Some(one), Some((other, index, repeated))) => {
                    let other = self.longest(runs, other, index, repeated);
                    best = if other.reach() > best.reach() { other } else { best };
                    one
                }
                (Some(only), None) | (None, Some(only)) => only,
                (None, None) => break,
            };
        }
        if best.reach() > found.reach() { best } else { found }
    }

    fn slot(&self, code: u16, index: u8) -> usize {
        usize::from(index) * MOST_CODES + usize::from(code)
    }

    fn child(&self, code: u16, index: u8) -> Option<u16> {
        Some(self.children[self.slot(code, index)]).filter(|&child| child != NO_CHILD)
    }

    fn next_code(&self) -> usize {
        (1 << self.root_bits) + 2 + self.entries.len()
    }

    fn code_bits(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }

    /// Does as the decoder does, which spends a code even on a string that it already has.
    fn add(&mut self, previous: Option<u16>, index: u8) -> bool {
        let code = self.next_code();
        let Some(parent) = previous.filter(|_| code < MOST_CODES) else { return false };
        let slot = self.slot(parent, index);
        let is_new = self.children[slot] == NO_CHILD;
        if is_new {
            self.children[slot] = code as u16;
            let repeats = &mut self.repeats[usize::from(index)];
            if repeats.last() == Some(&parent) {
                repeats.push(code as u16);
            }
        }
        self.entries.push(is_new.then_some(slot as u32));
        true
    }

    fn remove_last(&mut self, is_added: bool) {
        if is_added && let Some(Some(slot)) = self.entries.pop() {
            let code = std::mem::replace(&mut self.children[slot as usize], NO_CHILD);
            self.repeats[slot as usize / MOST_CODES].pop_if(|last| *last == code);
        }
    }

    fn reset(&mut self) {
        self.entries.drain(..).flatten().for_each(|slot| self.children[slot as usize] = NO_CHILD);
        self.repeats.iter_mut().for_each(|codes| codes.truncate(1));
    }
}

/// Keeps a full dictionary for as long as it does better than a fresh one did while it filled.
#[derive(Default)]
struct Pace {
    codes: u32,
    first_run: u32,
    checked_run: u32,
}

impl Pace {
    const WINDOW: u32 = 256;
    /// With fewer runs left, a fresh dictionary has no time to pay off.
    const WORTH_LEARNING: u32 = 600;

    fn should_clear(&mut self, is_full: bool, run: u32, all_runs: u32) -> bool {
        self.codes += 1;
        if !self.codes.is_multiple_of(Self::WINDOW) {
            return false;
        }
        let recent = f64::from(run - self.checked_run) / f64::from(Self::WINDOW);
        let overall = f64::from(run - self.first_run) / f64::from(self.codes);
        self.checked_run = run;
        let is_stale = is_full && recent < overall * 1.02 && all_runs - run > Self::WORTH_LEARNING;
        if is_stale {
            (self.codes, self.first_run) = (0, run);
        }
        is_stale
    }
}

struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    fn push(&mut self, code: u16, bits: u32) {
        self.pending |= u64::from(code) << self.count;
        self.count += bits;
        if self.count >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            (self.pending, self.count) = (self.pending >> 32, self.count - 32);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}
