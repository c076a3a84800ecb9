//! Lists, and the cursors that lead through them.

use semel_store::Page;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::problem::{Problem, Result};

const LIMIT_DEFAULT: usize = 100;
const LIMIT_MAX: usize = 1000;

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// How many items at most.
    #[param(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<usize>,
    /// The `next` of the page before.
    after: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct List<T> {
    pub items: Vec<T>,
    pub next: Option<String>,
}

/// Names a [`List`] for the OpenAPI document, where a generic one would hold a nameless copy of its item's schema.
macro_rules! list_schema {
    ($name:ident, $item:ident) => {
        #[derive(utoipa::ToSchema)]
        #[expect(dead_code, reason = "only its schema is used")]
        struct $name {
            items: Vec<$item>,
            /// Pass it as `after` for the next page. It is `null` on the last.
            #[schema(required)]
            next: Option<String>,
        }
    };
}
pub(super) use list_schema;

impl Paging {
    pub fn page(&self) -> Result<Page> {
        page(self.after(), self.limit()?)
    }

    pub fn after(&self) -> Option<&str> {
        self.after.as_deref().filter(|cursor| !cursor.is_empty())
    }

    pub fn limit(&self) -> Result<usize> {
        match self.limit.unwrap_or(LIMIT_DEFAULT) {
            limit @ 1..=LIMIT_MAX => Ok(limit),
            _ => Err(Problem::bad_request("`limit` is out of range; choose one from 1 to 1,000")),
        }
    }
}

/// A page with one row more than is shown, which tells whether another page follows.
pub fn page(after: Option<&str>, limit: usize) -> Result<Page> {
    let position = |cursor: &str| cursor.strip_prefix("c_").and_then(|hex| i64::from_str_radix(hex, 16).ok());
    let unknown = || Problem::bad_request("`after` is not a cursor; pass the `next` of the page before");
    let after = after.filter(|cursor| !cursor.is_empty()).map(|cursor| position(cursor).ok_or_else(unknown));
    Ok(Page { after: after.transpose()?, limit: limit + 1 })
}

pub fn cursor(position: i64) -> String {
    format!("c_{position:x}")
}

impl<T> List<T> {
    /// `rows` were read for a page from [`page`].
    pub fn new<Row: Into<T>>(mut rows: Vec<Row>, page: Page, id: impl Fn(&Row) -> i64) -> Self {
        let has_more = rows.len() >= page.limit;
        rows.truncate(page.limit - 1);
        let next = rows.last().filter(|_| has_more).map(|last| cursor(id(last)));
        Self { items: rows.into_iter().map(Into::into).collect(), next }
    }
}
