"""An edition as its designer wants to see it: each combo's chance, a row that shows it, and a card to print."""
