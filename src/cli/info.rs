//! `vivarium info`: the graphics adapters, and the largest field.

use serde::Serialize;

use super::console::{self, Failure};
use crate::gpu::Adapters;
use crate::life::Size;
use crate::text::{Language, tr};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long)]
    json: bool,
}

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
struct InfoReport {
    version: &'static str,
    /// The name of the one that is used.
    adapter: String,
    adapters: Vec<Adapter>,
    largest_field: Size,
}

#[derive(Serialize)]
struct Adapter {
    name: String,
    backend: &'static str,
    driver: String,
    software: bool,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let adapters = Adapters::headless();
        let gpu = adapters.open()?;
        let adapters = adapters.infos().map(|info| Adapter {
            backend: info.backend.to_str(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
            software: info.device_type == wgpu::DeviceType::Cpu,
            name: info.name,
        });
        let report = InfoReport {
            version: env!("CARGO_PKG_VERSION"),
            adapter: gpu.name(),
            adapters: adapters.collect(),
            largest_field: gpu.largest_field(),
        };
        if self.json { console::print_json(&report) } else { console::print(&report.text(lang)) }
    }
}

impl InfoReport {
    fn text(&self, lang: Language) -> String {
        let mut lines = vec![format!("Vivarium {}", self.version), lang.text("info-adapters")];
        for Adapter { name, backend, driver, software } in &self.adapters {
            let kind = if *software { lang.text("info-software") } else { "GPU".to_owned() };
            lines.push(format!("  {name}: {kind}, {backend}, {driver}"));
        }
        lines.push(tr!(lang, "info-used", name = self.adapter));
        lines.push(tr!(lang, "info-largest", size = self.largest_field));
        lines.join("\n")
    }
}
