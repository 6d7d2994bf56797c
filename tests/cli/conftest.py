import os

collect_ignore = [] if os.environ.get("OKEY101_CASES") else ["test_outside_cases.py"]
