"""Does a piece of work again only for the seasons whose inputs changed. See docs/refresh.md."""
