"""A module for each part of the page: queries in, blocks out."""
