//! Puts records together as the output's bytes.

use super::read::{Frame, Newline};

#[derive(Default)]
pub struct Printer {
    /// `None` until the input has shown its format.
    pub frame: Option<Frame>,
    pub newline: Newline,
    is_open: bool,
    has_records: bool,
}

impl Printer {
    /// Writes the header or the opening bracket, unless that is done.
    pub fn open(&mut self, out: &mut Vec<u8>) {
        match &self.frame {
            _ if self.is_open => return,
            None => return,
            Some(Frame::Lines) => {}
            Some(Frame::Array) => out.push(b'['),
            Some(Frame::Header(header)) => self.line(header, out),
        }
        self.is_open = true;
    }

    pub fn record(&mut self, record: &[u8], out: &mut Vec<u8>) {
        self.open(out);
        if let Some(Frame::Array) = self.frame {
            out.extend(self.has_records.then_some(b','));
            out.extend_from_slice(self.newline.as_bytes());
            out.extend_from_slice(record.trim_ascii_end());
        } else {
            self.line(record, out);
        }
        self.has_records = true;
    }

    pub fn close(&self, out: &mut Vec<u8>) {
        if self.is_open && self.frame == Some(Frame::Array) {
            if self.has_records {
                out.extend_from_slice(self.newline.as_bytes());
            }
            self.line(b"]", out);
        }
    }

    fn line(&self, line: &[u8], out: &mut Vec<u8>) {
        out.extend_from_slice(line);
        if !matches!(line.last(), Some(b'\n' | b'\r')) {
            out.extend_from_slice(self.newline.as_bytes());
        }
    }
}
