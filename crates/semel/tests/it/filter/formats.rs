//! Input as people save it.

use super::*;

fn filter(input: impl AsRef<[u8]>, flags: &str) -> Output {
    let shell = Shell::without_store();
    std::fs::write(shell.site.path("in"), input).unwrap();
    shell.run(&format!("filter in {flags}"))
}

#[track_caller]
fn check(flags: &str, cases: &[(&str, &str)]) {
    for (input, output) in cases {
        assert_eq!(filter(input, flags).success(), *output, "{input:?}");
    }
}

#[test]
fn json_lines_keep_their_bytes_and_order() {
    check(
        "--key user.id",
        &[(
            "\u{feff}{ \"user\": {\"id\": 42} }\r\n\r\n{\"user\":{\"id\":\"42\"}}\r\n{\"user\":{\"\\u0069d\":4.2e1}}\r\n{\"user\":{\"id\":\"042\"}}",
            "{ \"user\": {\"id\": 42} }\r\n{\"user\":{\"id\":\"042\"}}\r\n",
        )],
    );
    check(
        "",
        &[(
            "{\"a\":1,\"b\":2}\n{\"b\":2, \"a\":1.0}\n{\"a\":\"1\",\"b\":2}\n",
            "{\"a\":1,\"b\":2}\n{\"a\":\"1\",\"b\":2}\n",
        )],
    );
    check("--key '[0]'", &[("[1,2]\n[1,3]\n[2,3]\n", "[1,2]\n[2,3]\n")]);
}

#[test]
fn several_fields_are_one_key() {
    check("--key a --key b", &[("a,b\nx,yz\nxy,z\nx,yz\n", "a,b\nx,yz\nxy,z\n")]);
    check("--key a --key 'b?'", &[("a,b\n1,\n1,2\n1\n", "a,b\n1,\n1,2\n")]);
}

#[test]
fn an_array_gives_an_array() {
    check(
        "--key id",
        &[
            (
                r#"[{"id":1,"t":"],\""},{"id":1},{"id":2}]"#,
                "[\n{\"id\":1,\"t\":\"],\\\"\"},\n{\"id\":2}\n]\n",
            ),
            ("[\n {\n  \"id\": 1\n }\n]\n[{\"id\":1}]", "[\n{\n  \"id\": 1\n }\n]\n"),
            ("{\n \"id\": 1\n}\n{\n \"id\": 1\n}\n", "{\n \"id\": 1\n}\n"),
            ("[]", "[]\n"),
        ],
    );
    check("", &[("[1, \"a\", 1.0]\n", "[\n1,\n\"a\"\n]\n")]);
    check("", &[("[ 1\n, 2\n, 1\n]\n", "[\n1,\n2\n]\n")]);
}

#[test]
fn a_table_keeps_its_header() {
    check(
        "--key order_id",
        &[
            ("n,order_id\n\"a,\n\"\"b\",1\nc,\"1\"\n,\nd, 2\ne,2", "n,order_id\n\"a,\n\"\"b\",1\nd, 2\n"),
            ("Orders, 2030;\n\nsum; Order ID \n1,5;7\n2,5;7\n", "sum; Order ID \n1,5;7\n"),
            ("sep=|\r\nn|order_id\r\na|1\r\nb|1\r\n", "n|order_id\r\na|1\r\n"),
            ("n\torder_id\r5\" nail\t1\rb\t1\r", "n\torder_id\r5\" nail\t1\r"),
            ("order_id\n1,5\n1,6\n\u{feff}order_id\n1,5\n", "order_id\n1,5\n1,6\n"),
            ("order_id,n", "order_id,n\n"),
            ("\n\n", ""),
        ],
    );
    check("", &[("a,b\n1,\"x\ny\"\n2,\"z\ny\"\n1,\"x\ny\"\n", "a,b\n1,\"x\ny\"\n2,\"z\ny\"\n")]);
}

#[test]
fn a_table_keeps_the_byte_order_mark_that_excel_needs() {
    let table = "\u{feff}id,name\r\n1,Zoë\r\n";
    for flags in ["--key id", "--key id --exec cat", "--key id in", "--format csv"] {
        check(flags, &[(&table.repeat(2), table)]);
    }
    check("", &[(table, table)]);
    check("--key id", &[("\u{feff}Orders\n\"id\";n\n1;a\n", "\u{feff}\"id\";n\n1;a\n")]);
}

#[test]
fn plain_lines_may_look_like_anything() {
    check(
        "",
        &[
            ("b\na\n\n  \nb\r\n a", "b\na\n a\n"),
            ("[INFO] up\n[INFO] up\n{x} \"y\n", "[INFO] up\n{x} \"y\n"),
            ("[1] up\n[1] up\n", "[1] up\n"),
            ("{main} up\n{main} up\n", "{main} up\n"),
            ("", ""),
        ],
    );
    let shell = Shell::on(StoreKind::Sqlite);
    shell.site.write("in", "Hello, Ada\nGoodbye, Bob\n");
    assert_eq!(shell.run("filter in > /dev/null; filter in").success(), "", "prose has no header");
}

#[test]
fn other_encodings_give_the_same_keys() {
    let units = || "\u{feff}id\r\né\r\né\r\n".encode_utf16();
    for bytes in
        [Vec::from_iter(units().flat_map(u16::to_le_bytes)), units().flat_map(u16::to_be_bytes).collect()]
    {
        assert_eq!(filter(bytes, "--key id").success(), "\u{feff}id\r\né\r\n");
    }
    let latin = filter(b"id\n\xe9\n\xe8\n\xc3\xa9\n", "--key id | od -An -tx1").success();
    assert_eq!(latin.trim(), "69 64 0a e9 0a e8 0a");
}

#[test]
fn several_files_have_one_header() {
    let shell = Shell::without_store();
    for (name, content) in
        [("a", "id,n\n1,a"), ("b", "ID,N\n1,b\n2,c\n"), ("empty", ""), ("other", "n,id\nd,3\n")]
    {
        shell.site.write(name, content);
    }
    assert_eq!(shell.run("filter empty a - --key id < b").success(), "id,n\n1,a\n2,c\n");
    assert_contains(&shell.run("filter a other --key id").failure(1), "other, line 1: the columns");
    let absent = shell.run("filter a absent --key id");
    assert_eq!((absent.code, absent.stdout.as_str()), (Some(1), ""));
}

#[test]
fn records_may_straddle_blocks() {
    let rows: String = (0..30_000).map(|id| format!("\"{:20}\n\",{id}\r\n", "é")).collect();
    let table = format!("text,id\r\n{rows}");
    let utf16 = Vec::from_iter(format!("{table}{rows}").encode_utf16().flat_map(u16::to_le_bytes));
    assert!(filter(utf16, "--key id").success() == table);

    let elements = records(0..10_000).trim_end().replace('\n', ",\n");
    let array = format!("[{elements},{elements}]").replace('\n', "");
    assert!(filter(array, "--key id").success() == format!("[\n{elements}\n]\n"));
    assert_contains(&filter(records(0..10_000) + "{}", "--key id").failure(1), "line 10001:");
}

#[test]
fn a_member_with_a_dot_in_its_name_is_reached_as_the_error_says() {
    let record = "{\"log.id\":1}\n";
    assert_contains(&filter(record, "--key log.id").failure(1), r#"write '["log.id"]'"#);
    assert_eq!(filter(record.repeat(2), r#"--key '["log.id"]'"#).success(), record);
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (input, message) in [
        ("{\"id\":1}\n\n{\"ID\":2}\n", "in, line 3: the key field `id` is missing; did you mean `ID`?"),
        ("{\"id\":null}", "line 1: the key field `id` is null"),
        ("{\"id\":\"\"}", "line 1: the key field `id` is empty"),
        ("{\"id\":1}\n{\"id\":2,}\n", "line 2: the record is not valid JSON at column 9"),
        ("{\"id\":1,\"id\":2}", "stands twice"),
        ("[{\"id\":1},\n{\"id\":2}", "line 2: the JSON is broken: it ends before"),
        (
            "Title\nname,idd\na,1\n",
            "line 2: the input is read as a table, but its header has no column `id`; did you mean `idd`?",
        ),
        ("id,id\n1,2\n", "columns 1 and 2"),
        ("n,id\n\"a\nb\",1\nc,\n", "line 4: the key column `id` is empty"),
        ("n,id\na,b,1\n", "line 2: the row has 3 cells"),
        ("id,n\n1,\"a\n2,b\n3,\"c\"\n", "line 2: a quote in this row is never closed"),
        ("PK\u{3}\u{4}", "workbook"),
    ] {
        assert_contains(&filter(input, "--key id").failure(1), message);
    }
    assert_contains(&filter("x".repeat(18 << 20), "").failure(1), "line 1: the record is over the limit");
    assert_contains(&filter("a", "--key id --format lines").failure(2), "no fields");
}

#[test]
fn flawed_records_can_be_skipped_or_passed_and_are_counted() {
    let input = "d\":0}\n{\"id\":1}\n{}\n{\"id\":1}\n{}\n";
    let skipped = filter(input, "--key id --on-error skip --stats");
    assert_contains(&skipped.stderr, "warning: in, line 3:");
    assert_contains(&skipped.stderr, "read 5, new 1, duplicates 1, errors 3, ratio 2.00");
    assert_eq!(skipped.success(), "{\"id\":1}\n");
    assert_eq!(filter(input, "--key id --on-error pass").success(), "d\":0}\n{\"id\":1}\n{}\n{}\n");
}
