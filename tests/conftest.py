pytest_plugins = ["tests.servers", "tests.postgres", "tests.browsers", "tests.devices", "tests.static_host"]
