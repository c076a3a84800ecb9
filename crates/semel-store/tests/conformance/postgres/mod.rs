//! What only PostgreSQL can show, because there a second writer can come between a load and its commit.

mod conditions;
mod upkeep;
