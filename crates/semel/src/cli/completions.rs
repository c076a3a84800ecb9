//! `semel completions`: the script with which a shell completes commands and flags.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  semel completions bash > ~/.local/share/bash-completion/completions/semel
  semel completions fish > ~/.config/fish/completions/semel.fish
  semel completions zsh > ~/.zfunc/_semel")]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    // The generator panics if a write fails, as one to a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "semel", &mut script);
    output::data(String::from_utf8(script)?.trim_end())
}
