lens-invitation = Tippen Sie auf eine Zelle, um zu sehen, was aus ihr wird und warum.
lens-put-away = Lupe weglegen
lens-picture = Die Zelle und ihre Nachbarn, jetzt und eine Generation später
lens-preview-legend = Ein kleiner Punkt zeigt eine kommende Geburt. Rote Zellen sterben gleich.

lens-living-cell = Diese Zelle lebt. { $count } von { $all } Nachbarn { $count ->
        [one] lebt.
       *[other] leben.
    }
lens-empty-cell = Diese Zelle ist leer. { $count } von { $all } Nachbarn { $count ->
        [one] lebt.
       *[other] leben.
    }
lens-exactly = genau { $count }
lens-or = { $first } oder { $last }
lens-needs-birth = Für eine Geburt müssen es { $counts } sein.
lens-needs-survival = Zum Überleben müssen es { $counts } sein.
lens-no-birth = Diese Regel kennt keine Geburt.
lens-no-survival = Nach dieser Regel überlebt keine Zelle.
lens-is-born = Sie wird lebendig.
lens-survives = Sie lebt weiter.
lens-stays-empty = Sie bleibt leer.
lens-dies = Sie stirbt.
lens-starts-fading = Sie stirbt und beginnt zu verglühen.
lens-fading = Diese Zelle ist gestorben und verglüht, egal was ihre Nachbarn tun. Erst danach kann sie neu geboren werden.
lens-fading-last = Diese Zelle ist gestorben und verglüht, egal was ihre Nachbarn tun. Gleich ist sie leer.

lens-places-fit = Bei dieser Regel zählt auch, wo die Nachbarn stehen, und diese Anordnung passt.
lens-places-do-not-fit = Bei dieser Regel zählt auch, wo die Nachbarn stehen, und diese Anordnung passt nicht.
lens-colour = Sie bekommt die Farbe, die mindestens zwei ihrer drei Nachbarn haben.
lens-fading-neighbours = Verglühende Nachbarn zählen nicht mit.
lens-inverted-now = Bei dieser Regel werden auch Zellen ohne Nachbarn lebendig. Darum ist das Bild jetzt vertauscht: Was leer aussieht, lebt.
lens-inverted-next = Bei dieser Regel werden auch Zellen ohne Nachbarn lebendig. Darum ist das nächste Bild vertauscht: Was lebt, sieht dann leer aus.
lens-wall = Hinter der Wand lebt nichts.
lens-living-wall = Die Plätze hinter der Wand zählen jetzt als lebendig.
lens-torus = Das Feld ist ein Torus: Am Rand geht es auf der anderen Seite weiter. Dort liegen einige Nachbarn.
