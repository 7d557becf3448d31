recent-title = Recent work
recent-note = Every field that is drawn on is kept here. Once it is open, Reset leads back to its start.
recent-none = Nothing is here yet.
recent-older = Show older work
recent-time = { $year }-{ $month }-{ $day }, { $hour }:{ $minute }
recent-generation = Generation { $generation }
recent-viewed = Only viewed
recent-kept = Your recent work is under More › Files.
recent-show = Show
recent-gone = This field is no longer among the recent work.

recent-not-stored = A field could not be stored among the recent work. { $cause }
recent-browser-full = The browser’s storage for this page is full. Removing recent work under More › Files makes room.
recent-browser-refuses = The browser does not let this page store anything.
recent-too-many-cells = It has too many cells for that.
recent-unreadable = It was still being worked out.

recent-quit-title = Not everything is stored
recent-ask-quit = What was not saved as a file is lost on quitting.
recent-quit-no = Stay
recent-quit-yes = Quit anyway
