# The German messages that address the reader, with "du". All others come from the folder de.

## app.ftl

app-ask-path-open = Gib den Pfad der Datei ein, die du öffnen möchtest.
app-ask-path-save = Gib den Pfad ein, unter dem gespeichert werden soll.
app-nothing-selected = Wähle zuerst einen Teil des Feldes aus.
app-does-not-fit = Ein Muster von { $pattern } passt nicht auf dieses Feld von { $field }. Vergrößere zuerst das Feld.

## bench.ftl

bench-no-race = Vivarium konnte sich nicht selbst mit einer temporären Datei starten. Prüfe, ob im Ordner für temporäre Dateien Platz ist.
bench-wrong = Es wurden falsche Zellen berechnet, daher gibt es keinen Messwert. Melde dies bitte mit der Ausgabe von „vivarium check“.

## census.ftl

census-extension = Eine Zählung wird als Tabelle gespeichert. Verwende die Endung .csv.
census-fresh-soup = Ein frisches Zufallsfeld enthält kaum Objekte. Ergänze --until-settled oder --generations.
census-last-seed = Die Startwerte enden bei { $limit }. Wähle einen kleineren Wert für --seed oder --soups.

## cli.ftl

cli-unknown-pattern = Die Bibliothek enthält kein Muster „{ $name }“. Wähle eines von: { $known }
cli-run-no-cells = Das Feld ist leer. Nenne eine Datei, oder verwende --pattern oder --random.
cli-run-extension = Die Endung nennt kein Format, das geschrieben werden kann. Verwende .rle, .cells, .mc, .rle.gz, .cells.gz, .mc.gz, .png, .gif oder .csv.
usage-suggestion = Meintest du { $suggestion }?

## course.ftl

course-1-why = Egal, ob der Computer 1, 2 oder 3 nimmt: Du kannst immer auf 4 ergänzen. Wer 4, 8 oder 12 übrig lässt, gewinnt also. Teile durch 4 und nimm den Rest weg: 10 : 4 = 2, Rest 2.
course-2-why = Mache beide Reihen gleich lang. Was der Computer dann aus der einen nimmt, nimmst du aus der anderen. So hast du immer eine Antwort und bekommst das letzte Streichholz.
course-8-why = Du schlägst den perfekten Computer! Warum klappt das? Du hinterlässt nur Paare. Jeder seiner Züge zerstört ein Paar, und das lässt sich immer reparieren. Nach seinem Zug liegt also immer noch etwas da: Das letzte Streichholz bekommt er nie.
course-one-row = Nimm 1, 2 oder 3. Dann zieht der Computer. Wer das letzte Streichholz nimmt, gewinnt.
course-one-row-picture = Jetzt liegen immer 4 zusammen. Lass dem Computer nur volle Vierergruppen übrig.
course-two-rows = Nimm beliebig viele, aber nur aus einer Reihe. Wer das letzte Streichholz nimmt, gewinnt.
course-two-rows-nudge = Wie müssten die Reihen aussehen, damit du dem Computer jeden Zug nachmachen kannst?
course-bundle = Bündle alle Streichhölzer zu Vierern, Zweiern und Einern. Jede Größe darf nur einmal vorkommen.
course-bundle-nudge = Beginne mit dem größten Bündel, für das die Streichhölzer reichen.
course-bits = Welche Bündel stecken in { $count } Streichhölzern? Schreibe 1, wenn das Bündel dabei ist, sonst 0.
course-bits-nudge = Gehe von links nach rechts: Passt das größte Bündel hinein? Und das nächste in das, was übrig bleibt?
course-sum = Zwei gleiche Bündel sind Partner. Schreibe 1, wo ein Bündel ohne Partner bleibt, sonst 0.
course-sum-nudge = Zähle in jedem Fach die Einsen. Lassen sie sich zu Paaren ordnen, oder bleibt eine übrig?
course-move = Jetzt wird mit Bündeln gespiegelt: Nimm so viele aus einer Reihe, dass jedes Bündel einen Partner hat.
course-move-nudge = Suche das größte Bündel ohne Partner. In einer Reihe mit so einem Bündel musst du ziehen.
course-move-picture = Halte eine Reihe mit einem { nim-bundle } zu. Welche Partner fehlen den anderen Reihen? Genau die müssen in dieser Reihe bleiben.
course-limited-picture = Bündle im Kopf nur die Reste. Nach deinem Zug braucht dort jedes Bündel einen Partner.
course-misere = Jetzt umgekehrt: Wer das letzte Streichholz nimmt, verliert! Nimm beliebig viele aus einer Reihe.
course-misere-picture = Reihen mit nur einem Streichholz: { $singles }. Lass nur solche Reihen übrig, und zwar eine oder drei.
course-exam = Wieder normale Regeln: Gewinne dreimal ohne Tipp. Du darfst auch den Computer beginnen lassen.
course-prompt-bits = Tippe eine Ziffer an, um sie zu ändern.
course-prompt-bundle = Tippe die Streichhölzer für ein Bündel an.
course-left-a-remainder = Es bleiben { $left }. Der Computer nimmt { $take } und lässt dir { $then }. Danach ergänzt er jeden deiner Züge auf 4 und gewinnt.
course-unequal = Es bleiben { $first } und { $second }. Daraus macht der Computer { $both } und { $both }. Danach macht er dir jeden Zug nach und gewinnt.
course-even-singles = Es bleiben { $count } einzelne Streichhölzer, und der Computer beginnt. Immer abwechselnd: Das letzte müsstest du nehmen.
course-outplayed = Verloren! Oben steht dein Zug (✗) und was gewonnen hätte (✓). Steckt ein Trick dahinter?
course-gave-away = Verloren. Nach Zug { $number } hatte ein { nim-bundle } keinen Partner. Oben steht dein Zug (✗) und was gewonnen hätte (✓).

## curator.ftl

soak-too-short = Dieser Lauf war zu kurz, um ein Leck von Zwischenspeichern zu unterscheiden, die sich noch füllen. Wähle 48 Stunden oder mehr.
soak-grew = Speicher oder GPU-Objekte sind stetig gewachsen. Starte das Exponat jede Nacht neu, bis die Ursache gefunden ist.

## duel.ftl

duel-you = Du
duel-placing-you = Setze links deine Zellen
duel-placing = { $name }: Setze deine Zellen in die { $side ->
    [0] linke
   *[other] rechte
} Hälfte
duel-moving-you = Du bist am Zug
duel-held = { $name }: Tippe in deine Hälfte.
duel-refusal-budget = Dafür hast du zu wenige Zellen übrig.
duel-refusal-empty = Setze erst mindestens eine Zelle.
duel-how-to-move = Tippe auf eine leere Zelle, um dort eine eigene zu setzen. Oder tippe auf eine lebende, um sie zu entfernen. Dann vergeht eine Generation.
duel-won-you = Du gewinnst!

## engine.ftl

engine-empty-field = Ein Feld braucht mindestens eine Zelle. Wähle eine Größe ab 1x1.
engine-odd-torus = Dreiecke passen nur bei gerader Breite und Höhe auf einen Torus, nicht bei { $size }. Wähle gerade Seiten oder Wände.
engine-counter-full = Der Generationszähler endet bei { $limit }. Wähle weniger Generationen.
engine-no-adapter = Es wurde kein Grafiktreiber mit Vulkan, Metal oder Direct3D 12 gefunden. Installiere einen (unter Debian: mesa-vulkan-drivers).
engine-no-device = Der Grafikadapter { $adapter } ließ sich nicht öffnen ({ $cause }). Aktualisiere seinen Treiber.
engine-wrong-cells = Der Treiber von { $adapter } berechnet falsche Zellen oder versteht Vivariums Rechenprogramme nicht. Aktualisiere ihn, und melde dies bitte mit der Ausgabe von „vivarium check“.
engine-symmetry-square = Die Symmetrie { $symmetry } braucht ein quadratisches Feld, und { $size } ist keines. Wähle gleiche Seiten oder C2, D2 oder D4.

## exhibit.ftl

exhibit-still-there = Bist du noch da?
exhibit-advice-draw = Tippe irgendwohin, oder schreibe deinen Namen.

## explainer.ftl

explainer-no-players = Du wählst nur den Anfang. Alles Weitere folgt aus den Regeln, ganz ohne Zufall. Tippe in das kleine Feld, und seine ganze Zukunft ändert sich.
explainer-neighbours-touch = Tippe auf die Zellen rund um die umrandete. Die schrägen zählen mit.
explainer-rules-faded = Hier geht es nur um die blau umrandete Zelle. In allen anderen Fällen bleibt eine leere Zelle leer. Tippe links auf ein Bild, um die Regel auszuprobieren.
explainer-try = Tippe links auf die Zellen, auch auf die mittlere. Rechts siehst du die mittlere Zelle eine Generation später.
explainer-at-once-alike = Beide Seiten haben dieselben Zellen. Mache einen Schritt.
explainer-still-life = Nichts wird geboren, nichts stirbt. Tippe hinein und störe die Ruhe.
explainer-control-draw = Mit „{ $name }“ erweckst du Zellen zum Leben, auch während es läuft.

## files.ftl

files-not-found = Datei oder Ordner nicht gefunden. Prüfe den Pfad.
files-no-permission = Die Berechtigung fehlt, oder der Ort ist schreibgeschützt. Wähle einen anderen Ort.
files-disk-full = Der Datenträger ist voll. Schaffe Platz, oder wähle einen anderen Ort.
files-is-a-folder = Das ist ein Ordner. Nenne eine Datei.
files-extension = Die Endung nennt kein Format, das geschrieben werden kann. Verwende .rle, .cells oder .mc, mit oder ohne .gz.
files-plaintext-states = Plaintext kennt nur zwei Zustände, diese Regel hat mehr. Speichere als .rle.
files-empty = Der Inhalt ist leer. Speichere oder kopiere das Muster erneut.
files-web-page = Das ist eine Webseite (HTML), kein Muster. Lade die Musterdatei selbst herunter, oder kopiere den Text des Musters.
files-format = Das Format { $name } wird nicht unterstützt. Entpacke das Muster, oder speichere es als RLE.
files-gzip = Die gzip-Daten sind beschädigt oder unvollständig. Besorge die Datei erneut.
files-too-large = Die Datei ist zu groß: Die Grenze liegt bei { $mebibytes } MiB. Speichere einen Teil des Musters.
files-unpacked-too-large = Entpackt überschreitet die Datei die Grenze von { $mebibytes } MiB. Entpacke sie vorher, oder speichere einen Teil des Musters.
files-does-not-fit = Das Muster mit { $pattern } Zellen passt nicht auf ein Feld von { $field }. Wähle ein größeres Feld.
files-character = Das Zeichen „{ $found }“ gehört nicht zwischen die Zellen. Korrigiere die Zeile, oder kopiere das Muster erneut.
files-state = Eine Zelle hat den Zustand { $state }, den die Regel { $rule } nicht kennt. Gib die Regel des Musters an.
files-history-boundary = Eine Grenzzelle einer History- oder Super-Regel (Zustand 6, F) tötet ihre Nachbarn, daher läuft das Muster nicht als gewöhnliches Life. Entferne diese Zellen.
files-count-too-large = Eine Wiederholungszahl ist zu groß. Korrigiere die Zeile, oder kopiere das Muster erneut.
files-number = „{ $text }“ ist keine Zahl oder zu groß. Korrigiere die Zeile.
files-rows-missing = Das Muster ist unvollständig: Es endet nach { $found } von { $expected } Reihen, ohne das abschließende „!“. Kopiere es noch einmal ganz.
files-cut-short = Das Muster ist unvollständig. Kopiere es noch einmal ganz.
files-coordinates = „{ $text }“ ist kein Koordinatenpaar wie „-3 4“. Korrigiere die Zeile.
files-undefined-node = Knoten { $node } wird verwendet, bevor er definiert ist. Speichere die Macrocell-Datei erneut.
files-node = Das ist kein gültiger Macrocell-Knoten: Die Datei ist beschädigt oder unvollständig. Speichere sie erneut.
files-note-no-final-mark = Das abschließende „!“ fehlt. Prüfe, ob das Muster vollständig ist.
files-note-plaintext = Plaintext speichert Regel und Feldgröße nur als Kommentare, die andere Programme übergehen. Speichere für Golly als .rle.
files-table-cell = „{ $text }“ gehört nicht in eine Tabelle von Zellen. Verwende 1 für eine lebende Zelle und 0 oder nichts für eine leere.
files-note-table = Die zwei Spalten aus 0 und 1 wurden als Tabelle von Zellen gelesen, könnten aber Koordinaten sein. Setze dafür die Zeile „#Life 1.06“ darüber.
files-note-coordinates = Die zwei Spalten aus 0 und 1 wurden als Koordinaten gelesen, könnten aber eine Tabelle von Zellen sein. Ergänze dafür eine Spalte mit Nullen.
files-note-rule-ignored = Zeile { $line } nennt offenbar eine Regel, die nicht verwendet wurde. Wähle die Regel selbst, falls es nicht B3/S23 ist.

## film.ftl

film-extension = { $file }: Die Endung nennt kein Filmformat. Verwende .gif, .mp4 oder .webm.
film-render-extension = Die Endung nennt kein Bild- oder Filmformat. Verwende .png, .gif, .mp4 oder .webm.
film-no-ffmpeg = Für MP4 und WebM ist das Programm ffmpeg nötig, das im PATH nicht gefunden wurde. Installiere es, oder speichere als .gif; das geht ohne.
film-gif-too-fast = Ein GIF zeigt höchstens { $most } Bilder pro Sekunde. Verringere --fps, oder verwende .mp4 oder .webm.

## guide.ftl

guide-point = Tippe auf ein Muster, um seinen Namen zu erfahren.

## handout.ftl

handout-exercise-text = Zeichne die nächsten Generationen mit Bleistift. Welches Stillleben von oben kommt heraus?
handout-not-pdf = { $file }: Das Merkblatt ist eine PDF-Datei. Wähle einen Namen, der auf .pdf endet.
worksheet-next-text = Zeichne die nächste Generation in das leere Gitter. Auch leere Zellen können lebendig werden!
worksheet-film-text = Zeichne die nächsten drei Generationen.
worksheet-still-text = Male in jedem Gitter genau eine Zelle dazu, sodass sich das Muster nie mehr ändert.
worksheet-limit-text = Hier darf man nur 1, 2 oder 3 nehmen. Streiche so viele durch, dass du sicher gewinnst.
worksheet-bits-text = Kreise Bündel ein, jede Größe höchstens einmal. Schreibe 1 für „ist da“ und 0 für „fehlt“.
worksheet-sum-text = Schreibe jede Zahl mit 0 und 1. Ganz unten steht eine 1, wo ein Bündel ohne Partner bleibt.
worksheet-move-text = Streiche in einer Reihe so viele durch, dass danach jedes Bündel einen Partner hat.
worksheet-why-text = Wer immer nur Paare hinterlässt, gewinnt. Erkläre, warum das so ist.

## lens.ftl

lens-invitation = Tippe auf eine Zelle, um zu sehen, was aus ihr wird und warum.

## library.ftl

library-beehive-line = Ein ruhender Ring aus 6 Zellen. Suche ihn in einem Zufallsfeld, das sich beruhigt hat.
library-replicator-line = Was du auch zeichnest, es wird kopiert. Nach 8 Generationen sind es 8 Gesichter.
library-triangles-line = Jedes Dreieck hat zwölf Nachbarn. Achte auf Gleiter, die aus dem Gewimmel ausbrechen.

## nim.ftl

nim-verdict-yes = Ja, du kannst noch gewinnen.
nim-winning-moves = { $count ->
    [0] Es gibt keinen Gewinnzug. Nimm wenig und hoffe auf einen Fehler.
    [one] Der Gewinnzug:
   *[other] Jeder dieser Züge gewinnt:
}
nim-error-negative = Reihe { $row } ist „{ $text }“, aber eine Reihe kann keine negative Anzahl Streichhölzer haben. Gib 0 oder mehr an.
nim-error-not-a-number = Reihe { $row } ist „{ $text }“ und damit keine ganze Zahl. Schreibe jede Anzahl in Ziffern, etwa: vivarium nim 3 4 5
nim-error-too-many-rows = Das sind { $count } Reihen. Gib höchstens { $most } an.
nim-you = Du
nim-turn-you = Du bist am Zug
nim-won-you = Du gewinnst!
nim-prompt = Tippe an, welche Streichhölzer du nimmst.
nim-hint-wait = Der Vorschlag folgt, wenn du am Zug bist.
nim-review-computer-slip = Der Computer hat den Sieg in Zug { $number } verschenkt, und du hast das genutzt.
nim-primer-flip = Tippe ein Bit an, um es umzuschalten.

## notation.ftl

notation-empty = Gib eine Regel ein, zum Beispiel B3/S23.
notation-unknown = Die Regel „{ $rule }“ wird nicht unterstützt. Schreibe eine Regel wie B3/S23 oder einen Namen wie highlife.
notation-too-many-neighbours = Die Regel „{ $rule }“ zählt { $count } Nachbarn, eine Zelle hat aber nur { $most }. Verwende 0 bis { $most }.

## puzzles.ftl

puzzle-slope-task = Welche Zellen leben eine Generation später? Tippe die Antwort ins leere Gitter.
puzzle-tub-task = Setze eine Zelle dazu, sodass sich nichts mehr ändert.
puzzle-blinker-task = Setze eine Zelle dazu, sodass das Muster blinkt: Nach 2 Generationen soll es wieder da sein.
puzzle-poison-task = Dieser Block lebt ewig. Setze eine Zelle so dazu, dass nach 10 Generationen alles weg ist.
puzzle-one-too-many-task = Entferne eine Zelle, sodass sich nichts mehr ändert.
puzzle-loaf-task = Setze eine Zelle dazu, sodass sich nichts mehr ändert.
puzzle-parent-task = Was war vorher? Setze 3 Zellen, aus denen in einer Generation genau das gelbe Muster wird.
puzzle-next-glider-task = Wie sieht der Gleiter eine Generation später aus? Tippe die Antwort ins leere Gitter.
puzzle-beehive-task = Setze eine Zelle dazu, sodass nach 2 Generationen genau das gelbe Muster dasteht.
puzzle-toad-task = Wecke den Block mit 2 Zellen: Das Muster soll sich ändern und nach 2 Generationen wieder da sein.
puzzle-target-task = Der Gleiter soll das gelbe Ziel treffen. Entferne eine Zelle, und setze eine neue.
puzzle-wildfire-task = Setze eine Zelle dazu, sodass spätestens nach 60 Generationen mindestens 50 Zellen leben.
puzzle-roadblock-task = Ein Gleiter kommt! Setze bis zu 4 Zellen, sodass nach 40 Generationen alles weg ist.
puzzle-gun-task = Stoppe die Kanone mit einer Zelle. Das Gitter zeigt den blauen Ausschnitt.
puzzle-eater-task = Im blauen Ausschnitt fehlen 2 Zellen. Ergänze das Muster, sodass es jeden Gleiter frisst und heil bleibt.
puzzle-ancestor-task = Was war vorher? Setze 4 Zellen, aus denen in einer Generation genau das gelbe Muster wird.
puzzle-tame-task = Bringe den Blinker mit 4 Zellen dazu, dass sich nichts mehr ändert.

## ui.ftl

ui-files-note = Öffnet RLE, Plaintext, Life 1.05 und 1.06, Macrocell und MCell, auch gzip-gepackt. Du kannst eine Datei auch ins Fenster ziehen.

## window.ftl

window-no-display = Ohne Bildschirm lässt sich kein Fenster öffnen. Starte Vivarium auf einem Desktop, oder verwende „vivarium run“, das keinen braucht.
window-no-adapter = Das Fenster braucht einen Grafiktreiber mit Vulkan, Metal oder Direct3D 12, doch es wurde keiner gefunden. Installiere einen (unter Debian: mesa-vulkan-drivers), oder verwende „vivarium run“, das auch ohne auskommt.
exhibit-advice-writing = Lass dir Zeit. Ist der Ring voll, wird alles lebendig.
exhibit-advice-lesson = Deine Zeichnung in Zeitlupe. So zählt jede Zelle ihre Nachbarn.
exhibit-advice-glider = Tippe dorthin, wo ein Gleiter losfliegen soll.
exhibit-advice-gun = Tippe dorthin, wo die Kanone stehen soll.
exhibit-advice-acorn = Tippe dorthin, wo die Eichel keimen soll.
exhibit-reward-dies = Ungestört lebt deine Zeichnung { $generations ->
    [one] eine Generation
   *[other] { $generations } Generationen
} lang. Dann ist nichts mehr da.
exhibit-reward-settles = Ungestört lebt deine Zeichnung { $generations ->
    [one] eine Generation
   *[other] { $generations } Generationen
} lang, bis sie zur Ruhe kommt.
exhibit-reward-gliders = Ungestört lebt deine Zeichnung { $generations ->
    [one] eine Generation
   *[other] { $generations } Generationen
} lang und schickt { $gliders ->
    [one] einen Gleiter
   *[other] { $gliders } Gleiter
} los.
exhibit-reward-lasts = Ungestört bleibt deine Zeichnung für immer bestehen.
exhibit-reward-flies = Ungestört fliegt deine Zeichnung für immer weiter.
exhibit-reward-grows = Ungestört wächst deine Zeichnung für immer!
exhibit-reward-endures = Ungestört lebt deine Zeichnung noch nach vielen tausend Generationen!
exhibit-offer-nim-line = Schlage den Computer
exhibit-offer-duel-line = Erobere das Feld
