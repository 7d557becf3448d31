//! Golly's rule files: a name after `@RULE`, a `@TABLE` or a `@TREE`, and perhaps `@COLORS`.

mod compile;
mod lookup;
mod syntax;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use compile::MAX_TREE_BYTES;
pub use lookup::{find_rule, rule_folder};

use self::syntax::RuleLine;
use super::lines::strip_prefix_ignoring_case;
use super::values::{excerpt, is_rule_name};
use super::{Cause, ReadError, RuleFault, rle};
use crate::life::{Rule, RuleTable};

fn section_name(line: &str) -> Option<String> {
    Some(line.trim_start().strip_prefix('@')?.split_whitespace().next()?.to_ascii_uppercase())
}

/// Parts a text into a pattern and the rule file that stands before or after it, if there is one.
pub fn split(text: &str) -> Option<(&str, Result<Rule, ReadError>)> {
    let opens_rule = |&at: &usize| {
        strip_prefix_ignoring_case(&text[at..], "@rule").is_some()
            && text[..at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|it| it == '\n')
    };
    let start = memchr::memchr_iter(b'@', text.as_bytes()).find(opens_rule)?;
    let (mut end, mut has_table) = (start, false);
    // The description at the top of a rule file may quote a pattern.
    for line in text[start..].split_inclusive('\n') {
        if has_table && rle::is_header(line) && rle::find_header(line).is_some() {
            break;
        }
        has_table |= section_name(line).is_some_and(|name| name == "TABLE" || name == "TREE");
        end += line.len();
    }
    let rule = read_from(&text[start..end], text[..start].matches('\n').count(), None);
    Some((if end < text.len() { &text[end..] } else { &text[..start] }, rule))
}

/// `name` is the one that the file was found by. A built-in rule of that name wins.
pub fn read(text: &str, name: Option<&str>) -> Result<Rule, ReadError> {
    read_from(text, 0, name)
}

fn read_from(text: &str, lines_before: usize, name: Option<&str>) -> Result<Rule, ReadError> {
    let (mut sections, mut stated) = (Vec::<(String, usize, Vec<RuleLine>)>::new(), (lines_before + 1, ""));
    for (number, line) in (lines_before + 1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or(line).trim();
        match (section_name(line), sections.last_mut()) {
            (Some(section), last) => {
                if section == "RULE" && last.is_none() {
                    stated = (number, line[5..].trim());
                }
                sections.push((section, number, Vec::new()));
            }
            (None, Some((.., lines))) if !line.is_empty() => lines.push((number, line)),
            (None, _) => {}
        }
    }
    let name = name.unwrap_or(stated.1);
    if let Ok(built_in) = name.parse() {
        return Ok(built_in);
    } else if !is_rule_name(name) {
        return Err(RuleFault::Name(excerpt(name)).at(stated.0));
    }
    let find = |names: &[&str]| sections.iter().find(|section| names.contains(&section.0.as_str()));
    let main @ (kind, heading, lines) =
        find(&["TABLE", "TREE"]).ok_or(Cause::RuleFile(RuleFault::NoTable))?;
    let (tree, lattice) =
        if kind == "TABLE" { table::read(*heading, lines) } else { tree::read(*heading, lines) }?;
    let palette = find(&["COLORS"]);
    let colours = colours(palette.map_or(&[], |section| &section.2), tree.states.into());
    let mut source = format!("@RULE {name}\n");
    for (kind, _, lines) in [main].into_iter().chain(palette) {
        source += &format!("@{kind}\n");
        lines.iter().for_each(|(_, line)| source.extend([line, "\n"]));
    }
    Ok(Rule::of_table(RuleTable { name: name.into(), tree, colours, source: Some(source) }, lattice))
}

/// A line has a state and its colour, or the two ends of a gradient. As in Golly, other lines mean nothing.
fn colours(lines: &[RuleLine], states: usize) -> Vec<Option<[u8; 3]>> {
    let mut colours = vec![None; states];
    for (_, line) in lines {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        match Vec::from_iter(words.map_while(|word| word.parse::<u8>().ok()))[..] {
            [state, red, green, blue] if usize::from(state) < states => {
                colours[usize::from(state)] = Some([red, green, blue])
            }
            ref ends @ [_, _, _, _, _, _] => {
                for (step, colour) in colours[1..].iter_mut().enumerate() {
                    let share = step as f32 / (states - 2).max(1) as f32;
                    *colour = Some([0, 1, 2].map(|it| {
                        (f32::from(ends[it]) * (1.0 - share) + f32::from(ends[it + 3]) * share) as u8
                    }));
                }
            }
            _ => {}
        }
    }
    colours
}
