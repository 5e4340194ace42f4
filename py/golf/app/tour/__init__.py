"""The Tour: nine courses of 18 holes, each the home of one opponent."""
