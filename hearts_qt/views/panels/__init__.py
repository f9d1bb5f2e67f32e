"""Small native panels that lie on the table, and block nothing but the cards."""
