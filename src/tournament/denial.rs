//! Why an action was not allowed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// A tournament already has the channel.
    ChannelTaken,
    AlreadyEntered,
    NotEntered,
    Full,
    AlreadyStarted,
    Over,
    TooFew,
    OrganiserOnly,
    /// The action is the bot's and a person tried it, or the other way round.
    NotForYou,
}
