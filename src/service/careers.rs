//! People's results, under the names that they have now.

use std::collections::HashMap;
use std::sync::Mutex;

use kinaschack_core::game::{GuildId, Name, Person, Place, UserId};

use super::{Service, lock};
use crate::store::{Career, StoreError};

const MOST_REMEMBERED: usize = 10_000;

/// The names that the careers are known to have, so that most requests need not look.
#[derive(Default)]
pub(super) struct KnownNames(Mutex<HashMap<(Option<GuildId>, UserId), Name>>);

impl KnownNames {
    pub fn forget(&self, user: UserId) {
        lock(&self.0).retain(|(_, known), _| *known != user);
    }

    /// A first career gets the name that was used at the table, which may be old.
    pub fn expect_careers(&self, guild: Option<GuildId>, users: &[UserId]) {
        let mut names = lock(&self.0);
        users.iter().for_each(|&user| _ = names.remove(&(guild, user)));
    }
}

impl Service {
    pub async fn career(&self, place: Place, user: UserId) -> Result<Career, StoreError> {
        Ok(self.store.career(place, user).await?.unwrap_or_default())
    }

    /// The person, by the name that they were last seen with, if that was lately.
    pub fn person(&self, place: Place, id: UserId) -> Person {
        Person { id, name: lock(&self.names.0).get(&(place.guild, id)).cloned() }
    }

    /// Gives the person's career the name that they go by now.
    pub async fn note_name(&self, place: Place, person: &Person) -> Result<(), StoreError> {
        let key = (place.guild, person.id);
        let is_new = |name: &&Name| lock(&self.names.0).get(&key) != Some(name);
        let Some(name) = person.name.as_ref().filter(is_new) else { return Ok(()) };
        let career = self.store.career(place, person.id).await?;
        if career.is_some_and(|career| career.name.as_ref() != Some(name)) {
            self.store.rename(place, person.id, name).await?;
        }
        let mut names = lock(&self.names.0);
        if names.len() >= MOST_REMEMBERED {
            names.clear();
        }
        names.insert(key, name.clone());
        Ok(())
    }
}
