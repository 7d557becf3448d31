## The hint, in the panel and on the command line

nim-rule-any = Take any number from one row.
nim-rule-limit = { $limit ->
    [one] Take one from any row.
   *[other] Take 1 to { $limit } from one row.
}
nim-rule-last-wins = The last match wins.
nim-rule-last-loses = The last match loses.
nim-bundle = bundle of { $size }
nim-first-bundle = a { nim-bundle }
nim-further-bundle = a { nim-bundle }
nim-and = { $first } and { $last }
nim-or-take = or −{ $take }
nim-move = Take { $take } from row { $row }
nim-row = Row { $row }
nim-column-row = Row
nim-column-count = Count
nim-column-remainder = Remainder
nim-column-binary = Binary
nim-column-sum = Sum without carry
nim-sum = Sum
nim-verdict-yes = Yes, you can still win.
nim-verdict-no = No move wins against perfect play.
nim-verdict-won = No match is left: the player to move has won.
nim-verdict-lost = No match is left: the player to move has lost.
nim-why-remainders = Whatever one player takes, the other can make it up to { $modulus }. So only a row’s remainder after dividing by { $modulus } counts.
nim-sum-zero = The sum is { $sum }: every bundle has a partner, and any move breaks a pair.
nim-sum-odd = The sum is { $sum }: { $count ->
    [one] { $bundles } has no partner.
   *[other] { $bundles } have no partner.
}
nim-sum-blank = Where is a bundle left without a partner? The sum has a 1 there.
nim-aim = Leave only pairs and you win.
nim-aim-misere = The last match loses, so pairs may not be enough.
nim-sum-reversed-zero = The sum is { $sum }. This close to the end it is the reverse: a sum of 0 is good for the player to move.
nim-sum-reversed-one = The sum is { $sum }. This close to the end it is the reverse: a sum of 1 is bad for the player to move.
nim-misere-later = The last match loses, but that changes nothing yet: play as usual while a { $kind ->
    [remainder] remainder
   *[count] row
} above 1 will be left.
nim-misere-now = The last match loses, and now that matters: a move that leaves no { $kind ->
    [remainder] remainder
   *[count] row
} above 1 must leave the sum at 1, not 0.
nim-target = The other rows add up to { $sum }, so this row needs { $kind ->
    [remainder] remainder { $target }
   *[count] { $target }
}.
nim-target-reversed = The other rows add up to { $sum }, and none is above 1. To leave a sum of 1, this row needs { $kind ->
    [remainder] remainder { $target }
   *[count] { $target }
} instead of { $value }.
nim-reach = That works: take { $take }, from { $count } to { $left }.
nim-reach-falls = That works: take { $take }, from { $count } to { $left }. The remainder falls from { $from } to { $to }.
nim-reach-rises = That works: take { $take }, from { $count } to { $left }. The remainder rises from { $from } to { $to }.
nim-already-there = It has that already, but a move must take something.
nim-too-few = Impossible: { $count ->
    [0] it is empty.
   *[other] it has only { $count }.
}
nim-no-such-remainder = Impossible: no remainder is that large.
nim-normal-takes = If the last match won, you would take { $take }.
nim-normal-none = If the last match won, this row would have no winning move.
nim-winning-moves = { $count ->
    [0] There is no winning move. Take little and hope for a mistake.
    [one] The winning move:
   *[other] Any one of these moves wins:
}

## The command line

nim-error-negative = Row { $row } is “{ $text }”, but a row cannot have a negative number of matches. Give 0 or more.
nim-error-not-a-number = Row { $row } is “{ $text }”, which is not a whole number. Write each count in digits, as in: vivarium nim 3 4 5
nim-error-too-large = Row { $row } is “{ $text }”, but a row can have at most { $most } matches.
nim-error-too-many-rows = These are { $count } rows. Give at most { $most }.
nim-error-limit = --max-take is “{ $text }”, but it must be a whole number from 1 to { $most }. Leave it out for no limit.

## The panel

nim-title = Nim
nim-you = You
nim-computer = Computer
nim-player = Player { $number }
nim-turn-you = Your turn
nim-turn-other = { $name } to move
nim-turn-computer = The computer’s turn
nim-won-computer = The computer wins!
nim-won-you = You win!
nim-won-other = { $name } wins!
nim-no-matches = No matches yet
nim-match = Row { $row }, match { $place }
nim-lift = Row { $row }: lift a match
nim-prompt = Tap the matches that you want to take.
nim-computer-took = The computer took { $take } from row { $row }.
nim-computer-thinks = The computer is choosing its matches.
nim-preview = That would leave { $position }
nim-preview-sum = That would leave { $position }, sum { $sum }
nim-refusal-second-row = One row per move. Put the lifted ones back first.
nim-refusal-limit = A move may take at most { $limit }.
nim-refusal-wait = One moment, it is the computer’s turn.
nim-take = Take
nim-take-count = Take { $take }
nim-put-back = Put back
nim-check = Check
nim-bit = The bit worth { $value }
nim-leaf = Page { $number } of { $count }
nim-leaf-back = Previous page
nim-leaf-next = Next page
nim-one-fewer = One match fewer
nim-one-more = One match more
nim-undo = Undo
nim-redo = Redo
nim-new-game = New game
nim-play-again = Play again
nim-stronger = Stronger opponent
nim-ask = Can I win?
nim-hint = Hint
nim-hint-more = Show how
nim-hint-hide = Hide hint
nim-hint-wait = The hint returns on your turn.
nim-let-computer-start = Computer starts
nim-let-me-start = Start yourself
nim-page-setup = Options
nim-page-steps = Step by step
nim-page-history = Move history
nim-page-primer = Binary?
nim-primer-title = Counting in binary
nim-steps-method = Try each row: add up the others, and see whether this row can be made equal to their sum.
nim-history-start = Start
nim-history-move = { $number }. { $name }: { $take } from row { $row }
nim-history-slip = This gave the win away.
nim-history-legend = Left of ≡ are the counts, right of it their remainders after dividing by { $modulus }.
nim-review-slip = Move { $number } gave the win away: { $take } from row { $row }, at { $position }.
nim-review-computer-slip = The computer gave the win away in move { $number }, and you saw it through.
nim-review-no-chance = The loser made no mistake: there never was a winning move.
nim-review-flawless = A flawless game: the computer never had a chance.
nim-review-better = Better: { $moves }.
nim-review-move = { $take } from row { $row }
nim-retry = Retry from there
nim-setup-note = A change starts a new game.
nim-setup-game = Game
nim-setup-help = Hints
nim-setup-misere = The last match loses
nim-setup-limited = Limit each move
nim-setup-limit = At most
nim-setup-easy = Easy
nim-setup-medium = Medium
nim-setup-perfect = Perfect
nim-setup-friend = Friend
nim-setup-first = Who starts?
nim-setup-hints = Offer hints
nim-setup-blank = Work out the sum yourself
nim-setup-rows = Rows
nim-setup-row-count = Number of rows
nim-setup-random = Random
nim-keys = Keys: 1 to 8 lift a match in that row, Backspace puts one back, Enter takes them. ? shows the hint, and K opens the course.

## The primer

nim-primer-place = Place value
nim-primer-place-text = In 205, each place is worth ten times the one to its right: 2 hundreds, 0 tens, 5 ones. In binary, each place is worth twice as much: 1, 2, 4, 8, 16. So the digits 0 and 1 are enough. They are called bits.
nim-primer-flip = Tap a bit to flip it.
nim-primer-table = From 0 to 16
nim-primer-arithmetic = Arithmetic with one digit
nim-primer-arithmetic-text = These four tables are all there is. 1 + 1 is two, written 10: a 0, and 1 to carry. Nothing can be divided by 0.
nim-sign-times = ×
nim-sign-divided = ÷
nim-primer-carry = Why Nim drops the carry
nim-primer-carry-text = Two equal bundles cancel out: whatever your opponent takes from one, you take from the other. So all that matters is whether each size of bundle occurs an even or an odd number of times. That is addition without carry, written ⊕, in which 1 ⊕ 1 = 0.
nim-primer-remainders = Remainders at a limit of { $limit }
nim-primer-remainders-text = The sign ≡ means “leaves the remainder”.
nim-primer-story = An old game, solved
nim-primer-story-text = The mathematician Charles Bouton named the game and published its complete solution in 1901. Since the solution is binary, Nim became one of the first games played by machines: the Nimatron took on visitors to the New York World’s Fair in 1940, and the Nimrod computer those in London and Berlin in 1951.
nim-machine = Machine
nim-ask-machine = Ask the machine
nim-column-machine = The machine’s lamps
nim-turn-machine = The machine’s turn
nim-won-machine = The machine wins!
nim-machine-took = The machine took { $take } from row { $row }.
nim-machine-working = Gliders are carrying the rows through the machine.
nim-machine-broken = The machine is broken. Asking it mends it.
nim-machine-gone = The machine moves once you ask it.
nim-machine-says = { $count ->
    [0] The machine finds no winning move.
    [one] The machine says: row { $rows } has a winning move.
   *[other] The machine says: rows { $rows } can each win.
}
nim-machine-no-limit = The machine knows no limit per move.
nim-machine-no-misere = For the machine, the last match must win.
nim-machine-three-rows = The machine has room for three rows only.
nim-machine-seven = The machine counts only up to seven in a row.
nim-setup-machine-note = It plays up to 3 rows of 7, by the usual rules.
