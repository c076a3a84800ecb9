//! Lists, and the cursors that lead through them.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use semel_connect::parsing;
use semel_store::Page;
use serde::{Deserialize, Serialize};
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{ObjectBuilder, Ref, RefOr, Schema, Type};
use utoipa::{IntoParams, PartialSchema, ToSchema};

use super::App;
use super::extract::Params;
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

impl<T: ToSchema> PartialSchema for List<T> {
    fn schema() -> RefOr<Schema> {
        let next = ObjectBuilder::new()
            .schema_type(SchemaType::from_iter([Type::String, Type::Null]))
            .description(Some("Pass it as `after` for the next page. It is `null` on the last."));
        let items = Ref::from_schema_name(T::name()).to_array_builder();
        ObjectBuilder::new()
            .property("items", items)
            .required("items")
            .property("next", next)
            .required("next")
            .into()
    }
}

/// Gives a [`List`] its name in the OpenAPI document.
macro_rules! list_of {
    ($name:ident, $item:ident) => {
        type $name = List<$item>;

        impl utoipa::ToSchema for $name {
            fn name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn schemas(schemas: &mut Vec<(String, utoipa::openapi::RefOr<utoipa::openapi::Schema>)>) {
                schemas.push(($item::name().into(), <$item as utoipa::PartialSchema>::schema()));
                $item::schemas(schemas);
            }
        }
    };
}
pub(super) use list_of;

impl FromRequestParts<App> for Page {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Params::<Paging>(paging) = Params::from_request_parts(parts, app).await?;
        page(paging.after(), paging.limit()?)
    }
}

impl Paging {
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

/// Writes a page of about so many `bytes` where that holds up no other request.
pub async fn answer<T: Serialize>(
    bytes: usize,
    page: impl FnOnce() -> T + Send + 'static,
) -> Result<Response> {
    parsing::run(bytes, || Json(page()).into_response()).await.map_err(Problem::internal)
}
