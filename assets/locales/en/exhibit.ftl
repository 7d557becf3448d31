exhibit-invitation = Touch to join in
exhibit-still-there = Are you still there?
exhibit-countdown = { $seconds ->
    [one] In one second everything starts afresh.
   *[other] In { $seconds } seconds everything starts afresh.
}
exhibit-keep-playing = Keep playing
exhibit-exit = Exit
exhibit-back = Back
exhibit-enter-pin = For staff: enter the PIN.

exhibit-finger = Play
exhibit-fewer = Fewer
exhibit-conway = Conway’s rule
exhibit-named = { $kind } · { $count ->
    [one] the only one on this field
   *[other] { $count } times on this field
}
exhibit-advice-draw = Tap anywhere, or write your name.
exhibit-begin-evening = Open for six hours
exhibit-end-evening = Back to the opening hours
exhibit-advice-writing = Take your time. It all comes to life when the ring is full.
exhibit-advice-lesson = Your drawing in slow motion. Every cell counts its neighbours like this.
exhibit-advice-glider = Tap where a glider should take off.
exhibit-advice-gun = Tap where the gun should stand.
exhibit-advice-acorn = Tap where the acorn should sprout.
exhibit-stamp-glider = Glider
exhibit-stamp-gun = Gun
exhibit-stamp-acorn = Acorn
exhibit-fate = { $count ->
    [one] 1 neighbour
   *[other] { $count } neighbours
} → { $fate }
exhibit-lesson-counting = How many neighbours are alive?
exhibit-lesson-picture = The ringed cell and its neighbours
exhibit-reward-dies = Left alone, your drawing lives for { $generations ->
    [one] one generation
   *[other] { $generations } generations
}. Then nothing is left.
exhibit-reward-settles = Left alone, your drawing lives for { $generations ->
    [one] one generation
   *[other] { $generations } generations
} before it comes to rest.
exhibit-reward-gliders = Left alone, your drawing lives for { $generations ->
    [one] one generation
   *[other] { $generations } generations
} and sends out { $gliders ->
    [one] one glider
   *[other] { $gliders } gliders
}.
exhibit-reward-lasts = Left alone, your drawing lasts for ever.
exhibit-reward-flies = Left alone, your drawing flies on for ever.
exhibit-reward-grows = Left alone, your drawing grows for ever!
exhibit-reward-endures = Left alone, your drawing is still going after many thousands of generations!
exhibit-reward-record = A new record!
exhibit-won = Victory!
exhibit-offers = Games
exhibit-offer-explainer = How does it work?
exhibit-offer-explainer-line = Discover the four rules
exhibit-offer-nim = Matchstick game
exhibit-offer-nim-line = Beat the computer
exhibit-offer-duel = Life for two
exhibit-offer-duel-line = Win the field
exhibit-offer-puzzles = Puzzles
exhibit-offer-puzzles-line = Find the right cells
exhibit-advice-alive = Now the rules take over.
