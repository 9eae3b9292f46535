"""Evidence for a judge, from the logs of finished games. It names no game and gives no verdict."""
