//! What a game's picture shows, and its alt text.

use kinaschack_core::game::{Phase, Seating, Version};
use kinaschack_core::render::{Chip, Focus, Scene};
use kinaschack_core::rules::{Holes, Point};

use super::GameView;
use crate::chat::kit::reply::{Message, Picture, Shown};
use crate::chat::kit::scene::{of_history, pieces_in_words};
use crate::text::say;

impl GameView<'_> {
    pub fn scene(self) -> Scene {
        let Some(history) = self.game.history() else { return self.lobby_scene() };
        let mut scene = of_history(self.language, history, |seat| self.called_at(seat));
        for chip in &mut scene.chips {
            chip.on_turn &= self.game.phase() == Phase::Playing;
            if self.game.was_dropped(chip.seat) {
                chip.note = say!(self.language, "chip-dropped");
            }
        }
        let has_computer = self.game.table().computers().next().is_some();
        if has_computer && self.game.is_adaptive() && self.game.phase() == Phase::Playing {
            let rung = self.language.rung(self.game.rung());
            scene.caption = Some(say!(self.language, "picture-rung", rung = rung));
        }
        scene
    }

    /// Those who have not chosen a colour are shown where they would sit if the game began now.
    fn lobby_scene(self) -> Scene {
        let variant = self.game.variant();
        let Seating { colours, sides, .. } = self.game.seating();
        let seats = colours.concat();
        let players = colours.iter().zip(&self.game.table().players);
        let owners =
            players.flat_map(|(colours, player)| colours.iter().map(move |&it| (it, player)));
        let chips = owners.map(|(seat, player)| Chip {
            seat,
            name: self.called(player),
            colour: self.language.colour(seat),
            note: String::new(),
            on_turn: false,
            place: None,
            has_medal: false,
        });
        let home = |seat: Point| {
            if seats.contains(&seat) { seat.home(variant.pieces) } else { Holes::NONE }
        };
        Scene { sides, ..Scene::new(variant, Point::ALL.map(home), chips.collect()) }
    }

    pub fn with_scene(self, text: String, scene: Scene) -> Message {
        let alt = self.alt(&scene);
        Message {
            picture: Some(Picture { scene, alt }),
            language: self.language,
            ..Message::public(text)
        }
    }

    /// The last move, whose turn it is, and where the pieces stand. Fits Discord's 1,024 characters
    /// even with a path of 64 holes.
    fn alt(self, scene: &Scene) -> String {
        let language = self.language;
        let latest = scene.trails.last().map(|played| {
            say!(
                language,
                "alt-last-move",
                colour = language.colour(played.seat()),
                path = played.joined(", ")
            )
        });
        let state = match self.game.turn() {
            Some(seat) => say!(language, "alt-turn", colour = language.colour(seat)),
            None if self.game.is_live() => say!(language, "alt-lobby"),
            None => say!(language, "alt-over"),
        };
        let caption = scene.caption.as_ref().map(|caption| format!("{caption}."));
        latest
            .into_iter()
            .chain([state])
            .chain(caption)
            .chain([pieces_in_words(scene)])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// A public message with the game's picture, which tells of all after `since`.
    pub fn with_board(self, text: String, since: Version) -> Message {
        let mut scene = self.scene();
        if self.game.phase() == Phase::Finished {
            scene.focus = Focus::Result { headline: self.headline_for_winners(&scene) };
        } else if let Some(race) = self.game.race()
            && self.game.is_won_in(since..self.game.version())
        {
            for chip in &mut scene.chips {
                if race
                    .finishers()
                    .first()
                    .is_some_and(|&first| race.sides().are_together(first, chip.seat))
                {
                    (chip.place, chip.has_medal) = (Some(1), true);
                }
            }
            scene.focus = Focus::FirstHome { headline: self.headline_for_winners(&scene) };
        }
        Message { shows: Some(self.shown_since(since)), ..self.with_scene(text, scene) }
    }

    pub fn shown_since(self, since: Version) -> Shown {
        Shown { game: self.game.clone().into(), changes: since..self.game.version() }
    }

    fn headline_for_winners(self, scene: &Scene) -> String {
        let winners = || scene.chips.iter().filter(|chip| chip.place == Some(1));
        let mut names: Vec<String> = Vec::new();
        for name in winners().map(|it| it.name.clone().unwrap_or_else(|| it.colour.clone())) {
            names.extend(Some(name).filter(|name| !names.contains(name)));
        }
        let count = scene.sides.group(&Vec::from_iter(winners().map(|chip| chip.seat))).len();
        let players = names.len();
        say!(
            self.language,
            "picture-winner",
            who = self.language.list(names),
            count = count,
            players = players
        )
    }
}
