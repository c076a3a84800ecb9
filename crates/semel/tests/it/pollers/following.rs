//! Follow lanes.

use super::*;

on_both_stores!(a_failed_follow_request_is_made_again);

const FOLLOW: &str =
    "follow = [{ url = '{{ item.url }}/comments', items = '$[*]', id = 'id', event = 'comment' }]";

fn a_failed_follow_request_is_made_again(store: StoreKind) {
    let web = Website::start();
    let threads = json!([{"id": 1, "url": web.url("/1")}, {"id": 2, "url": "/2"}, {"id": 3, "url": null}]);
    web.set("/threads", Page::json(threads).with("etag", "\"v1\""));
    web.set("/1/comments", Page::status(502));
    web.set("/2/comments", listing([20]));
    let semel = start(store, &[TO_ADA, &poller("threads", &web, &["/threads"], FOLLOW)]);
    assert_eq!(counts(&last_run(&semel)), [4, 4, 0, 1]);

    web.set("/1/comments", listing([10]));
    assert_eq!(counts(&run(&semel, "threads")), [4, 1, 3, 0]);
    assert_eq!(counts(&run(&semel, "threads")), [0; 4]);
    assert_eq!(heard(&semel), ["1", "10", "2", "20", "3"]);
    assert_eq!((web.visits("/2").len(), web.visits("/comments").len()), (1, 0));
}

#[test]
fn a_thread_that_is_gone_stops_holding_the_list_back() {
    let web = Website::start();
    web.set("/threads", Page::json(json!([{"id": 1, "url": "/gone"}])).with("etag", "\"v1\""));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &poller("threads", &web, &["/threads"], FOLLOW)]);
    let later = [(); 3].map(|()| counts(&run(&semel, "threads")));
    assert_eq!(later, [[1, 0, 1, 1], [1, 0, 1, 1], [0; 4]]);
}

#[test]
fn a_link_to_another_origin_is_guarded_and_gets_no_headers() {
    let (web, other) = (Website::start(), Website::start());
    web.set("/follows", Page::json(json!([{"id": 1, "url": other.url("")}])));
    web.set("/pages", listing([]).with("link", &format!("<{}>; rel=next", other.url("/next"))));
    web.set("/moved", Page::status(302).with("location", &other.url("/here")));
    for (path, id) in [("/comments", 2), ("/next", 3), ("/here", 4)] {
        other.set(path, listing([id]));
    }
    let settings = format!("headers = {{ Authorization = 'Bearer t0ken' }}\n{FOLLOW}");
    let source = poller("links", &web, &["/follows", "/pages", "/moved"], &settings);
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &source]);
    assert_eq!((counts(&last_run(&semel)), other.visits("/").len()), ([1, 1, 0, 3], 0));
    assert_contains(text(&last_run(&semel)["failures"][0]), "allow_hosts");

    assert!(semel.reload(&[TO_ADA, &source, &format!("allow_hosts = ['{}']", other.address)]));
    run(&semel, "links");
    assert_eq!(heard(&semel), ["1", "2", "3", "4"]);
    assert!(web.visits("/").iter().all(|visit| visit.header("authorization") == Some("Bearer t0ken")));
    assert!(other.visits("/").iter().all(|visit| visit.header("authorization").is_none()));
}

#[test]
fn a_rate_limit_that_names_no_wait_stops_the_lanes_for_a_minute() {
    for status in [403, 429] {
        let web = Website::start();
        let threads = (1..=50).map(|id| json!({"id": id, "url": format!("/issues/{id}")}));
        web.set("/threads", Page::json(threads.collect::<Value>()));
        web.set("/idle", listing([]));
        web.set("/issues/1/comments", Page::status(status));
        let settings = format!("every = '20ms'\n{FOLLOW}");
        let semel =
            start(StoreKind::Sqlite, &[TO_ADA, &poller("threads", &web, &["/threads", "/idle"], &settings)]);
        assert_eq!((web.visits("/issues").len(), seconds_to_next_run(&semel)), (1, 60));

        // The thread that failed goes last, and so holds no other back.
        (2..=50).for_each(|id| web.set(&format!("/issues/{id}/comments"), listing([100 + id])));
        assert_eq!(counts(&run(&semel, "threads")), [99, 49, 50, 1]);
    }
}
