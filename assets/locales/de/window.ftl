window-no-display = Ohne Bildschirm lässt sich kein Fenster öffnen. Starten Sie Vivarium auf einem Desktop, oder verwenden Sie „vivarium run“, das keinen braucht.
window-no-adapter = Das Fenster braucht einen Grafiktreiber mit Vulkan, Metal oder Direct3D 12, doch es wurde keiner gefunden. Installieren Sie einen (unter Debian: mesa-vulkan-drivers), oder verwenden Sie „vivarium run“, das auch ohne auskommt.
window-graphics = Das Fenster lässt sich nicht zeichnen: { $cause }

window-title-open = Muster öffnen
window-title-save = Feld speichern
window-title-picture = Bild speichern
window-title-animation = Film speichern
window-title-table = Populationskurve speichern
window-title-handout = Merkblatt speichern
window-all-files = Alle Dateien
window-file-name = Dateiname
window-path = Pfad
window-open = Öffnen
window-save = Speichern
window-replace = Ersetzen
window-cancel = Abbrechen
window-file-exists = Diese Datei gibt es schon. Sie wird ersetzt.
