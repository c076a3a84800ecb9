//! Running one test on each kind of store.

#[derive(Clone, Copy, Debug)]
pub enum StoreKind {
    Sqlite,
}

impl StoreKind {
    /// Makes an empty store and returns its `SEMEL_STORE`, or `None` for the default file in the site's directory.
    pub(super) fn create(self) -> Option<String> {
        match self {
            Self::Sqlite => None,
        }
    }
}

/// Turns each named `fn(StoreKind)` into a test for every store. A function left off the list is reported as unused.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test($crate::support::StoreKind::Sqlite);
            }
        }
    )+};
}
