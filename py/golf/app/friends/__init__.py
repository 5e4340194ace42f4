"""Playing with friends: a leaderboard that travels in a link, and a group's week."""
