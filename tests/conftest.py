pytest_plugins = ["tests.servers", "tests.browsers"]
