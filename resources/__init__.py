"""The files that come with the app, and the code that generates its art and sounds."""
