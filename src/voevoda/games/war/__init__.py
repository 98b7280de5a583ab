"""The large-scale wars of Mage: the Ascension."""
