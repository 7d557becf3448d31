exhibit-invitation = Touch to join in
exhibit-still-there = Are you still there?
exhibit-countdown = { $seconds ->
    [one] In one second everything starts afresh.
   *[other] In { $seconds } seconds everything starts afresh.
}
exhibit-keep-playing = Keep playing
exhibit-exit = Exit
exhibit-back = Back
exhibit-enter-pin = For staff: enter the PIN to end the exhibit.

exhibit-checked = { $scenes ->
    [one] The settings are in order, with one scene.
   *[other] The settings are in order, with { $scenes } scenes.
} The log goes to { $log }.
exhibit-unreadable = { $path } cannot be read: { $cause }
exhibit-faulty = { $path }, line { $line }: { $cause }
exhibit-syntax = This is not valid TOML ({ $cause }). Look for a missing quotation mark or bracket.
exhibit-unknown-key = The key “{ $key }” is unknown here. Possible keys: { $known }.
exhibit-unlike = “{ $key }” cannot have this value. Valid examples: { $examples }
exhibit-not-text = “{ $key }” needs a text in quotation marks.
exhibit-not-whole = “{ $key }” needs a whole number from { $least } to { $most }, without quotation marks.
exhibit-not-number = “{ $key }” needs a number from { $least } to { $most }, without quotation marks.
exhibit-unknown-pattern = The library has no pattern “{ $name }”. For a pattern of your own, use the key “file”.
exhibit-not-one-source = A scene needs exactly one of the keys “pattern”, “file” and “random”.
exhibit-scene-too-large = This scene has { $size } cells, which is more than “largest_field” allows ({ $largest }).

soak-method = { $hours } h of exhibit on { $adapter }. Time is compressed: one frame of 200x150 pixels stands for { $leap } s, and in it the field runs at most one second’s generations. No window is opened.
soak-done = Frames: { $frames }. Scenes: { $scenes }. Visits: { $visits }. Input events: { $events }. Real time: { $seconds } s.
soak-flat = Memory and GPU objects stayed flat.
soak-flat-on-gpu = GPU memory and GPU objects stayed flat. The program’s own memory is measured only on Linux.
soak-too-short = This run was too short to tell a leak from caches that are still filling. Use 48 hours or more.
soak-grew = Memory or GPU objects kept growing. Restart the exhibit every night until the cause is found.
soak-no-folder = No temporary folder could be made for the log: { $cause }
