//! Follow lanes: further requests about each item that is new or has changed.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use semel_connect::http;
use semel_core::poll::{
    DueFollow, FinishPoll, Followed, Listing, Origin, Parent, PlanFollows, PollProgress, Validators,
};
use semel_core::template::Template;
use semel_core::value::{Node, Time};
use semel_engine::{Engine, EngineError};
use tokio::time::Instant;
use url::Url;

use super::collect::{Collector, Pages, RateLimited, render_url};
use super::fetch::{Failure, RATE_LIMIT_WAIT, link};
use super::limits::{LIST_BYTES_MAX, LIST_ITEMS_MAX};
use super::page::Format;

/// After this long a run commits what it has, and leaves the other items to the next.
const FOLLOWING_MAX: Duration = Duration::from_mins(10);
/// Runs that try a URL which is gone or forbidden, before it counts as empty. Until then it holds its list's
/// cursor back.
const LASTING_FAILURES_MAX: u32 = 3;

pub struct FollowLane {
    pub url: Template,
    pub format: Arc<Format>,
}

/// The latest version of an item in this run.
struct Candidate {
    parent: Parent,
    listing: usize,
    sighting: usize,
}

/// What all lanes gave for one item.
struct Harvest {
    followed: Followed,
    failures: Vec<String>,
    bytes: usize,
    wait: Option<Duration>,
    is_rate_limited: bool,
}

impl Harvest {
    fn deferred(parent: Parent) -> Self {
        let followed = Followed { parent, children: Vec::new(), progress: PollProgress::Deferred };
        Self { followed, failures: Vec::new(), bytes: 0, wait: None, is_rate_limited: false }
    }
}

impl Collector {
    pub async fn follow_all(
        &self,
        engine: &Engine,
        limited: &RateLimited,
        run: &mut FinishPoll,
    ) -> Result<(), EngineError> {
        let candidates = candidates(&run.listings);
        if candidates.is_empty() {
            return Ok(());
        }
        let parents =
            candidates.iter().map(|it| (it.parent, run.lease.good_run(run.listings[it.listing].url)));
        let plans = engine.execute(PlanFollows(parents.collect())).await?;
        let mut due: Vec<_> =
            candidates.into_iter().zip(plans).filter_map(|(it, due)| Some((it, due?))).collect();
        // Items that keep failing must not use up the run before the others.
        due.sort_by_key(|(_, due)| due.failures);
        let (deadline, mut bytes, mut is_rate_limited) = (Instant::now() + FOLLOWING_MAX, 0, false);
        let mut children = 0;
        let is_limited = |listing: &Listing| {
            self.url(listing.url, Time::EPOCH).is_ok_and(|url| limited.lock().contains(&url.origin()))
        };
        let are_limited: Vec<bool> = run.listings.iter().map(is_limited).collect();
        for (Candidate { parent, listing: position, sighting }, due) in due {
            let (must_wait, listing) =
                (is_rate_limited || are_limited[position], &mut run.listings[position]);
            let is_full = bytes > LIST_BYTES_MAX || children > LIST_ITEMS_MAX;
            let harvest = if must_wait || is_full || deadline < Instant::now() {
                Harvest {
                    wait: are_limited[position].then_some(RATE_LIMIT_WAIT),
                    ..Harvest::deferred(parent)
                }
            } else {
                self.follow(engine, listing.url, listing.sightings[sighting].body(), parent, due).await
            };
            (bytes, is_rate_limited) = (bytes + harvest.bytes, is_rate_limited || harvest.is_rate_limited);
            children += harvest.followed.children.len();
            listing.wait = listing.wait.max(harvest.wait);
            if harvest.is_rate_limited {
                // Any other list would lead to the same lanes at the next run.
                let wait = harvest.wait.min(Some(RATE_LIMIT_WAIT));
                run.listings.iter_mut().for_each(|listing| listing.wait = listing.wait.max(wait));
            }
            run.failures.extend(harvest.failures);
            run.follows.push(harvest.followed);
        }
        Ok(())
    }

    async fn follow(
        &self,
        engine: &Engine,
        list: usize,
        item: &[u8],
        parent: Parent,
        due: DueFollow,
    ) -> Harvest {
        let mut harvest = Harvest::deferred(parent);
        harvest.followed.progress = PollProgress::Done;
        for (position, lane) in self.follow.iter().enumerate() {
            let (reader, mut pages) =
                (self.reader(engine, &lane.format, Origin::Follow(position)), Pages::default());
            let read = async {
                let home = self.url(list, Time::EPOCH)?;
                let Some(url) = lane.url_for(item, due.since, &home)? else { return Ok(()) };
                self.read_pages(url, &home, Validators::default(), &reader, &mut pages).await.map(drop)
            };
            let problem = match read.await {
                Ok(()) if pages.is_cut => Some("there are more pages than `max_pages`; raise it".to_owned()),
                Ok(()) => None,
                Err(failure) => {
                    if !failure.is_lasting() || due.failures + 1 < LASTING_FAILURES_MAX {
                        harvest.followed.progress = PollProgress::Failed;
                    }
                    harvest.is_rate_limited |= failure.wait().is_some();
                    Some(failure.to_string())
                }
            };
            let describe = |problem| format!("{}, follow lane {}: {problem}", self.label(list), position + 1);
            harvest.failures.extend(problem.map(describe));
            harvest.followed.children.extend(pages.sightings);
            (harvest.bytes, harvest.wait) = (harvest.bytes + pages.bytes, harvest.wait.max(pages.wait));
            if harvest.is_rate_limited {
                break;
            }
        }
        harvest
    }
}

impl FollowLane {
    /// `None` for an item that lacks what the URL is made of, as a notification without a subject's URL does.
    fn url_for(&self, item: &[u8], since: Time, home: &Url) -> Result<Option<Url>, Failure> {
        let item = std::str::from_utf8(item).ok().and_then(|text| Node::parse(text).ok());
        let text = render_url(&self.url, since, item.as_ref())?;
        match http::parse_url(&text) {
            Some(url) => Ok(Some(url)),
            None if render_url(&self.url, since, None).is_ok_and(|blank| blank == text) => Ok(None),
            None => link(home, &text).map(Some),
        }
    }
}

fn candidates(listings: &[Listing]) -> Vec<Candidate> {
    let (mut candidates, mut positions) = (Vec::<Candidate>::new(), HashMap::new());
    for (listing, Listing { sightings, .. }) in listings.iter().enumerate() {
        for (sighting, parent) in sightings.iter().enumerate().filter_map(|(at, it)| Some((at, it.parent?))) {
            let candidate = Candidate { parent, listing, sighting };
            let position = *positions.entry(parent.thread).or_insert(candidates.len());
            match candidates.get_mut(position) {
                None => candidates.push(candidate),
                Some(earlier) if earlier.parent.time < parent.time => *earlier = candidate,
                Some(_) => {}
            }
        }
    }
    candidates
}
