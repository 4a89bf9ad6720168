//! The commands that read a record.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use kinaschack_core::game::record::{self, Record};
use kinaschack_core::render;
use kinaschack_core::rules::{Hole, Point, Race};
use serde_json::{Map, Value, json};

use super::CliResult;
use crate::chat::{scene, standings, wording};
use crate::settings::{Home, Settings};
use crate::terminal::Screen;
use crate::text::{Language, markdown, say};

#[derive(clap::Args)]
pub struct Show {
    /// A .kina record, or - for standard input
    file: PathBuf,
    /// Write the picture to this file
    #[arg(long, value_name = "OUT")]
    png: Option<PathBuf>,
    /// Write the whole game as an animated GIF to this file
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Print the turn, the position and the order as JSON
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(&self) -> CliResult {
        let language = Settings::without_token_file(&Home::working_folder())?.host.language;
        let record = read(&self.file)?;
        let race = record.history.race();
        let name = |seat| record.name(seat).map(str::to_owned);
        let scene = scene::of_history(language, &record.history, name);
        if let Some(path) = &self.png {
            write(path, &render::draw(&scene).to_png()?)?;
        }
        if let Some(path) = &self.gif {
            write(path, &scene::animation(language, &record)?)?;
        }
        if self.json {
            return print(&format!("{}\n", to_json(race)));
        }
        let who = |seat| wording::label(language, seat, record.name(seat));
        let state = match race.turn() {
            Some(seat) => say!(language, "whose-turn", who = who(seat)),
            None => say!(language, "alt-over"),
        };
        let setup = record.history.setup();
        let head_start =
            |&seat: &Point| Some(language.head_start(&who(seat), setup.head_starts[seat]?));
        let mut terms = language.variant(setup.variant);
        terms.extend(setup.seats.iter().filter_map(head_start));
        let side = |seat| wording::side_label(language, race, seat, |it| record.name(it));
        let text = [terms.join(" · "), standings::table(language, race, side), state].join("\n");
        let screen = Screen::of_stdout(language);
        print(&format!("{}\n{}\n", screen.board(&scene), screen.text(&text)))
    }
}

fn to_json(race: &Race) -> Value {
    let holes = |seat: &Point| {
        let holes = race.position().pieces(*seat).in_reading_order();
        (seat.to_string(), holes.iter().map(Hole::to_string).collect())
    };
    let order =
        race.standings().into_iter().map(|row| json!({"place": row.place, "seat": row.seat}));
    json!({
        "turn": race.turn(),
        "position": race.seats().iter().map(holes).collect::<Map<_, _>>(),
        "order": order.collect::<Value>(),
    })
}

pub fn moves(file: &Path) -> CliResult {
    let moves = read(file)?.history.race().legal_moves();
    print(&moves.iter().map(|played| format!("{played}\n")).collect::<String>())
}

pub fn perft(file: &Path, depth: u32) -> CliResult {
    print(&format!("{}\n", read(file)?.history.race().perft(depth)))
}

pub fn read(path: &Path) -> CliResult<Record> {
    let bytes = if path == "-" {
        record::take(io::stdin())
    } else {
        fs::File::open(path).and_then(record::take)
    };
    let bytes = bytes.map_err(|why| format!("cannot read {}: {why}", path.display()))?;
    record::read(&bytes).map_err(|error| {
        format!(
            "{} [{}]",
            markdown::strip(&Language::English.record_error(&error)),
            error.fault.cause()
        )
        .into()
    })
}

fn write(path: &Path, bytes: &[u8]) -> CliResult {
    fs::write(path, bytes).map_err(|why| format!("cannot write {}: {why}", path.display()).into())
}

/// A reader that stops early, such as `head`, is no error.
pub fn print(text: &str) -> CliResult {
    match io::stdout().write_all(text.as_bytes()) {
        Err(why) if why.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print: {why}").into())
        }
        _ => Ok(()),
    }
}
