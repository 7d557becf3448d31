puzzles-title = Puzzles
puzzles-title-one = Puzzle
puzzles-all = All puzzles
puzzles-progress = { $solved } of { $all } solved. They go from easy to hard.
puzzles-number = Puzzle { $number } of { $all }
puzzles-named-solved = { $name }, solved
puzzles-link = Puzzle: { $name }
puzzles-wipe = Start over
puzzles-restore = Undo that
puzzles-try = Try it
puzzles-next = Next
puzzles-hint = Hint
puzzles-prediction = One generation later
puzzles-added = Start: { $used } of { $most } added
puzzles-removed = Start: { $used } of { $most } removed
puzzles-generation = Generation { $generation }
puzzles-scene = What becomes of it

puzzles-how = A tap changes a cell. “Try it” shows what happens.
puzzles-pointed = Each yellow dot shows a cell that one solution taps.
puzzles-only-add = This cell has to stay. Here cells can only be added.
puzzles-only-remove = No cell can be added here. One of the living ones has to go.
puzzles-used-up = There are no more cells. Tap one of yours again to take it back.

puzzles-wrong-cell = { $count ->
        [0] Not yet. The cell outlined in red has no living neighbour.
        [one] Not yet. The cell outlined in red has one living neighbour.
       *[other] Not yet. The cell outlined in red has { $count } living neighbours.
    }
puzzles-wrong-extinct = Not yet. In generation { $generation } not one cell is alive.
puzzles-wrong-still = Not yet. The pattern comes to rest and moves no more.
puzzles-wrong-no-return = Not yet. Generation { $generation } does not look like the start.
puzzles-wrong-stays = Not yet. The pattern returns, but it stays where it is.
puzzles-wrong-survivors = Not yet. Some cells are left at the end: { $count }.
puzzles-wrong-shape = Not yet. Empty yellow frames: { $missing }. Cells outside the frames: { $extra }.
puzzles-wrong-missed = Not yet. No cell has reached the yellow target.
puzzles-wrong-small = Not yet. No more than { $count } cells were ever alive at once.
puzzles-wrong-restless = Not yet. Even in generation { $generation } it has not settled.

puzzle-slope = The stairs
puzzle-slope-task = Which cells are alive one generation later? Tap them in the empty grid.
puzzle-slope-hint = A cell survives only with 2 or 3 living neighbours. The diagonal ones count too.
puzzle-slope-done = Right! Only the middle has two neighbours. The ends die of loneliness.

puzzle-corner = The corner
puzzle-corner-task = Which cells are alive one generation later? Empty cells can come alive too.
puzzle-corner-hint = An empty cell with exactly 3 living neighbours comes alive. Which one touches all three?
puzzle-corner-done = Right! All three survive, and one is born. This pattern is called a block.

puzzle-tub = Hold still
puzzle-tub-task = Add one cell, so that nothing changes any more.
puzzle-tub-hint = Two cells have only one neighbour. A single new cell can help them both.
puzzle-tub-done = Done! Nothing dies and nothing is born. Such a pattern is called a still life.

puzzle-blinker = Blink
puzzle-blinker-task = Add one cell, so that the pattern blinks: it has to be back after 2 generations.
puzzle-blinker-hint = A corner turns into a block and stands still. What becomes of a straight row?
puzzle-blinker-done = Done! This is the blinker. A pattern that keeps returning is called an oscillator.

puzzle-cross = The cross
puzzle-cross-task = Which cells are alive one generation later? It is getting tight in the middle.
puzzle-cross-hint = A cell with more than 3 living neighbours dies. And how many do the four empty corners have?
puzzle-cross-done = Right! The middle dies of crowding, and a cell is born in each corner.

puzzle-poison = Wipe it out
puzzle-poison-task = This block lives for ever. Add one cell, so that everything is gone after 10 generations.
puzzle-poison-hint = Each cell of the block has 3 neighbours already. One more, and it dies of crowding.
puzzle-poison-done = Done! One more cell can wipe out a whole pattern.

puzzle-one-too-many = One too many
puzzle-one-too-many-task = Remove one cell, so that nothing changes any more.
puzzle-one-too-many-hint = One cell has 4 neighbours. One of those has to go.
puzzle-one-too-many-done = Done! Now every cell has 2 or 3 neighbours. This still life is called a boat.

puzzle-loaf = The gap
puzzle-loaf-task = Add one cell, so that nothing changes any more.
puzzle-loaf-hint = Two cells have only one neighbour. Which empty cell touches both?
puzzle-loaf-done = Done! The ring is closed. This still life is called a loaf.

puzzle-parent = Backwards
puzzle-parent-task = What came before? Place 3 cells that turn into exactly the yellow pattern in one generation.
puzzle-parent-hint = Three of the four cells may be there already. The fourth is born.
puzzle-parent-done = Done! A pattern can have many parents. That makes backwards harder than forwards.

puzzle-glider = The glider
puzzle-glider-task = This glider lacks a cell. Put it back, so that it flies away.
puzzle-glider-hint = A glider looks like a hook. Something is missing between the top cell and one end of the row.
puzzle-glider-done = It flies! After 4 generations it has its shape again, one cell further along the diagonal.

puzzle-next-glider = Wingbeat
puzzle-next-glider-task = What does the glider look like one generation later? Tap its cells in the empty grid.
puzzle-next-glider-hint = Two cells die, and two are born. One of the new ones lies below the row.
puzzle-next-glider-done = Right! No cell moves. Some die at the back, and new ones appear at the front.

puzzle-beehive = Beehive
puzzle-beehive-task = Add one cell, so that exactly the yellow pattern is there after 2 generations.
puzzle-beehive-hint = The yellow pattern is 4 cells wide. So is the start.
puzzle-beehive-done = Done! Four cells turn into a beehive, and that stays for ever.

puzzle-toad = Wake it up
puzzle-toad-task = Wake the block with 2 cells: it has to change, and be back after 2 generations.
puzzle-toad-hint = Two rows of three lie one above the other, shifted by one cell.
puzzle-toad-done = Done! This oscillator is called a toad, because it keeps puffing itself up.

puzzle-target = Bullseye
puzzle-target-task = The glider has to hit the yellow target. Remove one cell, and add a new one.
puzzle-target-hint = It flies down to the right. Where does its mirror image fly?
puzzle-target-done = A hit! The rules know no left or right: a mirror image flies the mirrored way.

puzzle-wildfire = Wildfire
puzzle-wildfire-task = Add one cell, so that the five grow to at least 50 within 60 generations.
puzzle-wildfire-hint = Nobody can work this out in their head. Lopsided shapes often rage the longest.
puzzle-wildfire-done = Done! A tiny start that rages for ages is called a methuselah.

puzzle-roadblock = Roadblock
puzzle-roadblock-task = A glider is coming! Place up to 4 cells, so that everything is gone after 40 generations.
puzzle-roadblock-hint = The barrier has to last until the glider arrives. A block can wait.
puzzle-roadblock-done = Done! Glider and barrier have wiped each other out.

puzzle-gun = Cease fire
puzzle-gun-task = Stop the gun with one cell. The grid shows the part in the blue frame.
puzzle-gun-hint = The gun needs both of its blocks. One cell at its side wipes out a block.
puzzle-gun-done = Done! A single cell brings the whole machine to a halt.

puzzle-eater = The eater
puzzle-eater-task = The pattern in the blue frame lacks 2 cells. Complete it, so that it eats every glider and stays whole.
puzzle-eater-hint = The eater is a still life that looks like a fishhook. Its shank is 3 cells long.
puzzle-eater-done = Done! The eater swallows every glider, and then heals by itself.

puzzle-spaceship = The shipyard
puzzle-spaceship-task = This spaceship lacks 2 cells. Put them back, so that it flies away.
puzzle-spaceship-hint = There are 4 cells in a row at the bottom, and 3 above one another on the right.
puzzle-spaceship-done = It flies! The lightweight spaceship covers 2 cells in 4 generations.

puzzle-ancestor = Detective
puzzle-ancestor-task = What came before? Place 4 cells that turn into exactly the yellow pattern in one generation.
puzzle-ancestor-hint = Only the middle of the yellow bar is alive before. The start is alike on the left and right.
puzzle-ancestor-done = Done! Some patterns have no parent at all. They are called Gardens of Eden.

puzzle-tame = Tamed
puzzle-tame-task = Add 4 cells to the blinker, so that nothing changes any more.
puzzle-tame-hint = Nothing may be born above or below the middle. The eater has a row of three in it too.
puzzle-tame-done = Done! Crowding can keep a pattern still too: it prevents births.
