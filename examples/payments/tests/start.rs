//! Starting the example. The tests that kill it need servers, and are in `crates/semel/tests/it/client`.

use std::process::Command;

#[test]
fn a_missing_setting_is_named() {
    let output = Command::new(env!("CARGO_BIN_EXE_payments")).env_clear().output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("set DATABASE_URL"), "{output:?}");
}
