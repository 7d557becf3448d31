## The Nim course: finding one's way

course-open = Kurs
course-key = Kurs öffnen und verlassen
course-title = So gewinnt man Nim
course-progress = Nim-Kurs  ·  { $done } von { $count } Schritten geschafft
course-place = Schritt { $number } von { $count }
course-solved = { $solved } von { $count } Aufgaben gelöst
course-list = Alle Schritte
course-leave = Frei spielen
course-wipe = Von vorn
course-restore = Rückgängig
course-start = Los geht’s
course-continue = Weiter
course-next-step = Nächster Schritt
course-repeat = Noch einmal üben
course-try-again = Neuer Versuch
course-nudge = Tipp
course-picture = Noch ein Tipp
course-answer = Lösung
course-tie = Bündeln
course-tie-count = { $take } bündeln
course-tray = { $size ->
    [1] Einer
    [2] Zweier
    [4] Vierer
    [8] Achter
   *[other] { $size }er
}

## Each step's title, the name of its idea, and the idea

course-1 = Eine Reihe
course-1-idea = Der Rest
course-1-why = Egal, ob der Computer 1, 2 oder 3 nimmt: Sie können immer auf 4 ergänzen. Wer 4, 8 oder 12 übrig lässt, gewinnt also. Teilen Sie durch 4 und nehmen Sie den Rest weg: 10 : 4 = 2, Rest 2.
course-2 = Zwei Reihen
course-2-idea = Spiegeln
course-2-why = Machen Sie beide Reihen gleich lang. Was der Computer dann aus der einen nimmt, nehmen Sie aus der anderen. So haben Sie immer eine Antwort und bekommen das letzte Streichholz.
course-3 = Bündeln
course-3-idea = Zweierpotenzen
course-3-why = 1, 2, 4, 8 und so weiter: Jedes Bündel ist doppelt so groß wie das vorige. Diese Zahlen heißen Zweierpotenzen. Jede Reihe lässt sich auf genau eine Art so bündeln, dass keine Größe doppelt vorkommt.
course-4 = Null und Eins
course-4-idea = Bits
course-4-why = Eine 1 heißt: Dieses Bündel ist da. Eine 0 heißt: Es fehlt. Solche Ziffern heißen Bits. Aus 5 = 4 + 1 wird die Binärzahl 101. Genau so speichert ein Computer seine Zahlen.
course-5 = Partner suchen
course-5-idea = Summe ohne Übertrag
course-5-why = Zwei gleiche Bündel heben sich auf, wie zwei gleiche Reihen beim Spiegeln. Darum gilt hier 1 + 1 = 0, ohne Übertrag. Oben ist die Summe 010: Nur ein Zweierbündel hat keinen Partner.
course-6 = Der richtige Zug
course-6-idea = Der Gewinnzug
course-6-why = Ein Gewinnzug hinterlässt nur Paare, also die Summe 000. Er gelingt in jeder Reihe, die das größte Bündel ohne Partner hat. Gibt es schon nur Paare, dann gibt es keinen Gewinnzug.
course-7 = Andere Regeln
course-7-idea = Reste und Misère
course-7-why = Darf man höchstens 3 nehmen, zählen nur die Reste beim Teilen durch 4. Das umgekehrte Spiel heißt Misère. Darin ändert sich nur das Ende: Wer lauter einzelne Streichhölzer übrig lässt, braucht eine ungerade Anzahl.
course-8 = Die Prüfung
course-8-idea = Die Gewinnstrategie
course-8-why = Sie schlagen den perfekten Computer! Warum klappt das? Sie hinterlassen nur Paare. Jeder seiner Züge zerstört ein Paar, und das lässt sich immer reparieren. Nach seinem Zug liegt also immer noch etwas da: Das letzte Streichholz bekommt er nie.

## Each task, with two stages of help

course-one-row = Nehmen Sie 1, 2 oder 3. Dann zieht der Computer. Wer das letzte Streichholz nimmt, gewinnt.
course-one-row-nudge = Angenommen, es liegen noch 4 da und der Computer ist am Zug. Wer bekommt dann das letzte Streichholz?
course-one-row-picture = Jetzt liegen immer 4 zusammen. Lassen Sie dem Computer nur volle Vierergruppen übrig.
course-two-rows = Nehmen Sie beliebig viele, aber nur aus einer Reihe. Wer das letzte Streichholz nimmt, gewinnt.
course-two-rows-nudge = Wie müssten die Reihen aussehen, damit Sie dem Computer jeden Zug nachmachen können?
course-two-rows-picture = Oben sind es { $count } und unten { $second } Streichhölzer. Wie werden beide Reihen gleich lang?
course-bundle = Bündeln Sie alle Streichhölzer zu Vierern, Zweiern und Einern. Jede Größe darf nur einmal vorkommen.
course-bundle-nudge = Beginnen Sie mit dem größten Bündel, für das die Streichhölzer reichen.
course-bundle-picture = Was noch lose ist ({ $count }), reicht für ein { nim-bundle }.
course-bits = Welche Bündel stecken in { $count } Streichhölzern? Schreiben Sie 1, wenn das Bündel dabei ist, sonst 0.
course-bits-nudge = Gehen Sie von links nach rechts: Passt das größte Bündel hinein? Und das nächste in das, was übrig bleibt?
course-bits-picture = Unter jedes Bündel gehört eine 1, unter jedes leere Fach eine 0. Die erste 1 gehört unter das { nim-bundle }.
course-sum = Zwei gleiche Bündel sind Partner. Schreiben Sie 1, wo ein Bündel ohne Partner bleibt, sonst 0.
course-sum-nudge = Zählen Sie in jedem Fach die Einsen. Lassen sie sich zu Paaren ordnen, oder bleibt eine übrig?
course-sum-picture = Die Paare sind jetzt markiert. Eine 1 gehört nur dorthin, wo ein Bündel allein umrandet ist.
course-move = Jetzt wird mit Bündeln gespiegelt: Nehmen Sie so viele aus einer Reihe, dass jedes Bündel einen Partner hat.
course-move-nudge = Suchen Sie das größte Bündel ohne Partner. In einer Reihe mit so einem Bündel müssen Sie ziehen.
course-move-picture = Halten Sie eine Reihe mit einem { nim-bundle } zu. Welche Partner fehlen den anderen Reihen? Genau die müssen in dieser Reihe bleiben.
course-limited = Jetzt darf man höchstens 3 nehmen, wie in Schritt 1. Mit welchem Zug gewinnt man trotzdem?
course-limited-nudge = Volle Vierergruppen zählen nicht. Welcher Rest bleibt in jeder Reihe beim Teilen durch 4?
course-limited-picture = Bündeln Sie im Kopf nur die Reste. Nach Ihrem Zug braucht dort jedes Bündel einen Partner.
course-misere = Jetzt umgekehrt: Wer das letzte Streichholz nimmt, verliert! Nehmen Sie beliebig viele aus einer Reihe.
course-misere-nudge = Angenommen, jede Reihe hat nur ein Streichholz. Bei wie vielen Reihen muss der Computer das letzte nehmen?
course-misere-picture = Reihen mit nur einem Streichholz: { $singles }. Lassen Sie nur solche Reihen übrig, und zwar eine oder drei.
course-exam = Wieder normale Regeln: Gewinnen Sie dreimal ohne Tipp. Sie dürfen auch den Computer beginnen lassen.
course-solution = Lösung: { $answer }
course-prompt-bits = Tippen Sie eine Ziffer an, um sie zu ändern.
course-prompt-bundle = Tippen Sie die Streichhölzer für ein Bündel an.

## Right answers

course-right-game = Gewonnen!
course-right-bundles = Richtig! { $count } = { $bundles }
course-right-bits = Richtig! Aus { $count } wird { $bits }.
course-right-sum = Richtig! Das Ergebnis ist { $bits }.
course-right-move = Richtig! Jedes Bündel hat einen Partner.
course-right-remainders = Richtig! Die Reste heben sich auf.
course-right-practice = Geschafft! Das war zum Üben. Klappt die nächste Aufgabe auf Anhieb?

## Mistakes

course-no-such-bundle = Das sind { $take } Streichhölzer. In ein Bündel gehören 4, 2 oder 1.
course-second-bundle = Ein { nim-bundle } gibt es schon. Jede Größe darf nur einmal vorkommen.
course-dead-end = Nach einem { nim-bundle } { $left ->
    [one] bliebe ein Streichholz
   *[other] blieben { $left } Streichhölzer
} übrig. Dafür wäre noch ein { nim-bundle } nötig, und das ist nicht erlaubt.
course-mirrored = Fast! Die Ziffern stehen verkehrt herum. Das größte Bündel gehört nach links.
course-worth-more = Diese Ziffern ergeben { $worth }, nicht { $count }. Das { nim-bundle } ist zu viel.
course-worth-less = Diese Ziffern ergeben { $worth }, nicht { $count }. Das { nim-bundle } fehlt noch.
course-carried = Das ist mit Übertrag gerechnet. Hier heben sich zwei gleiche Bündel auf, und nichts wandert nach links.
course-all-paired = { $count ->
    [0] Es gibt gar kein { nim-bundle }. Dort gehört also eine 0 hin.
   *[other] Das { nim-bundle } kommt { $count }-mal vor, also hat jedes einen Partner. Dort gehört eine 0 hin.
}
course-one-unpaired = { $count ->
    [one] Es gibt nur ein { nim-bundle }, es hat also keinen Partner. Dort gehört eine 1 hin.
   *[other] Das { nim-bundle } kommt { $count }-mal vor, also bleibt eines ohne Partner. Dort gehört eine 1 hin.
}
course-left-the-last = { $left ->
    [one] Jetzt nimmt der Computer das letzte Streichholz und gewinnt.
   *[other] Jetzt nimmt der Computer die letzten { $left } auf einmal und gewinnt.
}
course-left-a-remainder = Es bleiben { $left }. Der Computer nimmt { $take } und lässt Ihnen { $then }. Danach ergänzt er jeden Ihrer Züge auf 4 und gewinnt.
course-unequal = Es bleiben { $first } und { $second }. Daraus macht der Computer { $both } und { $both }. Danach macht er Ihnen jeden Zug nach und gewinnt.
course-wrong-row = In Reihe { $row } klappt es nicht: Ein { nim-bundle } hatte keinen Partner, und diese Reihe hatte gar keines.
course-no-partner = Die Reihe stimmt, die Anzahl noch nicht: Jetzt hat ein { nim-bundle } keinen Partner.
course-unpaired-remainders = Reihe { $row } hat jetzt { $left }, also den Rest { $remainder }. Bündelt man alle Reste, bleibt ein { nim-bundle } ohne Partner.
course-took-the-last = Das war das letzte Streichholz, und wer es nimmt, verliert jetzt.
course-even-singles = Es bleiben { $count } einzelne Streichhölzer, und der Computer beginnt. Immer abwechselnd: Das letzte müssten Sie nehmen.
course-left-the-choice = Reihe { $row } hat noch mehrere Streichhölzer. Jetzt bestimmt der Computer, wie viele einzelne übrig bleiben.
course-outplayed = Verloren! Oben steht Ihr Zug (✗) und was gewonnen hätte (✓). Steckt ein Trick dahinter?
course-gave-away = Verloren. Nach Zug { $number } hatte ein { nim-bundle } keinen Partner. Oben steht Ihr Zug (✗) und was gewonnen hätte (✓).
course-should-have-waited = Verloren. Am Anfang hatte schon jedes Bündel einen Partner. Dann lässt man besser den Computer beginnen.
course-should-have-begun = Verloren. Am Anfang gab es ein Bündel ohne Partner. Dann beginnt man besser selbst.
