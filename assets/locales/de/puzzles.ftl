puzzles-title = Rätsel
puzzles-title-one = Rätsel
puzzles-all = Alle Rätsel
puzzles-progress = { $solved } von { $all } gelöst. Oben stehen die leichten, unten die schweren.
puzzles-number = Rätsel { $number } von { $all }
puzzles-named-solved = { $name }, gelöst
puzzles-link = Rätsel: { $name }
puzzles-wipe = Von vorn
puzzles-restore = Rückgängig
puzzles-try = Testen
puzzles-next = Weiter
puzzles-hint = Tipp
puzzles-prediction = Eine Generation später
puzzles-added = Anfang: { $used } von { $most } gesetzt
puzzles-removed = Anfang: { $used } von { $most } entfernt
puzzles-generation = Generation { $generation }
puzzles-scene = Was daraus wird

puzzles-how = Antippen ändert eine Zelle. „Testen“ zeigt, was geschieht.
puzzles-pointed = Jeder gelbe Punkt zeigt eine Zelle, die in einer Lösung angetippt wird.
puzzles-only-add = Diese Zelle muss bleiben. Hier kommen nur Zellen dazu.
puzzles-only-remove = Hier kommt keine Zelle dazu. Eine der lebenden muss weg.
puzzles-used-up = Mehr Zellen gibt es nicht. Nochmaliges Antippen nimmt eine zurück.

puzzles-wrong-cell = { $count ->
        [0] Noch nicht. Die rot umrandete Zelle hat keinen lebenden Nachbarn.
        [one] Noch nicht. Die rot umrandete Zelle hat einen lebenden Nachbarn.
       *[other] Noch nicht. Die rot umrandete Zelle hat { $count } lebende Nachbarn.
    }
puzzles-wrong-extinct = Noch nicht. In Generation { $generation } lebt keine einzige Zelle.
puzzles-wrong-still = Noch nicht. Das Muster bleibt stehen und rührt sich nicht mehr.
puzzles-wrong-no-return = Noch nicht. Generation { $generation } sieht anders aus als der Anfang.
puzzles-wrong-stays = Noch nicht. Das Muster kehrt wieder, aber es kommt nicht vom Fleck.
puzzles-wrong-survivors = { $count ->
        [one] Noch nicht. Am Ende ist noch eine Zelle übrig.
       *[other] Noch nicht. Am Ende sind noch { $count } Zellen übrig.
    }
puzzles-wrong-shape = Noch nicht. Leere gelbe Rahmen: { $missing }. Zellen außerhalb der Rahmen: { $extra }.
puzzles-wrong-missed = Noch nicht. Keine Zelle hat das gelbe Ziel erreicht.
puzzles-wrong-small = Noch nicht. Es lebten nie mehr als { $count } Zellen zugleich.
puzzles-wrong-restless = Noch nicht. Auch in Generation { $generation } ist keine Ruhe eingekehrt.

puzzle-slope = Die Treppe
puzzle-slope-task = Welche Zellen leben eine Generation später? Tippen Sie die Antwort ins leere Gitter.
puzzle-slope-hint = Eine Zelle überlebt nur mit 2 oder 3 lebenden Nachbarn. Die schrägen zählen mit.
puzzle-slope-done = Richtig! Nur die Mitte hat zwei Nachbarn. Die Enden sterben an Vereinsamung.

puzzle-corner = Die Ecke
puzzle-corner-task = Welche Zellen leben eine Generation später? Auch leere Zellen können lebendig werden.
puzzle-corner-hint = Eine leere Zelle mit genau 3 lebenden Nachbarn wird lebendig. Welche berührt alle drei?
puzzle-corner-done = Richtig! Alle drei überleben, und eine wird geboren. Dieses Muster heißt Block.

puzzle-tub = Stillhalten
puzzle-tub-task = Setzen Sie eine Zelle dazu, sodass sich nichts mehr ändert.
puzzle-tub-hint = Zwei Zellen haben nur einen Nachbarn. Eine einzige neue Zelle kann beiden helfen.
puzzle-tub-done = Geschafft! Nichts stirbt, nichts wird geboren. So ein Muster heißt Stillleben.

puzzle-blinker = Blinken
puzzle-blinker-task = Setzen Sie eine Zelle dazu, sodass das Muster blinkt: Nach 2 Generationen soll es wieder da sein.
puzzle-blinker-hint = Eine Ecke wird zum Block und steht still. Was wird aus einer geraden Reihe?
puzzle-blinker-done = Geschafft! Das ist der Blinker. Ein Muster, das immer wiederkehrt, heißt Oszillator.

puzzle-cross = Das Kreuz
puzzle-cross-task = Welche Zellen leben eine Generation später? In der Mitte wird es eng.
puzzle-cross-hint = Mit mehr als 3 lebenden Nachbarn stirbt eine Zelle. Und wie viele haben die vier leeren Ecken?
puzzle-cross-done = Richtig! Die Mitte stirbt am Gedränge, und in jeder Ecke wird eine Zelle geboren.

puzzle-poison = Weg damit
puzzle-poison-task = Dieser Block lebt ewig. Setzen Sie eine Zelle so dazu, dass nach 10 Generationen alles weg ist.
puzzle-poison-hint = Jede Zelle des Blocks hat schon 3 Nachbarn. Einer mehr, und sie stirbt am Gedränge.
puzzle-poison-done = Geschafft! Eine Zelle mehr kann ein ganzes Muster auslöschen.

puzzle-one-too-many = Eine zu viel
puzzle-one-too-many-task = Entfernen Sie eine Zelle, sodass sich nichts mehr ändert.
puzzle-one-too-many-hint = Eine Zelle hat 4 Nachbarn. Einer von ihnen muss weg.
puzzle-one-too-many-done = Geschafft! Jetzt hat jede Zelle 2 oder 3 Nachbarn. Dieses Stillleben heißt Boot.

puzzle-loaf = Die Lücke
puzzle-loaf-task = Setzen Sie eine Zelle dazu, sodass sich nichts mehr ändert.
puzzle-loaf-hint = Zwei Zellen haben nur einen Nachbarn. Welche leere Zelle berührt beide?
puzzle-loaf-done = Geschafft! Der Ring ist geschlossen. Dieses Stillleben heißt Laib.

puzzle-parent = Rückwärts
puzzle-parent-task = Was war vorher? Setzen Sie 3 Zellen, aus denen in einer Generation genau das gelbe Muster wird.
puzzle-parent-hint = Drei der vier Zellen dürfen schon da sein. Die vierte wird geboren.
puzzle-parent-done = Geschafft! Ein Muster kann viele Vorgänger haben. Darum ist rückwärts schwerer als vorwärts.

puzzle-glider = Der Gleiter
puzzle-glider-task = Diesem Gleiter fehlt eine Zelle. Wo muss sie hin, damit er davonfliegt?
puzzle-glider-hint = Ein Gleiter sieht aus wie ein Haken. Zwischen der oberen Zelle und einem Ende der Reihe fehlt etwas.
puzzle-glider-done = Er fliegt! Nach 4 Generationen hat er wieder seine Form, eine Zelle schräg weiter.

puzzle-next-glider = Flügelschlag
puzzle-next-glider-task = Wie sieht der Gleiter eine Generation später aus? Tippen Sie die Antwort ins leere Gitter.
puzzle-next-glider-hint = Zwei Zellen sterben, zwei werden geboren. Eine der neuen liegt unter der Reihe.
puzzle-next-glider-done = Richtig! Keine Zelle bewegt sich. Hinten sterben welche, und vorn kommen neue dazu.

puzzle-beehive = Bienenstock
puzzle-beehive-task = Setzen Sie eine Zelle dazu, sodass nach 2 Generationen genau das gelbe Muster dasteht.
puzzle-beehive-hint = Das gelbe Muster ist 4 Zellen breit. Der Anfang ist es auch.
puzzle-beehive-done = Geschafft! Aus vier Zellen wird ein Bienenstock, und der bleibt für immer.

puzzle-toad = Aufwecken
puzzle-toad-task = Wecken Sie den Block mit 2 Zellen: Das Muster soll sich ändern und nach 2 Generationen wieder da sein.
puzzle-toad-hint = Zwei Dreierreihen liegen übereinander, um eine Zelle verschoben.
puzzle-toad-done = Geschafft! Dieser Oszillator heißt Kröte, weil er sich immer wieder aufbläht.

puzzle-target = Volltreffer
puzzle-target-task = Der Gleiter soll das gelbe Ziel treffen. Entfernen Sie eine Zelle, und setzen Sie eine neue.
puzzle-target-hint = Er fliegt nach rechts unten. Wohin fliegt sein Spiegelbild?
puzzle-target-done = Treffer! Die Regeln kennen kein Links und Rechts: Ein Spiegelbild fliegt gespiegelt.

puzzle-wildfire = Lauffeuer
puzzle-wildfire-task = Setzen Sie eine Zelle dazu, sodass spätestens nach 60 Generationen mindestens 50 Zellen leben.
puzzle-wildfire-hint = Das kann niemand im Kopf ausrechnen. Schiefe Formen toben oft am längsten.
puzzle-wildfire-done = Geschafft! Ein winziger Anfang mit so großen Folgen heißt Chaos-Zünder.

puzzle-roadblock = Die Sperre
puzzle-roadblock-task = Ein Gleiter kommt! Setzen Sie bis zu 4 Zellen, sodass nach 40 Generationen alles weg ist.
puzzle-roadblock-hint = Die Sperre muss durchhalten, bis der Gleiter da ist. Ein Block kann warten.
puzzle-roadblock-done = Geschafft! Gleiter und Sperre haben sich gegenseitig ausgelöscht.

puzzle-gun = Feuerpause
puzzle-gun-task = Stoppen Sie die Kanone mit einer Zelle. Das Gitter zeigt den blauen Ausschnitt.
puzzle-gun-hint = Die Kanone braucht ihre beiden Blöcke. Eine Zelle direkt daneben kann einen Block auslöschen.
puzzle-gun-done = Geschafft! Eine einzige Zelle bringt die ganze Maschine zum Stehen.

puzzle-eater = Der Fresser
puzzle-eater-task = Im blauen Ausschnitt fehlen 2 Zellen. Ergänzen Sie das Muster, sodass es jeden Gleiter frisst und heil bleibt.
puzzle-eater-hint = Der Fresser ist ein Stillleben und sieht aus wie ein Angelhaken. Sein Stiel ist 3 Zellen lang.
puzzle-eater-done = Geschafft! Der Fresser verschluckt jeden Gleiter und heilt danach von selbst.

puzzle-spaceship = Die Werft
puzzle-spaceship-task = Diesem Raumschiff fehlen 2 Zellen. Wo müssen sie hin, damit es davonfliegt?
puzzle-spaceship-hint = Unten liegen 4 Zellen in einer Reihe, und rechts stehen 3 übereinander.
puzzle-spaceship-done = Es fliegt! Das leichte Raumschiff schafft 2 Zellen in 4 Generationen.

puzzle-ancestor = Spurensuche
puzzle-ancestor-task = Was war vorher? Setzen Sie 4 Zellen, aus denen in einer Generation genau das gelbe Muster wird.
puzzle-ancestor-hint = Nur die Mitte des gelben Balkens lebt schon vorher. Links und rechts sieht der Anfang gleich aus.
puzzle-ancestor-done = Geschafft! Manche Muster haben gar keinen Vorgänger. Sie heißen Garten Eden.

puzzle-tame = Gezähmt
puzzle-tame-task = Bringen Sie den Blinker mit 4 Zellen dazu, dass sich nichts mehr ändert.
puzzle-tame-hint = Über und unter der Mitte darf nichts geboren werden. Im Fresser steckt auch eine Dreierreihe.
puzzle-tame-done = Geschafft! Auch Gedränge kann ein Muster ruhig halten: Es verhindert Geburten.
