census-too-large = Das Muster ist zu groß für eine Zählung. Seine Zellen passen nicht einzeln in den Speicher. Mit einer früheren Generation oder einem kleineren Muster geht es.
