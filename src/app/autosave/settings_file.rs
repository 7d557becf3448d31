//! `settings.toml`, which is read and changed key by key. The rest stays as a person or another window left it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use crate::app::obstacle::{self, Obstacle};
use crate::app::{Notice, Settings, removal};
use crate::formats::{self, Fault};
use crate::platform::files;

const NEW_FILE: &str = "version = 1\n";
const LONGEST_NAME_CHARS: usize = 40;

pub struct SettingsFile {
    path: PathBuf,
    /// Only what differs from these is written.
    known: Settings,
}

impl SettingsFile {
    pub fn new(path: PathBuf, known: Settings) -> Self {
        Self { path, known }
    }

    pub fn save(&mut self, settings: Settings) -> Result<(), Obstacle> {
        let [old, new] = [&self.known, &settings].map(|it| parse(&toml::to_string(it).unwrap_or_default()).0);
        if old.to_string() == new.to_string() {
            return Ok(());
        }
        obstacle::make_folder_for(&self.path)?;
        let _lock = files::lock_beside(&self.path);
        let text = read(&self.path).map_err(|error| Obstacle::File(Fault::Read(error).of(&self.path)))?;
        let mut document = parse(&text).0;
        merge(document.as_table_mut(), old.as_table(), new.as_table());
        obstacle::write(&self.path, &document.to_string())?;
        self.known = settings;
        Ok(())
    }
}

/// Also gives what is wrong with the file. One that is no text is moved aside, so that a new one can begin.
pub fn load(path: &Path) -> (Settings, Option<Notice>) {
    let text = match read(path) {
        Ok(text) => text,
        Err(error) => {
            let aside = removal::unused(&path.with_extension("damaged.toml"));
            let notice = if error.kind() == ErrorKind::InvalidData && files::rename(path, &aside).is_ok() {
                Notice::DamagedSettings { kept_as: aside }
            } else {
                Notice::refused(Obstacle::File(Fault::Read(error).of(path)))
            };
            return (Settings::default(), Some(notice));
        }
    };
    let (document, mut names) = parse(&text);
    let mut table = toml::Value::Table(document.to_string().parse().unwrap_or_default());
    sift(&mut table, &|whole| whole.try_into::<Settings>().is_ok(), "", &mut names);
    names.dedup();
    let notice = (!names.is_empty()).then(|| Notice::BadSettings { path: path.into(), names });
    (table.try_into::<Settings>().unwrap_or_default().clamped(), notice)
}

fn read(path: &Path) -> io::Result<String> {
    match files::read(path) {
        Ok(bytes) => {
            formats::decode_text(&bytes).map(String::from).map_err(|_| ErrorKind::InvalidData.into())
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(NEW_FILE.into())
        }
        Err(error) => Err(error),
    }
}

/// Lines that are no TOML become comments. Their keys are given too.
fn parse(text: &str) -> (DocumentMut, Vec<String>) {
    let (mut text, mut names) = (text.to_owned(), Vec::new());
    loop {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return (document, names),
            Err(error) => error,
        };
        let at = error.span().map_or(text.len(), |span| span.start);
        let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let lines = starts.zip(text.split('\n')).take_while(|&(start, _)| start <= at);
        let has_stray_control = |line: &str| line.trim_end_matches('\r').contains(is_stray_control);
        let may_be_faulty = |line: &str| has_stray_control(line) || line.trim().starts_with(|it| it != '#');
        let Some((start, line)) = lines.filter(|(_, line)| may_be_faulty(line)).last() else {
            return (DocumentMut::new(), names);
        };
        let (end, line) = (start + line.len(), line.replace(is_stray_control, ""));
        names.push(
            line.split('=').next().unwrap_or_default().trim().chars().take(LONGEST_NAME_CHARS).collect(),
        );
        text.replace_range(start..end, &format!("# {line}"));
    }
}

/// Not even a comment may have one.
fn is_stray_control(character: char) -> bool {
    character.is_control() && character != '\t'
}

/// Takes the least parts out of `value` that keep it from being `good`, and names them. Tells whether any is left.
fn sift(
    value: &mut toml::Value,
    good: &dyn Fn(toml::Value) -> bool,
    name: &str,
    names: &mut Vec<String>,
) -> bool {
    if good(value.clone()) {
        return true;
    }
    match value {
        toml::Value::Table(table) if good(toml::Table::new().into()) => {
            table.retain(|key, value| {
                let alone = |value| good(toml::Table::from_iter([(key.to_owned(), value)]).into());
                sift(value, &alone, format!("{name}.{key}").trim_start_matches('.'), names)
            });
            true
        }
        toml::Value::Array(members) => {
            names.push(name.into());
            members.retain(|member| good(vec![member.clone()].into()));
            good(value.clone())
        }
        _ => {
            names.push(name.into());
            false
        }
    }
}

/// Does to `file` what leads from `old` to `new`.
fn merge(file: &mut dyn TableLike, old: &dyn TableLike, new: &dyn TableLike) {
    for (key, item) in new.iter().chain(old.iter().filter(|(key, _)| !new.contains_key(key))) {
        let (before, after) = (old.get(key), new.get(key));
        if let Some((before, after)) = before.and_then(Item::as_table_like).zip(item.as_table_like()) {
            let is_changed = after.iter().any(|(key, item)| !is_same_item(before.get(key), item));
            if is_changed && !file.get(key).is_some_and(Item::is_table_like) {
                file.insert(key, toml_edit::table());
            }
            file.get_mut(key)
                .and_then(Item::as_table_like_mut)
                .into_iter()
                .for_each(|it| merge(it, before, after));
        } else if item.is_array() || item.is_array_of_tables() {
            merge_list(file, key, members(before), members(after));
        } else if let Some(value) = item.as_value().filter(|_| !is_same_item(before, item)) {
            match file.get_mut(key).and_then(Item::as_value_mut) {
                Some(stored) => {
                    let comments = std::mem::replace(stored, value.clone()).decor().clone();
                    *stored.decor_mut() = comments;
                }
                None => drop(file.insert(key, item.clone())),
            }
        }
    }
}

/// A list gains and loses single members, so that those of another window stay.
fn merge_list(file: &mut dyn TableLike, key: &str, old: Vec<Value>, new: Vec<Value>) {
    let count = |list: &[Value], member: &Value| list.iter().filter(|it| is_same(it, member)).count();
    for member in old.iter().chain(&new).filter(|it| count(&old, it) != count(&new, it)) {
        let (stored, wanted) = (members(file.get(key)), count(&new, member));
        let place = stored.iter().position(|it| is_same(it, member));
        let is_gained = wanted > count(&old, member) && count(&stored, member) < wanted;
        let is_lost = wanted < count(&old, member) && count(&stored, member) > wanted;
        if is_gained && stored.is_empty() {
            let list = toml_edit::value(toml_edit::Array::new());
            file.insert(key, if member.is_inline_table() { toml_edit::array() } else { list });
        }
        match (file.get_mut(key), place.filter(|_| is_lost), member) {
            (Some(Item::ArrayOfTables(list)), Some(place), _) => _ = list.remove(place),
            (Some(Item::Value(Value::Array(list))), Some(place), _) => _ = list.remove(place),
            (Some(Item::ArrayOfTables(list)), _, Value::InlineTable(it)) if is_gained => {
                list.push(it.clone().into_table())
            }
            (Some(Item::Value(Value::Array(list))), ..) if is_gained => {
                let mut member = member.clone();
                member.decor_mut().clear();
                list.push(member);
            }
            _ => {}
        }
    }
}

fn members(list: Option<&Item>) -> Vec<Value> {
    match list.cloned().map(Item::into_value) {
        Some(Ok(Value::Array(members))) => members.into_iter().collect(),
        _ => Vec::new(),
    }
}

fn is_same_item(stored: Option<&Item>, ours: &Item) -> bool {
    stored.and_then(Item::as_value).zip(ours.as_value()).is_some_and(|(stored, ours)| is_same(stored, ours))
}

/// However it is spelled, and whatever unknown keys the stored one has besides.
fn is_same(stored: &Value, ours: &Value) -> bool {
    let plain = |it: &Value| {
        (it.as_str().map(String::from), it.as_bool(), it.as_float().or(it.as_integer().map(|it| it as f64)))
    };
    match (stored, ours) {
        (Value::InlineTable(stored), Value::InlineTable(ours)) => {
            ours.iter().all(|(key, ours)| stored.get(key).is_some_and(|stored| is_same(stored, ours)))
        }
        _ => plain(stored) == plain(ours),
    }
}
