link-copy = Link kopieren
link-copied = Der Link ist in der Zwischenablage.
link-too-long = Dieser Link ist zu lang. Er darf { $most } Zeichen haben.
link-too-full = Dieses Feld hat zu viele Zellen für einen Link. Es lässt sich als Datei speichern.
link-unknown-key = Dieser Link lässt sich nicht öffnen: „{ $key }“ ist unbekannt. Vielleicht wurde er abgeschnitten.
link-value = Dieser Link lässt sich nicht öffnen: „{ $key }“ ist beschädigt oder zu groß.
link-missing = Dieser Link lässt sich nicht öffnen: Es fehlt „{ $key }“. Vielleicht wurde er abgeschnitten.
