"""HTML and sentences, made from templates."""
