//! Redis, syncing before every answer, with a script that takes the key and queues the event in one step.

use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::Run;
use crate::load::{self, Connection, Protocol, Tally};
use crate::process::{Server, free_address, output_of};
use crate::workload::{EVENT_BYTES, Event, Workload};

const SCRIPT: &str = include_str!("../../peers/notify_once.lua");
const STREAM: &str = "notifications";

/// An answer of the script, `:0` or `:1` and a line end.
const ANSWER_BYTES: usize = 4;

pub async fn measure(run: Run<'_>, pipelined: usize) -> Result<f64> {
    let address = free_address()?;
    let mut redis = Command::new("redis-server");
    redis.current_dir(run.directory).args(["--bind", "127.0.0.1", "--port", &address.port().to_string()]);
    redis.args(["--appendonly", "yes", "--appendfsync", "always"]);
    // Snapshots and log rewrites would slow Redis down without making an answer any safer.
    redis.args(["--save", "", "--auto-aof-rewrite-percentage", "0"]);
    let mut server = Server::start(redis, run.directory.join("redis.log"))?;
    server.wait_for_line("Ready to accept connections").await?;

    let mut control = Connection::open(address).await?;
    let script_hash = control.ask(&command(&["SCRIPT", "LOAD", SCRIPT]), parse_scalar).await?;
    let outcome = load::drive(ScriptCalls::new(&script_hash, pipelined), &[address], run.duration).await?;

    let queued: u64 = control.ask(&command(&["XLEN", STREAM]), parse_scalar).await?.parse()?;
    let distinct = outcome.workload.distinct_keys();
    ensure!(queued == distinct, "the stream holds {queued} events for {distinct} distinct keys");
    Ok(outcome.events_per_second)
}

pub async fn version() -> Result<String> {
    let banner = output_of("redis-server", &["--version"]).await?;
    let number = banner.split(' ').find_map(|word| word.strip_prefix("v="));
    Ok(format!("Redis {}", number.with_context(|| format!("no version in `{banner}`"))?))
}

struct ScriptCalls {
    pipelined: usize,
    before_key: String,
    before_event: String,
}

impl ScriptCalls {
    fn new(script_hash: &str, pipelined: usize) -> Self {
        let call = ["EVALSHA", script_hash, "2"].map(bulk_string).concat();
        Self {
            pipelined,
            before_key: format!("*6\r\n{call}${}\r\n", Event::KEY_BYTES),
            before_event: format!("\r\n{}${EVENT_BYTES}\r\n", bulk_string(STREAM)),
        }
    }
}

impl Protocol for ScriptCalls {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        for _ in 0..self.pipelined {
            let event = workload.next_event();
            out.extend_from_slice(self.before_key.as_bytes());
            event.write_key(out);
            out.extend_from_slice(self.before_event.as_bytes());
            event.write_json(out);
            out.extend_from_slice(b"\r\n");
        }
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        if received.len() < self.pipelined * ANSWER_BYTES {
            return Ok(None);
        }
        let mut tally = Tally::default();
        for answer in received.chunks(ANSWER_BYTES) {
            match answer {
                b":1\r\n" => tally.sent += 1,
                b":0\r\n" => tally.deduped += 1,
                _ => bail!("Redis answered {}", String::from_utf8_lossy(received)),
            }
        }
        Ok(Some(tally))
    }
}

fn bulk_string(text: &str) -> String {
    format!("${}\r\n{text}\r\n", text.len())
}

fn command(words: &[&str]) -> Vec<u8> {
    let arguments: String = words.iter().copied().map(bulk_string).collect();
    format!("*{}\r\n{arguments}", words.len()).into_bytes()
}

/// An integer, or a bulk string of one line.
fn parse_scalar(received: &[u8]) -> Result<Option<String>> {
    let Some(answer) = str::from_utf8(received)?.strip_suffix("\r\n") else { return Ok(None) };
    match answer.split_at_checked(1) {
        Some((":", integer)) => Ok(Some(integer.to_owned())),
        Some(("$", string)) => Ok(string.split_once("\r\n").map(|(_, text)| text.to_owned())),
        _ => bail!("Redis answered {answer}"),
    }
}
