"""Following a friend's link into the mode that it is for: a deal, a daily or a round."""
