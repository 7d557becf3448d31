//! Poppler (Debian package poppler-utils) reads the handout back, as a PDF viewer would.

use std::process::Command;

use super::life_tasks::live_cells;
use super::*;
use crate::library::lesson::{Example, Specimen};
use crate::life::{Edge, Size};
use crate::nim::Dice;

const LIFE: Printout = Printout::Handout(Topic::Life);
const TOPICS: [Topic; 2] = [Topic::Life, Topic::Nim];

fn worksheet(topic: Topic, seed: u64, has_solutions: bool) -> Printout {
    Printout::Worksheet { topic, seed, has_solutions }
}

/// Each kind on each paper, with its number of pages.
fn printouts() -> impl Iterator<Item = (Printout, Paper, usize)> {
    let kinds = |topic| {
        [(Printout::Handout(topic), 1), (worksheet(topic, 1, false), 1), (worksheet(topic, 7, true), 2)]
    };
    let papers = |(printout, pages)| [Paper::A4, Paper::Letter].map(|paper| (printout, paper, pages));
    TOPICS.into_iter().flat_map(kinds).flat_map(papers)
}

fn poppler(tool: &str, options: &[&str], printout: Printout, paper: Paper, lang: Language) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf(printout, paper, lang)).unwrap();
    let to_stdout = (tool == "pdftotext").then_some("-");
    let output = Command::new(tool).args(options).arg(file.path()).args(to_stdout).output();
    let output = output.expect("poppler-utils is installed");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_is_vectors_on_the_chosen_paper() {
    for (printout, paper, pages) in printouts() {
        let info = poppler("pdfinfo", &[], printout, paper, Language::De);
        assert!(info.contains(if paper == Paper::A4 { "(A4)" } else { "(letter)" }), "{info}");
        assert!(
            info.lines().any(|line| line.split_whitespace().eq(["Pages:", &pages.to_string()])),
            "{info}"
        );
        let heading_lines = 2;
        assert_eq!(
            poppler("pdfimages", &["-list"], printout, paper, Language::De).lines().count(),
            heading_lines
        );
    }
}

#[test]
fn a_seed_gives_one_worksheet_and_another_seed_other_tasks() {
    for topic in TOPICS {
        let file = |seed| pdf(worksheet(topic, seed, true), Paper::A4, Language::En);
        assert!(file(u64::MAX) == file(u64::MAX));
        let answers = |seed| {
            let text = poppler("pdftotext", &["-raw"], worksheet(topic, seed, true), Paper::A4, Language::En);
            text.replace(&format!("Sheet no. {seed}"), "")
        };
        assert_ne!(answers(1), answers(2));
    }
}

#[test]
fn the_solutions_leave_the_page_of_tasks_as_it_is() {
    for topic in TOPICS {
        let first_page = |has_solutions| {
            poppler("pdftotext", &["-l", "1"], worksheet(topic, 5, has_solutions), Paper::A4, Language::En)
        };
        assert_eq!(first_page(true), first_page(false));
        assert!(!first_page(true).contains("Solutions"));
    }
}

#[test]
fn the_life_tasks_have_the_answers_of_an_endless_field() {
    for mut dice in (0..20).map(Dice::new) {
        for (side, steps) in [(5, 1), (7, 3)] {
            let mut start = life_tasks::changing(side, steps, &mut dice);
            let wide = Specimen::new(&start.cells(), Size::square(side + 8), Edge::Wall);
            assert_eq!(start.after(steps).cells().trimmed(), wide.after(steps).cells().trimmed());
        }
        let life_tasks::Gap { mut field, missing, .. } = life_tasks::gap(&mut dice);
        let is_still = |field: &Specimen| live_cells(field) == live_cells(&field.after(1));
        assert!(!is_still(&field) && !field.is_alive(missing));
        field.toggle(missing);
        assert!(is_still(&field));
    }
}

#[test]
fn its_text_is_real_text() {
    for lang in Language::ALL {
        let text = poppler("pdftotext", &["-raw"], LIFE, Paper::A4, lang);
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let keys = ["handout-intro", "lesson-at-once", "handout-at-once", "handout-glider", "handout-gun"];
        let rules = Example::four_rules().map(|example| example.rule(lang));
        for sentence in keys.map(|key| lang.text(key)).into_iter().chain(rules) {
            assert!(text.contains(&sentence), "{sentence} is not in {text}");
        }
    }
}

#[test]
fn no_word_touches_another_or_the_margin() {
    for ((printout, paper, pages), lang) in printouts().flat_map(|it| Language::ALL.map(|lang| (it, lang))) {
        let html = poppler("pdftotext", &["-bbox", "-f", &pages.to_string()], printout, paper, lang);
        let words: Vec<(&str, Vec2, Vec2)> = (html.lines().filter(|line| line.contains("<word")))
            .map(|line| {
                let edges: Vec<f32> = line.split('"').filter_map(|part| part.parse().ok()).collect();
                (line, vec2(edges[0], edges[1]), vec2(edges[2], edges[3]))
            })
            .collect();
        assert!(words.len() > 100);
        for (index, &(word, start, end)) in words.iter().enumerate() {
            assert!(start.min(paper.size() - end).min_element() > 30.0, "{printout:?}, {paper:?}: {word}");
            for &(other, other_start, other_end) in &words[..index] {
                let overlap = end.min(other_end) - start.max(other_start);
                assert!(overlap.min_element() < 1.0, "{printout:?}, {paper:?}: {word} and {other}");
            }
        }
    }
}

#[test]
fn the_exercise_ends_in_a_still_life_that_the_page_shows() {
    use crate::library::lesson::entry;
    let start = Specimen::from_picture(life::EXERCISE);
    for generation in [2, 3] {
        assert_eq!(start.after(generation).cells().trimmed(), entry("beehive").pattern());
    }
}

#[test]
fn the_paper_follows_the_country() {
    assert_eq!(["en-US", "fr_CA.UTF-8"].map(Paper::from_locale), [Paper::Letter; 2]);
    assert_eq!(["de-DE", "en-GB", "C"].map(Paper::from_locale), [Paper::A4; 3]);
}
