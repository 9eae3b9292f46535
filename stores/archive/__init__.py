"""Where finished streams go when they leave Redis: packs, in a folder or in S3."""
