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

#[test]
fn an_edited_url_loses_nothing_that_came_meanwhile() {
    let web = Website::start();
    let config = |path| source("poll", "list", &web, &[path], "items = '$[*]'\nid = 'id'\ntime = 'at'");
    web.set("/first", listing(1..=3));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &config("/first")]);
    web.set("/same", listing(2..=4));
    assert!(semel.reload(&[TO_ADA, &config("/same")]));
    run(&semel, "list");
    let finished_at: jiff::Timestamp = text(&last_run(&semel)["finished_at"]).parse().unwrap();

    let later = finished_at + jiff::SignedDuration::from_millis(1);
    web.set(
        "/other",
        Page::json(json!([{"id": 7}, {"id": 8, "at": "2020-01-01T00:00:00Z"}, {"id": 9, "at": later}])),
    );
    assert!(semel.reload(&[TO_ADA, &config("/other")]));
    run(&semel, "list");
    assert_eq!(heard(&semel), ["4", "9"]);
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
