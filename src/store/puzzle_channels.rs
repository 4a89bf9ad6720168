//! The channel where a server gets the day's puzzle, and the month's winner.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{ChannelId, GuildId, Place, WallTime};
use serde_json::json;
use sqlx::{SqliteConnection, query, query_scalar};

use super::sql::{Sql, optional};
use super::writer::Write;
use super::{Row, Store, StoreError, Subject, outbox};

/// More than the days that a change of zone can go back, and few enough that a wrong date is soon gone.
const POSTS_REMEMBERED: u32 = 7;

impl Store {
    pub async fn puzzle_channel(&self, guild: GuildId) -> Result<Option<ChannelId>, StoreError> {
        let select = query_scalar(
            "SELECT channel_id FROM puzzle_channels WHERE guild_id = ? AND state != 'off'",
        );
        Ok(optional(select.bind(Sql(guild)).fetch_optional(&self.readers).await?))
    }

    /// A channel that has not had today's puzzle gets that too.
    pub async fn set_puzzle_channel(
        &self,
        guild: GuildId,
        channel: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        let Some(channel) = channel else {
            let sql = "UPDATE puzzle_channels SET state = 'off' WHERE guild_id = ?";
            return self.writer.execute(sql, vec![json!(guild)]).await;
        };
        let sql = "INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO UPDATE SET left_at = NULL;
                   INSERT INTO puzzle_channels (guild_id, channel_id, state) VALUES ($1, $2, 'due')
                   ON CONFLICT DO UPDATE SET channel_id = $2, state = 'due'";
        self.writer.execute(sql, vec![json!(guild), json!(channel)]).await
    }

    /// Has the server's puzzle channel looked at anew, since its day may have changed.
    pub async fn reschedule_puzzle(&self, guild: GuildId) -> Result<(), StoreError> {
        let sql = "UPDATE puzzle_channels SET state = 'due' WHERE guild_id = ? AND state != 'off'";
        self.writer.execute(sql, vec![json!(guild)]).await
    }

    /// Adds the day's puzzle and last month's winner to the outbox, unless the server has had them or does not want them.
    pub async fn announce_day(
        &self,
        place: Place,
        day: Day,
        next_at: WallTime,
    ) -> Result<(), StoreError> {
        let [winner, puzzle] = [Subject::MonthsWinner(day.last_month()), Subject::Puzzle(day)]
            .map(|it| self.new_row(place, it));
        self.writer.write(Announce { day, next_at, winner, puzzle }).await
    }
}

struct Announce {
    day: Day,

    next_at: WallTime,
    winner: Row,
    puzzle: Row,
}

impl Write for Announce {
    type Output = ();
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Place { channel, guild } = self.puzzle.place;
        let channel = Sql(channel);
        let guild = guild.map(Sql);
        let add = query_scalar(
            "UPDATE puzzle_channels SET state = 'scheduled', due_at = $4 WHERE guild_id = $1 AND state != 'off';
             INSERT OR IGNORE INTO daily_posts (guild_id, channel_id, day)
             SELECT $1, $2, $3 FROM puzzle_channels WHERE guild_id = $1 AND channel_id = $2 AND state != 'off' RETURNING id",
        );
        let add = add.bind(guild).bind(channel).bind(Sql(self.day)).bind(Sql(self.next_at));
        let Some::<i64>(post) = add.fetch_all(&mut *db).await?.pop() else { return Ok(()) };
        // A zone is at most two days ahead of another. A post from later than that had a wrong date.
        let is_first_this_month = query_scalar(
            "SELECT count(*) = 0 FROM daily_posts WHERE guild_id = $1 AND id != $2 AND day BETWEEN $3 AND $4 + 2;
             DELETE FROM daily_posts WHERE id IN (
                 SELECT id FROM daily_posts WHERE guild_id = $1 ORDER BY id DESC LIMIT -1 OFFSET $5
             )",
        )
        .bind(guild)
        .bind(post)
        .bind(Sql(self.day.first_of_month()))
        .bind(Sql(self.day))
        .bind(POSTS_REMEMBERED);
        if is_first_this_month.fetch_all(&mut *db).await?.contains(&true) {
            outbox::add(&self.winner, None, db).await?;
        }
        // A channel that is closed to the bot must not collect a row a day.
        let stale = query(
            "DELETE FROM outbox WHERE state IN ('due', 'held') AND channel_id = ? AND subject = 'puzzle'",
        );
        stale.bind(channel).execute(&mut *db).await?;
        outbox::add(&self.puzzle, None, db).await
    }
}
