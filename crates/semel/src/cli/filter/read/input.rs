//! The bytes of a file or a stream, in large blocks, but without waiting for one that is slow to fill.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use semel_connect::text::{TextError, Transcoder};

/// A pipe holds little, so even a quick writer leaves short gaps. A longer one means that it has no more for now.
const GAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 2_000_000 };
/// How long a steady trickle is gathered.
const GATHERING_MAX: Duration = Duration::from_millis(100);

pub const STANDARD_INPUT: &str = "-";

pub struct Input {
    file: File,
    transcoder: Transcoder,
    /// It is raised once what came before it has been given out.
    fault: Option<TextError>,
    pub has_ended: bool,
    /// As they are in the file.
    pub bytes_read: u64,
}

impl Input {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = match path.to_str() {
            Some(STANDARD_INPUT) => io::stdin().as_fd().try_clone_to_owned()?.into(),
            _ => File::open(path)?,
        };
        Ok(Self { file, transcoder: Transcoder::default(), fault: None, has_ended: false, bytes_read: 0 })
    }

    /// Appends about `block_bytes`, or what is there for now. It waits only for the first of them.
    pub fn fill(&mut self, buffer: &mut Vec<u8>, block_bytes: usize) -> io::Result<()> {
        if let Some(fault) = self.fault.take() {
            return Err(io::Error::other(fault));
        }
        let (start, is_first) = (buffer.len(), self.bytes_read == 0);
        buffer.reserve_exact(block_bytes);
        self.is_readable(None)?;
        let began = Instant::now();
        loop {
            let count = retry_on_intr(|| rustix::io::read(&self.file, spare_capacity(buffer)))?;
            self.bytes_read += count as u64;
            self.has_ended = count == 0;
            if self.has_ended || buffer.len() - start >= block_bytes {
                break;
            }
            // It takes two bytes to tell the encoding.
            let gap = (self.bytes_read >= 2).then_some(&GAP);
            if (gap.is_some() && began.elapsed() > GATHERING_MAX) || !self.is_readable(gap)? {
                break;
            }
        }
        if is_first {
            check_is_text(&buffer[start..]).map_err(io::Error::other)?;
        }
        self.fault = self.transcoder.convert(buffer, start, self.has_ended).err();
        self.has_ended &= self.fault.is_none();
        Ok(())
    }

    fn is_readable(&self, within: Option<&Timespec>) -> io::Result<bool> {
        Ok(retry_on_intr(|| poll(&mut [PollFd::new(&self.file, PollFlags::IN)], within))? > 0)
    }
}

fn check_is_text(start: &[u8]) -> Result<(), &'static str> {
    match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err("it is in UTF-32; save it as UTF-8"),
        [0x1f, 0x8b, ..] => Err("it is compressed; pipe it through `gzip -dc`"),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Err("it is a workbook or an archive; save the table as CSV")
        }
        _ => Ok(()),
    }
}
