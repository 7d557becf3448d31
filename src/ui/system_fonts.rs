//! Borrows the system's fonts for characters that ours lack, such as those of a Chinese or Arabic name.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::epaint::mutex::Mutex;
use egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontFamily};

use super::theme::bold_family;
use crate::platform::fonts::{self, SystemFont};
use crate::platform::{JOB_POLL, Job};

#[derive(Default)]
struct FontSearch {
    /// Each character is looked for only once, since the system may lack it too.
    seen: BTreeSet<char>,
    wanted: Vec<char>,
    job: Option<Job<Vec<SystemFont>>>,
}

/// Nothing is loaded until a text needs it, and that text shows boxes until its font has come.
pub fn install(ctx: &Context) {
    let search = Arc::new(Mutex::new(FontSearch::default()));
    let asking = search.clone();
    ctx.add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| {
        let FontSearch { seen, wanted, .. } = &mut *asking.lock();
        wanted.extend(request.cluster.chars().filter(|&character| seen.insert(character)));
        None
    }));
    ctx.on_end_pass(
        "system fonts",
        Arc::new(move |ui| {
            let (found, is_searching) = search.lock().advance();
            if is_searching || !found.is_empty() {
                ui.ctx().request_repaint_after(JOB_POLL);
            }
            found.into_iter().for_each(|font| ui.ctx().add_font(as_last_resort(font)));
        }),
    );
}

impl FontSearch {
    /// The fonts that have come, and whether more are being looked for.
    fn advance(&mut self) -> (Vec<SystemFont>, bool) {
        let found = self.job.as_mut().and_then(Job::poll);
        if found.is_some() {
            self.job = None;
        }
        if self.job.is_none() && !self.wanted.is_empty() {
            let wanted = std::mem::take(&mut self.wanted);
            self.job = Some(Job::start(async move { fonts::covering(&wanted) }));
        }
        (found.and_then(Result::ok).unwrap_or_default(), self.job.is_some())
    }
}

fn as_last_resort(font: SystemFont) -> FontInsert {
    let families = [FontFamily::Proportional, FontFamily::Monospace, bold_family()];
    let families = families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    FontInsert {
        name: font.name,
        data: FontData::from_blob(Arc::new(font.file), font.index),
        families: families.into(),
    }
}

#[test]
fn a_script_that_our_fonts_lack_comes_from_the_system() {
    let ctx = Context::default();
    super::theme::install(&ctx);
    install(&ctx);
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
    let mut frames = Vec::new();
    while frames.last() != Some(&true) {
        assert!(
            std::time::Instant::now() < deadline,
            "this test needs a font with Arabic, such as DejaVu Sans"
        );
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            ui.label("طائرة");
            frames.push(ui.fonts_mut(|fonts| fonts.has_glyph(&super::theme::bold(15.0), 'ط')));
        });
        output.textures_delta.clear();
    }
    assert!(!frames[0], "the first frame has waited for the font");
}
