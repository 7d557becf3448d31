//! A display of the test's own, with the real program on it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// Asks until there is an answer.
pub fn until<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// The program with folders of its own, and with neither a display nor a desktop bus.
pub fn vivarium(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
    for folder in ["XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
        command.env(folder, home.path());
    }
    let no_bus = format!("unix:path={}", home.path().join("no-bus").display());
    command.env("DBUS_SESSION_BUS_ADDRESS", no_bus).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    // With an empty path no dialog program is found.
    command.env("PATH", "").current_dir(home.path()).args(["--lang", "en"]);
    command
}

struct Process(Child);

impl Process {
    fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Fields are dropped in order: the program first, the display last.
pub struct Rig {
    program: Option<Process>,
    manager: Option<Process>,
    server: Process,
    display: String,
    pub window: String,
    pub home: TempDir,
}

/// A rectangle of pixels on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

/// What the window manager says of a window: fullscreen, hidden and so on.
pub struct WindowState {
    connection: RustConnection,
    window: u32,
}

impl WindowState {
    fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub fn is(&self, state: &str) -> bool {
        let (list, wanted) = (self.atom("_NET_WM_STATE"), self.atom(&format!("_NET_WM_STATE_{state}")));
        let reply =
            self.connection.get_property(false, self.window, list, AtomEnum::ATOM, 0, 32).unwrap().reply();
        reply.unwrap().value32().is_some_and(|mut states| states.any(|it| it == wanted))
    }

    /// Whether it has changed since the last call, however briefly.
    pub fn has_changed(&self) -> bool {
        let list = self.atom("_NET_WM_STATE");
        let events = std::iter::from_fn(|| self.connection.poll_for_event().unwrap());
        events.filter(|event| matches!(event, Event::PropertyNotify(it) if it.atom == list)).count() > 0
    }
}

impl Rig {
    pub fn new(width: u32, height: u32) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args(["-screen", "0", &format!("{width}x{height}x24"), "-fbdir"]).arg(home.path());
        Self::on(server, home)
    }

    /// A display whose outputs DUMMY0, DUMMY1 and so on [`Rig::xrandr`] plugs in and out. Its pixels cannot be read.
    pub fn with_outputs() -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("xorg.conf"), include_str!("xorg.conf")).unwrap();
        // The `Xorg` on the path may be a wrapper that serves only users at a console.
        let mut server = Command::new("/usr/lib/xorg/Xorg");
        server.args(["-novtswitch", "-sharevts", "-config", "xorg.conf", "-logfile", "xorg.log"]);
        server.current_dir(home.path());
        Self::on(server, home)
    }

    fn on(mut server: Command, home: TempDir) -> Self {
        server.args(["-displayfd", "1", "-noreset"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server =
            Process(server.spawn().expect("these tests need Xvfb, and Xorg with its dummy driver"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut rig = Self {
            program: None,
            manager: None,
            server,
            display: format!(":{number}"),
            window: String::new(),
            home,
        };
        // With its usual mouse bindings openbox holds each click back, and a quick move can overtake it.
        let close = r#"<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>"#;
        fs::write(rig.path("openbox.xml"), format!("<openbox_config><mouse/>{close}</openbox_config>"))
            .unwrap();
        let manager = rig
            .tool("openbox")
            .args(["--sm-disable", "--config-file"])
            .arg(rig.path("openbox.xml"))
            .stdout(Stdio::null())
            .spawn();
        rig.manager = Some(Process(manager.expect("these tests need openbox")));
        until("the window manager", || rig.try_xdo("get_num_desktops"));
        rig
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env("DISPLAY", &self.display).env("XDG_CONFIG_HOME", self.home.path());
        command.env("XDG_CACHE_HOME", self.home.path()).stderr(Stdio::null());
        command
    }

    pub fn command(&self) -> Command {
        let mut command = vivarium(&self.home);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Starts the program and waits until its window has the keyboard.
    pub fn start(&mut self, arguments: &str, environment: &[(&str, &str)]) {
        let mut command = self.command();
        command.args(arguments.split_whitespace()).envs(environment.iter().copied());
        command.stderr(fs::File::create(self.path("stderr")).unwrap());
        self.program = Some(Process(command.spawn().unwrap()));
        self.window = until("the window", || {
            assert_eq!(self.exit(), None, "{}", self.read("stderr"));
            self.try_xdo("search --onlyvisible --class vivarium")
        });
        until("the focus", || self.try_xdo("getwindowfocus").filter(|focus| *focus == self.window));
    }

    fn try_xdo(&self, words: &str) -> Option<String> {
        let output = self.tool("xdotool").args(words.split(' ')).output().expect("these tests need xdotool");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn xdo(&self, words: &str) -> String {
        self.try_xdo(words).unwrap_or_else(|| panic!("xdotool {words} failed: {}", self.read("stderr")))
    }

    pub fn xrandr(&self, words: &str) {
        let status = self.tool("xrandr").args(words.split(' ')).status().expect("these tests need xrandr");
        assert!(status.success(), "xrandr {words}");
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn exit(&mut self) -> Option<ExitStatus> {
        self.program.as_mut()?.0.try_wait().unwrap()
    }

    pub fn kill(&mut self) {
        self.program = None;
    }

    /// Quits as a user does, and returns the field that the program has stored.
    pub fn quit(&mut self) -> String {
        self.xdo("key ctrl+q");
        assert!(until("the exit", || self.exit()).success(), "{}", self.read("stderr"));
        self.last_stored()
    }

    /// The latest state of the newest entry of recent work.
    pub fn last_stored(&self) -> String {
        let folders = ["vivarium/recent", "vivarium/recent/viewed"].map(|it| fs::read_dir(self.path(it)));
        let files = folders.into_iter().flatten().flatten().flatten();
        let entries = files.filter(|file| file.file_name().to_string_lossy().split('.').skip(1).eq(["rle"]));
        let newest = entries.max_by_key(|file| file.file_name());
        newest.map_or(String::new(), |file| fs::read_to_string(file.path()).unwrap())
    }

    /// Sends the program a signal, and gives the number of the one that it ends by.
    pub fn end_by(&mut self, signal: &str) -> Option<i32> {
        self.program.as_ref().unwrap().signal(signal);
        until("the exit", || self.exit()).signal()
    }

    pub fn window_state(&self) -> WindowState {
        let (connection, window) =
            (x11rb::connect(Some(&self.display)).unwrap().0, self.window.parse().unwrap());
        let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        connection.change_window_attributes(window, &changes).unwrap().check().unwrap();
        WindowState { connection, window }
    }

    /// Keeps the window minimised during `wait`, by halting the window manager that would bring it back.
    pub fn while_minimised(&self, wait: impl FnOnce()) {
        let (program, manager) = (self.program.as_ref().unwrap(), self.manager.as_ref().unwrap());
        let state = self.window_state();
        program.signal("STOP");
        self.xdo(&format!("windowminimize {}", self.window));
        until("a minimised window", || state.is("HIDDEN").then_some(()));
        manager.signal("STOP");
        program.signal("CONT");
        wait();
        assert!(state.is("HIDDEN"));
        manager.signal("CONT");
    }

    fn proc_path(&self, name: &str) -> String {
        format!("/proc/{}/{name}", self.program.as_ref().unwrap().0.id())
    }

    /// Whether the program's main thread sleeps, and how often it has been woken or interrupted.
    pub fn wake_ups(&self) -> String {
        let status = fs::read_to_string(self.proc_path("status")).unwrap();
        status.lines().filter(|line| line.starts_with("State") || line.contains("ctxt_switches")).collect()
    }

    /// Whether the event loop has set its timer, which it does in order to wake by itself.
    pub fn has_timer_set(&self) -> bool {
        let files = fs::read_dir(self.proc_path("fdinfo")).unwrap().flatten();
        let infos = files.filter_map(|file| fs::read_to_string(file.path()).ok());
        let timers: Vec<_> = infos.filter(|info| info.contains("it_value")).collect();
        assert!(!timers.is_empty(), "the event loop has no timerfd");
        timers.iter().any(|timer| !timer.contains("it_value: (0, 0)"))
    }

    pub fn clipboard(&self) -> String {
        self.clipboard_as("UTF8_STRING")
    }

    pub fn clipboard_as(&self, target: &str) -> String {
        let output = self.tool("xclip").args(["-selection", "clipboard", "-o", "-t", target]).output();
        String::from_utf8_lossy(&output.expect("these tests need xclip").stdout).into()
    }

    pub fn set_clipboard(&self, text: &str) {
        let mut xclip = self.tool("xclip");
        let mut xclip = xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.wait().unwrap();
        until("the clipboard", || (self.clipboard() == text).then_some(()));
    }

    /// The box around the newborn cells in the middle half of the screen's rows, where no control is.
    pub fn green_patch(&mut self) -> Option<Patch> {
        assert_eq!(self.server.0.try_wait().unwrap(), None, "the display has gone");
        // Xvfb keeps the screen in this file, in the XWD format.
        let dump = fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        let (width, height, row_bytes) = (field(4), field(5), field(12));
        let pixels = &dump[field(0) + 12 * field(19)..];
        let mut patch: Option<Patch> = None;
        for (y, x) in (height / 4..height * 3 / 4).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let at = y * row_bytes + 4 * x;
            if pixels[at + 1] > 170 && pixels[at + 2] < 130 {
                let old = patch.unwrap_or(Patch { left: x, top: y, right: x, bottom: y });
                patch = Some(Patch { left: old.left.min(x), right: old.right.max(x), bottom: y, ..old });
            }
        }
        patch
    }

    /// Like [`Rig::green_patch`], once the program has drawn all that it wants to.
    pub fn settled_patch(&mut self) -> Patch {
        until("a picture at rest", || {
            let before = (self.green_patch()?, self.wake_ups());
            std::thread::sleep(Duration::from_millis(500));
            (before == (self.green_patch()?, self.wake_ups())).then_some(before.0)
        })
    }
}
