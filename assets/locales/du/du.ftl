exhibit-still-there = Bist du noch da?
