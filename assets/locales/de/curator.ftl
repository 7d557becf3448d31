exhibit-checked = { $scenes ->
    [one] Die Einstellungen sind in Ordnung, mit einer Szene.
   *[other] Die Einstellungen sind in Ordnung, mit { $scenes } Szenen.
} Das Protokoll steht in { $log }.
exhibit-unreadable = { $path } lässt sich nicht lesen: { $cause }
exhibit-faulty = { $path }, Zeile { $line }: { $cause }
exhibit-syntax = Das ist kein gültiges TOML ({ $cause }). Fehlt ein Anführungszeichen oder eine Klammer?
exhibit-unknown-key = Der Schlüssel „{ $key }“ ist hier unbekannt. Möglich sind: { $known }.
exhibit-belongs-on-top = Der Schlüssel „{ $key }“ gehört an den Anfang der Datei, über die erste Zeile in eckigen Klammern.
exhibit-belongs-under = Der Schlüssel „{ $key }“ gehört unter die Zeile { $table }.
exhibit-unlike = „{ $key }“ kann diesen Wert nicht haben. Gültige Beispiele: { $examples }
exhibit-not-text = „{ $key }“ braucht einen Text in Anführungszeichen.
exhibit-not-whole = „{ $key }“ braucht eine ganze Zahl von { $least } bis { $most }, ohne Anführungszeichen.
exhibit-not-number = „{ $key }“ braucht eine Zahl von { $least } bis { $most }, ohne Anführungszeichen.
exhibit-unknown-pattern = Die Bibliothek hat kein Muster „{ $name }“. Für ein eigenes Muster gibt es den Schlüssel „file“.
exhibit-not-one-source = Eine Szene braucht genau einen der Schlüssel „pattern“, „file“, „random“, „text“ und „image“.
exhibit-scene-too-large = Diese Szene hat { $size } Zellen und damit mehr, als „largest_field“ erlaubt ({ $largest }).
exhibit-mended = So lässt sich das in TOML nicht schreiben. Richtig ist: { $line }
exhibit-twice = Der Schlüssel „{ $key }“ steht zweimal da.
exhibit-no-spaceship = Mit „follow“ müssen die Zellen der Szene ein Raumschiff sein, etwa pattern = "glider".
exhibit-text-length = „text“ braucht 1 bis { $most } Zeichen.
exhibit-unknown-character = Die Schrift hat kein „{ $character }“ (U+{ $code }). Als Bild gespeichert, lässt sich der Text mit dem Schlüssel „image“ zeigen.
exhibit-not-image = { $path } ist kein PNG- oder JPEG-Bild oder ist beschädigt.
exhibit-image-too-large = { $path } ist zu groß. Ein Bild darf { $megabytes } MiB haben und { $pixels } Pixel je Seite.
exhibit-blank-image = In { $path } hebt sich nichts vom Hintergrund ab.
exhibit-too-faint = Die Zellen wären vom Grund nicht zu unterscheiden. Dafür sind hellere oder dunklere Farben nötig.
exhibit-no-translations = Es gibt keinen Ordner { $path } mit Dateien, die auf .ftl enden.
exhibit-not-fluent = { $path }, Zeile { $line }: Das ist kein gültiges Fluent. Ein Text hat die Form: schluessel = Wörter
exhibit-scene-beyond-any-device = Diese Szene hat { $size } Zellen. So viele fasst keine Grafikkarte.
exhibit-scene-too-large-here = Szene { $number } ist für diesen Computer zu groß. { $cause }
exhibit-statistics-in-input = Das Exponat liest diese Datei, darum kann die Statistik nicht hinein. „statistics“ braucht einen anderen Namen.
exhibit-paled = Das Rot { $given } wird blasser gezeigt, als { $shown }. Blinkendes Rot kann Anfälle auslösen.
exhibit-no-way-out = Das Exponat lässt sich nicht beenden: Unter [exit] sind „keys“, „pin“ und „button“ alle ausgeschaltet.
exhibit-never-open = Laut „hours“ ist das Exponat an jedem Tag geschlossen. Der Bildschirm bleibt also schwarz.
exhibit-always-open = Das Exponat ist rund um die Uhr geöffnet.
exhibit-hours = Öffnungszeiten:
exhibit-day-closed = geschlossen
exhibit-weekday = { $day ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
exhibit-missing-texts = { $count ->
    [0] Die Sprache „{ $code }“ hat alle Texte.
    [one] Der Sprache „{ $code }“ fehlt ein Text. Er erscheint auf Englisch:
   *[other] Der Sprache „{ $code }“ fehlen { $count } Texte. Diese erscheinen auf Englisch:
}

statistics-date = Datum
statistics-visits = Besuche
statistics-seconds = Sekunden insgesamt
statistics-mean = Sekunden je Besuch
statistics-longest = Längster Besuch in Sekunden
statistics-drawing = Gezeichnet
statistics-language = Andere Sprache

soak-method = { $hours } h Ausstellung auf { $adapter }. Die Zeit ist gerafft: Ein Bild mit 200x150 Pixeln steht für { $leap } s, und das Feld läuft darin höchstens die Generationen einer Sekunde. Es wird kein Fenster geöffnet.
soak-done = Bilder: { $frames }. Szenen: { $scenes }. Besuche: { $visits }. Eingaben: { $events }. Echte Zeit: { $seconds } s.
soak-flat = Speicher und GPU-Objekte sind nicht gewachsen.
soak-flat-on-gpu = GPU-Speicher und GPU-Objekte sind nicht gewachsen. Der Speicher des Programms wird nur unter Linux gemessen.
soak-too-short = Dieser Lauf war zu kurz, um ein Leck von Zwischenspeichern zu unterscheiden, die sich noch füllen. Wählen Sie 48 Stunden oder mehr.
soak-grew = Speicher oder GPU-Objekte sind stetig gewachsen. Starten Sie das Exponat jede Nacht neu, bis die Ursache gefunden ist.
soak-no-folder = Für das Protokoll ließ sich kein temporärer Ordner anlegen: { $cause }
statistics-machines = Rechenmaschinen
exhibit-day-twice = „{ $key }“ nennt einen Tag, der schon Öffnungszeiten hat.
exhibit-not-explained = Bei einer Regel mit großer Reichweite oder einer Tabelle kann „explain“ nicht zählen.
