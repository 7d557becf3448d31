ui-close = Schließen: { $name }
ui-less = { $name }: weniger
ui-more = { $name }: mehr
ui-remove = Entfernen: { $name }
ui-removed = Entfernt: { $name }
ui-put-back = Entfernen rückgängig machen: { $name }

## The header and the bar

ui-generation = Generation
ui-population = Population
ui-counters = Zähler
ui-population-plot = Populationskurve
ui-edge-torus = Torus
ui-edge-wall = Wände
ui-rates = { $generations } Gen./s · { $updates } Zellschritte/s
ui-million = { $count } Mio.
ui-billion = { $count } Mrd.
ui-trillion = { $count } Bio.
ui-bar = Bedienleiste
ui-start = Start
ui-pause = Pause
ui-step = Schritt
ui-reset = Anfang
ui-speed = Geschwindigkeit
ui-speed-reading = { $rate } pro Sekunde
ui-speed-max = Höchsttempo
ui-draw = Zeichnen
ui-erase = Radieren
ui-move = Schieben
ui-select = Auswählen
ui-lens = Warum?
ui-patterns = Muster
ui-random = Zufall
ui-clear = Leeren
ui-explainer = Erklärung
ui-nim = Nim
ui-duel = Duell
ui-language-name = Deutsch
ui-menu = Mehr

## Messages

ui-dismiss = Ausblenden
ui-cut-title = Lebende Zellen abschneiden?
ui-cut-yes = Abschneiden
ui-cut-no = Größe behalten

## Editing and getting around

ui-edit = Bearbeiten
ui-undo = Rückgängig
ui-redo = Wiederholen
ui-step-back = Schritt zurück
ui-return-to-edit = Zur letzten Änderung
ui-brush = Pinselbreite
ui-first-colour = Erste Farbe
ui-second-colour = Zweite Farbe
ui-select-all = Alles
ui-copy = Kopieren
ui-cut = Ausschneiden
ui-paste = Einfügen
ui-delete = Löschen
ui-fill = Füllen
ui-keep = Merken
ui-step-ghost = Nächste Phase
ui-turn-left = Linksherum
ui-turn-right = Rechtsherum
ui-flip-left-right = Spiegeln
ui-flip-top-bottom = Kippen
ui-place = Absetzen
ui-cancel = Abbrechen
ui-view = Ansicht
ui-zoom-in = Vergrößern
ui-zoom-out = Verkleinern
ui-fit = Einpassen
ui-actual-size = Eins zu eins
ui-next-active = Rundflug
ui-go-to = Zu Generation springen
ui-go = Los
ui-bad-generation = Eine Generation ist eine ganze Zahl von 0 bis { $most }, nur aus Ziffern.

## Patterns and rules

ui-search = Suchen
ui-nothing-found = Kein Muster passt zu „{ $query }“.
ui-add-pattern = Ins Feld einfügen: { $name }
ui-other-patterns = Weitere
ui-own-patterns = Eigene Muster
ui-own-pattern-number = Muster { $number }
ui-rules = Regeln
ui-lattice-squares = Quadrate
ui-lattice-cross = Kreuz
ui-lattice-hexagons = Sechsecke
ui-lattice-triangles = Dreiecke
ui-birth = Mit so vielen Nachbarn wird eine Zelle geboren
ui-birth-switch = Geburt bei { $count }
ui-survival = Mit so vielen Nachbarn überlebt eine Zelle
ui-survival-switch = Überleben bei { $count }
ui-dying-states = So viele Generationen verglüht eine Zelle
ui-rule-text = Regel als Text
ui-apply = Anwenden
ui-gallery = Galerie

## The field

ui-field = Feld
ui-largest = Maximal
ui-width = Breite
ui-height = Höhe
ui-bad-size = Breite und Höhe sind ganze Zahlen von 1 bis { $most }, nur aus Ziffern.
ui-too-large = Das ist wohl zu groß. Das größte Feld misst hier etwa { $largest }.
ui-resize = Größe ändern, Zellen behalten
ui-soup = Zufallsfeld
ui-density = Dichte
ui-density-reading = Dichte { $percent } %
ui-seed = Startwert
ui-seed-hint = beliebig
ui-symmetry-none = Keine
ui-symmetry = Symmetrie: C dreht, D spiegelt, und die Zahl sagt, wie viele Teile gleich sind.
ui-bad-seed = Ein Startwert ist eine ganze Zahl von 0 bis { $most }, nur aus Ziffern.
ui-make-soup = Zufallsfeld erzeugen
ui-recipe = Dieses Feld begann mit { $percent } % und dem Startwert { $seed }.
ui-copy-recipe = Als Befehlszeile kopieren

## The look

ui-look = Aussehen
ui-palette-aurora = Polarlicht
ui-palette-ember = Glut
ui-palette-orchid = Orchidee
ui-palette-chalk = Kreide
ui-palette-paper = Papier
ui-shape-tiles = Kacheln
ui-shape-dots = Punkte
ui-colours-tell = Was die Farben zeigen
ui-colour-by-age = Färbung nach Alter
ui-age-young = neugeboren
ui-age-old = langlebig
ui-cooling-map = Von Weitem: wo viel los war
ui-reduced-motion = Weniger Bewegung, kein Leuchten
ui-trails = Verblassende Spuren
ui-preview = Vorschau auf Geburt und Tod
ui-activity = Aktivität
ui-activity-note = Was nur ruht oder blinkt, wird dunkel. Was sich noch entwickelt, leuchtet.

## Files

ui-files = Dateien
ui-open = Öffnen
ui-save = Speichern
ui-files-note = Öffnet RLE, Plaintext, Life 1.05 und 1.06, Macrocell und MCell, auch gzip-gepackt. Sie können eine Datei auch ins Fenster ziehen.
ui-about = Über dieses Muster
ui-about-nothing = Zu diesem Feld gibt es weder Autor noch Anmerkungen.
ui-author = Von { $author }
ui-export = Exportieren
ui-export-field = Feld (PNG)
ui-export-view = Ansicht (PNG)
ui-export-animation = Film
ui-export-table = Kurve (CSV)
ui-export-handout = Merkblatt (PDF)
ui-download = Herunterladen
ui-download-named = Mit Namen
ui-download-stored = Alle Arbeiten
ui-type-path = Ohne Dateidialog
ui-type-open = Pfad öffnen
ui-type-save = In Pfad speichern

## Settings

ui-settings = Einstellungen
ui-du = Mit „du“ anreden
ui-language = Sprache
ui-text-size = Schriftgröße
ui-percent = { $percent } %
ui-fullscreen = Vollbild
ui-hide-controls = Bedienung ausblenden
ui-show-controls = Bedienung einblenden
ui-quit = Beenden

## The population

ui-plot-empty = Die Kurve beginnt mit dem ersten Schritt.
ui-plot-reading = Generation { $generation }: Population { $population }
ui-no-rates = Das Tempo wird gemessen, solange das Feld läuft.
ui-save-table = Als CSV speichern
ui-end = Das Ende des Spiels
ui-pause-at-end = Dort anhalten
ui-not-ended = Bisher kein Ende. Ein Spiel endet, wenn alle Zellen leer sind oder alle leben. Es endet auch, wenn das Feld stillsteht oder sich wiederholt.

## Help

ui-help = Hilfe
ui-help-pointer = Maus und Finger
ui-help-drag = Ziehen
ui-help-shift-drag = Umschalt + Ziehen
ui-help-right-button = Rechte Taste
ui-help-middle-button = Mittlere Taste
ui-help-zoom = Zoomen
ui-help-wheel = Mausrad
ui-help-pinch = Zwei Finger
ui-help-keys = Tasten
ui-help-tab = Nächstes Bedienelement
ui-help-cursor = Zeigen ohne Maus
ui-help-shift-arrows = Umschalt + Pfeile
ui-key-cursor = Zellenzeiger an, aus
ui-key-cursor-move = Zeiger bewegen
ui-key-cursor-tap = Werkzeug dort anwenden
ui-cursor-cell = Spalte { $x }, Zeile { $y }
ui-cursor-keys = Pfeile bewegen, Leertaste tippt, Umschalt + Pfeile ziehen, Esc beendet.
ui-key-mark = Streichholz in dieser Reihe wählen
ui-key-unmark = Eines zurücklegen
ui-key-take = Gewählte Streichhölzer nehmen
ui-key-run = Start oder Pause
ui-key-speed = Langsamer, schneller
ui-key-zoom = Verkleinern, vergrößern
ui-key-fit = Einpassen, eins zu eins
ui-key-guide = Naturführer, was ist das?
ui-key-reset = Zurücksetzen, zur letzten Änderung
ui-key-pan = Ansicht verschieben, oder Auswahl und neues Muster
ui-key-tools = Zeichnen, radieren, schieben
ui-key-turn = Linksherum, rechtsherum
ui-key-flip = Spiegeln, kippen
ui-key-place = Muster ablegen, nächste Phase
ui-key-delete = Auswahl löschen
ui-key-select-all = Alles auswählen
ui-key-copy = Kopieren, ausschneiden
ui-key-undo = Rückgängig, wiederholen
ui-key-cancel = Abbrechen oder schließen
ui-cap-control = Strg
ui-cap-enter = Eingabe
ui-cap-space = Leertaste
ui-cap-delete = Entf
ui-generation-rate = { $generations } Generationen/s
ui-at-top-speed = Bei höchster Geschwindigkeit
ui-smooth-pictures = Flüssiges Bild
ui-most-generations = Mehr Generationen
