//! A tenant's endpoints, read once for each round.

use std::sync::Arc;

use super::draft::Draft;
use super::entries;
use crate::model::{Delivery, Endpoint, Endpoints, EntryName};
use crate::value::Tenant;

impl Draft<'_> {
    pub(crate) fn endpoints(&mut self, tenant: &Tenant) -> Arc<Endpoints> {
        if let Some(known) = self.endpoints.get(tenant) {
            return Arc::clone(known);
        }
        let name = EntryName::endpoints(tenant);
        let read = self.entry(&name).map(|entry| serde_json::from_str(&entry.value)).transpose();
        let endpoints = Arc::new(read.map_err(|_| self.note_damage(name)).ok().flatten().unwrap_or_default());
        self.endpoints.insert(tenant.clone(), Arc::clone(&endpoints));
        endpoints
    }

    /// `None` too if it has been deleted.
    pub(crate) fn endpoint_of(&mut self, delivery: &Delivery) -> Option<Arc<Endpoint>> {
        let id = delivery.endpoint()?;
        self.endpoints(&delivery.tenant).find(id).cloned()
    }

    pub(crate) fn save_endpoints(&mut self, tenant: &Tenant, endpoints: Endpoints) {
        let name = EntryName::endpoints(tenant);
        match endpoints.0.is_empty() {
            true => drop(entries::remove(self, &name)),
            false => entries::save(self, name, &endpoints),
        }
        self.endpoints.insert(tenant.clone(), Arc::new(endpoints));
    }
}
