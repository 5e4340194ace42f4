"""What is recorded of play: frozen values, and pure functions of them."""
