"""The OpenAPI document, made from the routes' declarations and the games' own types."""
