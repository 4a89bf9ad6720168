//! Messages and boards as terminal text.

use std::io::{self, IsTerminal};

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{Name, Person, Time, WallTime};
use kinaschack_core::render::{Scene, marble_colours};
use kinaschack_core::rules::Hole;

use crate::chat::text_board::{numbered_holes, text_board};
use crate::chat::{self, Kind, Menu, Message};
use crate::text::{Language, markdown, say};

const RESET: &str = "\x1b[0m";

#[derive(Clone, Copy)]
pub struct Screen {
    pub language: Language,
    pub colour: bool,
}

impl Screen {
    /// In colour at a terminal, unless `NO_COLOR` or `CLICOLOR_FORCE` says otherwise.
    pub fn of_stdout(language: Language) -> Self {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let colour =
            !is_set("NO_COLOR") && (io::stdout().is_terminal() || is_set("CLICOLOR_FORCE"));
        Self { language, colour }
    }

    /// The board comes first, so that the text is what stays nearest the prompt.
    pub(super) fn message(
        self,
        message: &Message,
        owner: Option<&Person>,
        saved: Option<String>,
        clock: &(WallTime, Zone),
    ) -> String {
        let mut lines = Vec::from_iter(message.picture.as_ref().map(|it| self.board(&it.scene)));
        lines.extend(saved.map(|saved| self.dim(&saved)));
        let text = self.tagged(&message.text, |tag| {
            self.tag(tag, &[&message.pings[..], &message.named].concat(), clock)
        });
        lines.push(match owner {
            Some(owner) => format!(
                "{} {text}",
                self.dim(&say!(self.language, "terminal-private", name = name(owner)))
            ),
            None => text,
        });
        if let Some(Menu { placeholder, choices }) = &message.menu {
            let labels: Vec<_> = choices.iter().map(|(it, _)| format!("[{}]", it.label)).collect();
            lines.push(self.dim(&format!("{placeholder}: {}", labels.join(" "))));
        }
        for row in &message.buttons {
            lines.push(
                row.iter()
                    .map(|button| format!("[{}]", button.label))
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        lines.extend(message.links.iter().map(|link| format!("{}: {}", link.label, link.url)));
        lines.join("\n") + "\n"
    }

    pub fn text(self, text: &str) -> String {
        self.tagged(text, |_| None)
    }

    fn tagged(self, text: &str, tag: impl Fn(&str) -> Option<String>) -> String {
        markdown::plain(
            &text.replace('\u{a0}', " "),
            if self.colour { ["\x1b[1m", RESET] } else { ["", ""] },
            tag,
        )
    }

    /// A mention or a time, as Discord would show it.
    fn tag(self, tag: &str, people: &[Person], (now, zone): &(WallTime, Zone)) -> Option<String> {
        if let Some(id) = tag.strip_prefix('@') {
            let person = people.iter().find(|person| person.id.to_string() == id)?;
            return Some(format!("@{}", name(person)));
        }
        let (time, style) = tag.strip_prefix("t:")?.split_once(':')?;
        let time = WallTime(time.parse().ok()?);
        if style != "R" {
            return Some(zone.written(time));
        }
        let left = time - *now;
        // A moment has passed since the message was worded, which should not cost a whole unit.
        let time = self.language.duration(left + Time::MINUTE / 2);
        Some(if left < Time::MINUTE / 2 {
            say!(self.language, "terminal-now")
        } else {
            say!(self.language, "terminal-in", time = time)
        })
    }

    pub fn board(self, scene: &Scene) -> String {
        if !self.colour {
            return text_board(self.language, scene);
        }
        let row = |holes: Vec<(usize, Hole)>| {
            let indent = " ".repeat(2 * holes.first().map_or(0, |&(column, _)| column));
            indent
                + &holes
                    .into_iter()
                    .map(|(_, hole)| self.hole(scene, hole))
                    .collect::<Vec<_>>()
                    .join(" ")
        };
        scene
            .rows()
            .into_iter()
            .map(row)
            .chain(numbered_holes(scene))
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The hole's name, on its marble's colour. The latest move is underlined, and marks are inverted.
    fn hole(self, scene: &Scene, hole: Hole) -> String {
        // The 216 colours of the cube work in nearly every terminal; 24-bit colours do not.
        let cube = |rgb: [u8; 3]| {
            16 + rgb.iter().fold(0, |code, &part| code * 6 + part.saturating_sub(35) / 40)
        };
        let on_path = scene.trails.last().is_some_and(|played| played.path().contains(&hole));
        let underline = if on_path { "4;" } else { "" };
        let look = match scene.owner(hole).map(marble_colours) {
            Some((marble, letters)) => format!("1;48;5;{};38;5;{}", cube(marble), cube(letters)),
            None => "48;5;180;38;5;94".to_owned(),
        };
        let look = if scene.marks_in_order().contains(&hole) { format!("7;{look}") } else { look };
        format!("\x1b[{underline}{look}m{:<3}{RESET}", hole.to_string())
    }

    pub(super) fn help(self) -> String {
        let mut lines = Vec::new();
        for command in chat::commands() {
            lines.push(format!(
                "{:<28}{}",
                format!("/{}", command.full_name()),
                command.description(self.language)
            ));
            for option in command.options() {
                let mut help = command.option_description(option, self.language);
                if matches!(
                    option.kind,
                    Kind::Range(..) | Kind::Numbers(_) | Kind::Words(_) | Kind::Flag
                ) {
                    help = format!("{help} – {}", option.allowed(self.language));
                }
                lines.push(
                    self.dim(&format!("    {:<24}{help}", format!("{}:", option.names.swedish))),
                );
            }
        }
        lines.join("\n") + "\n"
    }

    fn dim(self, text: &str) -> String {
        if self.colour { format!("\x1b[2m{text}{RESET}") } else { text.to_owned() }
    }
}

fn name(person: &Person) -> String {
    Name::isolate(person.name.as_ref().map_or("?", Name::as_str))
}
