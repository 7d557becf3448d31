explainer-title = Wie funktioniert das?
explainer-page = { $page } von { $pages }
explainer-next = Nächste Seite
explainer-back = Vorige Seite
explainer-next-page = Weiter: { $title }
explainer-step = Ein Schritt
explainer-restart = Von vorn
explainer-show = Zeigen: { $name }
explainer-try-out = Ausprobieren: { $name }
explainer-cell = Zeile { $row }, Spalte { $column }

explainer-question-title = Ein Spiel ohne Spieler
explainer-question = 1970 fragte der Mathematiker John Conway: Wie viele Regeln braucht man, damit etwas lebendig wirkt und sogar wachsen kann? Seine Antwort: nur vier.
explainer-no-players = Sie wählen nur den Anfang. Alles Weitere folgt aus den Regeln, ganz ohne Zufall. Tippen Sie in das kleine Feld, und seine ganze Zukunft ändert sich.

explainer-neighbours-title = Acht Nachbarn
explainer-neighbours = Die Welt ist ein Gitter aus Zellen. Jede ist lebendig oder leer und kennt nur die acht Zellen, die sie berühren: oben, unten, links, rechts und an den vier Ecken.
explainer-neighbours-count = { $count ->
        [0] Kein Nachbar lebt.
        [one] 1 von 8 Nachbarn lebt.
       *[other] { $count } von 8 Nachbarn leben.
    }
explainer-neighbours-touch = Tippen Sie auf die Zellen rund um die umrandete. Die schrägen zählen mit.

explainer-rules-faded = Hier geht es nur um die blau umrandete Zelle. In allen anderen Fällen bleibt eine leere Zelle leer. Tippen Sie links auf ein Bild, um die Regel auszuprobieren.
explainer-rules-after = Eine Generation später
explainer-try-title = Selbst ausprobieren
explainer-try = Tippen Sie links auf die Zellen, auch auf die mittlere. Rechts sehen Sie die mittlere Zelle eine Generation später.

explainer-at-once = Erst zählt jede Zelle ihre Nachbarn. Dann ändern sich alle auf einmal: Das ist eine Generation. Wer eine nach der anderen ändert, zählt aus Versehen schon neue Zellen mit.
explainer-at-once-alike = Beide Seiten haben dieselben Zellen. Machen Sie einen Schritt.
explainer-at-once-apart = Gleicher Anfang, gleiche Regeln, und doch läuft es rechts schief.

explainer-kinds-title = Ruhe, Takt und Reise
explainer-still-life = Nichts wird geboren, nichts stirbt. Tippen Sie hinein und stören Sie die Ruhe.
explainer-oscillator = Sie kehren immer wieder zu ihrer Form zurück.
explainer-spaceship = Keine Zelle bewegt sich, und doch wandert die Form.

explainer-gun-title = Kanonen
explainer-gun = Kann ein Muster endlos wachsen? Conway versprach 50 Dollar für die Antwort. Bill Gosper gewann sie 1970 mit dieser Kanone: Sie feuert alle 30 Generationen einen Gleiter ab. So werden es immer mehr Zellen.

explainer-methuselah-title = Chaos-Zünder
explainer-methuselah = Manche winzigen Muster kommen lange nicht zur Ruhe. Diese fünf Zellen heißen R-Pentomino und brauchen 1103 Generationen. Die Eichel braucht sogar 5206 Generationen.
explainer-lifetimes = Die Zahlen gelten für ein endloses Feld. Dieses ist ein Torus: Was auf einer Seite hinausläuft, kommt gegenüber wieder herein. So trifft das Muster auf seine eigenen Trümmer und endet anders.

explainer-emergence-title = Wie Neues entsteht
explainer-emergence = In keiner Regel steht etwas von Gleitern oder Kanonen. Sie entstehen aus vielen einfachen Teilen, die nur ihre Nachbarn kennen. Das nennt man Emergenz.
explainer-elsewhere = Das gibt es überall: Ein Vogelschwarm hat keinen Anführer, ein Stau braucht keinen Unfall, und keine einzelne Nervenzelle kann denken.

explainer-screen-title = Auf dem Bildschirm
explainer-control-start = „{ $name }“ lässt die Zeit laufen und hält sie wieder an. Der Regler bestimmt die Geschwindigkeit.
explainer-control-step = „{ $name }“ geht genau eine Generation weiter.
explainer-control-draw = Mit „{ $name }“ erwecken Sie Zellen zum Leben, auch während es läuft.
explainer-control-random = „{ $name }“ streut Zellen über das ganze Feld.
explainer-control-lens = „{ $name }“ verrät für jede angetippte Zelle, was aus ihr wird.
explainer-reading-title = Farben und Zähler
explainer-ages = Die Farbe zeigt, wie lange eine Zelle schon lebt. So sieht man sofort, wo noch etwas geschieht. Für die Regeln ist die Farbe egal.
explainer-population = Das ist die Zahl der lebenden Zellen. Bleibt sie gleich, ist das Feld meist zur Ruhe gekommen. Aber nicht immer: Ein Gleiter hat stets fünf Zellen und wandert doch.
explainer-see-ages = Farben ansehen
explainer-see-population = Gleiter zählen

explainer-onward-title = Auf Entdeckungsreise
explainer-onward = Das waren schon alle Regeln. Trotzdem gibt es keinen Trick, der für jeden Anfang verrät, was aus ihm wird: Man muss ihn laufen lassen. Bis heute werden neue Muster entdeckt.
explainer-onward-puzzles = Rätsel lösen
explainer-hunt = Im Zufallsfeld nach Gleitern suchen
explainer-onward-lens = Nachsehen, warum eine Zelle lebt oder stirbt
explainer-onward-handout = Regeln als Merkblatt speichern (PDF)
explainer-collision-title = Ein Zusammenstoß
explainer-collision = Zwei Gleiter treffen sich, und von beiden bleibt nichts übrig. Dafür muss der Abstand genau stimmen: Mit einer Zelle mehr oder weniger geht es anders aus.
explainer-streams = Eine Kanone schickt einen ganzen Strom von Gleitern. Ein Strom bedeutet 1, kein Strom bedeutet 0. So kann ein Strom einen anderen ausschalten. Mehr braucht man zum Rechnen nicht.
explainer-gates-title = Gatter
explainer-gates = Aus Strömen, die sich kreuzen, wird ein Gatter. Aus solchen Gattern besteht jeder Computer.
explainer-machines-title = Rechnen mit Gleitern
explainer-adder = Viele Gatter zusammen können addieren. Das geht wie beim schriftlichen Rechnen, nur mit den Ziffern 0 und 1. Man sieht, wie der Übertrag von Stelle zu Stelle wandert.
explainer-nim-machine = Anders verbunden finden sie den Gewinnzug beim Streichholzspiel Nim. Die Reihen gehen als Bits hinein, und Lampen zeigen die Antwort. Unter „Optionen“ in Nim wird die Maschine zum Gegner.
explainer-life-in-life-title = Das Spiel im Spiel
explainer-life-in-life = Gatter können auch Nachbarn zählen. Also kann eine Maschine die vier Regeln befolgen und sich wie eine einzige riesige Zelle verhalten. Viele davon nebeneinander spielen das Spiel des Lebens und bestehen selbst aus nichts anderem.
explainer-build-glider = Ein Gleiter aus Maschinen
explainer-build-yours = Das geht auch mit einer eigenen kleinen Zeichnung.
explainer-turing-title = Turings Maschine
explainer-turing = 1936 erdachte Alan Turing eine ganz einfache Maschine, die alles ausrechnen kann, was sich überhaupt berechnen lässt. Auch sie lässt sich aus Gleitern bauen. Mit genug Platz und Zeit kann das Spiel des Lebens also alles, was ein Computer kann.
explainer-robot-title = Conways Wunsch
explainer-robot = Conway wollte noch mehr: einen Roboter aus Zellen, der wachsen und sich selbst nachbauen kann. Er zeigte, dass es ihn geben muss. 2010 entwarf Andrew Wade ein Muster, das mit Gleitern eine Kopie von sich baut und dabei das alte abträgt.
