//! Ids, each with a type of its own.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($number:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub $number);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(ChannelId(u64));
id!(GuildId(u64));
id!(MessageId(u64));
id!(UserId(u64));
id!(TournamentId(i64));
id!(
    /// One player's results in one server. It stays when the person is forgotten.
    CareerId(i64)
);
id!(
    /// A finished game from a file.
    ImportId(i64)
);
id!(
    /// Zero until the game is stored.
    GameId(i64)
);
id!(
    /// The number of events in a game so far.
    Version(u32)
);
