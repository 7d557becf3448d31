exhibit-invitation = Berühren und mitspielen
exhibit-still-there = Sind Sie noch da?
exhibit-countdown = { $seconds ->
    [one] In einer Sekunde beginnt alles von vorn.
   *[other] In { $seconds } Sekunden beginnt alles von vorn.
}
exhibit-keep-playing = Weiterspielen
exhibit-exit = Beenden
exhibit-back = Zurück
exhibit-enter-pin = Für das Personal: Bitte die PIN eingeben.

exhibit-finger = Spielen
exhibit-fewer = Weniger
exhibit-conway = Conways Regel
exhibit-named = { $kind } · { $count ->
    [one] nur einmal auf diesem Feld
   *[other] { $count }-mal auf diesem Feld
}
exhibit-advice-draw = Tippen Sie irgendwohin, oder schreiben Sie Ihren Namen.
exhibit-begin-evening = Sechs Stunden öffnen
exhibit-end-evening = Zurück zu den Öffnungszeiten
exhibit-advice-writing = Lassen Sie sich Zeit. Ist der Ring voll, wird alles lebendig.
exhibit-advice-lesson = Ihre Zeichnung in Zeitlupe. So zählt jede Zelle ihre Nachbarn.
exhibit-advice-glider = Tippen Sie dorthin, wo ein Gleiter losfliegen soll.
exhibit-advice-gun = Tippen Sie dorthin, wo die Kanone stehen soll.
exhibit-advice-acorn = Tippen Sie dorthin, wo die Eichel keimen soll.
exhibit-stamp-glider = Gleiter
exhibit-stamp-gun = Kanone
exhibit-stamp-acorn = Eichel
exhibit-fate = { $count ->
    [one] 1 Nachbar
   *[other] { $count } Nachbarn
} → { $fate }
exhibit-lesson-counting = Wie viele Nachbarn leben?
exhibit-lesson-picture = Die Zelle im Ring und ihre Nachbarn
exhibit-reward-dies = Ungestört lebt Ihre Zeichnung { $generations ->
    [one] eine Generation
   *[other] { $generations } Generationen
} lang. Dann ist nichts mehr da.
exhibit-reward-settles = Ungestört lebt Ihre Zeichnung { $generations ->
    [one] eine Generation
   *[other] { $generations } Generationen
} lang, bis sie zur Ruhe kommt.
exhibit-reward-gliders = Ungestört lebt Ihre Zeichnung { $generations ->
    [one] eine Generation
   *[other] { $generations } Generationen
} lang und schickt { $gliders ->
    [one] einen Gleiter
   *[other] { $gliders } Gleiter
} los.
exhibit-reward-lasts = Ungestört bleibt Ihre Zeichnung für immer bestehen.
exhibit-reward-flies = Ungestört fliegt Ihre Zeichnung für immer weiter.
exhibit-reward-grows = Ungestört wächst Ihre Zeichnung für immer!
exhibit-reward-endures = Ungestört lebt Ihre Zeichnung noch nach vielen tausend Generationen!
exhibit-reward-record = Neuer Rekord!
exhibit-won = Gewonnen!
exhibit-offers = Spiele
exhibit-offer-explainer = Wie funktioniert das?
exhibit-offer-explainer-line = Die vier Regeln entdecken
exhibit-offer-nim = Streichholzspiel
exhibit-offer-nim-line = Schlagen Sie den Computer
exhibit-offer-duel = Duell der Farben
exhibit-offer-duel-line = Erobern Sie das Feld
exhibit-offer-puzzles = Rätsel
exhibit-offer-puzzles-line = Knobeln mit Zellen
exhibit-advice-alive = Jetzt übernehmen die Regeln.
