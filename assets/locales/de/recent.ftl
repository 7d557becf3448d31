recent-title = Letzte Arbeiten
recent-note = Jedes Feld, auf dem gezeichnet wurde, bleibt hier erhalten. Nach dem Öffnen führt „Anfang“ zur Zeichnung zurück.
recent-none = Hier ist noch nichts.
recent-older = Ältere Arbeiten zeigen
recent-time = { $day }.{ $month }.{ $year }, { $hour }:{ $minute }
recent-generation = Generation { $generation }
recent-viewed = Nur angesehen
recent-kept = Die letzten Arbeiten stehen unter Mehr › Dateien.
recent-show = Zeigen
recent-gone = Dieses Feld steht nicht mehr bei den letzten Arbeiten.

recent-not-stored = Ein Feld ließ sich nicht bei den letzten Arbeiten speichern. { $cause }
recent-browser-full = Der Speicher des Browsers für diese Seite ist voll. Wer unter Mehr › Dateien alte Arbeiten entfernt, schafft Platz.
recent-browser-refuses = Der Browser lässt diese Seite nichts speichern.
recent-too-many-cells = Dafür hat es zu viele Zellen.
recent-unreadable = Es wurde gerade noch berechnet.

recent-quit-title = Nicht alles ist gespeichert
recent-ask-quit = Was nicht als Datei gespeichert wurde, geht beim Beenden verloren.
recent-quit-no = Hierbleiben
recent-quit-yes = Trotzdem beenden
