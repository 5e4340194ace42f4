"""Playing against a friend: sending a challenge, and taking one up."""
