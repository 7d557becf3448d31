guide-title = Field guide
guide-count = Count
guide-counting = Counting… { $percent }%
guide-invitation = A census names everything that has settled on the field. It pauses the field.
guide-commonest-first = Commonest first
guide-rarest-first = Rarest first
guide-summary = { $objects ->
        [one] One object
       *[other] { $objects } objects
    } of { $kinds ->
        [one] one kind
       *[other] { $kinds } kinds
    } in generation { $generation }.
guide-unidentified = { $cells ->
        [one] One cell is
       *[other] { $cells } cells are
    } still changing, and unidentified.
guide-outdated = These counts are from generation { $generation }, and the field has changed since. Count again.
guide-place = Place { $place } of { $places }

guide-identify = What is it?
guide-find = Find
guide-point = Tap an object to learn what it is.
guide-nothing = No cell lives here.
guide-not-periodic = This is still burning or growing, so it has no name yet.
guide-put-away = Put the card away
guide-size = { $cells ->
        [one] one cell
       *[other] { $cells } cells
    } in { $width }×{ $height }
guide-speed-straight = { $speed } straight
guide-speed-diagonal = { $speed } diagonal
guide-speed-oblique = { $speed } oblique
guide-follow = Follow
guide-copy-code = Copy the code
guide-spaceship-lost = The spaceship has run into something.
guide-fire = Active place { $number } of { $all }
guide-next-fire = Next

guide-places = Places
guide-here = The middle of the view is at { $place }. The middle of the field is 0, 0.
guide-go-to = Go to a place
guide-place-hint = Go to x, y
guide-bad-place = A place is two whole numbers, from { $first } at the top left to { $last } at the bottom right.
guide-bookmarks = Bookmarks
guide-bookmark-name = Name of this view
guide-add-bookmark = Add
guide-keep-title = Keep this pattern
guide-keep-name = Name of the pattern
guide-keep-note = It will stand at the top of Patterns.
guide-link = Link
guide-command-line = Command
guide-code = Code
guide-one-in = one in { $odds }
guide-rarer-than = rarer than one in { $odds }
guide-all = All
guide-still-lifes = Still lifes
guide-oscillators = Oscillators
guide-spaceships = Spaceships
guide-growing = Growing
guide-none-of-kind = There is nothing of this kind.
guide-more-kinds = Kinds that are not listed: { $kinds }
guide-watch = Watch
guide-watching = The field runs on while the guide looks for rare objects. It announces each new record, even with this panel closed.
guide-nothing-rare = Nothing rare so far.
guide-seen = Seen in generation { $generation }
guide-rare-find = A rare find: { $name }, { $rarity }.
guide-show = Show
guide-gone = It was here in generation { $generation }, and has been destroyed since.
