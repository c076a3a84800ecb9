//! Which items of a JSON list become events.

use super::*;

on_both_stores!(
    a_failed_page_moves_no_cursor,
    a_listed_item_outlasts_the_retention_and_a_pruned_one_is_below_the_bound,
    odd_items_keep_their_text_or_are_rejected_once,
    a_removed_poller_is_forgotten,
    a_status_that_returns_is_told_under_the_default_window
);

#[test]
fn overlapping_lists_and_sources_tell_of_each_item_once() {
    let web = Website::start();
    let tags: Vec<_> = (0..8).map(|tag| format!("/tag/{tag}")).collect();
    let tags: Vec<_> = tags.iter().map(String::as_str).collect();
    for (tag, path) in (0..).zip(&tags) {
        web.set(path, listing((0..20).map(|rank| (tag * 5 + rank) % 43)));
    }
    let sources = ["a", "b"].map(|name| poller(name, &web, &tags, "scope = 'site'"));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &sources[0], &sources[1]]);

    assert_eq!(counts(&run(&semel, "a")), [160, 0, 160, 0]);
    assert_eq!(heard(&semel), sorted((0..43).map(|id| id.to_string())));
}

#[test]
fn versions_and_unordered_ids_are_not_missed() {
    let web = Website::start();
    web.set("/top", Page::json(json!([{"id": 900, "edited_at": null}, {"id": 5, "edited_at": "a"}])));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &poller("top", &web, &["/top"], "version = 'edited_at'")]);

    web.set("/top", Page::json(json!([{"id": 5, "edited_at": "b"}, {"id": 900, "likes": 1}, {"id": 2}])));
    assert_eq!(counts(&run(&semel, "top")), [3, 2, 1, 0]);
    assert_eq!(counts(&run(&semel, "top")), [3, 0, 3, 0]);
    assert_eq!(heard(&semel), ["2", "5", "5", "900"]);
}

#[test]
fn a_url_that_is_added_skips_its_own_backlog_alone() {
    let web = Website::start();
    let config = |paths: &[&str]| source("poll", "tags", &web, paths, "items = '$[*]'\nid = 'id'");
    web.set("/old", listing([1, 2]));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &config(&["/old"])]);

    web.set("/old", listing([1, 2, 3, 4]));
    web.set("/added", listing([4, 50, 51]));
    assert!(semel.reload(&[TO_ADA, &config(&["/added", "/old"])]));
    assert_eq!(run(&semel, "tags")["skipped"], 2);
    web.set("/added", listing([50, 51, 52]));
    run(&semel, "tags");
    assert_eq!(heard(&semel), ["3", "4", "52"]);
}

fn a_failed_page_moves_no_cursor(store: StoreKind) {
    let web = Website::start();
    let item = |id: u64, time: &str| Page::json(json!([{"id": id, "at": time}]));
    let first =
        item(1, "2020-01-02T12:00:00Z").with("etag", "W/\"one\"").with("link", "</two>; rel=\"next\"");
    web.set("/one", first);
    web.set("/two", Page::status(500).with("etag", "\"error\""));
    web.set("/other", listing([9]));
    let paths = ["/one?since={{ since }}", "/other"];
    let semel = start(store, &[TO_ADA, &poller("paged", &web, &paths, "time = 'at'")]);
    assert_eq!(counts(&last_run(&semel)), [2, 2, 0, 1]);
    assert_contains(
        text(&semel.list("/v1/sources")[0]["trouble"]["last_error"]),
        "page 2: the answer is 500",
    );

    web.set("/two", item(2, "2020-01-01T12:00:00Z").with("link", "</two>; rel=next"));
    assert_eq!(counts(&run(&semel, "paged")), [3, 1, 2, 0]);
    assert_eq!(counts(&run(&semel, "paged")), [1, 0, 1, 0]);
    let visits = web.visits("/one");
    let asked: Vec<_> =
        visits.iter().map(|visit| (visit.uri.as_str(), visit.header("if-none-match"))).collect();
    let from_the_start = ("/one?since=1971-01-01T00:00:00Z", None);
    assert_eq!(
        asked,
        [from_the_start, from_the_start, ("/one?since=2020-01-02T11:55:00Z", Some("W/\"one\""))]
    );
    assert_eq!(semel.list("/v1/sources")[0]["trouble"], Value::Null);
}

fn a_listed_item_outlasts_the_retention_and_a_pruned_one_is_below_the_bound(store: StoreKind) {
    let web = Website::start();
    let [stays, leaves] = [1, 2].map(|id| json!({"id": id, "at": "2020-01-01T00:00:00Z"}));
    web.set("/list", Page::json(json!([stays, leaves])));
    let semel =
        start(store, &["retention.ids = '200ms'", TO_ADA, &poller("list", &web, &["/list"], "time = 'at'")]);
    web.set("/list", Page::json(json!([stays])).with("etag", "\"v2\""));
    run(&semel, "list");

    let witness = json!({"type": "note", "id": "witness", "subject": "witness", "except": ["ada"]});
    semel.send(&witness);
    eventually("the retention has passed", || semel.send(&witness)["status"] == "accepted");
    assert_eq!(counts(&run(&semel, "list")), [0; 4]);
    web.set("/list", Page::json(json!([stays, leaves])));
    let tally = run(&semel, "list");
    assert_eq!((counts(&tally), &tally["skipped"]), ([2, 0, 1, 0], &json!(1)));
    assert_eq!(heard(&semel), ["1", "2"]);
}

fn odd_items_keep_their_text_or_are_rejected_once(store: StoreKind) {
    let (web, long) = (Website::start(), "x".repeat(5000));
    let exact = r#"{"id": 12345678901234567890123, "price": 1.10}"#;
    let good =
        format!(r#"{exact}, {{"id": 12345678901234567890124}}, {{"id": "{long}a"}}, {{"id": "{long}b"}}"#);
    let deep = format!(r#"{{"id": 7, "in": {}{}}}"#, "[".repeat(500), "]".repeat(500));
    web.set(
        "/odd",
        Page::new(format!("\u{feff}[{{\"name\": 1}}, {deep}, {{\"id\": 8, \"id\": 9}}, {good}]")),
    );
    let semel = start(store, &[TO_ADA, &poller("odd", &web, &["/odd"], "")]);

    assert_eq!((counts(&last_run(&semel)), &last_run(&semel)["rejected"]), ([7, 4, 0, 0], &json!(3)));
    assert_eq!(counts(&run(&semel, "odd")), [7, 0, 7, 0]);
    assert_contains(&semel.get("/v1/recipients/ada/inbox").body, exact);
}

#[test]
fn a_next_path_leads_through_at_most_max_pages() {
    let web = Website::start();
    for page in 1..=5 {
        let body = json!({"data": [{"key": {"n": page}}], "paging": {"next": format!("?page={}", page + 1)}});
        web.set(&format!("/list?page={page}"), Page::json(body));
    }
    let settings =
        "items = '$.data[*]'\nid = 'key.n'\nnext = 'paging.next'\nmax_pages = 3\nfirst_run = 'emit'";
    let semel =
        start(StoreKind::Sqlite, &[TO_ADA, &source("poll", "list", &web, &["/list?page=1"], settings)]);
    assert_eq!(heard(&semel), ["1", "2", "3"]);
}

#[test]
fn each_tenant_gets_a_batch_of_its_own_items() {
    let web = Website::start();
    let items = json!([{"id": 1, "org": "acme"}, {"id": 2, "org": "globex"}, {"id": 3, "org": "acme"}]);
    web.set("/list", Page::json(items.clone()));
    let settings = "emit = 'batch'\ntenant = '{{ data.org }}'";
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &poller("list", &web, &["/list"], settings)]);

    let data =
        |tenant| Vec::from_iter(semel.tenant(tenant).inbox("ada").iter().map(|item| item["data"].clone()));
    assert_eq!(data("acme"), [json!({"count": 2, "items": [items[0], items[2]]})]);
    assert_eq!(data("globex"), [json!({"count": 1, "items": [items[1]]})]);
}

#[test]
fn a_poller_counts_toward_health_only_what_it_emits() {
    let web = Website::start();
    web.set("/list", listing(0..25));
    let sources = ["a", "b"].map(|name| poller(name, &web, &["/list?1", "/list?2"], "scope = 'site'"));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &sources[0], &sources[1]]);
    assert_eq!(counts(&run(&semel, "a")), [50, 0, 50, 0]);

    let health = semel.get("/v1/health").expect(200);
    assert_eq!(health["sources"], json!([{"source": "site", "events": 25, "unique": 25, "ratio": 1.0}]));
    assert_eq!(health["findings"], json!([]));
}

#[test]
fn changes_beyond_max_pages_hold_the_cursor_back_until_it_is_raised() {
    let web = Website::start();
    let config = |pages| poller("changes", &web, &["/changes?since={{ since }}"], pages);
    web.set("/changes", listing([1]).with("link", "</older>; rel=next"));
    web.set("/older", listing([2]));
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &config("max_pages = 1")]);
    assert_eq!(counts(&last_run(&semel)), [1, 1, 0, 0]);

    web.set("/changes", listing([4]).with("link", "</older>; rel=next"));
    web.set("/older", listing([3]));
    assert_eq!(counts(&run(&semel, "changes")), [1, 1, 0, 1]);
    assert_contains(text(&last_run(&semel)["failures"][0]), "`max_pages`");
    assert!(semel.reload(&[TO_ADA, &config("max_pages = 2")]));
    assert_eq!(counts(&run(&semel, "changes")), [2, 1, 1, 0]);
    assert_eq!(heard(&semel), ["1", "3", "4"]);
}

#[test]
fn a_cut_list_whose_order_is_plain_loses_nothing_and_needs_nobody() {
    let web = Website::start();
    let page = |days: &[u64]| {
        let item = |day| json!({"id": day, "at": format!("2020-01-0{day}T00:05:00Z")});
        Page::json(days.iter().map(item).collect::<Value>())
    };
    let cut = |days: &[u64]| page(days).with("link", "</more>; rel=next");
    let set = |since: &str, page| web.set(&format!("/changes?since={since}T00:00:00Z"), page);
    // The backlog comes oldest first, and is skipped to its end.
    set("1971-01-01", cut(&[1, 2]));
    set("2020-01-02", page(&[2, 3]));
    let settings = "items = '$[*]'\nid = 'id'\ntime = 'at'\nmax_pages = 1";
    let source = source("poll", "changes", &web, &["/changes?since={{ since }}"], settings);
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &source]);
    assert_eq!(counts(&run(&semel, "changes")), [2, 0, 1, 0]);

    set("2020-01-03", cut(&[3, 4, 5]));
    assert_eq!(counts(&run(&semel, "changes")), [3, 2, 1, 0]);
    // Newest first, and read back to before `since`.
    set("2020-01-05", cut(&[6, 5, 4]));
    assert_eq!(counts(&run(&semel, "changes")), [3, 1, 2, 0]);
    assert_eq!(heard(&semel), ["4", "5", "6"]);
}

fn a_removed_poller_is_forgotten(store: StoreKind) {
    let web = Website::start();
    web.set("/list", listing([1]));
    let [stays, leaves] = ["stays", "leaves"].map(|name| poller(name, &web, &["/list"], ""));
    let semel = start(store, &[TO_ADA, &stays, &leaves]);

    eventually("it is forgotten", || {
        semel.reload(&["retention.ids = '1ms'", TO_ADA, &stays]) && semel.log().contains("forgotten")
    });
    assert_contains(&semel.log_line("forgotten"), "leaves");
    assert_eq!(counts(&run(&semel, "stays")), [1, 0, 1, 0]);
}

fn a_status_that_returns_is_told_under_the_default_window(store: StoreKind) {
    let web = Website::start();
    let show = |status| web.set("/status", Page::json(json!([{"id": "api", "status": status}])));
    show("up");
    let source =
        source("poll", "status", &web, &["/status"], "items = '$[*]'\nid = 'id'\nversion = 'status'");
    let semel = start(store, &["[events.post]\nto = ['ada']\ntitle = '{{ data.status }}'", &source]);
    for (status, new) in [("down", 1), ("up", 1), ("up", 0), ("down", 1)] {
        show(status);
        assert_eq!(run(&semel, "status")["new"], new);
    }
    assert_eq!(heard(&semel), ["down", "down", "up"]);
}

#[test]
fn an_answer_without_the_list_fails_and_ends_no_first_run() {
    let web = Website::start();
    let sources = [("bare", "$[*]", false), ("nested", "$.data[*]", false), ("optional", "$.data[*]", true)]
        .map(|(name, items, is_optional)| {
            web.set(&format!("/{name}"), Page::json(json!({"ok": false})));
            let settings = format!("items = '{items}'\nid = 'id'\nitems_optional = {is_optional}");
            source("poll", name, &web, &[&format!("/{name}?since={{{{ since }}}}")], &settings)
        });
    let semel = start(StoreKind::Sqlite, &[TO_ADA, &sources.concat()]);
    let listed = semel.list("/v1/sources");
    for source in &listed[..2] {
        assert_eq!(counts(&source["poll"]["last_run"]), [0, 0, 0, 1]);
        assert_contains(text(&source["trouble"]["last_error"]), "items_optional = true");
    }
    assert_eq!(counts(&listed[2]["poll"]["last_run"]), [0; 4]);

    web.set("/bare", listing([1]));
    web.set("/nested", Page::json(json!({"data": [{"id": 2}]})));
    web.set("/optional", Page::json(json!({"data": [{"id": 3}]})));
    assert_eq!(["bare", "nested", "optional"].map(|name| run(&semel, name)["skipped"].clone()), [1, 1, 0]);
    assert_eq!(heard(&semel), ["3"]);
    assert_eq!(web.visits("/nested")[1].uri, "/nested?since=1971-01-01T00:00:00Z");
}
