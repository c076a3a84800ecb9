//! The results as a Markdown table.

use crate::rows::Row;

pub const TABLE_HEAD: &str = "| Work | Semel | Beside | Peer | Ratio |\n|---|--:|---|--:|--:|\n";

const NOT_MEASURED: &str = "-";

/// In ascending order.
#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn push(&mut self, sample: f64) {
        self.0.insert(self.0.partition_point(|&other| other < sample), sample);
    }

    pub fn median(&self) -> Option<f64> {
        let last = self.0.len().checked_sub(1)?;
        Some(self.0[last / 2].midpoint(self.0[last.div_ceil(2)]))
    }

    fn in_thousands(&self) -> String {
        let Some(median) = self.median() else { return NOT_MEASURED.to_owned() };
        let [median, least, most] = [median, self.0[0], self.0[self.0.len() - 1]].map(|rate| rate / 1e3);
        format!("{median:.1} ({least:.1} to {most:.1})")
    }
}

/// `semel` has an entry for each of the row's Semel sides.
pub fn table_lines(row: &Row, semel: &[Samples], peer: &Samples) -> String {
    let mut lines = String::new();
    for (side, rates) in row.semel.iter().zip(semel) {
        let ratio = match (rates.median(), peer.median()) {
            (Some(ours), Some(theirs)) => format!("{:.2}", ours / theirs),
            _ => NOT_MEASURED.to_owned(),
        };
        let cells = [side.label, &rates.in_thousands(), row.peer.label, &peer.in_thousands(), &ratio];
        lines += &format!("| {} |\n", cells.join(" | "));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rows::ROWS;

    fn samples(rates: &[f64]) -> Samples {
        let mut samples = Samples::default();
        rates.iter().for_each(|&rate| samples.push(rate));
        samples
    }

    #[test]
    fn the_ratio_is_semels_median_over_the_peers() {
        assert_eq!(
            table_lines(&ROWS[0], &[samples(&[9e3, 1e3, 2e3])], &samples(&[5e3, 3e3])),
            "| One event a request | 2.0 (1.0 to 9.0) | Redis script | 4.0 (3.0 to 5.0) | 0.50 |\n"
        );
    }
}
