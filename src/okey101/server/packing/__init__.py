"""Joins the files of a page into one script and one style sheet. Pure: it reads only through a function."""
