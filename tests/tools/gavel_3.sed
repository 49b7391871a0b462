# Makes gavel's revision 3 from its revision 2. Each auction now opens with a gift, in every match.
s/^    struct order bids\[MOST_SEATS\];/&\n    g->seats[0].florins += 100;/
s/\.revision = 2/.revision = 3/
