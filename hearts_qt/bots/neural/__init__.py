"""The `expert` and `master` levels: a self-taught network, and a search on top of it."""
