## The hint, in the panel and on the command line

nim-rule-any = Beliebig viele aus einer Reihe nehmen.
nim-rule-limit = { $limit ->
    [one] Eines aus einer Reihe nehmen.
   *[other] 1 bis { $limit } aus einer Reihe nehmen.
}
nim-rule-last-wins = Das letzte gewinnt.
nim-rule-last-loses = Das letzte verliert.
nim-move = { $take } aus Reihe { $row } nehmen
nim-row = Reihe { $row }
nim-column-row = Reihe
nim-column-count = Anzahl
nim-column-remainder = Rest
nim-column-binary = Binär
nim-column-sum = Summe ohne Übertrag
nim-sum = Summe
nim-verdict-yes = Ja, Sie können noch gewinnen.
nim-verdict-no = Gegen perfektes Spiel gewinnt kein Zug.
nim-verdict-won = Kein Streichholz ist übrig: Wer am Zug ist, hat gewonnen.
nim-verdict-lost = Kein Streichholz ist übrig: Wer am Zug ist, hat verloren.
nim-why-remainders = Was eine Seite nimmt, kann die andere auf { $modulus } ergänzen. Darum zählt von jeder Reihe nur der Rest beim Teilen durch { $modulus }.
nim-sum-zero = Die Summe ist { $sum }: Alle Spalten sind gerade, und jeder Zug verdirbt das.
nim-sum-odd = Die Summe ist { $sum }: { $count ->
    [one] Spalte { $columns } ist ungerade.
   *[other] Die Spalten { $columns } sind ungerade.
}
nim-aim = Wer alle Spalten gerade hinterlässt, gewinnt.
nim-aim-misere = Das Ende naht und das letzte verliert, darum genügen gerade Spalten nicht immer.
nim-sum-reversed-zero = Die Summe ist { $sum }. So kurz vor dem Ende ist es umgekehrt: Summe 0 ist gut für die Seite am Zug.
nim-sum-reversed-one = Die Summe ist { $sum }. So kurz vor dem Ende ist es umgekehrt: Summe 1 ist schlecht für die Seite am Zug.
nim-misere-later = Das letzte Streichholz verliert, doch das ändert noch nichts: Spielen Sie wie sonst, solange { $kind ->
    [remainder] ein Rest
   *[count] eine Reihe
} über 1 bleibt.
nim-misere-now = Das letzte Streichholz verliert, und jetzt zählt das: Ein Zug, nach dem { $kind ->
    [remainder] kein Rest
   *[count] keine Reihe
} über 1 bleibt, muss die Summe 1 hinterlassen statt 0.
nim-target = Die anderen Reihen ergeben { $sum }, also braucht diese { $kind ->
    [remainder] den Rest { $target }
   *[count] { $target }
}.
nim-target-reversed = Die anderen Reihen ergeben { $sum }, und keine liegt über 1. Für die Summe 1 braucht diese { $kind ->
    [remainder] den Rest { $target }
   *[count] { $target }
} statt { $value }.
nim-reach = Das geht: { $take } nehmen, von { $count } auf { $left }.
nim-reach-falls = Das geht: { $take } nehmen, von { $count } auf { $left }. Der Rest sinkt von { $from } auf { $to }.
nim-reach-rises = Das geht: { $take } nehmen, von { $count } auf { $left }. Der Rest steigt von { $from } auf { $to }.
nim-already-there = Das hat sie schon, aber ein Zug muss etwas nehmen.
nim-too-few = Unmöglich: { $count ->
    [0] Sie ist leer.
   *[other] Sie hat nur { $count }.
}
nim-no-such-remainder = Unmöglich: So groß ist kein Rest.
nim-normal-takes = Würde das letzte gewinnen, nähmen Sie { $take }.
nim-normal-none = Würde das letzte gewinnen, gäbe es hier keinen Gewinnzug.
nim-winning-moves = { $count ->
    [0] Es gibt keinen Gewinnzug. Nehmen Sie wenig und hoffen Sie auf einen Fehler.
    [one] Der Gewinnzug:
   *[other] Die Gewinnzüge:
}

## The command line

nim-error-negative = Reihe { $row } ist „{ $text }“, aber eine Reihe kann keine negative Anzahl Streichhölzer haben. Geben Sie 0 oder mehr an.
nim-error-not-a-number = Reihe { $row } ist „{ $text }“ und damit keine ganze Zahl. Schreiben Sie jede Anzahl in Ziffern, etwa: vivarium nim 3 4 5
nim-error-too-large = Reihe { $row } ist „{ $text }“, aber eine Reihe kann höchstens { $most } Streichhölzer haben.
nim-error-too-many-rows = Das sind { $count } Reihen. Geben Sie höchstens { $most } an.
nim-error-limit = --max-take ist „{ $text }“, muss aber eine ganze Zahl von 1 bis { $most } sein. Ohne diese Angabe gibt es keine Grenze.

## The panel

nim-title = Nim
nim-you = Sie
nim-computer = Computer
nim-player = Person { $number }
nim-turn-you = Sie sind am Zug
nim-turn-other = { $name } ist am Zug
nim-won-you = Sie gewinnen!
nim-won-other = { $name } gewinnt!
nim-no-matches = Noch leer
nim-match = Reihe { $row }, Streichholz { $place }
nim-prompt = Tippen Sie Streichhölzer an, um sie zu wählen.
nim-computer-took = Der Computer hat { $take } aus Reihe { $row } genommen.
nim-computer-thinks = Der Computer wählt seine Streichhölzer.
nim-preview = Übrig bliebe { $position }
nim-preview-sum = Übrig bliebe { $position }, Summe { $sum }
nim-refusal-second-row = Nur eine Reihe pro Zug. Drücken Sie erst „Zurücklegen“.
nim-refusal-limit = Ein Zug darf höchstens { $limit } nehmen.
nim-refusal-wait = Einen Moment, der Computer ist am Zug.
nim-take = Nehmen
nim-take-count = { $take } nehmen
nim-put-back = Zurücklegen
nim-one-fewer = Ein Streichholz weniger
nim-one-more = Ein Streichholz mehr
nim-undo = Zurück
nim-redo = Vor
nim-new-game = Neues Spiel
nim-play-again = Noch ein Spiel
nim-stronger = Stärkerer Gegner
nim-ask = Siegchance?
nim-hint = Vorschlag
nim-hint-more = Genauer
nim-hint-hide = Ausblenden
nim-hint-wait = Der Vorschlag folgt, wenn Sie am Zug sind.
nim-let-computer-start = Computer beginnt
nim-let-me-start = Selbst beginnen
nim-page-setup = Optionen
nim-page-steps = Schritt für Schritt
nim-page-history = Spielverlauf
nim-page-primer = Binär?
nim-primer-title = Binär zählen
nim-steps-method = Probieren Sie jede Reihe: Addieren Sie die anderen und prüfen Sie, ob sich diese Reihe auf deren Summe bringen lässt.
nim-history-start = Anfang
nim-history-move = { $number }. { $name }: { $take } aus Reihe { $row }
nim-history-slip = Das hat den Sieg verschenkt.
nim-history-legend = Links von ≡ stehen die Anzahlen, rechts ihre Reste beim Teilen durch { $modulus }.
nim-review-slip = Zug { $number } hat den Sieg verschenkt: { $take } aus Reihe { $row }, bei { $position }.
nim-review-computer-slip = Der Computer hat den Sieg in Zug { $number } verschenkt, und Sie haben das genutzt.
nim-review-no-chance = Die Niederlage lag an keinem Fehler: Es gab nie einen Gewinnzug.
nim-review-flawless = Ein fehlerloses Spiel: Der Computer hatte nie eine Chance.
nim-review-better = Besser: { $moves }.
nim-review-move = { $take } aus Reihe { $row }
nim-retry = Ab dort noch einmal
nim-setup-note = Wählen Sie Gegner und Regeln. Eine Änderung beginnt ein neues Spiel.
nim-setup-misere = Das letzte Streichholz verliert
nim-setup-limited = Jeden Zug begrenzen
nim-setup-limit = Höchstens
nim-setup-easy = Leicht
nim-setup-medium = Mittel
nim-setup-perfect = Perfekt
nim-setup-friend = Zu zweit
nim-setup-first = Wer beginnt
nim-setup-hints = Vorschläge anbieten
nim-setup-rows = Reihen
nim-setup-row-count = Anzahl der Reihen
nim-setup-random = Zufällig
nim-keys = Tasten: 1 bis 8 heben ein Streichholz dieser Reihe an, die Rücktaste legt eines zurück, die Eingabetaste nimmt sie.

## The primer

nim-primer-place = Stellenwert
nim-primer-place-text = In 205 ist jede Stelle zehnmal so viel wert wie die rechts daneben: 2 Hunderter, 0 Zehner, 5 Einer. Binär ist jede Stelle doppelt so viel wert: 1, 2, 4, 8, 16. Darum genügen die Ziffern 0 und 1. Sie heißen Bits.
nim-primer-flip = Tippen Sie ein Bit an, um es umzuschalten.
nim-primer-bit = Das Bit mit dem Wert { $value }
nim-primer-table = Von 0 bis 16
nim-primer-arithmetic = Rechnen mit einer Ziffer
nim-primer-arithmetic-text = Mehr als diese vier Tafeln gibt es nicht zu lernen. 1 + 1 ist zwei, geschrieben 10: eine 0 und 1 als Übertrag. 0 − 1 liegt unter null, und durch 0 lässt sich nicht teilen.
nim-primer-carry = Warum Nim den Übertrag weglässt
nim-primer-carry-text = Zwei gleiche Bündel heben sich auf: Was Ihr Gegner vom einen nimmt, nehmen Sie vom anderen. Es zählt also nur, ob jede Bündelgröße gerade oder ungerade oft vorkommt. Das ist die Addition ohne Übertrag, geschrieben ⊕, mit 1 ⊕ 1 = 0.
nim-primer-remainders = Reste bei höchstens { $limit } pro Zug
nim-primer-remainders-text = Das Zeichen ≡ heißt „lässt den Rest“.
nim-primer-story = Ein altes Spiel, gelöst
nim-primer-story-text = Der Mathematiker Charles Bouton gab dem Spiel seinen Namen und veröffentlichte 1901 die vollständige Lösung. Weil sie binär ist, wurde Nim eines der ersten Spiele für Maschinen: Das Nimatron trat 1940 auf der New Yorker Weltausstellung gegen das Publikum an, der Computer Nimrod 1951 in London und Berlin.
