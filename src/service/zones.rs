//! Each place's time zone, and what day it is there.

use kinaschack_core::calendar::{Day, LocalCalendar, Zone};
use kinaschack_core::game::{Place, WallTime};

use super::{ServerSettings, Service};
use crate::text::Language;

/// The zones of places that have not chosen one.
pub struct DefaultZones {
    /// The language of places that have not chosen one.
    language: Language,
    swedish: Zone,
    other: Zone,
}

impl DefaultZones {
    /// A zone that the host has set holds in every language.
    pub fn new(chosen: Option<&Zone>, language: Language) -> Self {
        let swedish = chosen.cloned().or_else(|| Zone::named("Europe/Stockholm"));
        let other = chosen.cloned().unwrap_or_else(Zone::of_machine);
        Self { language, swedish: swedish.unwrap_or_default(), other }
    }

    /// `None` is the host's language.
    pub(super) fn of(&self, language: Option<Language>) -> Zone {
        match language.unwrap_or(self.language) {
            Language::Swedish => self.swedish.clone(),
            Language::English => self.other.clone(),
        }
    }

    pub(super) fn calendar(&self, settings: &ServerSettings) -> LocalCalendar {
        let zone = settings.zone.clone().unwrap_or_else(|| self.of(settings.language));
        LocalCalendar { zone, held: settings.held_month }
    }
}

impl Service {
    /// Results outside servers are counted together, so all those places have one zone.
    fn calendar(&self, place: Place) -> LocalCalendar {
        self.default_zones.calendar(&self.server(place))
    }

    pub fn zone(&self, place: Place) -> Zone {
        self.calendar(place).zone
    }

    pub fn today(&self, place: Place) -> Day {
        self.calendar(place).day(self.time.wall())
    }

    pub fn end_of(&self, day: Day, place: Place) -> WallTime {
        self.calendar(place).start_of(day.next())
    }
}
