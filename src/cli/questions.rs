//! Questions to the host, who answers at a terminal or through a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use super::CliResult;
use crate::terminal::piped;

pub struct Questions {
    pub is_at_terminal: bool,
    /// Opened by the first question, since that waits for input.
    lines: Option<Box<dyn Iterator<Item = String>>>,
}

impl Questions {
    pub fn new() -> Self {
        Self { is_at_terminal: io::stdin().is_terminal(), lines: None }
    }

    /// `None` when the input has ended.
    pub fn ask(&mut self, question: &str) -> CliResult<Option<String>> {
        let mut output = io::stdout();
        write!(output, "{question} ").and_then(|()| output.flush())?;
        let answer = self.lines.get_or_insert_with(|| Box::new(piped(io::stdin().lock()))).next();
        if !self.is_at_terminal {
            writeln!(output)?;
        }
        Ok(answer.map(|answer| answer.trim().to_owned()))
    }

    /// What is typed is not shown.
    pub fn ask_for_secret(&mut self, question: &str) -> CliResult<String> {
        if !self.is_at_terminal {
            return Ok(self.ask(question)?.unwrap_or_default());
        }
        let answer = rpassword::prompt_password(format!("{question} "));
        Ok(answer.map_err(|why| format!("the answer cannot be read: {why}"))?.trim().to_owned())
    }

    /// Enter gives `default`, and the end of the input is a no.
    pub fn confirm(&mut self, question: &str, default: bool) -> CliResult<bool> {
        let choices = if default { "[Y/n]" } else { "[y/N]" };
        loop {
            let answer = self.ask(&format!("{question} {choices}"))?;
            match answer.map(|it| it.to_lowercase()).as_deref() {
                Some("") => return Ok(default),
                Some("y" | "yes" | "j" | "ja") => return Ok(true),
                Some("n" | "no" | "nej") | None => return Ok(false),
                Some(_) => self.object("Answer y or n.")?,
            }
        }
    }

    /// A person gets to answer again. A pipe's next line is meant for another question, so there it fails.
    pub fn object(&self, why: impl Display) -> CliResult {
        if !self.is_at_terminal {
            return Err(why.to_string().into());
        }
        Ok(writeln!(io::stdout(), "{why}")?)
    }
}
