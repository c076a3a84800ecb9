//! A place for one test's store, and handles on it.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, thread};

use semel_core::rules::Retention;
use semel_core::state::{Changes, Needs, Record, Snapshot};
use semel_core::value::{Key, Time};
use semel_store::postgres::{PostgresStore, PostgresUrl};
use semel_store::sqlite::{SqliteStore, system_clock};
use semel_store::{Committed, Contention, Progress, Result, Store};
use sqlx::{AssertSqlSafe, Connection, PgConnection, Row};
use tempfile::TempDir;

use super::{Rows, needs_keys, needs_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

enum Location {
    File(TempDir),
    Database { server: String, name: String },
}

/// Dereferences to its first handle.
pub struct Bed {
    pub engine: Engine,
    first: Option<Handle>,
    location: Location,
}

impl Bed {
    pub async fn new(engine: Engine) -> Self {
        let mut bed = Self::unopened(engine).await;
        bed.first = Some(bed.open().await.unwrap());
        bed
    }

    pub async fn unopened(engine: Engine) -> Self {
        let location = match engine {
            Engine::Sqlite => Location::File(TempDir::new().unwrap()),
            Engine::Postgres => {
                let server = env::var("SEMEL_TEST_POSTGRES_URL")
                    .expect("SEMEL_TEST_POSTGRES_URL is not set; run the tests with scripts/test");
                let name = format!("conformance_{:016x}", fastrand::u64(..));
                execute(&server, &format!("CREATE DATABASE {name}")).await.unwrap();
                Location::Database { server, name }
            }
        };
        Self { engine, first: None, location }
    }

    /// The file's path or the database's URL.
    pub fn location(&self) -> String {
        match &self.location {
            Location::File(folder) => folder.path().join("semel.db").to_str().unwrap().into(),
            Location::Database { server, name } => format!("{}/{name}", server.rsplit_once('/').unwrap().0),
        }
    }

    /// A further handle, as another process would have.
    pub async fn open(&self) -> Result<Handle> {
        Ok(Handle(match self.engine {
            Engine::Sqlite => Arc::new(SqliteStore::open(&PathBuf::from(self.location()), system_clock())?),
            Engine::Postgres => {
                Arc::new(PostgresStore::open(&PostgresUrl::parse(&self.location()).unwrap()).await?)
            }
        }))
    }

    /// Runs `task` for each of `count` new handles, on threads of their own, since a store may block.
    pub fn race<T: Send>(&self, count: usize, task: impl AsyncFn(usize, Handle) -> T + Sync) -> Vec<T> {
        let start = std::sync::Barrier::new(count);
        let run = |index| {
            start.wait();
            runtime().block_on(async { task(index, self.open().await.unwrap()).await })
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || run(index))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        })
    }

    /// A race whose handles begin each round together. Gives for each round what each handle's `task` gave.
    pub fn race_in_rounds<T: Send>(
        &self,
        count: usize,
        rounds: usize,
        task: impl AsyncFn(usize, usize, &Handle) -> T + Sync,
    ) -> Vec<Vec<T>> {
        let round_start = std::sync::Barrier::new(count);
        let mut by_handle = self.race(count, async |index, handle| {
            let mut outcomes = Vec::new();
            for round in 0..rounds {
                round_start.wait();
                outcomes.push(task(index, round, &handle).await);
            }
            outcomes.into_iter()
        });
        (0..rounds).map(|_| by_handle.iter_mut().filter_map(Iterator::next).collect()).collect()
    }

    /// Goes behind the store's back. On PostgreSQL, tables are looked for in Semel's schema.
    pub async fn execute(&self, sql: &str) {
        match self.engine {
            Engine::Sqlite => {
                rusqlite::Connection::open(self.location()).unwrap().execute_batch(sql).unwrap()
            }
            Engine::Postgres => drop(self.session(sql).await),
        }
    }

    /// A connection to the database that has run `sql`.
    pub async fn session(&self, sql: &str) -> PgConnection {
        execute(&self.location(), &format!("SET search_path = semel_store; {sql}")).await.unwrap()
    }

    /// `SELECT count(*) FROM rows`.
    pub async fn count(&self, rows: &str) -> i64 {
        let sql = format!("SELECT count(*) FROM {rows}");
        match self.engine {
            Engine::Sqlite => rusqlite::Connection::open(self.location())
                .unwrap()
                .query_row(&sql, [], |row| row.get(0))
                .unwrap(),
            Engine::Postgres => {
                sqlx::raw_sql(AssertSqlSafe(sql)).fetch_one(&mut self.session("").await).await.unwrap().get(0)
            }
        }
    }
}

async fn execute(url: &str, sql: &str) -> sqlx::Result<PgConnection> {
    let mut connection = PgConnection::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await?;
    Ok(connection)
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}

impl Deref for Bed {
    type Target = Handle;

    fn deref(&self) -> &Handle {
        self.first.as_ref().unwrap()
    }
}

impl Drop for Location {
    fn drop(&mut self) {
        let Self::Database { server, name } = self else { return };
        let sql = format!("DROP DATABASE {name} WITH (FORCE)");
        // Only to save space: the whole server is thrown away after the tests.
        thread::scope(|scope| {
            drop(scope.spawn(|| runtime().block_on(async { execute(server, &sql).await.is_ok() })))
        });
    }
}

/// Dereferences to its store.
pub struct Handle(Arc<dyn Store>);

impl Handle {
    pub async fn load(&self, needs: &Needs) -> Snapshot {
        self.begin(needs, Contention::Hope).await.unwrap().1
    }

    pub async fn get(&self, key: Key) -> Option<Record> {
        self.load(&needs_keys([key])).await.keys[&key].clone()
    }

    pub async fn now(&self) -> Time {
        self.load(&Needs::default()).await.now
    }

    /// Rows that are dated now.
    pub async fn rows(&self) -> Rows {
        let snapshot = self.load(&Needs::default()).await;
        Rows::at(snapshot.now).above(snapshot.last_id)
    }

    /// Loads what `changes` overwrites, and commits them.
    pub async fn try_write(&self, changes: &Changes) -> Result<Committed> {
        let (transaction, snapshot) = self.begin(&needs_of(changes), Contention::Hope).await?;
        transaction.commit(&snapshot, changes).await
    }

    pub async fn write(&self, changes: &Changes) {
        assert_eq!(self.try_write(changes).await, Ok(Committed::Yes));
    }

    /// Loads, decides and commits until no race is lost, as the engine does, and gives what it committed.
    /// It does not panic, which would leave the other racers waiting.
    pub async fn insist(&self, needs: &Needs, decide: impl Fn(&Snapshot) -> Changes) -> Option<Changes> {
        for losses in 0..16 {
            let contention = if losses < 2 { Contention::Hope } else { Contention::Lock };
            let (transaction, snapshot) = self.begin(needs, contention).await.ok()?;
            let changes = decide(&snapshot);
            if transaction.commit(&snapshot, &changes).await.ok()? == Committed::Yes {
                return Some(changes);
            }
        }
        None
    }

    /// Gives the number of steps that it took.
    pub async fn prune_all(&self, retention: &Retention) -> usize {
        for steps in 1..1000 {
            if self.prune(retention).await.unwrap() == Progress::CaughtUp {
                return steps;
            }
        }
        panic!("pruning never catches up");
    }
}

impl Deref for Handle {
    type Target = dyn Store;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}
