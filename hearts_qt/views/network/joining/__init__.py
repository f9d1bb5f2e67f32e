"""The steps from the menu to a waiting room: hosting, joining and playing online."""
