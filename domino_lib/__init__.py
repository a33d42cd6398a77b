"""The library behind Dominoes and Dice, a notebook course in probability."""
