//! Notifications that wait: what many of them cost meanwhile, and how soon they go when all fall due at once.

use std::cell::Cell;
use std::fs;
use std::ops::RangeFrom;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use memchr::memmem;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::MANY_EVENTS;
use crate::bench::{Bench, Only, Run, Side};
use crate::http;
use crate::load::{self, BATCH, Protocol, Tally, Until};
use crate::machine::settle_disk;
use crate::node::{Intake, Node, Reader, STORE_FILES};

use crate::report::Target::{Never, RatioAtLeast, RatioAtMost, Report};
use crate::report::{Figure, Line, Unit, count};
use crate::samples::Samples;
use crate::workload::{RECIPIENTS, Recipient, Workload};

const DELAYED: &str = "[events.'*']\nchannels = ['inbox']\ndelay = '30d'\n";

const DUE_TOGETHER: u64 = 100_000;
const REMINDERS_PER_REQUEST: usize = 1_000;
/// The common time is chosen before the first is sent, so it allows for an intake as slow as this.
const REMINDERS_PER_SECOND_MIN: u64 = 20_000;
/// For how long before the common time the bystander has the server to itself.
const IDLE: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// Well past the target, so that a miss still has a figure.
const GIVE_UP_AFTER: Duration = Duration::from_secs(120);

/// Any event leaves keys in memory and rows on disk. So the same events, sent at once, are the comparison.
pub async fn cost(bench: &Bench) -> Result<Vec<Line>> {
    let size = MANY_EVENTS.size(bench);
    ensure!(size.is_multiple_of(RECIPIENTS), "{size} events do not fill inboxes evenly; change --scale");
    let (original, delivered) = (bench.scratch().await?, MANY_EVENTS.filled(bench).await?);
    let [empty, full] = fill(Run { bench, directory: original.path() }, size).await?;

    // A side of `Bench::alternate` could not borrow the filled store. These take turns in the same way.
    let (mut waiting, mut ordinary, mut turns) = (Vec::new(), Vec::new(), [Only::Semel, Only::Peer]);
    for round in 1..=bench.rounds {
        for side in turns.into_iter().filter(|&side| bench.runs(side)) {
            let directory = bench.scratch().await?;
            let run = Run { bench, directory: directory.path() };
            match side {
                Only::Semel => {
                    eprintln!("round {round}: among notifications that wait");
                    waiting.push(among_waiting(run, original.path(), size / RECIPIENTS).await?);
                }
                Only::Peer => {
                    eprintln!("round {round}: among notifications in inboxes");
                    MANY_EVENTS.copy_into(run).await?;
                    ordinary.push(intake(&Node::start(run, "").await?, run, size / RECIPIENTS).await?);
                }
            }
        }
        turns.reverse();
    }

    let (many, same) = (format!("{} waiting", count(size)), "The same events, in inboxes");
    let compare = |label: String, of: fn(&Loaded) -> f64, unit, target| {
        let peer = Figure::new(same, ordinary.iter().map(of));
        Figure::new(label, waiting.iter().map(of)).beside(peer, unit, target)
    };
    let memory = Figure::new(format!("Memory with {many}"), [full]);
    Ok(vec![
        compare(format!("Batches, {many}"), |round| round.events_per_second, Unit::Rate, RatioAtLeast(0.9)),
        memory.clone().beside(Figure::new("Before them", [empty]), Unit::Mebibytes, Report),
        memory.beside(Figure::new(same, [delivered.resident_after]), Unit::Mebibytes, RatioAtMost(1.1)),
        compare(
            format!("Memory with {many}, after a restart"),
            |round| round.resident_at_start,
            Unit::Mebibytes,
            RatioAtMost(1.1),
        ),
    ])
}

/// The usual intake, of which only a notification that waits counts as taken.
#[derive(Clone)]
struct Scheduling(Intake);

impl Protocol for Scheduling {
    fn write_request(&self, workload: &mut Workload, out: &mut Vec<u8>) {
        self.0.write_request(workload, out);
    }

    fn parse_answer(&self, received: &[u8]) -> Result<Option<Tally>> {
        Ok(http::body(received, "202")?.map(|receipts| Tally { sent: scheduled_in(receipts), deduped: 0 }))
    }
}

/// Counts the receipts of events to one recipient that say that it waits.
fn scheduled_in(receipts: &[u8]) -> u64 {
    memmem::find_iter(receipts, r#""scheduled":1"#).count() as u64
}

/// Gives the bytes that the server had resident when it was empty, and when it had taken everything.
async fn fill(run: Run<'_>, size: u64) -> Result<[f64; 2]> {
    eprintln!("filling a store: {size} notifications that wait");
    let node = Node::start(run, DELAYED).await?;
    let empty = node.server.resident_bytes()?;
    let clients = load::connect(Scheduling(node.intake(BATCH)), &[node.address]).await?;
    let taken = load::drive(clients, Workload::fill(RECIPIENTS), Until::Events(size)).await?.workload;
    let full = node.server.resident_bytes()?;
    ensure!(taken.events() == size, "{} of {size} notifications are waiting", taken.events());
    node.server.stop().await?;
    Ok([empty, full])
}

struct Loaded {
    resident_at_start: f64,
    events_per_second: f64,
}

/// The copy runs without the `delay`: what waits keeps its time, and the load goes straight to the inboxes.
async fn among_waiting(run: Run<'_>, original: &Path, each: u64) -> Result<Loaded> {
    for file in STORE_FILES.into_iter().filter(|file| original.join(file).exists()) {
        fs::copy(original.join(file), run.directory.join(file))?;
    }
    settle_disk(run.directory).await?;
    let node = Node::start(run, "").await?;
    let loaded = intake(&node, run, 0).await?;

    let mut client = node.reader().await?;
    for id in (0..RECIPIENTS).step_by(100).map(|number| Recipient(number).id()) {
        let left = waiting_for(&mut client, &id).await?;
        ensure!(left == each, "{left} of {each} notifications still wait for {id}");
    }
    Ok(loaded)
}

async fn intake(node: &Node, run: Run<'_>, earlier_items: u64) -> Result<Loaded> {
    let resident_at_start = node.server.resident_bytes()?;
    let outcome = node.take_events(BATCH, Workload::new(), run.until()).await?;
    node.check_inboxes(&outcome.workload, earlier_items).await?;
    Ok(Loaded { resident_at_start, events_per_second: outcome.events_per_second })
}

async fn waiting_for(client: &mut Reader<'_>, id: &str) -> Result<u64> {
    let (mut total, mut after) = (0, String::new());
    loop {
        let page = client.json(&format!("/v1/scheduled?recipient={id}&limit=1000{after}")).await?;
        total += page["items"].as_array().context("no list of what waits")?.len() as u64;
        let Some(next) = page["next"].as_str() else { return Ok(total) };
        after = format!("&after={next}");
    }
}

/// In seconds: from the common time until nothing waits, and a bystander's answers before and during that.
struct Rush {
    all_decided: f64,
    idle: Samples,
    meanwhile: Samples,
}

pub async fn due_together(bench: &Bench) -> Result<Vec<Line>> {
    let size = count(bench.scaled(DUE_TOGETHER));
    let sides = [Side::new(format!("{size} due at once, until all are decided"), |run| Box::pin(rush(run)))];
    let ([side], []) = bench.alternate(sides, []).await?;

    let bystander = |which: &str, of: fn(&Samples) -> Option<f64>, target| {
        let meanwhile = side.rounds.iter().filter_map(|round| of(&round.meanwhile));
        let idle = side.rounds.iter().filter_map(|round| of(&round.idle));
        let figure = Figure::new(format!("Intake while {size} fall due, {which}"), meanwhile);
        figure.beside(Figure::new(format!("Just before, {which}"), idle), Unit::Milliseconds, target)
    };
    let all_decided = Figure::new(&side.label, side.rounds.iter().map(|round| round.all_decided));
    Ok(vec![
        all_decided.alone(Unit::Milliseconds, Never { over: 30.0 }),
        bystander("p50", Samples::median, Report),
        bystander("slowest", Samples::most, Never { over: 0.25 }),
    ])
}

async fn rush(run: Run<'_>) -> Result<Rush> {
    let (node, size) = (Node::start(run, "").await?, run.bench.scaled(DUE_TOGETHER));
    let due = schedule(&node, size).await?;
    let spare = due.checked_duration_since(Instant::now() + IDLE);
    sleep(spare.context("the reminders were taken too slowly to wait for their time")?).await;

    let (mut watcher, mut sender, mut numbers) = (node.reader().await?, node.reader().await?, 0..);
    ensure!(unread(&mut watcher, &Recipient(0).id()).await? == 0, "a reminder went before its time");
    let idle = answers_until(&mut sender, &mut numbers, || Instant::now() >= due).await?;

    let is_done = Cell::new(false);
    let watching = async {
        while watcher.json("/v1/scheduled?limit=1").await?["items"] != json!([]) {
            ensure!(due.elapsed() < GIVE_UP_AFTER, "reminders still wait after {GIVE_UP_AFTER:?}");
            sleep(LOOK_EVERY).await;
        }
        is_done.set(true);
        anyhow::Ok(due.elapsed().as_secs_f64())
    };
    let sending = answers_until(&mut sender, &mut numbers, || is_done.get());
    let (all_decided, meanwhile) = tokio::try_join!(watching, sending)?;

    for number in 0..RECIPIENTS {
        let (id, expected) = (Recipient(number).id(), size.saturating_sub(number).div_ceil(RECIPIENTS));
        let items = unread(&mut watcher, &id).await?;
        ensure!(items == expected, "{id} has {items} items for {expected} reminders");
    }
    let (items, notes) = (unread(&mut watcher, "bystander").await?, numbers.start);
    ensure!(items == notes, "the bystander has {items} items for {notes} events");
    Ok(Rush { all_decided, idle, meanwhile })
}

/// Sends an event of its own for each reminder, to each recipient in turn, and gives their common time.
async fn schedule(node: &Node, size: u64) -> Result<Instant> {
    let (now, clock) = (Instant::now(), SystemTime::now().duration_since(UNIX_EPOCH)?);
    let due_seconds = (clock + IDLE).as_secs() + 2 + size / REMINDERS_PER_SECOND_MIN;
    let send_at = jiff::Timestamp::from_second(due_seconds.try_into()?)?.to_string();
    let reminder = |number: u64| {
        let (subject, to) = (format!("task_{number}"), Recipient(number % RECIPIENTS).id());
        json!({"type": "task.due", "subject": subject, "to": to, "send_at": send_at})
    };

    let (mut client, mut scheduled) = (node.reader().await?, 0);
    for from in (0..size).step_by(REMINDERS_PER_REQUEST) {
        let events = Value::from_iter((from..size).take(REMINDERS_PER_REQUEST).map(reminder));
        let receipts = client.call("POST", "/v1/events/batch", &json!({"events": events}), "202").await?;
        scheduled += scheduled_in(&receipts);
    }
    ensure!(scheduled == size, "{scheduled} of {size} reminders were scheduled");
    Ok(now + (Duration::from_secs(due_seconds) - clock))
}

/// In seconds, of one client who sends event after event.
async fn answers_until(
    sender: &mut Reader<'_>,
    numbers: &mut RangeFrom<u64>,
    is_over: impl Fn() -> bool,
) -> Result<Samples> {
    let mut times = Vec::new();
    while !is_over() {
        let note = json!({"type": "note", "to": "bystander", "data": {"number": numbers.next()}});
        let started = Instant::now();
        sender.post("/v1/events", &note).await?;
        times.push(started.elapsed().as_secs_f64());
    }
    Ok(Samples::from_iter(times))
}

async fn unread(client: &mut Reader<'_>, id: &str) -> Result<u64> {
    client.json(&format!("/v1/recipients/{id}/inbox?limit=1")).await?["unread"]
        .as_u64()
        .context("no count of unread items")
}
