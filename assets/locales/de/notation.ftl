notation-empty = Geben Sie eine Regel ein, zum Beispiel B3/S23.
notation-unknown = Die Regel „{ $rule }“ wird nicht unterstützt. Schreiben Sie eine Regel wie B3/S23 oder einen Namen wie highlife.
notation-unsupported = Die Regel „{ $rule }“ wird nicht unterstützt, denn sie gehört zur Art „{ $kind }“. Möglich sind B/S-, Hensel- und Generations-Regeln.
notation-too-many-neighbours = Die Regel „{ $rule }“ zählt { $count } Nachbarn, eine Zelle hat aber nur { $most }. Verwenden Sie 0 bis { $most }.
notation-bad-letter = In der Regel „{ $rule }“ kann auf { $count } nicht der Buchstabe { $letter } folgen. Möglich sind { $valid }.
notation-unexpected = In der Regel „{ $rule }“ steht „{ $found }“ an falscher Stelle. Eine Regel sieht aus wie B3/S23.
notation-parts = Die Regel „{ $rule }“ braucht einen Teil für die Geburt und einen für das Überleben, wie in B3/S23.
notation-states = Die Regel „{ $rule }“ wird nicht unterstützt: Die Zahl ihrer Zustände muss zwischen 2 und { $most } liegen.
