//! Collects a file's name, author and comments, once each.

use super::about::{MAX_COMMENT_CHARS, MAX_COMMENTS, Scripts, one_line};
use super::{Document, Note};

/// The commands with which a script for LifeViewer adds cells.
const PAINTING_COMMANDS: [&str; 2] = ["PASTE", "RANDOMIZE"];

#[derive(Default)]
pub struct Words {
    name: Option<String>,
    /// The first line of prose above the pattern, which is its name unless a comment gives one.
    title: Option<(usize, String)>,
    author: Option<String>,
    /// With their line numbers.
    comments: Vec<(usize, String)>,
    scripts: Scripts,
    painting_line: Option<usize>,
    is_cut: bool,
}

impl Words {
    pub fn is_named(&self) -> bool {
        self.name.is_some()
    }

    /// A second name becomes a comment.
    pub fn name(&mut self, line: usize, text: &str) {
        let text = self.kept(text.trim());
        match &self.name {
            Some(name) if *name != text && !text.is_empty() => self.comment(line, &text),
            Some(_) => {}
            None => self.name = Some(text).filter(|text| !text.is_empty()),
        }
    }

    /// A second author becomes a comment.
    pub fn author(&mut self, line: usize, text: &str) {
        let text = self.kept(text.trim());
        match &self.author {
            Some(author) if *author != text && !text.is_empty() => {
                self.comment(line, &format!("Author: {text}"));
            }
            Some(_) => {}
            None => self.author = Some(text).filter(|text| !text.is_empty()),
        }
    }

    pub fn title(&mut self, line: usize, text: &str) {
        if self.title.is_none() && !text.starts_with("[[") {
            self.title = Some((line, self.kept(text))).filter(|(_, text)| !text.is_empty());
        } else {
            self.comment(line, text);
        }
    }

    pub fn comment(&mut self, line: usize, text: &str) {
        let text = self.kept(text);
        let (_, script) = self.scripts.split(&text);
        if script.split(' ').any(|word| PAINTING_COMMANDS.contains(&word)) {
            self.painting_line.get_or_insert(line);
        }
        if self.comments.len() < MAX_COMMENTS {
            self.comments.push((line, text));
        } else {
            self.is_cut = true;
        }
    }

    /// Drops a line that has turned out to be no prose.
    pub fn forget(&mut self, line: usize) {
        self.title.take_if(|(number, _)| *number == line);
        self.comments.retain(|(number, _)| *number != line);
    }

    fn kept(&mut self, text: &str) -> String {
        let end = text.char_indices().nth(MAX_COMMENT_CHARS).map(|(end, _)| end);
        self.is_cut |= end.is_some();
        one_line(&text[..end.unwrap_or(text.len())]).trim_end().to_owned()
    }

    pub fn put_into(mut self, document: &mut Document) {
        match (&self.name, self.title) {
            (None, title) => self.name = title.map(|(_, title)| title),
            (Some(name), Some(title)) if *name != title.1 => self.comments.insert(0, title),
            _ => {}
        }
        (document.name, document.about.author) = (self.name, self.author);
        document.about.comments = self.comments.into_iter().map(|(_, text)| text).collect();
        document.notes.extend(self.painting_line.map(Note::ScriptNotRun));
        document.notes.extend(self.is_cut.then_some(Note::CommentsCut));
    }
}
