"""What is in the box: the cards, the actions and the options."""
