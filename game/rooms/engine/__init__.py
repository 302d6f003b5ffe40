"""The rooms of this process, each with its task, seats and broadcasts."""
