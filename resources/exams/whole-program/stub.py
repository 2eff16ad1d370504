"""The till. Read prices, one on each line, until the line is empty. Then sum them up:

    Price: 4.50
    Price: two
    Not a price: two
    Price: 2
    Price:
    Items: 2
    Total: 6.50
    Dearest: 4.50

If there were no prices, print only: Nothing was bought.
"""
