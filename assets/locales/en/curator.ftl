exhibit-checked = { $scenes ->
    [one] The settings are in order, with one scene.
   *[other] The settings are in order, with { $scenes } scenes.
} The log goes to { $log }.
exhibit-unreadable = { $path } cannot be read: { $cause }
exhibit-faulty = { $path }, line { $line }: { $cause }
exhibit-syntax = This is not valid TOML ({ $cause }). Look for a missing quotation mark or bracket.
exhibit-unknown-key = The key “{ $key }” is unknown here. Possible keys: { $known }.
exhibit-belongs-on-top = The key “{ $key }” belongs at the top of the file, above the first line in square brackets.
exhibit-belongs-under = The key “{ $key }” belongs under the line { $table }.
exhibit-unlike = “{ $key }” cannot have this value. Valid examples: { $examples }
exhibit-not-text = “{ $key }” needs a text in quotation marks.
exhibit-not-whole = “{ $key }” needs a whole number from { $least } to { $most }, without quotation marks.
exhibit-not-number = “{ $key }” needs a number from { $least } to { $most }, without quotation marks.
exhibit-unknown-pattern = The library has no pattern “{ $name }”. For a pattern of your own, use the key “file”.
exhibit-not-one-source = A scene needs exactly one of the keys “pattern”, “file”, “random”, “text” and “image”.
exhibit-scene-too-large = This scene has { $size } cells, which is more than “largest_field” allows ({ $largest }).
exhibit-mended = This is not written as TOML wants it. Write: { $line }
exhibit-twice = The key “{ $key }” is there twice.
exhibit-no-spaceship = With “follow”, the scene’s cells must be one spaceship, such as pattern = "glider".
exhibit-text-length = “text” needs from 1 to { $most } characters.
exhibit-unknown-character = The font has no “{ $character }” (U+{ $code }). Save the text as a picture, and use the key “image”.
exhibit-not-image = { $path } is no PNG or JPEG picture, or is damaged.
exhibit-image-too-large = { $path } is too large. A picture may have { $megabytes } MiB, and { $pixels } pixels a side.
exhibit-blank-image = Nothing stands out from the background of { $path }.
exhibit-too-faint = The cells could not be told from the ground. Choose lighter or darker colours for them.
exhibit-no-translations = There is no folder { $path } with files that end in .ftl.
exhibit-not-fluent = { $path }, line { $line }: This is not valid Fluent. A text is written as: key = words
exhibit-scene-beyond-any-device = This scene has { $size } cells. No graphics card holds that many.
exhibit-scene-too-large-here = Scene { $number } is too large for this computer. { $cause }
exhibit-statistics-in-input = The exhibit reads this file, so the statistics cannot go there. Choose another name for “statistics”.
exhibit-paled = The red { $given } will be shown paler, as { $shown }. A flashing red can cause seizures.
exhibit-no-way-out = There is no way out of the exhibit: under [exit], “keys”, “pin” and “button” are all turned off.
exhibit-never-open = By “hours” the exhibit is closed on every day, so the screen stays black.
exhibit-always-open = The exhibit is open at all hours.
exhibit-hours = Opening hours:
exhibit-day-closed = closed
exhibit-weekday = { $day ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
exhibit-missing-texts = { $count ->
    [0] The language “{ $code }” has every text.
    [one] The language “{ $code }” lacks one text, which is shown in English:
   *[other] The language “{ $code }” lacks { $count } texts, which are shown in English:
}

statistics-date = Date
statistics-visits = Visits
statistics-seconds = Seconds in all
statistics-mean = Seconds per visit
statistics-longest = Longest visit in seconds
statistics-drawing = Drawing
statistics-language = Other language

soak-method = { $hours } h of exhibit on { $adapter }. Time is compressed: one frame of 200x150 pixels stands for { $leap } s, and in it the field runs at most one second’s generations. No window is opened.
soak-done = Frames: { $frames }. Scenes: { $scenes }. Visits: { $visits }. Input events: { $events }. Real time: { $seconds } s.
soak-flat = Memory and GPU objects stayed flat.
soak-flat-on-gpu = GPU memory and GPU objects stayed flat. The program’s own memory is measured only on Linux.
soak-too-short = This run was too short to tell a leak from caches that are still filling. Use 48 hours or more.
soak-grew = Memory or GPU objects kept growing. Restart the exhibit every night until the cause is found.
soak-no-folder = No temporary folder could be made for the log: { $cause }
statistics-machines = Machines
exhibit-day-twice = “{ $key }” names a day that already has its hours.
exhibit-not-explained = “explain” cannot count under a rule with a long range or a table.
