"""What the admin of every game is built from: pictures, history and starting content."""
