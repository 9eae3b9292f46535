"""The routes, a module for each resource. They hold no rules."""
