"""Playing against a friend: their games, and the links that carry them."""
