census-no-rule = Für die Regel { $rule } gibt es keine Zählung. Sie braucht quadratische Zellen, zwei Zustände und keine Geburten im leeren Raum (B0).
census-cancelled = Die Zählung wurde abgebrochen.
census-still = Stillleben
census-oscillator = Oszillator
census-spaceship = Raumschiff
