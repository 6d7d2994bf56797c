"""All that is stored about one player: their page, their download, and erasing them."""
