//! From `ny` to the start: opening a game, taking seats and choosing options.

mod buttons;
mod challenge;
mod opening;
mod page_views;
mod pages;
mod seats;
mod view;

use buttons::*;
use kinaschack_core::game::Action;

use super::kit::Feature;
use super::kit::game_options::SettingsPage;
use super::kit::shared_buttons::{COLOURS, FIRST_GAME, JOIN, NEXT_LEVEL, REMATCH, RESUME};

pub const FEATURE: Feature = Feature {
    commands: &[
        opening::NEW_COMMAND,
        challenge::CHALLENGE_COMMAND,
        seats::JOIN_COMMAND,
        seats::START_COMMAND,
    ],
    buttons: &[
        &opening::NEW_IN_THREAD.on_press(|cx, game| Box::pin(opening::open_new(cx, game))),
        &challenge::CHALLENGE_IN_THREAD.on_press(|cx, it| Box::pin(challenge::open(cx, it))),
        &FIRST_GAME.on_press(|cx, ()| Box::pin(opening::against_computer(cx))),
        &REMATCH.on_press(|cx, ()| Box::pin(opening::rematch(cx))),
        &opening::REMATCH_IN_THREAD.on_press(|cx, ()| Box::pin(opening::rematch(cx))),
        &NEXT_LEVEL.on_press(|cx, ()| Box::pin(opening::next_level(cx))),
        &opening::NEXT_LEVEL_IN_THREAD.on_press(|cx, ()| Box::pin(opening::next_level(cx))),
        &RESUME.on_press(|cx, ()| Box::pin(opening::resume(cx))),
        &opening::RESUME_IN_THREAD.on_press(|cx, ()| Box::pin(opening::resume(cx))),
        &JOIN.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::Join(None)))),
        &SIT.on_press(|cx, colour| Box::pin(pages::set_colour(cx, 0, colour))),
        &SIT_GUEST.on_press(|cx, (who, colour)| Box::pin(pages::set_colour(cx, who, colour))),
        &START.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::Start))),
        &PLAY_COMPUTER.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::PlayComputer))),
        &ADD_GUEST.on_press(|cx, ()| Box::pin(seats::add_guest(cx))),
        &REMOVE_GUEST.on_press(|cx, ()| Box::pin(pages::change(cx, Action::RemoveGuest))),
        &ADD_COMPUTER.on_press(|cx, ()| Box::pin(pages::change(cx, Action::AddComputer))),
        &REMOVE_COMPUTER.on_press(|cx, ()| Box::pin(pages::change(cx, Action::RemoveComputer))),
        &SWITCH_TEAM.on_press(|cx, ()| Box::pin(pages::change(cx, Action::SwitchTeam))),
        &SETTINGS.on_press(|cx, ()| Box::pin(pages::show_first(cx))),
        &COLOURS.on_press(|cx, ()| Box::pin(pages::offer_colours(cx))),
        &COLOURS_OF.on_press(|cx, who| Box::pin(pages::show_colours(cx, who))),
        &OFFER_HEAD_START.on_press(|cx, ()| Box::pin(pages::offer_head_start(cx))),
        &WAY_PAGE.on_press(|cx, ()| Box::pin(pages::show_options(cx, SettingsPage::Way))),
        &TIME_PAGE.on_press(|cx, ()| Box::pin(pages::show_options(cx, SettingsPage::Time))),
        &RULES_PAGE.on_press(|cx, ()| Box::pin(pages::show_options(cx, SettingsPage::Rules))),
        &SET.on_press(|cx, setting| Box::pin(pages::configure(cx, setting))),
        &HEAD_STARTS.on_press(|cx, who| Box::pin(pages::show_head_starts(cx, who))),
        &SET_HEAD_START.on_press(|cx, (who, size)| Box::pin(pages::set_head_start(cx, who, size))),
    ],
};
