//! Opens the window for what the page's address asks for.

use web_sys::UrlSearchParams;
use winit::event_loop::EventLoop;
use winit::platform::web::EventLoopExtWebSys;

use super::{dom, exhibit, incoming, keyboard, reload};
use crate::app::{App, Autosave, RunCommand};
use crate::exhibit::Log;
use crate::gpu::Gpu;
use crate::life::EngineError;
use crate::platform::Instant;
use crate::platform::files::Folders;
use crate::window::shell::Shell;
use crate::window::{Launch, Message, WindowError};

/// Returns at once. The browser calls the window from then on.
pub fn start() {
    // A worker has no window, and waits for its tasks.
    if web_sys::window().is_none() {
        return;
    }
    // Nothing unwinds here, so the page can only say what has happened.
    std::panic::set_hook(Box::new(|panic| dom::show("failed", &panic.to_string())));
    wasm_bindgen_futures::spawn_local(async {
        let query = UrlSearchParams::new_with_str(&dom::window().location().search().unwrap_or_default());
        match query.ok().and_then(|query| query.get("exhibit")) {
            None => open(Launch::Desktop { make_app: Box::new(make_app), is_fullscreen: false }),
            Some(file) => match exhibit::load(&file).await {
                Ok(config) => open(Launch::Exhibit { config: config.into(), log: Log::none(Instant::now()) }),
                Err(error) => dom::show("bad-exhibit", &dom::in_both_languages(&error)),
            },
        }
    });
}

fn open(launch: Launch) {
    let Ok(event_loop) = EventLoop::with_user_event().build() else {
        return dom::show_end(Some(&WindowError::NoDisplay));
    };
    let proxy = event_loop.create_proxy();
    keyboard::listen(proxy.clone());
    incoming::listen_for_drops(proxy.clone());
    let for_loss = proxy.clone();
    dom::listen(&dom::window(), "webglcontextlost", move |_: &web_sys::Event| {
        drop(for_loss.send_event(Message::ContextLost));
    });
    match launch {
        Launch::Exhibit { .. } => exhibit::hold_screen(),
        Launch::Desktop { .. } => {
            keyboard::leave_keys_to_browser();
            incoming::listen(proxy.clone());
            reload::ask_before_loss();
            dom::listen_to_dialog();
        }
    }
    event_loop.spawn_app(Shell::new(launch, proxy));
}

fn make_app(gpu: &Gpu, now: Instant) -> Result<App, EngineError> {
    let (autosave, stored) = Folders::of_user().as_ref().map(Autosave::new).unzip();
    let mut app = App::new(gpu, stored.unwrap_or_default(), now)?;
    app.apply(RunCommand::Start, now);
    autosave.into_iter().for_each(|autosave| app.attach(autosave));
    match incoming::link() {
        Some(link) => app.apply(link, now),
        None => reload::place().into_iter().for_each(|place| app.return_to(place)),
    }
    Ok(app)
}
