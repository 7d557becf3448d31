duel-title = Duell der Farben
duel-gold = Gold
duel-blue = Blau
duel-you = Sie
duel-computer = Computer
duel-score = { $first } { $one }, { $second } { $two }
duel-generation = Generation { $generation } von { $limit }
duel-wins = Siege { $one } : { $two }
duel-placing-you = Setzen Sie links Ihre Zellen
duel-placing = { $name }: Setzen Sie Ihre Zellen in die { $side ->
    [0] linke
   *[other] rechte
} Hälfte
duel-moving-you = Sie sind am Zug
duel-moving = { $name } ist am Zug
duel-thinking = Der Computer probiert Züge aus …
duel-running = Welche Farbe setzt sich durch?
duel-cells-left = Noch { $left } von { $budget } Zellen
duel-held = { $name }: Tippen Sie in Ihre Hälfte.
duel-held-cell = Einzelne Zellen sterben. Sie brauchen Nachbarn.
duel-cell = Zelle
duel-piece = { $name }, { $cells ->
    [one] 1 Zelle
   *[other] { $cells } Zellen
}
duel-turn = Drehen
duel-take-back = Zurück
duel-ready = Fertig
duel-pause = Pause
duel-resume = Weiter
duel-skip = Zum Ende
duel-rematch = Revanche
duel-save = Feld speichern
duel-refusal-half = Diese Hälfte gehört dem Gegner.
duel-refusal-budget = Dafür haben Sie zu wenige Zellen übrig.
duel-refusal-empty = Setzen Sie erst mindestens eine Zelle.
duel-how-to-move = Tippen Sie auf eine leere Zelle, um dort eine eigene zu setzen. Oder tippen Sie auf eine lebende, um sie zu entfernen. Dann vergeht eine Generation.
duel-rule = Jede Zelle behält ihre Farbe. Eine neue bekommt die Farbe, die mindestens zwei ihrer drei Nachbarn haben. Wer am Ende mehr Zellen hat, gewinnt.
duel-won-you = Sie gewinnen!
duel-won-computer = Der Computer gewinnt!
duel-won = { $name } gewinnt!
duel-draw = Unentschieden
duel-ending-conquest = Nur eine Farbe ist übrig.
duel-ending-extinction = Beide Farben sind ausgestorben.
duel-ending-settled = Das Feld ist zur Ruhe gekommen: Es wiederholt sich nur noch.
duel-ending-limit = Die Zeit ist um.
duel-more-cells = Wer mehr Zellen hat, gewinnt: { $more } zu { $fewer }.
duel-equal-cells = Beide haben gleich viele Zellen: { $count }.
duel-demo = Ein kurzes Duell als Beispiel
duel-demo-places = { $name } setzt Zellen
duel-demo-adds = { $name } setzt eine Zelle
duel-demo-removes = { $name } entfernt eine Zelle
duel-demo-won = { $name } hat mehr Zellen und gewinnt!
duel-play = Spielen
duel-anew = Neues Duell
duel-options = Spielart und Gegner
duel-mode-placement = Aufstellen
duel-mode-turns = Abwechselnd
duel-opponents = Gegen den Computer oder zu zweit?
duel-easy = Leicht
duel-strong = Stark
duel-friend = Zu zweit
