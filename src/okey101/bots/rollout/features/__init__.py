"""What a seat notices, as named numbers for the networks.

A group of features is a record of small whole numbers, none below 0. They rest on the seat's own rack and on
what is public, never on another seat's rack. *Live* tiles are those that the seat has not seen, and *draws*
are counted among them.
"""
