"""How a seat chooses its moves. `styles` lists the ways; a careful seat asks the networks."""
