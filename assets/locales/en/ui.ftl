ui-close = Close: { $name }
ui-less = { $name }: less
ui-more = { $name }: more
ui-remove = Remove: { $name }
ui-removed = Removed: { $name }
ui-put-back = Undo removing: { $name }

## The header and the bar

ui-generation = Generation
ui-population = Population
ui-counters = Counters
ui-population-plot = Population curve
ui-edge-torus = torus
ui-edge-wall = walls
ui-rates = { $generations } gen/s · { $updates } cell updates/s
ui-million = { $count } million
ui-billion = { $count } billion
ui-trillion = { $count } trillion
ui-bar = Main controls
ui-start = Start
ui-pause = Pause
ui-step = Step
ui-reset = Reset
ui-speed = Speed
ui-speed-reading = { $rate } per second
ui-speed-max = Top speed
ui-draw = Draw
ui-erase = Erase
ui-move = Move
ui-select = Select
ui-lens = Why?
ui-patterns = Patterns
ui-random = Random
ui-clear = Clear
ui-explainer = Explain
ui-nim = Nim
ui-duel = Duel
ui-language-name = English
ui-menu = More

## Messages

ui-dismiss = Dismiss
ui-cut-title = Cut off living cells?
ui-cut-yes = Cut them off
ui-cut-no = Keep the size

## Editing and getting around

ui-edit = Edit
ui-undo = Undo
ui-redo = Redo
ui-step-back = Step back
ui-return-to-edit = Back to the last edit
ui-brush = Brush size
ui-first-colour = First colour
ui-second-colour = Second colour
ui-select-all = All
ui-copy = Copy
ui-cut = Cut
ui-paste = Paste
ui-delete = Delete
ui-fill = Fill
ui-keep = Keep
ui-step-ghost = Next phase
ui-turn-left = Turn left
ui-turn-right = Turn right
ui-flip-left-right = Mirror
ui-flip-top-bottom = Flip
ui-place = Place
ui-cancel = Cancel
ui-view = View
ui-zoom-in = Zoom in
ui-zoom-out = Zoom out
ui-fit = Fit
ui-actual-size = One to one
ui-next-active = Tour
ui-go-to = Go to generation
ui-go = Go
ui-bad-generation = A generation is a whole number from 0 to { $most }, in digits only.

## Patterns and rules

ui-search = Search
ui-nothing-found = No pattern matches “{ $query }”.
ui-add-pattern = Add to the field: { $name }
ui-other-patterns = Others
ui-own-patterns = My patterns
ui-own-pattern-number = Pattern { $number }
ui-rules = Rules
ui-lattice-squares = Squares
ui-lattice-cross = Cross
ui-lattice-hexagons = Hexagons
ui-lattice-triangles = Triangles
ui-birth = A cell is born with this many neighbours
ui-birth-switch = Birth at { $count }
ui-survival = A cell survives with this many neighbours
ui-survival-switch = Survival at { $count }
ui-dying-states = Generations spent dying
ui-rule-text = Rule as text
ui-apply = Apply
ui-gallery = Gallery

## The field

ui-field = Field
ui-largest = Largest
ui-width = Width
ui-height = Height
ui-bad-size = Width and height are whole numbers from 1 to { $most }, in digits only.
ui-too-large = That is probably too large. The largest field here is about { $largest }.
ui-resize = Resize and keep the cells
ui-soup = Random field
ui-density = Density
ui-density-reading = Density { $percent }%
ui-seed = Seed
ui-seed-hint = any
ui-symmetry-none = None
ui-symmetry = Symmetry: C turns, D mirrors, and the number says how many parts are alike.
ui-bad-seed = A seed is a whole number from 0 to { $most }, in digits only.
ui-make-soup = Make a random field
ui-recipe = This field began at { $percent }% with seed { $seed }.
ui-copy-recipe = Copy as a command line

## The look

ui-look = Look
ui-palette-aurora = Aurora
ui-palette-ember = Ember
ui-palette-orchid = Orchid
ui-palette-chalk = Chalk
ui-palette-paper = Paper
ui-shape-tiles = Tiles
ui-shape-dots = Dots
ui-colours-tell = What the colours tell
ui-colour-by-age = Colour by age
ui-age-young = newborn
ui-age-old = long-lived
ui-cooling-map = From afar: where it has burned
ui-reduced-motion = Reduced motion, and no glow
ui-trails = Fading trails
ui-preview = Preview of births and deaths
ui-activity = Activity
ui-activity-note = Dims what only rests or blinks, and lights what still evolves.

## Files

ui-files = Files
ui-open = Open
ui-save = Save
ui-files-note = Opens RLE, plaintext, Life 1.05 and 1.06, macrocell and MCell, also gzipped. You can drop a file on the window, too.
ui-about = About this pattern
ui-about-nothing = This field comes with no author and no comments.
ui-author = By { $author }
ui-export = Export
ui-export-field = Field (PNG)
ui-export-view = View (PNG)
ui-export-animation = Film
ui-export-table = Curve (CSV)
ui-export-handout = Handout (PDF)
ui-download = Download
ui-download-named = With a name
ui-download-stored = All stored work
ui-type-path = Without a file dialog
ui-type-open = Open a path
ui-type-save = Save to a path

## Settings

ui-settings = Settings
ui-du = Say “du” in place of “Sie”
ui-language = Language
ui-text-size = Text size
ui-percent = { $percent }%
ui-fullscreen = Fullscreen
ui-hide-controls = Hide the controls
ui-show-controls = Show the controls
ui-quit = Quit

## The population

ui-plot-empty = The curve begins with the first step.
ui-plot-reading = Generation { $generation }: population { $population }
ui-no-rates = The speed is measured while the field runs.
ui-save-table = Save as CSV
ui-end = The end of the game
ui-pause-at-end = Pause there
ui-not-ended = No end so far. A game ends when all cells are dead or alive, nothing changes, or the field repeats.

## Help

ui-help = Help
ui-help-pointer = Mouse and touch
ui-help-drag = Drag
ui-help-shift-drag = Shift + drag
ui-help-right-button = Right button
ui-help-middle-button = Middle button
ui-help-zoom = Zoom
ui-help-wheel = Wheel
ui-help-pinch = Two fingers
ui-help-keys = Keys
ui-help-tab = Next control
ui-help-cursor = Pointing without a mouse
ui-help-shift-arrows = Shift + arrows
ui-key-cursor = Cell cursor on, off
ui-key-cursor-move = Move the cursor
ui-key-cursor-tap = Use the tool there
ui-cursor-cell = Column { $x }, row { $y }
ui-cursor-keys = Arrows move, Space taps, Shift + arrows drag, Esc ends.
ui-key-mark = Choose a match in this row
ui-key-unmark = Put one back
ui-key-take = Take the chosen matches
ui-key-run = Start or pause
ui-key-speed = Slower, faster
ui-key-zoom = Zoom out, zoom in
ui-key-fit = Fit, one to one
ui-key-guide = Field guide, what is it?
ui-key-reset = Reset, back to the last edit
ui-key-pan = Move the view, or the selection or ghost
ui-key-tools = Draw, erase, move
ui-key-turn = Turn left, turn right
ui-key-flip = Mirror, flip
ui-key-place = Place the pattern, next phase
ui-key-delete = Delete the selection
ui-key-select-all = Select all
ui-key-copy = Copy, cut
ui-key-undo = Undo, redo
ui-key-cancel = Cancel or close
ui-cap-control = Ctrl
ui-cap-enter = Enter
ui-cap-space = Space
ui-cap-delete = Del
ui-generation-rate = { $generations } generations/s
ui-at-top-speed = At top speed
ui-smooth-pictures = Smooth picture
ui-most-generations = Most generations
