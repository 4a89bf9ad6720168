//! The channel where a server gets the day's puzzle, and the month's winner.

use sqlx::{SqliteConnection, query, query_scalar};

use super::writer::Write;
use super::{Row, Store, StoreError, Subject, outbox};
use crate::calendar::Day;
use crate::game::{ChannelId, GuildId, Place, Time};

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
                   INSERT INTO puzzle_channels (guild_id, channel_id, is_on, last_day) VALUES ($1, $2, 1, -1)
                   ON CONFLICT DO UPDATE SET channel_id = $2, is_on = 1, due_at = 0, last_day = iif(channel_id = $2, last_day, -1)";
        self.writer.execute(sql, vec![guild.0.into(), channel.0.into()]).await
    }

    /// Has the server's puzzle channel looked at anew, since its day may have changed.
    pub async fn reschedule_puzzle(&self, guild: GuildId) -> Result<(), StoreError> {
        let sql = "UPDATE puzzle_channels SET due_at = 0 WHERE guild_id = ?";
        self.writer.execute(sql, vec![guild.0.into()]).await
    }

    /// Adds the day's puzzle and last month's winner to the outbox, unless the server has had them or does not want them.
    pub async fn announce_day(
        &self,
        place: Place,
        day: Day,
        next_at: Time,
    ) -> Result<(), StoreError> {
        let month = day.last_month();
        let [winner, puzzle] =
            [Subject::MonthsWinner(month), Subject::Puzzle(day)].map(|it| self.new_row(place, it));
        self.writer.write(Announce { day, month, next_at, winner, puzzle }).await
    }
}

struct Announce {
    day: Day,
    month: Day,
    next_at: Time,
    winner: Row,
    puzzle: Row,
}

impl Write for Announce {
    type Output = ();
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Place { channel, guild } = self.puzzle.place;
        let (channel, guild) = (channel.0 as i64, guild.map(|it| it.0 as i64));
        let update = query_scalar(
            "UPDATE puzzle_channels SET due_at = $4 WHERE guild_id = $1;
             UPDATE puzzle_channels SET last_day = $3
             WHERE guild_id = $1 AND channel_id = $2 AND is_on AND last_day < $3 RETURNING is_on",
        );
        let update = update.bind(guild).bind(channel).bind(self.day.0).bind(self.next_at.0);
        if !update.fetch_all(&mut *db).await?.contains(&true) {
            return Ok(());
        }
        let crown =
            query("UPDATE servers SET crowned_month = $2 WHERE id = $1 AND crowned_month < $2");
        if crown.bind(guild).bind(self.month.0).execute(&mut *db).await?.rows_affected() > 0 {
            outbox::add(&self.winner, None, db).await?;
        }
        // A channel that is closed to the bot must not collect a row a day.
        let stale = query(
            "DELETE FROM outbox WHERE state IN ('due', 'held') AND channel_id = ? AND day NOTNULL AND notice ISNULL",
        );
        stale.bind(channel).execute(&mut *db).await?;
        outbox::add(&self.puzzle, None, db).await
    }
}
