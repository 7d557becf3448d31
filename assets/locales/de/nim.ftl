## The hint, in the panel and on the command line

nim-rule-any = Pro Zug: beliebig viele Streichhölzer aus einer Reihe.
nim-rule-limit = { $limit ->
    [one] Pro Zug: genau ein Streichholz.
   *[other] Pro Zug: 1 bis { $limit } Streichhölzer aus einer Reihe.
}
nim-rule-last-wins = Wer das letzte Streichholz nimmt, gewinnt.
nim-rule-last-loses = Wer das letzte Streichholz nimmt, verliert.
nim-bundle = { $size ->
    [1] Einerbündel
    [2] Zweierbündel
    [4] Viererbündel
    [8] Achterbündel
   *[other] { $size }er-Bündel
}
nim-first-bundle = Ein { nim-bundle }
nim-further-bundle = ein { nim-bundle }
nim-and = { $first } und { $last }
nim-or-take = oder −{ $take }
nim-move = { $take } aus Reihe { $row } nehmen
nim-row = Reihe { $row }
nim-column-row = Reihe
nim-column-count = Anzahl
nim-column-remainder = Rest
nim-column-binary = Binär
nim-column-sum = Summe ohne Übertrag
nim-sum = Summe
nim-verdict-yes = Ja, Sie können noch gewinnen.
nim-verdict-no = Jetzt hilft nur noch ein Fehler des Gegners.
nim-verdict-won = Kein Streichholz ist übrig: Wer am Zug ist, hat gewonnen.
nim-verdict-lost = Kein Streichholz ist übrig: Wer am Zug ist, hat verloren.
nim-why-remainders = Was der eine nimmt, kann der andere immer auf { $modulus } ergänzen. Darum zählt von jeder Reihe nur der Rest beim Teilen durch { $modulus }.
nim-sum-zero = Die Summe ist { $sum }: Jedes Bündel hat einen Partner. Jeder Zug zerstört ein Paar.
nim-sum-odd = Die Summe ist { $sum }: { $count ->
    [one] { $bundles } hat keinen Partner.
   *[other] { $bundles } haben keinen Partner.
}
nim-sum-blank = Wo bleibt ein Bündel ohne Partner? Dort gehört eine 1 in die Summe.
nim-aim = Wer nur Paare hinterlässt, gewinnt.
nim-aim-misere = Vorsicht: Das letzte Streichholz verliert.
nim-sum-reversed-zero = Die Summe ist { $sum }. Kurz vor dem Ende gilt es umgekehrt: Wer bei Summe 0 am Zug ist, gewinnt.
nim-sum-reversed-one = Die Summe ist { $sum }. Kurz vor dem Ende gilt es umgekehrt: Wer bei Summe 1 am Zug ist, verliert.
nim-misere-later = Wer das letzte Streichholz nimmt, verliert. Das ändert aber nichts, solange nach dem Zug { $kind ->
    [remainder] ein Rest größer als 1 ist
   *[count] eine Reihe mehr als ein Streichholz hat
}.
nim-misere-now = Wer das letzte Streichholz nimmt, verliert. Das wird jetzt wichtig: { $kind ->
    [remainder] Ist nach dem Zug kein Rest größer als 1
   *[count] Bleiben nach dem Zug nur einzelne Streichhölzer
}, muss die Summe 1 sein statt 0.
nim-target = Die anderen Reihen ergeben { $sum }. Also muss in dieser Reihe { $kind ->
    [remainder] der Rest { $target }
   *[count] die Anzahl { $target }
} übrig bleiben.
nim-target-reversed = Die anderen Reihen ergeben { $sum }, und keine zählt mehr als 1. Für die Summe 1 braucht diese Reihe { $kind ->
    [remainder] den Rest { $target }
   *[count] die Anzahl { $target }
} statt { $value }.
nim-reach = Das geht: { $take } nehmen, aus { $count } wird { $left }.
nim-reach-falls = Das geht: { $take } nehmen, aus { $count } wird { $left }. Der Rest sinkt von { $from } auf { $to }.
nim-reach-rises = Das geht: { $take } nehmen, aus { $count } wird { $left }. Der Rest steigt von { $from } auf { $to }.
nim-already-there = Das stimmt schon jetzt. Aber man muss etwas nehmen.
nim-too-few = Das geht nicht: { $count ->
    [0] Die Reihe ist leer.
    [one] Die Reihe hat nur ein Streichholz.
   *[other] Die Reihe hat nur { $count } Streichhölzer.
}
nim-no-such-remainder = Das geht nicht: So groß kann der Rest nicht sein.
nim-normal-takes = Wenn das letzte Streichholz gewinnt, nimmt man hier { $take }.
nim-normal-none = Wenn das letzte Streichholz gewinnt, gibt es hier keinen Gewinnzug.
nim-winning-moves = { $count ->
    [0] Es gibt keinen Gewinnzug. Nehmen Sie wenig und hoffen Sie auf einen Fehler.
    [one] Der Gewinnzug:
   *[other] Jeder dieser Züge gewinnt:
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
nim-turn-computer = Der Computer ist am Zug
nim-won-computer = Der Computer gewinnt!
nim-won-you = Sie gewinnen!
nim-won-other = { $name } gewinnt!
nim-no-matches = Keine Streichhölzer
nim-match = Reihe { $row }, Streichholz { $place }
nim-lift = Reihe { $row }: ein Streichholz anheben
nim-prompt = Tippen Sie an, welche Streichhölzer Sie nehmen.
nim-computer-took = Der Computer hat { $take } aus Reihe { $row } genommen.
nim-computer-thinks = Der Computer wählt seine Streichhölzer.
nim-preview = Danach bleibt { $position }
nim-preview-sum = Danach bleibt { $position }, Summe { $sum }
nim-refusal-second-row = Nur eine Reihe pro Zug. Erst zurücklegen!
nim-refusal-limit = So viele gehen nicht: höchstens { $limit } pro Zug.
nim-refusal-wait = Einen Moment, der Computer ist am Zug.
nim-take = Nehmen
nim-take-count = { $take } nehmen
nim-put-back = Zurücklegen
nim-check = Prüfen
nim-bit = Das Bit mit dem Wert { $value }
nim-leaf = Seite { $number } von { $count }
nim-leaf-back = Vorige Seite
nim-leaf-next = Nächste Seite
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
nim-steps-method = Für jede Reihe gilt: Die anderen Reihen ohne Übertrag addieren. Auf dieses Ergebnis muss die Reihe kommen.
nim-history-start = Anfang
nim-history-move = { $number }. { $name }: { $take } aus Reihe { $row }
nim-history-slip = Dieser Zug hat den Sieg verschenkt.
nim-history-legend = Links von ≡ steht, wie viele Streichhölzer jede Reihe hat. Rechts stehen die Reste beim Teilen durch { $modulus }.
nim-review-slip = Zug { $number } hat den Sieg verschenkt: Bei { $position } war es falsch, { $take } aus Reihe { $row } zu nehmen.
nim-review-computer-slip = Der Computer hat den Sieg in Zug { $number } verschenkt, und Sie haben das genutzt.
nim-review-no-chance = Kein Zug war falsch: Von Anfang an gab es keinen Gewinnzug.
nim-review-flawless = Ein fehlerloses Spiel: Der Computer hatte nie eine Chance.
nim-review-better = Besser: { $moves }.
nim-review-move = { $take } aus Reihe { $row }
nim-retry = Ab dort noch einmal
nim-setup-note = Jede Änderung beginnt ein neues Spiel.
nim-setup-game = Spiel
nim-setup-help = Hilfe
nim-setup-misere = Das letzte Streichholz verliert
nim-setup-limited = Höchstzahl pro Zug
nim-setup-limit = Höchstens
nim-setup-easy = Leicht
nim-setup-medium = Mittel
nim-setup-perfect = Perfekt
nim-setup-friend = Zu zweit
nim-setup-first = Wer beginnt?
nim-setup-hints = Vorschläge anbieten
nim-setup-blank = Die Summe selbst ausrechnen
nim-setup-rows = Reihen
nim-setup-row-count = Anzahl der Reihen
nim-setup-random = Zufällig
nim-keys = Tasten: 1 bis 8 heben ein Streichholz aus dieser Reihe an. Die Rücktaste legt eines zurück, die Eingabetaste nimmt die angehobenen. ? zeigt den Vorschlag, K öffnet den Kurs.

## The primer

nim-primer-place = Stellenwert
nim-primer-place-text = In 205 ist jede Stelle zehnmal so viel wert wie die rechts daneben: 2 Hunderter, 0 Zehner, 5 Einer. Binär ist jede Stelle doppelt so viel wert: 1, 2, 4, 8, 16. Darum genügen die Ziffern 0 und 1. Sie heißen Bits.
nim-primer-flip = Tippen Sie ein Bit an, um es umzuschalten.
nim-primer-table = Von 0 bis 16
nim-primer-arithmetic = Rechnen mit einer Ziffer
nim-primer-arithmetic-text = Mehr Aufgaben gibt es nicht. 1 + 1 ist zwei, geschrieben 10: eine 0 und 1 als Übertrag. Durch 0 kann man nicht teilen.
nim-sign-times = ·
nim-sign-divided = :
nim-primer-carry = Warum Nim den Übertrag weglässt
nim-primer-carry-text = Zwei gleiche Bündel heben sich auf: Was der Gegner vom einen nimmt, nimmt man selbst vom anderen. Wichtig ist also nur, ob ein Bündel ohne Partner bleibt. Das zeigt die Summe ohne Übertrag. Ihr Zeichen ist ⊕, und 1 ⊕ 1 = 0.
nim-primer-remainders = Reste bei höchstens { $limit } pro Zug
nim-primer-remainders-text = Das Zeichen ≡ heißt hier „hat den Rest“.
nim-primer-story = Ein altes Spiel, gelöst
nim-primer-story-text = Der Mathematiker Charles Bouton gab dem Spiel seinen Namen und zeigte 1901, wie man gewinnt. Weil man dafür nur 0 und 1 braucht, war Nim eines der ersten Spiele für Maschinen. Das Nimatron spielte 1940 auf der Weltausstellung in New York gegen die Besucher, der Computer Nimrod 1951 in London und Berlin.
nim-machine = Maschine
nim-ask-machine = Maschine fragen
nim-column-machine = Lampen der Maschine
nim-turn-machine = Die Maschine ist am Zug
nim-won-machine = Die Maschine gewinnt!
nim-machine-took = Die Maschine hat { $take } aus Reihe { $row } genommen.
nim-machine-working = Gleiter tragen die Reihen durch die Maschine.
nim-machine-broken = Die Maschine ist kaputt. Wer sie fragt, repariert sie.
nim-machine-gone = Die Maschine zieht, sobald man sie fragt.
nim-machine-says = { $count ->
    [0] Die Maschine findet keinen Gewinnzug.
    [one] Die Maschine sagt: Reihe { $rows } hat einen Gewinnzug.
   *[other] Die Maschine sagt: In Reihe { $rows } kann man gewinnen.
}
nim-machine-no-limit = Die Maschine kennt keine Höchstzahl pro Zug.
nim-machine-no-misere = Bei der Maschine gewinnt das letzte Streichholz.
nim-machine-three-rows = Die Maschine hat nur Platz für drei Reihen.
nim-machine-seven = Die Maschine zählt in jeder Reihe nur bis sieben.
nim-setup-machine-note = Die Maschine spielt bis zu 3 Reihen mit je 7 Hölzern.
