//! Offers ASCII text on X11's clipboard under the old type `STRING` too.
//!
//! Golly keeps its Paste disabled without that type, and egui's clipboard offers only UTF-8.

use std::error::Error;

use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    SelectionRequestEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_FROM_PARENT, CURRENT_TIME, NONE};

const REQUEST_HEAD_BYTES: usize = 32;

x11rb::atom_manager! {
    Atoms: AtomsCookie { CLIPBOARD, TARGETS, STRING, UTF8_STRING, PLAIN: b"text/plain;charset=utf-8", }
}

struct Owner {
    connection: RustConnection,
    atoms: Atoms,
}

/// Hands the text back if this is not X11, or it cannot be offered in that way.
pub fn offer(display: &impl HasDisplayHandle, text: String) -> Option<String> {
    let display = display.display_handle().map(|handle| handle.as_raw());
    let is_x11 = matches!(display, Ok(RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_)));
    let Some(Ok(owner)) = (is_x11 && text.is_ascii()).then(Owner::take_clipboard) else { return Some(text) };
    // If the connection breaks, nobody is left to serve.
    std::thread::spawn(move || drop(owner.serve(&text)));
    None
}

impl Owner {
    fn take_clipboard() -> Result<Self, Box<dyn Error>> {
        let (connection, screen) = RustConnection::connect(None)?;
        let (atoms, window) = (Atoms::new(&connection)?.reply()?, connection.generate_id()?);
        let (root, class) = (connection.setup().roots[screen].root, WindowClass::INPUT_ONLY);
        let (visual, values) = (COPY_FROM_PARENT, Default::default());
        connection.create_window(0, window, root, 0, 0, 1, 1, 0, class, visual, &values)?;
        connection.set_selection_owner(window, atoms.CLIPBOARD, CURRENT_TIME)?.check()?;
        Ok(Self { connection, atoms })
    }

    /// Answers every paste, until something else is copied.
    fn serve(&self, text: &str) -> Result<(), Box<dyn Error>> {
        loop {
            match self.connection.wait_for_event()? {
                Event::SelectionRequest(request) => self.answer(request, text)?,
                Event::SelectionClear(_) => return Ok(()),
                _ => {}
            }
        }
    }

    fn answer(&self, request: SelectionRequestEvent, text: &str) -> Result<(), Box<dyn Error>> {
        let Self { connection, atoms } = self;
        let SelectionRequestEvent { time, requestor, selection, target, mut property, .. } = request;
        let targets = [atoms.TARGETS, atoms.STRING, atoms.UTF8_STRING, atoms.PLAIN];
        if target == atoms.TARGETS {
            connection.change_property32(PropMode::REPLACE, requestor, property, AtomEnum::ATOM, &targets)?;
        } else if targets.contains(&target) {
            connection.change_property8(PropMode::REPLACE, requestor, property, target, &[])?;
            for piece in text.as_bytes().chunks(connection.maximum_request_bytes() - REQUEST_HEAD_BYTES) {
                connection.change_property8(PropMode::APPEND, requestor, property, target, piece)?;
            }
        } else {
            property = NONE;
        }
        let response_type = SELECTION_NOTIFY_EVENT;
        let done =
            SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target, property };
        connection.send_event(false, requestor, EventMask::NO_EVENT, done)?;
        Ok(connection.flush()?)
    }
}
