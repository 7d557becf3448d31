guide-title = Naturführer
guide-count = Zählen
guide-counting = Zählung läuft … { $percent } %
guide-invitation = Die Zählung hält das Feld an und sucht alle Muster, die ruhen, blinken oder fliegen.
guide-commonest-first = Häufige zuerst
guide-rarest-first = Seltene zuerst
guide-summary = { $objects ->
        [one] Ein Objekt
       *[other] { $objects } Objekte
    } { $kinds ->
        [one] einer Art
       *[other] aus { $kinds } Arten
    } in Generation { $generation }.
guide-unidentified = { $cells ->
        [one] Eine Zelle gehört noch zu keinem fertigen Muster.
       *[other] { $cells } Zellen gehören noch zu keinem fertigen Muster.
    }
guide-outdated = Diese Zahlen stammen aus Generation { $generation }. Seitdem hat sich das Feld verändert.
guide-place = Fund { $place } von { $places }

guide-identify = Was ist das?
guide-find = Fund
guide-point = Tippen Sie auf ein Muster, um seinen Namen zu erfahren.
guide-nothing = Hier lebt keine Zelle.
guide-not-periodic = Das verändert sich noch und hat deshalb keinen Namen.
guide-put-away = Karte weglegen
guide-size = { $cells ->
        [one] eine Zelle
       *[other] { $cells } Zellen
    } auf { $width }×{ $height }
guide-speed-straight = { $speed } geradeaus
guide-speed-diagonal = { $speed } diagonal
guide-speed-oblique = { $speed } schräg
guide-follow = Verfolgen
guide-copy-code = Code kopieren
guide-spaceship-lost = Das Raumschiff ist mit etwas zusammengestoßen.
guide-fire = Aktive Stelle { $number } von { $all }
guide-next-fire = Weiter

guide-places = Orte
guide-here = Die Mitte der Ansicht liegt bei { $place }. Die Mitte des Feldes ist 0, 0.
guide-go-to = Zu einem Ort gehen
guide-place-hint = Gehe zu x, y
guide-bad-place = Ein Ort besteht aus zwei ganzen Zahlen, von { $first } links oben bis { $last } rechts unten.
guide-bookmarks = Lesezeichen
guide-bookmark-name = Name dieser Ansicht
guide-add-bookmark = Merken
guide-keep-title = Muster merken
guide-keep-name = Name des Musters
guide-keep-note = Es steht dann ganz oben unter „Muster“.
guide-link = Link
guide-command-line = Befehl
guide-code = Code
guide-one-in = Häufigkeit 1 : { $odds }
guide-rarer-than = seltener als 1 : { $odds }
guide-all = Alle
guide-still-lifes = Ruhend
guide-oscillators = Blinkend
guide-spaceships = Fliegend
guide-growing = Wachsend
guide-none-of-kind = Von dieser Sorte ist nichts dabei.
guide-more-kinds = Weitere Arten, die hier nicht stehen: { $kinds }
guide-watch = Ausschau
guide-watching = Das Feld läuft weiter, und der Naturführer hält Ausschau nach seltenen Mustern. Jeden neuen Rekord meldet er, auch wenn er zugeklappt ist.
guide-nothing-rare = Bisher war nichts Seltenes dabei.
guide-seen = Gesehen in Generation { $generation }
guide-rare-find = Ein seltener Fund: { $name }, { $rarity }.
guide-show = Zeigen
guide-gone = In Generation { $generation } war es noch hier. Inzwischen wurde es zerstört.
