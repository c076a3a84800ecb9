//! `semel completions`.

use crate::support::*;

#[test]
fn bash_completes_commands_flags_and_values() {
    let site = Site::empty();
    site.write("semel.bash", &site.run(&["completions", "bash"]).success());
    // Bash calls the function with the program, the word at the cursor and the word before that.
    site.write(
        "complete.bash",
        r#"source semel.bash
           COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
           _semel semel "${@: -1}" "${@: -2:1}"
           echo "${COMPREPLY[*]}""#,
    );

    let cases = [("deliv", "deliveries"), ("send --dry", "--dry-run"), ("once --on-expiry h", "hold")];
    for (typed, offered) in cases {
        assert_eq!(site.shell(&format!("bash complete.bash semel {typed}")).success().trim(), offered);
    }
}

#[test]
fn each_shell_gets_a_script_and_an_unknown_one_is_refused() {
    let site = Site::empty();
    for shell in ["elvish", "fish", "powershell", "zsh"] {
        assert_contains(&site.run(&["completions", shell]).success(), "dry-run");
    }
    assert_contains(&site.run(&["completions", "csh"]).failure(2), "bash, elvish, fish, powershell, zsh");
}
