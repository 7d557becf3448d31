duel-title = Life for two
duel-gold = Gold
duel-blue = Blue
duel-you = You
duel-computer = Computer
duel-score = { $first } { $one }, { $second } { $two }
duel-generation = Generation { $generation } of { $limit }
duel-wins = Wins { $one } : { $two }
duel-placing-you = Place your cells on the left
duel-placing = { $name }: place your cells in the { $side ->
    [0] left
   *[other] right
} half
duel-moving-you = Your move
duel-moving = { $name } to move
duel-thinking = The computer is trying out moves …
duel-running = Which colour will take over?
duel-cells-left = { $left } of { $budget } cells left
duel-held = { $name }: tap your half to place it.
duel-held-cell = Lone cells die. Place them close together.
duel-cell = Cell
duel-piece = { $name }, { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}
duel-turn = Rotate
duel-take-back = Take back
duel-ready = Ready
duel-pause = Pause
duel-resume = Go on
duel-skip = Skip to the end
duel-rematch = Rematch
duel-save = Save field
duel-refusal-half = That is the other player’s half.
duel-refusal-budget = You have too few cells left for that.
duel-refusal-empty = Place at least one cell first.
duel-how-to-move = Tap an empty cell to add one of yours, or any living cell to remove it. Then one generation passes.
duel-rule = Survivors keep their colour. A newborn takes the colour of most of its three parents. You win when every living cell is yours, or most of them at the end.
duel-won-you = You win!
duel-won-computer = The computer wins!
duel-won = { $name } wins!
duel-draw = A draw
duel-ending-conquest = Only one colour is left.
duel-ending-extinction = Both colours have died out.
duel-ending-settled = The field has settled: it only repeats itself.
duel-ending-limit = The last generation is reached.
duel-more-cells = The larger population wins, { $more } to { $fewer }.
duel-equal-cells = Both have { $count }.
duel-demo = A short duel as an example
duel-demo-places = { $name } places cells
duel-demo-adds = { $name } adds a cell
duel-demo-removes = { $name } removes a cell
duel-demo-won = { $name } has more cells and wins!
duel-play = Play
duel-anew = New duel
duel-options = Mode and opponent
duel-mode-placement = Place and run
duel-mode-turns = Take turns
duel-opponents = Against the computer or a friend?
duel-easy = Easy
duel-strong = Strong
duel-friend = Friend
