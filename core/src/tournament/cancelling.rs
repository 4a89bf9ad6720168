//! Cancelling. Once play has begun, whoever has a stake needs the yes of all who remain.

use super::state::CancelVote;
use super::{CancelNews, Denial, Notice, Phase, Tournament};
use crate::game::UserId;

impl Tournament {
    /// Those who have yet to say yes. Nobody, unless the question is open.
    pub fn yet_to_agree(&self) -> Vec<usize> {
        let Some(vote) = self.open_vote() else { return Vec::new() };
        let is_asked = |entrant: &usize| !self.is_out(*entrant) && !vote.agreed.contains(entrant);
        (0..self.entrants.len()).filter(is_asked).collect()
    }

    fn open_vote(&self) -> Option<&CancelVote> {
        self.cancel_vote.as_ref().filter(|vote| !vote.is_refused)
    }

    fn remaining(&self, user: UserId) -> Option<usize> {
        self.index_of(user).filter(|&entrant| !self.is_out(entrant))
    }

    pub(super) fn cancel(&mut self, user: UserId, is_moderator: bool) -> Result<Notice, Denial> {
        let (is_organiser, has_entered) = (self.is_organiser(user), self.index_of(user).is_some());
        // A forgotten entrant may have been anybody, except an organiser who is still known.
        let is_above_suspicion = is_organiser || self.entrants.iter().all(|it| it.person.is_some());
        let is_neutral = (is_organiser || is_moderator) && !has_entered && is_above_suspicion;
        if is_neutral || is_organiser && self.phase == Phase::Entry {
            self.phase = Phase::Cancelled;
            return Ok(Notice::Cancelled);
        }
        let voter = self.remaining(user);
        if self.phase == Phase::Entry || !(is_organiser || is_moderator || voter.is_some()) {
            return Err(Denial::OrganiserOnly);
        }
        let new = CancelVote { round: self.rounds.len(), agreed: Vec::new(), is_refused: false };
        let vote = self.cancel_vote.get_or_insert(new);
        if vote.is_refused {
            return Err(Denial::CancelRefused);
        }
        vote.agreed.extend(voter.filter(|voter| !vote.agreed.contains(voter)));
        Ok(Notice::Cancelling(CancelNews::Asked))
    }

    /// `round` is the number of the round in which the question was put.
    pub(super) fn answer_cancel(
        &mut self,
        user: UserId,
        round: usize,
        yes: bool,
    ) -> Result<Notice, Denial> {
        let voter = self.remaining(user).ok_or(Denial::NotAsked)?;
        let vote = self.cancel_vote.as_mut().filter(|it| it.round == round && !it.is_refused);
        let vote = vote.ok_or(Denial::NoQuestion)?;
        vote.is_refused = !yes;
        vote.agreed.extend((yes && !vote.agreed.contains(&voter)).then_some(voter));
        Ok(Notice::Cancelling(if yes { CancelNews::Asked } else { CancelNews::RefusedBy(voter) }))
    }

    /// Carries out a vote that all have agreed to, and lets one lapse with its round.
    pub(super) fn settle_cancel_vote(&mut self) -> Vec<Notice> {
        let (is_playing, round) = (self.phase == Phase::Playing, self.rounds.len());
        if let Some(vote) = self.cancel_vote.take_if(|vote| !is_playing || vote.round != round) {
            return Vec::from_iter(
                (!vote.is_refused).then_some(Notice::Cancelling(CancelNews::Lapsed)),
            );
        }
        if self.open_vote().is_none() || !self.yet_to_agree().is_empty() {
            return Vec::new();
        }
        (self.phase, self.cancel_vote) = (Phase::Cancelled, None);
        vec![Notice::Cancelling(CancelNews::Agreed), Notice::Cancelled]
    }
}
