//! Alertmanager, whose replicas each send their own copy.

use super::*;

#[test]
fn replicas_copies_meet_in_the_default_window() {
    let entry = "[events.'alertmanager.alert']\nto = ['ada']\ndedup = { window = '1h' }";
    let semel = Semel::start(StoreKind::Sqlite, &[&source("alertmanager", ""), entry]);
    let alert = |replica: usize, fingerprint, status| {
        json!({"status": status, "fingerprint": fingerprint, "labels": {"instance": fingerprint},
            "annotations": {"value": replica}, "generatorURL": format!("http://prometheus-{replica}.test"),
            "startsAt": "2030-01-31T09:00:00Z", "endsAt": format!("2030-01-31T09:05:0{replica}Z")})
    };
    let post =
        |alerts| tally(&bearing(&semel, SECRET).post("/v1/hooks/alertmanager", &json!({"alerts": alerts})));

    let copies =
        at_once(2, |replica| post(json!([alert(replica, "a1", "firing"), alert(replica, "b2", "firing")])));
    assert_eq!(copies, [[2, 0, 0]; 2]);
    assert_eq!(post(json!([{}, alert(0, "a1", "resolved"), alert(0, "b2", "firing")])), [2, 0, 1]);
    assert_eq!(post(json!("none")), REJECTED);

    let data = told(&semel, "data");
    assert_eq!(pluck(&data, "fingerprint"), ["a1", "b2", "a1"]);
    assert_eq!(data[2], alert(0, "a1", "resolved"));
}

#[test]
#[ignore = "needs scripts/test"]
fn two_real_replicas_tell_each_change_once_and_in_order() {
    let pager = Receiver::replying(&[Reply::Status(500)]);
    let entry = "[events.'alertmanager.alert']\nchannels = ['pager', 'inbox']\nto = ['ada']\n\
                 dedup = { window = '1h', on_change = ['data.status'] }";
    let channel = pager.channel("pager", &tireless_retries());
    let semel = Semel::start(StoreKind::Sqlite, &[&source("alertmanager", ""), &channel, entry]);
    let url = format!("{}/v1/hooks/alertmanager", semel.url());
    let replicas = [(); 2].map(|()| Alertmanager::posting_to(&url, SECRET, "4h"));
    let heard = || semel.list("/v1/recipients/ada/history").len();

    let at = |seconds| jiff::Timestamp::from_second(now() + seconds).unwrap().to_string();
    let (long_ago, just_now, later) = (at(-600), at(-1), at(3600));
    for span in [[&long_ago, &later], [&long_ago, &just_now], [&at(0), &later]] {
        for replica in &replicas {
            let before = heard();
            replica.report(
                &json!({"labels": {"alertname": "DiskFull"}, "startsAt": span[0], "endsAt": span[1]}),
            );
            eventually("the replica has posted", || heard() > before);
        }
    }

    let refused = pager.requests().len();
    pager.reply_from_now(Reply::Status(200));
    assert_eq!(semel.settle().len(), 3);
    let mut posts: Vec<_> = pager.requests()[refused..].iter().map(|request| request.json()).collect();
    posts.dedup();
    let alerts: Vec<_> = posts.iter().map(|post| post["data"].clone()).collect();
    assert_eq!(pluck(&alerts, "status"), ["firing", "resolved", "firing"]);
    assert_eq!(pluck(&posts, "subject"), pluck(&alerts, "fingerprint"));
    assert_eq!(told(&semel, "data"), alerts);
}
