"""The default opponent: it prices each card in points, from what a careful player would count."""
