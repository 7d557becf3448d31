window-no-display = No window can be opened, since there is no display. Start Vivarium on a desktop, or use “vivarium run”, which needs none.
window-no-adapter = The window needs a graphics driver with Vulkan, Metal or Direct3D 12, and none was found. Install one (on Debian: mesa-vulkan-drivers), or use “vivarium run”, which also works without.
window-graphics = The window cannot be drawn: { $cause }

window-title-open = Open a pattern
window-title-save = Save the field
window-title-picture = Save a picture
window-title-animation = Save a film
window-title-table = Save the population curve
window-title-handout = Save the handout
window-all-files = All files
window-file-name = File name
window-path = Path
window-open = Open
window-save = Save
window-replace = Replace
window-cancel = Cancel
window-file-exists = This file exists and will be replaced.
