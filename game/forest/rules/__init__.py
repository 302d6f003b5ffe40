"""The simulation. Nothing here knows Django, a socket or a clock.

A point or a direction is a complex number: x is its real part, and y grows downwards.
"""
