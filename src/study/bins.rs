//! How many of the observations so far lie in each of some bins, exactly, from one more pass over them.

use super::Study;

/// The observations up to one step, sorted by some edges.
pub struct Bins {
    /// In rising order. A bin holds its lower edge.
    pub edges: Vec<f64>,
    /// How many lie below each edge.
    below: Vec<u64>,
    n: u64,
}

impl Bins {
    /// For each of `wanted`: a step, in rising order, and its edges.
    pub fn count(study: &Study, wanted: Vec<(u64, Vec<f64>)>) -> Vec<Self> {
        let mut all_edges: Vec<f64> = wanted.iter().flat_map(|(_, edges)| edges).copied().collect();
        all_edges.sort_by(f64::total_cmp);
        all_edges.dedup();
        let edges_up_to = |value: f64| all_edges.partition_point(|&edge| edge <= value);

        // Following axes close in, so that most later values need no search.
        let mut still_needed = vec![(f64::MAX, f64::MIN); wanted.len() + 1];
        for (index, (_, edges)) in wanted.iter().enumerate().rev() {
            let widen = |(low, high): (f64, f64), &edge: &f64| (low.min(edge), high.max(edge));
            still_needed[index] = edges.iter().fold(still_needed[index + 1], widen);
        }

        let (mut stream, mut values) = (study.observations().stream(study.likelihood()), Vec::new());
        // Gap k holds the values that have k edges at or below them.
        let (mut gaps, mut seen) = (vec![0; all_edges.len() + 1], 0);
        let count_up_to = |((step, edges), (low, high)): ((u64, Vec<f64>), (f64, f64))| {
            while seen < step {
                values.resize((step - seen).min(4096) as usize, 0.0);
                stream(&mut values);
                seen += values.len() as u64;
                gaps[0] += values.iter().filter(|&&value| value < low).count() as u64;
                values
                    .iter()
                    .filter(|value| (low..high).contains(value))
                    .for_each(|&value| gaps[edges_up_to(value)] += 1);
            }
            let below = edges.iter().map(|&edge| gaps[..edges_up_to(edge)].iter().sum()).collect();
            Self { edges, below, n: step }
        };
        wanted.into_iter().zip(still_needed).map(count_up_to).collect()
    }

    /// Each bin's two edges, and its count.
    pub fn iter(&self) -> impl Iterator<Item = (f64, f64, u64)> + '_ {
        self.edges.windows(2).zip(self.below.windows(2)).map(|(edges, below)| (edges[0], edges[1], below[1] - below[0]))
    }

    /// How many lie below all bins, and how many above.
    pub fn outside(&self) -> [u64; 2] {
        [self.below.first().copied().unwrap_or(0), self.n - self.below.last().copied().unwrap_or(self.n)]
    }
}
