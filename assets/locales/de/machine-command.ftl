## vivarium machine

help-machine = Eine Rechenmaschine speichern, die nur aus Zellen des Spiels besteht
help-machine-nim = Eine Maschine, die beim Nim den Gewinnzug findet
help-machine-add = Eine Maschine, die zwei Zahlen addiert
help-machine-life = Ein kleines Feld mit Wänden, in dem jede Zelle eine Maschine ist
help-machine-output = Die Musterdatei, die geschrieben wird: .rle oder .mc, auch mit .gz
help-machine-json = Als JSON ausgeben, wo und wann die Lampen abzulesen sind
help-machine-first-row = Die Streichhölzer in der ersten Reihe, 0 bis 7
help-machine-second-row = Dasselbe für die zweite Reihe
help-machine-third-row = Dasselbe für die dritte Reihe
help-machine-first-number = Eine Zahl von 0 bis 15
help-machine-second-number = Noch eine Zahl von 0 bis 15

cli-machine-numbers = Diese Maschine nimmt ganze Zahlen von 0 bis { $most }, bekam aber: { $given }
cli-machine-ready = Ab Generation { $ready } hat eine Lampe lebende Zellen, wenn sie 1 zeigt. Die Lampen, als x,y,Breite,Höhe:
cli-machine-life =
    Das Feld hat { $width } × { $height } Maschinen im Abstand von { $pitch } Zellen.
    Die Lampen zeigen seinen Anfang in Generation { $ready } und alle { $period } Generationen den nächsten Schritt.
    Die Lampe oben links, als x,y,Breite,Höhe: { $lamp }
cli-machine-walled = Das Muster hat keine Wände und bekommt deshalb welche im Abstand von { $margin } Zellen. Mehr Platz gibt es mit --size.
cli-machine-rule = Die Maschinen spielen nur B3/S23, und dieses Feld hat die Regel { $rule }. Mit --rule B3/S23 lässt sich das ändern.
cli-machine-edge = Die Maschinen spielen nur ein Feld mit Wänden an allen vier Seiten. Mit --edge wall und --size entsteht eines.
cli-machine-too-large = Ein Feld aus Maschinen darf höchstens { $most } Zellen haben, dieses hat aber { $width } × { $height }.
cli-machine-extension = Eine Maschine wird als .rle oder .mc gespeichert, auch mit .gz, denn nur dort bleibt ihr Platz auf dem Feld erhalten.
