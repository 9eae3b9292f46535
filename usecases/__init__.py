"""What spans several streams. Routes, commands and jobs call it, and it knows no HTTP."""
