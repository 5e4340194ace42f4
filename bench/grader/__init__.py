"""The finder of the graded deals, which the Tour and the dailies are played on."""
