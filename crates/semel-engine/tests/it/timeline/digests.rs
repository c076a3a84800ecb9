//! Digests: what they collect, when they are sent, and what they survive.

use semel_core::model::{Counters, Outcome};
use semel_core::rules::{Digest, EventRule, Schedule};
use semel_core::template::Templates;
use semel_core::value::{TimeOfDay, parse_zone};
use serde_json::json;

use super::world::{Answer, World, rules};
use super::{by_email, comment, comment_on, disk_full, fields, five_minutes, summing_up, template};

#[test]
fn concurrent_events_make_one_digest() {
    let mut world = World::with_rule(summing_up(five_minutes()));
    world.at("09:00");
    for pending in (0..50).map(|n| world.begin_submit(comment(n))).collect::<Vec<_>>() {
        Answer(world.finish(pending)).expect_digested();
    }
    world.run_until_idle().expect_heard(["09:05 inbox ada"]);
    assert_eq!(world.digests("ada"), [Vec::from_iter(0..50)]);
}

#[test]
fn each_group_has_its_own_digest() {
    let mut world =
        World::with_rule(summing_up(Digest { group_by: Some(fields(&["subject"])), ..five_minutes() }));
    for (n, (time, subject)) in (0..).zip([("09:00", "a"), ("09:01", "b"), ("09:02", "a"), ("09:03", "b")]) {
        world.at(time).submit(comment_on(subject, n)).expect_digested();
    }
    world.run_until_idle().expect_heard(["09:05 inbox ada", "09:06 inbox ada"]);
    assert_eq!(world.digests("ada"), [[0, 2], [1, 3]]);
}

#[test]
fn a_digest_is_whole_after_a_crash_while_it_is_open_and_another_as_it_is_flushed() {
    let mut world = World::with_rule(summing_up(five_minutes()));
    world.at("09:00").submit(comment(0)).expect_digested();
    world.at("09:01").restart().submit(comment(1)).expect_digested();
    world.faults.fail_commits(disk_full(), |changes| !changes.flushed.is_empty());
    world.at("09:05:01").crash();
    assert!(!world.faults.failed_commits().is_empty(), "the flush had begun");
    world.faults.heal();
    world.at("09:06").restart().restart().expect_heard(["09:06 inbox ada"]);
    assert_eq!(world.digests("ada"), [[0, 1]]);
}

#[test]
fn a_duplicate_is_left_out_of_a_digest() {
    let mut world = World::with_rule(summing_up(five_minutes()));
    for n in 0..5 {
        world.at("09:00").submit(comment(n)).expect_digested();
    }
    world.submit(comment(2)).expect_deduped();
    world.run_until_idle().expect_heard(["09:05 inbox ada"]);
    assert_eq!(world.digests("ada"), [[0, 1, 2, 3, 4]]);
}

#[test]
fn a_full_digest_goes_early_and_the_next_has_its_own_window() {
    let mut world = World::with_rule(summing_up(Digest { max: 2, ..five_minutes() }));
    for (n, time) in (0..).zip(["09:00", "09:01", "09:02"]) {
        world.at(time).submit(comment(n)).expect_digested();
    }
    world.run_until_idle().expect_heard(["09:01 inbox ada", "09:07 inbox ada"]);
    assert_eq!(world.digests("ada"), [vec![0, 1], vec![2]]);
}

#[test]
fn a_leading_event_is_sent_at_once_and_is_not_repeated_in_the_digest() {
    let mut world = World::with_rule(summing_up(Digest { leading: true, ..five_minutes() }));
    world.at("09:00").submit(comment(0)).expect_sent();
    world.at("09:01").submit(comment(1)).expect_digested();
    world.at("09:02").submit(comment(2)).expect_digested();
    world.at("10:00").submit(comment(3)).expect_sent();
    world.run_until_idle().expect_heard(["09:00 inbox ada", "09:05 inbox ada", "10:00 inbox ada"]);
    assert_eq!(world.digests("ada"), [[1, 2]]);
}

#[test]
fn a_digest_has_its_own_words_on_every_channel() {
    let (title, body) =
        ("{{ data.count }} comments", "{% for e in data.events %}#{{ e.data.n }}{% endfor %}");
    let templates = Templates { title: template(title), body: template(body), ..Templates::default() };
    let mut entry = summing_up(Digest { templates, ..five_minutes() });
    entry.templates.title = template("One comment");
    entry.personal.extend(by_email().personal);
    let mut world = World::with_rule(entry);
    world.at("09:00").save("ada", json!({"addresses": {"email": "ada@acme.test"}}));
    world.submit(comment(7)).expect_digested();
    world.submit(comment(8)).expect_digested();
    let heard = world.run_until_idle().expect_heard(["09:05 inbox ada", "09:05 email ada"]);
    assert_eq!(heard.map(|heard| heard.text), ["2 comments\n#7#8"; 2]);
}

#[test]
fn preferences_are_checked_again_at_the_flush() {
    let mut world = World::with_rule(summing_up(five_minutes()));
    let mut event = comment(0);
    event["to"] = json!(["ada", "bob"]);
    world.at("09:00").submit(event).expect_accepted(Counters { digested: 2, ..Counters::default() });
    world.at("09:01").save("ada", json!({"preferences": {"*": {"*": false}}}));
    world.run_until_idle().expect_heard(["09:05 inbox bob"]);
    let [collected, flushed] = world.history("ada").try_into().unwrap();
    assert_eq!((collected.digest, flushed.outcome), (Some(flushed.event), Outcome::SuppressedByPrefs));
}

#[test]
fn an_open_digest_keeps_its_deadline_through_a_reload() {
    let mut world = World::with_rule(summing_up(five_minutes()));
    world.at("09:00").submit(comment(0)).expect_digested();
    world.reload(rules([summing_up(Digest::new(Schedule::Window(super::HOUR)))]));
    world.at("09:01").submit(comment(1)).expect_digested();
    world.at("09:05").submit(comment(2)).expect_digested();
    world.run_until_idle().expect_heard(["09:05 inbox ada", "10:05 inbox ada"]);
    assert_eq!(world.digests("ada"), [vec![0, 1], vec![2]]);
}

#[test]
fn a_digest_whose_entry_is_removed_still_goes_to_its_channels() {
    let mut world = World::with_rule(EventRule { digest: Some(five_minutes()), ..by_email() });
    world.at("09:00").submit(super::invitation("ada")).expect_digested();
    world.reload(rules([]));
    world.run_until_idle().expect_heard(["09:05 email ada"]);
}

/// Ada lives in Paris, and the type's own zone is Tokyo's.
fn daily(date: &str, at: &str) -> World {
    let schedule =
        Schedule::Daily { at: TimeOfDay::parse(at).unwrap(), zone: parse_zone("Asia/Tokyo").unwrap() };
    let mut world = World::starting_on(date, rules([summing_up(Digest::new(schedule))]));
    world.save("ada", json!({"timezone": "Europe/Paris"}));
    world
}

#[test]
fn a_daily_digest_follows_its_recipients_clock_in_winter_and_summer() {
    for (date, heard) in [("2027-01-15", "08:00 inbox ada"), ("2027-07-15", "07:00 inbox ada")] {
        let mut world = daily(date, "09:00");
        let mut event = comment(0);
        event["to"] = json!(["ada", "bob"]);
        world.at("01:00").submit(event).expect_accepted(Counters { digested: 2, ..Counters::default() });
        world.run_until_idle().expect_heard([heard, "+1d 00:00 inbox bob"]);
    }
}

#[test]
fn a_daily_digest_comes_once_on_a_day_that_skips_or_repeats_its_time() {
    for (date, between, heard) in [
        ("2027-03-28", "01:40", ["01:30 inbox ada", "+1d 00:30 inbox ada"]),
        ("2027-10-31", "01:10", ["00:30 inbox ada", "+1d 01:30 inbox ada"]),
    ] {
        let mut world = daily(date, "02:30");
        world.submit(comment(0)).expect_digested();
        world.at(between).submit(comment(1)).expect_digested();
        world.run_until_idle().expect_heard(heard);
    }
}
