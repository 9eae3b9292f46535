"""What a tournament needs from outside its own stream: players, and the host's limit."""
