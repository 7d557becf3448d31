search-panel-title = Suche
search-panel-start = Suche starten
search-panel-pause = Suche anhalten
search-panel-resume = Weitersuchen
search-panel-new = Neue Suche
search-panel-back = Letzte Suche
search-panel-soup = Zufallsfeld { $number }
search-panel-counts = { $soups ->
        [one] Ein Zufallsfeld
       *[other] { $soups } Zufallsfelder
    } · { $kinds ->
        [one] eine Art
       *[other] { $kinds } Arten
    }
search-panel-speed = { $speed } pro Sekunde
search-panel-longest = Längstes Leben: { $generations } Generationen
search-panel-no-longest = Längstes Leben
search-panel-invitation = Die Suche lässt viele kleine Zufallsfelder bis zum Ende laufen und zählt, was übrig bleibt. Einige davon laufen hier in Zeitlupe. Ein Tipp auf einen Fund zeigt, wie er entstanden ist.
search-panel-symmetry = Symmetrie
search-panel-symmetry-note = C1 heißt: ohne Symmetrie. Aus symmetrischen Feldern entstehen viel öfter große und seltene Muster.
