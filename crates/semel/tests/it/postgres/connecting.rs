//! Getting to the database: URLs, TLS, poolers, and nodes that start together.

use super::*;

const SERVE: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];

#[test]
#[ignore = "needs scripts/test"]
fn the_admin_key_is_asked_for_before_the_database_is_touched() {
    let database = Database::create();
    let error = Site::empty().env("SEMEL_STORE", database.url()).run(&SERVE).failure(1);
    assert_contains(&error, "SEMEL_API_KEY");
    assert_eq!(database.query("SELECT count(*) FROM pg_namespace WHERE nspname = 'semel_store'"), "0");
}

#[test]
fn no_error_shows_the_password_and_no_url_becomes_a_file() {
    let closed = ClosedPort::reserve();
    let address = closed.address();
    for (url, expected) in [
        (format!("postgresql://ada:hunter2@{address}/app"), format!("postgres://ada@{address}/app")),
        (format!("postgres://ada@{address}/app?password=hunter2"), "refused".into()),
        (format!("postgres://ada@{address}/app?sslpassword=hunter2"), "parameter `sslpassword`".into()),
        (format!("postgres://ada:1/hunter2@{address}/app"), "percent-encode".into()),
        (format!("mysql://ada:hunter2@{address}/app"), "only postgres://".into()),
    ] {
        let in_file = Site::new(StoreKind::Sqlite, &[&format!("store = '{url}'")]);
        for site in [site_at(&url, &[]), in_file] {
            let error = site.run(&SERVE).failure(1);
            assert_contains(&error, &expected);
            assert_lacks(&error, "hunter2");
        }
    }
}

#[test]
#[ignore = "needs scripts/test"]
fn tls_is_verified_and_an_owner_needs_no_further_rights() {
    let (cluster, certificates, strangers) = (Cluster::start(), Certificates::issue(), Certificates::issue());
    cluster.query("CREATE ROLE ada LOGIN PASSWORD 'p@ss/word'");
    cluster.query("CREATE DATABASE app OWNER ada");
    let site = |query: &str| {
        site_at(&format!("postgres://ada:p%40ss%2Fword@{}/app?{query}", cluster.address()), &[NOTES])
    };
    let trusting = |authority: &Certificates| {
        site(&format!("sslmode=verify-full&sslrootcert={}", authority.authority().display()))
    };
    assert_contains(&site("sslmode=require").run(&SERVE).failure(1), "does not support TLS");

    cluster.require_tls(&certificates);
    assert_contains(&site("sslmode=disable").run(&SERVE).failure(1), "no encryption");
    assert_contains(&trusting(&strangers).run(&SERVE).failure(1), "certificate");
    let semel = trusting(&certificates).serve();
    semel.send(&note("private"));
    assert_eq!(titles(&semel), ["private"]);
    assert_lacks(&semel.log(), "word");
}

#[test]
#[ignore = "needs scripts/test"]
fn urls_work_as_hosts_hand_them_out_wherever_one_is_taken() {
    let (cluster, certificates, strangers) = (Cluster::start(), Certificates::issue(), Certificates::issue());
    cluster.require_tls(&certificates);
    let url = |query: &str| format!("{}?{query}", cluster.url());
    let requiring =
        |them: &Certificates| url(&format!("sslmode=require&sslrootcert={}", them.authority().display()));
    let by_system = url("sslrootcert=system&connect_timeout=10&channel_binding=prefer");
    let (plain, trusting) = (Site::empty(), Site::empty().env("SSL_CERT_FILE", certificates.authority()));

    for command in [&["sql", "install"][..], &["filter", "--store"]] {
        let run = |site: &Site, url: &str| site.run(&[command, &[url]].concat());
        run(&plain, &requiring(&certificates)).success();
        run(&trusting, &by_system).success();
        for (url, cause) in [
            (requiring(&strangers), "invalid peer certificate"),
            (by_system.clone(), "invalid peer certificate"),
            (url("sslmode=require&sslrootcert=absent.pem"), "the files in sslrootcert"),
            (url("sslmode=require&channel_binding=require"), "`channel_binding`"),
        ] {
            assert_contains(&run(&plain, &url).failure(1), cause);
        }
    }

    let outbox = format!("[sources.app]\nkind = 'outbox'\nurl = '{by_system}'");
    let semel = site_at(&by_system, &[NOTES, &outbox]).env("SSL_CERT_FILE", certificates.authority()).serve();
    cluster.query(&format!("SELECT semel.emit('{}')", note("relayed")));
    eventually("the row is relayed", || titles(&semel) == ["relayed"]);
}

#[test]
#[ignore = "needs scripts/test"]
fn nodes_that_start_at_once_share_one_store() {
    let site = Site::new(StoreKind::Postgres, &[]);
    let nodes = at_once(5, |_| site.serve());
    let receipts = at_once(5, |index| nodes[index].send(&note("one")));
    assert_eq!(counters(&receipts), json!({"sent": 1, "deduped": 4}));
}

#[test]
#[ignore = "needs scripts/test"]
fn everything_works_through_pgbouncer_in_transaction_mode() {
    let (database, bus) = (Database::create(), Receiver::accepting());
    let pooler = Pooler::before(&database);
    let rules =
        "[retention]\ninbox = '1h'\n[events.note]\nchannels = ['bus', 'inbox']\ntitle = '{{ subject }}'";
    let site = site_at(&database.url_at(&pooler.address), &[&bus.channel("bus", ""), rules]);
    let nodes = at_once(3, |_| site.serve());

    let names = sorted((0..30).map(|number| number.to_string()));
    let receipts = at_once(6, |client| {
        nodes[client % 3].register("ada");
        Vec::from_iter(names.iter().map(|name| nodes[client % 3].send(&note(name))))
    });
    assert_eq!(counters(receipts.iter().flatten()), json!({"sent": 2 * 30, "deduped": 2 * 30 * 5}));
    assert_eq!(pluck(&nodes[0].settle(), "state"), ["delivered"; 30]);
    assert_eq!(sorted(bus.subjects()), names);
    assert_eq!(titles(&nodes[1]), names);

    assert!(nodes[2].reload(&[&bus.channel("bus", ""), &rules.replace("1h", "1ms")]));
    eventually("the inbox is pruned", || nodes[0].inbox("ada").is_empty());
    for node in &nodes {
        assert_lacks(&node.log(), "the store");
    }
}
