"""The mathematics of block dominoes. Nothing here knows how it will be displayed."""
