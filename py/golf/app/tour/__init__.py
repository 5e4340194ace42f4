"""The Tour: a short course for each habit, and then finals."""
