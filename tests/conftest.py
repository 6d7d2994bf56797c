import signal

pytest_plugins = ["tests.servers", "tests.postgres", "tests.browsers", "tests.devices", "tests.static_host"]

# A shell's background job ignores Ctrl-C, and so would every command that the tests start and interrupt.
# A signal that has a handler here is back at its default in a child.
signal.signal(signal.SIGINT, signal.default_int_handler)
