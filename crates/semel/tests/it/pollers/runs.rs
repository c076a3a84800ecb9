//! When a run happens, and on which node.

use std::io::Write;
use std::net::TcpStream;
use std::thread;

use super::*;

on_both_stores!(a_restart_polls_only_if_due, a_run_that_a_stop_cuts_short_is_made_again);

fn a_restart_polls_only_if_due(store: StoreKind) {
    let web = Website::start();
    web.set("/rare", listing([1]));
    web.set("/often", listing([]));
    let sources = [poller("a", &web, &["/rare"], ""), poller("b", &web, &["/often"], "every = '50ms'")];
    let mut semel = start(store, &[TO_ADA, &sources[0], &sources[1]]);
    let before = semel.list("/v1/sources")[0]["poll"].clone();

    semel.restart();
    let visits = web.visits("/often").len();
    eventually("the other source has run twice", || web.visits("/often").len() > visits + 1);
    assert_eq!((web.visits("/rare").len(), &semel.list("/v1/sources")[0]["poll"]), (1, &before));
    assert_eq!(counts(&run(&semel, "a")), [1, 0, 1, 0]);
}

fn a_run_that_a_stop_cuts_short_is_made_again(store: StoreKind) {
    let web = Website::start();
    web.set("/list", listing([1]));
    web.stall(true);
    let mut semel = Semel::start(store, &[TO_ADA, &poller("list", &web, &["/list"], "")]);
    eventually("the run is under way", || web.visits("/").len() == 1);
    assert_eq!(semel.list("/v1/sources")[0]["poll"]["running"], true);

    semel.restart();
    web.stall(false);
    await_first_runs(&semel);
    assert_eq!(heard(&semel), ["1"]);
}

#[test]
fn a_requested_run_goes_on_when_its_client_hangs_up() {
    let web = Website::start();
    web.set("/list", listing([]));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &poller("list", &web, &["/list"], "")]);
    web.set("/list", listing([1]));
    web.stall(true);

    let (mut client, key) = (TcpStream::connect(semel.address()).unwrap(), semel.site.admin_key());
    write!(client, "POST /v1/sources/list/run HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {key}\r\n\r\n")
        .unwrap();
    eventually("the run is under way", || web.visits("/").len() == 2);
    drop(client);
    assert_contains(&semel.post_nothing("/v1/sources/lsit/run").problem(404, "not_found"), "`list`");
    web.stall(false);
    eventually("the item is heard of", || heard(&semel) == ["1"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn two_nodes_take_turns() {
    let web = Website::start();
    web.set("/list", listing(1..=3));
    web.stall(true);
    let site = Site::new(StoreKind::Postgres, &[TO_ADA, &poller("list", &web, &["/list"], "")]);
    let nodes = [site.serve(), site.serve()];
    eventually("a run is under way", || !web.visits("/").is_empty());

    let apis = nodes.each_ref().map(|node| Api::clone(node));
    let requests = apis.map(|api| thread::spawn(move || counts(&run(&api, "list"))));
    assert_eq!(web.visits("/").len(), 1);
    web.stall(false);
    assert_eq!(requests.map(|request| request.join().unwrap()), [[3, 0, 3, 0]; 2]);
    assert_eq!((web.visits("/").len(), heard(&nodes[1]).len()), (3, 3));
}

#[test]
#[ignore = "needs scripts/test"]
fn a_node_takes_over_from_one_that_died_while_polling() {
    let web = Website::start();
    web.set("/list", listing([1]));
    web.stall(true);
    let site = Site::new(StoreKind::Postgres, &[TO_ADA, &poller("list", &web, &["/list"], "")]);
    let first = site.serve();
    eventually("the run is under way", || web.visits("/").len() == 1);

    let second = site.serve();
    drop(first);
    web.stall(false);
    await_first_runs(&second);
    assert_eq!(heard(&second), ["1"]);
}

/// What Ada hears of when a poller's URL is edited, first to one that fails, while its list changes.
fn heard_across_an_edit(kind: &str, settings: &str, before: Page, after: impl Fn() -> Page) -> Vec<String> {
    let web = Website::start();
    let config = |path| source(kind, "list", &web, &[path], settings);
    web.set("/first", before);
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &config("/first")]);
    web.set("/second", after());
    for path in ["/typo", "/second"] {
        assert!(semel.reload(&[TO_ADA, &config(path)]));
        run(&semel, "list");
    }
    heard(&semel)
}

#[test]
fn an_edited_url_loses_nothing_that_came_meanwhile() {
    let polled = |settings: &str, before, after: &dyn Fn() -> Page| {
        heard_across_an_edit("poll", &format!("items = '$[*]'\nid = 'id'\n{settings}"), before, after)
    };
    assert_eq!(polled("", listing(1..=3), &|| listing(2..=4)), ["4"]);
    let dated = || {
        Page::json(
            json!([{"id": 7}, {"id": 8, "at": "2020-01-01T00:00:00Z"}, {"id": 9, "at": jiff::Timestamp::now()}]),
        )
    };
    assert_eq!(polled("time = 'at'", listing(1..=3), &dated), ["9"]);
    let status = |status| Page::json(json!([{"id": "db", "status": status}]));
    assert_eq!(polled("version = 'status'", status("up"), &|| status("down")), ["db"]);

    let feed = |last: u64| {
        let items =
            Vec::from_iter((1..=last).map(|n| json!({"id": n.to_string(), "title": format!("Post {n}")})));
        Page::json(json!({"version": "https://jsonfeed.org/version/1.1", "title": "Blog", "items": items}))
    };
    assert_eq!(heard_across_an_edit("feed", "", feed(3), || feed(4)), ["4"]);
}

#[test]
fn pages_that_hold_nothing_known_count_an_error() {
    let web = Website::start();
    let show = |ids: [u64; 2]| {
        web.set(
            "/list",
            Page::json(json!({"items": ids.map(|id| json!({"id": id})), "next": web.url("/more")})),
        );
    };
    show([2, 1]);
    let settings = "items = '$.items[*]'\nid = 'id'\nnext = 'next'\nmax_pages = 1";
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &source("poll", "list", &web, &["/list"], settings)]);
    show([3, 2]);
    assert_eq!(counts(&run(&semel, "list")), [2, 1, 1, 0]);
    show([6, 5]);
    assert_eq!(counts(&run(&semel, "list")), [2, 2, 0, 1]);
    assert_contains(text(&last_run(&semel)["failures"][0]), "raise it");
}
