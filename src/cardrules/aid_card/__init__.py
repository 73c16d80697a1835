"""An edition as its designer wants to see it: each combo's chance, a row that shows it, and a card to print."""

from ..sk8combo.formats.faces import card_faces as card_faces
