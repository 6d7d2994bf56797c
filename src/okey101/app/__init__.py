"""The server as a whole: the features on the platform, wired together and run."""
