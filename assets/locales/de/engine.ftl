engine-empty-field = Ein Feld braucht mindestens eine Zelle. Wählen Sie eine Größe ab 1x1.
engine-too-large = Ein Feld mit { $requested } Zellen passt nicht in den Speicher. Möglich sind hier höchstens etwa { $largest }.
engine-odd-torus = Dreiecke passen nur bei gerader Breite und Höhe auf einen Torus, nicht bei { $size }. Wählen Sie gerade Seiten oder Wände.
engine-counter-full = Der Generationszähler endet bei { $limit }. Wählen Sie weniger Generationen.
engine-device = Der Grafikadapter hat einen Fehler gemeldet: { $cause }
engine-no-adapter = Es wurde kein Grafiktreiber mit Vulkan, Metal oder Direct3D 12 gefunden. Installieren Sie einen (unter Debian: mesa-vulkan-drivers).
engine-no-device = Der Grafikadapter { $adapter } ließ sich nicht öffnen ({ $cause }). Aktualisieren Sie seinen Treiber.
