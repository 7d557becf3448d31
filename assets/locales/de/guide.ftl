guide-title = Naturführer
guide-count = Zählen
guide-counting = Zählung läuft … { $percent } %
guide-invitation = Die Zählung bestimmt alles, was auf dem Feld zur Ruhe gekommen ist. Sie hält das Feld an.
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
        [one] Eine Zelle verändert sich noch und ist
       *[other] { $cells } Zellen verändern sich noch und sind
    } nicht bestimmt.
guide-outdated = Das Feld hat sich seitdem verändert. Eine neue Zählung findet die Raumschiffe wieder.
guide-place = Fund { $place } von { $places }

guide-identify = Was ist das?
guide-find = Fund
guide-point = Tippen Sie auf ein Objekt, um es zu bestimmen.
guide-nothing = Hier lebt keine Zelle.
guide-not-periodic = Das brennt oder wächst noch und hat deshalb keinen Namen.
guide-put-away = Karte weglegen
guide-size = { $cells ->
        [one] eine Zelle
       *[other] { $cells } Zellen
    } auf { $width }×{ $height }
guide-speed-straight = { $speed } gerade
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
