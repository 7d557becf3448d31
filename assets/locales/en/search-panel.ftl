search-panel-title = Search
search-panel-start = Start searching
search-panel-pause = Pause the search
search-panel-resume = Go on searching
search-panel-new = New search
search-panel-back = Last search
search-panel-soup = Soup { $number }
search-panel-counts = { $soups ->
        [one] One soup
       *[other] { $soups } soups
    } · { $kinds ->
        [one] one kind
       *[other] { $kinds } kinds
    }
search-panel-speed = { $speed } a second
search-panel-longest = Longest life: { $generations } generations
search-panel-no-longest = Longest life
search-panel-invitation = The search runs small random soups to their end, and names all that they leave. The wall shows a few of them in slow motion. A tap on a find replays how it came about.
search-panel-symmetry = Symmetry
search-panel-symmetry-note = C1 has none. Symmetric soups leave large and rare objects far more often.
