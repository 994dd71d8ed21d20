//! Least squares, one row at a time, by Givens rotations. Unlike the normal equations, they do not square the
//! condition number, and each row keeps its own digits however it is scaled.

/// An upper triangular R, with a right-hand side b, for which ‖R v − b‖² + `squares` is the sum over all rows so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Triangle {
    size: usize,
    /// Each row from its diagonal on, and then its right-hand side.
    entries: Vec<f64>,
    pub squares: f64,
}

impl Triangle {
    /// Of no rows yet.
    pub fn new(size: usize) -> Self {
        Self { size, entries: vec![0.0; size * (size + 3) / 2], squares: 0.0 }
    }

    fn span(&self, row: usize) -> std::ops::Range<usize> {
        let start = row * (2 * self.size + 3 - row) / 2;
        start..start + self.size + 1 - row
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.entries[self.span(row)]
    }

    /// `added` has a number for each unknown and then its right-hand side. It is used up.
    pub fn add(&mut self, added: &mut [f64]) {
        for pivot in 0..self.size {
            let span = self.span(pivot);
            let (own, added) = (&mut self.entries[span], &mut added[pivot..]);
            let length = (own[0] * own[0] + added[0] * added[0]).sqrt();
            if added[0] == 0.0 || length == 0.0 {
                continue;
            }
            let (cosine, sine) = (own[0] / length, added[0] / length);
            for (kept, other) in own.iter_mut().zip(added) {
                (*kept, *other) = (cosine * *kept + sine * *other, cosine * *other - sine * *kept);
            }
        }
        self.squares += added[self.size].powi(2);
    }

    /// Adds another's rows, whose squares count `weight` times.
    pub fn add_all(&mut self, other: &Self, weight: f64) {
        for row in 0..self.size {
            let scaled = other.row(row).iter().map(|entry| entry * weight.sqrt());
            self.add(&mut std::iter::repeat_n(0.0, row).chain(scaled).collect::<Vec<_>>());
        }
        self.squares += weight * other.squares;
    }

    /// The v for which R v = b + `shift`. A shift that is too short ends in zeros.
    pub fn solve(&self, shift: &[f64]) -> Vec<f64> {
        let mut solution = vec![0.0; self.size];
        for index in (0..self.size).rev() {
            let row = self.row(index);
            let goal = row[row.len() - 1] + shift.get(index).unwrap_or(&0.0);
            solution[index] = (goal - dot(&row[1..], &solution[index + 1..])) / row[0];
        }
        solution
    }

    /// The u for which uᵀ R = `direction`ᵀ. Its length is the standard deviation of that combination of v.
    pub fn whitened(&self, mut direction: Vec<f64>) -> Vec<f64> {
        for index in 0..self.size {
            let row = self.row(index);
            let own = direction[index] / row[0];
            direction[index] = own;
            direction[index + 1..].iter_mut().zip(&row[1..]).for_each(|(later, entry)| *later -= own * entry);
        }
        direction
    }

    pub fn ln_determinant(&self) -> f64 {
        (0..self.size).map(|row| self.row(row)[0].ln()).sum()
    }
}

/// Over the length of the shorter.
pub fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}
