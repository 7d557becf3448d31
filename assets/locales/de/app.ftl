app-title-drawing = Eigenes Muster
app-title-soup = Zufallsfeld
app-handout-name = Spiel des Lebens

app-loading = Wird geladen …
app-saving = Wird gespeichert …
app-copying = Wird kopiert …
app-turning = Zellen werden umgestellt …
app-building = Feld wird aufgebaut …
app-searching = Aktive Stelle wird gesucht …
app-replaying = Auf dem Weg zu Generation { $generation } …

app-ask-cut =
    { $cells ->
        [one] Auf einem Feld von { $size } wird eine Zelle abgeschnitten.
       *[other] Auf einem Feld von { $size } werden { $cells } Zellen abgeschnitten.
    } Größe trotzdem ändern?
app-ask-path-open = Geben Sie den Pfad der Datei ein, die Sie öffnen möchten.
app-ask-name = Die Endung bestimmt das Format: .rle, .cells oder .mc, jeweils auch mit .gz.
app-ask-path-save = Geben Sie den Pfad ein, unter dem gespeichert werden soll.

app-saved = Gespeichert als { $path }.
app-job-failed = Das hat nicht geklappt: Die Arbeit brach unerwartet ab. Keine Datei wurde verändert.
app-copied =
    { $cells ->
        [one] Eine Zelle kopiert.
       *[other] { $cells } Zellen kopiert.
    }
app-recipe-copied = Die Befehlszeile für dieses Feld liegt in der Zwischenablage.
app-nothing-selected = Wählen Sie zuerst einen Teil des Feldes aus.
app-nothing-to-paste = Dieses Muster hat keine lebenden Zellen.
app-not-pasted = Es wurde nichts eingefügt. { $cause }
app-does-not-fit = Ein Muster von { $pattern } passt nicht auf dieses Feld von { $field }. Vergrößern Sie zuerst das Feld.
app-made-for-rule = Dieses Muster ist für die Regel { $rule } gemacht. Hier kann es sich anders verhalten.
app-grown-for-triangles = Dreiecke brauchen für den Torus-Rand eine gerade Breite und Höhe. Das Feld ist auf { $size } gewachsen.
app-nothing-active = Auf dem Feld geschieht nichts Neues mehr.
app-selection-too-large = Dafür ist die Auswahl zu groß. Sie darf höchstens so groß sein wie ein Feld von { $largest }.
app-ghost-would-die = Dieses Muster würde in der nächsten Generation aussterben.
app-nothing-to-keep = In der Auswahl lebt keine Zelle.
app-kept = „{ $name }“ steht jetzt bei den eigenen Mustern.
app-too-large-to-list = { $path } fehlt bei den eigenen Mustern, weil es größer als { $largest } ist. Öffnen lässt es sich trotzdem.
app-text-copied = Der Code wurde kopiert.
app-history-begins = Weiter zurück als bis Generation { $generation } geht es bei diesem Feld nicht.
app-damaged-settings = Die Datei mit den Einstellungen ist beschädigt, daher gelten die Vorgaben. Aufbewahrt ist sie als { $path }.
app-bad-settings = Diese Einstellungen haben unbrauchbare Werte: { $names }. Alle anderen in { $path } gelten.
app-settings-not-stored = Einstellungen und Fortschritt ließen sich nicht speichern. { $cause }
app-states-dropped = Die neue Regel hat andere Zustände. Geblieben sind nur die lebenden Zellen, ohne Farben und ohne verblassende Zellen. „Rückgängig“ holt alles zurück.
app-no-recipe = Dieses Feld wurde verändert, daher gibt es keine Befehlszeile dafür. Es lässt sich als Datei speichern.
app-recovered = Die Grafik wurde neu gestartet. Das Feld ist wiederhergestellt.

app-settled-extinct = Alle Zellen sind gestorben.
app-settled-full = Alle Zellen leben, und das bleibt so.
app-settled-still = Es ändert sich nichts mehr.
app-settled-cycle = Das Feld wiederholt sich alle { $period } Generationen.
app-settled-stable = Seit Generation { $since } wiederholt sich alles oder fliegt davon.
app-settled-growing = Das Muster wächst immer weiter, alle { $period } Generationen um gleich viel.
