"""Three or nine holes on a course: setting a round up, playing it, and its scorecard."""
