//! Whether anybody sees what is printed. After a double-click nobody does.

/// On Windows, uses the console that the program was started from, and closes one that was opened only for it.
pub fn adopt() {
    #[cfg(windows)]
    // SAFETY: these take no pointers but to the one number, and no other thread prints yet.
    unsafe {
        use windows_sys::Win32::System::Console as console;
        match console::GetConsoleProcessList(&mut 0, 1) {
            0 => _ = console::AttachConsole(console::ATTACH_PARENT_PROCESS),
            // With more arguments than a file that was dropped on it, somebody wants to read the answer.
            1 if std::env::args_os().len() <= 2 => _ = console::FreeConsole(),
            _ => {}
        }
    }
}

#[cfg(windows)]
fn is_missing() -> bool {
    // SAFETY: it writes at most the one number.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(&mut 0, 1) == 0 }
}

/// macOS names the bundle that was opened, which for a command in a terminal is the terminal.
#[cfg(not(windows))]
fn is_missing() -> bool {
    std::env::var_os("__CFBundleIdentifier").is_some_and(|bundle| bundle == "app.vivarium")
}

/// Shows an error in a dialog and waits for it, if there is no terminal to read it in.
pub fn alert(message: &str) {
    if is_missing() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Vivarium").set_description(message).show();
    }
}
