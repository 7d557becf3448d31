## vivarium machine

help-machine = Save a computing machine that is made of nothing but Life’s cells
help-machine-nim = A machine that finds the winning move at Nim
help-machine-add = A machine that adds two numbers
help-machine-life = A small field with walls, each of whose cells is a machine
help-machine-output = The pattern file to write: .rle or .mc, also with .gz
help-machine-json = Print as JSON where and when the lamps can be read
help-machine-first-row = The matches in the first row, from 0 to 7
help-machine-second-row = The same for the second row
help-machine-third-row = The same for the third row
help-machine-first-number = A number from 0 to 15
help-machine-second-number = Another number from 0 to 15

cli-machine-numbers = This machine takes whole numbers from 0 to { $most }, but was given: { $given }
cli-machine-ready = From generation { $ready } on, a lamp has live cells if it shows 1. The lamps, as x,y,width,height:
cli-machine-life =
    The field has { $width } × { $height } machines, each { $pitch } cells from the next.
    The lamps show its start in generation { $ready }, and its next step every { $period } generations.
    The top-left lamp, as x,y,width,height: { $lamp }
cli-machine-walled = The pattern has no walls, so it gets some at a distance of { $margin } cells. For more room, there is --size.
cli-machine-rule = The machines play only B3/S23, and this field has the rule { $rule }. --rule B3/S23 changes that.
cli-machine-edge = The machines play only a field with walls on all four sides. --edge wall and --size make one.
cli-machine-too-large = A field of machines can have at most { $most } cells, and this one has { $width } × { $height }.
cli-machine-extension = A machine is saved as .rle or .mc, also with .gz, since only those keep its place on the field.
