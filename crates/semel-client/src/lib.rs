//! Send events to Semel, and guard your own work against duplicates.
