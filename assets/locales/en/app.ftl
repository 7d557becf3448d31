app-title-drawing = Your own pattern
app-title-soup = Random field
app-handout-name = Game of Life

app-loading = Loading …
app-saving = Saving …
app-copying = Copying …
app-turning = Rearranging the cells …
app-building = Building the field …
app-searching = Looking for activity …
app-replaying = On the way to generation { $generation } …

app-ask-cut =
    { $cells ->
        [one] On a field of { $size }, one cell is cut off.
       *[other] On a field of { $size }, { $cells } cells are cut off.
    } Resize anyway?
app-ask-path-open = Type the path of the file to open.
app-ask-name = The ending chooses the format: .rle, .cells or .mc, each also with .gz.
app-ask-path-save = Type the path to save to.

app-saved = Saved as { $path }.
app-job-failed = The job stopped unexpectedly. No file was changed.
app-copied =
    { $cells ->
        [one] One cell copied.
       *[other] { $cells } cells copied.
    }
app-recipe-copied = The command line for this field is on the clipboard.
app-nothing-selected = Select a part of the field first.
app-nothing-to-paste = This pattern has no living cells.
app-not-pasted = Nothing was pasted. { $cause }
app-does-not-fit = A pattern of { $pattern } does not fit on this field of { $field }. Enlarge the field first.
app-made-for-rule = This pattern was made for the rule { $rule }. Here it may behave differently.
app-grown-for-triangles = Triangles wrap around only if width and height are even. The field has grown to { $size }.
app-nothing-active = Nothing is evolving any more.
app-selection-too-large = The selection is too large for that. It may have as many cells as { $largest }.
app-ghost-would-die = This pattern would die out in the next generation.
app-nothing-to-keep = There are no living cells in the selection.
app-kept = “{ $name }” is now among your patterns.
app-too-large-to-list = { $path } is left out of your patterns, since it is larger than { $largest }. It can still be opened.
app-text-copied = The code was copied.
app-history-begins = The history of this field begins at generation { $generation }.
app-damaged-settings = The file of settings is damaged, so the defaults apply. It was kept as { $path }.
app-bad-settings = These settings have values that cannot be used: { $names }. All others in { $path } apply.
app-settings-not-stored = Settings and progress could not be stored. { $cause }
app-states-dropped = The new rule has other states. Only living cells were kept, without colours or fading cells. Undo brings those back.
app-no-recipe = This field was changed, so no command line makes it. Save it as a file.
app-recovered = The graphics device was restarted. The field has been rebuilt.

app-settled-extinct = All cells have died.
app-settled-full = All cells are alive, and will stay so.
app-settled-still = Nothing changes any more.
app-settled-cycle = The field repeats every { $period } generations.
app-settled-stable = Settled since generation { $since }: everything repeats or flies away.
app-settled-growing = The pattern keeps growing, by the same amount every { $period } generations.
