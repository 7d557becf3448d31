explainer-title = How does it work?
explainer-page = { $page } of { $pages }
explainer-next = Next page
explainer-back = Previous page
explainer-next-page = Next: { $title }
explainer-step = One step
explainer-restart = Start over
explainer-show = Show: { $name }
explainer-try-out = Try out: { $name }
explainer-cell = Row { $row }, column { $column }

explainer-question-title = A game with no players
explainer-question = In 1970 the mathematician John Conway asked: how few rules does it take to make something that seems alive, even a machine that grows? His answer was four.
explainer-no-players = You choose only the start. All the rest follows from the rules, with no luck involved. Tap this little field, and its whole future changes.

explainer-neighbours-title = Eight neighbours
explainer-neighbours = The world is a grid of cells. Each is either alive or empty, and knows only the eight cells that touch it: above, below, left, right and at its four corners.
explainer-neighbours-count = { $count ->
        [0] No neighbour is alive.
        [one] 1 of 8 neighbours is alive.
       *[other] { $count } of 8 neighbours are alive.
    }
explainer-neighbours-touch = Tap the cells around the outlined one. The diagonal ones count too.

explainer-rules-faded = Only the cell outlined in blue matters here. In all other cases an empty cell stays empty. Tap a picture on the left to try that rule.
explainer-rules-after = One generation later
explainer-try-title = Try the rules
explainer-try = Tap the cells on the left, the middle one too. On the right you see the middle cell one generation later.

explainer-at-once = First every cell counts its neighbours. Then all change together, and that is one generation. Change them one after another, and each counts in a picture that is already half new.
explainer-at-once-alike = Both sides have the same cells. Take a step.
explainer-at-once-apart = Same start, same rules, and yet the right side has gone wrong.

explainer-kinds-title = Rest, rhythm, travel
explainer-still-life = Nothing is born and nothing dies. Tap it to disturb the peace.
explainer-oscillator = They return to their shape, again and again.
explainer-spaceship = No cell moves, and yet the shape travels.

explainer-gun-title = Guns
explainer-gun = Can a pattern grow for ever? Conway offered 50 dollars for the answer. Bill Gosper won them in 1970 with this gun: it fires a glider every 30 generations, so the number of cells has no limit.

explainer-methuselah-title = Methuselahs
explainer-methuselah = Some tiny starts take ages to settle. These five cells, the R-pentomino, need 1103 generations. The seven cells of the acorn need 5206.
explainer-lifetimes = Those numbers hold on an endless field. This one is a torus: what leaves at one side returns at the other, so the pattern meets its own debris and ends differently. Walls change the ending too.

explainer-emergence-title = How new things arise
explainer-emergence = No rule mentions gliders or guns. They arise from many simple parts that only know their neighbours. This is called emergence.
explainer-elsewhere = You meet it everywhere: a flock of starlings has no leader, a traffic jam needs no accident, and no single nerve cell can think.

explainer-screen-title = On the screen
explainer-control-start = “{ $name }” lets time run, and pauses it again. The slider sets the speed.
explainer-control-step = “{ $name }” goes on by exactly one generation.
explainer-control-draw = With “{ $name }” you bring cells to life, even while it runs.
explainer-control-random = “{ $name }” scatters cells over the whole field.
explainer-control-lens = “{ $name }” tells you what will become of any cell that you tap.
explainer-reading-title = Colours and counters
explainer-ages = Colour shows how long a cell has lived, so you see at a glance where things still happen. It has no effect on the rules.
explainer-population = This is the number of living cells. If it stays constant, the field has probably settled into still lifes and blinkers. It is no proof of rest, though: a glider always has five cells, and keeps moving.
explainer-see-ages = See the colours
explainer-see-population = Count a glider

explainer-onward-title = Now explore
explainer-onward = You know all the rules there are. Yet there is no general short cut that tells what will become of a start: you have to let it run. People still discover new patterns today.
explainer-onward-puzzles = Solve puzzles
explainer-hunt = Hunt for gliders in a random field
explainer-onward-lens = Ask a cell why
explainer-onward-handout = Save the rules as a handout (PDF)
explainer-collision-title = One collision
explainer-collision = Two gliders meet, and nothing is left of either. It takes just the right distance: a single cell more or less, and it ends differently.
explainer-streams = A gun sends a whole stream of gliders. Let a stream mean 1, and no stream 0. Then one stream can switch another off, and that is all it takes to compute.
explainer-gates-title = Gates
explainer-gates = Streams that cross make a gate. Every computer is built from such gates.
explainer-machines-title = Machines of gliders
explainer-adder = Many gates together can add. They do it as you would on paper, but with the digits 0 and 1 alone. Watch the carry travel from place to place.
explainer-nim-machine = Wired another way, they find the winning move at Nim. The matches go in as bits, and lamps show the answer. You can also play against this machine, in Nim’s options.
explainer-life-in-life-title = Life in Life
explainer-life-in-life = Gates can count to three as well. So a machine can follow the four rules, and behave like one huge cell. Many of them side by side play the Game of Life, and are made of nothing but the Game of Life.
explainer-build-glider = A glider made of machines
explainer-build-yours = It works with a small drawing of your own too.
explainer-turing-title = Turing’s machine
explainer-turing = In 1936, Alan Turing thought up a very simple machine that can work out whatever can be computed at all. It can be built from gliders too. Given room and time, the Game of Life can do all that a computer can.
explainer-robot-title = Conway’s wish
explainer-robot = Conway wanted more: a robot of cells that can grow, and build others like itself. He showed that there must be one. In 2010, Andrew Wade made a pattern that builds a copy of itself with gliders, while it takes the old one apart.
