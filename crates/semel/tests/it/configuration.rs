//! Writing, checking and finding the configuration.

use serde_json::json;

use crate::support::*;

/// Expects both `check` and `serve` to refuse the file, naming that line and each of the words.
#[track_caller]
fn assert_refused(config: &str, line: usize, words: &[&str]) {
    let site = Site::new(StoreKind::Sqlite, &[config]);
    for args in [&["check"][..], &["serve", "--listen", "127.0.0.1:0"]] {
        let message = site.run(args).failure(1);
        assert_contains(&message, &format!("semel.toml:{line}"));
        words.iter().for_each(|word| assert_contains(&message, word));
    }
}

#[test]
fn an_unknown_setting_is_refused_with_the_nearest_word() {
    assert_refused("\n[retension]\nids = '7d'", 2, &["retension", "retention"]);
    assert_refused("[events.note]\ntitle = 'x'\nchanels = ['inbox']", 3, &["chanels", "channels"]);
    assert_refused("[events.note]\n\n\ndedup = { windw = '5s' }", 4, &["windw", "window"]);
    assert_refused("[channels.bus]\nkind = 'webhok'\nurl = 'http://127.0.0.1/'", 2, &["webhok", "webhook"]);
}

#[test]
fn a_type_with_an_unquoted_dot_is_told_from_a_misspelt_table() {
    assert_refused("[events.monitor.up]\ntitle = 'x'", 1, &[r#"[events."monitor.up"]"#]);
    assert_refused("[events.note.digets]\nwindow = '5m'", 1, &["`digest`"]);
}

#[test]
fn an_unknown_channel_is_refused_with_the_nearest_name() {
    let config =
        "[channels.audit]\nkind = 'webhook'\nurl = 'http://127.0.0.1/'\n[events.note]\nchannels = ['audti']";

    assert_refused(config, 5, &["audti", "audit"]);
}

#[test]
fn templates_for_a_channel_that_uses_none_are_refused() {
    let config =
        "[channels.bus]\nkind = 'webhook'\n[events.note]\nchannels = ['bus']\ntemplates.bus.body = 'x'";

    assert_refused(config, 5, &["uses no templates"]);
}

#[test]
fn an_unset_variable_is_refused() {
    assert_refused("[channels.bus]\nkind = 'webhook'\nurl = '${BUS_URL}'", 3, &["BUS_URL"]);
    assert_refused("[sources.gh]\nkind = 'github'\nsecret = '${GH:-guess}'", 3, &["${GH}"]);
    let misspelt =
        Site::new(StoreKind::Sqlite, &["public_url = '${OWN_ULR}'"]).env("OWN_URL", "http://a.test");
    assert_contains(&misspelt.run(&["check"]).failure(1), "`OWN_URL`");
}

#[test]
fn a_broken_template_or_condition_is_refused() {
    assert_refused("[events.note]\nbody = 'fine'\ntitle = '{{ data.name '", 3, &["title"]);
    assert_refused("[events.note]\nwhen = 'data.n =='", 2, &["when"]);
    assert_refused("[events.note]\nwhen = 'recipient.name'", 2, &["when", "cannot see `recipient`"]);
    assert_refused("[events.note]\nto = ['{{ recipient.id }}']", 2, &["cannot see `recipient`"]);
    assert_refused("[events.note]\nwhen = 'data.a and data.b | lenght'", 2, &["lenght", "length"]);
    assert_refused("[events.note]\nbody_file = 'absent.txt'", 2, &["absent.txt"]);
}

#[test]
fn an_unknown_name_in_a_template_or_condition_is_refused_with_the_nearest_one() {
    for (setting, nearest) in [
        (r#"when = "status == 'x'""#, "`data.status`"),
        ("title = '{{ dta.x }}'", "mean `data`"),
        ("body = '{{ recipeint.name }}'", "mean `recipient`"),
        ("html = '{{ recipient.nmae }}'", "`recipient.name`"),
        ("to = ['{{ email }}']", "`data.email`"),
        ("templates.inbox.link = '{{ subjet }}'", "mean `subject`"),
        ("digest = { window = '1m', title = '{{ count }}' }", "`data.count`"),
    ] {
        assert_refused(&format!("[events.note]\n{setting}"), 2, &["note", nearest]);
    }
    for (setting, nearest) in [
        ("when = 'livemode'", "`data.livemode`"),
        ("subject = '{{ dta.id }}'", "mean `data`"),
        ("tenant = '{{ recipient }}'", "`data.recipient`"),
    ] {
        assert_refused(&format!("[sources.in]\nkind = 'stripe'\nsecret = 's'\n{setting}"), 4, &[nearest]);
    }
    let poller = "[sources.in]\nkind = 'feed'\nevent = 'post'\nevery = '1h'\nurls = ['http://127.0.0.1/?page={{ page }}']";
    assert_refused(poller, 5, &["`page`", "since"]);
}

#[test]
fn an_error_in_a_long_text_names_the_files_own_line() {
    for (start, line) in [("\na", 4), ("a", 3), ("\na\\nb\\nc", 4), ("\\\na \\\n  b", 5), ("\na\\\\n", 4)] {
        assert_refused(&format!("[events.note]\nbody = \"\"\"{start}\n{{% if %}}\n\"\"\""), line, &["body"]);
    }
}

#[test]
fn a_senseless_value_is_refused() {
    assert_refused("[events.note]\ntitle = 'unclosed", 2, &[]);
    assert_refused("[events.note]\ntitle = “pasted”", 2, &["curly quotes"]);
    assert_refused("[events.note]\ndedup = { window = 'soon' }", 2, &["soon"]);
    assert_refused("[events.note]\ndedup = { key_by = ['subjct'] }", 2, &["subjct", "subject"]);
    assert_refused(
        "[events.note]\ndedup = { key_by = ['subject'], ignore = ['data.x'] }",
        2,
        &["key_by", "ignore"],
    );
}

#[test]
fn a_file_may_have_a_bom_and_crlf() {
    let semel = Semel::start(
        StoreKind::Sqlite,
        &["\u{feff}[events.note]\r\ntitle = 'Hello'\r\nexpires = '1h 30m'\r\n"],
    );

    semel.send(&json!({"type": "note", "to": ["ada"]}));

    assert_eq!(pluck(&semel.inbox("ada"), "title"), ["Hello"]);
}

#[test]
fn init_writes_a_file_that_works_and_never_overwrites_one() {
    let site = Site::empty();

    site.run(&["init"]).success();
    site.run(&["check"]).success();
    assert!(!site.path("semel.db").exists(), "checking must not create a store");
    assert_eq!(site.serve().get("/readyz").status, 200);

    site.write("semel.toml", "# mine");
    assert_contains(&site.run(&["init"]).failure(1), "semel.toml");
    assert_eq!(site.read("semel.toml"), "# mine");
}

#[test]
fn a_named_file_must_exist() {
    assert_contains(&Site::empty().run(&["check", "--config", "absent.toml"]).failure(1), "absent.toml");
}

#[test]
fn flags_beat_variables_which_beat_the_file() {
    let site = Site::new(StoreKind::Sqlite, &["store = 'from-file.db'\nlisten = '127.0.0.1:0'"]);
    let with_variable = site.clone().env("SEMEL_STORE", "from-variable.db");
    let stores = || ["from-flag.db", "from-variable.db", "from-file.db"].map(|name| site.path(name).exists());

    with_variable.serve_with(&["--store", "from-flag.db"]).stop();
    assert_eq!(stores(), [true, false, false]);
    with_variable.serve_with(&[]).stop();
    assert_eq!(stores(), [true, true, false]);
    site.serve_with(&[]).stop();
    assert_eq!(stores(), [true, true, true]);
}
