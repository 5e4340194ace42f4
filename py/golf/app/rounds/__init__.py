"""Nine holes on a course: playing a round, and its scorecard."""
