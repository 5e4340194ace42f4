"""Three or nine holes: setting a round up, playing it, and its scorecard."""
