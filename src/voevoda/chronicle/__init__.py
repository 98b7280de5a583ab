"""Games as documents: the account, the sheet, the rules reference and the luck report, each in any format.

A seat's document is made from `game.log(seat)` and `game.view(seat)` alone, so it holds nothing that they do not.
"""
