"""The simulated players, compiled by Numba so that they can try millions of deals.

Each player's module has a `play`, which takes a `Deal` and returns a `Result`. It can be called
from Python, or from other compiled code, which is much quicker when there are many deals to try.
"""
