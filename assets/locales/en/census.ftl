census-no-rule = There is no census for the rule { $rule }. It needs square cells, two states and no births in empty space (B0).
census-cancelled = The census was cancelled.
census-still = still life
census-oscillator = oscillator
census-spaceship = spaceship
