"""Records: a whole log in one document, and the checks that need nothing else."""
