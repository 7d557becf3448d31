exhibit-invitation = Berühren und mitspielen
exhibit-still-there = Sind Sie noch da?
exhibit-countdown = { $seconds ->
    [one] In einer Sekunde beginnt alles von vorn.
   *[other] In { $seconds } Sekunden beginnt alles von vorn.
}
exhibit-keep-playing = Weiterspielen
exhibit-exit = Beenden
exhibit-back = Zurück
exhibit-enter-pin = Für das Personal: Die PIN beendet das Exponat.

exhibit-checked = { $scenes ->
    [one] Die Einstellungen sind in Ordnung, mit einer Szene.
   *[other] Die Einstellungen sind in Ordnung, mit { $scenes } Szenen.
} Das Protokoll steht in { $log }.
exhibit-unreadable = { $path } lässt sich nicht lesen: { $cause }
exhibit-faulty = { $path }, Zeile { $line }: { $cause }
exhibit-syntax = Das ist kein gültiges TOML ({ $cause }). Fehlt ein Anführungszeichen oder eine Klammer?
exhibit-unknown-key = Der Schlüssel „{ $key }“ ist hier unbekannt. Möglich sind: { $known }.
exhibit-unlike = „{ $key }“ kann diesen Wert nicht haben. Gültige Beispiele: { $examples }
exhibit-not-text = „{ $key }“ braucht einen Text in Anführungszeichen.
exhibit-not-whole = „{ $key }“ braucht eine ganze Zahl von { $least } bis { $most }, ohne Anführungszeichen.
exhibit-not-number = „{ $key }“ braucht eine Zahl von { $least } bis { $most }, ohne Anführungszeichen.
exhibit-unknown-pattern = Die Bibliothek hat kein Muster „{ $name }“. Für ein eigenes Muster gibt es den Schlüssel „file“.
exhibit-not-one-source = Eine Szene braucht genau einen der Schlüssel „pattern“, „file“ und „random“.
exhibit-scene-too-large = Diese Szene hat { $size } Zellen und damit mehr, als „largest_field“ erlaubt ({ $largest }).

soak-method = { $hours } h Ausstellung auf { $adapter }. Die Zeit ist gerafft: Ein Bild mit 200x150 Pixeln steht für { $leap } s, und das Feld läuft darin höchstens die Generationen einer Sekunde. Es wird kein Fenster geöffnet.
soak-done = Bilder: { $frames }. Szenen: { $scenes }. Besuche: { $visits }. Eingaben: { $events }. Echte Zeit: { $seconds } s.
soak-flat = Speicher und GPU-Objekte sind nicht gewachsen.
soak-flat-on-gpu = GPU-Speicher und GPU-Objekte sind nicht gewachsen. Der Speicher des Programms wird nur unter Linux gemessen.
soak-too-short = Dieser Lauf war zu kurz, um ein Leck von Zwischenspeichern zu unterscheiden, die sich noch füllen. Wählen Sie 48 Stunden oder mehr.
soak-grew = Speicher oder GPU-Objekte sind stetig gewachsen. Starten Sie das Exponat jede Nacht neu, bis die Ursache gefunden ist.
soak-no-folder = Für das Protokoll ließ sich kein temporärer Ordner anlegen: { $cause }
