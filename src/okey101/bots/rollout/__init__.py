"""Compiled hands, played to their end in microseconds.

This is the one place that restates the rules. A test replays its hands through `okey101.rules`.
"""
