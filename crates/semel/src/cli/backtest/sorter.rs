//! Sorts events by time in bounded memory: sorted runs go to a temporary file, and are then merged.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::os::unix::fs::FileExt;
use std::rc::Rc;

use semel_core::value::Time;

const RUN_BYTES: usize = 8 * 1024 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub struct Timed {
    pub at: Time,
    pub line: usize,
    pub text: String,
}

/// An event's time and then its place among those of the same instant.
type Rank = (Time, i64);

#[derive(Default)]
pub struct Sorter {
    run: Vec<(Rank, Timed)>,
    run_bytes: usize,
    /// Judged by the first run. Events of one instant are then taken to stand backwards too.
    is_newest_first: Option<bool>,
    added: i64,
    file: Option<File>,
    run_ends: Vec<u64>,
}

impl Sorter {
    pub fn add(&mut self, event: Timed) -> io::Result<()> {
        self.added += 1;
        self.run_bytes += event.text.len() + size_of::<(Rank, Timed)>();
        self.run.push(((event.at, self.added), event));
        if self.run_bytes >= RUN_BYTES { self.spill() } else { Ok(()) }
    }

    fn sort(&mut self) {
        let steps = self.run.windows(2).map(|pair| pair[1].1.at.cmp(&pair[0].1.at) as i64);
        if *self.is_newest_first.get_or_insert_with(|| steps.sum::<i64>() < 0) {
            self.run.iter_mut().for_each(|((_, place), _)| *place = -*place);
        }
        self.run.sort_unstable_by_key(|(rank, _)| *rank);
    }

    fn spill(&mut self) -> io::Result<()> {
        self.sort();
        let file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        let mut writer = BufWriter::new(self.file.insert(file));
        for ((at, place), event) in self.run.drain(..) {
            let head = [at.0, place, event.line as i64, event.text.len() as i64].map(i64::to_le_bytes);
            writer.write_all(head.as_flattened())?;
            writer.write_all(event.text.as_bytes())?;
        }
        // Asking for the position flushes.
        self.run_ends.push(writer.stream_position()?);
        self.run_bytes = 0;
        Ok(())
    }

    /// The last run stays in memory, so a small file never touches the disk.
    pub fn finish(mut self) -> io::Result<Sorted> {
        self.sort();
        let mut runs: Vec<SortedRun> = vec![Box::new(self.run.into_iter().map(Ok))];
        if let Some(file) = self.file.map(Rc::new) {
            for (&position, &end) in [0].iter().chain(&self.run_ends).zip(&self.run_ends) {
                let mut reader =
                    BufReader::new(SharedFile { file: Rc::clone(&file), position }.take(end - position));
                runs.push(Box::new(std::iter::from_fn(move || read_event(&mut reader).transpose())));
            }
        }
        let mut sorted = Sorted { heads: BinaryHeap::new(), runs };
        (0..sorted.runs.len()).try_for_each(|run| sorted.draw(run))?;
        Ok(sorted)
    }
}

/// Reads a file that others read too.
struct SharedFile {
    file: Rc<File>,
    position: u64,
}

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read_at(buffer, self.position).inspect(|count| self.position += *count as u64)
    }
}

fn read_event(reader: &mut impl BufRead) -> io::Result<Option<(Rank, Timed)>> {
    if reader.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let mut head = [[0; 8]; 4];
    reader.read_exact(head.as_flattened_mut())?;
    let [at, place, line, length] = head.map(i64::from_le_bytes);
    let text = io::read_to_string(reader.take(length.unsigned_abs()))?;
    Ok(Some(((Time(at), place), Timed { at: Time(at), line: line as usize, text })))
}

type SortedRun = Box<dyn Iterator<Item = io::Result<(Rank, Timed)>>>;

pub struct Sorted {
    runs: Vec<SortedRun>,
    /// The first event of each run: its rank, its run, its line and its text.
    heads: BinaryHeap<Reverse<(Rank, usize, usize, String)>>,
}

impl Sorted {
    fn draw(&mut self, run: usize) -> io::Result<()> {
        let next = self.runs[run].next().transpose()?;
        self.heads.extend(next.map(|(rank, event)| Reverse((rank, run, event.line, event.text))));
        Ok(())
    }
}

impl Iterator for Sorted {
    type Item = io::Result<Timed>;

    fn next(&mut self) -> Option<Self::Item> {
        let Reverse(((at, _), run, line, text)) = self.heads.pop()?;
        Some(self.draw(run).map(|()| Timed { at, line, text }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of events with these times, in their sorted order. Three such events fill a run.
    fn sort(times: &[i64]) -> Vec<usize> {
        let (mut sorter, text) = (Sorter::default(), |line: usize| line.to_string().repeat(RUN_BYTES / 3));
        for (line, &at) in (1..).zip(times) {
            sorter.add(Timed { at: Time(at), line, text: text(line) }).unwrap();
        }
        let sorted = sorter.finish().unwrap().map(Result::unwrap);
        sorted.inspect(|event| assert!(event.text == text(event.line))).map(|event| event.line).collect()
    }

    #[test]
    fn runs_are_merged_and_ties_keep_the_order_of_the_file() {
        assert_eq!(sort(&[2, 5, 5, 1, 5, 3, 9, 2]), [4, 1, 8, 6, 2, 3, 5, 7]);
    }

    #[test]
    fn ties_in_a_file_that_runs_backwards_are_turned_round() {
        assert_eq!(sort(&[9, 5, 5, 5, 1]), [5, 4, 3, 2, 1]);
    }
}
