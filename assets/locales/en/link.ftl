link-copy = Copy link
link-copied = The link is in the clipboard.
link-too-long = This link is too long. It may have { $most } characters.
link-too-full = This field has too many cells for a link. Save it as a file.
link-unknown-key = This link cannot be opened: “{ $key }” is unknown. Perhaps it was cut short.
link-value = This link cannot be opened: its “{ $key }” is damaged or too large.
link-missing = This link cannot be opened: it lacks “{ $key }”. Perhaps it was cut short.
