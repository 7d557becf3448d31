//! The open window: its events, its frames, and the app's requests to the desktop.

use std::sync::Arc;

use egui_winit::accesskit_winit::WindowEvent as Accessibility;
use glam::UVec2;
use winit::event::{TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::NamedKey;
use winit::raw_window_handle::DisplayHandle;
use winit::window::{Fullscreen, Window};

use super::dialog::Dialog;
use super::fault::ProvokedFault;
use super::frame_loop::FrameLoop;
use super::kiosk::Kiosk;
use super::surface::{Opening, Surface, WindowSwapchain};
use super::{Frontend, Launch, Message, WindowError, scale};
use crate::app::{Command, FileCommand, FileJob, Notice, Request, Side, UiCommand};
use crate::gpu::{GPU_POLL, Gpu};
use crate::life::EngineError;
use crate::platform::{self, Calendar, Clipboard, Instant, Job};

pub struct Desktop {
    /// `None` only during a repair. It is declared first, so that it goes before the window.
    surface: Option<Surface<WindowSwapchain>>,
    frontend: Frontend,
    input: egui_winit::State,
    window: Arc<Window>,
    proxy: EventLoopProxy<Message>,
    kiosk: Option<Kiosk>,
    dialog: Option<Dialog>,
    clipboard: Clipboard,
    pasting: Option<Job<Option<String>>>,
    copying: Option<Job<Option<String>>>,
    frames: FrameLoop,
    is_occluded: bool,
    has_screen_reader: bool,
    /// The adapters that are not to be tried again.
    faulty: Vec<wgpu::AdapterInfo>,
    fault_on_demand: Option<ProvokedFault>,
    provoked: Option<ProvokedFault>,
}

impl Desktop {
    pub fn new(
        event_loop: &ActiveEventLoop,
        swapchain: WindowSwapchain,
        launch: Launch,
        proxy: EventLoopProxy<Message>,
    ) -> Result<Self, WindowError> {
        let (now, window, (gpu, format)) = (Instant::now(), swapchain.window(), swapchain.device());
        let (kiosk, mut frontend) = match launch {
            Launch::Desktop { make_app, .. } => (None, Frontend::new(format, make_app(gpu, now)?)),
            Launch::Exhibit { config, log } => (
                Some(Kiosk::new(&config, now)),
                Frontend::of_exhibit(gpu, format, *config, log, Calendar::System, now)?,
            ),
        };
        if let Some(kiosk) = &kiosk {
            kiosk.describe_monitors(event_loop).into_iter().for_each(|remark| frontend.log(remark, now));
        }
        let mut input = input_state(&frontend, &window);
        // AccessKit has to be there before the window is first seen.
        input.init_accesskit(event_loop, &window, proxy.clone());
        window.set_visible(true);
        Ok(Self {
            surface: Some(Surface::new(swapchain)),
            frontend,
            input,
            window,
            proxy,
            kiosk,
            dialog: None,
            clipboard: Clipboard::new(event_loop.owned_display_handle()),
            pasting: None,
            copying: None,
            frames: FrameLoop::new(now),
            is_occluded: false,
            has_screen_reader: false,
            faulty: Vec::new(),
            fault_on_demand: ProvokedFault::from_environment(),
            provoked: None,
        })
    }

    /// Gives up the device, and begins to open a new one.
    pub fn begin_repair(&mut self, event_loop: &ActiveEventLoop, is_stubborn: bool) -> Opening {
        // A window can have only one swapchain.
        self.surface = None;
        self.frames.forget_device();
        let gpu = self.frontend.gpu();
        // A page still has WebGL where WebGPU fails again and again.
        if matches!(gpu.failure(), Some(EngineError::WrongCells { .. }))
            || platform::IS_BROWSER && is_stubborn
        {
            self.faulty.push(gpu.adapter.get_info());
        }
        WindowSwapchain::open(event_loop, self.window.clone(), self.faulty.clone())
    }

    /// Resumes on the new device.
    pub fn end_repair(
        &mut self,
        swapchain: WindowSwapchain,
        closes_panels: bool,
        now: Instant,
    ) -> Result<(), WindowError> {
        let (gpu, format) = swapchain.device();
        self.frontend.rebuild(gpu, format, now)?;
        self.surface = Some(Surface::new(swapchain));
        let mut input = input_state(&self.frontend, &self.window);
        input.accesskit = self.input.accesskit.take();
        self.input = input;
        self.set_screen_reader(self.has_screen_reader);
        for side in [Side::Left, Side::Right] {
            if let Some(panel) = self.frontend.app().panels().on(side).filter(|_| closes_panels) {
                self.apply(UiCommand::ClosePanel(panel), now);
            }
        }
        self.frontend.log("recovered", now);
        self.frames.cadence.want_frame(now);
        Ok(())
    }

    /// False from the start of a repair until one has succeeded.
    pub fn has_surface(&self) -> bool {
        self.surface.is_some()
    }

    pub fn log(&mut self, message: impl std::fmt::Display) {
        self.frontend.log(message, Instant::now());
    }

    /// Hides the window and waits for the last files, with no event loop left to do it. Returns any problem.
    pub fn close(mut self) -> Option<Notice> {
        self.window.set_visible(false);
        let app = self.frontend.app_mut();
        platform::block_until(|| app.tick_to_quit(Instant::now()));
        app.messages().notice().filter(|notice| notice.is_problem()).cloned()
    }

    fn apply(&mut self, command: impl Into<Command>, now: Instant) {
        self.frontend.app_mut().apply(command, now);
        self.frames.cadence.want_frame(now);
    }

    pub fn take_event(&mut self, event: &WindowEvent, now: Instant) {
        match event {
            // As commands, these two meet the exhibit's lock.
            WindowEvent::CloseRequested => return self.apply(UiCommand::Quit, now),
            WindowEvent::DroppedFile(path) => {
                self.apply(FileCommand::UsePath(FileJob::Open, path.clone()), now)
            }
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
            self.frames.cadence.answer(now);
        }
        self.take_clipboard_key();
        // Movements and repeating keys never end, and would stop the field.
        let is_single = match event {
            WindowEvent::KeyboardInput { event, .. } => event.state.is_pressed() && !event.repeat,
            WindowEvent::Touch(touch) => touch.phase != TouchPhase::Moved,
            _ => matches!(event, WindowEvent::MouseInput { .. }),
        };
        if is_single && self.frontend.is_flat_out() {
            self.frames.cadence.hold(now);
        }
    }

    /// egui-winit would do this too, but would wait here for the program that holds the clipboard.
    fn take_clipboard_key(&mut self) {
        use egui::{Event, Key};
        let events = &mut self.input.egui_input_mut().events;
        let Some(&Event::Key { key, pressed: true, modifiers, .. }) = events.last() else { return };
        let (has_command, is_windows) = (modifiers.command_only(), cfg!(windows));
        let is =
            |own, letter, other_way| key == own || has_command && key == letter || is_windows && other_way;
        let replacement = match () {
            _ if self.kiosk.is_some() => return,
            _ if is(Key::Cut, Key::X, modifiers.shift && key == Key::Delete) => Some(Event::Cut),
            _ if is(Key::Copy, Key::C, modifiers.ctrl && key == Key::Insert) => Some(Event::Copy),
            _ if is(Key::Paste, Key::V, modifiers.shift && key == Key::Insert) => None,
            _ => return,
        };
        if replacement.is_none() {
            self.pasting = Some(self.clipboard.read());
        }
        events.splice(events.len() - 1.., replacement);
    }

    fn set_screen_reader(&mut self, is_on: bool) {
        self.has_screen_reader = is_on;
        if is_on { self.frontend.egui().enable_accesskit() } else { self.frontend.egui().disable_accesskit() }
    }

    pub fn take_message(&mut self, message: Message, now: Instant) {
        match message {
            Message::Accessibility(Accessibility::InitialTreeRequested) => self.set_screen_reader(true),
            Message::Accessibility(Accessibility::AccessibilityDeactivated) => self.set_screen_reader(false),
            Message::Accessibility(Accessibility::ActionRequested(request)) => {
                self.input.on_accesskit_action_request(request);
            }
            #[cfg(target_family = "wasm")]
            Message::Command(command) => self.apply(command, now),
            #[cfg(target_family = "wasm")]
            Message::ContextLost => drop(self.frontend.gpu().fail("the device was lost")),
            #[cfg(target_family = "wasm")]
            Message::Input(event) => {
                self.input.egui_input_mut().events.push(event);
                self.frames.cadence.answer(now);
            }
            #[cfg(not(target_family = "wasm"))]
            Message::Shutdown if self.kiosk.is_some() => self.frontend.log("exit on a signal", now),
            #[cfg(not(target_family = "wasm"))]
            Message::Shutdown => {}
            Message::DialogClosed(choice) => {
                if let Some(command) = self.dialog.take().and_then(|dialog| dialog.close(choice)) {
                    self.apply(command, now);
                }
            }
        }
        self.frames.cadence.want_frame(now);
    }

    /// Tells when to look for the answer to one.
    pub fn serve_requests(&mut self, event_loop: &ActiveEventLoop, now: Instant) -> Option<Instant> {
        if self.frontend.exhibit().is_some_and(|exhibit| exhibit.is_over()) && !event_loop.exiting() {
            self.frontend.log("exit", now);
            event_loop.exit();
        }
        for request in self.frontend.app_mut().take_requests() {
            match request {
                Request::ChooseFile { .. } if self.dialog.is_some() => {}
                Request::ChooseFile { job, suggested_name } => {
                    let (proxy, lang) = (self.proxy.clone(), self.frontend.app().language());
                    // The message finds nobody if the window was closed first.
                    let answer = move |choice| drop(proxy.send_event(Message::DialogClosed(choice)));
                    self.dialog = Some(Dialog::open(job, &suggested_name, lang, &self.window, answer));
                }
                Request::SetClipboard(text) => self.copying = Some(self.clipboard.write(text)),
                Request::ReadClipboard => self.pasting = Some(self.clipboard.read()),
                #[cfg(target_family = "wasm")]
                Request::ToggleFullscreen => super::page::toggle_fullscreen(),
                #[cfg(not(target_family = "wasm"))]
                Request::ToggleFullscreen => {
                    let is_windowed = self.window.fullscreen().is_none();
                    self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
                }
                Request::Quit => event_loop.exit(),
            }
        }
        let dues = [
            self.pasting.as_ref().or(self.copying.as_ref()).map(|_| now + GPU_POLL),
            #[cfg(target_family = "wasm")]
            super::page::follow_app(self.frontend.app(), now),
        ];
        dues.into_iter().flatten().min()
    }

    /// Does what is due, asks for a frame if one is, and tells when to wake next.
    pub fn tick(&mut self, now: Instant) -> Result<Option<Instant>, WindowError> {
        if let Some(text) = self.pasting.as_mut().and_then(Job::poll) {
            let text = text.ok().flatten().unwrap_or_default().replace("\r\n", "\n");
            self.input.egui_input_mut().events.push(egui::Event::Paste(text));
            self.pasting = None;
            self.frames.cadence.answer(now);
        }
        if let Some(result) = self.copying.as_mut().and_then(Job::poll) {
            self.copying = None;
            self.frontend.app_mut().confirm_copy(matches!(result, Ok(None)));
            self.frames.cadence.want_frame(now);
            #[cfg(target_family = "wasm")]
            if let Ok(Some(text)) = result {
                super::page::show_to_copy(&text, self.frontend.app().language());
            }
        }
        if let Some((kiosk, exhibit)) = self.kiosk.as_mut().zip(self.frontend.exhibit()) {
            kiosk.hold_place(&self.window, exhibit.config(), now);
        }
        // Drawing into a hidden window leaks on macOS. An event will tell when it is back.
        let (window, gpu) = (&self.window, self.frontend.gpu().clone());
        let is_hidden = || self.is_occluded || window.is_minimized() == Some(true);
        let turn = self.frames.turn(
            &mut self.frontend,
            || (!is_hidden()).then(|| size_pixels(window, &gpu)),
            now,
        )?;
        if turn.draws {
            self.window.request_redraw();
        }
        Ok(turn.wake)
    }

    pub fn draw(&mut self, now: Instant) -> Result<(), WindowError> {
        let size_pixels = size_pixels(&self.window, self.frontend.gpu());
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let is_hurried = self.frames.begin_frame(now);
        let fault = self.provoked.take();
        if fault == Some(ProvokedFault::LostSurface) {
            surface.lose();
        }
        let Some(texture) = surface.acquire(size_pixels)? else { return Ok(()) };
        match fault {
            Some(ProvokedFault::LostDevice) => self.frontend.gpu().device.destroy(),
            Some(ProvokedFault::Panic) => panic!("provoked by VIVARIUM_FAULT"),
            _ => {}
        }

        let (system_scale, text_scale) =
            (self.window.scale_factor() as f32, self.frontend.app().settings().text_scale);
        let usual = scale::pixels_per_point(size_pixels, system_scale, text_scale);
        let staged = self.frontend.app().staged_game().map(|_| scale::on_stage(size_pixels, usual));
        let zoom_factor = staged.unwrap_or(usual) / system_scale;
        self.frontend.egui().options_mut(|options| options.zoom_factor = zoom_factor);
        let input = self.input.take_egui_input(&self.window);
        let mut output =
            self.frontend.frame(input, &texture.texture.create_view(&Default::default()), is_hurried, now);
        self.window.pre_present_notify();
        self.frontend.gpu().queue.present(texture);
        for command in std::mem::take(&mut output.platform.commands) {
            match command {
                egui::OutputCommand::CopyText(text) => self.copying = Some(self.clipboard.write(text)),
                _ => output.platform.commands.push(command),
            }
        }
        #[cfg(target_family = "wasm")]
        super::page::follow_text_field(
            output.platform.ime.as_ref().map(|ime| ime.cursor_rect.min * zoom_factor),
        );
        self.input.handle_platform_output(&self.window, output.platform);
        self.frames.cadence.end_frame(output.next_frame, Instant::now());
        Ok(())
    }
}

fn size_pixels(window: &Window, gpu: &Gpu) -> UVec2 {
    UVec2::from(<(u32, u32)>::from(window.inner_size()))
        .min(UVec2::splat(gpu.device.limits().max_texture_dimension_2d))
}

fn input_state(frontend: &Frontend, window: &Window) -> egui_winit::State {
    let longest_side = Some(frontend.gpu().device.limits().max_texture_dimension_2d as usize);
    // The display would only serve a second clipboard, and Wayland tells one of them alone what was copied.
    let (egui, no_display) = (frontend.egui().clone(), DisplayHandle::web());
    #[cfg(target_family = "wasm")]
    egui.set_os(egui::os::OperatingSystem::from_user_agent(&super::page::user_agent()));
    let mut state =
        egui_winit::State::new(egui, egui::ViewportId::ROOT, &no_display, None, None, longest_side);
    state.egui_input_mut().focused = window.has_focus();
    state.set_clipboard_shortcuts(false);
    state
}
