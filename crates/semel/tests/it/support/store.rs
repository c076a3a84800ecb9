//! Running one test on each kind of store.

#[derive(Clone, Copy, Debug)]
pub enum StoreKind {
    Sqlite,
    Postgres,
}

/// Turns each named `fn(StoreKind)` into a test for every store. A function left off the list is reported as unused.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test($crate::support::StoreKind::Sqlite);
            }

            #[test]
            fn postgres() {
                super::$test($crate::support::StoreKind::Postgres);
            }
        }
    )+};
}
