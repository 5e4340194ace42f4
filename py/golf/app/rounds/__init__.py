"""Nine holes on a course: the round, playing it, and its scorecard."""
