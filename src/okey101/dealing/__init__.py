"""From seeds to a deal, and the check that nobody chose it. docs/fair-deals.md gives the algorithm."""
