//! The people and guests of a finished game, by which their earlier games together are found.

use serde::Serialize;

use super::{Game, Phase, Player, UserId};

/// A person, or with a name one of their guests.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Member(UserId, Option<String>);

pub struct Lineup<'a> {
    /// In an order that is the same in all their games.
    pub members: Vec<(Member, &'a Player)>,
    /// Those who came before the others, by their index there.
    pub winners: Vec<usize>,
}

impl Game {
    /// `None` unless they have played against each other to a result, and none of them is forgotten.
    pub fn lineup(&self) -> Option<Lineup<'_>> {
        let players = &self.table.players;
        let is_spoilt = self.table.imported
            || self.is_void()
            || players.iter().any(|it| it.is_forgotten() || it.is_removed);
        let race = self.race().filter(|_| self.phase == Phase::Finished && !is_spoilt)?;
        let mut members = Vec::new();
        for player in players {
            let guest = player
                .name()
                .filter(|_| player.is_guest())
                .map(|name| name.as_str().to_lowercase());
            members.extend(player.user().map(|user| (Member(user, guest), player)));
        }
        members.sort_by(|one, other| one.0.cmp(&other.0));

        let colours = Vec::from_iter(members.iter().filter_map(|(_, player)| player.point));
        if race.sides().group(&colours).len() < 2 {
            return None;
        }
        let standings = race.standings();
        let place = |player: &Player| {
            let row = standings
                .iter()
                .find(|row| Some(row.seat) == player.point && player.heir.is_none());
            row.map_or(u32::MAX, |row| row.place)
        };
        let best = members.iter().map(|(_, player)| place(player)).min()?;
        let winners = (0..members.len()).filter(|&index| place(members[index].1) == best).collect();
        Some(Lineup { members, winners })
    }
}
