//! Running one test on each kind of store.

#[derive(Clone, Copy, Debug)]
pub enum StoreKind {
    Sqlite,
    Postgres,
}

/// Turns each named `fn(StoreKind)` into a test for every store. A function left off the list is reported as unused.
/// It is for what a store can get wrong: what the core or a channel decides is the same on both.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {
        $(on_both_stores!(@one $test);)+
    };
    (@one $test:ident $(#[$on_sqlite:meta])?) => {
        mod $test {
            #[test]
            $(#[$on_sqlite])?
            fn sqlite() {
                super::$test($crate::support::StoreKind::Sqlite);
            }

            #[test]
            #[ignore = "needs scripts/test"]
            fn postgres() {
                super::$test($crate::support::StoreKind::Postgres);
            }
        }
    };
}

/// The same, for tests that need a mail server, a broker or a database beside their store.
macro_rules! on_both_stores_with_servers {
    ($($test:ident),+ $(,)?) => {
        $(on_both_stores!(@one $test #[ignore = "needs scripts/test"]);)+
    };
}
