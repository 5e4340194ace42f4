"""Playing with friends: a board that travels in a link, and a group's week."""
