//! A site whose store a test reads and writes behind the program's back.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::*;

pub struct Stored {
    pub site: Site,
    /// `None` on SQLite.
    database: Option<Database>,
}

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

impl Stored {
    pub(super) fn empty(store: StoreKind, config: &[&str]) -> Self {
        let site = Site::new(StoreKind::Sqlite, config);
        match store {
            StoreKind::Sqlite => Self { site, database: None },
            StoreKind::Postgres => {
                let database = Database::create();
                Self { site: site.env("SEMEL_STORE", database.url()), database: Some(database) }
            }
        }
    }

    pub(super) fn is_sqlite(&self) -> bool {
        self.database.is_none()
    }

    pub(super) fn save(&self, file: &Path) {
        if self.is_sqlite() {
            // The rules name variables that only a server is given, and a backup replaces no file.
            self.site.configure(&[]);
            self.site.run(&["backup", "saved.db"]).success();
            fs::write(file, fs::read(self.site.path("saved.db")).unwrap()).unwrap();
        } else {
            fs::write(file, self.dump(&[])).unwrap();
        }
    }

    pub(super) fn restore(&self, file: &Path) {
        match &self.database {
            None => fs::write(self.site.path("semel.db"), fs::read(file).unwrap()).unwrap(),
            Some(database) => {
                let mut psql = Command::new(postgres_program("psql"));
                psql.args(["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file"]);
                output_of(psql.arg(file).arg(database.url()));
            }
        }
    }

    /// Runs one statement, and gives a line for each row of its one column.
    #[track_caller]
    pub(super) fn query(&self, sql: &str) -> String {
        const RUN: &str = "import sqlite3, sys
for row in sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2]): print(*row)";
        match &self.database {
            None => {
                output_of(Command::new(PYTHON).args(["-c", RUN]).arg(self.site.path("semel.db")).arg(sql))
                    .trim()
                    .into()
            }
            Some(database) => psql(&(database.url() + "?options=-csearch_path%3Dsemel_store"), sql).unwrap(),
        }
    }

    #[track_caller]
    pub(super) fn query_either(&self, on_sqlite: &str, on_postgres: &str) -> String {
        self.query(if self.is_sqlite() { on_sqlite } else { on_postgres })
    }

    pub(super) fn format(&self) -> u32 {
        self.query_either("SELECT format FROM meta", "SELECT semel_format FROM meta").parse().unwrap()
    }

    /// Plain SQL, without the lines that differ between runs and releases of `pg_dump`.
    fn dump(&self, options: &[&str]) -> String {
        let mut pg_dump = Command::new(postgres_program("pg_dump"));
        pg_dump.args(["--schema=semel_store", "--no-owner", "--no-privileges"]).args(options);
        let dump = output_of(pg_dump.arg(self.database.as_ref().unwrap().url()));
        let is_incidental = |line: &&str| {
            ["--", "SET ", "\\restrict", "\\unrestrict"].iter().any(|start| line.starts_with(start))
                && !["SET client_encoding", "SET check_function_bodies"]
                    .iter()
                    .any(|kept| line.starts_with(kept))
        };
        dump.split_inclusive('\n')
            .filter(|line| !is_incidental(line))
            .collect::<String>()
            .replace("\n\n\n\n", "\n\n")
    }

    pub(super) fn schema(&self) -> String {
        match self.database {
            None => self.query("SELECT sql FROM sqlite_schema ORDER BY name"),
            Some(_) => self.dump(&["--schema-only"]),
        }
    }
}
