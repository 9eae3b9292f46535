"""Dessert, a small trick-taking game that shows how to add a game to Sobremesa."""
