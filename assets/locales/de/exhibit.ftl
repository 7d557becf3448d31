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

exhibit-finger = Spielen
exhibit-fewer = Weniger
exhibit-conway = Conways Regel
exhibit-named = { $kind } · { $count ->
    [one] nur einmal auf diesem Feld
   *[other] { $count }-mal auf diesem Feld
}
exhibit-advice-draw = Tippen Sie irgendwohin, oder schreiben Sie Ihren Namen.
exhibit-advice-deaths = Ihre Zellen in Zeitlupe: Die roten sterben gleich, denn sie haben weniger als zwei Nachbarn oder mehr als drei.
exhibit-advice-births = Wo ein Punkt ist, wird gleich eine Zelle geboren. Dieser Platz hat genau drei Nachbarn.
exhibit-advice-other-deaths = Ihre Zellen in Zeitlupe: Die roten sterben gleich. Die Zahl ihrer Nachbarn passt nicht.
exhibit-advice-other-births = Wo ein Punkt ist, wird gleich eine Zelle geboren. Dort passt die Zahl der Nachbarn.
exhibit-advice-steps = Das tun alle Zellen zugleich, immer wieder. Mehr Regeln gibt es nicht.
exhibit-advice-games = Zeichnen Sie weiter, oder probieren Sie das hier:
