//! The channel where a server wants each day's puzzle.

use sqlx::{SqliteConnection, query, query_scalar};

use super::writer::Write;
use super::{Pending, Store, StoreError, Subject, outbox};
use crate::exercise::Day;
use crate::game::{ChannelId, GuildId, Place};

impl Store {
    pub async fn puzzle_channel(&self, guild: GuildId) -> Result<Option<ChannelId>, StoreError> {
        let select =
            query_scalar("SELECT channel_id FROM puzzle_channels WHERE guild_id = ? AND is_on");
        Ok(select.bind(guild.0 as i64).fetch_optional(&self.readers).await?.map(ChannelId))
    }

    /// A channel that was not the last one gets today's puzzle too.
    pub async fn set_puzzle_channel(
        &self,
        guild: GuildId,
        channel: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        let Some(channel) = channel else {
            let sql = "UPDATE puzzle_channels SET is_on = 0 WHERE guild_id = ?";
            return self.writer.execute(sql, vec![guild.0.into()]).await;
        };
        let sql = "INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO UPDATE SET left_at = NULL;
                   INSERT INTO puzzle_channels VALUES ($1, $2, 1, -1) ON CONFLICT DO UPDATE
                   SET channel_id = $2, is_on = 1, last_day = iif(channel_id = $2, last_day, -1)";
        self.writer.execute(sql, vec![guild.0.into(), channel.0.into()]).await
    }

    /// Adds the day's puzzle to the outbox, unless the channel has had it or does not want it.
    pub async fn announce_puzzle(&self, place: Place, day: Day) -> Result<(), StoreError> {
        let row = self.new_row(place.channel, Subject::Puzzle(place, day), None);
        self.writer.write(Announce { place, day, row }).await
    }
}

struct Announce {
    place: Place,
    day: Day,
    row: Pending,
}

impl Write for Announce {
    type Output = ();
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let channel = self.place.channel.0 as i64;
        let update = query(
            "UPDATE puzzle_channels SET last_day = $3
             WHERE guild_id = $1 AND channel_id = $2 AND is_on AND last_day < $3",
        );
        let update =
            update.bind(self.place.guild.map(|it| it.0 as i64)).bind(channel).bind(self.day.0);
        if update.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(());
        }
        // A channel that is closed to the bot must not collect a row a day.
        let stale = query(
            "DELETE FROM outbox WHERE held IN (0, 1) AND channel_id = ?
             AND game_id IS NULL AND tournament_id IS NULL",
        );
        stale.bind(channel).execute(&mut *db).await?;
        outbox::add(&self.row, db).await
    }
}
