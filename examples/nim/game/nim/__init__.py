"""Nim: two players take sticks from a heap in turn, and whoever takes the last one wins."""
