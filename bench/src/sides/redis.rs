//! Redis, syncing before every answer: with a script that takes the key and queues the event in one step,
//! or taking the key alone.

use std::net::SocketAddr;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::bench::Run;
use crate::load::{self, BATCH, Connection, Outcome, Protocol, Tally, Until};
use crate::process::{Server, free_address, output_of};
use crate::workload::{EVENT_BYTES, Event, RECIPIENTS, Workload};

const SCRIPT: &str = include_str!("../../peers/notify_once.lua");
const STREAM: &str = "notifications";

const SCRIPT_ANSWERS: Answers = Answers { new: b":1\r\n", seen: b":0\r\n" };
const SET_ANSWERS: Answers = Answers { new: b"+OK\r\n", seen: b"$-1\r\n" };

/// Seven days, which is how long `/v1/seen` remembers.
const KEY_SECONDS: &str = "604800";

const SYNCED: &[&str] = &["--appendonly", "yes", "--appendfsync", "always"];

pub async fn script(run: Run<'_>, pipelined: usize) -> Result<f64> {
    let redis = Redis::start(run, SYNCED).await?;
    let script_hash = redis.ask(&["SCRIPT", "LOAD", SCRIPT]).await?;
    let clients = load::connect(ScriptCalls::new(&script_hash, pipelined), &[redis.address]).await?;
    let outcome = load::drive(clients, Workload::new(), run.until()).await?;

    let queued: u64 = redis.ask(&["XLEN", STREAM]).await?.parse()?;
    let distinct = outcome.workload.distinct_keys();
    ensure!(queued == distinct, "the stream holds {queued} events for {distinct} distinct keys");
    Ok(outcome.events_per_second)
}

pub async fn seen(run: Run<'_>) -> Result<f64> {
    let redis = Redis::start(run, SYNCED).await?;
    Ok(redis.take_keys(Workload::new(), run.until()).await?.events_per_second)
}

/// Without a log, whose buffers would count against Redis.
pub async fn bytes_per_key(run: Run<'_>, keys: u64) -> Result<f64> {
    let redis = Redis::start(run, &[]).await?;
    let empty = redis.server.resident_bytes()?;
    redis.take_keys(Workload::fill(RECIPIENTS), Until::Events(keys)).await?;
    Ok((redis.server.resident_bytes()? - empty) / keys as f64)
}

struct Redis {
    server: Server,
    address: SocketAddr,
}

impl Redis {
    async fn start(run: Run<'_>, settings: &[&str]) -> Result<Self> {
        let address = free_address()?;
        let mut redis = Command::new("redis-server");
        redis.current_dir(run.directory).args(["--bind", "127.0.0.1", "--port", &address.port().to_string()]);
        // Snapshots and log rewrites would slow Redis down without making an answer any safer.
        redis.args(["--save", "", "--auto-aof-rewrite-percentage", "0"]).args(settings);
        let mut server = Server::start(redis, run.directory.join("redis.log"))?;
        server.wait_for_line("Ready to accept connections").await?;
        Ok(Self { server, address })
    }

    async fn ask(&self, words: &[&str]) -> Result<String> {
        Connection::open(self.address).await?.ask(&command(words), parse_scalar).await
    }

    async fn take_keys(&self, workload: Workload, until: Until) -> Result<Outcome> {
        let outcome =
            load::drive(load::connect(Sets::new(), &[self.address]).await?, workload, until).await?;
        let held: u64 = self.ask(&["DBSIZE"]).await?.parse()?;
        let distinct = outcome.workload.distinct_keys();
        ensure!(held == distinct, "Redis holds {held} of {distinct} distinct keys");
        Ok(outcome)
    }
}

pub async fn version() -> Result<String> {
    let banner = output_of("redis-server", &["--version"]).await?;
    let number = banner.split(' ').find_map(|word| word.strip_prefix("v="));
    Ok(format!("Redis {}", number.with_context(|| format!("no version in `{banner}`"))?))
}

#[derive(Clone)]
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
        SCRIPT_ANSWERS.tally(received, self.pipelined)
    }
}

/// A batch of `SET NX EX`.
#[derive(Clone)]
struct Sets {
    before_key: String,
    after_key: String,
}

impl Sets {
    fn new() -> Self {
        Self {
            before_key: format!("*6\r\n{}${}\r\n", bulk_string("SET"), Event::KEY_BYTES),
            after_key: format!("\r\n{}", ["1", "NX", "EX", KEY_SECONDS].map(bulk_string).concat()),
        }
    }
}

impl Protocol for Sets {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        for _ in 0..BATCH {
            out.extend_from_slice(self.before_key.as_bytes());
            workload.next_event().write_key(out);
            out.extend_from_slice(self.after_key.as_bytes());
        }
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        SET_ANSWERS.tally(received, BATCH)
    }
}

/// What a command answers. The two have the same length.
struct Answers {
    new: &'static [u8],
    seen: &'static [u8],
}

impl Answers {
    fn tally(&self, received: &[u8], commands: usize) -> Result<Option<Tally>> {
        if received.len() < commands * self.new.len() {
            return Ok(None);
        }
        let mut tally = Tally::default();
        for answer in received.chunks(self.new.len()) {
            match answer {
                _ if answer == self.new => tally.sent += 1,
                _ if answer == self.seen => tally.deduped += 1,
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
