"""The records as text: the save in the browser, and the copy that travels. It knows no screen."""
