//! The open window: its events, its frames, and the app's requests to the desktop.

use std::sync::Arc;
use std::time::Instant;

use egui_winit::accesskit_winit::WindowEvent as Accessibility;
use glam::UVec2;
use winit::event::{TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::NamedKey;
use winit::window::{Fullscreen, Window};

use super::attributes::attributes;
use super::cadence::{Cadence, Contention, SHORTEST_FRAME};
use super::dialog::Dialog;
use super::fault::Fault;
use super::kiosk::Kiosk;
use super::surface::{Surface, WindowSwapchain};
use super::{Launch, Message, Stage, WindowError, scale};
use crate::app::{Command, FileJob, Request, Side};
use crate::gpu::{GPU_POLL, Gpu, Pending};
use crate::life::EngineError;

/// Reading the cells for the next frame, where that is done ahead of it.
enum Gathering {
    NotBegun,
    Until(Pending<()>),
    Done,
}

pub struct Desktop {
    /// `None` only during a repair. It is declared first, so that it goes before the window.
    surface: Option<Surface<WindowSwapchain>>,
    pub stage: Stage,
    input: egui_winit::State,
    pub window: Arc<Window>,
    proxy: EventLoopProxy<Message>,
    kiosk: Option<Kiosk>,
    dialog: Option<Dialog>,
    cadence: Cadence,
    gathering: Gathering,
    is_occluded: bool,
    has_screen_reader: bool,
    /// The adapters that have computed wrong cells.
    faulty: Vec<wgpu::AdapterInfo>,
    fault_on_demand: Option<Fault>,
    provoked: Option<Fault>,
}

impl Desktop {
    pub fn open(
        event_loop: &ActiveEventLoop,
        launch: Launch,
        proxy: EventLoopProxy<Message>,
    ) -> Result<Self, WindowError> {
        let now = Instant::now();
        let attributes = attributes(event_loop);
        let (attributes, kiosk) = match &launch {
            Launch::Desktop { is_fullscreen, .. } => {
                (attributes.with_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None))), None)
            }
            Launch::Exhibit { config, .. } => {
                let kiosk = Kiosk::new(config, now);
                (kiosk.cover(event_loop, attributes), Some(kiosk))
            }
        };
        let window = Arc::new(event_loop.create_window(attributes).map_err(WindowError::graphics)?);
        let (gpu, swapchain) = WindowSwapchain::open(event_loop, window.clone(), &[])?;
        let mut stage = match launch {
            Launch::Desktop { make_app, .. } => {
                Stage::new(gpu.clone(), swapchain.format, make_app(gpu, now)?)
            }
            Launch::Exhibit { config, log } => Stage::of_exhibit(gpu, swapchain.format, *config, log, now)?,
        };
        if let Some(kiosk) = &kiosk {
            kiosk.begin(event_loop).into_iter().for_each(|remark| stage.log(remark, now));
        }
        let mut input = input_state(&stage, &window);
        // AccessKit has to be there before the window is first seen.
        input.init_accesskit(event_loop, &window, proxy.clone());
        window.set_visible(true);
        Ok(Self {
            surface: Some(Surface::new(swapchain)),
            stage,
            input,
            window,
            proxy,
            kiosk,
            dialog: None,
            cadence: Cadence::new(now),
            gathering: Gathering::NotBegun,
            is_occluded: false,
            has_screen_reader: false,
            faulty: Vec::new(),
            fault_on_demand: Fault::from_environment(),
            provoked: None,
        })
    }

    /// Opens a new device and resumes from the last checkpoint.
    pub fn rebuild(
        &mut self,
        event_loop: &ActiveEventLoop,
        closes_panels: bool,
        now: Instant,
    ) -> Result<(), WindowError> {
        // A window can have only one swapchain.
        drop(self.surface.take());
        self.gathering = Gathering::NotBegun;
        if matches!(self.stage.gpu.failure(), Some(EngineError::WrongCells { .. })) {
            self.faulty.push(self.stage.gpu.adapter.get_info());
        }
        let (gpu, swapchain) = WindowSwapchain::open(event_loop, self.window.clone(), &self.faulty)?;
        self.stage.rebuild(gpu, swapchain.format, now)?;
        self.surface = Some(Surface::new(swapchain));
        let mut input = input_state(&self.stage, &self.window);
        input.accesskit = self.input.accesskit.take();
        self.input = input;
        if self.has_screen_reader {
            self.stage.egui.enable_accesskit();
        }
        for side in [Side::Left, Side::Right] {
            if let Some(panel) = self.stage.app.panel(side).filter(|_| closes_panels) {
                self.apply(Command::ClosePanel(panel), now);
            }
        }
        self.stage.log("recovered", now);
        self.cadence.want_frame(now);
        Ok(())
    }

    /// False from the start of a repair until one has succeeded.
    pub fn has_surface(&self) -> bool {
        self.surface.is_some()
    }

    fn apply(&mut self, command: Command, now: Instant) {
        self.stage.app.apply(command, now);
        self.cadence.want_frame(now);
    }

    pub fn take_event(&mut self, event: &WindowEvent, now: Instant) {
        match event {
            // As commands, these two meet the exhibit's lock.
            WindowEvent::CloseRequested => return self.apply(Command::Quit, now),
            WindowEvent::DroppedFile(path) => self.apply(Command::File(FileJob::Open, path.clone()), now),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = *is_occluded,
            WindowEvent::Focused(false) => self.dialog.iter_mut().for_each(Dialog::note_lost_focus),
            WindowEvent::KeyboardInput { event, .. }
                if event.logical_key == NamedKey::Pause && event.state.is_pressed() =>
            {
                self.provoked = self.fault_on_demand;
            }
            _ => {}
        }
        if self.input.on_window_event(&self.window, event).repaint {
            self.cadence.answer(now);
        }
        // Movements and repeating keys never end, and would stop the field.
        let is_single = match event {
            WindowEvent::KeyboardInput { event, .. } => event.state.is_pressed() && !event.repeat,
            WindowEvent::Touch(touch) => touch.phase != TouchPhase::Moved,
            _ => matches!(event, WindowEvent::MouseInput { .. }),
        };
        if is_single && self.stage.app.is_flat_out() {
            self.cadence.hold(now);
        }
    }

    pub fn take_message(&mut self, message: Message, now: Instant) {
        match message {
            Message::Accessibility(Accessibility::InitialTreeRequested) => {
                self.has_screen_reader = true;
                self.stage.egui.enable_accesskit();
            }
            Message::Accessibility(Accessibility::AccessibilityDeactivated) => {
                self.has_screen_reader = false;
                self.stage.egui.disable_accesskit();
            }
            Message::Accessibility(Accessibility::ActionRequested(request)) => {
                self.input.on_accesskit_action_request(request);
            }
            Message::DialogClosed(choice) => {
                if let Some(command) = self.dialog.take().and_then(|dialog| dialog.close(choice)) {
                    self.apply(command, now);
                }
            }
        }
        self.cadence.want_frame(now);
    }

    pub fn serve_requests(&mut self, event_loop: &ActiveEventLoop, now: Instant) {
        if self.stage.exhibit().is_some_and(|exhibit| exhibit.is_over()) && !event_loop.exiting() {
            self.stage.log("exit", now);
            event_loop.exit();
        }
        for request in self.stage.app.take_requests() {
            match request {
                Request::ChooseFile { .. } if self.dialog.is_some() => {}
                Request::ChooseFile { job, suggested_name } => {
                    let (proxy, lang) = (self.proxy.clone(), self.stage.app.language());
                    // The message finds nobody if the window was closed first.
                    let answer = move |choice| drop(proxy.send_event(Message::DialogClosed(choice)));
                    self.dialog = Some(Dialog::open(job, &suggested_name, lang, &self.window, answer));
                }
                Request::SetClipboard(text) => {
                    #[cfg(target_os = "linux")]
                    let Some(text) = super::x11_clipboard::offer(&self.window, text) else { continue };
                    self.input.set_clipboard_text(text);
                }
                Request::ReadClipboard => {
                    let text = self.input.clipboard_text().unwrap_or_default();
                    self.apply(Command::Paste(text), now);
                    self.window.request_redraw();
                }
                Request::ToggleFullscreen => {
                    let is_windowed = self.window.fullscreen().is_none();
                    self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
                }
                Request::Quit => event_loop.exit(),
            }
        }
    }

    /// Does what is due, asks for a frame if one is, and tells when to wake next.
    pub fn tick(&mut self, now: Instant) -> Result<Option<Instant>, WindowError> {
        if let Gathering::Until(gathering) = &mut self.gathering {
            if gathering.poll().transpose()?.is_none() && !self.cadence.is_answering() {
                return Ok(Some(now + GPU_POLL));
            }
            self.gathering = Gathering::Done;
            self.window.request_redraw();
            return Ok(Some(now));
        }
        let held_until = self.cadence.held_until(now);
        if held_until.is_none() && self.stage.tick(now)? {
            self.cadence.want_frame(now);
        }
        if let Some(kiosk) = &mut self.kiosk {
            kiosk.hold_place(&self.window, now);
        }
        let contention = self.contention();
        let frame = self.cadence.next_frame(contention);
        // Drawing into a hidden window leaks on macOS. An event will tell when it is back.
        if frame.is_some_and(|due| due <= now)
            && !self.is_occluded
            && self.window.is_minimized() != Some(true)
        {
            // In software, reading the cells takes as long as drawing them. Input shall not wait for both.
            if contention.is_software
                && contention.is_flat_out
                && !self.cadence.is_answering()
                && matches!(self.gathering, Gathering::NotBegun)
            {
                self.gathering = Gathering::Until(self.stage.gather(self.size_pixels(), now));
                return Ok(Some(now + GPU_POLL));
            }
            self.window.request_redraw();
        }
        let next_tick = held_until.or_else(|| self.stage.next_tick());
        Ok(next_tick.into_iter().chain(frame.filter(|&due| due > now)).min())
    }

    fn contention(&self) -> Contention {
        let Stage { app, gpu, .. } = &self.stage;
        Contention {
            shortest_frame: self.stage.exhibit().map_or(SHORTEST_FRAME, |it| it.config().shortest_frame),
            is_flat_out: app.is_flat_out(),
            is_amid_run: app.is_amid_run(),
            is_software: gpu.is_software(),
        }
    }

    fn size_pixels(&self) -> UVec2 {
        let longest_side = self.stage.gpu.device.limits().max_texture_dimension_2d;
        UVec2::from(<(u32, u32)>::from(self.window.inner_size())).min(UVec2::splat(longest_side))
    }

    pub fn draw(&mut self, now: Instant) -> Result<(), WindowError> {
        let size_pixels = self.size_pixels();
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let is_gathered = matches!(self.gathering, Gathering::Done);
        if is_gathered {
            self.gathering = Gathering::NotBegun;
        }
        let is_hurried = is_gathered || self.cadence.held_until(now).is_some();
        self.cadence.begin_frame(now);
        let fault = self.provoked.take();
        if fault == Some(Fault::LostSurface) {
            surface.swapchain.lose();
        }
        let Some(texture) = surface.acquire(size_pixels)? else {
            return Ok(());
        };
        match fault {
            Some(Fault::LostDevice) => self.stage.gpu.device.destroy(),
            Some(Fault::Panic) => panic!("provoked by VIVARIUM_FAULT"),
            _ => {}
        }

        let (system_scale, text_scale) =
            (self.window.scale_factor() as f32, self.stage.app.settings().text_scale);
        let zoom_factor = scale::pixels_per_point(size_pixels, system_scale, text_scale) / system_scale;
        self.stage.egui.options_mut(|options| options.zoom_factor = zoom_factor);
        let input = self.input.take_egui_input(&self.window);
        let aftermath =
            self.stage.frame(input, &texture.texture.create_view(&Default::default()), is_hurried, now);
        self.window.pre_present_notify();
        self.stage.gpu.queue.present(texture);
        self.input.handle_platform_output(&self.window, aftermath.platform);
        self.cadence.end_frame(aftermath.next_frame, Instant::now());
        Ok(())
    }
}

fn input_state(stage: &Stage, window: &Window) -> egui_winit::State {
    let Stage { egui, gpu: Gpu { device, .. }, .. } = stage;
    let longest_side = device.limits().max_texture_dimension_2d as usize;
    let mut state =
        egui_winit::State::new(egui.clone(), egui::ViewportId::ROOT, window, None, None, Some(longest_side));
    state.egui_input_mut().focused = window.has_focus();
    state.set_clipboard_shortcuts(stage.exhibit().is_none());
    state
}
