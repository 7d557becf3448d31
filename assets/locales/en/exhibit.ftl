exhibit-invitation = Touch to join in
exhibit-still-there = Are you still there?
exhibit-countdown = { $seconds ->
    [one] In one second everything starts afresh.
   *[other] In { $seconds } seconds everything starts afresh.
}
exhibit-keep-playing = Keep playing
exhibit-exit = Exit
exhibit-back = Back
exhibit-enter-pin = For staff: enter the PIN to end the exhibit.

exhibit-finger = Play
exhibit-fewer = Fewer
exhibit-conway = Conway’s rule
exhibit-named = { $kind } · { $count ->
    [one] the only one on this field
   *[other] { $count } times on this field
}
exhibit-advice-draw = Tap anywhere, or write your name.
exhibit-advice-deaths = Your cells in slow motion: the red ones are about to die. They have fewer than two neighbours, or more than three.
exhibit-advice-births = Where you see a dot, a cell is about to be born. That place has exactly three neighbours.
exhibit-advice-other-deaths = Your cells in slow motion: the red ones are about to die. They have the wrong number of neighbours.
exhibit-advice-other-births = Where you see a dot, a cell is about to be born. That place has the right number of neighbours.
exhibit-advice-steps = All cells do this at once, again and again. There are no other rules.
exhibit-advice-games = Go on drawing, or try one of these:
